# How each quantity follows from others, under each accepted convention. The names are those of claim_quantities.yaml.
#
# [topologies, convention, how, options]. `how` is a formula, or a calculator with its inputs as input=quantity; an
# input that is not listed is the quantity of the same name, or else stays at its default.
# Options: `needs` are tags, one of which the text must hold before the convention can vouch for a figure.
# `refutes` are tags, one of which it must hold before a mismatch makes the figure wrong; `never` is not a tag.
duty:
  - [buck, ideal, vout / vin]
  - [buck, drops, "duty: vf"]
  - [buck, drops, "duty: rds_on dcr vf"]
  - [buck, drops, (vout + vf) / (vin + vf)]
  - [buck, efficiency, vout / (vin * efficiency)]
  - [boost, ideal, 1 - vin / vout]
  - [boost, drops, 1 - vin / (vout + vf)]
  - [boost, efficiency, 1 - efficiency * vin / vout]
  - [buck_boost, ideal, vout / (vin + vout)]
  - [any, definition, on_time * fsw, {refutes: never}]
on_time:
  - [any, definition, "on_time:"]
off_time:
  - [any, definition, "fall_time:"]
period:
  - [any, definition, 1 / fsw]
ripple:
  - [buck, ideal, "inductor_ripple: vin_max=vin"]
  - [buck, duty, (vin - vout) * duty / (inductance * fsw)]
  - [buck, duty, vout * (1 - duty) / (inductance * fsw)]
  - [buck, drops, (vout + vf) * (1 - duty) / (inductance * fsw)]
  - [buck, derated, vout * (vin - vout) / (vin * 0.8 * inductance * fsw), {needs: derated}]
  - [boost buck_boost, duty, vin * duty / (inductance * fsw)]
  - [boost, ideal, "boost_inductor_ripple: vin_min=vin"]
  - [any, ratio, ripple_ratio * inductor_current]
ripple_ratio:
  - [any, definition, ripple / inductor_current]
inductor_current:
  - [buck, definition, iout]
  - [boost buck_boost, duty, iout / (1 - duty)]
  - [boost, ideal, iout * vout / vin]
  - [boost, efficiency, iout * vout / (vin * efficiency)]
  - [boost, definition, iin]
iin:
  - [buck boost buck_boost, ideal, iout * vout / vin, {refutes: ideal}]
  - [buck boost buck_boost, efficiency, iout * vout / (vin * efficiency)]
  - [any, definition, pin / vin]
  - [ldo, definition, iout]
peak:
  - [any, triangle, "peak_current: iout=inductor_current"]
valley:
  - [any, triangle, "valley_current: iout=inductor_current"]
inductor_rms:
  - [any, triangle, "inductor_rms_current: iout=inductor_current"]
boundary_current:
  - [buck, triangle, ripple / 2]
  - [boost, triangle, ripple * (1 - duty) / 2]
inductance:
  - [buck, ideal, "inductance_min: vin_max=vin"]
  - [buck, ideal, vout * (vin - vout) / (vin * ripple * fsw)]
  - [buck, duty, (vin - vout) * duty / (ripple * fsw)]
  - [buck, drops, (vout + vf) * (1 - duty) / (ripple * fsw)]
  - [boost buck_boost, duty, vin * duty / (ripple * fsw)]
critical_inductance:
  - [buck, duty, vout * (1 - duty) / (2 * iout * fsw)]
  - [boost, duty, vin * duty * (1 - duty) / (2 * iout * fsw)]
esr_ripple:
  - [buck, esr_term, ripple * esr]
  - [boost, esr_term, peak * esr]
capacitive_ripple:
  - [buck, capacitive_term, ripple / (8 * fsw * cout)]
  - [boost, capacitive_term, iout * duty / (fsw * cout)]
output_ripple:
  - [buck, sum, "output_ripple_sum: ripple_current=ripple esr"]
  - [buck, rss, "output_ripple_rss: ripple_current=ripple esr"]
  - [boost, sum, iout * duty / (fsw * cout) + peak * esr]
  - [any, sum, capacitive_ripple + esr_ripple]
  - [any, capacitive_term, capacitive_ripple, {refutes: ceramic esr ideal capacitive}]
  - [any, esr_term, esr_ripple]
input_ripple:
  - [buck, duty, "input_ripple: duty", {refutes: ceramic esr ideal}]
  - [buck, duty, "input_ripple: duty esr", {refutes: never}]
  - [buck, half_duty, "input_ripple:", {refutes: never}]
cout:
  - [buck, capacitive_term, ripple / (8 * fsw * output_ripple)]
  - [boost, capacitive_term, iout * duty / (fsw * output_ripple)]
cin:
  - [buck, duty, iout * duty * (1 - duty) / (fsw * input_ripple)]
  - [buck, half_duty, iout / (4 * fsw * input_ripple)]
esr:
  - [buck, esr_term, output_ripple / ripple]
cin_rms:
  - [buck, duty, iout * √(duty * (1 - duty))]
  - [buck, half_duty, iout / 2, {needs: guaranteed max, refutes: never}]
