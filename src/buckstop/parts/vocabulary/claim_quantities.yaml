# Which quantity a figure is, from its unit and the tags of the words around it (claims.yaml).
#
# unit -> quantity -> the sets of tags that name it, parted by commas. The first quantity that fits wins.
# A ? marks a guess: it may confirm a figure, but never calls one wrong or given.
# A quantity that begins with `other` is one that the auditor has no check for.
named_by:
  V:
    other_hysteresis: hysteresis
    input_ripple: input ripple
    esr_ripple: esr ripple, esr
    capacitive_ripple: capacitive ripple, capacitive
    output_ripple: ripple, swing
    switch_drop: saturation
    sense_threshold: sense threshold, sense limit, limit threshold
    sense_voltage: sense
    plateau: plateau
    other: other, step, bootstrap, tolerance, peak, overvoltage
    uvlo: lockout
    enable_pin: enable absolute, enable withstand
    enable_threshold: enable threshold, enable limit, enable ?
    feedback_threshold: reference threshold
    gate_threshold: gate threshold, mosfet threshold, threshold
    dropout: dropout
    vf: drop diode, forward, drop ?
    vds: drain
    vgs: gate
    feedback_pin: reference absolute, reference withstand
    set_voltage: divider result, divider output
    vref: reference
    rated_voltage: reverse, capacitor, diode, mosfet
    switch_voltage: switch
    vin: input
    vout: output, load
    rail: rail
    headline_voltage: rating, device, absolute, range, operating, max, min, limit
  A:
    load_step: step
    leakage: leakage, reverse
    surge: surge
    driven_load: gate load
    gate_current: gate
    other: other, enable, reference, divider, bootstrap, soft_start, foldback
    shutdown_current: shutdown
    quiescent_current: quiescent
    standby_current: standby
    adjust_current: adjust
    isat: saturation
    valley_limit: valley limit, low_side limit
    current_limit: limit, peak limited, switch limited
    heat_current: heating, inductor rms rating
    cin_rms: input capacitor, input rms, input ripple
    cout_rms: output capacitor rms
    capacitor_ripple: capacitor ripple rating, capacitor rms
    boundary_current: critical
    peak_output: peak output, peak load
    ripple: swing, ripple
    peak: peak
    valley: valley
    inductor_rms: rms
    diode_current: diode average
    rated_current: diode, forward, drain, mosfet, inductor rating
    switch_current: switch
    inductor_current: inductor average, inductor current
    other_pin: pin
    iin: input
    iout: output, load
    drawn_current: draw ?
    headline_current: rating, device, max
  Hz:
    crossover: crossover
    rhp_zero: right_half
    esr_zero: esr zero
    resonance: resonance
    other: other, zero, esr, capacitor
    foldback_frequency: foldback
    fsw: frequency, switching, switch, device, rating, operating
  Ω:
    esr: esr
    dcr: copper, inductor
    r_top: top
    r_bottom: bottom
    either_switch: high_side low_side
    rds_low: low_side
    rds_on: conduction, mosfet, switch, high_side
    r_load: load
    r_sense: sense
    other: other, enable, gate, frequency
    r1: first
    r2: second
    resistance: resistance, divider, reference
  H:
    critical_inductance: critical
    other: other
    inductance: inductor
  F:
    other: other
    boot_capacitance: bootstrap
    small_capacitance: bypass, soft_start
    cin: input
    cout: output
    capacitance: capacitor
  s:
    soft_start: soft_start
    edge_time: edge
    on_time: on_time, conduction
    off_time: off_time, shutdown ?
    period: period
  W:
    other: other
    sense_loss: sense loss
    power_rating: rating power, rating loss, resistance
    switching_loss: switching loss
    gate_loss: gate loss
    diode_loss: diode
    copper_loss: copper, inductor loss
    low_side_loss: low_side
    conduction_loss: conduction, high_side
    loss: loss
    pin: input
    pout: output, load
    drawn_power: draw ?
    rated_power: rating
    summed_loss: total
  ratio:
    other: other, step, saturation
    overvoltage: overvoltage
    duty: duty
    efficiency: efficiency
    ripple_ratio: ripple
    tolerance: tolerance, resistance, reference
  °C:
    other: other, hysteresis
    thermal_shutdown: overheat, shutdown
    storage_temperature: storage
    temperature_rise: rise
    tj: junction
    ambient: ambient
    other_place: case, board
    temperature_limit: limit ?
    temperature_range: operating, rating, range
  °C/W:
    theta_jc: case
    other: to_board, other
    theta_ja: thermal, ambient
  m:
    other: other
    height: height
  C:
    gate_charge: gate, total

