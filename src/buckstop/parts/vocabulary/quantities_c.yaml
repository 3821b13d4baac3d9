# key: [SI unit, English names, Chinese names]

bias_voltage: [V, [DC bias], [直流偏压]]  # the condition of each point of a biased_capacitance curve
