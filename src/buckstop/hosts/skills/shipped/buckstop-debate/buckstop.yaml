tools: [second_opinion, look_up, search_datasheets]
policy: {max_risk: L1}
examples:
  - user: "Get a second opinion. Claim: the board is ready for release. Evidence: the review passed, and nobody has tested a prototype."
    calls:
      - tool: second_opinion
        arguments:
          claim: The board is ready for release
          evidence: The review passed, and nobody has tested a prototype.
    answer: The evidence says nothing of real hardware, so this stays open for a person.
