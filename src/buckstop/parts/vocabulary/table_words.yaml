# The words of datasheet tables. table_rules.yaml says which of them together name a quantity.
# Letter case, hyphens and spacing between words do not matter. The longest wording wins.

# Column headings of a table with one parameter a row.
headings:
  min: [min, minimum, 最小值, 最小]
  typ: [typ, typical, nom, nominal, 典型值, 典型, 标称值]
  max: [max, maximum, 最大值, 最大]
  value: [value, values, rating, ratings, limit, limits, range, 值, 数值, 范围, 额定值, 极限值, 参数值]
  unit: [unit, units, 单位]
  conditions: [conditions, condition, test conditions, test condition, note test condition, comments, notes, note, 条件, 测试条件, 备注]
  symbol: [symbol, symbols, sym, 符号]
  label: [parameter, parameters, characteristic, characteristics, description, item, items, thermal metric, device, 参数, 项目, 热指标]

# A title makes its table one of these kinds. The first kind that fits wins.
titles:
  operating: [recommended operating, operating conditions, operating ratings, operating range, 建议运行条件, 建议工作条件, 推荐工作条件, 推荐工作范围]
  electrical: [electrical characteristics, electrical specifications, electrical characteristic, timing requirements, timing characteristics,
    switching characteristics, system characteristics, static characteristics, dynamic characteristics, charge characteristics,
    diode characteristics, 电气特性, 电气特征, 电特性, 电气参数, 时序要求, 开关特性]
  absolute: [absolute maximum, maximum ratings, absolute ratings, limiting values, 绝对最大, 极限参数, 最大额定值]
  other: [esd ratings, handling ratings, thermal information, thermal characteristics, thermal resistance, thermal parameters, thermal data,
    product summary, key performance, dissipation ratings, esd 等级, 热性能信息, 热特性]
  foreign: [design parameters, design requirements, design example, design specifications, performance specifications, example parameters,
    dimensions, package information, package outline, ordering information, order information, pin configuration, pin description,
    pin functions, device summary, 设计参数, 封装尺寸, 订购信息]

# The words that tell the category. The first category in a sheet's title wins, or else the one with the most words on the page.
categories:
  regulator: [regulator, regulators, converter, converters, controller, controllers, step down, step up, buck, boost, switcher, ldo, dropout,
    转换器, 稳压器, 控制器, 降压, 升压]
  diode: [rectifier, rectifiers, schottky, diode, diodes, 二极管, 肖特基]
  mosfet: [mosfet, mosfets, n channel, p channel, nexfet, optimos, drain, 场效应管]
  inductor: [inductor, inductors, inductance, choke, 电感, 电感器]
  capacitor: [capacitor, capacitors, capacitance, electrolytic, 电容, 电容器]

# The caption of a table of parts to use around a regulator.
captions:
  components: [component values, components selection, components selections, component selection, recommended components, typical designs,
    compensation values, external components, recommended inductor, recommended values, 推荐元件, 建议的元件值, 推荐的元件值, 建议元件值]

# A regulator's title with one of `up` and none of `down` is of a boost converter.
directions:
  down: [step down, buck, 降压]
  up: [boost, step up, 升压]

# What the words over a table, or in a row, say of temperature.
prefaces:
  bold: [bold, boldface, 粗体]
  dot: [denotes the specifications, denotes specifications]
  throughout: [over the junction, over operating, over the operating, over recommended, over the recommended, across the recommended, full operating,
    over temperature, all temperatures, and temperatures, full temperature, full range, 全温度]

