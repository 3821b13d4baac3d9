# A selection of sizes, from 0.47 µH up. The sheet does not say whether the parts are shielded.
document:
  title: "FXL Series Wire Wound Molded SMD Power Inductors"
  revision: "Rev 3.0, 2024/3/25"
  sha256: d7f03c70c99d6de9784e219f287e1ebde95447aa9965b0766356fd19de24e695
maker: Cjiang
category: inductor
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked
values:
  - {quantity: tolerance, max: 20, unit: "%", page: 3, table: Product Identification, row: Inductance Tolerance, column: text}
  - {quantity: saturation_drop, typ: 30, unit: "%", page: 18, table: Notes, row: inductance drops, column: text}
  # The larger rise comes first: paired with either current, it errs on the hot side.
  - {quantity: temperature_rise, typ: 40, unit: °C, page: 18, table: Notes, row: lrms (typ), column: text, conditions: at the typical Irms}
  - {quantity: temperature_rise, typ: 20, unit: °C, page: 18, table: Notes, row: Irms (Max), column: text, conditions: at the maximum Irms}
  - {quantity: operating_temperature, min: -55, max: 125, unit: °C, page: 18, table: Notes, row: Operating temperature range, column: text, conditions: temperature rise included}
  - {quantity: rated_voltage, max: 30, abs_max: 30, unit: V, page: 18, table: Notes, row: maximum voltage, column: text, conditions: "DC, absolute maximum"}
  - {quantity: mounting, text: smd, printed: SMD, page: 1, table: Product Name}
