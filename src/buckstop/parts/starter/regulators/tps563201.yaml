document: {title: "TPS56320x 4.5V to 17V Input, 3A Synchronous Step-Down Voltage Regulator in SOT-23", revision: SLVSD90B, sha256: 3f363467527b37ebae58d2fdf0553ff020bc58504a1df0980f3015d6da9d4b98}
maker: Texas Instruments
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: topology, text: buck, printed: step-down converters, page: 10, table: Detailed Description}
  - {quantity: rectification, text: synchronous, printed: synchronous step-down, page: 10, table: Detailed Description}
  - {quantity: control, text: constant_on_time, printed: adaptive on-time, page: 10, table: Detailed Description}
  - {quantity: compensation, text: internal, printed: internal compensation circuit, page: 10, table: Detailed Description}
  - {quantity: output_capacitor_kind, text: ceramic, printed: multi-layer ceramic, page: 10, table: Detailed Description}
  - {quantity: output_capacitor_kind, text: polymer, printed: specialty polymer, page: 10, table: Detailed Description}
  - {quantity: enable_connection, text: input, printed: must be pulled up to enable, page: 3, table: Pin Functions}
  - {quantity: output_current, max: 3, unit: A, page: 13, table: Application Information, row: maximum available output current, column: text}
  - {quantity: output_voltage, min: 0.76, max: 7, unit: V, page: 1, table: Features, row: Output voltage range, column: text}
  - {quantity: input_voltage, min: 4.5, max: 17, unit: V, page: 4, table: Recommended Operating Conditions, row: Supply input voltage range}
  - {quantity: boot_pin_voltage, min: -0.1, max: 23, unit: V, page: 4, table: Recommended Operating Conditions, row: VBST}
  - {quantity: boot_pin_voltage, min: -0.1, max: 26, unit: V, page: 4, table: Recommended Operating Conditions, row: VBST (10 ns transient), conditions: 10 ns transient}
  - {quantity: bootstrap_voltage, min: -0.1, max: 5.5, unit: V, page: 4, table: Recommended Operating Conditions, row: VBST (vs SW)}
  - {quantity: enable_pin_voltage, min: -0.1, max: 17, unit: V, page: 4, table: Recommended Operating Conditions, row: EN}
  - {quantity: feedback_pin_voltage, min: -0.1, max: 5.5, unit: V, page: 4, table: Recommended Operating Conditions, row: VFB}
  - {quantity: switch_node_voltage, min: -1.8, max: 17, unit: V, page: 4, table: Recommended Operating Conditions, row: SW}
  - {quantity: switch_node_voltage, min: -3.5, max: 20, unit: V, page: 4, table: Recommended Operating Conditions, row: SW (10 ns transient), conditions: 10 ns transient}
  - {quantity: junction_temperature, min: -40, max: 125, unit: °C, page: 4, table: Recommended Operating Conditions, row: Operating junction temperature}
  - {quantity: input_voltage, abs_min: -0.3, abs_max: 19, unit: V, page: 4, table: Absolute Maximum Ratings, row: "VIN, EN"}
  - {quantity: enable_pin_voltage, abs_min: -0.3, abs_max: 19, unit: V, page: 4, table: Absolute Maximum Ratings, row: "VIN, EN"}
  - {quantity: boot_pin_voltage, abs_min: -0.3, abs_max: 25, unit: V, page: 4, table: Absolute Maximum Ratings, row: VBST}
  - {quantity: boot_pin_voltage, abs_min: -0.3, abs_max: 27, unit: V, page: 4, table: Absolute Maximum Ratings, row: VBST (10 ns transient), conditions: 10 ns transient}
  - {quantity: bootstrap_voltage, abs_min: -0.3, abs_max: 6, unit: V, page: 4, table: Absolute Maximum Ratings, row: VBST (vs SW)}
  - {quantity: feedback_pin_voltage, abs_min: -0.3, abs_max: 6, unit: V, page: 4, table: Absolute Maximum Ratings, row: VFB}
  - {quantity: switch_node_voltage, abs_min: -2, abs_max: 19, unit: V, page: 4, table: Absolute Maximum Ratings, row: SW}
  - {quantity: switch_node_voltage, abs_min: -3.5, abs_max: 21, unit: V, page: 4, table: Absolute Maximum Ratings, row: SW (10 ns transient), conditions: 10 ns transient}
  - {quantity: junction_temperature, abs_min: -40, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Operating junction temperature}
  - {quantity: storage_temperature, abs_min: -55, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Storage temperature}
  - {quantity: esd_hbm, max: 2000, unit: V, page: 4, table: ESD Ratings, row: Human-body model (HBM), column: VALUE}
  - {quantity: esd_cdm, max: 1500, unit: V, page: 4, table: ESD Ratings, row: Charged-device model (CDM), column: VALUE}
  - {quantity: thermal_resistance_ja, typ: 92.6, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-ambient thermal resistance, column: DDC}
  - {quantity: thermal_resistance_jc_top, typ: 48.5, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-case (top) thermal resistance, column: DDC}
  - {quantity: thermal_resistance_jb, typ: 15.5, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board thermal resistance, column: DDC}
  - {quantity: thermal_psi_jt, typ: 2.5, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-top characterization parameter, column: DDC}
  - {quantity: thermal_psi_jb, typ: 15.5, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board characterization parameter, column: DDC}
  - {quantity: shutdown_current, typ: 8, max: 20, unit: µA, page: 6, table: Electrical Characteristics, row: Shutdown supply current, conditions: EN = 0 V, over_temperature: true}
  - {quantity: enable_high, min: 1.6, unit: V, page: 6, table: Electrical Characteristics, row: EN high-level input voltage, over_temperature: true}
  - {quantity: enable_low, max: 0.8, unit: V, page: 6, table: Electrical Characteristics, row: EN low-level input voltage, over_temperature: true}
  - {quantity: enable_pulldown_resistance, min: 600, typ: 1500, max: 2400, unit: kΩ, page: 6, table: Electrical Characteristics, row: EN pin resistance to GND, conditions: VEN = 1.5 V, over_temperature: true}
  - {quantity: enable_input_current, typ: 1, unit: µA, page: 6, table: Electrical Characteristics, row: EN pulldown current, conditions: "VEN = 1.5 V, pull-down"}
  - {quantity: reference_voltage, min: 749, typ: 768, max: 787, unit: mV, page: 6, table: Electrical Characteristics, row: continuous mode operation, conditions: "VOUT = 1.05 V, continuous mode", over_temperature: true}
  - {quantity: feedback_current, typ: 0, max: 0.1, unit: µA, page: 6, table: Electrical Characteristics, row: input current, conditions: "VFB = 0.8 V, either direction", over_temperature: true}
  - {quantity: high_side_resistance, typ: 95, unit: mΩ, page: 6, table: Electrical Characteristics, row: High-side switch resistance, conditions: "TA = 25 °C, VBST to SW 5 V"}
  - {quantity: low_side_resistance, typ: 57, unit: mΩ, page: 6, table: Electrical Characteristics, row: Low-side switch resistance, conditions: TA = 25 °C}
  # The limit is sensed at the valley (page 11); there is no peak limit.
  - {quantity: valley_current_limit, min: 3.3, typ: 4.2, max: 5.1, unit: A, page: 6, table: Electrical Characteristics, row: Current limit, conditions: "DC current, VOUT = 1.05 V, L = 1.5 µH", over_temperature: true}
  - {quantity: thermal_shutdown, typ: 172, unit: °C, page: 6, table: Electrical Characteristics, row: Shutdown temperature}
  - {quantity: thermal_shutdown_hysteresis, typ: 37, unit: °C, page: 6, table: Electrical Characteristics, row: Hysteresis}
  - {quantity: min_off_time, typ: 220, max: 310, unit: ns, page: 6, table: Electrical Characteristics, row: Minimum off time, conditions: VFB = 0.5 V, over_temperature: true}
  - {quantity: soft_start_time, typ: 1.0, unit: ms, page: 6, table: Electrical Characteristics, row: Soft-start time}
  - {quantity: switching_frequency, typ: 580, unit: kHz, page: 6, table: Electrical Characteristics, row: Switching frequency, conditions: "VIN = 12 V, VOUT = 3.3 V, IOUT = 1 A"}
  - {quantity: undervoltage_threshold, typ: 65, unit: "%", page: 6, table: Electrical Characteristics, row: Output UVP threshold, conditions: "hiccup detect, falling"}
  - {quantity: hiccup_wait_time, typ: 1.2, unit: ms, page: 6, table: Electrical Characteristics, row: Hiccup on time}
  - {quantity: hiccup_time, typ: 10, unit: ms, page: 6, table: Electrical Characteristics, row: Hiccup time before restart}
  - {quantity: uvlo_rising, typ: 3.8, max: 4.3, unit: V, page: 6, table: Electrical Characteristics, row: Wake up VIN voltage, over_temperature: true}
  - {quantity: uvlo_falling, min: 3.3, typ: 3.4, unit: V, page: 6, table: Electrical Characteristics, row: Shutdown VIN voltage, over_temperature: true}
  - {quantity: uvlo_hysteresis, typ: 0.4, unit: V, page: 6, table: Electrical Characteristics, row: Hysteresis VIN voltage}
  - {quantity: duty_max, min: 75, unit: "%", page: 19, table: Power Supply Recommendations, row: maximum recommended operating duty cycle, column: text, conditions: the most that a design should use}
  - {quantity: bootstrap_capacitance, typ: 0.1, unit: µF, page: 16, table: Bootstrap Capacitor Selection, row: ceramic capacitor must be connected, column: text}
  - {quantity: input_capacitance, min: 10, unit: µF, page: 15, table: Input Capacitor Selection, row: ceramic capacitor over, column: text, conditions: ceramic}
  - {quantity: feedback_bottom_resistance, typ: 10.0, unit: kΩ, page: 15, table: Recommended Component Values, row: 1.05, column: R2}
  - {quantity: recommended_inductance, min: 1.5, typ: 2.2, max: 4.7, unit: µH, page: 15, table: Recommended Component Values, row: 1, when: {output_voltage: 1 V}}
  - {quantity: recommended_output_capacitance, min: 20, max: 68, unit: µF, page: 15, table: Recommended Component Values, row: 1, column: C8 + C9, when: {output_voltage: 1 V}}
  - {quantity: recommended_inductance, min: 1.5, typ: 2.2, max: 4.7, unit: µH, page: 15, table: Recommended Component Values, row: 1.05, when: {output_voltage: 1.05 V}}
  - {quantity: recommended_output_capacitance, min: 20, max: 68, unit: µF, page: 15, table: Recommended Component Values, row: 1.05, column: C8 + C9, when: {output_voltage: 1.05 V}}
  - {quantity: recommended_inductance, min: 1.5, typ: 2.2, max: 4.7, unit: µH, page: 15, table: Recommended Component Values, row: 1.2, when: {output_voltage: 1.2 V}}
  - {quantity: recommended_output_capacitance, min: 20, max: 68, unit: µF, page: 15, table: Recommended Component Values, row: 1.2, column: C8 + C9, when: {output_voltage: 1.2 V}}
  - {quantity: recommended_inductance, min: 1.5, typ: 2.2, max: 4.7, unit: µH, page: 15, table: Recommended Component Values, row: 1.5, when: {output_voltage: 1.5 V}}
  - {quantity: recommended_output_capacitance, min: 20, max: 68, unit: µF, page: 15, table: Recommended Component Values, row: 1.5, column: C8 + C9, when: {output_voltage: 1.5 V}}
  - {quantity: recommended_inductance, min: 1.5, typ: 2.2, max: 4.7, unit: µH, page: 15, table: Recommended Component Values, row: 1.8, when: {output_voltage: 1.8 V}}
  - {quantity: recommended_output_capacitance, min: 20, max: 68, unit: µF, page: 15, table: Recommended Component Values, row: 1.8, column: C8 + C9, when: {output_voltage: 1.8 V}}
  - {quantity: recommended_inductance, min: 2.2, typ: 2.2, max: 4.7, unit: µH, page: 15, table: Recommended Component Values, row: 2.5, when: {output_voltage: 2.5 V}}
  - {quantity: recommended_output_capacitance, min: 20, max: 68, unit: µF, page: 15, table: Recommended Component Values, row: 2.5, column: C8 + C9, when: {output_voltage: 2.5 V}}
  - {quantity: recommended_inductance, min: 2.2, typ: 2.2, max: 4.7, unit: µH, page: 15, table: Recommended Component Values, row: 3.3, when: {output_voltage: 3.3 V}}
  - {quantity: recommended_output_capacitance, min: 20, max: 68, unit: µF, page: 15, table: Recommended Component Values, row: 3.3, column: C8 + C9, when: {output_voltage: 3.3 V}}
  - {quantity: recommended_inductance, min: 3.3, typ: 3.3, max: 4.7, unit: µH, page: 15, table: Recommended Component Values, row: 5, when: {output_voltage: 5 V}}
  - {quantity: recommended_output_capacitance, min: 20, max: 68, unit: µF, page: 15, table: Recommended Component Values, row: 5, column: C8 + C9, when: {output_voltage: 5 V}}
  - {quantity: recommended_inductance, min: 3.3, typ: 3.3, max: 4.7, unit: µH, page: 15, table: Recommended Component Values, row: 6.5, when: {output_voltage: 6.5 V}}
  - {quantity: recommended_output_capacitance, min: 20, max: 68, unit: µF, page: 15, table: Recommended Component Values, row: 6.5, column: C8 + C9, when: {output_voltage: 6.5 V}}
  - {quantity: package, text: SOT-23-6, printed: SOT-23, page: 1, table: Description}
  - {quantity: mounting, text: smd, printed: SOT-23, page: 1, table: Description}
  - {quantity: height, max: 1.1, unit: mm, page: 25, table: Package Outline, row: 1.1 max height, column: text}
  - {quantity: length, min: 2.75, max: 3.05, unit: mm, page: 25, table: Package Outline, reading: drawing}
  - {quantity: width, min: 2.55, max: 3.05, unit: mm, page: 25, table: Package Outline, reading: drawing}
