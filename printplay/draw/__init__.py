"""Immutable vector drawings, in millimetres. This package knows nothing of paper or games."""
