"""Card lists and card templates."""
