# A rule's name and id are a promise to scripts. Several checks may stand under one rule.
ids:
  required_parts: R-001
  verified_part: R-002
  lifecycle: R-003
  consistency: R-004
  series_value: R-005
  board_known: R-010
  wiring: R-011
  pin_rating: R-012
  input_range: R-101
  dropout: R-102
  output_range: R-103
  min_on_time: R-104
  current_limit: R-105
  setpoint: R-106
  output_ripple: R-107
  loop_stability: R-108
  gate_drive: R-109
  enable: R-110
  start_up: R-111
  frequency: R-112
  input_capacitance: R-113
  minimum_load: R-114
  inductor_saturation: R-201
  inductor_rms: R-202
  junction_temperature: R-203
  capacitor_voltage: R-204
  capacitor_rms: R-205
  diode_type: R-206
  diode_voltage: R-207
  diode_current: R-208
  inductor_voltage: R-209
  resistor_rating: R-210
  temperature_grade: R-211
  short_circuit: R-212
  hot_plug: R-213
  switch_voltage: R-220
  mosfet_voltage: R-230
  mosfet_current: R-231
  height: R-301
  efficiency: R-302
  temperature_rise: R-303
  load_step: R-304
  input_ripple: R-305
  area: R-306
  cost: R-307
  rectification: R-308
  part_choice: R-309
  other_requirement: R-310

