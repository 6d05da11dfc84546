"""The decks of a user's own game, in our design or from the user's template."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from printplay.art.kit import Cutouts, Picture
from printplay.art.pieces.cards import card_back, deck_part, to_scale
from printplay.art.pieces.question_cards import question_face
from printplay.art.theme_pictures import pictured
from printplay.core.errors import InputError
from printplay.core.feedback import Message
from printplay.core.i18n import gettext, ngettext
from printplay.core.items import Item
from printplay.core.messages import quoted
from printplay.decks.binding import ColumnBinder, fillable_fields
from printplay.decks.deck import paint_cards
from printplay.decks.template import Template, fields_in, load_template, shipped_templates
from printplay.draw.colour_names import read_colour
from printplay.draw.geometry import Box, Size
from printplay.draw.pictures import PictureReader, photo
from printplay.draw.shapes import Node, Scene
from printplay.draw.text.markup import without_markup
from printplay.draw.text.typefaces import Typefaces, current_typefaces, using_typefaces
from printplay.draw.text.typesetting import TextOverflowError
from printplay.games.custom.art import card_pictures
from printplay.games.custom.art.card_fields import CardFields, as_list, card_fields, require_glyphs
from printplay.games.custom.art.effect_pictures import effect_icon
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.art.wording import Wording
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.keys import CARD_FIELDS
from printplay.tables import Fault, name_key
from printplay.tables.faults import ListError
from printplay.themes.theme import POKER, Theme

_WINDOW = Size(57.5, 35)
_NARROWEST_WITH_MARKS = 44
_OF_A_QUESTION = ("question", "choices", "answer")


class CardFault(NamedTuple):
    """Why a card cannot be printed. `place` names its deck and the card."""

    place: str
    error: InputError | TextOverflowError

    @property
    def message(self) -> Message:
        return Message(f"{self.place}: ", self.error.message)


class DeckArt:
    """Draws one deck. A card that cannot be printed is listed in `faults`."""

    def __init__(
        self, key: str, board: CustomBoard, looks: Looks, words: Wording, theme: Theme
    ) -> None:
        self._key, self._keys, self._looks, self._theme = key, board.keys.decks[key], looks, theme
        self.entry = looks.decks[key]
        self.cards = card_fields(key, board, words)
        self.faults: list[CardFault] = []
        self._reader = PictureReader(theme.card_size)
        self._sides: dict[int, tuple[Scene, Scene | None]] = {}
        self._shows_text = True
        self._typefaces()  # a template that cannot be read is one fault, not one for each card
        printable = [card for card in self.cards if self._attempt(card, require_glyphs)]
        own_design = not self._keys.template
        for card in printable:
            if own_design and card.question:
                self._attempt(card, self._draw_question)
        if rest := [card for card in printable if not (own_design and card.question)]:
            with using_typefaces(self._typefaces()):
                self._paint(rest)

    def part(self, key: str) -> Cutouts:
        for fault in self.faults:
            raise type(fault.error)(fault.message)
        copies = [self._sides[card.number] for card in self.cards for _ in range(card.copies)]
        name = self.entry.name
        label = ngettext("{count} {name} card", "{count} {name} cards", len(copies), name=name)
        backs = [back or self.back for _, back in copies]
        part = deck_part(key, label, [front for front, _ in copies], backs)
        return replace(part, shape=self._template.keys.outline)

    def unexplained(self) -> list[tuple[Scene, str]]:
        """The face and the text of each card, if its template has no place for the text."""
        cards = [] if self._shows_text else self.cards
        return [(self._sides[c.number][0], c.text) for c in cards if c.text and not c.question]

    @cached_property
    def back(self) -> Scene:
        """The deck's own back, for cards whose template gives them none."""
        theme = replace(self._theme, card_size=self._template.size)
        drawing = partial(card_pictures.back, self.entry)
        return card_back(pictured("back", theme, drawing, self.entry), theme)

    @cached_property
    def _template(self) -> Template:
        theme, name = self._theme, self._keys.template
        # A template keeps its own size, unless the user asked for another.
        template = load_template(
            name or "game", None if theme.card_size is POKER else theme.card_size
        )
        ours = {"colour": self.entry.colour, "back-colour": self.entry.colour}
        if not name:
            mark = self.entry.icon if template.size.width >= _NARROWEST_WITH_MARKS else ""
            ours |= {"ink": theme.palette.ink, "paper": theme.palette.paper, "mark": mark}
        if name and name not in shipped_templates() and not self._keys.colour:
            return replace(template, defaults=ours | template.defaults)
        return replace(template, defaults=template.defaults | ours)

    def _typefaces(self) -> Typefaces:
        """The template's fonts, with the kit's as fallbacks."""
        own, kit = self._template.typefaces, current_typefaces()
        if not (self._keys.template and (own.faces or own.extra)):
            return kit
        return _with_fallbacks(own, kit)

    def _attempt(self, card: CardFields, draw: Callable[[CardFields], object]) -> bool:
        try:
            with using_typefaces(self._typefaces()):
                draw(card)
        except (InputError, TextOverflowError) as error:
            self.faults.append(CardFault(self._place(card), error))
            return False
        return True

    def _place(self, card: CardFields) -> str:
        title = card.own.get("title")
        named = f" ({quoted(without_markup(title))})" if title else ""
        return f"deck {quoted(self._key)}, card {card.number}{named}"

    def _draw_question(self, card: CardFields) -> None:
        assert card.question
        colour = read_colour(card.own.get("colour", "")) or self.entry.colour
        foot = gettext("{deck} · {number}", deck=self.entry.name, number=card.number)
        title = without_markup(card.own.get("title") or card.title)
        face = question_face(card.question, title, foot, colour, self._theme, self._photo)
        self._sides[card.number] = face, None

    def _photo(self, item: Item, box: Box) -> Node:
        return photo(self._reader.read(Path(item.picture)), box, "whole")

    def _paint(self, cards: list[CardFields]) -> None:
        template, drawings = self._template, dict[str, Picture]()
        placed = {*fields_in(template.front + template.back), *chain(*template.columns.values())}
        table = as_list(self._key, {c.number: self._cells(c, placed, drawings) for c in cards})
        has_own_backs = self._keys.template or any("back" in card.own for card in cards)
        has_backs = bool(template.back and has_own_backs)
        # These are printed only where the template has a place for them. `text` has the question.
        given = [column.header.lower() for column in table.columns]
        hidden = [field for field in _OF_A_QUESTION if field in given and field not in placed]
        _require_fields(template, given)
        binder = ColumnBinder(table, {}, hidden)
        try:
            painted, warnings = paint_cards(
                table,
                table.rows,
                template,
                binder.bound(template, has_backs, is_default=False),
                deck=self.entry.name,
                with_backs=has_backs,
                allow_missing=False,
                drawings=drawings,
                suggests_options=False,
            )
        except ListError as error:
            self._add_faults(error.faults)
        else:
            self._add_faults(warning for warning in warnings if warning.column == "Icon")
            self._sides |= {card.row: (card.front, card.back) for card in painted}
            front = binder.bound(template, with_backs=False, is_default=False)
            self._shows_text = given.index("text") not in front.left_out

    def _add_faults(self, faults: Iterable[Fault]) -> None:
        for row, column, message in faults:
            kind = TextOverflowError if "Shorten it" in message else InputError
            place = self._place(self.cards[row - 1]) + (f", {column.lower()}" if column else "")
            self.faults.append(CardFault(place, kind(message)))

    def _cells(
        self, card: CardFields, placed: Collection[str], drawings: dict[str, Picture]
    ) -> dict[str, str]:
        """The card's own fields, and ours for those that it leaves out."""
        cells = {**card.own, "title": card.title, "text": card.text}
        if card.question:
            cells["question"] = card.question.prompt if "choices" in placed else card.text
        if "picture" in cells or "icon" in cells or (card.question and "question" in placed):
            return cells
        if self._keys.template and "icon" in placed:
            return cells | {"icon": effect_icon(card.do, self._looks)[0] or self.entry.icon}
        colour = read_colour(card.own.get("colour", "")) or self.entry.colour
        draw = partial(card_pictures.window, card.do, self.entry.coloured(colour), self._looks)
        name = f"{card.do} in {colour}"
        drawings[name] = partial(to_scale, draw, _WINDOW)
        return cells | {"picture": name}


def _require_fields(template: Template, given: Collection[str]) -> None:
    """A template may do without the usual fields, but one of its own needs a card that has it."""
    optional = {*CARD_FIELDS, *template.columns, *template.defaults}
    for field in fillable_fields(template):
        if field not in optional and name_key(field) not in map(name_key, given):
            raise InputError(
                f"no card has {quoted(field)}, which the template {template.file.path.name} "
                "prints. Add it to the cards, or to the template's [defaults]."
            )


@lru_cache(maxsize=8)
def _with_fallbacks(own: Typefaces, kit: Typefaces) -> Typefaces:
    extra = [*own.extra, *kit.faces.values(), *kit.extra]
    return Typefaces(own.faces, extra, language=kit.language)
