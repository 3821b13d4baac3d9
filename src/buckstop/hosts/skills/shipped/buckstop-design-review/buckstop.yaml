tools: [check, audit, look_up, why]
policy: {max_risk: L0}
examples:
  - user: Check the board in bom.csv. It makes 12 V at 2 A from 24 V.
    files:
      bom.csv: |
        Designator,Value
        U1,TPS5430
        L1,22uH
        D1,SS34
        C1,10uF/6.3V
    calls:
      - {tool: check, arguments: {path: bom.csv, request: 12 V at 2 A from 24 V}}
    answer: A bill of materials has no connections, so the roles were assumed. See the findings on the capacitor.
  - user: "Audit this text: The TPS5430 takes up to 60 V."
    calls:
      - {tool: audit, arguments: {text: The TPS5430 takes up to 60 V.}, status: fail}
    answer: That is wrong. The maximum input voltage of the TPS5430 is 36 V.