# For each language: the title, then what is said on a miss. `each` adds the part's role to the title.
checks:
  required_parts:
    rule: required_parts
    en: [Required parts, "Not fitted: {roles}"]
    zh: [必需器件, "缺少：{roles}"]
  regulator_topology:
    rule: consistency
    en: [Regulator's topology, The regulator is made for another topology]
    zh: [稳压器拓扑, 该稳压器用于另一种拓扑]
  catalogued:
    rule: verified_part
    each: true
    en: [Part number, "{mpn} is not in the catalogue, so nothing about it is verified. Nearest names: {similar}"]
    zh: [型号, "{mpn} 不在器件库中，其参数无法核实。相近型号：{similar}"]
  verified_values:
    rule: verified_part
    each: true
    en: [Values not verified, "The design leans on values of {mpn} that are only listed or proposed: {values}. Verify them against its datasheet, then run: buckstop parts verify {mpn}"]
    zh: [数值未核实, "设计依赖 {mpn} 的列表值或待确认值：{values}。请对照数据手册核实，然后运行：buckstop parts verify {mpn}"]
  retired:
    rule: lifecycle
    each: true
    en: [Retired part, "{mpn} is retired from the catalogue: {reason}"]
    zh: [已停用器件, "{mpn} 已在器件库中停用：{reason}"]
  variant:
    rule: verified_part
    each: true
    en: [Variant, "{family} has several variants; {mpn} was checked. Give the full number if yours differs"]
    zh: [具体型号, "{family} 有多个版本，此处按 {mpn} 校核；如不同请给出完整型号"]
  lifecycle:
    rule: lifecycle
    each: true
    en: [Supply status, "The maker's document lists {mpn} as '{status}'"]
    zh: [供货状态, "厂商文档将 {mpn} 标为“{status}”"]
  value_matches_number:
    rule: consistency
    each: true
    en: [Value against part number, "The stated {quantity} is not that of {mpn}"]
    zh: [参数与型号一致, "所填{quantity}与 {mpn} 的手册不符"]
  value_matches_code:
    rule: consistency
    each: true
    en: [Value against part number, "{mpn} reads as another value. Correct the value or the number, whichever was not meant"]
    zh: [标称值与型号, "{mpn} 的编码表示另一个值。请更正标称值或型号"]
  value_matches_name:
    rule: consistency
    each: true
    en: [Value against part number, "The value says {value}, but the part is {mpn}. Correct whichever was not meant"]
    zh: [标称值与型号, "值写的是 {value}，型号却是 {mpn}。请更正其中之一"]
  value_matches_text:
    rule: consistency
    each: true
    en: [Value against description, The line describes a part of another value. Correct whichever was not meant]
    zh: [标称值与描述, 该行的描述是另一个值的器件。请更正其中之一]
  regulator_found:
    rule: board_known
    en: [Regulator, "None was recognised. Put its part number in its value or MPN field"]
    zh: [稳压器, 未识别出稳压器。请把型号写在它的值或 MPN 栏中]
  operating_point:
    rule: board_known
    en: [Operating point, "Only ratings were checked. For the whole review, state with --request: {lacking}"]
    zh: [工作条件, "只校核了额定值。要完整校核，请用 --request 说明：{lacking}"]
  roles_known:
    rule: board_known
    en: [Roles, "A list of parts does not show what each is for. Confirm the roles in design.yaml, or check the netlist"]
    zh: [器件角色, 物料清单看不出各器件的用途。请在 design.yaml 中确认角色，或改为校核网表]
  banks_whole:
    rule: board_known
    en: [Unlike parts in parallel, "Only one kind of each is in the ripple, loss and loop figures"]
    zh: [不同器件并联, 纹波、损耗和环路的计算中每处只计入了一种器件]
  other_converter:
    rule: board_known
    each: true
    en: [Another converter, "Only its ratings were checked. For its whole review, name {name} and its load in --request"]
    zh: [其他变换器, "只校核了额定值。要完整校核，请在 --request 中写明 {name} 及其负载"]
  pin_rating:
    rule: pin_rating
    each: true
    en: [Pin against its rating, "The pin is overdriven. Feed it through a divider, or from a lower rail"]
    zh: [引脚耐压, 引脚超过额定值。请经分压器或从较低的电源轨驱动]
  supply_span:
    rule: input_range
    en: [Input plus negative output, "An inverting regulator stands both at once. Lower the input, or use a higher-rated part"]
    zh: [输入加负输出, 反相电路中稳压器承受两者之和。请降低输入，或换用耐压更高的器件]
  held_off:
    rule: wiring
    each: true
    en: [Enable, The pin is tied to the rail that turns the regulator off]
    zh: [使能, 该引脚接到了使稳压器关断的电平]
  enable_floats:
    rule: wiring
    each: true
    en: [Enable, This pin must not float. Tie it to the input or drive it]
    zh: [使能, 该引脚不可悬空。请接到输入或加以驱动]
  diode_direction:
    rule: wiring
    each: true
    en: [Diode direction, The diode is the wrong way round. Turn it]
    zh: [二极管方向, 二极管接反了，请调转]
  solver_agrees:
    rule: consistency
    en: [Calculators against the exact solver, The two methods disagree. The output filter is too small or too lossy for the formulas to hold]
    zh: [公式与精确求解的偏差, 两种方法不一致：输出滤波器过小或损耗过大，公式不再成立]
  spice_measured:
    rule: consistency
    en: [Measurements, "No result for {names}"]
    zh: [测量结果, "{names} 没有结果"]
  spice_in_time:
    rule: consistency
    en: [Time limit, "Stopped at the time limit, with no result for {names}. Raise --time-limit"]
    zh: [时间上限, "达到时间上限而中止，{names} 没有结果。请加大 --time-limit"]
  spice_agrees:
    rule: consistency
    en: [Results against ngspice, "The simulated {quantity} is not the calculated one. Trust neither until the cause is known"]
    zh: [计算结果与 ngspice 的偏差, "{quantity}的仿真值与计算值不符，查明原因前两者都不可信"]
  spice_predicted:
    rule: consistency
    en: [Stability against ngspice, The switched circuit and the small-signal model disagree on whether the loop is stable]
    zh: [稳定性与 ngspice 对照, 开关电路与小信号模型对环路是否稳定的结论不同]
  spice_loop_phase:
    rule: consistency
    en: [Phase margin against ngspice, "The small-signal model is off here. It leaves out the switches' resistance and the ripple that reaches the modulator"]
    zh: [相位裕量与 ngspice 的偏差, 小信号模型在此有偏差：它未计入开关管电阻和进入调制器的纹波]
  spice_loop_gain:
    rule: consistency
    en: [Gain at crossover against ngspice, "The small-signal model does not hold here, as when much ripple reaches the modulator"]
    zh: [穿越频率处增益与 ngspice 的偏差, 小信号模型在此不成立，例如较大纹波进入了调制器]
  spice_settles:
    rule: loop_stability
    en: [Swing left after the simulated load step, The converter oscillates. Change the output capacitor or the compensation]
    zh: [仿真负载阶跃后的残余摆幅, 变换器振荡，请更换输出电容或调整补偿]
  spice_load_step:
    rule: load_step
    en: [Simulated deviation on a load step, Add output capacitance or raise the crossover]
    zh: [仿真的负载阶跃偏差, 请加大输出电容或提高穿越频率]
  file_setpoint:
    rule: setpoint
    en: [Error of the output in the SPICE file, The simulated output is not the one asked for]
    zh: [SPICE 文件中的输出误差, 仿真输出电压与要求不符]
  file_ripple:
    rule: output_ripple
    en: [Ripple in the SPICE file, The simulated ripple is over the limit]
    zh: [SPICE 文件中的纹波, 仿真纹波超过上限]
  file_deviation:
    rule: load_step
    en: [Deviation in the SPICE file, The simulated output moves further than is allowed]
    zh: [SPICE 文件中的输出偏差, 仿真输出的偏离超过允许值]
  file_efficiency:
    rule: efficiency
    en: [Efficiency in the SPICE file, The simulated efficiency is under the limit]
    zh: [SPICE 文件中的效率, 仿真效率低于下限]
  file_phase_margin:
    rule: loop_stability
    en: [Phase margin in the SPICE file, Change the compensation or the output capacitor]
    zh: [SPICE 文件中的相位裕量, 请调整补偿或更换输出电容]
  file_gain_margin:
    rule: loop_stability
    en: [Gain margin in the SPICE file, Lower the crossover]
    zh: [SPICE 文件中的增益裕量, 请降低穿越频率]
  file_settled:
    rule: consistency
    en: [Steady state in the SPICE file, "{names} still drifts at the end. Simulate for longer, or give --from and --to"]
    zh: [SPICE 文件中的稳态, "{names} 到结束时仍在漂移。请延长仿真，或给出 --from 和 --to"]
  file_usable:
    rule: consistency
    en: [SPICE file against the spec, "Nothing in {names} is known to be the output or the loop gain. Name the trace with --trace"]
    zh: [SPICE 文件与需求对照, "无法确定 {names} 中哪条曲线是输出或环路增益，请用 --trace 指定"]
  file_uncovered:
    rule: other_requirement
    en: [Requirement that the SPICE file does not show, "'{words}' is not checked. Check a design file with --spice"]
    zh: [SPICE 文件未涉及的要求, "“{words}”未校核。请对设计文件使用 check --spice"]
  series_value:
    rule: series_value
    each: true
    en: [Standard value, This is not an E24 or E96 value]
    zh: [标准阻值, 不是 E24 或 E96 系列的阻值]
  input_max:
    rule: input_range
    en: [Highest input, The input is above the regulator's recommended range]
    zh: [最高输入, 输入超出稳压器的推荐工作范围]
  input_min:
    rule: input_range
    en: [Lowest input, The input is below the regulator's range or its start threshold]
    zh: [最低输入, 输入低于稳压器的工作范围或启动阈值]
  input_surge:
    rule: input_range
    en: [Input surge, The surge is above the regulator's absolute maximum. Clamp it or use a higher-rated part]
    zh: [输入浪涌, 浪涌超过稳压器的绝对最大额定值，需钳位或换用更高耐压的器件]
  hot_plug:
    rule: hot_plug
    en: [Hot-plug ringing, "Plugged in live through long leads, a ceramic-only input can ring past the absolute maximum. If that can happen, add an electrolytic or a TVS"]
    zh: [热插拔过冲, 经长线带电插入时，纯陶瓷输入可能振荡超过绝对最大额定值；如有此场景请加电解电容或 TVS]
  output_range:
    rule: output_range
    en: [Output voltage, The regulator cannot give this output]
    zh: [输出电压, 该稳压器无法输出此电压]
  output_current:
    rule: current_limit
    en: [Load against rating, The load is above the regulator's rated output current]
    zh: [负载与额定电流, 负载超过稳压器的额定输出电流]
  frequency_range:
    rule: frequency
    en: [Frequency against the regulator's range, The timing resistor sets a frequency outside the regulator's range]
    zh: [频率与稳压器范围, 定时电阻设定的频率超出稳压器范围]
  dropout:
    rule: dropout
    en: [Duty at lowest input, The output sags at the lowest input and full load. Raise the input or cut the drops]
    zh: [最低输入时的占空比, 最低输入、满载时输出会跌落，需提高输入或减小压降]
  light_load_headroom:
    rule: dropout
    en: [Headroom at light load, The bootstrap capacitor may not recharge at light load]
    zh: [轻载压差, 轻载时自举电容可能充不上电]
  min_on_time:
    rule: min_on_time
    en: [Shortest on-time, "Pulses may be skipped at the highest input, which raises the ripple. Lower the frequency"]
    zh: [最短导通时间, 最高输入时可能跳脉冲，纹波会增大，宜降低频率]
  peak_current_limit:
    rule: current_limit
    en: [Peak current against limit, The current limit can trip at full load. Use more inductance or a larger regulator]
    zh: [峰值电流与限流, 满载时可能触发限流，需加大电感或换用更大电流的稳压器]
  valley_current_limit:
    rule: current_limit
    en: [Valley current against limit, The valley limit can trip at full load. Use less inductance or a larger regulator]
    zh: [谷值电流与限流, 满载时可能触发谷值限流，需减小电感或换用更大电流的稳压器]
  start_up:
    rule: start_up
    en: [Start-up current, Charging the output under full load can reach the current limit]
    zh: [启动电流, 满载启动给输出电容充电时可能达到限流值]
  short_circuit_foldback:
    rule: short_circuit
    en: [Frequency for foldback, "Into a short, foldback may not hold the current at this frequency"]
    zh: [短路降频, 输出短路时，此频率下降频保护可能限制不住电流]
  junction_temperature:
    rule: junction_temperature
    each: true
    en: [Junction temperature, "It runs too hot. Cut the loss, or cool it better than the datasheet's test board and state your thermal_resistance_ja"]
    zh: [结温, "温度过高。请降低损耗，或采用优于手册测试板的散热并给出你的 thermal_resistance_ja"]
  enable_start:
    rule: enable
    en: [Start voltage, The enable divider may keep the regulator off at the lowest input]
    zh: [启动电压, 最低输入时使能分压可能使稳压器无法启动]
  enable_pin:
    rule: enable
    en: [Enable pin, The enable pin is overdriven at the highest input]
    zh: [使能引脚, 最高输入时使能引脚超限]
  support_capacitance:
    rule: gate_drive
    each: true
    en: [Capacitance, This is far from the value that the regulator's datasheet asks for]
    zh: [容值, 与稳压器手册要求的容值相差过大]
  inductor_saturation:
    rule: inductor_saturation
    en: [Saturation current, The inductor is too near saturation at the peak current]
    zh: [饱和电流, 峰值电流下电感过于接近饱和]
  inductor_in_short:
    rule: inductor_saturation
    en: [Saturation current against current limit, A shorted output can drive the inductor past its saturation rating]
    zh: [饱和电流与限流值, 输出短路时电感电流可能超过其饱和电流]
  inductor_rms:
    rule: inductor_rms
    en: [Inductor RMS current, The inductor is above its heat rating]
    zh: [电感有效值电流, 超过电感的温升电流]
  inductor_temperature:
    rule: temperature_grade
    en: [Winding temperature, The winding is above its temperature grade]
    zh: [绕组温度, 绕组温度超过其温度等级]
  inductor_voltage:
    rule: inductor_voltage
    en: [Inductor voltage rating, At start-up the whole input stands across the inductor]
    zh: [电感耐压, 启动时全部输入电压加在电感两端]
  diode_type:
    rule: diode_type
    en: [Diode type, The diode must be a Schottky. A slower one recovers through the switch on every cycle]
    zh: [二极管类型, 二极管须用肖特基；较慢的二极管每个周期都会经开关管反向恢复]
  diode_voltage:
    rule: diode_voltage
    en: [Diode reverse rating, Use a diode with a higher reverse rating]
    zh: [二极管耐压, 需换用耐压更高的二极管]
  diode_current:
    rule: diode_current
    en: [Diode average current, Use a diode with a higher current rating]
    zh: [二极管平均电流, 需换用额定电流更大的二极管]
  diode_in_short:
    rule: short_circuit
    en: [Diode rating against current limit, The diode may not survive a lasting short on the output]
    zh: [二极管额定电流与限流值, 输出持续短路时二极管可能损坏]
  capacitor_voltage:
    rule: capacitor_voltage
    each: true
    en: [Voltage rating, Use a capacitor with a higher voltage rating]
    zh: [耐压, 需换用耐压更高的电容]
  capacitor_rms:
    rule: capacitor_rms
    each: true
    en: [RMS current, The ripple current is above the rating. Use more capacitors in parallel]
    zh: [纹波电流, 纹波电流超过额定值，需增加并联数量]
  input_capacitance:
    rule: input_capacitance
    en: [Input capacitance, This is less than the regulator's datasheet asks for]
    zh: [输入电容量, 低于稳压器手册的要求]
  input_decoupling:
    rule: input_capacitance
    en: [Ceramic at the input pins, No ceramic decouples the input. Add one at the regulator's pins]
    zh: [输入端陶瓷去耦, 输入端没有陶瓷去耦电容，需在稳压器引脚旁加一只]
  resistor_rating:
    rule: resistor_rating
    each: true
    en: [Voltage and power, Use a larger resistor]
    zh: [耐压与功率, 需换用更大封装的电阻]
  temperature_grade:
    rule: temperature_grade
    each: true
    en: [Ambient against grade, The ambient is outside this part's temperature grade]
    zh: [环境温度与温度等级, 环境温度超出该器件的温度等级]
  phase_margin:
    rule: loop_stability
    en: [Phase margin, The loop rings or oscillates. Change the output filter or the compensation]
    zh: [相位裕量, 环路会振铃或振荡，需调整输出滤波器或补偿]
  gain_margin:
    rule: loop_stability
    en: [Gain margin, The loop is too near oscillation. Change the output filter or the compensation]
    zh: [增益裕量, 环路过于接近振荡，需调整输出滤波器或补偿]
  crossover:
    rule: loop_stability
    en: [Crossover, The crossover is too near the switching frequency]
    zh: [穿越频率, 穿越频率过于接近开关频率]
  advised_crossover:
    rule: loop_stability
    en: [Crossover against the maker's advice, The crossover is higher than the datasheet advises]
    zh: [穿越频率与厂商建议, 穿越频率高于手册的建议值]
  subharmonic:
    rule: loop_stability
    en: [Slope compensation, The current loop can oscillate at half the switching frequency. Use more inductance]
    zh: [斜坡补偿, 电流环可能发生次谐波振荡，需加大电感]
  ramp_signal:
    rule: loop_stability
    en: [Ripple current for the comparator, The current ramp is smaller than the regulator needs. Use less inductance]
    zh: [比较器所需纹波电流, 电流斜坡小于稳压器所需，需减小电感]
  window_inductance:
    rule: loop_stability
    en: [Inductance against the maker's table, The maker vouches for no loop with this inductance]
    zh: [电感值与厂商表格, 此电感值超出厂商保证环路稳定的范围]
  window_capacitance:
    rule: loop_stability
    en: [Output capacitance against the maker's table, The maker vouches for no loop with this capacitance]
    zh: [输出电容与厂商表格, 此电容量超出厂商保证环路稳定的范围]
  window_under_bias:
    rule: loop_stability
    en: [Biased capacitance against the maker's table, Too little capacitance is left under bias. Use a larger case or more parts]
    zh: [偏压下容量与厂商表格, 偏压下剩余容量过少，需加大封装或增加数量]
  window_capacitor_kind:
    rule: loop_stability
    en: [Output capacitor type, "The regulator's fixed compensation is made for: {kinds}"]
    zh: [输出电容类型, "该稳压器的固定补偿适用于：{kinds}"]
  feedback_ripple:
    rule: loop_stability
    en: [Ripple at the feedback pin, Constant on-time control needs more ripple. Inject it with an R-C network]
    zh: [反馈引脚纹波, 恒定导通时间控制需要更大的纹波，可用 RC 网络注入]
  ripple_in_phase:
    rule: loop_stability
    en: [Ripple in phase with the current, "The feedback ripple lags the inductor current, so pulses come in bursts"]
    zh: [纹波与电流同相, 反馈纹波滞后于电感电流，会出现成串脉冲]
  # Boosts
  boost_input_current:
    rule: current_limit
    en: [Input current against the switch's limit, "A boost's switch carries the input current, which is the load times the step-up ratio. Use a larger regulator, a higher input or a lighter load"]
    zh: [输入电流与开关管限流, 升压电路的开关管流过的是输入电流，即负载电流乘以升压比。需换用更大的稳压器、提高输入或减小负载]
  boost_dropout:
    rule: dropout
    en: [Step-up at lowest input, "The output sags at the lowest input and full load. Raise the input, or cut the resistance of switch and inductor"]
    zh: [最低输入时的升压能力, 最低输入、满载时输出会跌落，需提高输入或减小开关管和电感的电阻]
  boost_headroom:
    rule: output_range
    en: [Highest input against output, "A boost cannot step down: the output follows an input that rises above it"]
    zh: [最高输入与输出, 升压电路不能降压：输入高于输出时，输出会跟随输入上升]
  switch_voltage:
    rule: switch_voltage
    en: [Voltage on the switch, "The output or a surge, with the diode's drop and ringing, is above the rating. Use a higher-rated regulator"]
    zh: [开关管电压, 输出电压或浪涌加上二极管压降和振铃后超过额定值，需换用耐压更高的稳压器]
  overvoltage_trip:
    rule: output_range
    en: [Highest set point against overvoltage trip, The overvoltage protection can trip in normal running]
    zh: [设定电压上限与过压保护, 正常工作时可能触发过压保护]
  boost_start_up:
    rule: start_up
    en: [Start-up current, Charging the output under full load can reach the current limit. Use a longer soft start]
    zh: [启动电流, 满载启动给输出电容充电时可能达到限流值，宜加长软启动时间]
  output_disconnect:
    rule: short_circuit
    en: [Output disconnect, "The input reaches the output through the rectifier even when disabled, and nothing limits a short. If one can happen, add a fuse or a load switch"]
    zh: [输出断开, 即使关断，输入仍经整流管通到输出，短路电流不受限制；如可能短路，请加保险丝或负载开关]
  foldback_recovery:
    rule: short_circuit
    en: [Frequency for recovery from overload, "At this frequency the output may not recover from an overload until the load is removed"]
    zh: [过载恢复所需频率, 此频率下，过载后可能要卸掉负载输出才能恢复]
  small_package_heat:
    rule: junction_temperature
    en: [Junction temperature at best, "The maker gives no thermal resistance, but no package of this size sheds this loss"]
    zh: [最佳情况下的结温, 厂商未给热阻，但这种尺寸的封装都散不掉这么多损耗]
  boost_diode_voltage:
    rule: diode_voltage
    en: [Diode reverse rating, A boost's diode blocks the output. Use one with a higher reverse rating]
    zh: [二极管耐压, 升压二极管承受的是输出电压，需换用耐压更高的二极管]
  boost_diode_current:
    rule: diode_current
    en: [Diode average current, A boost's diode carries the whole load. Use one with a higher current rating]
    zh: [二极管平均电流, 升压二极管流过全部负载电流，需换用额定电流更大的二极管]
  boost_phase_margin:
    rule: loop_stability
    en: [Phase margin, "The loop rings or oscillates. Lower the crossover, or use less inductance or more capacitance"]
    zh: [相位裕量, 环路会振铃或振荡，需降低穿越频率、减小电感或加大电容]
  rhp_zero:
    rule: loop_stability
    en: [Crossover against the right-half-plane zero, "The crossover is too near the zero. Lower it, or use less inductance"]
    zh: [穿越频率与右半平面零点, 穿越频率过于接近该零点，需降低穿越频率或减小电感]
  boost_subharmonic:
    rule: loop_stability
    en: [Slope compensation, The current loop can oscillate at half the switching frequency. Use more inductance]
    zh: [斜坡补偿, 电流环可能发生次谐波振荡，需加大电感]
  boost_inductance:
    rule: loop_stability
    en: [Inductance against the maker's range, The maker vouches for no loop with this inductance]
    zh: [电感值与厂商范围, 此电感值超出厂商保证环路稳定的范围]
  boost_capacitance:
    rule: loop_stability
    en: [Output capacitance against the maker's range, The maker vouches for no loop with this capacitance]
    zh: [输出电容与厂商范围, 此电容量超出厂商保证环路稳定的范围]
  boost_feedforward:
    rule: loop_stability
    en: [Output capacitance without feed-forward, "With this much, the maker advises a capacitor across the upper feedback resistor"]
    zh: [无前馈电容时的输出电容, 电容量这么大时，厂商建议在上分压电阻两端并联前馈电容]
  # Controllers

  external_mosfets:
    rule: part_choice
    en: [Kind of switch, "The request says '{words}'"]
    zh: [开关管形式, "需求为“{words}”"]
  mosfet_channel:
    rule: gate_drive
    each: true
    en: [Channel, "The controller drives only N-channel MOSFETs"]
    zh: [沟道类型, "该控制器只能驱动 N 沟道 MOSFET"]
  mosfet_drive:
    rule: gate_drive
    each: true
    en: [Least gate drive, "The on-resistance is not specified at so low a drive. Use a logic-level MOSFET or raise the lowest input"]
    zh: [最低驱动电压, "手册未规定如此低驱动电压下的导通电阻。请改用逻辑电平 MOSFET 或提高最低输入"]
  mosfet_gate_rating:
    rule: gate_drive
    each: true
    en: [Highest gate drive, "The drive is above the gate's rating"]
    zh: [最高驱动电压, "驱动电压超过栅极耐压"]
  gate_supply:
    rule: gate_drive
    en: [Load on the gate drive supply, "The gates draw more than the controller's supply gives. Use less gate charge or a lower frequency"]
    zh: [栅极驱动电源负载, "栅极所需电流超过控制器内部电源的能力。请减小栅极电荷或降低频率"]
  bootstrap_droop:
    rule: gate_drive
    en: [Bootstrap droop, "The high side's gate drains the bootstrap capacitor too far. Use a larger one or less gate charge"]
    zh: [自举电容压降, "高边栅极使自举电容压降过大。请加大电容或减小栅极电荷"]
  bootstrap_diode_rating:
    rule: diode_voltage
    en: [Bootstrap diode reverse rating, "It blocks the whole input. Use one with a higher reverse rating"]
    zh: [自举二极管耐压, "它承受全部输入电压，请选用耐压更高的型号"]
  bootstrap_diode_speed:
    rule: diode_type
    en: [Bootstrap diode type, "A slow rectifier lets the charge back out. Use a Schottky or an ultrafast diode"]
    zh: [自举二极管类型, "慢速整流管会让电荷倒灌，请用肖特基或超快恢复二极管"]
  supply_capacitor_voltage:
    rule: capacitor_voltage
    each: true
    en: [Voltage rating, "Use a capacitor with a higher voltage rating"]
    zh: [耐压, "请选用耐压更高的电容"]
  pin_capacitance:
    rule: gate_drive
    each: true
    en: [Capacitance, "This is outside the range that the controller's datasheet allows"]
    zh: [电容量, "超出控制器手册允许的范围"]
  mosfet_voltage:
    rule: mosfet_voltage
    each: true
    en: [Drain rating, "The switch node rings above the input. Use a MOSFET with a higher rating"]
    zh: [漏源耐压, "开关节点的振铃会高于输入电压，请选用耐压更高的 MOSFET"]
  mosfet_current:
    rule: mosfet_current
    each: true
    en: [Drain current, "Use a MOSFET with a higher current rating"]
    zh: [漏极电流, "请选用额定电流更大的 MOSFET"]
  mosfet_temperature:
    rule: junction_temperature
    each: true
    en: [Junction temperature, "It runs too hot. Lower the frequency, use another MOSFET, or cool it better than the datasheet's test board and state your thermal_resistance_ja"]
    zh: [结温, "温度过高。请降低频率、更换 MOSFET，或采用优于手册测试板的散热并给出你的 thermal_resistance_ja"]
  sensed_limit:
    rule: current_limit
    en: [Peak current against limit, "The current limit can trip at full load. Use a smaller sense resistor, or a larger current limit resistor"]
    zh: [峰值电流与限流值, "满载时可能触发限流。请减小检流电阻，或加大限流设定电阻"]
  high_side_trip:
    rule: current_limit
    en: [Peak current against the high-side trip, "The high side's drop can pass for a short at full load. Raise the multiplier or the limit, or use less on-resistance"]
    zh: [峰值电流与高边短路阈值, "满载时高边压降可能被误判为短路。请提高倍数或限流值，或减小导通电阻"]
  limit_pin:
    rule: current_limit
    en: [ILIM pin voltage, "The current limit resistor sets a voltage outside the pin's range"]
    zh: [ILIM 引脚电压, "限流设定电阻给出的电压超出引脚的工作范围"]
  sensed_start_up:
    rule: start_up
    en: [Start-up current, "Charging the output under full load can reach the current limit. Use a larger soft-start capacitor"]
    zh: [启动电流, "满载启动时给输出电容充电可能触发限流，请加大软启动电容"]
  inductor_at_sensed_limit:
    rule: inductor_saturation
    en: [Saturation current against current limit, "A shorted output can drive the inductor past its saturation rating"]
    zh: [饱和电流与限流值, "输出短路时电感电流可能超过饱和电流"]
  ripple_against_load:
    rule: inductor_rms
    en: [Ripple current against the load, "So much ripple can make the core loss far more than is estimated. Use more inductance or a higher frequency"]
    zh: [纹波电流与负载电流, "纹波电流过大，磁芯损耗可能远高于估计值。请加大电感或提高频率"]
  sense_resistor_power:
    rule: resistor_rating
    en: [Sense resistor power, "Use a sense resistor with a higher power rating"]
    zh: [检流电阻功率, "请选用额定功率更大的检流电阻"]
  sense_resistor_to_choose:
    rule: resistor_rating
    en: [Power rating that the sense resistor needs, "No source gives its rating. Choose a part of the value in the BOM, then give its power in the design file and run buckstop check, or catalogue it with buckstop parts import and verify"]
    zh: [检流电阻所需的额定功率, "没有来源给出其额定功率。请按物料清单中的阻值选型，在设计文件中填写 power 后运行 buckstop check，或用 buckstop parts import 和 verify 加入器件库"]
  emulated_ramp:
    rule: loop_stability
    en: [Emulated ramp (K − 0.5), "The current loop can oscillate at half the switching frequency. Use a smaller ramp resistor"]
    zh: [仿真斜坡（K − 0.5）, "电流环可能在开关频率的一半处振荡，请减小斜坡电阻"]
  compensation_range:
    rule: loop_stability
    en: [Compensation resistor, "This is outside the range that the datasheet advises"]
    zh: [补偿电阻, "超出手册建议的范围"]
  uvlo_start:
    rule: enable
    en: [Start voltage, "The UVLO divider may keep the controller off at the lowest input"]
    zh: [启动电压, "最低输入时 UVLO 分压可能使控制器无法启动"]
  uvlo_pin:
    rule: enable
    en: [UVLO pin, "The UVLO pin is overdriven at the highest input. Raise the start voltage or clamp the pin"]
    zh: [UVLO 引脚, "最高输入时 UVLO 引脚过压。请提高启动电压或加钳位"]
  enable_pullup_current:
    rule: enable
    en: [Current into the enable pin, "Use a larger pull-up resistor"]
    zh: [使能引脚电流, "请加大上拉电阻"]

  # Linear regulators
  linear_input_max:
    rule: input_range
    en: [Highest input, "The input is above the range for which the maker specifies the regulator"]
    zh: [最高输入电压, "输入超出厂商规定的范围"]
  linear_input_min:
    rule: input_range
    en: [Lowest input, "The input is below the range for which the maker specifies the regulator"]
    zh: [最低输入电压, "输入低于厂商规定的范围"]
  linear_dropout:
    rule: dropout
    en: [Headroom against dropout, "The output sags at the lowest input and full load. Raise the input or use a regulator with less dropout"]
    zh: [压差裕量, "最低输入、满载时输出会跌落。请提高输入，或改用压差更小的稳压器"]
  linear_current_limit:
    rule: current_limit
    en: [Load against current limit, "The current limit can trip at full load. Use a larger regulator or a lower input"]
    zh: [负载与限流值, "满载时可能触发限流。请改用更大的稳压器或降低输入"]
  minimum_load:
    rule: minimum_load
    en: [Divider current against minimum load, "With no other load the output can rise. Use a smaller upper resistor"]
    zh: [分压电流与最小负载, "空载时输出可能升高。请减小上分压电阻"]
  linear_output_esr:
    rule: loop_stability
    en: [Output capacitor against the maker's conditions, "The maker vouches for stability only with its stated ESR or kind of capacitor. A ceramic needs a series resistor"]
    zh: [输出电容与厂商的稳定条件, "厂商只保证在规定的 ESR 或电容类型下稳定。陶瓷电容需要串联电阻"]
  linear_output_capacitance:
    rule: loop_stability
    en: [Output capacitance, "This is less than the maker needs for stability"]
    zh: [输出电容量, "小于厂商为保证稳定所要求的电容量"]
  linear_input_capacitor:
    rule: input_capacitance
    en: [Input capacitor, "There is none. Add one unless the source's own is close by"]
    zh: [输入电容, "没有输入电容。除非电源的滤波电容就在旁边，否则应加一只"]
  needs_a_switcher:
    rule: rectification
    en: [Switching as asked, "The request says '{words}', and a linear regulator does not switch"]
    zh: [开关方式, "需求为“{words}”，而线性稳压器不是开关电源"]
  linear_ripple:
    rule: output_ripple
    en: [Output ripple, ""]
    zh: [输出纹波, ""]
  linear_input_ripple:
    rule: input_ripple
    en: [Input ripple, ""]
    zh: [输入纹波, ""]
  linear_load_step:
    rule: load_step
    en: [Deviation on a load step, ""]
    zh: [负载阶跃偏差, ""]
  # What the user asked for
  output_ripple:
    rule: output_ripple
    en: [Output ripple, "Use more capacitance, less ESR or more inductance"]
    zh: [输出纹波, 需加大电容、降低 ESR 或加大电感]
  input_ripple:
    rule: input_ripple
    en: [Input ripple, Use more input capacitance]
    zh: [输入纹波, 需加大输入电容]
  setpoint:
    rule: setpoint
    en: [Set-point error, The divider and the reference's tolerance put the output outside its band]
    zh: [输出电压误差, 分压电阻与基准的容差使输出超出允许范围]
  efficiency:
    rule: efficiency
    en: [Efficiency at full load, The losses are too high at the worst corner]
    zh: [满载效率, 最坏工况下损耗过大]
  height:
    rule: height
    each: true
    en: [Height, The part is taller than the limit]
    zh: [高度, 器件超过限高]
  area:
    rule: area
    en: [Board area, The parts need more area than the limit]
    zh: [占板面积, 器件所需面积超过限制]
  cost:
    rule: cost
    en: [Cost of parts, The parts cost more than the limit]
    zh: [物料成本, 物料成本超过限制]
  temperature_rise:
    rule: temperature_rise
    each: true
    en: [Temperature rise, It rises more than the limit. Cut the loss or cool it better]
    zh: [温升, 温升超限，需降低损耗或加强散热]
  load_step:
    rule: load_step
    en: [Deviation on a load step, Use more output capacitance]
    zh: [负载阶跃时的偏差, 需加大输出电容]
  frequency:
    rule: frequency
    en: [Frequency as asked, The regulator does not run at the frequency asked for]
    zh: [要求的频率, 稳压器的频率与要求不符]
  frequency_floor:
    rule: frequency
    en: [Lowest frequency asked for, The regulator runs slower than asked]
    zh: [频率下限, 稳压器的频率低于要求]
  frequency_ceiling:
    rule: frequency
    en: [Highest frequency asked for, The regulator runs faster than asked]
    zh: [频率上限, 稳压器的频率高于要求]
  rectification:
    rule: rectification
    en: [Rectification, "The request says '{words}'"]
    zh: [整流方式, "需求为“{words}”"]
  parts_to_use:
    rule: part_choice
    en: [Part to use, "The design does not use {mpn}"]
    zh: [指定器件, "设计未使用 {mpn}"]
  parts_to_avoid:
    rule: part_choice
    en: [Part to avoid, "The design uses {mpn}"]
    zh: [禁用器件, "设计使用了 {mpn}"]
  undecided:
    rule: other_requirement
    en: [Other requirement, "No rule decides '{words}'; a person must"]
    zh: [其他要求, "没有规则能判定“{words}”，需人工确认"]
