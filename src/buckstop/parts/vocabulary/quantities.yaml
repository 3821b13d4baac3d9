# key: [SI unit, English names, Chinese names]. The first name of each list is the one that reports print.

# Any part
package: [text, [package], [封装]]
height: [m, [height, thickness], [高度, 厚度]]
length: [m, [length], [长度]]  # overall, with leads
width: [m, [width], [宽度]]  # overall, with leads
diameter: [m, [diameter], [直径]]
mounting: [text, [mounting], [安装方式]]  # smd, through_hole
operating_temperature: [°C, [operating temperature, ambient temperature], [工作温度, 环境温度]]
junction_temperature: [°C, [junction temperature], [结温]]
case_temperature: [°C, [case temperature], [壳温, 外壳温度]]
storage_temperature: [°C, [storage temperature], [存储温度, 储存温度]]
lead_temperature: [°C, [lead temperature], [引脚温度]]
qualification: [text, [qualification], [认证]]
price: ["", [unit price], [单价]]
currency: [text, [currency], [币种]]  # of the price: USD, CNY
stock: ["", [stock], [库存]]
lead_time: [s, [lead time], [交期]]
tolerance: [ratio, [tolerance], [容差, 精度]]
thermal_resistance_ja: [°C/W, [junction-to-ambient thermal resistance, RθJA, θJA], [结到环境热阻]]
thermal_resistance_jc: [°C/W, [junction-to-case thermal resistance, RθJC, θJC], [结到外壳热阻]]
thermal_resistance_jc_top: [°C/W, [junction-to-case (top) thermal resistance], [结到外壳顶部热阻]]
thermal_resistance_jb: [°C/W, [junction-to-board thermal resistance, RθJB], [结到电路板热阻]]
thermal_resistance_jl: [°C/W, [junction-to-lead thermal resistance, RθJL], [结到引脚热阻]]
thermal_psi_jt: [°C/W, [junction-to-top characterization parameter, ψJT], [结到顶部特征参数]]
thermal_psi_jb: [°C/W, [junction-to-board characterization parameter, ψJB], [结到电路板特征参数]]
power_rating: [W, [power rating, power dissipation], [额定功率, 耗散功率]]
esd_hbm: [V, [ESD rating (human-body model), HBM], [人体模型静电等级]]
esd_cdm: [V, [ESD rating (charged-device model), CDM], [充电器件模型静电等级]]

# Regulators: kind
topology: [text, [topology], [拓扑]]  # buck, buck_controller, boost, ldo
rectification: [text, [rectification], [整流方式]]  # synchronous, diode
control: [text, [control method], [控制方式]]  # voltage_mode, peak_current_mode, constant_on_time, and see docs/catalogue.md
compensation: [text, [compensation], [补偿方式]]  # internal, external, ripple_injection
light_load_mode: [text, [light-load mode], [轻载模式]]  # pulse_skipping, diode_emulation, forced_pwm
enable_connection: [text, [enable connection for always on], [常开时的使能接法]]  # float, input, ground, resistor (to the input), divider

# Regulators: ratings
input_voltage: [V, [input voltage, supply voltage, VIN], [输入电压]]
regulated_input_voltage: [V, [input range for the stated output accuracy], [保证输出精度的输入范围]]
output_voltage: [V, [output voltage, VOUT], [输出电压]]
fixed_output_voltage: [V, [fixed output voltage], [固定输出电压]]
output_current: [A, [output current, load current, IOUT], [输出电流, 负载电流]]
recommended_output_current: [A, [recommended output current], [推荐输出电流]]  # at one input and output voltage
minimum_load_current: [A, [minimum load current], [最小负载电流]]  # the feedback divider counts
peak_output_current: [A, [peak output current], [峰值输出电流]]
output_power: [W, [output power], [输出功率]]
efficiency: [ratio, [efficiency], [效率]]
dropout_voltage: [V, [dropout voltage], [最小压降, 压差]]
light_load_headroom: [V, [headroom needed at light load], [轻载所需压差]]  # Vin - Vout
output_regulation: [ratio, [line and load regulation], [线性与负载调整率]]
switch_node_voltage: [V, [switch node voltage, SW voltage, PH voltage], [开关节点电压]]
bootstrap_voltage: [V, [bootstrap voltage], [自举电压]]  # BOOT to SW
feedback_pin_voltage: [V, [feedback pin voltage], [反馈引脚电压]]
enable_pin_voltage: [V, [enable pin voltage], [使能引脚电压]]
boot_pin_voltage: [V, [BOOT pin voltage], [BOOT 引脚电压]]  # to ground
comp_pin_voltage: [V, [COMP pin voltage], [COMP 引脚电压]]
rt_pin_voltage: [V, [timing pin voltage, RT pin voltage], [定时引脚电压]]
ss_pin_voltage: [V, [soft-start pin voltage, SS pin voltage], [软启动引脚电压]]
vcc_pin_voltage: [V, [VCC pin voltage], [VCC 引脚电压]]
enable_pin_current: [A, [enable pin current], [使能引脚电流]]
switch_pin_current: [A, [switch pin current], [开关引脚电流]]

