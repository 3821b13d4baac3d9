"""One archive that installs Buckstop on a machine with no network."""
