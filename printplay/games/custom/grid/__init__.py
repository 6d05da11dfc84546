"""Boards of squares or hexagons: their cells, their map of letters, and their placement."""
