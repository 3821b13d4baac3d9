# House policy. A file policy.yaml in the data folder, or --policy FILE, overrides any value by name:
#   saturation_margin: 1.5
# Each entry has a value, a unit, and its reason in English and Chinese. An estimate also has `plain`: the value that
# stands for "no estimate". A limit that is missed with the estimates and met without them is a warning.

defaults:  # for what the request leaves out
  ambient_max: {value: 40, unit: °C, en: highest ambient when none is stated, zh: 未说明时的最高环境温度}
  ambient_min: {value: 0, unit: °C, en: lowest ambient when none is stated, zh: 未说明时的最低环境温度}
  vout_tolerance: {value: 0.05, unit: ratio, en: set-point tolerance when none is stated, zh: 未说明时的输出精度}
  ripple_share: {value: 0.01, unit: ratio, en: "ripple target when none is stated, as a share of the output", zh: 未说明时的纹波目标（占输出电压）}
  deviation_share: {value: 0.05, unit: ratio, en: "output deviation allowed on a load step, as a share of the output", zh: 负载阶跃时允许的输出偏差（占输出电压）}
  light_load_share: {value: 0.1, unit: ratio, en: "the lightest load checked, as a share of full load", zh: 校核的最轻负载（占满载）}
  load_step_share: {value: 0.5, unit: ratio, en: "the load step when none is stated, as a share of full load", zh: 未说明时的负载阶跃（占满载）}
  regulating_duty: {value: 0.98, unit: ratio, en: "in dropout, the power stage is checked from the input that gives this duty", zh: 压差不足时，功率级从对应此占空比的输入电压起校核}
  boost_least_duty: {value: 0.02, unit: ratio, en: "where the input nears the output, a boost is checked up to the input that gives this duty", zh: 输入接近输出时，升压功率级校核到对应此占空比的输入电压为止}

