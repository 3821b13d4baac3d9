document:
  title: "TLV1117 Adjustable and Fixed Low-Dropout Voltage Regulator"
  revision: SLVS561L
  sha256: 5bd9d33ea6bcdbe4d758e23217e6c0526a2ef2f107588b2198f6d0991be33346
maker: Texas Instruments
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: topology, text: ldo, printed: positive low-dropout voltage, page: 1, table: Description, column: text}
  - {quantity: output_current, max: 0.8, unit: A, page: 4, table: Recommended Operating Conditions, row: Output current}
  - {quantity: input_voltage, abs_max: 16, unit: V, page: 4, table: Absolute Maximum Ratings, row: Continuous input voltage}
  - {quantity: junction_temperature, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Operating virtual-junction temperature}
  - {quantity: storage_temperature, abs_min: -65, abs_max: 150, unit: °C, page: 4, table: Handling Ratings, row: Storage temperature range}
  - {quantity: esd_hbm, max: 2500, unit: V, page: 4, table: Handling Ratings, row: Human body model}
  - {quantity: esd_cdm, max: 1500, unit: V, page: 4, table: Handling Ratings, row: Charged device model}
  - {quantity: output_capacitor_need, text: required, printed: critical for regulator stability, page: 12, table: Design Requirements, column: text}
  - {quantity: output_capacitor_kind, text: tantalum, printed: stable with tantalum, page: 12, table: Design Requirements, column: text}
  - {quantity: output_capacitor_kind, text: electrolytic, printed: aluminum electrolytic output capacitors, page: 12, table: Design Requirements, column: text}
  - {quantity: output_capacitor_esr, min: 0.2, max: 10, unit: Ω, page: 12, table: Design Requirements, row: having an ESR between, column: text}
  - {quantity: recommended_output_capacitance, typ: 100, unit: µF, page: 12, table: Figure 9. Basic Adjustable Regulator, conditions: typical application, reading: image}
  - {quantity: input_capacitance, typ: 10, unit: µF, page: 12, table: Figure 9. Basic Adjustable Regulator, conditions: typical application, reading: image}
  - {quantity: recommended_output_capacitance, typ: 10, unit: µF, page: 6, table: TLV1117C Electrical Characteristics, row: capacitor across the output, column: text, conditions: with which all characteristics are measured}