# A row with one of these is about that thing. Only a rule that names it can match the row.
subjects:
  enable: [en, ena, enable, enabled, ven, en uv, en uvlo, ven uvlo, ven uv, enable uvlo, on off, run, vrun, vena, vshdn, shdn pin, ce, 使能]
  feedback: [fb, vfb, feedback, feed back, vsense, vsns, 反馈]
  boot: [boot, bst, vbst, bs, cboot, vboot, bootstrap, cb, vbs, 自举]
  vcc: [vcc, intvcc, internal ldo, internal regulator, vreg]
  good: [pg, pgood, pwrgd, power good, vpg, pok, 电源正常]
  sync: [sync, syn, clk, clock, synchronization, synchronizing, synchronisation, rt clk, rt sync, 同步]
  soft: [soft start, soft startup, soft start up, softstart, slow start, ss, tr ss, ss tr, 软启动]
  comp: [comp, compensation pin, vcomp]
  amplifier: [error amplifier, error amp, ea, 误差放大器]
  uvlo: [uvlo, undervoltage lockout, under voltage lockout, undervoltage lock out, under voltage lock out, 欠压锁定, 欠压保护]
  undervoltage: [uvp, undervoltage, under voltage]
  overvoltage: [ovp, overvoltage, over voltage, ovlo, 过压]
  hysteresis: [hysteresis, hys, hyst, 迟滞, 滞回, 滞后]
  hiccup: [hiccup, hiccup on time, 打嗝, 断续]
  overheat: [过热保护, thermal shutdown, over temperature, overtemperature, otp, thermal protection, shutdown temperature, tsd, 热关断, 过温保护]
  shutdown: [shutdown, shut down, standby, stand by, 关断, 关机, 待机]
  limit: [current limit, current limits, current limiting, overcurrent, over current, ocp, 限流, 电流限制, 限流值, 电流限值]
  leakage: [leakage, 漏电流, 泄漏]
  lowside: [low side, lowside, bottom power, bottom switch, bottom fet, lower switch, ls, rectifying, 低侧, 下管, 低边]
  highside: [high side, highside, top power, top switch, top fet, upper switch, hs, 高侧, 上管, 高边]
  skip: [skip, skipping, pfm, eco mode, 脉冲跳跃, minimum peak, psm]
  zero: [zero current, zero cross, zero crossing]
  short: [short, short circuit, foldback, fold back, 短路]
  delay: [delay, deglitch, glitch, 延迟]
  regulation: [regulation, 调整率]
  pulldown: [pulldown, pull down, 下拉]
  pll: [pll]
  dropout: [dropout, drop out, 压差]
  reverse: [reverse, negative, 反向]
  gate: [gate, gate source, gate to source, gate drain, gate to drain, 栅极]
  stranger: []  # given to a row that names a pin which is not listed here
  foreign: [vout pin, driver, drive, ramp, slope, offset, clamp, discharge, ripple, noise, rejection, stability, drift, coefficient, tolerance,
    sense, adjust pin, adjustment pin, adjust terminal, adjustment terminal, differential, dither, change, variation, tracking, precharge, pre charge, bypass, body diode,
    recovery time, rate, step, resolution, timeout, fault, open, startup current, start up current, amplitude, blanking, mode pin, avalanche, pulsed]

