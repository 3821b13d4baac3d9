tools: [audit, look_up, search_datasheets, order_show, why]
policy: {max_risk: L0}
examples:
  - user: "Verify this claim: The TPS5430 is rated for 3 A."
    calls:
      - {tool: audit, arguments: {text: The TPS5430 is rated for 3 A.}, status: pass}
    answer: Verified. The TPS5430 is rated for 3 A.