groups:
  commercial:
    - {quantity: junction_temperature, min: 0, max: 125, unit: °C, page: 4, table: Recommended Operating Conditions, row: TLV1117C}
    - {quantity: dropout_voltage, typ: 1.2, max: 1.3, unit: V, page: 6, table: TLV1117C Electrical Characteristics, row: IOUT = 800 mA, conditions: load 800 mA, when: {output_current: 800 mA}, over_temperature: true}
    - {quantity: dropout_voltage, typ: 1.15, max: 1.25, unit: V, page: 6, table: TLV1117C Electrical Characteristics, row: IOUT = 500 mA, conditions: load 500 mA, when: {output_current: 500 mA}, over_temperature: true}
    - {quantity: dropout_voltage, typ: 1.1, max: 1.2, unit: V, page: 6, table: TLV1117C Electrical Characteristics, row: IOUT = 100 mA, conditions: load 100 mA, when: {output_current: 100 mA}, over_temperature: true}
    - {quantity: current_limit, min: 0.8, typ: 1.2, max: 1.6, unit: A, page: 6, table: TLV1117C Electrical Characteristics, row: Current limit, conditions: "VIN - VOUT = 5 V, TJ = 25 °C"}
    - {quantity: ripple_rejection, min: 60, typ: 75, unit: dB, page: 6, table: TLV1117C Electrical Characteristics, row: Ripple rejection, conditions: "120 Hz, VIN - VOUT = 3 V", over_temperature: true}
    - {quantity: temperature_stability, typ: 0.5, unit: "%", page: 6, table: TLV1117C Electrical Characteristics, row: Temperature stability}
    - {quantity: long_term_stability, typ: 0.3, unit: "%", page: 6, table: TLV1117C Electrical Characteristics, row: Long-term stability, conditions: "TA = 125 °C, 1000 hours"}
    - {quantity: output_noise, typ: 0.003, unit: "%", page: 6, table: TLV1117C Electrical Characteristics, row: Output noise voltage, conditions: 10 Hz to 100 kHz}
  commercial_adjustable:
    - {quantity: input_voltage, min: 2.7, max: 15, unit: V, page: 4, table: Recommended Operating Conditions, row: TLV1117}
    - {quantity: reference_voltage, min: 1.225, typ: 1.25, max: 1.27, unit: V, page: 6, table: TLV1117C Electrical Characteristics, row: Reference voltage, conditions: "10 mA to 800 mA, VIN - VOUT 1.4 V to 10 V, TJ 0 °C to 125 °C", over_temperature: true}
    - {quantity: reference_voltage, min: 1.238, typ: 1.25, max: 1.262, unit: V, page: 6, table: TLV1117C Electrical Characteristics, row: Reference voltage, conditions: "10 mA, VIN - VOUT = 2 V, TJ = 25 °C"}
    - {quantity: regulated_differential_voltage, min: 1.4, max: 10, unit: V, page: 6, table: TLV1117C Electrical Characteristics, row: Reference voltage, column: TEST CONDITIONS, over_temperature: true}
    - {quantity: line_regulation, typ: 0.035, max: 0.2, unit: "%", page: 6, table: TLV1117C Electrical Characteristics, row: Line regulation, conditions: VIN - VOUT 1.5 V to 13.75 V, over_temperature: true}
    - {quantity: load_regulation, typ: 0.2, max: 0.4, unit: "%", page: 6, table: TLV1117C Electrical Characteristics, row: Load regulation, conditions: 10 mA to 800 mA, over_temperature: true}
    - {quantity: minimum_load_current, typ: 1.7, max: 5, unit: mA, page: 6, table: TLV1117C Electrical Characteristics, row: Minimum load current, conditions: VIN = 15 V, over_temperature: true}
    - {quantity: adjust_pin_current, typ: 80, max: 120, unit: µA, page: 6, table: TLV1117C Electrical Characteristics, row: ADJ pin current, over_temperature: true}
    - {quantity: adjust_pin_current_change, typ: 0.2, max: 5, unit: µA, page: 6, table: TLV1117C Electrical Characteristics, row: Change in ADJ pin current, conditions: "10 mA to 800 mA, VIN - VOUT 1.4 V to 10 V", over_temperature: true}
  commercial_1v5:
    - {quantity: input_voltage, min: 2.9, max: 15, unit: V, page: 4, table: Recommended Operating Conditions, row: TLV1117-15}
    - {quantity: fixed_output_voltage, min: 1.455, typ: 1.5, max: 1.545, unit: V, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-15, conditions: "up to 800 mA, VIN 2.9 V to 10 V, TJ 0 °C to 125 °C", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 1.485, typ: 1.5, max: 1.515, unit: V, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-15, conditions: "10 mA, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 2.9, max: 10, unit: V, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-15, column: TEST CONDITIONS, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 1, max: 6, unit: mV, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-15, conditions: VIN 2.9 V to 10 V, over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 1, max: 10, unit: mV, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-15, conditions: 0 mA to 800 mA, over_temperature: true}
    - {quantity: quiescent_current, typ: 5, max: 10, unit: mA, page: 6, table: TLV1117C Electrical Characteristics, row: Quiescent current, conditions: VIN up to 15 V, over_temperature: true}
  commercial_1v8:
    - {quantity: input_voltage, min: 3.2, max: 15, unit: V, page: 4, table: Recommended Operating Conditions, row: TLV1117-18}
    - {quantity: fixed_output_voltage, min: 1.746, typ: 1.8, max: 1.854, unit: V, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-18, conditions: "up to 800 mA, VIN 3.2 V to 10 V, TJ 0 °C to 125 °C", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 1.782, typ: 1.8, max: 1.818, unit: V, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-18, conditions: "10 mA, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 3.2, max: 10, unit: V, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-18, column: TEST CONDITIONS, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 1, max: 6, unit: mV, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-18, conditions: VIN 3.2 V to 10 V, over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 1, max: 10, unit: mV, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-18, conditions: 0 mA to 800 mA, over_temperature: true}
    - {quantity: quiescent_current, typ: 5, max: 10, unit: mA, page: 6, table: TLV1117C Electrical Characteristics, row: Quiescent current, conditions: VIN up to 15 V, over_temperature: true}
  commercial_2v5:
    - {quantity: input_voltage, min: 3.9, max: 15, unit: V, page: 4, table: Recommended Operating Conditions, row: TLV1117-25}
    - {quantity: fixed_output_voltage, min: 2.450, typ: 2.5, max: 2.550, unit: V, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-25, conditions: "up to 800 mA, VIN 3.9 V to 10 V, TJ 0 °C to 125 °C", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 2.475, typ: 2.5, max: 2.525, unit: V, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-25, conditions: "10 mA, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 3.9, max: 10, unit: V, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-25, column: TEST CONDITIONS, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 1, max: 6, unit: mV, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-25, conditions: VIN 3.9 V to 10 V, over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 1, max: 10, unit: mV, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-25, conditions: 0 mA to 800 mA, over_temperature: true}
    - {quantity: quiescent_current, typ: 5, max: 10, unit: mA, page: 6, table: TLV1117C Electrical Characteristics, row: Quiescent current, conditions: VIN up to 15 V, over_temperature: true}
  commercial_3v3:
    - {quantity: input_voltage, min: 4.7, max: 15, unit: V, page: 4, table: Recommended Operating Conditions, row: TLV1117-33}
    - {quantity: fixed_output_voltage, min: 3.235, typ: 3.3, max: 3.365, unit: V, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-33, conditions: "up to 800 mA, VIN 4.75 V to 10 V, TJ 0 °C to 125 °C", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 3.267, typ: 3.3, max: 3.333, unit: V, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-33, conditions: "10 mA, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 4.75, max: 10, unit: V, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-33, column: TEST CONDITIONS, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 1, max: 6, unit: mV, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-33, conditions: VIN 4.75 V to 15 V, over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 1, max: 10, unit: mV, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-33, conditions: 0 mA to 800 mA, over_temperature: true}
    - {quantity: quiescent_current, typ: 5, max: 10, unit: mA, page: 6, table: TLV1117C Electrical Characteristics, row: Quiescent current, conditions: VIN up to 15 V, over_temperature: true}
  commercial_5v0:
    - {quantity: input_voltage, min: 6.4, max: 15, unit: V, page: 4, table: Recommended Operating Conditions, row: TLV1117-50}
    - {quantity: fixed_output_voltage, min: 4.900, typ: 5.0, max: 5.100, unit: V, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-50, conditions: "up to 800 mA, VIN 6.5 V to 12 V, TJ 0 °C to 125 °C", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 4.950, typ: 5.0, max: 5.050, unit: V, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-50, conditions: "10 mA, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 6.5, max: 12, unit: V, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-50, column: TEST CONDITIONS, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 1, max: 10, unit: mV, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-50, conditions: VIN 6.5 V to 15 V, over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 1, max: 15, unit: mV, page: 6, table: TLV1117C Electrical Characteristics, row: TLV1117-50, conditions: 0 mA to 800 mA, over_temperature: true}
    - {quantity: quiescent_current, typ: 5, max: 10, unit: mA, page: 6, table: TLV1117C Electrical Characteristics, row: Quiescent current, conditions: VIN up to 15 V, over_temperature: true}
  industrial:
    - {quantity: junction_temperature, min: -40, max: 125, unit: °C, page: 4, table: Recommended Operating Conditions, row: TLV1117I}
    - {quantity: dropout_voltage, typ: 1.2, max: 1.4, unit: V, page: 7, table: TLV1117I Electrical Characteristics, row: IOUT = 800 mA, conditions: load 800 mA, when: {output_current: 800 mA}, over_temperature: true}
    - {quantity: dropout_voltage, typ: 1.15, max: 1.35, unit: V, page: 7, table: TLV1117I Electrical Characteristics, row: IOUT = 500 mA, conditions: load 500 mA, when: {output_current: 500 mA}, over_temperature: true}
    - {quantity: dropout_voltage, typ: 1.1, max: 1.3, unit: V, page: 7, table: TLV1117I Electrical Characteristics, row: IOUT = 100 mA, conditions: load 100 mA, when: {output_current: 100 mA}, over_temperature: true}
    - {quantity: current_limit, min: 0.8, typ: 1.2, max: 1.6, unit: A, page: 7, table: TLV1117I Electrical Characteristics, row: Current limit, conditions: "VIN - VOUT = 5 V, TJ = 25 °C"}
    - {quantity: ripple_rejection, min: 60, typ: 75, unit: dB, page: 7, table: TLV1117I Electrical Characteristics, row: Ripple rejection, conditions: "120 Hz, VIN - VOUT = 3 V", over_temperature: true}
    - {quantity: temperature_stability, typ: 0.5, unit: "%", page: 7, table: TLV1117I Electrical Characteristics, row: Temperature stability}
    - {quantity: long_term_stability, typ: 0.3, unit: "%", page: 7, table: TLV1117I Electrical Characteristics, row: Long-term stability, conditions: "TA = 125 °C, 1000 hours"}
    - {quantity: output_noise, typ: 0.003, unit: "%", page: 7, table: TLV1117I Electrical Characteristics, row: Output noise voltage, conditions: 10 Hz to 100 kHz}
  industrial_adjustable:
    - {quantity: input_voltage, min: 2.7, max: 15, unit: V, page: 4, table: Recommended Operating Conditions, row: TLV1117}
    - {quantity: reference_voltage, min: 1.200, typ: 1.25, max: 1.29, unit: V, page: 7, table: TLV1117I Electrical Characteristics, row: Reference voltage, conditions: "10 mA to 800 mA, VIN - VOUT 1.4 V to 10 V, TJ -40 °C to 125 °C", over_temperature: true}
    - {quantity: reference_voltage, min: 1.238, typ: 1.25, max: 1.262, unit: V, page: 7, table: TLV1117I Electrical Characteristics, row: Reference voltage, conditions: "10 mA, VIN - VOUT = 2 V, TJ = 25 °C"}
    - {quantity: regulated_differential_voltage, min: 1.4, max: 10, unit: V, page: 7, table: TLV1117I Electrical Characteristics, row: Reference voltage, column: TEST CONDITIONS, over_temperature: true}
    - {quantity: line_regulation, typ: 0.035, max: 0.3, unit: "%", page: 7, table: TLV1117I Electrical Characteristics, row: Line regulation, conditions: VIN - VOUT 1.5 V to 13.75 V, over_temperature: true}
    - {quantity: load_regulation, typ: 0.2, max: 0.5, unit: "%", page: 7, table: TLV1117I Electrical Characteristics, row: Load regulation, conditions: 10 mA to 800 mA, over_temperature: true}
    - {quantity: minimum_load_current, typ: 1.7, max: 5, unit: mA, page: 7, table: TLV1117I Electrical Characteristics, row: Minimum load current, conditions: VIN = 15 V, over_temperature: true}
    - {quantity: adjust_pin_current, typ: 80, max: 120, unit: µA, page: 7, table: TLV1117I Electrical Characteristics, row: ADJ pin current, over_temperature: true}
    - {quantity: adjust_pin_current_change, typ: 0.2, max: 10, unit: µA, page: 7, table: TLV1117I Electrical Characteristics, row: Change in ADJ pin current, conditions: "10 mA to 800 mA, VIN - VOUT 1.4 V to 10 V", over_temperature: true}
  industrial_1v5:
    - {quantity: input_voltage, min: 2.9, max: 15, unit: V, page: 4, table: Recommended Operating Conditions, row: TLV1117-15}
    - {quantity: fixed_output_voltage, min: 1.44, typ: 1.5, max: 1.56, unit: V, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-15, conditions: "up to 800 mA, VIN 2.9 V to 10 V, TJ -40 °C to 125 °C", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 1.485, typ: 1.5, max: 1.515, unit: V, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-15, conditions: "10 mA, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 2.9, max: 10, unit: V, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-15, column: TEST CONDITIONS, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 1, max: 10, unit: mV, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-15, conditions: VIN 2.9 V to 10 V, over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 1, max: 15, unit: mV, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-15, conditions: 0 mA to 800 mA, over_temperature: true}
    - {quantity: quiescent_current, typ: 5, max: 15, unit: mA, page: 7, table: TLV1117I Electrical Characteristics, row: Quiescent current, conditions: VIN up to 15 V, over_temperature: true}
  industrial_1v8:
    - {quantity: input_voltage, min: 3.2, max: 15, unit: V, page: 4, table: Recommended Operating Conditions, row: TLV1117-18}
    - {quantity: fixed_output_voltage, min: 1.728, typ: 1.8, max: 1.872, unit: V, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-18, conditions: "up to 800 mA, VIN 3.2 V to 10 V, TJ -40 °C to 125 °C", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 1.782, typ: 1.8, max: 1.818, unit: V, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-18, conditions: "10 mA, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 3.2, max: 10, unit: V, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-18, column: TEST CONDITIONS, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 1, max: 10, unit: mV, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-18, conditions: VIN 3.2 V to 10 V, over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 1, max: 15, unit: mV, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-18, conditions: 0 mA to 800 mA, over_temperature: true}
    - {quantity: quiescent_current, typ: 5, max: 15, unit: mA, page: 7, table: TLV1117I Electrical Characteristics, row: Quiescent current, conditions: VIN up to 15 V, over_temperature: true}
  industrial_2v5:
    - {quantity: input_voltage, min: 3.9, max: 15, unit: V, page: 4, table: Recommended Operating Conditions, row: TLV1117-25}
    - {quantity: fixed_output_voltage, min: 2.4, typ: 2.5, max: 2.6, unit: V, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-25, conditions: "up to 800 mA, VIN 3.9 V to 10 V, TJ -40 °C to 125 °C", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 2.475, typ: 2.5, max: 2.525, unit: V, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-25, conditions: "10 mA, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 3.9, max: 10, unit: V, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-25, column: TEST CONDITIONS, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 1, max: 10, unit: mV, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-25, conditions: VIN 3.9 V to 10 V, over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 1, max: 15, unit: mV, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-25, conditions: 0 mA to 800 mA, over_temperature: true}
    - {quantity: quiescent_current, typ: 5, max: 15, unit: mA, page: 7, table: TLV1117I Electrical Characteristics, row: Quiescent current, conditions: VIN up to 15 V, over_temperature: true}
  industrial_3v3:
    - {quantity: input_voltage, min: 4.7, max: 15, unit: V, page: 4, table: Recommended Operating Conditions, row: TLV1117-33}
    - {quantity: fixed_output_voltage, min: 3.168, typ: 3.3, max: 3.432, unit: V, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-33, conditions: "up to 800 mA, VIN 4.75 V to 10 V, TJ -40 °C to 125 °C", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 3.267, typ: 3.3, max: 3.333, unit: V, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-33, conditions: "10 mA, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 4.75, max: 10, unit: V, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-33, column: TEST CONDITIONS, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 1, max: 10, unit: mV, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-33, conditions: VIN 4.75 V to 15 V, over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 1, max: 15, unit: mV, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-33, conditions: 0 mA to 800 mA, over_temperature: true}
    - {quantity: quiescent_current, typ: 5, max: 15, unit: mA, page: 7, table: TLV1117I Electrical Characteristics, row: Quiescent current, conditions: VIN up to 15 V, over_temperature: true}
  industrial_5v0:
    - {quantity: input_voltage, min: 6.4, max: 15, unit: V, page: 4, table: Recommended Operating Conditions, row: TLV1117-50}
    - {quantity: fixed_output_voltage, min: 4.80, typ: 5.0, max: 5.20, unit: V, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-50, conditions: "up to 800 mA, VIN 6.5 V to 12 V, TJ -40 °C to 125 °C", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 4.95, typ: 5.0, max: 5.05, unit: V, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-50, conditions: "10 mA, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 6.5, max: 12, unit: V, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-50, column: TEST CONDITIONS, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 1, max: 15, unit: mV, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-50, conditions: VIN 6.5 V to 15 V, over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 1, max: 20, unit: mV, page: 7, table: TLV1117I Electrical Characteristics, row: TLV1117-50, conditions: 0 mA to 800 mA, over_temperature: true}
    - {quantity: quiescent_current, typ: 5, max: 15, unit: mA, page: 7, table: TLV1117I Electrical Characteristics, row: Quiescent current, conditions: VIN up to 15 V, over_temperature: true}
  sot223:
    - {quantity: package, text: SOT-223, printed: SOT-223 (4), page: 1, table: Device Information, column: text}
    - {quantity: thermal_resistance_ja, typ: 104.3, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-ambient, column: DCY}
    - {quantity: thermal_resistance_jc_top, typ: 53.7, unit: °C/W, page: 5, table: Thermal Information, row: (top), column: DCY}
    - {quantity: thermal_resistance_jb, typ: 5.7, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board thermal, column: DCY}
    - {quantity: thermal_psi_jt, typ: 3.1, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-top, column: DCY}
    - {quantity: thermal_psi_jb, typ: 5.5, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board characterization, column: DCY}
    - {quantity: mounting, text: smd, printed: PLASTIC SMALL-OUTLINE, page: 33, table: Mechanical Data, reading: drawing}
    - {quantity: height, max: 1.80, unit: mm, page: 33, table: Mechanical Data, reading: drawing}
    - {quantity: length, min: 6.30, max: 6.70, unit: mm, page: 33, table: Mechanical Data, reading: drawing}
    - {quantity: width, min: 6.70, max: 7.30, unit: mm, page: 33, table: Mechanical Data, conditions: across the leads, reading: drawing}
  to252:
    - {quantity: package, text: TO-252, printed: TO-252 (3), page: 1, table: Device Information, column: text}
    - {quantity: thermal_resistance_ja, typ: 50.9, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-ambient, column: KVU}
    - {quantity: thermal_resistance_jc_top, typ: 57.9, unit: °C/W, page: 5, table: Thermal Information, row: (top), column: KVU}
    - {quantity: thermal_resistance_jb, typ: 34.8, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board thermal, column: KVU}
    - {quantity: thermal_psi_jt, typ: 6, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-top, column: KVU}
    - {quantity: thermal_psi_jb, typ: 23.7, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board characterization, column: KVU}
    - {quantity: thermal_resistance_jc, typ: 0.4, unit: °C/W, page: 5, table: Thermal Information, row: (bottom), column: KVU, conditions: bottom}
    - {quantity: mounting, text: smd, printed: gull-wing leads, page: 25, table: Package Outline, reading: drawing}
    - {quantity: height, max: 2.52, unit: mm, page: 25, table: Package Outline, reading: drawing}
    - {quantity: length, min: 9.40, max: 10.41, unit: mm, page: 25, table: Package Outline, conditions: across the leads, reading: drawing}
    - {quantity: width, min: 6.35, max: 6.70, unit: mm, page: 25, table: Package Outline, reading: drawing}
  son:
    # The junction-to-board figure is as printed, though it exceeds the junction-to-ambient one.
    - {quantity: package, text: SON-8, printed: SON (8), page: 1, table: Device Information, column: text}
    - {quantity: thermal_resistance_ja, typ: 38.3, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-ambient, column: DRJ}
    - {quantity: thermal_resistance_jc_top, typ: 36.5, unit: °C/W, page: 5, table: Thermal Information, row: (top), column: DRJ}
    - {quantity: thermal_resistance_jb, typ: 60.5, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board thermal, column: DRJ}
    - {quantity: thermal_psi_jt, typ: 0.2, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-top, column: DRJ}
    - {quantity: thermal_psi_jb, typ: 12, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board characterization, column: DRJ}
    - {quantity: thermal_resistance_jc, typ: 4.7, unit: °C/W, page: 5, table: Thermal Information, row: (bottom), column: DRJ, conditions: bottom}
    - {quantity: mounting, text: smd, printed: PLASTIC SMALL OUTLINE NO-LEAD, page: 28, table: Mechanical Data, reading: drawing}
    - {quantity: height, min: 0.70, max: 0.80, unit: mm, page: 28, table: Mechanical Data, reading: drawing}
    - {quantity: length, min: 3.90, max: 4.10, unit: mm, page: 28, table: Mechanical Data, reading: drawing}
    - {quantity: width, min: 3.90, max: 4.10, unit: mm, page: 28, table: Mechanical Data, reading: drawing}
  to263:
    - {quantity: package, text: TO-263, printed: TO-263 (3), page: 1, table: Device Information, column: text}
    - {quantity: thermal_resistance_ja, typ: 27.5, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-ambient, column: KTT}
    - {quantity: thermal_resistance_jc_top, typ: 43.2, unit: °C/W, page: 5, table: Thermal Information, row: (top), column: KTT}
    - {quantity: thermal_resistance_jb, typ: 17.3, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board thermal, column: KTT}
    - {quantity: thermal_psi_jt, typ: 2.8, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-top, column: KTT}
    - {quantity: thermal_psi_jb, typ: 9.3, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board characterization, column: KTT}
    - {quantity: thermal_resistance_jc, typ: 0.3, unit: °C/W, page: 5, table: Thermal Information, row: (bottom), column: KTT, conditions: bottom}
    - {quantity: mounting, text: smd, printed: gull-wing leads, page: 31, table: Mechanical Data, reading: drawing}
    - {quantity: height, min: 4.06, max: 4.83, unit: mm, page: 31, table: Mechanical Data, conditions: "the body; its leads may lift it by 0.25 mm", reading: drawing}
    - {quantity: length, min: 14.60, max: 15.88, unit: mm, page: 31, table: Mechanical Data, conditions: across the leads, reading: drawing}
    - {quantity: width, min: 9.65, max: 10.67, unit: mm, page: 31, table: Mechanical Data, reading: drawing}
  to220:
    - {quantity: package, text: TO-220, printed: TO-220 (3), page: 1, table: Device Information, column: text}
    - {quantity: thermal_resistance_ja, typ: 30.1, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-ambient, column: "KCS, KCT"}
    - {quantity: thermal_resistance_jc_top, typ: 44.6, unit: °C/W, page: 5, table: Thermal Information, row: (top), column: "KCS, KCT"}
    - {quantity: thermal_resistance_jb, typ: 1.2, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board thermal, column: "KCS, KCT"}
    - {quantity: thermal_psi_jt, typ: 5, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-top, column: "KCS, KCT"}
    - {quantity: thermal_psi_jb, typ: 1.2, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board characterization, column: "KCS, KCT"}
    - {quantity: thermal_resistance_jc, typ: 0.4, unit: °C/W, page: 5, table: Thermal Information, row: (bottom), column: "KCS, KCT", conditions: bottom}
  kcs:
    - {quantity: mounting, text: through_hole, printed: straight leads, page: 37, table: Package Outline, reading: drawing}
    - {quantity: height, max: 19.65, unit: mm, page: 37, table: Package Outline, conditions: "upright, from the shoulders of the leads", reading: drawing}
    - {quantity: length, min: 9.96, max: 10.36, unit: mm, page: 37, table: Package Outline, reading: drawing}
    - {quantity: width, min: 4.4, max: 4.7, unit: mm, page: 37, table: Package Outline, reading: drawing}
  kct:
    - {quantity: mounting, text: through_hole, printed: straight leads, page: 35, table: Package Outline, reading: drawing}
    - {quantity: height, max: 20.55, unit: mm, page: 35, table: Package Outline, conditions: "upright, from the shoulders of the leads", reading: drawing}
    - {quantity: length, min: 9.65, max: 10.67, unit: mm, page: 35, table: Package Outline, reading: drawing}
    - {quantity: width, min: 4.25, max: 4.65, unit: mm, page: 35, table: Package Outline, reading: drawing}
parts:
  - mpn: TLV1117CDCY
    family: TLV1117
    aliases: [TLV1117-ADJ, TLV1117C]
    groups: [commercial_adjustable, commercial, sot223]
    order_codes:
      - {mpn: TLV1117CDCYR, status: active, page: 17}
      - {mpn: TLV1117CDCYRG3, status: active, page: 17}
      - {mpn: TLV1117CDCY, status: active, page: 17}
      - {mpn: TLV1117CDCYG3, status: active, page: 17}
  - mpn: TLV1117-15CDCY
    family: TLV1117
    aliases: [TLV1117-15, TLV1117C]
    groups: [commercial_1v5, commercial, sot223]
    order_codes:
      - {mpn: TLV1117-15CDCYR, status: active, page: 15}
      - {mpn: TLV1117-15CDCYRG3, status: active, page: 15}
      - {mpn: TLV1117-15CDCY, status: active, page: 15}
  - mpn: TLV1117-18CDCY
    family: TLV1117
    aliases: [TLV1117-18, TLV1117C]
    groups: [commercial_1v8, commercial, sot223]
    order_codes:
      - {mpn: TLV1117-18CDCYR, status: active, page: 15}
      - {mpn: TLV1117-18CDCYRG3, status: active, page: 15}
      - {mpn: TLV1117-18CDCY, status: active, page: 15}
  - mpn: TLV1117-25CDCY
    family: TLV1117
    aliases: [TLV1117-25, TLV1117C]
    groups: [commercial_2v5, commercial, sot223]
    order_codes:
      - {mpn: TLV1117-25CDCYR, status: active, page: 16}
      - {mpn: TLV1117-25CDCYRG3, status: active, page: 16}
      - {mpn: TLV1117-25CDCY, status: active, page: 16}
  - mpn: TLV1117-33CDCY
    family: TLV1117
    aliases: [TLV1117-33, TLV1117C]
    groups: [commercial_3v3, commercial, sot223]
    order_codes:
      - {mpn: TLV1117-33CDCYR, status: active, page: 16}
      - {mpn: TLV1117-33CDCYRG3, status: active, page: 16}
      - {mpn: TLV1117-33CDCY, status: active, page: 16}
      - {mpn: TLV1117-33CDCYG3, status: active, page: 16}
  - mpn: TLV1117-50CDCY
    family: TLV1117
    aliases: [TLV1117-50, TLV1117C]
    groups: [commercial_5v0, commercial, sot223]
    order_codes:
      - {mpn: TLV1117-50CDCYR, status: active, page: 17}
      - {mpn: TLV1117-50CDCYRG3, status: active, page: 17}
      - {mpn: TLV1117-50CDCY, status: active, page: 17}
      - {mpn: TLV1117-50CDCYG3, status: active, page: 17}
  - mpn: TLV1117CKVU
    family: TLV1117
    aliases: [TLV1117-ADJ, TLV1117C]
    groups: [commercial_adjustable, commercial, to252]
    order_codes:
      - {mpn: TLV1117CKVURG3, status: active, page: 18}
  - mpn: TLV1117-18CKVU
    family: TLV1117
    aliases: [TLV1117-18, TLV1117C]
    groups: [commercial_1v8, commercial, to252]
    order_codes:
      - {mpn: TLV1117-18CKVURG3, status: active, page: 15}
  - mpn: TLV1117-25CKVU
    family: TLV1117
    aliases: [TLV1117-25, TLV1117C]
    groups: [commercial_2v5, commercial, to252]
    order_codes:
      - {mpn: TLV1117-25CKVURG3, status: active, page: 16}
  - mpn: TLV1117-33CKVU
    family: TLV1117
    aliases: [TLV1117-33, TLV1117C]
    groups: [commercial_3v3, commercial, to252]
    order_codes:
      - {mpn: TLV1117-33CKVURG3, status: active, page: 16}
  - mpn: TLV1117-50CKVU
    family: TLV1117
    aliases: [TLV1117-50, TLV1117C]
    groups: [commercial_5v0, commercial, to252]
    order_codes:
      - {mpn: TLV1117-50CKVURG3, status: active, page: 17}
  - mpn: TLV1117CDRJ
    family: TLV1117
    aliases: [TLV1117-ADJ, TLV1117C]
    groups: [commercial_adjustable, commercial, son]
    order_codes:
      - {mpn: TLV1117CDRJR, status: active, page: 18}
  - mpn: TLV1117-15CDRJ
    family: TLV1117
    aliases: [TLV1117-15, TLV1117C]
    groups: [commercial_1v5, commercial, son]
    order_codes:
      - {mpn: TLV1117-15CDRJR, status: active, page: 15}
  - mpn: TLV1117-18CDRJ
    family: TLV1117
    aliases: [TLV1117-18, TLV1117C]
    groups: [commercial_1v8, commercial, son]
    order_codes:
      - {mpn: TLV1117-18CDRJR, status: active, page: 15}
  - mpn: TLV1117-33CDRJ
    family: TLV1117
    aliases: [TLV1117-33, TLV1117C]
    groups: [commercial_3v3, commercial, son]
    order_codes:
      - {mpn: TLV1117-33CDRJR, status: active, page: 16}
  - mpn: TLV1117-50CDRJ
    family: TLV1117
    aliases: [TLV1117-50, TLV1117C]
    groups: [commercial_5v0, commercial, son]
    order_codes:
      - {mpn: TLV1117-50CDRJR, status: active, page: 17}
  - mpn: TLV1117CKTT
    family: TLV1117
    aliases: [TLV1117-ADJ, TLV1117C]
    groups: [commercial_adjustable, commercial, to263]
    order_codes:
      - {mpn: TLV1117CKTTR, status: active, page: 18}
      - {mpn: TLV1117CKTTRG3, status: active, page: 18}
  - mpn: TLV1117CKCS
    family: TLV1117
    aliases: [TLV1117-ADJ, TLV1117C]
    groups: [commercial_adjustable, commercial, to220, kcs]
    order_codes:
      - {mpn: TLV1117CKCS, status: active, page: 18}
  - mpn: TLV1117CKCT
    family: TLV1117
    aliases: [TLV1117-ADJ, TLV1117C]
    groups: [commercial_adjustable, commercial, to220, kct]
    order_codes:
      - {mpn: TLV1117CKCT, status: active, page: 18}
  - mpn: TLV1117IDCY
    family: TLV1117
    aliases: [TLV1117-ADJ, TLV1117I]
    groups: [industrial_adjustable, industrial, sot223]
    order_codes:
      - {mpn: TLV1117IDCYR, status: active, page: 18}
      - {mpn: TLV1117IDCYRG3, status: active, page: 18}
      - {mpn: TLV1117IDCY, status: active, page: 18}
      - {mpn: TLV1117IDCYG3, status: active, page: 18}
  - mpn: TLV1117-15IDCY
    family: TLV1117
    aliases: [TLV1117-15, TLV1117I]
    groups: [industrial_1v5, industrial, sot223]
    order_codes:
      - {mpn: TLV1117-15IDCYR, status: active, page: 15}
      - {mpn: TLV1117-15IDCY, status: active, page: 15}
  - mpn: TLV1117-18IDCY
    family: TLV1117
    aliases: [TLV1117-18, TLV1117I]
    groups: [industrial_1v8, industrial, sot223]
    order_codes:
      - {mpn: TLV1117-18IDCYR, status: active, page: 15}
      - {mpn: TLV1117-18IDCYRG3, status: active, page: 15}
      - {mpn: TLV1117-18IDCY, status: active, page: 15}
  - mpn: TLV1117-25IDCY
    family: TLV1117
    aliases: [TLV1117-25, TLV1117I]
    groups: [industrial_2v5, industrial, sot223]
    order_codes:
      - {mpn: TLV1117-25IDCYR, status: active, page: 16}
      - {mpn: TLV1117-25IDCY, status: active, page: 16}
  - mpn: TLV1117-33IDCY
    family: TLV1117
    aliases: [TLV1117-33, TLV1117I]
    groups: [industrial_3v3, industrial, sot223]
    order_codes:
      - {mpn: TLV1117-33IDCYR, status: active, page: 16}
      - {mpn: TLV1117-33IDCYRG3, status: active, page: 16}
      - {mpn: TLV1117-33IDCY, status: active, page: 16}
      - {mpn: TLV1117-33IDCYG3, status: active, page: 16}
  - mpn: TLV1117-50IDCY
    family: TLV1117
    aliases: [TLV1117-50, TLV1117I]
    groups: [industrial_5v0, industrial, sot223]
    order_codes:
      - {mpn: TLV1117-50IDCYR, status: active, page: 17}
      - {mpn: TLV1117-50IDCYRG3, status: active, page: 17}
      - {mpn: TLV1117-50IDCY, status: active, page: 17}
  - mpn: TLV1117IKVU
    family: TLV1117
    aliases: [TLV1117-ADJ, TLV1117I]
    groups: [industrial_adjustable, industrial, to252]
    order_codes:
      - {mpn: TLV1117IKVURG3, status: active, page: 18}
  - mpn: TLV1117-15IKVU
    family: TLV1117
    aliases: [TLV1117-15, TLV1117I]
    groups: [industrial_1v5, industrial, to252]
    order_codes:
      - {mpn: TLV1117-15IKVURG3, status: active, page: 15}
  - mpn: TLV1117-18IKVU
    family: TLV1117
    aliases: [TLV1117-18, TLV1117I]
    groups: [industrial_1v8, industrial, to252]
    order_codes:
      - {mpn: TLV1117-18IKVURG3, status: active, page: 15}
  - mpn: TLV1117-33IKVU
    family: TLV1117
    aliases: [TLV1117-33, TLV1117I]
    groups: [industrial_3v3, industrial, to252]
    order_codes:
      - {mpn: TLV1117-33IKVURG3, status: active, page: 17}
  - mpn: TLV1117-50IKVU
    family: TLV1117
    aliases: [TLV1117-50, TLV1117I]
    groups: [industrial_5v0, industrial, to252]
    order_codes:
      - {mpn: TLV1117-50IKVURG3, status: active, page: 17}
  - mpn: TLV1117IDRJ
    family: TLV1117
    aliases: [TLV1117-ADJ, TLV1117I]
    groups: [industrial_adjustable, industrial, son]
    order_codes:
      - {mpn: TLV1117IDRJR, status: active, page: 18}
  - mpn: TLV1117-18IDRJ
    family: TLV1117
    aliases: [TLV1117-18, TLV1117I]
    groups: [industrial_1v8, industrial, son]
    order_codes:
      - {mpn: TLV1117-18IDRJR, status: active, page: 15}
  - mpn: TLV1117-25IDRJ
    family: TLV1117
    aliases: [TLV1117-25, TLV1117I]
    groups: [industrial_2v5, industrial, son]
    order_codes:
      - {mpn: TLV1117-25IDRJR, status: active, page: 16}
  - mpn: TLV1117-33IDRJ
    family: TLV1117
    aliases: [TLV1117-33, TLV1117I]
    groups: [industrial_3v3, industrial, son]
    order_codes:
      - {mpn: TLV1117-33IDRJR, status: active, page: 17}
  - mpn: TLV1117-50IDRJ
    family: TLV1117
    aliases: [TLV1117-50, TLV1117I]
    groups: [industrial_5v0, industrial, son]
    order_codes:
      - {mpn: TLV1117-50IDRJR, status: active, page: 17}
      - {mpn: TLV1117-50IDRJRG4, status: active, page: 17}
  - mpn: TLV1117IKTT
    family: TLV1117
    aliases: [TLV1117-ADJ, TLV1117I]
    groups: [industrial_adjustable, industrial, to263]
    order_codes:
      - {mpn: TLV1117IKTTR, status: active, page: 18}
  - mpn: TLV1117IKCS
    family: TLV1117
    aliases: [TLV1117-ADJ, TLV1117I]
    groups: [industrial_adjustable, industrial, to220, kcs]
    order_codes:
      - {mpn: TLV1117IKCS, status: active, page: 18}
      - {mpn: TLV1117IKCSE3, status: active, page: 18}
