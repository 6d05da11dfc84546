"""A run's cards as parts to print, and as sets to export."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from printplay.art.inking import inked_part
from printplay.art.kit import Cutouts
from printplay.art.pieces.mixed_cards import Sides, alike, as_part
from printplay.decks.deck import PaintedCard
from printplay.export.file_names import slug
from printplay.export.pieces import PieceSet, deck_set
from printplay.jobs.card_lists import PaintedList


def printed_parts(lists: Sequence[PaintedList], title: str, ink: str) -> list[Cutouts]:
    """A part for each size and shape, whichever lists its cards come from."""
    return [inked_part(part, ink) for part, _ in _parts(lists, title)]


def exported_sets(lists: Sequence[PaintedList], ink: str) -> Iterator[PieceSet]:
    """A set for each size and shape in each list. Its key begins the names of its files."""
    keys: set[str] = set()
    for each in lists:
        stem = slug(each.source.table.path.stem if lists[1:] else "")
        named = slug(each.name) if len({other.name for other in lists}) > 1 else stem
        base = f"cards-{named}".rstrip("-")
        for part, copies in _parts([each], each.name):
            key = next(k for n in count(1) if (k := f"{base}-{n}" if n > 1 else base) not in keys)
            keys.add(key)
            made = deck_set(inked_part(replace(part, key=key), ink), copies)
            yield made._replace(source=str(each.source.table.path) if lists[1:] else "")


def _parts(lists: Sequence[PaintedList], label: str) -> Iterator[tuple[Cutouts, list[PaintedCard]]]:
    """Each part comes with the card for each of its pieces."""
    cards = [pair for each in lists for pair in each.cards]
    sides = [Sides(card.front, card.back, template.keys.outline) for card, template in cards]
    for group in alike(sides):
        copies = [index for index in group for _ in range(cards[index][0].count)]
        yield as_part("cards", label, [sides[n] for n in copies]), [cards[n][0] for n in copies]
