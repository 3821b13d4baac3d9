# `when` picks the grade that a value holds for; parts/resistors.py reads it. Its `resistance` is the top of a band,
# and 0 Ω is the jumper. The 1 % grade at standard power comes first.
document:
  title: "General Purpose Chip Resistors, RC_L series"
  revision: "V.8"
  sha256: 56e406e34887b50bb9e5a84188b9400590f3402e4f6e0e37bb5b5f13340f8532
maker: Yageo
category: resistor_series
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked
values:
  - {quantity: tolerance, max: 1.0, unit: "%", page: 2, table: Ordering Information, row: F =, column: text, conditions: code F, when: {tolerance: "1.0 %"}}
  - {quantity: tolerance, max: 5.0, unit: "%", page: 2, table: Ordering Information, row: J =, column: text, conditions: code J, when: {tolerance: "5.0 %"}}
  - {quantity: tolerance, max: 0.5, unit: "%", page: 2, table: Ordering Information, row: D =, column: text, conditions: code D, when: {tolerance: "0.5 %"}}
  - {quantity: tolerance, max: 0.1, unit: "%", page: 2, table: Ordering Information, row: B =, column: text, conditions: code B, when: {tolerance: "0.1 %"}}
  - {quantity: mounting, text: smd, printed: Surface Mount, page: 2, table: Title}
