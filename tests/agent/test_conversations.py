"""`ask` and `chat` as a user runs them."""

import io
import json
import re

import pytest
from scripted_model import calls, citing, prompt_of, refusal

REQUEST = "12-24 V in, 5 V 3 A out, ripple under 50 mV, at most 8 mm high"
SPEC = {"vin_min": 12, "vin_max": 24, "vout": 5, "iout_max": 3, "ripple_max": 0.05, "height_max": 0.008}


@pytest.fixture
def with_model(scripted, monkeypatch):
    for name, value in scripted.environment.items():
        monkeypatch.setenv(name, value)
    return scripted


def cited(reply):
    return set(re.findall(r"\[([A-Z]\d+)[]:]", reply["answer"]))


def height_of(reply):
    return max(
        fact["value"] for fact in reply["facts"] if (fact["subject"], fact["quantity"]) == ("converter", "height")
    )


def test_with_no_model_it_says_so_and_designs(cli):
    outcome = cli("ask", REQUEST, "--json")
    reply = outcome.json
    assert (outcome.code, reply["status"], reply["withheld"], reply["spec"]) == (0, "pass", False, SPEC)
    assert "No model is configured" in reply["answer"]
    assert all(line["mpn"] in reply["answer"] for line in cli("design", REQUEST, "--json").json["bom"])


def test_with_the_model_down_it_says_so_and_answers(cli, with_model):
    with_model.play(refusal(401, "no"))
    reply = cli("ask", "What is the quiescent current of the TPS54360?", "--json").json
    assert reply["status"] == "pass"
    assert "The model is unavailable" in reply["answer"]
    assert "146 µA" in reply["answer"]


def test_what_only_a_model_could_answer_is_an_error_without_one(cli):
    outcome = cli("ask", "Why do ceramics sing?", "--json")
    assert (outcome.code, outcome.json["status"]) == (2, "error")
    assert "No model is configured" in outcome.json["message"]


def test_every_cited_id_is_in_the_facts_and_opens(either_database, cli, with_model):
    with_model.play(citing("Ripple is <<output ripple>>. The TPS54360 takes up to 60 V. You could use 15 µH."))
    reply = cli("ask", REQUEST, "--json").json
    assert not reply["withheld"]
    facts = {fact["id"]: fact for fact in reply["facts"]}
    assert len(cited(reply)) > 20
    assert all(name in facts for fact in facts.values() for name in fact["source"].get("inputs", ()))
    for name in sorted(cited(reply))[::5]:
        assert cli("why", reply["run"], name, "--json").json["facts"][0] == facts[name]


def test_a_lie_is_withheld_and_the_rest_delivered(cli, with_model):
    with_model.play("The TPS5430 takes up to 36 V. The TPS5430 delivers 9 A.")
    reply = cli("ask", "Tell me about the TPS5430", "--json").json
    assert (reply["status"], reply["withheld"]) == ("pass", True)
    assert re.search(r"takes up to 36 V \[D\d+: TPS5430 · input voltage \(max\), datasheet p\. \d+\]", reply["answer"])
    assert "9 A" not in json.dumps(reply)


def test_the_report_holds_the_gated_explanation(cli, with_model, tmp_path):
    with_model.play(citing("A <b>smaller</b> core & <<output ripple>> of ripple is the trade. Efficiency is 99.9 %."))
    reply = cli("ask", REQUEST, "--out", tmp_path / "out", "--json").json
    page = (tmp_path / "out" / "report.html").read_text(encoding="utf-8")
    assert str(tmp_path / "out" / "bom.csv") in reply["files"]
    assert "core &amp;" in page
    assert "99.9 %" not in page
    assert cli("check", tmp_path / "out" / "design.yaml").code == 0


def test_chat_keeps_one_conversation_and_outlives_a_bad_line(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("I need 5 V at 1 A\n\nthe output is 9999 V\n12 V\nexit\nnever read\n"))
    outcome = cli("chat", "--json")
    replies = [json.loads(line) for line in outcome.out.splitlines()]
    assert [reply["status"] for reply in replies] == ["ask", "error", "pass"]
    assert replies[2]["spec"] == {"vin_min": 12, "vin_max": 12, "vout": 5, "iout_max": 1}
    assert outcome.code == 0


def test_a_limit_holds_until_the_user_changes_it(talk):
    talk.say("12-24 V in, 5 V 2 A out")
    limited = talk.say("Nothing may be taller than 5 mm")
    assert "Noted: height limit 5 mm" in limited["answer"]
    for question in ("Is the ripple under 1 mV?", "What if the input goes up to 30 V?", "The TPS5430 takes 36 V in."):
        assert talk.say(question)["spec"] == limited["spec"]
        assert "Constraint: height limit 5 mm" in prompt_of(talk.model.requests[0])
    changed = talk.say("把输出改成3.3V")
    assert changed["spec"] == limited["spec"] | {"vout": 3.3}
    assert height_of(changed) <= 0.005
    assert "原为 输出电压 5 V" in changed["answer"]
    assert "height_max" in talk.say("Don't forget the height limit")["spec"]
    dropped = talk.say("Forget the height limit")
    assert "Dropped: " in dropped["answer"]
    assert "height_max" not in dropped["spec"]


