"""Seeded faults in deliverables. Each deliverable passes first, so a miss cannot hide behind a wrong order."""

import hashlib
import json
import random
import sys
from collections import Counter

COPIES = 8
SCHEMA = {
    "type": "object",
    "required": ["version", "ripple", "parts", "signed"],
    "additionalProperties": False,
    "properties": {
        "version": {"type": "string"},
        "ripple": {"type": "number"},
        "signed": {"type": "boolean"},
        "parts": {"type": "array", "items": {"type": "string"}},
    },
}


def cases(draw):
    """Each is: the kind of fault, the file's ending, the sound content, the faulty one, the check and its arguments."""
    rows = [f"R{n},FAKE-{draw.randrange(10**4):04},{draw.randint(1, 9)}" for n in range(draw.randint(3, 30))]
    at = draw.randrange(len(rows))
    blob = draw.randbytes(draw.randint(50, 5000))
    spot = draw.randrange(len(blob))
    data = {"version": "1.10", "ripple": round(draw.uniform(0.01, 0.05), 4), "parts": rows, "signed": True}
    good, digest = json.dumps(data), {"sha256": hashlib.sha256(blob).hexdigest()}

    def table(lines):
        return "\n".join(["Ref,MPN,Qty", *lines]) + "\n"

    def with_row(row):
        return table([*rows[:at], row, *rows[at + 1 :]])

    def changed(**values):
        return json.dumps(data | values)

    bom, ripple = table(rows), {"field": "ripple", "min": 0.01, "max": 0.05}
    quantity, numbered = {"column": "qty", "min": 1, "max": 9}, {"column": "MPN", "pattern": r"^FAKE-\d{4}$"}
    flipped = blob[:spot] + bytes([blob[spot] ^ 1 << draw.randrange(8)]) + blob[spot + 1 :]
    yield "deleted", "bin", blob, None, "path_exists", {}
    yield "bit flipped", "bin", blob, flipped, "hash", digest
    yield "hashed file deleted", "bin", blob, None, "hash", digest
    yield "byte added", "bin", blob, blob + b"\n", "hash", digest
    yield "cut short", "bin", blob, blob[:spot], "size", {"equals": len(blob)}
    yield "emptied", "bin", blob, b"", "size", {"min": 1}
    yield "doubled", "bin", blob, blob * 2, "size", {"max": len(blob)}
    yield "row dropped", "csv", bom, table(rows[:at] + rows[at + 1 :]), "count", {"equals": len(rows)}
    yield "row repeated", "csv", bom, table([*rows, rows[at]]), "count", {"equals": len(rows)}
    yield "row blanked", "csv", bom, with_row(",,"), "count", {"min": len(rows)}
    yield "header alone", "csv", bom, table([]), "range", quantity
    yield "cell out of range", "csv", bom, with_row(f"R,FAKE-0000,{draw.choice((0, -1, 10))}"), "range", quantity
    yield "cell not a number", "csv", bom, with_row(f"R,F,{draw.choice(('', 'nan', 'two'))}"), "range", quantity
    yield "placeholder", "csv", bom, with_row(f"R,{draw.choice(('TBD', '', 'FAKE-12'))},1"), "matches", numbered
    yield "column renamed", "csv", bom, bom.replace("MPN", "Part"), "matches", numbered
    yield "line dropped", "txt", bom, table(rows[1:]), "count", {"equals": len(rows) + 1}
    yield "marker left in", "md", bom, with_row("TODO"), "matches", {"pattern": "TODO", "absent": True}
    yield "text changed", "txt", rows[at], rows[at].lower(), "equals", {"value": rows[at]}
    yield "over the limit", "json", good, changed(ripple=0.05 + 10 ** -draw.randint(1, 9)), "range", ripple
    yield "not a number", "json", good, changed(ripple=draw.choice((float("nan"), None, True, "0.02"))), "range", ripple
    yield "key twice", "json", good, '{"ripple": 9, ' + good[1:], "range", ripple
    yield "JSON cut short", "json", good, good[: draw.randrange(len(good))], "schema", {"schema": SCHEMA}
    yield "key lost", "json", good, good.replace(draw.choice(list(data)), "other"), "schema", {"schema": SCHEMA}
    yield "type changed", "json", good, changed(parts=[*rows, at]), "schema", {"schema": SCHEMA}
    yield "item lost", "json", good, changed(parts=rows[1:]), "count", {"field": "parts", "equals": len(rows)}
    yield "order changed", "json", good, changed(parts=rows[::-1]), "equals", {"field": "parts", "value": rows}
    yield (
        "switch",
        "json",
        good,
        changed(signed=draw.choice((False, 1, "true"))),
        "equals",
        {"field": "signed", "value": True},
    )
    yield (
        "version",
        "yaml",
        'v: "1.10"',
        f"v: {draw.choice(('1.1', '1.10', '1.100'))}",
        "equals",
        {"field": "v", "value": "1.10"},
    )


def test_no_planted_fault_is_missed(job):
    draw = random.Random(7)
    planted = [case for _ in range(COPIES) for case in cases(draw)]
    names = [f"out/{number}.{case[1]}" for number, case in enumerate(planted)]
    claims = [job.rule(check, path=name, **args) for name, (*_, check, args) in zip(names, planted, strict=True)]
    for name, (_, _, sound, *_) in zip(names, planted, strict=True):
        job.put(name, sound)
    answer = job.run(claims)
    assert [each["reason"] for each in answer["claims"] if each["outcome"] != "pass"] == []
    assert answer["verdict"] == "pass"

    for name, (_, _, _, faulty, *_) in zip(names, planted, strict=True):
        (job.folder / name).unlink() if faulty is None else job.put(name, faulty)
    answer = job.run(claims)
    missed = [case[0] for case, each in zip(planted, answer["claims"], strict=True) if each["outcome"] != "fail"]
    assert (Counter(missed), answer["verdict"]) == ({}, "reject")
    assert len(answer["refuted"]) == len(planted) >= 200


def test_no_fault_in_a_program_is_missed(job):
    sound = "import sys; sys.stdout.buffer.write('电感 ok'.encode())"
    faults = {
        f"{sound}; sys.exit(3)": "exited with 3",
        sound.replace("encode()", "encode('gbk')"): "stdout is not UTF-8",
        f"{sound}; sys.stderr.buffer.write(b'\\xff')": "stderr is not UTF-8",
        sound.replace("ok", "no"): "expected output that contains",
        "import time; time.sleep(60)": "did not end",
        "while True: print('电感 ok' * 9999)": "more than the limit",
    }
    for program, cause in {sound: "exited with 0", **faults}.items():
        job.put("program.py", program)
        timeout = 0.2 if "sleep" in program else 30
        check = job.rule("command", command=[sys.executable, "program.py"], contains="电感 ok", timeout=timeout)
        answer = job.run([check], options=["--approve-calls"])
        assert answer["verdict"] == ("pass" if program == sound else "reject")
        assert cause in answer["claims"][0]["reason"]
