document:
  title: "TPS54331 3-A, 28-V Input, Step Down DC-DC Converter With Eco-mode"
  revision: SLVS839H
  sha256: 6d93c5c3367bb0a1e703f1b3284b3dc4f08dfe59e7288d61e8e4d7e9370711b4
maker: Texas Instruments
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: topology, text: buck, printed: step-down (buck) converter, page: 9, table: Overview, column: text}
  - {quantity: compensation, text: external, printed: external frequency compensation, page: 9, table: Overview, column: text}
  - {quantity: rectification, text: diode, printed: external catch diode, page: 20, table: Catch Diode, column: text}
  - {quantity: control, text: peak_current_mode, printed: peak-current mode control, page: 10, table: Fixed-Frequency PWM Control, column: text}
  - {quantity: light_load_mode, text: pulse_skipping, printed: pulse skipping Eco-mode, page: 13, table: Eco-mode, column: text}
  - {quantity: enable_connection, text: float, printed: Float this pin to enable, page: 3, table: Pin Functions, column: text}
  - {quantity: output_current, max: 3, unit: A, page: 1, table: Features, row: continuous output current, column: text, conditions: continuous}
  - {quantity: output_voltage, min: 0.8, unit: V, page: 1, table: Features, row: output voltage down to, column: text}
  - {quantity: input_voltage, min: 3.5, max: 28, unit: V, page: 4, table: Recommended Operating Conditions, row: Operating input voltage}
  - {quantity: junction_temperature, min: -40, max: 150, unit: °C, page: 4, table: Recommended Operating Conditions, row: Operating junction temperature}
  - {quantity: uvlo_rising, max: 3.5, unit: V, page: 5, table: Electrical Characteristics, row: Internal undervoltage lockout threshold, conditions: rising and falling, over_temperature: true}
  - {quantity: shutdown_current, typ: 1, max: 4, unit: µA, page: 5, table: Electrical Characteristics, row: Shutdown supply current, conditions: "EN = 0 V, VIN = 12 V, -40 °C to 85 °C"}
  - {quantity: quiescent_current, typ: 110, max: 190, unit: µA, page: 5, table: Electrical Characteristics, row: non-switching supply current, conditions: "not switching, VSENSE = 0.85 V", over_temperature: true}
  - {quantity: enable_threshold, typ: 1.25, max: 1.35, unit: V, page: 5, table: Electrical Characteristics, row: Enable threshold, conditions: rising and falling, over_temperature: true}
  - {quantity: enable_pullup_current, typ: 1, printed: –1, unit: µA, page: 5, table: Electrical Characteristics, row: Input current, conditions: 50 mV below the threshold}
  - {quantity: enable_pin_current, typ: 4, printed: –4, unit: µA, page: 5, table: Electrical Characteristics, row: Input current, conditions: "sourced, 50 mV above the threshold"}
  - {quantity: reference_voltage, min: 0.772, typ: 0.8, max: 0.828, unit: V, page: 5, table: Electrical Characteristics, row: Voltage reference, over_temperature: true}
  - {quantity: high_side_resistance, typ: 80, max: 150, unit: mΩ, page: 5, table: Electrical Characteristics, row: On resistance, conditions: "BOOT-PH = 6 V, VIN = 12 V", over_temperature: true}
  - {quantity: high_side_resistance, typ: 115, max: 200, unit: mΩ, page: 5, table: Electrical Characteristics, row: On resistance, conditions: "BOOT-PH = 3 V, VIN = 3.5 V", over_temperature: true}
  - {quantity: error_amplifier_transconductance, typ: 92, unit: µA/V, page: 5, table: Electrical Characteristics, row: Error amplifier transconductance, conditions: VCOMP = 1 V}
  - {quantity: error_amplifier_gain, typ: 800, unit: V/V, page: 5, table: Electrical Characteristics, row: Error amplifier DC gain, conditions: VSENSE = 0.8 V}
  - {quantity: error_amplifier_bandwidth, typ: 2.7, unit: MHz, page: 5, table: Electrical Characteristics, row: unity gain bandwidth, conditions: 5 pF from COMP to GND}
  - {quantity: error_amplifier_current, typ: 7, printed: ±7, unit: µA, page: 5, table: Electrical Characteristics, row: source and sink current, conditions: "VCOMP = 1 V, 100 mV overdrive"}
  - {quantity: power_stage_transconductance, typ: 12, unit: A/V, page: 5, table: Electrical Characteristics, row: Switch current to COMP, conditions: VIN = 12 V}
  - {quantity: pulse_skip_current, typ: 160, unit: mA, page: 5, table: Electrical Characteristics, row: Pulse skipping Eco-mode switch current}
  - {quantity: current_limit, min: 3.5, typ: 5.8, unit: A, page: 5, table: Electrical Characteristics, row: Current-limit threshold, conditions: VIN = 12 V, over_temperature: true}
  - {quantity: thermal_shutdown, typ: 165, unit: °C, page: 5, table: Electrical Characteristics, row: Thermal shutdown}
  - {quantity: soft_start_current, typ: 2, unit: µA, page: 5, table: Electrical Characteristics, row: Charge current, conditions: VSS = 0.4 V}
  - {quantity: switching_frequency, min: 456, typ: 570, max: 684, unit: kHz, page: 6, table: Switching Characteristics, row: Switching frequency, conditions: "VIN = 12 V, 25 °C"}
  - {quantity: min_on_time, typ: 105, max: 130, unit: ns, page: 6, table: Switching Characteristics, row: Minimum controllable on time, conditions: "VIN = 12 V, 25 °C"}
  - {quantity: duty_max, min: 90, typ: 93, unit: "%", page: 6, table: Switching Characteristics, row: Maximum controllable duty, conditions: BOOT-PH = 6 V, over_temperature: true}
  - {quantity: input_voltage, abs_min: -0.3, abs_max: 30, unit: V, page: 4, table: Absolute Maximum Ratings, row: VIN}
  - {quantity: enable_pin_voltage, abs_min: -0.3, abs_max: 6, unit: V, page: 4, table: Absolute Maximum Ratings, row: EN}
  - {quantity: boot_pin_voltage, abs_max: 38, unit: V, page: 4, table: Absolute Maximum Ratings, row: BOOT}
  - {quantity: feedback_pin_voltage, abs_min: -0.3, abs_max: 3, unit: V, page: 4, table: Absolute Maximum Ratings, row: VSENSE}
  - {quantity: comp_pin_voltage, abs_min: -0.3, abs_max: 3, unit: V, page: 4, table: Absolute Maximum Ratings, row: COMP}
  - {quantity: ss_pin_voltage, abs_min: -0.3, abs_max: 3, unit: V, page: 4, table: Absolute Maximum Ratings, row: SS}
  - {quantity: bootstrap_voltage, abs_max: 8, unit: V, page: 4, table: Absolute Maximum Ratings, row: BOOT-PH}
  - {quantity: switch_node_voltage, abs_min: -0.6, abs_max: 30, unit: V, page: 4, table: Absolute Maximum Ratings, row: PH}
  - {quantity: switch_node_voltage, abs_min: -5, unit: V, page: 4, table: Absolute Maximum Ratings, row: transient from ground, column: MAX, conditions: "10 ns transient, negative peak"}
  - {quantity: enable_pin_current, abs_max: 100, unit: µA, page: 4, table: Absolute Maximum Ratings, row: EN, conditions: sourced}
  - {quantity: switch_pin_current, abs_max: 9, unit: A, page: 4, table: Absolute Maximum Ratings, row: PH, conditions: sourced}
  - {quantity: junction_temperature, abs_min: -40, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Operating junction temperature}
  - {quantity: storage_temperature, abs_min: -65, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Storage temperature range}
  - {quantity: esd_hbm, max: 2, unit: kV, page: 4, table: ESD Ratings, row: Human body model}
  - {quantity: esd_cdm, max: 500, unit: V, page: 4, table: ESD Ratings, row: Charged device model}
  - {quantity: enable_hysteresis_current, typ: 3, unit: µA, page: 11, table: Enable and Adjustable Input Undervoltage Lockout, row: of hysteresis is added, column: text}
  - {quantity: soft_start_time, min: 1, max: 10, unit: ms, page: 11, table: Programmable Slow Start Using SS Pin, row: must be set between, column: text, conditions: range to set with the capacitor}
  - {quantity: soft_start_capacitance, max: 27, unit: nF, page: 11, table: Programmable Slow Start Using SS Pin, row: must not exceed, column: text}
  - {quantity: foldback_divider, typ: 8, page: 12, table: Overcurrent Protection and Frequency Shift, row: as the voltage ramps, column: text}
  - {quantity: overvoltage_threshold, typ: 109, unit: "%", page: 13, table: Overvoltage Transient Protection, row: pin voltage goes above, column: text, conditions: "rising, of the reference"}
  - {quantity: overvoltage_threshold_falling, typ: 107, unit: "%", page: 13, table: Overvoltage Transient Protection, row: is enabled again, column: text, conditions: "falling, of the reference"}
  - {quantity: feedback_top_resistance, typ: 10, unit: kΩ, page: 15, table: Output Voltage Set-Point, row: R5 to be approximately, column: text}
  - {quantity: input_capacitance, typ: 10, unit: µF, page: 15, table: Input Capacitors, row: typical recommended value, column: text, conditions: "ceramic, X5R or X7R"}
  - {quantity: recommended_inductance, min: 6.8, max: 47, unit: µH, page: 17, table: Inductor Selection, row: in the range of, column: text}
  - {quantity: crossover_frequency, max: 25, unit: kHz, page: 17, table: Capacitor Selection, row: practical maximum crossover frequency, column: text}
  - {quantity: bootstrap_capacitance, typ: 0.1, unit: µF, page: 10, table: Bootstrap Voltage (BOOT), row: ceramic capacitor between, column: text, conditions: "ceramic, X7R or X5R"}
  - {quantity: rise_time_slope, typ: 0.5e-9, printed: 0.5 × 10-9, unit: s/V, page: 21, table: Power Dissipation Estimate, row: Psw, column: text, conditions: coefficient of VIN² x IOUT x fSW in the switching loss}
  - {quantity: gate_loss_coefficient, typ: 22.8e-9, printed: 22.8 × 10-9, page: 22, table: Power Dissipation Estimate, row: Pgc, column: text}
  - {quantity: recommended_inductance, typ: 6.8, unit: µH, page: 12, table: Typical Designs, row: Ceramic 33, column: Lo, conditions: "VIN = 12 V, VOUT = 5 V", when: {output_voltage: 5 V}}
  - {quantity: recommended_inductance, typ: 6.8, unit: µH, page: 12, table: Typical Designs, row: 3.3 570, column: Lo, conditions: "VIN = 12 V, VOUT = 3.3 V", when: {output_voltage: 3.3 V}}
  - {quantity: recommended_inductance, typ: 4.7, unit: µH, page: 12, table: Typical Designs, row: 1.8 570, column: Lo, conditions: "VIN = 12 V, VOUT = 1.8 V", when: {output_voltage: 1.8 V}}
  - {quantity: recommended_inductance, typ: 3.3, unit: µH, page: 12, table: Typical Designs, row: 0.9 570, column: Lo, conditions: "VIN = 12 V, VOUT = 0.9 V", when: {output_voltage: 0.9 V}}
  - {quantity: recommended_output_capacitance, typ: 66, printed: "33 μF, ×2", unit: µF, page: 12, table: Typical Designs, row: 5 570, column: Co, conditions: "ceramic, VIN = 12 V, VOUT = 5 V", when: {output_voltage: 5 V}}
  - {quantity: recommended_output_capacitance, typ: 94, printed: "47μF, ×2", unit: µF, page: 12, table: Typical Designs, row: 3.3 570, column: Co, conditions: "ceramic, VIN = 12 V, VOUT = 3.3 V", when: {output_voltage: 3.3 V}}
  - {quantity: recommended_output_capacitance, typ: 100, unit: µF, page: 12, table: Typical Designs, row: 1.8 570, column: Co, conditions: "ceramic or 15 mΩ polymer, VIN = 12 V, VOUT = 1.8 V", when: {output_voltage: 1.8 V}}
  - {quantity: recommended_output_capacitance, typ: 200, printed: "100 μF, ×2", unit: µF, page: 12, table: Typical Designs, row: 0.9 570, column: Co, conditions: "ceramic, VIN = 12 V, VOUT = 0.9 V", when: {output_voltage: 0.9 V}}
  - {quantity: recommended_output_capacitance, typ: 330, unit: µF, page: 12, table: Typical Designs, row: Aluminum, column: Co, conditions: "aluminium, 160 mΩ, VIN = 12 V, VOUT = 5 V", when: {output_voltage: 5 V}}
  - {quantity: recommended_output_capacitance, typ: 470, unit: µF, page: 12, table: Typical Designs, row: Aluminum, column: Co, conditions: "aluminium, 160 mΩ, VIN = 12 V, VOUT = 3.3 V", when: {output_voltage: 3.3 V}}
  - {quantity: recommended_output_capacitance, typ: 330, unit: µF, page: 12, table: Typical Designs, row: SP, column: Co, conditions: "polymer, 12 mΩ, VIN = 12 V, VOUT = 0.9 V", when: {output_voltage: 0.9 V}}
