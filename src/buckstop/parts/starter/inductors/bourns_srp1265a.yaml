document:
  title: "SRP1265A Series - Shielded Power Inductors"
  revision: "REV. 02/16"
  sha256: 6dfeb40ab3aa741e8c4d88714986a45f34d14ecdad1bbae8061f7a6111dbdfb0
maker: Bourns
category: inductor
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: saturation_drop, typ: 20, unit: "%", page: 1, table: General Specifications, row: Inductance drops, column: text}
  - {quantity: temperature_rise, typ: 40, unit: °C, page: 1, table: General Specifications, row: at rated Irms, column: text}
  - {quantity: operating_temperature, min: -40, max: 150, unit: °C, page: 1, table: General Specifications, row: Operating Temperature, column: text, conditions: temperature rise included}
  - {quantity: storage_temperature, min: -40, max: 125, unit: °C, page: 1, table: General Specifications, row: Storage Temperature, column: text}
  - {quantity: height, typ: 6.2, plus: 0.2, unit: mm, page: 1, table: Product Dimensions, reading: drawing}
  - {quantity: length, typ: 13.5, plus: 0.5, unit: mm, page: 1, table: Product Dimensions, reading: drawing}
  - {quantity: width, typ: 12.5, plus: 0.3, unit: mm, page: 1, table: Product Dimensions, reading: drawing}
  - {quantity: shielding, text: shielded, printed: Shielded construction, page: 1, table: Features}
  - {quantity: qualification, text: AEC-Q200, page: 1, table: Features}
  - {quantity: mounting, text: smd, printed: Recommended Layout, page: 1, table: Recommended Layout, reading: drawing}
series:
  - name: SRP1265A
    table: Electrical Specifications
    columns:
      - {quantity: inductance, bound: typ, unit: µH, column: L, conditions: "100 kHz, 1 V"}
      - {quantity: tolerance, bound: max, unit: "%", column: Tol.}
      - {quantity: self_resonant_frequency, bound: typ, unit: MHz, column: SRF Typ.}
      - {quantity: dc_resistance, bound: typ, unit: mΩ, column: DCR Typ., conditions: 25 °C}
      - {quantity: dc_resistance, bound: max, unit: mΩ, column: DCR Max., conditions: 25 °C}
      - {quantity: rms_current, bound: max, unit: A, column: Irms, conditions: 40 °C rise}
      - {quantity: saturation_current, bound: max, unit: A, column: Isat, conditions: "20 % drop, 25 °C"}
    rows:
      - [SRP1265A-R15M, 1, 0.15, 20, 210, 0.49, 0.6, 55, 118]
      - [SRP1265A-R22M, 1, 0.22, 20, 130, 0.49, 0.6, 53, 112]
      - [SRP1265A-R33M, 1, 0.33, 20, 90, 0.65, 0.8, 46, 68]
      - [SRP1265A-R36M, 1, 0.36, 20, 80, 0.7, 0.9, 45, 66]
      - [SRP1265A-R47M, 1, 0.47, 20, 75, 0.9, 1.2, 41, 63]
      - [SRP1265A-R56M, 1, 0.56, 20, 65, 1.05, 1.2, 37, 58]
      - [SRP1265A-R68M, 1, 0.68, 20, 50, 1.25, 1.5, 35, 55]
      - [SRP1265A-R82M, 1, 0.82, 20, 50, 1.5, 1.9, 33, 50]
      - [SRP1265A-1R0M, 1, 1.0, 20, 45, 1.7, 2.3, 30, 48]
      - [SRP1265A-1R5M, 1, 1.5, 20, 30, 2.5, 3.0, 27, 45]
      - [SRP1265A-1R8M, 1, 1.8, 20, 30, 3.6, 4.0, 24, 40]
      - [SRP1265A-2R2M, 1, 2.2, 20, 23, 3.8, 4.2, 22, 37]
      - [SRP1265A-3R3M, 1, 3.3, 20, 20, 5.7, 6.8, 18, 30]
      - [SRP1265A-4R7M, 1, 4.7, 20, 17, 7, 8.4, 13.5, 28]
      - [SRP1265A-5R6M, 1, 5.6, 20, 15, 8.5, 10.0, 12.5, 23]
      - [SRP1265A-6R0M, 1, 6.0, 20, 14, 8.5, 10.0, 12.0, 23]
      - [SRP1265A-6R8M, 1, 6.8, 20, 13, 9.5, 11.5, 11.5, 18]
      - [SRP1265A-8R2M, 1, 8.2, 20, 11, 12, 15.5, 10.5, 16]
      - [SRP1265A-100M, 1, 10, 20, 10, 13.2, 16.5, 10, 15.5]
      - [SRP1265A-150M, 1, 15, 20, 7, 23.2, 28.0, 9, 12.5]
      - [SRP1265A-220M, 1, 22, 20, 6, 32.5, 37.0, 9, 12]
      - [SRP1265A-330M, 1, 33, 20, 5, 48, 58.0, 8, 11]
      - [SRP1265A-470M, 1, 47, 20, 4, 76, 90.0, 6.5, 9.5]