# These narrow a row down, and a rule may pass them over.
words:
  vin: [vin, pvin, avin, supply, 电源]
  input: [input, 输入]
  output: [output, vout, vo, 输出]
  load: [load, iout, 负载]
  sw: [sw, ph, lx, vsw, switch node, switch pin, switch voltage, 开关引脚]
  rt: [rt, freq, fsw pin, ron, rt clk, rt sync]
  ground: [gnd, pgnd, agnd, ground]
  voltage: [voltage, vds, vout, 压降, voltages, 电压]
  current: [current, pulse current, iout, 电流]
  reference: [reference, vref, 基准, 参考]
  threshold: [threshold, thresholds, level, trip, 阈值, 阀值]
  rising: [rising, rising and falling, rise, wake up, wakeup, start, turn on, turnon, increasing, 上升, 开启]
  falling: [falling, off threshold, fall, stop, turn off, turnoff, decreasing, 下降]
  high: [high, vih, 高电平, 高]
  low: [low, vil, 低电平, 低]
  upper: [upper]
  lower: [lower]
  minimum: [minimum, min, 最小, 最低, 最短]
  maximum: [maximum, max, 最大, 最高]
  operating: [operating, operation, recommended, 工作, 操作, 运行]
  range: [range, adjustable, programmable, 范围]
  quiescent: [quiescent, iq, non switching, nonswitching, not switching, no switching, sleep, 静态]
  active: [active, pwm, fccm]
  regulating: [in regulation, no load]
  frequency: [frequency, ƒsw, fsw, fosc, 频率]
  oscillator: [oscillator, fsw, fosc, free running, switching, 振荡, 开关]
  duty: [duty, 占空比]
  ontime: [on time, ontime, on pulse width, ton, controllable pulse width, 导通时间]
  offtime: [off time, offtime, off pulse width, toff, 关断时间]
  deadtime: [dead time, deadtime, 死区]
  pulse: [pulse width]
  time: [time, period, 时间]
  wait: [wait, 等待, hiccup on time]
  restart: [restart, 重新开始, re start, between]
  recovery: [recovery, reset, release, 恢复]
  resistance: [resistance, resistor, rdson, rds, 电阻, 内阻]
  switch: [switch, mosfet, fet, nmos, pmos, 功率管]
  valley: [valley, dc current, 谷值]
  peak: [peak, 峰值]
  saturation: [saturation, i sat, isat, 饱和]
  efficiency: [efficiency, 效率]
  source: [source, sourcing, charge, charging, pullup, pull up]
  sink: [sink]
  transconductance: [transconductance, gm, 跨导]
  gain: [gain, 增益]
  bandwidth: [bandwidth, 带宽]
  temperature: [temperature, 引脚温度, 温度]
  junction: [junction, tj, 结温]
  ambient: [ambient, free air, ta, 环境]
  storage: [storage, tstg, 存储, 储存, 贮存]
  lead: [lead, leads, soldering, 引脚温度, 焊接]
  case: [case, 外壳]
  top: [top, 顶部]
  board: [board, 电路板]
  thermal: [thermal, 热阻]
  ja: [θja, rθja, rja, rthja, rth j a, junction to ambient, junction ambient, 结至环境, 结到环境]
  jc: [θjc, rθjc, rjc, rthjc, rth j c, junction to case, junction case, 结至外壳, 结到外壳]
  jb: [θjb, rθjb, junction to board, 结至电路板]
  jl: [θjl, rθjl, rth j l, junction to lead, junction to leads]
  psi: [characterization, ψjt, ψjb, 特征参数]
  hbm: [hbm, human body, 人体模型, 人体放电模型]
  cdm: [cdm, charged device, charge device, 充电器件模型]
  dissipation: [dissipation, 功耗, 耗散]
  transient: [transient, spike, transients, ns, 瞬态]
  variant: [version, package, option, grade, 封装]
  forward: [forward, forwarded, 正向]
  repetitive: [repetitive, vrrm]
  average: [average, 平均]
  surge: [surge, ifsm, 浪涌]
  rms: [rms, irms, heat rating, heating, temperature rise, 温升]
  capacitance: [capacitance, cap, capacitor, 容量, 电容]
  inductance: [inductance, inductor, 电感, 感值]
  dcr: [dcr, rdc, dc resistance, 直流电阻]
  srf: [srf, s r f, resonant, 谐振]
  esr: [esr, e s r, impedance, 阻抗]
  rated: [rated, wv, w v, 额定]
  diameter: [dia, diameter]
  length: [length]
  tol: [tol]
  number: [part number, part no, part numbers, p n, ordering code, order code, catalog number, model, 型号, 料号, 品名]
  cout: [cout, co, output capacitor, output capacitance, 输出电容]
  cin: [cin, input capacitor, input capacitance, 输入电容]
  cff: [cff, feedforward, feed forward, 前馈]
  cvcc: [cvcc]
  cboot: [cboot, cbst]
  drain: [drain source, drain to source, vds, 漏源]
  continuous: [continuous, 连续]
  total: [total]
  gatesource: [gate source, gate to source, 栅源]
  gatedrain: [gate drain, gate to drain, 栅漏]
  zerogate: [zero gate voltage]
  plateau: [plateau]
  breakdown: [breakdown, bvdss, 击穿]
  diode: [diode, body diode]
  pulsed: [pulsed, pulse current]
  regulator: [regulator]
  avalanche: [avalanche]
  vth: [vth]
  bias: [bias]
  line: [line]
  ripple: [ripple]
  rejection: [rejection, psrr]
  noise: [noise]
  stability: [stability]
  longterm: [long term]
  differential: [differential]
  change: [change]
  adjust: [adjust pin, adj pin, adjustment pin, adjust terminal, adjustment terminal]
  another_symbol: []  # given to a row whose symbol is that of another pin
  logic: [logic]
  effective: [effective]
  testboard: [evm, standard, jedec, board, pcb]
  typical: [typical, 典型]
  plain: [fpwm, vi, vs, io, no hysteresis, no voltage hysteresis, pin, pins, dc, ic, esd, jedec, jesd, ansi, esda, js, pcb, evm, ldo, adj, "on", "off", note, notes, ttl, cmos, ccm, aec]

# Words that change nothing. In capitals they may still name a pin.
fillers: [with, from, into, appearing, internal, internally, accuracy, initial, setting, power, cycle, mode, channel, center, centre,
  external, capability, protection, limits, main]

# Test conditions that change what a row means, written without spaces.
settings:
  below: [enablethreshold-50mv, ven=1v, en=1v]
  above: [enablethreshold+50mv]
