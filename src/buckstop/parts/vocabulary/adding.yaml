# What a person may give as the value of a category. A quantity that is not here takes any text.
choices:
  topology: [buck, buck_controller, boost, buck_boost, flyback, ldo]
  rectification: [synchronous, diode]
  control: [voltage_mode, peak_current_mode, constant_on_time, constant_off_time, emulated_peak_current_mode]
  compensation: [internal, external, ripple_injection]
  light_load_mode: [pulse_skipping, diode_emulation, forced_pwm]
  enable_connection: [float, input, ground, resistor, divider]
  input_capacitor_kind: &capacitors [ceramic, polymer, electrolytic, tantalum]
  output_capacitor_kind: *capacitors
  kind: [ceramic, polymer, electrolytic, tantalum, schottky, rectifier]
  output_capacitor_need: [required, optional]
  mounting: [smd, through_hole]
  shielding: [shielded, unshielded]
  channel: ["n", "p"]

# What a design needs of a part: any one of `give`. With `if`, only a part that has one of those values needs it.
# A `role` is a part of the circuit that a design would otherwise leave out without knowing.
# A regulator also has the needs of its topology, which is taken for buck until it is given.
needs:
  regulator:
    - {give: [topology], why: it decides which circuit is built around the part}
    - {give: [input_voltage.max], why: the input range is checked against it; an absolute maximum does not stand in for it}
    - {give: [reference_voltage.typ, fixed_output_voltage.typ], why: it sets the output voltage}
    - {give: [junction_temperature.max], why: the junction temperature is checked against it}
    - {give: [thermal_resistance_ja], why: the junction temperature follows from it}
    - &height {give: [height.max], why: a limit on height is checked against it}
  buck:
    - &rectification {give: [rectification], why: it decides whether the circuit has a catch diode}
    - &control {give: [control], why: it decides which output capacitors keep the loop stable}
    - &compensation {give: [compensation], why: it decides whether the circuit has a compensation network}
    - &lowest_input {give: [input_voltage.min], why: the input range is checked against it}
    - {give: [output_current.max], why: the load is checked against it}
    - &frequency {give: [switching_frequency.typ, timing_coefficient, timing_mhz_coefficient, on_time_coefficient], why: it sets the ripple and the inductor}
    - &timing {give: [timing_coefficient, timing_mhz_coefficient, on_time_coefficient], if: [rt_pin_voltage, frequency_range], role: timing_resistor,
       why: "a resistor sets the frequency, by the maker's law: RT(kΩ) = timing_coefficient / f(kHz)^timing_exponent, or timing_mhz_coefficient / f(MHz), less any timing_offset"}
    - &exponent {give: [timing_exponent], if: [timing_coefficient], why: it is the power of the frequency in the timing law}
    - {give: [frequency_range.max], if: [timing_coefficient, timing_mhz_coefficient], why: a design keeps the frequency within its min and max}
    - &bootstrap {give: [bootstrap_capacitance.typ, bootstrap_capacitance.min], if: [bootstrap_voltage, boot_pin_voltage], role: bootstrap_capacitor,
       why: the part has a bootstrap pin}
    - &vcc {give: [vcc_capacitance.typ, vcc_capacitance.min], if: [vcc_pin_voltage], role: vcc_capacitor, why: the part has a pin for its internal supply}
    - {give: [current_limit, valley_current_limit], why: the inductor's peak current is checked against it}
    - {give: [high_side_resistance, saturation_voltage, low_side_resistance], why: the losses and the dropout follow from it}
    - &duty {give: [duty_max, min_off_time], why: the dropout is checked against it}
    - &pulse {give: [min_on_time], why: the shortest pulse is checked against it}
  buck_controller:
    - *rectification
    - *control
    - *compensation
    - *lowest_input
    - *frequency
    - *timing
    - *exponent
    - *bootstrap
    - *vcc
    - *duty
    - *pulse
    - {give: [vcc_voltage], why: it is the MOSFETs' gate drive}
    - {give: [vcc_current_limit, vcc_load_current], why: the gate charge is checked against it}
    - {give: [high_side_driver_pullup_resistance, high_side_driver_pullup_drop], why: the losses follow from it}
    - {give: [high_side_driver_pulldown_resistance, high_side_driver_pulldown_drop], why: the losses follow from it}
    - {give: [dead_time], why: the losses follow from it}
    - {give: [current_sensing], why: it decides which parts set the current limit}
    - {give: [current_sense_threshold], why: the inductor's peak current is checked against it}
    - {give: [modulator_gain, current_sense_amplifier_gain], why: the loop gain follows from it}
    - {give: [error_amplifier_gain_db], why: the loop gain follows from it}
    - {give: [error_amplifier_bandwidth], why: the loop gain follows from it}
  mosfet:
    - {give: [drain_source_voltage.max], why: the input voltage is checked against it}
    - {give: [on_resistance], why: the losses follow from it}
    - {give: [gate_charge], why: the load on the gate drive supply follows from it}
    - *height
  boost:
    - {give: [rectification], why: it decides whether the circuit has a catch diode}
    - {give: [compensation], why: it decides whether the circuit has a compensation network}
    - {give: [input_voltage.min], why: the input range is checked against it}
    - {give: [switch_node_voltage.abs_max, switch_node_voltage.max], why: the output voltage is checked against it}
    - {give: [switching_frequency.typ, timing_coefficient, timing_delay], why: it sets the ripple and the inductor}
    - {give: [current_limit, valley_current_limit], why: the inductor's peak current is checked against it}
    - {give: [low_side_resistance], why: the losses follow from it}
    - {give: [duty_max, min_off_time], why: the highest step-up ratio follows from it}
  ldo:
    - {give: [output_current.max], why: the load is checked against it}
    - {give: [dropout_voltage], why: the dropout is checked against it}
    - {give: [output_capacitor_esr, output_capacitor_kind, output_capacitor_need], why: it decides which output capacitors keep the loop stable}
    - {give: [recommended_output_capacitance, output_capacitor_need], why: it decides which output capacitors keep the loop stable}
  inductor:
    - {give: [inductance.typ], why: it sets the ripple}
    - {give: [saturation_current], why: the peak current is checked against it}
    - {give: [rms_current], why: the RMS current is checked against it}
    - {give: [dc_resistance], why: the losses follow from it}
    - *height
  capacitor:
    - {give: [kind], why: it decides the derating and the place in the circuit}
    - {give: [capacitance.typ], why: it sets the ripple}
    - {give: [rated_voltage.max], why: the working voltage is checked against it}
    - *height
  diode:
    - {give: [kind], why: a catch diode must be a Schottky diode}
    - {give: [reverse_voltage.max], why: the input voltage is checked against it}
    - {give: [forward_current.max], why: the average current is checked against it}
    - {give: [forward_voltage], why: the losses follow from it}
    - *height
