document:
  title: "TPS543x 3A, Wide Input Range, Step-Down Converter"
  revision: SLVS632L
  sha256: 625559ab6260ee76df8d5afe7723d0d8ffa08b4c4fa6991608e10531b5ed45c7
maker: Texas Instruments
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: topology, text: buck, printed: step-down (buck) regulator, page: 8, table: Overview, column: text}
  - {quantity: control, text: voltage_mode, printed: voltage-mode control, page: 8, table: Overview, column: text}
  - {quantity: compensation, text: internal, printed: Internal compensation, page: 8, table: Overview, column: text}
  - {quantity: rectification, text: diode, printed: external catch diode, page: 16, table: Catch Diode, column: text}
  - {quantity: enable_connection, text: float, printed: float the ENA pin, page: 9, table: Enable (ENA) and Internal Slow Start, column: text}
  - {quantity: output_current, max: 3, unit: A, page: 1, table: Features, row: continuous, column: text, conditions: continuous}
  - {quantity: peak_output_current, max: 4, unit: A, page: 1, table: Features, row: peak, column: text}
  - {quantity: output_voltage, min: 1.22, unit: V, page: 1, table: Features, row: adjustable down to, column: text}
  - {quantity: efficiency, max: 95, unit: "%", page: 1, table: Features, row: High efficiency up to, column: text, conditions: best case}
  - {quantity: junction_temperature, min: -40, max: 125, unit: °C, page: 4, table: Recommended Operating Conditions, row: Operating junction temperature}
  - {quantity: quiescent_current, typ: 2, max: 4.4, unit: mA, page: 5, table: Electrical Characteristics, row: VIN quiescent current, conditions: "not switching, VSENSE = 2 V, PH open", over_temperature: true}
  - {quantity: shutdown_current, typ: 15, max: 50, unit: µA, page: 5, table: Electrical Characteristics, row: VIN shutdown supply current, conditions: ENA = 0 V, over_temperature: true}
  - {quantity: uvlo_rising, typ: 5.3, max: 5.5, unit: V, page: 5, table: Electrical Characteristics, row: VIN UVLO rising threshold, over_temperature: true}
  - {quantity: uvlo_hysteresis, typ: 0.35, unit: V, page: 5, table: Electrical Characteristics, row: VIN UVLO hysteresis}
  - {quantity: reference_voltage, min: 1.196, typ: 1.221, max: 1.245, unit: V, page: 5, table: Electrical Characteristics, row: FB voltage, conditions: TJ = -40 °C to 125 °C, over_temperature: true}
  - {quantity: reference_voltage, min: 1.202, typ: 1.221, max: 1.239, unit: V, page: 5, table: Electrical Characteristics, row: FB voltage, conditions: TJ = 25 °C}
  - {quantity: switching_frequency, min: 400, typ: 500, max: 600, unit: kHz, page: 5, table: Electrical Characteristics, row: Switching frequency, over_temperature: true}
  - {quantity: min_on_time, typ: 150, max: 200, unit: ns, page: 5, table: Electrical Characteristics, row: Minimum ON pulse width, over_temperature: true}
  - {quantity: duty_max, min: 87, typ: 89, unit: "%", page: 5, table: Electrical Characteristics, row: Maximum duty cycle, conditions: fSW = 500 kHz, over_temperature: true}
  - {quantity: enable_threshold, max: 1.3, unit: V, page: 5, table: Electrical Characteristics, row: ENA voltage rising threshold, over_temperature: true}
  - {quantity: enable_threshold_falling, min: 0.5, unit: V, page: 5, table: Electrical Characteristics, row: ENA voltage falling threshold, over_temperature: true}
  - {quantity: enable_hysteresis, typ: 325, unit: mV, page: 5, table: Electrical Characteristics, row: ENA voltage hysteresis}
  - {quantity: soft_start_time, min: 5.4, typ: 8, max: 10, unit: ms, page: 5, table: Electrical Characteristics, row: Internal slow-start time, conditions: "0 to 100 %", over_temperature: true}
  - {quantity: current_limit, min: 4.0, typ: 5.0, max: 6.0, unit: A, page: 5, table: Electrical Characteristics, row: High-side peak current limit, over_temperature: true}
  - {quantity: hiccup_time, min: 13, typ: 16, max: 20, unit: ms, page: 5, table: Electrical Characteristics, row: Hiccup time before re-start, over_temperature: true}
  - {quantity: high_side_resistance, typ: 100, max: 230, unit: mΩ, page: 5, table: Electrical Characteristics, row: High-side MOSFET on-resistance, conditions: "VIN = 12 V, BOOT-SW = 4.5 V", over_temperature: true}
  - {quantity: high_side_resistance, typ: 125, unit: mΩ, page: 5, table: Electrical Characteristics, row: High-side MOSFET on-resistance, conditions: "VIN = 5.5 V, BOOT-SW = 4.0 V"}
  - {quantity: thermal_shutdown, min: 135, typ: 162, unit: °C, page: 5, table: Electrical Characteristics, row: Thermal shutdown threshold, conditions: rising}
  - {quantity: thermal_shutdown_hysteresis, typ: 14, unit: °C, page: 5, table: Electrical Characteristics, row: Thermal shutdown hysteresis}
  - {quantity: enable_pin_voltage, abs_min: -0.3, abs_max: 7, unit: V, page: 4, table: Absolute Maximum Ratings, row: ENA to GND}
  - {quantity: feedback_pin_voltage, abs_min: -0.3, abs_max: 3, unit: V, page: 4, table: Absolute Maximum Ratings, row: VSENSE to GND}
  - {quantity: bootstrap_voltage, abs_min: -0.3, abs_max: 6, unit: V, page: 4, table: Absolute Maximum Ratings, row: BOOT to PH}
  - {quantity: switch_node_voltage, abs_min: -1.2, unit: V, page: 4, table: Absolute Maximum Ratings, row: PH to GND, conditions: transient under 10 ns}
  - {quantity: switch_leakage_current, abs_max: 10, unit: µA, page: 4, table: Absolute Maximum Ratings, row: PH Leakage current}
  - {quantity: junction_temperature, abs_min: -40, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Operating virtual junction temperature}
  - {quantity: storage_temperature, abs_min: -65, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Storage temperature}
  - {quantity: bootstrap_capacitor_voltage, min: 10, unit: V, page: 4, table: Absolute Maximum Ratings, row: rated for at least, column: text, conditions: note 3}
  - {quantity: esd_hbm, max: 2000, printed: ±2000, unit: V, page: 4, table: ESD Ratings, row: Human-body model, column: VALUE}
  - {quantity: esd_cdm, max: 750, printed: ±750, unit: V, page: 4, table: ESD Ratings, row: Charged-device model, column: VALUE}
  - {quantity: thermal_resistance_ja, typ: 45, unit: °C/W, page: 4, table: Thermal Information, row: (TPS5430EVM), column: DDA (HSOIC), conditions: TPS5430EVM board}
  - {quantity: thermal_resistance_ja, typ: 42.3, unit: °C/W, page: 4, table: Thermal Information, row: (JESD 51-7), column: DDA (HSOIC), conditions: "JESD 51-7 four-layer board, for comparing packages"}
  - {quantity: thermal_resistance_jc_top, typ: 46, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-case (top) thermal resistance, column: DDA (HSOIC)}
  - {quantity: thermal_resistance_jb, typ: 15, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board thermal resistance, column: DDA (HSOIC)}
  - {quantity: thermal_psi_jt, typ: 5.2, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-top characterization parameter, column: DDA (HSOIC)}
  - {quantity: thermal_psi_jb, typ: 15.3, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-board characterization parameter, column: DDA (HSOIC)}
  - {quantity: thermal_resistance_jc, typ: 6, unit: °C/W, page: 5, table: Thermal Information, row: Junction-to-case (bottom) thermal resistance, column: DDA (HSOIC), conditions: bottom}
  - {quantity: overvoltage_threshold, typ: 112.5, unit: "%", page: 11, table: Overvoltage Protection, row: a threshold of, column: text, conditions: of the reference}
  - {quantity: modulator_gain, typ: 25, page: 10, table: Voltage Feed-Forward, row: typical feed forward gain, column: text}
  - {quantity: compensation_integrator, typ: 2165, unit: Hz, page: 17, table: Internal Compensation Network, row: fp0, column: text, conditions: fp0}
  - {quantity: compensation_zero, typ: 2170, unit: Hz, page: 17, table: Internal Compensation Network, row: fz1, column: text, conditions: fz1}
  - {quantity: compensation_zero, typ: 2590, unit: Hz, page: 17, table: Internal Compensation Network, row: fz2, column: text, conditions: fz2}
  - {quantity: compensation_pole, typ: 24, unit: kHz, page: 17, table: Internal Compensation Network, row: fp1, column: text, conditions: fp1}
  - {quantity: compensation_pole, typ: 54, unit: kHz, page: 17, table: Internal Compensation Network, row: fp2, column: text, conditions: fp2}
  - {quantity: compensation_pole, typ: 440, unit: kHz, page: 17, table: Internal Compensation Network, row: fp3, column: text, conditions: fp3}
  - {quantity: switching_loss_factor, typ: 0.01, page: 17, table: Thermal Calculations, row: Switching Loss, column: text}
  - {quantity: crossover_frequency, min: 3, max: 30, unit: kHz, page: 15, table: Capacitor Selection, row: crossover frequency in the range, column: text}
  - {quantity: recommended_inductance, min: 10, max: 100, unit: µH, page: 14, table: Inductor Selection, row: in the range of, column: text}
  - {quantity: input_capacitance, typ: 10, unit: µF, page: 13, table: Input Capacitors, row: recommended value for the decoupling, column: text, conditions: "ceramic, X5R or X7R"}
  - {quantity: input_capacitance, min: 4.7, unit: µF, page: 23, table: Layout Guidelines, row: minimum recommended bypass capacitance, column: text, conditions: "ceramic, X5R or X7R"}
  - {quantity: feedback_top_resistance, typ: 10, unit: kΩ, page: 16, table: Output Voltage Set-Point, row: an R1 value of, column: text}
  - {quantity: bootstrap_capacitance, typ: 0.01, unit: µF, page: 16, table: BOOT Capacitor, row: BOOT capacitor must be, column: text}
  - {quantity: package, text: HSOIC-8, printed: "HSOIC, 8", page: 1, table: Device Information, column: text}
  - {quantity: mounting, text: smd, printed: SMALL OUTLINE, page: 33, table: Package Outline, column: text}
  - {quantity: height, max: 1.7, unit: mm, page: 33, table: Package Outline, reading: drawing}
  - {quantity: length, min: 4.8, max: 5.0, unit: mm, page: 33, table: Package Outline, reading: drawing}
  - {quantity: width, min: 5.8, max: 6.2, unit: mm, page: 33, table: Package Outline, conditions: across the leads, reading: drawing}
