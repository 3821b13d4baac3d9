# The words of parts lists, distributors' downloads and makers' tables.
# In a heading, letter case, punctuation, a unit, min/typ/max and whatever follows "@" do not matter.

# Columns that are not figures. Where a table has several of one kind, the earlier name here wins.
fields:
  mpn: ["mfr part #", "manufacturer part number", mfr part number, mfg part number, "mfg part #", "mfr #", mpn, mfr pn, mfg pn,
    manufacturer pn, manufacturer part, mfr part, 制造商零件编号, 制造商编号, 制造商型号, 厂家型号, 厂商型号, 商品型号, 型号, 器件型号, 规格型号,
    product or part number, part number, pn, part, product, product group, device, model, 产品型号, 料号]
  order_code: [opn, orderable part number, order code, ordering code, 订货型号]
  maker: [manufacturer, manufacturer name, mfr, mfg, maker, brand, make, 制造商, 厂家, 厂商, 品牌, 生产厂家]
  status: [product status, part status, status, lifecycle status, lifecycle, 状态, 产品状态, 零件状态, 生命周期]
  unit: [unit, units, 单位]
  currency: [currency, ccy, 币种, 货币]
  package: [supplier device package, package case, device package, package name, toshiba package name, package type,
    infineon package, package, case, case size, footprint, 封装, 封装外壳, 封装规格]
  qualification: [qualification, ratings, 认证]
  size: [size dimension, dimensions, package size, size, length x width x height, l x w x h, l x w, width x length x height, 尺寸, 大小尺寸]
  category: [category, part type, component type, part category, class, 类别, 分类, 种类, 商品目录]
  # Read for the words under `traits`.
  description: [kind, type, fet type, diode type, channel, channel polarity, polarity, dielectric, temperature coefficient,
    shielding, mounting type, mounting, topology, rectification, function, output type, technology, 类型, 介质, 材质, 安装类型, 安装方式,
    description, product description, 描述, 商品描述, 名称]

# quantity: [its bound where the table names none, names besides those in quantities.yaml]
# A `rating` is a maximum even where the table calls it a guaranteed minimum.
figures:
  any:
    price: [typ, [price, cost, unit cost, price each, price per unit, price quantity, reference price, budgetary price 1k, 价格, 含税单价, 成本]]
    stock: [typ, [in stock, stock qty, stock quantity, stock level, quantity available, qty available, available, availability, on hand,
      qty on hand, qty in stock, inventory, 库存数量, 库存量, 现货, 现有数量]]
    lead_time: [typ, [lead, lt, factory lead time, manufacturer lead time, manufacturer standard lead time, delivery, delivery time, 货期, 交货期, 交货周期]]
    height: [max, [height seated, h]]
    length: [typ, []]
    width: [typ, []]
    diameter: [typ, [dia]]
    operating_temperature: [max, [operating temperature range, temperature range, operating temp, temp range]]
    junction_temperature: [max, [tj, operating temperature junction]]
  inductor:
    inductance: [typ, [l, value, 电感, 标称值]]
    tolerance: [rating, [tol, 误差]]
    saturation_current: [rating, [current saturation, sat current, i sat]]
    rms_current: [rating, [current rating, rated current, rms current, irated, 额定电流]]
    dc_resistance: [typ, [rdc, resistance, 直流阻抗]]
    self_resonant_frequency: [typ, [frequency self resonant]]
    rated_voltage: [rating, [voltage rated]]
  capacitor:
    capacitance: [typ, [c, cap, value, 电容, 容量, 标称值]]
    tolerance: [rating, [tol, 误差]]
    rated_voltage: [rating, [voltage rated, voltage, voltage rating, vdc, wv, 电压]]
    esr: [max, []]
    ripple_current: [rating, [ripple current, ripple, irms, 纹波电流]]
    endurance: [min, [lifetime, life]]
  diode:
    reverse_voltage: [rating, [voltage dc reverse, vr, voltage, rated voltage, 耐压, 反向电压]]
    forward_current: [rating, [current average rectified, forward current, if, io, current, rated current, 整流电流, 正向电流]]
    forward_voltage: [max, [voltage forward]]
    reverse_current: [max, [current reverse leakage, ir]]
    junction_capacitance: [typ, [capacitance, cj]]
    reverse_recovery_time: [typ, []]
    surge_current: [rating, []]
  mosfet:
    drain_source_voltage: [rating, [drain to source voltage, v br dss, bvdss, voltage, 耐压]]
    drain_current: [rating, [current continuous drain, id silicon limited, id continuous drain current, current]]
    on_resistance: [max, [rds on]]
    gate_charge: [typ, []]
    gate_drain_charge: [typ, []]
    output_charge: [typ, []]
    gate_source_voltage: [rating, [vgss]]
    gate_threshold_voltage: [typ, []]
    ciss: [typ, [input capacitance]]
    coss: [typ, []]
    crss: [typ, []]
    reverse_recovery_charge: [typ, []]
    reverse_recovery_time: [typ, []]
    turn_on_delay: [typ, []]
    turn_off_delay: [typ, []]
    power_rating: [rating, [pd]]
  resistor:
    resistance: [typ, [r, value, 电阻, 标称值]]
    tolerance: [rating, [tol, 误差]]
    power_rating: [rating, [power, 功率]]
    rated_voltage: [rating, [voltage rated, voltage]]
  regulator:
    input_voltage: [max, [voltage input, voltage supply]]
    output_voltage: [typ, [voltage output, voltage output fixed]]
    fixed_output_voltage: [typ, []]
    output_current: [rating, [current output]]
    switching_frequency: [typ, [frequency switching, fsw, frequency]]
    quiescent_current: [typ, [current quiescent]]
    dropout_voltage: [max, [voltage dropout]]
    duty_max: [typ, [duty cycle]]
