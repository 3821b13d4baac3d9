# buckstop order run examples/orders/release/order.yaml
# The rules need no model. At medium risk a reviewer, or else a person, then judges whether they test the claims.
goal: Release the 12 V to 5 V supply
risk_level: medium
steps:
  - step: 1
    expected_claims:
      - {claim: The TPS5430 is a verified part in the catalogue, check: part_verified, args: {mpn: TPS5430}}
      - {claim: The release notes pass the audit, check: audit_clean, args: {path: notes.md}}
  - step: 2
    tool: design
    params: {request: "10.8 to 19.8 V in, 5 V 2 A out, ripple under 30 mV, use the TPS5430", out: out}
    expected_claims:
      - claim: The saved design passes its review
        check: design_passes
        args: {path: out/design.yaml}
      - claim: Output ripple is at most 30 mV
        check: range
        args: {field: results.output_ripple, max: 30 mV, unit: V}
      - claim: Every line of the BOM has a part number
        check: matches
        args: {path: out/bom.csv, column: MPN, pattern: '\S'}
      - claim: The report is not empty
        check: size
        args: {path: out/report.html, min: 1 kB}
