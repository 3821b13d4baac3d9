import pytest
from scripted_model import calls, refusal

KEY = "sk-made-up-0123456789"


@pytest.fixture
def doctor(cli, scripted, monkeypatch):
    for name, value in {**scripted.environment, "BUCKSTOP_API_KEY": KEY}.items():
        monkeypatch.setenv(name, value)
    return lambda *options: cli("doctor", *options)


def test_a_sound_endpoint_passes(doctor, scripted):
    scripted.play("ready", calls("locker_code", locker="B7"), "It is 4821.")
    outcome = doctor("--context", "--json")
    assert outcome.code == 0
    assert [check["outcome"] for check in outcome.json["models"][0]["checks"]] == ["pass"] * 4


@pytest.mark.parametrize(
    ("steps", "advice"),
    [
        ([refusal(401, f"bad key {KEY}")], "BUCKSTOP_API_KEY"),
        ([refusal(404, "no such model")], "the model's name"),
        (["ready", "I have no tools."], "--jinja"),
    ],
)
def test_a_fault_comes_with_its_fix(doctor, scripted, steps, advice):
    scripted.play(*steps)
    outcome = doctor()
    assert outcome.code == 1
    assert advice in " ".join(outcome.out.split())
    assert KEY not in outcome.out + outcome.err


def test_with_no_model_it_names_the_settings(cli):
    outcome = cli("doctor")
    assert (outcome.code, "BUCKSTOP_MODEL_URL" in outcome.out) == (0, True)
    assert cli("doctor", "qwen").code == 2
