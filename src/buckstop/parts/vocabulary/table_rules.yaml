# Which words of table_words.yaml name which quantity. The first rule that fits a row and its unit wins.
# In a rule, `a|b` is either word, `?a` allows a subject, `!a` forbids a word in the label, `~a` also in its symbol, conditions and section, and `^a` may also stand in the heading
# of the row's section. A rule with no quantity sets a row aside. One whose quantity is not in quantities.yaml is idle.

any:
  - [thermal_psi_jb, psi jb ?stranger]
  - [thermal_psi_jt, psi top ?stranger]
  - [thermal_resistance_ja, ja ?stranger]
  - [thermal_resistance_jc_top, jc top ?stranger]
  - [thermal_resistance_jc, jc ?stranger]
  - [thermal_resistance_jb, jb ?stranger]
  - [thermal_resistance_jl, jl ?stranger]
  - [esd_cdm, cdm ?foreign ?stranger]
  - [esd_hbm, hbm ?foreign ?stranger]
  - [junction_temperature, junction storage]
  - [storage_temperature, storage]
  - [lead_temperature, lead temperature ?stranger]
  - [junction_temperature, junction temperature|operating|maximum]
  - [operating_temperature, temperature operating|ambient]
  - [power_rating, dissipation]

regulator:
  - [thermal_shutdown_hysteresis, ^overheat hysteresis ?shutdown]
  - [thermal_shutdown_hysteresis, ^thermal hysteresis]
  - [thermal_shutdown_recovery, ^overheat recovery|falling|restart ?shutdown]
  - [thermal_shutdown, ^overheat ?shutdown]
  - [thermal_hiccup_cycles, ^overheat hiccup ?shutdown]
  - [hiccup_wait_cycles, hiccup wait ?limit]
  - [hiccup_restart_cycles, hiccup restart ?limit]
  - [hiccup_wait_time, hiccup wait ?limit]
  - [hiccup_time, hiccup time ?limit]
  - [hiccup_feedback_threshold, feedback hiccup|short ?hiccup ?short]
  - [bootstrap_uvlo, ^boot uvlo|undervoltage ?gate ?foreign]
  - [vcc_uvlo_hysteresis, vcc uvlo|undervoltage hysteresis]
  - [vcc_uvlo_falling, vcc uvlo|undervoltage falling]
  - [vcc_uvlo_rising, vcc uvlo|undervoltage]
  - [vcc_current_limit, vcc limit]
  - [vcc_dropout_voltage, vcc dropout]
  - [vcc_supply_current, vcc operating current]
  - [adjust_pin_current_change, adjust current change ?foreign]
  - [adjust_pin_current, adjust current ?foreign]
  - [line_regulation, line regulation]
  - [line_regulation_voltage, line regulation]
  - [line_regulation_per_volt, line regulation]
  - [load_regulation, load regulation !minimum]
  - [load_regulation_voltage, load regulation !minimum]
  - [ripple_rejection, ripple rejection|regulation ?foreign ?regulation]
  - [output_noise, noise ?foreign]
  - [long_term_stability, longterm ?foreign]
  - [temperature_stability, temperature stability ?foreign !frequency ~oscillator]
  - [differential_voltage, input output differential ?foreign]
  - [uvlo_hysteresis, undervoltage vin hysteresis]
  - [uvlo_falling, undervoltage vin falling]
  - [uvlo_rising, undervoltage vin]
  - [uvlo_hysteresis, ^uvlo hysteresis]
  - [uvlo_falling, ^uvlo falling|shutdown !rising]
  - [uvlo_rising, uvlo]
  - [uvlo_rising, ^uvlo rising]
  - [power_good_hysteresis, ^good hysteresis ?feedback]
  - [power_good_hysteresis_voltage, ^good hysteresis ?feedback]
  - [power_good_upper_threshold, ^good upper ?feedback]
  - [power_good_lower_threshold, ^good lower ?feedback]
  - [power_good_upper_threshold, good overvoltage ?feedback]
  - [power_good_lower_threshold, good undervoltage ?feedback]
  - [power_good_leakage_current, ^good leakage]
  - [power_good_resistance, good resistance ?pulldown]
  - [power_good_delay, good delay]
  - [power_good_valid_input_voltage, good minimum input|vin]
  - [power_good_low_voltage, good low output]
  - [power_good_low_voltage, good low voltage !threshold]
  - [power_good_threshold_voltage, good threshold ?feedback]
  - [shutdown_current, shutdown current|quiescent ?enable !source]
  - [shutdown_current, quiescent|vin disabled current]
  - [no_load_input_current, regulating current input|vin !quiescent]
  - [active_supply_current, active current vin|quiescent|input]
  - [quiescent_current, quiescent ?skip !output]
  - [enable_hysteresis_current, ^enable hysteresis]
  - [enable_hysteresis, ^enable hysteresis]
  - [enable_standby_threshold, enable vcc]
  - [shutdown_threshold, ^enable shutdown threshold]
  - [enable_pulldown_resistance, enable resistance ?pulldown]
  - [enable_pullup_current, enable source current]
  - [enable_input_current, enable leakage|pulldown ?leakage ?pulldown]
  - [enable_pullup_current, ^enable current below]
  - [enable_pin_current, ^enable current above]
  - [enable_input_current, enable current]
  - [enable_high, ^enable high]
  - [enable_low, ^enable low]
  - [enable_threshold_falling, ^enable falling !rising]
  - [enable_threshold, enable threshold|rising]
  - [enable_delay, enable delay|comp ?delay ?comp]
  - [soft_start_transconductance, transconductance soft ?amplifier]
  - [power_stage_transconductance, comp sw|switch transconductance|current]
  - [power_stage_transconductance, comp transconductance ?foreign]
  - [error_amplifier_transconductance, ^amplifier transconductance]
  - [error_amplifier_gain, ^amplifier gain]
  - [error_amplifier_gain_db, ^amplifier gain]
  - [error_amplifier_resistance, amplifier output resistance]
  - [error_amplifier_bandwidth, ^amplifier bandwidth]
  - [error_amplifier_current, amplifier source|sink]
  - [feedback_current, feedback current ?leakage]
  - [feedback_current, ^amplifier input current]
  - [light_load_reference_voltage, feedback skip]
  - [reference_voltage, feedback|reference voltage|threshold !input !high !low !output ?regulation]
  - [soft_start_current, soft current !sink]
  - [soft_start_current, ^soft source current]
  - [soft_start_time, soft time]
  - [soft_start_cycles, soft time]
  - [pulse_skip_current, skip current|peak ?limit !switch]
  - [zero_cross_current, zero]
  - [current_limit_delay, limit delay]
  - [valley_current_limit, ^limit lowside|valley current|limit !sink !peak ?lowside]
  - [current_limit, limit !sink !average ?highside ?skip]
  - [low_side_resistance, ^lowside resistance]
  - [high_side_resistance, ^highside resistance]
  - [high_side_resistance, resistance switch|sw]
  - [saturation_voltage, saturation voltage]
  - [switch_leakage_current, leakage sw|switch|output|highside ?highside]
  - [min_on_time, minimum ontime]
  - [max_on_time, maximum ontime]
  - [min_off_time, minimum offtime]
  - [on_time, ontime]
  - [dead_time, deadtime]
  - [duty_max, maximum duty]
  - [pll_lock_time, pll time]
  - [sync_pulse_width, sync pulse]
  - [sync_delay, sync delay]
  - [sync_frequency, sync frequency]
  - [sync_high, sync high|rising threshold|voltage !output]
  - [sync_low, sync low|falling threshold|voltage !output]
  - [foldback_frequency, short frequency]
  - [frequency_range, frequency range]
  - [switching_frequency, frequency oscillator|operating !minimum !maximum]
  - [undervoltage_threshold, undervoltage ?hiccup]
  - [output_overvoltage_hysteresis, overvoltage hysteresis !vin !input]
  - [output_overvoltage, output overvoltage]
  - [overvoltage_threshold_falling, overvoltage falling|recovery ?feedback]
  - [overvoltage_threshold, overvoltage ?feedback]
  - [vcc_voltage, vcc voltage|regulation !threshold !input !range ?regulation]
  - [bootstrap_capacitance, boot capacitance]
  - [recommended_inductance, inductance]
  - [output_effective_capacitance, cout effective]
  - [input_effective_capacitance, cin effective]
  - [dropout_voltage, dropout ?stranger !regulator]
  - [efficiency, efficiency]
  - [output_regulation, output voltage regulation]
  - [input_voltage, input|vin voltage|range !high !low !threshold !rising !falling !output !frequency !logic !bias ~amplifier ~another_symbol]
  - [output_voltage, output voltage range !high !low !maximum !minimum]
  - [fixed_output_voltage, output voltage !high !low !input !threshold !maximum !minimum !rt !sw !regulator ~vcc ~another_symbol]
  - [minimum_load_current, minimum load current ?regulation]
  - [output_current, output|load current !sink !source !peak !minimum !maximum !reference !average !quiescent]

