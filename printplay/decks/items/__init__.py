"""A teacher's list of words or questions: a card list, or plain text with one item a line."""

from printplay.decks.items.reading import read_items

__all__ = ["read_items"]
