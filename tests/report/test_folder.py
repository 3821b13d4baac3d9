import csv
import re
from hashlib import sha256
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from boards import SOUND, changed, saved
from installed import SAMPLE_REQUESTS

MARKUP = '<script>alert(1)</script><img src=x onerror="y">|[a](b) $x^2$'


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.ids, self.links, self.text = set(), [], set(), ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.ids += [value for name, value in attributes if name == "id"]
        self.links |= {value for name, value in attributes if name in ("href", "xlink:href", "src")}

    def handle_data(self, data):
        self.text += data


def bom(folder):
    with (folder / "bom.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("text", SAMPLE_REQUESTS)
def test_the_page_is_whole_and_every_link_opens(cli, tmp_path, text):
    answer = cli("design", text, "--json", "--out", tmp_path).json
    page = Page(tmp_path / "report.html")
    assert len(page.ids) == len(set(page.ids))
    assert {link for link in page.links if not link.startswith("data:")} <= {
        f"#{name}" for name in (*page.ids, "closed")
    }
    cited = {each["fact"] for each in answer["results"].values()}
    cited |= {name for check in answer["checks"] for name in check["facts"].values()}
    assert {f"#{name}" for name in cited} <= page.links
    assert sha256((tmp_path / "design.yaml").read_bytes()).hexdigest() in page.text
    assert [(row["MPN"], int(row["Quantity"])) for row in bom(tmp_path)] == [
        (e["mpn"], e["count"]) for e in answer["bom"]
    ]
    for name in re.findall(r"!\[.*\]\((.*)\)", (tmp_path / "report.md").read_text(encoding="utf-8")):
        assert ElementTree.parse(tmp_path / name).getroot().tag.endswith("svg")
    drawn = (tmp_path / "pictures" / "schematic.svg").read_text(encoding="utf-8")
    assert all(line["designators"][0] in drawn for line in answer["bom"])
    assert len(list((tmp_path / "pictures").iterdir())) == 4


def test_a_users_text_stays_text(cli, tmp_path):
    board = changed(spec={"other": [MARKUP]}, regulator={"mpn": MARKUP}, diode={"mpn": "=HYPERLINK(1)"})
    cli("check", saved(board, tmp_path), "--out", tmp_path / "out")
    page = Page(tmp_path / "out" / "report.html")
    assert not page.tags & {"script", "img"}
    assert MARKUP in page.text
    assert not re.search(r"(?<!\\)(<script|\[a\]\()", (tmp_path / "out" / "report.md").read_text(encoding="utf-8"))
    assert "'=HYPERLINK(1)" in [row["MPN"] for row in bom(tmp_path / "out")]


@pytest.mark.parametrize("role", SOUND["parts"])
def test_a_board_that_lacks_a_part_still_gets_its_report(cli, tmp_path, role):
    done = cli("check", saved(changed(**{role: None}), tmp_path), "--out", tmp_path / "out")
    assert done.code == 1
    assert "Not fitted" in Page(tmp_path / "out" / "report.html").text
    assert cli("check", tmp_path / "out" / "design.yaml").code == 1


def test_a_failed_design_leaves_no_older_bom_beside_its_report(cli, tmp_path):
    cli("check", saved(SOUND, tmp_path), "--out", tmp_path)
    assert cli("design", "400 V DC in, 5 V 2 A out, buck", "--out", tmp_path).code == 1
    assert "No verified part" in Page(tmp_path / "report.html").text
    assert not (tmp_path / "bom.csv").exists()
    assert not (tmp_path / "stage.cir").exists()


def test_the_checked_file_is_never_written_over(cli, tmp_path):
    own = saved(SOUND, tmp_path, "design.yaml")
    before = own.read_bytes()
    assert cli("check", own, "--out", tmp_path).code == 0
    assert own.read_bytes() == before
    assert sha256(before).hexdigest() in Page(tmp_path / "report.html").text