# With no word to name it, a figure in one of these units can only be this.
by_unit: {Hz: fsw, H: inductance, F: capacitance, °C/W: theta_ja, C: gate_charge}
# The units in which a question may want its answer, best first, by the first line whose tags it holds.
asked_in:
  {duty: ratio, efficiency: ratio, ripple ratio: ratio, loss: W, power: W, current: A, voltage: V, junction: °C, temperature: °C, rise: °C,
   frequency: Hz, resonance: Hz, zero: Hz, on_time: s, off_time: s, period: s, resistance: Ω, inductor ripple: A, output ripple: V,
   input ripple: V, ripple: V A, swing: A, peak: A, valley: A, rms: A, esr: Ω, inductor: H, capacitor: F, output: V}
# The inputs that a figure of a question may be, if no word names it.
unnamed_inputs: {V: vin vout vref output_ripple input_ripple, A: iout iin ripple, °C: ambient, W: loss, ratio: ripple_ratio, "": fsw}
# A second rule for a quantity needs a name of its own.
same_as:
  surge: =surge_current
  adjust_current: =adjust_pin_current
  plateau: =gate_plateau_voltage
  temperature_limit: tj
  switch_drop: =saturation_voltage
  overvoltage: =overvoltage_threshold
  summed_loss: loss
  boot_capacitance: =bootstrap_capacitance
  driven_load: iout
  feedback_threshold: vref
  either_switch: rds_on
  rated_power: power_rating
  set_voltage: vout
  drawn_current: iin
  drawn_power: pin
# Right after a part number, a bare figure is the part's headline rating.
beside_part: {V: headline_voltage, A: headline_current, Ω: resistance}
dimensions: {voltage: V, current: A, resistance: Ω, power: W, frequency: Hz, temperature: °C, inductor: H, capacitor: F,
             duty: ratio, efficiency: ratio, ratio: ratio, on_time: s, off_time: s, period: s, time: s, thermal: °C/W}

