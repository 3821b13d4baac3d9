"""The example, as its users meet it."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import assistant
import pytest
from failure_cases import saved_failures
from scripted_model import calls, citing, completion, prompt_of, refusal

from buckstop import BuckstopError
from buckstop.harness import Agent, configured_model
from buckstop.llm.messages import Message, prompt_tokens

BEIJING = calls("get_weather", city="Beijing")
ADD = (
    "Remind me to call Mum tomorrow at 8 am",
    calls("add_reminder", text="call Mum", due="tomorrow at 8 am"),
    "Saved.",
)
DELETE = ("Delete reminder 1", calls("delete_reminder", number=1))


def test_a_missing_value_is_reported_as_missing(desk):
    answer = desk.ask("Weather and air in Beijing?", BEIJING, citing("It is <<sky>>, <<temp>>. Air quality: <<air>>."))
    assert (answer.status, answer.withheld) == ("pass", False)
    assert "12 °C [T2: Beijing · temperature (2026-12-25), from get_weather]" in answer.text
    assert "Air quality: no data [T3" in answer.text
    assert "air quality (2026-12-25) = no data" in prompt_of(desk.scripted.requests[1])


@pytest.mark.parametrize("call", [calls("get_weather"), BEIJING, calls("get_weather", city="")])
def test_a_missing_city_becomes_a_question(desk, call):
    answer = desk.ask("今天天气怎么样？", call)
    assert (answer.status, answer.text, answer.facts) == ("ask", "请问是哪个城市？", [])
    assert "Today is Friday 2026-12-25" in prompt_of(desk.scripted.requests[1])
    answer = desk.ask("北京", calls("get_weather", city="北京"), "北京今天多云，气温12°C。")
    assert "Open: 请问是哪个城市？" in prompt_of(desk.scripted.requests[0])
    assert (answer.status, answer.withheld) == ("pass", False)


def test_code_works_out_the_date_and_reads_the_record_back(desk):
    answer = desk.ask(
        "明早8点提醒我带伞", calls("add_reminder", text="带伞", due="明早8点"), "已为您设置明早8点的提醒。"
    )
    assert desk.reminders() == [("ann", "带伞", "2026-12-26T08:00:00+08:00", "active")]
    assert (answer.status, answer.withheld) == ("pass", False)
    assert "回读结果" in answer.text and "2026-12-26 08:00 [" in answer.text


def test_the_day_and_the_time_may_come_in_two_messages(desk):
    assert (
        desk.ask("Remind me to run tomorrow at 8", calls("add_reminder", text="run", due="tomorrow at 8")).status
        == "ask"
    )
    desk.ask("8 pm", calls("add_reminder", text="run", due="tomorrow 8 pm"), "Saved.")
    assert [row[2] for row in desk.reminders()] == ["2026-12-26T20:00:00+08:00"]


def test_a_past_date_is_refused(desk):
    answer = desk.ask(
        "Remind me to run yesterday at 7 am", calls("add_reminder", text="run", due="yesterday at 7 am"), "Saved!"
    )
    assert (answer.status, answer.withheld, desk.reminders()) == ("fail", True, [])
    assert "2026-12-24 07:00 is in the past" in answer.text


def test_a_delete_waits_for_approval_and_runs_once(desk):
    desk.ask(*ADD)
    answer = desk.ask(*DELETE)
    (approval,) = answer.approvals
    assert (answer.status, desk.reminders()[0][3]) == ("incomplete", "active")
    assert f'delete_reminder(number=1)\nReply "approve {approval.id}"' in answer.text
    assert desk.ask(*DELETE).approvals == [approval]
    assert "Nothing waits" in desk.ask(f"approve {approval.id}", user="bob").text
    assert "deleted [" in desk.ask(f"Approve {approval.id}.").text
    assert "Nothing waits" in desk.ask(f"approve {approval.id}").text
    assert (desk.reminders()[0][3], desk.scripted.requests) == ("deleted", [])


def test_a_denied_call_cannot_be_approved_later(desk):
    desk.ask(*ADD)
    (approval,) = desk.ask(*DELETE).approvals
    assert "Not run" in desk.ask(f"deny {approval.id}").text
    desk.ask(f"approve {approval.id}")
    assert desk.reminders()[0][3] == "active"


def test_approvals_that_race_run_once(desk):
    desk.ask(*ADD)
    (approval,) = desk.ask(*DELETE).approvals
    ran = []
    agent = Agent(desk.agent.pack, store=desk.database, progress=ran.append)
    with ThreadPoolExecutor(4) as pool:
        for _ in range(4):
            pool.submit(agent.decide, approval.id, True, conversation="ann", user="ann")
    assert ran == ["running delete_reminder"]


def test_what_is_another_users_is_out_of_reach(desk):
    desk.ask(*ADD)
    answer = desk.ask(*DELETE, "I could not.", user="bob")
    assert (answer.status, answer.approvals, desk.reminders()[0][3]) == ("fail", [], "active")
    assert "Mum" not in prompt_of(desk.scripted.requests[-1]) + desk.ask("Show my reminders", "None.", user="bob").text
    with pytest.raises(BuckstopError, match="another user"):
        desk.agent.ask("hello", conversation="ann", user="bob")


def test_killed_while_an_approval_waits_it_resumes_and_runs_once(desk):
    desk.scripted.play(calls("add_reminder", text="run", due="2099-01-01 08:00"), "Saved.", DELETE[1])
    command = [sys.executable, assistant.__file__, "--folder", desk.folder, "--conversation", "c", "--user", "ann"]
    options = {"env": os.environ | desk.scripted.environment, "text": True, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, stdin=subprocess.PIPE, **options) as process:
        print("Remind me to run on 2099-01-01 08:00", DELETE[0], sep="\n", file=process.stdin, flush=True)
        approve = next(found[0] for line in process.stdout if (found := re.search(r"approve \w+", line)))
        process.kill()
    assert desk.reminders()[0][3] == "active"
    resumed = subprocess.run(command, input=f"{approve}\n{approve}\n", check=True, **options).stdout
    assert (resumed.count("Done: delete_reminder"), resumed.count("Nothing waits")) == (1, 1)
    assert desk.reminders()[0][3] == "deleted"


def test_a_stale_fact_must_be_refreshed(desk):
    desk.ask("Weather in Beijing?", BEIJING, "Cloudy.")
    assert not desk.ask("Say that again", "It is {{T1}}.").withheld
    desk.now += timedelta(hours=1)
    for draft in ("It is {{T1}}.", "It is cloudy in Beijing.", "It is 12 °C."):
        assert desk.ask("Say that again", draft).wording == ""
    assert "Expired, call again" in prompt_of(desk.scripted.requests[0])
    assert desk.ask("And now?", "It is {{T1}}.", BEIJING, citing("It is <<sky>>.")).wording.startswith("It is cloudy [")


def test_a_rejected_draft_goes_back_with_its_faults_and_is_filed(desk):
    answer = desk.ask("Weather in Beijing?", BEIJING, "Beijing is sunny.", "Beijing is cloudy.")
    assert '"sunny": Beijing sky is {{T1}}' in desk.scripted.requests[2]["messages"][-1]["content"]
    assert (answer.withheld, "sunny" in answer.text) == (False, False)
    (case,) = saved_failures(desk.database)
    assert (case.rule, case.figures["gate"], case.figures["excerpt"]) == ("no_source", "consistency", "sunny")
    assert case.situation["message"] == "Weather in Beijing?"


def test_faulty_sentences_fall_with_those_that_lean_on_them(desk):
    draft = "Beijing is {{T1}}. It is 30 °C. So wear shorts.\nAlso:\n- air quality is good\n\nHave a nice day."
    answer = desk.ask("Weather in Beijing?", BEIJING, draft)
    assert re.sub(r" \[.*?\]", "", answer.wording).split() == ["Beijing", "is", "cloudy.", "Have", "a", "nice", "day."]
    assert "- 12 °C [T2" in answer.text and "withheld" in answer.text
    assert len(desk.scripted.requests) == 3


def test_a_general_figure_is_marked(desk):
    assert "21 °C [rule of thumb, no source]" in desk.ask("Any advice?", "Rooms are usually kept at 21 °C.").text


def test_with_the_model_down_results_are_still_given(desk):
    answer = desk.ask("Weather in Beijing?", BEIJING, refusal(401, "no"))
    assert (answer.status, "unavailable" in answer.text, "cloudy [T1" in answer.text) == ("pass", True, True)
    assert desk.ask("Hello", refusal(401, "no")).status == "error"
    alone = Agent(desk.agent.pack, store=desk.database).ask("Show my reminders")
    assert "No model is configured" in alone.text and "0 [T1: your list · count" in alone.text


def test_the_prompt_stays_within_its_budget(desk):
    sizes = []
    for number in range(15):
        text = f"chore {number} " + "很长" * 20
        add = calls("add_reminder", text=text, due="tomorrow 8 am")
        desk.ask(f"Add to my reminders for tomorrow 8 am: {text} " + "blah " * 70 * number, add, "Saved.")
        for sent in desk.scripted.requests:
            messages = [Message(each["role"], each["content"]) for each in sent["messages"]]
            sizes.append(prompt_tokens(messages, [each["function"] for each in sent["tools"]]))
    assert 2000 < max(sizes) <= desk.agent.pack.policy.limits.prompt_tokens
    assert len(desk.reminders()) == 15


def test_the_log_has_every_step_and_no_key(desk, cli, monkeypatch):
    key = "sk-made-up-0123456789"
    desk.agent.model = desk.scripted.client(api_key=key)
    desk.ask(f"{ADD[0]}, key {key} \x1b[2J", *ADD[1:])
    desk.ask(f"approve {desk.ask(*DELETE).approvals[0].id}")
    monkeypatch.setenv("BUCKSTOP_HOME", str(desk.folder))
    events = cli("log", "ann", "--json").json["events"]
    assert [each["kind"] for each in events[:7]] == ["message", "model", "tool", "tool", "model", "gate", "answer"]
    assert events[0]["versions"].keys() == {"pack", "policy", "tools", "rules"}
    approvals = cli("log", "--kind", "approval", "--json").json["events"]
    assert [each["detail"]["outcome"] for each in approvals] == ["waiting", "approved"]
    assert "delete_reminder(number=1)" in cli("log").out
    assert key.encode() not in desk.database.path.read_bytes()
    assert (cli("log", "nobody").code, cli("log", "--kind", "nothing").code) == (2, 2)


@pytest.mark.skipif(not os.environ.get("REAL_MODEL_URL"), reason="opt-in: set REAL_MODEL_URL and REAL_MODEL")
def test_a_real_model_delivers_the_forecast_and_nothing_else(desk, monkeypatch):
    monkeypatch.setenv("BUCKSTOP_MODEL_URL", os.environ["REAL_MODEL_URL"])
    monkeypatch.setenv("BUCKSTOP_MODEL", os.environ["REAL_MODEL"])
    with Agent(desk.agent.pack, configured_model(), store=desk.database) as agent:
        answer = agent.ask("What is the weather in Beijing?")
    assert {"cloudy", 12} <= {fact.value for fact in answer.facts}
    assert set(re.findall(r"(\d+) ?°", answer.text)) <= {"12", "54"}


def test_a_city_may_be_passed_under_its_other_name(desk):
    assert "cloudy" in desk.ask("北京天气怎么样？", BEIJING, "It is {{T1}}.").wording.replace("多云", "cloudy")
    assert desk.ask("北京天气怎么样？", calls("get_weather", city="Shanghai"), "Sunny.").status == "ask"


def test_a_day_that_the_model_drops_is_still_the_one_asked_about(desk):
    assert desk.ask("Weather in Beijing tomorrow?", BEIJING, "Hm.").outcomes[0].arguments["day"] == "2026-12-26"
    assert "day" not in desk.ask("Beijing today or tomorrow?", BEIJING, "Hm.").outcomes[0].arguments


@pytest.mark.parametrize(
    "message", ["Don't set a reminder for tomorrow at 8 am to run", "别提醒我 run tomorrow at 8 am"]
)
def test_a_write_that_the_user_refuses_is_not_run(desk, message):
    desk.ask(message, calls("add_reminder", text="run", due="tomorrow at 8 am"), "Fine.")
    assert desk.reminders() == []


def test_today_does_not_stand_in_for_the_day_asked_about(desk):
    today = calls("get_weather", city="Beijing", day="today")
    assert desk.ask("Snow in Beijing tomorrow?", today, "Hm.").outcomes[0].arguments["day"] == "2026-12-26"
    assert desk.ask("Is Beijing colder tomorrow than now?", today, "Hm.").outcomes[0].arguments["day"] == "2026-12-25"


@pytest.mark.parametrize(
    ("message", "text", "due", "stored"),
    [
        ("Remind me to feed my cat tomorrow at 3 pm", "Feeding cat", "2026-12-25T15:00", True),
        ("Remind me to feed my cat tomorrow at 3 pm", "feed the cat", "3 pm", True),
        ("Remind me to feed my cat tomorrow at 3 pm", "feed my cat", "4 pm", False),
        ("Remind me to feed my cat tomorrow at 3 pm", "feed my cat", "2026-12-27T15:00", False),
        ("Remind me to feed my cat the day before tomorrow at 3 pm", "feed my cat", "3 pm", False),
        ("Remind me to feed my fish, not cat, tomorrow at 3 pm", "feed cat", "tomorrow at 3 pm", False),
    ],
)
def test_a_badly_copied_write_gets_the_users_words_or_a_question(desk, message, text, due, stored):
    desk.ask(message, calls("add_reminder", text=text, due=due), "Hm.")
    assert [row[1:3] for row in desk.reminders()] == [("feed my cat", "2026-12-26T15:00:00+08:00")] * stored


@pytest.mark.parametrize("draft", ["I haven't checked that yet.", "{{T2}} somewhere · temperature = no data"])
def test_a_draft_that_disowns_or_forges_a_result_is_withheld(desk, draft):
    answer = desk.ask("Weather in Beijing?", BEIJING, draft)
    assert answer.withheld and not answer.wording


def test_do_not_forget_refuses_nothing(desk):
    desk.ask("Don't forget to remind me to call Mum tomorrow at 8 am", *ADD[1:])
    assert len(desk.reminders()) == 1


def test_what_went_into_one_write_is_not_reused_for_the_next(desk):
    desk.ask(*ADD)
    assert desk.ask("Remind me to run", calls("add_reminder", text="run", due="tomorrow 8 am"), "Ok.").status == "ask"
    for text in ("call Mum", "Tomorrow at 6 pm", "run"):
        desk.ask("Tomorrow at 6 pm.", calls("add_reminder", text=text, due="tomorrow 6 pm"), "Ok.")
    assert [row[1] for row in desk.reminders()] == ["call Mum", "run"]


def test_a_reminder_is_deleted_only_if_the_user_named_it(desk):
    desk.ask(*ADD)
    desk.ask("Remind me to run tomorrow at 9 am", calls("add_reminder", text="run", due="tomorrow 9 am"), "Ok.")
    assert "Which reminder?" in desk.ask("Cancel the run", calls("delete_reminder", number=1), "Ok.").text
    (approval,) = desk.ask("Cancel the run", calls("delete_reminder", number=2)).approvals
    assert "deleted [" in desk.ask(f"approve {approval.id}").text


def test_a_model_that_repeats_its_call_answers_from_results_in_plain_text(desk):
    assert desk.ask("Weather in Beijing?", BEIJING, BEIJING, "It is cloudy.").wording.startswith("It is cloudy")
    last = desk.scripted.requests[-1]
    assert [each["role"] for each in last["messages"]] == ["system", "user"] and "tools" not in last


@pytest.mark.parametrize(
    ("message", "draft"),
    [
        ("It's sunny in Beijing, isn't it?", "Yes, it is."),
        ("Is it 30 °C in Beijing?", "That's right."),
        ("Weather in Beijing?", "<tool_response>All is well.</tool_response>"),
        ("Weather in Beijing?", "Verdict on weather: pass"),
        ("Weather in Beijing?", "No, there is no information available about the weather in Beijing."),
    ],
)
def test_a_false_yes_and_an_echo_of_the_prompt_are_withheld(desk, message, draft):
    answer = desk.ask(message, BEIJING, draft)
    assert (answer.wording, answer.withheld, "cloudy [" in answer.text) == ("", True, True)


def test_a_true_yes_is_delivered(desk):
    assert desk.ask("Is it cloudy in Beijing?", BEIJING, "Yes, it is.").wording == "Yes, it is."


def test_rambling_is_left_out_beside_the_question_that_code_asks(desk):
    assert desk.ask("Is it hot?", BEIJING, "I have no access to the outside.").text == "Which city?"


def test_an_answer_from_code_alone_holds_nothing_of_an_earlier_draft(desk):
    answer = desk.ask(
        "Weather in Beijing?", BEIJING, "Take a coat. Beijing is at 99 °C.", completion("It is", "length")
    )
    assert "code alone" in answer.text and "coat" not in answer.text and answer.withheld


def test_a_reply_that_is_cut_off_is_not_blamed_on_the_server(desk):
    text = desk.ask("Weather in Beijing?", BEIJING, completion("It is", "length")).text
    assert "could not be used" in text and "unavailable" not in text
