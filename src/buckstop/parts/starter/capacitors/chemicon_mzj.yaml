# Where the table leaves the terminal code open (□), it is A, the plain terminal. Second-standard items are left out.
document: {title: Alchip MZJ Series Surface Mount Aluminum Electrolytic Capacitors, revision: CAT. No. E1001Q, sha256: db4234a55bf7716105d445fd1c4fc1c30d06546dbfccd44be558ee0d2869547f}
maker: Nippon Chemi-Con
category: capacitor
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: kind, text: electrolytic, printed: ALUMINUM ELECTROLYTIC CAPACITORS, page: 1, table: Title}
  - {quantity: mounting, text: smd, printed: SURFACE MOUNT, page: 1, table: Title}
  - {quantity: tolerance, max: 20, unit: "%", page: 1, table: Specifications, row: Capacitance Tolerance, column: Characteristics, conditions: "120 Hz, 20 °C"}
  - {quantity: operating_temperature, min: -55, max: 105, unit: °C, page: 1, table: Specifications, row: Temperature Range, column: Characteristics}
  - {quantity: endurance, min: 2000, printed: "2,000", unit: hours, page: 1, table: Specifications, row: rated voltage is applied for, column: text, conditions: "105 °C, rated voltage"}
parts:
  - mpn: EMZJ6R3ADA101ME61G
    values:
      - {quantity: capacitance, typ: 100, unit: µF, page: 2, table: Standard Ratings, row: EMZJ6R3ADA101ME61G, column: Cap}
      - {quantity: rated_voltage, max: 6.3, unit: V, page: 2, table: Standard Ratings, row: EMZJ6R3ADA101ME61G, column: WV}
      - {quantity: esr, max: 0.36, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ6R3ADA101ME61G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 240, unit: mA, page: 2, table: Standard Ratings, row: EMZJ6R3ADA101ME61G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: E61, page: 2, table: Standard Ratings, row: EMZJ6R3ADA101ME61G, column: Size code}
      - {quantity: height, typ: 5.8, plus: 0.3, unit: mm, page: 1, table: Dimensions, row: E61, column: L, reading: drawing}
      - {quantity: length, typ: 5.9, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: E61, column: C, reading: drawing}
      - {quantity: width, typ: 5.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: E61, column: A, reading: drawing}
      - {quantity: diameter, typ: 5, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: E61, column: D, reading: drawing}
  - mpn: EMZJ6R3ADA221MF61G
    values:
      - {quantity: capacitance, typ: 220, unit: µF, page: 2, table: Standard Ratings, row: EMZJ6R3ADA221MF61G, column: Cap}
      - {quantity: rated_voltage, max: 6.3, unit: V, page: 2, table: Standard Ratings, row: EMZJ6R3ADA221MF61G, column: WV}
      - {quantity: esr, max: 0.26, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ6R3ADA221MF61G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 300, unit: mA, page: 2, table: Standard Ratings, row: EMZJ6R3ADA221MF61G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: F61, page: 2, table: Standard Ratings, row: EMZJ6R3ADA221MF61G, column: Size code}
      - {quantity: height, typ: 5.8, plus: 0.3, unit: mm, page: 1, table: Dimensions, row: F61, column: L, reading: drawing}
      - {quantity: length, typ: 7.2, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F61, column: C, reading: drawing}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F61, column: A, reading: drawing}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: F61, column: D, reading: drawing}
  - mpn: EMZJ6R3ADA331MF80G
    values:
      - {quantity: capacitance, typ: 330, unit: µF, page: 2, table: Standard Ratings, row: EMZJ6R3ADA331MF80G, column: Cap}
      - {quantity: rated_voltage, max: 6.3, unit: V, page: 2, table: Standard Ratings, row: EMZJ6R3ADA331MF80G, column: WV}
      - {quantity: esr, max: 0.16, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ6R3ADA331MF80G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 600, unit: mA, page: 2, table: Standard Ratings, row: EMZJ6R3ADA331MF80G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: F80, page: 2, table: Standard Ratings, row: EMZJ6R3ADA331MF80G, column: Size code}
      - {quantity: height, typ: 7.7, plus: 0.3, unit: mm, page: 1, table: Dimensions, row: F80, column: L, reading: drawing}
      - {quantity: length, typ: 7.2, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F80, column: C, reading: drawing}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F80, column: A, reading: drawing}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: F80, column: D, reading: drawing}
  - mpn: EMZJ6R3ADA102MHA0G
    values:
      - {quantity: capacitance, typ: 1000, printed: "1,000", unit: µF, page: 2, table: Standard Ratings, row: EMZJ6R3□DA102MHA0G, column: Cap}
      - {quantity: rated_voltage, max: 6.3, unit: V, page: 2, table: Standard Ratings, row: EMZJ6R3□DA102MHA0G, column: WV}
      - {quantity: esr, max: 0.08, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ6R3□DA102MHA0G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 850, unit: mA, page: 2, table: Standard Ratings, row: EMZJ6R3□DA102MHA0G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: HA0, page: 2, table: Standard Ratings, row: EMZJ6R3□DA102MHA0G, column: Size code}
      - {quantity: height, typ: 10.0, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: HA0, column: L, reading: drawing}
      - {quantity: length, typ: 9.0, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: HA0, column: C, reading: drawing}
      - {quantity: width, typ: 8.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: HA0, column: A, reading: drawing}
      - {quantity: diameter, typ: 8, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: HA0, column: D, reading: drawing}
  - mpn: EMZJ6R3ADA152MJA0G
    values:
      - {quantity: capacitance, typ: 1500, printed: "1,500", unit: µF, page: 2, table: Standard Ratings, row: EMZJ6R3□DA152MJA0G, column: Cap}
      - {quantity: rated_voltage, max: 6.3, unit: V, page: 2, table: Standard Ratings, row: EMZJ6R3□DA152MJA0G, column: WV}
      - {quantity: esr, max: 0.06, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ6R3□DA152MJA0G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 1190, printed: "1,190", unit: mA, page: 2, table: Standard Ratings, row: EMZJ6R3□DA152MJA0G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: JA0, page: 2, table: Standard Ratings, row: EMZJ6R3□DA152MJA0G, column: Size code}
      - {quantity: height, typ: 10.0, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: JA0, column: L, reading: drawing}
      - {quantity: length, typ: 11.0, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: JA0, column: C, reading: drawing}
      - {quantity: width, typ: 10.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: JA0, column: A, reading: drawing}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: JA0, column: D, reading: drawing}
  - mpn: EMZJ6R3ADA182MJA0G
    values:
      - {quantity: capacitance, typ: 1800, printed: "1,800", unit: µF, page: 2, table: Standard Ratings, row: EMZJ6R3□DA182MJA0G, column: Cap}
      - {quantity: rated_voltage, max: 6.3, unit: V, page: 2, table: Standard Ratings, row: EMZJ6R3□DA182MJA0G, column: WV}
      - {quantity: esr, max: 0.06, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ6R3□DA182MJA0G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 1190, printed: "1,190", unit: mA, page: 2, table: Standard Ratings, row: EMZJ6R3□DA182MJA0G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: JA0, page: 2, table: Standard Ratings, row: EMZJ6R3□DA182MJA0G, column: Size code}
      - {quantity: height, typ: 10.0, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: JA0, column: L, reading: drawing}
      - {quantity: length, typ: 11.0, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: JA0, column: C, reading: drawing}
      - {quantity: width, typ: 10.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: JA0, column: A, reading: drawing}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: JA0, column: D, reading: drawing}
  - mpn: EMZJ100ADA151MF61G
    values:
      - {quantity: capacitance, typ: 150, unit: µF, page: 2, table: Standard Ratings, row: EMZJ100ADA151MF61G, column: Cap}
      - {quantity: rated_voltage, max: 10, unit: V, page: 2, table: Standard Ratings, row: EMZJ100ADA151MF61G, column: WV}
      - {quantity: esr, max: 0.26, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ100ADA151MF61G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 300, unit: mA, page: 2, table: Standard Ratings, row: EMZJ100ADA151MF61G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: F61, page: 2, table: Standard Ratings, row: EMZJ100ADA151MF61G, column: Size code}
      - {quantity: height, typ: 5.8, plus: 0.3, unit: mm, page: 1, table: Dimensions, row: F61, column: L, reading: drawing}
      - {quantity: length, typ: 7.2, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F61, column: C, reading: drawing}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F61, column: A, reading: drawing}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: F61, column: D, reading: drawing}
  - mpn: EMZJ100ADA681MHA0G
    values:
      - {quantity: capacitance, typ: 680, unit: µF, page: 2, table: Standard Ratings, row: EMZJ100□DA681MHA0G, column: Cap}
      - {quantity: rated_voltage, max: 10, unit: V, page: 2, table: Standard Ratings, row: EMZJ100□DA681MHA0G, column: WV}
      - {quantity: esr, max: 0.08, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ100□DA681MHA0G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 850, unit: mA, page: 2, table: Standard Ratings, row: EMZJ100□DA681MHA0G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: HA0, page: 2, table: Standard Ratings, row: EMZJ100□DA681MHA0G, column: Size code}
      - {quantity: height, typ: 10.0, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: HA0, column: L, reading: drawing}
      - {quantity: length, typ: 9.0, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: HA0, column: C, reading: drawing}
      - {quantity: width, typ: 8.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: HA0, column: A, reading: drawing}
      - {quantity: diameter, typ: 8, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: HA0, column: D, reading: drawing}
  - mpn: EMZJ100ADA102MJA0G
    values:
      - {quantity: capacitance, typ: 1000, printed: "1,000", unit: µF, page: 2, table: Standard Ratings, row: EMZJ100□DA102MJA0G, column: Cap}
      - {quantity: rated_voltage, max: 10, unit: V, page: 2, table: Standard Ratings, row: EMZJ100□DA102MJA0G, column: WV}
      - {quantity: esr, max: 0.06, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ100□DA102MJA0G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 1190, printed: "1,190", unit: mA, page: 2, table: Standard Ratings, row: EMZJ100□DA102MJA0G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: JA0, page: 2, table: Standard Ratings, row: EMZJ100□DA102MJA0G, column: Size code}
      - {quantity: height, typ: 10.0, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: JA0, column: L, reading: drawing}
      - {quantity: length, typ: 11.0, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: JA0, column: C, reading: drawing}
      - {quantity: width, typ: 10.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: JA0, column: A, reading: drawing}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: JA0, column: D, reading: drawing}
  - mpn: EMZJ100ADA122MJA0G
    values:
      - {quantity: capacitance, typ: 1200, printed: "1,200", unit: µF, page: 2, table: Standard Ratings, row: EMZJ100□DA122MJA0G, column: Cap}
      - {quantity: rated_voltage, max: 10, unit: V, page: 2, table: Standard Ratings, row: EMZJ100□DA122MJA0G, column: WV}
      - {quantity: esr, max: 0.06, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ100□DA122MJA0G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 1190, printed: "1,190", unit: mA, page: 2, table: Standard Ratings, row: EMZJ100□DA122MJA0G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: JA0, page: 2, table: Standard Ratings, row: EMZJ100□DA122MJA0G, column: Size code}
      - {quantity: height, typ: 10.0, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: JA0, column: L, reading: drawing}
      - {quantity: length, typ: 11.0, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: JA0, column: C, reading: drawing}
      - {quantity: width, typ: 10.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: JA0, column: A, reading: drawing}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: JA0, column: D, reading: drawing}
  - mpn: EMZJ160ADA470ME61G
    values:
      - {quantity: capacitance, typ: 47, unit: µF, page: 2, table: Standard Ratings, row: EMZJ160ADA470ME61G, column: Cap}
      - {quantity: rated_voltage, max: 16, unit: V, page: 2, table: Standard Ratings, row: EMZJ160ADA470ME61G, column: WV}
      - {quantity: esr, max: 0.36, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ160ADA470ME61G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 240, unit: mA, page: 2, table: Standard Ratings, row: EMZJ160ADA470ME61G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: E61, page: 2, table: Standard Ratings, row: EMZJ160ADA470ME61G, column: Size code}
      - {quantity: height, typ: 5.8, plus: 0.3, unit: mm, page: 1, table: Dimensions, row: E61, column: L, reading: drawing}
      - {quantity: length, typ: 5.9, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: E61, column: C, reading: drawing}
      - {quantity: width, typ: 5.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: E61, column: A, reading: drawing}
      - {quantity: diameter, typ: 5, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: E61, column: D, reading: drawing}
  - mpn: EMZJ160ADA101MF61G
    values:
      - {quantity: capacitance, typ: 100, unit: µF, page: 2, table: Standard Ratings, row: EMZJ160ADA101MF61G, column: Cap}
      - {quantity: rated_voltage, max: 16, unit: V, page: 2, table: Standard Ratings, row: EMZJ160ADA101MF61G, column: WV}
      - {quantity: esr, max: 0.26, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ160ADA101MF61G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 300, unit: mA, page: 2, table: Standard Ratings, row: EMZJ160ADA101MF61G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: F61, page: 2, table: Standard Ratings, row: EMZJ160ADA101MF61G, column: Size code}
      - {quantity: height, typ: 5.8, plus: 0.3, unit: mm, page: 1, table: Dimensions, row: F61, column: L, reading: drawing}
      - {quantity: length, typ: 7.2, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F61, column: C, reading: drawing}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F61, column: A, reading: drawing}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: F61, column: D, reading: drawing}
  - mpn: EMZJ160ADA151MF80G
    values:
      - {quantity: capacitance, typ: 150, unit: µF, page: 2, table: Standard Ratings, row: EMZJ160ADA151MF80G, column: Cap}
      - {quantity: rated_voltage, max: 16, unit: V, page: 2, table: Standard Ratings, row: EMZJ160ADA151MF80G, column: WV}
      - {quantity: esr, max: 0.16, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ160ADA151MF80G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 600, unit: mA, page: 2, table: Standard Ratings, row: EMZJ160ADA151MF80G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: F80, page: 2, table: Standard Ratings, row: EMZJ160ADA151MF80G, column: Size code}
      - {quantity: height, typ: 7.7, plus: 0.3, unit: mm, page: 1, table: Dimensions, row: F80, column: L, reading: drawing}
      - {quantity: length, typ: 7.2, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F80, column: C, reading: drawing}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F80, column: A, reading: drawing}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: F80, column: D, reading: drawing}
  - mpn: EMZJ160ADA221MF80G
    values:
      - {quantity: capacitance, typ: 220, unit: µF, page: 2, table: Standard Ratings, row: EMZJ160ADA221MF80G, column: Cap}
      - {quantity: rated_voltage, max: 16, unit: V, page: 2, table: Standard Ratings, row: EMZJ160ADA221MF80G, column: WV}
      - {quantity: esr, max: 0.16, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ160ADA221MF80G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 600, unit: mA, page: 2, table: Standard Ratings, row: EMZJ160ADA221MF80G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: F80, page: 2, table: Standard Ratings, row: EMZJ160ADA221MF80G, column: Size code}
      - {quantity: height, typ: 7.7, plus: 0.3, unit: mm, page: 1, table: Dimensions, row: F80, column: L, reading: drawing}
      - {quantity: length, typ: 7.2, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F80, column: C, reading: drawing}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F80, column: A, reading: drawing}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: F80, column: D, reading: drawing}
  - mpn: EMZJ160ADA471MHA0G
    values:
      - {quantity: capacitance, typ: 470, unit: µF, page: 2, table: Standard Ratings, row: EMZJ160□DA471MHA0G, column: Cap}
      - {quantity: rated_voltage, max: 16, unit: V, page: 2, table: Standard Ratings, row: EMZJ160□DA471MHA0G, column: WV}
      - {quantity: esr, max: 0.08, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ160□DA471MHA0G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 850, unit: mA, page: 2, table: Standard Ratings, row: EMZJ160□DA471MHA0G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: HA0, page: 2, table: Standard Ratings, row: EMZJ160□DA471MHA0G, column: Size code}
      - {quantity: height, typ: 10.0, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: HA0, column: L, reading: drawing}
      - {quantity: length, typ: 9.0, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: HA0, column: C, reading: drawing}
      - {quantity: width, typ: 8.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: HA0, column: A, reading: drawing}
      - {quantity: diameter, typ: 8, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: HA0, column: D, reading: drawing}
  - mpn: EMZJ160ADA681MJA0G
    values:
      - {quantity: capacitance, typ: 680, unit: µF, page: 2, table: Standard Ratings, row: EMZJ160□DA681MJA0G, column: Cap}
      - {quantity: rated_voltage, max: 16, unit: V, page: 2, table: Standard Ratings, row: EMZJ160□DA681MJA0G, column: WV}
      - {quantity: esr, max: 0.06, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ160□DA681MJA0G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 1190, printed: "1,190", unit: mA, page: 2, table: Standard Ratings, row: EMZJ160□DA681MJA0G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: JA0, page: 2, table: Standard Ratings, row: EMZJ160□DA681MJA0G, column: Size code}
      - {quantity: height, typ: 10.0, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: JA0, column: L, reading: drawing}
      - {quantity: length, typ: 11.0, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: JA0, column: C, reading: drawing}
      - {quantity: width, typ: 10.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: JA0, column: A, reading: drawing}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: JA0, column: D, reading: drawing}
  - mpn: EMZJ160ADA821MJA0G
    values:
      - {quantity: capacitance, typ: 820, unit: µF, page: 2, table: Standard Ratings, row: EMZJ160□DA821MJA0G, column: Cap}
      - {quantity: rated_voltage, max: 16, unit: V, page: 2, table: Standard Ratings, row: EMZJ160□DA821MJA0G, column: WV}
      - {quantity: esr, max: 0.06, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ160□DA821MJA0G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 1190, printed: "1,190", unit: mA, page: 2, table: Standard Ratings, row: EMZJ160□DA821MJA0G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: JA0, page: 2, table: Standard Ratings, row: EMZJ160□DA821MJA0G, column: Size code}
      - {quantity: height, typ: 10.0, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: JA0, column: L, reading: drawing}
      - {quantity: length, typ: 11.0, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: JA0, column: C, reading: drawing}
      - {quantity: width, typ: 10.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: JA0, column: A, reading: drawing}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: JA0, column: D, reading: drawing}
  - mpn: EMZJ250ADA220ME61G
    values:
      - {quantity: capacitance, typ: 22, unit: µF, page: 2, table: Standard Ratings, row: EMZJ250ADA220ME61G, column: Cap}
      - {quantity: rated_voltage, max: 25, unit: V, page: 2, table: Standard Ratings, row: EMZJ250ADA220ME61G, column: WV}
      - {quantity: esr, max: 0.36, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ250ADA220ME61G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 240, unit: mA, page: 2, table: Standard Ratings, row: EMZJ250ADA220ME61G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: E61, page: 2, table: Standard Ratings, row: EMZJ250ADA220ME61G, column: Size code}
      - {quantity: height, typ: 5.8, plus: 0.3, unit: mm, page: 1, table: Dimensions, row: E61, column: L, reading: drawing}
      - {quantity: length, typ: 5.9, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: E61, column: C, reading: drawing}
      - {quantity: width, typ: 5.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: E61, column: A, reading: drawing}
      - {quantity: diameter, typ: 5, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: E61, column: D, reading: drawing}
  - mpn: EMZJ250ADA330ME61G
    values:
      - {quantity: capacitance, typ: 33, unit: µF, page: 2, table: Standard Ratings, row: EMZJ250ADA330ME61G, column: Cap}
      - {quantity: rated_voltage, max: 25, unit: V, page: 2, table: Standard Ratings, row: EMZJ250ADA330ME61G, column: WV}
      - {quantity: esr, max: 0.36, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ250ADA330ME61G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 240, unit: mA, page: 2, table: Standard Ratings, row: EMZJ250ADA330ME61G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: E61, page: 2, table: Standard Ratings, row: EMZJ250ADA330ME61G, column: Size code}
      - {quantity: height, typ: 5.8, plus: 0.3, unit: mm, page: 1, table: Dimensions, row: E61, column: L, reading: drawing}
      - {quantity: length, typ: 5.9, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: E61, column: C, reading: drawing}
      - {quantity: width, typ: 5.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: E61, column: A, reading: drawing}
      - {quantity: diameter, typ: 5, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: E61, column: D, reading: drawing}
  - mpn: EMZJ250ADA330MF61G
    values:
      - {quantity: capacitance, typ: 33, unit: µF, page: 2, table: Standard Ratings, row: EMZJ250ADA330MF61G, column: Cap}
      - {quantity: rated_voltage, max: 25, unit: V, page: 2, table: Standard Ratings, row: EMZJ250ADA330MF61G, column: WV}
      - {quantity: esr, max: 0.26, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ250ADA330MF61G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 300, unit: mA, page: 2, table: Standard Ratings, row: EMZJ250ADA330MF61G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: F61, page: 2, table: Standard Ratings, row: EMZJ250ADA330MF61G, column: Size code}
      - {quantity: height, typ: 5.8, plus: 0.3, unit: mm, page: 1, table: Dimensions, row: F61, column: L, reading: drawing}
      - {quantity: length, typ: 7.2, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F61, column: C, reading: drawing}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F61, column: A, reading: drawing}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: F61, column: D, reading: drawing}
  - mpn: EMZJ250ADA470MF61G
    values:
      - {quantity: capacitance, typ: 47, unit: µF, page: 2, table: Standard Ratings, row: EMZJ250ADA470MF61G, column: Cap}
      - {quantity: rated_voltage, max: 25, unit: V, page: 2, table: Standard Ratings, row: EMZJ250ADA470MF61G, column: WV}
      - {quantity: esr, max: 0.26, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ250ADA470MF61G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 300, unit: mA, page: 2, table: Standard Ratings, row: EMZJ250ADA470MF61G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: F61, page: 2, table: Standard Ratings, row: EMZJ250ADA470MF61G, column: Size code}
      - {quantity: height, typ: 5.8, plus: 0.3, unit: mm, page: 1, table: Dimensions, row: F61, column: L, reading: drawing}
      - {quantity: length, typ: 7.2, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F61, column: C, reading: drawing}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F61, column: A, reading: drawing}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: F61, column: D, reading: drawing}
  - mpn: EMZJ250ADA680MF61G
    values:
      - {quantity: capacitance, typ: 68, unit: µF, page: 2, table: Standard Ratings, row: EMZJ250ADA680MF61G, column: Cap}
      - {quantity: rated_voltage, max: 25, unit: V, page: 2, table: Standard Ratings, row: EMZJ250ADA680MF61G, column: WV}
      - {quantity: esr, max: 0.26, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ250ADA680MF61G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 300, unit: mA, page: 2, table: Standard Ratings, row: EMZJ250ADA680MF61G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: F61, page: 2, table: Standard Ratings, row: EMZJ250ADA680MF61G, column: Size code}
      - {quantity: height, typ: 5.8, plus: 0.3, unit: mm, page: 1, table: Dimensions, row: F61, column: L, reading: drawing}
      - {quantity: length, typ: 7.2, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F61, column: C, reading: drawing}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F61, column: A, reading: drawing}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: F61, column: D, reading: drawing}
  - mpn: EMZJ250ADA101MF80G
    values:
      - {quantity: capacitance, typ: 100, unit: µF, page: 2, table: Standard Ratings, row: EMZJ250ADA101MF80G, column: Cap}
      - {quantity: rated_voltage, max: 25, unit: V, page: 2, table: Standard Ratings, row: EMZJ250ADA101MF80G, column: WV}
      - {quantity: esr, max: 0.16, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ250ADA101MF80G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 600, unit: mA, page: 2, table: Standard Ratings, row: EMZJ250ADA101MF80G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: F80, page: 2, table: Standard Ratings, row: EMZJ250ADA101MF80G, column: Size code}
      - {quantity: height, typ: 7.7, plus: 0.3, unit: mm, page: 1, table: Dimensions, row: F80, column: L, reading: drawing}
      - {quantity: length, typ: 7.2, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F80, column: C, reading: drawing}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F80, column: A, reading: drawing}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: F80, column: D, reading: drawing}
  - mpn: EMZJ250ADA331MHA0G
    values:
      - {quantity: capacitance, typ: 330, unit: µF, page: 2, table: Standard Ratings, row: EMZJ250□DA331MHA0G, column: Cap}
      - {quantity: rated_voltage, max: 25, unit: V, page: 2, table: Standard Ratings, row: EMZJ250□DA331MHA0G, column: WV}
      - {quantity: esr, max: 0.08, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ250□DA331MHA0G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 850, unit: mA, page: 2, table: Standard Ratings, row: EMZJ250□DA331MHA0G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: HA0, page: 2, table: Standard Ratings, row: EMZJ250□DA331MHA0G, column: Size code}
      - {quantity: height, typ: 10.0, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: HA0, column: L, reading: drawing}
      - {quantity: length, typ: 9.0, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: HA0, column: C, reading: drawing}
      - {quantity: width, typ: 8.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: HA0, column: A, reading: drawing}
      - {quantity: diameter, typ: 8, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: HA0, column: D, reading: drawing}
  - mpn: EMZJ250ADA471MJA0G
    values:
      - {quantity: capacitance, typ: 470, unit: µF, page: 2, table: Standard Ratings, row: EMZJ250□DA471MJA0G, column: Cap}
      - {quantity: rated_voltage, max: 25, unit: V, page: 2, table: Standard Ratings, row: EMZJ250□DA471MJA0G, column: WV}
      - {quantity: esr, max: 0.06, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ250□DA471MJA0G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 1190, printed: "1,190", unit: mA, page: 2, table: Standard Ratings, row: EMZJ250□DA471MJA0G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: JA0, page: 2, table: Standard Ratings, row: EMZJ250□DA471MJA0G, column: Size code}
      - {quantity: height, typ: 10.0, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: JA0, column: L, reading: drawing}
      - {quantity: length, typ: 11.0, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: JA0, column: C, reading: drawing}
      - {quantity: width, typ: 10.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: JA0, column: A, reading: drawing}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: JA0, column: D, reading: drawing}
  - mpn: EMZJ250ADA561MJA0G
    values:
      - {quantity: capacitance, typ: 560, unit: µF, page: 2, table: Standard Ratings, row: EMZJ250□DA561MJA0G, column: Cap}
      - {quantity: rated_voltage, max: 25, unit: V, page: 2, table: Standard Ratings, row: EMZJ250□DA561MJA0G, column: WV}
      - {quantity: esr, max: 0.06, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ250□DA561MJA0G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 1190, printed: "1,190", unit: mA, page: 2, table: Standard Ratings, row: EMZJ250□DA561MJA0G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: JA0, page: 2, table: Standard Ratings, row: EMZJ250□DA561MJA0G, column: Size code}
      - {quantity: height, typ: 10.0, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: JA0, column: L, reading: drawing}
      - {quantity: length, typ: 11.0, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: JA0, column: C, reading: drawing}
      - {quantity: width, typ: 10.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: JA0, column: A, reading: drawing}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: JA0, column: D, reading: drawing}
  - mpn: EMZJ350ADA220ME61G
    values:
      - {quantity: capacitance, typ: 22, unit: µF, page: 2, table: Standard Ratings, row: EMZJ350ADA220ME61G, column: Cap}
      - {quantity: rated_voltage, max: 35, unit: V, page: 2, table: Standard Ratings, row: EMZJ350ADA220ME61G, column: WV}
      - {quantity: esr, max: 0.36, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ350ADA220ME61G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 240, unit: mA, page: 2, table: Standard Ratings, row: EMZJ350ADA220ME61G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: E61, page: 2, table: Standard Ratings, row: EMZJ350ADA220ME61G, column: Size code}
      - {quantity: height, typ: 5.8, plus: 0.3, unit: mm, page: 1, table: Dimensions, row: E61, column: L, reading: drawing}
      - {quantity: length, typ: 5.9, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: E61, column: C, reading: drawing}
      - {quantity: width, typ: 5.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: E61, column: A, reading: drawing}
      - {quantity: diameter, typ: 5, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: E61, column: D, reading: drawing}
  - mpn: EMZJ350ADA330MF61G
    values:
      - {quantity: capacitance, typ: 33, unit: µF, page: 2, table: Standard Ratings, row: EMZJ350ADA330MF61G, column: Cap}
      - {quantity: rated_voltage, max: 35, unit: V, page: 2, table: Standard Ratings, row: EMZJ350ADA330MF61G, column: WV}
      - {quantity: esr, max: 0.26, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ350ADA330MF61G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 300, unit: mA, page: 2, table: Standard Ratings, row: EMZJ350ADA330MF61G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: F61, page: 2, table: Standard Ratings, row: EMZJ350ADA330MF61G, column: Size code}
      - {quantity: height, typ: 5.8, plus: 0.3, unit: mm, page: 1, table: Dimensions, row: F61, column: L, reading: drawing}
      - {quantity: length, typ: 7.2, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F61, column: C, reading: drawing}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F61, column: A, reading: drawing}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: F61, column: D, reading: drawing}
  - mpn: EMZJ350ADA470MF61G
    values:
      - {quantity: capacitance, typ: 47, unit: µF, page: 2, table: Standard Ratings, row: EMZJ350ADA470MF61G, column: Cap}
      - {quantity: rated_voltage, max: 35, unit: V, page: 2, table: Standard Ratings, row: EMZJ350ADA470MF61G, column: WV}
      - {quantity: esr, max: 0.26, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ350ADA470MF61G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 300, unit: mA, page: 2, table: Standard Ratings, row: EMZJ350ADA470MF61G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: F61, page: 2, table: Standard Ratings, row: EMZJ350ADA470MF61G, column: Size code}
      - {quantity: height, typ: 5.8, plus: 0.3, unit: mm, page: 1, table: Dimensions, row: F61, column: L, reading: drawing}
      - {quantity: length, typ: 7.2, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F61, column: C, reading: drawing}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F61, column: A, reading: drawing}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: F61, column: D, reading: drawing}
  - mpn: EMZJ350ADA680MF61G
    values:
      - {quantity: capacitance, typ: 68, unit: µF, page: 2, table: Standard Ratings, row: EMZJ350ADA680MF61G, column: Cap}
      - {quantity: rated_voltage, max: 35, unit: V, page: 2, table: Standard Ratings, row: EMZJ350ADA680MF61G, column: WV}
      - {quantity: esr, max: 0.26, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ350ADA680MF61G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 300, unit: mA, page: 2, table: Standard Ratings, row: EMZJ350ADA680MF61G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: F61, page: 2, table: Standard Ratings, row: EMZJ350ADA680MF61G, column: Size code}
      - {quantity: height, typ: 5.8, plus: 0.3, unit: mm, page: 1, table: Dimensions, row: F61, column: L, reading: drawing}
      - {quantity: length, typ: 7.2, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F61, column: C, reading: drawing}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F61, column: A, reading: drawing}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: F61, column: D, reading: drawing}
  - mpn: EMZJ350ADA101MF80G
    values:
      - {quantity: capacitance, typ: 100, unit: µF, page: 2, table: Standard Ratings, row: EMZJ350ADA101MF80G, column: Cap}
      - {quantity: rated_voltage, max: 35, unit: V, page: 2, table: Standard Ratings, row: EMZJ350ADA101MF80G, column: WV}
      - {quantity: esr, max: 0.16, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ350ADA101MF80G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 600, unit: mA, page: 2, table: Standard Ratings, row: EMZJ350ADA101MF80G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: F80, page: 2, table: Standard Ratings, row: EMZJ350ADA101MF80G, column: Size code}
      - {quantity: height, typ: 7.7, plus: 0.3, unit: mm, page: 1, table: Dimensions, row: F80, column: L, reading: drawing}
      - {quantity: length, typ: 7.2, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F80, column: C, reading: drawing}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: F80, column: A, reading: drawing}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: F80, column: D, reading: drawing}
  - mpn: EMZJ350ADA101MHA0G
    values:
      - {quantity: capacitance, typ: 100, unit: µF, page: 2, table: Standard Ratings, row: EMZJ350□DA101MHA0G, column: Cap}
      - {quantity: rated_voltage, max: 35, unit: V, page: 2, table: Standard Ratings, row: EMZJ350□DA101MHA0G, column: WV}
      - {quantity: esr, max: 0.08, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ350□DA101MHA0G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 850, unit: mA, page: 2, table: Standard Ratings, row: EMZJ350□DA101MHA0G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: HA0, page: 2, table: Standard Ratings, row: EMZJ350□DA101MHA0G, column: Size code}
      - {quantity: height, typ: 10.0, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: HA0, column: L, reading: drawing}
      - {quantity: length, typ: 9.0, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: HA0, column: C, reading: drawing}
      - {quantity: width, typ: 8.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: HA0, column: A, reading: drawing}
      - {quantity: diameter, typ: 8, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: HA0, column: D, reading: drawing}
  - mpn: EMZJ350ADA151MHA0G
    values:
      - {quantity: capacitance, typ: 150, unit: µF, page: 2, table: Standard Ratings, row: EMZJ350□DA151MHA0G, column: Cap}
      - {quantity: rated_voltage, max: 35, unit: V, page: 2, table: Standard Ratings, row: EMZJ350□DA151MHA0G, column: WV}
      - {quantity: esr, max: 0.08, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ350□DA151MHA0G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 850, unit: mA, page: 2, table: Standard Ratings, row: EMZJ350□DA151MHA0G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: HA0, page: 2, table: Standard Ratings, row: EMZJ350□DA151MHA0G, column: Size code}
      - {quantity: height, typ: 10.0, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: HA0, column: L, reading: drawing}
      - {quantity: length, typ: 9.0, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: HA0, column: C, reading: drawing}
      - {quantity: width, typ: 8.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: HA0, column: A, reading: drawing}
      - {quantity: diameter, typ: 8, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: HA0, column: D, reading: drawing}
  - mpn: EMZJ350ADA221MHA0G
    values:
      - {quantity: capacitance, typ: 220, unit: µF, page: 2, table: Standard Ratings, row: EMZJ350□DA221MHA0G, column: Cap}
      - {quantity: rated_voltage, max: 35, unit: V, page: 2, table: Standard Ratings, row: EMZJ350□DA221MHA0G, column: WV}
      - {quantity: esr, max: 0.08, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ350□DA221MHA0G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 850, unit: mA, page: 2, table: Standard Ratings, row: EMZJ350□DA221MHA0G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: HA0, page: 2, table: Standard Ratings, row: EMZJ350□DA221MHA0G, column: Size code}
      - {quantity: height, typ: 10.0, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: HA0, column: L, reading: drawing}
      - {quantity: length, typ: 9.0, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: HA0, column: C, reading: drawing}
      - {quantity: width, typ: 8.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: HA0, column: A, reading: drawing}
      - {quantity: diameter, typ: 8, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: HA0, column: D, reading: drawing}
  - mpn: EMZJ350ADA331MJA0G
    values:
      - {quantity: capacitance, typ: 330, unit: µF, page: 2, table: Standard Ratings, row: EMZJ350□DA331MJA0G, column: Cap}
      - {quantity: rated_voltage, max: 35, unit: V, page: 2, table: Standard Ratings, row: EMZJ350□DA331MJA0G, column: WV}
      - {quantity: esr, max: 0.06, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ350□DA331MJA0G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 1190, printed: "1,190", unit: mA, page: 2, table: Standard Ratings, row: EMZJ350□DA331MJA0G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: JA0, page: 2, table: Standard Ratings, row: EMZJ350□DA331MJA0G, column: Size code}
      - {quantity: height, typ: 10.0, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: JA0, column: L, reading: drawing}
      - {quantity: length, typ: 11.0, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: JA0, column: C, reading: drawing}
      - {quantity: width, typ: 10.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: JA0, column: A, reading: drawing}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: JA0, column: D, reading: drawing}
  - mpn: EMZJ350ADA391MJA0G
    values:
      - {quantity: capacitance, typ: 390, unit: µF, page: 2, table: Standard Ratings, row: EMZJ350□DA391MJA0G, column: Cap}
      - {quantity: rated_voltage, max: 35, unit: V, page: 2, table: Standard Ratings, row: EMZJ350□DA391MJA0G, column: WV}
      - {quantity: esr, max: 0.06, unit: Ω, page: 2, table: Standard Ratings, row: EMZJ350□DA391MJA0G, column: ESR, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, max: 1190, printed: "1,190", unit: mA, page: 2, table: Standard Ratings, row: EMZJ350□DA391MJA0G, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: JA0, page: 2, table: Standard Ratings, row: EMZJ350□DA391MJA0G, column: Size code}
      - {quantity: height, typ: 10.0, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: JA0, column: L, reading: drawing}
      - {quantity: length, typ: 11.0, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: JA0, column: C, reading: drawing}
      - {quantity: width, typ: 10.3, plus: 0.2, unit: mm, page: 1, table: Dimensions, row: JA0, column: A, reading: drawing}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, row: JA0, column: D, reading: drawing}