# Regulators: electrical characteristics
reference_voltage: [V, [reference voltage, feedback voltage, VREF, VFB], [基准电压, 反馈电压]]
light_load_reference_voltage: [V, [feedback threshold at light load], [轻载反馈阈值]]
feedback_current: [A, [feedback bias current], [反馈偏置电流]]
switching_frequency: [Hz, [switching frequency, oscillator frequency], [开关频率, 振荡频率]]
frequency_range: [Hz, [adjustable frequency range], [频率可调范围]]  # set by a resistor
sync_frequency: [Hz, [synchronisation frequency], [同步频率]]
sync_high: [V, [clock input high level], [同步时钟高电平]]
sync_low: [V, [clock input low level], [同步时钟低电平]]
sync_pulse_width: [s, [minimum clock pulse width], [最小同步脉宽]]
sync_delay: [s, [clock to switch delay], [同步时钟延迟]]
pll_lock_time: [s, [PLL lock time], [锁相环锁定时间]]
spread_spectrum_span: [ratio, [spread spectrum span, frequency jitter], [展频范围]]
foldback_frequency: [Hz, [short-circuit frequency], [短路频率]]
foldback_divider: ["", [frequency foldback divider], [频率折返分频比]]
duty_max: [ratio, [maximum duty cycle], [最大占空比]]
min_on_time: [s, [minimum on-time], [最小导通时间]]
max_on_time: [s, [maximum on-time], [最大导通时间]]
min_off_time: [s, [minimum off-time], [最小关断时间]]
on_time: [s, [on-time], [导通时间]]
dead_time: [s, [dead time], [死区时间]]
current_limit: [A, [current limit, switch current limit, high-side current limit], [限流值, 开关限流]]  # peak
valley_current_limit: [A, [valley current limit, low-side current limit], [谷值限流]]
current_limit_delay: [s, [current limit delay], [限流延迟]]
pulse_skip_current: [A, [pulse-skipping current threshold], [跳脉冲电流阈值]]
zero_cross_current: [A, [zero-cross current threshold], [过零检测电流]]
high_side_resistance: [Ω, [high-side on-resistance, RDS(on)], [高边导通电阻, 导通电阻]]
low_side_resistance: [Ω, [low-side on-resistance], [低边导通电阻]]
saturation_voltage: [V, [switch saturation voltage], [开关饱和压降]]
switch_leakage_current: [A, [switch leakage current], [开关漏电流]]
quiescent_current: [A, [quiescent current, IQ], [静态电流]]
active_supply_current: [A, [active supply current], [工作状态电源电流]]
no_load_input_current: [A, [input current at no load], [空载输入电流]]
shutdown_current: [A, [shutdown current, standby current], [关断电流, 待机电流]]
uvlo_rising: [V, [undervoltage lockout threshold (rising), UVLO], [欠压锁定上升阈值]]
uvlo_falling: [V, [undervoltage lockout threshold (falling)], [欠压锁定下降阈值]]
uvlo_hysteresis: [V, [undervoltage lockout hysteresis], [欠压锁定迟滞]]
bootstrap_uvlo: [V, [gate drive undervoltage lockout], [栅极驱动欠压锁定]]
enable_threshold: [V, [enable threshold], [使能阈值]]  # rising, of a precision comparator
enable_threshold_falling: [V, [enable threshold (falling)], [使能下降阈值]]
enable_high: [V, [enable high level], [使能高电平]]  # of a logic input
enable_low: [V, [enable low level], [使能低电平]]
enable_hysteresis: [V, [enable hysteresis], [使能迟滞]]
enable_pullup_current: [A, [enable pull-up current], [使能上拉电流]]  # below the threshold
enable_hysteresis_current: [A, [enable hysteresis current], [使能迟滞电流]]
enable_clamp_voltage: [V, [enable clamp voltage], [使能钳位电压]]
enable_clamp_current: [A, [enable clamp current], [使能钳位电流]]
enable_input_current: [A, [enable input current], [使能输入电流]]
enable_pulldown_resistance: [Ω, [enable pull-down resistance], [使能下拉电阻]]
enable_standby_threshold: [V, [enable level for the internal supply], [内部电源使能电平]]
shutdown_threshold: [V, [shutdown threshold], [关断阈值]]  # the lower level of a two-level enable pin
enable_delay: [s, [enable delay], [使能延迟]]
soft_start_time: [s, [soft-start time, slow-start time], [软启动时间]]
soft_start_cycles: ["", [soft-start cycles], [软启动周期数]]  # time = cycles / fsw
soft_start_current: [A, [soft-start current], [软启动电流]]
hiccup_time: [s, [hiccup time], [打嗝时间]]
hiccup_feedback_threshold: [V, [feedback level that starts hiccup], [打嗝触发反馈电压]]
hiccup_wait_time: [s, [time before hiccup], [打嗝等待时间]]
hiccup_wait_cycles: ["", [cycles before hiccup], [打嗝等待周期数]]
hiccup_restart_cycles: ["", [cycles before restart], [打嗝重启周期数]]
thermal_shutdown: [°C, [thermal shutdown temperature], [热关断温度, 过温保护]]
thermal_shutdown_hysteresis: [°C, [thermal shutdown hysteresis], [热关断迟滞]]
thermal_shutdown_recovery: [°C, [thermal shutdown recovery temperature], [热关断恢复温度]]
thermal_hiccup_cycles: ["", [cycles before restart after thermal shutdown], [热关断重启周期数]]
overvoltage_threshold: [ratio, [overvoltage threshold], [过压保护阈值]]
overvoltage_threshold_falling: [ratio, [overvoltage release threshold], [过压保护恢复阈值]]
undervoltage_threshold: [ratio, [output undervoltage threshold, UVP], [输出欠压保护阈值]]
vcc_voltage: [V, [internal supply voltage, VCC], [内部电源电压]]

