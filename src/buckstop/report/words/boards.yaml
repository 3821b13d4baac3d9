# key: [English, Chinese]

board: [The board as read, 读到的电路板]
replacements: ["Replacements, each verified by a second review", 替换建议（均已重新校核）]
verdict_suspect: ["Likely faults come first. They rest on assumptions, so confirm each.", 疑似问题列在最前。它们依赖假定，请逐项确认。]
more_unknown: [" (and {count} more)", "（另有 {count} 项）"]
as_listed: [In the file, 文件中的写法]
as_understood: [Read as, 识别结果]
change: [Change, 改动]
afterwards: [The check afterwards, 改动后的校核]
assumed_role: ["{role} (assumed)", "{role}（假定）"]
more_lines: ["{count} more lines, listed by --out and --json", "另有 {count} 行，见 --out 或 --json"]
draft_hint: ["--out DIR writes a design.yaml with these roles, for you to complete and check.", "加上 --out 目录，可生成含这些角色的 design.yaml，供补全后再校核。"]
draft_head:
  - |-
    Read from {file}. To complete it:
      fill in each figure of `spec` that is null, and each rating that the check could not find;
      confirm or correct each part marked `assumed`, then delete that mark;
      look over each `kind`, which may come from a footprint or a part number alone.
    Then run: buckstop check design.yaml
  - |-
    读自 {file}。补全方法：
      填写 `spec` 中为 null 的数值，以及校核时未找到的额定值；
      确认或修改标有 `assumed` 的器件，然后删除该标记；
      核对每个 `kind`，它可能仅由封装或型号推断而来。
    然后运行：buckstop check design.yaml
draft_spare: ["Parts with no role. Move any that has one to `parts`:", "以下器件没有角色；如有角色，请移入 `parts`："]
netlist_pins: ["The pin numbers of {name} are from {document}, page {page}. A pad with no number there is yours to connect", "{name} 的引脚号取自 {document} 第 {page} 页。该页未编号的焊盘请自行连接"]
netlist_open: ["These pins are left open; see the datasheet on whether they may be: {names}", "以下引脚悬空，是否允许请查手册：{names}"]
netlist_by_name: ["The pins of {names} go by name, not by number. Map them to the footprint's pads", "{names} 的引脚按名称而非编号给出，请对应到封装的焊盘"]
netlist_no_footprint: ["Give {names} a footprint before KiCad can place them", "{names} 须先指定封装，KiCad 才能放置"]
