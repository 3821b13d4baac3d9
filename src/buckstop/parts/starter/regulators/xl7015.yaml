document: {title: XL7015 0.8A 150KHz 80V降压型DC-DC转换器, revision: Rev 1.2, sha256: 37add28ccaa7e2ffb376a78bf12d7e9264fe4a29bdd80425fc426f0626e8a61e}
maker: XLSEMI
category: regulator
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: topology, text: buck, printed: 降压型, page: 1, table: 描述}
  - {quantity: compensation, text: internal, printed: 内部补偿模块, page: 1, table: 描述}
  # The sheet names no control method; its block diagram compares the error signal with the oscillator's ramp.
  - {quantity: control, text: voltage_mode, printed: EA and oscillator ramp into COMP, page: 3, table: 方框图, reading: drawing}
  - {quantity: rectification, text: diode, printed: D1 S310, page: 3, table: 典型应用, reading: drawing}
  - {quantity: enable_connection, text: ground, printed: 低电平工作, page: 2, table: 引脚说明, conditions: active low; a floating pin is low}
  - {quantity: input_capacitor_kind, text: electrolytic, printed: 电解电容, page: 2, table: 引脚说明}
  - {quantity: output_current, max: 0.8, unit: A, page: 1, table: 特点, row: 输出电流, column: text}
  - {quantity: recommended_output_current, max: 0.6, unit: A, page: 1, table: 特点, row: 5V输出推荐最大输出电流, column: text, when: {output_voltage: 5 V, input_voltage: 48 V}}
  - {quantity: recommended_output_current, max: 0.4, unit: A, page: 1, table: 特点, row: 15V输出推荐最大输出电流, column: text, when: {output_voltage: 15 V, input_voltage: 48 V}}
  - {quantity: output_voltage, min: 1.25, max: 20, unit: V, page: 1, table: 特点, row: 输出电压从, column: text}
  - {quantity: dropout_voltage, min: 1, unit: V, page: 1, table: 特点, row: 最小压降, column: text}
  - {quantity: efficiency, max: 85, unit: "%", page: 1, table: 特点, row: 效率高达, column: text, conditions: headline figure}
  - {quantity: foldback_frequency, typ: 45, unit: kHz, page: 1, table: 描述, row: 内部补偿模块, column: text}
  - {quantity: input_voltage, min: 5, unit: V, page: 5, table: 电气特性(直流参数), row: 输入电压, column: 最小值, conditions: TA = 25 °C}
  - {quantity: input_voltage, max: 80, unit: V, page: 5, table: 电气特性(直流参数), row: 输入电压, column: 最大值, conditions: TA = 25 °C}
  - {quantity: shutdown_current, typ: 85, unit: µA, page: 5, table: 电气特性(直流参数), row: 待机电流, column: 典型值, conditions: "VEN = 2 V, TA = 25 °C"}
  - {quantity: shutdown_current, max: 200, unit: µA, page: 5, table: 电气特性(直流参数), row: 待机电流, column: 最大值, conditions: "VEN = 2 V, TA = 25 °C"}
  - {quantity: quiescent_current, typ: 2.5, unit: mA, page: 5, table: 电气特性(直流参数), row: 静态电源电流, column: 典型值, conditions: "VEN = 0 V, VFB = VIN, TA = 25 °C"}
  - {quantity: quiescent_current, max: 5, unit: mA, page: 5, table: 电气特性(直流参数), row: 静态电源电流, column: 最大值, conditions: "VEN = 0 V, VFB = VIN, TA = 25 °C"}
  - {quantity: switching_frequency, min: 120, unit: kHz, page: 5, table: 电气特性(直流参数), row: 振荡频率, column: 最小值, conditions: "VIN = 48 V, TA = 25 °C"}
  - {quantity: switching_frequency, typ: 150, unit: kHz, page: 5, table: 电气特性(直流参数), row: 振荡频率, column: 典型值, conditions: "VIN = 48 V, TA = 25 °C"}
  - {quantity: switching_frequency, max: 180, unit: kHz, page: 5, table: 电气特性(直流参数), row: 振荡频率, column: 最大值, conditions: "VIN = 48 V, TA = 25 °C"}
  - {quantity: current_limit, typ: 1, unit: A, page: 5, table: 电气特性(直流参数), row: 开关电流限值, column: 典型值, conditions: "VFB = 0 V, TA = 25 °C"}
  - {quantity: enable_high, typ: 1.6, unit: V, page: 5, table: 电气特性(直流参数), row: 高(关), column: 典型值, conditions: regulator off}
  - {quantity: enable_low, typ: 0.8, unit: V, page: 5, table: 电气特性(直流参数), row: 低(开), column: 典型值, conditions: regulator on}
  - {quantity: enable_input_current, typ: 6, unit: µA, page: 5, table: 电气特性(直流参数), row: (关), column: 典型值, conditions: "VEN = 2.5 V, regulator off"}
  - {quantity: enable_input_current, max: 20, unit: µA, page: 5, table: 电气特性(直流参数), row: (关), column: 最大值, conditions: "VEN = 2.5 V, regulator off"}
  - {quantity: enable_input_current, typ: 1, unit: µA, page: 5, table: 电气特性(直流参数), row: (开), column: 典型值, conditions: "VEN = 0.5 V, regulator on"}
  - {quantity: enable_input_current, max: 10, unit: µA, page: 5, table: 电气特性(直流参数), row: (开), column: 最大值, conditions: "VEN = 0.5 V, regulator on"}
  - {quantity: saturation_voltage, typ: 0.87, unit: V, page: 5, table: 电气特性(直流参数), row: 饱和压降, column: 典型值, conditions: "IOUT = 0.5 A, TA = 25 °C"}
  - {quantity: duty_max, typ: 100, unit: "%", page: 5, table: 电气特性(直流参数), row: 最大占空比, column: 典型值, conditions: "VFB = 0 V, TA = 25 °C"}
  - {quantity: reference_voltage, min: 1.225, unit: V, page: 5, table: XL7015 电气特性, row: 反馈电压, column: 最小值, conditions: "VIN 20 V to 80 V, VOUT = 15 V, load 0.1 A to 0.4 A, TA = 25 °C"}
  - {quantity: reference_voltage, typ: 1.25, unit: V, page: 5, table: XL7015 电气特性, row: 反馈电压, column: 典型值, conditions: "VIN 20 V to 80 V, VOUT = 15 V, load 0.1 A to 0.4 A, TA = 25 °C"}
  - {quantity: reference_voltage, max: 1.275, unit: V, page: 5, table: XL7015 电气特性, row: 反馈电压, column: 最大值, conditions: "VIN 20 V to 80 V, VOUT = 15 V, load 0.1 A to 0.4 A, TA = 25 °C"}
  - {quantity: efficiency, typ: 86, unit: "%", page: 5, table: XL7015 电气特性, row: 效率, column: 典型值, conditions: "VIN = 36 V, VOUT = 15 V, IOUT = 0.4 A"}
  - {quantity: efficiency, typ: 83, unit: "%", page: 5, table: XL7015 电气特性, row: 效率, column: 典型值, conditions: "VIN = 48 V, VOUT = 15 V, IOUT = 0.4 A"}
  - {quantity: efficiency, typ: 81, unit: "%", page: 5, table: XL7015 电气特性, row: 效率, column: 典型值, conditions: "VIN = 60 V, VOUT = 15 V, IOUT = 0.4 A"}
  - {quantity: input_voltage, abs_min: -0.3, abs_max: 85, unit: V, page: 4, table: 绝对最大额定值, row: 输入电压, column: 值}
  - {quantity: feedback_pin_voltage, abs_min: -0.3, unit: V, page: 4, table: 绝对最大额定值, row: 反馈引脚电压, column: 值, conditions: the upper limit is VIN}
  - {quantity: switch_node_voltage, abs_min: -0.3, unit: V, page: 4, table: 绝对最大额定值, row: 输出开关引脚电压, column: 值, conditions: the upper limit is VIN}
  - {quantity: thermal_resistance_ja, typ: 50, unit: °C/W, page: 4, table: 绝对最大额定值, row: 热阻, column: 值, conditions: no heatsink}
  - {quantity: junction_temperature, min: -40, max: 125, unit: °C, page: 4, table: 绝对最大额定值, row: 操作结温, column: 值}
  - {quantity: junction_temperature, abs_min: -40, abs_max: 150, unit: °C, page: 4, table: 绝对最大额定值, row: 最大结温, column: 值}
  - {quantity: storage_temperature, abs_min: -65, abs_max: 150, unit: °C, page: 4, table: 绝对最大额定值, row: 贮存温度范围, column: 值}
  - {quantity: lead_temperature, abs_max: 260, unit: °C, page: 4, table: 绝对最大额定值, row: 引脚温度, column: 值, conditions: "soldering, 10 s"}
  - {quantity: esd_hbm, max: 3000, unit: V, page: 4, table: 绝对最大额定值, row: 人体模型, column: 值, conditions: printed as more than this}
  - {quantity: recommended_output_current, max: 0.5, unit: A, page: 6, table: 推荐输出电流安全工作范围, row: 图 5, when: {output_voltage: 5 V, input_voltage: 8 V}, reading: curve}
  - {quantity: recommended_output_current, max: 0.69, unit: A, page: 6, table: 推荐输出电流安全工作范围, row: 图 5, when: {output_voltage: 5 V, input_voltage: 28 V}, reading: curve}
  - {quantity: recommended_output_current, max: 0.7, unit: A, page: 6, table: 推荐输出电流安全工作范围, row: 图 5, when: {output_voltage: 5 V, input_voltage: 60 V}, reading: curve}
  - {quantity: recommended_output_current, max: 0.6, unit: A, page: 6, table: 推荐输出电流安全工作范围, row: 图 5, when: {output_voltage: 5 V, input_voltage: 80 V}, reading: curve}
  - {quantity: recommended_output_current, max: 0.3, unit: A, page: 6, table: 推荐输出电流安全工作范围, row: 图 6, when: {output_voltage: 12 V, input_voltage: 16 V}, reading: curve}
  - {quantity: recommended_output_current, max: 0.39, unit: A, page: 6, table: 推荐输出电流安全工作范围, row: 图 6, when: {output_voltage: 12 V, input_voltage: 24 V}, reading: curve}
  - {quantity: recommended_output_current, max: 0.5, unit: A, page: 6, table: 推荐输出电流安全工作范围, row: 图 6, when: {output_voltage: 12 V, input_voltage: 48 V}, reading: curve}
  - {quantity: recommended_output_current, max: 0.39, unit: A, page: 6, table: 推荐输出电流安全工作范围, row: 图 6, when: {output_voltage: 12 V, input_voltage: 72 V}, reading: curve}
  - {quantity: recommended_output_current, max: 0.3, unit: A, page: 6, table: 推荐输出电流安全工作范围, row: 图 6, when: {output_voltage: 12 V, input_voltage: 80 V}, reading: curve}
  - {quantity: recommended_output_current, max: 0.3, unit: A, page: 6, table: 推荐输出电流安全工作范围, row: 图 7, when: {output_voltage: 15 V, input_voltage: 16 V}, reading: curve}
  - {quantity: recommended_output_current, max: 0.4, unit: A, page: 6, table: 推荐输出电流安全工作范围, row: 图 7, when: {output_voltage: 15 V, input_voltage: 32 V}, reading: curve}
  - {quantity: recommended_output_current, max: 0.31, unit: A, page: 6, table: 推荐输出电流安全工作范围, row: 图 7, when: {output_voltage: 15 V, input_voltage: 72 V}, reading: curve}
  - {quantity: recommended_output_current, max: 0.3, unit: A, page: 6, table: 推荐输出电流安全工作范围, row: 图 7, when: {output_voltage: 15 V, input_voltage: 80 V}, reading: curve}
  # The sheet states no L-C window: these are the values of its two example circuits.
  - {quantity: input_capacitance, typ: 33, unit: µF, page: 3, table: 典型应用, row: CIN, conditions: "example circuit, electrolytic", reading: drawing}
  - {quantity: output_capacitor_kind, text: electrolytic, printed: COUT 100uF/35V, page: 3, table: 典型应用, conditions: drawn as a polarised capacitor, reading: drawing}
  - {quantity: recommended_inductance, typ: 100, unit: µH, page: 8, table: 系统典型应用(VOUT=5V/0.8A), row: L1, when: {output_voltage: 5 V}, reading: drawing}
  - {quantity: recommended_output_capacitance, typ: 100, unit: µF, page: 8, table: 系统典型应用(VOUT=5V/0.8A), row: COUT, when: {output_voltage: 5 V}, reading: drawing}
  - {quantity: feedforward_capacitance, typ: 33, unit: nF, page: 8, table: 系统典型应用(VOUT=5V/0.8A), row: CFF, when: {output_voltage: 5 V}, reading: drawing}
  - {quantity: feedback_bottom_resistance, typ: 3.3, unit: kΩ, page: 8, table: 系统典型应用(VOUT=5V/0.8A), row: R1, when: {output_voltage: 5 V}, reading: drawing}
  - {quantity: recommended_inductance, typ: 100, unit: µH, page: 3, table: 典型应用, row: L1, when: {output_voltage: 15 V}, reading: drawing}
  - {quantity: recommended_output_capacitance, typ: 100, unit: µF, page: 3, table: 典型应用, row: COUT, when: {output_voltage: 15 V}, reading: drawing}
  - {quantity: feedforward_capacitance, typ: 33, unit: nF, page: 3, table: 典型应用, row: CFF, when: {output_voltage: 15 V}, reading: drawing}
  - {quantity: feedback_bottom_resistance, typ: 2.7, unit: kΩ, page: 3, table: 典型应用, row: R1, when: {output_voltage: 15 V}, reading: drawing}
  - {quantity: package, text: TO252-5L, page: 4, table: 订购信息}
  - {quantity: mounting, text: smd, printed: TO252-5L, page: 4, table: 订购信息}
  - {quantity: height, max: 2.75, printed: 2.50 + 0.25, unit: mm, page: 9, table: 物理尺寸, row: A2 + A1, reading: drawing}
  - {quantity: length, max: 10.40, printed: 1.40 + 5.70 + 3.30, unit: mm, page: 9, table: 物理尺寸, row: L2 + E1 + L1, reading: drawing}
  - {quantity: width, min: 6.30, typ: 6.50, max: 6.70, unit: mm, page: 9, table: 物理尺寸, row: D, reading: drawing}
parts:
  - mpn: XL7015
    order_codes:
      - {mpn: XL7015E1, page: 4}