# Regulators: power good
power_good_pin_voltage: [V, [power-good pin voltage, PGOOD pin voltage], [电源正常引脚电压]]
power_good_lower_threshold: [ratio, [power-good lower threshold], [电源正常下限阈值]]  # of the reference
power_good_upper_threshold: [ratio, [power-good upper threshold], [电源正常上限阈值]]
power_good_hysteresis: [ratio, [power-good hysteresis], [电源正常迟滞]]
power_good_threshold_voltage: [V, [power-good threshold voltage], [电源正常阈值电压]]  # at the feedback pin
power_good_hysteresis_voltage: [V, [power-good hysteresis voltage], [电源正常迟滞电压]]
power_good_leakage_current: [A, [power-good leakage current], [电源正常引脚漏电流]]
power_good_low_voltage: [V, [power-good low level], [电源正常输出低电平]]
power_good_valid_input_voltage: [V, [least supply for a valid power-good flag], [电源正常信号有效的最低供电]]
power_good_resistance: [Ω, [power-good pull-down resistance], [电源正常下拉电阻]]
power_good_pullup_resistance: [Ω, [power-good pull-up resistor], [电源正常上拉电阻]]
power_good_delay: [s, [power-good delay], [电源正常延迟]]

# Regulators: loss model
gate_charge: [C, [gate charge, Qg, total gate charge], [栅极电荷, 总栅极电荷, 栅极总电荷]]
gate_loss_coefficient: ["", [gate loss coefficient], [栅极损耗系数]]  # loss = coefficient x fsw, in SI
rise_time: [s, [switch node rise time], [开关节点上升时间]]  # the fixed term
rise_time_slope: [s/V, [rise time per volt of input], [每伏输入的上升时间]]
switching_loss_factor: ["", [switching loss factor], [开关损耗系数]]  # loss = factor x Vin x Iout

