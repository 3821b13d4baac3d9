document:
  title: "LM5117 Wide Input Range Synchronous Buck Controller with Analog Current Monitor"
  revision: SNVS698E
  sha256: dd2d8ff5c25d95a9a6b4975efba222acf83f9689bd199398c0ca5f665347d390
maker: Texas Instruments
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  # The UVLO pin is this part's enable pin. The MOSFETs and the sense resistor set the output current, so none is given.
  - {quantity: topology, text: buck_controller, printed: synchronous buck controller, page: 1, table: Description, column: text}
  - {quantity: rectification, text: synchronous, printed: synchronous buck controller, page: 1, table: Description, column: text}
  - {quantity: light_load_mode, text: diode_emulation, printed: user-selectable diode, page: 1, table: Description, column: text, conditions: DEMB low or floating; DEMB high forces continuous conduction}
  - {quantity: frequency_range, min: 50, unit: kHz, page: 1, table: Description, row: programmable from, reading: image}
  - {quantity: frequency_range, max: 750, unit: kHz, page: 1, table: Description, row: The LM5117 drives, column: text}
  - {quantity: control, text: emulated_peak_current_mode, printed: Emulated Peak Current Mode Control, page: 1, table: Features, column: text}
  - {quantity: output_voltage, min: 0.8, unit: V, page: 1, table: Features, row: Programmable Output from, column: text}
  - {quantity: reference_accuracy, max: 1.5, unit: "%", page: 1, table: Features, row: Voltage Reference, column: text}
  - {quantity: sync_frequency, max: 750, unit: kHz, page: 1, table: Features, row: Synchronizable Clock, column: text}
  - {quantity: compensation, text: external, printed: Type 2 loop compensation components, page: 16, table: Error Amplifier and PWM Comparator, column: text}
  - {quantity: compensation_network, text: type_2, printed: Type 2 loop compensation components, page: 16, table: Error Amplifier and PWM Comparator, column: text, conditions: from COMP to FB}
  - {quantity: compensation_resistance, min: 2, max: 40, unit: kΩ, page: 16, table: Error Amplifier and PWM Comparator, row: recommended range of, column: text}
  - {quantity: enable_connection, text: divider, printed: should not be left floating, page: 14, table: UVLO, column: text}
  - {quantity: current_sensing, text: low_side_resistor, printed: current flowing through the current sense resistor, page: 15, table: Ramp Generator and Emulated Current Sense, column: text}
  - {quantity: ramp_capacitance, max: 2, unit: nF, page: 15, table: Ramp Generator and Emulated Current Sense, row: ramp capacitor to be less than, column: text}
  - {quantity: input_voltage, min: 5.5, max: 65, unit: V, page: 5, table: Operating Ratings, row: VIN, column: text}
  - {quantity: vcc_pin_voltage, min: 5.5, max: 14, unit: V, page: 5, table: Operating Ratings, row: VCC, column: text}
  - {quantity: bootstrap_voltage, min: 5.5, max: 14, unit: V, page: 5, table: Operating Ratings, row: HB to SW, column: text}
  - {quantity: junction_temperature, min: -40, max: 125, unit: °C, page: 5, table: Operating Ratings, row: Junction Temperature, column: text}
  - {quantity: biased_input_voltage, min: 4.5, unit: V, page: 5, table: Operating Ratings, row: supplied by an external source, column: text}
  - {quantity: quiescent_current, typ: 4.8, max: 6.2, unit: mA, page: 6, table: Electrical Characteristics, row: VIN Operating Current, conditions: "not switching, VSS = 0 V, without the current into RT", over_temperature: true}
  - {quantity: biased_quiescent_current, typ: 0.4, max: 0.55, unit: mA, page: 6, table: Electrical Characteristics, row: VVCCDIS = 2V, conditions: VCC regulator disabled, over_temperature: true}
  - {quantity: shutdown_current, typ: 16, max: 40, unit: µA, page: 6, table: Electrical Characteristics, row: VIN Shutdown Current, conditions: UVLO = 0 V, over_temperature: true}
  - {quantity: vcc_voltage, min: 6.85, typ: 7.6, max: 8.2, unit: V, page: 6, table: Electrical Characteristics, row: VCC Regulation, conditions: no load, over_temperature: true}
  - {quantity: vcc_dropout_voltage, typ: 0.4, max: 0.5, unit: V, page: 6, table: Electrical Characteristics, row: ICC = 20mA, conditions: "VIN = 6.0 V, ICC = 20 mA", over_temperature: true}
  - {quantity: vcc_dropout_voltage, typ: 0.05, max: 0.14, unit: V, page: 6, table: Electrical Characteristics, row: VCC Dropout, conditions: "VIN = 5.5 V, no external load", over_temperature: true}
  - {quantity: vcc_current_limit, min: 30, typ: 42, unit: mA, page: 6, table: Electrical Characteristics, row: VCC Sourcing Current Limit, conditions: VCC = 0 V, over_temperature: true}
  - {quantity: vcc_supply_current, typ: 4.0, max: 5.0, unit: mA, page: 6, table: Electrical Characteristics, row: VCC Operating Current, conditions: "VCC regulator disabled, not switching", over_temperature: true}
  - {quantity: vcc_supply_current, typ: 5.8, max: 7.3, unit: mA, page: 6, table: Electrical Characteristics, row: VVCC = 14V, conditions: "VCC regulator disabled, not switching, VCC = 14 V", over_temperature: true}
  - {quantity: vcc_uvlo_rising, min: 4.7, typ: 4.9, max: 5.15, unit: V, page: 6, table: Electrical Characteristics, row: VCC Under-voltage Threshold, over_temperature: true}
  - {quantity: vcc_uvlo_hysteresis, typ: 0.2, unit: V, page: 6, table: Electrical Characteristics, row: VCC Under-voltage Hysteresis}
  - {quantity: vcc_disable_threshold, min: 1.22, typ: 1.25, max: 1.29, unit: V, page: 6, table: Electrical Characteristics, row: VCCDIS Threshold, conditions: rising, over_temperature: true}
  - {quantity: enable_threshold, min: 1.22, typ: 1.25, max: 1.29, unit: V, page: 6, table: Electrical Characteristics, row: UVLO Threshold, conditions: "UVLO pin, rising", over_temperature: true}
  - {quantity: enable_hysteresis_current, min: 15, typ: 20, max: 25, unit: µA, page: 6, table: Electrical Characteristics, row: UVLO Hysteresis Current, conditions: UVLO pin at 1.4 V, over_temperature: true}
  - {quantity: shutdown_threshold, min: 0.23, typ: 0.3, unit: V, page: 6, table: Electrical Characteristics, row: UVLO Shutdown Threshold, conditions: "UVLO pin, falling", over_temperature: true}
  - {quantity: soft_start_current, min: 7, typ: 10, max: 12, unit: µA, page: 6, table: Electrical Characteristics, row: SS Current Source, conditions: VSS = 0 V, over_temperature: true}
  - {quantity: reference_voltage, min: 788, typ: 800, max: 812, unit: mV, page: 6, table: Electrical Characteristics, row: FB Reference Voltage, conditions: FB = COMP, over_temperature: true}
  - {quantity: feedback_current, typ: 1, unit: nA, page: 6, table: Electrical Characteristics, row: FB Input Bias Current, conditions: VFB = 0.8 V}
  - {quantity: comp_high_voltage, min: 2.8, unit: V, page: 6, table: Electrical Characteristics, row: COMP Output High Voltage, conditions: sourcing 3 mA, over_temperature: true}
  - {quantity: comp_low_voltage, max: 0.26, unit: V, page: 6, table: Electrical Characteristics, row: COMP Output Low Voltage, conditions: sinking 3 mA, over_temperature: true}
  - {quantity: error_amplifier_gain_db, typ: 80, unit: dB, page: 6, table: Electrical Characteristics, row: DC Gain}
  - {quantity: error_amplifier_bandwidth, typ: 3, unit: MHz, page: 6, table: Electrical Characteristics, row: Unity Gain Bandwidth}
  - {quantity: min_off_time, min: 260, typ: 320, max: 440, unit: ns, page: 6, table: Electrical Characteristics, row: Forced HO Off-time, over_temperature: true}
  - {quantity: min_on_time, typ: 100, unit: ns, page: 6, table: Electrical Characteristics, row: Minimum HO On-time, conditions: VIN = 65 V}
  - {quantity: comp_offset_voltage, typ: 1.2, unit: V, page: 6, table: Electrical Characteristics, row: COMP to PWM comparator offset}
  - {quantity: switching_frequency, min: 430, typ: 480, max: 530, unit: kHz, page: 6, table: Electrical Characteristics, row: Frequency 2, conditions: RT = 10 kΩ, when: {timing_resistance: 10 kΩ}, over_temperature: true}
  - {quantity: switching_frequency, min: 180, typ: 200, max: 220, unit: kHz, page: 6, table: Electrical Characteristics, row: Frequency 1, conditions: RT = 25 kΩ, when: {timing_resistance: 25 kΩ}, over_temperature: true}
  - {quantity: sync_high, min: 2.6, typ: 3.2, max: 3.95, unit: V, page: 6, table: Electrical Characteristics, row: RT Sync Positive Threshold, over_temperature: true}
  - {quantity: sync_pulse_width, min: 100, unit: ns, page: 6, table: Electrical Characteristics, row: Sync Pulse Width, over_temperature: true}
  - {quantity: current_sense_threshold, min: 106, typ: 120, max: 135, unit: mV, page: 7, table: Electrical Characteristics, row: Cycle-by-cycle Sense Voltage, conditions: "VRAMP = 0, CSG to CS", over_temperature: true}
  - {quantity: current_sense_amplifier_gain, typ: 10, unit: V/V, page: 7, table: Electrical Characteristics, row: Current Sense Amplifier Gain}
  - {quantity: hiccup_wait_cycles, typ: 256, page: 7, table: Electrical Characteristics, row: Hiccup Mode Fault Timer}
  - {quantity: restart_current, typ: 10, unit: µA, page: 7, table: Electrical Characteristics, row: RES Current Source}
  - {quantity: restart_threshold, min: 1.22, typ: 1.25, max: 1.285, unit: V, page: 7, table: Electrical Characteristics, row: RES Threshold, conditions: rising, over_temperature: true}
  - {quantity: current_monitor_gain, min: 17.5, typ: 20.5, max: 23.5, unit: V/V, page: 7, table: Electrical Characteristics, row: CS to CM, over_temperature: true}
  - {quantity: high_side_driver_pullup_drop, typ: 0.17, max: 0.3, unit: V, page: 7, table: Electrical Characteristics, row: HO High-state Voltage Drop, conditions: 100 mA, when: {driver_current: 100 mA}, over_temperature: true}
  - {quantity: high_side_driver_pulldown_drop, typ: 0.1, max: 0.2, unit: V, page: 7, table: Electrical Characteristics, row: HO Low-state Voltage Drop, conditions: 100 mA, when: {driver_current: 100 mA}, over_temperature: true}
  - {quantity: low_side_driver_pullup_drop, typ: 0.17, max: 0.27, unit: V, page: 7, table: Electrical Characteristics, row: LO High-state Voltage Drop, conditions: 100 mA, when: {driver_current: 100 mA}, over_temperature: true}
  - {quantity: low_side_driver_pulldown_drop, typ: 0.1, max: 0.2, unit: V, page: 7, table: Electrical Characteristics, row: LO Low-state Voltage Drop, conditions: 100 mA, when: {driver_current: 100 mA}, over_temperature: true}
  - {quantity: high_side_driver_source_current, typ: 2.2, unit: A, page: 7, table: Electrical Characteristics, row: Peak HO Source Current, conditions: HB = 7.6 V}
  - {quantity: high_side_driver_sink_current, typ: 3.3, unit: A, page: 7, table: Electrical Characteristics, row: Peak HO Sink Current, conditions: HB = 7.6 V}
  - {quantity: low_side_driver_source_current, typ: 2.5, unit: A, page: 7, table: Electrical Characteristics, row: Peak LO Source Current, conditions: LO = 0 V}
  - {quantity: low_side_driver_sink_current, typ: 3.3, unit: A, page: 7, table: Electrical Characteristics, row: Peak LO Sink Current, conditions: LO = 7.6 V}
  - {quantity: driver_rise_time, typ: 6, unit: ns, page: 7, table: Electrical Characteristics, row: HO Rise Time, conditions: "HO, 1000 pF, 20 % to 80 %"}
  - {quantity: driver_rise_time, typ: 6, unit: ns, page: 7, table: Electrical Characteristics, row: LO Rise Time, conditions: "LO, 1000 pF, 20 % to 80 %"}
  - {quantity: driver_fall_time, typ: 5, unit: ns, page: 7, table: Electrical Characteristics, row: HO Fall Time, conditions: "HO, 1000 pF, 80 % to 20 %"}
  - {quantity: driver_fall_time, typ: 5, unit: ns, page: 7, table: Electrical Characteristics, row: LO Fall Time, conditions: "LO, 1000 pF, 80 % to 20 %"}
  - {quantity: bootstrap_uvlo, min: 2.56, typ: 2.9, max: 3.32, unit: V, page: 7, table: Electrical Characteristics, row: HB to SW Under-voltage, over_temperature: true}
  - {quantity: bootstrap_bias_current, typ: 65, max: 100, unit: µA, page: 7, table: Electrical Characteristics, row: HB DC Bias Current, conditions: HB - SW = 7.6 V, over_temperature: true}
  - {quantity: dead_time, typ: 72, unit: ns, page: 7, table: Switching Characteristics, row: LO Fall to HO Rise Delay, conditions: "LO falling to HO rising, no load"}
  - {quantity: dead_time, typ: 71, unit: ns, page: 7, table: Switching Characteristics, row: HO Fall to LO Rise Delay, conditions: "HO falling to LO rising, no load"}
  - {quantity: thermal_shutdown, typ: 165, unit: °C, page: 7, table: Thermal, row: Temperature Rising}
  - {quantity: thermal_shutdown_hysteresis, typ: 25, unit: °C, page: 7, table: Thermal, row: Thermal Shutdown Hysteresis}
  - {quantity: driver_current, typ: 3.3, unit: A, page: 1, table: Features, row: Peak Gate Drives, column: text, conditions: "peak, sinking"}
  - {quantity: input_voltage, abs_min: -0.3, abs_max: 75, unit: V, page: 5, table: Absolute Maximum Ratings, row: VIN to AGND, column: text}
  - {quantity: switch_node_voltage, abs_min: -3.0, abs_max: 75, unit: V, page: 5, table: Absolute Maximum Ratings, row: SW to AGND, column: text}
  - {quantity: bootstrap_voltage, abs_min: -0.3, abs_max: 15, unit: V, page: 5, table: Absolute Maximum Ratings, row: HB to SW, column: text}
  - {quantity: vcc_pin_voltage, abs_min: -0.3, abs_max: 15, unit: V, page: 5, table: Absolute Maximum Ratings, row: VCC to AGND, column: text}
  - {quantity: feedback_pin_voltage, abs_min: -0.3, abs_max: 15, unit: V, page: 5, table: Absolute Maximum Ratings, row: "FB, DEMB, RES", column: text}
  - {quantity: enable_pin_voltage, abs_min: -0.3, abs_max: 15, unit: V, page: 5, table: Absolute Maximum Ratings, row: UVLO to AGND, column: text, conditions: UVLO pin}
  - {quantity: mode_pin_voltage, abs_min: -0.3, abs_max: 15, unit: V, page: 5, table: Absolute Maximum Ratings, row: "FB, DEMB, RES", column: text, conditions: DEMB pin}
  - {quantity: restart_pin_voltage, abs_min: -0.3, abs_max: 15, unit: V, page: 5, table: Absolute Maximum Ratings, row: "FB, DEMB, RES", column: text}
  - {quantity: vcc_disable_pin_voltage, abs_min: -0.3, abs_max: 15, unit: V, page: 5, table: Absolute Maximum Ratings, row: VCCDIS, column: text}
  - {quantity: comp_pin_voltage, abs_min: -0.3, abs_max: 7, unit: V, page: 5, table: Absolute Maximum Ratings, row: COMP to AGND, column: text}
  - {quantity: monitor_pin_voltage, abs_min: -0.3, abs_max: 7, unit: V, page: 5, table: Absolute Maximum Ratings, row: "CM, COMP", column: text}
  - {quantity: ss_pin_voltage, abs_min: -0.3, abs_max: 7, unit: V, page: 5, table: Absolute Maximum Ratings, row: "SS, RAMP", column: text}
  - {quantity: ramp_pin_voltage, abs_min: -0.3, abs_max: 7, unit: V, page: 5, table: Absolute Maximum Ratings, row: "SS, RAMP", column: text}
  - {quantity: rt_pin_voltage, abs_min: -0.3, abs_max: 7, unit: V, page: 5, table: Absolute Maximum Ratings, row: RT to AGND, column: text}
  - {quantity: sense_pin_voltage, abs_min: -0.3, abs_max: 0.3, unit: V, page: 5, table: Absolute Maximum Ratings, row: "CS, CSG, PGND", column: text}
  - {quantity: esd_hbm, max: 2, unit: kV, page: 5, table: Absolute Maximum Ratings, row: ESD Rating HBM, column: text}
  - {quantity: storage_temperature, abs_min: -55, abs_max: 150, unit: °C, page: 5, table: Absolute Maximum Ratings, row: Storage Temperature, column: text}
  - {quantity: junction_temperature, abs_max: 150, unit: °C, page: 5, table: Absolute Maximum Ratings, row: Junction Temperature, column: text}
  - {quantity: vcc_capacitance, min: 0.47, max: 10, unit: µF, page: 12, table: High Voltage Startup Regulator and VCC Disable, row: capacitance range for the pin VCC, column: text}
  - {quantity: input_bypass_capacitance, min: 0.1, max: 10, unit: µF, page: 13, table: High Voltage Startup Regulator and VCC Disable, row: recommended capacitance and resistance range, column: text, conditions: of the optional R-C filter on the VIN pin}
  - {quantity: timing_coefficient, typ: 5200, printed: 5.2 x 10^9, page: 14, table: Oscillator and Sync Capability, conditions: "Equation 3, restated for kΩ and kHz", reading: image}
  - {quantity: timing_exponent, typ: 1, page: 14, table: Oscillator and Sync Capability, conditions: Equation 3, reading: image}
  - {quantity: timing_offset, typ: 948, unit: Ω, page: 14, table: Oscillator and Sync Capability, conditions: Equation 3, reading: image}
  - {quantity: bootstrap_capacitance, min: 0.1, unit: µF, page: 19, table: HO and LO Drivers, row: or larger ceramic capacitor, column: text}
  - {quantity: bootstrap_diode, text: external, printed: in conjunction with an external diode, page: 19, table: HO and LO Drivers, column: text}
  - {quantity: crossover_ratio, min: 5, printed: one twentieth, unit: "%", page: 21, table: Feedback Compensation, row: crossover frequency (loop bandwidth), column: text, conditions: usual choice}
  - {quantity: crossover_ratio, max: 20, printed: one fifth, unit: "%", page: 21, table: Feedback Compensation, row: crossover frequency (loop bandwidth), column: text, conditions: usual choice}
  - {quantity: ramp_factor, min: 0.5, page: 23, table: Sub-harmonic Oscillation, row: The minimum value of K is, column: text, conditions: below this the current loop oscillates}
  - {quantity: ramp_factor, typ: 1, page: 28, table: Current Sense Resistor RS, row: For this example, column: text, conditions: one-cycle damping}
  - {quantity: ramp_capacitance, typ: 820, unit: pF, page: 28, table: Ramp Resistor RRAMP and Ramp Capacitor CRAMP, row: standard capacitor value of, column: text, conditions: design example}
  - {quantity: feedback_top_resistance, typ: 4.99, unit: kΩ, page: 31, table: Output Voltage Divider, row: was chosen for, column: text, conditions: design example}