# What a unit stands for in a description, where no column gives it. An inductor's one current may be either rating.
described:
  inductor: {H: inductance}
  capacitor: {F: capacitance, V: rated_voltage}
  diode: {V: reverse_voltage, A: forward_current}
  resistor: {Ω: resistance}
ignored: [ripple current @ low frequency]
bounds: {min: min, minimum: min, typ: typ, typical: typ, nom: typ, nominal: typ, max: max, maximum: max, 最小值: min, 典型值: typ, 最大值: max}
# Words of a heading that stand for one another.
same_words: {"#": number, "no": number, nr: number, num: number, "@": at}

# A row with one of these filled is of that category; the first that fits wins.
telling:
  mosfet: [on_resistance, drain_source_voltage, gate_charge]
  regulator: [input_voltage, output_voltage]
  inductor: [inductance, saturation_current]
  diode: [reverse_voltage, forward_voltage]
  capacitor: [capacitance]
  resistor: [resistance]
# Words for each category; the first that fits wins, so a "buck inductor" is an inductor.
categories:
  mosfet: [mosfet, mosfets, fet, fets, nmos, pmos, n channel, p channel, 场效应管, mos管]
  inductor: [inductor, inductors, ind, choke, chokes, coil, 电感, 电感器]
  diode: [diode, diodes, schottky, rectifier, rectifiers, 二极管, 肖特基]
  capacitor: [capacitor, capacitors, cap, caps, mlcc, 电容, 电容器]
  resistor: [resistor, resistors, res, 电阻, 电阻器]
  regulator: [regulator, regulators, reg, converter, converters, controller, controllers, ldo, buck, boost, 稳压器, 转换器, 控制器, 电源芯片]

