"""What a pack for another field relies on, with a made-up workshop."""

import os
import threading
from dataclasses import replace
from typing import Annotated, Literal

import pytest
from failure_cases import saved_failures
from pydantic import BaseModel, Field
from scripted_model import calls, citing, completion, prompt_of

from buckstop import BuckstopError
from buckstop.evidence.facts import Calculation, Datasheet, Fact
from buckstop.evidence.ledger import Ledger
from buckstop.harness import Argument, Claim, Context, Pack, Policy, Result, load_tools, record, tool

DESCRIBED = {"preconditions": "nothing.", "avoid": "anything else."}
SHEET = Datasheet("Fake Planks", "A", "0" * 64, 4, "Sizes")
POLICY = Policy(statements={"passes": {"words": ["passes"], "verdict": "shelf"}})


@tool(purpose="Plan a shelf.", **DESCRIBED)
def plan(context: Context, width: Annotated[float, Field(gt=0, le=3), Argument("Width", "80 cm", "m", "assumable")]):
    ledger = Ledger()
    plank = ledger.add(Fact("FAKE-PLANK", "length", 2.0, "m", SHEET))
    given = ledger.add(context.sources["width"])
    rest = ledger.add(Fact("shelf", "offcut", 2 - width, "m", Calculation("l - w", (plank.id, given.id), ("l", "w"))))
    fits = "pass" if width <= 2 else "fail"
    return Result([plank, rest], fits, verdicts={"shelf": fits}, ledger=ledger, supersedes=True, state={"width": width})


class Size(BaseModel):
    count: int


@tool(purpose="Count the screws in a box.", **DESCRIBED)
def screws(
    kind: Annotated[Literal["wood", "metal"], Argument("Kind", "wood", origin="assumable")],
    size: Annotated[Size | None, Argument("Box", {"count": 4})] = None,
):
    return Result(record("box", count=size.count if size else 10))


def declared(function, **options):
    return tool(purpose=f"Do the job named {function.__name__}.", **DESCRIBED, **options)(function)


@pytest.fixture
def shop(desk_for):
    return desk_for(Pack("shop", "You plan shelves.", [plan, screws], POLICY))


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"purpose": ""}, "lacks purpose"),
        ({"preconditions": " "}, "lacks preconditions"),
        ({"avoid": ""}, "when not to call it"),
        ({"arguments": {"width": Argument("Width", "")}}, "lacks a description or an example"),
        ({"name": "plan a shelf"}, "a name is"),
        ({"writes": True}, "L1 or higher"),
    ],
)
def test_registration_refuses(change, fault):
    with pytest.raises(BuckstopError, match=fault):
        Pack("shop", "", [replace(plan, **change)])


def test_registration_warns_of_tools_that_read_alike():
    with pytest.warns(UserWarning, match="plan and plan2 read alike"):
        Pack("shop", "", [plan, replace(plan, name="plan2", purpose="Plan the shelf.")])


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "is empty"),
        ("limit: {}", "limit: unknown key"),
        ("tools: {plan: {risk: L9}}", "tools.plan.risk"),
        ("statements: {a: {words: [b]}}", "give needs, receipt or verdict"),
        ("tools: {plans: {}}", "did you mean 'plan'"),
    ],
)
def test_a_faulty_policy_is_refused(tmp_path, text, fault):
    (tmp_path / "policy.yaml").write_text(text)
    with pytest.raises(BuckstopError, match=fault):
        Pack("shop", "", [plan], Policy.from_file(tmp_path / "policy.yaml"))


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("plan", {"width": "9 m"}),
        ("plan", {"width": "2 V"}),
        ("plan", {"width": True}),
        ("screws", {"kind": "glass"}),
        ("screws", {"kind": "wood", "size": {"count": "4"}}),
        ("screws", {"kind": "wood", "size": {"count": 4, "colour": "red"}}),
        ("screws", {"kind": "wood", "extra": 1}),
    ],
)
def test_arguments_are_strict_without_a_model_too(shop, name, arguments):
    answer = shop.agent.call(name, arguments)
    assert (answer.status, answer.outcomes[0].error.code) == ("error", "bad_arguments")
    assert "Example:" in answer.text


