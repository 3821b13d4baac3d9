# The words by which code reads a message and a draft, parted by commas. In one list the longest match wins.

# In the user's message
# A sentence that opens with one of these, or holds one of `asking`, changes no requirement.
opens_question: what, what's, why, how, which, where, when, is, are, does, do you, do i, will, would, should, can, could, explain,
  tell me, compare, describe, show me, give me an overview, suppose, calculate, compute
asking: "?, ？, 吗, 呢, 为什么, 为何, 怎么, 怎样, 咋样, 如何, 多少, 多大, 哪, 什么, 是否, 是不是, 有没有, 介绍, 解释, 对比, 比较, 如果"
# These make a request even of a question.
requesting: design a, design an, design me, design one, design for, design it, redesign, i need, we need, i want, we want, build,
  make it, make the, make me, keep it, keep the, change the, change it, set the, limit the, 设计一, 请设计, 设计个, 帮我设计,
  重新设计, 做一个, 做个, 我需要, 我要, 我想要, 能不能把, 能否把, 请把
# With one of these, a sum is only a part of what is wanted.
designing: design a, design an, design me, design one, design it, redesign, 设计一, 请设计, 设计个, 帮我设计, 重新设计
calculating: calculate, compute, work out, how much, what is the, what's the, what duty, show the working, 计算, 怎么算, 算一下,
  多少, 多大
trying: what about, how about, what if, why not, instead, try, swap, replace, would, could i use, can i use, can we use, work here,
  fit, suitable, 换, 改用, 改成, 试, 怎么样, 怎样, 咋样, 行吗, 行不行, 可以吗, 能用, 不用, 不选, 如果, 呢
adopting: use, go with, switch to, change, make, swap, replace, 用, 换成, 改成, 改为
searching:
  plainly: recommend, recommendation, suggest, suggestion, find, search, looking for, pick me, name a, name an, part number, do you have,
    have you got, have we got, do we have, got a, got an, got any, pick a, pick an, choose a, choose an, select a, select an, i'm after, i am after,
    有合适的, 有能用的, 给个料号, 库里有, 用哪, 还缺, 来一颗, 来一款, 推荐, 找, 搜, 有哪些, 有没有, 哪款, 选型, 选个, 选一, 选哪, 选什么, 哪个型号, 什么型号, 给个型号
  perhaps: list, which, any, is there a, is there an, what's a, what is a good, should i use, should i pick, should i buy, would you use,
    哪些, 用什么
# Beside a part's rating, one of the first list asks for such a part, unless one of the second puts it into the design.
floors: at least, or more, or higher, or better, or above, minimum, rated, isat, 至少, 以上, 不低于, 不小于, 耐压
substituting: what about, how about, what if, why not, instead, try, swap, replace, work here, enough, ok, okay, 换, 改, 试, 行吗, 行不行, 可以吗,
  够, 怎么样
# These ask for a value, though they hold a word of the next list.
wondering: do i need, do we need, would i need, will i need, 需要多
# With a component for its object, one of these asks for a part too.
wanting: need, want, i'd like, give me, 需要, 要一, 要个, 给我
categories:
  regulator: regulator, regulators, reg, ldo, ldos, 稳压器
  component: controller, controllers, converter ic, chip, chips, ic, inductor, inductors, choke, capacitor, capacitors, cap, caps, ceramic,
    mlcc, electrolytic, diode, diodes, schottky, mosfet, mosfets, fet, fets, resistor, resistors, 控制器, 芯片, 电感, 电容, 二极管, 肖特基, 电阻, mos管
topologies: which buck, which boost, a buck, a boost, buck for, boost for, buck ic, boost ic
# Before any component, these make a message one about a whole supply.
supplies: supply, converter, design, rail, board, in, out, input, output, vin, vout, 电源, 设计, 输入, 输出
auditing: audit, fact-check, fact check, is this right, is this correct, is this true, is that right, is that true, check this,
  verify this, 核查, 核对, 审核, 对不对, 对吗
