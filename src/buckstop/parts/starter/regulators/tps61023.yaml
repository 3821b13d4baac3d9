document:
  title: "TPS61023 3.7-A Boost Converter with 0.5-V Ultra-low Input Voltage"
  revision: SLVSF14B
  sha256: fc22ec29e00424ed7b56ea72f44dcc9d0cdd54a3a3cafde23ee031d1e7060e19
maker: Texas Instruments
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  # The title's "3.7-A" is the typical valley limit of the switch, so no output current is given. Nor is any loop data printed.
  - {quantity: topology, text: boost, printed: synchronous boost converter, page: 1, table: Description, column: text}
  - {quantity: rectification, text: synchronous, printed: synchronous boost converter, page: 1, table: Description, column: text}
  - {quantity: light_load_mode, text: pulse_skipping, printed: Auto PFM operation mode at light load, page: 1, table: Features, column: text}
  - {quantity: output_disconnect, text: disconnected, printed: True disconnection between input and output, page: 1, table: Features, column: text, conditions: in shutdown}
  - {quantity: start_input_voltage, min: 1.8, unit: V, page: 1, table: Features, row: Minimum input voltage for start-up, column: text}
  - {quantity: efficiency, typ: 94, unit: "%", page: 1, table: Features, row: Efficiency at, column: text, conditions: "VIN = 3.6 V, VOUT = 5 V, load 1.5 A"}
  - {quantity: reference_accuracy, max: 2.5, printed: ±2.5, unit: "%", page: 1, table: Features, row: Reference voltage accuracy, column: text, over_temperature: true}
  - {quantity: control, text: constant_on_time, printed: adaptive constant on-time valley current mode, page: 8, table: Overview, column: text}
  - {quantity: compensation, text: internal, printed: Internal loop compensation, page: 8, table: Overview, column: text}
  - {quantity: enable_connection, text: input, printed: Logic high voltage enables the device, page: 3, table: Pin Functions, column: text, conditions: EN has the same rating as VIN}
  - {quantity: input_voltage, min: 0.5, max: 5.5, unit: V, page: 4, table: Recommended Operating Conditions, row: Input voltage range, conditions: once started}
  - {quantity: output_voltage, min: 2.2, max: 5.5, unit: V, page: 4, table: Recommended Operating Conditions, row: Output voltage setting range}
  - {quantity: recommended_inductance, min: 0.37, typ: 1.0, max: 2.9, unit: µH, page: 4, table: Recommended Operating Conditions, row: Effective inductance range, conditions: effective value}
  - {quantity: input_effective_capacitance, min: 1.0, typ: 4.7, unit: µF, page: 4, table: Recommended Operating Conditions, row: Effective input capacitance range}
  - {quantity: output_effective_capacitance, min: 4, typ: 10, max: 1000, unit: µF, page: 4, table: Recommended Operating Conditions, row: Effective output capacitance range}
  - {quantity: junction_temperature, min: -40, max: 125, unit: °C, page: 4, table: Recommended Operating Conditions, row: Operating junction temperature}
  - {quantity: uvlo_rising, typ: 1.7, max: 1.8, unit: V, page: 5, table: Electrical Characteristics, row: VIN rising, over_temperature: true}
  - {quantity: uvlo_falling, typ: 0.4, max: 0.5, unit: V, page: 5, table: Electrical Characteristics, row: VIN falling, over_temperature: true}
  - {quantity: quiescent_current, typ: 0.9, max: 3.0, unit: µA, page: 5, table: Electrical Characteristics, row: Quiescent current into VIN pin, conditions: "into the VIN pin, not switching, TJ up to 85 °C"}
  - {quantity: output_quiescent_current, typ: 20, max: 30, unit: µA, page: 5, table: Electrical Characteristics, row: Quiescent current into VOUT pin, conditions: "not switching, TJ up to 85 °C"}
  - {quantity: shutdown_current, typ: 0.1, max: 0.2, unit: µA, page: 5, table: Electrical Characteristics, row: Shutdown current into VIN and SW pin, conditions: "VIN = 3.6 V, TJ = 25 °C"}
  - {quantity: reference_voltage, min: 580, typ: 595, max: 610, unit: mV, page: 5, table: Electrical Characteristics, row: PWM mode, conditions: PWM mode, over_temperature: true}
  - {quantity: light_load_reference_voltage, min: 585, typ: 601, unit: mV, page: 5, table: Electrical Characteristics, row: PFM mode, conditions: PFM mode, over_temperature: true}
  - {quantity: output_overvoltage, min: 5.5, typ: 5.7, max: 6.0, unit: V, page: 5, table: Electrical Characteristics, row: Output over-voltage protection threshold, conditions: rising, over_temperature: true}
  - {quantity: output_overvoltage_hysteresis, typ: 0.1, unit: V, page: 5, table: Electrical Characteristics, row: Over-voltage protection hysteresis}
  - {quantity: feedback_current, typ: 4, max: 20, unit: nA, page: 5, table: Electrical Characteristics, row: Leakage current at FB pin, conditions: TJ = 25 °C}
  - {quantity: output_leakage_current, typ: 1, max: 3, unit: µA, page: 5, table: Electrical Characteristics, row: Leakage current into VOUT pin, conditions: "disabled, VIN = 0 V, VOUT = 5.5 V, TJ = 25 °C"}
  - {quantity: soft_start_time, typ: 700, unit: µs, page: 5, table: Electrical Characteristics, row: Soft startup time, conditions: "VIN = 2.5 V, VOUT = 5.0 V, 10 µF, no load"}
  - {quantity: high_side_resistance, typ: 68, unit: mΩ, page: 5, table: Electrical Characteristics, row: High-side MOSFET on resistance, conditions: VOUT = 5.0 V}
  - {quantity: low_side_resistance, typ: 47, unit: mΩ, page: 5, table: Electrical Characteristics, row: Low-side MOSFET on resistance, conditions: VOUT = 5.0 V}
  - {quantity: switching_frequency, typ: 1.0, unit: MHz, page: 5, table: Electrical Characteristics, row: VIN = 3.6 V, conditions: "VIN = 3.6 V, VOUT = 5.0 V; holds above 1.5 V in", when: {input_voltage: 3.6 V}}
  - {quantity: switching_frequency, typ: 0.5, unit: MHz, page: 5, table: Electrical Characteristics, row: VIN = 1.0 V, conditions: "VIN = 1.0 V, VOUT = 5.0 V; holds below 1 V in", when: {input_voltage: 1.0 V}}
  - {quantity: min_on_time, min: 40, typ: 96, max: 130, unit: ns, page: 5, table: Electrical Characteristics, row: Minimum on time, over_temperature: true}
  - {quantity: min_off_time, typ: 80, max: 120, unit: ns, page: 5, table: Electrical Characteristics, row: Minimum off time, over_temperature: true}
  - {quantity: valley_current_limit, min: 2.7, typ: 3.7, unit: A, page: 5, table: Electrical Characteristics, row: Valley current limit, conditions: "VIN = 3.6 V, VOUT = 5.0 V", over_temperature: true}
  - {quantity: precharge_current, min: 200, typ: 350, unit: mA, page: 5, table: Electrical Characteristics, row: VOUT < 0.4 V, conditions: "VOUT below 0.4 V, as in a short circuit", over_temperature: true}
  - {quantity: precharge_current, min: 750, typ: 1200, unit: mA, page: 5, table: Electrical Characteristics, row: VOUT = 2.15 V, conditions: "VIN = 2.4 V, VOUT = 2.15 V", over_temperature: true}
  - {quantity: enable_high, max: 1.2, unit: V, page: 5, table: Electrical Characteristics, row: EN logic high threshold, over_temperature: true}
  - {quantity: enable_low, min: 0.35, typ: 0.42, max: 0.45, unit: V, page: 5, table: Electrical Characteristics, row: EN logic low threshold, over_temperature: true}
  - {quantity: thermal_shutdown, typ: 150, unit: °C, page: 5, table: Electrical Characteristics, row: Thermal shutdown threshold}
  - {quantity: thermal_shutdown_hysteresis, typ: 20, unit: °C, page: 5, table: Electrical Characteristics, row: Thermal shutdown hysteresis}
  - {quantity: input_voltage, abs_min: -0.3, abs_max: 7, unit: V, page: 4, table: Absolute Maximum Ratings, row: "VIN, EN, FB, SW, VOUT"}
  - {quantity: enable_pin_voltage, abs_min: -0.3, abs_max: 7, unit: V, page: 4, table: Absolute Maximum Ratings, row: "VIN, EN, FB, SW, VOUT"}
  - {quantity: feedback_pin_voltage, abs_min: -0.3, abs_max: 7, unit: V, page: 4, table: Absolute Maximum Ratings, row: "VIN, EN, FB, SW, VOUT"}
  - {quantity: output_voltage, abs_min: -0.3, abs_max: 7, unit: V, page: 4, table: Absolute Maximum Ratings, row: "VIN, EN, FB, SW, VOUT"}
  - {quantity: switch_node_voltage, abs_min: -0.3, abs_max: 7, unit: V, page: 4, table: Absolute Maximum Ratings, row: "VIN, EN, FB, SW, VOUT"}
  - {quantity: switch_node_voltage, abs_min: -0.7, abs_max: 8, unit: V, page: 4, table: Absolute Maximum Ratings, row: SW spike at 10ns, conditions: 10 ns spike}
  - {quantity: switch_node_voltage, abs_min: -0.7, abs_max: 9, unit: V, page: 4, table: Absolute Maximum Ratings, row: SW spike at 1ns, conditions: 1 ns spike}
  - {quantity: junction_temperature, abs_min: -40, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Operating junction temperature}
  - {quantity: storage_temperature, abs_min: -65, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Storage temperature}
  - {quantity: esd_hbm, max: 2000, printed: ±2000, unit: V, page: 4, table: ESD Ratings, row: Human-body model, column: VALUE}
  - {quantity: esd_cdm, max: 500, printed: ±500, unit: V, page: 4, table: ESD Ratings, row: Charged-device model, column: VALUE}
  - {quantity: thermal_resistance_ja, typ: 142.7, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-ambient, column: Standard}
  - {quantity: thermal_resistance_jb, typ: 31.0, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board thermal, column: Standard}
  - {quantity: thermal_psi_jt, typ: 1.4, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-top, column: Standard}
  - {quantity: thermal_psi_jb, typ: 30.7, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board characterization, column: Standard}
  - {quantity: thermal_resistance_jc, typ: 55.7, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-case thermal resistance, column: Standard}
  - {quantity: thermal_resistance_ja, typ: 91.4, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-ambient, column: EVM, conditions: "evaluation board, 4 layers of 2 oz copper, 50 mm × 38 mm"}
  - {quantity: thermal_psi_jt, typ: 5.3, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-top, column: EVM, conditions: "evaluation board, 4 layers of 2 oz copper, 50 mm × 38 mm"}
  - {quantity: thermal_psi_jb, typ: 38.1, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board characterization, column: EVM, conditions: "evaluation board, 4 layers of 2 oz copper, 50 mm × 38 mm"}
  - {quantity: pass_through_threshold, typ: 101, unit: "%", page: 10, table: Pass-Through Operation, row: When the output voltage is, column: text, conditions: of the set output voltage}
  - {quantity: thermal_shutdown_recovery, typ: 130, unit: °C, page: 10, table: Thermal Shutdown, row: thermal shutdown recovery temperature, column: text}
  - {quantity: recommended_output_current, typ: 1.5, unit: A, page: 12, table: Table 8-1. Design Parameters, row: Output current, column: text, conditions: "design example, VIN 2.7 V to 4.35 V, VOUT = 5 V", when: {input_voltage: 2.7 V, output_voltage: 5 V}}
  - {quantity: recommended_output_capacitance, typ: 44, printed: 2 x 22, unit: µF, page: 12, table: Figure 8-1. Li-ion Battery to 5-V Boost Converter, row: C2, conditions: design example, when: {input_voltage: 2.7 V, output_voltage: 5 V, output_current: 1.5 A}, reading: image}
  - {quantity: feedback_bottom_resistance, typ: 100, unit: kΩ, page: 12, table: Figure 8-1. Li-ion Battery to 5-V Boost Converter, row: R2, conditions: design example, reading: image}
  - {quantity: feedback_bottom_resistance, max: 300, unit: kΩ, page: 13, table: Setting the Output Voltage, row: R2 smaller than, column: text}
  - {quantity: output_capacitor_kind, text: ceramic, printed: X5R or X7R ceramic output capacitor, page: 14, table: Output Capacitor Selection, column: text}
  - {quantity: feedforward_output_capacitance, typ: 40, unit: µF, page: 15, table: "Loop Stability, Feedforward Capacitor Selection", row: For large output capacitance more than, column: text}
  - {quantity: feedforward_zero, typ: 1, unit: kHz, page: 15, table: "Loop Stability, Feedforward Capacitor Selection", row: feedforward capacitor to set the zero frequency, column: text}
  - {quantity: input_capacitor_kind, text: ceramic, printed: X5R or X7R ceramic capacitors, page: 15, table: Input Capacitor Selection, column: text}
  - {quantity: input_capacitance, typ: 10, unit: µF, page: 15, table: Input Capacitor Selection, row: input capacitor is sufficient, column: text}
  - {quantity: package, text: SOT-563, printed: SOT563 (6), page: 1, table: Device Information, column: text}
  - {quantity: mounting, text: smd, printed: PLASTIC SMALL OUTLINE, page: 25, table: Package Outline, reading: drawing}
  - {quantity: height, max: 0.6, unit: mm, page: 25, table: Package Outline, reading: drawing}
  - {quantity: length, min: 1.5, max: 1.7, unit: mm, page: 25, table: Package Outline, reading: drawing}
  - {quantity: width, min: 1.5, max: 1.7, unit: mm, page: 25, table: Package Outline, conditions: across the leads, reading: drawing}
parts:
  - mpn: TPS61023
    order_codes:
      - {mpn: TPS61023DRLR, status: active, page: 21}
