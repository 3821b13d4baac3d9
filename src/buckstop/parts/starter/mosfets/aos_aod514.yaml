document:
  title: "AOD514/AOI514/AOY514 30V N-Channel AlphaMOS"
  revision: Rev.6.0
  sha256: 772f8d99ac5a8ff5e41364fa087f60d85aa0e1f9fed04c1759098a47e4cb6662
maker: Alpha & Omega Semiconductor
category: mosfet
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; checked a second time against the page images by a model
values:
  # The document has no package drawing, so it gives no size or height.
  - {quantity: channel, text: n, printed: N-Channel, page: 1, table: Title, column: text}
  - {quantity: drain_source_voltage, max: 30, unit: V, page: 1, table: Absolute Maximum Ratings, row: Drain-Source Voltage, column: Maximum}
  - {quantity: gate_source_voltage, max: 20, printed: ±20, unit: V, page: 1, table: Absolute Maximum Ratings, row: Gate-Source Voltage, column: Maximum, conditions: either polarity}
  - {quantity: drain_current, max: 46, unit: A, page: 1, table: Absolute Maximum Ratings, row: Continuous Drain, column: Maximum, conditions: "package limited, TC = 25 °C", when: {case_temperature: 25 °C}}
  - {quantity: drain_current, max: 36, unit: A, page: 1, table: Absolute Maximum Ratings, row: Continuous Drain, column: Maximum, conditions: TC = 100 °C, when: {case_temperature: 100 °C}}
  - {quantity: drain_current, max: 17, unit: A, page: 1, table: Absolute Maximum Ratings, row: Continuous Drain, column: Maximum, conditions: TA = 25 °C, when: {operating_temperature: 25 °C}}
  - {quantity: drain_current, max: 13, unit: A, page: 1, table: Absolute Maximum Ratings, row: Continuous Drain, column: Maximum, conditions: TA = 70 °C, when: {operating_temperature: 70 °C}}
  - {quantity: pulsed_drain_current, max: 163, unit: A, page: 1, table: Absolute Maximum Ratings, row: Pulsed Drain Current, column: Maximum}
  - {quantity: avalanche_current, max: 25, unit: A, page: 1, table: Absolute Maximum Ratings, row: Avalanche Current, column: Maximum}
  - {quantity: avalanche_energy, max: 31, unit: mJ, page: 1, table: Absolute Maximum Ratings, row: Avalanche energy, column: Maximum, conditions: L = 0.1 mH}
  - {quantity: drain_spike_voltage, max: 36, unit: V, page: 1, table: Absolute Maximum Ratings, row: Spike, column: Maximum, conditions: 100 ns}
  - {quantity: power_rating, max: 2.5, unit: W, page: 1, table: Absolute Maximum Ratings, row: Power Dissipation, column: Maximum, conditions: "TA = 25 °C, 1 in² of 2 oz copper", when: {operating_temperature: 25 °C}}
  - {quantity: power_rating, max: 1.6, unit: W, page: 1, table: Absolute Maximum Ratings, row: Power Dissipation, column: Maximum, conditions: "TA = 70 °C, 1 in² of 2 oz copper", when: {operating_temperature: 70 °C}}
  - {quantity: power_rating, max: 50, unit: W, page: 1, table: Absolute Maximum Ratings, row: Power Dissipation, column: Maximum, conditions: TC = 25 °C, when: {case_temperature: 25 °C}}
  - {quantity: power_rating, max: 25, unit: W, page: 1, table: Absolute Maximum Ratings, row: Power Dissipation, column: Maximum, conditions: TC = 100 °C, when: {case_temperature: 100 °C}}
  - {quantity: junction_temperature, min: -55, max: 175, unit: °C, page: 1, table: Absolute Maximum Ratings, row: Junction and Storage Temperature Range, column: text}
  - {quantity: storage_temperature, min: -55, max: 175, unit: °C, page: 1, table: Absolute Maximum Ratings, row: Junction and Storage Temperature Range, column: text}
  - {quantity: thermal_resistance_ja, typ: 41, max: 50, unit: °C/W, page: 1, table: Thermal Characteristics, row: Maximum Junction-to-Ambient, conditions: "steady state, 1 in² of 2 oz copper on FR4"}
  - {quantity: thermal_resistance_ja, typ: 16, max: 20, unit: °C/W, page: 1, table: Thermal Characteristics, row: Maximum Junction-to-Ambient, conditions: "up to 10 s, 1 in² of 2 oz copper on FR4"}
  - {quantity: thermal_resistance_jc, typ: 2.5, max: 3, unit: °C/W, page: 1, table: Thermal Characteristics, row: Maximum Junction-to-Case, conditions: steady state}
  - {quantity: breakdown_voltage, min: 30, unit: V, page: 2, table: Electrical Characteristics, row: Drain-Source Breakdown Voltage, conditions: "VGS = 0 V, ID = 250 µA"}
  - {quantity: drain_leakage_current, max: 1, unit: µA, page: 2, table: Electrical Characteristics, row: Zero Gate Voltage Drain Current, conditions: VDS = 30 V}
  - {quantity: drain_leakage_current, max: 5, unit: µA, page: 2, table: Electrical Characteristics, row: Zero Gate Voltage Drain Current, conditions: "VDS = 30 V, TJ = 55 °C", when: {junction_temperature: 55 °C}}
  - {quantity: gate_leakage_current, max: 100, unit: nA, page: 2, table: Electrical Characteristics, row: Gate-Body leakage current, conditions: VGS = ±20 V}
  - {quantity: gate_threshold_voltage, min: 1.6, typ: 2, max: 2.4, unit: V, page: 2, table: Electrical Characteristics, row: Gate Threshold Voltage, conditions: ID = 250 µA}
  - {quantity: on_resistance, typ: 4.3, max: 5.9, unit: mΩ, page: 2, table: Electrical Characteristics, row: Static Drain-Source On-Resistance, conditions: "VGS = 10 V, ID = 20 A", when: {gate_source_voltage: 10 V}}
  - {quantity: on_resistance, typ: 8.5, max: 11.9, unit: mΩ, page: 2, table: Electrical Characteristics, row: Static Drain-Source On-Resistance, conditions: "VGS = 4.5 V, ID = 20 A", when: {gate_source_voltage: 4.5 V}}
  - {quantity: on_resistance_hot, typ: 5.4, max: 7.5, unit: mΩ, page: 2, table: Electrical Characteristics, row: Static Drain-Source On-Resistance, conditions: "VGS = 10 V, ID = 20 A, TJ = 125 °C", when: {gate_source_voltage: 10 V, junction_temperature: 125 °C}}
  - {quantity: forward_transconductance, typ: 91, unit: A/V, page: 2, table: Electrical Characteristics, row: Forward Transconductance, conditions: "VDS = 5 V, ID = 20 A"}
  - {quantity: forward_voltage, typ: 0.7, max: 1, unit: V, page: 2, table: Electrical Characteristics, row: Diode Forward Voltage, conditions: "body diode, IS = 1 A"}
  - {quantity: body_diode_current, max: 46, unit: A, page: 2, table: Electrical Characteristics, row: Maximum Body-Diode Continuous Current, conditions: package limited}
  - {quantity: ciss, typ: 1187, unit: pF, page: 2, table: Electrical Characteristics, row: Input Capacitance, conditions: "VGS = 0 V, VDS = 15 V, 1 MHz", when: {drain_source_voltage: 15 V}}
  - {quantity: coss, typ: 483, unit: pF, page: 2, table: Electrical Characteristics, row: Output Capacitance, conditions: "VGS = 0 V, VDS = 15 V, 1 MHz", when: {drain_source_voltage: 15 V}}
  - {quantity: crss, typ: 60, unit: pF, page: 2, table: Electrical Characteristics, row: Reverse Transfer Capacitance, conditions: "VGS = 0 V, VDS = 15 V, 1 MHz", when: {drain_source_voltage: 15 V}}
  - {quantity: gate_resistance, min: 0.7, typ: 1.5, max: 2.3, unit: Ω, page: 2, table: Electrical Characteristics, row: Gate resistance, conditions: 1 MHz}
  - {quantity: gate_charge, typ: 18, unit: nC, page: 2, table: Electrical Characteristics, row: (10V), conditions: "VGS = 10 V, VDS = 15 V, ID = 20 A", when: {gate_source_voltage: 10 V}}
  - {quantity: gate_charge, typ: 8.8, unit: nC, page: 2, table: Electrical Characteristics, row: (4.5V), conditions: "VGS = 4.5 V, VDS = 15 V, ID = 20 A", when: {gate_source_voltage: 4.5 V}}
  - {quantity: gate_source_charge, typ: 4.1, unit: nC, page: 2, table: Electrical Characteristics, row: Gate Source Charge, conditions: "VDS = 15 V, ID = 20 A"}
  - {quantity: gate_drain_charge, typ: 3.6, unit: nC, page: 2, table: Electrical Characteristics, row: Gate Drain Charge, conditions: "VDS = 15 V, ID = 20 A"}
  - {quantity: turn_on_delay, typ: 7.3, unit: ns, page: 2, table: Electrical Characteristics, row: Turn-On DelayTime, conditions: "VGS = 10 V, VDS = 15 V, RL = 0.75 Ω, RGEN = 3 Ω"}
  - {quantity: turn_on_rise_time, typ: 10.5, unit: ns, page: 2, table: Electrical Characteristics, row: Turn-On Rise Time, conditions: "VGS = 10 V, VDS = 15 V, RL = 0.75 Ω, RGEN = 3 Ω"}
  - {quantity: turn_off_delay, typ: 21.8, unit: ns, page: 2, table: Electrical Characteristics, row: Turn-Off DelayTime, conditions: "VGS = 10 V, VDS = 15 V, RL = 0.75 Ω, RGEN = 3 Ω"}
  - {quantity: turn_off_fall_time, typ: 5, unit: ns, page: 2, table: Electrical Characteristics, row: Turn-Off Fall Time, conditions: "VGS = 10 V, VDS = 15 V, RL = 0.75 Ω, RGEN = 3 Ω"}
  - {quantity: reverse_recovery_time, typ: 14.7, unit: ns, page: 2, table: Electrical Characteristics, row: Body Diode Reverse Recovery Time, conditions: "IF = 20 A, 500 A/µs"}
  - {quantity: reverse_recovery_charge, typ: 24, unit: nC, page: 2, table: Electrical Characteristics, row: Body Diode Reverse Recovery Charge, conditions: "IF = 20 A, 500 A/µs", when: {forward_current: 20 A}}
  - {quantity: gate_plateau_voltage, typ: 3.8, unit: V, page: 4, table: "Figure 7: Gate-Charge Characteristics", conditions: "middle of the plateau, VDS = 15 V, ID = 20 A", reading: curve}
parts:
  - mpn: AOD514
    order_codes:
      - {mpn: AOD514, page: 1}
    values:
      - {quantity: package, text: TO-252, printed: TO252 DPAK, page: 1, table: Package views, column: text}
      - {quantity: mounting, text: smd, printed: gull-wing leads, page: 1, table: Package views, column: text, reading: image}
  - mpn: AOI514
    order_codes:
      - {mpn: AOI514, page: 1}
    values:
      - {quantity: package, text: TO-251A, printed: TO251A IPAK, page: 1, table: Package views, column: text}
      - {quantity: mounting, text: through_hole, printed: straight leads, page: 1, table: Package views, column: text, reading: image}
  - mpn: AOY514
    order_codes:
      - {mpn: AOY514, page: 1}
    values:
      - {quantity: package, text: TO-251B, printed: TO251B, page: 1, table: Package views, column: text}
      - {quantity: mounting, text: through_hole, printed: straight leads, page: 1, table: Package views, column: text, reading: image}