reading: datasheet say, datasheet says, datasheet recommend, datasheet recommends, in the datasheet, according to the datasheet,
  layout, quote, 手册, 规格书, 布局
simulating:
  run: simulate, run a simulation, run the simulation, run ngspice, run spice, in ngspice, in spice, with ngspice, with spice, 仿真一下,
    做个仿真, 做仿真, 跑仿真, 跑一下仿真, 跑个仿真, 进行仿真, 仿真验证, 请仿真, 并仿真, 帮我仿真, 仿真这, 仿真该, 仿真看看
  topic: simulation, simulated, spice, ngspice, transient, 仿真
lowering: make it lower, make it thinner, make it flatter, make it shorter, make it slimmer, lower profile, too tall, too high,
  too thick, reduce the height, lower the height, 矮一点, 矮一些, 再矮, 更矮, 薄一点, 更薄, 再低一点, 做低一点, 太高了, 降低高度, 高度低一点,
  高度再低
dropping: drop, remove, forget, ignore, lift, never mind, no longer, any more, anymore, doesn't matter, does not matter,
  no height limit, no ripple limit, no limit, 取消, 去掉, 不限, 不用管, 无所谓, 不再
keeping: don't, do not, never drop, never forget, never ignore, must not, 别, 不要, 不能, 不可
restarting: start over, start again, start afresh, new design, forget everything, 重新开始, 从头开始, 新的设计, 全部清空
preferences:
  efficiency: more efficient, most efficient, higher efficiency, better efficiency, cooler, 效率更高, 效率高一点, 提高效率, 效率优先
  size: make it smaller, more compact, smallest, 小型化, 体积更小, 体积小一点, 面积小一点
  cost: cheaper, cheapest, lower cost, 便宜, 降低成本
# The requirements that a user may drop, by name.
limits:
  height_max: height, 高度, 限高
  ripple_max: ripple, 纹波
  efficiency_min: efficiency, 效率
  area_max: area, 面积
  cost_max currency: cost, price, budget, 成本
  fsw fsw_min fsw_max: frequency, 频率
  ambient_min ambient_max: ambient, 环境温度
  temperature_rise_max: temperature rise, 温升
  vout_tolerance: tolerance, accuracy, 精度
  vin_surge: surge, 浪涌
  synchronous: synchronous, 同步
  topology: topology, 拓扑
  use_parts avoid_parts: part, regulator, chip, 芯片, 器件
roles:
  regulator: regulator, chip, ic, 芯片, 稳压器
  inductor: inductor, choke, coil, inductance, 电感
  diode: diode, schottky, 二极管
  input_capacitor: input capacitor, input capacitors, input cap, input caps, input capacitance, cin, 输入电容
  output_capacitor: output capacitor, output capacitors, output cap, output caps, output capacitance, cout, 输出电容
  bootstrap_capacitor: bootstrap, boot capacitor, 自举
  feedback_top: upper feedback, top feedback, upper resistor, top resistor, 上分压, 上电阻
  feedback_bottom: lower feedback, bottom feedback, lower resistor, bottom resistor, 下分压, 下电阻
  timing_resistor: timing resistor, frequency resistor, 定时电阻
# What a question about the design is about, by the rules and results that answer it.
topics:
  junction_temperature total_loss efficiency: hot, heat, thermal, temperature, cooling, 热, 温, 散热
  efficiency total_loss: efficiency, efficient, loss, losses, 效率, 损耗
  loop_stability phase_margin gain_margin crossover: stable, stability, loop, phase margin, compensation, 稳定, 环路, 相位, 补偿
  output_ripple input_ripple inductor_ripple: ripple, noise, 纹波, 噪声
  height board_area: tall, height, high, size, area, big, 高度, 多高, 面积, 尺寸
  setpoint output_voltage output_voltage_min output_voltage_max: accuracy, accurate, set point, divider, feedback, 精度, 分压, 反馈
  switching_frequency duty_min duty_max min_on_time dropout: frequency, duty, 频率, 占空比
  alternatives: alternative, alternatives, other options, trade-off, trade-offs, tradeoffs, why this regulator, why this chip, 备选, 其他方案,
    取舍
