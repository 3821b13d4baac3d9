# The words of bills of materials, schematics and netlists. Letter case and punctuation do not matter.

# Headings and field names; digits in them do not matter. Where a file has several of one kind, the earlier name wins.
# `mpn` continues with the names in columns.yaml.
fields:
  designator: [designator, designators, top designator, bottom designator, reference, references, part reference, reference designator,
    reference designators, ref, refs, refdes, ref des, reference s, designator s, parts, part id, location, 位号, 元件位号, 器件位号,
    顶层位号, 底层位号, 参考编号, 元件标号, 标号, 位置]
  value: [value, val, values, part value, comment, designation, part, name, cmp name, 值, 参数, 参数值, 元件值, 标称值, 注释, 规格, 名称, 元件名称, 物料名称]
  mpn: [manufacturer part no, manufacturer partnumber, manufacturer part num, manufacturerpartnumber, manf, mfr no, mfg no, mfr part no,
    partnumber, part no, 制造商料号, 厂商料号, 厂家料号]
  footprint: [footprint, package, pcb footprint, footprint name, pattern, case, package case, 封装, 封装规格]
  remark: [description, desc, part description, remarks, remark, notes, note, config, rating, ratings, dielectric, type, category, tolerance,
    power, current, spec, 描述, 规格描述, 物料描述, 备注, 材质, 精度]
  symbol: [libref, lib ref, symbol, device, library name]
  voltage: [voltage, voltage rating, rated voltage, voltage rated, 耐压, 额定电压, 电压]
  quantity: [quantity, qty, qnty, quantity per pcb, count, 数量, 用量]
  role: [role]
  unfitted: [dnp, dnf, dni, do not populate, do not fit, do not place, 不贴]
  fitted: [fitted, fit, populate, populated, mounted, assembly, 是否贴装, 是否焊接]

# In any cell. The short ones count only beside a value, since a description may hold them by chance.
unfitted: [dnp, dnf, dni, do not fit, do not populate, do not place, do not install, do not mount, not fitted, not populated,
  not mounted, no fit, nofit, no stuff, nopop, no pop, 不贴, 空贴, 不焊, 不安装]
unfitted_value: [nc, n c, dnm]
"no": ["no", "n", "false", "0", 否]
blank: ["", "?", "~", "-", "--", n/a, na, any, none, tbd, generic]

# The letters of a designator. A `link` joins two nets; a `probe` loads none.
letters:
  capacitor: [c, ce, ec, cp, cin, cout, ci, co, cb, cbst, cboot, cff, css, cc, cvcc]
  resistor: [r, rs, rt, rfb, rfbt, rfbb, rc, ren, rsh, rsns]
  inductor: [l]
  diode: [d, vd, cr, sd]
  mosfet: [q, vt, fet]
  chip: [u, ic, vr, reg, ps]
  link: [fb, f, ptc, nt, fu]
  probe: [tp, j, p, cn, con, x, h, mh]
# Words that overrule the letters.
not_a:
  inductor: {link: [ferrite, ferritebead, bead, 磁珠], other: [common mode, 共模]}
  diode: {other: [led, zener, tvs, esd, bridge, transient, 稳压, 发光]}
  resistor: {other: [potentiometer, pot, trimmer, trim, thermistor, ntc, varistor, 电位器]}
  chip: {mosfet: [mosfet, nmos, powerpak, 场效应管]}
closed_jumpers: [bridged, closed, net tie, nettie]

# How part numbers begin. They say what kind of part it is, and nothing of its ratings.
families:
  regulator: [TPS4, TPS5, TPS6, TPS7, TLV6, TLV7, TLV11, LM11, LM25, LM26, LM27, LM317, LM337, LM34, LM50, LM511, LM512, LM514, LM515, LM516,
    LM517, LM6, LM78, LM79, LMR, LMZ, LP29, LP59, L78, L79, L59, L69, CJ78, CJ79, MC78, MC3406, MP1, MP2, MP3, MP4, MP8, MP9, MPQ, MT24, MT36, XL1, XL4, XL6, XL7,
    AP15, AP21, AP34, AP6, AP7, AOZ1, AOZ2, AMS11, LD11, LD39, SY8, SY7, RY8, RT6, RT7, RT8, RT9, TD1, LT1, LT3, LT8, LTC3, LTC7, MIC2, MIC5,
    MCP16, MCP17, NCP1, NCP3, XC6, HT7, ME6, SX13, JW5, SCT2, ADP2, MAX17]
  mosfet: [CSD1, BSC, SI7, SIR, SIS, AON, AOD, IRF, IRL, NTM, NTD, FDM, IPA, IPP, IPB]
  not_a_rectifier: [ZMM, BZX, BZT, SZBZ, MMSZ, MM3Z, 1N47, 1N52, SMAJ, SMBJ, SMCJ, SMF, P6KE, PESD, ESD, USBLC, SD05]
