"""Scenes as the bytes of a PDF, an SVG or a PNG."""