# quantity -> category -> the catalogue's quantities that answer it, best first.
in_catalogue:
  vin: {regulator: input_voltage}
  vout: {regulator: output_voltage fixed_output_voltage}
  iout: {regulator: output_current}
  fsw: {regulator: frequency_range switching_frequency}
  vref: {regulator: reference_voltage}
  uvlo: {regulator: uvlo_rising uvlo_falling}
  enable_pin: {regulator: enable_pin_voltage}
  feedback_pin: {regulator: feedback_pin_voltage}
  enable_threshold: {regulator: enable_threshold enable_high enable_threshold_falling enable_low}
  gate_current: {regulator: driver_current}
  sense_threshold: {regulator: current_sense_threshold}
  dropout: {regulator: dropout_voltage}
  switch_voltage: {regulator: switch_node_voltage}
  current_limit: {regulator: current_limit valley_current_limit}
  switch_current: {regulator: switch_current_rating current_limit}
  valley_limit: {regulator: valley_current_limit}
  peak_output: {regulator: peak_output_current}
  shutdown_current: {regulator: shutdown_current}
  quiescent_current: {regulator: quiescent_current no_load_input_current}
  standby_current: {regulator: shutdown_current quiescent_current}
  foldback_frequency: {regulator: foldback_frequency}
  duty: {regulator: duty_max}
  on_time: {regulator: min_on_time}
  off_time: {regulator: min_off_time}
  soft_start: {regulator: soft_start_time}
  efficiency: {regulator: efficiency}
  thermal_shutdown: {regulator: thermal_shutdown}
  rds_on: {regulator: high_side_resistance low_side_resistance, mosfet: on_resistance on_resistance_hot}
  rds_low: {regulator: low_side_resistance, mosfet: on_resistance on_resistance_hot}
  vds: {mosfet: drain_source_voltage}
  vgs: {mosfet: gate_source_voltage}
  gate_threshold: {mosfet: gate_threshold_voltage}
  gate_charge: {mosfet: gate_charge}
  vf: {diode: forward_voltage, mosfet: forward_voltage}
  leakage: {diode: reverse_current reverse_current_hot, mosfet: drain_leakage_current}
  diode_current: {diode: forward_current}
  rated_voltage: &volts {capacitor: rated_voltage, diode: reverse_voltage, mosfet: drain_source_voltage, resistor: rated_voltage}
  headline_voltage: {<<: *volts, regulator: input_voltage}
  rated_current: &amps {diode: forward_current, mosfet: drain_current, inductor: rms_current saturation_current}
  headline_current: {<<: *amps, regulator: output_current, capacitor: ripple_current}
  isat: {inductor: saturation_current}
  heat_current: {inductor: rms_current}
  inductor_rms: {inductor: rms_current}
  inductance: {inductor: inductance}
  dcr: {inductor: dc_resistance}
  capacitance: {capacitor: capacitance}
  cin: {capacitor: capacitance, mosfet: ciss}
  cout: {capacitor: capacitance, mosfet: coss}
  esr: {capacitor: esr}
  capacitor_ripple: {capacitor: ripple_current}
  resistance: {resistor: resistance, mosfet: on_resistance}
  power_rating: {resistor: power_rating, mosfet: power_rating}
  tolerance: {resistor: tolerance, capacitor: tolerance, inductor: tolerance}
  tj: {any: junction_temperature}
  temperature_range: {any: operating_temperature junction_temperature}
  storage_temperature: {any: storage_temperature}
  theta_ja: {any: thermal_resistance_ja}
  theta_jc: {any: thermal_resistance_jc thermal_resistance_jc_top}
  height: {any: height}

# In a sentence that cites the datasheet, these are the regulator's recommendations.
recommended: {inductance: =recommended_inductance, cout: =recommended_output_capacitance, cin: =input_capacitance}

# The designer sets these, so one that is plainly stated is a premise.
chosen: vin vout iout fsw ambient pout rail load_step inductance capacitance cin cout small_capacitance r_top r_bottom r1 r2
  resistance r_load r_sense tolerance vgs
# A part that is not named may be said to have these.
specified: rated_voltage rated_current isat heat_current capacitor_ripple height esr dcr vf vds power_rating
# A part has a limit for these, and a circuit has a working value.
two_sided: vin vout iout fsw duty on_time off_time tj efficiency vgs switch_voltage switch_current diode_current inductor_rms
  peak_output dropout gate_current
# How well the circuit performs. Nothing makes these premises but a word such as "assume".
promised: efficiency output_ripple input_ripple tj temperature_rise crossover
# These depend on the board or the working point, so a text may assume a value of its own for a named part.
estimated: theta_ja vf rds_on rds_low esr dcr efficiency quiescent_current gate_charge
# These say little, so a heading or an earlier clause may know better.
vague: headline_voltage headline_current rail resistance capacitance temperature_range loss
# What a design's ledger calls the same things.
in_ledger:
  vout: output_voltage vout vout_low vout_high
  fsw: switching_frequency timed_frequency mhz_timed_frequency on_time_frequency
  duty: duty
  ripple: ripple_current inductor_ripple
  peak: peak_current inductor_peak
  inductor_rms: inductor_rms_current inductor_rms
  output_ripple: output_ripple output_ripple_sum output_ripple_rss
  cin_rms: input_capacitor_rms cin_rms
  cout_rms: output_capacitor_rms cout_rms
  tj: junction_temperature
  loss: loss total_loss
  diode_loss: catch_diode_loss diode_loss
