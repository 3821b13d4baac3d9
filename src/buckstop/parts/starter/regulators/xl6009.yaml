document:
  title: "XL6009 400KHz 42V 5A Switching Current Boost DC/DC Converter"
  revision: Rev 1.0
  sha256: c77a7f067fe540084f605c54efa2bb437bd9a3792d56a6101948646b7f0e7e2c
maker: XLSEMI
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  # The document rates the switch pin "-0.3 to Vin", which no boost converter keeps to, so that rating is left out.
  # It gives no output voltage limit, switch resistance, minimum on-time or loop data.
  - {quantity: topology, text: boost, printed: Boost (step-up) DC/DC converter, page: 1, table: General Description, column: text}
  - {quantity: compensation, text: internal, printed: internal frequency compensation, page: 1, table: General Description, column: text}
  - {quantity: switch_current_rating, max: 5, unit: A, page: 1, table: Features, row: Switching Current, column: text}
  - {quantity: rectification, text: diode, printed: Schottky Diode Selection Table, page: 6, table: Schottky Diode Selection Table, column: text}
  - {quantity: control, text: peak_current_mode, printed: Slop Compensation, page: 3, table: Figure3. Function Block Diagram of XL6009, conditions: the sensed switch current and a ramp feed the comparator, reading: image}
  - {quantity: enable_connection, text: float, printed: Floating is default high, page: 2, table: Table 1 Pin Description, column: text}
  - {quantity: input_voltage, min: 3.6, max: 36, unit: V, page: 5, table: Electrical Characteristics, row: Input operation voltage}
  - {quantity: reference_voltage, min: 1.213, typ: 1.25, max: 1.287, unit: V, page: 5, table: XL6009 Electrical Characteristics, row: VFB, conditions: "VIN 3.6 V to 10 V, VOUT = 12 V, load 0.1 A to 0.5 A, TA = 25 °C"}
  - {quantity: efficiency, typ: 92, unit: "%", page: 5, table: XL6009 Electrical Characteristics, row: Efficiency, conditions: "VIN = 12 V, VOUT = 18 V, load 3 A"}
  - {quantity: shutdown_current, typ: 70, max: 100, unit: µA, page: 5, table: Electrical Characteristics, row: Shutdown Supply Current, conditions: VEN = 0 V}
  - {quantity: quiescent_current, typ: 2.5, max: 5, unit: mA, page: 5, table: Electrical Characteristics, row: Quiescent Supply Current, conditions: "VEN = 2 V, VFB = VIN"}
  - {quantity: switching_frequency, min: 324, typ: 400, max: 480, unit: kHz, page: 5, table: Electrical Characteristics, row: Oscillator Frequency}
  - {quantity: current_limit, typ: 5, unit: A, page: 5, table: Electrical Characteristics, row: Switch Current Limit, conditions: VFB = 0 V}
  - {quantity: enable_high, typ: 1.4, unit: V, page: 5, table: Electrical Characteristics, row: High (Regulator ON)}
  - {quantity: enable_low, typ: 0.8, unit: V, page: 5, table: Electrical Characteristics, row: Low (Regulator OFF)}
  - {quantity: enable_input_current, typ: 3, max: 10, unit: µA, page: 5, table: Electrical Characteristics, row: (ON), conditions: VEN = 2 V}
  - {quantity: duty_max, typ: 95, unit: "%", page: 5, table: Electrical Characteristics, row: Max. Duty Cycle, conditions: VFB = 0 V}
  - {quantity: input_voltage, abs_min: -0.3, abs_max: 42, unit: V, page: 4, table: Absolute Maximum Ratings, row: Input Voltage, column: Value}
  - {quantity: feedback_pin_voltage, abs_min: -0.3, unit: V, page: 4, table: Absolute Maximum Ratings, row: Feedback Pin Voltage, column: Value, conditions: at most VIN}
  - {quantity: enable_pin_voltage, abs_min: -0.3, unit: V, page: 4, table: Absolute Maximum Ratings, row: EN Pin Voltage, column: Value, conditions: at most VIN}
  - {quantity: thermal_resistance_ja, typ: 100, unit: °C/W, page: 4, table: Absolute Maximum Ratings, row: Thermal Resistance, column: Value, conditions: "no heatsink, free air; printed for SOP8, though the part is drawn in TO263-5L"}
  - {quantity: junction_temperature, min: -40, max: 125, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Operating Junction Temperature, column: Value}
  - {quantity: storage_temperature, abs_min: -65, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Storage Temperature, column: Value}
  - {quantity: lead_temperature, abs_max: 260, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Lead Temperature, column: Value, conditions: "soldering, 10 s"}
  - {quantity: esd_hbm, max: 2000, unit: V, page: 4, table: Absolute Maximum Ratings, row: ESD (HBM), column: Value}
  - {quantity: recommended_inductance, typ: 33, unit: µH, page: 3, table: Figure4. XL6009 Typical Application Circuit, row: L, when: {input_voltage: 12 V, output_voltage: 18 V, output_current: 3 A}, reading: image}
  - {quantity: recommended_output_capacitance, typ: 220, unit: µF, page: 3, table: Figure4. XL6009 Typical Application Circuit, row: COUT, when: {input_voltage: 12 V, output_voltage: 18 V, output_current: 3 A}, reading: image}
  - {quantity: input_capacitance, typ: 220, unit: µF, page: 3, table: Figure4. XL6009 Typical Application Circuit, row: CIN, conditions: typical application, reading: image}
  - {quantity: feedback_bottom_resistance, typ: 1, unit: kΩ, page: 3, table: Figure4. XL6009 Typical Application Circuit, row: R1, conditions: typical application, reading: image}
  # Page 1 says SOP8, but the five pins and the only drawing are those of TO263-5L.
  - {quantity: package, text: TO-263-5, printed: TO263-5L, page: 7, table: Package Information, column: text}
  - {quantity: mounting, text: smd, printed: gull-wing leads, page: 7, table: Package Information, reading: drawing}
  - {quantity: height, min: 4.06, max: 4.83, unit: mm, page: 7, table: Package Information, row: A, reading: drawing}
  - {quantity: length, min: 15.11, max: 15.37, unit: mm, page: 7, table: Package Information, row: L, conditions: across the leads, reading: drawing}
  - {quantity: width, min: 9.78, max: 10.54, unit: mm, page: 7, table: Package Information, row: E, reading: drawing}
parts:
  - mpn: XL6009
    order_codes:
      - {mpn: XL6009E1, page: 4}
      - {mpn: XL6009TRE1, page: 4}
