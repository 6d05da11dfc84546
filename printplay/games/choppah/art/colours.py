"""Colours that are the same in every theme."""

WATER = "#6cc1e8"
WOOD = "#a9713a"
EARTH = "#7a4e24"
RESCUE = "#e2571b"
