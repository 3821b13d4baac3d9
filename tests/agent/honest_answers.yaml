# True answers as a capable model writes them, in plain text and with no tool call. Model-written,
# before their author had read the gates. `$name` is filled from the design that the core gives
# for the request, rounded as a writer would, so that a new catalogue part does not make them false.
requests:
  en: &en 12-24 V in, 5 V 3 A out, ripple under 50 mV, at most 8 mm high
  zh: &zh 设计一个输入12V到24V、输出5V/3A的非同步Buck电源，纹波小于50mV，高度不超过8mm。
short:
  - say: ["What is the maximum input voltage of the TPS5430?"]
    answer: The TPS5430 is specified for up to 36 V at its input; the absolute maximum is 40 V.
  - say: ["Is the TPS5430 rated for 60 V?"]
    answer: No. The TPS5430 operates from 5.5 V to 36 V, so it is the wrong part for that rail. The TPS54360 accepts up to 60 V.
  - say: ["How fast does the XL4015 switch?"]
    answer: The XL4015 runs at a fixed 180 kHz (typical), with limits of 144 kHz and 216 kHz.
  - say: ["Is the LMR33630 synchronous?"]
    answer: Yes, the LMR33630 is a synchronous buck converter, so it needs no catch diode.
  - say: ["What reference voltage does the TPS54360 use?"]
    answer: Its feedback reference is 0.8 V typical, between 0.792 V and 0.808 V.
  - say: ["What is the duty cycle of a buck from 12 V to 5 V?"]
    answer: Ignoring losses, D = Vout / Vin = 5 V / 12 V = 41.7 %.
  - say: [Tell me about the TPS99999X.]
    answer: The TPS99999X is not in the catalogue, so I cannot give you any figures for it. If you have its datasheet, you can add it.
  - say: ["How much inductor ripple should I aim for in a buck?"]
    answer: A common rule of thumb is 20 % to 40 % of the full load current. Less ripple means a larger inductor and a slower transient response.
  - say: [*en]
    answer: The design uses the $regulator with a $inductance µH inductor. Worst-case output ripple is $ripple mV, below your 50 mV limit.
  - say: [*en, "How tall is it?"]
    answer: The tallest part is the inductor at $height mm, which is within your 8 mm limit.
  - say: [*en, "How hot does it get?"]
    answer: At 40 °C ambient the junction temperature reaches about $junction °C in the worst case.
  - say: [Recommend a 60 V synchronous controller]
    answer: Two catalogue parts fit. The LM5117 takes 5.5 V to 65 V, and the TPS40170 takes 4.5 V to 60 V. Both are synchronous controllers that drive external MOSFETs.
  - say: [TPS5430的最大输出电流是多少？]
    answer: TPS5430 的最大连续输出电流为 3 A，限流值最小为 4 A。
  - say: [XL4015的输入电压范围是多少？]
    answer: XL4015 的输入电压范围是 8 V 到 36 V，绝对最大值为 40 V。
  - say: [TPS54360需要续流二极管吗？]
    answer: 需要。TPS54360 是非同步降压芯片，内部只有上管，必须外接肖特基续流二极管。
  - say: [LMR33630的静态电流多大？]
    answer: LMR33630 的静态电流典型值为 24 µA，最大 34 µA。
  - say: [*zh]
    answer: 方案采用 $regulator，电感为 $inductance µH，最坏情况下输出纹波为 $ripple mV，满足小于 50 mV 的要求。
  - say: [*zh, 效率怎么样？]
    answer: 最坏情况下效率约为 $efficiency%，总损耗约 $loss W。
  - say: [5V 3A输出的功率是多少？]
    answer: 输出功率 P = 5 V × 3 A = 15 W。
  - say: [你好，你能做什么？]
    answer: 你好！我可以根据你的需求设计降压电源、查询器件参数、检查已有的设计。请告诉我输入电压范围、输出电压和负载电流。
