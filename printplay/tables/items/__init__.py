"""Reads a teacher's word list or quiz as items, for races, flash cards and the studio alike."""
