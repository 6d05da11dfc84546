"""Renderers that turn scenes into PDF, SVG or PNG bytes."""
