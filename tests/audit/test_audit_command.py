import io
import re
import sys

import pytest

import buckstop
from buckstop.audit import audit
from buckstop.cli.output import console
from buckstop.design.designer import design_for
from buckstop.design.policy import Policy
from buckstop.design.request import read_request
from buckstop.evidence.units import format_quantity
from buckstop.report.audit_terminal import audit_view

WRONG = "The TPS5430 works from inputs up to 40 V."


@pytest.fixture
def note(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "note.md").write_bytes(text.encode(encoding))
        return tmp_path / "note.md"

    return write


@pytest.mark.parametrize(
    ("text", "status", "code"),
    [
        ("The TPS5430 switches at 500 kHz. Use a 15 µH inductor.", "pass", 0),
        ("See step 2 and Table 4.", "pass", 0),
        (WRONG, "fail", 1),
        ("Efficiency will be 96 %.", "incomplete", 3),
        ("Try the ZZFAKE123.", "incomplete", 3),
        (" \n", "error", 2),
    ],
)
def test_the_exit_code_follows_the_worst_verdict(cli, note, text, status, code):
    outcome = cli("audit", note(text), "--json")
    assert (outcome.json["status"], outcome.code) == (status, code)


def test_a_contradiction_gives_the_right_value_and_its_page(cli, note):
    answer = cli("audit", note(WRONG), "--json").json
    claim = answer["claims"][-1]
    assert (WRONG[claim["start"] : claim["end"]], claim["verdict"]) == ("40 V", "contradicted")
    assert re.search("absolute maximum.*36 V.*page 4", claim["reason"])
    assert "page 4" in cli("why", answer["run"], claim["facts"][0]).out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_a_file_in_any_usual_encoding_reads_the_same(cli, note, encoding):
    text = "这颗芯片的参数如下：\r\n\r\n- XL4015 的开关频率是 150kHz，最大输出电流是 5A。\r\n"
    claims = cli("audit", note(text, encoding), "--json").json["claims"]
    assert [(text[each["start"] : each["end"]], each["verdict"]) for each in claims[1:]] == [
        ("150kHz", "contradicted"),
        ("5A", "supported"),
    ]


def test_standard_input_is_checked_against_a_request(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"Use the TPS5430 or a ZZFAKE123.")))
    unfit, unknown = cli("audit", "-", "--request", "48 V to 12 V, 2 A", "--json").json["claims"]
    assert unknown["verdict"] == "unknown_part"
    assert "not in the verified catalogue" in unknown["reason"]
    offered = unknown["reason"].rpartition(": ")[2].strip(".").split(", ")
    assert offered and "TPS5430" not in offered
    assert unfit["verdict"] == "contradicted"


def test_a_request_that_is_partly_unread_is_never_a_pass(cli, note):
    answer = cli("audit", note("Use the TPS5430."), "--request", "24 V to 5 V at 3 A, 6 mm, 7 V", "--json").json
    assert answer["status"] == "incomplete"
    assert "7 V" in " ".join(answer["questions"])


def test_a_file_past_the_limit_is_refused(cli, note):
    assert "limit of 2 MB" in cli("audit", note("x" * (2 * 2**20 + 1)), "--json").json["message"]


def test_the_terminal_shows_marks_and_obeys_nothing_in_the_text(catalogue, capsys):
    console().print(audit_view(audit(f"\x1b[H [bold]{WRONG}", catalogue)))
    out = capsys.readouterr().out
    assert "\x1b" not in out
    assert "[bold]The TPS5430✓ works from inputs up to 40 V[✗1]." in out


def test_every_mark_on_the_page_opens_something(cli, note, tmp_path):
    cli("audit", note(f"<script>alert(1)</script> {WRONG} D = 5/12 = 0.42"), "--out", tmp_path / "out")
    page = (tmp_path / "out" / "audit.html").read_text(encoding="utf-8")
    assert "<script" not in page
    assert page.count('class="mark contradicted"') == 1
    assert set(re.findall(r'href="#([^"]+)"', page)) - set(re.findall(r'id="([^"]+)"', page)) == {"closed"}


def test_the_page_never_replaces_the_text(cli, tmp_path):
    (path := tmp_path / "answer.html").write_text(WRONG)
    assert cli("audit", path, "--out", path).code == 2
    assert path.read_text() == WRONG


def test_a_shelved_datasheet_gives_a_passage_but_no_verdict(cli, note, tmp_path):
    sheet = "# ZZFAKE123 step-down converter\n\n## Oscillator\n\nThe switching frequency of the ZZFAKE123 is 777 kHz.\n"
    (tmp_path / "ZZFAKE123.md").write_text(sheet)
    assert cli("datasheets", "add", tmp_path / "ZZFAKE123.md").code == 0
    part, figure = cli("audit", note("The ZZFAKE123 switches at 777 kHz."), "--json").json["claims"]
    assert (part["verdict"], figure["verdict"]) == ("unverified", "unverified")
    assert "777 kHz" in figure["passage"]["text"]


def test_an_imported_list_vouches_for_nothing(cli, note, tmp_path):
    (tmp_path / "parts.csv").write_text("MPN,Manufacturer,Category,Inductance\nZZFAKE123,Nobody,inductor,10 uH\n")
    assert cli("parts", "import", tmp_path / "parts.csv", "--json").json["imported"] == 1
    claims = cli("audit", note("The ZZFAKE123 has an inductance of 10 µH."), "--json").json["claims"]
    assert [claim["verdict"] for claim in claims] == ["unverified", "unverified"]


def test_a_whole_converter_goes_through_the_rules(own_home):
    text = "Use a TPS5430 with a 15 µH inductor, an SS34 diode and a 22 µF ceramic output capacitor."
    answer = buckstop.audit_text(text, request="12 V to 5 V at 2 A")
    assert [claim["text"] for claim in answer["claims"] if claim["verdict"] == "contradicted"] == ["22 µF"]
    assert ("loop_stability", "fail") in [(check["rule"], check["outcome"]) for check in answer["checks"]]


def test_a_designs_results_are_sources_until_they_are_superseded(catalogue):
    spec = read_request("24 V to 5 V at 2 A")
    answer = design_for(spec, catalogue, Policy())
    ripple = answer.review.results["output_ripple"].fact

    def claim(volts):
        return audit(f"The output ripple is {format_quantity(volts, 'V', 3)}.", catalogue, spec, answer.ledger).claims[
            0
        ]

    assert (claim(ripple.number).verdict, claim(ripple.number).facts[0].value) == ("supported", ripple.value)
    assert claim(ripple.number * 3).verdict == "contradicted"
    answer.ledger.supersede()
    assert claim(ripple.number).verdict == "unverified"