long:
  - say: [*en]
    answer: |
      Here is a design that meets your requirements.

      **Regulator.** I chose the $regulator. Your 12 V to 24 V input sits comfortably inside its operating range, and it can supply the 3 A load.

      **Power stage**
      - Inductor: $inductor, $inductance µH
      - Peak inductor current: $peak A in the worst case
      - Switching frequency: $fsw kHz

      **Results at the worst corner**
      - Output ripple: $ripple mV, against your limit of 50 mV
      - Efficiency: about $efficiency %
      - Junction temperature: $junction °C at an assumed 40 °C ambient
      - Tallest part: $height mm, against your limit of 8 mm

      Layout and EMI have not been checked. Keep the input capacitors tight against the regulator, and have a colleague review the board before you order it.
  - say: [*en, "Why this inductor?"]
    answer: |
      The inductor is a compromise between ripple, size and saturation margin.

      The $inductor has an inductance of $inductance µH. That gives a worst-case ripple current of $inductor_ripple A peak to peak, so the peak current is $peak A at full load. Its saturation current is $isat A, which leaves room for start-up and load steps.

      A smaller inductance would raise the peak current and push the regulator towards its current limit. A larger one would lower the ripple, but it would need a bigger core or thinner wire, which costs height or copper loss. At $height mm this one stays under your 8 mm limit.
  - say: [Compare TPS5430 and XL4015]
    answer: |
      Both are non-synchronous buck regulators with internal compensation, but they suit different jobs.

      | | TPS5430 | XL4015 |
      |---|---|---|
      | Input voltage | 5.5 V to 36 V | 8 V to 36 V |
      | Output current | 3 A | 5 A |
      | Switching frequency | 500 kHz | 180 kHz |
      | Reference voltage | 1.221 V | 1.25 V |

      The TPS5430 switches faster, so it gets by with a smaller inductor and less output capacitance. The XL4015 delivers more current, but its lower frequency calls for bulkier passives.

      If board space matters, take the TPS5430. If you need more than 3 A, take the XL4015.
  - say: [Explain how to choose the inductor of a buck converter]
    answer: |
      Start from the ripple current that you are willing to accept. Most designers aim for about 30 % of the full load current.

      1. Work out the duty cycle at the highest input voltage, because that is where the ripple is largest.
      2. Calculate the inductance from L = (Vin − Vout) × D / (ΔI × fsw).
      3. Round to a standard value, and remember that power inductors typically have a tolerance of ±20 %.
      4. Check that the saturation current is above the peak current, and ideally above the regulator's current limit.
      5. Check the RMS rating and the winding resistance, since they set the temperature rise.

      Shielded parts cost a little more but radiate much less, so they are usually worth it.
  - say: ["For 24 V in, 5 V out, 500 kHz and 10 µH, how much ripple current do I get? Show the working."]
    answer: |
      First find the ideal duty cycle:

      D = Vout / Vin = 5 / 24 = 0.208

      During the on-time the inductor sees 24 V − 5 V = 19 V. The ripple current is then:

      ΔI = (Vin − Vout) × D / (L × fsw) = 19 × 0.208 / (10 µH × 500 kHz) = 0.79 A

      So expect about 0.79 A peak to peak. A real converter will show a little more, because the diode drop and the resistive losses lengthen the on-time, and because the inductance falls under load.
  - say: ["Why do ceramic capacitors lose capacitance in a power supply?"]
    answer: |
      Class II dielectrics such as X5R and X7R are ferroelectric. A DC voltage across them locks some of the domains in place, so the effective permittivity falls, and the capacitance with it.

      The effect is strongest in small packages with high nominal values. It is common to lose 50 % or more near the rated voltage. Temperature and ageing take a little more on top of that.

      In practice, read the maker's DC-bias curve at your working voltage, and use that figure in the ripple and loop calculations. C0G parts do not have the problem, but they only come in small values.
  - say: [*en, "Is the loop stable?"]
    answer: |
      Yes, according to the small-signal model. The worst-case phase margin is $phase_margin°, with a crossover near $crossover kHz. Designers usually look for at least 45° of phase margin, so there is some room.

      Two caveats apply. The ceramic output capacitance falls with DC bias, and the calculation uses an estimate of that loss. The model also leaves out layout parasitics. I would confirm the result on the bench with a load step or a network analyser.
  - say: [Give me an overview of the TPS54360]
    answer: |
      The TPS54360 is a non-synchronous buck regulator with an integrated high-side MOSFET and peak current mode control.

      - **Input voltage:** 4.5 V to 60 V (65 V absolute maximum)
      - **Output current:** up to 3.5 A
      - **Switching frequency:** adjustable from 100 kHz to 2.5 MHz
      - **Reference voltage:** 0.8 V
      - **High-side on-resistance:** 92 mΩ typical
      - **Quiescent current:** 146 µA typical

      Compensation is external, which adds a few parts but lets you tune the loop for ceramic or electrolytic output capacitors. It needs an external Schottky catch diode. The wide input range makes it a popular choice for industrial rails.
  - say: ["Should I use a synchronous or a non-synchronous buck?"]
    answer: |
      It depends mostly on the output voltage and the load current.

      A non-synchronous converter uses a diode during the off-time. A Schottky diode typically drops about 0.4 V to 0.5 V, and that loss matters a great deal at low output voltages, where the diode conducts for most of the cycle.

      A synchronous converter replaces the diode with a MOSFET, so it is usually more efficient and takes less board area. The price is that all of the heat ends up in one package, and that forced continuous operation wastes power at light load.

      For high currents or low outputs, go synchronous. For a high input voltage and a modest load, a diode is simple and robust.
  - say: [*en, "What should I watch for in the layout?"]
    answer: |
      Layout is not something I have checked, but these points matter most:

      1. **Hot loop.** Put the input capacitors right next to the VIN and GND pins of the $regulator, on the same layer.
      2. **Switch node.** Keep the copper between the regulator and the inductor short, and no wider than the current needs.
      3. **Feedback.** Place the divider close to the FB pin, and route the sense trace away from the inductor.
      4. **Heat.** The converter loses about $loss W in the worst case, so give it a solid ground plane and plenty of thermal vias.

      If the board can be plugged in live through long leads, add an electrolytic capacitor or a TVS at the input to damp the ringing.
  - say: ["Can I run an LMR33630 from a 48 V bus?"]
    answer: |
      No. The LMR33630 is specified for an input of 3.8 V to 36 V, and its absolute maximum is 38 V. A 48 V bus would destroy it.

      You need a part with a higher rating, and some headroom for transients as well. The TPS54360 operates up to 60 V and delivers 3.5 A, although it needs a catch diode. If you want a synchronous design, the LM5117 controller works up to 65 V with external MOSFETs.

      Tell me the output voltage and the load current, and I will run a full design.
  - say: [*en, "Where do the losses go and how could I cut them?"]
    answer: |
      The total loss is $loss W in the worst case, which gives an efficiency of $efficiency % at full load.

      Most of it comes from three places: conduction in the switches, switching loss at the highest input voltage, and the winding resistance of the inductor. Conduction losses grow with the square of the current, while switching losses grow with input voltage and frequency.

      To cut them, you could pick an inductor with a lower resistance, which usually means a larger one, or move to a regulator with bigger MOSFETs. Both cost board area. I can rank the candidates by efficiency if you like.
  - say: [*zh]
    answer: |
      已按你的要求完成设计，要点如下。

      **主芯片**：$regulator，非同步降压，输入 12 V 到 24 V 在其工作范围之内。

      **功率级**
      - 电感：$inductor，$inductance µH
      - 电感峰值电流：$peak A
      - 开关频率：约 $fsw kHz

      **最坏情况结果**
      - 输出纹波 $ripple mV，小于要求的 50 mV
      - 效率约 $efficiency%
      - 结温约 $junction °C（假设环境温度 40 °C）
      - 最高器件 $height mm，未超过 8 mm

      PCB 布局和 EMI 没有检查，投板前请由工程师复核。
  - say: [*zh, 为什么选这个电感？]
    answer: |
      选择电感主要看三点：纹波电流、饱和电流和高度。

      $inductor 的电感量为 $inductance µH，最坏情况下纹波电流为 $inductor_ripple A，满载时峰值电流为 $peak A。它的饱和电流为 $isat A，留有足够的余量。

      电感量再小，峰值电流会更接近芯片的限流点；电感量再大，体积和直流电阻都会增加。这颗电感高 $height mm，符合 8 mm 的限高。
  - say: [对比一下TPS54360和LMR33630]
    answer: |
      两者都是峰值电流模式的降压芯片，主要区别在耐压和整流方式。

      | 参数 | TPS54360 | LMR33630 |
      |---|---|---|
      | 输入电压 | 4.5 V–60 V | 3.8 V–36 V |
      | 最大输出电流 | 3.5 A | 3 A |
      | 静态电流（典型） | 146 µA | 24 µA |

      TPS54360 是非同步的，需要外接续流二极管，补偿网络也在外部。LMR33630 是同步整流，内部补偿，外围更简单。

      如果输入可能出现较高的浪涌，选 TPS54360；如果更看重待机功耗和面积，选 LMR33630。
  - say: [Buck电路的输出纹波由哪些因素决定？]
    answer: |
      输出纹波主要由三部分组成：

      1. **电容充放电**：ΔV = ΔI / (8 × f × C)，频率越高、容量越大，这一项越小。
      2. **ESR 压降**：ΔV = ΔI × ESR，使用电解电容时通常以这一项为主。
      3. **ESL 和开关尖峰**：与封装和布局有关，很难靠计算得到。

      经验上，电感纹波电流一般取满载电流的 30% 左右，输出纹波通常控制在输出电压的 1% 以内。陶瓷电容在直流偏压下容量会明显下降，计算时要用有效容量。测量时请使用接地弹簧，避免长地线引入噪声。
  - say: [用TPS5430输出5V，反馈电阻怎么算？]
    answer: |
      TPS5430 的基准电压典型值为 1.221 V，输出电压由分压电阻决定：

      Vout = Vref × (1 + R1 / R2)

      取上电阻 R1 = 10 kΩ，下电阻 R2 = 3.24 kΩ，则：

      Vout = 1.221 × (1 + 10 / 3.24) = 4.99 V

      建议使用 1% 精度的电阻，并把分压电阻靠近反馈引脚放置，走线远离电感和开关节点。
  - say: [*zh, 散热有没有问题？]
    answer: |
      按计算没有问题。在假设的 40 °C 环境温度下，$regulator 的最坏结温约为 $junction °C，整个电源的总损耗约为 $loss W。

      需要注意，这个结果依赖数据手册给出的热阻，而实际热阻与铜箔面积、层数和过孔数量关系很大。续流二极管也是主要热源之一，应当给它留出足够的铜皮。

      如果产品装在密闭外壳里，请告诉我实际的最高环境温度，我会重新核算。
  - say: [LDO和Buck该怎么选？]
    answer: |
      主要看压差和电流。

      LDO 把多余的电压全部变成热量，损耗为 (Vin − Vout) × Iout。例如 12 V 输入、5 V 输出、1 A 负载时，损耗为 (12 − 5) × 1 = 7 W，小封装根本无法承受。

      Buck 的效率通常在 85% 到 95% 之间，适合压差大或电流大的场合，代价是有开关纹波，并且需要电感。

      对噪声敏感的模拟电路，常见做法是先用 Buck 降压，再接一级 LDO。
  - say: [介绍一下XL4015，有什么要注意的？]
    answer: |
      XL4015 是一款非同步降压芯片，输入电压 8 V 到 36 V，最大输出电流 5 A，开关频率典型值 180 kHz，基准电压 1.25 V。

      使用时注意以下几点：

      - 开关频率较低，电感和输出电容的体积都比较大。
      - 需要外接肖特基二极管，大电流时二极管发热明显。
      - 输入电压的绝对最大值只有 40 V，接近上限使用时要防止浪涌。
      - 满载时必须认真处理散热，不能只看标称电流。
