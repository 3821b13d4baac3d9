document: {title: LM2596 SIMPLE SWITCHER Power Converter 150 kHz 3A Step-Down Voltage Regulator, revision: SNVS124B, sha256: 05d9e6c279599f26783be6d9d5d1db542142a771bcf5006e56ae653733f14a6f}
maker: Texas Instruments
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: topology, text: buck, printed: (buck) switching regulator, page: 2, table: General Description}
  - {quantity: compensation, text: internal, printed: include internal frequency, page: 2, table: General Description}
  - {quantity: rectification, text: diode, printed: require a diode, page: 21, table: Catch Diode}
  # The sheet names no control method; its block diagram compares the error signal with the oscillator's ramp.
  - {quantity: control, text: voltage_mode, printed: GM AMP and oscillator ramp into COMP, page: 20, table: Block Diagram, reading: drawing}
  - {quantity: enable_connection, text: ground, printed: wired to the ground pin, page: 20, table: Pin Functions}
  - {quantity: output_capacitor_kind, text: electrolytic, printed: Electrolytic or solid tantalum capacitors, page: 21, table: Output Capacitor, conditions: low ESR; an extremely low ESR can oscillate}
  - {quantity: output_capacitor_kind, text: tantalum, printed: Electrolytic or solid tantalum capacitors, page: 21, table: Output Capacitor}
  - {quantity: input_capacitor_kind, text: electrolytic, printed: low ESR aluminum or tantalum, page: 20, table: Input Capacitor}
  - {quantity: input_capacitor_kind, text: tantalum, printed: low ESR aluminum or tantalum, page: 20, table: Input Capacitor}
  - {quantity: input_capacitance, typ: 470, unit: µF, page: 10, table: Test Circuit and Layout Guidelines, row: Aluminum Electrolytic, column: text, conditions: "test circuit, aluminium electrolytic; chosen by its RMS current rating"}
  - {quantity: output_current, max: 3, unit: A, page: 2, table: Features, row: output load current, column: text}
  - {quantity: input_voltage, min: 4.5, max: 40, unit: V, page: 4, table: Operating Conditions, row: Supply Voltage, column: text}
  - {quantity: junction_temperature, min: -40, max: 125, unit: °C, page: 4, table: Operating Conditions, row: Temperature Range, column: text}
  - {quantity: input_voltage, abs_max: 45, unit: V, page: 4, table: Absolute Maximum Ratings, row: Maximum Supply Voltage, column: text}
  - {quantity: enable_pin_voltage, abs_min: -0.3, abs_max: 25, unit: V, page: 4, table: Absolute Maximum Ratings, row: Pin Input Voltage, column: text}
  - {quantity: feedback_pin_voltage, abs_min: -0.3, abs_max: 25, unit: V, page: 4, table: Absolute Maximum Ratings, row: Feedback Pin Voltage, column: text}
  - {quantity: switch_node_voltage, abs_min: -1, unit: V, page: 4, table: Absolute Maximum Ratings, row: (Steady State), column: text, conditions: steady state}
  - {quantity: storage_temperature, abs_min: -65, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Storage Temperature Range, column: text}
  - {quantity: junction_temperature, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Maximum Junction Temperature, column: text}
  - {quantity: esd_hbm, max: 2, unit: kV, page: 4, table: Absolute Maximum Ratings, row: Human Body Model, column: text}
  - {quantity: switching_frequency, typ: 150, unit: kHz, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Oscillator Frequency, conditions: TJ = 25 °C}
  - {quantity: switching_frequency, min: 110, max: 173, unit: kHz, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Oscillator Frequency, column: Limit, conditions: full temperature range, over_temperature: true}
  - {quantity: switching_frequency, min: 127, max: 173, unit: kHz, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Oscillator Frequency, column: Limit, conditions: TJ = 25 °C}
  - {quantity: saturation_voltage, typ: 1.16, unit: V, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Saturation Voltage, conditions: "IOUT = 3 A, TJ = 25 °C"}
  - {quantity: saturation_voltage, max: 1.5, unit: V, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Saturation Voltage, column: Limit, conditions: "IOUT = 3 A, full temperature range", over_temperature: true}
  - {quantity: saturation_voltage, max: 1.4, unit: V, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Saturation Voltage, column: Limit, conditions: "IOUT = 3 A, TJ = 25 °C"}
  - {quantity: current_limit, typ: 4.5, unit: A, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Current Limit, conditions: "peak, TJ = 25 °C"}
  - {quantity: current_limit, min: 3.4, max: 7.5, unit: A, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Current Limit, column: Limit, conditions: "peak, full temperature range", over_temperature: true}
  - {quantity: current_limit, min: 3.6, max: 6.9, unit: A, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Current Limit, column: Limit, conditions: "peak, TJ = 25 °C"}
  - {quantity: shutdown_current, typ: 80, unit: µA, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Standby Quiescent Current, conditions: "ON/OFF = 5 V, VIN = 40 V, TJ = 25 °C"}
  - {quantity: shutdown_current, max: 250, unit: µA, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Standby Quiescent Current, column: Limit, conditions: "ON/OFF = 5 V, VIN = 40 V, full temperature range", over_temperature: true}
  - {quantity: shutdown_current, max: 200, unit: µA, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Standby Quiescent Current, column: Limit, conditions: "ON/OFF = 5 V, VIN = 40 V, TJ = 25 °C"}
  - {quantity: duty_max, typ: 100, unit: "%", page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Max Duty Cycle}
  - {quantity: switch_leakage_current, max: 50, unit: µA, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Output Leakage Current, column: Limit, conditions: "output at 0 V, TJ = 25 °C"}
  - {quantity: switch_leakage_current, typ: 2, unit: mA, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Output Leakage Current, conditions: "output at -1 V, VIN = 40 V, TJ = 25 °C"}
  - {quantity: switch_leakage_current, max: 30, unit: mA, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Output Leakage Current, column: Limit, conditions: "output at -1 V, VIN = 40 V, TJ = 25 °C"}
  - {quantity: quiescent_current, typ: 5, unit: mA, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Quiescent Current, conditions: "switch off, TJ = 25 °C"}
  - {quantity: quiescent_current, max: 10, unit: mA, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Quiescent Current, column: Limit, conditions: "switch off, TJ = 25 °C"}
  - {quantity: thermal_resistance_jc, typ: 2, unit: °C/W, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Junction to Case}
  - {quantity: enable_threshold, typ: 1.3, unit: V, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Pin Logic Input, conditions: active low}
  - {quantity: enable_low, max: 0.6, unit: V, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Low (Regulator ON), column: Limit, conditions: regulator on, over_temperature: true}
  - {quantity: enable_high, min: 2.0, unit: V, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: High (Regulator OFF), column: Limit, conditions: regulator off, over_temperature: true}
  - {quantity: enable_input_current, typ: 5, unit: µA, page: 6, table: All Output Voltage Versions Electrical Characteristics, row: (Regulator OFF), conditions: "ON/OFF = 2.5 V, regulator off"}
  - {quantity: enable_input_current, max: 15, unit: µA, page: 6, table: All Output Voltage Versions Electrical Characteristics, row: (Regulator OFF), column: Limit, conditions: "ON/OFF = 2.5 V, regulator off"}
  - {quantity: enable_input_current, typ: 0.02, unit: µA, page: 6, table: All Output Voltage Versions Electrical Characteristics, row: (Regulator ON), conditions: "ON/OFF = 0.5 V, regulator on"}
  - {quantity: enable_input_current, max: 5, unit: µA, page: 6, table: All Output Voltage Versions Electrical Characteristics, row: (Regulator ON), column: Limit, conditions: "ON/OFF = 0.5 V, regulator on"}