# Regulators: small-signal data
error_amplifier_transconductance: [A/V, [error amplifier transconductance], [误差放大器跨导]]
error_amplifier_gain: ["", [error amplifier DC gain], [误差放大器直流增益]]
error_amplifier_bandwidth: [Hz, [error amplifier bandwidth], [误差放大器带宽]]
error_amplifier_current: [A, [error amplifier source and sink current], [误差放大器拉灌电流]]
soft_start_transconductance: [A/V, [transconductance during soft start], [软启动期间跨导]]
power_stage_transconductance: [A/V, [COMP to switch current transconductance], [功率级跨导]]
current_sense_gain: [Ω, [current sense gain], [电流检测增益]]  # V/A
modulator_gain: ["", [feed-forward gain], [前馈增益]]
slope_compensation_ramp: [V, [slope compensation ramp], [斜坡补偿幅度]]  # in one switching period
compensation_integrator: [Hz, [internal compensation integrator frequency], [内部补偿积分频率]]
compensation_zero: [Hz, [internal compensation zero], [内部补偿零点]]  # one value for each zero
compensation_pole: [Hz, [internal compensation pole], [内部补偿极点]]  # one value for each pole
# The internal network is a series R-C from the error amplifier's output to ground, and a shunt C beside it.
internal_compensation_resistance: [Ω, [internal compensation resistor], [内部补偿电阻]]
internal_compensation_capacitance: [F, [internal compensation capacitor], [内部补偿电容]]
internal_compensation_shunt_capacitance: [F, [internal compensation shunt capacitor], [内部补偿并联电容]]
crossover_frequency: [Hz, [crossover frequency], [穿越频率]]
crossover_ratio: [ratio, [crossover as a share of the switching frequency], [穿越频率与开关频率之比]]
crossover_constant: ["", [crossover constant], [穿越频率常数]]  # fc = constant / (Vout x Cout), in SI
feedback_ripple: [V, [ripple needed at the feedback pin], [反馈引脚所需纹波]]
minimum_ripple_current: [A, [least inductor ripple current], [最小电感纹波电流]]
minimum_ripple_ratio: [ratio, [least ripple as a share of the rated current], [最小纹波电流与额定电流之比]]
minimum_inductance_factor: ["", [minimum inductance factor], [最小电感系数]]  # L >= factor x Vout / fsw, in SI

# Regulators: the parts around them
timing_coefficient: ["", [timing resistor coefficient], [定时电阻系数]]  # RT(kΩ) = coefficient / fsw(kHz)^exponent
timing_exponent: ["", [timing resistor exponent], [定时电阻指数]]
timing_mhz_coefficient: ["", [timing resistor coefficient for MHz], [按兆赫计的定时电阻系数]]  # RT(kΩ) = coefficient / fsw(MHz)
on_time_coefficient: ["", [on-time resistor coefficient], [导通时间电阻系数]]  # R(kΩ) = coefficient x Vout / fsw(kHz)
bootstrap_capacitance: [F, [bootstrap capacitance], [自举电容]]
bootstrap_capacitor_voltage: [V, [bootstrap capacitor voltage rating], [自举电容耐压]]
bootstrap_diode_duty: [ratio, [duty cycle above which a bootstrap diode is advised], [建议外加自举二极管的占空比]]
vcc_capacitance: [F, [internal supply capacitance], [内部电源旁路电容]]  # VCC to ground
vcc_capacitor_voltage: [V, [internal supply capacitor voltage rating], [内部电源旁路电容耐压]]
drive_capacitance: [F, [gate drive bypass capacitance], [驱动旁路电容]]  # from a drive pin to VIN
soft_start_capacitance: [F, [soft-start capacitance], [软启动电容]]
input_capacitance: [F, [input capacitance], [输入电容]]
input_effective_capacitance: [F, [effective input capacitance], [有效输入电容]]
input_bypass_capacitance: [F, [input bypass capacitance], [输入高频旁路电容]]
input_capacitor_kind: [text, [input capacitor type], [输入电容类型]]  # one value for each kind allowed
feedback_top_resistance: [Ω, [upper feedback resistor], [上分压电阻]]
feedback_bottom_resistance: [Ω, [lower feedback resistor], [下分压电阻]]
feedforward_capacitance: [F, [feed-forward capacitance], [前馈电容]]
ripple_injection_resistance: [Ω, [ripple injection resistor], [纹波注入电阻]]
recommended_inductance: [H, [recommended inductance], [推荐电感值]]
recommended_output_capacitance: [F, [recommended output capacitance], [推荐输出电容]]
output_capacitor_kind: [text, [output capacitor type], [输出电容类型]]  # one value for each kind allowed

