"""From a spec to the best designs that the catalogue allows.

Parts are screened in bulk by their listed figures, which only proposes. The rules of the review decide.
"""
