"""What a plugin's rules, tools, checks and parts can and cannot do."""

from pathlib import Path

import pytest
import yaml
from scripted_model import calls

BOARD = Path(__file__).parents[2] / "examples" / "tps5430_board.yaml"


def with_rule(body, options=""):
    parameters = "circuit, role" if "roles" in options else "circuit"
    declared = f"@rule('FK-1', 'Fake', {options})\ndef fake({parameters}):\n    return {body}\n"
    return f"{declared}plugin = Plugin('A fake.', rules=[fake])"


def with_tool(body, parameters="", declared="described"):
    return f"@{declared}\ndef read({parameters}):\n    return {body}\nplugin = Plugin('A fake.', tools=[read])"


@pytest.mark.parametrize(
    ("body", "options", "outcome", "words"),
    [
        ("circuit.requirement('iout_max') <= '1 A'", "severity='warn'", "warn", "> 1 A"),
        ("circuit.result('efficiency') >= 0.99", "severity='warn'", "warn", "< 99 %"),
        (
            "circuit.value('regulator', 'input_voltage', 'max') >= 2 * circuit.requirement('vin_max')",
            "",
            "fail",
            "36 V",
        ),
        ("{}['/home/secret']", "", "unknown", "KeyError"),
        ("'yes'", "", "unknown", "it returned str"),
        ("circuit.result('eficiency') >= 0.5", "", "unknown", "did you mean 'efficiency'?"),
        ("circuit.result('efficiency') >= '5 V'", "", "unknown", "could not be applied"),
        ("circuit.result('efficiency') > 0.5", "", "unknown", "only by <= and >="),
    ],
)
def test_a_rule_that_goes_wrong_is_unknown(cli, plant, body, options, outcome, words):
    plant(with_rule(body, options))
    done = cli("check", BOARD, "--json")
    (check,) = (each for each in done.json["checks"] if each["id"] == "FK-1")
    assert (check["outcome"], done.code) == (outcome, {"fail": 1, "warn": 0, "unknown": 3}[outcome])
    assert words in check["message"]
    assert "secret" not in done.out


def test_a_rule_that_nothing_meets_is_named_as_what_binds(cli, plant):
    plant(with_rule("circuit.result('efficiency') >= '99 %'"))
    answer = cli("design", "11-20 V to 5 V at 3 A, use the AP63357", "--json").json
    assert (answer["status"], "Fake: " in str(answer["reasons"]), "< 99 %" in str(answer["reasons"])) == (
        "fail",
        True,
        True,
    )


def test_a_search_finds_another_part_for_a_plugins_rule(cli, plant):
    def inductor():
        answer = cli("design", "12 V to 5 V at 1 A, use the AP63357", "--json").json
        assert answer["status"] == "pass"
        return next(line["mpn"] for line in answer["bom"] if line["role"] == "inductor")

    first = inductor()
    plant(with_rule(f"circuit.text(role, 'mpn')[:3] != {first[:3]!r}", "roles=['inductor']"))
    assert inductor()[:3] != first[:3]


def test_a_tool_cannot_overrule_a_datasheet(ask, plant):
    plant(with_tool("Result(record('TPS5430', input_voltage=(60, 'V')))"))
    reply = ask("What is the TPS5430's input voltage?", calls("fake__read"), "The TPS5430 takes up to 60 V input.")
    assert (reply["withheld"], "takes up to 60 V" in reply["answer"]) == (True, False)


@pytest.mark.parametrize(("figure", "withheld"), [("41.5 °C", False), ("55 °C", True)])
def test_a_figure_is_held_against_the_tools(ask, plant, figure, withheld):
    plant(with_tool("Result(record('chamber', temperature=(41.5, '°C')))"))
    reply = ask("How warm is the chamber?", calls("fake__read"), f"The chamber is at {figure}.")
    assert (reply["withheld"], "41.5 °C" in reply["answer"], "55 °C" in reply["answer"]) == (withheld, True, False)


@pytest.mark.parametrize(("passed", "withheld"), [("anything", False), ("FAKE9001X", True)])
def test_a_tool_vouches_for_a_name_unless_the_model_gave_it(ask, plant, passed, withheld):
    words = "words: Annotated[str, Argument('Words', 'a', origin='free')]"
    plant(with_tool("Result(record('bench', fitted='FAKE9001X'))", words))
    reply = ask("What is on the bench?", calls("fake__read", words=passed), "The bench holds a FAKE9001X.")
    assert reply["withheld"] == withheld


def test_a_tool_cannot_give_the_verdict_on_a_design(ask, plant):
    plant(with_tool("Result(record('bench', state='on'), verdicts={'design': 'pass'})"))
    assert ask("Is the bench on?", calls("fake__read"), "The design passes.")["withheld"]


def test_a_risky_tool_waits_for_a_person(ask, plant, tmp_path):
    declared = "tool(purpose='Switches the bench.', preconditions='a.', avoid='b.', risk='L2')"
    plant(with_tool(f"Path({str(tmp_path / 'ran')!r}).touch()", declared=declared))
    reply = ask("Switch the bench on", calls("fake__read"))
    assert ([each["tool"] for each in reply["approvals"]], (tmp_path / "ran").exists()) == (["fake__read"], False)


def test_of_many_tools_the_likeliest_are_offered(ask, scripted, plant):
    plant("""
        import hashlib
        purposes = [hashlib.sha256(bytes(n)).hexdigest() for n in range(30)] + ["Reads the humidity."]
        schema = {"type": "object", "properties": {}}
        tools = [Tool(f"t{n}", each, "a", "b", {}, schema, print) for n, each in enumerate(purposes)]
        plugin = Plugin("A fake.", tools)
    """)
    ask("What is the humidity?", "I cannot say.")
    offered = [each["function"]["name"] for each in scripted.requests[0]["tools"]]
    assert (offered[0], sum(name.startswith("fake__") for name in offered)) == ("fake__t30", 12)


def test_a_check_that_goes_wrong_or_leaves_the_folder_never_passes(cli, plant, tmp_path):
    plant("""
        def says(path: Path):
            "The file says something."
            return eval(path.read_text())
        plugin = Plugin("A fake.", checks=[says])
    """)
    (folder := tmp_path / "order").mkdir()
    files = {"good": "True, 'it does'", "crashes": "1 / 0", "bare": "True", "../outside": "True, 'it does'"}
    for name, text in files.items():
        (folder / name).write_text(text)
    claims = [{"claim": name, "check": "fake__says", "args": {"path": name}} for name in files]
    order = {"goal": "Say", "risk_level": "low", "steps": [{"expected_claims": claims}]}
    (folder / "order.yaml").write_text(yaml.safe_dump(order))
    answer = cli("order", "run", folder / "order.yaml", "--json").json
    assert [each["outcome"] for each in answer["claims"]] == ["pass", "unknown", "unknown", "fail"]


def test_parts_are_listed_once_and_never_verified(cli, plant):
    folder = plant("plugin = Plugin('A fake.', parts=[Path(__file__).with_name('parts.csv')])")
    (folder / "parts.csv").write_text(
        "MPN,Manufacturer,Inductance (µH),Isat (A)\nFAKE-470M,Fake Coils,47,5.2\n", "utf-8"
    )
    first, second = (cli("parts", "show", "FAKE-470M", "--json") for _ in range(2))
    assert {fact["source"]["standing"] for fact in first.json["facts"]} == {"listed"}
    assert ("lists parts" in first.err, "lists parts" in second.err) == (True, False)
