# A selection: E6 values up to 470 µH, E12 in the 6045 and 8040 sizes, and all of 8065.
# Left out because the sheet contradicts itself: SWPA5020SR68MT (letter M beside 30 %), SWPA6045SR56NT (rated Isat above
# typical), and the resonant frequencies of SWPA3015S101MT and SWPA3015S151MT, which repeat the inductance.
document:
  title: "Wire Wound SMD Power Inductors - SWPA Series"
  revision: "Revised 2016/01/06"
  sha256: 3a0b293f2789df4f5de7c6e26eabad775f1ccaa5e6d312ff3bd040ebabb4552a
maker: Sunlord
category: inductor
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked
values:
  - {quantity: saturation_drop, typ: 30, unit: "%", page: 16, table: Specifications, row: inductance drops, column: text}
  - {quantity: temperature_rise, typ: 40, unit: °C, page: 16, table: Specifications, row: temperature rise, column: text, conditions: from 20 °C}
  - {quantity: operating_temperature, min: -40, max: 125, unit: °C, page: 1, table: Title, row: Operating temperature range, column: text, conditions: temperature rise included}
  - {quantity: shielding, text: shielded, printed: Magnetic-resin shielded, page: 1, table: Features}
  - {quantity: mounting, text: smd, printed: SMD, page: 1, table: Title}
