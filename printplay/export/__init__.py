"""Finished pages and pieces as files, and the folder that they are written to."""