diode:
  - [reverse_voltage, reverse repetitive voltage]
  - [surge_current, surge]
  - [rms_forward_current, rms forward]
  - [forward_current, average current]
  - [forward_voltage, forward voltage]
  - [reverse_current, reverse current ?leakage]
  - [junction_capacitance, capacitance]

mosfet:
  - [gate_threshold_voltage, gate threshold voltage]
  - [gate_plateau_voltage, gate plateau]
  - [gate_leakage_current, gate leakage !zerogate]
  - [drain_leakage_current, zerogate|leakage current drain|zerogate]
  - [synchronous_gate_charge, gate total sync]
  - [threshold_gate_charge, gate source threshold|vth]
  - [gate_drain_charge, gate gatedrain]
  - [gate_source_charge, gate gatesource source]
  - [gate_charge, gate source total]
  - [switching_charge, oscillator source]
  - [output_charge, output source]
  - [gate_resistance, gate resistance]
  - [gate_source_voltage, gate gatesource voltage]
  - [on_resistance, drain resistance]
  - [breakdown_voltage, breakdown]
  - [drain_source_voltage, drain voltage !transient]
  - [reverse_recovery_charge, reverse recovery source ?foreign]
  - [reverse_recovery_time, reverse time|foreign ?foreign]
  - [forward_voltage, forward voltage ?foreign]
  - [body_diode_current, continuous diode current ?foreign]
  - [drain_current, continuous current !forward !diode]
  - [pulsed_drain_current, pulsed current ?foreign !diode]
  - [forward_transconductance, transconductance]
  - [turn_on_delay, rising delay]
  - [turn_off_delay, falling delay]
  - [turn_on_rise_time, rising time]
  - [turn_off_fall_time, falling time]
  - [avalanche_current, avalanche current ?foreign]
  - [body_diode_pulse_current, diode pulse|pulsed current ?foreign]
  - [crss, reverse capacitance]
  - [ciss, cin]
  - [coss, cout]