series:
  - name: SWPA3015S
    table: SWPA3015S Series
    values:
      - {quantity: height, max: 1.5, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA3015S, column: C}
      - {quantity: length, typ: 3.0, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA3015S, column: A}
      - {quantity: width, typ: 3.0, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA3015S, column: B}
    columns: &max_and_typ
      - {quantity: inductance, bound: typ, unit: µH, column: Inductance, conditions: "100 kHz, 1 V"}
      - {quantity: tolerance, bound: max, unit: "%", column: Inductance}
      - {quantity: dc_resistance, bound: max, unit: Ω, column: DCR Max., conditions: "20 °C"}
      - {quantity: dc_resistance, bound: typ, unit: Ω, column: DCR Typ., conditions: "20 °C"}
      - {quantity: self_resonant_frequency, bound: min, unit: MHz, column: S.R.F}
      - {quantity: saturation_current, bound: max, unit: A, column: Isat Max., conditions: "30 % drop, 20 °C"}
      - {quantity: saturation_current, bound: typ, unit: A, column: Isat Typ., conditions: "30 % drop, 20 °C"}
      - {quantity: rms_current, bound: max, unit: A, column: Irms Max., conditions: "40 °C rise"}
      - {quantity: rms_current, bound: typ, unit: A, column: Irms Typ., conditions: "40 °C rise"}
    rows:
      - [SWPA3015S1R0NT, 5, 1.0, 30, 0.039, 0.030, 150, 2.32, 2.80, 2.35, 2.50]
      - [SWPA3015S1R5NT, 5, 1.5, 30, 0.065, 0.050, 100, 2.30, 2.70, 1.70, 2.20]
      - [SWPA3015S2R2NT, 5, 2.2, 30, 0.078, 0.060, 86, 1.60, 2.00, 1.60, 2.00]
      - [SWPA3015S3R3MT, 5, 3.3, 20, 0.104, 0.080, 68, 1.32, 1.81, 1.36, 1.60]
      - [SWPA3015S4R7MT, 5, 4.7, 20, 0.163, 0.125, 46, 1.10, 1.40, 1.09, 1.30]
      - [SWPA3015S6R8MT, 5, 6.8, 20, 0.260, 0.200, 39, 0.85, 1.10, 0.85, 1.10]
      - [SWPA3015S100MT, 5, 10, 20, 0.325, 0.250, 41, 0.72, 0.92, 0.77, 0.90]
      - [SWPA3015S150MT, 5, 15, 20, 0.455, 0.350, 30, 0.66, 0.88, 0.65, 0.72]
      - [SWPA3015S220MT, 5, 22, 20, 0.598, 0.460, 23, 0.52, 0.68, 0.57, 0.69]
      - [SWPA3015S330MT, 5, 33, 20, 1.066, 0.820, 20, 0.44, 0.53, 0.43, 0.51]
      - [SWPA3015S470MT, 5, 47, 20, 1.625, 1.250, 14, 0.35, 0.43, 0.35, 0.44]
      - [SWPA3015S680MT, 5, 68, 20, 3.510, 2.700, 11, 0.28, 0.37, 0.23, 0.31]
      - [SWPA3015S101MT, 5, 100, 20, 4.043, 3.110, ~, 0.23, 0.25, 0.21, 0.25]
      - [SWPA3015S151MT, 5, 150, 20, 4.940, 3.800, ~, 0.18, 0.22, 0.19, 0.23]
  - name: SWPA4018S
    table: SWPA4018S Series
    values:
      - {quantity: height, max: 1.8, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA4018S, column: C}
      - {quantity: length, typ: 4.0, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA4018S, column: A}
      - {quantity: width, typ: 4.0, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA4018S, column: B}
    columns: *max_and_typ
    rows:
      - [SWPA4018SR47NT, 7, 0.47, 30, 0.018, 0.014, 155, 4.30, 5.20, 4.00, 4.50]
      - [SWPA4018SR68NT, 7, 0.68, 30, 0.026, 0.020, 128, 4.90, 5.60, 3.30, 3.80]
      - [SWPA4018S1R0NT, 7, 1.0, 30, 0.033, 0.025, 80, 4.80, 5.20, 2.00, 3.30]
      - [SWPA4018S1R5NT, 7, 1.5, 30, 0.039, 0.030, 65, 3.35, 4.00, 1.80, 3.20]
      - [SWPA4018S2R2MT, 7, 2.2, 20, 0.059, 0.045, 52, 2.70, 3.20, 1.65, 2.60]
      - [SWPA4018S3R3MT, 7, 3.3, 20, 0.091, 0.070, 44, 2.45, 2.90, 1.23, 2.10]
      - [SWPA4018S4R7MT, 7, 4.7, 20, 0.117, 0.090, 34, 1.70, 2.20, 1.20, 1.80]
      - [SWPA4018S6R8MT, 7, 6.8, 20, 0.143, 0.110, 29, 1.45, 2.00, 1.06, 1.50]
      - [SWPA4018S100MT, 7, 10, 20, 0.234, 0.180, 24, 1.30, 1.60, 0.84, 1.20]
      - [SWPA4018S150MT, 7, 15, 20, 0.325, 0.250, 19, 0.94, 1.10, 0.65, 1.00]
      - [SWPA4018S220MT, 7, 22, 20, 0.468, 0.360, 16, 0.80, 0.88, 0.59, 0.85]
      - [SWPA4018S330MT, 7, 33, 20, 0.689, 0.530, 12, 0.56, 0.75, 0.49, 0.72]
      - [SWPA4018S470MT, 7, 47, 20, 0.845, 0.650, 10, 0.57, 0.70, 0.42, 0.65]
      - [SWPA4018S680MT, 7, 68, 20, 1.300, 1.000, 8.3, 0.47, 0.51, 0.32, 0.52]
      - [SWPA4018S101MT, 7, 100, 20, 2.275, 1.750, 6.5, 0.40, 0.44, 0.25, 0.41]
      - [SWPA4018S151MT, 7, 150, 20, 3.250, 2.500, 5.5, 0.31, 0.34, 0.22, 0.36]
      - [SWPA4018S221MT, 7, 220, 20, 5.200, 4.000, 4, 0.27, 0.30, 0.17, 0.27]
  - name: SWPA4020S
    table: SWPA4020S Series
    values:
      - {quantity: height, max: 2.0, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA4020S, column: C}
      - {quantity: length, typ: 4.0, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA4020S, column: A}
      - {quantity: width, typ: 4.0, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA4020S, column: B}
    columns: *max_and_typ
    rows:
      - [SWPA4020SR47NT, 7, 0.47, 30, 0.029, 0.022, 160, 7.00, 7.50, 3.30, 3.70]
      - [SWPA4020SR68NT, 7, 0.68, 30, 0.036, 0.028, 120, 6.40, 6.60, 2.80, 3.30]
      - [SWPA4020S1R0NT, 7, 1.0, 30, 0.038, 0.029, 75, 4.78, 5.20, 2.15, 3.20]
      - [SWPA4020S1R5NT, 7, 1.5, 30, 0.046, 0.035, 71, 4.45, 4.90, 1.98, 3.00]
      - [SWPA4020S2R2NT, 7, 2.2, 30, 0.052, 0.040, 49, 3.40, 3.70, 1.85, 2.80]
      - [SWPA4020S3R3MT, 7, 3.3, 20, 0.091, 0.070, 44, 3.20, 3.50, 1.40, 2.50]
      - [SWPA4020S4R7MT, 7, 4.7, 20, 0.098, 0.075, 42, 2.35, 2.50, 1.34, 2.00]
      - [SWPA4020S6R8MT, 7, 6.8, 20, 0.163, 0.125, 33, 2.20, 2.40, 1.04, 1.60]
      - [SWPA4020S100MT, 7, 10, 20, 0.215, 0.165, 26, 1.60, 1.70, 0.90, 1.20]
      - [SWPA4020S150MT, 7, 15, 20, 0.299, 0.230, 24, 1.35, 1.50, 0.77, 1.10]
      - [SWPA4020S220MT, 7, 22, 20, 0.455, 0.350, 15, 1.05, 1.10, 0.62, 0.87]
      - [SWPA4020S330MT, 8, 33, 20, 0.715, 0.550, 11, 0.85, 0.93, 0.49, 0.68]
      - [SWPA4020S470MT, 8, 47, 20, 0.923, 0.710, 10, 0.74, 0.81, 0.44, 0.61]
      - [SWPA4020S680MT, 8, 68, 20, 1.380, 1.060, 7.7, 0.61, 0.67, 0.36, 0.50]
      - [SWPA4020S101MT, 8, 100, 20, 2.020, 1.550, 6.3, 0.48, 0.53, 0.31, 0.43]
  - name: SWPA4030S
    table: SWPA4030S Series
    values:
      - {quantity: height, max: 3.0, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA4030S, column: C}
      - {quantity: length, typ: 4.0, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA4030S, column: A}
      - {quantity: width, typ: 4.0, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA4030S, column: B}
    columns: &single_figures
      - {quantity: inductance, bound: typ, unit: µH, column: Inductance, conditions: "100 kHz, 1 V"}
      - {quantity: tolerance, bound: max, unit: "%", column: Inductance}
      - {quantity: dc_resistance, bound: typ, unit: Ω, column: DCR, conditions: "±30 %, 20 °C"}
      - {quantity: self_resonant_frequency, bound: min, unit: MHz, column: S.R.F}
      - {quantity: saturation_current, bound: max, unit: A, column: Isat, conditions: "30 % drop, 20 °C"}
      - {quantity: rms_current, bound: max, unit: A, column: Irms, conditions: "40 °C rise"}
    rows:
      - [SWPA4030SR68NT, 8, 0.68, 30, 0.010, 130, 6.80, 4.56]
      - [SWPA4030S1R0NT, 8, 1.0, 30, 0.014, 70, 5.26, 4.15]
      - [SWPA4030S1R5NT, 8, 1.5, 30, 0.020, 62, 4.84, 3.34]
      - [SWPA4030S2R2NT, 8, 2.2, 30, 0.030, 52, 4.90, 2.95]
      - [SWPA4030S3R3MT, 8, 3.3, 20, 0.040, 38, 3.30, 2.40]
      - [SWPA4030S4R7MT, 9, 4.7, 20, 0.060, 31, 2.90, 2.00]
      - [SWPA4030S6R8MT, 9, 6.8, 20, 0.090, 24, 2.75, 1.60]
      - [SWPA4030S100MT, 9, 10, 20, 0.100, 21, 1.95, 1.50]
      - [SWPA4030S150MT, 9, 15, 20, 0.190, 16, 1.65, 1.11]
      - [SWPA4030S220MT, 9, 22, 20, 0.225, 10, 1.30, 1.00]
      - [SWPA4030S330MT, 9, 33, 20, 0.330, 10, 1.10, 0.84]
      - [SWPA4030S470MT, 9, 47, 20, 0.445, 8.4, 0.95, 0.72]
      - [SWPA4030S680MT, 9, 68, 20, 0.868, 7, 0.72, 0.52]
      - [SWPA4030S101MT, 9, 100, 20, 1.150, 5.6, 0.60, 0.45]
      - [SWPA4030S151MT, 9, 150, 20, 1.800, 4, 0.50, 0.30]
      - [SWPA4030S221MT, 9, 220, 20, 2.500, 4.2, 0.40, 0.35]
      - [SWPA4030S331MT, 9, 330, 20, 4.000, 6.8, 0.30, 0.25]
      - [SWPA4030S471KT, 9, 470, 10, 7.200, 2, 0.30, 0.20]
  - name: SWPA5020S
    table: SWPA5020S Series
    values:
      - {quantity: height, max: 2.0, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA5020S, column: C}
      - {quantity: length, typ: 5.0, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA5020S, column: A}
      - {quantity: width, typ: 5.0, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA5020S, column: B}
    columns: *max_and_typ
    rows:
      - [SWPA5020SR47NT, 10, 0.47, 30, 0.017, 0.013, 160, 6.15, 6.70, 4.60, 5.00]
      - [SWPA5020S1R0NT, 10, 1.0, 30, 0.026, 0.020, 114, 4.10, 5.00, 3.80, 4.10]
      - [SWPA5020S1R5NT, 10, 1.5, 30, 0.034, 0.026, 68, 4.10, 4.50, 3.20, 3.50]
      - [SWPA5020S2R2NT, 10, 2.2, 30, 0.042, 0.032, 57, 3.20, 4.00, 2.90, 3.10]
      - [SWPA5020S3R3NT, 10, 3.3, 30, 0.056, 0.043, 46, 2.55, 3.00, 2.50, 2.70]
      - [SWPA5020S4R7MT, 10, 4.7, 20, 0.074, 0.057, 37, 2.50, 2.70, 2.20, 2.40]
      - [SWPA5020S6R8MT, 10, 6.8, 20, 0.108, 0.083, 30, 2.05, 2.20, 1.80, 1.90]
      - [SWPA5020S100MT, 10, 10, 20, 0.143, 0.110, 24, 1.70, 1.80, 1.55, 1.70]
      - [SWPA5020S150MT, 10, 15, 20, 0.215, 0.165, 20, 1.35, 1.40, 1.25, 1.30]
      - [SWPA5020S220MT, 10, 22, 20, 0.294, 0.226, 14, 1.15, 1.20, 1.10, 1.20]
      - [SWPA5020S330MT, 10, 33, 20, 0.507, 0.390, 10, 0.92, 1.00, 0.90, 0.99]
      - [SWPA5020S470MT, 10, 47, 20, 0.680, 0.523, 7, 0.77, 0.84, 0.77, 0.84]
      - [SWPA5020S680MT, 10, 68, 20, 0.962, 0.740, 6, 0.65, 0.70, 0.64, 0.70]
      - [SWPA5020S101MT, 10, 100, 20, 1.430, 1.100, 6, 0.53, 0.58, 0.53, 0.58]
  - name: SWPA5040S
    table: SWPA5040S Series
    values:
      - {quantity: height, max: 4.0, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA5040S, column: C}
      - {quantity: length, typ: 5.0, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA5040S, column: A}
      - {quantity: width, typ: 5.0, plus: 0.2, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA5040S, column: B}
    columns: *single_figures
    rows:
      - [SWPA5040S1R0NT, 11, 1.0, 30, 0.012, 117, 7.35, 4.90]
      - [SWPA5040S1R5NT, 11, 1.5, 30, 0.015, 86, 6.30, 4.30]
      - [SWPA5040S2R2NT, 11, 2.2, 30, 0.019, 50, 4.90, 3.80]
      - [SWPA5040S3R3NT, 11, 3.3, 30, 0.024, 32, 3.95, 3.40]
      - [SWPA5040S4R7NT, 11, 4.7, 30, 0.030, 28, 3.50, 3.00]
      - [SWPA5040S6R8MT, 11, 6.8, 20, 0.043, 21, 2.90, 2.50]
      - [SWPA5040S100MT, 11, 10, 20, 0.064, 18, 2.35, 2.10]
      - [SWPA5040S150MT, 11, 15, 20, 0.086, 13, 2.00, 2.00]
      - [SWPA5040S220MT, 11, 22, 20, 0.129, 11, 1.60, 1.50]
      - [SWPA5040S330MT, 11, 33, 20, 0.188, 9, 1.30, 1.20]
      - [SWPA5040S470MT, 11, 47, 20, 0.272, 7, 1.10, 1.00]
      - [SWPA5040S680MT, 11, 68, 20, 0.400, 6, 0.90, 0.80]
      - [SWPA5040S101MT, 11, 100, 20, 0.560, 5, 0.75, 0.70]
      - [SWPA5040S151MT, 11, 150, 20, 0.750, 3.7, 0.65, 0.60]
  - name: SWPA6020S
    table: SWPA6020S Series
    values:
      - {quantity: height, max: 2.0, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA6020S, column: C}
      - {quantity: length, typ: 6.0, plus: 0.3, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA6020S, column: A}
      - {quantity: width, typ: 6.0, plus: 0.3, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA6020S, column: B}
    columns: *max_and_typ
    rows:
      - [SWPA6020SR68NT, 12, 0.68, 30, 0.022, 0.017, 115, 6.55, 7.80, 3.80, 4.80]
      - [SWPA6020S1R0NT, 12, 1.0, 30, 0.020, 0.020, 100, 4.15, 5.00, 3.50, 4.40]
      - [SWPA6020S1R5NT, 12, 1.5, 30, 0.029, 0.022, 79, 4.25, 5.10, 3.20, 4.00]
      - [SWPA6020S2R2NT, 12, 2.2, 30, 0.036, 0.028, 61, 3.75, 4.50, 2.75, 3.50]
      - [SWPA6020S3R3NT, 12, 3.3, 30, 0.046, 0.035, 51, 3.15, 3.70, 2.60, 3.30]
      - [SWPA6020S4R7NT, 12, 4.7, 30, 0.075, 0.058, 41, 3.00, 3.60, 2.00, 2.50]
      - [SWPA6020S6R8NT, 12, 6.8, 30, 0.103, 0.079, 31, 2.20, 2.60, 1.80, 2.30]
      - [SWPA6020S100MT, 12, 10, 20, 0.137, 0.105, 27, 1.75, 2.10, 1.40, 1.80]
      - [SWPA6020S150MT, 12, 15, 20, 0.189, 0.145, 21, 1.20, 1.40, 1.20, 1.50]
      - [SWPA6020S220MT, 12, 22, 20, 0.265, 0.204, 16, 1.05, 1.20, 1.00, 1.30]
      - [SWPA6020S330MT, 12, 33, 20, 0.390, 0.300, 11, 0.95, 1.10, 0.84, 1.05]
      - [SWPA6020S470MT, 12, 47, 20, 0.559, 0.430, 10, 0.70, 0.90, 0.80, 0.90]
      - [SWPA6020S331MT, 12, 330, 20, 3.419, 2.630, 3, 0.27, 0.33, 0.33, 0.39]
  - name: SWPA6028S
    table: SWPA6028S Series
    values:
      - {quantity: height, max: 2.8, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA6028S, column: C}
      - {quantity: length, typ: 6.0, plus: 0.3, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA6028S, column: A}
      - {quantity: width, typ: 6.0, plus: 0.3, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA6028S, column: B}
    columns: *max_and_typ
    rows:
      - [SWPA6028S1R0NT, 13, 1.0, 30, 0.013, 0.010, 70, 5.75, 7.00, 5.20, 5.70]
      - [SWPA6028S1R5NT, 13, 1.5, 30, 0.017, 0.013, 65, 6.00, 6.60, 4.58, 5.00]
      - [SWPA6028S2R2NT, 13, 2.2, 30, 0.026, 0.020, 48, 5.10, 5.60, 3.75, 4.10]
      - [SWPA6028S3R3NT, 13, 3.3, 30, 0.033, 0.025, 41, 4.15, 4.50, 3.48, 3.80]
      - [SWPA6028S4R7NT, 13, 4.7, 30, 0.039, 0.030, 35, 3.00, 3.30, 3.08, 3.40]
      - [SWPA6028S6R8MT, 13, 6.8, 20, 0.061, 0.047, 27, 2.60, 3.00, 2.40, 2.60]
      - [SWPA6028S100MT, 13, 10, 20, 0.094, 0.072, 23, 2.04, 2.50, 1.95, 2.40]
      - [SWPA6028S150MT, 13, 15, 20, 0.163, 0.125, 18, 1.75, 1.90, 1.45, 1.60]
      - [SWPA6028S220MT, 13, 22, 20, 0.182, 0.140, 14, 1.45, 1.80, 1.40, 1.60]
      - [SWPA6028S330MT, 13, 33, 20, 0.241, 0.185, 12, 1.35, 1.50, 1.22, 1.30]
      - [SWPA6028S470MT, 13, 47, 20, 0.410, 0.315, 9.5, 1.15, 1.30, 1.06, 1.10]
      - [SWPA6028S680MT, 13, 68, 20, 0.468, 0.360, 7.7, 0.80, 0.95, 0.86, 0.95]
      - [SWPA6028S101MT, 13, 100, 20, 0.650, 0.500, 7.1, 0.65, 0.71, 0.70, 0.77]
  - name: SWPA6045S
    table: SWPA6045S Series
    values:
      - {quantity: height, max: 4.5, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA6045S, column: C}
      - {quantity: length, typ: 6.0, plus: 0.3, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA6045S, column: A}
      - {quantity: width, typ: 6.0, plus: 0.3, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA6045S, column: B}
    columns: *max_and_typ
    rows:
      - [SWPA6045SR47NT, 14, 0.47, 30, 0.008, 0.006, 155, 15.00, 16.50, 6.50, 6.60]
      - [SWPA6045SR68NT, 14, 0.68, 30, 0.008, 0.006, 99, 11.00, 12.00, 5.70, 6.50]
      - [SWPA6045SR82NT, 14, 0.82, 30, 0.010, 0.008, 140, 10.35, 11.00, 5.90, 6.50]
      - [SWPA6045S1R0NT, 14, 1.0, 30, 0.014, 0.011, 100, 9.85, 10.00, 5.14, 5.60]
      - [SWPA6045S1R2NT, 14, 1.2, 30, 0.013, 0.010, 100, 8.35, 9.10, 5.40, 5.90]
      - [SWPA6045S1R5NT, 14, 1.5, 30, 0.016, 0.012, 65, 8.80, 9.70, 4.95, 5.40]
      - [SWPA6045S1R8NT, 14, 1.8, 30, 0.016, 0.012, 74, 7.60, 8.40, 4.95, 5.40]
      - [SWPA6045S2R2NT, 14, 2.2, 30, 0.018, 0.014, 52, 6.75, 7.40, 4.60, 5.00]
      - [SWPA6045S2R7NT, 14, 2.7, 30, 0.020, 0.015, 38, 5.75, 6.30, 4.30, 4.70]
      - [SWPA6045S3R3NT, 14, 3.3, 30, 0.027, 0.021, 32, 5.90, 6.20, 3.70, 4.00]
      - [SWPA6045S4R7MT, 14, 4.7, 20, 0.034, 0.026, 24, 4.97, 5.50, 3.30, 3.60]
      - [SWPA6045S5R6MT, 14, 5.6, 20, 0.038, 0.029, 23, 4.15, 4.60, 3.15, 3.40]
      - [SWPA6045S6R8MT, 14, 6.8, 20, 0.040, 0.031, 20, 3.90, 4.30, 3.00, 3.30]
      - [SWPA6045S8R2MT, 14, 8.2, 20, 0.056, 0.043, 21, 3.90, 4.30, 2.60, 2.80]
      - [SWPA6045S100MT, 14, 10, 20, 0.062, 0.048, 15, 3.20, 3.50, 2.45, 2.70]
      - [SWPA6045S120MT, 14, 12, 20, 0.075, 0.058, 13, 2.80, 3.00, 2.20, 2.40]
      - [SWPA6045S150MT, 14, 15, 20, 0.088, 0.068, 12, 2.50, 2.70, 2.05, 2.20]
      - [SWPA6045S180MT, 14, 18, 20, 0.105, 0.081, 10, 2.20, 2.40, 1.85, 2.00]
      - [SWPA6045S220MT, 14, 22, 20, 0.116, 0.089, 10, 2.05, 2.20, 1.80, 2.00]
      - [SWPA6045S270MT, 14, 27, 20, 0.133, 0.102, 9.2, 1.90, 2.10, 1.65, 1.80]
      - [SWPA6045S330MT, 14, 33, 20, 0.178, 0.137, 7.8, 1.65, 1.80, 1.45, 1.60]
      - [SWPA6045S390MT, 14, 39, 20, 0.234, 0.180, 7.8, 1.50, 1.60, 1.25, 1.40]
      - [SWPA6045S470MT, 14, 47, 20, 0.260, 0.200, 6.4, 1.40, 1.50, 1.20, 1.30]
      - [SWPA6045S560MT, 14, 56, 20, 0.287, 0.221, 6.4, 1.30, 1.40, 1.10, 1.20]
      - [SWPA6045S680MT, 14, 68, 20, 0.376, 0.289, 6.4, 1.20, 1.30, 1.00, 1.10]
      - [SWPA6045S820MT, 14, 82, 20, 0.443, 0.341, 4.9, 1.05, 1.10, 0.90, 0.99]
      - [SWPA6045S101MT, 14, 100, 20, 0.563, 0.433, 4.2, 0.95, 1.00, 0.80, 0.88]
      - [SWPA6045S121MT, 14, 120, 20, 0.629, 0.484, 4.2, 0.85, 0.94, 0.77, 0.85]
      - [SWPA6045S151MT, 14, 150, 20, 0.754, 0.580, 4.2, 0.80, 0.88, 0.70, 0.77]
      - [SWPA6045S221MT, 14, 220, 20, 1.084, 0.834, 3.5, 0.70, 0.77, 0.59, 0.65]
      - [SWPA6045S331MT, 15, 330, 20, 1.651, 1.270, 2.8, 0.57, 0.63, 0.57, 0.63]
      - [SWPA6045S471MT, 15, 470, 20, 2.340, 1.800, 2.0, 0.50, 0.56, 0.42, 0.48]
  - name: SWPA8040S
    table: SWPA8040S Series
    values:
      - {quantity: height, max: 4.2, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA8040S, column: C}
      - {quantity: length, typ: 8.0, plus: 0.3, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA8040S, column: A}
      - {quantity: width, typ: 8.0, plus: 0.3, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA8040S, column: B}
    columns: *max_and_typ
    rows:
      - [SWPA8040SR82NT, 15, 0.82, 30, 0.010, 0.008, 94, 13.8, 16.0, 6.30, 6.90]
      - [SWPA8040S1R0NT, 15, 1.0, 30, 0.010, 0.008, 89, 9.85, 14.0, 6.30, 6.90]
      - [SWPA8040S1R2NT, 15, 1.2, 30, 0.013, 0.010, 59, 10.0, 14.0, 5.65, 6.20]
      - [SWPA8040S1R5NT, 15, 1.5, 30, 0.013, 0.010, 67, 8.15, 11.0, 5.65, 6.20]
      - [SWPA8040S2R2NT, 15, 2.2, 30, 0.016, 0.012, 41, 7.10, 8.00, 5.15, 5.60]
      - [SWPA8040S3R3NT, 15, 3.3, 30, 0.022, 0.017, 27, 6.50, 7.00, 4.40, 4.80]
      - [SWPA8040S3R9NT, 15, 3.9, 30, 0.022, 0.017, 26, 5.75, 6.50, 4.35, 4.80]
      - [SWPA8040S4R7NT, 15, 4.7, 30, 0.025, 0.019, 24, 5.90, 6.50, 4.10, 4.50]
      - [SWPA8040S5R6NT, 15, 5.6, 30, 0.027, 0.021, 24, 6.00, 6.90, 3.85, 4.20]
      - [SWPA8040S6R8MT, 15, 6.8, 20, 0.031, 0.024, 20, 4.55, 5.20, 3.60, 4.00]
      - [SWPA8040S8R2MT, 15, 8.2, 20, 0.034, 0.026, 17, 4.20, 4.80, 3.45, 3.80]
      - [SWPA8040S100MT, 15, 10, 20, 0.038, 0.029, 15, 3.60, 4.10, 3.30, 3.60]
      - [SWPA8040S120MT, 15, 12, 20, 0.053, 0.041, 13, 3.50, 4.00, 2.80, 3.00]
      - [SWPA8040S150MT, 15, 15, 20, 0.061, 0.047, 12, 2.95, 3.40, 2.60, 2.80]
      - [SWPA8040S180MT, 15, 18, 20, 0.069, 0.053, 11, 2.70, 3.10, 2.40, 2.60]
      - [SWPA8040S220MT, 15, 22, 20, 0.090, 0.069, 9.5, 2.40, 2.70, 2.10, 2.30]
      - [SWPA8040S270MT, 15, 27, 20, 0.101, 0.078, 9.2, 2.15, 2.50, 2.00, 2.20]
      - [SWPA8040S330MT, 15, 33, 20, 0.126, 0.097, 7.8, 2.05, 2.40, 1.80, 2.00]
      - [SWPA8040S390MT, 15, 39, 20, 0.139, 0.107, 7.8, 1.95, 2.20, 1.70, 1.90]
      - [SWPA8040S470MT, 15, 47, 20, 0.177, 0.136, 6.4, 1.75, 2.00, 1.55, 1.70]
      - [SWPA8040S560MT, 15, 56, 20, 0.192, 0.148, 6.4, 1.55, 1.70, 1.45, 1.60]
      - [SWPA8040S680MT, 15, 68, 20, 0.255, 0.196, 4.9, 1.45, 1.60, 1.25, 1.40]
      - [SWPA8040S820MT, 15, 82, 20, 0.293, 0.225, 5.9, 1.30, 1.40, 1.15, 1.20]
      - [SWPA8040S101MT, 15, 100, 20, 0.377, 0.290, 4.2, 1.15, 1.30, 1.00, 1.10]
      - [SWPA8040S121MT, 16, 120, 20, 0.434, 0.334, 3.5, 1.05, 1.10, 0.95, 1.00]
      - [SWPA8040S151MT, 16, 150, 20, 0.533, 0.410, 3.5, 1.10, 1.20, 0.85, 0.94]
      - [SWPA8040S221MT, 16, 220, 20, 0.779, 0.599, 3.5, 0.85, 0.94, 0.80, 0.88]
      - [SWPA8040S331MT, 16, 330, 20, 1.156, 0.889, 2.8, 0.68, 0.75, 0.64, 0.70]
      - [SWPA8040S471MT, 16, 470, 20, 1.625, 1.260, 2.1, 0.60, 0.70, 0.50, 0.60]
  - name: SWPA8065S
    table: SWPA8065S Series
    values:
      - {quantity: height, max: 6.5, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA8065S, column: C}
      - {quantity: length, typ: 8.0, plus: 0.3, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA8065S, column: A}
      - {quantity: width, typ: 8.0, plus: 0.3, unit: mm, page: 2, table: Shape and Dimensions, row: SWPA8065S, column: B}
    columns: *max_and_typ
    rows:
      - [SWPA8065S3R3MT, 16, 3.3, 20, 0.018, 0.015, 27, 9.50, 10.00, 5.10, 5.90]
      - [SWPA8065S4R7MT, 16, 4.7, 20, 0.022, 0.018, 18, 8.50, 9.50, 4.70, 5.40]
      - [SWPA8065S5R6MT, 16, 5.6, 20, 0.026, 0.022, 17, 8.00, 9.00, 4.50, 5.20]
      - [SWPA8065S6R8MT, 16, 6.8, 20, 0.026, 0.022, 16, 7.50, 8.00, 4.50, 5.20]
      - [SWPA8065S8R2MT, 16, 8.2, 20, 0.031, 0.026, 15, 7.00, 7.70, 4.20, 4.80]
      - [SWPA8065S220MT, 16, 22, 20, 0.065, 0.054, 8, 4.30, 4.80, 2.85, 3.30]
      - [SWPA8065S431MT, 16, 430, 20, 1.20, 1.00, 1.5, 0.95, 1.05, 0.61, 0.69]
