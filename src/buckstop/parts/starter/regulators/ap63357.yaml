document: {title: "AP63356/AP63357 3.8V to 32V Input, 3.5A Low IQ Synchronous Buck with Enhanced EMI Reduction", revision: DS41949 Rev. 3 - 2, sha256: 82b3f784fa3d02018795d7f450e84fbfe69add4209c67bf4af1d018f775093fe}
maker: Diodes Incorporated
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: topology, text: buck, printed: buck converter, page: 1, table: Description}
  - {quantity: rectification, text: synchronous, printed: synchronous buck converter, page: 1, table: Description}
  - {quantity: control, text: peak_current_mode, printed: peak current mode, page: 1, table: Description}
  # COMP may take an external network instead; the values here are for COMP tied to ground.
  - {quantity: compensation, text: internal, printed: use internal loop compensation, page: 3, table: Pin Descriptions, conditions: COMP tied to GND}
  - {quantity: enable_connection, text: float, printed: leave floating for automatic startup, page: 3, table: Pin Descriptions}
  - {quantity: output_current, max: 3.5, unit: A, page: 1, table: Features, row: Continuous Output Current, column: text}
  - {quantity: input_voltage, min: 3.8, max: 32, unit: V, page: 5, table: Recommended Operating Conditions, row: Supply Voltage}
  - {quantity: output_voltage, min: 0.8, max: 31, unit: V, page: 5, table: Recommended Operating Conditions, row: Output Voltage}
  - {quantity: operating_temperature, min: -40, max: 85, unit: °C, page: 5, table: Recommended Operating Conditions, row: Operating Ambient Temperature Range}
  - {quantity: junction_temperature, min: -40, max: 125, unit: °C, page: 5, table: Recommended Operating Conditions, row: Operating Junction Temperature Range}
  - {quantity: input_voltage, abs_min: -0.3, abs_max: 35.0, unit: V, page: 5, table: Absolute Maximum Ratings, row: Supply Pin Voltage, column: Rating, conditions: DC}
  - {quantity: input_voltage, abs_min: -0.3, abs_max: 40.0, unit: V, page: 5, table: Absolute Maximum Ratings, row: Supply Pin Voltage, column: Rating, conditions: 400 ms}
  - {quantity: enable_pin_voltage, abs_min: -0.3, abs_max: 35.0, unit: V, page: 5, table: Absolute Maximum Ratings, row: Enable/UVLO Pin Voltage, column: Rating}
  - {quantity: feedback_pin_voltage, abs_min: -0.3, abs_max: 6.0, unit: V, page: 5, table: Absolute Maximum Ratings, row: Feedback Pin Voltage, column: Rating}
  - {quantity: comp_pin_voltage, abs_min: -0.3, abs_max: 6.0, unit: V, page: 5, table: Absolute Maximum Ratings, row: Compensation Pin Voltage, column: Rating}
  - {quantity: power_good_pin_voltage, abs_min: -0.3, abs_max: 6.0, unit: V, page: 5, table: Absolute Maximum Ratings, row: Power-Good Pin Voltage, column: Rating}
  - {quantity: bootstrap_voltage, abs_max: 6.0, unit: V, page: 5, table: Absolute Maximum Ratings, row: Bootstrap Pin Voltage, column: Rating, conditions: above SW}
  - {quantity: switch_node_voltage, abs_min: -0.3, unit: V, page: 5, table: Absolute Maximum Ratings, row: Switch Pin Voltage, column: Rating, conditions: DC; the upper limit is VIN + 0.3 V}
  - {quantity: switch_node_voltage, abs_min: -2.5, unit: V, page: 5, table: Absolute Maximum Ratings, row: Switch Pin Voltage, column: Rating, conditions: 20 ns; the upper limit is VIN + 2.0 V}
  - {quantity: storage_temperature, abs_min: -65, abs_max: 150, unit: °C, page: 5, table: Absolute Maximum Ratings, row: Storage Temperature, column: Rating}
  - {quantity: junction_temperature, abs_max: 170, unit: °C, page: 5, table: Absolute Maximum Ratings, row: Junction Temperature, column: Rating}
  - {quantity: lead_temperature, abs_max: 260, unit: °C, page: 5, table: Absolute Maximum Ratings, row: Lead Temperature, column: Rating}
  - {quantity: esd_hbm, max: 2000, unit: V, page: 5, table: Absolute Maximum Ratings, row: Human Body Model, column: Rating}
  - {quantity: esd_cdm, max: 1000, unit: V, page: 5, table: Absolute Maximum Ratings, row: Charged Device Model, column: Rating}
  - {quantity: thermal_resistance_ja, typ: 25, unit: °C/W, page: 5, table: Thermal Resistance, row: Junction to Ambient, column: Rating, conditions: "four-layer FR-4, 2 oz copper, minimum recommended pads"}
  - {quantity: thermal_resistance_jc, typ: 5, unit: °C/W, page: 5, table: Thermal Resistance, row: Junction to Case, column: Rating, conditions: "four-layer FR-4, 2 oz copper, minimum recommended pads"}
  - {quantity: shutdown_current, typ: 1, max: 3, unit: µA, page: 6, table: Electrical Characteristics, row: Shutdown Supply Current, conditions: VEN = 0 V, over_temperature: true}
  - {quantity: uvlo_rising, min: 3.3, typ: 3.5, max: 3.6, unit: V, page: 6, table: Electrical Characteristics, row: VIN Undervoltage Rising Threshold, over_temperature: true}
  - {quantity: uvlo_hysteresis, typ: 420, unit: mV, page: 6, table: Electrical Characteristics, row: VIN Undervoltage Hysteresis}
  - {quantity: high_side_resistance, typ: 74, unit: mΩ, page: 6, table: Electrical Characteristics, row: High-Side Power MOSFET On-Resistance, conditions: TA = 25 °C}
  - {quantity: low_side_resistance, typ: 40, unit: mΩ, page: 6, table: Electrical Characteristics, row: Low-Side Power MOSFET On-Resistance, conditions: TA = 25 °C}
  - {quantity: current_limit, min: 4.0, typ: 5.0, max: 6.0, unit: A, page: 6, table: Electrical Characteristics, row: HS Peak Current Limit, over_temperature: true}
  - {quantity: valley_current_limit, min: 3.2, typ: 4.2, max: 5.2, unit: A, page: 6, table: Electrical Characteristics, row: LS Valley Current Limit, over_temperature: true}
  - {quantity: switching_frequency, min: 400, typ: 450, max: 500, unit: kHz, page: 6, table: Electrical Characteristics, row: Oscillator Frequency, over_temperature: true}
  - {quantity: min_on_time, typ: 100, max: 120, unit: ns, page: 6, table: Electrical Characteristics, row: Minimum On-Time, over_temperature: true}
  - {quantity: reference_voltage, min: 0.792, typ: 0.800, max: 0.808, unit: V, page: 6, table: Electrical Characteristics, row: Feedback Voltage, conditions: CCM, over_temperature: true}
  - {quantity: enable_threshold, min: 1.15, typ: 1.18, max: 1.21, unit: V, page: 6, table: Electrical Characteristics, row: EN Logic High Threshold, over_temperature: true}
  - {quantity: enable_threshold_falling, min: 1.02, typ: 1.08, max: 1.14, unit: V, page: 6, table: Electrical Characteristics, row: EN Logic Low Threshold, over_temperature: true}
  - {quantity: enable_pullup_current, typ: 1.5, unit: µA, page: 6, table: Electrical Characteristics, row: EN Input Current, conditions: VEN = 1 V}
  - {quantity: enable_input_current, typ: 5.5, unit: µA, page: 6, table: Electrical Characteristics, row: EN Input Current, conditions: "VEN = 1.5 V, pull-up"}
  - {quantity: soft_start_time, typ: 4, unit: ms, page: 6, table: Electrical Characteristics, row: Soft-Start Time}
  - {quantity: thermal_shutdown, typ: 170, unit: °C, page: 6, table: Electrical Characteristics, row: Thermal Shutdown}
  - {quantity: thermal_shutdown_hysteresis, typ: 25, unit: °C, page: 6, table: Electrical Characteristics, row: Thermal Shutdown Hysteresis}
  - {quantity: spread_spectrum_span, typ: 6, unit: "%", page: 15, table: Application Information, row: switching frequency jitter of, column: text, conditions: either side of the centre frequency}
  - {quantity: uvlo_falling, typ: 3.08, unit: V, page: 15, table: Application Information, row: input voltage falls below, column: text}
  - {quantity: enable_hysteresis_current, typ: 4, unit: µA, page: 15, table: Application Information, row: hysteresis pull-up current source, column: text}
  - {quantity: power_good_lower_threshold, typ: 90, unit: "%", page: 15, table: Application Information, row: until the output voltage reaches, column: text, conditions: "rising, of the target output"}
  - {quantity: power_good_delay, typ: 3.5, unit: ms, page: 15, table: Application Information, row: rising edge transition is delayed, column: text, conditions: rising edge}
  - {quantity: power_good_delay, typ: 220, unit: µs, page: 15, table: Application Information, row: falling edge is delayed by, column: text, conditions: falling edge}
  - {quantity: hiccup_wait_cycles, typ: 512, page: 16, table: Overcurrent Protection (OCP), row: peak current limit for, column: text}
  - {quantity: hiccup_restart_cycles, typ: 8192, page: 16, table: Overcurrent Protection (OCP), row: cycles of down time, column: text}
  - {quantity: error_amplifier_transconductance, typ: 0.3, unit: mA/V, page: 22, table: External Loop Compensation Design, row: is 0.3mS, column: text}
  - {quantity: current_sense_gain, typ: 0.2, unit: Ω, page: 22, table: External Loop Compensation Design, row: is 0.2V/A, column: text}
  - {quantity: crossover_ratio, max: 10, unit: "%", page: 21, table: External Loop Compensation Design, row: Loop Bandwidth Crossover Frequency, column: text, conditions: of the switching frequency}
  - {quantity: internal_compensation_resistance, typ: 18, unit: kΩ, page: 4, table: Functional Block Diagram, row: COMP, reading: drawing}
  - {quantity: internal_compensation_capacitance, typ: 7.6, unit: nF, page: 4, table: Functional Block Diagram, row: COMP, reading: drawing}
  - {quantity: slope_compensation_ramp, typ: 0.83, unit: V, page: 4, table: Functional Block Diagram, row: SE, conditions: in each switching period, reading: drawing}
  - {quantity: input_capacitance, min: 10, unit: µF, page: 19, table: Application Information, row: ceramic capacitor greater than, column: text, conditions: ceramic}
  - {quantity: bootstrap_capacitance, typ: 100, unit: nF, page: 19, table: Application Information, row: ceramic capacitor is sufficient, column: text}
  - {quantity: bootstrap_uvlo, typ: 2.3, unit: V, page: 19, table: Application Information, row: bootstrap capacitor voltage falls below, column: text}
  - {quantity: duty_max, typ: 100, unit: "%", page: 19, table: Application Information, row: approximately, column: text, conditions: "approximate, in low-dropout mode"}
  - {quantity: output_capacitor_kind, text: ceramic, printed: ceramic capacitor is sufficient, page: 19, table: Application Information}
  - {quantity: feedback_bottom_resistance, typ: 30, unit: kΩ, page: 17, table: Recommended Components Selections Using Internal Compensation, row: 1.2, column: R2}
  - {quantity: recommended_inductance, typ: 2.2, unit: µH, page: 17, table: Recommended Components Selections Using Internal Compensation, row: 1.2, column: L, when: {output_voltage: 1.2 V}}
  - {quantity: recommended_output_capacitance, typ: 66, printed: 3 x 22, unit: µF, page: 17, table: Recommended Components Selections Using Internal Compensation, row: 1.2, column: C2, when: {output_voltage: 1.2 V}}
  - {quantity: recommended_inductance, typ: 2.2, unit: µH, page: 17, table: Recommended Components Selections Using Internal Compensation, row: 1.5, column: L, when: {output_voltage: 1.5 V}}
  - {quantity: recommended_output_capacitance, typ: 44, printed: 2 x 22, unit: µF, page: 17, table: Recommended Components Selections Using Internal Compensation, row: 1.5, column: C2, when: {output_voltage: 1.5 V}}
  - {quantity: recommended_inductance, typ: 2.2, unit: µH, page: 17, table: Recommended Components Selections Using Internal Compensation, row: 1.8, column: L, when: {output_voltage: 1.8 V}}
  - {quantity: recommended_output_capacitance, typ: 44, printed: 2 x 22, unit: µF, page: 17, table: Recommended Components Selections Using Internal Compensation, row: 1.8, column: C2, when: {output_voltage: 1.8 V}}
  - {quantity: recommended_inductance, typ: 3.3, unit: µH, page: 17, table: Recommended Components Selections Using Internal Compensation, row: 2.5, column: L, when: {output_voltage: 2.5 V}}
  - {quantity: recommended_output_capacitance, typ: 44, printed: 2 x 22, unit: µF, page: 17, table: Recommended Components Selections Using Internal Compensation, row: 2.5, column: C2, when: {output_voltage: 2.5 V}}
  - {quantity: feedforward_capacitance, typ: 27, unit: pF, page: 17, table: Recommended Components Selections Using Internal Compensation, row: 2.5, column: C4, when: {output_voltage: 2.5 V}}
  - {quantity: recommended_inductance, typ: 4.7, unit: µH, page: 17, table: Recommended Components Selections Using Internal Compensation, row: 3.3, column: L, when: {output_voltage: 3.3 V}}
  - {quantity: recommended_output_capacitance, typ: 44, printed: 2 x 22, unit: µF, page: 17, table: Recommended Components Selections Using Internal Compensation, row: 3.3, column: C2, when: {output_voltage: 3.3 V}}
  - {quantity: feedforward_capacitance, typ: 33, unit: pF, page: 17, table: Recommended Components Selections Using Internal Compensation, row: 3.3, column: C4, when: {output_voltage: 3.3 V}}
  - {quantity: recommended_inductance, typ: 6.8, unit: µH, page: 17, table: Recommended Components Selections Using Internal Compensation, row: 5.0, column: L, when: {output_voltage: 5.0 V}}
  - {quantity: recommended_output_capacitance, typ: 44, printed: 2 x 22, unit: µF, page: 17, table: Recommended Components Selections Using Internal Compensation, row: 5.0, column: C2, when: {output_voltage: 5.0 V}}
  - {quantity: feedforward_capacitance, typ: 47, unit: pF, page: 17, table: Recommended Components Selections Using Internal Compensation, row: 5.0, column: C4, when: {output_voltage: 5.0 V}}
  - {quantity: recommended_inductance, typ: 10.0, unit: µH, page: 17, table: Recommended Components Selections Using Internal Compensation, row: 12.0, column: L, when: {output_voltage: 12.0 V}}
  - {quantity: recommended_output_capacitance, typ: 88, printed: 4 x 22, unit: µF, page: 17, table: Recommended Components Selections Using Internal Compensation, row: 12.0, column: C2, when: {output_voltage: 12.0 V}}
  - {quantity: recommended_inductance, min: 2.2, max: 10, unit: µH, page: 18, table: Inductor, row: select an inductor of approximately, column: text, conditions: most applications}
  - {quantity: package, text: V-DFN3020-13, page: 28, table: Package Outline Dimensions}
  - {quantity: mounting, text: smd, printed: V-DFN3020-13, page: 28, table: Package Outline Dimensions}
  - {quantity: height, min: 0.75, typ: 0.80, max: 0.85, unit: mm, page: 28, table: Package Outline Dimensions, row: A}
  - {quantity: length, min: 2.95, typ: 3.00, max: 3.05, unit: mm, page: 28, table: Package Outline Dimensions, row: D}
  - {quantity: width, min: 1.95, typ: 2.00, max: 2.05, unit: mm, page: 28, table: Package Outline Dimensions, row: E}
parts:
  - mpn: AP63357
    order_codes:
      - {mpn: AP63357DV-7, page: 27}
    values:
      - {quantity: light_load_mode, text: pulse_skipping, printed: PFM/PWM, page: 27, table: Ordering Information}
      - {quantity: quiescent_current, typ: 22, unit: µA, page: 6, table: Electrical Characteristics, row: AP63357, conditions: "EN floating, VFB = 1.0 V"}
      - {quantity: pulse_skip_current, typ: 700, unit: mA, page: 6, table: Electrical Characteristics, row: PFM Peak Current Limit}
      - {quantity: zero_cross_current, typ: 0, unit: mA, page: 6, table: Electrical Characteristics, row: Zero Cross Current Threshold}
  - mpn: AP63356
    order_codes:
      - {mpn: AP63356DV-7, page: 27}
    values:
      - {quantity: light_load_mode, text: forced_pwm, printed: PWM Only, page: 27, table: Ordering Information}
      - {quantity: quiescent_current, typ: 258, unit: µA, page: 6, table: Electrical Characteristics, row: AP63356, conditions: "EN floating, VFB = 1.0 V"}