margins:
  capacitor_voltage_margin: {value: 1.25, unit: "", en: a capacitor's rating over its peak voltage, zh: 电容耐压与峰值电压之比}
  tantalum_voltage_margin: {value: 2, unit: "", en: a tantalum capacitor's rating over its peak voltage, zh: 钽电容耐压与峰值电压之比}
  diode_voltage_margin: {value: 1.25, unit: "", en: the diode's reverse rating over the voltage that it blocks, zh: 二极管耐压与所承受反压之比}
  mosfet_voltage_margin: {value: 1.25, unit: "", en: a MOSFET's drain rating over the highest input, zh: MOSFET 耐压与最高输入之比}
  sense_power_margin: {value: 1.5, unit: "", en: the sense resistor's rating over its loss at full load, zh: 检流电阻额定功率与满载功耗之比}
  ripple_ratio_max: {value: 1, unit: ratio, en: "a controller's ripple current warns above this share of the load", zh: 控制器的纹波电流超过负载的此比例时警告}
  bootstrap_droop: {value: 0.05, unit: ratio, en: "droop of the bootstrap capacitor on each pulse, as a share of the drive", zh: 自举电容每个脉冲的压降（占驱动电压）}
  saturation_margin: {value: 1.3, unit: "", en: the inductor's saturation current over its peak current, zh: 电感饱和电流与峰值电流之比}
  phase_margin_min: {value: 45, unit: °, en: least phase margin, zh: 最小相位裕量}
  gain_margin_min: {value: 10, unit: dB, en: least gain margin, zh: 最小增益裕量}
  crossover_share_max: {value: 0.2, unit: ratio, en: "highest crossover, as a share of the switching frequency", zh: 穿越频率上限（占开关频率）}
  current_loop_damping_min: {value: 0.1, unit: "", en: least damping of the current loop (a Q near 3), zh: 电流环最小阻尼（Q 约为 3）}
  rhp_zero_share: {value: 0.2, unit: ratio, en: "highest crossover, as a share of the right-half-plane zero", zh: 穿越频率上限（占右半平面零点频率）}
  collapse_margin: {value: 1.05, unit: "", en: "a boost's lowest input, over that at which its losses collapse the output", zh: 升压电路最低输入与损耗导致输出崩溃时的输入之比}
  hot_plug_factor: {value: 2, unit: "", en: an undamped ceramic input rings to this multiple of the supply, zh: 无阻尼陶瓷输入热插拔时的过冲倍数}
  area_factor: {value: 2, unit: "", en: "board area over the parts' own outlines, for pads and tracks", zh: 占板面积与器件外形面积之比（含焊盘和走线）}
  frequency_match: {value: 0.05, unit: ratio, en: how near the nominal frequency must be to the one asked for, zh: 标称频率与要求频率的允许偏差}
  cross_check_tolerance: {value: 0.05, unit: ratio, en: how closely the calculators and the exact solver must agree, zh: 公式计算与精确求解的允许偏差}
  spice_phase_tolerance: {value: 10, unit: °, en: how closely the calculated and the simulated phase margin must agree, zh: 计算与仿真的相位裕量的允许偏差}
  spice_gain_tolerance: {value: 3, unit: dB, en: how far from 0 dB the simulated loop gain may be at the calculated crossover, zh: 计算穿越频率处仿真环路增益偏离 0 dB 的允许值}
  settled_ripple_ratio: {value: 1.25, unit: "", en: "most swing of the inductor's current after a simulated load step, over its steady ripple", zh: 仿真负载阶跃后电感电流摆幅与稳态纹波之比的上限}
  support_value_span: {value: 2.5, unit: "", en: how far a support capacitor may be from the maker's value, zh: 辅助电容偏离厂商推荐值的允许倍数}
  gross_value_span: {value: 20, unit: "", en: a support or input capacitor this far from the maker's value fails, zh: 辅助电容或输入电容偏离厂商值达此倍数即不通过}
  table_inductance_span: {value: 1.5, unit: "", en: how far the inductance may be from the maker's table, zh: 电感值偏离厂商表格的允许倍数}
  table_capacitance_low: {value: 0.9, unit: ratio, en: "least nominal output capacitance, as a share of the maker's table", zh: 标称输出电容下限（占厂商表格值）}
  table_capacitance_high: {value: 2, unit: "", en: "most output capacitance under bias, as a multiple of the maker's table", zh: 偏压下输出电容上限（厂商表格值的倍数）}
  table_capacitance_biased: {value: 0.4, unit: ratio, en: "least output capacitance under bias, as a share of the maker's nominal figure", zh: 偏压下输出电容下限（占厂商标称值）}

sizing:  # aims of the part search, which no check enforces
  ripple_ratio_low: {value: 0.2, unit: ratio, en: "least ripple current aimed at, as a share of the load", zh: 选型时纹波电流下限（占负载电流）}
  ripple_ratio_high: {value: 0.55, unit: ratio, en: "most ripple current aimed at, at the worst corner", zh: 选型时最坏工况纹波电流上限}
  inductor_loss_share: {value: 0.05, unit: ratio, en: "most inductor loss aimed at, as a share of the output power", zh: 选型时电感损耗上限（占输出功率）}
  input_ripple_share: {value: 0.04, unit: ratio, en: "most input ripple aimed at, as a share of the highest input", zh: 选型时输入纹波上限（占最高输入）}
  diode_voltage_aim: {value: 1.5, unit: "", en: "diode rating aimed at, over the voltage that it blocks", zh: 选型时二极管耐压与所承受反压之比}
  diode_temperature_room: {value: 15, unit: °C, en: room aimed at below the diode's junction limit, zh: 选型时二极管结温裕量}
  start_share: {value: 0.8, unit: ratio, en: "start voltage aimed at, as a share of the lowest input", zh: 选型时启动电压（占最低输入）}
  overload_aim: {value: 1.2, unit: "", en: "a controller's least current limit aimed at, over the load", zh: 选型时控制器最低限流与负载电流之比}
  mosfet_temperature_aim: {value: 125, unit: °C, en: highest MOSFET junction temperature aimed at, zh: 选型时 MOSFET 的结温上限}
  boost_deviation_share: {value: 0.1, unit: ratio, en: "dip aimed at on the default load step in a boost, whose loop is slow, as a share of the output", zh: 升压环路较慢，未说明负载阶跃时选型所用的输出偏差（占输出电压）}
  soft_start_aim: {value: 0.004, unit: s, en: soft-start time aimed at, zh: 选型时的软启动时间}

estimates:  # for what makers seldom publish
  ceramic_bias: {value: 1, plain: 0, unit: "", en: "with no bias curve, a ceramic follows the lower envelope of 21 Murata curves (1 = on)", zh: 无偏压曲线的陶瓷电容按 21 条村田曲线的下包络估算（1 为启用）}
  ceramic_ageing: {value: 0.05, plain: 0, unit: ratio, en: capacitance that a class II ceramic loses with age, zh: 二类陶瓷电容的老化损失}
  ceramic_temperature_change: {value: 0.15, plain: 0, unit: ratio, en: capacitance that a ceramic of unknown dielectric loses over temperature, zh: 介质未知的陶瓷电容的温度损失}
  ceramic_esr_max: {value: 0.01, plain: 0.002, unit: Ω, en: highest ESR of one ceramic, zh: 单只陶瓷电容的最大 ESR}
  ceramic_esr_min: {value: 0.001, plain: 0.002, unit: Ω, en: lowest ESR of one ceramic, zh: 单只陶瓷电容的最小 ESR}
  ceramic_ripple_current: {value: 1, plain: 1000, unit: A, en: "ripple rating of one ceramic, small or of unknown size", zh: 单只小尺寸或尺寸未知陶瓷电容的纹波电流}
  large_ceramic_ripple_current: {value: 2, plain: 1000, unit: A, en: ripple rating of one ceramic of size 1206 or larger, zh: 单只 1206 及以上陶瓷电容的纹波电流}
  esr_min_share: {value: 0.4, plain: 1, unit: ratio, en: "lowest ESR, as a share of the published maximum", zh: 最小 ESR（占手册最大值）}
  cold_esr_doubling: {value: 20, plain: 1000000, unit: °C, en: a wet electrolytic's ESR doubles for each such step below 20 °C, zh: 低于 20 °C 时，液态电解电容的 ESR 每降此温差翻一倍}
  capacitor_tolerance: {value: 0.2, plain: 0, unit: ratio, en: tolerance of a capacitor that has none stated, zh: 未给容差的电容的容差}
  inductor_tolerance: {value: 0.2, plain: 0, unit: ratio, en: tolerance of an inductor that has none stated, zh: 未给容差的电感的容差}
  resistor_tolerance: {value: 0.01, plain: 0, unit: ratio, en: tolerance of a resistor that has none stated, zh: 未给容差的电阻的容差}
  inductor_resistance_share: {value: 0.03, plain: 0, unit: ratio, en: "drop across an inductor with no DCR stated, as a share of the output", zh: 未给 DCR 的电感的压降（占输出电压）}
  winding_rise: {value: 40, plain: 0, unit: °C, en: "a winding's rise over ambient, for its hot resistance", zh: 计算热态电阻所用的绕组温升}
  core_loss_factor: {value: 1.3, plain: 1, unit: "", en: "the inductor's whole loss over its copper loss", zh: 电感总损耗与铜损之比}
  typical_rating_share: {value: 0.85, plain: 1, unit: ratio, en: share relied on of an inductor's rating that is only typical, zh: 电感额定值仅有典型值时的取用比例}
  typical_limit_share: {value: 0.75, plain: 1, unit: ratio, en: share relied on of a current limit that is only typical, zh: 限流仅有典型值时的取用比例}
  typical_duty_share: {value: 0.95, plain: 1, unit: ratio, en: share relied on of a maximum duty that is only typical, zh: 最大占空比仅有典型值时的取用比例}
  typical_spread: {value: 1.25, plain: 1, unit: "", en: factor on a figure whose maximum is not published, zh: 手册未给最大值时对典型值的放大倍数}
  hot_resistance_factor: {value: 1.5, plain: 1, unit: "", en: "a switch's resistance at its highest junction temperature, over that at 25 °C", zh: 开关管最高结温与 25 °C 时导通电阻之比}
  frequency_tolerance: {value: 0.15, plain: 0, unit: ratio, en: tolerance of a frequency that is only typical, zh: 频率仅有典型值时的容差}
  reference_tolerance: {value: 0.02, plain: 0, unit: ratio, en: tolerance of a reference that is only typical, zh: 基准仅有典型值时的容差}
  edge_time: {value: 1.5e-8, plain: 0, unit: s, en: switching edge of a MOSFET regulator with no loss model, zh: 无损耗模型的 MOSFET 稳压器的开关沿时间}
  slow_edge_time: {value: 6.0e-8, plain: 0, unit: s, en: switching edge of a bipolar or P-channel regulator with no loss model, zh: 无损耗模型的双极型或 P 沟道稳压器的开关沿时间}
  gate_charge: {value: 3.0e-9, plain: 0, unit: C, en: gate charge of a regulator that publishes none, zh: 手册未给出的稳压器栅极电荷}
  ramp_low: {value: 0.25, plain: 0.6, unit: "", en: "least slope compensation in a period, over the rated current", zh: 每周期最小斜坡补偿（相对额定电流）}
  ramp_high: {value: 0.8, plain: 0.6, unit: "", en: "most slope compensation in a period, over the rated current", zh: 每周期最大斜坡补偿（相对额定电流）}
  stage_gain_low: {value: 0.53, plain: 0.53, unit: ratio, en: "a TPS55340 power stage's gain as its maker measured it (datasheet, Figure 17), over the model's", zh: TPS55340 功率级的厂商实测增益（手册图 17）与模型增益之比}
  stage_gain_high: {value: 1, plain: 0.53, unit: ratio, en: "the most gain of that power stage, over the model's", zh: 该功率级的最大增益与模型增益之比}
  switch_ringing: {value: 1, plain: 0, unit: V, en: ringing on a boost's switch with a tight layout, zh: 布局紧凑时升压开关管上的振铃}
  switch_drop_at_limit: {value: 0.9, plain: 0.2, unit: V, en: "drop at the current limit across a boost's switch with no resistance stated: the most among the starter catalogue's boosts", zh: 未给导通电阻的升压开关管在限流值处的压降（取初始器件库中升压芯片的最大值）}
  best_sot23_theta: {value: 85, plain: 85, unit: °C/W, en: "thermal resistance of a SOT-23 at its best, just under any in the starter catalogue; it can fail a design but never pass one", zh: SOT-23 封装的最佳热阻（略低于初始器件库中的最小值），只用于判定过热，不用于判定通过}
  forward_voltage: {value: 0.85, plain: 0.3, unit: V, en: forward drop of a diode that has none stated, zh: 未给压降的二极管的正向压降}
  diode_thermal_resistance: {value: 70, plain: 0, unit: °C/W, en: thermal resistance of a diode that has none stated, zh: 未给热阻的二极管的热阻}
  diode_junction_max: {value: 125, plain: 175, unit: °C, en: highest junction temperature of a diode that has none stated, zh: 未给结温上限的二极管的最高结温}
  bootstrap_diode_drop: {value: 0.7, plain: 0.3, unit: V, en: drop of an external bootstrap diode at the end of its charge, zh: 外接自举二极管充电结束时的压降}
  timing_capacitor_tolerance: {value: 0.05, plain: 0, unit: ratio, en: tolerance of a ramp capacitor that has none stated, zh: 未给容差的斜坡电容的容差}
  mosfet_resistance_rise: {value: 0.007, plain: 0, unit: 1/°C, en: rise of the on-resistance of a MOSFET that has no hot value, zh: 未给高温值的 MOSFET 导通电阻温度系数}
  mosfet_switching_charge: {value: 0.35, plain: 0, unit: "", en: "switching charge of a MOSFET that has none stated, over its gate charge", zh: 未给开关电荷的 MOSFET 的开关电荷与栅极电荷之比}
  mosfet_output_charge: {value: 2, plain: 0, unit: "", en: "output charge of a MOSFET that has none stated, over its gate charge", zh: 未给输出电荷的 MOSFET 的输出电荷与栅极电荷之比}
  mosfet_reverse_recovery_charge: {value: 1.5, plain: 0, unit: "", en: "recovery charge of a MOSFET that has none stated, over its gate charge", zh: 未给反向恢复电荷的 MOSFET 的恢复电荷与栅极电荷之比}
  mosfet_plateau: {value: 4, plain: 3, unit: V, en: gate plateau of a MOSFET that has none stated, zh: 未给米勒平台的 MOSFET 的平台电压}
  mosfet_gate_resistance: {value: 1.5, plain: 0, unit: Ω, en: gate resistance of a MOSFET that has none stated, zh: 未给栅极电阻的 MOSFET 的栅极电阻}
  mosfet_thermal_resistance: {value: 50, plain: 0, unit: °C/W, en: thermal resistance of a MOSFET that has none stated, zh: 未给热阻的 MOSFET 的热阻}
  mosfet_junction_max: {value: 150, plain: 175, unit: °C, en: highest junction temperature of a MOSFET that has none stated, zh: 未给结温上限的 MOSFET 的最高结温}
