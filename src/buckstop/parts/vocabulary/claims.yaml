# The words of a text under audit. docs/audit.md explains how they are used.
#
# tags -> phrases, parted by commas. A phrase gets the tags of every line that it stands in. Case, spaces, hyphens,
# underscores and the endings -s, -ed and -ing do not matter, and the longest phrase wins.
# claim_quantities.yaml says which tags, with which unit, name which quantity.
words:
  # What is measured
  voltage: voltage, volts, 电压, 电压值, 电平
  current: current, amperage, 电流, 电流值, carry, carries, carrying, 流过
  resistance: resistance, resistor, 电阻, 阻值, 电阻值, 电阻器
  power: power, wattage, 功率
  frequency: frequency, freq, clock, oscillator, switch at, switches at, 频率, 振荡频率, 振荡器, 开关频率, 主频, 定频, 工作频率
  temperature: temperature, temp, 温度
  time: time, 时间
  # Where
  input: >-
    input, battery, bus, adapter, powered from, fed from, mains, 输入, 输入端, 输入侧, 供电, 电源电压, 母线, 电池, 适配器, 宽压, supply
    voltage, source voltage, going in
  input rating: >-
    accept, operate from, operates from, operating from, work from, works from, run from, runs from, operating voltage,
    working voltage, operating range, operate up to, operates up to, works up to, runs up to, 工作电压, 工作范围
  input rating min: start from, starts from, start at, starts at, works down to, operates down to, runs down to, 起步
  input max rating: >-
    operate up to, operates up to, works up to, runs up to, works to, operates to, runs to, good up to
  output: >-
    coming out, output, deliver, sources, 输出, 输出端, 输出侧, 带载, 带载能力, 电流能力, will source, can source, to source, can supply,
    supplies, produce, generate, boost up to, boosts up to, boost to, boosts to, step up to, steps up to, step down
    to, steps down to, stepped down to, adjusts from, 转, 转成, 转为, 转换为, 转换到, 转换成, 降压到, 降压至, 升压到, 升压至, could make, can
    make, making, to make
  load: load, loaded, flowing, 流过, 带, 负载, 满载, 负荷
  rail: rail, 电源轨, supply, source, supply rail, 电源
  inductor: inductor, inductance, choke, coil, winding, 电感, 电感值, 电感量, 感值, 感量, 电感器, 功率电感, power inductor
  capacitor: >-
    capacitor, capacitance, cap, mlcc, ceramic, electrolytic, polymer, tantalum, 电容, 电容器, 电容值, 容值, 容量, 电容量, 陶瓷,
    电解, 固态, 钽, 聚合物
  ceramic: mlcc, ceramic, 陶瓷
  electrolytic: electrolytic, 电解
  polymer: polymer, 固态, 聚合物
  tantalum: tantalum, 钽
  diode: >-
    diode, schottky, rectifier, catch diode, 二极管, 肖特基, 续流管, 整流管, 续流二极管
  mosfet: mosfet, fet, mos, nmos, pmos, transistor, mos管, 场效应管, 开关管, 功率管, 管子, power switch, 功率开关
  switch: switch, sw, 开关
  high_side: high side, upper fet, top fet, upper switch, top switch, hs, 高边, 高侧, 上管, 上桥, 上下管
  low_side: low side, lower fet, bottom fet, lower switch, bottom switch, ls, 低边, 低侧, 下管, 下桥, 上下管
  device: >-
    part, chip, ic, device, regulator, converter, controller, switcher, module, 芯片, 器件, 稳压器, 转换器, 变换器, 控制器,
    模块, 主控, this ic, this regulator, this controller
  # Whether a switch or a rectifier is in the part. The last line makes it some other diode or transistor.
  inside: internal, internally, integrated, integrate, built in, on chip, 内置, 内部, 集成, 自带
  outside: external, externally, discrete, need, needed, require, required, 外接, 外置, 外部, 外加, 外挂, 需要, 需, 无需, 不需要
  pair: both, two, dual, 两个, 两只, 两颗, 双, 上下
  auxiliary: protection, polarity, body, zener, esd, oring, disconnect, load switch, 保护, 防反, 反接, 体二极管, 稳压管
  # What about it
  ripple: ripple, ripples, 纹波, 脉动
  swing: peak to peak, pk pk, p p, pp, swing, 峰峰值, 峰-峰值
  peak: peak, pk, crest, 峰值
  valley: valley, trough, 谷值
  rms: rms, root mean square, 有效值, 均方根
  average: average, avg, mean, dc current, 平均, 平均值
  continuous rating: continuous, continuously, 连续, 持续
  limit: >-
    current limit, overcurrent, ocp, trip, limits, cycle by cycle, 限流, 过流, 电流限制, 电流限值, 限流值, 限流点, 逐周期, 过流保护, 电流极限,
    limit
  saturation: saturation, saturate, saturates, sat, 饱和
  heating: heat rating, heating, thermal current, 温升电流, 发热电流
  quiescent: >-
    quiescent, idle, no load, non switching, not switching, supply current, operating current, 静态, 空载, 静态功耗, sleep,
    sleep mode, sip, unloaded, 不开关
  shutdown: shutdown, shut down, shuts down, disabled, 关断, 关机
  standby: standby, 待机, 休眠
  adjust: adjust pin, adj pin, 调整脚, 调整端, adj脚
  overheat: >-
    thermal shutdown, thermal protection, overtemperature, otp, tsd, thermal cutoff, 过温, 过热, 热关断, 热保护, 过温保护, 过热保护
  reference: reference, ref, feedback, fb, vsense, bandgap, 基准, 反馈, 参考电压, 参考
  enable: enable, en, ena, 使能
  pin: pin, 引脚, 脚, 管脚
  threshold: threshold, 阈值, 门限, 门槛, 开启电压
  lockout: uvlo, undervoltage, lockout, 欠压, 欠压锁定, 欠压保护
  falling: falling, 下降沿, 下降阈值
  plateau: plateau, 平台
  hysteresis: hysteresis, 迟滞, 回差, 滞回
  dropout: dropout, 压差, 最小压降
  drop: drop, forward drop, 压降, 导通压降
  reverse: reverse, blocking, block, 反向, 反压
  leakage: leakage, 漏电, 漏电流
  drain: drain, drain source, drain to source, breakdown, 漏源, 漏极, 击穿
  gate: gate, gate drive, drive, driven, gate source, gate to source, 栅极, 驱动, 栅源, 栅压, 门极
  conduction: conduction, conducting, on state, on resistance, 导通, 导通电阻, 内阻, 导通内阻, 导通阻抗
  switching: switching, transition, 开关损耗, 开关频率
  copper: copper, dcr, dc resistance, 铜损, 直流电阻, 直流阻抗
  esr: esr, equivalent series resistance, impedance, 等效串联电阻, 阻抗
  capacitive: capacitive, capacitance term, 容性, 电容分量
  loss: >-
    loss, losses, dissipation, dissipate, dissipates, dissipated, dissipating, burn, waste, lose, loses, heat, 损耗, 功耗, 耗散,
    发热, 铜损, 开关损耗, 消耗, 耗掉
  total: total, overall, 总, 总共, 合计, 总计
  efficiency: efficiency, efficient, 效率
  duty: duty, duty cycle, duty ratio, 占空比
  on_time: on time, on pulse, pulse width, 导通时间, 开通时间, 脉宽, 脉冲宽度, on for, conducts for
  off_time: off time, 关断时间, 截止时间, 关闭时间
  edge: edge, edge time, transition time, switching time, 边沿时间, 开关时间
  period: period, 周期
  soft_start: soft start, slow start, 软启动, 软起动, 缓启动
  foldback: foldback, fold back, folds back, short circuit, 降频, 短路, 折返
  crossover: crossover, bandwidth, 穿越, 带宽, 交越, 剪切频率
  resonance: resonance, resonant, double pole, lc, corner frequency, 谐振, 双极点, 转折频率, 截止频率
  zero: zero, 零点
  right_half: rhp, rhpz, right half plane, 右半平面
  junction: junction, die, 结温, 结点, 芯片温度
  ambient: ambient, air, environment, enclosure, room temperature, 环境, 环温, 室温, 空气, room
  case: case, 外壳, 壳温, 结到壳, 结壳
  board: board, pcb, 电路板, 板
  storage: storage, 存储, 储存, 贮存
  rise: rise, rises, self heating, hotter, above ambient, 温升, 升高, 升温
  thermal: thermal resistance, thermal impedance, 热阻
  height: height, tall, taller, tallest, high, thick, thickness, profile, stands, 高, 高度, 厚, 厚度
  height own max: height limit, lid, headroom of, clearance, 限高, 高度限制, 净高, 净空
  top: top, upper, 上分压, 上电阻, 上臂, 上拉, 上端, 上反馈, 上偏置, 上侧, 上面, 上边, upper one
  bottom: >-
    fb to ground, fb to gnd, bottom, lower resistor, lower feedback, lower divider, 下分压, 下电阻, 下臂, 下拉, 下端, 下反馈, 下偏置, 下侧, 下面, 下边, lower one
  divider: divider, 分压
  sense: sense, shunt, sensing, 采样, 检测, 检流
  bootstrap: bootstrap, boot, bst, 自举
  bypass: bypass, decoupling, high frequency, 旁路, 去耦, 高频
  effective: effective, derated, 有效, 实际容量
  tolerance: tolerance, accuracy, accurate, precision, 精度, 容差, 公差
  critical: boundary, critical, 临界, 边界, dcm, discontinuous, 断续
  step: load step, load transient, step, 负载阶跃, 阶跃, 负载跳变, 负载突变
  to_board: junction to board, junction to lead, 结到板, 结到电路板, 结到引脚
  drop forward: forward, forward drop, 正向, 正向压降
  draw: draw, consume, pull, 吸取, 汲取, 消耗
  rating able: >-
    can, support, handle, take, provide, cover, accept, able, will source, can source, can supply, operate from,
    operates from, operating from, work from, works from, run from, runs from, 支持, 提供, 允许, 能, 能够, 可以, 可, 满足, 覆盖,
    could make, can make
  change: >-
    increase, reduce, reduction, improve, improvement, cut, save, raise, lowers, 增加, 减少, 降低, 提升, 减小, 下降, 节省, 增大,
    降温
  from: from, 从
  limited: limited to, limited, 限制在
  overvoltage: overvoltage, ovp, 过压
  cites: datasheet, data sheet, 手册, 规格书, 数据手册
  measures: week, day, month, year, point, times, cycle, 周, 天, 年, 倍, 个月, 个百分点, 百分点
  one: one, ones
  by: by
  "on": "on"
  only: only, just, 只能, 只有, 仅, 只
  surge: surge, 浪涌
  # These make a figure something else than the quantity beside them.
  other: >-
    overshoot, undershoot, droop, sag, spike, ringing, noise, margin, headroom, difference, error, deviation,
    offset, drift, surge, inrush, transient, clamp, tvs, fuse, snubber, compensation network, pole, across, apart,
    extra, additional, cost, gain, regulation, trace, via, psrr, emi, emission, load dump, derate, derating, spare,
    lifetime, mtbf, parasitic, stray, 寄生, 杂散, 过冲, 下冲, 跌落, 尖峰, 振铃, 噪声, 裕量, 余量, 裕度, 差值, 电压差, 误差, 偏差, 漂移, 浪涌, 冲击, 瞬态, 钳位, 保险丝, 吸收, 极点, 两端, 额外,
    调整率, 走线, 过孔, 降额, 波动, 衰减, 高出, 相差, ring, settle, oscillate, surface, 表面
  derated: tolerance, derate, derating, derated, 容差, 公差, 降额, 偏差
  ideal: ideal, ideally, lossless, 理想, 理论
  # Which bound
  max: >-
    max, maximum, up to, at most, as high as, as fast as, as much as, highest, largest, upper limit, ceiling, top out, tops
    out, ends at, no more than, not exceed, not to exceed, no worse than, no higher than, capped, limited to, 最大,
    最高, 上限, 最大值, 最多, 高达, 不超过, 不会超过, 不高于, 不大于, 不能超过, 不得超过, 至多, 封顶, 可到, 可以到, 能到, 可达, stops at, maxes out, max out,
    never exceed, 不要超过, 别超过, 不可超过, 不应超过, 不宜超过, 顶多, boost up to, boosts up to, all the way up to
  min: >-
    min, minimum, at least, as low as, as little as, as short as, down to, lowest, smallest, lower limit, no less than, no lower than,
    no slower than, 最小,
    最低, 下限, 最小值, 至少, 低至, 不低于, 不小于, 不少于, 最短, 起
  typ: typ, typical, typically, nominal, nominally, nom, 典型, 典型值, 标称, 标称值
  below: below, under, less than, lower than, slower than, within, 小于, 低于, 以下, 以内, 不到
  above: above, over, more than, faster than, greater than, higher than, exceed, or more, or higher, 大于, 高于, 以上, 超过
  absolute: absolute maximum, absolute max, abs max, absolute, abs, 绝对最大, 绝对最大值, 绝对最大额定值, 绝对, 极限, 极限值
  withstand rating: withstand, survive, tolerate, 耐压, 耐压值, 耐受, 承受
  operating: operating, operation, operate, recommended, normal, 工作, 正常, 推荐工作, 运行
  guaranteed: guarantee, guaranteed, worst case, assured, 保证, 最坏, 最差, 确保
  approx: >-
    about, around, roughly, approximately, approx, nearly, almost, close to, near, circa, or so, 约, 大约, 约为, 左右, 大概,
    近似, 差不多, 接近, 约等于, 将近
  # Whose figure it is
  rating: >-
    rated, rating, capable, capability, good for, good to, specified, spec, datasheet, offer, feature, adjustable,
    programmable, fixed, internal, integrated, built in, 额定, 额定值, 可调, 固定, 内置, 内部, 集成, 手册, 规格书, 数据手册, 能力, 具有, 具备, 可达,
    可到, 可以到, 能到, 高达, 规格, adjusts from, boost up to, boosts up to
  # What follows one of these is a finding or hearsay, never a premise.
  reported: >-
    measure, measurement, observe, saw, bench, my test, scope, scoped, oscilloscope, multimeter, probed, tested, 示波器, 万用表, 量到,
    eval board, evaluation board, evm, most, usually, 测得, 实测, 测出,
    测到, 测试结果, 评估板, 大多数, 多数
  ought: should, 应, 应该
  listing: bom, bill of materials, component, parameter, spec, specification, summary, 物料, 清单, 参数, 指标, 方案, 选型
  range: range, between, span, 范围, 区间, 之间
  own: >-
    your, our, my, you have, you need, we have, we need, i need, i have, you want, requirement, application, design, project,
    system, this case, example, operating point, condition, scenario, actual, 你的, 您的, 我们, 我的, 本设计, 设计, 需求, 要求, 应用,
    系统, 项目要求, 工况, 条件, 本例, 实际, 场景, 设计指标
  assume: >-
    assume, assuming, assumption, suppose, let, given, say, if, taking, choose, chose, chosen, pick, select, set, go with,
    standard value, nearest, round up, 假设, 假定, 设, 已知, 若, 如果, 取, 选, 选用, 选择, 选取, 设定, 设置, 设为, 按, 定为, 标准值, 取值
  assume target: target, aim, aiming, want, desired, budget, goal, allowing, allowed, 目标, 期望, 希望, 要求, allow
  using: use, using, with, add, fit, place, put, try, 用, 使用, 采用, 并, 加, 并联, 搭配, 配
  advised: recommend, suggest, go with, choose, pick, best, will do, 推荐, 建议, 首选, 选用, 就行, 可以用, 改用
  result: >-
    comes to, come to, comes out, works out, work out, gives, giving, yield, result, calculate, calculated, compute,
    get, required, need, needed, require, equals, becomes, ends up, will be, would be, measured, achieve, expect, 得,
    得到, 可得, 算得, 算出, 计算, 计算值, 所需, 需要, 需, 结果, 等于, 求得, 实测, 达到, 预计, 估算, drops to, drop to, falls to, fall to, rises to,
    brings, makes, sees, see, reaches, reach, 降为, 变为, 变成, will, left, 只剩, 剩下, 剩, calls for, call for, 算下来, 算出来
  # The quantity beside one of these is asked for.
  asks: >-
    what, how much, how many, how large, how big, how long, how hot, how high, calculate, compute, work out, where's, where is, determine, estimate, find,
    solve for, give me, tell me, where is, size the, 什么, 多少, 多大, 多高, 多长, 几伏, 几安, 计算, 求, 算一下, 算算, 估算, 算出, 帮我算, 请算
  please: please
  # Grammar
  is: is, are, was, be, equals, has, have, sits, stays, remains, 是, 为, 有, 约为, 属于, 等于
  at: at, for, with, when, during, given, from, into, 在, 当, 对于, 以
  when: 时, 下, 的话, 情况下, 条件下, 时候
  of: of, 的
  article: a, an, the, 一个, 一颗, 一款, 一种, 一只
  break: and, but, while, whereas, although, though, because, since, however, plus, 但, 但是, 不过, 而, 且, 并且, 因为, 同时, 以及
  break so: so, therefore, thus, hence, 所以, 因此, 则, 那么, 故
  joins: and, or, 和, 与, 或, 及, 跟, 或者
  to: to, through, up to, 到, 至, all the way up to
  converts: >-
    down to, into, 升, 降, 变成, 转, 降到, 降至, 降为, 降压到, 降压至, 升到, 升至, 升压到, 升压至, 转成, 转为, 转换为, 转换到, 转换成, 变, boost to, boosts to, step up
    to, steps up to, step down to, steps down to, stepped down to
  between: between
  respectively: respectively, 分别
  aside_after: 相比, 不同, 类似, 一样, 相似, 兼容
  versus: versus, vs, against, compared with, compared to, 对, 对比
  aside: >-
    than, unlike, like, compared with, compared to, instead of, rather than, replace, replacing, replacement for, alternative to,
    similar to, compatible with, same as, successor to, brother of, versus, vs, avoid, 比, 相比, 相比于, 不同于, 不像, 类似, 顶替,
    替代, 代替, 取代, 兼容, 别用, 不要用, 优于
  it: >-
    it, its, this part, this chip, this device, this ic, this regulator, this controller,
    the part, the chip, the device, the ic, 它, 其, 该, 这颗, 这款, 此, 本芯片
  which: which, whose, that
  former: former, 前者, the first
  latter: latter, 后者, the second
  both: both, all, each, either, they, 都, 均, 两者, 二者, 两款, 两颗都, 它们, neither, 都不
  variant: version, variant, option, suffix, 版本, 版, 后缀
  negated: >-
    not, no, never, isn't, doesn't, don't, without, cannot, can't, won't, nor, lacks, 不, 不是, 并非, 没有, 无, 不能, 不支持, 无需,
    不需要, 不用, 并不, neither, 都不
  rejects: >-
    not, cannot, can't, won't, isn't, doesn't, don't, too, exceed, unsuitable, insufficient, rule out, rules out, ruled out,
    avoid, fail, beyond, destroy, damage, instead, short of, only, 不能, 不够, 不行, 不适合, 不满足, 不可, 不足, 无法, 别用, 不要用,
    超过, 超出, 排除, 不推荐, 不建议, 不合适, 损坏, 烧, 太, 只有, 仅, 不符合, ❌, ✗
  "yes": yes, ✓, ✔, ✅
  "no": 否, ✗, ❌
  note: note, notes, remark, comment, reason, why, description, test condition, 备注, 说明, 理由, 注释, 测试条件, 作用, 优点, 缺点
  filler: >-
    only, just, also, still, very, should, must, may, value, level, dc, full, fully, wide, low, here, now, in, on,
    by, as, this, we, you, i, run, running, exactly, well, out, up, 值, 了, 也, 还, 就, 才, 只, 仅, 可, 可以, 能, 会, 将, 应, 应该,
    要, 达, 宽, 直流, 即, 个, 颗, 只有, 可能, 调, 大小, 参数, 数值, 均为, 这个, then, about to
  # A number after one of these names something, and one before these counts something.
  numbers: >-
    step, figure, fig, table, page, p, section, chapter, equation, eq, rev, revision, version, type, class, grade, level, pin,
    option, note, item, ticket, issue, bug, cispr, iso, iec, en, ul, ipc, gb, jesd, rfc,
    usb, layer, phase, channel, method, case,
    january, february, march, april, june, july, august, september, october, november, december, 第, 图, 表, 步骤, 方案, 公式,
    式, 版本, 引脚, 编号, 工单, 单号
  counts: >-
    layer, pin, pcs, piece, cell, lead, via, oz, 步, 页, 章, 节, 层, 脚, 引脚, 颗, 个, 只, 路, 月, 日, 号, 种, 款, 点, 串, 片, 项, 类
  document: >-
    ticket, issue, bug, jira, task, document, doc, app note, application note, drawing, commit, invoice, work order, test case,
    serial number, 工单, 单号, 工单号, 缺陷单, 问题单, 变更单, 任务, 订单, 批次, 文档, 应用笔记

