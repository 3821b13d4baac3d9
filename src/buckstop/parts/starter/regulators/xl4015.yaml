document: {title: XL4015 5A 180KHz 36V Buck DC to DC Converter, revision: Rev 1.5, sha256: df34181f510c7d92011cebd1b098b309ab5d74a9df5e9f72d7dd6fc9e638aa5f}
maker: XLSEMI
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: topology, text: buck, printed: buck (step-down), page: 1, table: General Description}
  - {quantity: compensation, text: internal, printed: internal compensation, page: 1, table: General Description}
  # The sheet names no control method; its block diagram compares the error signal with the oscillator's ramp.
  - {quantity: control, text: voltage_mode, printed: EA and oscillator ramp into COMP, page: 3, table: Function Block, reading: drawing}
  - {quantity: internal_compensation_resistance, typ: 20, unit: kΩ, page: 3, table: Function Block, row: EA, reading: drawing}
  - {quantity: internal_compensation_capacitance, typ: 3.3, unit: nF, page: 3, table: Function Block, row: EA, reading: drawing}
  - {quantity: rectification, text: diode, printed: Schottky Diode, page: 2, table: Pin Description}
  - {quantity: drive_capacitance, typ: 1, unit: µF, page: 2, table: Pin Description, row: VC pin connect, column: text, conditions: from VC to VIN}
  - {quantity: output_current, max: 5, unit: A, page: 1, table: Features, row: Constant Output Current, column: text}
  - {quantity: output_voltage, min: 1.25, max: 32, unit: V, page: 1, table: Features, row: Output Adjustable from, column: text}
  - {quantity: dropout_voltage, min: 0.3, unit: V, page: 1, table: Features, row: Minimum Drop Out, column: text}
  - {quantity: efficiency, max: 96, unit: "%", page: 1, table: Features, row: High efficiency up to, column: text}
  - {quantity: input_voltage, min: 8, max: 36, unit: V, page: 5, table: Electrical Characteristics (DC Parameters), row: Input operation voltage, conditions: TA = 25 °C}
  - {quantity: quiescent_current, typ: 2.1, max: 5, unit: mA, page: 5, table: Electrical Characteristics (DC Parameters), row: Quiescent Supply Current, conditions: "VFB = VIN, TA = 25 °C"}
  - {quantity: switching_frequency, min: 144, typ: 180, max: 216, unit: kHz, page: 5, table: Electrical Characteristics (DC Parameters), row: Oscillator Frequency, conditions: "TA = 25 °C, VIN = 12 V"}
  - {quantity: foldback_frequency, typ: 48, unit: kHz, page: 5, table: Electrical Characteristics (DC Parameters), row: Output Short Frequency, conditions: "TA = 25 °C, VIN = 12 V"}
  - {quantity: current_limit, typ: 7, unit: A, page: 5, table: Electrical Characteristics (DC Parameters), row: Switch Current Limit, conditions: "VFB = 0 V, TA = 25 °C"}
  - {quantity: duty_max, typ: 100, unit: "%", page: 5, table: Electrical Characteristics (DC Parameters), row: Max. Duty Cycle, conditions: "VFB = 0 V, TA = 25 °C"}
  - {quantity: high_side_resistance, typ: 60, max: 80, unit: mΩ, page: 5, table: Electrical Characteristics (DC Parameters), row: Output Power PMOS, conditions: "VIN = 12 V, ISW = 5 A, TA = 25 °C"}
  - {quantity: reference_voltage, min: 1.225, typ: 1.25, max: 1.275, unit: V, page: 5, table: XL4015 Electrical Characteristics, row: VFB, conditions: "VOUT = 5 V, load 0.5 A to 5 A, TA = 25 °C"}
  - {quantity: efficiency, typ: 87, unit: "%", page: 5, table: XL4015 Electrical Characteristics, row: Efficiency, conditions: "VIN = 12 V, VOUT = 5 V, IOUT = 5 A"}
  - {quantity: efficiency, typ: 93, unit: "%", page: 5, table: XL4015 Electrical Characteristics, row: Efficiency, conditions: "VIN = 24 V, VOUT = 12 V, IOUT = 4 A"}
  - {quantity: input_voltage, abs_min: -0.3, abs_max: 40, unit: V, page: 4, table: Absolute Maximum Ratings, row: Input Voltage, column: Value}
  - {quantity: feedback_pin_voltage, abs_min: -0.3, unit: V, page: 4, table: Absolute Maximum Ratings, row: Feedback Pin Voltage, column: Value, conditions: the upper limit is VIN}
  - {quantity: switch_node_voltage, abs_min: -0.3, unit: V, page: 4, table: Absolute Maximum Ratings, row: Output Switch Pin Voltage, column: Value, conditions: the upper limit is VIN}
  - {quantity: thermal_resistance_ja, typ: 30, unit: °C/W, page: 4, table: Absolute Maximum Ratings, row: Thermal Resistance, column: Value, conditions: "no heatsink, free air"}
  - {quantity: junction_temperature, min: -40, max: 125, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Operating Junction Temperature, column: Value}
  - {quantity: junction_temperature, abs_min: -40, abs_max: 125, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Operating Junction Temperature, column: Value}
  - {quantity: storage_temperature, abs_min: -65, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Storage Temperature, column: Value}
  - {quantity: lead_temperature, abs_max: 260, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Lead Temperature, column: Value, conditions: "soldering, 10 s"}
  - {quantity: esd_hbm, max: 2000, unit: V, page: 4, table: Absolute Maximum Ratings, row: ESD (HBM), column: Value, conditions: printed as more than this}
  # The sheet states no L-C window: these are the values of its two example circuits.
  - {quantity: input_capacitance, typ: 220, unit: µF, page: 3, table: Typical Application Circuit, row: CIN, conditions: "example circuit, polarised bulk capacitor", reading: drawing}
  - {quantity: input_bypass_capacitance, typ: 1, printed: 105, unit: µF, page: 3, table: Typical Application Circuit, row: C1, conditions: example circuit, reading: drawing}
  - {quantity: output_capacitor_kind, text: electrolytic, printed: COUT 330uF/25V, page: 3, table: Typical Application Circuit, conditions: drawn as a polarised capacitor, reading: drawing}
  - {quantity: recommended_inductance, typ: 47, unit: µH, page: 3, table: Typical Application Circuit, row: L1, when: {output_voltage: 5 V}, reading: drawing}
  - {quantity: recommended_output_capacitance, typ: 330, unit: µF, page: 3, table: Typical Application Circuit, row: COUT, when: {output_voltage: 5 V}, reading: drawing}
  - {quantity: feedforward_capacitance, typ: 33, unit: nF, page: 3, table: Typical Application Circuit, row: CFF, when: {output_voltage: 5 V}, reading: drawing}
  - {quantity: feedback_bottom_resistance, typ: 3.3, unit: kΩ, page: 3, table: Typical Application Circuit, row: R1, when: {output_voltage: 5 V}, reading: drawing}
  - {quantity: recommended_inductance, typ: 47, unit: µH, page: 7, table: Typical System Application (VOUT=12V/4A), row: L1, when: {output_voltage: 12 V}, reading: drawing}
  - {quantity: recommended_output_capacitance, typ: 330, unit: µF, page: 7, table: Typical System Application (VOUT=12V/4A), row: COUT, when: {output_voltage: 12 V}, reading: drawing}
  - {quantity: feedforward_capacitance, typ: 33, unit: nF, page: 7, table: Typical System Application (VOUT=12V/4A), row: CFF, when: {output_voltage: 12 V}, reading: drawing}
  - {quantity: feedback_bottom_resistance, typ: 1.5, unit: kΩ, page: 7, table: Typical System Application (VOUT=12V/4A), row: R1, when: {output_voltage: 12 V}, reading: drawing}
  - {quantity: package, text: TO263-5L, page: 4, table: Ordering Information}
  - {quantity: mounting, text: smd, printed: TO263-5L, page: 4, table: Ordering Information}
  - {quantity: height, min: 4.06, max: 4.83, unit: mm, page: 9, table: Package Information, row: A}
  - {quantity: length, min: 13.95, max: 15.37, unit: mm, page: 9, table: Package Information, row: L}
  - {quantity: width, min: 9.78, max: 10.54, unit: mm, page: 9, table: Package Information, row: E}
parts:
  - mpn: XL4015
    order_codes:
      - {mpn: XL4015E1, page: 4}
