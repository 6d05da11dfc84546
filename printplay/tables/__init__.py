"""Reads a user's list from a text file or workbook, whichever program saved it."""

from typing import TYPE_CHECKING

from printplay.tables.header_names import name_key, role_of
from printplay.tables.model import CardList, Column, Fault, Row

__all__ = ["CardList", "Column", "Fault", "Row", "name_key", "read_list", "role_of"]

if TYPE_CHECKING:
    from printplay.tables.reading import read_list
else:

    def __getattr__(name: str) -> object:
        """The readers are imported on first use, since most kits have no list."""
        if name != "read_list":
            raise AttributeError(f"module 'printplay.tables' has no attribute {name!r}")
        from printplay.tables.reading import read_list

        return read_list