parts:
  - mpn: RC0402
    values:
      - {quantity: power_rating, max: 0.0625, printed: 1/16, unit: W, page: 7, table: Power Rating, row: RC0402=, column: text, conditions: "70 °C", when: {power_rating: 0.0625 W}}
      - {quantity: power_rating, max: 0.125, printed: 1/8, unit: W, page: 7, table: Power Rating, row: RC0402=, column: text, conditions: "70 °C, reel code 7W or 3W", when: {power_rating: 0.125 W}}
      - {quantity: resistance, min: 1, unit: Ω, page: 5, table: "Table 2, RC0402", row: "1% (E24/E96)", column: text, conditions: "1 %, E24/E96, 1/16 W", when: {tolerance: "1 %", power_rating: 0.0625 W}}
      - {quantity: resistance, max: 10, unit: MΩ, page: 5, table: "Table 2, RC0402", row: "1% (E24/E96)", column: text, conditions: "1 %, E24/E96, 1/16 W", when: {tolerance: "1 %", power_rating: 0.0625 W}}
      - {quantity: resistance, min: 1, unit: Ω, page: 5, table: "Table 2, RC0402", row: "5% (E24)", column: text, conditions: "5 %, E24, 1/16 W", when: {tolerance: "5 %", power_rating: 0.0625 W}}
      - {quantity: resistance, max: 22, unit: MΩ, page: 5, table: "Table 2, RC0402", row: "5% (E24)", column: text, conditions: "5 %, E24, 1/16 W", when: {tolerance: "5 %", power_rating: 0.0625 W}}
      - {quantity: resistance, min: 10, unit: Ω, page: 5, table: "Table 2, RC0402", row: "0.1%, 0.5% (E24/E96)", column: text, conditions: "0.5 %, E24/E96, 1/16 W", when: {tolerance: "0.5 %", power_rating: 0.0625 W}}
      - {quantity: resistance, max: 1, unit: MΩ, page: 5, table: "Table 2, RC0402", row: "0.1%, 0.5% (E24/E96)", column: text, conditions: "0.5 %, E24/E96, 1/16 W", when: {tolerance: "0.5 %", power_rating: 0.0625 W}}
      - {quantity: resistance, min: 10, unit: Ω, page: 5, table: "Table 2, RC0402", row: "0.1%, 0.5% (E24/E96)", column: text, conditions: "0.1 %, E24/E96, 1/16 W", when: {tolerance: "0.1 %", power_rating: 0.0625 W}}
      - {quantity: resistance, max: 1, unit: MΩ, page: 5, table: "Table 2, RC0402", row: "0.1%, 0.5% (E24/E96)", column: text, conditions: "0.1 %, E24/E96, 1/16 W", when: {tolerance: "0.1 %", power_rating: 0.0625 W}}
      - {quantity: resistance, min: 1, unit: Ω, page: 5, table: "Table 2, RC0402", row: "1% (E24/E96)", column: text, conditions: "1 %, E24/E96, 1/8 W", when: {tolerance: "1 %", power_rating: 0.125 W}}
      - {quantity: resistance, max: 1, unit: MΩ, page: 5, table: "Table 2, RC0402", row: "1% (E24/E96)", column: text, conditions: "1 %, E24/E96, 1/8 W", when: {tolerance: "1 %", power_rating: 0.125 W}}
      - {quantity: resistance, min: 1, unit: Ω, page: 5, table: "Table 2, RC0402", row: "5% (E24)", column: text, conditions: "5 %, E24, 1/8 W", when: {tolerance: "5 %", power_rating: 0.125 W}}
      - {quantity: resistance, max: 1, unit: MΩ, page: 5, table: "Table 2, RC0402", row: "5% (E24)", column: text, conditions: "5 %, E24, 1/8 W", when: {tolerance: "5 %", power_rating: 0.125 W}}
      - {quantity: resistance, max: 50, unit: mΩ, page: 5, table: "Table 2, RC0402", row: Jumper, column: text, conditions: jumper, when: {resistance: 0 Ω, tolerance: "5 %", power_rating: 0.0625 W}}
      - {quantity: temperature_coefficient, max: 100, unit: ppm/°C, page: 5, table: "Table 2, RC0402", row: "10Ω<R≦10MΩ", column: text, conditions: "10 Ω < R ≤ 10 MΩ", when: {resistance: 10 MΩ, power_rating: 0.0625 W}}
      - {quantity: temperature_coefficient, max: 200, unit: ppm/°C, page: 5, table: "Table 2, RC0402", row: "1Ω≦R≦10Ω", column: text, conditions: "1 Ω ≤ R ≤ 10 Ω", when: {resistance: 10 Ω, power_rating: 0.0625 W}}
      - {quantity: temperature_coefficient, max: 200, unit: ppm/°C, page: 5, table: "Table 2, RC0402", row: "10MΩ<R≦22MΩ", column: text, conditions: "10 MΩ < R ≤ 22 MΩ", when: {resistance: 22 MΩ, power_rating: 0.0625 W}}
      - {quantity: temperature_coefficient, max: 200, unit: ppm/°C, page: 5, table: "Table 2, RC0402", row: "1Ω≦R≦1MΩ", column: text, conditions: "1 Ω ≤ R ≤ 1 MΩ, 1/8 W", when: {resistance: 1 MΩ, power_rating: 0.125 W}}
      - {quantity: rated_voltage, max: 50, unit: V, page: 5, table: Table 2, row: RC0402, column: MAXIMUM WORKING VOLTAGE}
      - {quantity: operating_temperature, min: -55, max: 155, unit: °C, page: 5, table: Table 2, row: RC0402, column: OPERATING TEMPERATURE RANGE}
      - {quantity: package, text: "0402", printed: RC0402, page: 4, table: Table 1}
      - {quantity: height, typ: 0.35, plus: 0.05, unit: mm, page: 4, table: Table 1, row: RC0402, column: H}
      - {quantity: length, typ: 1.00, plus: 0.05, unit: mm, page: 4, table: Table 1, row: RC0402, column: L}
      - {quantity: width, typ: 0.50, plus: 0.05, unit: mm, page: 4, table: Table 1, row: RC0402, column: W}
  - mpn: RC0603
    values:
      - {quantity: power_rating, max: 0.1, printed: 1/10, unit: W, page: 7, table: Power Rating, row: RC0603=, column: text, conditions: "70 °C", when: {power_rating: 0.1 W}}
      - {quantity: power_rating, max: 0.2, printed: 1/5, unit: W, page: 7, table: Power Rating, row: RC0603=, column: text, conditions: "70 °C, reel code 7W or 3W", when: {power_rating: 0.2 W}}
      - {quantity: resistance, min: 1, unit: Ω, page: 5, table: "Table 2, RC0603", row: "1% (E24/E96)", column: text, conditions: "1 %, E24/E96, 1/10 W", when: {tolerance: "1 %", power_rating: 0.1 W}}
      - {quantity: resistance, max: 10, unit: MΩ, page: 5, table: "Table 2, RC0603", row: "1% (E24/E96)", column: text, conditions: "1 %, E24/E96, 1/10 W", when: {tolerance: "1 %", power_rating: 0.1 W}}
      - {quantity: resistance, min: 1, unit: Ω, page: 5, table: "Table 2, RC0603", row: "5% (E24)", column: text, conditions: "5 %, E24, 1/10 W", when: {tolerance: "5 %", power_rating: 0.1 W}}
      - {quantity: resistance, max: 22, unit: MΩ, page: 5, table: "Table 2, RC0603", row: "5% (E24)", column: text, conditions: "5 %, E24, 1/10 W", when: {tolerance: "5 %", power_rating: 0.1 W}}
      - {quantity: resistance, min: 10, unit: Ω, page: 5, table: "Table 2, RC0603", row: "0.1%, 0.5% (E24/E96)", column: text, conditions: "0.5 %, E24/E96, 1/10 W", when: {tolerance: "0.5 %", power_rating: 0.1 W}}
      - {quantity: resistance, max: 1, unit: MΩ, page: 5, table: "Table 2, RC0603", row: "0.1%, 0.5% (E24/E96)", column: text, conditions: "0.5 %, E24/E96, 1/10 W", when: {tolerance: "0.5 %", power_rating: 0.1 W}}
      - {quantity: resistance, min: 10, unit: Ω, page: 5, table: "Table 2, RC0603", row: "0.1%, 0.5% (E24/E96)", column: text, conditions: "0.1 %, E24/E96, 1/10 W", when: {tolerance: "0.1 %", power_rating: 0.1 W}}
      - {quantity: resistance, max: 1, unit: MΩ, page: 5, table: "Table 2, RC0603", row: "0.1%, 0.5% (E24/E96)", column: text, conditions: "0.1 %, E24/E96, 1/10 W", when: {tolerance: "0.1 %", power_rating: 0.1 W}}
      - {quantity: resistance, min: 1, unit: Ω, page: 5, table: "Table 2, RC0603", row: "1% (E24/E96)", column: text, conditions: "1 %, E24/E96, 1/5 W", when: {tolerance: "1 %", power_rating: 0.2 W}}
      - {quantity: resistance, max: 1, unit: MΩ, page: 5, table: "Table 2, RC0603", row: "1% (E24/E96)", column: text, conditions: "1 %, E24/E96, 1/5 W", when: {tolerance: "1 %", power_rating: 0.2 W}}
      - {quantity: resistance, min: 1, unit: Ω, page: 5, table: "Table 2, RC0603", row: "5% (E24)", column: text, conditions: "5 %, E24, 1/5 W", when: {tolerance: "5 %", power_rating: 0.2 W}}
      - {quantity: resistance, max: 1, unit: MΩ, page: 5, table: "Table 2, RC0603", row: "5% (E24)", column: text, conditions: "5 %, E24, 1/5 W", when: {tolerance: "5 %", power_rating: 0.2 W}}
      - {quantity: resistance, max: 50, unit: mΩ, page: 5, table: "Table 2, RC0603", row: Jumper, column: text, conditions: jumper, when: {resistance: 0 Ω, tolerance: "5 %", power_rating: 0.1 W}}
      - {quantity: temperature_coefficient, max: 100, unit: ppm/°C, page: 5, table: "Table 2, RC0603", row: "10Ω<R≦10MΩ", column: text, conditions: "10 Ω < R ≤ 10 MΩ", when: {resistance: 10 MΩ, power_rating: 0.1 W}}
      - {quantity: temperature_coefficient, max: 200, unit: ppm/°C, page: 5, table: "Table 2, RC0603", row: "1Ω≦R≦10Ω", column: text, conditions: "1 Ω ≤ R ≤ 10 Ω", when: {resistance: 10 Ω, power_rating: 0.1 W}}
      - {quantity: temperature_coefficient, max: 200, unit: ppm/°C, page: 5, table: "Table 2, RC0603", row: "10MΩ<R≦22MΩ", column: text, conditions: "10 MΩ < R ≤ 22 MΩ", when: {resistance: 22 MΩ, power_rating: 0.1 W}}
      - {quantity: temperature_coefficient, max: 200, unit: ppm/°C, page: 5, table: "Table 2, RC0603", row: "1Ω≦R≦1MΩ", column: text, conditions: "1 Ω ≤ R ≤ 1 MΩ, 1/5 W", when: {resistance: 1 MΩ, power_rating: 0.2 W}}
      - {quantity: rated_voltage, max: 75, unit: V, page: 5, table: Table 2, row: RC0603, column: MAXIMUM WORKING VOLTAGE}
      - {quantity: operating_temperature, min: -55, max: 155, unit: °C, page: 5, table: Table 2, row: RC0603, column: OPERATING TEMPERATURE RANGE}
      - {quantity: package, text: "0603", printed: RC0603, page: 4, table: Table 1}
      - {quantity: height, typ: 0.45, plus: 0.10, unit: mm, page: 4, table: Table 1, row: RC0603, column: H}
      - {quantity: length, typ: 1.60, plus: 0.10, unit: mm, page: 4, table: Table 1, row: RC0603, column: L}
      - {quantity: width, typ: 0.80, plus: 0.10, unit: mm, page: 4, table: Table 1, row: RC0603, column: W}
  - mpn: RC0805
    values:
      - {quantity: power_rating, max: 0.125, printed: 1/8, unit: W, page: 7, table: Power Rating, row: RC0805=, column: text, conditions: "70 °C", when: {power_rating: 0.125 W}}
      - {quantity: power_rating, max: 0.25, printed: 1/4, unit: W, page: 7, table: Power Rating, row: RC0805=, column: text, conditions: "70 °C, reel code 7W or 3W", when: {power_rating: 0.25 W}}
      - {quantity: resistance, min: 1, unit: Ω, page: 5, table: "Table 2, RC0805", row: "1% (E24/E96)", column: text, conditions: "1 %, E24/E96, 1/8 W", when: {tolerance: "1 %", power_rating: 0.125 W}}
      - {quantity: resistance, max: 10, unit: MΩ, page: 5, table: "Table 2, RC0805", row: "1% (E24/E96)", column: text, conditions: "1 %, E24/E96, 1/8 W", when: {tolerance: "1 %", power_rating: 0.125 W}}
      - {quantity: resistance, min: 1, unit: Ω, page: 5, table: "Table 2, RC0805", row: "5% (E24)", column: text, conditions: "5 %, E24, 1/8 W", when: {tolerance: "5 %", power_rating: 0.125 W}}
      - {quantity: resistance, max: 100, unit: MΩ, page: 5, table: "Table 2, RC0805", row: "5% (E24)", column: text, conditions: "5 %, E24, 1/8 W", when: {tolerance: "5 %", power_rating: 0.125 W}}
      - {quantity: resistance, min: 10, unit: Ω, page: 5, table: "Table 2, RC0805", row: "0.1%, 0.5% (E24/E96)", column: text, conditions: "0.5 %, E24/E96, 1/8 W", when: {tolerance: "0.5 %", power_rating: 0.125 W}}
      - {quantity: resistance, max: 1, unit: MΩ, page: 5, table: "Table 2, RC0805", row: "0.1%, 0.5% (E24/E96)", column: text, conditions: "0.5 %, E24/E96, 1/8 W", when: {tolerance: "0.5 %", power_rating: 0.125 W}}
      - {quantity: resistance, min: 10, unit: Ω, page: 5, table: "Table 2, RC0805", row: "0.1%, 0.5% (E24/E96)", column: text, conditions: "0.1 %, E24/E96, 1/8 W", when: {tolerance: "0.1 %", power_rating: 0.125 W}}
      - {quantity: resistance, max: 1, unit: MΩ, page: 5, table: "Table 2, RC0805", row: "0.1%, 0.5% (E24/E96)", column: text, conditions: "0.1 %, E24/E96, 1/8 W", when: {tolerance: "0.1 %", power_rating: 0.125 W}}
      - {quantity: resistance, min: 1, unit: Ω, page: 5, table: "Table 2, RC0805", row: "1% (E24/E96)", column: text, conditions: "1 %, E24/E96, 1/4 W", when: {tolerance: "1 %", power_rating: 0.25 W}}
      - {quantity: resistance, max: 1, unit: MΩ, page: 5, table: "Table 2, RC0805", row: "1% (E24/E96)", column: text, conditions: "1 %, E24/E96, 1/4 W", when: {tolerance: "1 %", power_rating: 0.25 W}}
      - {quantity: resistance, min: 1, unit: Ω, page: 5, table: "Table 2, RC0805", row: "5% (E24)", column: text, conditions: "5 %, E24, 1/4 W", when: {tolerance: "5 %", power_rating: 0.25 W}}
      - {quantity: resistance, max: 1, unit: MΩ, page: 5, table: "Table 2, RC0805", row: "5% (E24)", column: text, conditions: "5 %, E24, 1/4 W", when: {tolerance: "5 %", power_rating: 0.25 W}}
      - {quantity: resistance, max: 50, unit: mΩ, page: 5, table: "Table 2, RC0805", row: Jumper, column: text, conditions: jumper, when: {resistance: 0 Ω, tolerance: "5 %", power_rating: 0.125 W}}
      - {quantity: temperature_coefficient, max: 100, unit: ppm/°C, page: 5, table: "Table 2, RC0805", row: "10Ω<R≦10MΩ", column: text, conditions: "10 Ω < R ≤ 10 MΩ", when: {resistance: 10 MΩ, power_rating: 0.125 W}}
      - {quantity: temperature_coefficient, max: 200, unit: ppm/°C, page: 5, table: "Table 2, RC0805", row: "1Ω≦R≦10Ω", column: text, conditions: "1 Ω ≤ R ≤ 10 Ω", when: {resistance: 10 Ω, power_rating: 0.125 W}}
      - {quantity: temperature_coefficient, max: 200, unit: ppm/°C, page: 5, table: "Table 2, RC0805", row: "10MΩ<R≦22MΩ", column: text, conditions: "10 MΩ < R ≤ 22 MΩ", when: {resistance: 22 MΩ, power_rating: 0.125 W}}
      - {quantity: temperature_coefficient, max: 300, unit: ppm/°C, page: 5, table: "Table 2, RC0805", row: "24MΩ<R≦100MΩ", column: text, conditions: "24 MΩ < R ≤ 100 MΩ", when: {resistance: 100 MΩ, power_rating: 0.125 W}}
      - {quantity: temperature_coefficient, max: 200, unit: ppm/°C, page: 5, table: "Table 2, RC0805", row: "1Ω≦R≦1MΩ", column: text, conditions: "1 Ω ≤ R ≤ 1 MΩ, 1/4 W", when: {resistance: 1 MΩ, power_rating: 0.25 W}}
      - {quantity: rated_voltage, max: 150, unit: V, page: 5, table: Table 2, row: RC0805, column: MAXIMUM WORKING VOLTAGE}
      - {quantity: operating_temperature, min: -55, max: 155, unit: °C, page: 5, table: Table 2, row: RC0805, column: OPERATING TEMPERATURE RANGE}
      - {quantity: package, text: "0805", printed: RC0805, page: 4, table: Table 1}
      - {quantity: height, typ: 0.50, plus: 0.10, unit: mm, page: 4, table: Table 1, row: RC0805, column: H}
      - {quantity: length, typ: 2.00, plus: 0.10, unit: mm, page: 4, table: Table 1, row: RC0805, column: L}
      - {quantity: width, typ: 1.25, plus: 0.10, unit: mm, page: 4, table: Table 1, row: RC0805, column: W}
  - mpn: RC1206
    values:
      - {quantity: power_rating, max: 0.25, printed: 1/4, unit: W, page: 7, table: Power Rating, row: RC1206=, column: text, conditions: "70 °C", when: {power_rating: 0.25 W}}
      - {quantity: power_rating, max: 0.5, printed: 1/2, unit: W, page: 7, table: Power Rating, row: RC1206=, column: text, conditions: "70 °C, reel code 7W or 3W", when: {power_rating: 0.5 W}}
      - {quantity: resistance, min: 1, unit: Ω, page: 5, table: "Table 2, RC1206", row: "1% (E24/E96)", column: text, conditions: "1 %, E24/E96, 1/4 W", when: {tolerance: "1 %", power_rating: 0.25 W}}
      - {quantity: resistance, max: 10, unit: MΩ, page: 5, table: "Table 2, RC1206", row: "1% (E24/E96)", column: text, conditions: "1 %, E24/E96, 1/4 W", when: {tolerance: "1 %", power_rating: 0.25 W}}
      - {quantity: resistance, min: 1, unit: Ω, page: 5, table: "Table 2, RC1206", row: "5% (E24)", column: text, conditions: "5 %, E24, 1/4 W", when: {tolerance: "5 %", power_rating: 0.25 W}}
      - {quantity: resistance, max: 100, unit: MΩ, page: 5, table: "Table 2, RC1206", row: "5% (E24)", column: text, conditions: "5 %, E24, 1/4 W", when: {tolerance: "5 %", power_rating: 0.25 W}}
      - {quantity: resistance, min: 10, unit: Ω, page: 5, table: "Table 2, RC1206", row: "0.1%, 0.5% (E24/E96)", column: text, conditions: "0.5 %, E24/E96, 1/4 W", when: {tolerance: "0.5 %", power_rating: 0.25 W}}
      - {quantity: resistance, max: 1, unit: MΩ, page: 5, table: "Table 2, RC1206", row: "0.1%, 0.5% (E24/E96)", column: text, conditions: "0.5 %, E24/E96, 1/4 W", when: {tolerance: "0.5 %", power_rating: 0.25 W}}
      - {quantity: resistance, min: 10, unit: Ω, page: 5, table: "Table 2, RC1206", row: "0.1%, 0.5% (E24/E96)", column: text, conditions: "0.1 %, E24/E96, 1/4 W", when: {tolerance: "0.1 %", power_rating: 0.25 W}}
      - {quantity: resistance, max: 1, unit: MΩ, page: 5, table: "Table 2, RC1206", row: "0.1%, 0.5% (E24/E96)", column: text, conditions: "0.1 %, E24/E96, 1/4 W", when: {tolerance: "0.1 %", power_rating: 0.25 W}}
      - {quantity: resistance, min: 1, unit: Ω, page: 5, table: "Table 2, RC1206", row: "1% (E24/E96)", column: text, conditions: "1 %, E24/E96, 1/2 W", when: {tolerance: "1 %", power_rating: 0.5 W}}
      - {quantity: resistance, max: 1, unit: MΩ, page: 5, table: "Table 2, RC1206", row: "1% (E24/E96)", column: text, conditions: "1 %, E24/E96, 1/2 W", when: {tolerance: "1 %", power_rating: 0.5 W}}
      - {quantity: resistance, min: 1, unit: Ω, page: 5, table: "Table 2, RC1206", row: "5% (E24)", column: text, conditions: "5 %, E24, 1/2 W", when: {tolerance: "5 %", power_rating: 0.5 W}}
      - {quantity: resistance, max: 1, unit: MΩ, page: 5, table: "Table 2, RC1206", row: "5% (E24)", column: text, conditions: "5 %, E24, 1/2 W", when: {tolerance: "5 %", power_rating: 0.5 W}}
      - {quantity: resistance, max: 50, unit: mΩ, page: 5, table: "Table 2, RC1206", row: Jumper, column: text, conditions: jumper, when: {resistance: 0 Ω, tolerance: "5 %", power_rating: 0.25 W}}
      - {quantity: temperature_coefficient, max: 100, unit: ppm/°C, page: 5, table: "Table 2, RC1206", row: "10Ω<R≦10MΩ", column: text, conditions: "10 Ω < R ≤ 10 MΩ", when: {resistance: 10 MΩ, power_rating: 0.25 W}}
      - {quantity: temperature_coefficient, max: 200, unit: ppm/°C, page: 5, table: "Table 2, RC1206", row: "1Ω≦R≦10Ω", column: text, conditions: "1 Ω ≤ R ≤ 10 Ω", when: {resistance: 10 Ω, power_rating: 0.25 W}}
      - {quantity: temperature_coefficient, max: 200, unit: ppm/°C, page: 5, table: "Table 2, RC1206", row: "10MΩ<R≦22MΩ", column: text, conditions: "10 MΩ < R ≤ 22 MΩ", when: {resistance: 22 MΩ, power_rating: 0.25 W}}
      - {quantity: temperature_coefficient, max: 300, unit: ppm/°C, page: 5, table: "Table 2, RC1206", row: "24MΩ≦R≦100MΩ", column: text, conditions: "24 MΩ ≤ R ≤ 100 MΩ", when: {resistance: 100 MΩ, power_rating: 0.25 W}}
      - {quantity: temperature_coefficient, max: 200, unit: ppm/°C, page: 5, table: "Table 2, RC1206", row: "1Ω≦R≦1MΩ", column: text, conditions: "1 Ω ≤ R ≤ 1 MΩ, 1/2 W", when: {resistance: 1 MΩ, power_rating: 0.5 W}}
      - {quantity: rated_voltage, max: 200, unit: V, page: 5, table: Table 2, row: RC1206, column: MAXIMUM WORKING VOLTAGE}
      - {quantity: operating_temperature, min: -55, max: 155, unit: °C, page: 5, table: Table 2, row: RC1206, column: OPERATING TEMPERATURE RANGE}
      - {quantity: package, text: "1206", printed: RC1206, page: 4, table: Table 1}
      - {quantity: height, typ: 0.55, plus: 0.10, unit: mm, page: 4, table: Table 1, row: RC1206, column: H}
      - {quantity: length, typ: 3.10, plus: 0.10, unit: mm, page: 4, table: Table 1, row: RC1206, column: L}
      - {quantity: width, typ: 1.60, plus: 0.10, unit: mm, page: 4, table: Table 1, row: RC1206, column: W}
