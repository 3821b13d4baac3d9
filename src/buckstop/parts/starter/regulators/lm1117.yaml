document:
  title: "LM1117 800-mA Low-Dropout Linear Regulator"
  revision: SNOS412N
  sha256: 7b3d3119e2cf855de4d137ecc343396046ca8a9dd60306250bda2a0594834114
maker: Texas Instruments
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: topology, text: ldo, printed: low dropout voltage regulator, page: 1, table: Description, column: text}
  - {quantity: reference_accuracy, max: 1, printed: ±1, unit: "%", page: 1, table: Description, row: to within, column: text, conditions: TJ = 25 °C}
  - {quantity: output_current, max: 800, unit: mA, page: 1, table: Features, row: Output Current, column: text}
  - {quantity: input_voltage, max: 15, unit: V, page: 4, table: Recommended Operating Conditions, row: Input Voltage}
  - {quantity: input_voltage, abs_max: 20, unit: V, page: 4, table: Absolute Maximum Ratings, row: Maximum Input Voltage}
  - {quantity: junction_temperature, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Junction Temperature}
  - {quantity: storage_temperature, abs_min: -65, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Storage Temperature}
  - {quantity: esd_hbm, max: 2000, printed: ±2000, unit: V, page: 4, table: ESD Ratings, row: Human-body model, column: VALUE}
  - {quantity: protection_diode_capacitance, typ: 1000, unit: µF, page: 12, table: Protection Diodes, row: output capacitor, column: text, conditions: if the input can be shorted}
  - {quantity: input_capacitance, typ: 10, unit: µF, page: 14, table: Input Bypass Capacitor, row: An input capacitor is recommended, column: text, conditions: tantalum}
  - {quantity: output_capacitor_need, text: required, printed: critical in maintaining regulator stability, page: 15, table: Output Capacitor, column: text}
  - {quantity: output_capacitor_kind, text: tantalum, printed: if a tantalum capacitor is used, page: 15, table: Output Capacitor, column: text}
  - {quantity: recommended_output_capacitance, min: 10, unit: µF, page: 15, table: Output Capacitor, row: required by the LM1117, column: text, conditions: tantalum}
  - {quantity: output_capacitor_esr, min: 0.3, max: 22, unit: Ω, page: 15, table: Output Capacitor, row: In the case of the adjustable regulator, column: text}
