"""Turns finished pages and pieces into files, and writes them to the output folder."""
