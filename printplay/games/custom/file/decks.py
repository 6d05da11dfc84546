"""Reads a game's [decks]: cards that are written in the file, or listed in a spreadsheet."""

import builtins
import re
from collections.abc import Mapping
from pathlib import Path
from string import ascii_uppercase
from typing import Any

import msgspec

from printplay.core.items import MOST_CHOICES, Item
from printplay.core.messages import listing, nearest, quoted, unknown
from printplay.core.resources import data_folder
from printplay.core.toml_extends import find_file
from printplay.core.toml_lines import KeyPath
from printplay.decks.template_column import FIELD, named_template
from printplay.engine.ruleset.sentence import Sentence
from printplay.engine.ruleset.vocabulary import Names
from printplay.games.custom.file.faults import Faults
from printplay.games.custom.file.tables import (
    OF_THE_FILE,
    absolute,
    check_colour,
    read_icon,
    read_table,
)
from printplay.games.custom.keys import CARD_FIELDS, MOST_CARDS, MOST_COPIES, DeckKeys
from printplay.games.picture_names import picture_path

_SPELLINGS = {"color": "colour", "flavor": "flavour"}


class _DeckTable(msgspec.Struct, rename="kebab"):
    cards: builtins.list[Any] = []
    discard: bool = False
    template: str = ""
    name: str = ""
    icon: str = ""
    colour: str = ""
    list: str = ""
    sheet: str | None = None
    encoding: str | None = None
    count_column: str | None = None


def read_deck(
    key: str, table: Mapping[str, Any], game: Mapping[str, Any], folder: Path, faults: Faults
) -> DeckKeys:
    """`game` is all of the file's data."""
    path, before = ("decks", key), len(faults)
    deck = read_table(table, _DeckTable, path, faults, OF_THE_FILE)
    check_colour(path, deck.colour, faults)
    deck.icon = read_icon(path, deck.icon, faults)
    template, entries, notes = "", deck.cards, list[str]()
    if deck.template:
        with faults.at(*path, "template"):
            template = _template(deck.template, folder)
    for name in ("sheet", "encoding", "count-column"):
        if name in table and "list" not in table:
            faults.add((*path, name), "has no use without a 'list'. Remove it.")
    if deck.list and entries:
        faults.add((*path, "list"), "cannot go with 'cards'. Keep all the cards in one of them.")
    elif deck.list:
        file = folder / deck.list.replace("\\", "/")
        folder = file.parent
        faults.note_spelling((*path, "cards"), (*path, "list"))
        with faults.at(*path, "list"):
            is_asked = _is_asked(Names("deck", {key: deck.name}), game)
            entries, notes = _listed(path, deck, file, is_asked, faults)
    cards = [
        _card((*path, "cards", number), entry, folder, bool(deck.template), faults)
        for number, entry in enumerate(entries[:MOST_CARDS])
    ]
    total = max(len(entries), sum(card.get("copies", 1) for card in cards))
    if total > MOST_CARDS:
        message = f"makes {total:,} cards, over the limit of {MOST_CARDS:,} in a deck. Have fewer."
        faults.add((*path, "cards"), message)
    elif not total and len(faults) == before:
        message = 'has no cards. Add cards = [{ title = "Fog", do = "miss a turn" }], or a list.'
        faults.add(path, message)
    cards = _without_spares(cards, (*path, "cards"), faults)
    look = deck.name, deck.icon, deck.colour
    return DeckKeys(cards, deck.discard, template, *look, notes=notes or msgspec.UNSET)


def listed_entries(
    key: str, table: Mapping[str, Any], folder: Path, is_asked: bool
) -> tuple[list[dict[str, Any]], list[str]]:
    """The rows of a deck's `list` as `cards` would have them, and notes on how it was read."""
    path, faults = ("decks", key), Faults(None)
    deck = read_table(table, _DeckTable, path, faults, OF_THE_FILE)
    file = folder / deck.list.replace("\\", "/")
    entries, notes = _listed(path, deck, file, is_asked, faults)
    cards = [
        _card((*path, "cards", number), entry, file.parent, bool(deck.template), faults)
        for number, entry in enumerate(entries)
    ]
    faults.raise_any()
    return cards, notes


def _listed(
    path: KeyPath, deck: _DeckTable, file: Path, is_asked: bool, faults: Faults
) -> tuple[list[dict[str, Any]], list[str]]:
    from printplay.games.custom.file.lists import DeckUses, listed_cards  # slow to load
    from printplay.tables.items.model import ListSettings

    use = {"count": deck.count_column} if deck.count_column else {}
    settings = ListSettings(deck.sheet, deck.encoding, use=use)
    return listed_cards(path, file, settings, DeckUses(is_asked, bool(deck.template)), faults)


