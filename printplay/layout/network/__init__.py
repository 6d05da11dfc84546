"""Lays out any graph of spaces as a track with forks and loops. `engine.lay_out` is the way in."""