parts:
  - mpn: LM2596S-ADJ
    family: LM2596
    aliases: [LM2596-ADJ]
    order_codes:
      - {mpn: LM2596S-ADJ, page: 3}
    values:
      - {quantity: output_voltage, min: 1.2, max: 37, unit: V, page: 2, table: Features, row: output voltage range, column: text}
      - {quantity: reference_voltage, typ: 1.230, unit: V, page: 5, table: LM2596-ADJ Electrical Characteristics, row: Feedback Voltage, conditions: "VIN 4.5 V to 40 V, load 0.2 A to 3 A, TJ = 25 °C"}
      - {quantity: reference_voltage, min: 1.180, max: 1.280, unit: V, page: 5, table: LM2596-ADJ Electrical Characteristics, row: Feedback Voltage, column: Limit, conditions: "VIN 4.5 V to 40 V, load 0.2 A to 3 A, full temperature range", over_temperature: true}
      - {quantity: reference_voltage, min: 1.193, max: 1.267, unit: V, page: 5, table: LM2596-ADJ Electrical Characteristics, row: Feedback Voltage, column: Limit, conditions: "VIN 4.5 V to 40 V, load 0.2 A to 3 A, TJ = 25 °C"}
      - {quantity: efficiency, typ: 73, unit: "%", page: 5, table: LM2596-ADJ Electrical Characteristics, row: Efficiency, conditions: "VIN = 12 V, VOUT = 3 V, load 3 A"}
      - {quantity: feedback_current, typ: 10, unit: nA, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Feedback Bias Current, conditions: "VFB = 1.3 V, TJ = 25 °C"}
      - {quantity: feedback_current, max: 100, unit: nA, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Feedback Bias Current, column: Limit, conditions: "VFB = 1.3 V, full temperature range", over_temperature: true}
      - {quantity: feedback_current, max: 50, unit: nA, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Feedback Bias Current, column: Limit, conditions: "VFB = 1.3 V, TJ = 25 °C"}
      - {quantity: feedback_bottom_resistance, typ: 1, unit: kΩ, page: 10, table: Test Circuit and Layout Guidelines, row: to be approximately, column: text}
      - {quantity: feedback_bottom_resistance, min: 240, unit: Ω, page: 14, table: Programming Output Voltage, row: Select a value for, column: text}
      - {quantity: feedback_bottom_resistance, max: 1.5, unit: kΩ, page: 14, table: Programming Output Voltage, row: Select a value for, column: text}
      - {quantity: recommended_output_capacitance, typ: 820, unit: µF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 2, column: Panasonic, when: {output_voltage: 2 V}}
      - {quantity: feedforward_capacitance, typ: 33, unit: nF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 2, column: Feedforward, when: {output_voltage: 2 V}}
      - {quantity: recommended_output_capacitance, typ: 560, unit: µF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 4, column: Panasonic, when: {output_voltage: 4 V}}
      - {quantity: feedforward_capacitance, typ: 10, unit: nF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 4, column: Feedforward, when: {output_voltage: 4 V}}
      - {quantity: recommended_output_capacitance, typ: 470, unit: µF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 6, column: Panasonic, when: {output_voltage: 6 V}}
      - {quantity: feedforward_capacitance, typ: 3.3, unit: nF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 6, column: Feedforward, when: {output_voltage: 6 V}}
      - {quantity: recommended_output_capacitance, typ: 330, unit: µF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 9, column: Panasonic, when: {output_voltage: 9 V}}
      - {quantity: feedforward_capacitance, typ: 1.5, unit: nF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 9, column: Feedforward, when: {output_voltage: 9 V}}
      - {quantity: recommended_output_capacitance, typ: 330, unit: µF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 12, column: Panasonic, when: {output_voltage: 12 V}}
      - {quantity: feedforward_capacitance, typ: 1, unit: nF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 12, column: Feedforward, when: {output_voltage: 12 V}}
      - {quantity: recommended_output_capacitance, typ: 220, unit: µF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 15, column: Panasonic, when: {output_voltage: 15 V}}
      - {quantity: feedforward_capacitance, typ: 680, unit: pF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 15, column: Feedforward, when: {output_voltage: 15 V}}
      - {quantity: recommended_output_capacitance, typ: 220, unit: µF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 24, column: Panasonic, when: {output_voltage: 24 V}}
      - {quantity: feedforward_capacitance, typ: 560, unit: pF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 24, column: Feedforward, when: {output_voltage: 24 V}}
      - {quantity: recommended_output_capacitance, typ: 100, unit: µF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 28, column: Panasonic, when: {output_voltage: 28 V}}
      - {quantity: feedforward_capacitance, typ: 390, unit: pF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 28, column: Feedforward, when: {output_voltage: 28 V}}
      - {quantity: recommended_output_capacitance, min: 82, max: 820, unit: µF, page: 15, table: Output Capacitor Selection, row: tantalum capacitors between, column: text, conditions: low-ESR electrolytic or solid tantalum}
      - {quantity: recommended_inductance, min: 15, max: 220, unit: µH, page: 17, table: "Inductor Value Selection Guides, Figure 7", row: LM2596-ADJ, conditions: "span of the guide for continuous mode, load 0.6 A to 3 A", reading: curve}
      - {quantity: thermal_resistance_ja, typ: 50, unit: °C/W, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: (Note 12), conditions: 0.5 in² of 1 oz copper}
      - {quantity: thermal_resistance_ja, typ: 30, unit: °C/W, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: (Note 13), conditions: "2.5 in² of 1 oz copper, single-sided"}
      - {quantity: thermal_resistance_ja, typ: 20, unit: °C/W, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: (Note 14), conditions: "3 in² of 1 oz copper, and 16 in² on the other side"}
      - {quantity: lead_temperature, abs_max: 215, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Vapor Phase, column: text, conditions: "vapour phase, 60 s"}
      - {quantity: lead_temperature, abs_max: 245, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Infrared, column: text, conditions: "infrared, 10 s"}
      - {quantity: package, text: TO-263-5, printed: 5-Lead TO-263, page: 3, table: Connection Diagrams and Ordering Information}
      - {quantity: mounting, text: smd, printed: Surface Mount Package, page: 3, table: Connection Diagrams and Ordering Information}
      - {quantity: height, max: 4.80, printed: 4.65 + 0.15, unit: mm, page: 32, table: Physical Dimensions, conditions: body plus stand-off, reading: drawing}
      - {quantity: length, max: 14.35, unit: mm, page: 32, table: Physical Dimensions, reading: drawing}
      - {quantity: width, min: 9.91, max: 10.41, unit: mm, page: 32, table: Physical Dimensions, reading: drawing}
  - mpn: LM2596S-3.3
    family: LM2596
    aliases: [LM2596-3.3]
    order_codes:
      - {mpn: LM2596S-3.3, page: 3}
    values:
      - {quantity: fixed_output_voltage, typ: 3.3, unit: V, page: 4, table: LM2596-3.3 Electrical Characteristics, row: Output Voltage, conditions: "VIN 4.75 V to 40 V, load 0.2 A to 3 A, TJ = 25 °C"}
      - {quantity: fixed_output_voltage, min: 3.135, max: 3.465, unit: V, page: 4, table: LM2596-3.3 Electrical Characteristics, row: Output Voltage, column: Limit, conditions: "VIN 4.75 V to 40 V, load 0.2 A to 3 A, full temperature range", over_temperature: true}
      - {quantity: fixed_output_voltage, min: 3.168, max: 3.432, unit: V, page: 4, table: LM2596-3.3 Electrical Characteristics, row: Output Voltage, column: Limit, conditions: "VIN 4.75 V to 40 V, load 0.2 A to 3 A, TJ = 25 °C"}
      - {quantity: efficiency, typ: 73, unit: "%", page: 4, table: LM2596-3.3 Electrical Characteristics, row: Efficiency, conditions: "VIN = 12 V, load 3 A"}
      - {quantity: regulated_input_voltage, min: 4.75, max: 40, unit: V, page: 4, table: LM2596-3.3 Electrical Characteristics, row: Output Voltage, column: Conditions}
      - {quantity: recommended_inductance, typ: 22, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Inductance, when: {output_voltage: 3.3 V, output_current: 3 A, input_voltage: 5 V}}
      - {quantity: recommended_output_capacitance, typ: 470, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Panasonic, when: {output_voltage: 3.3 V, output_current: 3 A, input_voltage: 5 V}}
      - {quantity: recommended_inductance, typ: 22, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Inductance, when: {output_voltage: 3.3 V, output_current: 3 A, input_voltage: 7 V}}
      - {quantity: recommended_output_capacitance, typ: 560, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Panasonic, when: {output_voltage: 3.3 V, output_current: 3 A, input_voltage: 7 V}}
      - {quantity: recommended_inductance, typ: 22, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Inductance, when: {output_voltage: 3.3 V, output_current: 3 A, input_voltage: 10 V}}
      - {quantity: recommended_output_capacitance, typ: 680, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Panasonic, when: {output_voltage: 3.3 V, output_current: 3 A, input_voltage: 10 V}}
      - {quantity: recommended_inductance, typ: 33, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L40, column: Inductance, when: {output_voltage: 3.3 V, output_current: 3 A, input_voltage: 40 V}}
      - {quantity: recommended_output_capacitance, typ: 560, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L40, column: Panasonic, when: {output_voltage: 3.3 V, output_current: 3 A, input_voltage: 40 V}}
      - {quantity: recommended_inductance, typ: 22, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L33, column: Inductance, when: {output_voltage: 3.3 V, output_current: 2 A, input_voltage: 6 V}}
      - {quantity: recommended_output_capacitance, typ: 470, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L33, column: Panasonic, when: {output_voltage: 3.3 V, output_current: 2 A, input_voltage: 6 V}}
      - {quantity: recommended_inductance, typ: 33, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L32, column: Inductance, when: {output_voltage: 3.3 V, output_current: 2 A, input_voltage: 10 V}}
      - {quantity: recommended_output_capacitance, typ: 330, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L32, column: Panasonic, when: {output_voltage: 3.3 V, output_current: 2 A, input_voltage: 10 V}}
      - {quantity: recommended_inductance, typ: 47, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L39, column: Inductance, when: {output_voltage: 3.3 V, output_current: 2 A, input_voltage: 40 V}}
      - {quantity: recommended_output_capacitance, typ: 330, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L39, column: Panasonic, when: {output_voltage: 3.3 V, output_current: 2 A, input_voltage: 40 V}}
      - {quantity: recommended_output_capacitance, min: 82, max: 820, unit: µF, page: 11, table: Output Capacitor Selection, row: electrolytic capacitors between, column: text, conditions: low-ESR electrolytic}
      - {quantity: recommended_inductance, min: 15, max: 100, unit: µH, page: 17, table: "Inductor Value Selection Guides, Figure 4", row: LM2596-3.3, conditions: "span of the guide for continuous mode, load 0.6 A to 3 A; the top region, L29, has its value on page 18", reading: curve}
      - {quantity: thermal_resistance_ja, typ: 50, unit: °C/W, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: (Note 12), conditions: 0.5 in² of 1 oz copper}
      - {quantity: thermal_resistance_ja, typ: 30, unit: °C/W, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: (Note 13), conditions: "2.5 in² of 1 oz copper, single-sided"}
      - {quantity: thermal_resistance_ja, typ: 20, unit: °C/W, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: (Note 14), conditions: "3 in² of 1 oz copper, and 16 in² on the other side"}
      - {quantity: lead_temperature, abs_max: 215, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Vapor Phase, column: text, conditions: "vapour phase, 60 s"}
      - {quantity: lead_temperature, abs_max: 245, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Infrared, column: text, conditions: "infrared, 10 s"}
      - {quantity: package, text: TO-263-5, printed: 5-Lead TO-263, page: 3, table: Connection Diagrams and Ordering Information}
      - {quantity: mounting, text: smd, printed: Surface Mount Package, page: 3, table: Connection Diagrams and Ordering Information}
      - {quantity: height, max: 4.80, printed: 4.65 + 0.15, unit: mm, page: 32, table: Physical Dimensions, conditions: body plus stand-off, reading: drawing}
      - {quantity: length, max: 14.35, unit: mm, page: 32, table: Physical Dimensions, reading: drawing}
      - {quantity: width, min: 9.91, max: 10.41, unit: mm, page: 32, table: Physical Dimensions, reading: drawing}
  - mpn: LM2596S-5.0
    family: LM2596
    aliases: [LM2596-5.0]
    order_codes:
      - {mpn: LM2596S-5.0, page: 3}
    values:
      - {quantity: fixed_output_voltage, typ: 5.0, unit: V, page: 4, table: LM2596-5.0 Electrical Characteristics, row: Output Voltage, conditions: "VIN 7 V to 40 V, load 0.2 A to 3 A, TJ = 25 °C"}
      - {quantity: fixed_output_voltage, min: 4.750, max: 5.250, unit: V, page: 4, table: LM2596-5.0 Electrical Characteristics, row: Output Voltage, column: Limit, conditions: "VIN 7 V to 40 V, load 0.2 A to 3 A, full temperature range", over_temperature: true}
      - {quantity: fixed_output_voltage, min: 4.800, max: 5.200, unit: V, page: 4, table: LM2596-5.0 Electrical Characteristics, row: Output Voltage, column: Limit, conditions: "VIN 7 V to 40 V, load 0.2 A to 3 A, TJ = 25 °C"}
      - {quantity: efficiency, typ: 80, unit: "%", page: 4, table: LM2596-5.0 Electrical Characteristics, row: Efficiency, conditions: "VIN = 12 V, load 3 A"}
      - {quantity: regulated_input_voltage, min: 7, max: 40, unit: V, page: 4, table: LM2596-5.0 Electrical Characteristics, row: Output Voltage, column: Conditions}
      - {quantity: recommended_inductance, typ: 22, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Inductance, when: {output_voltage: 5.0 V, output_current: 3 A, input_voltage: 8 V}}
      - {quantity: recommended_output_capacitance, typ: 470, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Panasonic, when: {output_voltage: 5.0 V, output_current: 3 A, input_voltage: 8 V}}
      - {quantity: recommended_inductance, typ: 22, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Inductance, when: {output_voltage: 5.0 V, output_current: 3 A, input_voltage: 10 V}}
      - {quantity: recommended_output_capacitance, typ: 560, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Panasonic, when: {output_voltage: 5.0 V, output_current: 3 A, input_voltage: 10 V}}
      - {quantity: recommended_inductance, typ: 33, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L40, column: Inductance, when: {output_voltage: 5.0 V, output_current: 3 A, input_voltage: 15 V}}
      - {quantity: recommended_output_capacitance, typ: 330, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L40, column: Panasonic, when: {output_voltage: 5.0 V, output_current: 3 A, input_voltage: 15 V}}
      - {quantity: recommended_inductance, typ: 47, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L39, column: Inductance, when: {output_voltage: 5.0 V, output_current: 3 A, input_voltage: 40 V}}
      - {quantity: recommended_output_capacitance, typ: 330, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L39, column: Panasonic, when: {output_voltage: 5.0 V, output_current: 3 A, input_voltage: 40 V}}
      - {quantity: recommended_inductance, typ: 22, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L33, column: Inductance, when: {output_voltage: 5.0 V, output_current: 2 A, input_voltage: 9 V}}
      - {quantity: recommended_output_capacitance, typ: 470, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L33, column: Panasonic, when: {output_voltage: 5.0 V, output_current: 2 A, input_voltage: 9 V}}
      - {quantity: recommended_inductance, typ: 68, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L38, column: Inductance, when: {output_voltage: 5.0 V, output_current: 2 A, input_voltage: 20 V}}
      - {quantity: recommended_output_capacitance, typ: 180, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L38, column: Panasonic, when: {output_voltage: 5.0 V, output_current: 2 A, input_voltage: 20 V}}
      - {quantity: recommended_inductance, typ: 68, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L38, column: Inductance, when: {output_voltage: 5.0 V, output_current: 2 A, input_voltage: 40 V}}
      - {quantity: recommended_output_capacitance, typ: 180, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L38, column: Panasonic, when: {output_voltage: 5.0 V, output_current: 2 A, input_voltage: 40 V}}
      - {quantity: recommended_output_capacitance, min: 82, max: 820, unit: µF, page: 11, table: Output Capacitor Selection, row: electrolytic capacitors between, column: text, conditions: low-ESR electrolytic}
      - {quantity: recommended_inductance, min: 15, max: 100, unit: µH, page: 17, table: "Inductor Value Selection Guides, Figure 5", row: LM2596-5.0, conditions: "span of the guide for continuous mode, load 0.6 A to 3 A", reading: curve}
      - {quantity: thermal_resistance_ja, typ: 50, unit: °C/W, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: (Note 12), conditions: 0.5 in² of 1 oz copper}
      - {quantity: thermal_resistance_ja, typ: 30, unit: °C/W, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: (Note 13), conditions: "2.5 in² of 1 oz copper, single-sided"}
      - {quantity: thermal_resistance_ja, typ: 20, unit: °C/W, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: (Note 14), conditions: "3 in² of 1 oz copper, and 16 in² on the other side"}
      - {quantity: lead_temperature, abs_max: 215, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Vapor Phase, column: text, conditions: "vapour phase, 60 s"}
      - {quantity: lead_temperature, abs_max: 245, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Infrared, column: text, conditions: "infrared, 10 s"}
      - {quantity: package, text: TO-263-5, printed: 5-Lead TO-263, page: 3, table: Connection Diagrams and Ordering Information}
      - {quantity: mounting, text: smd, printed: Surface Mount Package, page: 3, table: Connection Diagrams and Ordering Information}
      - {quantity: height, max: 4.80, printed: 4.65 + 0.15, unit: mm, page: 32, table: Physical Dimensions, conditions: body plus stand-off, reading: drawing}
      - {quantity: length, max: 14.35, unit: mm, page: 32, table: Physical Dimensions, reading: drawing}
      - {quantity: width, min: 9.91, max: 10.41, unit: mm, page: 32, table: Physical Dimensions, reading: drawing}
  - mpn: LM2596S-12
    family: LM2596
    aliases: [LM2596-12]
    order_codes:
      - {mpn: LM2596S-12, page: 3}
    values:
      - {quantity: fixed_output_voltage, typ: 12.0, unit: V, page: 4, table: LM2596-12 Electrical Characteristics, row: Output Voltage, conditions: "VIN 15 V to 40 V, load 0.2 A to 3 A, TJ = 25 °C"}
      - {quantity: fixed_output_voltage, min: 11.40, max: 12.60, unit: V, page: 4, table: LM2596-12 Electrical Characteristics, row: Output Voltage, column: Limit, conditions: "VIN 15 V to 40 V, load 0.2 A to 3 A, full temperature range", over_temperature: true}
      - {quantity: fixed_output_voltage, min: 11.52, max: 12.48, unit: V, page: 4, table: LM2596-12 Electrical Characteristics, row: Output Voltage, column: Limit, conditions: "VIN 15 V to 40 V, load 0.2 A to 3 A, TJ = 25 °C"}
      - {quantity: efficiency, typ: 90, unit: "%", page: 4, table: LM2596-12 Electrical Characteristics, row: Efficiency, conditions: "VIN = 25 V, load 3 A"}
      - {quantity: regulated_input_voltage, min: 15, max: 40, unit: V, page: 4, table: LM2596-12 Electrical Characteristics, row: Output Voltage, column: Conditions}
      - {quantity: recommended_inductance, typ: 22, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Inductance, when: {output_voltage: 12 V, output_current: 3 A, input_voltage: 15 V}}
      - {quantity: recommended_output_capacitance, typ: 470, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Panasonic, when: {output_voltage: 12 V, output_current: 3 A, input_voltage: 15 V}}
      - {quantity: recommended_inductance, typ: 33, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L40, column: Inductance, when: {output_voltage: 12 V, output_current: 3 A, input_voltage: 18 V}}
      - {quantity: recommended_output_capacitance, typ: 330, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L40, column: Panasonic, when: {output_voltage: 12 V, output_current: 3 A, input_voltage: 18 V}}
      - {quantity: recommended_inductance, typ: 68, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L44, column: Inductance, when: {output_voltage: 12 V, output_current: 3 A, input_voltage: 30 V}}
      - {quantity: recommended_output_capacitance, typ: 180, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L44, column: Panasonic, when: {output_voltage: 12 V, output_current: 3 A, input_voltage: 30 V}}
      - {quantity: recommended_inductance, typ: 68, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L44, column: Inductance, when: {output_voltage: 12 V, output_current: 3 A, input_voltage: 40 V}}
      - {quantity: recommended_output_capacitance, typ: 180, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L44, column: Panasonic, when: {output_voltage: 12 V, output_current: 3 A, input_voltage: 40 V}}
      - {quantity: recommended_inductance, typ: 33, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L32, column: Inductance, when: {output_voltage: 12 V, output_current: 2 A, input_voltage: 15 V}}
      - {quantity: recommended_output_capacitance, typ: 330, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L32, column: Panasonic, when: {output_voltage: 12 V, output_current: 2 A, input_voltage: 15 V}}
      - {quantity: recommended_inductance, typ: 68, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L38, column: Inductance, when: {output_voltage: 12 V, output_current: 2 A, input_voltage: 20 V}}
      - {quantity: recommended_output_capacitance, typ: 180, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L38, column: Panasonic, when: {output_voltage: 12 V, output_current: 2 A, input_voltage: 20 V}}
      - {quantity: recommended_inductance, typ: 150, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L42, column: Inductance, when: {output_voltage: 12 V, output_current: 2 A, input_voltage: 40 V}}
      - {quantity: recommended_output_capacitance, typ: 82, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L42, column: Panasonic, when: {output_voltage: 12 V, output_current: 2 A, input_voltage: 40 V}}
      - {quantity: recommended_output_capacitance, min: 82, max: 820, unit: µF, page: 11, table: Output Capacitor Selection, row: electrolytic capacitors between, column: text, conditions: low-ESR electrolytic}
      - {quantity: recommended_inductance, min: 15, max: 220, unit: µH, page: 17, table: "Inductor Value Selection Guides, Figure 6", row: LM2596-12, conditions: "span of the guide for continuous mode, load 0.6 A to 3 A; the top region, L27, has its value on page 18", reading: curve}
      - {quantity: thermal_resistance_ja, typ: 50, unit: °C/W, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: (Note 12), conditions: 0.5 in² of 1 oz copper}
      - {quantity: thermal_resistance_ja, typ: 30, unit: °C/W, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: (Note 13), conditions: "2.5 in² of 1 oz copper, single-sided"}
      - {quantity: thermal_resistance_ja, typ: 20, unit: °C/W, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: (Note 14), conditions: "3 in² of 1 oz copper, and 16 in² on the other side"}
      - {quantity: lead_temperature, abs_max: 215, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Vapor Phase, column: text, conditions: "vapour phase, 60 s"}
      - {quantity: lead_temperature, abs_max: 245, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Infrared, column: text, conditions: "infrared, 10 s"}
      - {quantity: package, text: TO-263-5, printed: 5-Lead TO-263, page: 3, table: Connection Diagrams and Ordering Information}
      - {quantity: mounting, text: smd, printed: Surface Mount Package, page: 3, table: Connection Diagrams and Ordering Information}
      - {quantity: height, max: 4.80, printed: 4.65 + 0.15, unit: mm, page: 32, table: Physical Dimensions, conditions: body plus stand-off, reading: drawing}
      - {quantity: length, max: 14.35, unit: mm, page: 32, table: Physical Dimensions, reading: drawing}
      - {quantity: width, min: 9.91, max: 10.41, unit: mm, page: 32, table: Physical Dimensions, reading: drawing}
  - mpn: LM2596T-ADJ
    family: LM2596
    aliases: [LM2596-ADJ]
    order_codes:
      - {mpn: LM2596T-ADJ, page: 3}
    values:
      - {quantity: output_voltage, min: 1.2, max: 37, unit: V, page: 2, table: Features, row: output voltage range, column: text}
      - {quantity: reference_voltage, typ: 1.230, unit: V, page: 5, table: LM2596-ADJ Electrical Characteristics, row: Feedback Voltage, conditions: "VIN 4.5 V to 40 V, load 0.2 A to 3 A, TJ = 25 °C"}
      - {quantity: reference_voltage, min: 1.180, max: 1.280, unit: V, page: 5, table: LM2596-ADJ Electrical Characteristics, row: Feedback Voltage, column: Limit, conditions: "VIN 4.5 V to 40 V, load 0.2 A to 3 A, full temperature range", over_temperature: true}
      - {quantity: reference_voltage, min: 1.193, max: 1.267, unit: V, page: 5, table: LM2596-ADJ Electrical Characteristics, row: Feedback Voltage, column: Limit, conditions: "VIN 4.5 V to 40 V, load 0.2 A to 3 A, TJ = 25 °C"}
      - {quantity: efficiency, typ: 73, unit: "%", page: 5, table: LM2596-ADJ Electrical Characteristics, row: Efficiency, conditions: "VIN = 12 V, VOUT = 3 V, load 3 A"}
      - {quantity: feedback_current, typ: 10, unit: nA, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Feedback Bias Current, conditions: "VFB = 1.3 V, TJ = 25 °C"}
      - {quantity: feedback_current, max: 100, unit: nA, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Feedback Bias Current, column: Limit, conditions: "VFB = 1.3 V, full temperature range", over_temperature: true}
      - {quantity: feedback_current, max: 50, unit: nA, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: Feedback Bias Current, column: Limit, conditions: "VFB = 1.3 V, TJ = 25 °C"}
      - {quantity: feedback_bottom_resistance, typ: 1, unit: kΩ, page: 10, table: Test Circuit and Layout Guidelines, row: to be approximately, column: text}
      - {quantity: feedback_bottom_resistance, min: 240, unit: Ω, page: 14, table: Programming Output Voltage, row: Select a value for, column: text}
      - {quantity: feedback_bottom_resistance, max: 1.5, unit: kΩ, page: 14, table: Programming Output Voltage, row: Select a value for, column: text}
      - {quantity: recommended_output_capacitance, typ: 820, unit: µF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 2, column: Panasonic, when: {output_voltage: 2 V}}
      - {quantity: feedforward_capacitance, typ: 33, unit: nF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 2, column: Feedforward, when: {output_voltage: 2 V}}
      - {quantity: recommended_output_capacitance, typ: 560, unit: µF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 4, column: Panasonic, when: {output_voltage: 4 V}}
      - {quantity: feedforward_capacitance, typ: 10, unit: nF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 4, column: Feedforward, when: {output_voltage: 4 V}}
      - {quantity: recommended_output_capacitance, typ: 470, unit: µF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 6, column: Panasonic, when: {output_voltage: 6 V}}
      - {quantity: feedforward_capacitance, typ: 3.3, unit: nF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 6, column: Feedforward, when: {output_voltage: 6 V}}
      - {quantity: recommended_output_capacitance, typ: 330, unit: µF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 9, column: Panasonic, when: {output_voltage: 9 V}}
      - {quantity: feedforward_capacitance, typ: 1.5, unit: nF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 9, column: Feedforward, when: {output_voltage: 9 V}}
      - {quantity: recommended_output_capacitance, typ: 330, unit: µF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 12, column: Panasonic, when: {output_voltage: 12 V}}
      - {quantity: feedforward_capacitance, typ: 1, unit: nF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 12, column: Feedforward, when: {output_voltage: 12 V}}
      - {quantity: recommended_output_capacitance, typ: 220, unit: µF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 15, column: Panasonic, when: {output_voltage: 15 V}}
      - {quantity: feedforward_capacitance, typ: 680, unit: pF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 15, column: Feedforward, when: {output_voltage: 15 V}}
      - {quantity: recommended_output_capacitance, typ: 220, unit: µF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 24, column: Panasonic, when: {output_voltage: 24 V}}
      - {quantity: feedforward_capacitance, typ: 560, unit: pF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 24, column: Feedforward, when: {output_voltage: 24 V}}
      - {quantity: recommended_output_capacitance, typ: 100, unit: µF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 28, column: Panasonic, when: {output_voltage: 28 V}}
      - {quantity: feedforward_capacitance, typ: 390, unit: pF, page: 17, table: Output Capacitor and Feedforward Capacitor Selection Table, row: 28, column: Feedforward, when: {output_voltage: 28 V}}
      - {quantity: recommended_output_capacitance, min: 82, max: 820, unit: µF, page: 15, table: Output Capacitor Selection, row: tantalum capacitors between, column: text, conditions: low-ESR electrolytic or solid tantalum}
      - {quantity: recommended_inductance, min: 15, max: 220, unit: µH, page: 17, table: "Inductor Value Selection Guides, Figure 7", row: LM2596-ADJ, conditions: "span of the guide for continuous mode, load 0.6 A to 3 A", reading: curve}
      - {quantity: thermal_resistance_ja, typ: 50, unit: °C/W, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: (Note 11), conditions: "upright, no heatsink, 1 in² of 1 oz copper"}
      - {quantity: lead_temperature, abs_max: 260, unit: °C, page: 4, table: Absolute Maximum Ratings, row: T Package, column: text, conditions: "soldering, 10 s"}
      - {quantity: package, text: TO-220-5, printed: 5-Lead TO-220, page: 3, table: Connection Diagrams and Ordering Information}
      - {quantity: mounting, text: through_hole, printed: Through Hole, page: 3, table: Connection Diagrams and Ordering Information}
      - {quantity: height, max: 20.92, printed: 17.88 + 2.79 + 0.25, unit: mm, page: 31, table: Physical Dimensions, conditions: "upright, from the last bend of the leads to the top of the tab; the 17.88 has no tolerance", reading: drawing}
      - {quantity: length, typ: 10.16, plus: 0.38, unit: mm, page: 31, table: Physical Dimensions, reading: drawing}
      - {quantity: width, min: 8.24, max: 8.70, unit: mm, page: 31, table: Physical Dimensions, conditions: "upright, from the back of the tab to the outer leads", reading: drawing}
  - mpn: LM2596T-3.3
    family: LM2596
    aliases: [LM2596-3.3]
    order_codes:
      - {mpn: LM2596T-3.3, page: 3}
    values:
      - {quantity: fixed_output_voltage, typ: 3.3, unit: V, page: 4, table: LM2596-3.3 Electrical Characteristics, row: Output Voltage, conditions: "VIN 4.75 V to 40 V, load 0.2 A to 3 A, TJ = 25 °C"}
      - {quantity: fixed_output_voltage, min: 3.135, max: 3.465, unit: V, page: 4, table: LM2596-3.3 Electrical Characteristics, row: Output Voltage, column: Limit, conditions: "VIN 4.75 V to 40 V, load 0.2 A to 3 A, full temperature range", over_temperature: true}
      - {quantity: fixed_output_voltage, min: 3.168, max: 3.432, unit: V, page: 4, table: LM2596-3.3 Electrical Characteristics, row: Output Voltage, column: Limit, conditions: "VIN 4.75 V to 40 V, load 0.2 A to 3 A, TJ = 25 °C"}
      - {quantity: efficiency, typ: 73, unit: "%", page: 4, table: LM2596-3.3 Electrical Characteristics, row: Efficiency, conditions: "VIN = 12 V, load 3 A"}
      - {quantity: regulated_input_voltage, min: 4.75, max: 40, unit: V, page: 4, table: LM2596-3.3 Electrical Characteristics, row: Output Voltage, column: Conditions}
      - {quantity: recommended_inductance, typ: 22, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Inductance, when: {output_voltage: 3.3 V, output_current: 3 A, input_voltage: 5 V}}
      - {quantity: recommended_output_capacitance, typ: 470, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Panasonic, when: {output_voltage: 3.3 V, output_current: 3 A, input_voltage: 5 V}}
      - {quantity: recommended_inductance, typ: 22, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Inductance, when: {output_voltage: 3.3 V, output_current: 3 A, input_voltage: 7 V}}
      - {quantity: recommended_output_capacitance, typ: 560, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Panasonic, when: {output_voltage: 3.3 V, output_current: 3 A, input_voltage: 7 V}}
      - {quantity: recommended_inductance, typ: 22, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Inductance, when: {output_voltage: 3.3 V, output_current: 3 A, input_voltage: 10 V}}
      - {quantity: recommended_output_capacitance, typ: 680, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Panasonic, when: {output_voltage: 3.3 V, output_current: 3 A, input_voltage: 10 V}}
      - {quantity: recommended_inductance, typ: 33, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L40, column: Inductance, when: {output_voltage: 3.3 V, output_current: 3 A, input_voltage: 40 V}}
      - {quantity: recommended_output_capacitance, typ: 560, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L40, column: Panasonic, when: {output_voltage: 3.3 V, output_current: 3 A, input_voltage: 40 V}}
      - {quantity: recommended_inductance, typ: 22, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L33, column: Inductance, when: {output_voltage: 3.3 V, output_current: 2 A, input_voltage: 6 V}}
      - {quantity: recommended_output_capacitance, typ: 470, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L33, column: Panasonic, when: {output_voltage: 3.3 V, output_current: 2 A, input_voltage: 6 V}}
      - {quantity: recommended_inductance, typ: 33, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L32, column: Inductance, when: {output_voltage: 3.3 V, output_current: 2 A, input_voltage: 10 V}}
      - {quantity: recommended_output_capacitance, typ: 330, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L32, column: Panasonic, when: {output_voltage: 3.3 V, output_current: 2 A, input_voltage: 10 V}}
      - {quantity: recommended_inductance, typ: 47, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L39, column: Inductance, when: {output_voltage: 3.3 V, output_current: 2 A, input_voltage: 40 V}}
      - {quantity: recommended_output_capacitance, typ: 330, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L39, column: Panasonic, when: {output_voltage: 3.3 V, output_current: 2 A, input_voltage: 40 V}}
      - {quantity: recommended_output_capacitance, min: 82, max: 820, unit: µF, page: 11, table: Output Capacitor Selection, row: electrolytic capacitors between, column: text, conditions: low-ESR electrolytic}
      - {quantity: recommended_inductance, min: 15, max: 100, unit: µH, page: 17, table: "Inductor Value Selection Guides, Figure 4", row: LM2596-3.3, conditions: "span of the guide for continuous mode, load 0.6 A to 3 A; the top region, L29, has its value on page 18", reading: curve}
      - {quantity: thermal_resistance_ja, typ: 50, unit: °C/W, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: (Note 11), conditions: "upright, no heatsink, 1 in² of 1 oz copper"}
      - {quantity: lead_temperature, abs_max: 260, unit: °C, page: 4, table: Absolute Maximum Ratings, row: T Package, column: text, conditions: "soldering, 10 s"}
      - {quantity: package, text: TO-220-5, printed: 5-Lead TO-220, page: 3, table: Connection Diagrams and Ordering Information}
      - {quantity: mounting, text: through_hole, printed: Through Hole, page: 3, table: Connection Diagrams and Ordering Information}
      - {quantity: height, max: 20.92, printed: 17.88 + 2.79 + 0.25, unit: mm, page: 31, table: Physical Dimensions, conditions: "upright, from the last bend of the leads to the top of the tab; the 17.88 has no tolerance", reading: drawing}
      - {quantity: length, typ: 10.16, plus: 0.38, unit: mm, page: 31, table: Physical Dimensions, reading: drawing}
      - {quantity: width, min: 8.24, max: 8.70, unit: mm, page: 31, table: Physical Dimensions, conditions: "upright, from the back of the tab to the outer leads", reading: drawing}
  - mpn: LM2596T-5.0
    family: LM2596
    aliases: [LM2596-5.0]
    order_codes:
      - {mpn: LM2596T-5.0, page: 3}
    values:
      - {quantity: fixed_output_voltage, typ: 5.0, unit: V, page: 4, table: LM2596-5.0 Electrical Characteristics, row: Output Voltage, conditions: "VIN 7 V to 40 V, load 0.2 A to 3 A, TJ = 25 °C"}
      - {quantity: fixed_output_voltage, min: 4.750, max: 5.250, unit: V, page: 4, table: LM2596-5.0 Electrical Characteristics, row: Output Voltage, column: Limit, conditions: "VIN 7 V to 40 V, load 0.2 A to 3 A, full temperature range", over_temperature: true}
      - {quantity: fixed_output_voltage, min: 4.800, max: 5.200, unit: V, page: 4, table: LM2596-5.0 Electrical Characteristics, row: Output Voltage, column: Limit, conditions: "VIN 7 V to 40 V, load 0.2 A to 3 A, TJ = 25 °C"}
      - {quantity: efficiency, typ: 80, unit: "%", page: 4, table: LM2596-5.0 Electrical Characteristics, row: Efficiency, conditions: "VIN = 12 V, load 3 A"}
      - {quantity: regulated_input_voltage, min: 7, max: 40, unit: V, page: 4, table: LM2596-5.0 Electrical Characteristics, row: Output Voltage, column: Conditions}
      - {quantity: recommended_inductance, typ: 22, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Inductance, when: {output_voltage: 5.0 V, output_current: 3 A, input_voltage: 8 V}}
      - {quantity: recommended_output_capacitance, typ: 470, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Panasonic, when: {output_voltage: 5.0 V, output_current: 3 A, input_voltage: 8 V}}
      - {quantity: recommended_inductance, typ: 22, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Inductance, when: {output_voltage: 5.0 V, output_current: 3 A, input_voltage: 10 V}}
      - {quantity: recommended_output_capacitance, typ: 560, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Panasonic, when: {output_voltage: 5.0 V, output_current: 3 A, input_voltage: 10 V}}
      - {quantity: recommended_inductance, typ: 33, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L40, column: Inductance, when: {output_voltage: 5.0 V, output_current: 3 A, input_voltage: 15 V}}
      - {quantity: recommended_output_capacitance, typ: 330, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L40, column: Panasonic, when: {output_voltage: 5.0 V, output_current: 3 A, input_voltage: 15 V}}
      - {quantity: recommended_inductance, typ: 47, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L39, column: Inductance, when: {output_voltage: 5.0 V, output_current: 3 A, input_voltage: 40 V}}
      - {quantity: recommended_output_capacitance, typ: 330, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L39, column: Panasonic, when: {output_voltage: 5.0 V, output_current: 3 A, input_voltage: 40 V}}
      - {quantity: recommended_inductance, typ: 22, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L33, column: Inductance, when: {output_voltage: 5.0 V, output_current: 2 A, input_voltage: 9 V}}
      - {quantity: recommended_output_capacitance, typ: 470, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L33, column: Panasonic, when: {output_voltage: 5.0 V, output_current: 2 A, input_voltage: 9 V}}
      - {quantity: recommended_inductance, typ: 68, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L38, column: Inductance, when: {output_voltage: 5.0 V, output_current: 2 A, input_voltage: 20 V}}
      - {quantity: recommended_output_capacitance, typ: 180, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L38, column: Panasonic, when: {output_voltage: 5.0 V, output_current: 2 A, input_voltage: 20 V}}
      - {quantity: recommended_inductance, typ: 68, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L38, column: Inductance, when: {output_voltage: 5.0 V, output_current: 2 A, input_voltage: 40 V}}
      - {quantity: recommended_output_capacitance, typ: 180, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L38, column: Panasonic, when: {output_voltage: 5.0 V, output_current: 2 A, input_voltage: 40 V}}
      - {quantity: recommended_output_capacitance, min: 82, max: 820, unit: µF, page: 11, table: Output Capacitor Selection, row: electrolytic capacitors between, column: text, conditions: low-ESR electrolytic}
      - {quantity: recommended_inductance, min: 15, max: 100, unit: µH, page: 17, table: "Inductor Value Selection Guides, Figure 5", row: LM2596-5.0, conditions: "span of the guide for continuous mode, load 0.6 A to 3 A", reading: curve}
      - {quantity: thermal_resistance_ja, typ: 50, unit: °C/W, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: (Note 11), conditions: "upright, no heatsink, 1 in² of 1 oz copper"}
      - {quantity: lead_temperature, abs_max: 260, unit: °C, page: 4, table: Absolute Maximum Ratings, row: T Package, column: text, conditions: "soldering, 10 s"}
      - {quantity: package, text: TO-220-5, printed: 5-Lead TO-220, page: 3, table: Connection Diagrams and Ordering Information}
      - {quantity: mounting, text: through_hole, printed: Through Hole, page: 3, table: Connection Diagrams and Ordering Information}
      - {quantity: height, max: 20.92, printed: 17.88 + 2.79 + 0.25, unit: mm, page: 31, table: Physical Dimensions, conditions: "upright, from the last bend of the leads to the top of the tab; the 17.88 has no tolerance", reading: drawing}
      - {quantity: length, typ: 10.16, plus: 0.38, unit: mm, page: 31, table: Physical Dimensions, reading: drawing}
      - {quantity: width, min: 8.24, max: 8.70, unit: mm, page: 31, table: Physical Dimensions, conditions: "upright, from the back of the tab to the outer leads", reading: drawing}
  - mpn: LM2596T-12
    family: LM2596
    aliases: [LM2596-12]
    order_codes:
      - {mpn: LM2596T-12, page: 3}
    values:
      - {quantity: fixed_output_voltage, typ: 12.0, unit: V, page: 4, table: LM2596-12 Electrical Characteristics, row: Output Voltage, conditions: "VIN 15 V to 40 V, load 0.2 A to 3 A, TJ = 25 °C"}
      - {quantity: fixed_output_voltage, min: 11.40, max: 12.60, unit: V, page: 4, table: LM2596-12 Electrical Characteristics, row: Output Voltage, column: Limit, conditions: "VIN 15 V to 40 V, load 0.2 A to 3 A, full temperature range", over_temperature: true}
      - {quantity: fixed_output_voltage, min: 11.52, max: 12.48, unit: V, page: 4, table: LM2596-12 Electrical Characteristics, row: Output Voltage, column: Limit, conditions: "VIN 15 V to 40 V, load 0.2 A to 3 A, TJ = 25 °C"}
      - {quantity: efficiency, typ: 90, unit: "%", page: 4, table: LM2596-12 Electrical Characteristics, row: Efficiency, conditions: "VIN = 25 V, load 3 A"}
      - {quantity: regulated_input_voltage, min: 15, max: 40, unit: V, page: 4, table: LM2596-12 Electrical Characteristics, row: Output Voltage, column: Conditions}
      - {quantity: recommended_inductance, typ: 22, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Inductance, when: {output_voltage: 12 V, output_current: 3 A, input_voltage: 15 V}}
      - {quantity: recommended_output_capacitance, typ: 470, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L41, column: Panasonic, when: {output_voltage: 12 V, output_current: 3 A, input_voltage: 15 V}}
      - {quantity: recommended_inductance, typ: 33, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L40, column: Inductance, when: {output_voltage: 12 V, output_current: 3 A, input_voltage: 18 V}}
      - {quantity: recommended_output_capacitance, typ: 330, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L40, column: Panasonic, when: {output_voltage: 12 V, output_current: 3 A, input_voltage: 18 V}}
      - {quantity: recommended_inductance, typ: 68, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L44, column: Inductance, when: {output_voltage: 12 V, output_current: 3 A, input_voltage: 30 V}}
      - {quantity: recommended_output_capacitance, typ: 180, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L44, column: Panasonic, when: {output_voltage: 12 V, output_current: 3 A, input_voltage: 30 V}}
      - {quantity: recommended_inductance, typ: 68, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L44, column: Inductance, when: {output_voltage: 12 V, output_current: 3 A, input_voltage: 40 V}}
      - {quantity: recommended_output_capacitance, typ: 180, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L44, column: Panasonic, when: {output_voltage: 12 V, output_current: 3 A, input_voltage: 40 V}}
      - {quantity: recommended_inductance, typ: 33, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L32, column: Inductance, when: {output_voltage: 12 V, output_current: 2 A, input_voltage: 15 V}}
      - {quantity: recommended_output_capacitance, typ: 330, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L32, column: Panasonic, when: {output_voltage: 12 V, output_current: 2 A, input_voltage: 15 V}}
      - {quantity: recommended_inductance, typ: 68, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L38, column: Inductance, when: {output_voltage: 12 V, output_current: 2 A, input_voltage: 20 V}}
      - {quantity: recommended_output_capacitance, typ: 180, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L38, column: Panasonic, when: {output_voltage: 12 V, output_current: 2 A, input_voltage: 20 V}}
      - {quantity: recommended_inductance, typ: 150, unit: µH, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L42, column: Inductance, when: {output_voltage: 12 V, output_current: 2 A, input_voltage: 40 V}}
      - {quantity: recommended_output_capacitance, typ: 82, unit: µF, page: 13, table: Fixed Voltage Quick Design Component Selection Table, row: L42, column: Panasonic, when: {output_voltage: 12 V, output_current: 2 A, input_voltage: 40 V}}
      - {quantity: recommended_output_capacitance, min: 82, max: 820, unit: µF, page: 11, table: Output Capacitor Selection, row: electrolytic capacitors between, column: text, conditions: low-ESR electrolytic}
      - {quantity: recommended_inductance, min: 15, max: 220, unit: µH, page: 17, table: "Inductor Value Selection Guides, Figure 6", row: LM2596-12, conditions: "span of the guide for continuous mode, load 0.6 A to 3 A; the top region, L27, has its value on page 18", reading: curve}
      - {quantity: thermal_resistance_ja, typ: 50, unit: °C/W, page: 5, table: All Output Voltage Versions Electrical Characteristics, row: (Note 11), conditions: "upright, no heatsink, 1 in² of 1 oz copper"}
      - {quantity: lead_temperature, abs_max: 260, unit: °C, page: 4, table: Absolute Maximum Ratings, row: T Package, column: text, conditions: "soldering, 10 s"}
      - {quantity: package, text: TO-220-5, printed: 5-Lead TO-220, page: 3, table: Connection Diagrams and Ordering Information}
      - {quantity: mounting, text: through_hole, printed: Through Hole, page: 3, table: Connection Diagrams and Ordering Information}
      - {quantity: height, max: 20.92, printed: 17.88 + 2.79 + 0.25, unit: mm, page: 31, table: Physical Dimensions, conditions: "upright, from the last bend of the leads to the top of the tab; the 17.88 has no tolerance", reading: drawing}
      - {quantity: length, typ: 10.16, plus: 0.38, unit: mm, page: 31, table: Physical Dimensions, reading: drawing}
      - {quantity: width, min: 8.24, max: 8.70, unit: mm, page: 31, table: Physical Dimensions, conditions: "upright, from the back of the tab to the outer leads", reading: drawing}