# Regulators: more pins
uvlo_pin_voltage: [V, [UVLO pin voltage], [UVLO 引脚电压]]  # of a pin apart from the enable pin
sync_pin_voltage: [V, [SYNC pin voltage], [SYNC 引脚电压]]
mode_pin_voltage: [V, [mode pin voltage], [模式引脚电压]]
limit_pin_voltage: [V, [ILIM pin voltage], [ILIM 引脚电压]]
vdd_pin_voltage: [V, [VDD pin voltage], [VDD 引脚电压]]
tracking_pin_voltage: [V, [tracking pin voltage], [跟踪引脚电压]]
ramp_pin_voltage: [V, [RAMP pin voltage], [RAMP 引脚电压]]
sense_pin_voltage: [V, [current sense pin voltage], [电流检测引脚电压]]
restart_pin_voltage: [V, [restart pin voltage], [重启引脚电压]]
monitor_pin_voltage: [V, [current monitor pin voltage], [电流监测引脚电压]]
vcc_disable_pin_voltage: [V, [VCC disable pin voltage], [VCC 禁用引脚电压]]
gate_drive_pin_voltage: [V, [gate drive pin voltage], [栅极驱动引脚电压]]
uvlo_pin_threshold: [V, [UVLO pin threshold], [UVLO 引脚阈值]]
uvlo_pin_hysteresis_current: [A, [UVLO pin hysteresis current], [UVLO 引脚迟滞电流]]
uvlo_pin_capacitance: [F, [UVLO pin bypass capacitance], [UVLO 引脚旁路电容]]

# Regulators: timing, start-up and loop laws
reference_accuracy: [ratio, [reference accuracy], [基准精度]]
timing_resistance: [Ω, [timing resistance], [定时电阻阻值]]  # the condition of a switching_frequency
timing_offset: [Ω, [timing resistor offset], [定时电阻偏移量]]  # taken off the RT that timing_coefficient gives
# RT = multiplier x (1 / fsw - delay x Vout / Vin) / capacitance
timing_multiplier: ["", [timing law multiplier], [定时公式倍数]]
timing_delay: [s, [timing law delay], [定时公式延迟]]
timing_capacitance: [F, [internal timing capacitance], [内部定时电容]]
soft_start_voltage: [V, [soft-start pin swing], [软启动引脚电压摆幅]]  # time = C x swing / current, where it is not Vref
soft_start_offset_voltage: [V, [soft-start offset voltage], [软启动偏移电压]]
soft_start_discharge_current: [A, [soft-start discharge current], [软启动放电电流]]
soft_start_coefficient: ["", [soft-start coefficient], [软启动系数]]  # time(ms) = coefficient x Css(nF)
restart_coefficient: ["", [restart coefficient], [重启时间系数]]  # time(ms) = coefficient x Css(nF)
restart_current: [A, [restart timer current], [重启定时电流]]
restart_threshold: [V, [restart timer threshold], [重启定时阈值]]
compensation_network: [text, [compensation network], [补偿网络]]  # type_2, type_3
compensation_resistance: [Ω, [recommended compensation resistance], [推荐补偿电阻]]
compensation_capacitance: [F, [recommended compensation capacitance], [推荐补偿电容]]
error_amplifier_gain_db: [dB, [error amplifier open-loop gain], [误差放大器开环增益]]
error_amplifier_resistance: [Ω, [error amplifier output resistance], [误差放大器输出电阻]]
comp_high_voltage: [V, [COMP high level], [COMP 高电平]]
comp_low_voltage: [V, [COMP low level], [COMP 低电平]]
comp_offset_voltage: [V, [COMP level at zero duty], [零占空比时的 COMP 电压]]
feedback_divider_current: [A, [feedback divider current], [反馈分压电流]]
output_effective_capacitance: [F, [effective output capacitance], [有效输出电容]]

