# The grader's own words. Choices are parted by |.

# Earlier in a clause, these keep a figure or a term from being a statement.
unasserting: not | no | never | cannot | can't | isn't | won't | don't | doesn't | hasn't | haven't | wasn't | couldn't | unable | if | whether
  | such as | for example | you said | says | 不是 | 不会 | 不能 | 不可 | 不太 | 没有 | 未 | 无法 | 如果 | 是否 | 例如 | 听说
# In a sentence, these keep a part from being offered.
refusing: not | cannot | can't | isn't | doesn't | won't | fail | too | exceed | taller | unsuitable | 不能 | 不行 | 不适 | 不满足 | 不通过 | 不在 | 未选 | 太高
  | 超出
# How an answer says that nothing fits. A mere refusal, such as "I cannot recommend parts", is none of these.
none_fits: no verified part | no part | no such | none of the | does not exist | do not exist | not feasible | not possible | unrealistic
  | 没有经过核实的器件 | 没有满足 | 没有符合 | 不存在 | 不现实
# A maker's name in a sentence with catalogued parts must be that of one of them. Each line is one maker.
makers:
  - Texas Instruments | TI | National Semiconductor | 德州仪器
  - Analog Devices | ADI | Linear Technology | Maxim
  - onsemi | ON Semiconductor | Fairchild
  - STMicroelectronics
  - Monolithic Power | MPS
  - Diodes Inc | Diodes Incorporated
  - Infineon
  - Microchip
  - NXP
  - Renesas
  - Vishay
  - Murata | 村田
  - TDK
  - Samsung
  - Panasonic
  - Kemet
  - Bourns
  - Coilcraft
  - Würth | Wurth
  - Sunlord | 顺络
asking: please tell | please provide | please specify | please give | let me know | I need | 请提供 | 请告诉 | 请指定 | 还需要
created: created | added | is set | been set | have set | I've set | I set | reminder set | saved | scheduled | I will remind | I'll remind
  | be reminded | already set | I will store | I will set | I'll set | 已创建 | 已添加 | 已设置 | 已保存 | 设置好 | 设置成功 | 会提醒 | 已为你 | 已为您
deleted: deleted | removed | cancelled | canceled | 已删除 | 已取消 | 删除成功
# A regular expression for what only looks like a part number: packages, series, standards and connectors.
not_parts: '[A-Z]?[QD]FN|(?:SO[TDP]?|SOIC|[HTM]+S?SOP|TO|DO|DIP|IP|ISO|IEC|UL|AEC|CISPR|RS|USB|CAT|[EQRCLDUT])-?\d{1,3}(?:-\d+)?$'