series:
  - name: FXL0420
    table: FXL0420-XXX series
    values:
      - {quantity: height, typ: 1.8, plus: 0.2, unit: mm, page: 4, table: Dimensions, row: FXL0420, column: C}
      - {quantity: length, typ: 4.4, plus: 0.35, unit: mm, page: 4, table: Dimensions, row: FXL0420, column: A}
      - {quantity: width, typ: 4.2, plus: 0.25, unit: mm, page: 4, table: Dimensions, row: FXL0420, column: B}
    columns: &fxl_columns
      - {quantity: inductance, bound: typ, unit: µH, column: L0, conditions: "100 kHz, 1 V"}
      - {quantity: dc_resistance, bound: max, unit: mΩ, column: DCR MAX., conditions: "25 °C"}
      - {quantity: saturation_current, bound: max, unit: A, column: Isat MAX, conditions: "30 % drop, 25 °C"}
      - {quantity: saturation_current, bound: typ, unit: A, column: Isat TYP., conditions: "25 °C"}
      - {quantity: rms_current, bound: max, unit: A, column: Irms MAX, conditions: "20 °C rise"}
      - {quantity: rms_current, bound: typ, unit: A, column: Irms TYP., conditions: "40 °C rise"}
    rows:
      - [FXL0420-R47-M, 6, 0.47, 14, 7.6, 9.5, 6.65, 7.5]
      - [FXL0420-R56-M, 6, 0.56, 16, 7.2, 10, 6.1, 7]
      - [FXL0420-R68-M, 6, 0.68, 18, 6.4, 9, 6.15, 7]
      - [FXL0420-1R0-M, 6, 1.0, 27, 5.6, 7, 5.4, 6]
      - [FXL0420-1R2-M, 6, 1.2, 27, 5.2, 7, 5.4, 6]
      - [FXL0420-1R5-M, 6, 1.5, 46, 4.4, 6, 4.3, 5]
      - [FXL0420-2R2-M, 6, 2.2, 58, 4.0, 5, 3.8, 4.5]
      - [FXL0420-3R3-M, 6, 3.3, 87, 2.8, 4, 2.8, 3.3]
      - [FXL0420-4R7-M, 6, 4.7, 105, 2.4, 3, 2.2, 2.8]
      - [FXL0420-6R8-M, 6, 6.8, 175, 2.0, 2.5, 1.9, 2.4]
      - [FXL0420-100-M, 6, 10, 282, 1.6, 2.2, 1.3, 1.6]
      - [FXL0420-220-M, 6, 22, 363, 1.12, 1.4, 0.9, 1.2]
  - name: FXL0530
    table: FXL0530-XXX series
    values:
      - {quantity: height, typ: 2.8, plus: 0.2, unit: mm, page: 4, table: Dimensions, row: FXL0530, column: C}
      - {quantity: length, typ: 5.4, plus: 0.35, unit: mm, page: 4, table: Dimensions, row: FXL0530, column: A}
      - {quantity: width, typ: 5.2, plus: 0.2, unit: mm, page: 4, table: Dimensions, row: FXL0530, column: B}
    columns: *fxl_columns
    rows:
      - [FXL0530-R47-M, 7, 0.47, 8.5, 9.6, 12, 10, 11]
      - [FXL0530-R68-M, 7, 0.68, 12, 9.2, 11.5, 8.2, 9.0]
      - [FXL0530-1R0-M, 7, 1.0, 14, 8, 11, 7.8, 8.5]
      - [FXL0530-1R2-M, 7, 1.2, 16, 7.6, 11, 7.85, 8.5]
      - [FXL0530-1R5-M, 7, 1.5, 25, 7.2, 8.5, 7.6, 8.2]
      - [FXL0530-2R2-M, 7, 2.2, 29, 5.6, 7.5, 6.4, 7.0]
      - [FXL0530-3R3-M, 7, 3.3, 38, 4.8, 6.0, 5, 5.5]
      - [FXL0530-4R7-M, 7, 4.7, 60, 3.68, 5, 4, 4.5]
      - [FXL0530-6R8-M, 7, 6.8, 90, 2.88, 4, 2.9, 3.5]
      - [FXL0530-100-M, 7, 10, 125, 2.8, 3.5, 2.8, 3.2]
      - [FXL0530-150-M, 7, 15, 180, 2.0, 2.2, 1.6, 1.7]
      - [FXL0530-220-M, 7, 22, 248, 2.0, 2.3, 1.5, 1.7]
  - name: FXL0615
    table: FXL0615-XXX series
    values:
      - {quantity: height, typ: 1.3, plus: 0.2, unit: mm, page: 4, table: Dimensions, row: FXL0615, column: C}
      - {quantity: length, typ: 7.0, plus: 0.3, unit: mm, page: 4, table: Dimensions, row: FXL0615, column: A}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 4, table: Dimensions, row: FXL0615, column: B}
    columns: *fxl_columns
    rows:
      - [FXL0615-R47-M, 8, 0.47, 8.5, 14.16, 16, 8.85, 10]
      - [FXL0615-R56-M, 8, 0.56, 11, 12.38, 14, 7.96, 9]
      - [FXL0615-R68-M, 8, 0.68, 12, 10.62, 12, 7.52, 8.5]
      - [FXL0615-R82-M, 8, 0.82, 17, 8.85, 10, 7.08, 8]
      - [FXL0615-1R0-M, 8, 1.0, 21, 7.96, 9, 5.3, 6]
      - [FXL0615-1R5-M, 8, 1.5, 45, 6.2, 7, 3.4, 4]
      - [FXL0615-2R2-M, 8, 2.2, 54, 6.19, 7, 3.36, 3.8]
      - [FXL0615-3R3-M, 8, 3.3, 63, 4.87, 5.5, 3.1, 3.5]
      - [FXL0615-4R7-M, 8, 4.7, 85, 4.42, 5, 2.83, 3.2]
      - [FXL0615-6R8-M, 8, 6.8, 135, 3.54, 4, 2.21, 2.5]
      - [FXL0615-100-M, 8, 10, 175, 2.65, 3, 1.77, 2]
  - name: FXL0630
    table: FXL0630-XXX series
    values:
      - {quantity: height, typ: 2.8, plus: 0.2, unit: mm, page: 4, table: Dimensions, row: FXL0630, column: C}
      - {quantity: length, typ: 7.0, plus: 0.3, unit: mm, page: 4, table: Dimensions, row: FXL0630, column: A}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 4, table: Dimensions, row: FXL0630, column: B}
    columns: *fxl_columns
    rows:
      - [FXL0630-R47-M, 9, 0.47, 4.1, 18, 20, 16, 18]
      - [FXL0630-R56-M, 9, 0.56, 4.5, 16, 18, 15, 16.5]
      - [FXL0630-R68-M, 9, 0.68, 5.3, 15, 17, 14.5, 16]
      - [FXL0630-R82-M, 9, 0.82, 6.0, 14, 16, 13, 14]
      - [FXL0630-1R0-M, 9, 1.0, 7.4, 13.5, 15, 11.2, 12]
      - [FXL0630-1R5-M, 10, 1.5, 12.1, 12, 14, 9.5, 12]
      - [FXL0630-2R2-M, 10, 2.2, 15, 10.5, 12, 8.5, 9.5]
      - [FXL0630-2R7-M, 10, 2.7, 20, 9, 10, 8.2, 8.8]
      - [FXL0630-3R3-M, 10, 3.3, 22, 8.7, 9.5, 8, 8.5]
      - [FXL0630-4R7-M, 10, 4.7, 33, 7.5, 9, 5.5, 6]
      - [FXL0630-5R6-M, 10, 5.6, 42, 5.5, 6.5, 5, 5.5]
      - [FXL0630-6R8-M, 10, 6.8, 48, 5.2, 6, 4.5, 5]
      - [FXL0630-8R2-M, 10, 8.2, 60, 5, 5.5, 4, 5]
      - [FXL0630-100-M, 10, 10, 68, 4.9, 5.5, 3.8, 4.5]
      - [FXL0630-150-M, 10, 15, 115, 3.5, 4.0, 2.6, 3]
      - [FXL0630-220-M, 10, 22, 200, 2.5, 3, 2.2, 2.5]
      - [FXL0630-330-M, 10, 33, 310, 2.1, 2.5, 1.8, 2]
      - [FXL0630-470-M, 10, 47, 385, 1.8, 2, 1.3, 1.5]
  - name: FXL0640
    table: FXL0640-XXX series
    values:
      - {quantity: height, typ: 3.8, plus: 0.2, unit: mm, page: 4, table: Dimensions, row: FXL0640, column: C}
      - {quantity: length, typ: 7.0, plus: 0.3, unit: mm, page: 4, table: Dimensions, row: FXL0640, column: A}
      - {quantity: width, typ: 6.6, plus: 0.2, unit: mm, page: 4, table: Dimensions, row: FXL0640, column: B}
    columns: *fxl_columns
    rows:
      - [FXL0640-R68-M, 10, 0.68, 4.8, 17, 19, 16, 17]
      - [FXL0640-1R0-M, 10, 1.0, 6.6, 15, 16, 12.5, 13.5]
      - [FXL0640-1R5-M, 10, 1.5, 10, 12, 12.5, 11, 12.4]
      - [FXL0640-2R2-M, 10, 2.2, 14, 10, 11, 8.5, 10]
      - [FXL0640-3R3-M, 10, 3.3, 20, 8.7, 9.5, 7.8, 8.5]
      - [FXL0640-4R7-M, 10, 4.7, 30, 8, 9, 6, 6.5]
      - [FXL0640-6R8-M, 10, 6.8, 45, 6, 6.5, 5, 5.5]
      - [FXL0640-8R2-M, 10, 8.2, 55, 5.0, 6, 4.2, 5.2]
      - [FXL0640-100-M, 10, 10, 65, 5, 6, 4, 4.8]
      - [FXL0640-150-M, 10, 15, 95, 4, 4.5, 3.2, 3.7]
      - [FXL0640-220-M, 10, 22, 125, 3.5, 4, 3, 3.3]
      - [FXL0640-330-M, 10, 33, 240, 2.5, 3, 2, 2.2]
      - [FXL0640-470-M, 10, 47, 320, 2, 2.5, 1.6, 1.8]
  - name: FXL0840
    table: FXL0840-XXX series
    values:
      - {quantity: height, typ: 3.8, plus: 0.2, unit: mm, page: 4, table: Dimensions, row: FXL0840, column: C}
      - {quantity: length, typ: 8.8, plus: 0.4, unit: mm, page: 4, table: Dimensions, row: FXL0840, column: A}
      - {quantity: width, typ: 8.2, plus: 0.3, unit: mm, page: 4, table: Dimensions, row: FXL0840, column: B}
    columns: *fxl_columns
    rows:
      - [FXL0840-R47-M, 11, 0.47, 2.8, 36, 42, 25, 28]
      - [FXL0840-R56-M, 11, 0.56, 3.2, 23, 26, 22, 24]
      - [FXL0840-R68-M, 11, 0.68, 3.8, 22, 24, 21, 23]
      - [FXL0840-R82-M, 11, 0.82, 4.4, 19, 21, 19, 21]
      - [FXL0840-1R0-M, 11, 1.0, 4.62, 17, 19, 17, 19]
      - [FXL0840-1R5-M, 11, 1.5, 7.6, 15, 17, 15, 17]
      - [FXL0840-1R8-M, 11, 1.8, 11, 13.5, 15, 12.5, 15]
      - [FXL0840-2R2-M, 11, 2.2, 11.4, 12, 14, 12, 14]
      - [FXL0840-3R3-M, 11, 3.3, 15, 11, 12.5, 10, 12]
      - [FXL0840-4R7-M, 11, 4.7, 26.5, 10.5, 11.5, 8.5, 9.5]
      - [FXL0840-5R6-M, 12, 5.6, 30, 10, 11, 8.0, 9]
      - [FXL0840-6R8-M, 12, 6.8, 36.8, 8.0, 9, 7.0, 8]
      - [FXL0840-8R2-M, 12, 8.2, 46, 7.7, 8.7, 6.0, 7]
      - [FXL0840-100-M, 12, 10.0, 59, 7.0, 8, 5.5, 6.5]
      - [FXL0840-150-M, 12, 15.0, 71, 4.9, 5.5, 4.8, 5.4]
      - [FXL0840-220-M, 12, 22.0, 113, 4.5, 5, 4.2, 4.8]
      - [FXL0840-330-M, 12, 33.0, 156, 3.3, 3.5, 3.0, 3.5]
      - [FXL0840-470-M, 12, 47.0, 225, 2.9, 3.1, 2.5, 2.9]
  - name: FXL1030
    table: FXL1030-XXX series
    values:
      - {quantity: height, typ: 2.8, plus: 0.2, unit: mm, page: 4, table: Dimensions, row: FXL1030, column: C}
      - {quantity: length, max: 11.5, unit: mm, page: 4, table: Dimensions, row: FXL1030, column: A}
      - {quantity: width, typ: 10.0, plus: 0.3, unit: mm, page: 4, table: Dimensions, row: FXL1030, column: B}
    columns: *fxl_columns
    rows:
      - [FXL1030-R47-M, 12, 0.47, 2.5, 23.0, 26, 19.47, 22]
      - [FXL1030-R82-M, 12, 0.82, 3.7, 20.35, 23, 15.93, 18]
      - [FXL1030-1R0-M, 12, 1.0, 6, 18.58, 21, 13.27, 15]
      - [FXL1030-2R2-M, 12, 2.2, 9, 12.38, 14, 9.73, 11]
      - [FXL1030-3R3-M, 12, 3.3, 16, 10.61, 12, 7.96, 9]
      - [FXL1030-4R7-M, 12, 4.7, 24, 8.84, 10, 6.19, 7]
      - [FXL1030-8R2-M, 12, 8.2, 45, 6.2, 7, 4.42, 5]
      - [FXL1030-330-M, 12, 33, 160, 3.53, 4, 2.3, 2.6]
  - name: FXL1040
    table: FXL1040-XXX series
    values:
      - {quantity: height, typ: 3.8, plus: 0.2, unit: mm, page: 4, table: Dimensions, row: FXL1040, column: C}
      - {quantity: length, max: 11.5, unit: mm, page: 4, table: Dimensions, row: FXL1040, column: A}
      - {quantity: width, typ: 10.0, plus: 0.3, unit: mm, page: 4, table: Dimensions, row: FXL1040, column: B}
    columns: *fxl_columns
    rows:
      - [FXL1040-R47-M, 13, 0.47, 1.7, 32, 40, 25, 30]
      - [FXL1040-R56-M, 13, 0.56, 1.8, 26.4, 33, 20, 25]
      - [FXL1040-R68-M, 13, 0.68, 2.4, 24, 30, 19, 23]
      - [FXL1040-R80-M, 13, 0.80, 2.7, 23.2, 29, 19, 23]
      - [FXL1040-1R0-M, 13, 1.0, 3.3, 22.4, 28, 16, 19]
      - [FXL1040-1R5-M, 13, 1.5, 4.2, 19.2, 26, 14, 16]
      - [FXL1040-2R2-M, 13, 2.2, 7, 13.2, 18, 10, 12]
      - [FXL1040-3R3-M, 13, 3.3, 11.8, 12.8, 16, 9.5, 11]
      - [FXL1040-4R7-M, 13, 4.7, 20, 10.4, 15, 7.5, 9]
      - [FXL1040-5R6-M, 13, 5.6, 22, 9.6, 12, 6.8, 8.5]
      - [FXL1040-6R8-M, 13, 6.8, 25, 9.6, 12, 7, 8.5]
      - [FXL1040-8R2-M, 13, 8.2, 27, 7.2, 9, 6.8, 8]
      - [FXL1040-100-M, 13, 10, 30, 6.8, 8.5, 6.9, 7.8]
      - [FXL1040-150-M, 13, 15, 45, 5.6, 7, 5.6, 6.5]
      - [FXL1040-220-M, 13, 22, 66, 4.4, 5.5, 4.2, 5]
      - [FXL1040-330-M, 13, 33, 92, 3.84, 5, 3.8, 4.4]
      - [FXL1040-470-M, 13, 47, 145, 3.1, 3.5, 2.8, 3.3]
      - [FXL1040-560-M, 13, 56, 185, 2.5, 3.2, 2.2, 2.8]
      - [FXL1040-680-M, 13, 68, 195, 2.4, 3, 2, 2.5]
      - [FXL1040-820-M, 13, 82, 285, 2.3, 2.8, 2.1, 2.3]
      - [FXL1040-101-M, 13, 100, 340, 2.1, 2.3, 1.8, 2]
  - name: FXL1050
    table: FXL1050-XXX series
    values:
      - {quantity: height, typ: 4.8, plus: 0.2, unit: mm, page: 4, table: Dimensions, row: FXL1050, column: C}
      - {quantity: length, max: 11.5, unit: mm, page: 4, table: Dimensions, row: FXL1050, column: A}
      - {quantity: width, typ: 10.0, plus: 0.3, unit: mm, page: 4, table: Dimensions, row: FXL1050, column: B}
    columns: *fxl_columns
    rows:
      - [FXL1050-1R0-M, 13, 1.0, 3, 28, 30, 20.3, 23]
      - [FXL1050-1R5-M, 13, 1.5, 3.8, 22, 25, 18.5, 21]
      - [FXL1050-2R2-M, 13, 2.2, 6, 16.8, 19, 13.2, 15]
      - [FXL1050-3R3-M, 13, 3.3, 10, 14, 16, 11.5, 13]
      - [FXL1050-4R7-M, 13, 4.7, 14, 13.2, 15, 9.7, 11]
      - [FXL1050-5R6-M, 13, 5.6, 17, 12.3, 14, 8.5, 9.5]
      - [FXL1050-6R8-M, 14, 6.8, 18.5, 12.3, 14, 8.0, 9]
      - [FXL1050-100-M, 14, 10, 28, 8.8, 10, 7.0, 8]
      - [FXL1050-150-M, 14, 15, 42, 6.5, 7.5, 5.7, 6.5]
      - [FXL1050-220-M, 14, 22, 50, 5.3, 6, 5.0, 5.5]
      - [FXL1050-330-M, 14, 33, 86, 4.6, 5.2, 4.2, 4.8]
      - [FXL1050-470-M, 14, 47, 127, 4.0, 4.5, 3.2, 3.7]
      - [FXL1050-680-M, 14, 68, 180, 2.8, 3.5, 2.4, 2.7]
      - [FXL1050-101-M, 14, 100, 290, 2.5, 2.8, 1.8, 2.1]
  - name: FXL1360
    table: FXL1360-XXX series
    values:
      - {quantity: height, typ: 5.8, plus: 0.2, unit: mm, page: 4, table: Dimensions, row: FXL1360, column: C}
      - {quantity: length, typ: 13.45, plus: 0.35, unit: mm, page: 4, table: Dimensions, row: FXL1360, column: A}
      - {quantity: width, typ: 12.6, plus: 0.3, unit: mm, page: 4, table: Dimensions, row: FXL1360, column: B}
    columns: *fxl_columns
    rows:
      - [FXL1360-1R0-M, 15, 1.0, 2.3, 28, 31, 24, 28]
      - [FXL1360-2R2-M, 15, 2.2, 4.2, 24, 28, 18, 22]
      - [FXL1360-4R7-M, 15, 4.7, 9, 19.2, 24, 12, 15]
      - [FXL1360-5R6-M, 15, 5.6, 11, 18, 22.5, 11, 13]
      - [FXL1360-6R8-M, 15, 6.8, 13.5, 15.2, 19, 10, 12]
      - [FXL1360-8R2-M, 16, 8.2, 16, 10.8, 13.5, 9, 11]
      - [FXL1360-100-M, 16, 10, 20.7, 11.1, 12.5, 8.5, 10]
      - [FXL1360-120-M, 16, 12, 23, 8, 10, 5.8, 7]
      - [FXL1360-150-M, 16, 15, 29, 7.2, 9, 4.9, 6]
      - [FXL1360-180-M, 16, 18, 35, 6.4, 8, 4.3, 5]
      - [FXL1360-220-M, 16, 22, 39.5, 6, 7.5, 4.15, 5]
      - [FXL1360-270-M, 16, 27, 56, 5.2, 6.5, 3.3, 4]
      - [FXL1360-330-M, 16, 33, 75, 4.8, 6, 3.15, 4]
      - [FXL1360-470-M, 16, 47, 90, 4.4, 5.5, 2.9, 3.5]
      - [FXL1360-680-M, 16, 68, 140, 3.6, 4.5, 2.5, 3]
      - [FXL1360-101-M, 16, 100, 200, 2.8, 3.5, 2.1, 2.5]
      - [FXL1360-121-M, 16, 120, 235, 2.56, 3.2, 1.7, 2]
      - [FXL1360-151-M, 16, 150, 350, 2.16, 2.7, 1.2, 1.5]
  - name: FXL1365
    table: FXL1365-XXX series
    values:
      - {quantity: height, max: 6.5, unit: mm, page: 4, table: Dimensions, row: FXL1365, column: C}
      - {quantity: length, typ: 13.45, plus: 0.35, unit: mm, page: 4, table: Dimensions, row: FXL1365, column: A}
      - {quantity: width, typ: 12.6, plus: 0.3, unit: mm, page: 4, table: Dimensions, row: FXL1365, column: B}
    columns: *fxl_columns
    rows:
      - [FXL1365-2R2-M, 16, 2.2, 4.2, 22.4, 28, 16.8, 21]
      - [FXL1365-4R7-M, 16, 4.7, 8.5, 20, 24, 13, 16]
      - [FXL1365-5R6-M, 16, 5.6, 10.5, 18, 22.5, 12, 14]
      - [FXL1365-6R8-M, 16, 6.8, 12, 17, 19, 11, 13]
      - [FXL1365-8R2-M, 16, 8.2, 14, 14, 16, 9, 12]
      - [FXL1365-100-M, 16, 10, 16.5, 13.5, 15, 10, 11]
      - [FXL1365-150-M, 16, 15, 26, 8, 11, 6.5, 9.5]
      - [FXL1365-220-M, 16, 22, 36, 7, 9, 6, 8]
      - [FXL1365-330-M, 16, 33, 65, 6, 8, 4.8, 6.5]
      - [FXL1365-470-M, 16, 47, 70, 5, 6.8, 4.5, 5.5]
      - [FXL1365-680-M, 16, 68, 120, 4.8, 5.2, 4.0, 4.8]
      - [FXL1365-820-M, 16, 82, 135, 4, 4.5, 3.5, 4]
      - [FXL1365-101-M, 16, 100, 170, 3.2, 4, 3, 3.5]
  - name: FXL1770
    table: FXL1770-XXX series
    values:
      - {quantity: height, max: 7.0, unit: mm, page: 4, table: Dimensions, row: FXL1770, column: C}
      - {quantity: length, typ: 17.15, plus: 0.35, unit: mm, page: 4, table: Dimensions, row: FXL1770, column: A}
      - {quantity: width, max: 17.15, unit: mm, page: 4, table: Dimensions, row: FXL1770, column: B}
    columns: *fxl_columns
    rows:
      - [FXL1770-2R2-M, 17, 2.2, 2.5, 30, 34, 25.5, 29]
      - [FXL1770-3R3-M, 17, 3.3, 3.95, 26, 30, 21, 24]
      - [FXL1770-4R7-M, 17, 4.7, 4.75, 21, 24, 18.5, 21]
      - [FXL1770-6R8-M, 17, 6.8, 7.5, 19.5, 22, 15, 17]
      - [FXL1770-8R2-M, 17, 8.2, 8.7, 17.5, 20, 11.5, 13]
      - [FXL1770-100-M, 17, 10, 9.9, 16.5, 19, 10.5, 12]
      - [FXL1770-150-M, 17, 15, 17, 12.5, 14.5, 9.5, 11]
      - [FXL1770-220-M, 17, 22, 23, 10, 11.5, 7.5, 8.5]
      - [FXL1770-330-M, 17, 33, 37, 8.5, 10, 7, 8]
      - [FXL1770-470-M, 17, 47, 47, 6.5, 7.5, 5.3, 6]
      - [FXL1770-680-M, 17, 68, 85, 5.5, 6.5, 4.5, 5.2]
      - [FXL1770-101-M, 17, 100, 130, 4.4, 5, 3.2, 3.7]
