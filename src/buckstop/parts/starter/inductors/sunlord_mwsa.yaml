# Left out: values under 0.47 µH.
document:
  title: "Molded SMD Power Inductors - MWSA Series"
  revision: "Revised 2018/11/30"
  sha256: 7b58bcaffa64a18be5204c172d4b75ec6d923eb4c608bd86aba70b435adb3407
maker: Sunlord
category: inductor
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked
values:
  - {quantity: saturation_drop, typ: 30, unit: "%", page: 7, table: Specifications, row: inductance drops, column: text}
  - {quantity: temperature_rise, typ: 40, unit: °C, page: 7, table: Specifications, row: temperature rise, column: text, conditions: from 20 °C}
  - {quantity: operating_temperature, min: -40, max: 125, unit: °C, page: 1, table: Title, row: Operating Temp., column: text, conditions: temperature rise included}
  - {quantity: shielding, text: shielded, printed: Closed magnetic circuit, page: 1, table: Features}
  - {quantity: mounting, text: smd, printed: SMD, page: 1, table: Title}
series:
  - name: MWSA0412S
    table: MWSA0412S Series
    values:
      - {quantity: height, typ: 1.0, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0412S, column: C}
      - {quantity: length, typ: 4.4, plus: 0.35, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0412S, column: B}
      - {quantity: width, typ: 4.2, plus: 0.25, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0412S, column: A}
    columns: &columns
      - {quantity: inductance, bound: typ, unit: µH, column: Inductance, conditions: "100 kHz, 1 V"}
      - {quantity: tolerance, bound: max, unit: "%", column: Inductance}
      - {quantity: dc_resistance, bound: max, unit: mΩ, column: DCR Max., conditions: "25 °C"}
      - {quantity: saturation_current, bound: typ, unit: A, column: Isat Typ., conditions: "30 % drop, 25 °C"}
      - {quantity: rms_current, bound: typ, unit: A, column: Irms Typ., conditions: "40 °C rise"}
    rows:
      - [MWSA0412S-R47MT, 2, 0.47, 20, 21, 6.80, 6.00]
      - [MWSA0412S-R68MT, 2, 0.68, 20, 36, 6.00, 4.70]
      - [MWSA0412S-1R0MT, 2, 1.0, 20, 47, 5.50, 4.50]
      - [MWSA0412S-1R5MT, 2, 1.5, 20, 75, 4.00, 3.25]
      - [MWSA0412S-2R2MT, 2, 2.2, 20, 83.5, 3.00, 2.75]
      - [MWSA0412S-4R7MT, 2, 4.7, 20, 195, 2.20, 1.80]
  - name: MWSA0402S
    table: MWSA0402S Series
    values:
      - {quantity: height, typ: 1.8, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0402S, column: C}
      - {quantity: length, typ: 4.4, plus: 0.35, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0402S, column: B}
      - {quantity: width, typ: 4.2, plus: 0.25, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0402S, column: A}
    columns: *columns
    rows:
      - [MWSA0402S-R47MT, 3, 0.47, 20, 14, 9.50, 7.50]
      - [MWSA0402S-R56MT, 3, 0.56, 20, 16, 9.00, 7.00]
      - [MWSA0402S-R68MT, 3, 0.68, 20, 18, 8.00, 7.00]
      - [MWSA0402S-1R0MT, 3, 1.0, 20, 27, 7.00, 6.00]
      - [MWSA0402S-1R2MT, 3, 1.2, 20, 27, 6.50, 6.00]
      - [MWSA0402S-1R5MT, 3, 1.5, 20, 46, 5.50, 5.00]
      - [MWSA0402S-2R2MT, 3, 2.2, 20, 58, 5.00, 4.50]
      - [MWSA0402S-3R3MT, 3, 3.3, 20, 87, 3.50, 3.30]
      - [MWSA0402S-4R7MT, 3, 4.7, 20, 105, 3.00, 2.80]
      - [MWSA0402S-6R8MT, 3, 6.8, 20, 175, 2.50, 2.40]
      - [MWSA0402S-100MT, 3, 10, 20, 282, 2.00, 1.60]
  - name: MWSA0518S
    table: MWSA0518S Series
    values:
      - {quantity: height, typ: 1.6, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0518S, column: C}
      - {quantity: length, typ: 5.4, plus: 0.35, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0518S, column: B}
      - {quantity: width, typ: 5.2, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0518S, column: A}
    columns: *columns
    rows:
      - [MWSA0518S-R47MT, 3, 0.47, 20, 9, 12.00, 10.50]
      - [MWSA0518S-R56MT, 3, 0.56, 20, 10, 11.00, 9.50]
      - [MWSA0518S-1R0MT, 3, 1.0, 20, 17, 9.00, 8.00]
      - [MWSA0518S-1R5MT, 3, 1.5, 20, 26, 8.00, 7.50]
      - [MWSA0518S-2R2MT, 3, 2.2, 20, 35, 6.00, 5.00]
      - [MWSA0518S-3R3MT, 3, 3.3, 20, 58, 4.80, 4.50]
      - [MWSA0518S-4R7MT, 3, 4.7, 20, 85, 4.00, 3.50]
      - [MWSA0518S-6R8MT, 3, 6.8, 20, 120, 3.40, 2.80]
      - [MWSA0518S-100MT, 3, 10, 20, 155, 2.50, 2.50]
  - name: MWSA0503S
    table: MWSA0503S Series
    values:
      - {quantity: height, typ: 2.8, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0503S, column: C}
      - {quantity: length, typ: 5.4, plus: 0.35, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0503S, column: B}
      - {quantity: width, typ: 5.2, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0503S, column: A}
    columns: *columns
    rows:
      - [MWSA0503S-R47MT, 4, 0.47, 20, 8.5, 15.00, 11.00]
      - [MWSA0503S-R68MT, 4, 0.68, 20, 12, 11.50, 9.00]
      - [MWSA0503S-1R0MT, 4, 1.0, 20, 14, 10.00, 8.50]
      - [MWSA0503S-1R2MT, 4, 1.2, 20, 16, 9.50, 8.50]
      - [MWSA0503S-1R5MT, 4, 1.5, 20, 25, 9.00, 8.20]
      - [MWSA0503S-2R2MT, 4, 2.2, 20, 29, 7.00, 7.00]
      - [MWSA0503S-3R3MT, 4, 3.3, 20, 38, 6.00, 5.50]
      - [MWSA0503S-4R7MT, 4, 4.7, 20, 60, 4.60, 4.50]
      - [MWSA0503S-6R8MT, 4, 6.8, 20, 90, 3.60, 3.50]
      - [MWSA0503S-100MT, 4, 10, 20, 125, 3.50, 3.20]
  - name: MWSA0618S
    table: MWSA0618S Series
    values:
      - {quantity: height, typ: 1.6, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0618S, column: C}
      - {quantity: length, typ: 7.0, plus: 0.3, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0618S, column: B}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0618S, column: A}
    columns: *columns
    rows:
      - [MWSA0618S-R47MT, 4, 0.47, 20, 8.4, 18.00, 11.50]
      - [MWSA0618S-R68MT, 4, 0.68, 20, 12, 16.50, 9.50]
      - [MWSA0618S-1R0MT, 4, 1.0, 20, 16, 12.00, 8.50]
      - [MWSA0618S-1R5MT, 4, 1.5, 20, 26, 9.20, 8.00]
      - [MWSA0618S-2R2MT, 4, 2.2, 20, 35, 8.00, 7.00]
      - [MWSA0618S-3R3MT, 4, 3.3, 20, 50, 6.00, 4.50]
      - [MWSA0618S-4R7MT, 4, 4.7, 20, 62, 5.00, 4.00]
      - [MWSA0618S-6R8MT, 4, 6.8, 20, 110, 4.50, 3.00]
      - [MWSA0618S-100MT, 4, 10, 20, 155, 4.00, 2.30]
  - name: MWSA0624S
    table: MWSA0624S Series
    values:
      - {quantity: height, typ: 2.2, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0624S, column: C}
      - {quantity: length, typ: 7.0, plus: 0.3, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0624S, column: B}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0624S, column: A}
    columns: *columns
    rows:
      - [MWSA0624S-R47MT, 5, 0.47, 20, 5.1, 20.00, 15.00]
      - [MWSA0624S-R56MT, 5, 0.56, 20, 6.5, 17.00, 13.00]
      - [MWSA0624S-R68MT, 5, 0.68, 20, 7, 16.00, 12.00]
      - [MWSA0624S-1R0MT, 5, 1.0, 20, 13.5, 15.00, 9.00]
      - [MWSA0624S-1R5MT, 5, 1.5, 20, 20, 13.50, 8.20]
      - [MWSA0624S-2R2MT, 5, 2.2, 20, 28, 10.00, 7.00]
      - [MWSA0624S-3R3MT, 5, 3.3, 20, 39, 8.00, 5.50]
      - [MWSA0624S-4R7MT, 5, 4.7, 20, 50, 6.50, 5.00]
      - [MWSA0624S-6R8MT, 5, 6.8, 20, 70, 6.00, 4.00]
      - [MWSA0624S-100MT, 5, 10, 20, 101, 4.00, 3.10]
      - [MWSA0624S-150MT, 5, 15, 20, 160, 3.30, 2.50]
      - [MWSA0624S-220MT, 5, 22, 20, 230, 2.50, 2.00]
  - name: MWSA0603S
    table: MWSA0603S Series
    values:
      - {quantity: height, typ: 2.8, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0603S, column: C}
      - {quantity: length, typ: 7.0, plus: 0.3, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0603S, column: B}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0603S, column: A}
    columns: *columns
    rows:
      - [MWSA0603S-R47MT, 5, 0.47, 20, 4.1, 20.00, 18.00]
      - [MWSA0603S-R56MT, 5, 0.56, 20, 4.5, 18.00, 16.50]
      - [MWSA0603S-R68MT, 5, 0.68, 20, 5.3, 17.00, 16.00]
      - [MWSA0603S-R82MT, 5, 0.82, 20, 6.0, 16.00, 14.00]
      - [MWSA0603S-1R0MT, 5, 1.0, 20, 7.4, 15.00, 12.00]
      - [MWSA0603S-1R5MT, 5, 1.5, 20, 12.1, 12.00, 12.00]
      - [MWSA0603S-2R2MT, 5, 2.2, 20, 15, 10.00, 9.50]
      - [MWSA0603S-3R3MT, 5, 3.3, 20, 22, 9.50, 8.50]
      - [MWSA0603S-4R7MT, 5, 4.7, 20, 33, 9.00, 6.00]
      - [MWSA0603S-5R6MT, 5, 5.6, 20, 42, 6.50, 6.00]
      - [MWSA0603S-6R8MT, 5, 6.8, 20, 48, 6.00, 5.00]
      - [MWSA0603S-8R2MT, 5, 8.2, 20, 60, 5.50, 5.00]
      - [MWSA0603S-100MT, 5, 10, 20, 68, 5.20, 4.50]
      - [MWSA0603S-150MT, 5, 15, 20, 113, 4.00, 3.00]
      - [MWSA0603S-220MT, 5, 22, 20, 170, 3.00, 2.50]
      - [MWSA0603S-330MT, 5, 33, 20, 270, 2.50, 2.00]
      - [MWSA0603S-470MT, 5, 47, 20, 385, 2.00, 1.50]
  - name: MWSA0604S
    table: MWSA0604S Series
    values:
      - {quantity: height, typ: 3.8, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0604S, column: C}
      - {quantity: length, typ: 7.0, plus: 0.3, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0604S, column: B}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0604S, column: A}
    columns: *columns
    rows:
      - [MWSA0604S-2R2MT, 6, 2.2, 20, 18, 12.00, 8.00]
  - name: MWSA0605S
    table: MWSA0605S Series
    values:
      - {quantity: height, typ: 4.8, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0605S, column: C}
      - {quantity: length, typ: 7.0, plus: 0.3, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0605S, column: B}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA0605S, column: A}
    columns: *columns
    rows:
      - [MWSA0605S-100MT, 6, 10, 20, 60, 5.30, 4.50]
      - [MWSA0605S-150MT, 6, 15, 20, 90, 4.00, 3.10]
      - [MWSA0605S-220MT, 6, 22, 20, 140, 3.50, 2.60]
      - [MWSA0605S-330MT, 6, 33, 20, 190, 3.00, 2.30]
  - name: MWSA1004S
    table: MWSA1004S Series
    values:
      - {quantity: height, typ: 3.8, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA1004S, column: C}
      - {quantity: length, max: 11.5, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA1004S, column: B}
      - {quantity: width, typ: 10.0, plus: 0.3, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA1004S, column: A}
    columns: *columns
    rows:
      - [MWSA1004S-R47MT, 6, 0.47, 20, 1.7, 40.00, 30.00]
      - [MWSA1004S-R56MT, 6, 0.56, 20, 1.8, 33.00, 25.00]
      - [MWSA1004S-R68MT, 6, 0.68, 20, 2.4, 30.00, 23.00]
      - [MWSA1004S-R80MT, 6, 0.80, 20, 2.7, 29.00, 23.00]
      - [MWSA1004S-1R0MT, 6, 1.0, 20, 3.3, 28.00, 19.00]
      - [MWSA1004S-1R5MT, 6, 1.5, 20, 4.2, 24.00, 16.00]
      - [MWSA1004S-2R2MT, 6, 2.2, 20, 7, 16.50, 12.00]
      - [MWSA1004S-3R3MT, 6, 3.3, 20, 11.8, 16.00, 11.00]
      - [MWSA1004S-4R7MT, 6, 4.7, 20, 20, 13.00, 9.00]
      - [MWSA1004S-6R8MT, 6, 6.8, 20, 25, 12.00, 8.50]
      - [MWSA1004S-8R2MT, 6, 8.2, 20, 27, 9.00, 8.00]
      - [MWSA1004S-100MT, 6, 10, 20, 30, 8.50, 7.80]
      - [MWSA1004S-150MT, 6, 15, 20, 45, 7.00, 6.50]
      - [MWSA1004S-220MT, 6, 22, 20, 66, 5.50, 5.00]
      - [MWSA1004S-330MT, 6, 33, 20, 92, 4.80, 4.40]
      - [MWSA1004S-470MT, 6, 47, 20, 145, 3.50, 3.30]
      - [MWSA1004S-680MT, 6, 68, 20, 195, 3.00, 2.50]
  - name: MWSA1205S
    table: MWSA1205S Series
    values:
      - {quantity: height, typ: 4.8, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA1205S, column: C}
      - {quantity: length, typ: 13.45, plus: 0.35, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA1205S, column: B}
      - {quantity: width, typ: 12.6, plus: 0.3, unit: mm, page: 2, table: Shape and Dimensions, row: MWSA1205S, column: A}
    columns: *columns
    rows:
      - [MWSA1205S-R50MT, 7, 0.50, 20, 1.15, 48.00, 38.00]
      - [MWSA1205S-R68MT, 7, 0.68, 20, 1.55, 46.00, 33.00]
      - [MWSA1205S-R82MT, 7, 0.82, 20, 1.67, 39.00, 30.00]
      - [MWSA1205S-1R0MT, 7, 1.0, 20, 2.2, 35.00, 26.00]
      - [MWSA1205S-1R5MT, 7, 1.5, 20, 3.2, 33.00, 23.00]
      - [MWSA1205S-2R2MT, 7, 2.2, 20, 5.0, 24.00, 15.00]
      - [MWSA1205S-3R3MT, 7, 3.3, 20, 7, 22.00, 14.00]
      - [MWSA1205S-4R7MT, 7, 4.7, 20, 9, 20.00, 13.00]
      - [MWSA1205S-6R8MT, 7, 6.8, 20, 18, 16.00, 12.00]
      - [MWSA1205S-100MT, 7, 10, 20, 22, 12.00, 9.00]
      - [MWSA1205S-150MT, 7, 15, 20, 30, 10.00, 8.00]
      - [MWSA1205S-220MT, 7, 22, 20, 58, 6.50, 4.50]
      - [MWSA1205S-330MT, 7, 33, 20, 84, 6.00, 3.50]
      - [MWSA1205S-470MT, 7, 47, 20, 130, 5.00, 3.00]
