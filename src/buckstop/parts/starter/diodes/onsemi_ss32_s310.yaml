document:
  title: "SS32 - S310 Schottky Rectifier"
  revision: "Rev. 1.9"
  sha256: 802d86a57fcc0b7bf9fe596f66a0851a65101d82757e29c773944bb703a1d01b
maker: onsemi
category: diode
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: kind, text: schottky, printed: Schottky Rectifier, page: 2, table: Title}
  - {quantity: forward_current, max: 3.0, unit: A, page: 2, table: Absolute Maximum Ratings, row: Maximum Average Forward Current, column: Value, conditions: TA = 75 °C}
  - {quantity: surge_current, max: 100, unit: A, page: 2, table: Absolute Maximum Ratings, row: Non-Repetitive Peak Forward Surge, column: Value, conditions: 8.3 ms half sine}
  - {quantity: junction_temperature, min: -55, max: 150, unit: °C, page: 2, table: Absolute Maximum Ratings, row: Operating Junction Temperature, column: Value}
  - {quantity: storage_temperature, min: -55, max: 150, unit: °C, page: 2, table: Absolute Maximum Ratings, row: Storage Temperature Range, column: Value}
  - {quantity: power_rating, max: 2.27, unit: W, page: 3, table: Thermal Characteristics, row: Power Dissipation, column: Value}
  - {quantity: thermal_resistance_ja, typ: 55, unit: °C/W, page: 3, table: Thermal Characteristics, row: Junction to Ambient, column: Value, conditions: 14 x 14 mm copper}
  - {quantity: thermal_resistance_jl, typ: 17, unit: °C/W, page: 3, table: Thermal Characteristics, row: Junction to Lead, column: Value}
  - {quantity: reverse_current, max: 0.5, unit: mA, page: 3, table: Electrical Characteristics, row: Reverse Current, column: Value, conditions: "rated VR, TA = 25 °C"}
  - {quantity: package, text: SMC, printed: DO-214AB, page: 2, table: Ordering Information}
  - {quantity: mounting, text: smd, printed: LAND PATTERN RECOMMENDATION, page: 5, table: Package drawing, reading: drawing}
  - {quantity: height, max: 2.65, unit: mm, page: 5, table: Package drawing, reading: drawing}
  - {quantity: length, min: 7.75, max: 8.15, unit: mm, page: 5, table: Package drawing, reading: drawing}
  - {quantity: width, min: 5.55, max: 6.25, unit: mm, page: 5, table: Package drawing, reading: drawing}
