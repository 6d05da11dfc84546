"""Lays out a network round spaces that must stay put, as a track or as a map. See `engine.py`."""
