"""Scenes as PDF, SVG and PNG bytes."""
