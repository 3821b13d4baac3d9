# Footprints of KiCad's standard library, by a part's package, or by how an inductor's number begins.
# A package that the library draws in several sizes or numberings is left for the user to choose.
resistor:
  "0201": Resistor_SMD:R_0201_0603Metric
  "0402": Resistor_SMD:R_0402_1005Metric
  "0603": Resistor_SMD:R_0603_1608Metric
  "0805": Resistor_SMD:R_0805_2012Metric
  "1206": Resistor_SMD:R_1206_3216Metric
  "2512": Resistor_SMD:R_2512_6332Metric
capacitor:
  "0402": Capacitor_SMD:C_0402_1005Metric
  "0603": Capacitor_SMD:C_0603_1608Metric
  "0805": Capacitor_SMD:C_0805_2012Metric
  "1206": Capacitor_SMD:C_1206_3216Metric
  "1210": Capacitor_SMD:C_1210_3225Metric
  "1812": Capacitor_SMD:C_1812_4532Metric
diode:
  SMA: Diode_SMD:D_SMA
  SMB: Diode_SMD:D_SMB
  SMC: Diode_SMD:D_SMC
  DO-201AD: Diode_THT:D_DO-201AD_P15.24mm_Horizontal
inductor:
  SRR1260: Inductor_SMD:L_Bourns_SRR1260
  MWSA1004S: Inductor_SMD:L_Sunlord_MWSA1004S
regulator:
  SOT-23-6: Package_TO_SOT_SMD:SOT-23-6
  SOT-563: Package_TO_SOT_SMD:SOT-563
  SOT-223: Package_TO_SOT_SMD:SOT-223-3_TabPin2
  SOIC-8: Package_SO:SOIC-8_3.9x4.9mm_P1.27mm
  TO-220: Package_TO_SOT_THT:TO-220-3_Vertical
  TO-252: Package_TO_SOT_SMD:TO-252-3_TabPin2
  TO-263: Package_TO_SOT_SMD:TO-263-3_TabPin2
