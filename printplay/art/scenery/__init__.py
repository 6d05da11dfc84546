"""Decorative drawings that several games put beside their tracks."""
