document:
  title: "AMS1117 1A Low Dropout Voltage Regulator"
  sha256: a9260a4937399d23d09aea84e5e9a31b0a437b4887369274a729827f2cd40e8d
maker: Advanced Monolithic Systems
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  # The document gives no operating input limit, only the absolute maximum and the ranges over which accuracy is tested.
  # Nor does it give an ESR window: it vouches only for solid tantalum.
  - {quantity: topology, text: ldo, printed: LOW DROPOUT VOLTAGE REGULATOR, page: 1, table: General Description, column: text}
  - {quantity: reference_accuracy, max: 1.5, unit: "%", page: 1, table: General Description, row: On-chip trimming, column: text, conditions: TJ = 25 °C}
  - {quantity: output_current, max: 1, unit: A, page: 1, table: Features, row: Output Current of, column: text}
  - {quantity: input_voltage, abs_max: 15, unit: V, page: 2, table: Absolute Maximum Ratings, row: Input Voltage, column: text}
  - {quantity: junction_temperature, min: -40, max: 125, unit: °C, page: 2, table: Absolute Maximum Ratings, row: Control Section, column: text}
  - {quantity: storage_temperature, abs_min: -65, unit: °C, page: 2, table: Absolute Maximum Ratings, row: Storage temperature, reading: image}
  - {quantity: storage_temperature, abs_max: 150, unit: °C, page: 2, table: Absolute Maximum Ratings, row: Storage temperature, column: text}
  - {quantity: lead_temperature, abs_max: 265, unit: °C, page: 2, table: Absolute Maximum Ratings, row: Lead Temperature, column: text, conditions: "soldering, 25 s"}
  - {quantity: temperature_stability, typ: 0.5, unit: "%", page: 3, table: Electrical Characteristics, row: Temperature Stability}
  - {quantity: long_term_stability, typ: 0.3, max: 1, unit: "%", page: 3, table: Electrical Characteristics, row: Long Term Stability, conditions: "TA = 125 °C, 1000 hours"}
  - {quantity: output_noise, typ: 0.003, unit: "%", page: 3, table: Electrical Characteristics, row: RMS Output Noise, conditions: "10 Hz to 10 kHz, TA = 25 °C"}
  - {quantity: thermal_resistance_jc, max: 15, unit: °C/W, page: 3, table: Electrical Characteristics, row: All packages}
  - {quantity: thermal_shutdown, typ: 165, unit: °C, page: 4, table: Application Hints, row: the junction temperature exceed, column: text}
  - {quantity: output_capacitor_need, text: required, printed: requires the use of, page: 4, table: Stability, column: text}
  - {quantity: output_capacitor_kind, text: tantalum, printed: solid tantalum on the output, page: 4, table: Stability, column: text}
  - {quantity: recommended_output_capacitance, typ: 22, unit: µF, page: 4, table: Stability, row: solid tantalum on the output, column: text, conditions: solid tantalum; stable in all conditions}
  - {quantity: bypassed_output_capacitance, typ: 22, unit: µF, page: 4, table: Stability, row: tantalum covers all cases, column: text, conditions: tantalum}
  - {quantity: protection_diode_capacitance, typ: 1000, unit: µF, page: 4, table: Protection Diodes, row: value output capacitors are used, column: text, conditions: if the input can be shorted}
