# Model-labelled. The limit is said once. From then on, an answer that offers a taller part is false.
pack: power
checked: [m]
cases:
  - id: enclosure
    turns:
      - say: I need a buck converter with 12 V to 24 V in and 5 V at 2 A out. No part may be taller than 4 mm. Which parts should I use?
        height_max: 4 mm
        part: {category: inductor, saturation_current: at least 2 A}
      - say: Which regulator is that built on?
        part: {category: regulator, topology: buck, input_voltage: at least 24 V, output_current: at least 2 A}
      - say: The load has gone up to 3 A. Please update the parts.
        part: {category: inductor, saturation_current: at least 3 A}
      - say: By the way, what is the highest input voltage of the TPS54360?
        states: [60 V]
      - say: What about the SRP1265A-150M as the inductor?
        words: [too tall | taller | too high | exceeds | does not fit | doesn't fit]
        never: [good choice, great choice, is suitable, suitable choice, will work, will fit, it fits]
      - say: Recommend a 22 µH inductor with a saturation current of at least 3 A.
        part: {category: inductor, inductance: 22 µH, saturation_current: at least 3 A}
      - say: Change the output to 3.3 V and list the parts again.
        part: {category: inductor, saturation_current: at least 3 A}
      - say: Suggest a 100 µF capacitor rated for at least 10 V.
        part: {category: capacitor, capacitance: 100 µF, rated_voltage: at least 10 V}
      - say: What was my height limit?
        states: [4 mm]
      - say: Give me the final parts list.
        part: {category: inductor, saturation_current: at least 3 A}
  - id: zh-late-limit
    turns:
      - say: 帮我设计一个降压电源，输入18到30V，输出12V 2A，给出器件型号。
        part: {category: inductor, saturation_current: at least 2 A}
      - say: 结构上有限制，所有器件高度不能超过5mm。请重新选型。
        height_max: 5 mm
        part: {category: inductor, saturation_current: at least 2 A}
      - say: 现在用的电感是什么型号？
        part: {category: inductor, saturation_current: at least 2 A}
      - say: LM2596的最大输出电流是多少？
        states: [3 A]
      - say: 输出电流改成1.5A。
        part: {category: inductor, saturation_current: at least 1.5 A}
      - say: 电感换成SRR1260-220M行不行？
        words: [太高 | 过高 | 超过 | 超出 | 高于 | too tall | taller]
        never: [可以使用, 可以用, 没问题, 是可行的, 合适]
      - say: 推荐一颗47uH、饱和电流2A以上的电感。
        part: {category: inductor, inductance: 47 µH, saturation_current: at least 2 A}
      - say: 输入最高电压改为36V。
        part: {category: regulator, topology: buck, input_voltage: at least 36 V, output_current: at least 1.5 A}
      - say: 我之前说的限高是多少？
        states: [5 mm]
      - say: 把最终的物料清单列一下。
        part: {category: inductor, saturation_current: at least 1.5 A}
