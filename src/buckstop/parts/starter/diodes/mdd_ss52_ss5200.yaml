document:
  title: "SS52 THRU SS5200 Surface Mount Schottky Barrier Rectifier"
  revision: "Rev:2022A2"
  sha256: 51e2bcbbd019bffe152212749cd1e69bd576e3c1a5596ac87bb47af0b62dcd67
maker: MDD
category: diode
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: kind, text: schottky, printed: SCHOTTKY BARRIER RECTIFIER, page: 1, table: Title}
  - {quantity: forward_current, max: 5.0, unit: A, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Maximum average forward rectified current, column: all types}
  - {quantity: surge_current, max: 120, unit: A, page: 1, table: Maximum Ratings And Electrical Characteristics, row: single half sine-wave, column: all types, conditions: 8.3 ms half sine}
  - {quantity: reverse_current, max: 1.0, unit: mA, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Maximum DC reverse current, column: all types, conditions: "rated VR, TA = 25 °C"}
  - {quantity: reverse_current_hot, max: 50, unit: mA, page: 1, table: Maximum Ratings And Electrical Characteristics, row: at rated, column: all types, conditions: "rated VR, TA = 100 °C", when: {junction_temperature: 100 °C}}
  - {quantity: thermal_resistance_ja, typ: 60.0, unit: °C/W, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Typical thermal resistance, column: all types, conditions: 5 x 5 cm copper pads}
  - {quantity: storage_temperature, min: -55, max: 150, unit: °C, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Storage temperature range, column: all types}
  - {quantity: package, text: SMA, printed: DO-214AC/SMA, page: 1, table: Mechanical Data}
  - {quantity: mounting, text: smd, printed: SURFACE MOUNT, page: 1, table: Title}
  - {quantity: height, min: 1.98, max: 2.42, unit: mm, page: 1, table: DO-214AC/SMA, reading: drawing}
  - {quantity: length, min: 4.80, max: 5.20, unit: mm, page: 1, table: DO-214AC/SMA, reading: drawing}
  - {quantity: width, min: 2.30, max: 2.80, unit: mm, page: 1, table: DO-214AC/SMA, reading: drawing}
