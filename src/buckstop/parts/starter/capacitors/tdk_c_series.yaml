# Items printed in grey (not recommended for new designs) are left out.
document: {title: "Multilayer Ceramic Chip Capacitors, C series, Commercial grade, general (Up to 75V)", revision: May 2025, sha256: 59a4cb8322ff2d933edaa53377afb277071f5a5537f997ec124c8d4e154a9ff7}
maker: TDK
category: capacitor
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked
values:
  - {quantity: kind, text: ceramic, printed: CERAMIC CHIP CAPACITORS, page: 1, table: Title}
  - {quantity: mounting, text: smd, printed: surface-mounted, page: 3, table: Series Overview}
series:
  - name: C1608 C0G
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: C0G, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature range}
      - {quantity: temperature_coefficient, max: 30, unit: ppm/°C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature coefficient}
      - {quantity: package, text: 0603, printed: CC0603, page: 4, table: Dimensions L x W, row: 1608, column: EIA}
      - {quantity: length, typ: 1.60, plus: 0.10, unit: mm, page: 3, table: Shape & Dimensions, row: C1608, column: L}
      - {quantity: width, typ: 0.80, plus: 0.10, unit: mm, page: 3, table: Shape & Dimensions, row: C1608, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: pF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.10, unit: mm, column: Thickness}
    rows:
      - [C1608C0G1H220J080AA, 17, 22=220, 50=1H, 5=J, 0.80]
      - [C1608C0G1H470J080AA, 18, 47=470, 50=1H, 5=J, 0.80]
      - [C1608C0G1H101J080AA, 18, 100=101, 50=1H, 5=J, 0.80]
      - [C1608C0G1H221J080AA, 19, 220=221, 50=1H, 5=J, 0.80]
      - [C1608C0G1H471J080AA, 19, 470=471, 50=1H, 5=J, 0.80]
      - [C1608C0G1H102J080AA, 20, 1000=102, 50=1H, 5=J, 0.80]
      - [C1608C0G1H152J080AA, 20, 1500=152, 50=1H, 5=J, 0.80]
      - [C1608C0G1H222J080AA, 20, 2200=222, 50=1H, 5=J, 0.80]
      - [C1608C0G1H332J080AA, 20, 3300=332, 50=1H, 5=J, 0.80]
      - [C1608C0G1H472J080AA, 20, 4700=472, 50=1H, 5=J, 0.80]
      - [C1608C0G1H682J080AA, 21, 6800=682, 50=1H, 5=J, 0.80]
      - [C1608C0G1H103J080AA, 21, 10000=103, 50=1H, 5=J, 0.80]
      - [C1608C0G1V153J080AC, 21, 15000=153, 35=1V, 5=J, 0.80]
      - [C1608C0G1V183J080AC, 21, 18000=183, 35=1V, 5=J, 0.80]
  - name: C1608 C0G
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: C0G, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature range}
      - {quantity: temperature_coefficient, max: 30, unit: ppm/°C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature coefficient}
      - {quantity: package, text: 0603, printed: CC0603, page: 4, table: Dimensions L x W, row: 1608, column: EIA}
      - {quantity: length, typ: 1.60, plus: 0.10, unit: mm, page: 3, table: Shape & Dimensions, row: C1608, column: L}
      - {quantity: width, typ: 0.80, plus: 0.10, unit: mm, page: 3, table: Shape & Dimensions, row: C1608, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: pF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, conditions: ±0.50 pF of 10 pF, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.10, unit: mm, column: Thickness}
    rows:
      - [C1608C0G1H100D080AA, 17, 10=100, 50=1H, 5=D, 0.80]
  - name: C2012 C0G
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: C0G, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature range}
      - {quantity: temperature_coefficient, max: 30, unit: ppm/°C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature coefficient}
      - {quantity: package, text: 0805, printed: CC0805, page: 4, table: Dimensions L x W, row: 2012, column: EIA}
      - {quantity: length, typ: 2.00, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C2012, column: L}
      - {quantity: width, typ: 1.25, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C2012, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: pF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.15, unit: mm, column: Thickness}
    rows:
      - [C2012C0G1H103J060AA, 21, 10000=103, 50=1H, 5=J, 0.60]
  - name: C2012 C0G
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: C0G, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature range}
      - {quantity: temperature_coefficient, max: 30, unit: ppm/°C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature coefficient}
      - {quantity: package, text: 0805, printed: CC0805, page: 4, table: Dimensions L x W, row: 2012, column: EIA}
      - {quantity: length, typ: 2.00, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C2012, column: L}
      - {quantity: width, typ: 1.25, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C2012, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: pF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.15, unit: mm, column: Thickness}
    rows:
      - [C2012C0G1H153J085AA, 21, 15000=153, 50=1H, 5=J, 0.85]
  - name: C2012 C0G
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: C0G, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature range}
      - {quantity: temperature_coefficient, max: 30, unit: ppm/°C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature coefficient}
      - {quantity: package, text: 0805, printed: CC0805, page: 4, table: Dimensions L x W, row: 2012, column: EIA}
      - {quantity: length, typ: 2.00, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C2012, column: L}
      - {quantity: width, typ: 1.25, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C2012, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: pF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C2012C0G1H223J125AA, 21, 22000=223, 50=1H, 5=J, 1.25]
      - [C2012C0G1H333J125AA, 21, 33000=333, 50=1H, 5=J, 1.25]
  - name: C3216 C0G
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: C0G, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature range}
      - {quantity: temperature_coefficient, max: 30, unit: ppm/°C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature coefficient}
      - {quantity: package, text: 1206, printed: CC1206, page: 4, table: Dimensions L x W, row: 3216, column: EIA}
      - {quantity: length, typ: 3.20, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C3216, column: L}
      - {quantity: width, typ: 1.60, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C3216, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: pF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.15, unit: mm, column: Thickness}
    rows:
      - [C3216C0G1H333J085AA, 21, 33000=333, 50=1H, 5=J, 0.85]
  - name: C3216 C0G
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: C0G, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature range}
      - {quantity: temperature_coefficient, max: 30, unit: ppm/°C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature coefficient}
      - {quantity: package, text: 1206, printed: CC1206, page: 4, table: Dimensions L x W, row: 3216, column: EIA}
      - {quantity: length, typ: 3.20, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C3216, column: L}
      - {quantity: width, typ: 1.60, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C3216, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: pF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.15, unit: mm, column: Thickness}
    rows:
      - [C3216C0G1H473J115AA, 21, 47000=473, 50=1H, 5=J, 1.15]
  - name: C3216 C0G
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: C0G, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature range}
      - {quantity: temperature_coefficient, max: 30, unit: ppm/°C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature coefficient}
      - {quantity: package, text: 1206, printed: CC1206, page: 4, table: Dimensions L x W, row: 3216, column: EIA}
      - {quantity: length, typ: 3.20, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C3216, column: L}
      - {quantity: width, typ: 1.60, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C3216, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: pF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C3216C0G1H683J160AA, 21, 68000=683, 50=1H, 5=J, 1.60]
      - [C3216C0G1H104J160AA, 21, 100000=104, 50=1H, 5=J, 1.60]
  - name: C3225 C0G
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: C0G, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature range}
      - {quantity: temperature_coefficient, max: 30, unit: ppm/°C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature coefficient}
      - {quantity: package, text: 1210, printed: CC1210, page: 4, table: Dimensions L x W, row: 3225, column: EIA}
      - {quantity: length, typ: 3.20, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C3225, column: L}
      - {quantity: width, typ: 2.50, plus: 0.30, unit: mm, page: 3, table: Shape & Dimensions, row: C3225, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: pF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.30, unit: mm, column: Thickness}
    rows:
      - [C3225C0G1H104J250AA, 21, 100000=104, 50=1H, 5=J, 2.50]
  - name: C4532 C0G
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: C0G, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature range}
      - {quantity: temperature_coefficient, max: 30, unit: ppm/°C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature coefficient}
      - {quantity: package, text: 1812, printed: CC1812, page: 4, table: Dimensions L x W, row: 4532, column: EIA}
      - {quantity: length, typ: 4.50, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C4532, column: L}
      - {quantity: width, typ: 3.20, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C4532, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: pF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.30, unit: mm, column: Thickness}
    rows:
      - [C4532C0G1H154J250KA, 21, 150000=154, 50=1H, 5=J, 2.50]
  - name: C4532 C0G
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: C0G, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature range}
      - {quantity: temperature_coefficient, max: 30, unit: ppm/°C, page: 4, table: Temperature characteristics, row: C0G, column: Temperature coefficient}
      - {quantity: package, text: 1812, printed: CC1812, page: 4, table: Dimensions L x W, row: 4532, column: EIA}
      - {quantity: length, typ: 4.50, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C4532, column: L}
      - {quantity: width, typ: 3.20, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C4532, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: pF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.30, unit: mm, column: Thickness}
    rows:
      - [C4532C0G1H224J320KA, 21, 220000=224, 50=1H, 5=J, 3.20]
  - name: C1608 X5R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X5R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, page: 4, table: Temperature characteristics, row: X5R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X5R, column: capacitance change}
      - {quantity: package, text: 0603, printed: CC0603, page: 4, table: Dimensions L x W, row: 1608, column: EIA}
      - {quantity: length, typ: 1.60, plus: 0.10, unit: mm, page: 3, table: Shape & Dimensions, row: C1608, column: L}
      - {quantity: width, typ: 0.80, plus: 0.10, unit: mm, page: 3, table: Shape & Dimensions, row: C1608, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.10, unit: mm, column: Thickness}
    rows:
      - [C1608X5R1H102K080AA, 22, 0.001=102, 50=1H, 10=K, 0.80]
      - [C1608X5R1H222K080AA, 23, 0.0022=222, 50=1H, 10=K, 0.80]
      - [C1608X5R1H472K080AA, 23, 0.0047=472, 50=1H, 10=K, 0.80]
      - [C1608X5R1H103K080AA, 23, 0.01=103, 50=1H, 10=K, 0.80]
      - [C1608X5R1H223K080AA, 23, 0.022=223, 50=1H, 10=K, 0.80]
      - [C1608X5R1H473K080AA, 23, 0.047=473, 50=1H, 10=K, 0.80]
      - [C1608X5R1H104K080AA, 23, 0.1=104, 50=1H, 10=K, 0.80]
      - [C1608X5R1H224K080AB, 24, 0.22=224, 50=1H, 10=K, 0.80]
      - [C1608X5R1E224K080AA, 24, 0.22=224, 25=1E, 10=K, 0.80]
      - [C1608X5R1H474K080AB, 24, 0.47=474, 50=1H, 10=K, 0.80]
      - [C1608X5R1E474K080AC, 24, 0.47=474, 25=1E, 10=K, 0.80]
      - [C1608X5R1C474K080AA, 24, 0.47=474, 16=1C, 10=K, 0.80]
      - [C1608X5R1H105K080AB, 24, 1=105, 50=1H, 10=K, 0.80]
      - [C1608X5R1E105K080AC, 24, 1=105, 25=1E, 10=K, 0.80]
      - [C1608X5R1C105K080AA, 24, 1=105, 16=1C, 10=K, 0.80]
      - [C1608X5R1V225K080AC, 24, 2.2=225, 35=1V, 10=K, 0.80]
      - [C1608X5R1E225K080AB, 24, 2.2=225, 25=1E, 10=K, 0.80]
      - [C1608X5R1C225K080AB, 24, 2.2=225, 16=1C, 10=K, 0.80]
      - [C1608X5R1E475K080AC, 25, 4.7=475, 25=1E, 10=K, 0.80]
      - [C1608X5R1C475K080AC, 25, 4.7=475, 16=1C, 10=K, 0.80]
      - [C1608X5R1A106K080AC, 28, 10=106, 10=1A, 10=K, 0.80]
      - [C1608X5R0J106K080AB, 28, 10=106, 6.3=0J, 10=K, 0.80]
  - name: C1608 X5R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X5R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, page: 4, table: Temperature characteristics, row: X5R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X5R, column: capacitance change}
      - {quantity: package, text: 0603, printed: CC0603, page: 4, table: Dimensions L x W, row: 1608, column: EIA}
      - {quantity: length, typ: 1.60, plus: 0.10, unit: mm, page: 3, table: Shape & Dimensions, row: C1608, column: L}
      - {quantity: width, typ: 0.80, plus: 0.10, unit: mm, page: 3, table: Shape & Dimensions, row: C1608, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C1608X5R1V475K080AC, 25, 4.7=475, 35=1V, 10=K, 0.80]
      - [C1608X5R1E106M080AC, 25, 10=106, 25=1E, 20=M, 0.80]
      - [C1608X5R1C106M080AB, 25, 10=106, 16=1C, 20=M, 0.80]
      - [C1608X5R1A156M080AC, 28, 15=156, 10=1A, 20=M, 0.80]
      - [C1608X5R0J156M080AC, 28, 15=156, 6.3=0J, 20=M, 0.80]
      - [C1608X5R1A226M080AC, 28, 22=226, 10=1A, 20=M, 0.80]
      - [C1608X5R0J226M080AC, 28, 22=226, 6.3=0J, 20=M, 0.80]
  - name: C2012 X5R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X5R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, page: 4, table: Temperature characteristics, row: X5R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X5R, column: capacitance change}
      - {quantity: package, text: 0805, printed: CC0805, page: 4, table: Dimensions L x W, row: 2012, column: EIA}
      - {quantity: length, typ: 2.00, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C2012, column: L}
      - {quantity: width, typ: 1.25, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C2012, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C2012X5R1H224K125AA, 24, 0.22=224, 50=1H, 10=K, 1.25]
      - [C2012X5R1H474K125AB, 24, 0.47=474, 50=1H, 10=K, 1.25]
      - [C2012X5R1H105K125AB, 24, 1=105, 50=1H, 10=K, 1.25]
      - [C2012X5R1E105K125AA, 24, 1=105, 25=1E, 10=K, 1.25]
      - [C2012X5R1H225K125AB, 24, 2.2=225, 50=1H, 10=K, 1.25]
      - [C2012X5R1V225K125AB, 24, 2.2=225, 35=1V, 10=K, 1.25]
      - [C2012X5R1E225K125AC, 24, 2.2=225, 25=1E, 10=K, 1.25]
      - [C2012X5R1C225K125AA, 24, 2.2=225, 16=1C, 10=K, 1.25]
      - [C2012X5R1V475K125AC, 25, 4.7=475, 35=1V, 10=K, 1.25]
      - [C2012X5R1E475K125AB, 25, 4.7=475, 25=1E, 10=K, 1.25]
      - [C2012X5R1C475K125AC, 25, 4.7=475, 16=1C, 10=K, 1.25]
      - [C2012X5R1V106K125AC, 25, 10=106, 35=1V, 10=K, 1.25]
      - [C2012X5R1E106K125AB, 25, 10=106, 25=1E, 10=K, 1.25]
      - [C2012X5R1V156M125AC, 26, 15=156, 35=1V, 20=M, 1.25]
      - [C2012X5R1E156M125AC, 26, 15=156, 25=1E, 20=M, 1.25]
      - [C2012X5R1C156M125AC, 26, 15=156, 16=1C, 20=M, 1.25]
      - [C2012X5R1V226M125AC, 26, 22=226, 35=1V, 20=M, 1.25]
      - [C2012X5R1E226M125AC, 26, 22=226, 25=1E, 20=M, 1.25]
      - [C2012X5R1C226M125AC, 26, 22=226, 16=1C, 20=M, 1.25]
      - [C2012X5R1A156M125AB, 28, 15=156, 10=1A, 20=M, 1.25]
      - [C2012X5R1A226M125AB, 28, 22=226, 10=1A, 20=M, 1.25]
      - [C2012X5R1A336M125AC, 28, 33=336, 10=1A, 20=M, 1.25]
      - [C2012X5R0J336M125AC, 28, 33=336, 6.3=0J, 20=M, 1.25]
      - [C2012X5R1A476M125AC, 28, 47=476, 10=1A, 20=M, 1.25]
      - [C2012X5R0J476M125AC, 28, 47=476, 6.3=0J, 20=M, 1.25]
  - name: C2012 X5R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X5R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, page: 4, table: Temperature characteristics, row: X5R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X5R, column: capacitance change}
      - {quantity: package, text: 0805, printed: CC0805, page: 4, table: Dimensions L x W, row: 2012, column: EIA}
      - {quantity: length, typ: 2.00, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C2012, column: L}
      - {quantity: width, typ: 1.25, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C2012, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.25, unit: mm, column: Thickness}
    rows:
      - [C2012X5R1H106K125AC, 25, 10=106, 50=1H, 10=K, 1.25]
  - name: C3216 X5R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X5R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, page: 4, table: Temperature characteristics, row: X5R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X5R, column: capacitance change}
      - {quantity: package, text: 1206, printed: CC1206, page: 4, table: Dimensions L x W, row: 3216, column: EIA}
      - {quantity: length, typ: 3.20, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C3216, column: L}
      - {quantity: width, typ: 1.60, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C3216, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C3216X5R1H106K160AB, 25, 10=106, 50=1H, 10=K, 1.60]
      - [C3216X5R1V106K160AB, 25, 10=106, 35=1V, 10=K, 1.60]
      - [C3216X5R1E106K160AB, 25, 10=106, 25=1E, 10=K, 1.60]
      - [C3216X5R1C106K160AA, 25, 10=106, 16=1C, 10=K, 1.60]
      - [C3216X5R1V156M160AC, 26, 15=156, 35=1V, 20=M, 1.60]
      - [C3216X5R1E156M160AB, 26, 15=156, 25=1E, 20=M, 1.60]
      - [C3216X5R1C156M160AB, 26, 15=156, 16=1C, 20=M, 1.60]
      - [C3216X5R1V226M160AC, 26, 22=226, 35=1V, 20=M, 1.60]
      - [C3216X5R1E226M160AB, 26, 22=226, 25=1E, 20=M, 1.60]
      - [C3216X5R1C226M160AB, 26, 22=226, 16=1C, 20=M, 1.60]
      - [C3216X5R1E336M160AC, 26, 33=336, 25=1E, 20=M, 1.60]
      - [C3216X5R1C336M160AB, 26, 33=336, 16=1C, 20=M, 1.60]
      - [C3216X5R1E476M160AC, 26, 47=476, 25=1E, 20=M, 1.60]
      - [C3216X5R1C476M160AB, 26, 47=476, 16=1C, 20=M, 1.60]
      - [C3216X5R1A336M160AB, 28, 33=336, 10=1A, 20=M, 1.60]
      - [C3216X5R1A476M160AB, 28, 47=476, 10=1A, 20=M, 1.60]
  - name: C3216 X5R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X5R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, page: 4, table: Temperature characteristics, row: X5R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X5R, column: capacitance change}
      - {quantity: package, text: 1206, printed: CC1206, page: 4, table: Dimensions L x W, row: 3216, column: EIA}
      - {quantity: length, typ: 3.20, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C3216, column: L}
      - {quantity: width, typ: 1.60, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C3216, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.30, unit: mm, column: Thickness}
    rows:
      - [C3216X5R1A686M160AC, 28, 68=686, 10=1A, 20=M, 1.60]
      - [C3216X5R0J686M160AB, 28, 68=686, 6.3=0J, 20=M, 1.60]
      - [C3216X5R1A107M160AC, 28, 100=107, 10=1A, 20=M, 1.60]
      - [C3216X5R0J107M160AB, 28, 100=107, 6.3=0J, 20=M, 1.60]
  - name: C3225 X5R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X5R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, page: 4, table: Temperature characteristics, row: X5R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X5R, column: capacitance change}
      - {quantity: package, text: 1210, printed: CC1210, page: 4, table: Dimensions L x W, row: 3225, column: EIA}
      - {quantity: length, typ: 3.20, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C3225, column: L}
      - {quantity: width, typ: 2.50, plus: 0.30, unit: mm, page: 3, table: Shape & Dimensions, row: C3225, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C3225X5R1A336M200AC, 28, 33=336, 10=1A, 20=M, 2.00]
  - name: C3225 X5R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X5R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, page: 4, table: Temperature characteristics, row: X5R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X5R, column: capacitance change}
      - {quantity: package, text: 1210, printed: CC1210, page: 4, table: Dimensions L x W, row: 3225, column: EIA}
      - {quantity: length, typ: 3.20, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C3225, column: L}
      - {quantity: width, typ: 2.50, plus: 0.30, unit: mm, page: 3, table: Shape & Dimensions, row: C3225, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.30, unit: mm, column: Thickness}
    rows:
      - [C3225X5R1H106K250AB, 26, 10=106, 50=1H, 10=K, 2.50]
      - [C3225X5R1E106K250AA, 26, 10=106, 25=1E, 10=K, 2.50]
      - [C3225X5R1C226M250AA, 26, 22=226, 16=1C, 20=M, 2.50]
      - [C3225X5R1A476M250AC, 28, 47=476, 10=1A, 20=M, 2.50]
      - [C3225X5R0J476M250AA, 28, 47=476, 6.3=0J, 20=M, 2.50]
  - name: C3225 X5R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X5R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, page: 4, table: Temperature characteristics, row: X5R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X5R, column: capacitance change}
      - {quantity: package, text: 1210, printed: CC1210, page: 4, table: Dimensions L x W, row: 3225, column: EIA}
      - {quantity: length, typ: 3.20, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C3225, column: L}
      - {quantity: width, typ: 2.50, plus: 0.30, unit: mm, page: 3, table: Shape & Dimensions, row: C3225, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.40, unit: mm, column: Thickness}
    rows:
      - [C3225X5R1A107M250AC, 28, 100=107, 10=1A, 20=M, 2.50]
      - [C3225X5R0J107M250AB, 28, 100=107, 6.3=0J, 20=M, 2.50]
  - name: C4532 X5R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X5R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, page: 4, table: Temperature characteristics, row: X5R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X5R, column: capacitance change}
      - {quantity: package, text: 1812, printed: CC1812, page: 4, table: Dimensions L x W, row: 4532, column: EIA}
      - {quantity: length, typ: 4.50, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C4532, column: L}
      - {quantity: width, typ: 3.20, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C4532, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C4532X5R1C226M230KA, 26, 22=226, 16=1C, 20=M, 2.30]
  - name: C4532 X5R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X5R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, page: 4, table: Temperature characteristics, row: X5R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X5R, column: capacitance change}
      - {quantity: package, text: 1812, printed: CC1812, page: 4, table: Dimensions L x W, row: 4532, column: EIA}
      - {quantity: length, typ: 4.50, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C4532, column: L}
      - {quantity: width, typ: 3.20, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C4532, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.30, unit: mm, column: Thickness}
    rows:
      - [C4532X5R1E226M250KA, 26, 22=226, 25=1E, 20=M, 2.50]
      - [C4532X5R1C336M250KA, 26, 33=336, 16=1C, 20=M, 2.50]
  - name: C4532 X5R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X5R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, page: 4, table: Temperature characteristics, row: X5R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X5R, column: capacitance change}
      - {quantity: package, text: 1812, printed: CC1812, page: 4, table: Dimensions L x W, row: 4532, column: EIA}
      - {quantity: length, typ: 4.50, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C4532, column: L}
      - {quantity: width, typ: 3.20, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C4532, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.30, unit: mm, column: Thickness}
    rows:
      - [C4532X5R1E156M280KA, 26, 15=156, 25=1E, 20=M, 2.80]
      - [C4532X5R1A476M280KA, 28, 47=476, 10=1A, 20=M, 2.80]
      - [C4532X5R1A107M280KC, 28, 100=107, 10=1A, 20=M, 2.80]
      - [C4532X5R0J107M280KA, 28, 100=107, 6.3=0J, 20=M, 2.80]
  - name: C5750 X5R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X5R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, page: 4, table: Temperature characteristics, row: X5R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X5R, column: capacitance change}
      - {quantity: package, text: 2220, printed: CC2220, page: 4, table: Dimensions L x W, row: 5750, column: EIA}
      - {quantity: length, typ: 5.70, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C5750, column: L}
      - {quantity: width, typ: 5.00, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C5750, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C5750X5R1C336M200KA, 26, 33=336, 16=1C, 20=M, 2.00]
  - name: C5750 X5R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X5R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, page: 4, table: Temperature characteristics, row: X5R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X5R, column: capacitance change}
      - {quantity: package, text: 2220, printed: CC2220, page: 4, table: Dimensions L x W, row: 5750, column: EIA}
      - {quantity: length, typ: 5.70, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C5750, column: L}
      - {quantity: width, typ: 5.00, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C5750, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C5750X5R1H106K230KA, 26, 10=106, 50=1H, 10=K, 2.30]
      - [C5750X5R1C476M230KA, 26, 47=476, 16=1C, 20=M, 2.30]
      - [C5750X5R1A686M230KA, 28, 68=686, 10=1A, 20=M, 2.30]
  - name: C5750 X5R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X5R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, page: 4, table: Temperature characteristics, row: X5R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X5R, column: capacitance change}
      - {quantity: package, text: 2220, printed: CC2220, page: 4, table: Dimensions L x W, row: 5750, column: EIA}
      - {quantity: length, typ: 5.70, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C5750, column: L}
      - {quantity: width, typ: 5.00, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C5750, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.30, unit: mm, column: Thickness}
    rows:
      - [C5750X5R1E226M250KA, 26, 22=226, 25=1E, 20=M, 2.50]
  - name: C5750 X5R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X5R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, page: 4, table: Temperature characteristics, row: X5R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X5R, column: capacitance change}
      - {quantity: package, text: 2220, printed: CC2220, page: 4, table: Dimensions L x W, row: 5750, column: EIA}
      - {quantity: length, typ: 5.70, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C5750, column: L}
      - {quantity: width, typ: 5.00, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C5750, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.30, unit: mm, column: Thickness}
    rows:
      - [C5750X5R1A107M280KC, 28, 100=107, 10=1A, 20=M, 2.80]
      - [C5750X5R0J107M280KA, 28, 100=107, 6.3=0J, 20=M, 2.80]
  - name: C1608 X6S
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X6S, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 105, unit: °C, page: 4, table: Temperature characteristics, row: X6S, column: Temperature range}
      - {quantity: temperature_change, max: 22, unit: "%", page: 4, table: Temperature characteristics, row: X6S, column: capacitance change}
      - {quantity: package, text: 0603, printed: CC0603, page: 4, table: Dimensions L x W, row: 1608, column: EIA}
      - {quantity: length, typ: 1.60, plus: 0.10, unit: mm, page: 3, table: Shape & Dimensions, row: C1608, column: L}
      - {quantity: width, typ: 0.80, plus: 0.10, unit: mm, page: 3, table: Shape & Dimensions, row: C1608, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.10, unit: mm, column: Thickness}
    rows:
      - [C1608X6S1H105K080AC, 29, 1=105, 50=1H, 10=K, 0.80]
      - [C1608X6S1C225K080AC, 30, 2.2=225, 16=1C, 10=K, 0.80]
      - [C1608X6S1A475K080AC, 31, 4.7=475, 10=1A, 10=K, 0.80]
  - name: C1608 X6S
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X6S, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 105, unit: °C, page: 4, table: Temperature characteristics, row: X6S, column: Temperature range}
      - {quantity: temperature_change, max: 22, unit: "%", page: 4, table: Temperature characteristics, row: X6S, column: capacitance change}
      - {quantity: package, text: 0603, printed: CC0603, page: 4, table: Dimensions L x W, row: 1608, column: EIA}
      - {quantity: length, typ: 1.60, plus: 0.10, unit: mm, page: 3, table: Shape & Dimensions, row: C1608, column: L}
      - {quantity: width, typ: 0.80, plus: 0.10, unit: mm, page: 3, table: Shape & Dimensions, row: C1608, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C1608X6S1C475K080AC, 30, 4.7=475, 16=1C, 10=K, 0.80]
      - [C1608X6S1A106M080AC, 32, 10=106, 10=1A, 20=M, 0.80]
      - [C1608X6S0J106M080AC, 32, 10=106, 6.3=0J, 20=M, 0.80]
  - name: C2012 X6S
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X6S, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 105, unit: °C, page: 4, table: Temperature characteristics, row: X6S, column: Temperature range}
      - {quantity: temperature_change, max: 22, unit: "%", page: 4, table: Temperature characteristics, row: X6S, column: capacitance change}
      - {quantity: package, text: 0805, printed: CC0805, page: 4, table: Dimensions L x W, row: 2012, column: EIA}
      - {quantity: length, typ: 2.00, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C2012, column: L}
      - {quantity: width, typ: 1.25, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C2012, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C2012X6S1V475K125AB, 30, 4.7=475, 35=1V, 10=K, 1.25]
      - [C2012X6S1E475K125AC, 30, 4.7=475, 25=1E, 10=K, 1.25]
      - [C2012X6S1C106K125AC, 30, 10=106, 16=1C, 10=K, 1.25]
      - [C2012X6S1C156M125AC, 30, 15=156, 16=1C, 20=M, 1.25]
      - [C2012X6S1C226M125AC, 30, 22=226, 16=1C, 20=M, 1.25]
      - [C2012X6S1A156M125AC, 32, 15=156, 10=1A, 20=M, 1.25]
      - [C2012X6S1A226M125AC, 32, 22=226, 10=1A, 20=M, 1.25]
      - [C2012X6S0J226M125AB, 32, 22=226, 6.3=0J, 20=M, 1.25]
  - name: C3216 X6S
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X6S, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 105, unit: °C, page: 4, table: Temperature characteristics, row: X6S, column: Temperature range}
      - {quantity: temperature_change, max: 22, unit: "%", page: 4, table: Temperature characteristics, row: X6S, column: capacitance change}
      - {quantity: package, text: 1206, printed: CC1206, page: 4, table: Dimensions L x W, row: 3216, column: EIA}
      - {quantity: length, typ: 3.20, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C3216, column: L}
      - {quantity: width, typ: 1.60, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C3216, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C3216X6S1C226M160AC, 30, 22=226, 16=1C, 20=M, 1.60]
      - [C3216X6S1A226M160AB, 32, 22=226, 10=1A, 20=M, 1.60]
      - [C3216X6S0J226M160AB, 32, 22=226, 6.3=0J, 20=M, 1.60]
      - [C3216X6S1A336M160AC, 32, 33=336, 10=1A, 20=M, 1.60]
      - [C3216X6S1A476M160AC, 32, 47=476, 10=1A, 20=M, 1.60]
      - [C3216X6S0J476M160AB, 32, 47=476, 6.3=0J, 20=M, 1.60]
  - name: C3216 X6S
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X6S, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 105, unit: °C, page: 4, table: Temperature characteristics, row: X6S, column: Temperature range}
      - {quantity: temperature_change, max: 22, unit: "%", page: 4, table: Temperature characteristics, row: X6S, column: capacitance change}
      - {quantity: package, text: 1206, printed: CC1206, page: 4, table: Dimensions L x W, row: 3216, column: EIA}
      - {quantity: length, typ: 3.20, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C3216, column: L}
      - {quantity: width, typ: 1.60, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C3216, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.30, unit: mm, column: Thickness}
    rows:
      - [C3216X6S1E226M160AC, 30, 22=226, 25=1E, 20=M, 1.60]
  - name: C3225 X6S
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X6S, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 105, unit: °C, page: 4, table: Temperature characteristics, row: X6S, column: Temperature range}
      - {quantity: temperature_change, max: 22, unit: "%", page: 4, table: Temperature characteristics, row: X6S, column: capacitance change}
      - {quantity: package, text: 1210, printed: CC1210, page: 4, table: Dimensions L x W, row: 3225, column: EIA}
      - {quantity: length, typ: 3.20, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C3225, column: L}
      - {quantity: width, typ: 2.50, plus: 0.30, unit: mm, page: 3, table: Shape & Dimensions, row: C3225, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.40, unit: mm, column: Thickness}
    rows:
      - [C3225X6S1A107M250AC, 32, 100=107, 10=1A, 20=M, 2.50]
      - [C3225X6S0J107M250AB, 32, 100=107, 6.3=0J, 20=M, 2.50]
  - name: C4532 X6S
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X6S, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 105, unit: °C, page: 4, table: Temperature characteristics, row: X6S, column: Temperature range}
      - {quantity: temperature_change, max: 22, unit: "%", page: 4, table: Temperature characteristics, row: X6S, column: capacitance change}
      - {quantity: package, text: 1812, printed: CC1812, page: 4, table: Dimensions L x W, row: 4532, column: EIA}
      - {quantity: length, typ: 4.50, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C4532, column: L}
      - {quantity: width, typ: 3.20, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C4532, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.30, unit: mm, column: Thickness}
    rows:
      - [C4532X6S0J107M280KC, 32, 100=107, 6.3=0J, 20=M, 2.80]
  - name: C1608 X7R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X7R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: X7R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X7R, column: capacitance change}
      - {quantity: package, text: 0603, printed: CC0603, page: 4, table: Dimensions L x W, row: 1608, column: EIA}
      - {quantity: length, typ: 1.60, plus: 0.10, unit: mm, page: 3, table: Shape & Dimensions, row: C1608, column: L}
      - {quantity: width, typ: 0.80, plus: 0.10, unit: mm, page: 3, table: Shape & Dimensions, row: C1608, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.10, unit: mm, column: Thickness}
    rows:
      - [C1608X7R1H102K080AA, 33, 0.001=102, 50=1H, 10=K, 0.80]
      - [C1608X7R1H222K080AA, 33, 0.0022=222, 50=1H, 10=K, 0.80]
      - [C1608X7R1H472K080AA, 33, 0.0047=472, 50=1H, 10=K, 0.80]
      - [C1608X7R1H103K080AA, 33, 0.01=103, 50=1H, 10=K, 0.80]
      - [C1608X7R1H223K080AA, 33, 0.022=223, 50=1H, 10=K, 0.80]
      - [C1608X7R1H473K080AA, 33, 0.047=473, 50=1H, 10=K, 0.80]
      - [C1608X7R1H104K080AA, 33, 0.1=104, 50=1H, 10=K, 0.80]
      - [C1608X7R1H224K080AB, 34, 0.22=224, 50=1H, 10=K, 0.80]
      - [C1608X7R1V224K080AB, 34, 0.22=224, 35=1V, 10=K, 0.80]
      - [C1608X7R1E224K080AC, 34, 0.22=224, 25=1E, 10=K, 0.80]
      - [C1608X7R1C224K080AC, 34, 0.22=224, 16=1C, 10=K, 0.80]
      - [C1608X7R1H474K080AC, 34, 0.47=474, 50=1H, 10=K, 0.80]
      - [C1608X7R1V474K080AB, 34, 0.47=474, 35=1V, 10=K, 0.80]
      - [C1608X7R1E474K080AB, 34, 0.47=474, 25=1E, 10=K, 0.80]
      - [C1608X7R1C474K080AC, 34, 0.47=474, 16=1C, 10=K, 0.80]
      - [C1608X7R1V105K080AC, 34, 1=105, 35=1V, 10=K, 0.80]
      - [C1608X7R1E105K080AB, 34, 1=105, 25=1E, 10=K, 0.80]
      - [C1608X7R1C105K080AC, 34, 1=105, 16=1C, 10=K, 0.80]
      - [C1608X7R1A225K080AC, 36, 2.2=225, 10=1A, 10=K, 0.80]
  - name: C1608 X7R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X7R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: X7R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X7R, column: capacitance change}
      - {quantity: package, text: 0603, printed: CC0603, page: 4, table: Dimensions L x W, row: 1608, column: EIA}
      - {quantity: length, typ: 1.60, plus: 0.10, unit: mm, page: 3, table: Shape & Dimensions, row: C1608, column: L}
      - {quantity: width, typ: 0.80, plus: 0.10, unit: mm, page: 3, table: Shape & Dimensions, row: C1608, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C1608X7R1H105K080AB, 34, 1=105, 50=1H, 10=K, 0.80]
  - name: C2012 X7R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X7R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: X7R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X7R, column: capacitance change}
      - {quantity: package, text: 0805, printed: CC0805, page: 4, table: Dimensions L x W, row: 2012, column: EIA}
      - {quantity: length, typ: 2.00, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C2012, column: L}
      - {quantity: width, typ: 1.25, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C2012, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C2012X7R1H224K125AA, 34, 0.22=224, 50=1H, 10=K, 1.25]
      - [C2012X7R1H474K125AB, 34, 0.47=474, 50=1H, 10=K, 1.25]
      - [C2012X7R1V474K125AB, 34, 0.47=474, 35=1V, 10=K, 1.25]
      - [C2012X7R1E474K125AA, 34, 0.47=474, 25=1E, 10=K, 1.25]
      - [C2012X7R1H105K125AB, 34, 1=105, 50=1H, 10=K, 1.25]
      - [C2012X7R1V105K125AB, 34, 1=105, 35=1V, 10=K, 1.25]
      - [C2012X7R1E105K125AB, 34, 1=105, 25=1E, 10=K, 1.25]
      - [C2012X7R1H225K125AC, 34, 2.2=225, 50=1H, 10=K, 1.25]
      - [C2012X7R1V225K125AB, 34, 2.2=225, 35=1V, 10=K, 1.25]
      - [C2012X7R1E225K125AB, 34, 2.2=225, 25=1E, 10=K, 1.25]
      - [C2012X7R1C225K125AB, 34, 2.2=225, 16=1C, 10=K, 1.25]
      - [C2012X7R1H475K125AC, 35, 4.7=475, 50=1H, 10=K, 1.25]
      - [C2012X7R1V475K125AC, 35, 4.7=475, 35=1V, 10=K, 1.25]
      - [C2012X7R1E475K125AB, 35, 4.7=475, 25=1E, 10=K, 1.25]
      - [C2012X7R1C475K125AB, 35, 4.7=475, 16=1C, 10=K, 1.25]
      - [C2012X7R1A475K125AC, 36, 4.7=475, 10=1A, 10=K, 1.25]
      - [C2012X7R1A106K125AC, 36, 10=106, 10=1A, 10=K, 1.25]
      - [C2012X7R0J106K125AB, 36, 10=106, 6.3=0J, 10=K, 1.25]
  - name: C3216 X7R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X7R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: X7R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X7R, column: capacitance change}
      - {quantity: package, text: 1206, printed: CC1206, page: 4, table: Dimensions L x W, row: 3216, column: EIA}
      - {quantity: length, typ: 3.20, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C3216, column: L}
      - {quantity: width, typ: 1.60, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C3216, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C3216X7R1H105K160AB, 34, 1=105, 50=1H, 10=K, 1.60]
      - [C3216X7R1H225K160AB, 34, 2.2=225, 50=1H, 10=K, 1.60]
      - [C3216X7R1H475K160AC, 35, 4.7=475, 50=1H, 10=K, 1.60]
      - [C3216X7R1V475K160AB, 35, 4.7=475, 35=1V, 10=K, 1.60]
      - [C3216X7R1E475K160AC, 35, 4.7=475, 25=1E, 10=K, 1.60]
      - [C3216X7R1H106K160AC, 35, 10=106, 50=1H, 10=K, 1.60]
      - [C3216X7R1V106K160AC, 35, 10=106, 35=1V, 10=K, 1.60]
      - [C3216X7R1E106K160AB, 35, 10=106, 25=1E, 10=K, 1.60]
      - [C3216X7R1C106K160AC, 35, 10=106, 16=1C, 10=K, 1.60]
  - name: C3225 X7R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X7R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: X7R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X7R, column: capacitance change}
      - {quantity: package, text: 1210, printed: CC1210, page: 4, table: Dimensions L x W, row: 3225, column: EIA}
      - {quantity: length, typ: 3.20, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C3225, column: L}
      - {quantity: width, typ: 2.50, plus: 0.30, unit: mm, page: 3, table: Shape & Dimensions, row: C3225, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C3225X7R1H225K200AB, 34, 2.2=225, 50=1H, 10=K, 2.00]
  - name: C3225 X7R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X7R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: X7R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X7R, column: capacitance change}
      - {quantity: package, text: 1210, printed: CC1210, page: 4, table: Dimensions L x W, row: 3225, column: EIA}
      - {quantity: length, typ: 3.20, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C3225, column: L}
      - {quantity: width, typ: 2.50, plus: 0.30, unit: mm, page: 3, table: Shape & Dimensions, row: C3225, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.30, unit: mm, column: Thickness}
    rows:
      - [C3225X7R1H475K250AB, 35, 4.7=475, 50=1H, 10=K, 2.50]
      - [C3225X7R1N106K250AC, 35, 10=106, 75=1N, 10=K, 2.50]
      - [C3225X7R1H106K250AC, 35, 10=106, 50=1H, 10=K, 2.50]
      - [C3225X7R1E106K250AC, 35, 10=106, 25=1E, 10=K, 2.50]
      - [C3225X7R1C156M250AB, 35, 15=156, 16=1C, 20=M, 2.50]
      - [C3225X7R1E226M250AB, 35, 22=226, 25=1E, 20=M, 2.50]
      - [C3225X7R1C226M250AC, 35, 22=226, 16=1C, 20=M, 2.50]
  - name: C4532 X7R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X7R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: X7R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X7R, column: capacitance change}
      - {quantity: package, text: 1812, printed: CC1812, page: 4, table: Dimensions L x W, row: 4532, column: EIA}
      - {quantity: length, typ: 4.50, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C4532, column: L}
      - {quantity: width, typ: 3.20, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C4532, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C4532X7R1H475K200KB, 35, 4.7=475, 50=1H, 10=K, 2.00]
  - name: C4532 X7R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X7R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: X7R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X7R, column: capacitance change}
      - {quantity: package, text: 1812, printed: CC1812, page: 4, table: Dimensions L x W, row: 4532, column: EIA}
      - {quantity: length, typ: 4.50, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C4532, column: L}
      - {quantity: width, typ: 3.20, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C4532, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C4532X7R1C226M230KB, 35, 22=226, 16=1C, 20=M, 2.30]
  - name: C4532 X7R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X7R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: X7R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X7R, column: capacitance change}
      - {quantity: package, text: 1812, printed: CC1812, page: 4, table: Dimensions L x W, row: 4532, column: EIA}
      - {quantity: length, typ: 4.50, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C4532, column: L}
      - {quantity: width, typ: 3.20, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C4532, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.30, unit: mm, column: Thickness}
    rows:
      - [C4532X7R1H685K250KB, 35, 6.8=685, 50=1H, 10=K, 2.50]
      - [C4532X7R1E106K250KA, 35, 10=106, 25=1E, 10=K, 2.50]
      - [C4532X7R1E226M250KC, 35, 22=226, 25=1E, 20=M, 2.50]
      - [C4532X7R1C336M250KC, 35, 33=336, 16=1C, 20=M, 2.50]
  - name: C4532 X7R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X7R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: X7R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X7R, column: capacitance change}
      - {quantity: package, text: 1812, printed: CC1812, page: 4, table: Dimensions L x W, row: 4532, column: EIA}
      - {quantity: length, typ: 4.50, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C4532, column: L}
      - {quantity: width, typ: 3.20, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C4532, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.30, unit: mm, column: Thickness}
    rows:
      - [C4532X7R1E156M280KB, 35, 15=156, 25=1E, 20=M, 2.80]
  - name: C5750 X7R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X7R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: X7R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X7R, column: capacitance change}
      - {quantity: package, text: 2220, printed: CC2220, page: 4, table: Dimensions L x W, row: 5750, column: EIA}
      - {quantity: length, typ: 5.70, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C5750, column: L}
      - {quantity: width, typ: 5.00, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C5750, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C5750X7R1H106K230KB, 35, 10=106, 50=1H, 10=K, 2.30]
      - [C5750X7R1V476M230KC, 35, 47=476, 35=1V, 20=M, 2.30]
      - [C5750X7R1E476M230KB, 35, 47=476, 25=1E, 20=M, 2.30]
      - [C5750X7R1C476M230KB, 35, 47=476, 16=1C, 20=M, 2.30]
  - name: C5750 X7R
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X7R, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: X7R, column: Temperature range}
      - {quantity: temperature_change, max: 15, unit: "%", page: 4, table: Temperature characteristics, row: X7R, column: capacitance change}
      - {quantity: package, text: 2220, printed: CC2220, page: 4, table: Dimensions L x W, row: 5750, column: EIA}
      - {quantity: length, typ: 5.70, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C5750, column: L}
      - {quantity: width, typ: 5.00, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C5750, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.30, unit: mm, column: Thickness}
    rows:
      - [C5750X7R1H226M250KB, 35, 22=226, 50=1H, 20=M, 2.50]
      - [C5750X7R1E226M250KA, 35, 22=226, 25=1E, 20=M, 2.50]
  - name: C1608 X7S
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X7S, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: X7S, column: Temperature range}
      - {quantity: temperature_change, max: 22, unit: "%", page: 4, table: Temperature characteristics, row: X7S, column: capacitance change}
      - {quantity: package, text: 0603, printed: CC0603, page: 4, table: Dimensions L x W, row: 1608, column: EIA}
      - {quantity: length, typ: 1.60, plus: 0.10, unit: mm, page: 3, table: Shape & Dimensions, row: C1608, column: L}
      - {quantity: width, typ: 0.80, plus: 0.10, unit: mm, page: 3, table: Shape & Dimensions, row: C1608, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.10, unit: mm, column: Thickness}
    rows:
      - [C1608X7S1C225K080AC, 37, 2.2=225, 16=1C, 10=K, 0.80]
      - [C1608X7S1A225K080AC, 38, 2.2=225, 10=1A, 10=K, 0.80]
  - name: C1608 X7S
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X7S, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: X7S, column: Temperature range}
      - {quantity: temperature_change, max: 22, unit: "%", page: 4, table: Temperature characteristics, row: X7S, column: capacitance change}
      - {quantity: package, text: 0603, printed: CC0603, page: 4, table: Dimensions L x W, row: 1608, column: EIA}
      - {quantity: length, typ: 1.60, plus: 0.10, unit: mm, page: 3, table: Shape & Dimensions, row: C1608, column: L}
      - {quantity: width, typ: 0.80, plus: 0.10, unit: mm, page: 3, table: Shape & Dimensions, row: C1608, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C1608X7S1A475K080AC, 38, 4.7=475, 10=1A, 10=K, 0.80]
      - [C1608X7S0J106M080AC, 38, 10=106, 6.3=0J, 20=M, 0.80]
  - name: C2012 X7S
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X7S, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: X7S, column: Temperature range}
      - {quantity: temperature_change, max: 22, unit: "%", page: 4, table: Temperature characteristics, row: X7S, column: capacitance change}
      - {quantity: package, text: 0805, printed: CC0805, page: 4, table: Dimensions L x W, row: 2012, column: EIA}
      - {quantity: length, typ: 2.00, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C2012, column: L}
      - {quantity: width, typ: 1.25, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C2012, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C2012X7S1E106K125AC, 37, 10=106, 25=1E, 10=K, 1.25]
      - [C2012X7S1C106K125AC, 37, 10=106, 16=1C, 10=K, 1.25]
      - [C2012X7S1A156M125AC, 38, 15=156, 10=1A, 20=M, 1.25]
      - [C2012X7S0J156M125AC, 38, 15=156, 6.3=0J, 20=M, 1.25]
      - [C2012X7S1A226M125AC, 38, 22=226, 10=1A, 20=M, 1.25]
      - [C2012X7S0J226M125AC, 38, 22=226, 6.3=0J, 20=M, 1.25]
  - name: C3216 X7S
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X7S, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: X7S, column: Temperature range}
      - {quantity: temperature_change, max: 22, unit: "%", page: 4, table: Temperature characteristics, row: X7S, column: capacitance change}
      - {quantity: package, text: 1206, printed: CC1206, page: 4, table: Dimensions L x W, row: 3216, column: EIA}
      - {quantity: length, typ: 3.20, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C3216, column: L}
      - {quantity: width, typ: 1.60, plus: 0.20, unit: mm, page: 3, table: Shape & Dimensions, row: C3216, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.20, unit: mm, column: Thickness}
    rows:
      - [C3216X7S1A156M160AC, 38, 15=156, 10=1A, 20=M, 1.60]
      - [C3216X7S1A226M160AC, 38, 22=226, 10=1A, 20=M, 1.60]
      - [C3216X7S0J226M160AB, 38, 22=226, 6.3=0J, 20=M, 1.60]
      - [C3216X7S0J336M160AC, 38, 33=336, 6.3=0J, 20=M, 1.60]
      - [C3216X7S0J476M160AC, 38, 47=476, 6.3=0J, 20=M, 1.60]
  - name: C3225 X7S
    table: Capacitance range table
    values:
      - {quantity: dielectric, text: X7S, page: 4, table: Temperature characteristics}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 4, table: Temperature characteristics, row: X7S, column: Temperature range}
      - {quantity: temperature_change, max: 22, unit: "%", page: 4, table: Temperature characteristics, row: X7S, column: capacitance change}
      - {quantity: package, text: 1210, printed: CC1210, page: 4, table: Dimensions L x W, row: 3225, column: EIA}
      - {quantity: length, typ: 3.20, plus: 0.40, unit: mm, page: 3, table: Shape & Dimensions, row: C3225, column: L}
      - {quantity: width, typ: 2.50, plus: 0.30, unit: mm, page: 3, table: Shape & Dimensions, row: C3225, column: W}
    columns:
      - {quantity: capacitance, bound: typ, unit: µF, column: Nominal capacitance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: rated_voltage, bound: max, unit: V, column: Rated voltage, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: tolerance, bound: max, unit: "%", column: Capacitance tolerance, reading: code, page: 4, table: Catalog Number Construction}
      - {quantity: height, bound: typ, plus: 0.30, unit: mm, column: Thickness}
    rows:
      - [C3225X7S1A476M250AC, 38, 47=476, 10=1A, 20=M, 2.50]
      - [C3225X7S0J476M250AC, 38, 47=476, 6.3=0J, 20=M, 2.50]