def test_the_model_may_point_at_the_users_words_and_at_nothing_else(talk):
    talk.say("12 V in, 5 V 1 A out")
    for key, words in (("vout", "1.8 V"), ("height_max", "3.3 V"), ("vout", "12 V")):
        reply = talk.say("Actually make it 3.3 V", calls("design", key=key, words=words), "Noted.")
        assert (reply["status"], reply["spec"]["vout"]) == ("ask", 5)
    reply = talk.say("Actually make it 3.3 V", calls("design", key="vout", words="3.3 V"), "It passes.")
    assert (reply["status"], reply["spec"]["vout"], reply["withheld"]) == ("pass", 3.3, False)
    assert "Changed: output voltage 3.3 V" in reply["answer"]


def test_follow_ups_on_a_design(talk):
    first = talk.say(REQUEST)
    assert talk.offered == []
    why = talk.say("Why this inductor?", "It saturates at 1 A.")
    assert "Saturation current" in why["answer"]
    tried = talk.say("What about 100 nH?")
    assert (tried["status"], tried["spec"]) == ("fail", SPEC)
    assert "The design is unchanged." in tried["answer"]
    assert not talk.say("Does it pass?", "The design passes.")["withheld"]
    lower = talk.say("Make it lower")
    assert (lower["status"], lower["spec"]) == ("pass", SPEC)
    assert height_of(lower) < height_of(first)
    adopted = talk.say("Use 10 µH")
    assert re.search(r"now has 10 µH(?s:.*)inductor: \S+, 10 µH", adopted["answer"])


def test_the_design_does_not_answer_a_sum_on_other_figures(cli):
    cli("ask", "12 V in, 3.3 V 1 A out", "-c", "sum")
    assert "maximum duty cycle" in cli("ask", "What is the duty at 12 V?", "-c", "sum", "--json").json["answer"]
    reply = cli("ask", "What is the duty for 24 V to 5 V?", "-c", "sum", "--json").json
    assert "duty cycle: 20.83 %" in reply["answer"] and reply["spec"]["vout"] == 3.3
    reply = cli("ask", "What is the ripple for 24 V to 5 V?", "-c", "sum", "--json").json
    assert reply["facts"] == []
    assert "buckstop calc" in reply["answer"]


def test_no_data_is_not_said_over_a_design(talk):
    assert "No data" not in talk.say(REQUEST, "No data is available.")["answer"]
    assert not talk.say(REQUEST, "There is no data on prices.")["withheld"]


def test_a_proposal_is_reviewed_against_the_limits(talk):
    talk.say("12-24 V in, 5 V 3 A out, at most 5 mm high")
    reply = talk.say("Any ideas?", "You could use 470 µH.")
    assert (reply["status"], reply["withheld"]) == ("fail", False)
    assert "470 µH [proposal" in reply["answer"]
    assert "Tried 470 µH: Fail" in reply["answer"]


def test_an_unknown_part_is_replaced_by_verified_ones(talk):
    reply = talk.say("Recommend a 60 V synchronous controller", "Use the LM51999.")
    assert (reply["status"], reply["withheld"], reply["spec"]) == ("pass", True, {})
    assert "LM51999" not in json.dumps(reply)
    assert "TPS40170" in reply["answer"]


def test_a_calculation_keeps_the_models_guess_apart_from_the_users_figures(talk):
    inputs = {"vin": "12 V", "vout": "5 V", "iout": "2 A"}
    question = "For what share of each cycle is the switch closed, from 12 V to 5 V?"
    reply = talk.say(question, calls("calculate", name="duty", inputs=inputs), "The duty is 41.7 %.")
    kinds = {fact["quantity"]: fact["source"]["kind"] for fact in reply["facts"]}
    assert (kinds["vin"], kinds["iout"], reply["withheld"]) == ("user", "assumption", False)
    assert "Assumed by the model" in reply["answer"]


def test_the_users_own_text_is_audited(talk):
    reply = talk.say("Check this: the TPS5430 is rated for 60 V input.")
    assert (reply["status"], reply["spec"]) == ("fail", {})
    assert "36 V" in reply["answer"]


def test_an_answer_that_uses_no_fact_does_not_hide_the_results(talk):
    evasive = talk.say("Compare TPS5430 and XL4015", "You can decide based on your requirements.")["answer"]
    assert "You can decide" in evasive and "1.221 V" in evasive and "180 kHz" in evasive
    pointed = talk.anew().say("Compare TPS5430 and XL4015", "The XL4015 is rated for 5 A of output current.")["answer"]
    assert "5 A [" in pointed and "180 kHz" not in pointed


def test_a_question_with_no_question_mark_leaves_the_design(talk):
    talk.say("12V到24V转5V 3A")
    tried = talk.say("换成10uH会怎样")["answer"]
    assert "试用 10 µH" in tried and "当前设计保持不变" in tried
