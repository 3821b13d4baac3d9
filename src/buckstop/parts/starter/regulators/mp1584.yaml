document:
  title: "MP1584 3A, 1.5MHz, 28V Step-Down Converter"
  revision: Rev. 1.0
  sha256: 8a56c28206836f033b6c9c8f0b983be5a4c3f5c622bf747c2f11115f9fd94ddb
maker: Monolithic Power Systems
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: topology, text: buck, printed: step-down, page: 1, table: Description, column: text}
  - {quantity: rectification, text: diode, printed: non-synchronous, page: 7, table: Operation, column: text}
  - {quantity: control, text: peak_current_mode, printed: peak current, page: 7, table: Operation, column: text}
  - {quantity: compensation, text: external, printed: external compensation network, page: 8, table: Error Amplifier, column: text}
  - {quantity: light_load_mode, text: pulse_skipping, printed: Pulse Skipping Mode, page: 1, table: Features, column: text}
  - {quantity: enable_connection, text: float, printed: leaving it floating enables, page: 4, table: Pin Functions, column: text}
  - {quantity: output_current, max: 3, unit: A, page: 1, table: Description, row: output with current mode, column: text}
  - {quantity: frequency_range, min: 100, unit: kHz, page: 1, table: Features, row: Programmable Switching Frequency, column: text}
  - {quantity: frequency_range, max: 1.5, unit: MHz, page: 1, table: Features, row: Programmable Switching Frequency, column: text}
  - {quantity: input_voltage, min: 4.5, max: 28, unit: V, page: 2, table: Recommended Operating Conditions, row: Supply Voltage, column: text}
  - {quantity: output_voltage, min: 0.8, max: 25, unit: V, page: 2, table: Recommended Operating Conditions, row: Output Voltage, column: text}
  - {quantity: junction_temperature, min: -20, max: 125, unit: °C, page: 2, table: Recommended Operating Conditions, row: Operating Junct. Temp, column: text}
  - {quantity: operating_temperature, min: -20, max: 85, unit: °C, page: 2, table: Ordering Information, row: MP1584EN, column: Free Air Temperature}
  - {quantity: package, text: SOIC8E, page: 2, table: Ordering Information, column: text}
  - {quantity: reference_voltage, min: 0.776, typ: 0.8, max: 0.824, unit: V, page: 3, table: Electrical Characteristics, row: Feedback Voltage, conditions: "VIN = 4.5 V to 28 V, TA = 25 °C"}
  - {quantity: high_side_resistance, typ: 150, unit: mΩ, page: 3, table: Electrical Characteristics, row: Upper Switch On Resistance, conditions: "BST-SW = 5 V, TA = 25 °C"}
  - {quantity: switch_leakage_current, typ: 1, unit: µA, page: 3, table: Electrical Characteristics, row: Upper Switch Leakage, conditions: "VEN = 0 V, VSW = 0 V, VIN = 28 V"}
  - {quantity: current_limit, min: 4.0, typ: 4.7, unit: A, page: 3, table: Electrical Characteristics, row: Current Limit, conditions: TA = 25 °C}
  - {quantity: power_stage_transconductance, typ: 9, unit: A/V, page: 3, table: Electrical Characteristics, row: COMP to Current Sense}
  - {quantity: error_amplifier_gain, typ: 200, unit: V/V, page: 3, table: Electrical Characteristics, row: Error Amp Voltage Gain}
  - {quantity: error_amplifier_transconductance, min: 40, typ: 60, max: 80, unit: µA/V, page: 3, table: Electrical Characteristics, row: Error Amp Transconductance, conditions: "ICOMP = ±3 µA, TA = 25 °C"}
  - {quantity: error_amplifier_current, typ: 5, unit: µA, page: 3, table: Electrical Characteristics, row: Error Amp Min Source current, conditions: "source, VFB = 0.7 V"}
  - {quantity: error_amplifier_current, typ: 5, printed: –5, unit: µA, page: 3, table: Electrical Characteristics, row: Error Amp Min Sink current, conditions: "sink, VFB = 0.9 V"}
  - {quantity: uvlo_rising, min: 2.7, typ: 3.0, max: 3.3, unit: V, page: 3, table: Electrical Characteristics, row: VIN UVLO Threshold, conditions: TA = 25 °C}
  - {quantity: uvlo_hysteresis, typ: 0.35, unit: V, page: 3, table: Electrical Characteristics, row: VIN UVLO Hysteresis}
  - {quantity: soft_start_time, typ: 1.5, unit: ms, page: 3, table: Electrical Characteristics, row: Soft-Start Time, conditions: VFB = 0 V to 0.8 V}
  - {quantity: switching_frequency, typ: 900, unit: kHz, page: 3, table: Electrical Characteristics, row: Oscillator Frequency, conditions: RFREQ = 100 kΩ}
  - {quantity: shutdown_current, typ: 12, max: 20, unit: µA, page: 3, table: Electrical Characteristics, row: Shutdown Supply Current, conditions: "VEN = 0 V, TA = 25 °C"}
  - {quantity: quiescent_current, typ: 100, max: 125, unit: µA, page: 3, table: Electrical Characteristics, row: Quiescent Supply Current, conditions: "no load, VFB = 0.9 V, TA = 25 °C"}
  - {quantity: thermal_shutdown, typ: 150, unit: °C, page: 3, table: Electrical Characteristics, row: Thermal Shutdown}
  - {quantity: thermal_shutdown_hysteresis, typ: 15, unit: °C, page: 3, table: Electrical Characteristics, row: Thermal Shutdown Hysteresis}
  - {quantity: min_off_time, typ: 100, unit: ns, page: 3, table: Electrical Characteristics, row: Minimum Off Time}
  - {quantity: min_on_time, typ: 100, unit: ns, page: 3, table: Electrical Characteristics, row: Minimum On Time}
  - {quantity: enable_threshold, min: 1.35, typ: 1.5, max: 1.65, unit: V, page: 3, table: Electrical Characteristics, row: EN Up Threshold, conditions: TA = 25 °C}
  - {quantity: enable_hysteresis, typ: 300, unit: mV, page: 3, table: Electrical Characteristics, row: EN Hysteresis}
  - {quantity: input_voltage, abs_min: -0.3, abs_max: 30, unit: V, page: 2, table: Absolute Maximum Ratings, row: Supply Voltage, column: text}
  - {quantity: switch_node_voltage, abs_min: -0.3, unit: V, page: 2, table: Absolute Maximum Ratings, row: Switch Voltage, column: text}
  - {quantity: bootstrap_voltage, abs_min: -0.3, abs_max: 6, unit: V, page: 2, table: Absolute Maximum Ratings, row: BST to SW, column: text}
  - {quantity: enable_pin_voltage, abs_min: -0.3, abs_max: 6, unit: V, page: 2, table: Absolute Maximum Ratings, row: All Other Pins, column: text}
  - {quantity: feedback_pin_voltage, abs_min: -0.3, abs_max: 6, unit: V, page: 2, table: Absolute Maximum Ratings, row: All Other Pins, column: text}
  - {quantity: comp_pin_voltage, abs_min: -0.3, abs_max: 6, unit: V, page: 2, table: Absolute Maximum Ratings, row: All Other Pins, column: text}
  - {quantity: rt_pin_voltage, abs_min: -0.3, abs_max: 6, unit: V, page: 2, table: Absolute Maximum Ratings, row: All Other Pins, column: text}
  - {quantity: power_rating, abs_max: 2.5, unit: W, page: 2, table: Absolute Maximum Ratings, row: +25°C, column: text, conditions: "continuous, TA = 25 °C"}
  - {quantity: junction_temperature, abs_max: 150, unit: °C, page: 2, table: Absolute Maximum Ratings, row: Junction Temperature, column: text}
  - {quantity: lead_temperature, abs_max: 260, unit: °C, page: 2, table: Absolute Maximum Ratings, row: Lead Temperature, column: text}
  - {quantity: storage_temperature, abs_min: -65, abs_max: 150, unit: °C, page: 2, table: Absolute Maximum Ratings, row: Storage Temperature, column: text}
  - {quantity: thermal_resistance_ja, typ: 50, unit: °C/W, page: 2, table: Thermal Resistance, row: SOIC8E, column: θJA, conditions: JESD51-7 four-layer board}
  - {quantity: thermal_resistance_jc, typ: 10, unit: °C/W, page: 2, table: Thermal Resistance, row: SOIC8E, column: θJC, conditions: JESD51-7 four-layer board}
  - {quantity: enable_threshold_falling, typ: 1.2, unit: V, page: 8, table: Enable Control, row: falling threshold is a precision, column: text}
  - {quantity: enable_pullup_current, typ: 1, unit: µA, page: 8, table: Enable Control, row: current source so it is, column: text}
  - {quantity: uvlo_falling, typ: 2.6, unit: V, page: 8, table: Under-Voltage Lockout (UVLO), row: consistent, column: text}
  - {quantity: bootstrap_uvlo, typ: 2.2, unit: V, page: 8, table: Floating Driver and Bootstrap Charging, row: rising threshold is, column: text, conditions: rising}
  - {quantity: timing_coefficient, typ: 180000, page: 9, table: Programmable Oscillator, row: freq, column: text}
  - {quantity: timing_exponent, typ: 1.1, page: 9, table: Programmable Oscillator, row: (kHz), column: text}
  - {quantity: minimum_load_current, min: 20, unit: µA, page: 9, table: Floating Driver and Bootstrap Charging, row: Make sure the bleeding current, column: text, conditions: load plus feedback divider}
  - {quantity: feedback_bottom_resistance, typ: 40.2, unit: kΩ, page: 10, table: Setting the Output Voltage, row: value for R2 can be, column: text}
  - {quantity: light_load_headroom, min: 3, unit: V, page: 14, table: External Bootstrap Diode, row: should be greater than, column: text, conditions: "VIN - VOUT, to refresh the bootstrap capacitor"}
  - {quantity: bootstrap_diode_duty, typ: 65, unit: "%", page: 14, table: External Bootstrap Diode, row: cycle operation, column: text}
  - {quantity: output_capacitor_kind, text: ceramic, printed: Ceramic, page: 12, table: Output Capacitor, column: text}
  - {quantity: output_capacitor_kind, text: tantalum, printed: tantalum, page: 12, table: Output Capacitor, column: text}
  - {quantity: output_capacitor_kind, text: electrolytic, printed: low ESR electrolytic, page: 12, table: Output Capacitor, column: text}
  - {quantity: crossover_ratio, typ: 10, printed: tenth, unit: "%", page: 13, table: Compensation Components, row: of the switching frequency, column: text, conditions: rule of thumb}
  - {quantity: bootstrap_capacitance, typ: 100, unit: nF, page: 15, table: Typical Application Circuits, row: C4, column: text, conditions: application circuit}
  - {quantity: input_capacitance, typ: 10, unit: µF, page: 15, table: Typical Application Circuits, row: C1, column: text, conditions: application circuit, reading: image}
  - {quantity: recommended_inductance, typ: 4.7, unit: µH, page: 13, table: Compensation Values for Typical Output Voltage/Capacitor Combinations, row: 1.8, column: L, when: {output_voltage: 1.8 V}}
  - {quantity: recommended_inductance, min: 4.7, max: 6.8, unit: µH, page: 13, table: Compensation Values for Typical Output Voltage/Capacitor Combinations, row: 2.5, column: L, when: {output_voltage: 2.5 V}}
  - {quantity: recommended_inductance, min: 6.8, unit: µH, page: 13, table: Compensation Values for Typical Output Voltage/Capacitor Combinations, row: 3.3, column: L, when: {output_voltage: 3.3 V}}
  - {quantity: recommended_inductance, max: 10, printed: 6.8 -10, unit: µH, page: 13, table: Compensation Values for Typical Output Voltage/Capacitor Combinations, row: 3.3, column: L, when: {output_voltage: 3.3 V}}
  - {quantity: recommended_inductance, min: 15, max: 22, unit: µH, page: 13, table: Compensation Values for Typical Output Voltage/Capacitor Combinations, row: 5, column: L, when: {output_voltage: 5 V}}
  - {quantity: recommended_inductance, min: 22, max: 33, unit: µH, page: 13, table: Compensation Values for Typical Output Voltage/Capacitor Combinations, row: 12, column: L, when: {output_voltage: 12 V}}
  - {quantity: recommended_output_capacitance, typ: 47, unit: µF, page: 13, table: Compensation Values for Typical Output Voltage/Capacitor Combinations, row: 1.8, column: C2, when: {output_voltage: 1.8 V}}
  - {quantity: recommended_output_capacitance, typ: 22, unit: µF, page: 13, table: Compensation Values for Typical Output Voltage/Capacitor Combinations, row: 2.5, column: C2, when: {output_voltage: 2.5 V}}
  - {quantity: recommended_output_capacitance, typ: 22, unit: µF, page: 13, table: Compensation Values for Typical Output Voltage/Capacitor Combinations, row: 3.3, column: C2, when: {output_voltage: 3.3 V}}
  - {quantity: recommended_output_capacitance, typ: 22, unit: µF, page: 13, table: Compensation Values for Typical Output Voltage/Capacitor Combinations, row: 5, column: C2, when: {output_voltage: 5 V}}
  - {quantity: recommended_output_capacitance, typ: 22, unit: µF, page: 13, table: Compensation Values for Typical Output Voltage/Capacitor Combinations, row: 12, column: C2, when: {output_voltage: 12 V}}
  - {quantity: mounting, text: smd, printed: RECOMMENDED LAND PATTERN, page: 17, table: Package Information, column: text}
  - {quantity: height, min: 1.30, max: 1.70, unit: mm, page: 17, table: Package Information, reading: drawing}
  - {quantity: length, min: 4.80, max: 5.00, unit: mm, page: 17, table: Package Information, reading: drawing}
  - {quantity: width, min: 5.80, max: 6.20, unit: mm, page: 17, table: Package Information, conditions: across the leads, reading: drawing}
parts:
  - mpn: MP1584
    order_codes:
      - {mpn: MP1584EN-LF-Z, page: 2}
      - {mpn: MP1584EN-Z, page: 2}
      - {mpn: MP1584EN, page: 2}
