"""Reading a user's list, however their spreadsheet program saved it."""

from printplay.tables.model import CardList, Column, Fault, Row
from printplay.tables.names import plain, role_of
from printplay.tables.reading import read_list

__all__ = ["CardList", "Column", "Fault", "Row", "plain", "read_list", "role_of"]
