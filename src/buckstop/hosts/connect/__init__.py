"""`buckstop connect`: writes a host's configuration, tries it, and takes it back."""
