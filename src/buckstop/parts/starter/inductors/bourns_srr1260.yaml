document:
  title: "SRR1260 Series - Shielded SMD Power Inductors"
  revision: "REV. 03/15"
  sha256: c8d2858029f0b289e147c69cc2f3453802f3f8af0c8cfacfdefe23e3744d60a5
maker: Bourns
category: inductor
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked; drawings and curves checked a second time by a model
values:
  - {quantity: saturation_drop, typ: 25, unit: "%", page: 1, table: General Specifications, row: Inductance Drop, column: text}
  - {quantity: temperature_rise, typ: 40, max: 40, unit: °C, page: 1, table: General Specifications, row: Temperature Rise, column: text, conditions: at most this at the rated Irms}
  - {quantity: operating_temperature, min: -40, max: 125, unit: °C, page: 1, table: General Specifications, row: Operating Temperature, column: text, conditions: temperature rise included}
  - {quantity: storage_temperature, min: -40, max: 125, unit: °C, page: 1, table: General Specifications, row: Storage Temperature, column: text}
  - {quantity: height, typ: 6.0, plus: 0.5, unit: mm, page: 1, table: Product Dimensions, reading: drawing}
  - {quantity: length, typ: 12.5, plus: 0.3, unit: mm, page: 1, table: Product Dimensions, reading: drawing}
  - {quantity: width, typ: 12.5, plus: 0.3, unit: mm, page: 1, table: Product Dimensions, reading: drawing}
  - {quantity: shielding, text: shielded, printed: Shielded SMD, page: 1, table: Title}
  - {quantity: mounting, text: smd, printed: SMD, page: 1, table: Title}
series:
  - name: SRR1260
    table: Electrical Specifications
    columns:
      - {quantity: inductance, bound: typ, unit: µH, column: Inductance, conditions: "100 kHz, 0.1 V"}
      - {quantity: tolerance, bound: max, unit: "%", column: Tol.}
      - {quantity: self_resonant_frequency, bound: typ, unit: MHz, column: SRF Typ.}
      - {quantity: dc_resistance, bound: max, unit: mΩ, column: RDC Max.}
      - {quantity: rms_current, bound: max, unit: A, column: I rms Max., conditions: "40 °C rise"}
      - {quantity: saturation_current, bound: typ, unit: A, column: I sat Typ., conditions: "25 % drop"}
    rows:
      - [SRR1260-1R0Y, 1, 1.0, 30, 100.00, 7.8, 9.40, 10.00]
      - [SRR1260-1R2Y, 1, 1.2, 30, 91.10, 8.0, 9.20, 9.80]
      - [SRR1260-1R5Y, 1, 1.5, 30, 86.00, 9.5, 8.80, 9.90]
      - [SRR1260-2R2Y, 1, 2.2, 30, 70.00, 10.5, 8.20, 8.50]
      - [SRR1260-2R4Y, 1, 2.4, 30, 63.80, 11.5, 7.80, 8.00]
      - [SRR1260-3R3Y, 1, 3.3, 30, 40.00, 12.0, 7.60, 7.80]
      - [SRR1260-3R5Y, 1, 3.5, 30, 37.60, 13.0, 7.50, 7.60]
      - [SRR1260-4R7Y, 1, 4.7, 30, 36.70, 15.5, 6.80, 7.00]
      - [SRR1260-5R6Y, 1, 5.6, 30, 33.00, 16.2, 6.70, 6.90]
      - [SRR1260-6R1Y, 1, 6.1, 30, 29.80, 17.0, 6.60, 6.80]
      - [SRR1260-6R8Y, 1, 6.8, 30, 28.20, 18.0, 6.30, 6.50]
      - [SRR1260-7R6Y, 1, 7.6, 30, 27.90, 19.0, 6.00, 6.20]
      - [SRR1260-8R2Y, 1, 8.2, 30, 24.00, 19.5, 5.70, 5.80]
      - [SRR1260-100M, 1, 10.0, 20, 21.00, 20.0, 5.50, 5.50]
      - [SRR1260-120M, 1, 12.0, 20, 19.40, 23.0, 5.20, 5.00]
      - [SRR1260-150M, 1, 15.0, 20, 17.60, 27.0, 5.00, 4.60]
      - [SRR1260-180M, 1, 18.0, 20, 15.50, 36.0, 4.20, 3.90]
      - [SRR1260-220M, 1, 22.0, 20, 13.40, 43.0, 4.00, 3.70]
      - [SRR1260-270M, 1, 27.0, 20, 12.70, 45.0, 3.60, 3.30]
      - [SRR1260-330M, 1, 33.0, 20, 9.97, 60.0, 3.00, 2.80]
      - [SRR1260-390M, 1, 39.0, 20, 10.40, 70.0, 2.80, 2.70]
      - [SRR1260-470M, 1, 47.0, 20, 7.63, 86.0, 2.60, 2.50]
      - [SRR1260-560M, 1, 56.0, 20, 7.92, 100.0, 2.30, 2.20]
      - [SRR1260-680M, 1, 68.0, 20, 7.43, 110.0, 2.10, 2.10]
      - [SRR1260-820M, 1, 82.0, 20, 6.85, 145.0, 1.95, 1.90]
      - [SRR1260-101M, 1, 100.0, 20, 6.07, 180.0, 1.70, 1.70]
      - [SRR1260-121K, 1, 120.0, 10, 5.50, 210.0, 1.65, 1.65]
      - [SRR1260-151K, 1, 150.0, 10, 5.00, 260.0, 1.55, 1.55]
      - [SRR1260-181K, 1, 180.0, 10, 4.50, 320.0, 1.40, 1.40]
      - [SRR1260-221K, 1, 220.0, 10, 4.20, 380.0, 1.38, 1.30]
      - [SRR1260-271K, 1, 270.0, 10, 3.60, 450.0, 1.30, 1.20]
      - [SRR1260-331K, 1, 330.0, 10, 3.20, 580.0, 1.15, 1.10]
      - [SRR1260-391K, 1, 390.0, 10, 2.80, 700.0, 1.08, 1.00]
      - [SRR1260-471K, 1, 470.0, 10, 2.60, 820.0, 0.95, 0.90]
      - [SRR1260-561K, 1, 560.0, 10, 2.40, 1000.0, 0.88, 0.80]
      - [SRR1260-681K, 1, 680.0, 10, 2.20, 1150.0, 0.80, 0.75]
      - [SRR1260-821K, 1, 820.0, 10, 2.00, 1500.0, 0.73, 0.63]
      - [SRR1260-102K, 1, 1000.0, 10, 1.80, 1700.0, 0.68, 0.60]
