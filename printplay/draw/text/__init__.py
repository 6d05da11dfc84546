"""Fonts, and text that is shaped, wrapped and fitted to a box."""
