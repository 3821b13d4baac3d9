# key: [English, Chinese]
titled: ["{title}: {text}", "{title}：{text}"]
two_sentences: ["{first}. {second}", "{first}。{second}"]
of_role: ["{title} ({role})", "{title}（{role}）"]
by_estimate: ["Missed only with the cautious estimates. {advice}", "仅在采用保守估计时不满足。{advice}"]
no_role: ["Not checked: the design has no {role}", "未校核：设计中没有{role}"]
no_value: ["Not checked: no source gives the {role}'s {quantity}", "未校核：没有来源给出{role}的{quantity}"]
no_regulation: ["Not checked: the output is out of reach even at the highest input", "未校核：即使在最高输入下也达不到输出电压"]
no_steady_state: ["Not checked: the solver found no steady state for this output filter", "未校核：求解器未找到此输出滤波器的稳态"]

unsupported_topology: ["The {topology} topology is not supported yet: Buckstop designs and checks buck converters", "暂不支持{topology}拓扑：Buckstop 目前只设计和校核降压变换器"]
unsupported_step_up: ["The output is not below the lowest input, so a buck cannot hold it; boost and buck-boost are not supported yet", "输出不低于最低输入，降压变换器无法稳压；暂不支持升压和升降压"]
unsupported_isolated: ["Isolated supplies are not supported", "不支持隔离电源"]
unsupported_mains: ["Mains input is not supported", "不支持市电输入"]
nothing_fits: [No verified part meets this, 没有经过核实的器件能满足此需求]
not_catalogued: ["{mpn} is not in the catalogue. Nearest names: {similar}", "{mpn} 不在器件库中。相近型号：{similar}"]
binds: ["The constraint that binds is {name} ('{words}'). At {value}, a design on {mpn} meets the rest", "受限于{name}（“{words}”）。放宽到 {value}，用 {mpn} 即可满足其余要求"]
binds_outright: ["The constraint that binds is {name} ('{words}'). Without it, a design on {mpn} meets the rest", "受限于{name}（“{words}”）。去掉这一条，用 {mpn} 即可满足其余要求"]
beyond_every_part: ["The constraint that binds is {name} ('{words}'): the catalogue's regulators reach {value} ({mpn})", "受限于{name}（“{words}”）：器件库中的稳压器最多到 {value}（{mpn}）"]
several_bind: ["Relaxing any one constraint is not enough; the nearest regulators below show what stops each", "只放宽一条约束还不够；各稳压器落选的原因见下"]
no_passive: ["No {role} in the catalogue fits it", "器件库中没有合适的{role}"]
leaves_unknown: ["Its datasheet lacks the loop data or the minimum on-time to check it", "其手册缺少环路参数或最小导通时间，无法完成校核"]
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