# The headings of a table with one part a row.
inductor_columns:
  - [dc_resistance, dcr|resistance ?foreign]
  - [saturation_current, saturation ?foreign]
  - [rms_current, rms ?foreign]
  - [rms_current, rated current ?foreign]
  - [self_resonant_frequency, srf]
  - [tolerance, tol|foreign inductance]
  - [inductance, inductance ?foreign]

capacitor_columns:
  - [esr, esr]
  - [ripple_current, foreign current !leakage]
  - [capacitance, capacitance ?foreign]
  - [rated_voltage, rated !surge]
  - [diameter, diameter]
  - [height, length]

# The headings of a table of parts to use around a regulator. There a lone unit often tells enough.
regulator_columns:
  - [feedforward_capacitance, cff]
  - [input_capacitance, cin]
  - [bootstrap_capacitance, cboot|boot]
  - [vcc_capacitance, vcc|cvcc]
  - [recommended_output_capacitance, cout]
  - [recommended_output_capacitance, ""]
  - [recommended_inductance, ""]
  - [input_voltage, input|vin]
  - [output_voltage, output]
  - [output_current, load|output]
  - [switching_frequency, frequency]

# In a table of ratings, a voltage belongs to each pin that its row names.
pins:
  enable: enable_pin_voltage
  feedback: feedback_pin_voltage
  boot: boot_pin_voltage
  sw: switch_node_voltage
  comp: comp_pin_voltage
  rt: rt_pin_voltage
  soft: ss_pin_voltage
  vcc: vcc_pin_voltage
  good: power_good_pin_voltage
  vin: input_voltage

# These have such common words for names, and matter so much, that one unknown word in the label rules them out.
every_word_known: [input_voltage, output_voltage, fixed_output_voltage, output_current, reference_voltage, switching_frequency, vcc_voltage,
  current_limit, recommended_inductance, sync_high, sync_low]

# What a regulator's table of absolute maximum ratings gives, besides the voltages of pins.
absolute: [input_voltage, differential_voltage, bootstrap_capacitance, switch_leakage_current, junction_temperature, storage_temperature, lead_temperature, operating_temperature, esd_hbm, esd_cdm,
  thermal_resistance_ja, thermal_resistance_jc]