parts:
  - mpn: SS32
    order_codes: [{mpn: SS32, page: 2}]
    values:
      - {quantity: reverse_voltage, max: 20, unit: V, page: 2, table: Absolute Maximum Ratings, row: Maximum Repetitive Reverse, column: SS32}
      - {quantity: forward_voltage, max: 500, unit: mV, page: 3, table: Electrical Characteristics, row: Forwarded, column: SS32, conditions: "IF = 3 A, TA = 25 °C", when: {forward_current: 3 A}}
      - {quantity: reverse_current_hot, max: 20, unit: mA, page: 3, table: Electrical Characteristics, row: at Rated, column: SS32, conditions: "rated VR, TA = 100 °C", when: {junction_temperature: 100 °C}}
      - {quantity: junction_capacitance, typ: 600, unit: pF, page: 4, table: Figure 5. Total Capacitance, row: SS32-SS34, when: {reverse_voltage: 4 V}, reading: curve}
  - mpn: SS33
    order_codes: [{mpn: SS33, page: 2}]
    values:
      - {quantity: reverse_voltage, max: 30, unit: V, page: 2, table: Absolute Maximum Ratings, row: Maximum Repetitive Reverse, column: SS33}
      - {quantity: forward_voltage, max: 500, unit: mV, page: 3, table: Electrical Characteristics, row: Forwarded, column: SS33, conditions: "IF = 3 A, TA = 25 °C", when: {forward_current: 3 A}}
      - {quantity: reverse_current_hot, max: 20, unit: mA, page: 3, table: Electrical Characteristics, row: at Rated, column: SS33, conditions: "rated VR, TA = 100 °C", when: {junction_temperature: 100 °C}}
      - {quantity: junction_capacitance, typ: 600, unit: pF, page: 4, table: Figure 5. Total Capacitance, row: SS32-SS34, when: {reverse_voltage: 4 V}, reading: curve}
  - mpn: SS34
    order_codes: [{mpn: SS34, page: 2}]
    values:
      - {quantity: reverse_voltage, max: 40, unit: V, page: 2, table: Absolute Maximum Ratings, row: Maximum Repetitive Reverse, column: SS34}
      - {quantity: forward_voltage, max: 500, unit: mV, page: 3, table: Electrical Characteristics, row: Forwarded, column: SS34, conditions: "IF = 3 A, TA = 25 °C", when: {forward_current: 3 A}}
      - {quantity: reverse_current_hot, max: 20, unit: mA, page: 3, table: Electrical Characteristics, row: at Rated, column: SS34, conditions: "rated VR, TA = 100 °C", when: {junction_temperature: 100 °C}}
      - {quantity: junction_capacitance, typ: 600, unit: pF, page: 4, table: Figure 5. Total Capacitance, row: SS32-SS34, when: {reverse_voltage: 4 V}, reading: curve}
  - mpn: SS35
    order_codes: [{mpn: SS35, page: 2}]
    values:
      - {quantity: reverse_voltage, max: 50, unit: V, page: 2, table: Absolute Maximum Ratings, row: Maximum Repetitive Reverse, column: SS35}
      - {quantity: forward_voltage, max: 750, unit: mV, page: 3, table: Electrical Characteristics, row: Forwarded, column: SS35, conditions: "IF = 3 A, TA = 25 °C", when: {forward_current: 3 A}}
      - {quantity: reverse_current_hot, max: 10, unit: mA, page: 3, table: Electrical Characteristics, row: at Rated, column: SS35, conditions: "rated VR, TA = 100 °C", when: {junction_temperature: 100 °C}}
      - {quantity: junction_capacitance, typ: 280, unit: pF, page: 4, table: Figure 5. Total Capacitance, row: SS35-S310, when: {reverse_voltage: 4 V}, reading: curve}
  - mpn: SS36
    order_codes: [{mpn: SS36, page: 2}]
    values:
      - {quantity: reverse_voltage, max: 60, unit: V, page: 2, table: Absolute Maximum Ratings, row: Maximum Repetitive Reverse, column: SS36}
      - {quantity: forward_voltage, max: 750, unit: mV, page: 3, table: Electrical Characteristics, row: Forwarded, column: SS36, conditions: "IF = 3 A, TA = 25 °C", when: {forward_current: 3 A}}
      - {quantity: reverse_current_hot, max: 10, unit: mA, page: 3, table: Electrical Characteristics, row: at Rated, column: SS36, conditions: "rated VR, TA = 100 °C", when: {junction_temperature: 100 °C}}
      - {quantity: junction_capacitance, typ: 280, unit: pF, page: 4, table: Figure 5. Total Capacitance, row: SS35-S310, when: {reverse_voltage: 4 V}, reading: curve}
  - mpn: SS38
    order_codes: [{mpn: SS38, page: 2}]
    values:
      - {quantity: reverse_voltage, max: 80, unit: V, page: 2, table: Absolute Maximum Ratings, row: Maximum Repetitive Reverse, column: SS38}
      - {quantity: forward_voltage, max: 850, unit: mV, page: 3, table: Electrical Characteristics, row: Forwarded, column: SS38, conditions: "IF = 3 A, TA = 25 °C", when: {forward_current: 3 A}}
      - {quantity: reverse_current_hot, max: 10, unit: mA, page: 3, table: Electrical Characteristics, row: at Rated, column: SS38, conditions: "rated VR, TA = 100 °C", when: {junction_temperature: 100 °C}}
      - {quantity: junction_capacitance, typ: 280, unit: pF, page: 4, table: Figure 5. Total Capacitance, row: SS35-S310, when: {reverse_voltage: 4 V}, reading: curve}
  - mpn: SS39
    order_codes: [{mpn: SS39, page: 2}]
    values:
      - {quantity: reverse_voltage, max: 90, unit: V, page: 2, table: Absolute Maximum Ratings, row: Maximum Repetitive Reverse, column: SS39}
      - {quantity: forward_voltage, max: 850, unit: mV, page: 3, table: Electrical Characteristics, row: Forwarded, column: SS39, conditions: "IF = 3 A, TA = 25 °C", when: {forward_current: 3 A}}
      - {quantity: reverse_current_hot, max: 10, unit: mA, page: 3, table: Electrical Characteristics, row: at Rated, column: SS39, conditions: "rated VR, TA = 100 °C", when: {junction_temperature: 100 °C}}
      - {quantity: junction_capacitance, typ: 280, unit: pF, page: 4, table: Figure 5. Total Capacitance, row: SS35-S310, when: {reverse_voltage: 4 V}, reading: curve}
  - mpn: S310
    order_codes: [{mpn: S310, page: 2}]
    values:
      - {quantity: reverse_voltage, max: 100, unit: V, page: 2, table: Absolute Maximum Ratings, row: Maximum Repetitive Reverse, column: S310}
      - {quantity: forward_voltage, max: 850, unit: mV, page: 3, table: Electrical Characteristics, row: Forwarded, column: S310, conditions: "IF = 3 A, TA = 25 °C", when: {forward_current: 3 A}}
      - {quantity: reverse_current_hot, max: 10, unit: mA, page: 3, table: Electrical Characteristics, row: at Rated, column: S310, conditions: "rated VR, TA = 100 °C", when: {junction_temperature: 100 °C}}
      - {quantity: junction_capacitance, typ: 280, unit: pF, page: 4, table: Figure 5. Total Capacitance, row: SS35-S310, when: {reverse_voltage: 4 V}, reading: curve}
