# The words of a search for parts. Names of figures, categories and traits are those of columns.yaml.

# Before a figure, or after it at the end of a clause.
relations:
  "≥": [over, above, at least, more than, greater than, higher than, no less than, not less than, not below, exceeding, exceed, exceeds,
    taller than, thicker than, larger than, bigger than, beyond, 大于, 高于, 超过, 超出, 至少, 不低于, 不小于, 不少于, 大于等于]
  "≤": [under, below, at most, less than, lower than, smaller than, no more than, not more than, not over, not above, within,
    no taller than, no higher than, shorter than, cheaper than, 小于, 低于, 少于, 不超过, 不大于, 不高于, 至多, 小于等于]
  # An end of what is needed: "up to 3 A" asks for a rating of at least that, and "up to 3 mm" for a height of at most that.
  top: [up to, max, maximum, 最大, 最高]
  bottom: [min, minimum, down to, 最小, 最低]
  "=": [exactly, equal to, 等于]
# A few words before a relation, these turn it round.
negations: ["no", not, never, nothing, without, cannot, can't, won't, don't, doesn't, mustn't, shouldn't, isn't, 不, 别, 勿, 没]
# In a list these set a kind of diode apart from Schottky. In a search they mean any.
generic: [rectifier, 整流]
fixed: [fixed, 固定]
# After the kind of part that is wanted, the rest of a clause from one of these on names no other.
asides: [with, for, behind, after, before, across, beside, 带, 内置, 集成, 用于, 配]
# Only after a figure.
relations_after:
  "≥": [or more, or higher, or above, or greater, or over, and up, plus, 以上, 及以上]
  "≤": [or less, or lower, or below, or smaller, 以下, 以内, 及以下]
signs: {">=": at least, "<=": at most, "≥": at least, "≤": at most, ">": over, "<": under, "＞": over, "＜": under}

# category: unit: the figure that a bare value means.
usual:
  any: {m: height, ratio: tolerance, °C: operating_temperature, s: lead_time}
  inductor: {H: inductance, A: saturation_current, Ω: dc_resistance, V: rated_voltage, Hz: self_resonant_frequency}
  capacitor: {F: capacitance, V: rated_voltage, A: ripple_current, Ω: esr}
  diode: {V: reverse_voltage, A: forward_current, F: junction_capacitance}
  mosfet: {V: drain_source_voltage, A: drain_current, Ω: on_resistance, C: gate_charge, W: power_rating}
  resistor: {Ω: resistance, W: power_rating, V: rated_voltage, "": resistance}
  regulator: {V: input_voltage, A: output_current, Hz: switching_frequency}
names:
  height: [tall, high, thick, 高]
  length: [long, 长]
  width: [wide, 宽]
  saturation_current: [saturation, saturate, saturates, sat]
  rms_current: [rms]
  on_resistance: [rds, ron, 内阻]
  input_voltage: [input, in, 输入]
  output_voltage: [output, out, 输出]
  output_current: [output, out, load, 输出, 负载]
  operating_temperature: [temperature, ambient, 温度]

# With no relation stated, these must match, these must not be exceeded, and any other must be reached.
exact: [inductance, capacitance, resistance, switching_frequency, fixed_output_voltage]
at_most: [height, length, width, diameter, tolerance, price, lead_time, dc_resistance, esr, on_resistance, forward_voltage, reverse_current,
  junction_capacitance, gate_charge, gate_drain_charge, output_charge, gate_threshold_voltage, ciss, coss, crss, reverse_recovery_time,
  reverse_recovery_charge, turn_on_delay, turn_off_delay, quiescent_current, dropout_voltage]

orders:
  price: [cheap, cheapest, low cost, lowest cost, lowest price, 便宜, 最便宜, 最低价]
  lead-time: [soonest, fastest delivery, shortest lead time, 最快, 交期最短]
  margin: [margin, headroom, 裕量, 余量]
# With no other kind of part named, these mean a regulator.
chips: [chip, ic, 芯片]
packages: [sot, sod, tsot, to, do, soic, sop, so, msop, tssop, qfn, dfn, son, sma, smb, smc, dpak, d2pak]
fillers: [a, an, the, i, me, we, need, want, find, show, search, looking, please, for, with, and, of, in, at, from, between, to, is, that, has, by,
  sort, sorted, order, ordered, top, five, best, part, parts, power, chip, rated, rating, current, voltage, verified, type, package, case,
  size, made, must, be, 能, 得, 应, fixed frequency, 固定频率, about, around, dc, buck, converter, each,
  找, 查, 搜索, 帮, 我, 要, 一, 个, 颗, 款, 的, 和, 且, 按, 排序, 功率, 封装, 电流, 电压, 请, 为, 在]
