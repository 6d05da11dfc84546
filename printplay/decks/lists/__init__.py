"""Reading a user's card list, however their spreadsheet program saved it."""

from printplay.decks.lists.model import CardList, Column, Fault, Row
from printplay.decks.lists.names import plain, role_of
from printplay.decks.lists.reading import read_list

__all__ = ["CardList", "Column", "Fault", "Row", "plain", "read_list", "role_of"]
