import pytest

from buckstop.evidence.markup import Prose


@pytest.mark.parametrize(
    ("given", "seen"),
    [
        (r"\(L = 47\,\mu\text{H}\)", "L = 47 μH"),
        (r"$\frac{a}{\sqrt{b}}$", "((a)/(√(b)))"),
        ("$$\na\n= 3 \\times 10^{-6}\n$$", " a = 3 × 10^(-6) "),
        (r"$25^\circ C$ and $10\,\text{k} \Omega$", "25°C and 10 kΩ"),
        ("TPS54**976** and *it*, 3*4, 3**2", "TPS54976 and it, 3×4, 3^2"),
        ("It costs $1 or $2.", "It costs $1 or $2."),
        ("V<sub>IN</sub> &lt; 5", "V_IN < 5"),
        ("* one\n  * two", "- one\n  - two"),
    ],
)
def test_markup_is_resolved(given, seen):
    assert Prose(given).text == seen


def test_a_span_maps_back_with_its_commands_and_braces():
    given = "\u200b$R = 0.6\\,\\Omega$, $f = 180\\,\\text{kHz}$"
    prose = Prose(given)
    quotes = [given[slice(*prose.span(at := prose.text.index(seen), at + len(seen)))] for seen in ("0.6 Ω", "180 kHz")]
    assert quotes == ["0.6\\,\\Omega", "180\\,\\text{kHz}"]
