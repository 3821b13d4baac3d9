# Names in SPICE files, in lower case and without underscores.
output_nodes: [out, vout, output, vo, out1, vout1]
# What a `.meas` result is taken to be, by its name.
measurements:
  mean: [vavg, voutavg, voutmean, voutdc, vmean]
  ripple: [vpp, ripple, vripple, voutpp, voutripple, outputripple]
  efficiency: [eff, efficiency, eta]
  phase_margin: [pm, phasemargin]
  gain_margin: [gainmargin]
# By its expression, if that is a function of the output alone. An expression overrules a name.
functions: {avg: mean, pp: ripple}