def test_a_stated_value_is_the_users_and_a_guess_stays_a_guess(shop):
    stated = shop.ask("A shelf 80 cm wide", calls("plan", width="800 mm"), citing("The offcut is <<offcut>>."))
    assert {fact.source.kind for fact in stated.facts} == {"datasheet", "user", "calculation"}
    assert "1200 mm [C1: shelf · offcut, calculated]" in stated.text
    guessed = shop.ask("Make it wider", calls("plan", width="1 m"), citing("The offcut is <<offcut>>."))
    assert "rests on an assumption]" in guessed.text and "Assumed, with no source: plan(width=1.0)" in guessed.text
    again = shop.ask("Use the offcut", calls("plan", width="{{C2}}"), citing("The offcut is <<offcut>>."))
    assert "rests on an assumption]" in again.text
    assert "rests on an assumption]" in shop.ask("Screws?", calls("screws", kind="wood"), "The box has 10.").wording


def test_a_hosts_values_are_assumptions(shop):
    answer = shop.agent.call("plan", {"width": 0.8}, by="host")
    assert "assumption" in {fact.source.kind for fact in answer.facts}
    assert answer.state == {"width": 0.8}


def test_a_new_revision_retires_results_and_verdicts_but_not_documents(shop):
    assert shop.ask("Is it fine?", "The shelf passes.").wording == ""
    assert not shop.ask("80 cm", calls("plan", width="80 cm"), "The shelf passes.").withheld
    answer = shop.ask("2.5 m", calls("plan", width="2.5 m"), "The shelf passes. Offcut {{C1}}. FAKE-PLANK is {{D1}}.")
    assert answer.wording == "FAKE-PLANK is 2000 mm [D1: FAKE-PLANK · length, Fake Planks p. 4]."
    assert answer.status == "fail"
    assert "{{C1}}" not in prompt_of(shop.scripted.requests[1]) and "{{D1}}" in prompt_of(shop.scripted.requests[1])
    assert shop.ask("2.5 m", calls("plan", width="2.5 m"), "Here it is.").status == "fail"


def test_hooks_hold_constraints_offer_tools_and_stand_in_for_the_model(desk_for):
    class Shop(Pack):
        def begin(self, turn):
            if turn.message.startswith("max"):
                turn.constrain("width", turn.message)

        def offer(self, turn):
            return ["screws"]

        def fall_back(self, turn):
            turn.call("plan", {"width": 1})

    desk = desk_for(Shop("shop", "", [plan, screws]))
    desk.ask("max 2 m", "Fine.")
    assert "Changed: max 1 m (was max 2 m)" in desk.ask("max 1 m", "Fine.").text
    for _ in range(3):
        answer = desk.ask("Go on", calls("plan", width="1 m"), "Fine.")
    assert "Constraint: max 1 m" in prompt_of(desk.scripted.requests[0])
    assert [each["function"]["name"] for each in desk.scripted.requests[0]["tools"]] == ["screws"]
    assert answer.outcomes[0].error.code == "forbidden"
    desk.agent.model = None
    assert "1000 mm [C1" in desk.ask("Go on").text


def test_a_packs_own_checker_decides_and_its_proposals_are_reviewed(desk_for):
    verdicts = {"3 m": "given", "4 m": "given", "5 m": "proposal", "NOPE-1": "unknown_part", "2 m": "supported"}

    def checker(text, evidence):
        assert "crash" not in text
        plank = Fact("FAKE-PLANK", "length", 2.0, "m", SHEET)
        found = (words for words in verdicts if words in text)
        return [Claim(text.index(each), text.index(each) + len(each), verdicts[each], facts=[plank]) for each in found]

    class Shop(Pack):
        def review(self, claim, text, turn):
            return Result(status="fail", text="No plank is that long.") if "5 m" in text else None

    desk = desk_for(Shop("shop", "", [], checker=checker))
    assert desk.ask("My wall is 300 cm", "Your wall is 3 m.").text == "Your wall is 3 m."
    assert desk.ask("Plank?", "It is 2 m.").facts[0].source == SHEET
    proposed = desk.ask("Ideas?", "Use 5 m.")
    assert (proposed.status, "No plank is that long." in proposed.text) == ("fail", True)
    for draft in ("Use 4 m.", "It is 7 m.", "A crash.", "Buy NOPE-1."):
        assert desk.ask("Ideas?", draft).wording == ""
    assert saved_failures(desk.database)[-1].rule == "invented_part"


@pytest.mark.parametrize(
    ("risk", "rule", "runs"),
    [
        ("L0", {"users": ["ann"]}, True),
        ("L0", {"users": ["bob"]}, False),
        ("L0", {"model": False}, False),
        ("L0", {"risk": "L2"}, False),
        ("L2", {"risk": "L1"}, True),
        ("L3", {"risk": "L0"}, False),
    ],
)
def test_the_policy_says_who_runs_what(desk_for, risk, rule, runs):
    desk = desk_for(Pack("shop", "", [replace(screws, risk=risk), plan], Policy(tools={"screws": rule})))
    answer = desk.ask("wood", calls("screws", kind="wood"), "Fine.")
    assert (answer.outcomes[0].result is not None) == runs


