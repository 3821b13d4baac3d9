"""`buckstop datasheets`, and citations that open, as a user runs them."""

import base64
import io
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest
from PIL import Image

from buckstop.parts.library import Library, intake
from buckstop.parts.library.limits import MAX_PDF_BYTES
from buckstop.store.database import Database

REQUEST = "12 V to 24 V in, 5 V at 2 A out, using XL4015"
LOCKED = b"""%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [] /Count 0>> endobj
3 0 obj <</Filter /Standard /V 1 /R 2 /P -4 /O (OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO) /U (UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUU)>> endobj
trailer <</Root 1 0 R /Encrypt 3 0 R /ID [(a) (a)]>>
"""  # noqa: E501


@pytest.fixture
def library(own_home):
    with closing(Database(own_home)) as database:
        yield Library(database)


def keep(library, *paths):
    for path in paths:
        library.add(path.name, path.read_bytes())


def test_bad_files_are_named_and_the_rest_go_on(cli, sheets, tmp_path, guide):
    folder = tmp_path / "资料"
    (folder / "inner").mkdir(parents=True)
    shutil.copy(sheets / "XLSEMI/XL4015.pdf", folder / "inner/XL4015.PDF")
    shutil.copy(sheets / "XLSEMI/XL4015.pdf", folder / "copy.pdf")
    shutil.copy(sheets / "Unknown/SS34_scanned.pdf", folder)
    (folder / "locked.pdf").write_bytes(LOCKED)
    (folder / "login page.pdf").write_text("<html>")
    (folder / "empty.md").touch()
    (folder / "notes.txt").write_text("not for the library")
    with (folder / "huge.pdf").open("wb") as file:
        file.truncate(MAX_PDF_BYTES + 1)
    outcome = cli("datasheets", "add", folder, guide, tmp_path / "gone.pdf", "--json")
    answer = outcome.json
    assert (outcome.code, answer["status"], len(answer["added"]), len(answer["known"])) == (3, "incomplete", 3, 1)
    reasons = {Path(each["file"]).name: each["reason"] for each in answer["failed"]}
    causes = {"locked.pdf": "encrypted", "login page.pdf": "damaged", "huge.pdf": "100 MB", "empty.md": "no text"}
    assert reasons.keys() == {*causes, "gone.pdf"} and all(cause in reasons[name] for name, cause in causes.items())
    assert "[9/9]" in outcome.err and "SS34_scanned.pdf: no text on pages 1-3" in outcome.err

    again = cli("datasheets", "add", folder / "inner", guide)
    assert again.code == 0 and "0 added, 2 known already" in again.out
    assert cli("datasheets", "add", folder / "locked.pdf", "--json").json["status"] == "error"


def test_a_file_that_kills_its_worker_is_named(library, guide, tmp_path, monkeypatch):
    class Fatal(bytes):
        def __reduce__(self):
            return os._exit, (1,)

    fatal = tmp_path / "fatal.pdf"
    fatal.touch()
    monkeypatch.setattr(intake, "read_bytes", lambda path, _: Fatal() if path == fatal else path.read_bytes())
    taken = intake.add_files(library, [fatal, guide], None, lambda _: None)
    assert [each.name for each in taken.added] == ["rules.md"] and list(taken.failed) == [fatal]


