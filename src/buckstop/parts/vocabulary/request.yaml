# The words of a design request. docs/requests.md explains how they are used.
#
# cues: kind -> name -> place -> phrases, parted by commas. Case, spaces, hyphens and a plural s do not matter, and the
# longest phrase wins. The place is where the phrase stands relative to its figure:
#   near: on either side, in the same clause     before, after: on that side only     beside: touching it
# A name with no places is `near`.
cues:
  side:  # says outright which side of the converter a figure is on
    input:
      near: >-
        input, vin, vi, uin, ui, iin, vbat, vbatt, vbus, vsupply, input voltage, input current, input power, incoming,
        upstream, v in, voltage in, 输入, 输入电压, 输入电流, 输入功率, 输入端, 前级, 进线, 进电, 供电电压, 电源电压,
        供电范围, 来电, 上游
      beside: in, 进, 入, 进来, 进去, 宽压
      before: >-
        powered from, powered by, powered off, fed from, fed by, fed with, supplied from, supplied by, run from, runs from,
        running from, run off, runs off, running off, operate from, operates from, operating from, work from, works from,
        accept, derived from, 取自, 来自, 接入
      after: comes in, coming in, come in, 取电
    output:
      near: >-
        output, vout, vo, uo, uout, iout, io, pout, po, iload, vcore, output voltage, output current, output power,
        load voltage, load current, load power, target voltage, set point, v out, i out, i load, p out, voltage out,
        current out, 输出, 输出电压, 输出电流, 输出功率, 输出端, 负载电压, 负载电流, 负载功率, 目标电压
      beside: out, 出, 出来, 出去, 出一路, 出个
  source:  # a thing that supplies power, and so a weaker word for the input
    input:
      near: >-
        battery, batteries, cell, pack, adapter, adaptor, wall wart, brick, bus, source, solar, panel, backplane, usb,
        poe, psu, bench supply, vehicle, alternator, lipo, li ion, lithium, lifepo, lead acid, supercap, mains,
        cigarette lighter, truck, generator, dynamo, transformer, type c, usb c, pd, per cell, 电池, 锂电, 锂电池,
        电池组, 电瓶, 铅酸, 干电池, 蓄电池, 适配器, 母线, 总线, 背板, 太阳能, 光伏, 车载, 车电, 点烟器, 充电器, 充电头,
        充电宝, 市电, 超级电容, 电源来源, 发电机, 变压器, 卡车, 货车, 每节
      after: system, available, 系统
  hint:  # suggests a side where nothing firmer does
    input:
      before: >-
        from, off, off of, out of, have, has, got, given, convert, step, drop, supply is, supply voltage, feed is, gets,
        receive, sees, 从, 由, 把, 将, 现有, 有, 手头有, 只有, 给的是, 接, 供电是, 供电为, 电源是, 电源为, 给的
      near: supply, feed, 供电
      after: rail, line, powered, 电源, 轨, 驱动
    output:
      before: >-
        need, needed, want, get, make, makes, making, produce, generate, generating, provide, providing, deliver,
        delivering, give, giving, hold, create, derive, require, steady, stable, regulated, clean, runs on, run on,
        runs at, to power, powering, to drive, driving, to run, to feed, to supply, put out, puts out, draw, target,
        must feed, feed a, feed the, feeding, 要, 需要, 想要, 得到, 产生, 生成, 提供, 稳定, 稳压, 搞, 弄, 带, 给, 做,
        一路, 目标, 供出, 做成
      near: load, 负载, 负载变化
  topic:  # what a figure measures; `topics` below gives the units of each
    ripple: >-
      ripple, ripple voltage, voltage ripple, noise, ripple and noise, vripple, vpp, vrip, δvout, δvo, δv, peak to peak,
      pk pk, uopp, vopp, vrpp, vr, 纹波, 纹波电压, 电压纹波, 噪声, 涟波, 纹波系数, 纹波率, 峰峰值, 波纹
    tolerance: >-
      tolerance, tol, accuracy, accurate, precision, regulation, error, vary, varies, variation, fluctuate, fluctuation,
      give or take, good to, 精度, 误差, 容差, 偏差, 公差, 波动, 浮动, 稳压精度, 准确度, 精准度, 稳定度, 要准, 上下浮动,
      上下波动
    efficiency: efficiency, efficient, eff, effi, eta, η, 效率, 能效, 转换效率
    frequency: >-
      frequency, freq, fsw, fs, fosc, switching, switch at, switches at, switching frequency, f=, 频率, 开关频率,
      工作频率, 切换频率
    height:
      near: >-
        height, tall, taller, tallest, thick, thicker, thickness, thin, thinner, clearance, headroom, head room,
        profile, lid, hmax, z height, vertical, above the board, above the pcb, stick up, shorter, gap, cover, heatsink,
        taller than, shorter than, shield, shield can, low profile, 高度, 限高, 厚度, 净空, 净高, 高度空间, 总高,
        板上高度, 板高, 高限, 间隙, 上盖, 到外壳, 离外壳, 距外壳, 高过, 上方, 屏蔽罩, 矮, 薄
      beside: high, h, 高, 厚
    area: area, footprint, size, board size, dimension, space, fit, outline, 面积, 尺寸, 大小, 空间, 占板
    ambient: >-
      ambient, ambient temperature, temperature, temp, ta, tamb, environment, operating temperature, air, enclosure,
      cabinet, t=, 环境, 环温, 环境温度, 温度, 工作温度, 气温, 室温, 高温, 低温, 机箱, 柜内
    rise: >-
      rise, temperature rise, temp rise, self heating, above ambient, over ambient, δt, delta t, heat up, warm up,
      hotter, warmer, above room, over room, than ambient, 温升, 发热, 高出, 比环境高, 比环温高, 比室温高, 高于环境,
      比环境温度高, 高于环境温度
    surge: >-
      surge, spike, transient, load dump, survive, withstand, tolerate, vsurge, ride through, clamp, clamped, clamping,
      浪涌, 尖峰, 瞬态, 瞬时, 瞬间, 抛负载, 冲击, 脉冲, 毛刺, 承受, 扛, 钳位, 箝位, 瞬间过压, 瞬态过压, 瞬时过压,
      输入耐压
    step: >-
      load step, step load, step, load transient, transient load, load change, load jump, load release, load swing,
      transient response, 负载阶跃, 阶跃, 负载跳变, 跳变, 负载突变, 突变, 负载瞬态, 动态负载, 瞬态响应, 动态响应,
      负载切换, 突加, 突卸, 突增
    deviation: >-
      deviation, deviate, droop, undershoot, overshoot, excursion, vary, varies, variation, fluctuate, fluctuation,
      regulation, 过冲, 下冲, 跌落, 压降, 偏移, 偏离, 下跌, 偏差, 波动, 浮动
    cost: cost, bom, bom cost, budget, price, spend, 成本, 预算, 价格, 单价, 造价
    other: >-
      quiescent, quiescent current, iq, standby current, standby power, shutdown current, shutdown, leakage,
      no load current, no load power, no load consumption, start up, start up time, soft start, rise time, hold up,
      settling, recover, recovery, inrush, current limit, overcurrent, ocp, overvoltage, ovp, undervoltage, uvlo,
      lockout, turn on, turn off, line regulation, load regulation, psrr, phase margin, gain margin, crossover,
      duty cycle, junction, tj, case temperature, surface temperature, die temperature, chip temperature, storage,
      dissipation, dissipate, power loss, losses, derate, derating, humidity, altitude, mtbf, lifetime, esd, enable,
      power good, pgood, creepage, inductor ripple, ripple current, current ripple, ripple ratio, reverse battery,
      reverse voltage, reverse polarity, isat, saturation, 饱和电流, forward voltage, vf,
      forward drop, 二极管压降, 正向压降, 静态电流, 静态功耗, 待机功耗, 空载功耗, 空载电流, 关断电流, 漏电流, 启动时间,
      软启动, 缓启动, 上升时间, 保持时间, 恢复时间, 浪涌电流, 冲击电流, 限流, 过流, 过压, 欠压, 线性调整率, 电压调整率,
      负载调整率, 源调整率, 相位裕度, 相位裕量, 穿越频率, 占空比, 结温, 壳温, 表面温度, 芯片温度, 器件温度, 存储温度,
      储存温度, 损耗, 降额, 湿度, 海拔, 寿命, 静电, 使能, 爬电, 纹波电流, 电流纹波, 电感纹波, 反接
    rating: >-
      isolation, hipot, dropout, margin, voltage rating, rated for, 耐压, 隔离, 隔离电压, 隔离耐压, 压差, 余量, 裕量
    component: >-
      inductor, inductance, capacitor, capacitance, cap, esr, resistor, mosfet, tvs, fuse, breaker, 电感, 电容, 电阻,
      保险丝
    resistance: load resistance, rload, resistive, heater, heating element, 负载电阻, 阻性, 加热片, 电热丝, 发热丝
    side_length: wide, width, long, length, diameter, 宽, 宽度, 长, 长度, 直径
    foreign_length: >-
      board thickness, pcb thickness, thick board, thick pcb, layer, fr, copper, cable, wire, trace, track, pitch, hole,
      connector, jack, barrel, screw, screen, display, strip, pcb is, fan, wheel, plug, 板厚, 层板, 板子厚度, 板材,
      pcb厚度, 铜厚, 线长, 线缆, 电缆, 导线, 线宽, 线距, 间距, 孔, 孔径, 端子, 屏, 灯带, 双面板, 单面板, 风扇, 插座,
      插头, 线径
    foreign_frequency: >-
      bandwidth, bw, crystal, clock, clocked, mcu, cpu, radio, wifi, lora, rf, sample, sampling, 带宽, 晶振, 主频, 时钟,
      射频, 无线, 采样, 频段, 单片机
  bound:
    max: >-
      max, maximum, highest, upper, full load, full, fully charged, vmax, imax, pmax, hmax, tmax, limit, charged,
      open circuit, voc, on charge, when charging, at the high end, 最大, 最高, 上限, 满载, 满电, 充满, 最大值, 开路,
      充电时, 高的时候
    min: >-
      min, minimum, lowest, lower limit, vmin, tmin, empty, discharged, cut off, flat, at the low end, 最小, 最低, 下限,
      最小值, 亏电, 放完, 截止, 低的时候
    worst: worst case, 最坏, 最差, 极限
    below:
      before: >-
        <, <=, ≤, under, below, less than, lower than, smaller than, shorter than, up to, at most, within, as high as,
        as much as, reach, rise to, rises to, climb to, climbs to, 小于, 低于, 少于, 小于等于, 最多, 至多, 不到, 高达,
        可达, 高至, 顶多, 能到, 冲到, 低过, 小过
      after: or less, or lower, or below, or under, tops, 以内, 以下, 之内, 内
    above:
      before: >-
        >, >=, ≥, over, above, more than, greater than, higher than, taller than, better than, exceed, exceeding,
        beyond, at least, in excess of, north of, 大于, 高于, 超过, 超出, 超, 多于, 大于等于, 至少, 起码, 最少, 优于,
        高过, 大过
      after: or more, or better, or higher, or above, 以上
    dip:
      before: >-
        as low as, dip, dip to, dips to, sag, sag to, sags to, drops to, fall to, falls to, work down to,
        operate down to, discharges to, discharged to, 低至, 低到, 掉到, 跌到, 跌至, 放到, 放电到, 放电至
      near: crank, cranking, cold crank, brownout, 冷启动
    nominal: >-
      nominal, nominally, nom, typ, typical, typically, normal, normally, usually, average, avg, continuous,
      continuously, rated, steady state, most of the time, sustained, vmp, 标称, 额定, 典型, 典型值, 平时, 正常, 通常,
      一般, 平均, 持续, 连续, 常态, 工作电流, 稳态, 工作电压, 常用, 日常
    peak: >-
      peak, peaking, pk, burst, pulse, stall, transmit, transmitting, tx, momentary, briefly, ipk, ipeak, 峰值, 堵转, 发射,
      突发, 短时, 启动电流, 启动时
    idle: >-
      idle, idling, sleep, asleep, standby, light load, minimum load, min load, no load, 待机, 休眠, 睡眠, 空闲, 轻载, 空载, 最小负载
    total: total, in total, altogether, combined, comes to, in all, 总共, 一共, 合计, 总计, 共, 总电流, 总功率, 加起来
    each: >-
      each, apiece, per channel, per led, per port, per cell, per, 每个, 每路, 每颗, 每只, 单个, 单颗, 每节, 每, 每块,
      各
  unit:  # the unit of a bare number
    V: >-
      vin, vi, uin, ui, vout, vo, uo, uout, vbat, vbus, vcore, vmin, vmax, voltage, input voltage, output voltage,
      load voltage, target voltage, v in, v out, voltage in, voltage out, 电压, 输入电压, 输出电压, 供电电压, 电源电压,
      负载电压, 目标电压, 工作电压
    A: >-
      iout, io, iin, iload, imax, ipk, ipeak, current, input current, output current, load current, i out, i load,
      current out, i=, 电流, 输入电流, 输出电流, 负载电流, 工作电流, 总电流
    W: >-
      pout, po, pmax, power, input power, output power, load power, p out, 功率, 功耗, 输入功率, 输出功率, 负载功率,
      总功率
  topology:
    buck: >-
      buck controller, step down controller, 降压控制器, buck控制器,
      buck, step down, step down to, stepped down, stepped down to, stepping down, steps down, 降压, 降压到, 降压至,
      降压为, 降压成
    boost: >-
      boost, boosted, boosting, step up, step up to, stepped up, stepped up to, stepping up, steps up, 升压, 升压到,
      升压至, 升压为, 升压成
    buck_boost: >-
      buck boost, buck/boost, step up/down, step up/step down, step down/up, step up and down, 升降压, 降升压, 能升能降,
      可升可降, 自动升降
    flyback: flyback, 反激, 返驰
    ldo: ldo, low dropout, linear regulator, linear, 线性稳压, 低压差, 线性电源
    inverting: >-
      inverting, invert, inverted, inverting buck boost, negative rail, negative output, negative voltage, negative supply,
      反相, 负压, 负电压, 反压, 反极性, 负电源, 负输出
    sepic: sepic
  synchronous:
    "yes": >-
      synchronous controller, sync controller, 同步控制器,
      synchronous, sync, synch, synchronously, synchronously rectified, active rectification, 同步, 同步整流, 同步续流,
      mos续流, mos管续流, 续流用mos
    "no": >-
      asynchronous, async, non synchronous, non sync, catch diode, freewheeling diode, freewheel diode, diode rectified,
      diode rectification, external schottky, external diode, schottky rectifier, schottky rectification,
      schottky catch, catch schottky, low side diode, flywheel diode, freewheeling schottky, diode based,
      nonsynchronous, 非同步, 异步, 续流二极管, 肖特基续流, 二极管续流, 二极管整流, 续流, 外置肖特基, 外置二极管,
      外接肖特基, 肖特基整流
  external_mosfets:
    "yes": >-
      external mosfets, external fets, discrete mosfets, discrete fets,
      external mosfet, external fet, external switch, external switches, external nmos, discrete mosfet, discrete fet, buck controller,
      step down controller, synchronous controller, sync controller, pwm controller, controller based, use a controller,
      外置mos, 外置mos管, 外置mosfet, 外接mos, 外接mos管, 外接mosfet, 外挂mos, 外挂mos管, 外部mos, 外部mos管, 外部mosfet,
      外置开关管, 外置功率管, 分立mos, 降压控制器, buck控制器, 同步控制器, pwm控制器, 控制器方案
    "no": >-
      integrated mosfets, integrated fets, internal mosfets, internal fets,
      integrated mosfet, integrated fet, integrated switch, internal mosfet, internal fet, internal switch, monolithic,
      内置mos, 内置mos管, 内置mosfet, 集成mos, 集成mos管, 集成mosfet, 内置开关管, 内置功率管
  isolated:
    "yes": isolated, isolation, galvanic, galvanically, 隔离, 隔离电压, 隔离耐压
    "no": non isolated, unisolated, 非隔离
  mains:
    "yes": mains, ac, ac/dc, ac dc, offline, wall outlet, wall socket, line voltage, 市电, 交流, 交流电
  prefer:
    size: >-
      small, smaller, smallest, tiny, compact, miniature, space is tight, 小体积, 体积小, 小巧, 紧凑, 小型, 小型化, 尺寸小, 体积
    efficiency: >-
      high efficiency, highest efficiency, best efficiency, most efficient, run cool, runs cool, low loss, 高效, 高效率, 省电,
      效率高, 效率优先, 发热小, 低发热
    cost: cheap, cheaper, cheapest, cheaply, inexpensive, low cost, cost sensitive, affordable, 便宜, 低成本, 省钱, 性价比, 廉价
    lead-time: lead time, in stock, easy to buy, easy to source, readily available, 交期, 现货, 好买, 货期
  feature:  # a requirement that no key holds, with or without a figure
    named: >-
      emc, emi, cispr, fcc, ce mark, ul, iec, iso, aec, aecq, automotive grade, automotive qualified, industrial grade,
      rohs, reach compliant, certified, certification, compliant, compliance, qualified, protection, protected,
      short circuit, reverse polarity, thermal shutdown, spread spectrum, external clock, synchronize, synchronise,
      sync to, sync pin, sync input, sequencing, tracking, remote sense, pmbus, forced pwm, fpwm, pfm, output discharge,
      constant current, adjustable, conformal, waterproof, fanless, no fan, no airflow, natural convection, no heatsink,
      through hole, surface mount, smd, smt, hand solder, hand solderable, single sided, ceramic, electrolytic,
      tantalum, shielded, qfn, bga, audible, second source, am band, quiescent, quiescent current, iq, soft start,
      inrush, current limit, overcurrent, ocp, overvoltage, ovp, undervoltage, uvlo, enable pin, enable input,
      power good, pgood, esd, 电磁兼容, 电磁干扰, 传导, 辐射, 车规, 工业级, 军品, 认证, 安规, 保护, 短路, 反接, 防反,
      过温, 展频, 外部时钟, 外同步, 时序, 恒流, 可调, 三防, 防水, 无风扇, 自然散热, 散热片, 直插, 贴片, 手焊, 手工焊,
      单面, 陶瓷, 电解, 钽, 屏蔽, 啸叫, 国产, 指示灯, 静态电流, 静态功耗, 待机功耗, 软启动, 缓启动, 限流, 过流, 过压,
      欠压, 使能, 静电
  part:  # what is said of a part number
    rejected:
      before: >-
        replace, replacing, replaces, replacement for, alternative to, alternative for, substitute for, swap out,
        get rid of, move away from, ban, 替换, 替代, 代替, 取代, 换掉, 弃用
      after: >-
        banned, forbidden, blacklisted, ruled out, eol, end of life, obsolete, discontinued, nrnd, out of stock,
        unavailable, replacement, 缺货, 断货, 没货, 停产, 买不到, 除外, 就算了, 换掉, 换成, 换为, 替换为, 替换成, 的替代
    chosen:
      before: >-
        use, using, with, based on, around, go with, stick with, regulator, controller, ic, chip, part, must be, round,
        built on, go for, pick, choose, can the, will the, would the, could the, can a, stick to, stay with, keep,
        reuse, 用, 使用, 采用, 选用, 选, 基于, 指定, 拿, 芯片, 改用, 换成, 换为, 替换为, 替换成, 不用, 别用, 能用, 沿用
      after: based, only, suitable, 方案, 能不能, 行不行, 合适
    welcome:
      before: stock, reels of, 库里有, 库存, 手头有, 手上有
      after: is fine, is ok, is okay, in stock, on hand, 可以, 也行, 也可以, 有库存
  currency:
    CNY: 块
  mark:
    convert: >-
      to, into, ->, -->, =>, →, ⇒, ➔, ➜, ⟶, down to, up to, step down to, stepped down to, step up to, stepped up to,
      转, 转成, 转为, 转到, 转换, 转换为, 转换成, 转换到, 变, 变成, 变为, 到, 降, 降到, 降至, 降成, 降为, 升, 升到,
      升至, 升成, 降压到, 降压至, 降压为, 降压成, 升压到, 升压至, 升压为, 升压成, 稳到, 稳压到, 稳压成
    swing: >-
      between, range, ranges, ranging, swing, goes, vary, varies, varying, anywhere, discharge, discharges, fall, sag,
      give or take, 范围, 之间, 介于, 区间, 波动, 变化, 放电, 上下浮动, 上下波动, 负载变化
    "no": >-
      no, not, never, without, don't, dont, doesn't, isn't, can't, cannot, won't, mustn't, shouldn't, nothing, none,
      neither, nor, false, n/a, instead of, rather than, other than, except, avoid, exclude, excluding, stay away from,
      forget, ignore, anything but, everything but, apart from, steer clear of, rather not, 不, 不是, 不要, 不用, 不能,
      不得, 不可, 不可以, 不许, 不准, 不允许, 不需要, 不需, 不想, 不会, 不应, 不必, 不考虑, 别, 别用, 无, 无需, 无须,
      没有, 否, 而不是, 而非, 避免, 避开, 禁用, 禁止, 排除, 除了, 勿
    wanting: need, needed, want, require, 需要, 想要, 想得到  # what follows is never the source that went before
    soft: >-
      ideally, ideal, preferably, prefer, preferred, preference, if possible, if you can, where possible, would be nice,
      would be good, would be great, nice to have, hopefully, hope, aim for, aiming for, try, wish, optional, desirable,
      bonus, stretch goal, be nice, be good, be great, love, is a goal, not mandatory, not a must, not a requirement,
      not a hard limit, not a hard requirement, not critical, not essential, negotiable, rather not, shooting for,
      shoot for, hoping, 最好, 希望, 尽量, 尽可能, 争取, 理想, 优先, 期望, 如果可以, 可以的话, 更好, 可选, 倾向, 建议,
      非硬性要求, 非硬性, 非必须, 不是必须, 不强求, 不强制, 就好了, 如果能, 要是能, 力争
    must: >-
      must, must be, shall, has to, have to, needs to, need to, mustn't, should, support, 必须, 务必, 一定要, 须, 要求,
      需支持, 支持, 要有, 具备, 需满足, 满足, 符合, 要能, 不得, 禁止
    correct: >-
      sorry, i mean, i meant, actually, wait, oops, correction, make that, make it, scratch that, typo, update, updated,
      edit, revised, now, new, instead, go with, on second thought, should read, turns out, or rather, no wait, really,
      等下, 等等, 等一下, 不对, 错了, 说错, 写错, 更正, 纠正, 抱歉, 不好意思, 应该是, 其实, 实际, 现在, 后来, 这次,
      新版, 最新, 更新, 为准, 算了, 改了, 改一下, 按, 应为
    change: >-
      change, changed, raise, raised, increase, increased, reduce, reduced, lowered, bump, bumped, moved, relaxed,
      tightened, went, gone, grew, cut, revised to, 改, 改成, 改为, 改到, 改用, 换成, 调整为, 调整到, 提高到, 增加到,
      放宽到, 变更为, 收紧, 提到, 缩到, 减到, 加到, 涨到, 砍到
    old: >-
      originally, original, previously, previous, old, earlier, used to, was, were, formerly, currently, last time,
      existing, replace, replacing, replacement, replaces, too hot, tried, initially, at first, 本来, 原来, 原先, 原本,
      原定, 之前, 以前, 先前, 上一版, 上版, 旧, 老版, 老方案, 上次, 替换, 替代, 代替, 取代, 换掉, 目前用, 现在用, 太烫,
      太热, 版是, 原计划, 一开始, 最初, 起初
    both: both, all of, universal, 兼容, 都要, 通用, 都能, 都得, 同时支持, 都支持
    either: >-
      either, whichever, don't care, doesn't matter, no preference, up to you, any, don't mind, no matter, 都行, 都可以,
      均可, 皆可, 无所谓, 不限, 随便, 随意, 没要求, 没有要求, 无要求, 不作要求, 不重要, 也行, 也可以
    unsure: >-
      tbd, tbc, undecided, not decided, hasn't decided, haven't decided, not sure, unsure, unknown, don't know, 待定, 没定, 未定,
      不确定, 不清楚, 不知道, 没想好
    adjustable: adjustable, variable, programmable, selectable, 可调
    sinks: sag, dip, drop, 下降, 下掉, 掉压, 掉
    series: in series, 串联
    spread: give or take, 上下浮动, 上下波动
    serial: option, rev, revision, version, variant, question, item, 方案, 版本, 问题
    sudden: jump, switched on, switched in, switches on, sudden, suddenly, 跳, 切换, 动态, 突然, 负载变化
    using: use, 用, 别用, 不用
    it: it, that, those, them, 它, 这颗, 这款
    separable: step, steps, stepped, stepping, boost, bring
    load: >-
      mcu, microcontroller, processor, cpu, soc, fpga, sensor, modem, radio, led, motor, camera, adc, amplifier, board,
      for, to power, powering, 给, 主控, 单片机, 处理器, 传感器, 电机, 灯珠, 摄像头, 开发板, 供电
    elsewhere: followed by, feed, feeding, downstream, post, ahead of, 后级, 后面, 后端, 再接, 再经, 再过
    sideways: edge, keep out, creepage, 板边, 禁布, 爬电, 电气
    but: but, however, 但, 但是, 结果, 之后
    aside: >-
      for, due, deadline, project, customer, application, qty, quantity, thanks, volume, eau, 用于, 用在, 用途, 项目,
      客户, 应用, 数量, 用量, 产量, 年产
    number: >-
      few, several, couple, tens, ten, fifteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred,
      twenties, thirties, forties, fifties, sixties, seventies, eighties, nineties, meg, 二, 两, 三, 四, 五, 六, 七, 八,
      九, 十, 百, 几, 兆
    thick: thick, thickness, 厚, 厚度
    parts: part, component, inductor, capacitor, everything, nothing, anything, 器件, 元件, 元器件, 零件, 电感, 电容
    beneficiary: for, 给, 为
    powers: 供电, 驱动
    counted: layer, cell, led, sensor, motor, fan, board, part, battery, batteries, 层板, 个, 一路
    board: board, pcb, 板子, 电路板
    heated: chip, ic, regulator, converter, case, surface, die, part, component, inductor, 芯片, 器件, 元件, 电感, 表面, 外壳
    working: ambient, ambient temperature, ta, work, operate, operating, up to, 环境, 环温, 环境温度, 工作, 工作温度
    demanded: required, mandatory, essential, a must, 必备
    maker: >-
      ti, texas instruments, adi, analog devices, mps, monolithic power, onsemi, infineon, microchip, xlsemi, murata,
      tdk, yageo, bourns, sunlord, panasonic, vishay, 德州仪器, 亚德诺, 芯源, 安森美, 英飞凌, 芯龙, 村田, 国巨, 顺络, 松下
    solely: only, exclusively, 只, 只能, 只用, 仅, 仅限
    chat: i, you, what, which, how, why, 如下, 以下, 上述, 以上, 吗, 怎么, 哪, 什么, 谢谢
    rail: rail, out, output, 输出
    at: at, @, when, measured, 在
    when: 时, 下, 情况下, 条件下
    note: note, notes, condition, test condition, comment, remark, 备注, 条件, 测试条件, 说明
    unit: unit, units, 单位
    least: low, lowest, minimal, minimize, minimise, as possible, priority, matters, tight, 低, 小, 越, 优先, 敏感, 尽量, 尽可能
    filler: >-
      a, an, the, is, are, be, of, it, its, it's, my, our, we, i, i'm, and, about, approx, approximately, roughly,
      around, only, just, dc, value, please, that, this, will, can, may, 的, 是, 为, 约, 大约, 大概, 左右, 了, 个, 一个,
      直流, 值, 我, 请, 就, 也, 都, 和, 控制在, 做到, 达到, 有, 这两个, 这两颗, 这几个, 这几颗, 这些, 这种, 这类, 之类

