document:
  title: "TPS5450 5-A, Wide Input Range, Step-Down Converter"
  revision: SLVS757E
  sha256: c0a0ec8f4f9f17063d926cafcb616b8791d10e4e885ba3a897237750467ebc8d
maker: Texas Instruments
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: topology, text: buck, printed: step-down (buck) regulator, page: 9, table: Overview, column: text}
  - {quantity: control, text: voltage_mode, printed: voltage-mode control, page: 9, table: Overview, column: text}
  - {quantity: compensation, text: internal, printed: Internal compensation, page: 9, table: Overview, column: text}
  - {quantity: rectification, text: diode, printed: external catch diode, page: 16, table: Catch Diode, column: text}
  - {quantity: enable_connection, text: float, printed: float the ENA pin, page: 10, table: Enable (ENA) and Internal Slow-Start, column: text}
  - {quantity: output_current, max: 5, unit: A, page: 1, table: Features, row: continuous, column: text, conditions: continuous}
  - {quantity: peak_output_current, max: 6, unit: A, page: 1, table: Features, row: peak, column: text}
  - {quantity: output_voltage, min: 1.22, unit: V, page: 1, table: Features, row: adjustable down to, column: text}
  - {quantity: input_voltage, min: 5.5, max: 36, unit: V, page: 4, table: Recommended Operating Conditions, row: Input voltage range}
  - {quantity: junction_temperature, min: -40, max: 125, unit: °C, page: 4, table: Recommended Operating Conditions, row: Operating junction temperature}
  - {quantity: quiescent_current, typ: 3, max: 4.4, unit: mA, page: 6, table: Electrical Characteristics, row: Quiescent current, conditions: "not switching, VSENSE = 2 V, PH open", over_temperature: true}
  - {quantity: shutdown_current, typ: 18, max: 50, unit: µA, page: 6, table: Electrical Characteristics, row: "Shutdown, ENA", conditions: ENA = 0 V, over_temperature: true}
  - {quantity: uvlo_rising, typ: 5.3, max: 5.5, unit: V, page: 6, table: Electrical Characteristics, row: "Start threshold voltage, UVLO", over_temperature: true}
  - {quantity: uvlo_hysteresis, typ: 330, unit: mV, page: 6, table: Electrical Characteristics, row: "Hysteresis voltage, UVLO"}
  - {quantity: reference_voltage, min: 1.196, typ: 1.221, max: 1.245, unit: V, page: 6, table: Electrical Characteristics, row: Voltage reference accuracy, conditions: IO = 0 A to 5 A, over_temperature: true}
  - {quantity: reference_voltage, min: 1.202, typ: 1.221, max: 1.239, unit: V, page: 6, table: Electrical Characteristics, row: Voltage reference accuracy, conditions: TJ = 25 °C}
  - {quantity: switching_frequency, min: 400, typ: 500, max: 600, unit: kHz, page: 6, table: Electrical Characteristics, row: free-running frequency, over_temperature: true}
  - {quantity: min_on_time, typ: 150, max: 200, unit: ns, page: 6, table: Electrical Characteristics, row: Minimum controllable on time, over_temperature: true}
  - {quantity: duty_max, min: 87, typ: 89, unit: "%", page: 6, table: Electrical Characteristics, row: Maximum duty cycle, over_temperature: true}
  - {quantity: enable_threshold, max: 1.3, unit: V, page: 6, table: Electrical Characteristics, row: "Start threshold voltage, ENA", over_temperature: true}
  - {quantity: enable_threshold_falling, min: 0.5, unit: V, page: 6, table: Electrical Characteristics, row: "Stop threshold voltage, ENA", over_temperature: true}
  - {quantity: enable_hysteresis, typ: 450, unit: mV, page: 6, table: Electrical Characteristics, row: "Hysteresis voltage, ENA"}
  - {quantity: soft_start_time, min: 6.6, typ: 8, max: 10, unit: ms, page: 6, table: Electrical Characteristics, row: Internal slow-start time, conditions: "0 to 100 %", over_temperature: true}
  - {quantity: current_limit, min: 6.0, typ: 7.5, max: 9.0, unit: A, page: 6, table: Electrical Characteristics, row: Current limit, over_temperature: true}
  - {quantity: hiccup_time, min: 13, typ: 16, max: 20, unit: ms, page: 6, table: Electrical Characteristics, row: Current limit hiccup time, over_temperature: true}
  - {quantity: thermal_shutdown, min: 135, typ: 162, unit: °C, page: 6, table: Electrical Characteristics, row: Thermal shutdown trip point}
  - {quantity: thermal_shutdown_hysteresis, typ: 14, unit: °C, page: 6, table: Electrical Characteristics, row: Thermal shutdown hysteresis}
  - {quantity: high_side_resistance, typ: 110, max: 230, unit: mΩ, page: 6, table: Electrical Characteristics, row: High-side power MOSFET switch, over_temperature: true}
  - {quantity: high_side_resistance, typ: 150, unit: mΩ, page: 6, table: Electrical Characteristics, row: High-side power MOSFET switch, conditions: VIN = 5.5 V}
  - {quantity: input_voltage, abs_min: -0.3, abs_max: 40, unit: V, page: 4, table: Absolute Maximum Ratings, row: VIN}
  - {quantity: switch_node_voltage, abs_min: -0.6, abs_max: 40, unit: V, page: 4, table: Absolute Maximum Ratings, row: PH (steady-state), conditions: steady state}
  - {quantity: switch_node_voltage, abs_min: -1.2, unit: V, page: 4, table: Absolute Maximum Ratings, row: PH (transient, conditions: transient under 10 ns}
  - {quantity: enable_pin_voltage, abs_min: -0.3, abs_max: 7, unit: V, page: 4, table: Absolute Maximum Ratings, row: ENA}
  - {quantity: bootstrap_voltage, abs_min: -0.3, abs_max: 10, unit: V, page: 4, table: Absolute Maximum Ratings, row: BOOT-PH}
  - {quantity: feedback_pin_voltage, abs_min: -0.3, abs_max: 3, unit: V, page: 4, table: Absolute Maximum Ratings, row: VSENSE}
  - {quantity: switch_leakage_current, abs_max: 10, unit: µA, page: 4, table: Absolute Maximum Ratings, row: Leakage current}
  - {quantity: junction_temperature, abs_min: -40, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Operating virtual junction temperature}
  - {quantity: storage_temperature, abs_min: -65, abs_max: 150, unit: °C, page: 4, table: Absolute Maximum Ratings, row: Storage temperature}
  - {quantity: esd_hbm, max: 2000, printed: ±2000, unit: V, page: 4, table: ESD Ratings, row: Human-body model, column: VALUE}
  - {quantity: esd_cdm, max: 1500, printed: ±1500, unit: V, page: 4, table: ESD Ratings, row: Charged-device model, column: VALUE}
  - {quantity: thermal_resistance_ja, typ: 42.3, unit: °C/W, page: 4, table: Thermal Information, row: (standard board), column: DDA, conditions: standard board}
  - {quantity: thermal_resistance_ja, typ: 30, unit: °C/W, page: 4, table: Thermal Information, row: (custom board), column: DDA, conditions: "custom four-layer board, 2 in x 1.85 in, 2 oz copper"}
  - {quantity: thermal_psi_jt, typ: 4.9, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-top characterization parameter, column: DDA}
  - {quantity: thermal_psi_jb, typ: 20.7, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board characterization parameter, column: DDA}
  - {quantity: thermal_resistance_jc_top, typ: 46.4, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-case(top) thermal resistance, column: DDA}
  - {quantity: thermal_resistance_jc, typ: 0.8, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-case(bottom) thermal resistance, column: DDA, conditions: bottom}
  - {quantity: thermal_resistance_jb, typ: 20.8, unit: °C/W, page: 4, table: Thermal Information, row: Junction-to-board thermal resistance, column: DDA}
  - {quantity: overvoltage_threshold, typ: 112.5, unit: "%", page: 11, table: Overvoltage Protection, row: a threshold of, column: text, conditions: of the reference}
  - {quantity: modulator_gain, typ: 25, page: 10, table: Voltage Feed-Forward, row: typical feed-forward gain, column: text}
  - {quantity: compensation_integrator, typ: 2165, unit: Hz, page: 17, table: Internal Compensation Network, row: Fp0, column: text, conditions: Fp0}
  - {quantity: compensation_zero, typ: 2170, unit: Hz, page: 17, table: Internal Compensation Network, row: Fz1, column: text, conditions: Fz1}
  - {quantity: compensation_zero, typ: 2590, unit: Hz, page: 17, table: Internal Compensation Network, row: Fz2, column: text, conditions: Fz2}
  - {quantity: compensation_pole, typ: 24, unit: kHz, page: 17, table: Internal Compensation Network, row: Fp1, column: text, conditions: Fp1}
  - {quantity: compensation_pole, typ: 54, unit: kHz, page: 17, table: Internal Compensation Network, row: Fp2, column: text, conditions: Fp2}
  - {quantity: compensation_pole, typ: 440, unit: kHz, page: 17, table: Internal Compensation Network, row: Fp3, column: text, conditions: Fp3}
  - {quantity: switching_loss_factor, typ: 0.01, page: 21, table: Thermal Calculations, row: Switching Loss, column: text}
  - {quantity: crossover_frequency, min: 3, max: 30, unit: kHz, page: 14, table: Capacitor Selection, row: crossover frequency in the range, column: text}
  - {quantity: recommended_inductance, min: 10, max: 100, unit: µH, page: 14, table: Inductor Selection, row: in the range of, column: text}
  - {quantity: input_capacitance, min: 4.7, unit: µF, page: 13, table: Input Capacitors, row: minimum recommended decoupling capacitance, column: text, conditions: "ceramic, X5R or X7R"}
  - {quantity: feedback_top_resistance, typ: 10, unit: kΩ, page: 13, table: Output Voltage Setpoint, row: an R1 value of, column: text}
  - {quantity: bootstrap_capacitance, typ: 0.01, unit: µF, page: 15, table: Boot Capacitor, row: boot capacitor should be, column: text}
  - {quantity: package, text: HSOP-8, printed: HSOP (8), page: 1, table: Device Information, column: text}
  - {quantity: mounting, text: smd, printed: SMALL OUTLINE, page: 27, table: Package Outline, column: text}
  - {quantity: height, max: 1.7, unit: mm, page: 27, table: Package Outline, reading: drawing}
  - {quantity: length, min: 4.8, max: 5.0, unit: mm, page: 27, table: Package Outline, reading: drawing}
  - {quantity: width, min: 5.8, max: 6.2, unit: mm, page: 27, table: Package Outline, conditions: across the leads, reading: drawing}
parts:
  - mpn: TPS5450
    order_codes:
      - {mpn: TPS5450DDA, status: active, page: 23}
      - {mpn: TPS5450DDAG4, status: active, page: 23}
      - {mpn: TPS5450DDA.A, status: active, page: 23}
      - {mpn: TPS5450DDAR, status: nrnd, page: 23}
      - {mpn: TPS5450DDARG4, status: nrnd, page: 23}
      - {mpn: TPS5450DDAR.A, status: nrnd, page: 23}
