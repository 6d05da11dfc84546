"""A deck's cards as a table, whether they are in the game's file or in a spreadsheet."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from string import ascii_lowercase
from typing import Any

from printplay.core.errors import InputError
from printplay.core.items import MOST_CHOICES, Item
from printplay.draw.text.own_icons import with_relative_icons
from printplay.engine.ruleset.effects import Ask
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.design import decks_rows as rows
from printplay.games.custom.design.decks_rows import Column, Rows
from printplay.games.custom.design.fields import whole_number
from printplay.games.custom.file.decks import listed_entries
from printplay.games.custom.keys import MOST_COPIES
from printplay.games.custom.subjects import name_from
from printplay.games.designer import GameText
from printplay.games.picture_names import relative_picture

_OF_A_QUESTION = ("question", "answer", "choices")
_OF_AN_ACTION = ("title", "picture", "text", "do", "copies")
_COLUMNS = (
    Column("title", "Title"),
    Column("question", "Question", "lines"),
    Column("answer", "Answer"),
    Column("choices", "Choices", "lines", help="Part them with semicolons: Oslo; Rome; Paris."),
    Column("picture", "Picture", "picture", help="An emoji, or a picture of your own."),
    Column("text", "Text", "lines", help="If you leave it empty, the card explains its effect."),
    Column("do", "Effect", "effect"),
    Column("copies", "Copies", "number", help="With 0, the card is left out.", placeholder="1"),
    Column("icon", "Icon", "icon"),
    Column("colour", "Colour", "colour"),
    Column("flavour", "Flavour", "lines", help="A line of story, in smaller type."),
    Column("type", "Type"),
    Column("cost", "Cost"),
    Column("back", "Back", "lines"),
    Column("template", "Design", help="For this card alone, in place of the deck's."),
)


class Cards(Rows):
    noun = "card"

    def __init__(self, game: GameText, deck: str, board: CustomBoard | None = None) -> None:
        super().__init__(game, ("decks", deck, "cards"))
        board = board or CustomBoard(game.board.graph)
        self._keys = board.keys.decks[deck]
        self.is_asked = any(isinstance(e, Ask) and e.deck == deck for e in board.ruleset.effects())
        self.has_questions = self.is_asked or any(
            "question" in card or "answer" in card for card in self._keys.cards
        )
        self.entries = self.holder.get("cards") or []
        if self.listed:
            cards, _ = listed_entries(deck, self.holder, game.folder, self.is_asked)
            self.entries = portable(cards, game)

    def columns(self) -> list[Column]:
        usual = _OF_A_QUESTION if self.has_questions else _OF_AN_ACTION
        known = {column.key: column for column in _COLUMNS}
        given = (key for card in self.entries for key in card)
        for key in (*given, *_template_fields(self._keys.template)):
            known.setdefault(key, Column(key, name_from(key)))
        return [
            Column(c.key, c.label, c.kind, c.key in usual, c.help, c.placeholder)
            for c in known.values()
        ]

    def cells(self, entry: Any) -> dict[str, str]:
        return {key: text for key, v in entry.items() if (text := rows.cell_text(v))}

    def changed(self, entry: Any, cells: Mapping[str, str]) -> Any:
        card = dict(entry)
        for field, typed in cells.items():
            _put(card, field, _parsed(field, typed) if typed else None)
        if ("answer" in cells) != ("choices" in cells):
            _keep_answer_among_choices(entry, card)
        if not self.cells(card).keys() - {"copies", "template"}:
            raise InputError("a card cannot be blank. Give it some words, or delete its row.")
        return card


def portable(cards: Iterable[Mapping[str, Any]], game: GameText) -> list[dict[str, Any]]:
    """Cards that were read from a list, with their files named from the game's folder."""

    def relative(field: str, value: Any) -> Any:
        if isinstance(value, list):
            return [relative(field, item) for item in value]
        if field in ("picture", "template"):
            return relative_picture(value, game.folder)
        return with_relative_icons(value, game.folder) if isinstance(value, str) else value

    return [{field: relative(field, value) for field, value in card.items()} for card in cards]


def _put(card: dict[str, Any], field: str, value: object) -> None:
    card[field] = value
    if value is None:
        del card[field]


def _parsed(field: str, typed: str) -> object:
    if field == "copies":
        return whole_number(typed, 0, MOST_COPIES)
    if field != "choices":
        return typed
    if not 2 <= len(choices := rows.items_in(typed)) <= MOST_CHOICES:
        raise InputError(f"give 2 to {MOST_CHOICES} choices, with semicolons: Oslo; Rome; Paris.")
    return choices


def _keep_answer_among_choices(old: Mapping[str, Any], card: dict[str, Any]) -> None:
    """Rewording the right answer in one cell rewords it in the other, or neither could change."""
    (was, former), (answer, choices) = map(_answer_and_choices, (old, card))
    names = {*map(str.casefold, choices), *ascii_lowercase[: len(choices)]}
    is_right = answer.casefold() in names or Item(answer=answer, choices=choices).right_letters
    if is_right or not answer or was not in former or len(choices) != len(former):
        return
    if answer != was:
        _put(card, "choices", [answer if choice == was else choice for choice in choices])
    elif len(new := [choice for choice in choices if choice not in former]) == 1:
        _put(card, "answer", new[0])


def _answer_and_choices(card: Mapping[str, Any]) -> tuple[str, tuple[str, ...]]:
    answer, choices = card.get("answer"), card.get("choices") or ()
    return rows.cell_text("" if answer is None else answer), tuple(map(rows.cell_text, choices))


def _template_fields(template: str) -> list[str]:
    if not template:
        return []
    from printplay.decks.binding import fillable_fields  # these load the fonts
    from printplay.decks.template import load_template

    with suppress(InputError):  # the check reports a template that cannot be used
        return [*fillable_fields(load_template(template, None))]
    return []
