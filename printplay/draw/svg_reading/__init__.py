"""Reads SVG files as shapes. `reader.read_svg` is the way in."""
