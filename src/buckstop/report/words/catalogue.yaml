# key: [English, Chinese]

standing_verified: [verified, 已核实]
standing_listed: ["listed, not verified", 列表值，未核实]
standing_proposed: ["proposed, not verified", 待确认，未核实]

part_missing: ["{name} is not in the catalogue. It may well exist.", "器件库中没有 {name}，但它可能确实存在。"]
part_suggestions: ["Similar numbers, which are other parts: {names}", "相近的型号（并非同一器件）：{names}"]
part_retired: ["Retired: {reason}", "已停用：{reason}"]
part_unverified: ["Not verified: a design that leans on this part ends incomplete.", 未核实：依赖此器件的设计结论为“未完成”。]
part_verified: ["Verified on {date} ({who})", "核实于 {date}（{who}）"]
part_order_codes: ["Order as: {codes}", "订货型号：{codes}"]
part_others: ["Also under this name: {names}", "同名的还有：{names}"]
part_set_aside: ["Set aside in favour of the values above", 以下数值已被上面的数值取代]