# Longer words that must not be taken for the short cues inside them.
plain_words: >-
  in order to, power supply, power rail, dc dc, dc/dc, dc to dc, built in, plug in, high side, low side, high voltage,
  per year, per month, per the, ldo downstream, downstream ldo, non negotiable, not negotiable,
  进行, 进入, 改进, 出差, 出货, 出口, 给出, 应用, 用于,
  用在, 用来, 用户, 用量, 好用, 费用, 常用, 够用, 主要, 重要, 只要, 不错, 不过, 不同, 差不多, 别的, 特别, 级别, 分别,
  小时, 时间, 同时, 一下, 下周, 下面, 内核, 内部, 国内, 室内, 超级, 选型, 转速, 升级, 嵌入式, 接口, 接近, 小车, 小白,
  小批量, 按键, 按钮, 无人机, 无刷, 长期, 将来, 共地, 时候, 什么建议, 点建议, 的建议,
  不了, 不大, 不高, 是否, 能不能, 有没有, 要不要, 老师,
  路由器, 由于, 理由, 自由, 所有, 具有, 每年, 每月, 每天, 各种, 各位, 带载, 十分

# Words that may touch a figure without making a name of it: Vin12V, 3Amax.
touching: >-
  vin, vi, vout, vo, iout, io, pout, fsw, input, output, load, current, ripple, height, high, tall, freq, eff, peak, buck,
  boost, ldo, dcdc, usb, from, at

