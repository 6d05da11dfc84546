"""Imposition: scenes placed on sheets of paper."""