groups:
  htssop:
    - {quantity: package, text: HTSSOP-20, page: 1, table: Packages, column: text}
    - {quantity: thermal_resistance_ja, typ: 40, unit: °C/W, page: 7, table: Thermal, row: HTSSOP-20}
    - {quantity: thermal_resistance_jc, typ: 4, unit: °C/W, page: 7, table: Thermal, row: HTSSOP-20}
    - {quantity: mounting, text: smd, printed: RECOMMENDED LAND PATTERN, page: 41, table: Mechanical Data, reading: drawing}
    - {quantity: height, max: 1.1, unit: mm, page: 41, table: Mechanical Data, reading: drawing}
    - {quantity: length, typ: 6.5, plus: 0.1, unit: mm, page: 41, table: Mechanical Data, reading: drawing}
    - {quantity: width, typ: 6.4, unit: mm, page: 41, table: Mechanical Data, conditions: across the leads, reading: drawing}
  wqfn:
    - {quantity: package, text: WQFN-24, page: 1, table: Packages, column: text}
    - {quantity: thermal_resistance_ja, typ: 40, unit: °C/W, page: 7, table: Thermal, row: WQFN-24}
    - {quantity: thermal_resistance_jc, typ: 6, unit: °C/W, page: 7, table: Thermal, row: WQFN-24}
    - {quantity: mounting, text: smd, printed: RECOMMENDED LAND PATTERN, page: 42, table: Mechanical Data, reading: drawing}
    - {quantity: height, max: 0.8, unit: mm, page: 42, table: Mechanical Data, reading: drawing}
    - {quantity: length, typ: 4, plus: 0.1, unit: mm, page: 42, table: Mechanical Data, reading: drawing}
    - {quantity: width, typ: 4, plus: 0.1, unit: mm, page: 42, table: Mechanical Data, reading: drawing}
  automotive:
    - {quantity: qualification, text: AEC-Q100, printed: AEC-Q100 grade 1, page: 1, table: Features, column: text}
