# key: [English, Chinese]
titled: ["{title}: {text}", "{title}：{text}"]
two_sentences: ["{first}. {second}", "{first}。{second}"]
of_role: ["{title} ({role})", "{title}（{role}）"]
by_estimate: ["Missed only with the cautious estimates. {advice}", "仅在采用保守估计时不满足。{advice}"]
no_role: ["Not checked: the design has no {role}", "未校核：设计中没有{role}"]
no_value: ["Not checked: no source gives the {role}'s {quantity}", "未校核：没有来源给出{role}的{quantity}"]
no_regulation: ["Not checked: the output is out of reach even at the highest input", "未校核：即使在最高输入下也达不到输出电压"]
no_step_up: ["Not checked: the input is too near the output, or above it, for a boost to switch", "未校核：输入过于接近或高于输出，升压电路不会开关"]
no_source_ripple: ["Not checked: a linear regulator makes no ripple of its own, but passes on a share of its source's, which is not known", "未校核：线性稳压器本身不产生纹波，但会传递一部分输入纹波，而输入纹波未知"]
no_linear_response: ["Not checked: the datasheet gives the response to a load step only as a typical curve", "未校核：手册仅以典型曲线给出负载阶跃响应"]
no_simulated_loop: ["No load step was simulated: the datasheet gives too little to model this loop", "未仿真负载阶跃：手册数据不足以为此环路建模"]
no_regulating_corner: ["No load step was simulated: at no corner is there duty cycle to spare", "未仿真负载阶跃：所有工况下占空比均无余量"]
no_brief_corner: ["No load step was simulated: the loop is too slow to follow cycle by cycle", "未仿真负载阶跃：环路太慢，无法逐周期仿真"]
spice_slow_corners: ["Corners where the loop is too slow to follow cycle by cycle were left out of the load step", "环路太慢而无法逐周期仿真的工况未参与负载阶跃仿真"]
spice_own_point: ["A SPICE file shows its own circuit and operating point, which need not be this design or its worst case", "SPICE 文件只反映其自身的电路和工作点，未必是本设计或其最坏情况"]
spice_more_traces: ["{file} has {count} more traces; name them with --trace", "{file} 另有 {count} 条曲线，可用 --trace 指定"]
spice_no_results: ["{file} holds no .meas results", "{file} 中没有 .meas 结果"]
spice_log_unused: ["The log beside it was not used: {why}", "未使用同目录下的日志：{why}"]
spice_other_steps: ["{file} has another number of steps", "{file} 的步数不同"]
no_steady_state: ["Not checked: the solver found no steady state for this output filter", "未校核：求解器未找到此输出滤波器的稳态"]

