document:
  title: "TPS55340 Integrated 5-A Wide Input Range Boost/SEPIC/Flyback DC-DC Regulator"
  revision: SLVSBD4C
  sha256: bd3abf3c435dbaa451cecfe8dc4098166f7f4b47b539cf8d80226c65df5c5afc
maker: Texas Instruments
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  # The title's "5-A" is the switch's current, so no output current is given.
  - {quantity: topology, text: boost, printed: boost converter, page: 1, table: Description, column: text}
  - {quantity: rectification, text: diode, printed: nonsynchronous, page: 1, table: Description, column: text}
  - {quantity: light_load_mode, text: pulse_skipping, printed: Pulse Skipping for Higher Efficiency, page: 1, table: Features, column: text}
  - {quantity: switch_current_rating, max: 5, unit: A, page: 1, table: Features, row: Low-Side MOSFET Switch, column: text}
  - {quantity: reference_accuracy, max: 0.7, printed: ±0.7, unit: "%", page: 1, table: Features, row: Reference Voltage, column: text, conditions: TA = 25 °C}
  - {quantity: frequency_range, min: 100, unit: kHz, page: 1, table: Features, row: Frequency Adjustable From, column: text}
  - {quantity: frequency_range, max: 1.2, unit: MHz, page: 1, table: Features, row: Frequency Adjustable From, column: text}
  - {quantity: control, text: peak_current_mode, printed: peak-current mode control, page: 10, table: Operation, column: text}
  - {quantity: compensation, text: external, printed: requires external compensation, page: 18, table: Compensating the Control Loop, column: text}
  - {quantity: compensation_network, text: type_2, printed: to provide a pole and a zero, page: 18, table: Compensating the Control Loop, column: text, conditions: from COMP to ground}
  - {quantity: compensation_resistance, typ: 2, unit: kΩ, page: 18, table: Compensating the Control Loop, row: A good starting point, column: text, conditions: starting point}
  - {quantity: compensation_capacitance, typ: 0.1, unit: µF, page: 18, table: Compensating the Control Loop, row: A good starting point, column: text, conditions: starting point}
  - {quantity: crossover_ratio, max: 20, printed: 1/5, unit: "%", page: 18, table: Compensating the Control Loop, row: limit the bandwidth of the loop, reading: image}
  - {quantity: crossover_rhp_ratio, max: 33.3, printed: 1/3, unit: "%", page: 18, table: Compensating the Control Loop, row: limit the bandwidth of the loop, reading: image}
  - {quantity: enable_connection, text: input, printed: disable the device if the pin is floating, page: 11, table: Enable and Thermal Shutdown, column: text, conditions: EN has a pull-down and the same rating as VIN}
  - {quantity: input_voltage, min: 2.9, max: 32, unit: V, page: 4, table: Recommended Operating Conditions, row: Input voltage range}
  - {quantity: output_voltage, max: 38, unit: V, page: 4, table: Recommended Operating Conditions, row: Output voltage range, conditions: at least VIN}
  - {quantity: enable_pin_voltage, min: 0, max: 32, unit: V, page: 4, table: Recommended Operating Conditions, row: EN voltage range}
  - {quantity: sync_pin_voltage, min: 0, max: 5, unit: V, page: 4, table: Recommended Operating Conditions, row: External switching frequency logic input range}
  - {quantity: operating_temperature, min: -40, max: 125, unit: °C, page: 4, table: Recommended Operating Conditions, row: Operating free-air temperature}
  - {quantity: junction_temperature, min: -40, max: 150, unit: °C, page: 4, table: Recommended Operating Conditions, row: Operating junction temperature}
  - {quantity: quiescent_current, typ: 0.5, unit: mA, page: 5, table: Electrical Characteristics, row: Operating quiescent current, conditions: "not switching, VFB = 2 V"}
  - {quantity: shutdown_current, typ: 2.7, max: 10, unit: µA, page: 5, table: Electrical Characteristics, row: Shutdown current, conditions: EN = GND, over_temperature: true}
  - {quantity: uvlo_falling, typ: 2.5, max: 2.7, unit: V, page: 5, table: Electrical Characteristics, row: Undervoltage lockout threshold, over_temperature: true}
  - {quantity: uvlo_hysteresis, min: 120, typ: 140, max: 160, unit: mV, page: 5, table: Electrical Characteristics, row: Undervoltage lockout hysteresis, over_temperature: true}
  - {quantity: enable_threshold, min: 0.9, typ: 1.08, max: 1.30, unit: V, page: 5, table: Electrical Characteristics, row: EN rising input, conditions: rising, over_temperature: true}
  - {quantity: enable_threshold_falling, min: 0.74, typ: 0.92, max: 1.125, unit: V, page: 5, table: Electrical Characteristics, row: EN falling input, over_temperature: true}
  - {quantity: enable_hysteresis, typ: 0.16, unit: V, page: 5, table: Electrical Characteristics, row: EN threshold hysteresis}
  - {quantity: enable_pulldown_resistance, min: 400, typ: 950, max: 1600, unit: kΩ, page: 5, table: Electrical Characteristics, row: EN pulldown resistor, over_temperature: true}
  - {quantity: sync_high, min: 1.2, unit: V, page: 5, table: Electrical Characteristics, row: SYN logic high voltage, over_temperature: true}
  - {quantity: sync_low, max: 0.4, unit: V, page: 5, table: Electrical Characteristics, row: SYN logic low voltage, over_temperature: true}
  - {quantity: reference_voltage, min: 1.204, typ: 1.229, max: 1.254, unit: V, page: 5, table: Electrical Characteristics, row: Voltage feedback regulation voltage, over_temperature: true}
  - {quantity: reference_voltage, min: 1.220, typ: 1.229, max: 1.238, unit: V, page: 5, table: Electrical Characteristics, row: TA = 25°C, conditions: TA = 25 °C}
  - {quantity: feedback_current, typ: 1.6, max: 20, unit: nA, page: 5, table: Electrical Characteristics, row: Voltage feedback input bias current, conditions: TA = 25 °C}
  - {quantity: error_amplifier_current, typ: 42, unit: µA, page: 5, table: Electrical Characteristics, row: COMP pin source current, conditions: "200 mV overdrive, VCOMP = 1 V"}
  - {quantity: comp_high_voltage, typ: 3.1, unit: V, page: 5, table: Electrical Characteristics, row: High Clamp}
  - {quantity: comp_low_voltage, typ: 0.75, unit: V, page: 5, table: Electrical Characteristics, row: Low Clamp}
  - {quantity: comp_offset_voltage, typ: 1.04, unit: V, page: 5, table: Electrical Characteristics, row: COMP pin threshold, conditions: duty 0 %}
  - {quantity: error_amplifier_transconductance, min: 240, typ: 360, max: 440, unit: µA/V, page: 5, table: Electrical Characteristics, row: Error amplifier transconductance, over_temperature: true}
  - {quantity: error_amplifier_resistance, typ: 10, unit: MΩ, page: 5, table: Electrical Characteristics, row: Error amplifier output resistance}
  - {quantity: error_amplifier_bandwidth, typ: 500, unit: kHz, page: 5, table: Electrical Characteristics, row: Error amplifier crossover frequency}
  - {quantity: switching_frequency, min: 460, typ: 577, max: 740, unit: kHz, page: 5, table: Electrical Characteristics, row: RFREQ = 80 kΩ, conditions: RFREQ = 80 kΩ, when: {timing_resistance: 80 kΩ}, over_temperature: true}
  - {quantity: switching_frequency, min: 75, typ: 94, max: 130, unit: kHz, page: 5, table: Electrical Characteristics, row: RFREQ = 480 kΩ, conditions: RFREQ = 480 kΩ, when: {timing_resistance: 480 kΩ}, over_temperature: true}
  - {quantity: switching_frequency, min: 920, typ: 1140, max: 1480, unit: kHz, page: 5, table: Electrical Characteristics, row: RFREQ = 40 kΩ, conditions: RFREQ = 40 kΩ, when: {timing_resistance: 40 kΩ}, over_temperature: true}
  - {quantity: duty_max, min: 89, typ: 96, unit: "%", page: 5, table: Electrical Characteristics, row: Maximum duty cycle, conditions: "VFB = 1.0 V, RFREQ = 80 kΩ", over_temperature: true}
  - {quantity: min_on_time, typ: 77, unit: ns, page: 5, table: Electrical Characteristics, row: Minimum on pulse width, conditions: RFREQ = 80 kΩ}
  - {quantity: low_side_resistance, typ: 70, max: 120, unit: mΩ, page: 5, table: Electrical Characteristics, row: VIN = 3 V, conditions: VIN = 3 V, when: {input_voltage: 3 V}, over_temperature: true}
  - {quantity: low_side_resistance, typ: 60, max: 110, unit: mΩ, page: 5, table: Electrical Characteristics, row: VIN = 5 V, conditions: VIN = 5 V, when: {input_voltage: 5 V}, over_temperature: true}
  - {quantity: switch_leakage_current, max: 2.1, unit: µA, page: 5, table: Electrical Characteristics, row: N-channel leakage current, conditions: "VDS = 25 V, TA = 25 °C"}
  - {quantity: current_limit, min: 5.25, typ: 6.6, max: 7.75, unit: A, page: 5, table: Electrical Characteristics, row: N-channel MOSFET current limit, conditions: at the maximum duty cycle, over_temperature: true}
  - {quantity: soft_start_current, typ: 6, unit: µA, page: 5, table: Electrical Characteristics, row: Soft-start bias current, conditions: VSS = 0 V}
  - {quantity: thermal_shutdown, typ: 165, unit: °C, page: 5, table: Electrical Characteristics, row: Thermal shutdown threshold}
  - {quantity: thermal_shutdown_hysteresis, typ: 15, unit: °C, page: 5, table: Electrical Characteristics, row: Thysteresis}
  - {quantity: sync_frequency, min: 200, unit: kHz, page: 3, table: Pin Functions, row: switching frequency between, column: text}
  - {quantity: sync_frequency, max: 1.0, unit: MHz, page: 3, table: Pin Functions, row: switching frequency between, column: text}
  - {quantity: input_voltage, abs_min: -0.3, abs_max: 34, unit: V, page: 4, table: Absolute Maximum Ratings, row: Supply voltages on pin VIN}
  - {quantity: enable_pin_voltage, abs_min: -0.3, abs_max: 34, unit: V, page: 4, table: Absolute Maximum Ratings, row: Voltage on pin EN}
  - {quantity: feedback_pin_voltage, abs_min: -0.3, abs_max: 3, unit: V, page: 4, table: Absolute Maximum Ratings, row: "FB, FREQ, and COMP"}
  - {quantity: rt_pin_voltage, abs_min: -0.3, abs_max: 3, unit: V, page: 4, table: Absolute Maximum Ratings, row: "FB, FREQ, and COMP", conditions: FREQ pin}
  - {quantity: comp_pin_voltage, abs_min: -0.3, abs_max: 3, unit: V, page: 4, table: Absolute Maximum Ratings, row: "FB, FREQ, and COMP"}
  - {quantity: ss_pin_voltage, abs_min: -0.3, abs_max: 5, unit: V, page: 4, table: Absolute Maximum Ratings, row: Voltage on pin SS}
  - {quantity: sync_pin_voltage, abs_min: -0.3, abs_max: 7, unit: V, page: 4, table: Absolute Maximum Ratings, row: Voltage on pin SYNC}
  - {quantity: switch_node_voltage, abs_min: -0.3, abs_max: 40, unit: V, page: 4, table: Absolute Maximum Ratings, row: Voltage on pin SW}
  - {quantity: junction_temperature, abs_min: -40, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Operating junction temperature}
  - {quantity: storage_temperature, abs_min: -65, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Storage temperature}
  - {quantity: esd_hbm, max: 2000, printed: ±2000, unit: V, page: 4, table: ESD Ratings, row: Human body model, column: VALUE}
  - {quantity: esd_cdm, max: 500, printed: ±500, unit: V, page: 4, table: ESD Ratings, row: Charged device model, column: VALUE}
  - {quantity: timing_coefficient, typ: 57500, page: 10, table: Switching Frequency, row: RFREQ(kΩ), column: text, conditions: Equation 1}
  - {quantity: timing_exponent, typ: 1.03, page: 10, table: Switching Frequency, row: RFREQ(kΩ), column: text, conditions: Equation 1}
  - {quantity: foldback_recovery_frequency, min: 350, unit: kHz, page: 10, table: Switching Frequency, row: for quicker recovery from frequency foldback, column: text, conditions: advised setting; below 280 kHz the output may not recover under load}
  - {quantity: foldback_divider, typ: 4, printed: 1/4, page: 10, table: Overcurrent Protection and Frequency Foldback, row: automatically reduced to, column: text, conditions: FB below 0.9 V}
  - {quantity: soft_start_voltage, typ: 1.8, unit: V, page: 11, table: Soft-Start, row: Once the capacitor reaches, column: text}
  - {quantity: current_sense_gain, typ: 15, unit: mΩ, page: 11, table: Slope Compensation, row: equivalent current sense resistor, column: text}
  - {quantity: slope_voltage, typ: 0.32, unit: V, page: 11, table: Slope Compensation, conditions: Equation 5, reading: image}
  - {quantity: slope_divider, typ: 16, page: 11, table: Slope Compensation, conditions: Equation 5, reading: image}
  - {quantity: slope_current, typ: 0.5, unit: µA, page: 11, table: Slope Compensation, conditions: Equation 5, reading: image}
  - {quantity: slope_capacitance, typ: 6, unit: pF, page: 11, table: Slope Compensation, conditions: Equation 5, reading: image}
  - {quantity: recommended_output_capacitance, min: 4.7, unit: µF, page: 17, table: Selecting the Output Capacitors, row: is recommended at the output, column: text, conditions: "ceramic, X5R or X7R"}
  - {quantity: output_capacitor_kind, text: ceramic, printed: ceramic-type X5R or X7R capacitance, page: 17, table: Selecting the Output Capacitors, column: text}
  - {quantity: input_capacitance, min: 4.7, unit: µF, page: 17, table: Selecting the Input Capacitors, row: of ceramic input capacitance, column: text, conditions: "ceramic, X5R or X7R"}
  - {quantity: input_capacitor_kind, text: ceramic, printed: ceramic input capacitance is recommended, page: 17, table: Selecting the Input Capacitors, column: text}
  - {quantity: input_bypass_capacitance, typ: 0.1, unit: µF, page: 17, table: Selecting the Input Capacitors, row: An additional, column: text, conditions: design example}
  - {quantity: feedback_bottom_resistance, typ: 10, unit: kΩ, page: 18, table: Setting Output Voltage, row: value for R2 is around, column: text}
  - {quantity: soft_start_capacitance, typ: 0.047, unit: µF, page: 18, table: Setting the Soft-start Time, row: ceramic capacitor is used in this example, column: text, conditions: design example}
