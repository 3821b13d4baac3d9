document:
  title: "SS10PH9, SS10PH10 High Voltage Schottky Rectifiers"
  revision: "Doc 89000, 24-Apr-2020"
  sha256: 6fa93bc323ea670d2dc79a58749be2a43cf8d5ca55eddc9f82ba2ad6a8ff08b3
maker: Vishay
category: diode
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: kind, text: schottky, printed: Schottky Rectifiers, page: 1, table: Title}
  - {quantity: forward_current, max: 10, unit: A, page: 1, table: Maximum Ratings, row: Maximum average forward rectified current, column: all types}
  - {quantity: surge_current, max: 200, unit: A, page: 1, table: Maximum Ratings, row: Peak forward surge current, column: all types, conditions: 10 ms half sine}
  - {quantity: junction_temperature, min: -55, max: 175, unit: °C, page: 1, table: Maximum Ratings, row: Operating junction and storage, column: all types}
  - {quantity: storage_temperature, min: -55, max: 175, unit: °C, page: 1, table: Maximum Ratings, row: Operating junction and storage, column: all types}
  - {quantity: forward_voltage, typ: 0.800, max: 0.88, unit: V, page: 2, table: Electrical Characteristics, row: Instantaneous forward voltage, conditions: "IF = 10 A, TA = 25 °C", when: {forward_current: 10 A}}
  - {quantity: forward_voltage, typ: 0.725, unit: V, page: 2, table: Electrical Characteristics, row: Instantaneous forward voltage, conditions: "IF = 5 A, TA = 25 °C", when: {forward_current: 5 A}}
  - {quantity: forward_voltage, typ: 0.661, max: 0.74, unit: V, page: 2, table: Electrical Characteristics, row: Instantaneous forward voltage, conditions: "IF = 10 A, TA = 125 °C", when: {forward_current: 10 A, junction_temperature: 125 °C}}
  - {quantity: forward_voltage, typ: 0.581, unit: V, page: 2, table: Electrical Characteristics, row: Instantaneous forward voltage, conditions: "IF = 5 A, TA = 125 °C", when: {forward_current: 5 A, junction_temperature: 125 °C}}
  - {quantity: reverse_current, typ: 0.3, max: 10, unit: µA, page: 2, table: Electrical Characteristics, row: Reverse current, conditions: "rated VR, TA = 25 °C"}
  - {quantity: reverse_current_hot, typ: 0.3, max: 3, unit: mA, page: 2, table: Electrical Characteristics, row: Reverse current, conditions: "rated VR, TA = 125 °C", when: {junction_temperature: 125 °C}}
  - {quantity: junction_capacitance, typ: 270, unit: pF, page: 2, table: Electrical Characteristics, row: Typical junction capacitance, conditions: "4 V, 1 MHz", when: {reverse_voltage: 4 V}}
  - {quantity: thermal_resistance_ja, typ: 60, unit: °C/W, page: 2, table: Thermal Characteristics, row: Typical thermal resistance, column: all types, conditions: "recommended pad layout, 1 oz copper"}
  - {quantity: thermal_resistance_jl, typ: 3, unit: °C/W, page: 2, table: Thermal Characteristics, row: Typical thermal resistance, column: all types}
  - {quantity: package, text: TO-277A, printed: SMPC (TO-277A), page: 1, table: Primary Characteristics}
  - {quantity: mounting, text: smd, printed: Surface-Mount, page: 1, table: Title}
  - {quantity: height, min: 1.00, max: 1.20, unit: mm, page: 4, table: Package Outline Dimensions, reading: drawing}
  - {quantity: length, min: 6.35, max: 6.65, unit: mm, page: 4, table: Package Outline Dimensions, reading: drawing}
  - {quantity: width, min: 4.45, max: 4.75, unit: mm, page: 4, table: Package Outline Dimensions, reading: drawing}
parts:
  - mpn: SS10PH10
    order_codes:
      - {mpn: SS10PH10-M3/86A, page: 2}
      - {mpn: SS10PH10-M3/87A, page: 2}
      - {mpn: SS10PH10HM3_A/H, page: 2}
      - {mpn: SS10PH10HM3_A/I, page: 2}
    values:
      - {quantity: reverse_voltage, max: 100, unit: V, page: 1, table: Maximum Ratings, row: Maximum repetitive peak reverse voltage, column: SS10PH10}
  - mpn: SS10PH9  # The sheet prints order codes for the 100 V part only.
    values:
      - {quantity: reverse_voltage, max: 90, unit: V, page: 1, table: Maximum Ratings, row: Maximum repetitive peak reverse voltage, column: SS10PH9}