unsupported_topology: ["The {topology} topology is not supported yet. Supported: {supported}", "暂不支持{topology}拓扑。目前支持：{supported}"]
needs_buck_boost: ["The output lies inside the input range, which takes a buck-boost; that is not supported yet", "输出电压在输入范围之内，需要升降压拓扑，暂不支持"]
cannot_step_up: ["The output is above the input, which the {topology} topology cannot give", "输出高于输入，{topology}拓扑无法实现"]
cannot_step_down: ["The output is below the input, which the {topology} topology cannot give", "输出低于输入，{topology}拓扑无法实现"]
part_for_another_topology: ["The named regulator is made for the {made_for} topology, not {asked}", "指定的稳压器用于{made_for}拓扑，而不是{asked}"]
chose_buck: ["Topology: buck, since the output is below the input and a linear regulator would turn the difference into heat", "拓扑：降压。输出低于输入，用线性稳压器会把压差全部变成热量"]
chose_controller: ["A controller with external MOSFETs, since no regulator with its own switch meets the request", "采用控制器加外置 MOSFET：内置开关管的稳压器都无法满足需求"]
chose_boost: ["Topology: boost, since the output is above the input", "拓扑：升压。输出高于输入"]
chose_ldo: ["Topology: linear, since no buck in the catalogue meets the request", "拓扑：线性稳压。器件库中没有能满足需求的降压方案"]
chosen_by_part: ["Topology: {topology}, that of the named regulator", "拓扑：{topology}，由指定的稳压器决定"]
unsupported_isolated: ["Isolated supplies are not supported", "不支持隔离电源"]
unsupported_mains: ["Mains input is not supported", "不支持市电输入"]
nothing_fits: [No verified part meets this, 没有经过核实的器件能满足此需求]
not_catalogued: ["{mpn} is not in the catalogue. Nearest names: {similar}", "{mpn} 不在器件库中。相近型号：{similar}"]
binds: ["The constraint that binds is {name} ('{words}'). At {value}, a design on {mpn} meets the rest", "受限于{name}（“{words}”）。放宽到 {value}，用 {mpn} 即可满足其余要求"]
binds_outright: ["The constraint that binds is {name} ('{words}'). Without it, a design on {mpn} meets the rest", "受限于{name}（“{words}”）。去掉这一条，用 {mpn} 即可满足其余要求"]
beyond_every_part: ["The constraint that binds is {name} ('{words}'): the catalogue's regulators reach {value} ({mpn})", "受限于{name}（“{words}”）：器件库中的稳压器最多到 {value}（{mpn}）"]
house_rule_binds: ["A design on {mpn} meets the request, and breaks a rule of the team", "用 {mpn} 可以满足需求，但不符合团队规则"]
several_bind: ["Relaxing any one constraint is not enough; the nearest regulators below show what stops each", "只放宽一条约束还不够；各稳压器落选的原因见下"]
no_passive: ["No {role} in the catalogue fits it", "器件库中没有合适的{role}"]
leaves_unknown: ["A required check on it, such as stability, would stay unknown", "稳定性等必查项缺少依据，无法完成校核"]
outranked: ["Others rank higher by {prefer}", "按{prefer}排序不如其他方案"]
no_prices: ["The catalogue has no prices, so designs are ranked by size", "器件库中没有价格，改按尺寸排序"]
no_lead_times: ["The catalogue has no lead times, so designs are ranked by size", "器件库中没有交期，改按尺寸排序"]
only_listed: ["The {quantity} of the {role} is only listed or proposed. Verify it against the datasheet, then run: buckstop parts verify", "{role}的{quantity}只有列表值或待确认值。请对照数据手册核实，然后运行：buckstop parts verify"]
too_little_known: ["{mpn} is not verified, and the catalogue lacks what a design needs of it: {values}. Add it from its datasheet: buckstop parts add", "{mpn} 未经核实，且器件库缺少设计所需的参数：{values}。请从数据手册添加：buckstop parts add"]
no_verified_design: ["No design of verified parts meets the request, so this one draws on listed parts", 仅用已核实的器件无法满足要求，本设计用到了列表中的器件]
supply_unknown: ["Ranked by {prefer}, which the catalogue does not know for: {names}", "按{prefer}排序，但器件库中缺少以下器件的数据：{names}"]
hours: ["{count} h", "{count} 小时"]
days: ["{count} d", "{count} 天"]
weeks: ["{count} wk", "{count} 周"]
missing_key: ["What is the {name}? Give {key}", "{name}是多少？请给出 {key}"]
reversed_range: ["{low} is above {high}: which is meant?", "{low} 高于 {high}，请确认"]

