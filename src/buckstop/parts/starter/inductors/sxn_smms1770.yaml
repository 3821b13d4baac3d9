# Part numbers are as the table prints them, without a packing code: the sheet gives both T and TF for tape.
# Left out: values under 0.47 µH.
document:
  title: "SMMS1770 Molding SMD Power Inductors"
  sha256: c36f63ec7189e26f8ddef1e873b911250325a96fdf4d30621e9ab81c955c5b00
maker: SXN
category: inductor
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked
values:
  - {quantity: saturation_drop, typ: 30, unit: "%", page: 3, table: Electrical Characteristics, row: inductance drops, column: text}
  - {quantity: temperature_rise, typ: 40, unit: °C, page: 3, table: Electrical Characteristics, row: when the temperature rise, column: text, conditions: from 25 °C}
  - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 1, table: Environmental Data, row: Operating Temperature, column: text, conditions: temperature rise included}
  - {quantity: rated_voltage, max: 30, abs_max: 30, unit: V, page: 1, table: Features, row: Absolute maximum voltage, column: text, conditions: "DC, absolute maximum"}
  - {quantity: height, max: 7.00, unit: mm, page: 2, table: Shape and Dimensions, row: SMMS1770, column: C}
  - {quantity: length, typ: 17.5, plus: 0.50, unit: mm, page: 2, table: Shape and Dimensions, row: SMMS1770, column: A}
  - {quantity: width, typ: 17.15, plus: 0.30, unit: mm, page: 2, table: Shape and Dimensions, row: SMMS1770, column: B}
  - {quantity: shielding, text: shielded, printed: Magnetic shielding type, page: 1, table: Features}
  - {quantity: mounting, text: smd, printed: SMT power inductors, page: 1, table: Title}
series:
  - name: SMMS1770
    table: Electrical Characteristics
    columns:
      - {quantity: inductance, bound: typ, unit: µH, column: L, conditions: "100 kHz, 1 V"}
      - {quantity: tolerance, bound: max, unit: "%", column: Tol}
      - {quantity: dc_resistance, bound: typ, unit: mΩ, column: DCR Typical, conditions: "25 °C"}
      - {quantity: dc_resistance, bound: max, unit: mΩ, column: DCR Max, conditions: "25 °C"}
      - {quantity: saturation_current, bound: typ, unit: A, column: Saturation Current Typical, conditions: "30 % drop, 25 °C"}
      - {quantity: rms_current, bound: typ, unit: A, column: Temperature Rise Current Typical, conditions: "40 °C rise"}
    rows:
      - [SMMS1770-R47M, 2, 0.47, 20, 0.90, 1.03, 123.0, 62.0]
      - [SMMS1770-1R0M, 2, 1.0, 20, 1.60, 2.30, 73.0, 48.0]
      - [SMMS1770-1R5M, 2, 1.5, 20, 1.78, 2.50, 65.0, 42.0]
      - [SMMS1770-2R2M, 2, 2.2, 20, 2.40, 2.70, 62.0, 35.0]
      - [SMMS1770-3R3M, 2, 3.3, 20, 3.68, 4.20, 54.0, 28.0]
      - [SMMS1770-4R7M, 2, 4.7, 20, 4.84, 5.50, 41.0, 25.0]
      - [SMMS1770-5R6M, 2, 5.6, 20, 6.68, 7.60, 40.0, 21.0]
      - [SMMS1770-6R8M, 2, 6.8, 20, 8.40, 9.20, 32.0, 19.0]
      - [SMMS1770-8R2M, 2, 8.2, 20, 10.10, 11.6, 25.0, 18.0]
      - [SMMS1770-100M, 2, 10.0, 20, 11.6, 13.0, 25.0, 16.5]
      - [SMMS1770-150M, 2, 15.0, 20, 18.8, 20.5, 25.0, 12.5]
      - [SMMS1770-220M, 2, 22.0, 20, 25.1, 26.5, 23.0, 11.0]
      - [SMMS1770-330M, 2, 33.0, 20, 38.0, 44.0, 20.0, 10.5]
      - [SMMS1770-470M, 3, 47.0, 20, 48.0, 55.0, 16.0, 8.7]
      - [SMMS1770-560M, 3, 56.0, 20, 54.0, 62.0, 15.0, 7.8]
      - [SMMS1770-680M, 3, 68.0, 20, 68.0, 80.0, 13.0, 7.0]
      - [SMMS1770-101M, 3, 100.0, 20, 110.0, 118.0, 12.0, 5.3]