def test_a_kill_leaves_whole_documents_and_no_worker(cli, library, sheets):
    command = [sys.executable, "-m", "buckstop", "datasheets", "add", sheets / "XLSEMI"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        assert process.stderr.readline().startswith(b"[1/4]")
        workers = psutil.Process(process.pid).children()
        process.kill()
    deadline = time.monotonic() + 30
    while any(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in workers):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    kept = library.documents()
    assert kept and all(library.passages(each.sha256) and library.content(each.sha256) for each in kept)
    answer = cli("datasheets", "add", sheets / "XLSEMI", "--json").json
    assert (len(answer["known"]), len(answer["added"])) == (len(kept), 4 - len(kept))


def test_search_list_page_and_remove(cli, library, sheets, tmp_path):
    assert "is empty" in cli("datasheets", "search", "ripple").out
    keep(library, sheets / "XLSEMI/XL4015.pdf", sheets / "XLSEMI/XL4015_rev1.3.pdf")
    hit = cli("datasheets", "search", "XL4015", "振荡频率", "--json").json["hits"][0]
    assert hit["page"] == 5 and "| 144 | 180 | 216 |" in hit["text"] and hit["document"].startswith("XL4015")
    assert re.search(r"Oscillator Frequency +Fosc +144 +180 +216", cli("datasheets", "search", "XL4015 振荡频率").out)
    assert "Rev 1.3" in cli("datasheets", "list", "XL4015E1").out
    assert "may mean" in cli("datasheets", "page", "XL4015", 5).err
    assert "no page 11" in cli("datasheets", "page", "XL4015.pdf", 11).err
    assert "Oscillator" in cli("datasheets", "page", hit["sha256"][:8], 5, "--out", tmp_path / "p.png").out
    with Image.open(tmp_path / "p.png") as image:
        assert image.width == 1200
    assert cli("datasheets", "remove", "XL4015_rev1.3.pdf").code == 0
    assert {each["document"] for each in cli("datasheets", "search", "input", "--json").json["hits"]} == {"XL4015.pdf"}
    with closing(sqlite3.connect(library.database.path)) as connection:
        counts = {
            connection.execute(f"SELECT count(*) FROM {name}").fetchone() for name in ("passages", "passage_terms")
        }
    assert len(counts) == 1


def test_a_documents_text_cannot_steer_the_terminal(cli, library):
    prose = "A line of plain words, so that the file is taken for text. " * 40
    library.add(
        "x\x1b[2J.md", f"# [red]Title\n\nripple \x1b[31m\n\n| a\x1b[1m |\n|---|\n| ripple |\n\n{prose}".encode()
    )
    for arguments in (("search", "ripple", "--full"), ("list",), ("page", library.documents()[0].sha256)):
        out = cli("datasheets", *arguments).out
        assert "\x1b" not in out and ("[red]" in out or "[2J" in out)


def test_why_opens_the_cited_revision_and_no_other(cli, library, sheets):
    facts = cli("design", REQUEST, "--json").json["facts"]
    fact = next(f for f in facts if (f["subject"], f["quantity"]) == ("XL4015", "reference_voltage"))
    assert "Not in the library" in cli("why", "last", fact["id"]).out

    keep(library, sheets / "XLSEMI/XL4015_rev1.3.pdf")
    answer = cli("why", "last", fact["id"], "--json").json
    assert answer["pages"] == [] and answer["documents"][0]["other_revisions"][0]["revision"] == "Rev 1.3"
    assert "not shown in its place" in " ".join(cli("why", "last", fact["id"]).out.split())

    keep(library, sheets / "XLSEMI/XL4015.pdf")
    [page] = cli("why", "last", fact["id"], "--json").json["pages"]
    assert (page["sha256"], page["page"], page["marked"]) == (fact["source"]["sha256"], 5, [fact["id"]])
    assert Path(page["image"]).read_bytes().startswith(b"\x89PNG")
    assert page["image"] in cli("why", "last", fact["id"]).out


def test_a_report_embeds_each_cited_page_once_and_names_what_to_read(cli, library, sheets, guide, tmp_path):
    request = "10 V to 20 V in, 5 V at 3 A out, using TPS5430"
    keep(library, sheets / "TI/TPS5430.pdf", guide)
    library.add("other.md", "# 升降压 <script> 布局\n\nFor buck-boost boards only.".encode())
    library.add("named.md", b"# Bring-up <script>alert(1)</script>\n\nProbe the TPS5430 with a ground spring.")
    facts = cli("design", request, "--out", tmp_path / "out", "--json").json["facts"]
    html, markdown = ((tmp_path / "out" / name).read_text("utf-8") for name in ("report.html", "report.md"))
    shown = [f for f in facts if f["subject"] == "TPS5430" and "sha256" in f["source"] and f'id="{f["id"]}"' in html]
    images = [base64.b64decode(each) for each in re.findall(r"data:image/png;base64,([^\"]+)", html)]
    assert len(images) == len(set(images)) == len({f["source"]["page"] for f in shown}) > 2
    assert max(map(len, images)) < 200_000 and Image.open(io.BytesIO(images[0])).width == 1000
    reference = next(f for f in shown if f["quantity"] == "reference_voltage")
    opened = html.partition(f'id="{reference["id"]}"')[2].partition("</article>")[0]
    assert '<use href="#page-625559ab6260-5-image"/>' in opened and "<rect" in opened
    for text in (html, markdown):
        assert all(
            words in text for words in ("7 Application and Implementation", "7.4 Layout", "rules.md", "named.md")
        )
        assert "other.md" not in text and "<script>" not in text


def test_an_audit_page_shows_the_cited_page_with_the_value_marked(cli, library, sheets, tmp_path):
    (tmp_path / "answer.txt").write_text("The XL4015 switches at 500 kHz.")
    keep(library, sheets / "XLSEMI/XL4015.pdf")
    assert cli("audit", tmp_path / "answer.txt", "--out", tmp_path).code == 1
    html = (tmp_path / "audit.html").read_text("utf-8")
    assert "data:image/png" in html and "<rect" in html and 'class="mark contradicted"' in html
