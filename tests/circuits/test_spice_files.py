"""Raw files and logs, and what is read off their traces."""

import subprocess

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from buckstop.circuits.spice_log import read_log
from buckstop.circuits.spice_raw import read_raw
from buckstop.circuits.trace_measures import measure_sweep, measure_transient
from buckstop.errors import BuckstopError

FOUR_ANALYSES = """* rc
V1 in 0 PULSE(0 1 0 1n 1n 1 2) AC 1
R1 in out 1k
C1 out 0 1u
.tran 10u 5m
.op
.ac dec 20 1 10k
.dc V1 0 1 0.5
.end
"""
LTSPICE_LOG = """LTspice 24.1.1 for Windows
Circuit: made_up.net
tnom = 27
Total elapsed time: 0.1 seconds.

vpp: PP(V(out) )=0.02 FROM 0.001 TO 0.002
t_half: V(out)=2.5  AT 0.000693
v_end: V(out) =4.9 at 0.002
t_rise=2.5e-06 FROM 1e-06 TO 3.5e-06
g1k: V(out)=(-3.01dB,-45°) at 1000
Measurement "never" FAIL'ed
"""


@pytest.mark.parametrize("as_text", ["0", "1"])
def test_every_analysis_of_an_ngspice_file_is_read(as_text, ngspice, tmp_path):
    (tmp_path / "rc.cir").write_text(FOUR_ANALYSES)
    command = [ngspice, "-b", "-r", "rc.raw", "rc.cir"]
    environment = {"SPICE_ASCIIRAWFILE": as_text, "HOME": str(tmp_path)}
    subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, check=True)
    content = (tmp_path / "rc.raw").read_bytes()
    assert (b"Values:" in content) == (as_text == "1")
    by_axis = {each.axis_unit: each for each in read_raw(content, "rc.raw", list)}
    assert by_axis.keys() == {"s", "Hz", "V", ""}
    step, sweep = by_axis["s"], by_axis["Hz"]
    assert step.traces["v(out)"] == pytest.approx(1 - np.exp(-step.axis / 1e-3), abs=1e-3)
    assert measure_sweep(sweep.axis, sweep.traces["v(out)"]).bandwidth == pytest.approx(159.15, rel=0.005)


def test_a_raw_file_cut_anywhere_is_refused(shared):
    for path in (shared / "data/spice").glob("*.raw"):
        content = path.read_bytes()
        for length in (*np.linspace(10, len(content) - 4, 12, dtype=int), len(content) - 7):
            with pytest.raises(BuckstopError, match="cut short"):
                read_raw(content[:length], path.name, list)


@pytest.mark.parametrize("name", ["TRAN_STEP.raw", "ac_ltspice.ascii.raw"])
def test_more_points_than_stated_are_refused(name, shared):
    content = (shared / "data/spice" / name).read_bytes()
    with pytest.raises(BuckstopError, match="more points"):
        read_raw(content + content[-200:], name, list)


def test_time_counts_from_the_offset():
    header = "Title: x\nPlotname: Transient Analysis\nFlags: real forward\nNo. Variables: 2\nNo. Points: 3\n"
    header += "Offset: 2.0e-003\nCommand: LTspice XVII\nVariables:\n\t0\ttime\ttime\n\t1\tV(out)\tvoltage\nBinary:\n"
    points = np.array([(0, 1), (-1e-4, 2), (2e-4, 3)], dtype="<f8,<f4")
    (analysis,) = read_raw(header.encode("utf-16-le") + points.tobytes(), "x.raw", list)
    assert analysis.axis == pytest.approx([2e-3, 2.1e-3, 2.2e-3])
    assert list(analysis.traces["V(out)"]) == [1, 2, 3]


def test_each_form_of_an_ltspice_result():
    found = {each.name: (each.value, each.unit, each.phase) for each in read_log(LTSPICE_LOG, "x.log").measurements}
    assert found.pop("g1k") == (-3.01, "dB", -45)
    values = {name: value for name, (value, _, _) in found.items()}
    assert values == {"vpp": 0.02, "t_half": 0.000693, "v_end": 4.9, "t_rise": 2.5e-6, "never": None}


def test_a_log_cut_short_is_refused(shared):
    stepped = (shared / "data/spice/Batch_Test_Simple_1.log").read_text()
    plain = (shared / "data/spice/Buck.log").read_text()
    cuts = (stepped[:1500], stepped[: stepped.index("    20\t")], stepped.rstrip()[:-3], plain[:200], LTSPICE_LOG[:125])
    for text in cuts:
        with pytest.raises(BuckstopError, match="cut short"):
            read_log(text, "x.log")
    with pytest.raises(BuckstopError, match="did not finish: Fatal Error: Unknown subcircuit"):
        read_log("Circuit: x\nFatal Error: Unknown subcircuit called in:\n", "x.log")


@settings(max_examples=60)
@given(cycles=st.floats(2.3, 300), duty=st.floats(0.05, 0.95), shift=st.floats(0, 1))
def test_ripple_and_mean_hold_however_many_periods_were_saved(cycles, duty, shift):
    corners = (np.arange(-1, 302)[:, None] + np.array([0, duty]) - shift).ravel()
    # As a simulator does, it crowds its points into one part of the period.
    time = np.unique(np.clip([0, *corners, *(corners + 0.01), *(corners[::2] + 0.02), cycles], 0, cycles))
    values = np.interp(time, corners, np.tile([4.99, 5.01], len(corners) // 2))
    found = measure_transient(time, values)
    assert (found.mean, found.ripple, found.is_settled) == (pytest.approx(5), pytest.approx(0.02), True)


def test_overshoot_of_a_second_order_step():
    time, damping = np.linspace(0, 60, 6000), 0.3
    ringing = np.sqrt(1 - damping**2)
    values = 1 - np.exp(-damping * time) * np.sin(ringing * time + np.arccos(damping)) / ringing
    for sign in (1, -1):
        found = measure_transient(time, 5 * sign * values)
        assert found.overshoot == pytest.approx(np.exp(-np.pi * damping / ringing), rel=1e-3)
        assert found.mean == pytest.approx(5 * sign, rel=1e-4)
    assert not measure_transient(time[:100], values[:100]).is_settled


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize(("gain", "phase_margin"), [(0.625, 36.87), (10, -36.87)])
def test_margins_are_the_same_with_the_feedback_sign_in_or_out(sign, gain, phase_margin):
    frequency = np.geomspace(0.01, 100, 400)
    s = 1j * frequency
    found = measure_sweep(frequency, sign * gain / (s * (1 + s) ** 2))
    assert found.is_inverted == (sign < 0)
    assert found.phase_margin == pytest.approx(phase_margin, abs=0.05)
    assert found.gain_margin == pytest.approx(20 * np.log10(2 / gain), abs=0.05)


def test_a_measurement_that_ngspice_writes_among_the_traces_is_no_trace(ngspice, tmp_path):
    control = ".control\ntran 10u 5m\nmeas tran top max v(out)\nwrite rc.raw\nquit\n.endc\n.end\n"
    (tmp_path / "rc.cir").write_text(FOUR_ANALYSES.partition(".tran")[0] + control)
    subprocess.run(
        [ngspice, "-b", "rc.cir"], cwd=tmp_path, env={"HOME": str(tmp_path)}, capture_output=True, check=True
    )
    content = (tmp_path / "rc.raw").read_bytes()
    assert b"top" in content
    assert read_raw(content, "rc.raw", list)[0].traces.keys() == {"v(in)", "v(out)", "i(v1)"}
