document:
  title: "TPS61088 10-A Fully-Integrated Synchronous Boost Converter"
  revision: SLVSCM8D
  sha256: e2293d503036f83ae657cba69240760ae56d9b52e59a52e760edaa3f4e2bfb29
maker: Texas Instruments
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  # The title's "10-A" is the switch's current, so no output current is given.
  - {quantity: topology, text: boost, printed: synchronous boost converter, page: 1, table: Description, column: text}
  - {quantity: rectification, text: synchronous, printed: synchronous boost converter, page: 1, table: Description, column: text}
  - {quantity: control, text: constant_off_time, printed: adaptive constant off-time peak, page: 1, table: Description, column: text, conditions: peak current control}
  - {quantity: switch_current_rating, max: 10, unit: A, page: 1, table: Features, row: switch current, column: text}
  - {quantity: efficiency, max: 91, unit: "%", page: 1, table: Features, row: efficiency at, column: text, conditions: "VIN = 3.3 V, VOUT = 9 V, load 3 A"}
  - {quantity: light_load_mode, text: pulse_skipping, printed: pulse frequency modulation (PFM) mode, page: 9, table: Overview, column: text, conditions: MODE floating; MODE grounded forces PWM}
  - {quantity: compensation, text: external, printed: requires external compensation, page: 18, table: Loop Stability, column: text}
  - {quantity: compensation_network, text: type_2, printed: "resistor R5, ceramic capacitors C5 and C8", page: 18, table: Loop Stability, column: text, conditions: from COMP to ground}
  - {quantity: current_sense_gain, typ: 0.08, unit: Ω, page: 18, table: Loop Stability, row: equivalent internal current sense resistor, column: text}
  - {quantity: crossover_ratio, max: 10, printed: 1/10, unit: "%", page: 19, table: Loop Stability, row: no higher than the lower of, reading: image}
  - {quantity: crossover_rhp_ratio, max: 20, printed: 1/5, unit: "%", page: 19, table: Loop Stability, row: no higher than the lower of, reading: image}
  - {quantity: enable_connection, text: divider, printed: Logic high level enables the device, page: 3, table: Pin Functions, column: text, conditions: "EN has a pull-down, and is rated below the highest input"}
  - {quantity: vcc_capacitance, min: 1.0, unit: µF, page: 3, table: Pin Functions, row: Output of the internal regulator, column: text, conditions: ceramic}
  - {quantity: bootstrap_capacitance, typ: 0.1, unit: µF, page: 3, table: Pin Functions, row: Power supply for high-side MOSFET gate driver, column: text, conditions: ceramic}
  - {quantity: input_voltage, min: 2.7, max: 12, unit: V, page: 4, table: Recommended Operating Conditions, row: Input voltage range}
  - {quantity: output_voltage, min: 4.5, max: 12.6, unit: V, page: 4, table: Recommended Operating Conditions, row: Output voltage range}
  - {quantity: recommended_inductance, min: 0.47, typ: 2.2, max: 10, unit: µH, page: 4, table: Recommended Operating Conditions, row: "Inductance, effective value", conditions: effective value}
  - {quantity: input_effective_capacitance, min: 10, unit: µF, page: 4, table: Recommended Operating Conditions, row: "Input capacitance, effective value"}
  - {quantity: output_effective_capacitance, min: 6.8, typ: 47, max: 1000, unit: µF, page: 4, table: Recommended Operating Conditions, row: "Output capacitance, effective value"}
  - {quantity: junction_temperature, min: -40, max: 125, unit: °C, page: 4, table: Recommended Operating Conditions, row: Operating junction temperature}
  - {quantity: uvlo_rising, max: 2.7, unit: V, page: 5, table: Electrical Characteristics, row: VIN rising, over_temperature: true}
  - {quantity: uvlo_falling, typ: 2.4, max: 2.5, unit: V, page: 5, table: Electrical Characteristics, row: VIN falling, over_temperature: true}
  - {quantity: uvlo_hysteresis, typ: 200, unit: mV, page: 5, table: Electrical Characteristics, row: VIN UVLO hysteresis}
  - {quantity: vcc_uvlo_falling, typ: 2.1, unit: V, page: 5, table: Electrical Characteristics, row: VCC falling}
  - {quantity: quiescent_current, typ: 1, max: 3, unit: µA, page: 5, table: Electrical Characteristics, row: Operating quiescent current from the, conditions: "from the VIN pin, no load, TJ up to 85 °C"}
  - {quantity: output_quiescent_current, typ: 110, max: 250, unit: µA, page: 5, table: Electrical Characteristics, row: VOUT pin, conditions: "no load, VOUT = 12 V, TJ up to 85 °C"}
  - {quantity: shutdown_current, typ: 1, max: 3, unit: µA, page: 5, table: Electrical Characteristics, row: Shutdown current into the VIN pin, conditions: "no load or divider, TJ up to 85 °C"}
  - {quantity: vcc_voltage, typ: 5.8, unit: V, page: 5, table: Electrical Characteristics, row: VCC regulation, conditions: "5 mA, VIN = 8 V"}
  - {quantity: enable_high, max: 1.2, unit: V, page: 5, table: Electrical Characteristics, row: EN high threshold voltage, over_temperature: true}
  - {quantity: enable_low, min: 0.4, unit: V, page: 5, table: Electrical Characteristics, row: EN low threshold voltage, over_temperature: true}
  - {quantity: enable_pulldown_resistance, typ: 800, unit: kΩ, page: 5, table: Electrical Characteristics, row: EN internal pull-down resistance}
  - {quantity: reference_voltage, min: 1.186, typ: 1.204, max: 1.222, unit: V, page: 5, table: Electrical Characteristics, row: PWM mode, conditions: PWM mode, over_temperature: true}
  - {quantity: light_load_reference_voltage, typ: 1.212, unit: V, page: 5, table: Electrical Characteristics, row: PFM mode, conditions: PFM mode}
  - {quantity: feedback_current, max: 100, unit: nA, page: 5, table: Electrical Characteristics, row: FB pin leakage current, conditions: VFB = 1.2 V, over_temperature: true}
  - {quantity: soft_start_current, typ: 5, unit: µA, page: 5, table: Electrical Characteristics, row: Soft-start charging current}
  - {quantity: error_amplifier_current, typ: 20, unit: µA, page: 5, table: Electrical Characteristics, row: COMP pin source current, conditions: "200 mV overdrive, VCOMP = 1.5 V"}
  - {quantity: comp_high_voltage, typ: 2.3, unit: V, page: 5, table: Electrical Characteristics, row: High clamp voltage, conditions: RILIM = 100 kΩ}
  - {quantity: comp_low_voltage, typ: 1.4, unit: V, page: 5, table: Electrical Characteristics, row: Low clamp voltage, conditions: "RILIM = 100 kΩ, MODE floating"}
  - {quantity: error_amplifier_transconductance, typ: 190, unit: µA/V, page: 5, table: Electrical Characteristics, row: Error amplifier transconductance, conditions: VCOMP = 1.5 V}
  - {quantity: high_side_resistance, typ: 13, max: 18, unit: mΩ, page: 5, table: Electrical Characteristics, row: High-side MOSFET on-resistance, conditions: VCC = 6 V, over_temperature: true}
  - {quantity: low_side_resistance, typ: 11, max: 16.5, unit: mΩ, page: 5, table: Electrical Characteristics, row: Low-side MOSFET on-resistance, conditions: VCC = 6 V, over_temperature: true}
  - {quantity: current_limit, min: 10.6, typ: 11.9, max: 13, unit: A, page: 5, table: Electrical Characteristics, row: Peak switch current limit in PFM mode, conditions: "PFM mode (MODE floating), RILIM = 100 kΩ", when: {limit_resistance: 100 kΩ}, over_temperature: true}
  - {quantity: current_limit, min: 9.0, typ: 10.3, max: 11.4, unit: A, page: 5, table: Electrical Characteristics, row: Peak switch current limit in FPWM, conditions: "forced PWM (MODE grounded), RILIM = 100 kΩ", when: {limit_resistance: 100 kΩ}, over_temperature: true}
  - {quantity: switching_frequency, typ: 500, unit: kHz, page: 5, table: Electrical Characteristics, row: Switching frequency, conditions: "RFREQ = 301 kΩ, VIN = 3.6 V, VOUT = 12 V", when: {timing_resistance: 301 kΩ}}
  - {quantity: min_on_time, typ: 90, max: 180, unit: ns, page: 5, table: Electrical Characteristics, row: Minimum on-time, conditions: "RFREQ = 301 kΩ, VIN = 3.6 V, VOUT = 12 V", over_temperature: true}
  - {quantity: output_overvoltage, min: 12.7, typ: 13.2, max: 13.6, unit: V, page: 6, table: Electrical Characteristics, row: VOUT rising, conditions: rising, over_temperature: true}
  - {quantity: output_overvoltage_hysteresis, typ: 0.25, unit: V, page: 6, table: Electrical Characteristics, row: VOUT falling}
  - {quantity: thermal_shutdown, typ: 150, unit: °C, page: 6, table: Electrical Characteristics, row: Thermal shutdown threshold}
  - {quantity: thermal_shutdown_hysteresis, typ: 20, unit: °C, page: 6, table: Electrical Characteristics, row: Thermal shutdown hysteresis}
  - {quantity: input_voltage, abs_min: -0.3, abs_max: 14.5, unit: V, page: 4, table: Absolute Maximum Ratings, row: "VIN, SW, FSW, VOUT"}
  - {quantity: switch_node_voltage, abs_min: -0.3, abs_max: 14.5, unit: V, page: 4, table: Absolute Maximum Ratings, row: "VIN, SW, FSW, VOUT"}
  - {quantity: rt_pin_voltage, abs_min: -0.3, abs_max: 14.5, unit: V, page: 4, table: Absolute Maximum Ratings, row: "VIN, SW, FSW, VOUT", conditions: FSW pin}
  - {quantity: output_voltage, abs_min: -0.3, abs_max: 14.5, unit: V, page: 4, table: Absolute Maximum Ratings, row: "VIN, SW, FSW, VOUT"}
  - {quantity: bootstrap_voltage, abs_max: 7, unit: V, page: 4, table: Absolute Maximum Ratings, row: BOOT, conditions: printed as SW + 7}
  - {quantity: enable_pin_voltage, abs_min: -0.3, abs_max: 7, unit: V, page: 4, table: Absolute Maximum Ratings, row: "EN, VCC, SS, COMP, MODE"}
  - {quantity: vcc_pin_voltage, abs_min: -0.3, abs_max: 7, unit: V, page: 4, table: Absolute Maximum Ratings, row: "EN, VCC, SS, COMP, MODE"}
  - {quantity: ss_pin_voltage, abs_min: -0.3, abs_max: 7, unit: V, page: 4, table: Absolute Maximum Ratings, row: "EN, VCC, SS, COMP, MODE"}
  - {quantity: comp_pin_voltage, abs_min: -0.3, abs_max: 7, unit: V, page: 4, table: Absolute Maximum Ratings, row: "EN, VCC, SS, COMP, MODE"}
  - {quantity: mode_pin_voltage, abs_min: -0.3, abs_max: 7, unit: V, page: 4, table: Absolute Maximum Ratings, row: "EN, VCC, SS, COMP, MODE"}
  - {quantity: limit_pin_voltage, abs_min: -0.3, abs_max: 3.6, unit: V, page: 4, table: Absolute Maximum Ratings, row: "ILIM, FB"}
  - {quantity: feedback_pin_voltage, abs_min: -0.3, abs_max: 3.6, unit: V, page: 4, table: Absolute Maximum Ratings, row: "ILIM, FB"}
  - {quantity: junction_temperature, abs_min: -40, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Operating junction temperature}
  - {quantity: storage_temperature, abs_min: -65, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Storage temperature}
  - {quantity: esd_hbm, max: 2000, printed: ±2000, unit: V, page: 4, table: ESD Ratings, row: Human body model, column: VALUE}
  - {quantity: esd_cdm, max: 500, printed: ±500, unit: V, page: 4, table: ESD Ratings, row: Charged device model, column: VALUE}
  - {quantity: thermal_resistance_ja, typ: 38.8, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-ambient, column: Standard}
  - {quantity: thermal_resistance_jc_top, typ: 39.8, unit: °C/W, page: 4, table: Thermal Information, row: (top), column: Standard}
  - {quantity: thermal_resistance_jb, typ: 15.5, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board thermal, column: Standard}
  - {quantity: thermal_psi_jt, typ: 0.6, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-top, column: Standard}
  - {quantity: thermal_psi_jb, typ: 15.5, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board characterization, column: Standard}
  - {quantity: thermal_resistance_jc, typ: 3.1, unit: °C/W, page: 4, table: Thermal Information, row: (bottom), column: Standard, conditions: bottom}
  - {quantity: thermal_resistance_ja, typ: 29.7, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-ambient, column: EVM, conditions: evaluation board}
  - {quantity: thermal_psi_jt, typ: 0.5, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-top, column: EVM, conditions: evaluation board}
  - {quantity: thermal_psi_jb, typ: 9.8, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board characterization, column: EVM, conditions: evaluation board}
  - {quantity: output_power, max: 30, unit: W, page: 9, table: Overview, row: delivering up to, column: text, conditions: from a single lithium cell}
  - {quantity: frequency_range, min: 200, unit: kHz, page: 11, table: Adjustable Switching Frequency, row: adjustable switching frequency ranging from, column: text}
  - {quantity: frequency_range, max: 2.2, unit: MHz, page: 11, table: Adjustable Switching Frequency, row: adjustable switching frequency ranging from, column: text}
  - {quantity: timing_capacitance, typ: 23, unit: pF, page: 11, table: Adjustable Switching Frequency, row: CFREQ is, column: text, conditions: Equation 2}
  - {quantity: timing_delay, typ: 89, unit: ns, page: 11, table: Adjustable Switching Frequency, row: tDELAY is, column: text, conditions: Equation 2}
  - {quantity: timing_multiplier, typ: 4, page: 11, table: Adjustable Switching Frequency, conditions: Equation 2, reading: image}
  - {quantity: limit_coefficient, typ: 1190000, page: 11, table: Adjustable Peak Current Limit, column: text, conditions: "Equation 3, PFM mode"}
  - {quantity: limit_offset, typ: 1.6, unit: A, page: 12, table: Adjustable Peak Current Limit, conditions: "Equation 4, forced PWM only", reading: image}
  - {quantity: limit_shortfall, max: 1.3, unit: A, page: 12, table: Adjustable Peak Current Limit, row: lower than the value calculated, column: text}
  - {quantity: thermal_shutdown_recovery, typ: 130, unit: °C, page: 12, table: Thermal Shutdown, row: falls below typically, column: text}
  - {quantity: soft_start_capacitance, typ: 47, unit: nF, page: 10, table: Enable and Start-up, row: usually sufficient, column: text}
  - {quantity: feedback_divider_current, min: 20, unit: µA, page: 15, table: Setting Output Voltage, row: flowing through the feedback divider, column: text}
  - {quantity: feedback_bottom_resistance, typ: 56, unit: kΩ, page: 15, table: Setting Output Voltage, row: A standard, column: text}
  - {quantity: input_bypass_capacitance, typ: 0.1, unit: µF, page: 17, table: Input Capacitor Selection, row: ceramic bypass capacitor is recommended, column: text}
  - {quantity: input_capacitance, typ: 10, unit: µF, page: 17, table: Input Capacitor Selection, row: input capacitance is sufficient, column: text}
  - {quantity: output_capacitor_kind, text: ceramic, printed: ceramic output capacitors work for most applications, page: 17, table: Output Capacitor Selection, column: text}
  - {quantity: recommended_output_capacitance, typ: 66, printed: 3 × 22, unit: µF, page: 14, table: Figure 8-1. TPS61088 3.3 V to 9-V/3-A Output Converter, row: C4, conditions: "design example, ceramic", when: {input_voltage: 3.3 V, output_voltage: 9 V, output_current: 3 A}, reading: image}
  - {quantity: recommended_output_current, typ: 3, unit: A, page: 14, table: Table 8-1. Design Parameters, row: Output current rating, column: text, conditions: "design example, VIN 3.3 V to 4.2 V, VOUT = 9 V", when: {input_voltage: 3.3 V, output_voltage: 9 V}}
  - {quantity: package, text: VQFN-20, printed: VQFN (20), page: 1, table: Device Information, column: text}
  - {quantity: mounting, text: smd, printed: PLASTIC QUAD FLATPACK- NO LEAD, page: 32, table: Package Outline, reading: drawing}
  - {quantity: height, max: 1, unit: mm, page: 32, table: Package Outline, reading: drawing}
  - {quantity: length, min: 4.4, max: 4.6, unit: mm, page: 32, table: Package Outline, reading: drawing}
  - {quantity: width, min: 3.4, max: 3.6, unit: mm, page: 32, table: Package Outline, reading: drawing}
parts:
  - mpn: TPS61088
    order_codes:
      - {mpn: TPS61088RHLR, status: active, page: 27}
      - {mpn: TPS61088RHLT, status: active, page: 27}