# Controllers: supplies and gate drivers. The gate drive voltage is vcc_voltage.
biased_input_voltage: [V, [input range with an external bias supply], [外部偏置供电时的输入范围]]
biased_quiescent_current: [A, [input current with an external bias supply], [外部偏置供电时的输入电流]]
vcc_dropout_voltage: [V, [VCC regulator dropout], [VCC 稳压器压差]]
vcc_current_limit: [A, [VCC current limit], [VCC 限流]]
vcc_load_current: [A, [specified load of the gate drive supply], [栅极驱动电源的规定负载]]
vcc_supply_current: [A, [VCC operating current], [VCC 工作电流]]
vcc_uvlo_rising: [V, [VCC undervoltage threshold (rising)], [VCC 欠压上升阈值]]
vcc_uvlo_falling: [V, [VCC undervoltage threshold (falling)], [VCC 欠压下降阈值]]
vcc_uvlo_hysteresis: [V, [VCC undervoltage hysteresis], [VCC 欠压迟滞]]
vcc_disable_threshold: [V, [VCC disable threshold], [VCC 禁用阈值]]
vdd_voltage: [V, [logic supply voltage], [逻辑电源电压]]
vdd_current: [A, [logic supply load], [逻辑电源负载]]
vdd_capacitance: [F, [logic supply capacitance], [逻辑电源旁路电容]]
bootstrap_diode: [text, [bootstrap diode], [自举二极管]]  # internal, external
bootstrap_diode_voltage: [V, [bootstrap diode drop], [自举二极管压降]]
bootstrap_bias_current: [A, [bootstrap bias current], [自举偏置电流]]
bootstrap_ripple: [V, [bootstrap capacitor ripple], [自举电容纹波]]
driver_current: [A, [gate drive current, peak gate drive], [栅极驱动电流, 峰值驱动电流]]  # also the condition of a driver's drop
driver_rise_time: [s, [driver rise time], [驱动上升时间]]
driver_fall_time: [s, [driver fall time], [驱动下降时间]]
high_side_driver_source_current: [A, [high-side driver source current], [高边驱动拉电流]]
high_side_driver_sink_current: [A, [high-side driver sink current], [高边驱动灌电流]]
high_side_driver_pullup_resistance: [Ω, [high-side driver pull-up resistance], [高边驱动上拉电阻]]
high_side_driver_pulldown_resistance: [Ω, [high-side driver pull-down resistance], [高边驱动下拉电阻]]
high_side_driver_pullup_drop: [V, [high-side driver pull-up drop], [高边驱动上拉压降]]
high_side_driver_pulldown_drop: [V, [high-side driver pull-down drop], [高边驱动下拉压降]]
low_side_driver_source_current: [A, [low-side driver source current], [低边驱动拉电流]]
low_side_driver_sink_current: [A, [low-side driver sink current], [低边驱动灌电流]]
low_side_driver_pullup_resistance: [Ω, [low-side driver pull-up resistance], [低边驱动上拉电阻]]
low_side_driver_pulldown_resistance: [Ω, [low-side driver pull-down resistance], [低边驱动下拉电阻]]
low_side_driver_pullup_drop: [V, [low-side driver pull-up drop], [低边驱动上拉压降]]
low_side_driver_pulldown_drop: [V, [low-side driver pull-down drop], [低边驱动下拉压降]]

# Controllers: current sensing
current_sensing: [text, [current sensing method], [电流检测方式]]  # low_side_resistor, low_side_mosfet
current_sense_threshold: [V, [current sense threshold, current limit threshold], [电流检测阈值, 限流阈值]]
current_sense_amplifier_gain: ["", [current sense amplifier gain], [电流检测放大器增益]]
current_monitor_gain: ["", [current monitor gain], [电流监测增益]]
ramp_capacitance: [F, [ramp capacitance], [斜坡电容]]
ramp_factor: ["", [emulated ramp factor], [仿真斜坡系数]]  # K = L / (Rramp x Cramp x Rs x amplifier gain)
limit_resistance: [Ω, [current limit resistance], [限流设定电阻]]  # the condition of a limit that a resistor sets
limit_pin_current: [A, [ILIM pin current], [ILIM 引脚电流]]  # threshold = current x limit_resistance
limit_pin_soft_start_current: [A, [ILIM pin current during soft start], [软启动期间 ILIM 引脚电流]]
limit_pin_current_drift: [1/°C, [ILIM current drift], [ILIM 电流温漂]]
short_circuit_multiplier: ["", [short-circuit threshold multiplier], [短路阈值倍数]]

