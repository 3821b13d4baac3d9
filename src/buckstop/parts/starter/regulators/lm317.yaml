document:
  title: "LM317 3-Terminal Adjustable Regulator"
  revision: SLVS044X
  sha256: 06e36d7e8282c82db4aac57b14e35ca408d1411cc1f5ece5ce964f5ab53ddb7d
maker: Texas Instruments
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  # The part has no ground pin: it is rated by its input-to-output differential, and has no input voltage rating.
  - {quantity: topology, text: ldo, printed: positive-voltage regulator, page: 1, table: Description, column: text, conditions: "linear, but not low-dropout"}
  - {quantity: output_voltage, min: 1.25, max: 37, unit: V, page: 4, table: Recommended Operating Conditions, row: Output voltage}
  - {quantity: differential_voltage, min: 3, max: 40, unit: V, page: 4, table: Recommended Operating Conditions, row: Input-to-output differential voltage}
  - {quantity: output_current, min: 0.01, max: 1.5, unit: A, page: 4, table: Recommended Operating Conditions, row: Output current}
  - {quantity: junction_temperature, min: 0, max: 125, unit: °C, page: 4, table: Recommended Operating Conditions, row: Operating virtual junction temperature}
  - {quantity: dropout_voltage, max: 3, unit: V, page: 9, table: Operation With Low Input Voltage, row: The device requires up to, column: text, conditions: headroom needed to regulate}
  - {quantity: reference_voltage, min: 1.2, typ: 1.25, max: 1.3, unit: V, page: 5, table: Electrical Characteristics, row: Reference voltage, conditions: "VI - VO 3 V to 40 V, 10 mA to 1.5 A, up to 20 W", over_temperature: true}
  - {quantity: line_regulation_per_volt, typ: 0.02, max: 0.07, unit: "%/V", page: 5, table: Electrical Characteristics, row: Line regulation, conditions: "VI - VO 3 V to 40 V, TJ 0 °C to 125 °C", over_temperature: true}
  - {quantity: line_regulation_per_volt, typ: 0.01, max: 0.04, unit: "%/V", page: 5, table: Electrical Characteristics, row: Line regulation, conditions: "VI - VO 3 V to 40 V, TJ = 25 °C"}
  - {quantity: load_regulation, typ: 0.3, max: 1.5, unit: "%", page: 5, table: Electrical Characteristics, row: Load regulation, conditions: "VO at least 5 V, 10 mA to 1.5 A, TJ 0 °C to 125 °C", over_temperature: true}
  - {quantity: load_regulation, typ: 0.1, max: 0.5, unit: "%", page: 5, table: Electrical Characteristics, row: Load regulation, conditions: "VO at least 5 V, 10 mA to 1.5 A, CADJ = 10 µF, TJ = 25 °C"}
  - {quantity: load_regulation_voltage, typ: 20, max: 70, unit: mV, page: 5, table: Electrical Characteristics, row: Load regulation, conditions: "VO up to 5 V, 10 mA to 1.5 A, TJ 0 °C to 125 °C", over_temperature: true}
  - {quantity: load_regulation_voltage, max: 25, unit: mV, page: 5, table: Electrical Characteristics, row: Load regulation, conditions: "VO up to 5 V, 10 mA to 1.5 A, CADJ = 10 µF, TJ = 25 °C"}
  - {quantity: adjust_pin_current, typ: 50, max: 100, unit: µA, page: 5, table: Electrical Characteristics, row: ADJUST terminal current, over_temperature: true}
  - {quantity: adjust_pin_current_change, typ: 0.2, max: 5, unit: µA, page: 5, table: Electrical Characteristics, row: Change in, conditions: "VI - VO 2.5 V to 40 V, 10 mA to 1.5 A", over_temperature: true}
  - {quantity: temperature_stability, typ: 0.7, unit: "%", page: 5, table: Electrical Characteristics, row: temperature stability, conditions: TJ 0 °C to 125 °C}
  - {quantity: minimum_load_current, typ: 3.5, max: 10, unit: mA, page: 5, table: Electrical Characteristics, row: Minimum load current, conditions: VI - VO = 40 V, over_temperature: true}
  - {quantity: current_limit, min: 1.5, typ: 2.2, unit: A, page: 5, table: Electrical Characteristics, row: Maximum output current, conditions: VI - VO up to 15 V, when: {differential_voltage: 15 V}, over_temperature: true}
  - {quantity: current_limit, min: 0.15, typ: 0.4, unit: A, page: 5, table: Electrical Characteristics, row: Maximum output current, conditions: "VI - VO up to 40 V, TJ = 25 °C", when: {differential_voltage: 40 V}}
  - {quantity: output_noise, typ: 0.003, unit: "%", page: 5, table: Electrical Characteristics, row: RMS output noise voltage, conditions: "10 Hz to 10 kHz, TJ = 25 °C"}
  - {quantity: ripple_rejection, typ: 57, unit: dB, page: 5, table: Electrical Characteristics, row: Ripple rejection, conditions: "120 Hz, VO = 10 V, no CADJ"}
  - {quantity: ripple_rejection, min: 62, typ: 64, unit: dB, page: 5, table: Electrical Characteristics, row: Ripple rejection, conditions: "120 Hz, VO = 10 V, CADJ = 10 µF", over_temperature: true}
  - {quantity: long_term_stability, typ: 0.3, max: 1, unit: "%", page: 5, table: Electrical Characteristics, row: Long-term stability, conditions: "1000 hours, TJ = 25 °C"}
  - {quantity: differential_voltage, abs_max: 40, unit: V, page: 4, table: Absolute Maximum Ratings, row: Input-to-output differential voltage}
  - {quantity: junction_temperature, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Operating virtual junction temperature}
  - {quantity: lead_temperature, abs_max: 260, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Lead temperature, conditions: "soldering, 10 s"}
  - {quantity: storage_temperature, abs_min: -65, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Storage temperature}
  - {quantity: esd_hbm, max: 2500, unit: V, page: 4, table: ESD Ratings, row: Human body model}
  - {quantity: esd_cdm, max: 1000, unit: V, page: 4, table: ESD Ratings, row: Charged device model}
  - {quantity: output_capacitor_need, text: optional, printed: is not needed for stability, page: 10, table: Design Requirements, column: text}
  - {quantity: input_capacitance, min: 0.1, max: 1, unit: µF, page: 10, table: Design Requirements, row: provides sufficient bypassing, column: text, conditions: ceramic or tantalum}
  - {quantity: input_capacitor_kind, text: ceramic, printed: ceramic or tantalum capacitor, page: 10, table: Design Requirements, column: text}
  - {quantity: input_capacitor_kind, text: tantalum, printed: ceramic or tantalum capacitor, page: 10, table: Design Requirements, column: text}
  - {quantity: recommended_output_capacitance, typ: 1.0, unit: µF, page: 10, table: Figure 9. Adjustable Voltage Regulator, row: CO, conditions: typical application, reading: image}
  - {quantity: feedback_top_resistance, typ: 240, unit: Ω, page: 10, table: Figure 9. Adjustable Voltage Regulator, row: R1, conditions: "typical application, from the output to the adjust pin", reading: image}