replacement: ["Verified replacement: {text}", "已验证的替换：{text}"]
no_replacement: [No verified part of the catalogue clears this, 器件库中没有能解决此项的已核实器件]
remove_part: ["{place} → not fitted", "{place} → 不贴"]
rests_on: ["This fails if the assumption holds: {guesses}", "若以下假定成立则不通过：{guesses}"]
if_role: ["{part} as the {role}", "{part} 是{role}"]
if_bank: ["{part} alone as the {role}", "{role}只有 {part}"]
if_on_a_rail: ["{part} could stand on neither rail; this fails unless it has a lower voltage across it", "{part} 不能接在输入或输出上；除非其两端电压更低，否则不通过"]
not_identified: ["Not identified: {roles}", "未能识别：{roles}"]
by_code: ["{name} of {part}, as the usual numbering reads {text}", "{part} 的{name}，按常见编码规则从 {text} 读出"]
by_shape: ["{name} of {part}, going by {text}", "{part} 的{name}，根据 {text} 推断"]
set_by: ["the output that {regulator} is set to", "{regulator} 所设定的输出"]
rows_skipped: ["Rows with no designator or no part were left out: {names}", "以下各行没有位号或器件，未计入：{names}"]
sheets_absent: ["These sheets were not found in the schematic's folder, so their parts are missing: {names}", "原理图所在目录中找不到这些子图，其器件未计入：{names}"]
export_netlist: ["A schematic is read as its list of parts. For roles from the wiring, choose File > Export > Netlist in KiCad's schematic editor, and check that file", "原理图只按物料清单读取。要从连线得出角色，请在 KiCad 原理图编辑器中选择 文件 > 导出 > 网表，再校核该文件"]
pins_unnamed: ["The wiring of {name} could not be followed from its pins' names, so the netlist is read as a list of parts", "无法从引脚名追踪 {name} 的连线，网表只按物料清单读取"]
add_regulator: ["{mpn} is not in the catalogue, so its own limits were not checked. To add it from its datasheet: buckstop parts add DATASHEET.pdf --mpn {mpn}", "{mpn} 不在器件库中，未校核其自身限值。从数据手册添加：buckstop parts add 数据手册.pdf --mpn {mpn}"]
several_regulators: ["The board has several regulators ({names}). The request is taken to describe {name}; name another in --request to review that", "板上有多个稳压器（{names}）。需求按 {name} 理解；要校核其他稳压器，请在 --request 中写明"]
left_out: ["{names}, in parallel with the {role}, had only the voltage rating checked", "与{role}并联的 {names} 只校核了耐压"]
named_topology: ["The file's name suggests the {topology} topology, which is not supported yet and which a list of parts does not show. If that is so, say it in --request", "文件名提示这是{topology}拓扑；该拓扑暂不支持，且物料清单无法体现。若确实如此，请在 --request 中说明"]
team_rule: ["Team rule {name}, version {version}", "团队规则 {name}（第 {version} 版）"]
set_by_plugin: ["set by rule {id} of the plugin {plugin}", "由插件 {plugin} 的规则 {id} 设定"]
plugin_rule_broke: ["This rule of the plugin {plugin} could not be applied: {cause}", "插件 {plugin} 的这条规则未能执行：{cause}"]
plugin_not_loaded: ["Any rules of the plugin {plugin}, which did not load", "插件 {plugin} 的规则（该插件未能加载）"]

not_checked:
  - - Layout, and the switching spikes and ringing that it sets
    - EMI and EMC
    - Cooling on the real board, and heat passed between parts; temperatures use each datasheet's test board
    - Ripple from capacitor ESL, and in pulse skipping below the lightest load checked
    - The input filter and source impedance, and capacitance in the load
    - Stock, price and supply status today
  - - 布局，及其决定的开关尖峰与振铃
    - EMI 与 EMC
    - 实际电路板的散热和器件间的热耦合；温度按各手册的测试板计算
    - 电容 ESL 引起的纹波，以及低于最轻校核负载时跳脉冲的纹波
    - 输入滤波器与电源内阻，以及负载端的电容
    - 当前的库存、价格与供货状态
not_checked_controller:
  - - Layout, the ringing that it sets, and any snubber or gate resistor that it calls for
    - Turn-on of the low side by the switch node's edge, and noise on the current sense
    - EMI and EMC
    - Cooling on the real board, and heat passed between the MOSFETs; temperatures use each datasheet's test board
    - An external supply on VCC; the gates are taken to be driven from the input
    - Ripple from capacitor ESL, and in pulse skipping below the lightest load checked
    - The input filter and source impedance, and capacitance in the load
    - Stock, price and supply status today
  - - 布局及其决定的振铃，以及因此可能需要的吸收电路或栅极电阻
    - 开关节点边沿引起的低边误开通，以及电流检测上的噪声
    - EMI 与 EMC
    - 实际电路板的散热和两只 MOSFET 间的热耦合；温度按各手册的测试板计算
    - VCC 的外部供电；此处按栅极由输入供电计算
    - 电容 ESL 引起的纹波，以及低于最轻校核负载时跳脉冲的纹波
    - 输入滤波器与电源内阻，以及负载端的电容
    - 当前的库存、价格与供货状态
not_checked_linear:
  - - Ripple on the source, which uses up headroom and is rejected less well above 120 Hz
    - Cooling on the real board; temperatures use the datasheet's test board, and depend strongly on copper area
    - Reverse current into the regulator if its input is shorted
    - Stock, price and supply status today
  - - 输入电源的纹波：它会占用压差，且高于 120 Hz 时抑制比下降
    - 实际电路板的散热；温度按手册的测试板计算，且与铺铜面积关系很大
    - 输入短路时流入稳压器的反向电流
    - 当前的库存、价格与供货状态