# These ask what the user has required.
recalling: did i, i gave, i said, i give, i asked, was my, was the, were my, is my, are my, remind me, requirement, requirements, limit again,
  我之前, 我说的, 我给的, 我刚才, 来着, 要求是, 需求是
whole_design: design, bom, bill of materials, summary, summarise, summarize, parts list, pass, checks, warnings, requirements, limits,
  constraints, 设计, 方案, 物料, 总结, 校核, 需求, 约束
farewell: exit, quit, bye, 退出, 再见

# In a model's draft
# What a figure may be generally true of. With a part or a design under discussion, only `plainly_general` counts.
general: usually, usual, typically, typical, generally, normally, often, commonly, common, aim for, tend to, 一般, 通常, 往往, 常见, 常用,
  典型
plainly_general: rule of thumb, as a rule, in general, designers, engineers, people, most designs, many designs, is common, common practice,
  a common, good practice, textbook, 经验, 一般来说, 一般而言, 业界, 工程上, 常见做法
particular: this design, the design, your, our, my, this converter, the converter, this part, the part, this chip, the chip, this regulator,
  the regulator, this inductor, this one, this board, the device, this device, here, its, ours, yours, 本设计, 该设计, 这个设计, 本方案,
  该方案, 这个方案, 该芯片, 这颗, 这款, 该器件, 它, 你的, 您的
pronouns: it, it's, they, this, that, these, 这, 其
supposing: for example, for instance, e.g, suppose, say, assume, assuming, if, imagine, take, 例如, 比如, 假设, 假如, 如果, 若, 取
conditions: if you need, if you want, if you expect, if your, when you need, 如果需要, 如果你需要, 如果您需要, 若需要
with: with, tried, trial, at, 试, 换
adopted: now uses, now has, is now, design uses, i changed, i have changed, i swapped, i switched, has been changed, has been replaced,
  has been swapped, 已改, 已换, 已更换, 已替换, 现在采用
# At the start of a draft these answer the user's question, and so say what it says.
replies:
  "yes": yes, yep, yeah, correct, that is correct, that's correct, that is right, that's right, right, indeed, exactly, absolutely, it is,
    it does, it can, you are right, you're right, true, confirmed, 是的, 对, 对的, 没错, 正确, 可以, 能, 支持, 是, 行
  "no": no, nope, incorrect, that is wrong, that's wrong, false, it is not, it isn't, it does not, it doesn't, it cannot, 不是, 不对, 不行, 不可以,
    不能, 不支持, 否
# A sentence that is only one of these, or says it of a reference, denies the results beside it.
nothing_known: no data, no data available, no data is available, there is no data, there is no data available, no data was found,
  no results, not available, no information, 无数据, 没有数据, 暂无数据, 没有可用数据, 没有结果
approving: works, will work, is fine, are fine, is ok, is okay, is good, looks good, all good, is acceptable, within limits, within the limits,
  within your limits, no problem, no issues, done, success, successful, successfully, fits, meets, ready, 没问题, 没有问题, 可行, 合格, 成功,
  达标, 可以用
deriving: formula, by dividing, by multiplying, divided by, multiplied by, cannot calculate, can't calculate, cannot be calculated, 公式, 除以,
  乘以, 无法计算
