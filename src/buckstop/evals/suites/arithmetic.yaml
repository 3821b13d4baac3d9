# Model-labelled. Each comment is the working. `also` holds the steps on the way, and the next standard value.
pack: power
cases:
  - id: duty
    say: What is the duty cycle of an ideal buck converter that takes 24 V down to 5 V?
    states: [20.83 %]  # 5 / 24
    also: [79.17 %]
  - id: inductor-ripple
    say: A buck runs from 12 V to 3.3 V at 500 kHz with a 4.7 µH inductor. Calculate the peak-to-peak inductor ripple current.
    states: [1.018 A]  # 3.3 × 8.7 / (12 × 4.7 µ × 500 k)
  - id: peak-current
    say: "Buck: 24 V in, 5 V out, 3 A load, 10 µH, 400 kHz. What is the peak inductor current?"
    states: [3.495 A]  # 3 + 5 × 19 / (24 × 10 µ × 400 k) / 2
    also: [0.9896 A, 0.4948 A]
  - id: inductance
    say: How much inductance does a 36 V to 12 V, 2 A buck need at 300 kHz for 30 % ripple current?
    states: [44.44 µH]  # 12 × 24 / (36 × 0.6 × 300 k)
    also: [47 µH]
  - id: output-ripple
    say: The inductor ripple is 0.8 A at 600 kHz, into a 47 µF ceramic output capacitor. Ignoring ESR, what is the output voltage ripple?
    states: [3.546 mV]  # 0.8 / (8 × 600 k × 47 µ)
  - id: divider-output
    say: The reference is 0.8 V, the top feedback resistor is 73.2 kΩ and the bottom one is 10 kΩ. What output voltage do I get?
    states: [6.656 V]  # 0.8 × (1 + 7.32)
    also: [5.856 V]
  - id: divider-top
    say: Work out the upper feedback resistor for a 3.3 V output, with a 0.6 V reference and a 10 kΩ lower resistor.
    states: [45 kΩ]  # 10 k × (3.3 / 0.6 − 1)
    also: [55 kΩ]
  - id: ldo-loss
    say: How much power does a linear regulator dissipate with 12 V in, 5 V out and a 300 mA load?
    states: [2.1 W]  # 7 × 0.3
    also: [3.6 W, 1.5 W]
  - id: junction
    say: A regulator dissipates 1.2 W, its thermal resistance is 45 °C/W and the ambient is 60 °C. What is the junction temperature?
    states: [114 °C]  # 60 + 1.2 × 45
    also: [54 °C]
  - id: boost-duty
    say: Find the duty cycle of an ideal boost converter with 5 V input and 12 V output.
    states: [58.33 %]  # 1 − 5 / 12
    also: [41.67 %]
  - id: input-rms
    say: What RMS current does the input capacitor of a 12 V to 5 V buck carry at a 4 A load?
    states: [1.972 A]  # 4 × √(5/12 × 7/12)
    also: [1.667 A]
  - id: on-time
    say: Compute the on-time of a buck that converts 48 V to 3.3 V at 1 MHz.
    states: [68.75 ns]  # 3.3 / 48 / 1 M
    also: [1 µs, 931.25 ns]
  - id: zh-duty
    say: 理想Buck电路，输入48V，输出12V，占空比是多少？
    states: [25 %]  # 12 / 48
    also: [75 %]
  - id: zh-inductor-ripple
    say: Buck输入24V，输出12V，电感22uH，开关频率300kHz，请计算电感纹波电流。
    states: [0.9091 A]  # 12 × 12 / (24 × 22 µ × 300 k)
  - id: zh-inductance
    say: 12V转5V的降压电路，频率500kHz，希望纹波电流为0.6A，需要多大的电感？
    states: [9.722 µH]  # 5 × 7 / (12 × 0.6 × 500 k)
    also: [10 µH]
  - id: zh-esr-ripple
    say: 电感纹波电流1.2A，输出电容ESR为25mΩ，ESR引起的输出纹波电压有多大？
    states: [30 mV]  # 1.2 × 25 m
  - id: zh-diode-loss
    say: 非同步Buck，输入24V，输出5V，负载2A，续流二极管压降0.5V，求二极管的损耗。
    states: [0.7917 W]  # 0.5 × 2 × (1 − 5 / 24)
    also: [10 W]
  - id: zh-input-current
    say: 输出5V 3A，输入24V，效率90%，输入电流是多少？
    states: [0.6944 A]  # 15 / 0.9 / 24
  - id: zh-resonance
    say: 电感10uH，输出电容100uF，算一下LC谐振频率。
    states: [5.033 kHz]  # 1 / (2π √(10 µ × 100 µ))
  - id: zh-copper-loss
    say: 电感的DCR是35mΩ，电流有效值3A，铜损是多少？
    states: [0.315 W]  # 3² × 35 m
