document: {title: GRM31CR61E476ME44 Capacitor Data Sheet, revision: 2015/12/28, sha256: d33dff462cf1ad4284a04a35c2bc3500d789a632b32931834ddb3219d22d76ee}
maker: Murata
category: capacitor
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
parts:
  - mpn: GRM31CR61E476ME44
    order_codes: [{mpn: GRM31CR61E476ME44L, page: 1}, {mpn: GRM31CR61E476ME44K, page: 1}]
    values:
      - {quantity: kind, text: ceramic, printed: X5R, page: 1, table: Specifications}
      - {quantity: dielectric, text: X5R, page: 1, table: Specifications}
      - {quantity: capacitance, typ: 47, unit: µF, page: 1, table: Specifications, row: Capacitance, column: text}
      - {quantity: tolerance, max: 20, unit: "%", page: 1, table: Specifications, row: Capacitance, column: text}
      - {quantity: rated_voltage, max: 25, unit: V, page: 1, table: Specifications, row: Rated voltage, column: text}
      - {quantity: temperature_change, max: 15.0, unit: "%", page: 1, table: Specifications, row: Capacitance change rate, column: text}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, page: 1, table: Specifications, row: Operating temperature range, column: text}
      - {quantity: package, text: 1206, page: 1, table: Shape}
      - {quantity: mounting, text: smd, page: 1, table: Shape, reading: drawing}
      - {quantity: length, typ: 3.2, plus: 0.3, unit: mm, page: 1, table: Shape, row: L size, column: text}
      - {quantity: width, typ: 1.6, plus: 0.3, unit: mm, page: 1, table: Shape, row: W size, column: text}
      - {quantity: height, typ: 1.6, plus: 0.3, unit: mm, page: 1, table: Shape, row: T size, column: text}