parts:
  - mpn: TPS5430
    order_codes:
      - {mpn: TPS5430DDAR, status: active, page: 28}
      - {mpn: TPS5430DDA, status: active, page: 28}
      - {mpn: TPS5430DDARG4, status: active, page: 28}
      - {mpn: TPS5430DDAG4, status: active, page: 28}
      - {mpn: TPS5430DDAR.A, status: active, page: 28}
      - {mpn: TPS5430DDAR.B, status: active, page: 28}
      - {mpn: TPS5430DDA.A, status: active, page: 28}
      - {mpn: TPS5430DDA.B, status: active, page: 28}
    values:
      - {quantity: input_voltage, min: 5.5, max: 36, unit: V, page: 4, table: Recommended Operating Conditions, row: "Input voltage range, TPS5430"}
      - {quantity: input_voltage, abs_min: -0.3, abs_max: 40, unit: V, page: 4, table: Absolute Maximum Ratings, row: "to GND, TPS5430"}
      - {quantity: switch_node_voltage, abs_min: -0.6, abs_max: 40, unit: V, page: 4, table: Absolute Maximum Ratings, row: PH to GND, conditions: steady state}
  - mpn: TPS5431
    order_codes:
      - {mpn: TPS5431DDAR, status: active, page: 28}
      - {mpn: TPS5431DDA, status: active, page: 28}
      - {mpn: TPS5431DDARG4, status: active, page: 28}
      - {mpn: TPS5431DDAG4, status: active, page: 28}
      - {mpn: TPS5431DDAR.A, status: active, page: 28}
      - {mpn: TPS5431DDAR.B, status: active, page: 28}
      - {mpn: TPS5431DDA.A, status: active, page: 28}
      - {mpn: TPS5431DDA.B, status: active, page: 28}
    values:
      - {quantity: input_voltage, min: 5.5, max: 23, unit: V, page: 4, table: Recommended Operating Conditions, row: "Input voltage range, TPS5431"}
      - {quantity: input_voltage, abs_min: -0.3, abs_max: 25, unit: V, page: 4, table: Absolute Maximum Ratings, row: "VIN to GND, TPS5431"}
      - {quantity: switch_node_voltage, abs_min: -0.6, abs_max: 25, unit: V, page: 4, table: Absolute Maximum Ratings, row: PH to GND, conditions: steady state}
