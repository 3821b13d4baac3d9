# buckstop order run examples/orders/mcp_server/order.yaml, then: buckstop order approve last
# To test a server of your own, put its command after probe.py, and call one of its tools in call.json.
goal: The MCP server starts and speaks UTF-8 in a bare environment
risk_level: low
steps:
  - step: 1
    expected_claims:
      - claim: The test call holds Chinese text
        check: matches
        args: {path: call.json, field: arguments.text, pattern: '\p{Han}'}
      - claim: The server starts with no locale set, and gives Chinese and unit signs back intact
        check: command
        args:
          command: [python3, probe.py, call.json, python3, server.py]
          contains: 电感 15 µH，内阻 30 mΩ
          timeout: 30