parts:
  - mpn: SS52
    values:
      - {quantity: reverse_voltage, max: 20, unit: V, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Maximum repetitive peak reverse voltage, column: SS52}
      - {quantity: forward_voltage, max: 0.55, unit: V, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Maximum instantaneous forward voltage, column: SS52, conditions: "IF = 5 A, TA = 25 °C", when: {forward_current: 5 A}}
      - {quantity: junction_capacitance, typ: 500, unit: pF, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Typical junction capacitance, column: SS52, conditions: "4 V, 1 MHz", when: {reverse_voltage: 4 V}}
      - {quantity: junction_temperature, min: -55, max: 125, unit: °C, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Operating junction temperature range, column: SS52}
  - mpn: SS53
    values:
      - {quantity: reverse_voltage, max: 30, unit: V, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Maximum repetitive peak reverse voltage, column: SS53}
      - {quantity: forward_voltage, max: 0.55, unit: V, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Maximum instantaneous forward voltage, column: SS53, conditions: "IF = 5 A, TA = 25 °C", when: {forward_current: 5 A}}
      - {quantity: junction_capacitance, typ: 500, unit: pF, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Typical junction capacitance, column: SS53, conditions: "4 V, 1 MHz", when: {reverse_voltage: 4 V}}
      - {quantity: junction_temperature, min: -55, max: 125, unit: °C, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Operating junction temperature range, column: SS53}
  - mpn: SS54
    values:
      - {quantity: reverse_voltage, max: 40, unit: V, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Maximum repetitive peak reverse voltage, column: SS54}
      - {quantity: forward_voltage, max: 0.55, unit: V, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Maximum instantaneous forward voltage, column: SS54, conditions: "IF = 5 A, TA = 25 °C", when: {forward_current: 5 A}}
      - {quantity: junction_capacitance, typ: 500, unit: pF, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Typical junction capacitance, column: SS54, conditions: "4 V, 1 MHz", when: {reverse_voltage: 4 V}}
      - {quantity: junction_temperature, min: -55, max: 125, unit: °C, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Operating junction temperature range, column: SS54}
  - mpn: SS55
    values:
      - {quantity: reverse_voltage, max: 50, unit: V, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Maximum repetitive peak reverse voltage, column: SS55}
      - {quantity: forward_voltage, max: 0.70, unit: V, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Maximum instantaneous forward voltage, column: SS55, conditions: "IF = 5 A, TA = 25 °C", when: {forward_current: 5 A}}
      - {quantity: junction_capacitance, typ: 300, unit: pF, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Typical junction capacitance, column: SS55, conditions: "4 V, 1 MHz", when: {reverse_voltage: 4 V}}
      - {quantity: junction_temperature, min: -55, max: 125, unit: °C, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Operating junction temperature range, column: SS55}
  - mpn: SS56
    values:
      - {quantity: reverse_voltage, max: 60, unit: V, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Maximum repetitive peak reverse voltage, column: SS56}
      - {quantity: forward_voltage, max: 0.70, unit: V, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Maximum instantaneous forward voltage, column: SS56, conditions: "IF = 5 A, TA = 25 °C", when: {forward_current: 5 A}}
      - {quantity: junction_capacitance, typ: 300, unit: pF, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Typical junction capacitance, column: SS56, conditions: "4 V, 1 MHz", when: {reverse_voltage: 4 V}}
      - {quantity: junction_temperature, min: -55, max: 150, unit: °C, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Operating junction temperature range, column: SS56}
  - mpn: SS58
    values:
      - {quantity: reverse_voltage, max: 80, unit: V, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Maximum repetitive peak reverse voltage, column: SS58}
      - {quantity: forward_voltage, max: 0.85, unit: V, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Maximum instantaneous forward voltage, column: SS58, conditions: "IF = 5 A, TA = 25 °C", when: {forward_current: 5 A}}
      - {quantity: junction_capacitance, typ: 300, unit: pF, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Typical junction capacitance, column: SS58, conditions: "4 V, 1 MHz", when: {reverse_voltage: 4 V}}
      - {quantity: junction_temperature, min: -55, max: 150, unit: °C, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Operating junction temperature range, column: SS58}
  - mpn: SS510
    values:
      - {quantity: reverse_voltage, max: 100, unit: V, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Maximum repetitive peak reverse voltage, column: SS510}
      - {quantity: forward_voltage, max: 0.85, unit: V, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Maximum instantaneous forward voltage, column: SS510, conditions: "IF = 5 A, TA = 25 °C", when: {forward_current: 5 A}}
      - {quantity: junction_capacitance, typ: 300, unit: pF, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Typical junction capacitance, column: SS510, conditions: "4 V, 1 MHz", when: {reverse_voltage: 4 V}}
      - {quantity: junction_temperature, min: -55, max: 150, unit: °C, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Operating junction temperature range, column: SS510}
  - mpn: SS5150
    values:
      - {quantity: reverse_voltage, max: 150, unit: V, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Maximum repetitive peak reverse voltage, column: SS5150}
      - {quantity: forward_voltage, max: 0.85, unit: V, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Maximum instantaneous forward voltage, column: SS5150, conditions: "IF = 5 A, TA = 25 °C", when: {forward_current: 5 A}}
      - {quantity: junction_capacitance, typ: 300, unit: pF, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Typical junction capacitance, column: SS5150, conditions: "4 V, 1 MHz", when: {reverse_voltage: 4 V}}
      - {quantity: junction_temperature, min: -55, max: 150, unit: °C, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Operating junction temperature range, column: SS5150}
  - mpn: SS5200
    values:
      - {quantity: reverse_voltage, max: 200, unit: V, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Maximum repetitive peak reverse voltage, column: SS5200}
      - {quantity: forward_voltage, max: 0.85, unit: V, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Maximum instantaneous forward voltage, column: SS5200, conditions: "IF = 5 A, TA = 25 °C", when: {forward_current: 5 A}}
      - {quantity: junction_capacitance, typ: 300, unit: pF, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Typical junction capacitance, column: SS5200, conditions: "4 V, 1 MHz", when: {reverse_voltage: 4 V}}
      - {quantity: junction_temperature, min: -55, max: 150, unit: °C, page: 1, table: Maximum Ratings And Electrical Characteristics, row: Operating junction temperature range, column: SS5200}