groups:
  commercial:
    - {quantity: junction_temperature, min: 0, max: 125, unit: °C, page: 4, table: Recommended Operating Conditions, row: LM1117}
    - {quantity: dropout_voltage, typ: 1.2, max: 1.3, unit: V, page: 6, table: LM1117 Electrical Characteristics, row: IOUT = 800 mA, conditions: load 800 mA, when: {output_current: 800 mA}, over_temperature: true}
    - {quantity: dropout_voltage, typ: 1.15, max: 1.25, unit: V, page: 6, table: LM1117 Electrical Characteristics, row: IOUT = 500 mA, conditions: load 500 mA, when: {output_current: 500 mA}, over_temperature: true}
    - {quantity: dropout_voltage, typ: 1.1, max: 1.2, unit: V, page: 6, table: LM1117 Electrical Characteristics, row: IOUT = 100 mA, conditions: load 100 mA, when: {output_current: 100 mA}, over_temperature: true}
    - {quantity: current_limit, min: 800, typ: 1200, max: 1500, unit: mA, page: 6, table: LM1117 Electrical Characteristics, row: Current Limit, conditions: "VIN - VOUT = 5 V, TJ = 25 °C"}
    - {quantity: ripple_rejection, min: 60, typ: 75, unit: dB, page: 6, table: LM1117 Electrical Characteristics, row: Ripple Regulation, conditions: "120 Hz, VIN - VOUT = 3 V", over_temperature: true}
    - {quantity: temperature_stability, typ: 0.5, unit: "%", page: 6, table: LM1117 Electrical Characteristics, row: Stability}
    - {quantity: long_term_stability, typ: 0.3, unit: "%", page: 6, table: LM1117 Electrical Characteristics, row: Long Term Stability, conditions: "TA = 125 °C, 1000 hours"}
    - {quantity: output_noise, typ: 0.003, unit: "%", page: 6, table: LM1117 Electrical Characteristics, row: RMS Output Noise, conditions: 10 Hz to 10 kHz}
  commercial_adjustable:
    - {quantity: reference_voltage, min: 1.225, typ: 1.25, max: 1.27, unit: V, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-ADJ, conditions: "10 mA to 800 mA, VIN - VOUT 1.4 V to 10 V, TJ 0 °C to 125 °C", over_temperature: true}
    - {quantity: reference_voltage, min: 1.238, typ: 1.25, max: 1.262, unit: V, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-ADJ, conditions: "10 mA, VIN - VOUT = 2 V, TJ = 25 °C"}
    - {quantity: regulated_differential_voltage, min: 1.4, max: 10, unit: V, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-ADJ, column: TEST CONDITIONS, over_temperature: true}
    - {quantity: line_regulation, typ: 0.035, max: 0.2, unit: "%", page: 5, table: LM1117 Electrical Characteristics, row: LM1117-ADJ, conditions: VIN - VOUT 1.5 V to 13.75 V, over_temperature: true}
    - {quantity: load_regulation, typ: 0.2, max: 0.4, unit: "%", page: 5, table: LM1117 Electrical Characteristics, row: LM1117-ADJ, conditions: 10 mA to 800 mA, over_temperature: true}
    - {quantity: minimum_load_current, typ: 1.7, max: 5, unit: mA, page: 6, table: LM1117 Electrical Characteristics, row: Minimum Load, conditions: VIN = 15 V, over_temperature: true}
    - {quantity: adjust_pin_current, typ: 60, max: 120, unit: µA, page: 6, table: LM1117 Electrical Characteristics, row: Adjust Pin Current, over_temperature: true}
    - {quantity: adjust_pin_current_change, typ: 0.2, max: 5, unit: µA, page: 6, table: LM1117 Electrical Characteristics, row: Change, conditions: "10 mA to 800 mA, VIN - VOUT 1.4 V to 10 V", over_temperature: true}
  commercial_1v8:
    - {quantity: fixed_output_voltage, min: 1.746, typ: 1.8, max: 1.854, unit: V, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-1.8, conditions: "up to 800 mA, VIN 3.2 V to 10 V, TJ 0 °C to 125 °C", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 1.782, typ: 1.8, max: 1.818, unit: V, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-1.8, conditions: "10 mA, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 3.2, max: 10, unit: V, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-1.8, column: TEST CONDITIONS, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 1, max: 6, unit: mV, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-1.8, conditions: VIN 3.2 V to 10 V, over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 1, max: 10, unit: mV, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-1.8, conditions: 0 mA to 800 mA, over_temperature: true}
    - {quantity: quiescent_current, typ: 5, max: 10, unit: mA, page: 6, table: LM1117 Electrical Characteristics, row: LM1117-1.8, conditions: VIN up to 15 V, over_temperature: true}
  commercial_2v5:
    - {quantity: fixed_output_voltage, min: 2.45, typ: 2.5, max: 2.55, unit: V, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-2.5, conditions: "up to 800 mA, VIN 3.9 V to 10 V, TJ 0 °C to 125 °C", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 2.475, typ: 2.5, max: 2.525, unit: V, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-2.5, conditions: "10 mA, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 3.9, max: 10, unit: V, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-2.5, column: TEST CONDITIONS, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 1, max: 6, unit: mV, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-2.5, conditions: VIN 3.9 V to 10 V, over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 1, max: 10, unit: mV, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-2.5, conditions: 0 mA to 800 mA, over_temperature: true}
    - {quantity: quiescent_current, typ: 5, max: 10, unit: mA, page: 6, table: LM1117 Electrical Characteristics, row: LM1117-2.5, conditions: VIN up to 15 V, over_temperature: true}
  commercial_3v3:
    - {quantity: fixed_output_voltage, min: 3.235, typ: 3.3, max: 3.365, unit: V, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-3.3, conditions: "up to 800 mA, VIN 4.75 V to 10 V, TJ 0 °C to 125 °C", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 3.267, typ: 3.3, max: 3.333, unit: V, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-3.3, conditions: "10 mA, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 4.75, max: 10, unit: V, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-3.3, column: TEST CONDITIONS, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 1, max: 6, unit: mV, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-3.3, conditions: VIN 4.75 V to 15 V, over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 1, max: 10, unit: mV, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-3.3, conditions: 0 mA to 800 mA, over_temperature: true}
    - {quantity: quiescent_current, typ: 5, max: 10, unit: mA, page: 6, table: LM1117 Electrical Characteristics, row: LM1117-3.3, conditions: VIN up to 15 V, over_temperature: true}
  commercial_5v0:
    - {quantity: fixed_output_voltage, min: 4.9, typ: 5, max: 5.1, unit: V, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-5.0, conditions: "up to 800 mA, VIN 6.5 V to 12 V, TJ 0 °C to 125 °C", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 4.95, typ: 5, max: 5.05, unit: V, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-5.0, conditions: "10 mA, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 6.5, max: 12, unit: V, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-5.0, column: TEST CONDITIONS, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 1, max: 10, unit: mV, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-5.0, conditions: VIN 6.5 V to 15 V, over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 1, max: 15, unit: mV, page: 5, table: LM1117 Electrical Characteristics, row: LM1117-5.0, conditions: 0 mA to 800 mA, over_temperature: true}
    - {quantity: quiescent_current, typ: 5, max: 10, unit: mA, page: 6, table: LM1117 Electrical Characteristics, row: LM1117-5.0, conditions: VIN up to 15 V, over_temperature: true}
  industrial:
    - {quantity: junction_temperature, min: -40, max: 125, unit: °C, page: 4, table: Recommended Operating Conditions, row: LM1117I}
    - {quantity: dropout_voltage, typ: 1.2, max: 1.4, unit: V, page: 8, table: LM1117I Electrical Characteristics, row: IOUT = 800 mA, conditions: load 800 mA, when: {output_current: 800 mA}, over_temperature: true}
    - {quantity: dropout_voltage, typ: 1.15, max: 1.35, unit: V, page: 8, table: LM1117I Electrical Characteristics, row: IOUT = 500 mA, conditions: load 500 mA, when: {output_current: 500 mA}, over_temperature: true}
    - {quantity: dropout_voltage, typ: 1.1, max: 1.3, unit: V, page: 8, table: LM1117I Electrical Characteristics, row: IOUT = 100 mA, conditions: load 100 mA, when: {output_current: 100 mA}, over_temperature: true}
    - {quantity: current_limit, min: 800, typ: 1200, max: 1500, unit: mA, page: 8, table: LM1117I Electrical Characteristics, row: Current Limit, conditions: "VIN - VOUT = 5 V, TJ = 25 °C"}
    - {quantity: ripple_rejection, min: 60, typ: 75, unit: dB, page: 8, table: LM1117I Electrical Characteristics, row: Ripple Regulation, conditions: "120 Hz, VIN - VOUT = 3 V", over_temperature: true}
    - {quantity: temperature_stability, typ: 0.5, unit: "%", page: 8, table: LM1117I Electrical Characteristics, row: Stability}
    - {quantity: long_term_stability, typ: 0.3, unit: "%", page: 8, table: LM1117I Electrical Characteristics, row: Long Term Stability, conditions: "TA = 125 °C, 1000 hours"}
    - {quantity: output_noise, typ: 0.003, unit: "%", page: 8, table: LM1117I Electrical Characteristics, row: RMS Output Noise, conditions: 10 Hz to 10 kHz}
  industrial_adjustable:
    - {quantity: reference_voltage, min: 1.2, typ: 1.25, max: 1.29, unit: V, page: 7, table: LM1117I Electrical Characteristics, row: LM1117I-ADJ, conditions: "10 mA to 800 mA, VIN - VOUT 1.4 V to 10 V, TJ -40 °C to 125 °C", over_temperature: true}
    - {quantity: reference_voltage, min: 1.238, typ: 1.25, max: 1.262, unit: V, page: 7, table: LM1117I Electrical Characteristics, row: LM1117I-ADJ, conditions: "10 mA, VIN - VOUT = 2 V, TJ = 25 °C"}
    - {quantity: regulated_differential_voltage, min: 1.4, max: 10, unit: V, page: 7, table: LM1117I Electrical Characteristics, row: LM1117I-ADJ, column: TEST CONDITIONS, over_temperature: true}
    - {quantity: line_regulation, typ: 0.035, max: 0.3, unit: "%", page: 7, table: LM1117I Electrical Characteristics, row: LM1117I-ADJ, conditions: VIN - VOUT 1.5 V to 13.75 V, over_temperature: true}
    - {quantity: load_regulation, typ: 0.2, max: 0.5, unit: "%", page: 7, table: LM1117I Electrical Characteristics, row: LM1117I-ADJ, conditions: 10 mA to 800 mA, over_temperature: true}
    - {quantity: minimum_load_current, typ: 1.7, max: 5, unit: mA, page: 8, table: LM1117I Electrical Characteristics, row: Minimum Load, conditions: VIN = 15 V, over_temperature: true}
    - {quantity: adjust_pin_current, typ: 60, max: 120, unit: µA, page: 8, table: LM1117I Electrical Characteristics, row: Adjust Pin Current, over_temperature: true}
    - {quantity: adjust_pin_current_change, typ: 0.2, max: 10, unit: µA, page: 8, table: LM1117I Electrical Characteristics, row: Change, conditions: "10 mA to 800 mA, VIN - VOUT 1.4 V to 10 V", over_temperature: true}
  industrial_3v3:
    - {quantity: fixed_output_voltage, min: 3.168, typ: 3.3, max: 3.432, unit: V, page: 7, table: LM1117I Electrical Characteristics, row: LM1117I-3.3, conditions: "up to 800 mA, VIN 4.75 V to 10 V, TJ -40 °C to 125 °C", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 3.267, typ: 3.3, max: 3.333, unit: V, page: 7, table: LM1117I Electrical Characteristics, row: LM1117I-3.3, conditions: "10 mA, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 4.75, max: 10, unit: V, page: 7, table: LM1117I Electrical Characteristics, row: LM1117I-3.3, column: TEST CONDITIONS, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 1, max: 10, unit: mV, page: 7, table: LM1117I Electrical Characteristics, row: LM1117I-3.3, conditions: VIN 4.75 V to 15 V, over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 1, max: 15, unit: mV, page: 7, table: LM1117I Electrical Characteristics, row: LM1117I-3.3, conditions: 0 mA to 800 mA, over_temperature: true}
    - {quantity: quiescent_current, typ: 5, max: 15, unit: mA, page: 8, table: LM1117I Electrical Characteristics, row: LM1117I-3.3, conditions: VIN up to 15 V, over_temperature: true}
  industrial_5v0:
    - {quantity: fixed_output_voltage, min: 4.8, typ: 5, max: 5.2, unit: V, page: 7, table: LM1117I Electrical Characteristics, row: LM1117I-5.0, conditions: "up to 800 mA, VIN 6.5 V to 12 V, TJ -40 °C to 125 °C", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 4.95, typ: 5, max: 5.05, unit: V, page: 7, table: LM1117I Electrical Characteristics, row: LM1117I-5.0, conditions: "10 mA, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 6.5, max: 12, unit: V, page: 7, table: LM1117I Electrical Characteristics, row: LM1117I-5.0, column: TEST CONDITIONS, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 1, max: 15, unit: mV, page: 7, table: LM1117I Electrical Characteristics, row: LM1117I-5.0, conditions: VIN 6.5 V to 15 V, over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 1, max: 20, unit: mV, page: 7, table: LM1117I Electrical Characteristics, row: LM1117I-5.0, conditions: 0 mA to 800 mA, over_temperature: true}
    - {quantity: quiescent_current, typ: 5, max: 15, unit: mA, page: 8, table: LM1117I Electrical Characteristics, row: LM1117I-5.0, conditions: VIN up to 15 V, over_temperature: true}
  adjustable:
    - {quantity: output_voltage, min: 1.25, max: 13.8, unit: V, page: 1, table: Description, row: can set the output voltage from, column: text}
    - {quantity: feedback_top_resistance, min: 100, max: 200, unit: Ω, page: 15, table: Adjust Terminal Bypass Capacitor, row: normally in the range of, column: text, conditions: from the output to the adjust pin}
    - {quantity: bypassed_output_capacitance, min: 22, unit: µF, page: 15, table: Output Capacitor, row: a larger output capacitance, column: text, conditions: tantalum}
  sot223:
    - {quantity: package, text: SOT-223, printed: SOT-223 (4), page: 1, table: Device Information, column: text}
    - {quantity: thermal_resistance_ja, typ: 61.6, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-ambient, column: DCY}
    - {quantity: thermal_resistance_jc_top, typ: 42.5, unit: °C/W, page: 4, table: Thermal Information, row: (top), column: DCY}
    - {quantity: thermal_resistance_jb, typ: 10.4, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board thermal, column: DCY}
    - {quantity: thermal_psi_jt, typ: 2.9, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-top, column: DCY}
    - {quantity: thermal_psi_jb, typ: 10.3, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board characterization, column: DCY}
    - {quantity: thermal_resistance_ja, typ: 136, unit: °C/W, page: 18, table: Table 2. RθJA Different Heatsink Area, row: 0.0123, column: SOT-223, conditions: "0.0123 in² of copper on top, none on the back", when: {copper_area: 7.94 mm2}}
    - {quantity: thermal_resistance_ja, typ: 123, unit: °C/W, page: 18, table: Table 2. RθJA Different Heatsink Area, row: 0.066, column: SOT-223, conditions: "0.066 in² of copper on top, none on the back", when: {copper_area: 42.6 mm2}}
    - {quantity: thermal_resistance_ja, typ: 84, unit: °C/W, page: 18, table: Table 2. RθJA Different Heatsink Area, row: 0.3, column: SOT-223, conditions: "0.3 in² of copper on top, none on the back", when: {copper_area: 194 mm2}}
    - {quantity: thermal_resistance_ja, typ: 75, unit: °C/W, page: 18, table: Table 2. RθJA Different Heatsink Area, row: 0.53, column: SOT-223, conditions: "0.53 in² of copper on top, none on the back", when: {copper_area: 342 mm2}}
    - {quantity: thermal_resistance_ja, typ: 69, unit: °C/W, page: 18, table: Table 2. RθJA Different Heatsink Area, row: 0.76, column: SOT-223, conditions: "0.76 in² of copper on top, none on the back", when: {copper_area: 490 mm2}}
    - {quantity: thermal_resistance_ja, typ: 66, unit: °C/W, page: 18, table: Table 2. RθJA Different Heatsink Area, row: 1, column: SOT-223, conditions: "1 in² of copper on top, none on the back", when: {copper_area: 645 mm2}}
    - {quantity: lead_temperature, abs_max: 260, unit: °C, page: 4, table: Absolute Maximum Ratings, row: SOT-223 (MP) Package, conditions: "soldering, 4 s"}
    - {quantity: mounting, text: smd, printed: PLASTIC SMALL-OUTLINE, page: 32, table: Mechanical Data, reading: drawing}
    - {quantity: height, max: 1.80, unit: mm, page: 32, table: Mechanical Data, reading: drawing}
    - {quantity: length, min: 6.30, max: 6.70, unit: mm, page: 32, table: Mechanical Data, reading: drawing}
    - {quantity: width, min: 6.70, max: 7.30, unit: mm, page: 32, table: Mechanical Data, conditions: across the leads, reading: drawing}
  to252:
    - {quantity: package, text: TO-252, printed: TO-252 (3), page: 1, table: Device Information, column: text}
    - {quantity: thermal_resistance_ja, typ: 45.1, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-ambient, column: NDP}
    - {quantity: thermal_resistance_jc_top, typ: 52.1, unit: °C/W, page: 4, table: Thermal Information, row: (top), column: NDP}
    - {quantity: thermal_resistance_jb, typ: 29.8, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board thermal, column: NDP}
    - {quantity: thermal_psi_jt, typ: 4.5, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-top, column: NDP}
    - {quantity: thermal_psi_jb, typ: 29.4, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board characterization, column: NDP}
    - {quantity: thermal_resistance_jc, typ: 1.3, unit: °C/W, page: 4, table: Thermal Information, row: (bottom), column: NDP, conditions: bottom}
    - {quantity: thermal_resistance_ja, typ: 103, unit: °C/W, page: 18, table: Table 2. RθJA Different Heatsink Area, row: 0.0123, column: TO-252, conditions: "0.0123 in² of copper on top, none on the back", when: {copper_area: 7.94 mm2}}
    - {quantity: thermal_resistance_ja, typ: 87, unit: °C/W, page: 18, table: Table 2. RθJA Different Heatsink Area, row: 0.066, column: TO-252, conditions: "0.066 in² of copper on top, none on the back", when: {copper_area: 42.6 mm2}}
    - {quantity: thermal_resistance_ja, typ: 60, unit: °C/W, page: 18, table: Table 2. RθJA Different Heatsink Area, row: 0.3, column: TO-252, conditions: "0.3 in² of copper on top, none on the back", when: {copper_area: 194 mm2}}
    - {quantity: thermal_resistance_ja, typ: 54, unit: °C/W, page: 18, table: Table 2. RθJA Different Heatsink Area, row: 0.53, column: TO-252, conditions: "0.53 in² of copper on top, none on the back", when: {copper_area: 342 mm2}}
    - {quantity: thermal_resistance_ja, typ: 52, unit: °C/W, page: 18, table: Table 2. RθJA Different Heatsink Area, row: 0.76, column: TO-252, conditions: "0.76 in² of copper on top, none on the back", when: {copper_area: 490 mm2}}
    - {quantity: thermal_resistance_ja, typ: 47, unit: °C/W, page: 18, table: Table 2. RθJA Different Heatsink Area, row: 1, column: TO-252, conditions: "1 in² of copper on top, none on the back", when: {copper_area: 645 mm2}}
    - {quantity: mounting, text: smd, printed: gull-wing leads, page: 34, table: Package Outline, reading: drawing}
    - {quantity: height, max: 2.55, unit: mm, page: 34, table: Package Outline, reading: drawing}
    - {quantity: length, min: 9.40, max: 10.42, unit: mm, page: 34, table: Package Outline, conditions: across the leads, reading: drawing}
    - {quantity: width, min: 6.35, max: 6.73, unit: mm, page: 34, table: Package Outline, reading: drawing}
  wson:
    - {quantity: package, text: WSON-8, printed: WSON (8), page: 1, table: Device Information, column: text}
    - {quantity: thermal_resistance_ja, typ: 39.3, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-ambient, column: NGN}
    - {quantity: thermal_resistance_jc_top, typ: 31.4, unit: °C/W, page: 4, table: Thermal Information, row: (top), column: NGN}
    - {quantity: thermal_resistance_jb, typ: 16.5, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board thermal, column: NGN}
    - {quantity: thermal_psi_jt, typ: 0.3, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-top, column: NGN}
    - {quantity: thermal_psi_jb, typ: 16.7, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board characterization, column: NGN}
    - {quantity: thermal_resistance_jc, typ: 5.6, unit: °C/W, page: 4, table: Thermal Information, row: (bottom), column: NGN, conditions: bottom}
    - {quantity: mounting, text: smd, printed: RECOMMENDED LAND PATTERN, page: 37, table: Mechanical Data, reading: drawing}
    - {quantity: height, max: 0.8, unit: mm, page: 37, table: Mechanical Data, reading: drawing}
    - {quantity: length, typ: 4, plus: 0.1, unit: mm, page: 37, table: Mechanical Data, reading: drawing}
    - {quantity: width, typ: 4, plus: 0.1, unit: mm, page: 37, table: Mechanical Data, reading: drawing}
  to263:
    - {quantity: package, text: TO-263, printed: TO-263 (3), page: 1, table: Device Information, column: text}
    - {quantity: thermal_resistance_ja, typ: 41.3, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-ambient, column: KTT}
    - {quantity: thermal_resistance_jc_top, typ: 44.1, unit: °C/W, page: 4, table: Thermal Information, row: (top), column: KTT}
    - {quantity: thermal_resistance_jb, typ: 24.2, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board thermal, column: KTT}
    - {quantity: thermal_psi_jt, typ: 10.9, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-top, column: KTT}
    - {quantity: thermal_psi_jb, typ: 23.2, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board characterization, column: KTT}
    - {quantity: thermal_resistance_jc, typ: 1.3, unit: °C/W, page: 4, table: Thermal Information, row: (bottom), column: KTT, conditions: bottom}
    - {quantity: mounting, text: smd, printed: LAND PATTERN RECOMMENDATION, page: 31, table: Mechanical Data, reading: drawing}
    - {quantity: height, typ: 4.57, plus: 0.07, unit: mm, page: 31, table: Mechanical Data, conditions: "the body; its leads may lift it by 0.15 mm", reading: drawing}
    - {quantity: length, max: 14.35, unit: mm, page: 31, table: Mechanical Data, conditions: across the leads, reading: drawing}
    - {quantity: width, typ: 10.16, plus: 0.25, unit: mm, page: 31, table: Mechanical Data, reading: drawing}
  to220:
    - {quantity: package, text: TO-220, printed: TO-220 (3), page: 1, table: Device Information, column: text}
    - {quantity: thermal_resistance_ja, typ: 23.8, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-ambient, column: NDE}
    - {quantity: thermal_resistance_jc_top, typ: 16.6, unit: °C/W, page: 4, table: Thermal Information, row: (top), column: NDE}
    - {quantity: thermal_resistance_jb, typ: 5.3, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board thermal, column: NDE}
    - {quantity: thermal_psi_jt, typ: 3.1, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-top, column: NDE}
    - {quantity: thermal_psi_jb, typ: 5.3, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board characterization, column: NDE}
    - {quantity: thermal_resistance_jc, typ: 1.5, unit: °C/W, page: 4, table: Thermal Information, row: (bottom), column: NDE, conditions: bottom}
    - {quantity: lead_temperature, abs_max: 260, unit: °C, page: 4, table: Absolute Maximum Ratings, row: TO-220 (T) Package, conditions: "soldering, 10 s"}
    - {quantity: mounting, text: through_hole, printed: straight leads, page: 30, table: Mechanical Data, reading: drawing}
    - {quantity: height, max: 19.55, printed: 6.60 + 8.89 + 4.06, unit: mm, page: 30, table: Mechanical Data, conditions: "upright, from the shoulders of the leads", reading: drawing}
    - {quantity: length, typ: 10.16, plus: 0.38, unit: mm, page: 30, table: Mechanical Data, reading: drawing}
    - {quantity: width, min: 4.45, max: 4.70, unit: mm, page: 30, table: Mechanical Data, reading: drawing}
parts:
  - mpn: LM1117MP-ADJ
    family: LM1117
    aliases: [LM1117-ADJ]
    groups: [commercial_adjustable, adjustable, commercial, sot223]
    order_codes:
      - {mpn: LM1117MPX-ADJ/NOPB, status: active, page: 25}
      - {mpn: LM1117MP-ADJ/NOPB, status: active, page: 24}
  - mpn: LM1117MP-1.8
    family: LM1117
    aliases: [LM1117-1.8]
    groups: [commercial_1v8, commercial, sot223]
    order_codes:
      - {mpn: LM1117MPX-1.8/NOPB, status: active, page: 24}
      - {mpn: LM1117MP-1.8/NOPB, status: active, page: 24}
  - mpn: LM1117MP-2.5
    family: LM1117
    aliases: [LM1117-2.5]
    groups: [commercial_2v5, commercial, sot223]
    order_codes:
      - {mpn: LM1117MPX-2.5/NOPB, status: active, page: 25}
      - {mpn: LM1117MP-2.5/NOPB, status: active, page: 24}
  - mpn: LM1117MP-3.3
    family: LM1117
    aliases: [LM1117-3.3]
    groups: [commercial_3v3, commercial, sot223]
    order_codes:
      - {mpn: LM1117MPX-3.3/NOPB, status: active, page: 25}
      - {mpn: LM1117MPX-3.3, status: active, page: 25}
      - {mpn: LM1117MP-3.3/NOPB, status: active, page: 24}
  - mpn: LM1117MP-5.0
    family: LM1117
    aliases: [LM1117-5.0]
    groups: [commercial_5v0, commercial, sot223]
    order_codes:
      - {mpn: LM1117MPX-5.0/NOPB, status: active, page: 25}
      - {mpn: LM1117MP-5.0/NOPB, status: active, page: 24}
  - mpn: LM1117DT-ADJ
    family: LM1117
    aliases: [LM1117-ADJ]
    groups: [commercial_adjustable, adjustable, commercial, to252]
    order_codes:
      - {mpn: LM1117DTX-ADJ/NOPB, status: active, page: 23}
      - {mpn: LM1117DT-ADJ/NOPB, status: active, page: 23}
  - mpn: LM1117DT-1.8
    family: LM1117
    aliases: [LM1117-1.8]
    groups: [commercial_1v8, commercial, to252]
    order_codes:
      - {mpn: LM1117DTX-1.8/NOPB, status: active, page: 23}
      - {mpn: LM1117DT-1.8/NOPB, status: active, page: 23}
  - mpn: LM1117DT-2.5
    family: LM1117
    aliases: [LM1117-2.5]
    groups: [commercial_2v5, commercial, to252]
    order_codes:
      - {mpn: LM1117DTX-2.5/NOPB, status: active, page: 23}
      - {mpn: LM1117DT-2.5/NOPB, status: active, page: 23}
  - mpn: LM1117DT-3.3
    family: LM1117
    aliases: [LM1117-3.3]
    groups: [commercial_3v3, commercial, to252]
    order_codes:
      - {mpn: LM1117DTX-3.3/NOPB, status: active, page: 23}
      - {mpn: LM1117DT-3.3/NOPB, status: active, page: 23}
  - mpn: LM1117DT-5.0
    family: LM1117
    aliases: [LM1117-5.0]
    groups: [commercial_5v0, commercial, to252]
    order_codes:
      - {mpn: LM1117DTX-5.0/NOPB, status: active, page: 23}
      - {mpn: LM1117DT-5.0/NOPB, status: active, page: 23}
  - mpn: LM1117LD-ADJ
    family: LM1117
    aliases: [LM1117-ADJ]
    groups: [commercial_adjustable, adjustable, commercial, wson]
    order_codes:
      - {mpn: LM1117LDX-ADJ/NOPB, status: active, page: 24}
      - {mpn: LM1117LD-ADJ/NOPB, status: active, page: 24}
  - mpn: LM1117LD-1.8
    family: LM1117
    aliases: [LM1117-1.8]
    groups: [commercial_1v8, commercial, wson]
    order_codes:
      - {mpn: LM1117LDX-1.8/NOPB, status: active, page: 24}
      - {mpn: LM1117LD-1.8/NOPB, status: active, page: 24}
  - mpn: LM1117LD-2.5
    family: LM1117
    aliases: [LM1117-2.5]
    groups: [commercial_2v5, commercial, wson]
    order_codes:
      - {mpn: LM1117LD-2.5/NOPB, status: active, page: 24}
  - mpn: LM1117LD-3.3
    family: LM1117
    aliases: [LM1117-3.3]
    groups: [commercial_3v3, commercial, wson]
    order_codes:
      - {mpn: LM1117LD-3.3/NOPB, status: active, page: 24}
  - mpn: LM1117S-ADJ
    family: LM1117
    aliases: [LM1117-ADJ]
    groups: [commercial_adjustable, adjustable, commercial, to263]
    order_codes:
      - {mpn: LM1117SX-ADJ/NOPB, status: active, page: 25}
      - {mpn: LM1117S-ADJ/NOPB, status: active, page: 25}
  - mpn: LM1117SX-3.3
    family: LM1117
    aliases: [LM1117-3.3]
    groups: [commercial_3v3, commercial, to263]
    order_codes:
      - {mpn: LM1117SX-3.3/NOPB, status: active, page: 25}
  - mpn: LM1117SX-5.0
    family: LM1117
    aliases: [LM1117-5.0]
    groups: [commercial_5v0, commercial, to263]
    order_codes:
      - {mpn: LM1117SX-5.0/NOPB, status: active, page: 25}
  - mpn: LM1117T-ADJ
    family: LM1117
    aliases: [LM1117-ADJ]
    groups: [commercial_adjustable, adjustable, commercial, to220]
    order_codes:
      - {mpn: LM1117T-ADJ/NOPB, status: active, page: 25}
  - mpn: LM1117T-2.5
    family: LM1117
    aliases: [LM1117-2.5]
    groups: [commercial_2v5, commercial, to220]
    order_codes:
      - {mpn: LM1117T-2.5/NOPB, status: active, page: 25}
  - mpn: LM1117T-3.3
    family: LM1117
    aliases: [LM1117-3.3]
    groups: [commercial_3v3, commercial, to220]
    order_codes:
      - {mpn: LM1117T-3.3/NOPB, status: active, page: 25}
  - mpn: LM1117T-5.0
    family: LM1117
    aliases: [LM1117-5.0]
    groups: [commercial_5v0, commercial, to220]
    order_codes:
      - {mpn: LM1117T-5.0/NOPB, status: active, page: 25}
  - mpn: LM1117IMP-ADJ
    family: LM1117
    aliases: [LM1117I-ADJ, LM1117I]
    groups: [industrial_adjustable, adjustable, industrial, sot223]
    order_codes:
      - {mpn: LM1117IMPX-ADJ/NOPB, status: active, page: 24}
      - {mpn: LM1117IMP-ADJ/NOPB, status: active, page: 24}
  - mpn: LM1117IMP-3.3
    family: LM1117
    aliases: [LM1117I-3.3, LM1117I]
    groups: [industrial_3v3, industrial, sot223]
    order_codes:
      - {mpn: LM1117IMPX-3.3/NOPB, status: active, page: 24}
      - {mpn: LM1117IMP-3.3/NOPB, status: active, page: 24}
  - mpn: LM1117IMP-5.0
    family: LM1117
    aliases: [LM1117I-5.0, LM1117I]
    groups: [industrial_5v0, industrial, sot223]
    order_codes:
      - {mpn: LM1117IMPX-5.0/NOPB, status: active, page: 24}
      - {mpn: LM1117IMP-5.0/NOPB, status: active, page: 24}
  - mpn: LM1117IDT-ADJ
    family: LM1117
    aliases: [LM1117I-ADJ, LM1117I]
    groups: [industrial_adjustable, adjustable, industrial, to252]
    order_codes:
      - {mpn: LM1117IDTX-ADJ/NOPB, status: active, page: 23}
      - {mpn: LM1117IDT-ADJ/NOPB, status: active, page: 23}
  - mpn: LM1117IDT-3.3
    family: LM1117
    aliases: [LM1117I-3.3, LM1117I]
    groups: [industrial_3v3, industrial, to252]
    order_codes:
      - {mpn: LM1117IDTX-3.3/NOPB, status: active, page: 23}
      - {mpn: LM1117IDT-3.3/NOPB, status: active, page: 23}
  - mpn: LM1117IDT-5.0
    family: LM1117
    aliases: [LM1117I-5.0, LM1117I]
    groups: [industrial_5v0, industrial, to252]
    order_codes:
      - {mpn: LM1117IDTX-5.0/NOPB, status: active, page: 23}
      - {mpn: LM1117IDT-5.0/NOPB, status: active, page: 23}
  - mpn: LM1117ILD-ADJ
    family: LM1117
    aliases: [LM1117I-ADJ, LM1117I]
    groups: [industrial_adjustable, adjustable, industrial, wson]
    order_codes:
      - {mpn: LM1117ILD-ADJ/NOPB, status: active, page: 23}
