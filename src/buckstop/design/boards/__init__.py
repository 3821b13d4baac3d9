"""Real boards, read from bills of materials, KiCad schematics and KiCad netlists, and reviewed."""