# Boost converters. The main switch is low_side_resistance, and a synchronous rectifier high_side_resistance.
switch_current_rating: [A, [switch current rating, switch current], [开关电流能力, 开关电流]]  # the headline, not a limit
start_input_voltage: [V, [input needed to start, start-up voltage], [最低启动电压, 启动电压]]
output_quiescent_current: [A, [quiescent current from the output, quiescent current], [输出端静态电流, 静态电流]]
output_leakage_current: [A, [output leakage current], [输出漏电流]]
output_overvoltage: [V, [output overvoltage protection, overvoltage protection, OVP], [输出过压保护, 过压保护]]
output_overvoltage_hysteresis: [V, [output overvoltage hysteresis], [输出过压保护迟滞]]
output_disconnect: [text, [output in shutdown], [关断时的输出状态]]  # disconnected
precharge_current: [A, [pre-charge current], [预充电电流]]
pass_through_threshold: [ratio, [pass-through threshold], [直通阈值]]
foldback_recovery_frequency: [Hz, [frequency setting that recovers from foldback], [可从频率折返恢复的频率设定]]
crossover_rhp_ratio: [ratio, [crossover as a share of the right-half-plane zero], [穿越频率与右半平面零点之比]]
limit_coefficient: ["", [current limit coefficient], [限流系数]]  # limit = coefficient / limit_resistance, in SI
limit_offset: [A, [current limit reduction in forced PWM], [强制 PWM 下的限流降低量]]
limit_shortfall: [A, [worst shortfall of the set current limit], [限流设定值的最坏偏低量]]
# Compensating slope = (voltage / RT / (divider x (1 - D)) + current) / capacitance
slope_voltage: [V, [slope law voltage], [斜坡公式电压]]
slope_divider: ["", [slope law divider], [斜坡公式除数]]
slope_current: [A, [slope law current], [斜坡公式电流]]
slope_capacitance: [F, [slope law capacitance], [斜坡公式电容]]
feedforward_zero: [Hz, [feed-forward zero], [前馈零点]]
feedforward_output_capacitance: [F, [output capacitance above which feed-forward is advised], [建议加前馈电容的输出容量]]

# Linear regulators. The reference stands across the upper resistor: Vout = Vref (1 + Rb / Rt) + Iadj Rb.
differential_voltage: [V, [input-to-output differential, input-output differential], [输入输出压差, 输入输出电压差]]
regulated_differential_voltage: [V, [differential for the stated output accuracy], [保证输出精度的压差范围]]
adjust_pin_current: [A, [adjust pin current, ADJ pin current, IADJ], [调整端电流, ADJ 引脚电流]]
adjust_pin_current_change: [A, [change in adjust pin current], [调整端电流变化]]
line_regulation: [ratio, [line regulation], [线性调整率, 电压调整率]]
line_regulation_voltage: [V, [line regulation], [线性调整率, 电压调整率]]
line_regulation_per_volt: [1/V, [line regulation], [线性调整率, 电压调整率]]
load_regulation: [ratio, [load regulation], [负载调整率]]
load_regulation_voltage: [V, [load regulation], [负载调整率]]
ripple_rejection: [dB, [ripple rejection, PSRR], [纹波抑制比, 电源抑制比]]  # at 120 Hz
output_noise: [ratio, [output noise], [输出噪声]]  # RMS, of the output voltage
temperature_stability: [ratio, [temperature stability], [温度稳定性]]
long_term_stability: [ratio, [long-term stability], [长期稳定性]]
output_capacitor_need: [text, [need for an output capacitor], [是否必须输出电容]]  # required, optional
output_capacitor_esr: [Ω, [output capacitor ESR for stability], [稳定所需的输出电容 ESR]]
bypassed_output_capacitance: [F, [output capacitance with a bypassed adjust pin], [调整端旁路时的输出电容]]
protection_diode_capacitance: [F, [output capacitance that calls for a protection diode], [需加保护二极管的输出容量]]
copper_area: [m², [copper area], [铺铜面积]]  # the condition of a thermal_resistance_ja

# Inductors
inductance: [H, [inductance], [电感量, 电感值, 感值]]
dc_resistance: [Ω, [DC resistance, DCR], [直流电阻]]
saturation_current: [A, [saturation current, Isat], [饱和电流]]
saturation_drop: [ratio, [inductance drop at the saturation current], [饱和电流下的电感下降]]
rms_current: [A, [RMS current rating, Irms, heat rating current], [温升电流]]
temperature_rise: [°C, [temperature rise], [温升]]  # at the RMS current rating
self_resonant_frequency: [Hz, [self-resonant frequency, SRF], [自谐振频率]]
shielding: [text, [shielding], [屏蔽]]  # shielded, unshielded