# As `words`, but these may also stand in a formula. A symbol may end in max, min, typ, nom or pp.
symbols:
  input voltage: vin, vi, uin, ui, vbat, vbus, vsupply
  output voltage: vout, vo, uout, uo
  output current: iout, io, iload
  input current: iin
  output power: pout, po
  frequency switching: fsw, fs, fosc
  reference voltage: vref, vfb
  ripple current: δil, δi, dil, di, ipp, ilpp, iripple, ilripple, deltai, deltail, δilpp
  ripple voltage: δv, δvout, δvo, δu, δuo, dv, vpp, vripple, voutripple, deltav
  ripple voltage input: δvin
  ripple voltage esr: δvesr, vesr
  ripple voltage capacitive: δvc, δvcap
  ripple ratio: kind, lir, kripple
  peak current: ipk, ipeak, ilpk, ilpeak, ilmax, il(peak), il(pk), il(max), ip, iswpeak
  valley current: ivalley, ilvalley, ilmin
  rms current: irms, ilrms, il(rms)
  rms current input capacitor: icinrms, icin, icin(rms)
  average current inductor: il, ilavg, il(avg), ildc
  saturation current: isat
  limit current: ilim, ilimit, icl, iocp
  quiescent current: iq
  shutdown current: isd, ishdn
  forward voltage: vf, vd
  reverse voltage: vr, vrrm
  drain voltage: vds, vdss, bvdss
  gate: qg
  gate voltage: vgs
  gate threshold voltage: vth, vgsth, vgs(th)
  diode current average: if(av), ifav
  conduction resistance: rds, rdson, rds(on), ron
  copper resistance: dcr, rdc, rdcr
  esr resistance: esr, resr
  top resistance: rtop, rfbt, rupper, rup, rh, rhs
  bottom resistance: rbot, rbottom, rfbb, rlower, rdown, rlow, rls
  first resistance: r1, rfb1
  second resistance: r2, rfb2
  load resistance: rload
  sense resistance: rsense, rs, rcs
  output capacitor: cout, co, coss
  input capacitor: cin, ciss
  bootstrap capacitor: cboot, cbst
  soft_start capacitor: css
  soft_start time: tss
  inductor: l1, lmin
  inductor result: lmin, lcalc, lreq
  inductor critical: lcrit
  on_time: ton
  off_time: toff
  period: tsw, ts
  junction temperature: tj
  ambient temperature: ta, tamb
  case temperature: tc
  rise temperature: δt, δtj
  thermal ambient: θja, rθja, rthja, rth(ja), rth(j-a), thetaja, rja
  thermal case: θjc, rθjc, rthjc, rth(jc), rth(j-c), thetajc
  loss power: pd, ploss, pdiss, pic, pldo
  loss power total: ptot, ptotal
  loss power conduction: pcond, pcon
  loss power switching: psw
  loss power diode: pdiode
  loss power copper: pdcr, pcu, pl
  efficiency: η, eta, eff
  duty max: dmax
  duty min: dmin
  crossover frequency: fc, fco
  resonance frequency: flc, f0
  esr zero frequency: fesr, fzesr
  right_half frequency: frhp, frhpz

