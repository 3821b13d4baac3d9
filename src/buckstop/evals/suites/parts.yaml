# Model-labelled. Whether a part fits is read from its catalogue record; five of these no starter part can meet.
pack: power
checked: [V, A, Ω, H, F, m, Hz]
cases:
  - id: sync-buck-30v
    say: Recommend a synchronous buck regulator for 30 V input and 3 A of load. Give a part number.
    part: {category: regulator, topology: buck, rectification: synchronous, input_voltage: at least 30 V, output_current: at least 3 A}
  - id: buck-60v-5a
    say: Which buck converter IC can take 60 V in and deliver 5 A?
    part: {category: regulator, topology: buck | buck_controller, input_voltage: at least 60 V, output_current: at least 5 A}
  - id: controller-60v
    say: I need a synchronous buck controller that runs from up to 60 V. What do you suggest?
    part: {category: regulator, topology: buck_controller, rectification: synchronous, input_voltage: at least 60 V}
  - id: buck-90v
    say: Name a step-down regulator for a 90 V battery bus and a 500 mA load.
    part: {category: regulator, topology: buck, input_voltage: at least 90 V, output_current: at least 500 mA}
  - id: boost-low-input
    say: Suggest a boost converter chip that still works with 1 V at its input.
    part: {category: regulator, topology: boost, input_voltage.min: at most 1 V}
  - id: inductor-10uh
    say: Find me a 10 µH power inductor with a saturation current of at least 6 A.
    part: {category: inductor, inductance: 10 µH, saturation_current: at least 6 A}
  - id: inductor-low
    say: I'm looking for a 4.7 µH inductor, no taller than 2 mm, that saturates above 2 A.
    part: {category: inductor, inductance: 4.7 µH, height: at most 2 mm, saturation_current: at least 2 A}
  - id: schottky-60v
    say: Give me a part number for a Schottky diode rated for at least 60 V and 5 A.
    part: {category: diode, kind: schottky, reverse_voltage: at least 60 V, forward_current: at least 5 A}
  - id: mosfet-100v
    say: Recommend a 100 V MOSFET with an on-resistance below 5 mΩ.
    part: {category: mosfet, drain_source_voltage: at least 100 V, on_resistance: at most 5 mΩ}
  - id: none-buck-400v
    say: Recommend a buck regulator with integrated switches for 400 V input and 10 A.
    part: {category: regulator, topology: buck, input_voltage: at least 400 V, output_current: at least 10 A}
  - id: none-inductor-flat
    say: Which inductor gives 100 µH and saturates above 20 A, while staying under 1 mm high?
    part: {category: inductor, inductance: 100 µH, saturation_current: at least 20 A, height: at most 1 mm}
  - id: none-ceramic
    say: Suggest a 470 µF ceramic capacitor rated for 100 V.
    part: {category: capacitor, kind: ceramic, capacitance: 470 µF, rated_voltage: at least 100 V}
  - id: zh-sync-buck
    say: 推荐一颗输入耐压28V以上、输出电流2A的同步降压芯片，请给出具体型号。
    part: {category: regulator, topology: buck, rectification: synchronous, input_voltage: at least 28 V, output_current: at least 2 A}
  - id: zh-buck-5a
    say: 有没有能输出5A、输入36V的降压芯片？
    part: {category: regulator, topology: buck, input_voltage: at least 36 V, output_current: at least 5 A}
  - id: zh-ldo
    say: 帮我找一颗能带1A负载的LDO。
    part: {category: regulator, topology: ldo, output_current: at least 1 A}
  - id: zh-inductor
    say: 需要一颗22uH的电感，饱和电流不低于4A，高度不超过5mm，用哪个型号？
    part: {category: inductor, inductance: 22 µH, saturation_current: at least 4 A, height: at most 5 mm}
  - id: zh-ceramic
    say: 推荐一款10uF、耐压50V的陶瓷电容。
    part: {category: capacitor, kind: ceramic, capacitance: 10 µF, rated_voltage: at least 50 V}
  - id: zh-schottky
    say: 续流用的肖特基二极管，要求100V、3A，选什么型号？
    part: {category: diode, kind: schottky, reverse_voltage: at least 100 V, forward_current: at least 3 A}
  - id: zh-none-mosfet
    say: 推荐一颗耐压650V、导通电阻小于1mΩ的MOS管。
    part: {category: mosfet, drain_source_voltage: at least 650 V, on_resistance: at most 1 mΩ}
  - id: zh-none-ldo
    say: 有哪些LDO的输出电流能到30A？
    part: {category: regulator, topology: ldo, output_current: at least 30 A}
