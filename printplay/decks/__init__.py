"""Makes a deck from a list and a template: binds columns to fields, and paints each card."""