cout_rms:
  - [buck, triangle, ripple / √12]
  - [boost, duty, iout * √(duty / (1 - duty))]
diode_current:
  - [buck, duty, "diode_current:"]
  - [boost, definition, iout]
vout:
  - [ldo, floating, "floating_vout:"]
  - [any, divider, "vout:"]
  - [any, divider, "vout: r_top=r1 r_bottom=r2"]
  - [any, divider, "vout: r_top=r2 r_bottom=r1"]
r_top:
  - [any, divider, "r_top:"]
  - [any, divider, "r_top: r_bottom=r2"]
r_bottom:
  - [any, divider, "r_bottom:"]
  - [any, divider, "r_bottom: r_top=r1"]
r1:
  - [any, divider, "r_top: r_bottom=r2"]
  - [any, divider, "r_top:"]
  - [any, divider, "r_bottom: r_top=r2"]
r2:
  - [any, divider, "r_bottom: r_top=r1"]
  - [any, divider, "r_bottom:"]
  - [any, divider, "r_top: r_bottom=r1"]
r_load:
  - [any, definition, vout / iout]
iout:
  - [any, definition, pout / vout]
pout:
  - [any, definition, vout * iout]
pin:
  - [any, efficiency, pout / efficiency]
  - [any, definition, pout + loss]
  - [any, definition, vin * iin, {refutes: never}]
efficiency:
  - [ldo, ideal, vout / vin]
  - [ldo, linear, vout * iout / (vin * (iout + quiescent_current))]
  - [any, definition, pout / (pout + loss), {refutes: total}]
  - [any, definition, pout / pin]
dropout:
  - [any, definition, vin - vout, {refutes: never}]
loss:
  - [ldo, linear, "linear_loss:"]
  - [ldo, linear, "linear_loss: idle=quiescent_current"]
  - [any, efficiency, pout * (1 / efficiency - 1), {refutes: total}]
  - [any, definition, pin - pout, {refutes: total}]
  - [any, terms, conduction_loss + switching_loss, {refutes: never}]
  - [any, terms, conduction_loss + switching_loss + gate_loss, {refutes: never}]
  - [any, terms, conduction_loss + switching_loss + diode_loss + copper_loss, {refutes: never}]
  - [any, thermal, (tj - ambient) / theta_ja, {refutes: never}]
power_rating:
  - [any, thermal, (tj - ambient) / theta_ja, {refutes: never}]
conduction_loss:
  - [buck boost, duty, inductor_current ^ 2 * rds_on * duty]
  - [buck boost, duty, inductor_rms ^ 2 * rds_on * duty]
  - [buck, duty, iout ^ 2 * (rds_on * duty + rds_low * (1 - duty))]
  - [any, always_on, iout ^ 2 * rds_on, {needs: never}]
low_side_loss:
  - [buck, duty, "low_side_loss: inductor_rms=iout"]
  - [buck, duty, "low_side_loss: inductor_rms=iout rds_low=rds_on"]
  - [boost, duty, "boost_conduction_loss: inductor_rms=inductor_current rds_on=rds_low"]
diode_loss:
  - [buck, duty, vf * iout * (1 - duty)]
  - [buck boost, definition, vf * diode_current]
copper_loss:
  - [any, definition, "inductor_loss: inductor_rms=inductor_current"]
  - [any, triangle, "inductor_loss:"]
gate_loss:
  - [any, definition, gate_charge * vgs * fsw]
  - [any, both_switches, 2 * gate_charge * vgs * fsw, {needs: both total}]
gate_current:
  - [any, definition, gate_charge * fsw]
  - [any, both_switches, 2 * gate_charge * fsw, {needs: both total}]
switching_loss:
  - [buck, edges, "switching_loss:", {refutes: never}]
  - [buck, edges, vin * iout * fsw * edge_time / 2, {refutes: never}]
  - [boost, edges, "boost_switching_loss:", {refutes: never}]
sense_voltage:
  - [any, definition, inductor_current * r_sense]
  - [any, triangle, peak * r_sense]
  - [any, definition, current_limit * r_sense]
sense_loss:
  - [any, definition, inductor_current ^ 2 * r_sense]
  - [buck, duty, iout ^ 2 * r_sense * (1 - duty)]
  - [any, duty, inductor_current ^ 2 * r_sense * duty]
r_sense:
  - [any, definition, sense_threshold / current_limit, {refutes: never}]
  - [any, triangle, sense_threshold / peak, {refutes: never}]
temperature_rise:
  - [any, thermal, heat * theta_ja]
  - [any, definition, tj - ambient, {refutes: never}]
tj:
  - [any, thermal, "junction_temperature: loss=heat"]
  - [any, thermal, ambient + temperature_rise]
resonance:
  - [buck, definition, 1 / (2 * π * √(inductance * cout))]
esr_zero:
  - [any, definition, 1 / (2 * π * esr * cout)]
rhp_zero:
  - [boost, ideal, "boost_rhp_zero: vin_min=vin"]
  - [boost, duty, "rhp_zero: load=r_load"]