parts:
  - mpn: TPS54331D
    family: TPS54331
    order_codes:
      - {mpn: TPS54331DR, status: active, page: 29}
      - {mpn: TPS54331D, status: active, page: 29}
      - {mpn: TPS54331DRG4, status: active, page: 29}
      - {mpn: TPS54331DG4, status: active, page: 29}
      - {mpn: TPS54331GDR, status: active, page: 29}
    values:
      - {quantity: package, text: SOIC-8, printed: "SOIC, 8", page: 1, table: Package Information, column: text}
      - {quantity: thermal_resistance_ja, typ: 116.3, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-ambient thermal resistance, column: D}
      - {quantity: thermal_resistance_jc_top, typ: 53.7, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-case (top) thermal resistance, column: D}
      - {quantity: thermal_resistance_jb, typ: 57.1, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board thermal resistance, column: D}
      - {quantity: thermal_psi_jt, typ: 12.9, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-top characterization parameter, column: D}
      - {quantity: thermal_psi_jb, typ: 56.5, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board characterization parameter, column: D}
      - {quantity: mounting, text: smd, printed: SMALL OUTLINE, page: 38, table: Package Outline, column: text}
      - {quantity: height, max: 1.75, unit: mm, page: 38, table: Package Outline, reading: drawing}
      - {quantity: length, min: 4.81, max: 5.00, unit: mm, page: 38, table: Package Outline, reading: drawing}
      - {quantity: width, min: 5.80, max: 6.19, unit: mm, page: 38, table: Package Outline, conditions: across the leads, reading: drawing}
  - mpn: TPS54331DDA
    family: TPS54331
    order_codes:
      - {mpn: TPS54331DDAR, status: active, page: 29}
      - {mpn: TPS54331DDA, status: active, page: 29}
    values:
      - {quantity: package, text: SO PowerPAD-8, printed: 8-Pin SO With PowerPAD, page: 3, table: Pin Configuration and Functions, column: text}
      - {quantity: thermal_resistance_ja, typ: 48.7, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-ambient thermal resistance, column: DDA}
      - {quantity: thermal_resistance_jc_top, typ: 52.4, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-case (top) thermal resistance, column: DDA}
      - {quantity: thermal_resistance_jb, typ: 25.5, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board thermal resistance, column: DDA}
      - {quantity: thermal_psi_jt, typ: 8.4, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-top characterization parameter, column: DDA}
      - {quantity: thermal_psi_jb, typ: 25.2, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board characterization parameter, column: DDA}
      - {quantity: thermal_resistance_jc, typ: 2.3, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-case (bottom) thermal resistance, column: DDA, conditions: bottom}
      - {quantity: mounting, text: smd, printed: SMALL OUTLINE, page: 34, table: Generic Package View, column: text}
      - {quantity: height, max: 1.70, unit: mm, page: 35, table: Mechanical Data, reading: drawing}
      - {quantity: length, min: 4.80, max: 5.00, unit: mm, page: 35, table: Mechanical Data, reading: drawing}
      - {quantity: width, min: 5.80, max: 6.20, unit: mm, page: 35, table: Mechanical Data, conditions: across the leads, reading: drawing}
