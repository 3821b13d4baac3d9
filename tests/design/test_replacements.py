import pytest
from boards import changed, saved


@pytest.mark.parametrize(
    ("changes", "key", "roles"),
    [
        ({"inductor": {"isat": "2 A", "irms": "1 A"}}, "inductor_saturation", ["inductor"]),
        ({"inductor": {"voltage": "10 V"}}, "inductor_voltage", ["inductor"]),
        ({"diode": {"kind": "rectifier"}}, "diode_type", ["diode"]),
        ({"input_capacitor": {"voltage": "16 V"}}, "capacitor_voltage", ["input_capacitor"]),
        ({"bootstrap_capacitor": None}, "required_parts", ["bootstrap_capacitor"]),
        ({"feedback_bottom": {"value": "4.7k"}}, "setpoint", ["feedback_top"]),
        ({"spec": {"vin_max": "42 V"}}, "input_max", None),
    ],
)
def test_a_replacement_clears_its_check_when_the_user_fits_it(cli, tmp_path, changes, key, roles):
    def outcomes(board):
        answer = cli("check", saved(board, tmp_path), "--json").json
        return {(each["check"], each["role"]): each for each in answer["checks"]}

    board = changed(**changes)
    before = outcomes(board)
    name, failed = next((name, each) for name, each in before.items() if name[0] == key and each["outcome"] == "fail")
    offered = failed["replacement"]["parts"]
    assert [each["role"] for each in offered] == roles or (roles is None and offered[0]["role"] == "regulator")
    board["parts"] |= {each["role"]: each["mpn"] and {"mpn": each["mpn"], "count": each["count"]} for each in offered}
    after = outcomes(board)
    assert after[name]["outcome"] == "pass"
    assert all(before[name]["outcome"] == "fail" for name, each in after.items() if each["outcome"] == "fail")


def test_nothing_is_offered_where_nothing_helps(cli, tmp_path):
    answer = cli("check", saved(changed(spec={"vin_max": "400 V"}), tmp_path), "--json").json
    (failed,) = (each for each in answer["checks"] if each["check"] == "input_max")
    assert "replacement" not in failed and "No verified part" in failed["message"]
