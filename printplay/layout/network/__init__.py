"""Lays out any graph of spaces as a track with forks and loops. `engine.Layouts` is the way in."""
