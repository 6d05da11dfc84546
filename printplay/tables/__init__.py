"""Reads a user's list from a text file or workbook, whichever program saved it."""

from printplay.tables.header_names import name_key, role_of
from printplay.tables.model import CardList, Column, Fault, Row
from printplay.tables.reading import read_list

__all__ = ["CardList", "Column", "Fault", "Row", "name_key", "read_list", "role_of"]
