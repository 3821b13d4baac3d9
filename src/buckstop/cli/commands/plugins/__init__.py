"""Show the packages that add tools, rules, checks or parts."""
