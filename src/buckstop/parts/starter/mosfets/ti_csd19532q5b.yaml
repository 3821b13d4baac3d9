document:
  title: "CSD19532Q5B 100 V N-Channel NexFET Power MOSFET"
  revision: SLPS414B
  sha256: 1ee776198061bf8a89fb925db669c94d59c7218b05a4ab10f3c1a7c2fda125aa
maker: Texas Instruments
category: mosfet
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; checked a second time against the page images by a model
values:
  - {quantity: channel, text: n, printed: N-Channel, page: 1, table: Title, column: text}
  - {quantity: drain_source_voltage, max: 100, unit: V, page: 1, table: Absolute Maximum Ratings, row: Drain-to-Source Voltage, column: VALUE}
  - {quantity: gate_source_voltage, max: 20, printed: ±20, unit: V, page: 1, table: Absolute Maximum Ratings, row: Gate-to-Source Voltage, column: VALUE, conditions: either polarity}
  - {quantity: drain_current, max: 100, unit: A, page: 1, table: Absolute Maximum Ratings, row: Package limited, column: VALUE, conditions: package limited}
  - {quantity: drain_current, max: 140, unit: A, page: 1, table: Absolute Maximum Ratings, row: Silicon limited, column: VALUE, conditions: "silicon limited, TC = 25 °C", when: {case_temperature: 25 °C}}
  - {quantity: drain_current, max: 17, unit: A, page: 1, table: Absolute Maximum Ratings, row: Continuous Drain Current, column: VALUE, conditions: "TA = 25 °C, 1 in² of 2 oz copper", when: {operating_temperature: 25 °C}}
  - {quantity: pulsed_drain_current, max: 400, unit: A, page: 1, table: Absolute Maximum Ratings, row: Pulsed Drain Current, column: VALUE, conditions: "up to 100 µs, duty up to 1 %"}
  - {quantity: avalanche_energy, max: 274, unit: mJ, page: 1, table: Absolute Maximum Ratings, row: Avalanche Energy, column: VALUE, conditions: "single pulse, ID = 74 A, L = 0.1 mH"}
  - {quantity: power_rating, max: 3.1, unit: W, page: 1, table: Absolute Maximum Ratings, row: Power Dissipation, column: VALUE, conditions: "TA = 25 °C, 1 in² of 2 oz copper", when: {operating_temperature: 25 °C}}
  - {quantity: power_rating, max: 195, unit: W, page: 1, table: Absolute Maximum Ratings, row: Power Dissipation, column: VALUE, conditions: TC = 25 °C, when: {case_temperature: 25 °C}}
  - {quantity: junction_temperature, min: -55, max: 150, unit: °C, page: 1, table: Absolute Maximum Ratings, row: Operating Junction, column: VALUE}
  - {quantity: storage_temperature, min: -55, max: 150, unit: °C, page: 1, table: Absolute Maximum Ratings, row: Storage Temperature, column: VALUE}
  - {quantity: breakdown_voltage, min: 100, unit: V, page: 3, table: Electrical Characteristics, row: Drain-to-source voltage, conditions: "VGS = 0 V, ID = 250 µA"}
  - {quantity: drain_leakage_current, max: 1, unit: µA, page: 3, table: Electrical Characteristics, row: Drain-to-source leakage current, conditions: "VGS = 0 V, VDS = 80 V"}
  - {quantity: gate_leakage_current, max: 100, unit: nA, page: 3, table: Electrical Characteristics, row: Gate-to-source leakage current, conditions: VGS = 20 V}
  - {quantity: gate_threshold_voltage, min: 2.2, typ: 2.6, max: 3.2, unit: V, page: 3, table: Electrical Characteristics, row: Gate-to-source threshold voltage, conditions: ID = 250 µA}
  - {quantity: on_resistance, typ: 4, max: 4.9, unit: mΩ, page: 3, table: Electrical Characteristics, row: VGS = 10 V, conditions: "VGS = 10 V, ID = 17 A", when: {gate_source_voltage: 10 V}}
  - {quantity: on_resistance, typ: 4.6, max: 5.7, unit: mΩ, page: 3, table: Electrical Characteristics, row: VGS = 6 V, conditions: "VGS = 6 V, ID = 17 A", when: {gate_source_voltage: 6 V}}
  - {quantity: forward_transconductance, typ: 84, unit: A/V, page: 3, table: Electrical Characteristics, row: Transconductance, conditions: "VDS = 50 V, ID = 17 A"}
  - {quantity: ciss, typ: 3700, max: 4810, unit: pF, page: 3, table: Electrical Characteristics, row: Input capacitance, conditions: "VGS = 0 V, VDS = 50 V, 1 MHz", when: {drain_source_voltage: 50 V}}
  - {quantity: coss, typ: 706, max: 918, unit: pF, page: 3, table: Electrical Characteristics, row: Output capacitance, conditions: "VGS = 0 V, VDS = 50 V, 1 MHz", when: {drain_source_voltage: 50 V}}
  - {quantity: crss, typ: 14, max: 18, unit: pF, page: 3, table: Electrical Characteristics, row: Reverse transfer capacitance, conditions: "VGS = 0 V, VDS = 50 V, 1 MHz", when: {drain_source_voltage: 50 V}}
  - {quantity: gate_resistance, typ: 1.2, max: 2.4, unit: Ω, page: 3, table: Electrical Characteristics, row: Series gate resistance}
  - {quantity: gate_charge, typ: 48, max: 62, unit: nC, page: 3, table: Electrical Characteristics, row: Gate charge total (10 V), conditions: "VGS = 10 V, VDS = 50 V, ID = 17 A", when: {gate_source_voltage: 10 V}}
  - {quantity: gate_drain_charge, typ: 8.7, unit: nC, page: 3, table: Electrical Characteristics, row: Gate charge gate to drain, conditions: "VDS = 50 V, ID = 17 A"}
  - {quantity: gate_source_charge, typ: 13, unit: nC, page: 3, table: Electrical Characteristics, row: Gate charge gate to source, conditions: "VDS = 50 V, ID = 17 A"}
  - {quantity: threshold_gate_charge, typ: 9.5, unit: nC, page: 3, table: Electrical Characteristics, row: Gate charge at, conditions: "VDS = 50 V, ID = 17 A"}
  - {quantity: output_charge, typ: 128, unit: nC, page: 3, table: Electrical Characteristics, row: Output charge, conditions: "VDS = 50 V, VGS = 0 V", when: {drain_source_voltage: 50 V}}
  - {quantity: turn_on_delay, typ: 7, unit: ns, page: 3, table: Electrical Characteristics, row: Turn On delay time, conditions: "VDS = 50 V, VGS = 10 V, ID = 17 A, RG = 0 Ω"}
  - {quantity: turn_on_rise_time, typ: 6, unit: ns, page: 3, table: Electrical Characteristics, row: Rise time, conditions: "VDS = 50 V, VGS = 10 V, ID = 17 A, RG = 0 Ω"}
  - {quantity: turn_off_delay, typ: 22, unit: ns, page: 3, table: Electrical Characteristics, row: Turn Off delay time, conditions: "VDS = 50 V, VGS = 10 V, ID = 17 A, RG = 0 Ω"}
  - {quantity: turn_off_fall_time, typ: 6, unit: ns, page: 3, table: Electrical Characteristics, row: Fall time, conditions: "VDS = 50 V, VGS = 10 V, ID = 17 A, RG = 0 Ω"}
  - {quantity: forward_voltage, typ: 0.8, max: 1, unit: V, page: 3, table: Electrical Characteristics, row: Diode forward voltage, conditions: "body diode, ISD = 17 A"}
  - {quantity: reverse_recovery_charge, typ: 249, unit: nC, page: 3, table: Electrical Characteristics, row: Reverse recovery charge, conditions: "VDS = 50 V, IF = 17 A, 300 A/µs", when: {forward_current: 17 A}}
  - {quantity: reverse_recovery_time, typ: 80, unit: ns, page: 3, table: Electrical Characteristics, row: Reverse recovery time, conditions: "VDS = 50 V, IF = 17 A, 300 A/µs"}
  - {quantity: thermal_resistance_jc, max: 0.8, unit: °C/W, page: 3, table: Thermal Information, row: Junction-to-case thermal resistance}
  - {quantity: thermal_resistance_ja, max: 50, unit: °C/W, page: 3, table: Thermal Information, row: Junction-to-ambient thermal resistance, conditions: 1 in² of 2 oz copper on FR4}
  - {quantity: thermal_resistance_ja, typ: 40, unit: °C/W, page: 1, table: Absolute Maximum Ratings, row: Typical, column: text, conditions: 1 in² of 2 oz copper on FR4}
  - {quantity: thermal_resistance_ja, max: 125, unit: °C/W, page: 4, table: Thermal Information, row: Max, column: text, conditions: minimum pad of 2 oz copper}
  - {quantity: gate_plateau_voltage, typ: 3.8, unit: V, page: 5, table: Figure 4. Gate Charge, conditions: "middle of the plateau, VDS = 50 V, ID = 17 A", reading: curve}
  - {quantity: on_resistance_hot, typ: 7.3, unit: mΩ, page: 5, table: Figure 7. On-State Resistance vs Gate-to-Source Voltage, conditions: "VGS = 10 V, ID = 17 A, TC = 125 °C", when: {gate_source_voltage: 10 V, junction_temperature: 125 °C}, reading: curve}
  - {quantity: on_resistance_hot, typ: 8.1, unit: mΩ, page: 5, table: Figure 7. On-State Resistance vs Gate-to-Source Voltage, conditions: "VGS = 6 V, ID = 17 A, TC = 125 °C", when: {gate_source_voltage: 6 V, junction_temperature: 125 °C}, reading: curve}
  - {quantity: package, text: SON 5x6, printed: SON 5-mm × 6-mm, page: 1, table: Features, column: text}
  - {quantity: mounting, text: smd, printed: pads under the body, page: 8, table: Q5B Package Dimensions, reading: drawing}
  - {quantity: height, min: 0.80, typ: 1.00, max: 1.05, unit: mm, page: 8, table: Q5B Package Dimensions, row: A}
  - {quantity: length, min: 5.90, typ: 6.00, max: 6.10, unit: mm, page: 8, table: Q5B Package Dimensions, row: E1}
  - {quantity: width, min: 4.90, typ: 5.00, max: 5.10, unit: mm, page: 8, table: Q5B Package Dimensions, row: E}
parts:
  - mpn: CSD19532Q5B
    order_codes:
      - {mpn: CSD19532Q5B, status: active, page: 11}
      - {mpn: CSD19532Q5BT, status: active, page: 11}
