import json
import re
from hashlib import sha256

import pypdfium2
import pytest
from boards import changed

from buckstop.design.boards.wiring import wiring
from buckstop.design.circuit import ROLES
from buckstop.design.design_file import read_design
from buckstop.design.request import read_request
from buckstop.design.topologies import KINDS
from buckstop.design.workbench import Workbench
from buckstop.files import parse_yaml
from buckstop.parts.pinouts import pinout_of
from buckstop.report.netlist import netlist_text


@pytest.fixture
def bench(own_home):
    with Workbench() as bench:
        yield bench


def assert_reads_back(answer, bench, folder):
    def verdict(of):
        kept = (each for each in of.checks if each.rule not in ("pin_rating", "wiring") or each.outcome != "pass")
        return of.status, of.spec.values(), {(each.key, each.role, each.outcome) for each in kept}

    (folder / "design.net").write_text(netlist_text(answer.review.design), encoding="utf-8")
    assert verdict(bench.check_file(folder / "design.net")) == verdict(answer)


@pytest.mark.parametrize(
    "text",
    [
        "15 V to 5 V at 1 A, use TPS54360",
        "48 V to 12 V at 0.5 A, use LM5164",
        "12 V to 5 V at 1 A, use LM2596S-5.0",
        "12 V to 5 V at 2 A, use XL4015",
        "输入5V，输出3.3V，100mA，LDO",
        "24 V to 5 V at 8 A, use LM5117",
        "24 V to 5 V at 8 A, use TPS40170",
        "3.3 V to 9 V at 1 A, use TPS61088",
    ],
)
def test_a_design_reads_back_to_the_same_verdict(bench, tmp_path, text):
    assert_reads_back(bench.design(read_request(text)), bench, tmp_path)


@pytest.mark.parametrize(
    "changes",
    [{}, {"diode": {"voltage": "20 V"}}, {"feedback_top": None}, {"inductor": {"mpn": 'FAKE") (x \\'}}],
)
def test_so_does_a_design_given_by_values(bench, tmp_path, changes):
    design = read_design(parse_yaml(json.dumps(changed(**changes)), "board"), "board", bench.catalogue)
    assert_reads_back(bench.check(design), bench, tmp_path)


def test_the_folder_has_real_pin_numbers_and_spares_a_users_netlist(cli, tmp_path):
    (tmp_path / "design.net").write_text("mine")
    cli("design", "12 V to 3.3 V at 1 A, use TPS54202", "--out", tmp_path)
    text = (tmp_path / "design-2.net").read_text(encoding="utf-8")
    assert (tmp_path / "design.net").read_text() == "mine"
    assert re.search(r'\(name "SW"\)\s+\(node \(ref "U1"\) \(pin "2"\)', text)
    assert "SLVSD26B, page 3" in text and "Package_TO_SOT_SMD:SOT-23-6" in text


def test_every_role_has_a_place():
    assert {role for kind in KINDS for role in wiring(kind)} == ROLES.keys() - {"regulator"}


def test_each_pin_stands_beside_its_number_on_the_cited_page(catalogue, shared):
    files = {sha256(path.read_bytes()).hexdigest(): path for path in (shared / "data/datasheets").rglob("*.pdf")}
    pinouts = [pinout_of(catalogue.part(each.id)) for each in catalogue.listings("regulator")]
    tables = {(each.document.sha256, each.page, *each.pins.items()) for each in pinouts if each and not each.is_drawn}
    assert len(tables) > 30
    for digest, page, *pins in tables:
        document = pypdfium2.PdfDocument(files[digest])
        # A table may run on to the next page.
        text = " ".join(" ".join(document[at].get_textpage().get_text_range() for at in (page - 1, page)).split())
        document.close()
        for number, name in pins:
            others = r"(?:[\d,—–-]+ |,? ?TAB |SS |or |PGOOD |PAD )"
            after, before = (
                rf"{re.escape(name)} {others}*(?:\d+,)?{number}\b",
                rf"\b{number}\b[,-]?\d* {others}*{re.escape(name)}",
            )
            assert re.search(f"{after}|{before}", text), (files[digest].name, number, name)
