tools: [order_run, order_show]
policy: {max_risk: L1}
examples:
  - user: Run the work order in order.yaml.
    files:
      notes.txt: Ready for review.
      order.yaml: |
        goal: The notes were written
        risk_level: low
        steps:
          - expected_claims:
              - {claim: The notes exist, check: path_exists, args: {path: notes.txt}}
    calls:
      - {tool: order_run, arguments: {path: order.yaml}, status: pass}
    answer: The order passed.