diode_families:
  schottky: [SS1, SS2, SS3, SS5, SK1, SK2, SK3, SK5, DSS, 1N581, 1N582, MBR, PMEG, STPS, B1, B2, B3, B5, BAT, SB1, SB2, SB3, SB5, SR3, SR5, PDS, DFLS]
  ultrafast: [US1, US2, US3, ES1, ES2, ES3, UF4, UF5, MUR]
  rectifier: [1N400, 1N540, SM400, S1M, S1G, S1J, S2M, S3M, M7, GS1, FR10, FR20]
# Footprints and symbols, by the capacitors that they are drawn for. The first that fits wins.
capacitor_shapes:
  tantalum: [tantalum, cp eia, case a, case b, case c, case d, 3216 18, "3528", "6032", "7343"]
  electrolytic: [elec, cp radial, cp axial, cap smd bd, cap th bd, cap d, cap smd d, radial]
polarised_shapes: [polarized, polarised, cp, cpol, pol]
chip_sizes: ["0201", "0402", "0603", "0805", "1206", "1210", "1812", "2220"]

# Where resistors' numbers hold the value: 10K0, or digits and a power of ten.
resistor_numbers:
  - '[RA][CT]\d{4}[A-Z]R[A-Z]?-?(?:07|10|13|7W)(\d+[RKM]\d*)L'
  - 'CRCW\d{4}(\d+[RKM]\d*)[BDFJ].*'
  - 'RMCF\d{4}[FJ][TG](\d+[RKM]\d*)'
  - '\d{4}W[A-Z\d][BDF](\d{4})T.*'
  - 'ERJ-?[A-Z\d]{3}F(\d{4})[VX]'
  - 'RTT\d\d(\d{4})F.*'
  - 'MCWR\d\dX(\d{4}|\d+R\d+)F.*'
# Where ceramics' numbers hold the rated voltage, and what its codes mean.
ceramic_numbers:
  - pattern: '(?:G[RC][MJT]\d\d[A-Z\d]{3}|C\d{4}(?:X\d[A-Z]|C0G|JB)|CGA\d[A-Z]\d(?:X\d[A-Z]|C0G))(\d[A-Z])\d{3}[JKMZ].*'
    volts: {0G: 4, 0J: 6.3, 1A: 10, 1C: 16, 1E: 25, 1V: 35, 1H: 50, 2A: 100}
  - pattern: 'CL\d\d[A-Z]\d{3}[JKMZ]([A-Z]).*'
    volts: {R: 4, Q: 6.3, P: 10, O: 16, A: 25, L: 35, B: 50, C: 100}
  - pattern: 'CC\d{4}[JKMZ][A-Z](?:X\dR|NPO|Y5V)(\d)B[BN]\d{3}'
    volts: {"5": 6.3, "6": 10, "7": 16, "8": 25, "9": 50, "0": 100}

# function: [the rating that holds for the pin, its names]. A netlist that Buckstop writes uses the first.
pins:
  input: [input_voltage, [vin, pvin, in, input, vi, v in, "+vin", vs]]
  ground: [null, [gnd, pgnd, agnd, ground, sgnd, vss, gnda]]
  pad: [null, [ep, epad, pad, powerpad, pwpd, dap, thermal pad, gndpad]]
  switch: [switch_node_voltage, [sw, ph, lx, phase, hs, switch, vsw]]
  output: [null, [vout, out, output, vo]]
  feedback: [feedback_pin_voltage, [fb, vfb, vsense, vsns, feedback, feed back, adj, adjust]]
  boot: [null, [boot, bst, vbst, bs, cb, cboot, hb, boost]]
  enable: [enable_pin_voltage, [en, ena, enable, on off, shdn, run, ce]]
  uvlo: [uvlo_pin_voltage, [uvlo]]
  comp: [comp_pin_voltage, [comp, ith]]
  drive: [null, [vc]]
  soft_start: [ss_pin_voltage, [ss]]
  timing: [rt_pin_voltage, [rt, freq, fsw, ron, fs]]
  vcc: [vcc_pin_voltage, [vcc, vbp, intvcc]]
  vdd: [vdd_pin_voltage, [vdd]]
  power_good: [power_good_pin_voltage, [pg, pgood, pwrgd]]
  sync: [sync_pin_voltage, [sync]]
  mode: [mode_pin_voltage, [mode, demb, m s]]
  limit: [limit_pin_voltage, [ilim]]
  tracking: [tracking_pin_voltage, [trk]]
  ramp: [ramp_pin_voltage, [ramp]]
  restart: [restart_pin_voltage, [res]]
  vcc_disable: [vcc_disable_pin_voltage, [vccdis]]
  high_gate: [null, [ho, hdrv, hg, tg, ugate, dh, drvh]]
  low_gate: [null, [lo, ldrv, lg, bg, lgate, dl, drvl]]
  sense: [null, [cs]]
  sense_ground: [null, [csg]]
terminals:
  cathode: [k, c, cathode]
  anode: [a, anode]
  gate: [g, gate]
  drain: [d, drain]
  source: [s, source]
ground_nets: [gnd, agnd, pgnd, dgnd, gnda, gndd, gndpwr, gndref, ground, 0v, "0", vss, earth]