groups:
  adjustable:
    - {quantity: reference_voltage, min: 1.2125, typ: 1.250, max: 1.2875, unit: V, page: 2, table: Electrical Characteristics, row: Reference Voltage, conditions: "10 mA, VIN - VOUT 1.5 V to 12 V, full temperature range", over_temperature: true}
    - {quantity: reference_voltage, min: 1.232, typ: 1.250, max: 1.268, unit: V, page: 2, table: Electrical Characteristics, row: Reference Voltage, conditions: "10 mA, TJ = 25 °C"}
    - {quantity: regulated_differential_voltage, min: 1.5, max: 12, unit: V, page: 2, table: Electrical Characteristics, row: Reference Voltage, column: Conditions, over_temperature: true}
    - {quantity: line_regulation, typ: 0.035, max: 0.2, unit: "%", page: 2, table: Electrical Characteristics, row: Line Regulation, conditions: full temperature range, over_temperature: true}
    - {quantity: line_regulation, typ: 0.015, max: 0.2, unit: "%", page: 2, table: Electrical Characteristics, row: Line Regulation, conditions: TJ = 25 °C}
    - {quantity: load_regulation, typ: 0.2, max: 0.4, unit: "%", page: 2, table: Electrical Characteristics, row: Load Regulation, conditions: "10 mA to 1 A, full temperature range", over_temperature: true}
    - {quantity: load_regulation, typ: 0.1, max: 0.3, unit: "%", page: 2, table: Electrical Characteristics, row: Load Regulation, conditions: "10 mA to 1 A, TJ = 25 °C"}
    - {quantity: minimum_load_current, typ: 5, max: 10, unit: mA, page: 3, table: Electrical Characteristics, row: Minimum Load, conditions: VIN - VOUT = 1.5 V, over_temperature: true}
    - {quantity: ripple_rejection, min: 60, typ: 75, unit: dB, page: 3, table: Electrical Characteristics, row: Ripple Rejection, conditions: "120 Hz, 22 µF tantalum, 1 A, CADJ = 10 µF", over_temperature: true}
    - {quantity: adjust_pin_current, typ: 55, max: 120, unit: µA, page: 3, table: Electrical Characteristics, row: Adjust Pin Current, conditions: 10 mA, over_temperature: true}
    - {quantity: adjust_pin_current_change, typ: 0.2, max: 5, unit: µA, page: 3, table: Electrical Characteristics, row: Change, conditions: VIN - VOUT 1.5 V to 12 V, over_temperature: true}
    - {quantity: dropout_voltage, max: 1.3, unit: V, page: 1, table: General Description, row: guaranteed maximum, column: text, conditions: load 1 A, when: {output_current: 1 A}}
    - {quantity: feedback_top_resistance, min: 100, unit: Ω, page: 5, table: Ripple Rejection, row: should be less than the value of R1, column: text, conditions: from the output to the adjust pin}
    - {quantity: feedback_top_resistance, max: 200, unit: Ω, page: 5, table: Ripple Rejection, row: for a proper bypassing, column: text, conditions: from the output to the adjust pin}
  fixed:
    - {quantity: dropout_voltage, typ: 1.1, max: 1.3, unit: V, page: 3, table: Electrical Characteristics, row: Dropout Voltage, conditions: load 1 A, when: {output_current: 1 A}, over_temperature: true}
    - {quantity: current_limit, min: 900, unit: mA, page: 3, table: Electrical Characteristics, row: Current Limit, conditions: VIN - VOUT = 1.5 V, over_temperature: true}
    - {quantity: current_limit, typ: 1100, printed: "1,100", unit: mA, page: 3, table: Electrical Characteristics, row: Current Limit, conditions: VIN - VOUT = 1.5 V}
    - {quantity: current_limit, max: 1500, printed: "1,500", unit: mA, page: 3, table: Electrical Characteristics, row: Current Limit, conditions: VIN - VOUT = 1.5 V, over_temperature: true}
    - {quantity: quiescent_current, typ: 5, max: 11, unit: mA, page: 3, table: Electrical Characteristics, row: Quiescent Current, conditions: VIN - VOUT = 1.5 V, over_temperature: true}
  fixed_1v5:
    - {quantity: fixed_output_voltage, min: 1.455, typ: 1.500, max: 1.545, unit: V, page: 2, table: Electrical Characteristics, row: AMS1117-1.5, conditions: "VIN 3.0 V to 12 V, full temperature range", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 1.478, typ: 1.500, max: 1.522, unit: V, page: 2, table: Electrical Characteristics, row: AMS1117-1.5, conditions: "VIN 3.0 V to 12 V, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 3.0, max: 12, unit: V, page: 2, table: Electrical Characteristics, row: AMS1117-1.5, column: Conditions, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 0.6, max: 6, unit: mV, page: 2, table: Electrical Characteristics, row: AMS1117-1.5, conditions: "VIN 3.0 V to 12 V, full temperature range", over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 0.3, max: 5, unit: mV, page: 2, table: Electrical Characteristics, row: AMS1117-1.5, conditions: "VIN 3.0 V to 12 V, TJ = 25 °C"}
    - {quantity: load_regulation_voltage, typ: 6, max: 20, unit: mV, page: 2, table: Electrical Characteristics, row: AMS1117-1.5, conditions: "0 A to 1 A, full temperature range", over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 3, max: 10, unit: mV, page: 2, table: Electrical Characteristics, row: AMS1117-1.5, conditions: "0 A to 1 A, TJ = 25 °C"}
    - {quantity: ripple_rejection, min: 60, typ: 72, unit: dB, page: 3, table: Electrical Characteristics, row: AMS1117-1.5/-1.8, conditions: "120 Hz, 22 µF tantalum, 1 A", over_temperature: true}
  fixed_1v8:
    - {quantity: fixed_output_voltage, min: 1.746, typ: 1.800, max: 1.854, unit: V, page: 2, table: Electrical Characteristics, row: AMS1117-1.8, conditions: "VIN 3.3 V to 12 V, full temperature range", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 1.773, typ: 1.800, max: 1.827, unit: V, page: 2, table: Electrical Characteristics, row: AMS1117-1.8, conditions: "VIN 3.3 V to 12 V, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 3.3, max: 12, unit: V, page: 2, table: Electrical Characteristics, row: AMS1117-1.8, column: Conditions, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 0.6, max: 6, unit: mV, page: 2, table: Electrical Characteristics, row: AMS1117-1.8, conditions: "VIN 3.3 V to 12 V, full temperature range", over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 0.3, max: 5, unit: mV, page: 2, table: Electrical Characteristics, row: AMS1117-1.8, conditions: "VIN 3.3 V to 12 V, TJ = 25 °C"}
    - {quantity: load_regulation_voltage, typ: 6, max: 20, unit: mV, page: 2, table: Electrical Characteristics, row: AMS1117-1.8, conditions: "0 A to 1 A, full temperature range", over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 3, max: 10, unit: mV, page: 2, table: Electrical Characteristics, row: AMS1117-1.8, conditions: "0 A to 1 A, TJ = 25 °C"}
    - {quantity: ripple_rejection, min: 60, typ: 72, unit: dB, page: 3, table: Electrical Characteristics, row: AMS1117-1.5/-1.8, conditions: "120 Hz, 22 µF tantalum, 1 A", over_temperature: true}
  fixed_2v5:
    - {quantity: fixed_output_voltage, min: 2.425, typ: 2.500, max: 2.575, unit: V, page: 2, table: Electrical Characteristics, row: AMS1117-2.5, conditions: "VIN 4.0 V to 12 V, full temperature range", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 2.463, typ: 2.500, max: 2.537, unit: V, page: 2, table: Electrical Characteristics, row: AMS1117-2.5, conditions: "VIN 4.0 V to 12 V, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 4.0, max: 12, unit: V, page: 2, table: Electrical Characteristics, row: AMS1117-2.5, column: Conditions, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 0.6, max: 6, unit: mV, page: 2, table: Electrical Characteristics, row: AMS1117-2.5, conditions: "VIN 4.0 V to 12 V, full temperature range", over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 0.3, max: 6, unit: mV, page: 2, table: Electrical Characteristics, row: AMS1117-2.5, conditions: "VIN 4.0 V to 12 V, TJ = 25 °C"}
    - {quantity: load_regulation_voltage, typ: 6, max: 20, unit: mV, page: 2, table: Electrical Characteristics, row: AMS1117-2.5, conditions: "0 A to 1 A, full temperature range", over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 3, max: 12, unit: mV, page: 2, table: Electrical Characteristics, row: AMS1117-2.5, conditions: "0 A to 1 A, TJ = 25 °C"}
    - {quantity: ripple_rejection, min: 60, typ: 72, unit: dB, page: 3, table: Electrical Characteristics, row: AMS1117-1.5/-1.8, conditions: "120 Hz, 22 µF tantalum, 1 A", over_temperature: true}
  fixed_2v85:
    - {quantity: fixed_output_voltage, min: 2.7645, typ: 2.850, max: 2.9355, unit: V, page: 2, table: Electrical Characteristics, row: AMS1117-2.85, conditions: "VIN 4.35 V to 12 V, full temperature range", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 2.808, typ: 2.850, max: 2.892, unit: V, page: 2, table: Electrical Characteristics, row: AMS1117-2.85, conditions: "VIN 4.35 V to 12 V, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 4.35, max: 12, unit: V, page: 2, table: Electrical Characteristics, row: AMS1117-2.85, column: Conditions, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 0.6, max: 6, unit: mV, page: 2, table: Electrical Characteristics, row: AMS1117-2.85, conditions: "VIN 4.35 V to 12 V, full temperature range", over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 0.3, max: 6, unit: mV, page: 2, table: Electrical Characteristics, row: AMS1117-2.85, conditions: "VIN 4.35 V to 12 V, TJ = 25 °C"}
    - {quantity: load_regulation_voltage, typ: 6, max: 20, unit: mV, page: 3, table: Electrical Characteristics, row: AMS1117-2.85, conditions: "0 A to 1 A, full temperature range", over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 3, max: 12, unit: mV, page: 3, table: Electrical Characteristics, row: AMS1117-2.85, conditions: "0 A to 1 A, TJ = 25 °C"}
    - {quantity: ripple_rejection, min: 60, typ: 72, unit: dB, page: 3, table: Electrical Characteristics, row: AMS1117-1.5/-1.8, conditions: "120 Hz, 22 µF tantalum, 1 A", over_temperature: true}
  fixed_3v3:
    - {quantity: fixed_output_voltage, min: 3.201, typ: 3.300, max: 3.399, unit: V, page: 2, table: Electrical Characteristics, row: AMS1117-3.3, conditions: "VIN 4.75 V to 12 V, full temperature range", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 3.251, typ: 3.300, max: 3.349, unit: V, page: 2, table: Electrical Characteristics, row: AMS1117-3.3, conditions: "VIN 4.75 V to 12 V, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 4.75, max: 12, unit: V, page: 2, table: Electrical Characteristics, row: AMS1117-3.3, column: Conditions, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 1.0, max: 10, unit: mV, page: 2, table: Electrical Characteristics, row: AMS1117-3.3, conditions: "VIN 4.75 V to 12 V, full temperature range", over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 0.5, max: 10, unit: mV, page: 2, table: Electrical Characteristics, row: AMS1117-3.3, conditions: "VIN 4.75 V to 12 V, TJ = 25 °C"}
    - {quantity: load_regulation_voltage, typ: 7, max: 25, unit: mV, page: 3, table: Electrical Characteristics, row: AMS1117-3.3, conditions: "0 A to 1 A, full temperature range", over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 3, max: 15, unit: mV, page: 3, table: Electrical Characteristics, row: AMS1117-3.3, conditions: "0 A to 1 A, TJ = 25 °C"}
    - {quantity: ripple_rejection, min: 60, typ: 72, unit: dB, page: 3, table: Electrical Characteristics, row: AMS1117-3.3, conditions: "120 Hz, 22 µF tantalum, 1 A", over_temperature: true}
  fixed_5v0:
    - {quantity: fixed_output_voltage, min: 4.850, typ: 5.000, max: 5.150, unit: V, page: 2, table: Electrical Characteristics, row: AMS1117-5.0, conditions: "VIN 6.5 V to 12 V, full temperature range", over_temperature: true}
    - {quantity: fixed_output_voltage, min: 4.925, typ: 5.000, max: 5.075, unit: V, page: 2, table: Electrical Characteristics, row: AMS1117-5.0, conditions: "VIN 6.5 V to 12 V, TJ = 25 °C"}
    - {quantity: regulated_input_voltage, min: 6.5, max: 12, unit: V, page: 2, table: Electrical Characteristics, row: AMS1117-5.0, column: Conditions, over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 1.0, max: 10, unit: mV, page: 2, table: Electrical Characteristics, row: AMS1117-5.0, conditions: "VIN 6.5 V to 12 V, full temperature range", over_temperature: true}
    - {quantity: line_regulation_voltage, typ: 0.5, max: 10, unit: mV, page: 2, table: Electrical Characteristics, row: AMS1117-5.0, conditions: "VIN 6.5 V to 12 V, TJ = 25 °C"}
    - {quantity: load_regulation_voltage, typ: 10, max: 35, unit: mV, page: 3, table: Electrical Characteristics, row: AMS1117-5.0, conditions: "0 A to 1 A, full temperature range", over_temperature: true}
    - {quantity: load_regulation_voltage, typ: 5, max: 20, unit: mV, page: 3, table: Electrical Characteristics, row: AMS1117-5.0, conditions: "0 A to 1 A, TJ = 25 °C"}
    - {quantity: ripple_rejection, min: 60, typ: 68, unit: dB, page: 3, table: Electrical Characteristics, row: AMS1117-5.0, conditions: "120 Hz, 22 µF tantalum, 1 A", over_temperature: true}
  sot223:
    - {quantity: package, text: SOT-223, page: 1, table: Ordering Information, column: text}
    - {quantity: thermal_resistance_ja, typ: 90, unit: °C/W, page: 2, table: Absolute Maximum Ratings, row: SOT-223 package, column: text, conditions: "46 to over 90 °C/W, by mounting and copper area"}
    - {quantity: thermal_resistance_ja, typ: 80, unit: °C/W, page: 5, table: Table 1, row: 100 Sq. mm, column: text, conditions: "100 mm² of 1 oz copper on top, 2500 mm² on the back", when: {copper_area: 100 mm2}}
    - {quantity: thermal_resistance_ja, typ: 65, unit: °C/W, page: 5, table: Table 1, row: 225 Sq. mm, column: text, conditions: "225 mm² of 1 oz copper on top, 2500 mm² on the back", when: {copper_area: 225 mm2}}
    - {quantity: thermal_resistance_ja, typ: 55, unit: °C/W, page: 5, table: Table 1, row: 1000 Sq. mm, column: text, conditions: "1000 mm² of 1 oz copper on top, 2500 mm² on the back", when: {copper_area: 1000 mm2}}
    - {quantity: power_rating, max: 1.2, unit: W, page: 3, table: Note 2, row: maximum power dissipation of, column: text, conditions: up to which regulation is guaranteed}
    - {quantity: mounting, text: smd, printed: gull-wing leads, page: 7, table: Package Dimensions, reading: drawing}
    - {quantity: height, max: 1.80, unit: mm, page: 7, table: Package Dimensions, reading: drawing}
    - {quantity: length, min: 6.30, max: 6.71, unit: mm, page: 7, table: Package Dimensions, reading: drawing}
    - {quantity: width, min: 6.71, max: 7.29, unit: mm, page: 7, table: Package Dimensions, conditions: across the leads, reading: drawing}
  to252:
    - {quantity: package, text: TO-252, page: 1, table: Ordering Information, column: text}
    - {quantity: thermal_resistance_ja, typ: 80, unit: °C/W, page: 2, table: Absolute Maximum Ratings, row: TO-252 package, column: text}
    - {quantity: power_rating, max: 2.2, unit: W, page: 3, table: Note 2, row: for TO-252, column: text, conditions: up to which regulation is guaranteed}
    - {quantity: mounting, text: smd, printed: gull-wing leads, page: 7, table: Package Dimensions, reading: drawing}
    - {quantity: height, min: 2.21, max: 2.39, unit: mm, page: 7, table: Package Dimensions, reading: drawing}
    - {quantity: length, min: 9.65, max: 10.41, unit: mm, page: 7, table: Package Dimensions, conditions: across the leads, reading: drawing}
    - {quantity: width, min: 6.48, max: 6.73, unit: mm, page: 7, table: Package Dimensions, reading: drawing}
  soic:
    - {quantity: package, text: SOIC-8, printed: 8L SOIC, page: 1, table: Ordering Information, column: text}
    - {quantity: thermal_resistance_ja, typ: 160, unit: °C/W, page: 2, table: Absolute Maximum Ratings, row: SO-8 package, column: text}
    - {quantity: power_rating, max: 780, unit: mW, page: 3, table: Note 2, row: for 8-Lead, column: text, conditions: up to which regulation is guaranteed}
    - {quantity: mounting, text: smd, printed: gull-wing leads, page: 8, table: Package Dimensions, reading: drawing}
    - {quantity: height, min: 1.346, max: 1.752, unit: mm, page: 8, table: Package Dimensions, reading: drawing}
    - {quantity: length, min: 4.801, max: 5.004, unit: mm, page: 8, table: Package Dimensions, reading: drawing}
    - {quantity: width, min: 5.791, max: 6.197, unit: mm, page: 8, table: Package Dimensions, conditions: across the leads, reading: drawing}
parts:
  - mpn: AMS1117
    family: AMS1117
    groups: [adjustable, sot223]
    order_codes:
      - {mpn: AMS1117, page: 1}
  - mpn: AMS1117-1.5
    family: AMS1117
    groups: [fixed_1v5, fixed, sot223]
    order_codes:
      - {mpn: AMS1117-1.5, page: 1}
  - mpn: AMS1117-1.8
    family: AMS1117
    groups: [fixed_1v8, fixed, sot223]
    order_codes:
      - {mpn: AMS1117-1.8, page: 1}
  - mpn: AMS1117-2.5
    family: AMS1117
    groups: [fixed_2v5, fixed, sot223]
    order_codes:
      - {mpn: AMS1117-2.5, page: 1}
  - mpn: AMS1117-2.85
    family: AMS1117
    groups: [fixed_2v85, fixed, sot223]
    order_codes:
      - {mpn: AMS1117-2.85, page: 1}
  - mpn: AMS1117-3.3
    family: AMS1117
    groups: [fixed_3v3, fixed, sot223]
    order_codes:
      - {mpn: AMS1117-3.3, page: 1}
  - mpn: AMS1117-5.0
    family: AMS1117
    groups: [fixed_5v0, fixed, sot223]
    order_codes:
      - {mpn: AMS1117-5.0, page: 1}
  - mpn: AMS1117CD
    family: AMS1117
    groups: [adjustable, to252]
    order_codes:
      - {mpn: AMS1117CD, page: 1}
  - mpn: AMS1117CD-1.5
    family: AMS1117
    groups: [fixed_1v5, fixed, to252]
    order_codes:
      - {mpn: AMS1117CD-1.5, page: 1}
  - mpn: AMS1117CD-1.8
    family: AMS1117
    groups: [fixed_1v8, fixed, to252]
    order_codes:
      - {mpn: AMS1117CD-1.8, page: 1}
  - mpn: AMS1117CD-2.5
    family: AMS1117
    groups: [fixed_2v5, fixed, to252]
    order_codes:
      - {mpn: AMS1117CD-2.5, page: 1}
  - mpn: AMS1117CD-2.85
    family: AMS1117
    groups: [fixed_2v85, fixed, to252]
    order_codes:
      - {mpn: AMS1117CD-2.85, page: 1}
  - mpn: AMS1117CD-3.3
    family: AMS1117
    groups: [fixed_3v3, fixed, to252]
    order_codes:
      - {mpn: AMS1117CD-3.3, page: 1}
  - mpn: AMS1117CD-5.0
    family: AMS1117
    groups: [fixed_5v0, fixed, to252]
    order_codes:
      - {mpn: AMS1117CD-5.0, page: 1}
  - mpn: AMS1117CS
    family: AMS1117
    groups: [adjustable, soic]
    order_codes:
      - {mpn: AMS1117CS, page: 1}
  - mpn: AMS1117CS-1.5
    family: AMS1117
    groups: [fixed_1v5, fixed, soic]
    order_codes:
      - {mpn: AMS1117CS-1.5, page: 1}
  - mpn: AMS1117CS-1.8
    family: AMS1117
    groups: [fixed_1v8, fixed, soic]
    order_codes:
      - {mpn: AMS1117CS-1.8, page: 1}
  - mpn: AMS1117CS-2.5
    family: AMS1117
    groups: [fixed_2v5, fixed, soic]
    order_codes:
      - {mpn: AMS1117CS-2.5, page: 1}
  - mpn: AMS1117CS-2.85
    family: AMS1117
    groups: [fixed_2v85, fixed, soic]
    order_codes:
      - {mpn: AMS1117CS-2.85, page: 1}
  - mpn: AMS1117CS-3.3
    family: AMS1117
    groups: [fixed_3v3, fixed, soic]
    order_codes:
      - {mpn: AMS1117CS-3.3, page: 1}
  - mpn: AMS1117CS-5.0
    family: AMS1117
    groups: [fixed_5v0, fixed, soic]
    order_codes:
      - {mpn: AMS1117CS-5.0, page: 1}
