# More rows of regulator tables, in the format of quantities.yaml.

boot_pin_voltage: [V, [BOOT pin voltage], [BOOT 引脚电压]]  # to ground
comp_pin_voltage: [V, [COMP pin voltage], [COMP 引脚电压]]
rt_pin_voltage: [V, [timing pin voltage, RT pin voltage], [定时引脚电压]]
enable_pin_current: [A, [enable pin current], [使能引脚电流]]
switch_leakage_current: [A, [switch leakage current], [开关漏电流]]
current_limit_delay: [s, [current limit delay], [限流延迟]]
error_amplifier_current: [A, [error amplifier source and sink current], [误差放大器拉灌电流]]
soft_start_transconductance: [A/V, [transconductance during soft start], [软启动期间跨导]]
sync_high: [V, [clock input high level], [同步时钟高电平]]
sync_low: [V, [clock input low level], [同步时钟低电平]]
sync_pulse_width: [s, [minimum clock pulse width], [最小同步脉宽]]
sync_delay: [s, [clock to switch delay], [同步时钟延迟]]
pll_lock_time: [s, [PLL lock time], [锁相环锁定时间]]
ss_pin_voltage: [V, [soft-start pin voltage, SS pin voltage], [软启动引脚电压]]
switch_pin_current: [A, [switch pin current], [开关引脚电流]]
lead_temperature: [°C, [lead temperature], [引脚温度]]
enable_delay: [s, [enable delay], [使能延迟]]
shutdown_threshold: [V, [shutdown threshold], [关断阈值]]  # the lower level of a two-level enable pin
active_supply_current: [A, [active supply current], [工作状态电源电流]]
bootstrap_uvlo: [V, [gate drive undervoltage lockout], [栅极驱动欠压锁定]]
pulse_skip_current: [A, [pulse-skipping current threshold], [跳脉冲电流阈值]]

# What a design must respect
gate_loss_coefficient: ["", [gate loss coefficient], [栅极损耗系数]]  # loss = coefficient x fsw, in SI
minimum_load_current: [A, [minimum load current], [最小负载电流]]  # the feedback divider counts
light_load_headroom: [V, [headroom needed at light load], [轻载所需压差]]  # Vin - Vout
bootstrap_diode_duty: [ratio, [duty cycle above which a bootstrap diode is advised], [建议外加自举二极管的占空比]]
ripple_injection_resistance: [Ω, [ripple injection resistor], [纹波注入电阻]]

# Power good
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
