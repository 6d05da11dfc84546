"""Whole jobs. The API exports them and the command calls them."""
