document:
  title: "BSC040N10NS5 OptiMOS 5 Power-Transistor, 100 V"
  revision: Rev. 2.4
  sha256: 9ae3b45be3256cadb288a4d16b3ebe6cedb3bb0da7851b0c6d4b6a11391ffb0e
maker: Infineon
category: mosfet
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; checked a second time against the page images by a model
values:
  - {quantity: channel, text: n, printed: N-channel, page: 1, table: Features, column: text}
  - {quantity: drain_source_voltage, max: 100, unit: V, page: 1, table: Table 1 Key Performance Parameters, row: VDS, column: Value}
  - {quantity: gate_source_voltage, min: -20, max: 20, unit: V, page: 3, table: Table 2 Maximum ratings, row: Gate source voltage}
  - {quantity: drain_current, max: 136, unit: A, page: 3, table: Table 2 Maximum ratings, row: Continuous drain current, conditions: "VGS = 10 V, TC = 25 °C", when: {gate_source_voltage: 10 V, case_temperature: 25 °C}}
  - {quantity: drain_current, max: 86, unit: A, page: 3, table: Table 2 Maximum ratings, row: Continuous drain current, conditions: "VGS = 10 V, TC = 100 °C", when: {gate_source_voltage: 10 V, case_temperature: 100 °C}}
  - {quantity: drain_current, max: 18, unit: A, page: 3, table: Table 2 Maximum ratings, row: Continuous drain current, conditions: "VGS = 10 V, on a board with RthJA = 50 K/W, 25 °C", when: {gate_source_voltage: 10 V, operating_temperature: 25 °C}}
  - {quantity: pulsed_drain_current, max: 544, unit: A, page: 3, table: Table 2 Maximum ratings, row: Pulsed drain current, conditions: TC = 25 °C}
  - {quantity: avalanche_energy, max: 268, unit: mJ, page: 3, table: Table 2 Maximum ratings, row: Avalanche energy, conditions: "single pulse, ID = 50 A, RGS = 25 Ω"}
  - {quantity: power_rating, max: 2.5, unit: W, page: 3, table: Table 2 Maximum ratings, row: Power dissipation, conditions: "TA = 25 °C, RthJA = 50 K/W", when: {operating_temperature: 25 °C}}
  - {quantity: power_rating, max: 139, unit: W, page: 3, table: Table 2 Maximum ratings, row: Power dissipation, conditions: TC = 25 °C, when: {case_temperature: 25 °C}}
  - {quantity: junction_temperature, min: -55, max: 150, unit: °C, page: 3, table: Table 2 Maximum ratings, row: Operating and storage temperature}
  - {quantity: storage_temperature, min: -55, max: 150, unit: °C, page: 3, table: Table 2 Maximum ratings, row: Operating and storage temperature}
  - {quantity: thermal_resistance_jc, typ: 0.5, max: 0.9, unit: K/W, page: 3, table: Table 3 Thermal characteristics, row: bottom, conditions: bottom}
  - {quantity: thermal_resistance_jc_top, max: 20, unit: K/W, page: 3, table: Table 3 Thermal characteristics, row: top}
  - {quantity: thermal_resistance_ja, max: 50, unit: K/W, page: 3, table: Table 3 Thermal characteristics, row: Device on PCB, conditions: "6 cm² of 70 µm copper on FR4, vertical in still air"}
  - {quantity: breakdown_voltage, min: 100, unit: V, page: 4, table: Table 4 Static characteristics, row: Drain-source breakdown voltage, conditions: "VGS = 0 V, ID = 1 mA"}
  - {quantity: gate_threshold_voltage, min: 2.2, typ: 3.0, max: 3.8, unit: V, page: 4, table: Table 4 Static characteristics, row: Gate threshold voltage, conditions: ID = 95 µA}
  - {quantity: drain_leakage_current, typ: 0.1, max: 1, unit: µA, page: 4, table: Table 4 Static characteristics, row: Zero gate voltage drain current, conditions: "VDS = 100 V, Tj = 25 °C"}
  - {quantity: drain_leakage_current, typ: 10, max: 100, unit: µA, page: 4, table: Table 4 Static characteristics, row: Zero gate voltage drain current, conditions: "VDS = 100 V, Tj = 125 °C", when: {junction_temperature: 125 °C}}
  - {quantity: gate_leakage_current, typ: 10, max: 100, unit: nA, page: 4, table: Table 4 Static characteristics, row: Gate-source leakage current, conditions: VGS = 20 V}
  - {quantity: on_resistance, typ: 3.4, max: 4.0, unit: mΩ, page: 4, table: Table 4 Static characteristics, row: Drain-source on-state resistance, conditions: "VGS = 10 V, ID = 50 A", when: {gate_source_voltage: 10 V}}
  - {quantity: on_resistance, typ: 4.0, max: 5.6, unit: mΩ, page: 4, table: Table 4 Static characteristics, row: Drain-source on-state resistance, conditions: "VGS = 6 V, ID = 25 A", when: {gate_source_voltage: 6 V}}
  - {quantity: gate_resistance, typ: 1.3, max: 2.0, unit: Ω, page: 4, table: Table 4 Static characteristics, row: Gate resistance}
  - {quantity: forward_transconductance, min: 60, typ: 120, unit: A/V, page: 4, table: Table 4 Static characteristics, row: Transconductance, conditions: ID = 50 A}
  - {quantity: ciss, typ: 4100, max: 5300, unit: pF, page: 4, table: Table 5 Dynamic characteristics, row: Input capacitance, conditions: "VGS = 0 V, VDS = 50 V, 1 MHz", when: {drain_source_voltage: 50 V}}
  - {quantity: coss, typ: 630, max: 820, unit: pF, page: 4, table: Table 5 Dynamic characteristics, row: Output capacitance, conditions: "VGS = 0 V, VDS = 50 V, 1 MHz", when: {drain_source_voltage: 50 V}}
  - {quantity: crss, typ: 28, max: 49, unit: pF, page: 4, table: Table 5 Dynamic characteristics, row: Reverse transfer capacitance, conditions: "VGS = 0 V, VDS = 50 V, 1 MHz", when: {drain_source_voltage: 50 V}}
  - {quantity: turn_on_delay, typ: 13, unit: ns, page: 4, table: Table 5 Dynamic characteristics, row: Turn-on delay time, conditions: "VDD = 50 V, VGS = 10 V, ID = 50 A, RG = 3.0 Ω"}
  - {quantity: turn_on_rise_time, typ: 9, unit: ns, page: 4, table: Table 5 Dynamic characteristics, row: Rise time, conditions: "VDD = 50 V, VGS = 10 V, ID = 50 A, RG = 3.0 Ω"}
  - {quantity: turn_off_delay, typ: 32, unit: ns, page: 4, table: Table 5 Dynamic characteristics, row: Turn-off delay time, conditions: "VDD = 50 V, VGS = 10 V, ID = 50 A, RG = 3.0 Ω"}
  - {quantity: turn_off_fall_time, typ: 10, unit: ns, page: 4, table: Table 5 Dynamic characteristics, row: Fall time, conditions: "VDD = 50 V, VGS = 10 V, ID = 50 A, RG = 3.0 Ω"}
  - {quantity: gate_charge, typ: 58, max: 72, unit: nC, page: 4, table: Table 6 Gate charge characteristics, row: Gate charge total, conditions: "VGS = 10 V, VDD = 50 V, ID = 50 A", when: {gate_source_voltage: 10 V}}
  - {quantity: gate_source_charge, typ: 19, unit: nC, page: 4, table: Table 6 Gate charge characteristics, row: Gate to source charge, conditions: "VDD = 50 V, ID = 50 A"}
  - {quantity: threshold_gate_charge, typ: 11, unit: nC, page: 4, table: Table 6 Gate charge characteristics, row: Gate charge at threshold, conditions: "VDD = 50 V, ID = 50 A"}
  - {quantity: gate_drain_charge, typ: 12, max: 18, unit: nC, page: 4, table: Table 6 Gate charge characteristics, row: Gate to drain charge, conditions: "VDD = 50 V, ID = 50 A"}
  - {quantity: switching_charge, typ: 19, unit: nC, page: 4, table: Table 6 Gate charge characteristics, row: Switching charge, conditions: "VDD = 50 V, ID = 50 A"}
  - {quantity: gate_plateau_voltage, typ: 4.6, unit: V, page: 4, table: Table 6 Gate charge characteristics, row: Gate plateau voltage, conditions: "VDD = 50 V, ID = 50 A"}
  - {quantity: synchronous_gate_charge, typ: 50, unit: nC, page: 4, table: Table 6 Gate charge characteristics, row: sync. FET, conditions: "VGS = 10 V, VDS = 0.1 V", when: {gate_source_voltage: 10 V}}
  - {quantity: output_charge, typ: 75, max: 100, unit: nC, page: 4, table: Table 6 Gate charge characteristics, row: Output charge, conditions: "VDD = 50 V, VGS = 0 V", when: {drain_source_voltage: 50 V}}
  - {quantity: body_diode_current, max: 126, unit: A, page: 5, table: Table 7 Reverse diode, row: Diode continuous forward current, conditions: TC = 25 °C}
  - {quantity: body_diode_pulse_current, max: 544, unit: A, page: 5, table: Table 7 Reverse diode, row: Diode pulse current, conditions: TC = 25 °C}
  - {quantity: forward_voltage, typ: 0.86, max: 1.1, unit: V, page: 5, table: Table 7 Reverse diode, row: Diode forward voltage, conditions: "body diode, IF = 50 A, Tj = 25 °C"}
  - {quantity: reverse_recovery_time, typ: 54, max: 108, unit: ns, page: 5, table: Table 7 Reverse diode, row: Reverse recovery time, conditions: "VR = 50 V, IF = 50 A, 100 A/µs"}
  - {quantity: reverse_recovery_charge, typ: 90, max: 180, unit: nC, page: 5, table: Table 7 Reverse diode, row: Reverse recovery charge, conditions: "VR = 50 V, IF = 50 A, 100 A/µs", when: {forward_current: 50 A}}
  - {quantity: on_resistance_hot, typ: 6.3, max: 7.5, unit: mΩ, page: 8, table: "Diagram 9: Drain-source on-state resistance", conditions: "VGS = 10 V, ID = 50 A, Tj = 150 °C", when: {gate_source_voltage: 10 V, junction_temperature: 150 °C}, reading: curve}
  - {quantity: package, text: PG-TDSON-8, page: 1, table: Type / Ordering Code, column: text}
  - {quantity: mounting, text: smd, printed: pads under the body, page: 10, table: Package Outlines, reading: drawing}
  - {quantity: height, min: 0.90, max: 1.20, unit: mm, page: 10, table: Package Outlines, row: A}
  - {quantity: length, min: 5.90, max: 6.42, unit: mm, page: 10, table: Package Outlines, row: E1, conditions: across the leads}
  - {quantity: width, min: 4.80, max: 5.35, unit: mm, page: 10, table: Package Outlines, row: D}
parts:
  - mpn: BSC040N10NS5
    order_codes:
      - {mpn: BSC040N10NS5, page: 1}
