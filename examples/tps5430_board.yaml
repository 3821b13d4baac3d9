# buckstop check examples/tps5430_board.yaml
topology: buck
spec:
  vin_min: 11 V
  vin_max: 20 V
  vout: 5 V
  iout_max: 2.5 A
  ambient_max: 50 °C
  ripple_max: 50 mV
parts:
  regulator: {mpn: TPS5430}
  inductor: {mpn: SRP1265A-150M}
  diode: {mpn: SS34}
  input_capacitor: {value: 10 µF, kind: ceramic, voltage: 50 V, count: 2}
  output_capacitor: {value: 220 µF, kind: polymer, voltage: 16 V, esr: 40 mΩ, irms: 2 A}
  bootstrap_capacitor: {value: 10 nF, kind: ceramic, voltage: 50 V}
  feedback_top: {value: 10k, tolerance: 1%}
  feedback_bottom: {value: 3.24k, tolerance: 1%}
