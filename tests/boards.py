"""A sound board, for tests to break one thing in."""

import copy
import json

SOUND = {
    "topology": "buck",
    "spec": {"vin_min": "11 V", "vin_max": "20 V", "vout": "5 V", "iout_max": "2.5 A", "ambient_max": "30 °C"},
    "parts": {
        "regulator": {"mpn": "TPS5430"},
        "inductor": {"value": "18 uH", "isat": "9 A", "irms": "5 A", "dcr": "35 mΩ", "height": "5 mm"},
        "output_capacitor": {"value": "220 uF", "kind": "polymer", "voltage": "16 V", "esr": "40 mΩ", "irms": "2 A"},
        "input_capacitor": {"value": "10 uF", "kind": "ceramic", "voltage": "50 V", "count": 2},
        "diode": {"kind": "schottky", "voltage": "40 V", "current": "5 A", "vf": "0.5 V"},
        "feedback_top": {"value": "10k", "tolerance": "1%"},
        "feedback_bottom": {"value": "3.24k", "tolerance": "1%"},
        "bootstrap_capacitor": {"value": "10 nF", "kind": "ceramic", "voltage": "50 V"},
    },
}


def changed(**changes):
    """Each keyword is `spec` or a role, with the fields to set. None takes the part, or the field, away."""
    board = copy.deepcopy(SOUND)
    for name, fields in changes.items():
        holder = board if name == "spec" else board["parts"]
        merged = {**holder.pop(name, {}), **(fields or {})}
        if fields is not None:
            holder[name] = {key: value for key, value in merged.items() if value is not None}
    return board


def saved(board, folder, name="board.json"):
    (folder / name).write_text(json.dumps(board, ensure_ascii=False), encoding="utf-8")
    return folder / name
