"""The artwork of a board of squares or hexagons."""
