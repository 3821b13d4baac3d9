document: {title: "Aluminum Electrolytic Capacitors, FK series, Type V", revision: 01 Mar. 2014, sha256: 6bd496cb7fc1bd6fa96c295f32131e2bb4cce3ef694066f57f5cb4f8acc0812f}
maker: Panasonic
category: capacitor
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: kind, text: electrolytic, printed: Aluminum Electrolytic Capacitors, page: 1, table: Title}
  - {quantity: mounting, text: smd, printed: Surface Mount Type, page: 1, table: Title}
  - {quantity: tolerance, max: 20, unit: "%", page: 1, table: Specifications, row: Capacitance Tolerance, column: text, conditions: "120 Hz, 20 °C"}
  - {quantity: operating_temperature, min: -55, max: 105, unit: °C, page: 1, table: Specifications, row: Category Temp. Range, column: text}
series:
  - name: FK size B
    table: Standard Products
    values:
      - {quantity: height, typ: 5.8, plus: 0.3, unit: mm, page: 1, table: Dimensions in mm, row: B 4.0, column: L}
      - {quantity: length, max: 5.5, unit: mm, page: 1, table: Dimensions in mm, row: B 4.0, column: H}
      - {quantity: width, typ: 4.3, plus: 0.2, unit: mm, page: 1, table: Dimensions in mm, row: B 4.0, column: "A,B", reading: drawing}
      - {quantity: diameter, typ: 4.0, plus: 0.5, unit: mm, page: 1, table: Dimensions in mm, row: B 4.0, column: D, reading: drawing}
      - {quantity: endurance, min: 2000, unit: hours, page: 1, table: Specifications, row: rated working voltage for, column: text, conditions: "105 °C, rated voltage"}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Cap.}
      - {quantity: rated_voltage, bound: max, unit: V, column: W.V.}
      - {quantity: esr, bound: max, unit: Ω, column: Impedance, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, bound: max, unit: mA, column: Ripple Current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, bound: text, column: Size Code}
    rows:
      - [EEEFK0J220R, 2, 22, 6.3, 1.35, 90, B]
      - [EEEFK0J470UR, 2, 47, 6.3, 1.35, 90, B]
      - [EEEFK1A220R, 2, 22, 10, 1.35, 90, B]
      - [EEEFK1A330UR, 2, 33, 10, 1.35, 90, B]
      - [EEEFK1C100R, 2, 10, 16, 1.35, 90, B]
      - [EEEFK1C220UR, 2, 22, 16, 1.35, 90, B]
      - [EEEFK1E100R, 2, 10, 25, 1.35, 90, B]
      - [EEEFK1V4R7R, 3, 4.7, 35, 1.35, 90, B]
      - [EEEFK1V100UR, 3, 10, 35, 1.35, 90, B]
      - [EEEFK1H4R7R, 3, 4.7, 50, 2.90, 60, B]
  - name: FK size C
    table: Standard Products
    values:
      - {quantity: height, typ: 5.8, plus: 0.3, unit: mm, page: 1, table: Dimensions in mm, row: C 5.0, column: L}
      - {quantity: length, max: 6.5, unit: mm, page: 1, table: Dimensions in mm, row: C 5.0, column: H}
      - {quantity: width, typ: 5.3, plus: 0.2, unit: mm, page: 1, table: Dimensions in mm, row: C 5.0, column: "A,B", reading: drawing}
      - {quantity: diameter, typ: 5.0, plus: 0.5, unit: mm, page: 1, table: Dimensions in mm, row: C 5.0, column: D, reading: drawing}
      - {quantity: endurance, min: 2000, unit: hours, page: 1, table: Specifications, row: rated working voltage for, column: text, conditions: "105 °C, rated voltage"}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Cap.}
      - {quantity: rated_voltage, bound: max, unit: V, column: W.V.}
      - {quantity: esr, bound: max, unit: Ω, column: Impedance, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, bound: max, unit: mA, column: Ripple Current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, bound: text, column: Size Code}
    rows:
      - [EEEFK0J470R, 2, 47, 6.3, 0.70, 160, C]
      - [EEEFK0J101UR, 2, 100, 6.3, 0.70, 160, C]
      - [EEEFK1A330R, 2, 33, 10, 0.70, 160, C]
      - [EEEFK1C220R, 2, 22, 16, 0.70, 160, C]
      - [EEEFK1C470UR, 2, 47, 16, 0.70, 160, C]
      - [EEEFK1E220R, 2, 22, 25, 0.70, 160, C]
      - [EEEFK1E330UR, 2, 33, 25, 0.70, 160, C]
      - [EEEFK1V100R, 3, 10, 35, 0.70, 160, C]
      - [EEEFK1V220R, 3, 22, 35, 0.70, 160, C]
      - [EEEFK1H100UR, 3, 10, 50, 1.52, 85, C]
      - [EEEFK1J4R7R, 3, 4.7, 63, 3.00, 50, C]
      - [EEEFK1K3R3R, 3, 3.3, 80, 5.00, 25, C]
  - name: FK size D
    table: Standard Products
    values:
      - {quantity: height, typ: 5.8, plus: 0.3, unit: mm, page: 1, table: Dimensions in mm, row: D 6.3, column: L}
      - {quantity: length, max: 7.8, unit: mm, page: 1, table: Dimensions in mm, row: D 6.3, column: H}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 1, table: Dimensions in mm, row: D 6.3, column: "A,B", reading: drawing}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions in mm, row: D 6.3, column: D, reading: drawing}
      - {quantity: endurance, min: 2000, unit: hours, page: 1, table: Specifications, row: rated working voltage for, column: text, conditions: "105 °C, rated voltage"}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Cap.}
      - {quantity: rated_voltage, bound: max, unit: V, column: W.V.}
      - {quantity: esr, bound: max, unit: Ω, column: Impedance, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, bound: max, unit: mA, column: Ripple Current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, bound: text, column: Size Code}
    rows:
      - [EEEFK0J101P, 2, 100, 6.3, 0.36, 240, D]
      - [EEEFK0J221P, 2, 220, 6.3, 0.36, 240, D]
      - [EEEFK1A151P, 2, 150, 10, 0.36, 240, D]
      - [EEEFK1C470P, 2, 47, 16, 0.36, 240, D]
      - [EEEFK1C680P, 2, 68, 16, 0.36, 240, D]
      - [EEEFK1C101P, 2, 100, 16, 0.36, 240, D]
      - [EEEFK1E330P, 2, 33, 25, 0.36, 240, D]
      - [EEEFK1E470P, 2, 47, 25, 0.36, 240, D]
      - [EEEFK1E680P, 2, 68, 25, 0.36, 240, D]
      - [EEEFK1V330P, 3, 33, 35, 0.36, 240, D]
      - [EEEFK1V470P, 3, 47, 35, 0.36, 240, D]
      - [EEEFK1H100P, 3, 10, 50, 0.88, 165, D]
      - [EEEFK1H220P, 3, 22, 50, 0.88, 165, D]
      - [EEEFK1J100P, 3, 10, 63, 1.50, 80, D]
      - [EEEFK1K4R7P, 3, 4.7, 80, 3.00, 40, D]
  - name: FK size D8
    table: Standard Products
    values:
      - {quantity: height, typ: 7.7, plus: 0.3, unit: mm, page: 1, table: Dimensions in mm, row: D8, column: L}
      - {quantity: length, max: 7.8, unit: mm, page: 1, table: Dimensions in mm, row: D8, column: H}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 1, table: Dimensions in mm, row: D8, column: "A,B", reading: drawing}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions in mm, row: D8, column: D, reading: drawing}
      - {quantity: endurance, min: 2000, unit: hours, page: 1, table: Specifications, row: rated working voltage for, column: text, conditions: "105 °C, rated voltage"}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Cap.}
      - {quantity: rated_voltage, bound: max, unit: V, column: W.V.}
      - {quantity: esr, bound: max, unit: Ω, column: Impedance, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, bound: max, unit: mA, column: Ripple Current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, bound: text, column: Size Code}
    rows:
      - [EEEFK0J331XP, 2, 330, 6.3, 0.34, 280, D8]
      - [EEEFK1A221XP, 2, 220, 10, 0.34, 280, D8]
      - [EEEFK1C151XP, 2, 150, 16, 0.34, 280, D8]
      - [EEEFK1C221XP, 2, 220, 16, 0.34, 280, D8]
      - [EEEFK1E101XP, 2, 100, 25, 0.34, 280, D8]
      - [EEEFK1V680XP, 3, 68, 35, 0.34, 280, D8]
      - [EEEFK1V101XP, 3, 100, 35, 0.34, 280, D8]
      - [EEEFK1H330XP, 3, 33, 50, 0.68, 195, D8]
      - [EEEFK1H470XP, 3, 47, 50, 0.68, 195, D8]
      - [EEEFK1J220XP, 3, 22, 63, 1.20, 120, D8]
      - [EEEFK1K100XP, 3, 10, 80, 2.40, 60, D8]
  - name: FK size E
    table: Standard Products
    values:
      - {quantity: height, typ: 6.2, plus: 0.3, unit: mm, page: 1, table: Dimensions in mm, row: E 8.0, column: L}
      - {quantity: length, max: 9.5, unit: mm, page: 1, table: Dimensions in mm, row: E 8.0, column: H}
      - {quantity: width, typ: 8.3, plus: 0.2, unit: mm, page: 1, table: Dimensions in mm, row: E 8.0, column: "A,B", reading: drawing}
      - {quantity: diameter, typ: 8.0, plus: 0.5, unit: mm, page: 1, table: Dimensions in mm, row: E 8.0, column: D, reading: drawing}
      - {quantity: endurance, min: 2000, unit: hours, page: 1, table: Specifications, row: rated working voltage for, column: text, conditions: "105 °C, rated voltage"}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Cap.}
      - {quantity: rated_voltage, bound: max, unit: V, column: W.V.}
      - {quantity: esr, bound: max, unit: Ω, column: Impedance, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, bound: max, unit: mA, column: Ripple Current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, bound: text, column: Size Code}
    rows:
      - [EEEFK0J331P, 2, 330, 6.3, 0.26, 300, E]
      - [EEEFK1A221P, 2, 220, 10, 0.26, 300, E]
      - [EEEFK1C221P, 2, 220, 16, 0.26, 300, E]
      - [EEEFK1E101P, 2, 100, 25, 0.26, 300, E]
      - [EEEFK1H330P, 3, 33, 50, 0.68, 195, E]
      - [EEEFK1H470P, 3, 47, 50, 0.68, 195, E]
      - [EEEFK1J220P, 3, 22, 63, 1.20, 120, E]
      - [EEEFK1K100P, 3, 10, 80, 2.40, 60, E]
  - name: FK size F
    table: Standard Products
    values:
      - {quantity: height, typ: 10.2, plus: 0.3, unit: mm, page: 1, table: Dimensions in mm, row: F 8.0, column: L}
      - {quantity: length, max: 10.0, unit: mm, page: 1, table: Dimensions in mm, row: F 8.0, column: H}
      - {quantity: width, typ: 8.3, plus: 0.2, unit: mm, page: 1, table: Dimensions in mm, row: F 8.0, column: "A,B", reading: drawing}
      - {quantity: diameter, typ: 8.0, plus: 0.5, unit: mm, page: 1, table: Dimensions in mm, row: F 8.0, column: D, reading: drawing}
      - {quantity: endurance, min: 2000, unit: hours, page: 1, table: Specifications, row: rated working voltage for, column: text, conditions: "105 °C, rated voltage"}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Cap.}
      - {quantity: rated_voltage, bound: max, unit: V, column: W.V.}
      - {quantity: esr, bound: max, unit: Ω, column: Impedance, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, bound: max, unit: mA, column: Ripple Current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, bound: text, column: Size Code}
    rows:
      - [EEEFK0J471P, 2, 470, 6.3, 0.16, 600, F]
      - [EEEFK0J102P, 2, 1000, 6.3, 0.16, 600, F]
      - [EEEFK1A331P, 2, 330, 10, 0.16, 600, F]
      - [EEEFK1A471P, 2, 470, 10, 0.16, 600, F]
      - [EEEFK1A681P, 2, 680, 10, 0.16, 600, F]
      - [EEEFK1C331P, 2, 330, 16, 0.16, 600, F]
      - [EEEFK1C471P, 2, 470, 16, 0.16, 600, F]
      - [EEEFK1E151P, 2, 150, 25, 0.16, 600, F]
      - [EEEFK1E221P, 2, 220, 25, 0.16, 600, F]
      - [EEEFK1E331P, 2, 330, 25, 0.16, 600, F]
      - [EEEFK1V101P, 3, 100, 35, 0.16, 600, F]
      - [EEEFK1V151P, 3, 150, 35, 0.16, 600, F]
      - [EEEFK1V221P, 3, 220, 35, 0.16, 600, F]
      - [EEEFK1H101P, 3, 100, 50, 0.34, 350, F]
      - [EEEFK1J330P, 3, 33, 63, 0.65, 250, F]
      - [EEEFK1J470P, 3, 47, 63, 0.65, 250, F]
      - [EEEFK1J680UP, 3, 68, 63, 0.65, 250, F]
      - [EEEFK1K220P, 3, 22, 80, 1.30, 130, F]
      - [EEEFK1K330P, 3, 33, 80, 1.30, 130, F]
      - [EEEFK2A220P, 4, 22, 100, 1.30, 130, F]
  - name: FK size G
    table: Standard Products
    values:
      - {quantity: height, typ: 10.2, plus: 0.3, unit: mm, page: 1, table: Dimensions in mm, row: G 10.0, column: L}
      - {quantity: length, max: 12.0, unit: mm, page: 1, table: Dimensions in mm, row: G 10.0, column: H}
      - {quantity: width, typ: 10.3, plus: 0.2, unit: mm, page: 1, table: Dimensions in mm, row: G 10.0, column: "A,B", reading: drawing}
      - {quantity: diameter, typ: 10.0, plus: 0.5, unit: mm, page: 1, table: Dimensions in mm, row: G 10.0, column: D, reading: drawing}
      - {quantity: endurance, min: 2000, unit: hours, page: 1, table: Specifications, row: rated working voltage for, column: text, conditions: "105 °C, rated voltage"}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Cap.}
      - {quantity: rated_voltage, bound: max, unit: V, column: W.V.}
      - {quantity: esr, bound: max, unit: Ω, column: Impedance, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, bound: max, unit: mA, column: Ripple Current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, bound: text, column: Size Code}
    rows:
      - [EEEFK0J152P, 2, 1500, 6.3, 0.08, 850, G]
      - [EEEFK1A102P, 2, 1000, 10, 0.08, 850, G]
      - [EEEFK1C681P, 2, 680, 16, 0.08, 850, G]
      - [EEEFK1E471P, 2, 470, 25, 0.08, 850, G]
      - [EEEFK1V331P, 3, 330, 35, 0.08, 850, G]
      - [EEEFK1H151P, 3, 150, 50, 0.18, 670, G]
      - [EEEFK1H221P, 3, 220, 50, 0.18, 670, G]
      - [EEEFK1J101P, 3, 100, 63, 0.35, 400, G]
      - [EEEFK1K470P, 3, 47, 80, 0.70, 200, G]
      - [EEEFK2A330P, 4, 33, 100, 0.70, 200, G]
  - name: FK size H13
    table: Standard Products
    values:
      - {quantity: height, typ: 13.5, plus: 0.5, unit: mm, page: 1, table: Dimensions in mm, row: H13, column: L}
      - {quantity: length, max: 15.0, unit: mm, page: 1, table: Dimensions in mm, row: H13, column: H}
      - {quantity: width, typ: 13.5, plus: 0.2, unit: mm, page: 1, table: Dimensions in mm, row: H13, column: "A,B", reading: drawing}
      - {quantity: diameter, typ: 12.5, plus: 0.5, unit: mm, page: 1, table: Dimensions in mm, row: H13, column: D, reading: drawing}
      - {quantity: endurance, min: 5000, unit: hours, page: 1, table: Specifications, row: are 5000 hours, column: text, conditions: "105 °C, rated voltage"}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Cap.}
      - {quantity: rated_voltage, bound: max, unit: V, column: W.V.}
      - {quantity: esr, bound: max, unit: Ω, column: Impedance, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, bound: max, unit: mA, column: Ripple Current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, bound: text, column: Size Code}
    rows:
      - [EEVFK1C152Q, 2, 1500, 16, 0.06, 1100, H13]
      - [EEVFK1E102Q, 2, 1000, 25, 0.06, 1100, H13]
      - [EEVFK1V471Q, 3, 470, 35, 0.06, 1100, H13]
      - [EEVFK1V681Q, 3, 680, 35, 0.06, 1100, H13]
      - [EEVFK1H331Q, 3, 330, 50, 0.12, 900, H13]
      - [EEVFK1H391Q, 3, 390, 50, 0.12, 900, H13]
      - [EEVFK1J151Q, 3, 150, 63, 0.16, 800, H13]
      - [EEVFK1J221Q, 3, 220, 63, 0.16, 800, H13]
      - [EEVFK1K680Q, 3, 68, 80, 0.32, 500, H13]
      - [EEVFK1K101Q, 3, 100, 80, 0.32, 500, H13]
      - [EEVFK1K151Q, 3, 150, 80, 0.32, 500, H13]
      - [EEVFK2A470Q, 4, 47, 100, 0.32, 500, H13]
      - [EEVFK2A680Q, 4, 68, 100, 0.32, 500, H13]
  - name: FK size J16
    table: Standard Products
    values:
      - {quantity: height, typ: 16.5, plus: 0.5, unit: mm, page: 1, table: Dimensions in mm, row: J16, column: L}
      - {quantity: length, max: 19.0, unit: mm, page: 1, table: Dimensions in mm, row: J16, column: H}
      - {quantity: width, typ: 17.0, plus: 0.2, unit: mm, page: 1, table: Dimensions in mm, row: J16, column: "A,B", reading: drawing}
      - {quantity: diameter, typ: 16.0, plus: 0.5, unit: mm, page: 1, table: Dimensions in mm, row: J16, column: D, reading: drawing}
      - {quantity: endurance, min: 5000, unit: hours, page: 1, table: Specifications, row: are 5000 hours, column: text, conditions: "105 °C, rated voltage"}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Cap.}
      - {quantity: rated_voltage, bound: max, unit: V, column: W.V.}
      - {quantity: esr, bound: max, unit: Ω, column: Impedance, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, bound: max, unit: mA, column: Ripple Current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, bound: text, column: Size Code}
    rows:
      - [EEVFK1E152M, 2, 1500, 25, 0.035, 1800, J16]
      - [EEVFK1V102M, 3, 1000, 35, 0.035, 1800, J16]
      - [EEVFK1V152M, 3, 1500, 35, 0.035, 1800, J16]
      - [EEVFK1H471M, 3, 470, 50, 0.073, 1610, J16]
      - [EEVFK1H561M, 3, 560, 50, 0.073, 1610, J16]
      - [EEVFK1H681M, 3, 680, 50, 0.073, 1610, J16]
      - [EEVFK1H102M, 3, 1000, 50, 0.073, 1610, J16]
      - [EEVFK1J471M, 3, 470, 63, 0.082, 1410, J16]
      - [EEVFK1K331M, 3, 330, 80, 0.17, 793, J16]
      - [EEVFK2A101M, 4, 100, 100, 0.17, 793, J16]
      - [EEVFK2A151M, 4, 150, 100, 0.17, 793, J16]
  - name: FK size K16
    table: Standard Products
    values:
      - {quantity: height, typ: 16.5, plus: 0.5, unit: mm, page: 1, table: Dimensions in mm, row: K16, column: L}
      - {quantity: length, max: 21.0, unit: mm, page: 1, table: Dimensions in mm, row: K16, column: H}
      - {quantity: width, typ: 19.0, plus: 0.2, unit: mm, page: 1, table: Dimensions in mm, row: K16, column: "A,B", reading: drawing}
      - {quantity: diameter, typ: 18.0, plus: 0.5, unit: mm, page: 1, table: Dimensions in mm, row: K16, column: D, reading: drawing}
      - {quantity: endurance, min: 5000, unit: hours, page: 1, table: Specifications, row: are 5000 hours, column: text, conditions: "105 °C, rated voltage"}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Cap.}
      - {quantity: rated_voltage, bound: max, unit: V, column: W.V.}
      - {quantity: esr, bound: max, unit: Ω, column: Impedance, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, bound: max, unit: mA, column: Ripple Current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, bound: text, column: Size Code}
    rows:
      - [EEVFK1J681M, 3, 680, 63, 0.08, 1690, K16]
      - [EEVFK1K471M, 3, 470, 80, 0.153, 917, K16]
      - [EEVFK2A221M, 4, 220, 100, 0.153, 917, K16]
      - [EEVFK2A331M, 4, 330, 100, 0.153, 917, K16]
  - name: "FK size F, 5000 h"
    table: Endurance 5000 h Products
    values:
      - {quantity: height, typ: 10.2, plus: 0.3, unit: mm, page: 1, table: Dimensions in mm, row: F 8.0, column: L}
      - {quantity: length, max: 10.0, unit: mm, page: 1, table: Dimensions in mm, row: F 8.0, column: H}
      - {quantity: width, typ: 8.3, plus: 0.2, unit: mm, page: 1, table: Dimensions in mm, row: F 8.0, column: "A,B", reading: drawing}
      - {quantity: diameter, typ: 8.0, plus: 0.5, unit: mm, page: 1, table: Dimensions in mm, row: F 8.0, column: D, reading: drawing}
      - {quantity: endurance, min: 5000, unit: hours, page: 1, table: Specifications, row: are 5000 hours, column: text, conditions: "105 °C, rated voltage"}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Cap.}
      - {quantity: rated_voltage, bound: max, unit: V, column: W.V.}
      - {quantity: esr, bound: max, unit: Ω, column: Impedance, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, bound: max, unit: mA, column: Ripple Current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, bound: text, column: Size Code}
    rows:
      - [EEEFK0J471GP, 4, 470, 6.3, 0.16, 600, F]
      - [EEEFK0J102GP, 4, 1000, 6.3, 0.16, 600, F]
      - [EEEFK1A331GP, 4, 330, 10, 0.16, 600, F]
      - [EEEFK1A471GP, 4, 470, 10, 0.16, 600, F]
      - [EEEFK1A681GP, 4, 680, 10, 0.16, 600, F]
      - [EEEFK1C331GP, 4, 330, 16, 0.16, 600, F]
      - [EEEFK1C471GP, 4, 470, 16, 0.16, 600, F]
      - [EEEFK1E151GP, 4, 150, 25, 0.16, 600, F]
      - [EEEFK1E221GP, 4, 220, 25, 0.16, 600, F]
      - [EEEFK1E331GP, 4, 330, 25, 0.16, 600, F]
      - [EEEFK1V101GP, 4, 100, 35, 0.16, 600, F]
      - [EEEFK1V151GP, 4, 150, 35, 0.16, 600, F]
      - [EEEFK1V221GP, 4, 220, 35, 0.16, 600, F]
      - [EEEFK1H101GP, 4, 100, 50, 0.34, 350, F]
  - name: "FK size G, 5000 h"
    table: Endurance 5000 h Products
    values:
      - {quantity: height, typ: 10.2, plus: 0.3, unit: mm, page: 1, table: Dimensions in mm, row: G 10.0, column: L}
      - {quantity: length, max: 12.0, unit: mm, page: 1, table: Dimensions in mm, row: G 10.0, column: H}
      - {quantity: width, typ: 10.3, plus: 0.2, unit: mm, page: 1, table: Dimensions in mm, row: G 10.0, column: "A,B", reading: drawing}
      - {quantity: diameter, typ: 10.0, plus: 0.5, unit: mm, page: 1, table: Dimensions in mm, row: G 10.0, column: D, reading: drawing}
      - {quantity: endurance, min: 5000, unit: hours, page: 1, table: Specifications, row: are 5000 hours, column: text, conditions: "105 °C, rated voltage"}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Cap.}
      - {quantity: rated_voltage, bound: max, unit: V, column: W.V.}
      - {quantity: esr, bound: max, unit: Ω, column: Impedance, conditions: "100 kHz, 20 °C"}
      - {quantity: ripple_current, bound: max, unit: mA, column: Ripple Current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, bound: text, column: Size Code}
    rows:
      - [EEEFK0J152GP, 4, 1500, 6.3, 0.08, 850, G]
      - [EEEFK1A102GP, 4, 1000, 10, 0.08, 850, G]
      - [EEEFK1C681GP, 4, 680, 16, 0.08, 850, G]
      - [EEEFK1E471GP, 4, 470, 25, 0.08, 850, G]
      - [EEEFK1V331GP, 4, 330, 35, 0.08, 850, G]
      - [EEEFK1H151GP, 4, 150, 50, 0.18, 670, G]
      - [EEEFK1H221GP, 4, 220, 50, 0.18, 670, G]