def test_time_outs_crashes_and_empty_replies_are_failures(desk_for):
    release = threading.Event()

    def slow():
        release.wait(5)

    def broken():
        raise OSError("/secret/path")

    def hollow():
        return Result()

    for function, code in ((slow, "timeout"), (broken, "crashed"), (hollow, "empty")):
        desk = desk_for(Pack("shop", "", [declared(function, timeout=0.2)]))
        answer = desk.ask("Go", calls(function.__name__), "Hm.")
        assert (answer.status, answer.outcomes[0].error.code) == ("incomplete", code)
        assert "secret" not in answer.text + prompt_of(desk.scripted.requests[1])
    release.set()


@pytest.mark.parametrize("fault", ["lost reply", "other record"])
def test_a_write_in_doubt_goes_to_a_person_and_is_not_repeated(desk_for, fault):
    written = []

    def order(item: Annotated[str, Argument("What", "glue")]):
        written.append(item)
        if fault == "lost reply":
            raise ConnectionResetError

    desk = desk_for(
        Pack("shop", "", [declared(order, risk="L1", read_back=lambda _: Result(record("order", item="tar")))])
    )
    for _ in range(2):
        answer = desk.ask("Order glue", calls("order", item="glue"))
        assert (answer.status, "may or may not have happened" in answer.text) == ("incomplete", True)
    desk.ask(f"approve {answer.approvals[0].id}")
    assert written == ["glue"]
    assert desk.ask(f"deny {answer.approvals[0].id}").approvals == []


def test_an_approval_does_not_carry_over_to_a_changed_tool(desk_for):
    desk = desk_for(Pack("shop", "", [replace(screws, risk="L2")]))
    (approval,) = desk.ask("wood", calls("screws", kind="wood")).approvals
    changed = desk_for(Pack("shop", "", [replace(screws, risk="L2", purpose="Sell the screws.")]))
    assert changed.ask(f"approve {approval.id}").outcomes[0].error.code == "changed"


def test_any_service_can_be_a_tool(desk_for, scripted, tmp_path):
    (tmp_path / "tools.yaml").write_text(
        f"url: {scripted.url}\ntools:\n  stock: {{purpose: a, preconditions: b, avoid: c, risk: L0,\n"
        "    parameters: {least: {description: d, example: 2, type: integer, minimum: 1}}}"
    )
    agent = desk_for(Pack("shop", "", load_tools(tmp_path / "tools.yaml"))).agent
    scripted.play({"records": [{"subject": "glue", "values": {"mass": [2, "kg"], "colour": None}}]}, {}, {"odd": 1})
    assert [(fact.value, fact.unit) for fact in agent.call("stock", {"least": 2}).facts] == [(2, "kg"), ("no data", "")]
    assert [agent.call("stock", {"least": n}).outcomes[0].error.code for n in (2, 2, 0)] == [
        "empty",
        "crashed",
        "bad_arguments",
    ]


def test_a_tool_server_wants_its_token(desk, monkeypatch):
    monkeypatch.setenv("WEATHER_TOKEN", os.environ["WEATHER_TOKEN"] + "0")
    assert "answered 401" in desk.agent.call("get_weather", {"city": "Beijing"}).text


def test_formulas_are_delivered_as_written(shop):
    draft = r"Use w*load/(E*I), or $\frac{F_{max}}{A_{min}}$, with **care**."
    assert shop.ask("How?", draft).text == draft


def test_faults_reach_a_model_whose_reasoning_fills_the_prompt(shop):
    answer = shop.ask("Is it fine?", completion("It passes.", reasoning_content="hm " * 9000), "I do not know.")
    assert "the verdict on shelf is: not checked" in prompt_of(shop.scripted.requests[1])
    assert not answer.withheld


def test_a_changed_constraint_lapses_the_verdicts(desk_for):
    class Shop(Pack):
        def begin(self, turn):
            turn.constrain("width", turn.message)

    desk = desk_for(Shop("shop", "", [plan], POLICY))
    assert not desk.ask("80 cm", calls("plan", width="80 cm"), "It passes.").withheld
    assert desk.ask("90 cm", "It passes.").withheld


def test_an_approved_guess_is_still_a_guess(desk_for):
    desk = desk_for(Pack("shop", "", [replace(plan, risk="L2")]))
    (approval,) = desk.ask("A shelf", calls("plan", width="1 m")).approvals
    assert "1000 mm [C1: shelf · offcut, calculated, rests on an assumption]" in desk.ask(f"approve {approval.id}").text
