document:
  title: "LM5164 100V Input, 1A Synchronous Buck DC/DC Converter With Ultra-low IQ"
  revision: SNVSAU4C
  sha256: d2ca2dbe6486de8c57fc1812421705760b72d038badc19788edc9dcb22f8e7b6
maker: Texas Instruments
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: topology, text: buck, printed: step-down buck regulator, page: 9, table: Overview, column: text}
  - {quantity: rectification, text: synchronous, printed: synchronous step-down, page: 9, table: Overview, column: text}
  - {quantity: control, text: constant_on_time, printed: constant on-time (COT), page: 9, table: Overview, column: text}
  - {quantity: compensation, text: ripple_injection, printed: ripple injection schemes, page: 10, table: Control Architecture, column: text}
  - {quantity: light_load_mode, text: pulse_skipping, printed: pulse-skipping mode, page: 13, table: Synchronous Rectifier, column: text}
  - {quantity: enable_connection, text: input, printed: connect it directly to VIN, page: 14, table: Enable/Undervoltage Lockout (EN/UVLO), column: text}
  - {quantity: output_current, max: 1, unit: A, page: 9, table: Overview, row: delivering up to, column: text, conditions: DC}
  - {quantity: min_on_time, typ: 50, unit: ns, page: 9, table: Overview, row: controllable on-time as low as, column: text}
  - {quantity: input_voltage, min: 6, max: 100, unit: V, page: 4, table: Recommended Operating Conditions, row: Input voltage}
  - {quantity: switch_node_voltage, max: 100, unit: V, page: 4, table: Recommended Operating Conditions, row: Switch node voltage}
  - {quantity: enable_pin_voltage, max: 100, unit: V, page: 4, table: Recommended Operating Conditions, row: Enable voltage}
  - {quantity: output_current, typ: 1, unit: A, page: 4, table: Recommended Operating Conditions, row: Load current, column: NOM}
  - {quantity: output_current, max: 1.25, unit: A, page: 4, table: Recommended Operating Conditions, row: Load current}
  - {quantity: frequency_range, max: 1000, unit: kHz, page: 4, table: Recommended Operating Conditions, row: Switching frequency}
  - {quantity: bootstrap_capacitance, typ: 2.2, unit: nF, page: 4, table: Recommended Operating Conditions, row: External BST to SW capacitance, column: NOM}
  - {quantity: max_on_time, max: 10000, unit: ns, page: 4, table: Recommended Operating Conditions, row: Programmable on-time}
  - {quantity: junction_temperature, min: -40, max: 150, unit: °C, page: 1, table: Features, row: Junction temperature range, column: text}
  - {quantity: shutdown_current, typ: 3, max: 15, unit: µA, page: 5, table: Electrical Characteristics, row: VIN shutdown current, conditions: VEN = 0 V, over_temperature: true}
  - {quantity: quiescent_current, typ: 10.5, max: 25, unit: µA, page: 5, table: Electrical Characteristics, row: VIN sleep current, conditions: "sleep, VEN = 2.5 V, VFB = 1.5 V", over_temperature: true}
  - {quantity: active_supply_current, typ: 600, max: 880, unit: µA, page: 5, table: Electrical Characteristics, row: VIN active current, conditions: VEN = 2.5 V, over_temperature: true}
  - {quantity: shutdown_threshold, max: 1.1, unit: V, page: 5, table: Electrical Characteristics, row: Shutdown threshold, conditions: rising, over_temperature: true}
  - {quantity: shutdown_threshold, min: 0.45, unit: V, page: 5, table: Electrical Characteristics, row: Shutdown threshold, conditions: falling, over_temperature: true}
  - {quantity: enable_threshold, min: 1.45, typ: 1.5, max: 1.55, unit: V, page: 5, table: Electrical Characteristics, row: Enable threshold, conditions: rising, over_temperature: true}
  - {quantity: enable_threshold_falling, min: 1.35, typ: 1.4, max: 1.44, unit: V, page: 5, table: Electrical Characteristics, row: Enable threshold, conditions: falling, over_temperature: true}
  - {quantity: reference_voltage, min: 1.181, typ: 1.2, max: 1.218, unit: V, page: 5, table: Electrical Characteristics, row: FB regulation voltage, conditions: VFB falling, over_temperature: true}
  - {quantity: on_time, typ: 5000, unit: ns, page: 5, table: Electrical Characteristics, row: On-time1, conditions: "VIN = 6 V, RRON = 75 kΩ"}
  - {quantity: on_time, typ: 1650, unit: ns, page: 5, table: Electrical Characteristics, row: On-time2, conditions: "VIN = 6 V, RRON = 25 kΩ"}
  - {quantity: on_time, typ: 2550, unit: ns, page: 5, table: Electrical Characteristics, row: On-time3, conditions: "VIN = 12 V, RRON = 75 kΩ"}
  - {quantity: on_time, typ: 830, unit: ns, page: 5, table: Electrical Characteristics, row: On-time4, conditions: "VIN = 12 V, RRON = 25 kΩ"}
  - {quantity: power_good_threshold_voltage, min: 1.105, typ: 1.14, max: 1.175, unit: V, page: 5, table: Electrical Characteristics, row: FB upper threshold for PGOOD, conditions: VFB rising, over_temperature: true}
  - {quantity: power_good_threshold_voltage, min: 1.055, typ: 1.08, max: 1.1, unit: V, page: 5, table: Electrical Characteristics, row: FB lower threshold for PGOOD, conditions: VFB falling, over_temperature: true}
  - {quantity: power_good_hysteresis_voltage, typ: 60, unit: mV, page: 5, table: Electrical Characteristics, row: PGOOD upper and lower threshold}
  - {quantity: power_good_resistance, typ: 30, unit: Ω, page: 5, table: Electrical Characteristics, row: PGOOD pulldown resistance, conditions: VFB = 1 V}
  - {quantity: bootstrap_uvlo, typ: 2.7, max: 3.4, unit: V, page: 5, table: Electrical Characteristics, row: Gate drive UVLO, conditions: VBST rising, over_temperature: true}
  - {quantity: high_side_resistance, typ: 0.725, unit: Ω, page: 5, table: Electrical Characteristics, row: High-side MOSFET, conditions: "ISW = -100 mA, TJ = 25 °C"}
  - {quantity: low_side_resistance, typ: 0.33, unit: Ω, page: 5, table: Electrical Characteristics, row: Low-side MOSFET, conditions: "ISW = 100 mA, TJ = 25 °C"}
  - {quantity: soft_start_time, min: 1.75, typ: 3, max: 4.75, unit: ms, page: 6, table: Electrical Characteristics, row: Internal soft-start time, over_temperature: true}
  - {quantity: current_limit, min: 1.25, typ: 1.5, max: 1.75, unit: A, page: 6, table: Electrical Characteristics, row: Peak current limit threshold (HS), over_temperature: true}
  - {quantity: valley_current_limit, min: 0.95, typ: 1.2, max: 1.4, unit: A, page: 6, table: Electrical Characteristics, row: Valley current limit threshold, over_temperature: true}
  - {quantity: thermal_shutdown, typ: 175, unit: °C, page: 6, table: Electrical Characteristics, row: Thermal shutdown threshold, conditions: rising}
  - {quantity: thermal_shutdown_hysteresis, typ: 10, unit: °C, page: 6, table: Electrical Characteristics, row: Thermal shutdown hysteresis}
  - {quantity: input_voltage, abs_min: -0.3, abs_max: 100, unit: V, page: 4, table: Absolute Maximum Ratings, row: VIN to GND}
  - {quantity: enable_pin_voltage, abs_min: -0.3, abs_max: 100, unit: V, page: 4, table: Absolute Maximum Ratings, row: EN to GND}
  - {quantity: feedback_pin_voltage, abs_min: -0.3, abs_max: 5.5, unit: V, page: 4, table: Absolute Maximum Ratings, row: FB to GND}
  - {quantity: rt_pin_voltage, abs_min: -0.3, abs_max: 5.5, unit: V, page: 4, table: Absolute Maximum Ratings, row: RON to GND}
  - {quantity: bootstrap_capacitance, abs_min: 1.5, abs_max: 2.5, unit: nF, page: 4, table: Absolute Maximum Ratings, row: External BST to SW capacitance}
  - {quantity: boot_pin_voltage, abs_min: -0.3, abs_max: 105.5, unit: V, page: 4, table: Absolute Maximum Ratings, row: BST to GND}
  - {quantity: bootstrap_voltage, abs_min: -0.3, abs_max: 5.5, unit: V, page: 4, table: Absolute Maximum Ratings, row: BST to SW}
  - {quantity: switch_node_voltage, abs_min: -1.5, abs_max: 100, unit: V, page: 4, table: Absolute Maximum Ratings, row: SW to GND}
  - {quantity: switch_node_voltage, abs_min: -3, unit: V, page: 4, table: Absolute Maximum Ratings, row: (20-ns transient), conditions: 20 ns transient}
  - {quantity: power_good_pin_voltage, abs_min: -0.3, abs_max: 14, unit: V, page: 4, table: Absolute Maximum Ratings, row: PGOOD to GND}
  - {quantity: junction_temperature, abs_min: -40, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Operating junction temperature}
  - {quantity: storage_temperature, abs_min: -65, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Storage temperature}
  - {quantity: esd_hbm, max: 2000, printed: ±2000, unit: V, page: 4, table: ESD Ratings, row: Human-body model, column: VALUE}
  - {quantity: esd_cdm, max: 500, printed: ±500, unit: V, page: 4, table: ESD Ratings, row: Charged-device model, column: VALUE}
  - {quantity: thermal_resistance_ja, typ: 43.4, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-ambient thermal resistance, column: DDA (SOIC)}
  - {quantity: thermal_resistance_jc_top, typ: 59.5, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-case (top) thermal resistance, column: DDA (SOIC)}
  - {quantity: thermal_resistance_jb, typ: 16.1, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board thermal resistance, column: DDA (SOIC)}
  - {quantity: thermal_psi_jt, typ: 4.0, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-top characterization parameter, column: DDA (SOIC)}
  - {quantity: thermal_psi_jb, typ: 16.3, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board characterization parameter, column: DDA (SOIC)}
  - {quantity: thermal_resistance_jc, typ: 3.9, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-case (bottom) thermal resistance, column: DDA (SOIC), conditions: bottom}
  - {quantity: vcc_voltage, typ: 5, unit: V, page: 12, table: Internal VCC Regulator and Bootstrap Capacitor, row: nominal output of, column: text}
  - {quantity: bootstrap_capacitor_voltage, min: 50, unit: V, page: 12, table: Internal VCC Regulator and Bootstrap Capacitor, row: X7R ceramic bootstrap capacitor, column: text}
  - {quantity: feedback_top_resistance, min: 100, unit: kΩ, page: 12, table: Regulation Comparator, row: in the range of, column: text}
  - {quantity: feedback_top_resistance, max: 1, unit: MΩ, page: 12, table: Regulation Comparator, row: in the range of, column: text}
  - {quantity: on_time_coefficient, typ: 2500, page: 12, table: On-Time Generator, row: (V), column: text, conditions: Equation 12}
  - {quantity: current_limit_delay, typ: 100, unit: ns, page: 13, table: Current Limit, row: propagation delay, column: text}
  - {quantity: min_off_time, typ: 50, unit: ns, page: 13, table: N-Channel Buck Switch and Driver, row: "The minimum off-timer, set to", column: text}
  - {quantity: min_off_time, typ: 250, unit: ns, page: 13, table: N-Channel Buck Switch and Driver, row: forced to, column: text, conditions: on-time under 300 ns}
  - {quantity: power_good_pullup_resistance, min: 10, max: 100, unit: kΩ, page: 14, table: Power Good (PGOOD), row: range of pullup resistance, column: text}
  - {quantity: input_capacitance, min: 2.2, unit: µF, page: 19, table: Input Capacitor, row: recommended high-frequency input capacitance, column: text, conditions: "ceramic, X7S or X7R"}
  - {quantity: feedback_ripple, typ: 20, unit: mV, page: 19, table: Type-3 Ripple Network, row: of ripple at typical operating, column: text, conditions: typical operating conditions}
  - {quantity: feedback_ripple, min: 12, unit: mV, page: 19, table: Type-3 Ripple Network, row: minimum ripple voltage on FB, column: text, conditions: "at minimum VIN, Type-3 network"}
  - {quantity: ripple_injection_resistance, min: 100, unit: kΩ, page: 19, table: Type-3 Ripple Network, row: within practical limits between, column: text}
  - {quantity: ripple_injection_resistance, max: 1, unit: MΩ, page: 19, table: Type-3 Ripple Network, row: within practical limits between, column: text}
  - {quantity: feedback_ripple, min: 20, unit: mV, page: 10, table: Control Architecture, row: minimum recommended ripple voltage, column: text, conditions: general recommendation}
  - {quantity: package, text: SO PowerPAD-8, printed: "SO PowerPAD, 8", page: 1, table: Package Information, column: text}
  - {quantity: mounting, text: smd, printed: SMALL OUTLINE, page: 36, table: Package Outline, column: text}
  - {quantity: height, max: 1.7, unit: mm, page: 36, table: Package Outline, reading: drawing}
  - {quantity: length, min: 4.8, max: 5.0, unit: mm, page: 36, table: Package Outline, reading: drawing}
  - {quantity: width, min: 5.8, max: 6.2, unit: mm, page: 36, table: Package Outline, conditions: across the leads, reading: drawing}
parts:
  - mpn: LM5164
    order_codes:
      - {mpn: LM5164DDAR, status: active, page: 29}
      - {mpn: LM5164DDAT, status: active, page: 29}
      - {mpn: LM5164DDARG4, status: active, page: 29}
      - {mpn: LM5164DDAR.A, status: active, page: 29}
      - {mpn: LM5164DDAT.A, status: active, page: 29}
      - {mpn: LM5164DDARG4.A, status: active, page: 29}
