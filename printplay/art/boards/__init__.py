"""The parts of a printed board: its track, its streets and its legend."""