parts:
  - mpn: TPS55340RTE
    family: TPS55340
    order_codes:
      - {mpn: TPS55340RTER, status: active, page: 30}
      - {mpn: TPS55340RTET, status: active, page: 30}
    values:
      - {quantity: package, text: WQFN-16, printed: WQFN (16), page: 1, table: Device Information, column: text}
      - {quantity: thermal_resistance_ja, typ: 43.3, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-ambient, column: QFN}
      - {quantity: thermal_resistance_jc_top, typ: 38.7, unit: °C/W, page: 4, table: Thermal Information, row: (top), column: QFN}
      - {quantity: thermal_resistance_jb, typ: 14.5, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board thermal, column: QFN}
      - {quantity: thermal_psi_jt, typ: 0.4, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-top, column: QFN}
      - {quantity: thermal_psi_jb, typ: 14.5, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board characterization, column: QFN}
      - {quantity: thermal_resistance_jc, typ: 3.5, unit: °C/W, page: 4, table: Thermal Information, row: (bottom), column: QFN, conditions: bottom}
      - {quantity: mounting, text: smd, printed: PLASTIC QUAD FLATPACK NO-LEAD, page: 39, table: Mechanical Data, reading: drawing}
      - {quantity: height, min: 0.70, max: 0.80, unit: mm, page: 39, table: Mechanical Data, reading: drawing}
      - {quantity: length, min: 2.85, max: 3.15, unit: mm, page: 39, table: Mechanical Data, reading: drawing}
      - {quantity: width, min: 2.85, max: 3.15, unit: mm, page: 39, table: Mechanical Data, reading: drawing}
  - mpn: TPS55340PWP
    family: TPS55340
    order_codes:
      - {mpn: TPS55340PWPR, status: active, page: 30}
      - {mpn: TPS55340PWP, status: active, page: 30}
    values:
      - {quantity: package, text: HTSSOP-14, printed: HTSSOP (14), page: 1, table: Device Information, column: text}
      - {quantity: thermal_resistance_ja, typ: 43.2, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-ambient, column: HTSSOP}
      - {quantity: thermal_resistance_jc_top, typ: 33.3, unit: °C/W, page: 4, table: Thermal Information, row: (top), column: HTSSOP}
      - {quantity: thermal_resistance_jb, typ: 28.3, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board thermal, column: HTSSOP}
      - {quantity: thermal_psi_jt, typ: 1.3, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-top, column: HTSSOP}
      - {quantity: thermal_psi_jb, typ: 28.1, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board characterization, column: HTSSOP}
      - {quantity: thermal_resistance_jc, typ: 3.9, unit: °C/W, page: 4, table: Thermal Information, row: (bottom), column: HTSSOP, conditions: bottom}
      - {quantity: mounting, text: smd, printed: PLASTIC SMALL OUTLINE, page: 34, table: Mechanical Data, reading: drawing}
      - {quantity: height, max: 1.20, unit: mm, page: 34, table: Mechanical Data, reading: drawing}
      - {quantity: length, min: 4.90, max: 5.10, unit: mm, page: 34, table: Mechanical Data, reading: drawing}
      - {quantity: width, min: 6.20, max: 6.60, unit: mm, page: 34, table: Mechanical Data, conditions: across the leads, reading: drawing}
