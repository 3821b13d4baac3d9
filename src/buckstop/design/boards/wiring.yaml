# Where each role stands in a circuit. Netlists are traced and written by this one table.
# A node is a regulator's pin by its function in boards.yaml, or a rail. One that starts with ~ joins only these parts.
# The first node is a diode's cathode, a MOSFET's drain, or a capacitor's positive end.

any:
  input_capacitor: [input, ground]
  input_bypass_capacitor: [input, ground]
  output_capacitor: [output, ground]
  bootstrap_capacitor: [boot, switch]
  vcc_capacitor: [vcc, ground]
  drive_capacitor: [input, drive]
  soft_start_capacitor: [soft_start, ground]
  feedback_top: [output, feedback]
  feedback_bottom: [feedback, ground]
  feedforward_capacitor: [output, feedback]
  timing_resistor: [timing, ground]
  limit_resistor: [limit, ground]
  compensation_resistor: [comp, ~zero]
  compensation_capacitor: [~zero, ground]
  compensation_parallel_capacitor: [comp, ground]
  injection_resistor: [switch, ~ripple]
  injection_capacitor: [~ripple, output]
  injection_coupling_capacitor: [~ripple, feedback]
  enable_top: [input, lockout]
  enable_bottom: [lockout, ground]
buck:
  inductor: [switch, output]
  diode: [switch, ground]
buck_controller:
  inductor: [switch, output]
  diode: [switch, ground]
  high_side_mosfet: [input, switch, high_gate]
  low_side_mosfet: [switch, source, low_gate]
  sense_resistor: [source, ground]
  compensation_capacitor: [~zero, feedback]
  compensation_parallel_capacitor: [comp, feedback]
  feedforward_resistor: [output, ~lead]
  feedforward_capacitor: [~lead, feedback]
  bootstrap_diode: [boot, vcc]
  vdd_capacitor: [vdd, ground]
  uvlo_capacitor: [lockout, ground]
  enable_pullup: [input, enable]
  ramp_resistor: [switch, ramp]
  ramp_capacitor: [ramp, ground]
  limit_resistor: [limit, ground]
  limit_capacitor: [limit, ground]
  short_circuit_resistor: [low_gate, ground]
  restart_capacitor: [restart, ground]
boost:
  inductor: [input, switch]
  diode: [output, switch]
ldo: {}

# Where one regulator differs, by its number.
TPS61088:
  timing_resistor: [timing, switch]
