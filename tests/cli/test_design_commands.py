import json

import pytest
import yaml
from boards import SOUND, changed, saved
from sqlalchemy import select

import buckstop
from buckstop.store.database import Database
from buckstop.store.tables import failure_cases

REQUEST = "12 V to 3.3 V at 1 A"


def is_one_line_error(done):
    return done.code == 2 and not done.out and done.err.startswith("error: ") and done.err.count("\n") == 1


@pytest.mark.parametrize(
    "text", ["12 V in, 5 V -3 A out", "1e30 V in, 5 V 3 A out", "12 V to 5 V at 99999 A", "x" * 200_000]
)
def test_an_impossible_request_gets_its_cause(cli, text):
    assert is_one_line_error(cli("design", text))
    assert "fault in Buckstop" not in cli("design", text, "--json").json["message"]


@pytest.mark.parametrize("text", ["purple monkey dishwasher", ""])
def test_nonsense_gets_one_line_of_questions(cli, text):
    done = cli("design", text)
    assert (done.code, done.out.count("\n")) == (2, 1)
    assert cli("design", text, "--json").json["status"] == "ask"


@pytest.mark.parametrize("limit", ["ripple 5O mV", "ripple nan mV", "ripple 1e-300 V", "height TBD mm", "效率 xx%"])
def test_a_mistyped_limit_is_asked_about(cli, limit):
    assert limit in cli("design", f"{REQUEST}, {limit}", "--json").json["message"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"parts: [", "not valid YAML"),
        (b"", "mapping"),
        (b"- 1\n- 2", "mapping"),
        (b"spec: {vout: 5}", "no parts"),
        (b"parts: {inductr: {value: 1u}}", "did you mean 'inductor'"),
        (b"parts: {inductor: {value: -1 uH}}", "outside"),
        (b"parts: {inductor: {value: 10 uF}}", "not in H"),
        (b"parts: {inductor: {value: 1u, value: 2u}}", "twice"),
        (b"parts: {inductor: {mpn: TPS5430}}", "regulator"),
        (b"parts: {input_capacitor: {count: 0}}", "count"),
        (b"parts: " + b"[" * 50 + b"]" * 50, "nested"),
        (b"#" * 300_000, "limit"),
        (bytes(range(256)), "board.yaml"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_design_file_gets_its_cause(cli, tmp_path, content, cause):
    (tmp_path / "board.yaml").write_bytes(content)
    done = cli("check", tmp_path / "board.yaml")
    assert is_one_line_error(done)
    assert cause in done.err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_a_design_file_reads_the_same_however_it_was_saved(cli, tmp_path, encoding):
    text = "# 电源板第二版：输出电容改为固态电容，输入电压范围不变\n\n" + yaml.safe_dump(
        SOUND, allow_unicode=True
    ).replace("inductor:", "Inductor:")
    text = text.replace("vout: ", "vout：").replace("topology: buck", "topology:\xa0Ｂｕｃｋ")
    (tmp_path / "board.yaml").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    answers = [cli("check", path, "--json").json for path in (tmp_path / "board.yaml", saved(SOUND, tmp_path))]
    assert answers[0]["results"] == answers[1]["results"] != {}


def test_a_read_only_data_folder_gets_its_cause(cli, own_home):
    own_home.chmod(0o555)
    done = cli("design", REQUEST)
    own_home.chmod(0o755)
    assert is_one_line_error(done)
    assert "read-only" in done.err


def test_an_out_folder_that_is_a_file_gets_its_cause(cli, tmp_path):
    assert is_one_line_error(cli("check", saved(SOUND, tmp_path), "--out", tmp_path / "board.json"))


@pytest.mark.parametrize(
    "words", [["desing"], ["design"], ["design", REQUEST, "--prefer", "colour"], ["spec", "--jsn"]]
)
def test_a_mistyped_command_gets_its_cause(cli, words):
    assert is_one_line_error(cli(*words))


def test_a_spec_file_gives_the_design_of_the_same_request(cli, tmp_path):
    (tmp_path / "spec.yaml").write_text("spec: {vin: 12 V, vout: 3.3 V, iout: 1 A}")
    assert cli("design", tmp_path / "spec.yaml", "--json").json["bom"] == cli("design", REQUEST, "--json").json["bom"]


def test_why_walks_a_result_down_to_pages_and_words(cli):
    answer = cli("design", REQUEST, "--json").json
    done = cli("why", answer["run"], answer["results"]["output_ripple"]["fact"])
    assert done.code == 0
    assert all(words in done.out for words in ("page ", "your words “12 V to 3.3 V", "assumed"))
    assert answer["run"] in cli("runs").out
    assert is_one_line_error(cli("why", answer["run"], "Z9"))
    assert is_one_line_error(cli("why", "nosuchrun", "C1"))


def test_a_calculation_leaves_a_record(cli):
    answer = cli("calc", "inductor_ripple", "vin_max=24V", "vout=5V", "fsw=500kHz", "inductance=10uH", "--json").json
    result = answer["results"]["inductor_ripple"]
    assert result["value"] == pytest.approx(5 * 19 / 24 / 5)
    assert "inductance=10uH" in cli("why", answer["run"], result["fact"]).out


@pytest.mark.parametrize("inputs", [["vin=5", "vout=12"], ["vin=12"], ["vin=12A", "vout=5"], ["vin=-12", "vout=5"]])
def test_a_calculator_refuses_impossible_inputs(cli, inputs):
    assert is_one_line_error(cli("calc", "duty", *inputs))


def test_a_policy_file_changes_a_margin(cli, tmp_path):
    (tmp_path / "policy.yaml").write_text("diode_voltage_margin: 3")
    board = saved(SOUND, tmp_path)
    assert (cli("check", board).code, cli("check", board, "--policy", tmp_path / "policy.yaml").code) == (0, 1)


def test_a_request_overrides_the_files_spec(cli, tmp_path):
    assert cli("check", saved(SOUND, tmp_path), "--request", "ripple under 5 mV").code == 1


def test_a_rejection_is_saved_as_a_failure_case(cli, own_home, tmp_path):
    cli("check", saved(changed(diode={"voltage": "15 V"}), tmp_path))
    database = Database(own_home)
    with database.reading() as connection:
        cases = connection.execute(select(failure_cases)).mappings().all()
    database.close()
    assert [case["rule"] for case in cases] == ["diode_voltage"]
    assert '"value": 15.0' in json.dumps(dict(cases[0]), default=str)


def test_the_python_api_returns_what_the_commands_print(cli, tmp_path):
    assert buckstop.read_spec(REQUEST) == cli("spec", REQUEST, "--json").json
    assert buckstop.design_converter(REQUEST)["bom"] == cli("design", REQUEST, "--json").json["bom"]
    assert buckstop.check_file(saved(SOUND, tmp_path))["status"] == "pass"
