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