def _is_asked(deck: Names, data: object) -> bool:
    """Whether a text in the file asks the deck. Effects cannot be parsed until all is read."""
    if isinstance(data, dict | list):
        return any(_is_asked(deck, v) for v in (data.values() if isinstance(data, dict) else data))
    asked = re.findall(r"(?i)\bask\s([^:]{1,80}):", data) if isinstance(data, str) else []
    tails = (" ".join(text.split()[skipped:]) for text in asked for skipped in range(5))
    return any(deck.match(Sentence(tail))[0] for tail in tails)


def _without_spares(
    cards: list[dict[str, Any]], path: KeyPath, faults: Faults
) -> list[dict[str, Any]]:
    """Cards with no copies are left out. Faults in the others keep their places in the file."""
    kept = [number for number, card in enumerate(cards) if card.get("copies", 1)]
    faults.note_order(path, kept)
    return [cards[number] for number in kept]


def _template(name: str, folder: Path) -> str:
    shipped = {p.stem: p for p in sorted((data_folder("templates") / "cards").glob("*.toml"))}
    file = find_file("template", name, shipped, folder)
    return file.stem if name.lower() in shipped else absolute(name, folder)


def _card(
    path: KeyPath, entry: object, folder: Path, has_template: bool, faults: Faults
) -> dict[str, Any]:
    if not isinstance(entry, dict):
        faults.add(path, 'must be a table, such as { title = "Fog", do = "miss a turn" }.')
        return {"title": "?"}
    card: dict[str, Any] = {}
    before = len(faults)
    has_template |= any(key.strip().lower() == FIELD and _text(v) for key, v in entry.items())
    for typed, value in entry.items():
        field = typed.strip().lower()
        field = _SPELLINGS.get(field, field)
        if field != typed:
            faults.note_spelling((*path, field), (*path, typed))
        if field in card:
            faults.add((*path, typed), f"gives the card a second '{field}'. Remove one.")
        elif fault := _field_fault(field, has_template) or _value_fault(field, value):
            faults.add((*path, typed), fault)
        elif field == "choices":
            card[field] = [_text(choice) for choice in value]
        elif field == "copies" or _text(value):
            card[field] = value if field == "copies" else _text(value)
    if not card.keys() - {"copies", FIELD} and len(faults) == before:
        faults.add(path, "is an empty card. Give it a title, a text or a 'do'.")
    if not has_template:  # which may give these fields another meaning
        check_colour(path, card.get("colour", ""), faults)
        if "icon" in card:
            card["icon"] = read_icon(path, card["icon"], faults)
    if FIELD in card:
        with faults.at(*path, FIELD):
            card[FIELD] = _template(named_template(card[FIELD], folder), Path())
    if "picture" in card:
        card["picture"] = picture_path(card["picture"], folder)
    if "choices" in card:
        _settle_answer(path, card, faults)
    return card


def _field_fault(field: str, has_template: bool) -> str | None:
    """A template may have fields of its own, but one so near 'do' or 'copies' is a slip."""
    if field in CARD_FIELDS or (has_template and not nearest(field, ("do", "copies"), 0.8)):
        return None
    return f"{unknown('card field', field, CARD_FIELDS)} Any other needs a 'template'."


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value).strip()


def _value_fault(field: str, value: object) -> str | None:
    if field == "copies":
        is_right = type(value) is int and 0 <= value <= MOST_COPIES
        return None if is_right else f"must be a whole number from 0 to the limit of {MOST_COPIES}."
    if field != "choices":
        return None if isinstance(value, str | int | float) else "must be text in quotes."
    choices = value if isinstance(value, list) else []
    are_texts = all(isinstance(choice, str | int | float) and _text(choice) for choice in choices)
    if are_texts and 2 <= len(choices) <= MOST_CHOICES:
        return None
    return f'must be a list of 2 to {MOST_CHOICES} answers, such as ["Oslo", "Rome"].'


def _settle_answer(path: KeyPath, card: dict[str, Any], faults: Faults) -> None:
    """An answer may be given by its letter, and is kept as the right choice's words."""
    answer, choices = card.get("answer", ""), card["choices"]
    if Item(answer=answer, choices=tuple(choices)).right_letters:
        return
    by_name = dict(zip(ascii_uppercase.lower(), choices, strict=False))
    by_name |= {choice.casefold(): choice for choice in choices}
    if answer.casefold() in by_name:
        card["answer"] = by_name[answer.casefold()]
    else:
        faults.add((*path, "answer"), f"must be {listing(map(quoted, choices), 'or')}.")
