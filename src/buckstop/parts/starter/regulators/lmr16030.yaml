document:
  title: "LMR16030 SIMPLE SWITCHER 60-V, 3-A Step-Down Converter With 40-µA IQ"
  revision: SNVSAH9B
  sha256: a6b18f150ebde03e84bd3d61bbd26edf807db3dd96115caa91e5730bdeeeb07d
maker: Texas Instruments
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: topology, text: buck, printed: step-down DC-DC converter, page: 10, table: Overview, column: text}
  - {quantity: control, text: peak_current_mode, printed: peak current mode control, page: 10, table: Overview, column: text}
  - {quantity: compensation, text: internal, printed: internally compensated, page: 10, table: Overview, column: text}
  - {quantity: light_load_mode, text: pulse_skipping, printed: sleep mode at light load, page: 10, table: Overview, column: text}
  - {quantity: rectification, text: diode, printed: freewheel diode, page: 11, table: Fixed Frequency Peak Current Mode Control, column: text}
  - {quantity: enable_connection, text: float, printed: Float or connect to, page: 3, table: Pin Functions, column: text}
  - {quantity: output_current, max: 3, unit: A, page: 1, table: Features, row: continuous output current, column: text, conditions: continuous}
  - {quantity: input_voltage, min: 4.3, max: 60, unit: V, page: 4, table: Recommended Operating Conditions, row: VIN}
  - {quantity: output_voltage, min: 0.8, max: 50, unit: V, page: 4, table: Recommended Operating Conditions, row: VOUT}
  - {quantity: boot_pin_voltage, max: 66, unit: V, page: 4, table: Recommended Operating Conditions, row: BOOT}
  - {quantity: switch_node_voltage, min: -1, max: 60, unit: V, page: 4, table: Recommended Operating Conditions, row: SW}
  - {quantity: feedback_pin_voltage, min: 0, max: 5, unit: V, page: 4, table: Recommended Operating Conditions, row: FB}
  - {quantity: enable_pin_voltage, min: 0, max: 60, unit: V, page: 4, table: Recommended Operating Conditions, row: EN}
  - {quantity: rt_pin_voltage, min: 0, max: 3.3, unit: V, page: 4, table: Recommended Operating Conditions, row: RT/SYNC}
  - {quantity: frequency_range, min: 200, max: 2500, unit: kHz, page: 4, table: Recommended Operating Conditions, row: range at RT mode}
  - {quantity: sync_frequency, min: 250, max: 2300, unit: kHz, page: 4, table: Recommended Operating Conditions, row: range at SYNC mode}
  - {quantity: junction_temperature, min: -40, max: 125, unit: °C, page: 4, table: Recommended Operating Conditions, row: Operating junction temperature}
  - {quantity: uvlo_rising, min: 3.8, typ: 4.0, max: 4.2, unit: V, page: 5, table: Electrical Characteristics, row: Rising threshold, over_temperature: true}
  - {quantity: uvlo_hysteresis, typ: 285, unit: mV, page: 5, table: Electrical Characteristics, row: Hysteresis}
  - {quantity: shutdown_current, typ: 1.0, max: 3.0, unit: µA, page: 5, table: Electrical Characteristics, row: Shutdown supply current, conditions: "VEN = 0 V, TA = 25 °C, VIN = 4.3 V to 60 V"}
  - {quantity: quiescent_current, typ: 40, unit: µA, page: 5, table: Electrical Characteristics, row: Operating quiescent current, conditions: "not switching, VFB = 1.0 V, TA = 25 °C"}
  - {quantity: enable_threshold, min: 1.05, typ: 1.20, max: 1.38, unit: V, page: 5, table: Electrical Characteristics, row: EN Threshold Voltage, over_temperature: true}
  - {quantity: enable_pullup_current, typ: 1.0, printed: -1.0, unit: µA, page: 5, table: Electrical Characteristics, row: Enable threshold -50 mV, conditions: 50 mV below the threshold}
  - {quantity: enable_pin_current, typ: 4.6, printed: -4.6, unit: µA, page: 5, table: Electrical Characteristics, row: Enable threshold +50 mV, conditions: "sourced, 50 mV above the threshold"}
  - {quantity: enable_hysteresis_current, typ: 3.6, printed: -3.6, unit: µA, page: 5, table: Electrical Characteristics, row: EN hysteresis current}
  - {quantity: reference_voltage, min: 0.735, typ: 0.750, max: 0.765, unit: V, page: 6, table: Electrical Characteristics, row: Feedback voltage, conditions: TJ = -40 °C to 125 °C, over_temperature: true}
  - {quantity: reference_voltage, min: 0.746, typ: 0.750, max: 0.754, unit: V, page: 6, table: Electrical Characteristics, row: Feedback voltage, conditions: TJ = 25 °C}
  - {quantity: high_side_resistance, typ: 155, max: 320, unit: mΩ, page: 6, table: Electrical Characteristics, row: On-resistance, conditions: "VIN = 12 V, BOOT-SW = 5.8 V", over_temperature: true}
  - {quantity: current_limit, min: 3.80, typ: 4.75, max: 5.70, unit: A, page: 6, table: Electrical Characteristics, row: Current limit, conditions: "VIN = 12 V, TA = 25 °C, open loop"}
  - {quantity: thermal_shutdown, typ: 170, unit: °C, page: 6, table: Electrical Characteristics, row: Thermal shutdown threshold}
  - {quantity: thermal_shutdown_hysteresis, typ: 12, unit: °C, page: 6, table: Electrical Characteristics, row: Hysteresis}
  - {quantity: switching_frequency, min: 1758, typ: 1912, max: 2066, unit: kHz, page: 7, table: Switching Characteristics, row: Switching frequency, conditions: RT = 11.5 kΩ, over_temperature: true}
  - {quantity: sync_high, min: 1.7, unit: V, page: 7, table: Switching Characteristics, row: SYNC clock high level threshold, over_temperature: true}
  - {quantity: sync_low, max: 0.5, unit: V, page: 7, table: Switching Characteristics, row: SYNC clock low level threshold, over_temperature: true}
  - {quantity: sync_pulse_width, typ: 30, unit: ns, page: 7, table: Switching Characteristics, row: Minimum SYNC input pulse width, conditions: 500 kHz}
  - {quantity: pll_lock_time, typ: 100, unit: µs, page: 7, table: Switching Characteristics, row: PLL lock in time, conditions: 500 kHz}
  - {quantity: min_on_time, typ: 90, unit: ns, page: 7, table: Switching Characteristics, row: Minimum controllable on time, conditions: "VIN = 12 V, BOOT-SW = 5.8 V, 1 A load"}
  - {quantity: duty_max, typ: 97, unit: "%", page: 7, table: Switching Characteristics, row: Maximum duty cycle, conditions: fSW = 200 kHz}
  - {quantity: input_voltage, abs_min: -0.3, abs_max: 65, unit: V, page: 4, table: Absolute Maximum Ratings, row: "VIN, EN to GND"}
  - {quantity: enable_pin_voltage, abs_min: -0.3, abs_max: 65, unit: V, page: 4, table: Absolute Maximum Ratings, row: "VIN, EN to GND"}
  - {quantity: boot_pin_voltage, abs_min: -0.3, abs_max: 71, unit: V, page: 4, table: Absolute Maximum Ratings, row: BOOT to GND}
  - {quantity: feedback_pin_voltage, abs_min: -0.3, abs_max: 7, unit: V, page: 4, table: Absolute Maximum Ratings, row: FB to GND}
  - {quantity: rt_pin_voltage, abs_min: -0.3, abs_max: 3.6, unit: V, page: 4, table: Absolute Maximum Ratings, row: RT/SYNC to GND}
  - {quantity: bootstrap_voltage, abs_max: 6.5, unit: V, page: 4, table: Absolute Maximum Ratings, row: BOOT to SW}
  - {quantity: switch_node_voltage, abs_min: -3, abs_max: 65, unit: V, page: 4, table: Absolute Maximum Ratings, row: SW to GND}
  - {quantity: junction_temperature, abs_min: -40, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Junction temperature}
  - {quantity: storage_temperature, abs_min: -65, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Storage temperature}
  - {quantity: esd_hbm, max: 2000, printed: ±2000, unit: V, page: 4, table: ESD Ratings, row: Human-body model, column: VALUE}
  - {quantity: esd_cdm, max: 500, printed: ±500, unit: V, page: 4, table: ESD Ratings, row: Charged-device model, column: VALUE}
  - {quantity: thermal_resistance_ja, typ: 42.5, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-ambient thermal resistance, column: DDA (HSOIC)}
  - {quantity: thermal_psi_jt, typ: 9.9, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-top characterization parameter, column: DDA (HSOIC)}
  - {quantity: thermal_psi_jb, typ: 25.4, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board characterization parameter, column: DDA (HSOIC)}
  - {quantity: thermal_resistance_jc_top, typ: 56.1, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-case (top) thermal resistance, column: DDA (HSOIC)}
  - {quantity: thermal_resistance_jc, typ: 3.8, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-case (bottom) thermal resistance, column: DDA (HSOIC), conditions: bottom}
  - {quantity: thermal_resistance_jb, typ: 25.5, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board thermal resistance, column: DDA (HSOIC)}
  - {quantity: pulse_skip_current, typ: 300, unit: mA, page: 12, table: Sleep Mode, row: below the current threshold of, column: text}
  - {quantity: feedback_bottom_resistance, min: 10, max: 100, unit: kΩ, page: 13, table: Adjustable Output Voltage, row: in the range from, column: text}
  - {quantity: uvlo_falling, typ: 3.715, unit: V, page: 13, table: Enable and Adjustable Undervoltage Lockout, row: pin voltage falls below, column: text}
  - {quantity: timing_coefficient, typ: 42904, page: 14, table: Switching Frequency and Synchronization, row: RT, column: text, conditions: Equation 5}
  - {quantity: timing_exponent, typ: 1.088, page: 14, table: Switching Frequency and Synchronization, row: RT, column: text, conditions: "Equation 5, where it is the negative exponent of fSW"}
  - {quantity: foldback_divider, typ: 8, page: 17, table: Overcurrent and Short Circuit Protection, row: frequency is divided by, column: text}
  - {quantity: overvoltage_threshold, typ: 109, unit: "%", page: 17, table: Overvoltage Protection, row: rising OVP threshold, column: text, conditions: "rising, of the reference"}
  - {quantity: overvoltage_threshold_falling, typ: 107, unit: "%", page: 17, table: Overvoltage Protection, row: falling OVP threshold, column: text, conditions: "falling, of the reference"}
  - {quantity: feedback_top_resistance, typ: 100, unit: kΩ, page: 20, table: Output Voltage Set-Point, row: Choose the value of, column: text, conditions: design example}
  - {quantity: input_capacitance, min: 4.7, unit: µF, page: 22, table: Input Capacitor Selection, row: capacitor is, column: text, conditions: "ceramic, X5R or X7R, low end of the recommended range"}
  - {quantity: input_capacitance, typ: 10, unit: µF, page: 22, table: Input Capacitor Selection, row: capacitor is, column: text, conditions: "ceramic, X5R or X7R, high end of the recommended range"}
  - {quantity: bootstrap_capacitance, typ: 0.1, unit: µF, page: 22, table: Bootstrap Capacitor Selection, row: The recommended capacitor is, column: text, conditions: "ceramic, X7R or X5R"}
  - {quantity: bootstrap_capacitor_voltage, min: 16, unit: V, page: 22, table: Bootstrap Capacitor Selection, row: or higher, column: text}
  - {quantity: package, text: HSOIC-8, printed: HSOIC (8), page: 1, table: Device Information, column: text}
  - {quantity: mounting, text: smd, printed: SMALL OUTLINE, page: 35, table: Package Outline, column: text}
  - {quantity: height, max: 1.7, unit: mm, page: 35, table: Package Outline, reading: drawing}
  - {quantity: length, min: 4.8, max: 5.0, unit: mm, page: 35, table: Package Outline, reading: drawing}
  - {quantity: width, min: 5.8, max: 6.2, unit: mm, page: 35, table: Package Outline, conditions: across the leads, reading: drawing}