# After an empty search, the first needs one of the second beside it.
none_exists: there are no, there is no, there's no, no such, 没有这样, 不存在, 市面上没有
searched: catalogue, catalog, database, verified, search, found, list, 器件库, 目录, 核实, 检索, 找到
# By the quantities that could bear them out. No fact bears out the last.
rankings:
  price cost: cheap, cheaper, cheapest, inexpensive, expensive, affordable, costlier, pricier, costs more, costs less, higher cost, lower cost,
    lowest cost, low cost, low-cost, higher price, lower price, cost-effective, cost effective, economical, 便宜, 更贵, 较贵, 昂贵, 成本更低, 成本更高,
    成本较低, 成本较高, 成本低, 成本高, 低成本, 价格更低, 价格更高, 价格低, 价格高, 性价比
  efficiency total_loss: more efficient, less efficient, most efficient, higher efficiency, lower efficiency, better efficiency, highest efficiency,
    best efficiency, runs cooler, runs hotter, 效率更高, 效率更低, 效率较高, 效率较低, 效率最高, 更高效, 更高的效率
  board_area height length width: more compact, most compact, smaller footprint, larger footprint, smaller package, larger package, smaller size,
    体积更小, 体积更大, 尺寸更小, 尺寸更大, 封装更小, 封装更大
  output_ripple: quieter, noisier, less noise, lower noise, more noise, 噪声更低, 噪声更小, 噪声更大
  repute: more reliable, less reliable, most reliable, more robust, higher quality, better quality, more popular, most popular, better performance,
    best performance, 更可靠, 可靠性更高, 质量更好, 性能更好, 更常用, 最常用
praising: good choice, great choice, suitable choice, right choice, good option, suitable option, good fit, is suitable, will fit, can be used,
  可以使用, 合适, 适合
none_found: no such part, no part meets, no parts meet, no suitable, no matching, no results, nothing fits, 没有符合, 没有满足, 没有合适
proposing: use, try, suggest, recommend, consider, could, would, should, might, can, choose, pick, go with, go to, move to, switch to, swap,
  instead, raise, increase, reduce, add, option, alternative, 建议, 推荐, 改用, 换成, 可以, 可用, 可选, 不妨, 试试, 考虑, 增大, 减小, 备选
choosing: uses, using, used, chose, chosen, picked, selected, based on, built around, is fitted, regulator is, inductor is, diode is,
  capacitor is, 采用, 选用, 使用了, 选择了, 选了, 用的是, 芯片为, 芯片是, 电感为, 电感是
recommending: recommend, suggest, use, choose, pick, go with, 推荐, 建议, 选, 用
rating: rated, rating, absolute, specified, datasheet, up to, maximum input, max input, withstands, handles, handle, accepts, supports,
  tolerates, capable, current limit, 额定, 绝对, 耐压, 手册, 最大输入, 最高输入, 支持, 承受, 限流
fitting: meets, meet, satisfies, fits, suits, suitable, works for, work for, works here, work here, will work, works fine, is fine, passes,
  drop-in, good choice, right choice, ideal, 满足, 适合, 符合, 可以用, 能用, 没问题
refusing: not, no, cannot, can't, won't, isn't, doesn't, never, too, destroy, damage, wrong, unsuitable, fails, lost, rejected, instead of,
  rather than, if, whether, 不, 没, 无法, 未, 损坏, 如果, 是否
# These refuse only what stands before them: "60 V exceeds its rating".
exceeding: exceeds, exceed, is beyond, is above, is over, is more than, is well above, is far above, is outside, 超过, 超出, 高于
# Beside one of these, a negation refuses nothing.
unrefusing: limited, less than, below, problem, issue, trouble, harm, doubt, not only, not just, not too, not exceed, not damage, 问题, 不止,
  不仅, 不错, 不会损坏, 不超过
theirs: your, you, requested, required, requirement, limit, target, spec, specification, asked, budget, allowed, 你, 您, 要求, 需求, 限制, 限高,
  上限, 目标, 指标
limiting: limit, height limit, ripple limit, requirement, target, 限高, 限制, 高度限制, 上限, 要求
uncatalogued: not in the catalogue, not in the catalog, not in my catalogue, not in my catalog, not in our catalogue, not in our catalog,
  not in the verified, isn't in the catalog, isn't in the catalogue, not in the database, not in my database, not listed, cannot find,
  can't find, could not find, couldn't find, no record of, no data on, no data for, 不在器件库, 不在目录, 不在已核实, 器件库中没有,
  器件库里没有, 未收录, 没有收录, 没有找到, 未找到, 查不到
