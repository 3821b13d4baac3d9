tools: [design, look_up, search_parts, search_datasheets, calculate, explain, try_part, why]
policy: {max_risk: L0}
examples:
  - user: "Design a buck converter: 12-24 V in, 5 V 3 A out, ripple under 50 mV, at most 8 mm high"
    calls:
      - tool: design
        arguments: {request: "12-24 V in, 5 V 3 A out, ripple under 50 mV, at most 8 mm high"}
        status: pass
    answer: The design passes. Layout and EMI are not checked.
  - user: TPS5430 的最高输入电压是多少？
    calls:
      - {tool: look_up, arguments: {mpn: TPS5430, about: 输入电压}, status: pass}
    answer: TPS5430 的最高输入电压是 36 V。
