# Part numbers carry no lead-forming code. Height is L + α and diameter is φD + 0.5, from the drawing on page 1.
document: {title: RNL Conductive Polymer Aluminum Solid Electrolytic Capacitors, revision: CAT.8100J, sha256: 2b90882788e09c0b01838168ac3dfa3d66f46e8ca087081d779903cbb42c5454}
maker: Nichicon
category: capacitor
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: kind, text: polymer, printed: CONDUCTIVE POLYMER, page: 1, table: Title}
  - {quantity: mounting, text: through_hole, printed: Radial lead type, page: 1, table: Features}
  - {quantity: tolerance, max: 20, unit: "%", page: 1, table: Specifications, row: Capacitance Tolerance, column: Performance Characteristics, conditions: "120 Hz, 20 °C"}
  - {quantity: operating_temperature, min: -55, max: 105, unit: °C, page: 1, table: Specifications, row: Category Temperature Range, column: Performance Characteristics}
series:
  - name: RNL
    table: Dimensions
    values:
      - {quantity: endurance, min: 2000, unit: hours, page: 1, table: Features, row: Load life, column: text, conditions: "105 °C, rated voltage"}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Rated Capacitance}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated Voltage}
      - {quantity: esr, bound: max, unit: mΩ, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, bound: max, unit: mA, column: Rated Ripple Current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: diameter, bound: typ, plus: 0.5, unit: mm, page: 1, column: φD, reading: drawing}
      - {quantity: height, bound: typ, plus: 1.5, unit: mm, page: 1, column: L+α, reading: drawing}
      - {quantity: package, bound: text, column: Case Size}
    rows:
      - [RNL1C681MDS1, 2, 680, 16, 8, 7000, 8, 16, 8×16]
      - [RNL1C821MDS6, 2, 820, 16, 8, 7000, 8, 16, 8×16]
      - [RNL1C821MDS1, 2, 820, 16, 8, 7500, 8, 20, 8×20]
      - [RNL1C102MDS1, 2, 1000, 16, 8, 7500, 8, 20, 8×20]
      - [RNL1C122MDS1, 2, 1200, 16, 8, 7500, 8, 20, 8×20]
      - [RNL1C152MDS6, 2, 1500, 16, 8, 7500, 8, 20, 8×20]
      - [RNL1C152MDS1, 2, 1500, 16, 8, 8100, 10, 20, 10×20]
      - [RNL1C182MDS1, 2, 1800, 16, 8, 8100, 10, 20, 10×20]
      - [RNL1C222MDS1, 2, 2200, 16, 8, 8100, 10, 20, 10×20]
      - [RNL1E271MDS1, 2, 270, 25, 10, 5800, 8, 16, 8×16]
      - [RNL1E331MDS1, 2, 330, 25, 10, 5800, 8, 16, 8×16]
      - [RNL1E391MDS1, 2, 390, 25, 10, 5800, 8, 16, 8×16]
      - [RNL1E471MDS1, 2, 470, 25, 10, 5800, 8, 16, 8×16]
      - [RNL1E561MDS1, 2, 560, 25, 10, 5800, 8, 16, 8×16]
  - name: "RNL, 5000 h"
    table: Dimensions
    values:
      - {quantity: endurance, min: 5000, unit: hours, page: 2, table: Dimensions, row: Load life, column: text, conditions: "105 °C, rated voltage"}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Rated Capacitance}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated Voltage}
      - {quantity: esr, bound: max, unit: mΩ, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, bound: max, unit: mA, column: Rated Ripple Current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: diameter, bound: typ, plus: 0.5, unit: mm, page: 1, column: φD, reading: drawing}
      - {quantity: height, bound: typ, plus: 1.5, unit: mm, page: 1, column: L+α, reading: drawing}
      - {quantity: package, bound: text, column: Case Size}
    rows:
      - [RNL1C821MDSASQ, 2, 820, 16, 8, 7500, 8, 20, 8×20]
      - [RNL1C102MDSASQ, 2, 1000, 16, 8, 7500, 8, 20, 8×20]
      - [RNL1C122MDSASQ, 2, 1200, 16, 8, 7500, 8, 20, 8×20]
      - [RNL1C152MDSASQ, 2, 1500, 16, 8, 8100, 10, 20, 10×20]
      - [RNL1C182MDSASQ, 2, 1800, 16, 8, 8100, 10, 20, 10×20]
      - [RNL1C222MDSASQ, 2, 2200, 16, 8, 8100, 10, 20, 10×20]