# A row's quantity is another in a table of operating conditions, in a boost converter, with wide limits, when hot, or with both a minimum and a maximum.
renamed:
  operating: {fixed_output_voltage: output_voltage, switching_frequency: frequency_range}
  boost: {high_side_resistance: low_side_resistance}
  wide: {fixed_output_voltage: output_voltage}
  hot: {reverse_current: reverse_current_hot, on_resistance: on_resistance_hot}
  two_sided: {enable_high: enable_threshold, enable_low: enable_threshold_falling}

# The test conditions that code acts on: quantity, the condition's quantity, and the words that lead its figure.
when:
  forward_voltage: {forward_current: [IF, ISD, IS, at]}
  on_resistance: {gate_source_voltage: [VGS]}
  on_resistance_hot: {gate_source_voltage: [VGS]}
  gate_charge: {gate_source_voltage: ["Qg(", "total (", VGS]}
by_temperature: [forward_voltage, reverse_current_hot, on_resistance_hot, drain_leakage_current]

# A label with one of these words is kept among the conditions.
qualifiers: [rising, falling, transient, variant, top]

# A design takes a quantity's first value. Of a characteristic the widest limit goes first, and of these the narrowest.
narrowest_first: [enable_high, enable_low, input_voltage, output_voltage, output_current, junction_temperature, operating_temperature, frequency_range,
  enable_pin_voltage, switch_node_voltage, boot_pin_voltage, bootstrap_voltage, drain_current, power_rating, forward_current]
# The rows of these are settings, so the bounds of one row stay together.
as_printed: [recommended_inductance, recommended_output_capacitance, feedforward_capacitance, switching_frequency, soft_start_time, on_time, efficiency, sync_high, sync_low, forward_voltage]

# Printed negative, as when a current leaves its pin, and kept as a magnitude.
magnitudes: [timing_offset, esd_hbm, esd_cdm, enable_pullup_current, enable_hysteresis_current, enable_pin_current, enable_input_current, soft_start_current,
  feedback_current, error_amplifier_current, switch_leakage_current, power_good_leakage_current]

# The bound of a lone figure that the table does not give one for.
lone_bounds:
  typ: [thermal_resistance_ja, thermal_resistance_jc, thermal_resistance_jc_top, thermal_resistance_jb, thermal_resistance_jl,
    thermal_psi_jt, thermal_psi_jb, junction_capacitance, inductance, capacitance, self_resonant_frequency, diameter, height,
    feedforward_capacitance, input_capacitance, bootstrap_capacitance, vcc_capacitance, recommended_output_capacitance, recommended_inductance]
  max: [esd_hbm, esd_cdm, drain_source_voltage, gate_source_voltage, avalanche_current, drain_current, pulsed_drain_current, power_rating,
    reverse_voltage, surge_current, rms_forward_current, forward_current, forward_voltage, reverse_current,
    saturation_current, rms_current, tolerance, esr, ripple_current, rated_voltage]

# In SI. A value outside its span is more likely a misread prefix or row than a real one, so it is not proposed.
spans:
  hiccup_feedback_threshold: [0.05, 2]
  input_voltage: [-80, 1000]
  uvlo_rising: [1.35, 100]
  uvlo_falling: [0.35, 100]
  pulse_skip_current: [0.001, 3]
  reference_voltage: [0.09, 5.5]
  quiescent_current: [1.0e-8, 0.03]
  shutdown_current: [1.0e-9, 0.001]
  feedback_current: [0, 5.0e-5]
  enable_input_current: [0, 5.0e-4]
  enable_pullup_current: [1.0e-8, 1.0e-4]
  enable_hysteresis_current: [1.0e-8, 1.0e-4]
  soft_start_current: [1.0e-7, 2.0e-4]
  soft_start_time: [2.0e-5, 0.2]
  current_limit: [0.02, 100]
  valley_current_limit: [0.02, 100]
  high_side_resistance: [0.001, 20]
  low_side_resistance: [0.001, 20]
  switching_frequency: [1.0e+4, 2.0e+7]
  min_on_time: [5.0e-9, 2.0e-6]
  min_off_time: [5.0e-9, 5.0e-6]
  duty_max: [0.3, 1]
  thermal_shutdown: [100, 200]
  power_good_upper_threshold: [1, 1.4]
  power_good_lower_threshold: [0.6, 1]
  overvoltage_threshold: [1, 1.6]
  error_amplifier_transconductance: [1.0e-6, 0.01]
  recommended_inductance: [1.0e-7, 0.003]
  recommended_output_capacitance: [1.0e-6, 0.01]
  inductance: [1.0e-9, 0.1]
  dc_resistance: [5.0e-5, 200]
  esr: [0.001, 50]
  ripple_current: [0.005, 30]