# category: trait: value: words. Within a trait the first value that fits wins.
traits:
  any:
    mounting:
      smd: [surface mount, smd, smt, 贴片, 表面贴装]
      through_hole: [through hole, through_hole, tht, 插件, 直插, 通孔]
  inductor:
    shielding:
      semi-shielded: [semi shielded, 半屏蔽]
      unshielded: [unshielded, not shielded, non shielded, 非屏蔽, 无屏蔽]
      shielded: [shielded, 屏蔽]
  capacitor:
    kind:
      tantalum: [tantalum, tant, 钽]
      polymer: [polymer, poly, hybrid, 聚合物, 固态]
      ceramic: [ceramic, cer, mlcc, x5r, x6s, x7r, x7s, x7t, x8r, c0g, np0, y5v, 陶瓷]
      electrolytic: [electrolytic, alum, aluminum, aluminium, 电解]
      film: [film, 薄膜]
    dielectric: {X5R: [x5r], X6S: [x6s], X7R: [x7r], X7S: [x7s], X7T: [x7t], X8R: [x8r], C0G: [c0g, cog, np0, npo], Y5V: [y5v]}
  diode:
    kind:
      schottky: [schottky, super barrier, sbr, 肖特基]
      ultrafast: [ultrafast, ultra fast, 超快恢复]
      rectifier: [standard, gen purp, general purpose, avalanche, rectifier, 整流]
  mosfet:
    channel:
      n+p: [complementary, n p, n ch p ch, n and p]
      p: [p channel, p ch, pmos, p, p沟道]
      "n": [n channel, n ch, nmos, "n", n沟道]
  regulator:
    topology:
      ldo: [ldo, linear, lin, 线性]
      buck_boost: [buck boost, 升降压]
      buck: [buck, step down, 降压]
      boost: [boost, step up, 升压]
      flyback: [flyback, 反激]
      charge_pump: [charge pump, 电荷泵]
    rectification:
      diode: [non synchronous, nonsynchronous, asynchronous, 非同步, 异步]
      synchronous: [synchronous, 同步]
controller_words: [controller, controllers, ctrlr, transistor driver, 控制器]
fixed_words: [fixed, 固定]

# Cells that say there is no value, in lower case.
blanks: ["", "-", "--", "—", "–", "*", "?", "/", n/a, na, n.a., "~na~", "#n/a", "#value!", "#ref!", "#div/0!", none, "null", nan, tbd, tba, unknown, to, call, quote, rfq, poa,
  on request, active, obsolete, last time buy, discontinued at digi-key, discontinued at digikey, not for new designs, 无, 未知, 询价, 待定]
totals: [total, totals, subtotal, grand total, sum, 合计, 总计, 小计]
# Cells that mean zero.
zero:
  lead_time: [stock, in stock, ex stock, 现货]
  stock: [out of stock, no stock, non-stock, 缺货, 无货]
# A "package" that begins so is how the part is packed.
packing: [tape, cut tape, tube, bulk, tray, box, strip, bag, reel, digi-reel]
statuses:
  active: [active, active and preferred, "active, new", new, new product, full production, in production, production, 在产, 在售, 量产]
  nrnd: [nrnd, not for new designs, not recommended for new design, not recommended for new designs, "active, not rec"]
days: {1: [d, day, days, 天, 日], 1.4: [working days, business days, 工作日, 个工作日], 7: [w, wk, wks, week, weeks, 周, 星期], 30: [month, months, 月, 个月]}
pieces: [pcs, pc, pieces, units, ea, 个, 只, 片, 颗]

# Makers' own tables do not name the maker. These headings, all together, give it away.
makers_tables:
  Infineon: [infineon package]
  Toshiba: [toshiba package name]
  Texas Instruments: [product or part number, pdf datasheet]
  onsemi: [product group, msl type]
  Alpha & Omega Semiconductor: [product, esd diode, polarity]

# Murata's numbering of ceramic capacitors: series, size, height, dielectric, voltage, capacitance, tolerance.
murata:
  package: {"02": "01005", "03": "0201", "15": "0402", "18": "0603", "21": "0805", "31": "1206", "32": "1210", "43": "1812", "55": "2220"}
  dielectric: {5C: C0G, R6: X5R, R7: X7R, C7: X7S, C8: X6S, D7: X7T, D8: X6T}
  rated_voltage: {0E: 2.5, 0G: 4, 0J: 6.3, 1A: 10, 1C: 16, 1E: 25, YA: 35, 1H: 50, 1J: 63, 1K: 80, 2A: 100, 2D: 200, 2E: 250, 2W: 450, 2H: 500, 2J: 630, 3A: 1000}
  tolerance: {F: 0.01, G: 0.02, J: 0.05, K: 0.1, M: 0.2}
  # By the second character of an EIA dielectric code, in °C.
  hottest: {"0": 125, "5": 85, "6": 105, "7": 125}
