document:
  title: "TPS54560 4.5 V to 60 V Input, 5 A, Step Down DC-DC Converter with Eco-mode"
  revision: SLVSBN0C
  sha256: 9e9855b02784d28f628adb6771c7cac65d0d7f457bdf7ea1d521c51bc4bf3f54
maker: Texas Instruments
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: topology, text: buck, printed: step-down (buck) regulator, page: 11, table: Overview, column: text}
  - {quantity: rectification, text: diode, printed: external catch diode, page: 27, table: Catch Diode, column: text}
  - {quantity: control, text: peak_current_mode, printed: peak current mode control, page: 12, table: Fixed Frequency PWM Control, column: text}
  - {quantity: compensation, text: external, printed: external frequency compensation, page: 11, table: Overview, column: text}
  - {quantity: light_load_mode, text: pulse_skipping, printed: pulse skipping Eco-mode, page: 13, table: Pulse Skip Eco-mode, column: text}
  - {quantity: enable_connection, text: float, printed: Float to enable, page: 4, table: Pin Functions, column: text}
  - {quantity: output_voltage, min: 0.8, max: 58.8, unit: V, page: 5, table: Recommended Operating Conditions, row: Output voltage}
  - {quantity: output_current, min: 0, max: 5, unit: A, page: 5, table: Recommended Operating Conditions, row: Output current}
  - {quantity: junction_temperature, min: -40, max: 150, unit: °C, page: 5, table: Recommended Operating Conditions, row: Junction Temperature}
  - {quantity: input_voltage, min: 4.5, max: 60, unit: V, page: 6, table: Electrical Characteristics, row: Operating input voltage, over_temperature: true}
  - {quantity: uvlo_rising, min: 4.1, typ: 4.3, max: 4.48, unit: V, page: 6, table: Electrical Characteristics, row: Internal undervoltage lockout threshold, conditions: rising, over_temperature: true}
  - {quantity: uvlo_hysteresis, typ: 325, unit: mV, page: 6, table: Electrical Characteristics, row: Internal undervoltage lockout threshold}
  - {quantity: shutdown_current, typ: 2.25, max: 4.5, unit: µA, page: 6, table: Electrical Characteristics, row: Shutdown supply current, conditions: "EN = 0 V, 25 °C, VIN = 4.5 V to 60 V"}
  - {quantity: quiescent_current, typ: 146, max: 175, unit: µA, page: 6, table: Electrical Characteristics, row: nonswitching supply current, conditions: "not switching, FB = 0.9 V, TA = 25 °C"}
  - {quantity: enable_threshold, min: 1.1, typ: 1.2, max: 1.3, unit: V, page: 6, table: Electrical Characteristics, row: Enable threshold voltage, conditions: rising and falling, over_temperature: true}
  - {quantity: enable_pullup_current, min: 0.58, printed: –0.58, unit: µA, page: 6, table: Electrical Characteristics, row: Enable threshold –50 mV, conditions: 50 mV below the threshold, over_temperature: true}
  - {quantity: enable_pullup_current, typ: 1.2, printed: –1.2, unit: µA, page: 6, table: Electrical Characteristics, row: Enable threshold –50 mV, conditions: 50 mV below the threshold, over_temperature: true}
  - {quantity: enable_pullup_current, max: 1.8, printed: -1.8, unit: µA, page: 6, table: Electrical Characteristics, row: Enable threshold –50 mV, conditions: 50 mV below the threshold, over_temperature: true}
  - {quantity: enable_pin_current, typ: 4.6, printed: –4.6, unit: µA, page: 6, table: Electrical Characteristics, row: Enable threshold +50 mV, conditions: "sourced, 50 mV above the threshold"}
  - {quantity: enable_hysteresis_current, min: 2.2, printed: –2.2, unit: µA, page: 6, table: Electrical Characteristics, row: Hysteresis current, over_temperature: true}
  - {quantity: enable_hysteresis_current, typ: 3.4, printed: –3.4, unit: µA, page: 6, table: Electrical Characteristics, row: Hysteresis current, over_temperature: true}
  - {quantity: enable_hysteresis_current, max: 4.5, printed: -4.5, unit: µA, page: 6, table: Electrical Characteristics, row: Hysteresis current, over_temperature: true}
  - {quantity: reference_voltage, min: 0.792, typ: 0.8, max: 0.808, unit: V, page: 6, table: Electrical Characteristics, row: Voltage reference, over_temperature: true}
  - {quantity: high_side_resistance, typ: 92, max: 190, unit: mΩ, page: 6, table: Electrical Characteristics, row: On-resistance, conditions: "VIN = 12 V, BOOT-SW = 6 V", over_temperature: true}
  - {quantity: feedback_current, typ: 50, unit: nA, page: 6, table: Electrical Characteristics, row: Input current}
  - {quantity: error_amplifier_gain, typ: 10000, printed: "10,000", unit: V/V, page: 6, table: Electrical Characteristics, row: Error amplifier dc gain, conditions: VFB = 0.8 V}
  - {quantity: error_amplifier_bandwidth, typ: 2500, unit: kHz, page: 6, table: Electrical Characteristics, row: Min unity gain bandwidth}
  - {quantity: error_amplifier_current, typ: 30, printed: ±30, unit: µA, page: 6, table: Electrical Characteristics, row: Error amplifier source/sink, conditions: "VCOMP = 1 V, 100 mV overdrive"}
  - {quantity: power_stage_transconductance, typ: 17, unit: A/V, page: 6, table: Electrical Characteristics, row: COMP to SW current transconductance}
  - {quantity: current_limit, min: 6.3, typ: 7.5, max: 8.8, unit: A, page: 6, table: Electrical Characteristics, row: All VIN and temperatures, conditions: "all VIN and temperatures, open loop", over_temperature: true}
  - {quantity: current_limit, min: 6.3, typ: 7.5, max: 8.3, unit: A, page: 6, table: Electrical Characteristics, row: All temperatures, conditions: "VIN = 12 V, all temperatures, open loop", over_temperature: true}
  - {quantity: current_limit, min: 7.1, typ: 7.5, max: 7.9, unit: A, page: 6, table: Electrical Characteristics, row: VIN = 12 V, conditions: "VIN = 12 V, TA = 25 °C, open loop"}
  - {quantity: thermal_shutdown, typ: 176, unit: °C, page: 6, table: Electrical Characteristics, row: Thermal shutdown}
  - {quantity: thermal_shutdown_hysteresis, typ: 12, unit: °C, page: 6, table: Electrical Characteristics, row: Thermal shutdown hysteresis}
  - {quantity: frequency_range, min: 100, max: 2500, unit: kHz, page: 6, table: Electrical Characteristics, row: range using RT mode, over_temperature: true}
  - {quantity: switching_frequency, min: 450, typ: 500, max: 550, unit: kHz, page: 6, table: Electrical Characteristics, row: Switching frequency, conditions: RT = 200 kΩ, over_temperature: true}
  - {quantity: sync_frequency, min: 160, max: 2300, unit: kHz, page: 6, table: Electrical Characteristics, row: range using CLK mode, over_temperature: true}
  - {quantity: sync_high, typ: 1.55, max: 2, unit: V, page: 6, table: Electrical Characteristics, row: RT/CLK high threshold, over_temperature: true}
  - {quantity: sync_low, min: 0.5, typ: 1.2, unit: V, page: 6, table: Electrical Characteristics, row: RT/CLK low threshold, over_temperature: true}
  - {quantity: enable_delay, typ: 340, unit: µs, page: 7, table: Timing Requirements, row: Enable to COMP active, conditions: "VIN = 12 V, TA = 25 °C"}
  - {quantity: current_limit_delay, typ: 60, unit: ns, page: 7, table: Timing Requirements, row: Current limit threshold delay}
  - {quantity: soft_start_time, typ: 2.1, unit: ms, page: 7, table: Timing Requirements, row: Soft-Start Time, conditions: "fSW = 500 kHz, 10 % to 90 %"}
  - {quantity: soft_start_time, typ: 0.42, unit: ms, page: 7, table: Timing Requirements, row: Soft-Start Time, conditions: "fSW = 2.5 MHz, 10 % to 90 %"}
  - {quantity: soft_start_cycles, typ: 1024, page: 15, table: Internal Soft-Start, row: switching cycles, column: text, conditions: Equation 6}
  - {quantity: sync_pulse_width, typ: 15, unit: ns, page: 7, table: Timing Requirements, row: Minimum CLK input pulse width}
  - {quantity: sync_delay, typ: 55, unit: ns, page: 7, table: Timing Requirements, row: RT/CLK falling edge, conditions: "500 kHz, RT resistor in series"}
  - {quantity: pll_lock_time, typ: 78, unit: µs, page: 7, table: Timing Requirements, row: PLL lock in time, conditions: 500 kHz}
  - {quantity: input_voltage, abs_min: -0.3, abs_max: 65, unit: V, page: 5, table: Absolute Maximum Ratings, row: VIN}
  - {quantity: enable_pin_voltage, abs_min: -0.3, abs_max: 8.4, unit: V, page: 5, table: Absolute Maximum Ratings, row: EN}
  - {quantity: boot_pin_voltage, abs_max: 73, unit: V, page: 5, table: Absolute Maximum Ratings, row: BOOT}
  - {quantity: feedback_pin_voltage, abs_min: -0.3, abs_max: 3, unit: V, page: 5, table: Absolute Maximum Ratings, row: FB}
  - {quantity: comp_pin_voltage, abs_min: -0.3, abs_max: 3, unit: V, page: 5, table: Absolute Maximum Ratings, row: COMP}
  - {quantity: rt_pin_voltage, abs_min: -0.3, abs_max: 3.6, unit: V, page: 5, table: Absolute Maximum Ratings, row: RT/CLK}
  - {quantity: bootstrap_voltage, abs_max: 8, unit: V, page: 5, table: Absolute Maximum Ratings, row: BOOT-SW}
  - {quantity: switch_node_voltage, abs_min: -0.6, abs_max: 65, unit: V, page: 5, table: Absolute Maximum Ratings, row: SW}
  - {quantity: switch_node_voltage, abs_min: -2, abs_max: 65, unit: V, page: 5, table: Absolute Maximum Ratings, row: 10-ns Transient, conditions: 10 ns transient}
  - {quantity: junction_temperature, abs_min: -40, abs_max: 150, unit: °C, page: 5, table: Absolute Maximum Ratings, row: Operating junction temperature}
  - {quantity: storage_temperature, abs_min: -65, abs_max: 150, unit: °C, page: 5, table: Absolute Maximum Ratings, row: Storage temperature}
  - {quantity: esd_hbm, max: 2000, printed: ±2000, unit: V, page: 5, table: ESD Ratings, row: Human Body Model}
  - {quantity: esd_cdm, max: 500, printed: ±500, unit: V, page: 5, table: ESD Ratings, row: Charged Device Model}
  - {quantity: thermal_resistance_ja, typ: 42.0, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-ambient thermal resistance, column: DDA (8 PINS), conditions: standard board}
  - {quantity: thermal_psi_jt, typ: 5.9, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-top characterization parameter, column: DDA (8 PINS)}
  - {quantity: thermal_psi_jb, typ: 23.4, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board characterization parameter, column: DDA (8 PINS)}
  - {quantity: thermal_resistance_jc_top, typ: 45.8, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-case(top) thermal resistance, column: DDA (8 PINS)}
  - {quantity: thermal_resistance_jc, typ: 3.6, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-case(bottom) thermal resistance, column: DDA (8 PINS), conditions: bottom}
  - {quantity: thermal_resistance_jb, typ: 23.4, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board thermal resistance, column: DDA (8 PINS)}
  - {quantity: duty_max, min: 90, printed: 0.9, unit: "%", page: 14, table: Low Dropout Operation and Bootstrap Voltage (BOOT), row: D(max), column: text, conditions: "Equation 2, for a monotonic start-up at heavy load"}
  - {quantity: duty_max, typ: 99, printed: 0.99, unit: "%", page: 13, table: Low Dropout Operation and Bootstrap Voltage (BOOT), row: VIN, column: text, conditions: "Equation 1, in regulation"}
  - {quantity: bootstrap_capacitance, typ: 0.1, unit: µF, page: 13, table: Low Dropout Operation and Bootstrap Voltage (BOOT), row: capacitor is, column: text, conditions: "ceramic, X7R or X5R"}
  - {quantity: bootstrap_capacitor_voltage, min: 10, unit: V, page: 13, table: Low Dropout Operation and Bootstrap Voltage (BOOT), row: voltage rating of, column: text}
  # The table on page 7 misprints the unit of these two as µs, so the prose is cited.
  - {quantity: error_amplifier_transconductance, typ: 350, unit: µA/V, page: 14, table: Error Amplifier, row: during normal operation, column: text}
  - {quantity: soft_start_transconductance, typ: 78, unit: µA/V, page: 14, table: Error Amplifier, row: transconductance is reduced to, column: text}
  - {quantity: enable_clamp_voltage, typ: 5.8, unit: V, page: 14, table: Enable and Adjusting Undervoltage Lockout, row: clamped internally, column: text}
  - {quantity: enable_clamp_current, max: 150, unit: µA, page: 14, table: Enable and Adjusting Undervoltage Lockout, row: sink up to, column: text}
  - {quantity: min_on_time, typ: 135, unit: ns, page: 15, table: Constant Switching Frequency and Timing Resistor, row: controllable on time is typically, column: text}
  - {quantity: timing_coefficient, typ: 101756, page: 15, table: Constant Switching Frequency and Timing Resistor, row: RT, column: text, conditions: Equation 7}
  - {quantity: timing_exponent, typ: 1.008, page: 15, table: Constant Switching Frequency and Timing Resistor, row: (kHz), column: text, conditions: Equation 7}
  - {quantity: foldback_divider, typ: 8, page: 16, table: Accurate Current Limit Operation and Maximum Switching Frequency, row: maximum frequency foldback ratio, column: text}
  - {quantity: overvoltage_threshold, typ: 109, unit: "%", page: 19, table: Overvoltage Protection, row: rising OVP threshold, column: text, conditions: "rising, of the reference"}
  - {quantity: overvoltage_threshold_falling, typ: 106, unit: "%", page: 19, table: Overvoltage Protection, row: falling OVP threshold, column: text, conditions: "falling, of the reference"}
  - {quantity: minimum_ripple_current, min: 150, unit: mA, page: 26, table: Output Inductor Selection, row: always be greater than, column: text}
  - {quantity: input_effective_capacitance, min: 3, unit: µF, page: 28, table: Input Capacitor, row: input decoupling capacitor, column: text, conditions: "ceramic, X5R or X7R"}
  - {quantity: feedback_bottom_resistance, typ: 10.2, unit: kΩ, page: 29, table: Output Voltage and Feedback Resistors Selection, row: was selected for R6, column: text, conditions: design example}
  - {quantity: feedback_bottom_resistance, max: 800, unit: kΩ, page: 29, table: Output Voltage and Feedback Resistors Selection, row: R6 is less than, column: text}
  - {quantity: gate_charge, typ: 3, unit: nC, page: 31, table: Power Dissipation Estimate, row: PGD, column: text, conditions: Equation 54}
  - {quantity: rise_time, typ: 3, unit: ns, page: 31, table: Power Dissipation Estimate, row: voltage rise time, column: text, conditions: fixed term of the estimate}
  - {quantity: rise_time_slope, typ: 0.16, unit: ns/V, page: 31, table: Power Dissipation Estimate, row: voltage rise time, column: text}
  - {quantity: package, text: HSOP-8, printed: HSOP (8), page: 1, table: Device Information, column: text}
  - {quantity: mounting, text: smd, printed: SMALL OUTLINE, page: 45, table: Generic Package View, column: text}
  - {quantity: height, max: 1.70, unit: mm, page: 46, table: Mechanical Data, reading: drawing}
  - {quantity: length, min: 4.80, max: 5.00, unit: mm, page: 46, table: Mechanical Data, reading: drawing}
  - {quantity: width, min: 5.80, max: 6.20, unit: mm, page: 46, table: Mechanical Data, conditions: across the leads, reading: drawing}
parts:
  - mpn: TPS54560
    order_codes:
      - {mpn: TPS54560DDAR, status: nrnd, page: 41}
      - {mpn: TPS54560DDA, status: nrnd, page: 41}
