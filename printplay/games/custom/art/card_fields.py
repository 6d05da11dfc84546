"""The words on each card of a deck: the user's own, or else those of its effect."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from printplay.core.i18n import gettext, join_sentences
from printplay.core.items import Item
from printplay.draw.text.typefaces import current_typefaces
from printplay.engine.ruleset.effects import Ask, Effect
from printplay.engine.ruleset.model import Card, Ruleset
from printplay.games.custom.art.wording import Wording
from printplay.games.custom.board import CustomBoard
from printplay.tables import CardList, Column, Row

_NOT_PRINTED = ("do", "copies", "template")


class CardFields(NamedTuple):
    """`number` counts from 1. `own` has the fields that the user filled in."""

    number: int
    copies: int
    do: Effect | None
    title: str
    text: str
    question: Item | None
    own: dict[str, str]


def asked_decks(rules: Ruleset) -> set[str]:
    return {effect.deck for effect in rules.effects() if isinstance(effect, Ask)}


def card_fields(deck: str, board: CustomBoard, words: Wording) -> list[CardFields]:
    pairs = zip(board.keys.decks[deck].cards, board.ruleset.decks[deck].cards, strict=True)
    is_asked = deck in asked_decks(board.ruleset)
    return [
        _fields(number, typed, card, is_asked, words.names.deck(deck), words)
        for number, (typed, card) in enumerate(pairs, 1)
    ]


def _fields(
    number: int, typed: dict[str, Any], card: Card, is_asked: bool, deck: str, words: Wording
) -> CardFields:
    cells = {field: cell for field, value in typed.items() if (cell := _cell(value))}
    own = {field: cell for field, cell in cells.items() if field not in _NOT_PRINTED}
    title, text = own.get("title", ""), own.get("text", "")
    if not ((is_asked and not card.do) or "question" in cells or "answer" in cells):
        title = title or (not text and words.brief(card.do)) or deck
        return CardFields(
            number, card.copies, card.do, title, text or words.sentence(card.do), None, own
        )
    prompt = "\n".join(filter(None, (cells.get("question"), text)))
    if not (prompt or "picture" in own):  # the title is all that there is to ask
        prompt, title = own.pop("title", ""), ""
    if card.do and not text:
        prompt = join_sentences(prompt, words.sentence(card.do))
    choices = tuple(cells.get("choices", "").splitlines())
    question = Item(prompt, own.get("answer", ""), own.get("picture", ""), choices)
    if choices:
        own["choices"] = Item(choices=choices).flattened().prompt
    if title:
        title = gettext("{number}. {title}", number=number, title=title)
    title = title or gettext("Question {number}", number=number)
    return CardFields(
        number, card.copies, card.do, title, question.flattened().prompt, question, own
    )


def _cell(value: object) -> str:
    """A field's value as text. A list has an item on each line."""
    if isinstance(value, list | tuple):
        return "\n".join(map(_cell, value))
    return "" if value is None else str(value).strip()


def require_glyphs(card: CardFields) -> None:
    words = (value for field, value in card.own.items() if field not in ("picture", "icon"))
    for text in (card.title, card.text, *words):
        current_typefaces().require(" ".join(text.split()), "regular")


def as_list(deck: str, cards: Mapping[int, Mapping[str, str]]) -> CardList:
    """The cards' fields, by their numbers, as if they had come from a spreadsheet."""
    fields = list(dict.fromkeys(field for card in cards.values() for field in card))
    return CardList(
        Path(f"decks.{deck}"),
        None,
        tuple(Column("", field.capitalize()) for field in fields),
        tuple(Row(n, tuple(card.get(f, "") for f in fields), 1) for n, card in cards.items()),
        None,
        (),
        (),
    )