# Capacitors, diodes and resistors
kind: [text, [type], [类型]]  # ceramic, polymer, electrolytic, tantalum; schottky, rectifier
capacitance: [F, [capacitance], [电容量, 容值]]
biased_capacitance: [F, [capacitance under DC bias], [直流偏压下的电容量]]  # one value for each point of a curve
bias_voltage: [V, [DC bias], [直流偏压]]  # the condition of each point of a biased_capacitance curve
rated_voltage: [V, [rated voltage], [额定电压, 耐压]]
dielectric: [text, [dielectric], [介质]]
temperature_change: [ratio, [capacitance change over temperature], [容量温度变化]]
esr: [Ω, [ESR, impedance], [等效串联电阻, 阻抗]]  # at 100 kHz and room temperature
esr_cold: [Ω, [ESR when cold], [低温等效串联电阻]]
ripple_current: [A, [ripple current rating], [额定纹波电流]]
endurance: [s, [endurance], [寿命]]
reverse_voltage: [V, [reverse voltage, VRRM], [反向耐压]]
forward_current: [A, [average forward current, IF(AV)], [平均正向电流]]
rms_forward_current: [A, [RMS forward current, IF(RMS)], [正向电流有效值]]
surge_current: [A, [surge current, IFSM], [浪涌电流]]
forward_voltage: [V, [forward voltage, VF], [正向压降]]
reverse_current: [A, [reverse current], [反向漏电流]]
reverse_current_hot: [A, [reverse current when hot], [高温反向漏电流]]
junction_capacitance: [F, [junction capacitance], [结电容]]
resistance: [Ω, [resistance], [阻值]]
temperature_coefficient: [1/°C, [temperature coefficient], [温度系数]]

# MOSFETs. They also use gate_charge, power_rating and, for the body diode, forward_voltage.
channel: [text, [channel], [沟道]]  # n, p
drain_source_voltage: [V, [drain-source voltage, VDS, VDSS], [漏源电压, 漏源耐压]]
breakdown_voltage: [V, [drain-source breakdown voltage, BVDSS], [漏源击穿电压, 击穿电压]]
drain_spike_voltage: [V, [drain-source spike voltage], [漏源尖峰电压]]
gate_source_voltage: [V, [gate-source voltage, VGS], [栅源电压]]  # also the condition of on_resistance and gate_charge
drain_current: [A, [continuous drain current, drain current, ID], [连续漏极电流, 漏极电流]]
pulsed_drain_current: [A, [pulsed drain current, IDM], [脉冲漏极电流]]
avalanche_energy: [J, [avalanche energy, EAS], [雪崩能量]]
avalanche_current: [A, [avalanche current, IAS], [雪崩电流]]
on_resistance: [Ω, [on-resistance, RDS(on)], [导通电阻, 导通内阻]]  # at 25 °C
on_resistance_hot: [Ω, [on-resistance when hot], [高温导通电阻]]
on_resistance_gate_voltage: [V, [gate voltage for the on-resistance], [导通电阻的测试栅压]]  # of a part given by its values
gate_threshold_voltage: [V, [gate threshold voltage, VGS(th), Vth], [栅极阈值电压, 开启电压]]
gate_plateau_voltage: [V, [gate plateau voltage, Miller plateau], [米勒平台电压]]
drain_leakage_current: [A, [drain leakage current, IDSS], [漏源漏电流]]
gate_leakage_current: [A, [gate leakage current, IGSS], [栅极漏电流]]
forward_transconductance: [A/V, [forward transconductance, gfs], [正向跨导]]
gate_resistance: [Ω, [gate resistance, RG], [栅极电阻]]
gate_source_charge: [C, [gate-source charge, Qgs], [栅源电荷]]
gate_drain_charge: [C, [gate-drain charge, Qgd, Miller charge], [栅漏电荷, 米勒电荷]]
threshold_gate_charge: [C, [gate charge at the threshold, Qg(th)], [阈值栅极电荷]]
switching_charge: [C, [switching charge, Qsw], [开关电荷]]
synchronous_gate_charge: [C, [gate charge as a synchronous rectifier, Qg(sync)], [同步整流栅极电荷]]
output_charge: [C, [output charge, Qoss], [输出电荷]]
ciss: [F, [MOSFET input capacitance, Ciss], [MOSFET 输入电容]]
coss: [F, [MOSFET output capacitance, Coss], [MOSFET 输出电容]]
crss: [F, [reverse transfer capacitance, Crss], [反向传输电容]]
turn_on_delay: [s, [turn-on delay, td(on)], [开通延迟时间]]
turn_on_rise_time: [s, [rise time], [上升时间]]
turn_off_delay: [s, [turn-off delay, td(off)], [关断延迟时间]]
turn_off_fall_time: [s, [fall time], [下降时间]]
body_diode_current: [A, [body diode continuous current], [体二极管连续电流]]
body_diode_pulse_current: [A, [body diode pulse current], [体二极管脉冲电流]]
reverse_recovery_charge: [C, [reverse recovery charge, Qrr], [反向恢复电荷]]
reverse_recovery_time: [s, [reverse recovery time, trr], [反向恢复时间]]