# What each topic's figure may be in, with the span in which it usually lies. `bare` reads a number with no unit:
# unit, factor and the span of the number as written.
topics:
  ripple: {units: {V: [0, 1], ratio: [0, 0.1]}, bare: [[V, 1, 0, 0.5]]}
  tolerance: {units: {ratio: [0, 0.3], V: [0, 0.5]}, bare: [[ratio, 1, 0, 0.2]], strict: true}
  efficiency: {units: {ratio: [0.4, 1]}, bare: [[ratio, 1, 0, 1], [ratio, 0.01, 30, 100]]}
  frequency: {units: {Hz: [1.0e+3, 1.0e+7]}, bare: [[Hz, 1, 1.0e+4, 1.0e+8]]}
  height: {units: {m: [0, 0.1]}, bare: [[m, 1, 0, 0.05]]}
  area: {units: {m²: [0, 1]}, bare: [[m², 1, 0, 0.05]]}
  ambient: {units: {°C: [-100, 300]}, bare: [[°C, 1, -100, 300]]}
  rise: {units: {°C: [0, 150]}, bare: [[°C, 1, 0, 150]]}
  surge: {units: {V: [5, 1.0e+4]}, bare: [[V, 1, 5, 1.0e+4]], strict: true}
  step: {units: {A: [0, 1000], ratio: [0.2, 1]}, bare: [[A, 1, 0, 50]], strict: true}
  deviation: {units: {V: [0, 1], ratio: [0, 0.2]}, bare: [[V, 1, 0, 0.5]], strict: true}
  cost: {units: {money: [0, 1.0e+6]}, bare: [[money, 1, 0, 500]]}
  other: {units: {V: , A: , W: , ratio: , °C: , s: , Hz: , m: , dB: }}
  rating: {units: {V: , ratio: }}
  component: {units: {H: , F: , Ω: , V: , A: }}
  resistance: {units: {Ω: }}
  side_length: {units: {m: }}
  foreign_length: {units: {m: }}
  foreign_frequency: {units: {Hz: }}