parts:
  - mpn: LMR16030S
    family: LMR16030
    order_codes:
      - {mpn: LMR16030SDDAR, status: active, page: 29}
      - {mpn: LMR16030SDDA, status: active, page: 29}
      - {mpn: LMR16030SDDARG4, status: active, page: 29}
      - {mpn: LMR16030SDDAR.B, status: active, page: 29}
      - {mpn: LMR16030SDDA.B, status: active, page: 29}
      - {mpn: LMR16030SDDARG4.B, status: active, page: 29}
    values:
      - {quantity: soft_start_current, typ: 3.0, printed: -3.0, unit: µA, page: 5, table: Electrical Characteristics, row: SS pin current, conditions: TA = 25 °C}
      - {quantity: ss_pin_voltage, min: 0, max: 3, unit: V, page: 4, table: Recommended Operating Conditions, row: SS}
      - {quantity: ss_pin_voltage, abs_min: -0.3, abs_max: 5, unit: V, page: 4, table: Absolute Maximum Ratings, row: SS to GND}
  - mpn: LMR16030P
    family: LMR16030
    order_codes:
      - {mpn: LMR16030PDDAR, status: active, page: 29}
      - {mpn: LMR16030PDDA, status: active, page: 29}
      - {mpn: LMR16030PDDAG4, status: active, page: 29}
      - {mpn: LMR16030PDDAR.B, status: active, page: 29}
      - {mpn: LMR16030PDDA.B, status: active, page: 29}
      - {mpn: LMR16030PDDAG4.B, status: active, page: 29}
    values:
      - {quantity: soft_start_time, typ: 4.0, unit: ms, page: 5, table: Electrical Characteristics, row: Internal soft-start time, conditions: "10 % to 90 %"}
      - {quantity: power_good_lower_threshold, typ: 94, unit: "%", page: 5, table: Electrical Characteristics, row: POWER GOOD, conditions: "rising, to good"}
      - {quantity: power_good_lower_threshold, typ: 92, unit: "%", page: 5, table: Electrical Characteristics, row: POWER BAD, conditions: "falling, to bad"}
      - {quantity: power_good_upper_threshold, typ: 109, unit: "%", page: 5, table: Electrical Characteristics, row: POWER BAD, conditions: "rising, to bad"}
      - {quantity: power_good_upper_threshold, typ: 107, unit: "%", page: 5, table: Electrical Characteristics, row: POWER GOOD, conditions: "falling, to good"}
      - {quantity: power_good_hysteresis, typ: 2, unit: "%", page: 5, table: Electrical Characteristics, row: Power-good flag recovery hysteresis}
      - {quantity: power_good_leakage_current, typ: 10, max: 200, unit: nA, page: 5, table: Electrical Characteristics, row: PGOOD leakage current, conditions: pulled up to 5 V, over_temperature: true}
      - {quantity: power_good_low_voltage, typ: 0.1, unit: V, page: 5, table: Electrical Characteristics, row: PGOOD low level output voltage, conditions: 1 mA}
      - {quantity: power_good_valid_input_voltage, typ: 1.6, max: 1.95, unit: V, page: 5, table: Electrical Characteristics, row: for valid PGOOD output, conditions: 100 µA pull-up, over_temperature: true}
      - {quantity: power_good_pullup_resistance, min: 10, max: 100, unit: kΩ, page: 3, table: Pin Functions, row: pullup resistor to logic rail, column: text}
      - {quantity: power_good_pin_voltage, min: 0, max: 5, unit: V, page: 4, table: Recommended Operating Conditions, row: PGOOD to GND}
      - {quantity: power_good_pin_voltage, abs_min: -0.3, abs_max: 7, unit: V, page: 4, table: Absolute Maximum Ratings, row: PGOOD to GND}
