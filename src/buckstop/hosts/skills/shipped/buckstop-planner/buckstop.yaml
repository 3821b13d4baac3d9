tools: [order_plan]
policy: {max_risk: L1}
examples:
  - user: Plan a work order which checks that out/bom.csv exists.
    calls:
      - tool: order_plan
        arguments:
          job: Check that out/bom.csv exists
          order: |
            goal: The BOM was exported
            risk_level: low
            steps:
              - expected_claims:
                  - {claim: The BOM exists, check: path_exists, args: {path: out/bom.csv}}
        status: pass
    answer: The order is in order.yaml. Nothing has run yet.
