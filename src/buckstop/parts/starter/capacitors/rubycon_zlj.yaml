# The tables print no part numbers: these follow the scheme on page 1, with no option and no lead-forming code.
# Height is L + α and diameter is φD + 0.5, from the drawing on page 1.
document: {title: ZLJ Series Radial Lead Aluminum Electrolytic Capacitors, sha256: 5308b07f5cd48359d95ffd96a5064fecde32360ad3dd3b18bdf80f880cec2aeb}
maker: Rubycon
category: capacitor
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: kind, text: electrolytic, printed: ALUMINUM ELECTROLYTIC CAPACITORS, page: 1, table: Title}
  - {quantity: mounting, text: through_hole, printed: RADIAL LEAD, page: 1, table: Title}
  - {quantity: tolerance, max: 20, unit: "%", page: 1, table: Specifications, row: Capacitance Tolerance, column: Characteristics, conditions: "120 Hz, 20 °C"}
  - {quantity: operating_temperature, min: -40, max: 105, unit: °C, page: 1, table: Specifications, row: Category Temperature Range, column: Characteristics}
parts:
  - mpn: 10ZLJ330M6.3X11
    values:
      - {quantity: capacitance, typ: 330, unit: µF, page: 2, table: Standard Size, row: 330 6.3X11 700, column: Capacitance}
      - {quantity: rated_voltage, max: 10, unit: V, page: 2, table: Standard Size, row: 330 6.3X11 700, column: Rated Voltage}
      - {quantity: esr, max: 0.17, unit: Ω, page: 2, table: Standard Size, row: 330 6.3X11 700, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.51, unit: Ω, page: 2, table: Standard Size, row: 330 6.3X11 700, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 700, unit: mA, page: 2, table: Standard Size, row: 330 6.3X11 700, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 6.3X11, page: 2, table: Standard Size, row: 330 6.3X11 700, column: Size}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 6.3X11, page 2", reading: drawing}
      - {quantity: height, typ: 11, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 6.3X11, page 2", reading: drawing}
      - {quantity: endurance, min: 7000, unit: hours, page: 1, table: Specifications, row: φD≦6.3, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 10ZLJ560M8X11.5
    values:
      - {quantity: capacitance, typ: 560, unit: µF, page: 2, table: Standard Size, row: 560 8X11.5 1200, column: Capacitance}
      - {quantity: rated_voltage, max: 10, unit: V, page: 2, table: Standard Size, row: 560 8X11.5 1200, column: Rated Voltage}
      - {quantity: esr, max: 0.075, unit: Ω, page: 2, table: Standard Size, row: 560 8X11.5 1200, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.23, unit: Ω, page: 2, table: Standard Size, row: 560 8X11.5 1200, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 1200, unit: mA, page: 2, table: Standard Size, row: 560 8X11.5 1200, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 8X11.5, page: 2, table: Standard Size, row: 560 8X11.5 1200, column: Size}
      - {quantity: diameter, typ: 8, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 8X11.5, page 2", reading: drawing}
      - {quantity: height, typ: 11.5, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 8X11.5, page 2", reading: drawing}
      - {quantity: endurance, min: 9000, unit: hours, page: 1, table: Specifications, row: 8X11.5, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 10ZLJ1000M8X20
    values:
      - {quantity: capacitance, typ: 1000, unit: µF, page: 2, table: Standard Size, row: 1000 8X20 1960, column: Capacitance}
      - {quantity: rated_voltage, max: 10, unit: V, page: 2, table: Standard Size, row: 1000 8X20 1960, column: Rated Voltage}
      - {quantity: esr, max: 0.041, unit: Ω, page: 2, table: Standard Size, row: 1000 8X20 1960, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.13, unit: Ω, page: 2, table: Standard Size, row: 1000 8X20 1960, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 1960, unit: mA, page: 2, table: Standard Size, row: 1000 8X20 1960, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 8X20, page: 2, table: Standard Size, row: 1000 8X20 1960, column: Size}
      - {quantity: diameter, typ: 8, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 8X20, page 2", reading: drawing}
      - {quantity: height, typ: 20, plus: 2.0, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 8X20, page 2", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: 8X20, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 16ZLJ270M6.3X11
    values:
      - {quantity: capacitance, typ: 270, unit: µF, page: 2, table: Standard Size, row: 270 6.3X11 700, column: Capacitance}
      - {quantity: rated_voltage, max: 16, unit: V, page: 2, table: Standard Size, row: 270 6.3X11 700, column: Rated Voltage}
      - {quantity: esr, max: 0.17, unit: Ω, page: 2, table: Standard Size, row: 270 6.3X11 700, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.51, unit: Ω, page: 2, table: Standard Size, row: 270 6.3X11 700, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 700, unit: mA, page: 2, table: Standard Size, row: 270 6.3X11 700, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 6.3X11, page: 2, table: Standard Size, row: 270 6.3X11 700, column: Size}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 6.3X11, page 2", reading: drawing}
      - {quantity: height, typ: 11, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 6.3X11, page 2", reading: drawing}
      - {quantity: endurance, min: 7000, unit: hours, page: 1, table: Specifications, row: φD≦6.3, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 16ZLJ470M8X11.5
    values:
      - {quantity: capacitance, typ: 470, unit: µF, page: 2, table: Standard Size, row: 470 8X11.5 1200, column: Capacitance}
      - {quantity: rated_voltage, max: 16, unit: V, page: 2, table: Standard Size, row: 470 8X11.5 1200, column: Rated Voltage}
      - {quantity: esr, max: 0.075, unit: Ω, page: 2, table: Standard Size, row: 470 8X11.5 1200, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.23, unit: Ω, page: 2, table: Standard Size, row: 470 8X11.5 1200, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 1200, unit: mA, page: 2, table: Standard Size, row: 470 8X11.5 1200, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 8X11.5, page: 2, table: Standard Size, row: 470 8X11.5 1200, column: Size}
      - {quantity: diameter, typ: 8, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 8X11.5, page 2", reading: drawing}
      - {quantity: height, typ: 11.5, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 8X11.5, page 2", reading: drawing}
      - {quantity: endurance, min: 9000, unit: hours, page: 1, table: Specifications, row: 8X11.5, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 16ZLJ680M10X12.5
    values:
      - {quantity: capacitance, typ: 680, unit: µF, page: 2, table: Standard Size, row: 680 10X12.5 1700, column: Capacitance}
      - {quantity: rated_voltage, max: 16, unit: V, page: 2, table: Standard Size, row: 680 10X12.5 1700, column: Rated Voltage}
      - {quantity: esr, max: 0.053, unit: Ω, page: 2, table: Standard Size, row: 680 10X12.5 1700, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.16, unit: Ω, page: 2, table: Standard Size, row: 680 10X12.5 1700, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 1700, unit: mA, page: 2, table: Standard Size, row: 680 10X12.5 1700, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 10X12.5, page: 2, table: Standard Size, row: 680 10X12.5 1700, column: Size}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 10X12.5, page 2", reading: drawing}
      - {quantity: height, typ: 12.5, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 10X12.5, page 2", reading: drawing}
      - {quantity: endurance, min: 9000, unit: hours, page: 1, table: Specifications, row: 10X12.5, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 16ZLJ1000M10X16
    values:
      - {quantity: capacitance, typ: 1000, unit: µF, page: 2, table: Standard Size, row: 1000 10X16 2000, column: Capacitance}
      - {quantity: rated_voltage, max: 16, unit: V, page: 2, table: Standard Size, row: 1000 10X16 2000, column: Rated Voltage}
      - {quantity: esr, max: 0.038, unit: Ω, page: 2, table: Standard Size, row: 1000 10X16 2000, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.12, unit: Ω, page: 2, table: Standard Size, row: 1000 10X16 2000, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 2000, unit: mA, page: 2, table: Standard Size, row: 1000 10X16 2000, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 10X16, page: 2, table: Standard Size, row: 1000 10X16 2000, column: Size}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 10X16, page 2", reading: drawing}
      - {quantity: height, typ: 16, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 10X16, page 2", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: 10X16, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 25ZLJ150M6.3X11
    values:
      - {quantity: capacitance, typ: 150, unit: µF, page: 2, table: Standard Size, row: 150 6.3X11 700, column: Capacitance}
      - {quantity: rated_voltage, max: 25, unit: V, page: 2, table: Standard Size, row: 150 6.3X11 700, column: Rated Voltage}
      - {quantity: esr, max: 0.17, unit: Ω, page: 2, table: Standard Size, row: 150 6.3X11 700, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.51, unit: Ω, page: 2, table: Standard Size, row: 150 6.3X11 700, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 700, unit: mA, page: 2, table: Standard Size, row: 150 6.3X11 700, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 6.3X11, page: 2, table: Standard Size, row: 150 6.3X11 700, column: Size}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 6.3X11, page 2", reading: drawing}
      - {quantity: height, typ: 11, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 6.3X11, page 2", reading: drawing}
      - {quantity: endurance, min: 7000, unit: hours, page: 1, table: Specifications, row: φD≦6.3, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 25ZLJ330M8X11.5
    values:
      - {quantity: capacitance, typ: 330, unit: µF, page: 2, table: Standard Size, row: 330 8X11.5 1200, column: Capacitance}
      - {quantity: rated_voltage, max: 25, unit: V, page: 2, table: Standard Size, row: 330 8X11.5 1200, column: Rated Voltage}
      - {quantity: esr, max: 0.075, unit: Ω, page: 2, table: Standard Size, row: 330 8X11.5 1200, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.23, unit: Ω, page: 2, table: Standard Size, row: 330 8X11.5 1200, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 1200, unit: mA, page: 2, table: Standard Size, row: 330 8X11.5 1200, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 8X11.5, page: 2, table: Standard Size, row: 330 8X11.5 1200, column: Size}
      - {quantity: diameter, typ: 8, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 8X11.5, page 2", reading: drawing}
      - {quantity: height, typ: 11.5, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 8X11.5, page 2", reading: drawing}
      - {quantity: endurance, min: 9000, unit: hours, page: 1, table: Specifications, row: 8X11.5, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 25ZLJ470M10X12.5
    values:
      - {quantity: capacitance, typ: 470, unit: µF, page: 2, table: Standard Size, row: 470 10X12.5 1700, column: Capacitance}
      - {quantity: rated_voltage, max: 25, unit: V, page: 2, table: Standard Size, row: 470 10X12.5 1700, column: Rated Voltage}
      - {quantity: esr, max: 0.053, unit: Ω, page: 2, table: Standard Size, row: 470 10X12.5 1700, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.16, unit: Ω, page: 2, table: Standard Size, row: 470 10X12.5 1700, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 1700, unit: mA, page: 2, table: Standard Size, row: 470 10X12.5 1700, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 10X12.5, page: 2, table: Standard Size, row: 470 10X12.5 1700, column: Size}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 10X12.5, page 2", reading: drawing}
      - {quantity: height, typ: 12.5, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 10X12.5, page 2", reading: drawing}
      - {quantity: endurance, min: 9000, unit: hours, page: 1, table: Specifications, row: 10X12.5, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 25ZLJ680M10X16
    values:
      - {quantity: capacitance, typ: 680, unit: µF, page: 2, table: Standard Size, row: 680 10X16 2000, column: Capacitance}
      - {quantity: rated_voltage, max: 25, unit: V, page: 2, table: Standard Size, row: 680 10X16 2000, column: Rated Voltage}
      - {quantity: esr, max: 0.038, unit: Ω, page: 2, table: Standard Size, row: 680 10X16 2000, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.12, unit: Ω, page: 2, table: Standard Size, row: 680 10X16 2000, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 2000, unit: mA, page: 2, table: Standard Size, row: 680 10X16 2000, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 10X16, page: 2, table: Standard Size, row: 680 10X16 2000, column: Size}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 10X16, page 2", reading: drawing}
      - {quantity: height, typ: 16, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 10X16, page 2", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: 10X16, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 25ZLJ1000M10X20
    values:
      - {quantity: capacitance, typ: 1000, unit: µF, page: 2, table: Standard Size, row: 1000 10X20 2500, column: Capacitance}
      - {quantity: rated_voltage, max: 25, unit: V, page: 2, table: Standard Size, row: 1000 10X20 2500, column: Rated Voltage}
      - {quantity: esr, max: 0.028, unit: Ω, page: 2, table: Standard Size, row: 1000 10X20 2500, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.084, unit: Ω, page: 2, table: Standard Size, row: 1000 10X20 2500, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 2500, unit: mA, page: 2, table: Standard Size, row: 1000 10X20 2500, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 10X20, page: 2, table: Standard Size, row: 1000 10X20 2500, column: Size}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 10X20, page 2", reading: drawing}
      - {quantity: height, typ: 20, plus: 2.0, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 10X20, page 2", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: 10X20, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 35ZLJ100M6.3X11
    values:
      - {quantity: capacitance, typ: 100, unit: µF, page: 2, table: Standard Size, row: 100 6.3X11 700, column: Capacitance}
      - {quantity: rated_voltage, max: 35, unit: V, page: 2, table: Standard Size, row: 100 6.3X11 700, column: Rated Voltage}
      - {quantity: esr, max: 0.17, unit: Ω, page: 2, table: Standard Size, row: 100 6.3X11 700, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.51, unit: Ω, page: 2, table: Standard Size, row: 100 6.3X11 700, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 700, unit: mA, page: 2, table: Standard Size, row: 100 6.3X11 700, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 6.3X11, page: 2, table: Standard Size, row: 100 6.3X11 700, column: Size}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 6.3X11, page 2", reading: drawing}
      - {quantity: height, typ: 11, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 6.3X11, page 2", reading: drawing}
      - {quantity: endurance, min: 7000, unit: hours, page: 1, table: Specifications, row: φD≦6.3, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 35ZLJ180M8X11.5
    values:
      - {quantity: capacitance, typ: 180, unit: µF, page: 2, table: Standard Size, row: 180 8X11.5 1200, column: Capacitance}
      - {quantity: rated_voltage, max: 35, unit: V, page: 2, table: Standard Size, row: 180 8X11.5 1200, column: Rated Voltage}
      - {quantity: esr, max: 0.075, unit: Ω, page: 2, table: Standard Size, row: 180 8X11.5 1200, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.23, unit: Ω, page: 2, table: Standard Size, row: 180 8X11.5 1200, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 1200, unit: mA, page: 2, table: Standard Size, row: 180 8X11.5 1200, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 8X11.5, page: 2, table: Standard Size, row: 180 8X11.5 1200, column: Size}
      - {quantity: diameter, typ: 8, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 8X11.5, page 2", reading: drawing}
      - {quantity: height, typ: 11.5, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 8X11.5, page 2", reading: drawing}
      - {quantity: endurance, min: 9000, unit: hours, page: 1, table: Specifications, row: 8X11.5, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 35ZLJ330M10X12.5
    values:
      - {quantity: capacitance, typ: 330, unit: µF, page: 2, table: Standard Size, row: 330 10X12.5 1700, column: Capacitance}
      - {quantity: rated_voltage, max: 35, unit: V, page: 2, table: Standard Size, row: 330 10X12.5 1700, column: Rated Voltage}
      - {quantity: esr, max: 0.053, unit: Ω, page: 2, table: Standard Size, row: 330 10X12.5 1700, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.16, unit: Ω, page: 2, table: Standard Size, row: 330 10X12.5 1700, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 1700, unit: mA, page: 2, table: Standard Size, row: 330 10X12.5 1700, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 10X12.5, page: 2, table: Standard Size, row: 330 10X12.5 1700, column: Size}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 10X12.5, page 2", reading: drawing}
      - {quantity: height, typ: 12.5, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 10X12.5, page 2", reading: drawing}
      - {quantity: endurance, min: 9000, unit: hours, page: 1, table: Specifications, row: 10X12.5, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 35ZLJ470M10X16
    values:
      - {quantity: capacitance, typ: 470, unit: µF, page: 2, table: Standard Size, row: 470 10X16 2000, column: Capacitance}
      - {quantity: rated_voltage, max: 35, unit: V, page: 2, table: Standard Size, row: 470 10X16 2000, column: Rated Voltage}
      - {quantity: esr, max: 0.038, unit: Ω, page: 2, table: Standard Size, row: 470 10X16 2000, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.12, unit: Ω, page: 2, table: Standard Size, row: 470 10X16 2000, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 2000, unit: mA, page: 2, table: Standard Size, row: 470 10X16 2000, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 10X16, page: 2, table: Standard Size, row: 470 10X16 2000, column: Size}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 10X16, page 2", reading: drawing}
      - {quantity: height, typ: 16, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 10X16, page 2", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: 10X16, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 35ZLJ680M10X25
    values:
      - {quantity: capacitance, typ: 680, unit: µF, page: 2, table: Standard Size, row: 680 10X25 2900, column: Capacitance}
      - {quantity: rated_voltage, max: 35, unit: V, page: 2, table: Standard Size, row: 680 10X25 2900, column: Rated Voltage}
      - {quantity: esr, max: 0.024, unit: Ω, page: 2, table: Standard Size, row: 680 10X25 2900, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.072, unit: Ω, page: 2, table: Standard Size, row: 680 10X25 2900, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 2900, unit: mA, page: 2, table: Standard Size, row: 680 10X25 2900, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 10X25, page: 2, table: Standard Size, row: 680 10X25 2900, column: Size}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 10X25, page 2", reading: drawing}
      - {quantity: height, typ: 25, plus: 2.0, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 10X25, page 2", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: 10X25, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 35ZLJ1000M12.5X20
    values:
      - {quantity: capacitance, typ: 1000, unit: µF, page: 2, table: Standard Size, row: 1000 12.5X20 2600, column: Capacitance}
      - {quantity: rated_voltage, max: 35, unit: V, page: 2, table: Standard Size, row: 1000 12.5X20 2600, column: Rated Voltage}
      - {quantity: esr, max: 0.025, unit: Ω, page: 2, table: Standard Size, row: 1000 12.5X20 2600, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.075, unit: Ω, page: 2, table: Standard Size, row: 1000 12.5X20 2600, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 2600, unit: mA, page: 2, table: Standard Size, row: 1000 12.5X20 2600, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 12.5X20, page: 2, table: Standard Size, row: 1000 12.5X20 2600, column: Size}
      - {quantity: diameter, typ: 12.5, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 12.5X20, page 2", reading: drawing}
      - {quantity: height, typ: 20, plus: 2.0, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 12.5X20, page 2", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: φD≧12.5, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 50ZLJ56M6.3X11
    values:
      - {quantity: capacitance, typ: 56, unit: µF, page: 2, table: Standard Size, row: 56 6.3X11 500, column: Capacitance}
      - {quantity: rated_voltage, max: 50, unit: V, page: 2, table: Standard Size, row: 56 6.3X11 500, column: Rated Voltage}
      - {quantity: esr, max: 0.22, unit: Ω, page: 2, table: Standard Size, row: 56 6.3X11 500, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.66, unit: Ω, page: 2, table: Standard Size, row: 56 6.3X11 500, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 500, unit: mA, page: 2, table: Standard Size, row: 56 6.3X11 500, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 6.3X11, page: 2, table: Standard Size, row: 56 6.3X11 500, column: Size}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 6.3X11, page 2", reading: drawing}
      - {quantity: height, typ: 11, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 6.3X11, page 2", reading: drawing}
      - {quantity: endurance, min: 7000, unit: hours, page: 1, table: Specifications, row: φD≦6.3, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 50ZLJ100M8X11.5
    values:
      - {quantity: capacitance, typ: 100, unit: µF, page: 2, table: Standard Size, row: 100 8X11.5 950, column: Capacitance}
      - {quantity: rated_voltage, max: 50, unit: V, page: 2, table: Standard Size, row: 100 8X11.5 950, column: Rated Voltage}
      - {quantity: esr, max: 0.12, unit: Ω, page: 2, table: Standard Size, row: 100 8X11.5 950, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.36, unit: Ω, page: 2, table: Standard Size, row: 100 8X11.5 950, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 950, unit: mA, page: 2, table: Standard Size, row: 100 8X11.5 950, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 8X11.5, page: 2, table: Standard Size, row: 100 8X11.5 950, column: Size}
      - {quantity: diameter, typ: 8, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 8X11.5, page 2", reading: drawing}
      - {quantity: height, typ: 11.5, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 8X11.5, page 2", reading: drawing}
      - {quantity: endurance, min: 9000, unit: hours, page: 1, table: Specifications, row: 8X11.5, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 50ZLJ220M10X16
    values:
      - {quantity: capacitance, typ: 220, unit: µF, page: 2, table: Standard Size, row: 220 10X16 1650, column: Capacitance}
      - {quantity: rated_voltage, max: 50, unit: V, page: 2, table: Standard Size, row: 220 10X16 1650, column: Rated Voltage}
      - {quantity: esr, max: 0.053, unit: Ω, page: 2, table: Standard Size, row: 220 10X16 1650, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.16, unit: Ω, page: 2, table: Standard Size, row: 220 10X16 1650, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 1650, unit: mA, page: 2, table: Standard Size, row: 220 10X16 1650, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 10X16, page: 2, table: Standard Size, row: 220 10X16 1650, column: Size}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 10X16, page 2", reading: drawing}
      - {quantity: height, typ: 16, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 10X16, page 2", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: 10X16, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 50ZLJ330M10X20
    values:
      - {quantity: capacitance, typ: 330, unit: µF, page: 2, table: Standard Size, row: 330 10X20 2060, column: Capacitance}
      - {quantity: rated_voltage, max: 50, unit: V, page: 2, table: Standard Size, row: 330 10X20 2060, column: Rated Voltage}
      - {quantity: esr, max: 0.038, unit: Ω, page: 2, table: Standard Size, row: 330 10X20 2060, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.12, unit: Ω, page: 2, table: Standard Size, row: 330 10X20 2060, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 2060, unit: mA, page: 2, table: Standard Size, row: 330 10X20 2060, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 10X20, page: 2, table: Standard Size, row: 330 10X20 2060, column: Size}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 10X20, page 2", reading: drawing}
      - {quantity: height, typ: 20, plus: 2.0, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 10X20, page 2", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: 10X20, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 50ZLJ470M12.5X20
    values:
      - {quantity: capacitance, typ: 470, unit: µF, page: 2, table: Standard Size, row: 470 12.5X20 2300, column: Capacitance}
      - {quantity: rated_voltage, max: 50, unit: V, page: 2, table: Standard Size, row: 470 12.5X20 2300, column: Rated Voltage}
      - {quantity: esr, max: 0.03, unit: Ω, page: 2, table: Standard Size, row: 470 12.5X20 2300, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.1, unit: Ω, page: 2, table: Standard Size, row: 470 12.5X20 2300, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 2300, unit: mA, page: 2, table: Standard Size, row: 470 12.5X20 2300, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 12.5X20, page: 2, table: Standard Size, row: 470 12.5X20 2300, column: Size}
      - {quantity: diameter, typ: 12.5, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 12.5X20, page 2", reading: drawing}
      - {quantity: height, typ: 20, plus: 2.0, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 12.5X20, page 2", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: φD≧12.5, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 50ZLJ680M12.5X25
    values:
      - {quantity: capacitance, typ: 680, unit: µF, page: 2, table: Standard Size, row: 680 12.5X25 2800, column: Capacitance}
      - {quantity: rated_voltage, max: 50, unit: V, page: 2, table: Standard Size, row: 680 12.5X25 2800, column: Rated Voltage}
      - {quantity: esr, max: 0.025, unit: Ω, page: 2, table: Standard Size, row: 680 12.5X25 2800, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.08, unit: Ω, page: 2, table: Standard Size, row: 680 12.5X25 2800, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 2800, unit: mA, page: 2, table: Standard Size, row: 680 12.5X25 2800, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 12.5X25, page: 2, table: Standard Size, row: 680 12.5X25 2800, column: Size}
      - {quantity: diameter, typ: 12.5, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 12.5X25, page 2", reading: drawing}
      - {quantity: height, typ: 25, plus: 2.0, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 12.5X25, page 2", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: φD≧12.5, column: 10～50Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 63ZLJ47M6.3X11
    values:
      - {quantity: capacitance, typ: 47, unit: µF, page: 2, table: Standard Size, row: 47 6.3X11 420, column: Capacitance}
      - {quantity: rated_voltage, max: 63, unit: V, page: 2, table: Standard Size, row: 47 6.3X11 420, column: Rated Voltage}
      - {quantity: esr, max: 0.28, unit: Ω, page: 2, table: Standard Size, row: 47 6.3X11 420, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 1.3, unit: Ω, page: 2, table: Standard Size, row: 47 6.3X11 420, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 420, unit: mA, page: 2, table: Standard Size, row: 47 6.3X11 420, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 6.3X11, page: 2, table: Standard Size, row: 47 6.3X11 420, column: Size}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 6.3X11, page 2", reading: drawing}
      - {quantity: height, typ: 11, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 6.3X11, page 2", reading: drawing}
      - {quantity: endurance, min: 6000, unit: hours, page: 1, table: Specifications, row: φD≦6.3, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 63ZLJ82M8X11.5
    values:
      - {quantity: capacitance, typ: 82, unit: µF, page: 2, table: Standard Size, row: 82 8X11.5 720, column: Capacitance}
      - {quantity: rated_voltage, max: 63, unit: V, page: 2, table: Standard Size, row: 82 8X11.5 720, column: Rated Voltage}
      - {quantity: esr, max: 0.18, unit: Ω, page: 2, table: Standard Size, row: 82 8X11.5 720, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.79, unit: Ω, page: 2, table: Standard Size, row: 82 8X11.5 720, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 720, unit: mA, page: 2, table: Standard Size, row: 82 8X11.5 720, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 8X11.5, page: 2, table: Standard Size, row: 82 8X11.5 720, column: Size}
      - {quantity: diameter, typ: 8, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 8X11.5, page 2", reading: drawing}
      - {quantity: height, typ: 11.5, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 8X11.5, page 2", reading: drawing}
      - {quantity: endurance, min: 8000, unit: hours, page: 1, table: Specifications, row: 8X11.5, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 63ZLJ120M10X12.5
    values:
      - {quantity: capacitance, typ: 120, unit: µF, page: 2, table: Standard Size, row: 120 10X12.5 990, column: Capacitance}
      - {quantity: rated_voltage, max: 63, unit: V, page: 2, table: Standard Size, row: 120 10X12.5 990, column: Rated Voltage}
      - {quantity: esr, max: 0.11, unit: Ω, page: 2, table: Standard Size, row: 120 10X12.5 990, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.44, unit: Ω, page: 2, table: Standard Size, row: 120 10X12.5 990, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 990, unit: mA, page: 2, table: Standard Size, row: 120 10X12.5 990, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 10X12.5, page: 2, table: Standard Size, row: 120 10X12.5 990, column: Size}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 10X12.5, page 2", reading: drawing}
      - {quantity: height, typ: 12.5, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 10X12.5, page 2", reading: drawing}
      - {quantity: endurance, min: 9000, unit: hours, page: 1, table: Specifications, row: 10X12.5, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 63ZLJ180M10X16
    values:
      - {quantity: capacitance, typ: 180, unit: µF, page: 2, table: Standard Size, row: 180 10X16 1200, column: Capacitance}
      - {quantity: rated_voltage, max: 63, unit: V, page: 2, table: Standard Size, row: 180 10X16 1200, column: Rated Voltage}
      - {quantity: esr, max: 0.076, unit: Ω, page: 2, table: Standard Size, row: 180 10X16 1200, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.31, unit: Ω, page: 2, table: Standard Size, row: 180 10X16 1200, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 1200, unit: mA, page: 2, table: Standard Size, row: 180 10X16 1200, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 10X16, page: 2, table: Standard Size, row: 180 10X16 1200, column: Size}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 10X16, page 2", reading: drawing}
      - {quantity: height, typ: 16, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 10X16, page 2", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: 10X16, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 63ZLJ330M10X20
    values:
      - {quantity: capacitance, typ: 330, unit: µF, page: 3, table: Standard Size, row: 330 10X20 2000, column: Capacitance}
      - {quantity: rated_voltage, max: 63, unit: V, page: 3, table: Standard Size, row: 330 10X20 2000, column: Rated Voltage}
      - {quantity: esr, max: 0.042, unit: Ω, page: 3, table: Standard Size, row: 330 10X20 2000, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.13, unit: Ω, page: 3, table: Standard Size, row: 330 10X20 2000, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 2000, unit: mA, page: 3, table: Standard Size, row: 330 10X20 2000, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 10X20, page: 3, table: Standard Size, row: 330 10X20 2000, column: Size}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 10X20, page 3", reading: drawing}
      - {quantity: height, typ: 20, plus: 2.0, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 10X20, page 3", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: 10X20, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 63ZLJ470M12.5X25
    values:
      - {quantity: capacitance, typ: 470, unit: µF, page: 3, table: Standard Size, row: 470 12.5X25 2460, column: Capacitance}
      - {quantity: rated_voltage, max: 63, unit: V, page: 3, table: Standard Size, row: 470 12.5X25 2460, column: Rated Voltage}
      - {quantity: esr, max: 0.031, unit: Ω, page: 3, table: Standard Size, row: 470 12.5X25 2460, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.093, unit: Ω, page: 3, table: Standard Size, row: 470 12.5X25 2460, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 2460, unit: mA, page: 3, table: Standard Size, row: 470 12.5X25 2460, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 12.5X25, page: 3, table: Standard Size, row: 470 12.5X25 2460, column: Size}
      - {quantity: diameter, typ: 12.5, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 12.5X25, page 3", reading: drawing}
      - {quantity: height, typ: 25, plus: 2.0, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 12.5X25, page 3", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: φD≧12.5, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 63ZLJ820M16X25
    values:
      - {quantity: capacitance, typ: 820, unit: µF, page: 3, table: Standard Size, row: 820 16X25 2890, column: Capacitance}
      - {quantity: rated_voltage, max: 63, unit: V, page: 3, table: Standard Size, row: 820 16X25 2890, column: Rated Voltage}
      - {quantity: esr, max: 0.025, unit: Ω, page: 3, table: Standard Size, row: 820 16X25 2890, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.075, unit: Ω, page: 3, table: Standard Size, row: 820 16X25 2890, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 2890, unit: mA, page: 3, table: Standard Size, row: 820 16X25 2890, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 16X25, page: 3, table: Standard Size, row: 820 16X25 2890, column: Size}
      - {quantity: diameter, typ: 16, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 16X25, page 3", reading: drawing}
      - {quantity: height, typ: 25, plus: 2.0, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 16X25, page 3", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: φD≧12.5, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 80ZLJ47M8X11.5
    values:
      - {quantity: capacitance, typ: 47, unit: µF, page: 3, table: Standard Size, row: 47 8X11.5 620, column: Capacitance}
      - {quantity: rated_voltage, max: 80, unit: V, page: 3, table: Standard Size, row: 47 8X11.5 620, column: Rated Voltage}
      - {quantity: esr, max: 0.29, unit: Ω, page: 3, table: Standard Size, row: 47 8X11.5 620, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 1.3, unit: Ω, page: 3, table: Standard Size, row: 47 8X11.5 620, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 620, unit: mA, page: 3, table: Standard Size, row: 47 8X11.5 620, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 8X11.5, page: 3, table: Standard Size, row: 47 8X11.5 620, column: Size}
      - {quantity: diameter, typ: 8, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 8X11.5, page 3", reading: drawing}
      - {quantity: height, typ: 11.5, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 8X11.5, page 3", reading: drawing}
      - {quantity: endurance, min: 8000, unit: hours, page: 1, table: Specifications, row: 8X11.5, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 80ZLJ68M10X12.5
    values:
      - {quantity: capacitance, typ: 68, unit: µF, page: 3, table: Standard Size, row: 68 10X12.5 780, column: Capacitance}
      - {quantity: rated_voltage, max: 80, unit: V, page: 3, table: Standard Size, row: 68 10X12.5 780, column: Rated Voltage}
      - {quantity: esr, max: 0.17, unit: Ω, page: 3, table: Standard Size, row: 68 10X12.5 780, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.66, unit: Ω, page: 3, table: Standard Size, row: 68 10X12.5 780, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 780, unit: mA, page: 3, table: Standard Size, row: 68 10X12.5 780, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 10X12.5, page: 3, table: Standard Size, row: 68 10X12.5 780, column: Size}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 10X12.5, page 3", reading: drawing}
      - {quantity: height, typ: 12.5, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 10X12.5, page 3", reading: drawing}
      - {quantity: endurance, min: 9000, unit: hours, page: 1, table: Specifications, row: 10X12.5, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 80ZLJ100M10X16
    values:
      - {quantity: capacitance, typ: 100, unit: µF, page: 3, table: Standard Size, row: 100 10X16 1040, column: Capacitance}
      - {quantity: rated_voltage, max: 80, unit: V, page: 3, table: Standard Size, row: 100 10X16 1040, column: Rated Voltage}
      - {quantity: esr, max: 0.11, unit: Ω, page: 3, table: Standard Size, row: 100 10X16 1040, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.47, unit: Ω, page: 3, table: Standard Size, row: 100 10X16 1040, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 1040, unit: mA, page: 3, table: Standard Size, row: 100 10X16 1040, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 10X16, page: 3, table: Standard Size, row: 100 10X16 1040, column: Size}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 10X16, page 3", reading: drawing}
      - {quantity: height, typ: 16, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 10X16, page 3", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: 10X16, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 80ZLJ150M10X20
    values:
      - {quantity: capacitance, typ: 150, unit: µF, page: 3, table: Standard Size, row: 150 10X20 1430, column: Capacitance}
      - {quantity: rated_voltage, max: 80, unit: V, page: 3, table: Standard Size, row: 150 10X20 1430, column: Rated Voltage}
      - {quantity: esr, max: 0.084, unit: Ω, page: 3, table: Standard Size, row: 150 10X20 1430, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.34, unit: Ω, page: 3, table: Standard Size, row: 150 10X20 1430, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 1430, unit: mA, page: 3, table: Standard Size, row: 150 10X20 1430, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 10X20, page: 3, table: Standard Size, row: 150 10X20 1430, column: Size}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 10X20, page 3", reading: drawing}
      - {quantity: height, typ: 20, plus: 2.0, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 10X20, page 3", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: 10X20, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 80ZLJ220M12.5X20
    values:
      - {quantity: capacitance, typ: 220, unit: µF, page: 3, table: Standard Size, row: 220 12.5X20 1750, column: Capacitance}
      - {quantity: rated_voltage, max: 80, unit: V, page: 3, table: Standard Size, row: 220 12.5X20 1750, column: Rated Voltage}
      - {quantity: esr, max: 0.062, unit: Ω, page: 3, table: Standard Size, row: 220 12.5X20 1750, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.18, unit: Ω, page: 3, table: Standard Size, row: 220 12.5X20 1750, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 1750, unit: mA, page: 3, table: Standard Size, row: 220 12.5X20 1750, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 12.5X20, page: 3, table: Standard Size, row: 220 12.5X20 1750, column: Size}
      - {quantity: diameter, typ: 12.5, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 12.5X20, page 3", reading: drawing}
      - {quantity: height, typ: 20, plus: 2.0, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 12.5X20, page 3", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: φD≧12.5, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 80ZLJ330M12.5X30
    values:
      - {quantity: capacitance, typ: 330, unit: µF, page: 3, table: Standard Size, row: 330 12.5X30 2400, column: Capacitance}
      - {quantity: rated_voltage, max: 80, unit: V, page: 3, table: Standard Size, row: 330 12.5X30 2400, column: Rated Voltage}
      - {quantity: esr, max: 0.042, unit: Ω, page: 3, table: Standard Size, row: 330 12.5X30 2400, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.13, unit: Ω, page: 3, table: Standard Size, row: 330 12.5X30 2400, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 2400, unit: mA, page: 3, table: Standard Size, row: 330 12.5X30 2400, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 12.5X30, page: 3, table: Standard Size, row: 330 12.5X30 2400, column: Size}
      - {quantity: diameter, typ: 12.5, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 12.5X30, page 3", reading: drawing}
      - {quantity: height, typ: 30, plus: 2.0, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 12.5X30, page 3", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: φD≧12.5, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 80ZLJ470M16X25
    values:
      - {quantity: capacitance, typ: 470, unit: µF, page: 3, table: Standard Size, row: 470 16X25 2430, column: Capacitance}
      - {quantity: rated_voltage, max: 80, unit: V, page: 3, table: Standard Size, row: 470 16X25 2430, column: Rated Voltage}
      - {quantity: esr, max: 0.038, unit: Ω, page: 3, table: Standard Size, row: 470 16X25 2430, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.12, unit: Ω, page: 3, table: Standard Size, row: 470 16X25 2430, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 2430, unit: mA, page: 3, table: Standard Size, row: 470 16X25 2430, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 16X25, page: 3, table: Standard Size, row: 470 16X25 2430, column: Size}
      - {quantity: diameter, typ: 16, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 16X25, page 3", reading: drawing}
      - {quantity: height, typ: 25, plus: 2.0, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 16X25, page 3", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: φD≧12.5, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 100ZLJ18M6.3X11
    values:
      - {quantity: capacitance, typ: 18, unit: µF, page: 3, table: Standard Size, row: 18 6.3X11 370, column: Capacitance}
      - {quantity: rated_voltage, max: 100, unit: V, page: 3, table: Standard Size, row: 18 6.3X11 370, column: Rated Voltage}
      - {quantity: esr, max: 0.46, unit: Ω, page: 3, table: Standard Size, row: 18 6.3X11 370, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 2.1, unit: Ω, page: 3, table: Standard Size, row: 18 6.3X11 370, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 370, unit: mA, page: 3, table: Standard Size, row: 18 6.3X11 370, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 6.3X11, page: 3, table: Standard Size, row: 18 6.3X11 370, column: Size}
      - {quantity: diameter, typ: 6.3, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 6.3X11, page 3", reading: drawing}
      - {quantity: height, typ: 11, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 6.3X11, page 3", reading: drawing}
      - {quantity: endurance, min: 6000, unit: hours, page: 1, table: Specifications, row: φD≦6.3, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 100ZLJ33M8X11.5
    values:
      - {quantity: capacitance, typ: 33, unit: µF, page: 3, table: Standard Size, row: 33 8X11.5 620, column: Capacitance}
      - {quantity: rated_voltage, max: 100, unit: V, page: 3, table: Standard Size, row: 33 8X11.5 620, column: Rated Voltage}
      - {quantity: esr, max: 0.29, unit: Ω, page: 3, table: Standard Size, row: 33 8X11.5 620, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 1.3, unit: Ω, page: 3, table: Standard Size, row: 33 8X11.5 620, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 620, unit: mA, page: 3, table: Standard Size, row: 33 8X11.5 620, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 8X11.5, page: 3, table: Standard Size, row: 33 8X11.5 620, column: Size}
      - {quantity: diameter, typ: 8, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 8X11.5, page 3", reading: drawing}
      - {quantity: height, typ: 11.5, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 8X11.5, page 3", reading: drawing}
      - {quantity: endurance, min: 8000, unit: hours, page: 1, table: Specifications, row: 8X11.5, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 100ZLJ56M10X12.5
    values:
      - {quantity: capacitance, typ: 56, unit: µF, page: 3, table: Standard Size, row: 56 10X12.5 780, column: Capacitance}
      - {quantity: rated_voltage, max: 100, unit: V, page: 3, table: Standard Size, row: 56 10X12.5 780, column: Rated Voltage}
      - {quantity: esr, max: 0.17, unit: Ω, page: 3, table: Standard Size, row: 56 10X12.5 780, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.66, unit: Ω, page: 3, table: Standard Size, row: 56 10X12.5 780, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 780, unit: mA, page: 3, table: Standard Size, row: 56 10X12.5 780, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 10X12.5, page: 3, table: Standard Size, row: 56 10X12.5 780, column: Size}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 10X12.5, page 3", reading: drawing}
      - {quantity: height, typ: 12.5, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 10X12.5, page 3", reading: drawing}
      - {quantity: endurance, min: 9000, unit: hours, page: 1, table: Specifications, row: 10X12.5, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 100ZLJ82M10X16
    values:
      - {quantity: capacitance, typ: 82, unit: µF, page: 3, table: Standard Size, row: 82 10X16 1040, column: Capacitance}
      - {quantity: rated_voltage, max: 100, unit: V, page: 3, table: Standard Size, row: 82 10X16 1040, column: Rated Voltage}
      - {quantity: esr, max: 0.11, unit: Ω, page: 3, table: Standard Size, row: 82 10X16 1040, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.47, unit: Ω, page: 3, table: Standard Size, row: 82 10X16 1040, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 1040, unit: mA, page: 3, table: Standard Size, row: 82 10X16 1040, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 10X16, page: 3, table: Standard Size, row: 82 10X16 1040, column: Size}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 10X16, page 3", reading: drawing}
      - {quantity: height, typ: 16, plus: 1.5, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 10X16, page 3", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: 10X16, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 100ZLJ100M10X20
    values:
      - {quantity: capacitance, typ: 100, unit: µF, page: 3, table: Standard Size, row: 100 10X20 1430, column: Capacitance}
      - {quantity: rated_voltage, max: 100, unit: V, page: 3, table: Standard Size, row: 100 10X20 1430, column: Rated Voltage}
      - {quantity: esr, max: 0.084, unit: Ω, page: 3, table: Standard Size, row: 100 10X20 1430, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.34, unit: Ω, page: 3, table: Standard Size, row: 100 10X20 1430, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 1430, unit: mA, page: 3, table: Standard Size, row: 100 10X20 1430, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 10X20, page: 3, table: Standard Size, row: 100 10X20 1430, column: Size}
      - {quantity: diameter, typ: 10, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 10X20, page 3", reading: drawing}
      - {quantity: height, typ: 20, plus: 2.0, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 10X20, page 3", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: 10X20, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 100ZLJ150M12.5X20
    values:
      - {quantity: capacitance, typ: 150, unit: µF, page: 3, table: Standard Size, row: 150 12.5X20 1750, column: Capacitance}
      - {quantity: rated_voltage, max: 100, unit: V, page: 3, table: Standard Size, row: 150 12.5X20 1750, column: Rated Voltage}
      - {quantity: esr, max: 0.062, unit: Ω, page: 3, table: Standard Size, row: 150 12.5X20 1750, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.18, unit: Ω, page: 3, table: Standard Size, row: 150 12.5X20 1750, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 1750, unit: mA, page: 3, table: Standard Size, row: 150 12.5X20 1750, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 12.5X20, page: 3, table: Standard Size, row: 150 12.5X20 1750, column: Size}
      - {quantity: diameter, typ: 12.5, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 12.5X20, page 3", reading: drawing}
      - {quantity: height, typ: 20, plus: 2.0, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 12.5X20, page 3", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: φD≧12.5, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 100ZLJ220M12.5X25
    values:
      - {quantity: capacitance, typ: 220, unit: µF, page: 3, table: Standard Size, row: 220 12.5X25 2210, column: Capacitance}
      - {quantity: rated_voltage, max: 100, unit: V, page: 3, table: Standard Size, row: 220 12.5X25 2210, column: Rated Voltage}
      - {quantity: esr, max: 0.047, unit: Ω, page: 3, table: Standard Size, row: 220 12.5X25 2210, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.14, unit: Ω, page: 3, table: Standard Size, row: 220 12.5X25 2210, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 2210, unit: mA, page: 3, table: Standard Size, row: 220 12.5X25 2210, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 12.5X25, page: 3, table: Standard Size, row: 220 12.5X25 2210, column: Size}
      - {quantity: diameter, typ: 12.5, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 12.5X25, page 3", reading: drawing}
      - {quantity: height, typ: 25, plus: 2.0, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 12.5X25, page 3", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: φD≧12.5, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
  - mpn: 100ZLJ390M16X25
    values:
      - {quantity: capacitance, typ: 390, unit: µF, page: 3, table: Standard Size, row: 390 16X25 2430, column: Capacitance}
      - {quantity: rated_voltage, max: 100, unit: V, page: 3, table: Standard Size, row: 390 16X25 2430, column: Rated Voltage}
      - {quantity: esr, max: 0.038, unit: Ω, page: 3, table: Standard Size, row: 390 16X25 2430, column: "20℃,100kHz", conditions: "100 kHz, 20 °C"}
      - {quantity: esr_cold, max: 0.12, unit: Ω, page: 3, table: Standard Size, row: 390 16X25 2430, column: "-10℃,100kHz", conditions: "100 kHz, -10 °C", when: {operating_temperature: -10 °C}}
      - {quantity: ripple_current, max: 2430, unit: mA, page: 3, table: Standard Size, row: 390 16X25 2430, column: Rated ripple current, conditions: "RMS, 100 kHz, 105 °C", when: {switching_frequency: 100 kHz}}
      - {quantity: package, text: 16X25, page: 3, table: Standard Size, row: 390 16X25 2430, column: Size}
      - {quantity: diameter, typ: 16, plus: 0.5, unit: mm, page: 1, table: Dimensions, column: φD+0.5, conditions: "size 16X25, page 3", reading: drawing}
      - {quantity: height, typ: 25, plus: 2.0, unit: mm, page: 1, table: Dimensions, column: L+α, conditions: "size 16X25, page 3", reading: drawing}
      - {quantity: endurance, min: 10000, unit: hours, page: 1, table: Specifications, row: φD≧12.5, column: 63～100Vdc, conditions: "105 °C, rated voltage and ripple"}
