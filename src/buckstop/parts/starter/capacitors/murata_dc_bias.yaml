# Points of each curve, close enough that straight lines between them follow it. The exports give no dimensions.
# Temperature figures are those that the EIA dielectric code stands for; the status is that of the export date.
maker: Murata
category: capacitor
verified_on: 2026-12-25
verified_by: model-transcribed, machine-rechecked
parts:
  - mpn: GRM155R60J106ME05
    document: {title: Murata SimSurfing DC-bias export GRM155R60J106ME05, revision: 2025/05/05, sha256: 4dae59f88a29fcac8d0b67576b82d97c89cce4fd416f48d7484d408cebba4d9b, format: csv}
    order_codes: [{mpn: GRM155R60J106ME05, status: In Production, page: 0}]
    values:
      - {quantity: kind, text: ceramic, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: dielectric, text: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: capacitance, typ: 10, unit: µF, printed: 10uF, row: file name, reading: code, column: capacitance}
      - {quantity: tolerance, max: 20, unit: "%", printed: PM20, row: file name, reading: code, column: tolerance}
      - {quantity: rated_voltage, max: 6.3, unit: V, printed: 6.3V, row: file name, reading: code, column: rated voltage}
      - {quantity: package, text: 0402, row: file name, reading: code, column: size}
      - {quantity: mounting, text: smd, printed: 0402, row: file name, reading: code, column: size}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: temperature_change, max: 15, unit: "%", printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: biased_capacitance, typ: 7.352, unit: µF, when: {bias_voltage: 0 V}, row: 0.0, column: "Capacitance[F]", conditions: "0 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 7.526, unit: µF, when: {bias_voltage: 0.252 V}, row: 0.252, column: "Capacitance[F]", conditions: "0.252 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 7.383, unit: µF, when: {bias_voltage: 0.567 V}, row: 0.567, column: "Capacitance[F]", conditions: "0.567 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 6.812, unit: µF, when: {bias_voltage: 0.9765 V}, row: 0.9765, column: "Capacitance[F]", conditions: "0.9765 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 4.643, unit: µF, when: {bias_voltage: 2.142 V}, row: 2.142, column: "Capacitance[F]", conditions: "2.142 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 3.786, unit: µF, when: {bias_voltage: 2.709 V}, row: 2.709, column: "Capacitance[F]", conditions: "2.709 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 3.153, unit: µF, when: {bias_voltage: 3.2445 V}, row: 3.2445, column: "Capacitance[F]", conditions: "3.2445 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.689, unit: µF, when: {bias_voltage: 3.7485 V}, row: 3.7485, column: "Capacitance[F]", conditions: "3.7485 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.288, unit: µF, when: {bias_voltage: 4.3155 V}, row: 4.3155, column: "Capacitance[F]", conditions: "4.3155 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.951, unit: µF, when: {bias_voltage: 4.9455 V}, row: 4.9455, column: "Capacitance[F]", conditions: "4.9455 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.662, unit: µF, when: {bias_voltage: 5.67 V}, row: 5.67, column: "Capacitance[F]", conditions: "5.67 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.469, unit: µF, when: {bias_voltage: 6.3 V}, row: 6.3, column: "Capacitance[F]", conditions: "6.3 V DC, 10 mV AC, 25 °C"}
  - mpn: GRM155R61E105KE11
    document: {title: Murata SimSurfing DC-bias export GRM155R61E105KE11, revision: 2025/05/05, sha256: 77687c908f1d0cfcb467c068d3614476e895dd626e609259816c2b8146676f4c, format: csv}
    order_codes: [{mpn: GRM155R61E105KE11, status: In Production, page: 0}]
    values:
      - {quantity: kind, text: ceramic, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: dielectric, text: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: capacitance, typ: 1, unit: µF, printed: 1uF, row: file name, reading: code, column: capacitance}
      - {quantity: tolerance, max: 10, unit: "%", printed: PM10, row: file name, reading: code, column: tolerance}
      - {quantity: rated_voltage, max: 25, unit: V, printed: 25V, row: file name, reading: code, column: rated voltage}
      - {quantity: package, text: 0402, row: file name, reading: code, column: size}
      - {quantity: mounting, text: smd, printed: 0402, row: file name, reading: code, column: size}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: temperature_change, max: 15, unit: "%", printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: biased_capacitance, typ: 0.7523, unit: µF, when: {bias_voltage: 0 V}, row: 0.0, column: "Capacitance[F]", conditions: "0 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.7826, unit: µF, when: {bias_voltage: 0.75 V}, row: 0.75, column: "Capacitance[F]", conditions: "0.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.7473, unit: µF, when: {bias_voltage: 1.75 V}, row: 1.75, column: "Capacitance[F]", conditions: "1.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.4744, unit: µF, when: {bias_voltage: 5.25 V}, row: 5.25, column: "Capacitance[F]", conditions: "5.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.3738, unit: µF, when: {bias_voltage: 7 V}, row: 7.0, column: "Capacitance[F]", conditions: "7 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.3025, unit: µF, when: {bias_voltage: 8.75 V}, row: 8.75, column: "Capacitance[F]", conditions: "8.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.2460, unit: µF, when: {bias_voltage: 10.75 V}, row: 10.75, column: "Capacitance[F]", conditions: "10.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.2007, unit: µF, when: {bias_voltage: 13.125 V}, row: 13.125, column: "Capacitance[F]", conditions: "13.125 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.1644, unit: µF, when: {bias_voltage: 16 V}, row: 16.0, column: "Capacitance[F]", conditions: "16 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.1351, unit: µF, when: {bias_voltage: 19.5 V}, row: 19.5, column: "Capacitance[F]", conditions: "19.5 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.1105, unit: µF, when: {bias_voltage: 23.875 V}, row: 23.875, column: "Capacitance[F]", conditions: "23.875 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.1056, unit: µF, when: {bias_voltage: 25 V}, row: 25.0, column: "Capacitance[F]", conditions: "25 V DC, 10 mV AC, 25 °C"}
  - mpn: GRM152R60J225ME05
    document: {title: Murata SimSurfing DC-bias export GRM152R60J225ME05, revision: 2025/05/05, sha256: 27984b098298369b28a50ea35b6f5c9bb32df6507b5cd9a364e1ae9087d78e2c, format: csv}
    order_codes: [{mpn: GRM152R60J225ME05, status: In Production, page: 0}]
    values:
      - {quantity: kind, text: ceramic, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: dielectric, text: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: capacitance, typ: 2.2, unit: µF, printed: 2.2uF, row: file name, reading: code, column: capacitance}
      - {quantity: tolerance, max: 20, unit: "%", printed: PM20, row: file name, reading: code, column: tolerance}
      - {quantity: rated_voltage, max: 6.3, unit: V, printed: 6.3V, row: file name, reading: code, column: rated voltage}
      - {quantity: package, text: 0402, row: file name, reading: code, column: size}
      - {quantity: mounting, text: smd, printed: 0402, row: file name, reading: code, column: size}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: temperature_change, max: 15, unit: "%", printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: biased_capacitance, typ: 1.791, unit: µF, when: {bias_voltage: 0 V}, row: 0.0, column: "Capacitance[F]", conditions: "0 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.809, unit: µF, when: {bias_voltage: 0.252 V}, row: 0.252, column: "Capacitance[F]", conditions: "0.252 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.750, unit: µF, when: {bias_voltage: 0.567 V}, row: 0.567, column: "Capacitance[F]", conditions: "0.567 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.568, unit: µF, when: {bias_voltage: 1.0395 V}, row: 1.0395, column: "Capacitance[F]", conditions: "1.0395 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.147, unit: µF, when: {bias_voltage: 1.9845 V}, row: 1.9845, column: "Capacitance[F]", conditions: "1.9845 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.9524, unit: µF, when: {bias_voltage: 2.52 V}, row: 2.52, column: "Capacitance[F]", conditions: "2.52 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.7982, unit: µF, when: {bias_voltage: 3.0555 V}, row: 3.0555, column: "Capacitance[F]", conditions: "3.0555 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.6782, unit: µF, when: {bias_voltage: 3.591 V}, row: 3.591, column: "Capacitance[F]", conditions: "3.591 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.5796, unit: µF, when: {bias_voltage: 4.158 V}, row: 4.158, column: "Capacitance[F]", conditions: "4.158 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.4950, unit: µF, when: {bias_voltage: 4.788 V}, row: 4.788, column: "Capacitance[F]", conditions: "4.788 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.4202, unit: µF, when: {bias_voltage: 5.5125 V}, row: 5.5125, column: "Capacitance[F]", conditions: "5.5125 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.3577, unit: µF, when: {bias_voltage: 6.3 V}, row: 6.3, column: "Capacitance[F]", conditions: "6.3 V DC, 10 mV AC, 25 °C"}
  - mpn: GRM155R61A475MEAA
    document: {title: Murata SimSurfing DC-bias export GRM155R61A475MEAA, revision: 2025/05/05, sha256: a474537a7e4a8ed0c7670deb11dcea05b767108016b6c8c36438dc397f17bcc9, format: csv}
    order_codes: [{mpn: GRM155R61A475MEAA, status: In Production, page: 0}]
    values:
      - {quantity: kind, text: ceramic, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: dielectric, text: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: capacitance, typ: 4.7, unit: µF, printed: 4.7uF, row: file name, reading: code, column: capacitance}
      - {quantity: tolerance, max: 20, unit: "%", printed: PM20, row: file name, reading: code, column: tolerance}
      - {quantity: rated_voltage, max: 10, unit: V, printed: 10V, row: file name, reading: code, column: rated voltage}
      - {quantity: package, text: 0402, row: file name, reading: code, column: size}
      - {quantity: mounting, text: smd, printed: 0402, row: file name, reading: code, column: size}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: temperature_change, max: 15, unit: "%", printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: biased_capacitance, typ: 3.833, unit: µF, when: {bias_voltage: 0 V}, row: 0.0, column: "Capacitance[F]", conditions: "0 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 3.921, unit: µF, when: {bias_voltage: 0.4 V}, row: 0.4, column: "Capacitance[F]", conditions: "0.4 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 3.829, unit: µF, when: {bias_voltage: 0.9 V}, row: 0.9, column: "Capacitance[F]", conditions: "0.9 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 3.477, unit: µF, when: {bias_voltage: 1.6 V}, row: 1.6, column: "Capacitance[F]", conditions: "1.6 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.450, unit: µF, when: {bias_voltage: 3.25 V}, row: 3.25, column: "Capacitance[F]", conditions: "3.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.998, unit: µF, when: {bias_voltage: 4.15 V}, row: 4.15, column: "Capacitance[F]", conditions: "4.15 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.664, unit: µF, when: {bias_voltage: 5 V}, row: 5.0, column: "Capacitance[F]", conditions: "5 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.433, unit: µF, when: {bias_voltage: 5.75 V}, row: 5.75, column: "Capacitance[F]", conditions: "5.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.215, unit: µF, when: {bias_voltage: 6.65 V}, row: 6.65, column: "Capacitance[F]", conditions: "6.65 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.031, unit: µF, when: {bias_voltage: 7.65 V}, row: 7.65, column: "Capacitance[F]", conditions: "7.65 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.8695, unit: µF, when: {bias_voltage: 8.8 V}, row: 8.8, column: "Capacitance[F]", conditions: "8.8 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.7397, unit: µF, when: {bias_voltage: 10 V}, row: 10.0, column: "Capacitance[F]", conditions: "10 V DC, 10 mV AC, 25 °C"}
  - mpn: GRT188R61A106KE13
    document: {title: Murata SimSurfing DC-bias export GRT188R61A106KE13, revision: 2025/05/05, sha256: 626c5a9c7dfe92120eed4bd97be7aec8d20259520aa09086e0aaf36a8648699f, format: csv}
    order_codes: [{mpn: GRT188R61A106KE13, status: In Production, page: 0}]
    values:
      - {quantity: kind, text: ceramic, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: dielectric, text: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: capacitance, typ: 10, unit: µF, printed: 10uF, row: file name, reading: code, column: capacitance}
      - {quantity: tolerance, max: 10, unit: "%", printed: PM10, row: file name, reading: code, column: tolerance}
      - {quantity: rated_voltage, max: 10, unit: V, printed: 10V, row: file name, reading: code, column: rated voltage}
      - {quantity: package, text: 0603, row: file name, reading: code, column: size}
      - {quantity: mounting, text: smd, printed: 0603, row: file name, reading: code, column: size}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: temperature_change, max: 15, unit: "%", printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: biased_capacitance, typ: 8.177, unit: µF, when: {bias_voltage: 0 V}, row: 0.0, column: "Capacitance[F]", conditions: "0 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 8.146, unit: µF, when: {bias_voltage: 0.45 V}, row: 0.45, column: "Capacitance[F]", conditions: "0.45 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 7.618, unit: µF, when: {bias_voltage: 1.05 V}, row: 1.05, column: "Capacitance[F]", conditions: "1.05 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 5.005, unit: µF, when: {bias_voltage: 3 V}, row: 3.0, column: "Capacitance[F]", conditions: "3 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 4.075, unit: µF, when: {bias_voltage: 3.85 V}, row: 3.85, column: "Capacitance[F]", conditions: "3.85 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 3.336, unit: µF, when: {bias_voltage: 4.7 V}, row: 4.7, column: "Capacitance[F]", conditions: "4.7 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.787, unit: µF, when: {bias_voltage: 5.5 V}, row: 5.5, column: "Capacitance[F]", conditions: "5.5 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.304, unit: µF, when: {bias_voltage: 6.4 V}, row: 6.4, column: "Capacitance[F]", conditions: "6.4 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.949, unit: µF, when: {bias_voltage: 7.25 V}, row: 7.25, column: "Capacitance[F]", conditions: "7.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.625, unit: µF, when: {bias_voltage: 8.25 V}, row: 8.25, column: "Capacitance[F]", conditions: "8.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.368, unit: µF, when: {bias_voltage: 9.3 V}, row: 9.3, column: "Capacitance[F]", conditions: "9.3 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.235, unit: µF, when: {bias_voltage: 10 V}, row: 10.0, column: "Capacitance[F]", conditions: "10 V DC, 10 mV AC, 25 °C"}
  - mpn: GRM188R61E106MA73
    document: {title: Murata SimSurfing DC-bias export GRM188R61E106MA73, revision: 2025/05/05, sha256: 93ae8a5e2516185a42d0271b35052ebbaf6dcecfe697625fce1d06e1bcbd7f0d, format: csv}
    order_codes: [{mpn: GRM188R61E106MA73, status: In Production, page: 0}]
    values:
      - {quantity: kind, text: ceramic, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: dielectric, text: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: capacitance, typ: 10, unit: µF, printed: 10uF, row: file name, reading: code, column: capacitance}
      - {quantity: tolerance, max: 20, unit: "%", printed: PM20, row: file name, reading: code, column: tolerance}
      - {quantity: rated_voltage, max: 25, unit: V, printed: 25V, row: file name, reading: code, column: rated voltage}
      - {quantity: package, text: 0603, row: file name, reading: code, column: size}
      - {quantity: mounting, text: smd, printed: 0603, row: file name, reading: code, column: size}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: temperature_change, max: 15, unit: "%", printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: biased_capacitance, typ: 7.214, unit: µF, when: {bias_voltage: 0 V}, row: 0.0, column: "Capacitance[F]", conditions: "0 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 7.208, unit: µF, when: {bias_voltage: 0.75 V}, row: 0.75, column: "Capacitance[F]", conditions: "0.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 6.494, unit: µF, when: {bias_voltage: 1.875 V}, row: 1.875, column: "Capacitance[F]", conditions: "1.875 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 4.143, unit: µF, when: {bias_voltage: 4.5 V}, row: 4.5, column: "Capacitance[F]", conditions: "4.5 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 3.226, unit: µF, when: {bias_voltage: 5.875 V}, row: 5.875, column: "Capacitance[F]", conditions: "5.875 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.574, unit: µF, when: {bias_voltage: 7.25 V}, row: 7.25, column: "Capacitance[F]", conditions: "7.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.089, unit: µF, when: {bias_voltage: 8.75 V}, row: 8.75, column: "Capacitance[F]", conditions: "8.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.741, unit: µF, when: {bias_voltage: 10.375 V}, row: 10.375, column: "Capacitance[F]", conditions: "10.375 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.467, unit: µF, when: {bias_voltage: 12.375 V}, row: 12.375, column: "Capacitance[F]", conditions: "12.375 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.223, unit: µF, when: {bias_voltage: 15.25 V}, row: 15.25, column: "Capacitance[F]", conditions: "15.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.9047, unit: µF, when: {bias_voltage: 20.875 V}, row: 20.875, column: "Capacitance[F]", conditions: "20.875 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.7249, unit: µF, when: {bias_voltage: 25 V}, row: 25.0, column: "Capacitance[F]", conditions: "25 V DC, 10 mV AC, 25 °C"}
  - mpn: GRT188R61H105KE13
    document: {title: Murata SimSurfing DC-bias export GRT188R61H105KE13, revision: 2025/05/05, sha256: 3041b1417c35ceedbed10fcdbca1069a99ceeee9c2b358d436abd50f3fdb25df, format: csv}
    order_codes: [{mpn: GRT188R61H105KE13, status: In Production, page: 0}]
    values:
      - {quantity: kind, text: ceramic, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: dielectric, text: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: capacitance, typ: 1, unit: µF, printed: 1uF, row: file name, reading: code, column: capacitance}
      - {quantity: tolerance, max: 10, unit: "%", printed: PM10, row: file name, reading: code, column: tolerance}
      - {quantity: rated_voltage, max: 50, unit: V, printed: 50V, row: file name, reading: code, column: rated voltage}
      - {quantity: package, text: 0603, row: file name, reading: code, column: size}
      - {quantity: mounting, text: smd, printed: 0603, row: file name, reading: code, column: size}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: temperature_change, max: 15, unit: "%", printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: biased_capacitance, typ: 0.7451, unit: µF, when: {bias_voltage: 0 V}, row: 0.0, column: "Capacitance[F]", conditions: "0 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.7407, unit: µF, when: {bias_voltage: 1.75 V}, row: 1.75, column: "Capacitance[F]", conditions: "1.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.6834, unit: µF, when: {bias_voltage: 4 V}, row: 4.0, column: "Capacitance[F]", conditions: "4 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.4503, unit: µF, when: {bias_voltage: 10.25 V}, row: 10.25, column: "Capacitance[F]", conditions: "10.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.3569, unit: µF, when: {bias_voltage: 13.5 V}, row: 13.5, column: "Capacitance[F]", conditions: "13.5 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.2882, unit: µF, when: {bias_voltage: 16.75 V}, row: 16.75, column: "Capacitance[F]", conditions: "16.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.2353, unit: µF, when: {bias_voltage: 20.25 V}, row: 20.25, column: "Capacitance[F]", conditions: "20.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.1954, unit: µF, when: {bias_voltage: 24 V}, row: 24.0, column: "Capacitance[F]", conditions: "24 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.1620, unit: µF, when: {bias_voltage: 28.5 V}, row: 28.5, column: "Capacitance[F]", conditions: "28.5 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.1340, unit: µF, when: {bias_voltage: 34 V}, row: 34.0, column: "Capacitance[F]", conditions: "34 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.1093, unit: µF, when: {bias_voltage: 41 V}, row: 41.0, column: "Capacitance[F]", conditions: "41 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.08586, unit: µF, when: {bias_voltage: 50 V}, row: 50.0, column: "Capacitance[F]", conditions: "50 V DC, 10 mV AC, 25 °C"}
  - mpn: GRM188R61C225KE15
    document: {title: Murata SimSurfing DC-bias export GRM188R61C225KE15, revision: 2025/05/05, sha256: bf9ddeb61318b42d68fb21e0355edb59fe432271d60dd4bae0d04981a3ff2b11, format: csv}
    order_codes: [{mpn: GRM188R61C225KE15, status: To be Discontinued, page: 0}]
    values:
      - {quantity: kind, text: ceramic, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: dielectric, text: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: capacitance, typ: 2.2, unit: µF, printed: 2.2uF, row: file name, reading: code, column: capacitance}
      - {quantity: tolerance, max: 10, unit: "%", printed: PM10, row: file name, reading: code, column: tolerance}
      - {quantity: rated_voltage, max: 16, unit: V, printed: 16V, row: file name, reading: code, column: rated voltage}
      - {quantity: package, text: 0603, row: file name, reading: code, column: size}
      - {quantity: mounting, text: smd, printed: 0603, row: file name, reading: code, column: size}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: temperature_change, max: 15, unit: "%", printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: biased_capacitance, typ: 1.891, unit: µF, when: {bias_voltage: 0 V}, row: 0.0, column: "Capacitance[F]", conditions: "0 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.892, unit: µF, when: {bias_voltage: 0.64 V}, row: 0.64, column: "Capacitance[F]", conditions: "0.64 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.794, unit: µF, when: {bias_voltage: 1.52 V}, row: 1.52, column: "Capacitance[F]", conditions: "1.52 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.179, unit: µF, when: {bias_voltage: 4.8 V}, row: 4.8, column: "Capacitance[F]", conditions: "4.8 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.9747, unit: µF, when: {bias_voltage: 6.16 V}, row: 6.16, column: "Capacitance[F]", conditions: "6.16 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.8214, unit: µF, when: {bias_voltage: 7.44 V}, row: 7.44, column: "Capacitance[F]", conditions: "7.44 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.6850, unit: µF, when: {bias_voltage: 8.88 V}, row: 8.88, column: "Capacitance[F]", conditions: "8.88 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.5666, unit: µF, when: {bias_voltage: 10.48 V}, row: 10.48, column: "Capacitance[F]", conditions: "10.48 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.4700, unit: µF, when: {bias_voltage: 12.16 V}, row: 12.16, column: "Capacitance[F]", conditions: "12.16 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.3955, unit: µF, when: {bias_voltage: 13.84 V}, row: 13.84, column: "Capacitance[F]", conditions: "13.84 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.3420, unit: µF, when: {bias_voltage: 15.44 V}, row: 15.44, column: "Capacitance[F]", conditions: "15.44 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.3270, unit: µF, when: {bias_voltage: 16 V}, row: 16.0, column: "Capacitance[F]", conditions: "16 V DC, 10 mV AC, 25 °C"}
  - mpn: GRM186R60J226ME15
    document: {title: Murata SimSurfing DC-bias export GRM186R60J226ME15, revision: 2025/05/05, sha256: 35aa6679a1e65ac2b32bbf013ba59165bfdc1a5f076a4cee5a99034a9aa63e70, format: csv}
    order_codes: [{mpn: GRM186R60J226ME15, status: In Production, page: 0}]
    values:
      - {quantity: kind, text: ceramic, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: dielectric, text: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: capacitance, typ: 22, unit: µF, printed: 22uF, row: file name, reading: code, column: capacitance}
      - {quantity: tolerance, max: 20, unit: "%", printed: PM20, row: file name, reading: code, column: tolerance}
      - {quantity: rated_voltage, max: 6.3, unit: V, printed: 6.3V, row: file name, reading: code, column: rated voltage}
      - {quantity: package, text: 0603, row: file name, reading: code, column: size}
      - {quantity: mounting, text: smd, printed: 0603, row: file name, reading: code, column: size}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: temperature_change, max: 15, unit: "%", printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: biased_capacitance, typ: 16.23, unit: µF, when: {bias_voltage: 0 V}, row: 0.0, column: "Capacitance[F]", conditions: "0 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 16.37, unit: µF, when: {bias_voltage: 0.2835 V}, row: 0.2835, column: "Capacitance[F]", conditions: "0.2835 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 15.68, unit: µF, when: {bias_voltage: 0.63 V}, row: 0.63, column: "Capacitance[F]", conditions: "0.63 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 13.55, unit: µF, when: {bias_voltage: 1.197 V}, row: 1.197, column: "Capacitance[F]", conditions: "1.197 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 10.27, unit: µF, when: {bias_voltage: 2.016 V}, row: 2.016, column: "Capacitance[F]", conditions: "2.016 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 8.434, unit: µF, when: {bias_voltage: 2.583 V}, row: 2.583, column: "Capacitance[F]", conditions: "2.583 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 7.077, unit: µF, when: {bias_voltage: 3.1185 V}, row: 3.1185, column: "Capacitance[F]", conditions: "3.1185 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 5.967, unit: µF, when: {bias_voltage: 3.6855 V}, row: 3.6855, column: "Capacitance[F]", conditions: "3.6855 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 5.028, unit: µF, when: {bias_voltage: 4.3155 V}, row: 4.3155, column: "Capacitance[F]", conditions: "4.3155 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 4.246, unit: µF, when: {bias_voltage: 5.0085 V}, row: 5.0085, column: "Capacitance[F]", conditions: "5.0085 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 3.573, unit: µF, when: {bias_voltage: 5.796 V}, row: 5.796, column: "Capacitance[F]", conditions: "5.796 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 3.227, unit: µF, when: {bias_voltage: 6.3 V}, row: 6.3, column: "Capacitance[F]", conditions: "6.3 V DC, 10 mV AC, 25 °C"}
  - mpn: GRM188R61C475KE11
    document: {title: Murata SimSurfing DC-bias export GRM188R61C475KE11, revision: 2025/05/05, sha256: b80bb48422f9a0cf499a3ebb2ae1d222f3fc573b99bb1e5d42696b5d1f0a66f3, format: csv}
    order_codes: [{mpn: GRM188R61C475KE11, status: In Production, page: 0}]
    values:
      - {quantity: kind, text: ceramic, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: dielectric, text: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: capacitance, typ: 4.7, unit: µF, printed: 4.7uF, row: file name, reading: code, column: capacitance}
      - {quantity: tolerance, max: 10, unit: "%", printed: PM10, row: file name, reading: code, column: tolerance}
      - {quantity: rated_voltage, max: 16, unit: V, printed: 16V, row: file name, reading: code, column: rated voltage}
      - {quantity: package, text: 0603, row: file name, reading: code, column: size}
      - {quantity: mounting, text: smd, printed: 0603, row: file name, reading: code, column: size}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: temperature_change, max: 15, unit: "%", printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: biased_capacitance, typ: 3.620, unit: µF, when: {bias_voltage: 0 V}, row: 0.0, column: "Capacitance[F]", conditions: "0 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 3.757, unit: µF, when: {bias_voltage: 0.56 V}, row: 0.56, column: "Capacitance[F]", conditions: "0.56 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 3.709, unit: µF, when: {bias_voltage: 1.2 V}, row: 1.2, column: "Capacitance[F]", conditions: "1.2 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 3.403, unit: µF, when: {bias_voltage: 2.16 V}, row: 2.16, column: "Capacitance[F]", conditions: "2.16 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.434, unit: µF, when: {bias_voltage: 4.48 V}, row: 4.48, column: "Capacitance[F]", conditions: "4.48 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.982, unit: µF, when: {bias_voltage: 5.84 V}, row: 5.84, column: "Capacitance[F]", conditions: "5.84 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.640, unit: µF, when: {bias_voltage: 7.2 V}, row: 7.2, column: "Capacitance[F]", conditions: "7.2 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.372, unit: µF, when: {bias_voltage: 8.64 V}, row: 8.64, column: "Capacitance[F]", conditions: "8.64 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.155, unit: µF, when: {bias_voltage: 10.24 V}, row: 10.24, column: "Capacitance[F]", conditions: "10.24 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.9819, unit: µF, when: {bias_voltage: 12 V}, row: 12.0, column: "Capacitance[F]", conditions: "12 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.8350, unit: µF, when: {bias_voltage: 14.08 V}, row: 14.08, column: "Capacitance[F]", conditions: "14.08 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.7345, unit: µF, when: {bias_voltage: 16 V}, row: 16.0, column: "Capacitance[F]", conditions: "16 V DC, 10 mV AC, 25 °C"}
  - mpn: GRM21BR61E106KA73
    document: {title: Murata SimSurfing DC-bias export GRM21BR61E106KA73, revision: 2025/05/05, sha256: 5abb786f498f6f7bab7bbe0e8f4ecbcabe084af175242db6e2a50140f40cbf7b, format: csv}
    order_codes: [{mpn: GRM21BR61E106KA73, status: In Production, page: 0}]
    values:
      - {quantity: kind, text: ceramic, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: dielectric, text: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: capacitance, typ: 10, unit: µF, printed: 10uF, row: file name, reading: code, column: capacitance}
      - {quantity: tolerance, max: 10, unit: "%", printed: PM10, row: file name, reading: code, column: tolerance}
      - {quantity: rated_voltage, max: 25, unit: V, printed: 25V, row: file name, reading: code, column: rated voltage}
      - {quantity: package, text: 0805, row: file name, reading: code, column: size}
      - {quantity: mounting, text: smd, printed: 0805, row: file name, reading: code, column: size}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: temperature_change, max: 15, unit: "%", printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: biased_capacitance, typ: 5.898, unit: µF, when: {bias_voltage: 0 V}, row: 0.0, column: "Capacitance[F]", conditions: "0 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 6.185, unit: µF, when: {bias_voltage: 0.75 V}, row: 0.75, column: "Capacitance[F]", conditions: "0.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 5.962, unit: µF, when: {bias_voltage: 1.75 V}, row: 1.75, column: "Capacitance[F]", conditions: "1.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 3.617, unit: µF, when: {bias_voltage: 5.5 V}, row: 5.5, column: "Capacitance[F]", conditions: "5.5 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.878, unit: µF, when: {bias_voltage: 7.125 V}, row: 7.125, column: "Capacitance[F]", conditions: "7.125 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.321, unit: µF, when: {bias_voltage: 8.875 V}, row: 8.875, column: "Capacitance[F]", conditions: "8.875 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.889, unit: µF, when: {bias_voltage: 10.875 V}, row: 10.875, column: "Capacitance[F]", conditions: "10.875 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.547, unit: µF, when: {bias_voltage: 13.25 V}, row: 13.25, column: "Capacitance[F]", conditions: "13.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.259, unit: µF, when: {bias_voltage: 16.25 V}, row: 16.25, column: "Capacitance[F]", conditions: "16.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.015, unit: µF, when: {bias_voltage: 20 V}, row: 20.0, column: "Capacitance[F]", conditions: "20 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.8223, unit: µF, when: {bias_voltage: 24.375 V}, row: 24.375, column: "Capacitance[F]", conditions: "24.375 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.8008, unit: µF, when: {bias_voltage: 25 V}, row: 25.0, column: "Capacitance[F]", conditions: "25 V DC, 10 mV AC, 25 °C"}
  - mpn: GRM21BR61H106KE43
    document: {title: Murata SimSurfing DC-bias export GRM21BR61H106KE43, revision: 2025/05/05, sha256: 846a27e3b9f43a600c50e1d089c59ecd4f5d61c047c8e6802258ca1f48bcd7e7, format: csv}
    order_codes: [{mpn: GRM21BR61H106KE43, status: In Production, page: 0}]
    values:
      - {quantity: kind, text: ceramic, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: dielectric, text: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: capacitance, typ: 10, unit: µF, printed: 10uF, row: file name, reading: code, column: capacitance}
      - {quantity: tolerance, max: 10, unit: "%", printed: PM10, row: file name, reading: code, column: tolerance}
      - {quantity: rated_voltage, max: 50, unit: V, printed: 50V, row: file name, reading: code, column: rated voltage}
      - {quantity: package, text: 0805, row: file name, reading: code, column: size}
      - {quantity: mounting, text: smd, printed: 0805, row: file name, reading: code, column: size}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: temperature_change, max: 15, unit: "%", printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: biased_capacitance, typ: 7.282, unit: µF, when: {bias_voltage: 0 V}, row: 0.0, column: "Capacitance[F]", conditions: "0 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 7.595, unit: µF, when: {bias_voltage: 1 V}, row: 1.0, column: "Capacitance[F]", conditions: "1 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 7.063, unit: µF, when: {bias_voltage: 2.5 V}, row: 2.5, column: "Capacitance[F]", conditions: "2.5 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 4.460, unit: µF, when: {bias_voltage: 6.75 V}, row: 6.75, column: "Capacitance[F]", conditions: "6.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 3.412, unit: µF, when: {bias_voltage: 9.25 V}, row: 9.25, column: "Capacitance[F]", conditions: "9.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.651, unit: µF, when: {bias_voltage: 12 V}, row: 12.0, column: "Capacitance[F]", conditions: "12 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.077, unit: µF, when: {bias_voltage: 15.25 V}, row: 15.25, column: "Capacitance[F]", conditions: "15.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.638, unit: µF, when: {bias_voltage: 19.25 V}, row: 19.25, column: "Capacitance[F]", conditions: "19.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.288, unit: µF, when: {bias_voltage: 24.5 V}, row: 24.5, column: "Capacitance[F]", conditions: "24.5 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.015, unit: µF, when: {bias_voltage: 31.25 V}, row: 31.25, column: "Capacitance[F]", conditions: "31.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.7994, unit: µF, when: {bias_voltage: 40 V}, row: 40.0, column: "Capacitance[F]", conditions: "40 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.6554, unit: µF, when: {bias_voltage: 50 V}, row: 50.0, column: "Capacitance[F]", conditions: "50 V DC, 10 mV AC, 25 °C"}
  - mpn: GRM21BR61E226ME44
    document: {title: Murata SimSurfing DC-bias export GRM21BR61E226ME44, revision: 2025/05/05, sha256: 44e046db557f58275718996cccf4543b73b67c35e04204773270b2f45fb5572a, format: csv}
    order_codes: [{mpn: GRM21BR61E226ME44, status: In Production, page: 0}]
    values:
      - {quantity: kind, text: ceramic, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: dielectric, text: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: capacitance, typ: 22, unit: µF, printed: 22uF, row: file name, reading: code, column: capacitance}
      - {quantity: tolerance, max: 20, unit: "%", printed: PM20, row: file name, reading: code, column: tolerance}
      - {quantity: rated_voltage, max: 25, unit: V, printed: 25V, row: file name, reading: code, column: rated voltage}
      - {quantity: package, text: 0805, row: file name, reading: code, column: size}
      - {quantity: mounting, text: smd, printed: 0805, row: file name, reading: code, column: size}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: temperature_change, max: 15, unit: "%", printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: biased_capacitance, typ: 16.86, unit: µF, when: {bias_voltage: 0 V}, row: 0.0, column: "Capacitance[F]", conditions: "0 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 17.00, unit: µF, when: {bias_voltage: 0.75 V}, row: 0.75, column: "Capacitance[F]", conditions: "0.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 15.82, unit: µF, when: {bias_voltage: 1.75 V}, row: 1.75, column: "Capacitance[F]", conditions: "1.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 9.963, unit: µF, when: {bias_voltage: 4.75 V}, row: 4.75, column: "Capacitance[F]", conditions: "4.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 7.907, unit: µF, when: {bias_voltage: 6.125 V}, row: 6.125, column: "Capacitance[F]", conditions: "6.125 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 6.409, unit: µF, when: {bias_voltage: 7.5 V}, row: 7.5, column: "Capacitance[F]", conditions: "7.5 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 5.266, unit: µF, when: {bias_voltage: 9 V}, row: 9.0, column: "Capacitance[F]", conditions: "9 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 4.371, unit: µF, when: {bias_voltage: 10.75 V}, row: 10.75, column: "Capacitance[F]", conditions: "10.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 3.670, unit: µF, when: {bias_voltage: 12.875 V}, row: 12.875, column: "Capacitance[F]", conditions: "12.875 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 3.064, unit: µF, when: {bias_voltage: 15.75 V}, row: 15.75, column: "Capacitance[F]", conditions: "15.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.356, unit: µF, when: {bias_voltage: 20.625 V}, row: 20.625, column: "Capacitance[F]", conditions: "20.625 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.873, unit: µF, when: {bias_voltage: 25 V}, row: 25.0, column: "Capacitance[F]", conditions: "25 V DC, 10 mV AC, 25 °C"}
  - mpn: GRM219R61E475KA73
    document: {title: Murata SimSurfing DC-bias export GRM219R61E475KA73, revision: 2025/05/05, sha256: 0213325cbc537b4e65eeba3324ec87f0538807d6061a5019239dfb5c8a4df384, format: csv}
    order_codes: [{mpn: GRM219R61E475KA73, status: In Production, page: 0}]
    values:
      - {quantity: kind, text: ceramic, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: dielectric, text: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: capacitance, typ: 4.7, unit: µF, printed: 4.7uF, row: file name, reading: code, column: capacitance}
      - {quantity: tolerance, max: 10, unit: "%", printed: PM10, row: file name, reading: code, column: tolerance}
      - {quantity: rated_voltage, max: 25, unit: V, printed: 25V, row: file name, reading: code, column: rated voltage}
      - {quantity: package, text: 0805, row: file name, reading: code, column: size}
      - {quantity: mounting, text: smd, printed: 0805, row: file name, reading: code, column: size}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: temperature_change, max: 15, unit: "%", printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: biased_capacitance, typ: 3.182, unit: µF, when: {bias_voltage: 0 V}, row: 0.0, column: "Capacitance[F]", conditions: "0 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 3.346, unit: µF, when: {bias_voltage: 0.625 V}, row: 0.625, column: "Capacitance[F]", conditions: "0.625 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 3.292, unit: µF, when: {bias_voltage: 1.5 V}, row: 1.5, column: "Capacitance[F]", conditions: "1.5 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.806, unit: µF, when: {bias_voltage: 3.125 V}, row: 3.125, column: "Capacitance[F]", conditions: "3.125 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.085, unit: µF, when: {bias_voltage: 5.375 V}, row: 5.375, column: "Capacitance[F]", conditions: "5.375 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.644, unit: µF, when: {bias_voltage: 7.25 V}, row: 7.25, column: "Capacitance[F]", conditions: "7.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.314, unit: µF, when: {bias_voltage: 9.25 V}, row: 9.25, column: "Capacitance[F]", conditions: "9.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.058, unit: µF, when: {bias_voltage: 11.5 V}, row: 11.5, column: "Capacitance[F]", conditions: "11.5 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.8556, unit: µF, when: {bias_voltage: 14.125 V}, row: 14.125, column: "Capacitance[F]", conditions: "14.125 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.6996, unit: µF, when: {bias_voltage: 17.125 V}, row: 17.125, column: "Capacitance[F]", conditions: "17.125 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.5737, unit: µF, when: {bias_voltage: 20.75 V}, row: 20.75, column: "Capacitance[F]", conditions: "20.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.4756, unit: µF, when: {bias_voltage: 25 V}, row: 25.0, column: "Capacitance[F]", conditions: "25 V DC, 10 mV AC, 25 °C"}
  - mpn: GRM219R60J476ME44
    document: {title: Murata SimSurfing DC-bias export GRM219R60J476ME44, revision: 2025/05/05, sha256: 45f1ee1290a0d3d9c315ca8ee413e54cb01da465699857678575e50597e2d6a3, format: csv}
    order_codes: [{mpn: GRM219R60J476ME44, status: In Production, page: 0}]
    values:
      - {quantity: kind, text: ceramic, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: dielectric, text: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: capacitance, typ: 47, unit: µF, printed: 47uF, row: file name, reading: code, column: capacitance}
      - {quantity: tolerance, max: 20, unit: "%", printed: PM20, row: file name, reading: code, column: tolerance}
      - {quantity: rated_voltage, max: 6.3, unit: V, printed: 6.3V, row: file name, reading: code, column: rated voltage}
      - {quantity: package, text: 0805, row: file name, reading: code, column: size}
      - {quantity: mounting, text: smd, printed: 0805, row: file name, reading: code, column: size}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: temperature_change, max: 15, unit: "%", printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: biased_capacitance, typ: 33.61, unit: µF, when: {bias_voltage: 0 V}, row: 0.0, column: "Capacitance[F]", conditions: "0 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 33.82, unit: µF, when: {bias_voltage: 0.2835 V}, row: 0.2835, column: "Capacitance[F]", conditions: "0.2835 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 32.82, unit: µF, when: {bias_voltage: 0.63 V}, row: 0.63, column: "Capacitance[F]", conditions: "0.63 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 30.07, unit: µF, when: {bias_voltage: 1.1025 V}, row: 1.1025, column: "Capacitance[F]", conditions: "1.1025 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 21.33, unit: µF, when: {bias_voltage: 2.331 V}, row: 2.331, column: "Capacitance[F]", conditions: "2.331 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 17.76, unit: µF, when: {bias_voltage: 2.9295 V}, row: 2.9295, column: "Capacitance[F]", conditions: "2.9295 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 15.14, unit: µF, when: {bias_voltage: 3.465 V}, row: 3.465, column: "Capacitance[F]", conditions: "3.465 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 13.02, unit: µF, when: {bias_voltage: 4.0005 V}, row: 4.0005, column: "Capacitance[F]", conditions: "4.0005 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 11.23, unit: µF, when: {bias_voltage: 4.5675 V}, row: 4.5675, column: "Capacitance[F]", conditions: "4.5675 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 9.731, unit: µF, when: {bias_voltage: 5.166 V}, row: 5.166, column: "Capacitance[F]", conditions: "5.166 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 8.491, unit: µF, when: {bias_voltage: 5.796 V}, row: 5.796, column: "Capacitance[F]", conditions: "5.796 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 7.689, unit: µF, when: {bias_voltage: 6.3 V}, row: 6.3, column: "Capacitance[F]", conditions: "6.3 V DC, 10 mV AC, 25 °C"}
  - mpn: GRM31CR60J107MEA8
    document: {title: Murata SimSurfing DC-bias export GRM31CR60J107MEA8, revision: 2025/05/05, sha256: a9ded673112a388c1a80cefdc05e4e90729f3dd92a2cfee6d486ca40c91880c2, format: csv}
    order_codes: [{mpn: GRM31CR60J107MEA8, status: In Production, page: 0}]
    values:
      - {quantity: kind, text: ceramic, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: dielectric, text: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: capacitance, typ: 100, unit: µF, printed: 100uF, row: file name, reading: code, column: capacitance}
      - {quantity: tolerance, max: 20, unit: "%", printed: PM20, row: file name, reading: code, column: tolerance}
      - {quantity: rated_voltage, max: 6.3, unit: V, printed: 6.3V, row: file name, reading: code, column: rated voltage}
      - {quantity: package, text: 1206, row: file name, reading: code, column: size}
      - {quantity: mounting, text: smd, printed: 1206, row: file name, reading: code, column: size}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: temperature_change, max: 15, unit: "%", printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: biased_capacitance, typ: 82.25, unit: µF, when: {bias_voltage: 0 V}, row: 0.0, column: "Capacitance[F]", conditions: "0 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 81.14, unit: µF, when: {bias_voltage: 0.441 V}, row: 0.441, column: "Capacitance[F]", conditions: "0.441 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 77.54, unit: µF, when: {bias_voltage: 0.9135 V}, row: 0.9135, column: "Capacitance[F]", conditions: "0.9135 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 69.16, unit: µF, when: {bias_voltage: 1.638 V}, row: 1.638, column: "Capacitance[F]", conditions: "1.638 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 51.28, unit: µF, when: {bias_voltage: 3.024 V}, row: 3.024, column: "Capacitance[F]", conditions: "3.024 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 43.26, unit: µF, when: {bias_voltage: 3.7485 V}, row: 3.7485, column: "Capacitance[F]", conditions: "3.7485 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 37.13, unit: µF, when: {bias_voltage: 4.41 V}, row: 4.41, column: "Capacitance[F]", conditions: "4.41 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 32.07, unit: µF, when: {bias_voltage: 5.0715 V}, row: 5.0715, column: "Capacitance[F]", conditions: "5.0715 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 27.76, unit: µF, when: {bias_voltage: 5.7645 V}, row: 5.7645, column: "Capacitance[F]", conditions: "5.7645 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 25.02, unit: µF, when: {bias_voltage: 6.3 V}, row: 6.3, column: "Capacitance[F]", conditions: "6.3 V DC, 10 mV AC, 25 °C"}
  - mpn: GRT31CR61H106KE01
    document: {title: Murata SimSurfing DC-bias export GRT31CR61H106KE01, revision: 2025/05/05, sha256: 5523a274765d0cd0a9e4024784ba1146a6db175a3567809cf9f2e6a5d83d69f4, format: csv}
    order_codes: [{mpn: GRT31CR61H106KE01, status: In Production, page: 0}]
    values:
      - {quantity: kind, text: ceramic, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: dielectric, text: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: capacitance, typ: 10, unit: µF, printed: 10uF, row: file name, reading: code, column: capacitance}
      - {quantity: tolerance, max: 10, unit: "%", printed: PM10, row: file name, reading: code, column: tolerance}
      - {quantity: rated_voltage, max: 50, unit: V, printed: 50V, row: file name, reading: code, column: rated voltage}
      - {quantity: package, text: 1206, row: file name, reading: code, column: size}
      - {quantity: mounting, text: smd, printed: 1206, row: file name, reading: code, column: size}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: temperature_change, max: 15, unit: "%", printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: biased_capacitance, typ: 7.149, unit: µF, when: {bias_voltage: 0 V}, row: 0.0, column: "Capacitance[F]", conditions: "0 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 7.494, unit: µF, when: {bias_voltage: 0.75 V}, row: 0.75, column: "Capacitance[F]", conditions: "0.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 7.324, unit: µF, when: {bias_voltage: 2.5 V}, row: 2.5, column: "Capacitance[F]", conditions: "2.5 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 4.492, unit: µF, when: {bias_voltage: 9.25 V}, row: 9.25, column: "Capacitance[F]", conditions: "9.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 3.509, unit: µF, when: {bias_voltage: 12.5 V}, row: 12.5, column: "Capacitance[F]", conditions: "12.5 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.777, unit: µF, when: {bias_voltage: 16 V}, row: 16.0, column: "Capacitance[F]", conditions: "16 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.212, unit: µF, when: {bias_voltage: 20 V}, row: 20.0, column: "Capacitance[F]", conditions: "20 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.768, unit: µF, when: {bias_voltage: 24.75 V}, row: 24.75, column: "Capacitance[F]", conditions: "24.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.432, unit: µF, when: {bias_voltage: 30.25 V}, row: 30.25, column: "Capacitance[F]", conditions: "30.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.164, unit: µF, when: {bias_voltage: 37 V}, row: 37.0, column: "Capacitance[F]", conditions: "37 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.9501, unit: µF, when: {bias_voltage: 45.5 V}, row: 45.5, column: "Capacitance[F]", conditions: "45.5 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 0.8694, unit: µF, when: {bias_voltage: 50 V}, row: 50.0, column: "Capacitance[F]", conditions: "50 V DC, 10 mV AC, 25 °C"}
  - mpn: GRT31CR61A226KE01
    document: {title: Murata SimSurfing DC-bias export GRT31CR61A226KE01, revision: 2025/05/05, sha256: 2e91f464451ef6ca78ca0845a61e8d88055a363f88d66f441381468323a80e17, format: csv}
    order_codes: [{mpn: GRT31CR61A226KE01, status: Not Recommended for New Design, page: 0}]
    values:
      - {quantity: kind, text: ceramic, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: dielectric, text: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: capacitance, typ: 22, unit: µF, printed: 22uF, row: file name, reading: code, column: capacitance}
      - {quantity: tolerance, max: 10, unit: "%", printed: PM10, row: file name, reading: code, column: tolerance}
      - {quantity: rated_voltage, max: 10, unit: V, printed: 10V, row: file name, reading: code, column: rated voltage}
      - {quantity: package, text: 1206, row: file name, reading: code, column: size}
      - {quantity: mounting, text: smd, printed: 1206, row: file name, reading: code, column: size}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: temperature_change, max: 15, unit: "%", printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: biased_capacitance, typ: 17.55, unit: µF, when: {bias_voltage: 0 V}, row: 0.0, column: "Capacitance[F]", conditions: "0 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 17.61, unit: µF, when: {bias_voltage: 0.65 V}, row: 0.65, column: "Capacitance[F]", conditions: "0.65 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 17.17, unit: µF, when: {bias_voltage: 1.35 V}, row: 1.35, column: "Capacitance[F]", conditions: "1.35 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 15.93, unit: µF, when: {bias_voltage: 2.35 V}, row: 2.35, column: "Capacitance[F]", conditions: "2.35 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 11.11, unit: µF, when: {bias_voltage: 5.4 V}, row: 5.4, column: "Capacitance[F]", conditions: "5.4 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 9.366, unit: µF, when: {bias_voltage: 6.7 V}, row: 6.7, column: "Capacitance[F]", conditions: "6.7 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 7.979, unit: µF, when: {bias_voltage: 7.95 V}, row: 7.95, column: "Capacitance[F]", conditions: "7.95 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 6.889, unit: µF, when: {bias_voltage: 9.15 V}, row: 9.15, column: "Capacitance[F]", conditions: "9.15 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 6.240, unit: µF, when: {bias_voltage: 10 V}, row: 10.0, column: "Capacitance[F]", conditions: "10 V DC, 10 mV AC, 25 °C"}
  - mpn: GRT31CR61E226KE01
    document: {title: Murata SimSurfing DC-bias export GRT31CR61E226KE01, revision: 2025/05/05, sha256: 1e574fe3741d72d8d0bce03baa66f5fc4ce7d126425695b0b077d77778214ec1, format: csv}
    order_codes: [{mpn: GRT31CR61E226KE01, status: Not Recommended for New Design, page: 0}]
    values:
      - {quantity: kind, text: ceramic, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: dielectric, text: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: capacitance, typ: 22, unit: µF, printed: 22uF, row: file name, reading: code, column: capacitance}
      - {quantity: tolerance, max: 10, unit: "%", printed: PM10, row: file name, reading: code, column: tolerance}
      - {quantity: rated_voltage, max: 25, unit: V, printed: 25V, row: file name, reading: code, column: rated voltage}
      - {quantity: package, text: 1206, row: file name, reading: code, column: size}
      - {quantity: mounting, text: smd, printed: 1206, row: file name, reading: code, column: size}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: temperature_change, max: 15, unit: "%", printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: biased_capacitance, typ: 17.94, unit: µF, when: {bias_voltage: 0 V}, row: 0.0, column: "Capacitance[F]", conditions: "0 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 17.84, unit: µF, when: {bias_voltage: 1 V}, row: 1.0, column: "Capacitance[F]", conditions: "1 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 16.25, unit: µF, when: {bias_voltage: 2.375 V}, row: 2.375, column: "Capacitance[F]", conditions: "2.375 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 10.67, unit: µF, when: {bias_voltage: 5.875 V}, row: 5.875, column: "Capacitance[F]", conditions: "5.875 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 8.366, unit: µF, when: {bias_voltage: 7.75 V}, row: 7.75, column: "Capacitance[F]", conditions: "7.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 6.661, unit: µF, when: {bias_voltage: 9.625 V}, row: 9.625, column: "Capacitance[F]", conditions: "9.625 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 5.418, unit: µF, when: {bias_voltage: 11.5 V}, row: 11.5, column: "Capacitance[F]", conditions: "11.5 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 4.402, unit: µF, when: {bias_voltage: 13.625 V}, row: 13.625, column: "Capacitance[F]", conditions: "13.625 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 3.597, unit: µF, when: {bias_voltage: 16 V}, row: 16.0, column: "Capacitance[F]", conditions: "16 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.970, unit: µF, when: {bias_voltage: 18.625 V}, row: 18.625, column: "Capacitance[F]", conditions: "18.625 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.448, unit: µF, when: {bias_voltage: 21.75 V}, row: 21.75, column: "Capacitance[F]", conditions: "21.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.064, unit: µF, when: {bias_voltage: 25 V}, row: 25.0, column: "Capacitance[F]", conditions: "25 V DC, 10 mV AC, 25 °C"}
  - mpn: GRM31CR71H475KA12
    document: {title: Murata SimSurfing DC-bias export GRM31CR71H475KA12, revision: 2025/05/05, sha256: 528d3ebac02576f450937c3cbe8985ceb4ebe2a55aee48d47e9513a39d859bfb, format: csv}
    order_codes: [{mpn: GRM31CR71H475KA12, status: In Production, page: 0}]
    values:
      - {quantity: kind, text: ceramic, printed: X7R, row: file name, reading: code, column: dielectric}
      - {quantity: dielectric, text: X7R, row: file name, reading: code, column: dielectric}
      - {quantity: capacitance, typ: 4.7, unit: µF, printed: 4.7uF, row: file name, reading: code, column: capacitance}
      - {quantity: tolerance, max: 10, unit: "%", printed: PM10, row: file name, reading: code, column: tolerance}
      - {quantity: rated_voltage, max: 50, unit: V, printed: 50V, row: file name, reading: code, column: rated voltage}
      - {quantity: package, text: 1206, row: file name, reading: code, column: size}
      - {quantity: mounting, text: smd, printed: 1206, row: file name, reading: code, column: size}
      - {quantity: operating_temperature, min: -55, max: 125, unit: °C, printed: X7R, row: file name, reading: code, column: dielectric}
      - {quantity: temperature_change, max: 15, unit: "%", printed: X7R, row: file name, reading: code, column: dielectric}
      - {quantity: biased_capacitance, typ: 4.523, unit: µF, when: {bias_voltage: 0 V}, row: 0.0, column: "Capacitance[F]", conditions: "0 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 4.567, unit: µF, when: {bias_voltage: 1.5 V}, row: 1.5, column: "Capacitance[F]", conditions: "1.5 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 4.459, unit: µF, when: {bias_voltage: 4.75 V}, row: 4.75, column: "Capacitance[F]", conditions: "4.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 4.175, unit: µF, when: {bias_voltage: 9 V}, row: 9.0, column: "Capacitance[F]", conditions: "9 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 3.692, unit: µF, when: {bias_voltage: 14 V}, row: 14.0, column: "Capacitance[F]", conditions: "14 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.724, unit: µF, when: {bias_voltage: 23 V}, row: 23.0, column: "Capacitance[F]", conditions: "23 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 2.291, unit: µF, when: {bias_voltage: 27.75 V}, row: 27.75, column: "Capacitance[F]", conditions: "27.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.969, unit: µF, when: {bias_voltage: 32 V}, row: 32.0, column: "Capacitance[F]", conditions: "32 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.706, unit: µF, when: {bias_voltage: 36.25 V}, row: 36.25, column: "Capacitance[F]", conditions: "36.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.482, unit: µF, when: {bias_voltage: 40.75 V}, row: 40.75, column: "Capacitance[F]", conditions: "40.75 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.293, unit: µF, when: {bias_voltage: 45.5 V}, row: 45.5, column: "Capacitance[F]", conditions: "45.5 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 1.148, unit: µF, when: {bias_voltage: 50 V}, row: 50.0, column: "Capacitance[F]", conditions: "50 V DC, 10 mV AC, 25 °C"}
  - mpn: GRM31CR61A476ME15
    document: {title: Murata SimSurfing DC-bias export GRM31CR61A476ME15, revision: 2025/05/05, sha256: c81af4aff8b9a27c17598e3da559c91a9a926ca59d3c3936dc7d626b011483b5, format: csv}
    order_codes: [{mpn: GRM31CR61A476ME15, status: In Production, page: 0}]
    values:
      - {quantity: kind, text: ceramic, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: dielectric, text: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: capacitance, typ: 47, unit: µF, printed: 47uF, row: file name, reading: code, column: capacitance}
      - {quantity: tolerance, max: 20, unit: "%", printed: PM20, row: file name, reading: code, column: tolerance}
      - {quantity: rated_voltage, max: 10, unit: V, printed: 10V, row: file name, reading: code, column: rated voltage}
      - {quantity: package, text: 1206, row: file name, reading: code, column: size}
      - {quantity: mounting, text: smd, printed: 1206, row: file name, reading: code, column: size}
      - {quantity: operating_temperature, min: -55, max: 85, unit: °C, printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: temperature_change, max: 15, unit: "%", printed: X5R, row: file name, reading: code, column: dielectric}
      - {quantity: biased_capacitance, typ: 36.77, unit: µF, when: {bias_voltage: 0 V}, row: 0.0, column: "Capacitance[F]", conditions: "0 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 36.96, unit: µF, when: {bias_voltage: 0.4 V}, row: 0.4, column: "Capacitance[F]", conditions: "0.4 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 35.80, unit: µF, when: {bias_voltage: 0.9 V}, row: 0.9, column: "Capacitance[F]", conditions: "0.9 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 32.75, unit: µF, when: {bias_voltage: 1.6 V}, row: 1.6, column: "Capacitance[F]", conditions: "1.6 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 24.44, unit: µF, when: {bias_voltage: 3.25 V}, row: 3.25, column: "Capacitance[F]", conditions: "3.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 20.24, unit: µF, when: {bias_voltage: 4.25 V}, row: 4.25, column: "Capacitance[F]", conditions: "4.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 17.01, unit: µF, when: {bias_voltage: 5.2 V}, row: 5.2, column: "Capacitance[F]", conditions: "5.2 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 14.30, unit: µF, when: {bias_voltage: 6.2 V}, row: 6.2, column: "Capacitance[F]", conditions: "6.2 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 12.13, unit: µF, when: {bias_voltage: 7.2 V}, row: 7.2, column: "Capacitance[F]", conditions: "7.2 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 10.31, unit: µF, when: {bias_voltage: 8.25 V}, row: 8.25, column: "Capacitance[F]", conditions: "8.25 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 8.789, unit: µF, when: {bias_voltage: 9.35 V}, row: 9.35, column: "Capacitance[F]", conditions: "9.35 V DC, 10 mV AC, 25 °C"}
      - {quantity: biased_capacitance, typ: 8.044, unit: µF, when: {bias_voltage: 10 V}, row: 10.0, column: "Capacitance[F]", conditions: "10 V DC, 10 mV AC, 25 °C"}
