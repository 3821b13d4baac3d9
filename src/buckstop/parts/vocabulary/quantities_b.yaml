# More quantities of regulators, in the format of quantities.yaml.

# Ratings
vcc_pin_voltage: [V, [VCC pin voltage], [VCC 引脚电压]]
recommended_output_current: [A, [recommended output current], [推荐输出电流]]  # at one input and output voltage
regulated_input_voltage: [V, [input range for the stated output accuracy], [保证输出精度的输入范围]]

# Electrical characteristics
dropout_voltage: [V, [dropout voltage], [最小压降, 压差]]
output_regulation: [ratio, [line and load regulation], [线性与负载调整率]]
no_load_input_current: [A, [input current at no load], [空载输入电流]]
light_load_reference_voltage: [V, [feedback threshold at light load], [轻载反馈阈值]]
zero_cross_current: [A, [zero-cross current threshold], [过零检测电流]]
spread_spectrum_span: [ratio, [spread spectrum span, frequency jitter], [展频范围]]
enable_input_current: [A, [enable input current], [使能输入电流]]
enable_pulldown_resistance: [Ω, [enable pull-down resistance], [使能下拉电阻]]
enable_standby_threshold: [V, [enable level for the internal supply], [内部电源使能电平]]

# Protection
overvoltage_threshold_falling: [ratio, [overvoltage release threshold], [过压保护恢复阈值]]
undervoltage_threshold: [ratio, [output undervoltage threshold, UVP], [输出欠压保护阈值]]
hiccup_feedback_threshold: [V, [feedback level that starts hiccup], [打嗝触发反馈电压]]
hiccup_wait_time: [s, [time before hiccup], [打嗝等待时间]]
hiccup_wait_cycles: ["", [cycles before hiccup], [打嗝等待周期数]]
hiccup_restart_cycles: ["", [cycles before restart], [打嗝重启周期数]]
thermal_hiccup_cycles: ["", [cycles before restart after thermal shutdown], [热关断重启周期数]]
thermal_shutdown_recovery: [°C, [thermal shutdown recovery temperature], [热关断恢复温度]]

# Power good
power_good_delay: [s, [power-good delay], [电源正常延迟]]

# The loop. The internal network is a series R-C from the error amplifier's output to ground, and a shunt C beside it.
internal_compensation_resistance: [Ω, [internal compensation resistor], [内部补偿电阻]]
internal_compensation_capacitance: [F, [internal compensation capacitor], [内部补偿电容]]
internal_compensation_shunt_capacitance: [F, [internal compensation shunt capacitor], [内部补偿并联电容]]
slope_compensation_ramp: [V, [slope compensation ramp], [斜坡补偿幅度]]  # in one switching period
crossover_ratio: [ratio, [crossover as a share of the switching frequency], [穿越频率与开关频率之比]]
minimum_ripple_ratio: [ratio, [least ripple as a share of the rated current], [最小纹波电流与额定电流之比]]

# The parts around them
vcc_capacitor_voltage: [V, [internal supply capacitor voltage rating], [内部电源旁路电容耐压]]
input_capacitor_kind: [text, [input capacitor type], [输入电容类型]]  # one value for each kind allowed
