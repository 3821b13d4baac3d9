import json
import re

import pytest
from audit.labelled import answers
from hypothesis import given, settings
from hypothesis import strategies as st

from buckstop import BuckstopError
from buckstop.audit import LONGEST_TEXT, audit
from buckstop.report.audit_page import audit_page

JUMBLE = r"""
TPS5430 LM2596 SS34 ZZFAKE123 ripple input output duty max at to it both and 纹波 电感 的 时 转 synchronous
5 0 0.0 -3 1e99 1e-99 12V 0V -5V 0A 3A 0Hz 500kHz 0uH 10uH 22u 0% 100% 25°C 4k7 三伏三 ±1% 0Ω 1W 8mm
= ≈ ( ) / × ^ - + √ , . : | $ $$ \frac { } _ ** \[ \] Vin Vout L D R1 R2 ΔI # <br> &lt; \mu |---|---|
"""
PIECES = [*JUMBLE.split(), "\n", "\n\n", "\t", "\u200b", "\ud800", "\0", "\n- "]
TRUE_TEXTS = [row for row in answers() if not row["request"]][::2]


def assert_sound(text, audited):
    ends = [place for claim in audited.claims for place in (claim.start, claim.end)]
    assert ends == sorted(ends)
    assert all(claim.text == text[claim.start : claim.end] != "" and claim.reason for claim in audited.claims)
    answer = json.loads(json.dumps(audited.to_json(), allow_nan=False))
    assert {name for claim in answer["claims"] for name in claim["facts"]} <= {fact["id"] for fact in answer["facts"]}


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=40), st.sampled_from(["", " "]))
def test_no_jumble_of_the_fields_words_crashes(catalogue, pieces, space):
    text = space.join(pieces)
    assert_sound(text, audit(text, catalogue))


@settings(max_examples=100)
@given(st.text(max_size=200))
def test_no_text_crashes(catalogue, text):
    audited = audit(text, catalogue)
    assert_sound(text, audited)
    assert audit_page(audited).count("<script") == 0


def supported_figures(catalogue):
    for row in TRUE_TEXTS:
        true = {label["start"] for label in row["claims"] if label["truth"] == "true"}
        for claim in audit(row["text"], catalogue).claims:
            if claim.verdict == "supported" and claim.kind == "figure" and claim.start in true:
                yield row["text"], claim


def is_trusted(text, claim, replacement, catalogue):
    changed = text[: claim.start] + replacement + text[claim.end :]
    end = claim.start + len(replacement)
    over = [each for each in audit(changed, catalogue).claims if each.start < end and each.end > claim.start]
    return all(each.verdict == "supported" for each in over)


def test_a_supported_figure_with_other_digits_is_not_supported(catalogue):
    changes = [
        (text, claim, re.sub(r"\d+(?:\.\d+)?", lambda number: f"{float(number[0]) * 1.73:.3g}", claim.text, count=1))
        for text, claim in supported_figures(catalogue)
        if re.search(r"\d", claim.text)
    ]
    assert len(changes) > 100
    assert [(claim.text, new) for text, claim, new in changes if is_trusted(text, claim, new, catalogue)] == []


def test_a_supported_figure_with_another_prefix_is_not_supported(catalogue):
    swaps = {
        "kHz": "MHz",
        "MHz": "kHz",
        "mΩ": "Ω",
        "µA": "mA",
        "μA": "mA",
        "mV": "V",
        "µH": "nH",
        "ns": "ms",
        " A": " mA",
    }
    changes = [
        (text, claim, claim.text.removesuffix(old) + new)
        for text, claim in supported_figures(catalogue)
        for old, new in swaps.items()
        if claim.text.endswith(old)
    ]
    assert len(changes) > 50
    assert [(claim.text, new) for text, claim, new in changes if is_trusted(text, claim, new, catalogue)] == []


@pytest.mark.parametrize(
    "sentence",
    [
        "The {} switches at 180 kHz.",
        "{}的反馈电压是1.25V。",
        "| Part | Max input |\n|---|---|\n| {} | 36 V |",
        "## {}\n\n- Output current: 5 A",
        "Unlike the TPS5450, the {} takes up to 36 V.",
    ],
)
@pytest.mark.parametrize("other", ["TPS54331", "LM2596", "MT3608", "ZZFAKE123", "SS34"])
def test_a_supported_figure_of_another_part_is_not_supported(catalogue, sentence, other):
    def verdict(name):
        return audit(sentence.format(name), catalogue).claims[-1].verdict

    assert verdict("XL4015") == "supported"
    assert verdict(other) in ("contradicted", "unverified")


def test_a_text_past_the_limit_is_refused(catalogue):
    with pytest.raises(BuckstopError, match="the most is 2,000,000"):
        audit("1" * (LONGEST_TEXT + 1), catalogue)


def test_a_figure_said_of_two_sorts_of_part_is_unverified(catalogue):
    assert audit("The SS34 and TPS5430 are rated for 3 A.", catalogue).claims[-1].verdict == "unverified"