parts:
  - mpn: LM317DCY
    family: LM317
    order_codes:
      - {mpn: LM317DCYR, status: active, page: 20}
      - {mpn: LM317DCYRG3, status: active, page: 20}
      - {mpn: LM317DCY, status: active, page: 20}
      - {mpn: LM317DCYG3, status: active, page: 20}
    values:
      - {quantity: package, text: SOT-223, printed: SOT-223 (4), page: 1, table: Device Information, column: text}
      - {quantity: thermal_resistance_ja, typ: 66.8, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-ambient, column: DCY}
      - {quantity: thermal_resistance_jc_top, typ: 43.2, unit: °C/W, page: 4, table: Thermal Information, row: (top), column: DCY}
      - {quantity: thermal_resistance_jb, typ: 16.9, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board thermal, column: DCY}
      - {quantity: thermal_psi_jt, typ: 3.6, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-top, column: DCY}
      - {quantity: thermal_psi_jb, typ: 16.8, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board characterization, column: DCY}
      - {quantity: mounting, text: smd, printed: PLASTIC SMALL-OUTLINE, page: 24, table: Mechanical Data, reading: drawing}
      - {quantity: height, max: 1.80, unit: mm, page: 24, table: Mechanical Data, reading: drawing}
      - {quantity: length, min: 6.30, max: 6.70, unit: mm, page: 24, table: Mechanical Data, reading: drawing}
      - {quantity: width, min: 6.70, max: 7.30, unit: mm, page: 24, table: Mechanical Data, conditions: across the leads, reading: drawing}
  - mpn: LM317KTT
    family: LM317
    order_codes:
      - {mpn: LM317KTTR, status: active, page: 20}
      - {mpn: LM317KTTRG3, status: active, page: 20}
    values:
      - {quantity: package, text: TO-263, printed: TO-263 (3), page: 1, table: Device Information, column: text}
      - {quantity: thermal_resistance_ja, typ: 38.0, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-ambient, column: KTT}
      - {quantity: thermal_resistance_jc_top, typ: 36.5, unit: °C/W, page: 4, table: Thermal Information, row: (top), column: KTT}
      - {quantity: thermal_resistance_jb, typ: 18.9, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board thermal, column: KTT}
      - {quantity: thermal_psi_jt, typ: 6.9, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-top, column: KTT}
      - {quantity: thermal_psi_jb, typ: 17.9, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board characterization, column: KTT}
      - {quantity: thermal_resistance_jc, typ: 1.1, unit: °C/W, page: 4, table: Thermal Information, row: (bottom), column: KTT, conditions: bottom}
      - {quantity: mounting, text: smd, printed: gull-wing leads, page: 27, table: Mechanical Data, reading: drawing}
      - {quantity: height, min: 4.06, max: 4.83, unit: mm, page: 27, table: Mechanical Data, conditions: "the body; its leads may lift it by 0.25 mm", reading: drawing}
      - {quantity: length, min: 14.60, max: 15.88, unit: mm, page: 27, table: Mechanical Data, conditions: across the leads, reading: drawing}
      - {quantity: width, min: 9.65, max: 10.67, unit: mm, page: 27, table: Mechanical Data, reading: drawing}
  - mpn: LM317KCS
    family: LM317
    order_codes:
      - {mpn: LM317KCS, status: active, page: 20}
      - {mpn: LM317KCSE3, status: active, page: 20}
    values:
      - {quantity: package, text: TO-220, printed: TO-220 (3), page: 1, table: Device Information, column: text}
      - {quantity: thermal_resistance_ja, typ: 23.5, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-ambient, column: KCS}
      - {quantity: thermal_resistance_jc_top, typ: 15.9, unit: °C/W, page: 4, table: Thermal Information, row: (top), column: KCS}
      - {quantity: thermal_resistance_jb, typ: 7.9, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board thermal, column: KCS}
      - {quantity: thermal_psi_jt, typ: 3.0, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-top, column: KCS}
      - {quantity: thermal_psi_jb, typ: 7.8, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board characterization, column: KCS}
      - {quantity: thermal_resistance_jc, typ: 0.1, unit: °C/W, page: 4, table: Thermal Information, row: (bottom), column: KCS, conditions: bottom}
      - {quantity: mounting, text: through_hole, printed: straight leads, page: 30, table: Package Outline, reading: drawing}
      - {quantity: height, max: 19.65, unit: mm, page: 30, table: Package Outline, conditions: "upright, from the shoulders of the leads", reading: drawing}
      - {quantity: length, min: 9.96, max: 10.36, unit: mm, page: 30, table: Package Outline, reading: drawing}
      - {quantity: width, min: 4.4, max: 4.7, unit: mm, page: 30, table: Package Outline, reading: drawing}
  - mpn: LM317KCT
    family: LM317
    order_codes:
      - {mpn: LM317KCT, status: active, page: 20}
    values:
      - {quantity: package, text: TO-220, printed: TO-220 (3), page: 1, table: Device Information, column: text}
      - {quantity: thermal_resistance_ja, typ: 37.9, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-ambient, column: KCT}
      - {quantity: thermal_resistance_jc_top, typ: 51.1, unit: °C/W, page: 4, table: Thermal Information, row: (top), column: KCT}
      - {quantity: thermal_resistance_jb, typ: 23.2, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board thermal, column: KCT}
      - {quantity: thermal_psi_jt, typ: 13.0, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-top, column: KCT}
      - {quantity: thermal_psi_jb, typ: 22.8, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board characterization, column: KCT}
      - {quantity: thermal_resistance_jc, typ: 4.2, unit: °C/W, page: 4, table: Thermal Information, row: (bottom), column: KCT, conditions: bottom}
      - {quantity: mounting, text: through_hole, printed: straight leads, page: 29, table: Mechanical Data, reading: drawing}
      - {quantity: height, max: 20.55, printed: 16.51 + 4.04, unit: mm, page: 29, table: Mechanical Data, conditions: "upright, from the shoulders of the leads", reading: drawing}
      - {quantity: length, min: 9.65, max: 10.67, unit: mm, page: 29, table: Mechanical Data, reading: drawing}
      - {quantity: width, min: 4.25, max: 4.65, unit: mm, page: 29, table: Mechanical Data, reading: drawing}