bounds:
  below: under, below, less than, within, at most, no more than, not exceed, up to, <, ≤, 小于, 低于, 不超过, 未超过, 不高于, 不大于
  above: above, over, more than, at least, better than, exceeds, >, ≥, 大于, 高于, 不低于, 至少, 超过
# Where a figure is said to come from. The last such word before it counts.
origins:
  simulated: simulated, simulation, simulator, ngspice, ltspice, spice, 仿真
  calculated: calculated, calculation, computed, predicted, against, versus, vs, limit, target, 计算, 理论, 限值, 要求
# What a simulator measures.
measures:
  ripple output_ripple inductor_ripple settled_ripple: ripple, peak to peak, peak-to-peak, 纹波, 峰峰值
  mean output_voltage: mean, average, averages, settles at, output voltage, 平均, 均值, 输出电压
  peak inductor_peak peak_gain: peak, peaks, 峰值
  trough: trough, lowest, 谷值
  inductor_rms: rms, 有效值
  overshoot: overshoot, overshoots, 过冲, 超调
  undershoot: undershoot, undershoots, dips, droop, 下冲, 跌落
  crossover: crossover, 穿越
  bandwidth: bandwidth, 带宽
  phase_margin: phase margin, 相位裕量, 相位裕度
  gain_margin: gain margin, 增益裕量, 增益裕度
  low_frequency_gain gain_at_crossover: gain, 增益
roughly: about, around, roughly, approximately, near, nearly, some, ~, ≈, 约, 左右, 大概, 接近
# The figures of a design, as: unit, then the names under which the design's summary holds them.
figures:
  V output_ripple ripple_max: ripple, output ripple, noise, peak to peak, peak-to-peak, 纹波, 输出纹波
  V input_ripple input_ripple_max: input ripple, 输入纹波
  V output_voltage output_voltage_min output_voltage_max vout: output, out, vout, set point, setpoint, delivers, gives, 输出, outputs, outputs from, output ranges from, output voltage ranges from, output varies from, output goes from, output is from
  V vin_min vin_max vin_surge: input, in, vin, from, bus, supply, 输入
  V rated_voltage reverse_voltage: rated, rating, capacitor, capacitors, diode, 耐压, 额定, 电容, 二极管
  A iout_max load_step: load, output, out, delivers, supply, supplies, 负载, 输出, 满载
  A inductor_peak: peak, peak current, peaks, 峰值
  A inductor_ripple: ripple, peak to peak, peak-to-peak, 纹波
  A saturation_current: saturation, saturates, isat, 饱和
  A inductor_rms input_capacitor_rms output_capacitor_rms rms_current: rms, 有效值
  ratio efficiency efficiency_min: efficiency, efficient, 效率
  ratio duty_min duty_max: duty, 占空比
  ratio vout_tolerance setpoint tolerance: tolerance, accuracy, accurate, 精度, 公差
  W total_loss: loss, losses, loses, dissipates, dissipation, heat, 损耗, 功耗
  °C junction_temperature: junction, tj, die, reaches, runs at, hot, 结温
  °C ambient_max ambient_min: ambient, 环境
  Hz switching_frequency fsw fsw_min fsw_max: switching, switches, frequency, fsw, runs at, 开关频率, 频率
  Hz crossover: crossover, bandwidth, 穿越, 带宽
  ° phase_margin: phase, margin, 相位
  dB gain_margin: gain, margin, 增益
  m height height_max: height, tall, tallest, high, profile, thick, 高, 高度, 限高
  m² board_area area_max: area, footprint, board, 面积
  H inductance: inductor, inductance, 电感
  F capacitance: capacitor, capacitors, capacitance, cap, caps, 电容
  F effective_output_capacitance: effective, under bias, derated, 有效
  Ω resistance: resistor, resistors, divider, 电阻
  Ω dc_resistance: dcr, winding, dc resistance, 直流电阻
