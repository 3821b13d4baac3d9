"""From failure cases, through a person's conclusion, to the team's rules."""
