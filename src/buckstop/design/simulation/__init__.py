"""A design in ngspice, and the results in users' own SPICE files."""
