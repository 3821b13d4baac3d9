document:
  title: "MT3608 High Efficiency 1.2MHz 2A Step Up Converter"
  revision: V1.0
  sha256: 1ec1cb74346012dc5b024affc1941267878d47670e15346884bb28644c5c0107
maker: Aerosemi
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; checked a second time against the page images by a model
values:
  # The title's "2A" names neither the switch nor the output, so no output current is given. Nor is a thermal resistance printed.
  - {quantity: topology, text: boost, printed: step-up converter, page: 1, table: General Description, column: text}
  - {quantity: light_load_mode, text: pulse_skipping, printed: Automatic Pulse Frequency Modulation, page: 1, table: General Description, column: text}
  - {quantity: compensation, text: internal, printed: Internal Compensation, page: 1, table: Features, column: text}
  - {quantity: output_voltage, max: 28, printed: Up to 28V, unit: V, page: 1, table: Features, row: Output Voltage, column: text}
  - {quantity: efficiency, max: 97, printed: up to 97%, unit: "%", page: 1, table: Features, row: Efficiency, column: text, conditions: best case}
  - {quantity: control, text: peak_current_mode, printed: peak current, page: 4, table: Operation, column: text}
  - {quantity: rectification, text: diode, printed: Schottky diode, page: 6, table: Diode Selection, column: text}
  - {quantity: enable_connection, text: input, printed: connect EN to the input supply, page: 2, table: Pin Description, column: text}
  - {quantity: switch_node_voltage, max: 28, unit: V, page: 2, table: Pin Description, row: SW can swing, column: text}
  - {quantity: input_voltage, min: 2, max: 24, unit: V, page: 3, table: Electrical Characteristics, row: Operating Input Voltage}
  - {quantity: uvlo_rising, max: 1.98, unit: V, page: 3, table: Electrical Characteristics, row: Under Voltage Lockout}
  - {quantity: uvlo_hysteresis, typ: 100, unit: mV, page: 3, table: Electrical Characteristics, row: Under Voltage Lockout Hysteresis}
  - {quantity: shutdown_current, typ: 0.1, max: 1, unit: µA, page: 3, table: Electrical Characteristics, row: Current (Shutdown), conditions: VEN = 0 V}
  - {quantity: quiescent_current, typ: 100, max: 200, unit: µA, page: 3, table: Electrical Characteristics, row: Quiescent Current (PFM), conditions: "not switching, VFB = 0.7 V"}
  - {quantity: active_supply_current, typ: 1.6, max: 2.2, unit: mA, page: 3, table: Electrical Characteristics, row: Quiescent Current (PWM), conditions: "switching, VFB = 0.5 V"}
  - {quantity: switching_frequency, typ: 1.2, unit: MHz, page: 3, table: Electrical Characteristics, row: Switching Frequency}
  - {quantity: duty_max, min: 90, unit: "%", page: 3, table: Electrical Characteristics, row: Maximum Duty Cycle, conditions: VFB = 0 V}
  - {quantity: enable_high, min: 1.5, unit: V, page: 3, table: Electrical Characteristics, row: EN Input High Voltage}
  - {quantity: enable_low, max: 0.4, unit: V, page: 3, table: Electrical Characteristics, row: EN Input Low Voltage}
  - {quantity: reference_voltage, min: 0.588, typ: 0.6, max: 0.612, unit: V, page: 3, table: Electrical Characteristics, row: FB Voltage, conditions: TA = 25 °C}
  - {quantity: feedback_current, typ: 10, printed: -10, unit: nA, page: 3, table: Electrical Characteristics, row: FB Input Bias Current, conditions: VFB = 0.6 V}
  - {quantity: feedback_current, max: 50, printed: -50, unit: nA, page: 3, table: Electrical Characteristics, row: FB Input Bias Current, column: MIN, conditions: VFB = 0.6 V}
  - {quantity: low_side_resistance, typ: 80, max: 150, unit: mΩ, page: 3, table: Electrical Characteristics, row: SW On Resistance, conditions: "by design, not tested"}
  - {quantity: current_limit, typ: 4, unit: A, page: 3, table: Electrical Characteristics, row: SW Current Limit, conditions: "VIN = 5 V, duty 50 %; by design, not tested"}
  - {quantity: switch_leakage_current, max: 1, unit: µA, page: 3, table: Electrical Characteristics, row: SW Leakage, conditions: VSW = 20 V}
  - {quantity: thermal_shutdown, typ: 155, unit: °C, page: 3, table: Electrical Characteristics, row: Thermal Shutdown}
  - {quantity: input_voltage, abs_min: -0.3, abs_max: 26, unit: V, page: 2, table: Absolute Maximum Ratings, row: "IN, EN voltages", column: text}
  - {quantity: enable_pin_voltage, abs_min: -0.3, abs_max: 26, unit: V, page: 2, table: Absolute Maximum Ratings, row: "IN, EN voltages", column: text}
  - {quantity: feedback_pin_voltage, abs_min: -0.3, abs_max: 6, unit: V, page: 2, table: Absolute Maximum Ratings, row: FB Voltages, column: text}
  - {quantity: switch_node_voltage, abs_min: -0.3, abs_max: 30, unit: V, page: 2, table: Absolute Maximum Ratings, row: SW Voltage, column: text}
  - {quantity: switch_pin_current, abs_max: 4, unit: A, page: 2, table: Absolute Maximum Ratings, row: Peak SW Sink and Source Current, column: text}
  - {quantity: operating_temperature, abs_min: -40, abs_max: 85, unit: °C, page: 2, table: Absolute Maximum Ratings, row: Operating Temperature, column: text}
  - {quantity: junction_temperature, abs_max: 160, unit: °C, page: 2, table: Absolute Maximum Ratings, row: Junction Temperature, column: text}
  - {quantity: storage_temperature, abs_min: -65, abs_max: 150, unit: °C, page: 2, table: Absolute Maximum Ratings, row: Storage Temperature Range, column: text, reading: image}
  - {quantity: lead_temperature, abs_max: 300, unit: °C, page: 2, table: Absolute Maximum Ratings, row: Lead Temperature, column: text, conditions: "soldering, 10 s"}
  - {quantity: recommended_inductance, min: 4.7, unit: µH, page: 6, table: Inductor Selection, row: recommended values of inductor, column: text, reading: image}
  - {quantity: recommended_inductance, max: 22, unit: µH, page: 6, table: Inductor Selection, row: recommended values of inductor, column: text}
  - {quantity: input_capacitance, typ: 22, unit: µF, page: 6, table: Capacitor Selection, row: ceramic capacitors of, column: text, conditions: "ceramic, X5R or X7R"}
  - {quantity: recommended_output_capacitance, typ: 22, unit: µF, page: 6, table: Capacitor Selection, row: ceramic capacitors of, column: text, conditions: "ceramic, X5R or X7R"}
  - {quantity: input_capacitor_kind, text: ceramic, printed: Input and output ceramic capacitors, page: 6, table: Capacitor Selection, column: text}
  - {quantity: output_capacitor_kind, text: ceramic, printed: Input and output ceramic capacitors, page: 6, table: Capacitor Selection, column: text}
  - {quantity: package, text: SOT-23-6, printed: SOT23-6, page: 1, table: Features, column: text}
  - {quantity: mounting, text: smd, printed: RECOMMENDED LAND PATTERN, page: 7, table: Package Description, reading: drawing}
  - {quantity: height, max: 1.45, unit: mm, page: 7, table: Package Description, reading: drawing}
  - {quantity: length, min: 2.80, max: 3.00, unit: mm, page: 7, table: Package Description, reading: drawing}
  - {quantity: width, min: 2.60, max: 3.00, unit: mm, page: 7, table: Package Description, conditions: across the leads, reading: drawing}
parts:
  - mpn: MT3608
    order_codes:
      - {mpn: MT3608, page: 2}