# One letter is a symbol only in this case, and only beside a sign of arithmetic.
letters: {D: duty, L: inductor, C: capacitor, f: frequency, F: frequency, P: power, T: period, I: current, R: resistance,
          V: voltage, U: voltage, r: ripple ratio, K: ripple ratio, k: ripple ratio, H: height}

# Statements of kind. catalogue quantity -> value -> phrases.
kinds:
  rectification:
    synchronous: >-
      synchronous, synchronous rectification, synchronously rectified, sync buck, 同步, 同步整流, 同步整流管, 同步型, 同步式
    diode: >-
      non synchronous, asynchronous, non sync, async, 非同步, 异步, 非同步整流, 异步整流, 二极管整流
  topology:
    buck: buck, step down, 降压, 降压型, 降压到, 降压至
    boost: boost, step up, 升压, 升压型, 升压到, 升压至
    ldo: ldo, linear regulator, low dropout regulator, 线性稳压, 线性稳压器, 低压差线性稳压器
    buck_boost: buck boost, inverting, sepic, 升降压, 反相, 负压
    flyback: flyback, 反激
  channel:
    "n": n channel, n沟道
    p: p channel, p沟道
  control:
    voltage_mode: voltage mode, 电压模式, 电压模
    peak_current_mode: current mode, peak current mode, 电流模式, 峰值电流模式, 电流模, 峰值电流控制
    constant_on_time: constant on time, cot, d cap, d cap2, d cap3, adaptive on time, 恒定导通时间, 恒导通时间
  compensation:
    internal: internal compensation, internally compensated, 内部补偿, 内置补偿
    external: external compensation, externally compensated, 外部补偿, 外置补偿