parts:
  - mpn: LM5117PMH
    family: LM5117
    groups: [htssop]
    order_codes:
      - {mpn: LM5117PMHX/NOPB, status: active, page: 37}
      - {mpn: LM5117PMH/NOPB, status: active, page: 37}
      - {mpn: LM5117PMHE/NOPB, status: active, page: 37}
  - mpn: LM5117PSQ
    family: LM5117
    groups: [wqfn]
    order_codes:
      - {mpn: LM5117PSQX/NOPB, status: active, page: 37}
      - {mpn: LM5117PSQ/NOPB, status: active, page: 37}
      - {mpn: LM5117PSQE/NOPB, status: active, page: 37}
  - mpn: LM5117QPMH
    family: LM5117
    aliases: [LM5117-Q1]
    groups: [htssop, automotive]
    order_codes:
      - {mpn: LM5117QPMHX/NOPB, status: active, page: 37}
      - {mpn: LM5117QPMH/NOPB, status: active, page: 37}
      - {mpn: LM5117QPMHE/NOPB, status: active, page: 37}
  - mpn: LM5117QPSQ
    family: LM5117
    aliases: [LM5117-Q1]
    groups: [wqfn, automotive]
    order_codes:
      - {mpn: LM5117QPSQX/NOPB, status: active, page: 37}
      - {mpn: LM5117QPSQ/NOPB, status: active, page: 37}
      - {mpn: LM5117QPSQE/NOPB, status: active, page: 37}
