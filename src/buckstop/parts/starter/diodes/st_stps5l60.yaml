document:
  title: "STPS5L60 Power Schottky rectifier"
  revision: "Rev 3"
  sha256: a371d0c7812e954e31cfe3a3ba1d189444232fe9079b1f046eeee9b7e5a5a6fd
maker: STMicroelectronics
category: diode
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: kind, text: schottky, printed: Power Schottky rectifier, page: 1, table: Title}
  - {quantity: reverse_voltage, max: 60, unit: V, page: 2, table: Table 2. Absolute ratings, row: Repetitive peak reverse voltage, column: Value}
  - {quantity: forward_current, max: 5, unit: A, page: 2, table: Table 2. Absolute ratings, row: Average forward current, column: Value, conditions: "leads at 100 °C, duty 0.5"}
  - {quantity: rms_forward_current, max: 15, unit: A, page: 2, table: Table 2. Absolute ratings, row: RMS forward current, column: Value}
  - {quantity: surge_current, max: 150, unit: A, page: 2, table: Table 2. Absolute ratings, row: Surge non repetitive forward, column: Value, conditions: 10 ms half wave}
  - {quantity: junction_temperature, max: 150, unit: °C, page: 2, table: Table 2. Absolute ratings, row: Maximum operating junction, column: Value}
  - {quantity: storage_temperature, min: -65, max: 175, unit: °C, page: 2, table: Table 2. Absolute ratings, row: Storage temperature range, column: Value}
  - {quantity: forward_voltage, typ: 0.47, max: 0.52, unit: V, page: 2, table: Table 4. Static electrical characteristics, row: Forward voltage drop, conditions: "IF = 5 A, Tj = 25 °C", when: {forward_current: 5 A}}
  - {quantity: forward_voltage, typ: 0.43, max: 0.49, unit: V, page: 2, table: Table 4. Static electrical characteristics, row: Forward voltage drop, conditions: "IF = 5 A, Tj = 100 °C", when: {forward_current: 5 A, junction_temperature: 100 °C}}
  - {quantity: forward_voltage, typ: 0.42, max: 0.48, unit: V, page: 2, table: Table 4. Static electrical characteristics, row: Forward voltage drop, conditions: "IF = 5 A, Tj = 125 °C", when: {forward_current: 5 A, junction_temperature: 125 °C}}
  # The summary disagrees with Table 4 and names no conditions.
  - {quantity: forward_voltage, max: 0.53, unit: V, page: 1, table: Table 1. Device summary, row: (max), column: text, conditions: device summary}
  - {quantity: reverse_current, max: 0.22, unit: mA, page: 2, table: Table 4. Static electrical characteristics, row: Reverse leakage current, conditions: "rated VR, Tj = 25 °C"}
  - {quantity: reverse_current_hot, typ: 10, max: 25, unit: mA, page: 2, table: Table 4. Static electrical characteristics, row: Reverse leakage current, conditions: "rated VR, Tj = 100 °C", when: {junction_temperature: 100 °C}}
  - {quantity: reverse_current_hot, typ: 40, max: 100, unit: mA, page: 2, table: Table 4. Static electrical characteristics, row: Reverse leakage current, conditions: "rated VR, Tj = 125 °C", when: {junction_temperature: 125 °C}}
  - {quantity: junction_capacitance, typ: 390, unit: pF, page: 4, table: Figure 10. Junction capacitance, conditions: "4 V, 1 MHz", when: {reverse_voltage: 4 V}, reading: curve}
parts:
  - mpn: STPS5L60S
    order_codes: [{mpn: STPS5L60S, page: 7}]
    values:
      - {quantity: package, text: SMC, page: 7, table: Table 6. Ordering information}
      - {quantity: mounting, text: smd, printed: Footprint, page: 6, table: Figure 16. Footprint, reading: drawing}
      - {quantity: thermal_resistance_ja, typ: 66, unit: °C/W, page: 5, table: Figure 13. Thermal resistance junction to ambient, conditions: "2 cm² of 35 µm copper under each lead, FR4", reading: curve}
      - {quantity: thermal_resistance_ja, typ: 90, unit: °C/W, page: 5, table: Figure 13. Thermal resistance junction to ambient, conditions: "no added copper, FR4", reading: curve}
      - {quantity: thermal_resistance_jl, typ: 15, unit: °C/W, page: 2, table: Table 3. Thermal parameters, row: SMC, column: Value}
      - {quantity: height, max: 2.65, printed: 2.45 + 0.20, unit: mm, page: 6, table: Table 5. SMC dimensions, row: A1 + A2, conditions: body plus stand-off, reading: drawing}
      - {quantity: length, min: 7.75, max: 8.15, unit: mm, page: 6, table: Table 5. SMC dimensions, row: E}
      - {quantity: width, min: 5.55, max: 6.25, unit: mm, page: 6, table: Table 5. SMC dimensions, row: D}
  - mpn: STPS5L60
    order_codes: [{mpn: STPS5L60, page: 7}, {mpn: STPS5L60RL, page: 7}]
    values:
      - {quantity: package, text: DO-201AD, page: 7, table: Figure 17. Package mechanical data}
      - {quantity: mounting, text: through_hole, printed: leads bent at right angles, page: 7, table: Figure 17. Package mechanical data, reading: drawing}
      - {quantity: thermal_resistance_ja, typ: 75, unit: °C/W, page: 2, table: Table 3. Thermal parameters, row: Junction to ambient, column: Value}
      - {quantity: thermal_resistance_jl, typ: 15, unit: °C/W, page: 2, table: Table 3. Thermal parameters, row: Lead length, column: Value, conditions: 10 mm leads}
      - {quantity: height, max: 5.30, unit: mm, page: 7, table: Figure 17. Package mechanical data, row: ∅C, conditions: body lying on the board, reading: drawing}
      - {quantity: length, min: 15, unit: mm, page: 7, table: Figure 17. Package mechanical data, row: Note 2, conditions: with the leads bent down, reading: drawing}
      - {quantity: width, max: 5.30, unit: mm, page: 7, table: Figure 17. Package mechanical data, row: ∅C, reading: drawing}