parts:
  - mpn: TPS563201
    order_codes:
      - {mpn: TPS563201DDCR, page: 28, status: active}
      - {mpn: TPS563201DDCR.A, page: 28, status: active}
      - {mpn: TPS563201DDCR.B, page: 28, status: active}
      - {mpn: TPS563201DDCT, page: 28, status: active}
      - {mpn: TPS563201DDCT.A, page: 28, status: active}
      - {mpn: TPS563201DDCT.B, page: 28, status: active}
    values:
      - {quantity: light_load_mode, text: pulse_skipping, printed: operates in pulse skip mode, page: 1, table: Description}
      - {quantity: quiescent_current, typ: 120, max: 200, unit: µA, page: 6, table: Electrical Characteristics, row: TPS563201, conditions: "not switching, EN = 5 V, VFB = 0.9 V", over_temperature: true}
      - {quantity: light_load_reference_voltage, typ: 774, unit: mV, page: 6, table: Electrical Characteristics, row: Eco-mode operation, conditions: "VOUT = 1.05 V, IOUT = 10 mA"}
  - mpn: TPS563208
    order_codes:
      - {mpn: TPS563208DDCR, page: 28, status: active}
      - {mpn: TPS563208DDCR.A, page: 28, status: active}
      - {mpn: TPS563208DDCR.B, page: 28, status: active}
      - {mpn: TPS563208DDCT, page: 28, status: active}
      - {mpn: TPS563208DDCT.A, page: 28, status: active}
      - {mpn: TPS563208DDCT.B, page: 28, status: active}
    values:
      - {quantity: light_load_mode, text: forced_pwm, printed: FCCM, page: 1, table: Device Information}
      - {quantity: quiescent_current, typ: 350, max: 500, unit: µA, page: 6, table: Electrical Characteristics, row: TPS563208, conditions: "not switching, EN = 5 V, VFB = 0.9 V", over_temperature: true}