# Phrases that only look like one of the above.
plain: >-
  同步时钟, 外部同步, 频率同步, 同步到, 时钟同步, 同步引脚, 下面是, 下面给, 以下是, 如下, 一下, 下列, 高效, 高压, 高温, 较高, 更高, 提高, 很高, 得多, 值得, 不错,
  对应, 其中, 其他, 其实, 此外, 此时, 比较, 比如, 比例, 用于, 作用于, 起来, 一起, 变化, 设备, 带来, 带有, 模板, 有些, 所有, 参考设计, high efficiency,
  high current, high voltage, power supply, power stage, power good, in case, this one, reference design, over temperature range

# Packages that go by several names. The first name is the family.
packages:
  - SOIC SO SOP HSOIC HSOP ESOP SOICE SOPOWERPAD POWERPAD PSOP
  - TO263 D2PAK DDPAK
  - TO252 DPAK
  - TO220
  - TO251 IPAK
  - TO277 TO277A SMPC
  - TO92
  - SOT23 TSOT23 TSOT SOT26 TSOT26
  - SOT223
  - SOT89
  - SOT563
  - SC70
  - QFN VQFN WQFN DFN VDFN SON WSON VSON TDSON PDFN SUPERSO
  - MSOP HVSSOP VSSOP
  - TSSOP HTSSOP
  - DIP PDIP
  - SMA DO214AC
  - SMB DO214AA
  - SMC DO214AB
  - DO201 DO201AD
  - DO41
  - SOD123
# These may touch a unit without making a name of the figure: 2Apk.
touching: pk peak pp p avg cont continuous rms
chip_sizes: "0201 0402 0603 0805 1206 1210 1812 2010 2220 2512"
# Numbers with these before them are documents, not parts.
document_prefixes: ECN ECO ECR PCN AN APP DOC BUG HW SW FW JIRA PR TP CH SLVA SNVA SLUA SLVS SNVS JESD GPT