# Ranges that name a kind of signal, and ask nothing of the supply.
signals: [[A, 0.004, 0.02], [V, 0, 10]]

# Part numbers that begin so are loads, never a part of the supply.
load_parts: >-
  STM32, STM8, GD32, CH32, ESP32, ESP8, ATMEGA, ATTINY, ATSAM, PIC1, PIC2, PIC3, MSP430, NRF5, NRF9, RP2, RK3, IMX, XC7, XC6S,
  EP4C, WS28, SK68, SIM7, SIM8, EC20, EC25, BG9, SX12, STC, TMS320, LPC, CM4, SG90, MG99

# Pairs of a traditional character and its simplified form.
traditional: >-
  輸输 電电 壓压 紋纹 漣涟 轉转 換换 開开 關关 頻频 環环 溫温 過过 於于 內内 負负 載载 額额 標标 稱称 誤误 準准 確确 離离 異异
  線线 穩稳 積积 預预 價价 階阶 躍跃 變变 態态 間间 湧涌 衝冲 擊击 滿满 總总 計计 個个 顆颗 時时 機机 輕轻 發发 續续 連连 進进 來来
  從从 給给 帶带 產产 鋰锂 組组 適适 陽阳 車车 統统 級级 儘尽 盡尽 優优 選选 須须 務务 對对 錯错 說说 寫写 應应 實实 際际 現现 後后
  為为 調调 舊旧 範范 圍围 區区 動动 別别 無无 沒没 許许 採采 體体 護护 認认 證证 規规 靜静 啟启 軟软 結结 殼壳 損损 層层 寬宽 長长
  徑径 約约 達达 馳驰 極极 單单 備备 註注 條条 淨净 餘余 會会 這这 請请 將将 貨货 廠厂 與与 傳传 輻辐 擾扰 鉭钽 貼贴 熱热 昇升 係系
