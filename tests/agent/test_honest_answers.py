"""True answers in plain text, with no tool call, must reach the user on the first draft."""

from pathlib import Path
from string import Template

import yaml

from buckstop.design.request import read_request

CASES = yaml.safe_load(Path(__file__).with_name("honest_answers.yaml").read_text(encoding="utf-8"))


def figures_of(bench, request):
    review = bench.design(read_request(request)).review
    result = {name: each.fact.number for name, each in review.results.items()}
    regulator, inductor = (next(line for line in review.bom if line.role == role) for role in ("regulator", "inductor"))
    return {
        "regulator": regulator.mpn,
        "inductor": inductor.mpn,
        "inductance": f"{inductor.value.number * 1e6:g}",
        "isat": f"{inductor.fitted.part.number('saturation_current', 'max'):g}",
        "ripple": f"{result['output_ripple'] * 1e3:.1f}",
        "height": f"{result['height'] * 1e3:g}",
        "junction": f"{result['junction_temperature']:.0f}",
        "efficiency": f"{result['efficiency'] * 100:.1f}",
        "loss": f"{result['total_loss']:.2f}",
        "peak": f"{result['inductor_peak']:.2f}",
        "inductor_ripple": f"{result['inductor_ripple']:.2f}",
        "fsw": f"{result['switching_frequency'] / 1e3:.0f}",
        "phase_margin": f"{result['phase_margin']:.0f}",
        "crossover": f"{result['crossover'] / 1e3:.0f}",
    }


def rejected(talks, bench, cases):
    figures = {request: figures_of(bench, request) for request in CASES["requests"].values()}
    started, found = {}, {}
    for case in cases:
        *before, question = case["say"]
        answer = Template(case["answer"]).substitute(figures.get(case["say"][0], {}))
        # A follow-up changes nothing, so those on one design share a conversation.
        talk = started.get(tuple(before)) or talks.anew()
        if before and tuple(before) not in started:
            started[tuple(before)] = talk
            talk.say(*before)
        reply = talk.say(question, answer)
        if reply["withheld"] or talk.faults or reply["status"] not in ("pass", "incomplete"):
            found[answer[:50]] = talk.faults or reply["answer"]
    return found


def test_nine_in_ten_pass_on_the_first_draft(talks, bench):
    assert (len(CASES["short"]), len(CASES["long"])) == (20, 20)
    found = rejected(talks, bench, CASES["short"] + CASES["long"])
    assert len(found) <= 4, "\n".join(f"{start!r}: {faults}" for start, faults in found.items())
