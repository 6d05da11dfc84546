"""Immutable pictures in millimetres, with y downwards. It knows no paper."""
