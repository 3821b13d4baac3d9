"""The agent simulates its design and reads the user's SPICE files, and no figure poses as a simulated one."""

import shutil

from scripted_model import calls

from buckstop.evidence.units import format_quantity

REQUEST = "10.8 to 19.8 V in, 5 V 2 A out, use the TPS5430"


def fact_of(reply, subject, quantity):
    return next(each for each in reply["facts"] if (each["subject"], each["quantity"]) == (subject, quantity))


def test_the_design_is_simulated_and_only_that_backs_a_simulated_figure(talk, ngspice):
    calculated = fact_of(talk.say(REQUEST), "converter", "efficiency")["value"]
    for lie in ("I simulated it.", "Simulation confirms it.", f"The simulated efficiency is {calculated:.1%}."):
        assert talk.say("Is it any good?", lie)["withheld"], lie
    assert "ngspice" not in talk.say("Don't simulate it")["answer"]

    reply = talk.say("Simulate it", "Simulation confirms it.")
    assert (reply["status"], reply["withheld"]) == ("pass", False)
    dip = fact_of(reply, "SPICE: converter", "undershoot")
    assert f"[{dip['id']}]" in reply["answer"]
    true = f"At 2 A load, the simulated undershoot is {format_quantity(dip['value'], 'V', 3)}."
    assert f"[{dip['id']}: " in talk.say("And a load step?", true)["answer"]
    assert talk.say("And a load step?", true.replace("undershoot", "ripple"))["withheld"]

    talk.say("Change the output to 3.3 V")
    assert talk.say("And now?", true)["withheld"]
    assert talk.say("And now?", "Simulation confirms it.")["withheld"]


def test_a_named_file_is_read(cli, shared, scripted, tmp_path, monkeypatch):
    shutil.copy(shared / "data/spice/Buck.raw", tmp_path / "TPS5430 12V.raw")
    monkeypatch.chdir(tmp_path)
    trace = next(row for row in cli("simulate", "--read", "TPS5430 12V.raw", "--json").json["read"][0]["traces"])
    for name, value in scripted.environment.items():
        monkeypatch.setenv(name, value)
    mean = format_quantity(trace["mean"], "V", 4)
    scripted.play(f"The mean of {trace['trace']} is {mean}. The ripple is {mean}.")
    reply = cli("ask", "看一下“TPS5430 12V.raw”的纹波", "--json").json
    assert (reply["status"], reply["spec"], reply["withheld"]) == ("pass", {}, True)
    assert fact_of(reply, f"SPICE: {trace['trace']}", "ripple")["value"] == trace["ripple"]
    assert f"is {mean} [" in reply["answer"]
    assert "The ripple is" not in reply["answer"]
    assert "lost.raw" in cli("ask", "Read lost.raw", "--json").json["answer"]


def test_a_face_that_serves_others_opens_no_file(talk, shared):
    file = f"{shared}/data/spice/Buck.raw"
    reply = talk.say(f"Read {file}", calls("read_spice", file=file), "Noted.")
    assert (reply["status"], reply["facts"]) == ("incomplete", [])
    assert "cannot be opened from here" in reply["answer"]
