"""The decks of a user's own game, in our design or from the user's template."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from printplay.art.kit import Cutouts, Picture
from printplay.art.pieces.cards import card_back, to_scale
from printplay.art.pieces.mixed_cards import Sides, alike, as_part
from printplay.art.pieces.question_cards import question_face
from printplay.art.theme_pictures import pictured
from printplay.core.errors import InputError
from printplay.core.feedback import Message
from printplay.core.i18n import current_language, gettext, ngettext
from printplay.core.items import Item
from printplay.core.messages import quoted
from printplay.core.unchanged_files import UntilFilesChange
from printplay.decks.binding import ColumnBinder, fillable_fields
from printplay.decks.deck import paint_cards
from printplay.decks.template import Template, fields_in, load_template, shipped_templates
from printplay.draw.colour_names import read_colour
from printplay.draw.geometry import Box, Size
from printplay.draw.pictures import PictureReader, photo
from printplay.draw.piece_shapes import PieceShape, cut_to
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
    """Draws one deck. A card that cannot be printed is listed in `faults`.

    For a preview, it draws `only` the card with that number.
    """

    def __init__(
        self,
        key: str,
        board: CustomBoard,
        looks: Looks,
        words: Wording,
        theme: Theme,
        only: int = 0,
    ) -> None:
        self._only = only
        self._key, self._keys, self._looks, self._theme = key, board.keys.decks[key], looks, theme
        self.entry = looks.decks[key]
        self.cards = card_fields(key, board, words)
        self.faults: list[CardFault] = []
        self._reader = PictureReader(theme.card_size)
        self._sides: dict[int, tuple[Scene, Scene | None]] = {}
        self._unexplained: set[int] = set()
        typed = enumerate(self._keys.cards, 1)
        self._names = {n: card.get("template") or self._keys.template for n, card in typed}
        # A template that cannot be read is one fault, not one for each card.
        self._templates = {name: self._load(name) for name in dict.fromkeys(self._names.values())}
        self._back = cache(self._draw_back)
        printable = [card for card in self.cards if self._attempt(card, require_glyphs)]
        for name in self._templates:
            cards = [card for card in printable if self._names[card.number] == name]
            for card in cards:
                if not name and card.question and only in (0, card.number):
                    self._attempt(card, self._draw_question)
            if rest := [card for card in cards if name or not card.question]:
                with using_typefaces(self._typefaces(name)):
                    self._paint(name, rest)

    def parts(self, key: str) -> list[Cutouts]:
        """One part, unless the cards' templates give them several sizes or shapes."""
        for fault in self.faults:
            raise type(fault.error)(fault.message)
        copies = [
            Sides(*self._sides[c.number], self._shape(c))
            for c in self.cards
            for _ in range(c.copies)
        ]
        parts, name = [], self.entry.name
        for number, group in enumerate(alike(copies), 1):
            size = copies[group[0]].front.size
            cards = [copies[n]._replace(back=copies[n].back or self._back(size)) for n in group]
            label = ngettext("{count} {name} card", "{count} {name} cards", len(cards), name=name)
            parts.append(as_part(f"{key}-{number}" if number > 1 else key, label, cards))
        return parts

    def sides(self, number: int) -> tuple[Scene, Scene]:
        """A card's front and back, as they are cut out."""
        card = self.cards[number - 1]
        if number not in self._sides:
            own = [fault for fault in self.faults if fault.place.startswith(self._place(card))]
            raise InputError((own or self.faults)[0].error.message)
        front, back = self._sides[number]
        shape = self._shape(card)
        return cut_to(shape, front), cut_to(shape, back or self._back(front.size))

    def unexplained(self) -> list[tuple[Scene, str]]:
        """The face and the text of each card whose template has no place for the text."""
        cards = [card for card in self.cards if card.number in self._unexplained]
        cards = [card for card in cards if card.text and not card.question]
        return [(self.face(c), c.text) for c in cards]

    def faces(self) -> list[tuple[str, Scene]]:
        """The title and the face of each card that has a title."""
        return [(card.title, self.face(card)) for card in self.cards if card.title]

    def face(self, card: CardFields) -> Scene:
        return cut_to(self._shape(card), self._sides[card.number][0])

    def _shape(self, card: CardFields) -> PieceShape:
        return self._templates[self._names[card.number]].keys.outline

    def _draw_back(self, size: Size) -> Scene:
        """The deck's own back, for cards whose template gives them none."""
        theme = replace(self._theme, card_size=size)
        drawing = partial(card_pictures.back, self.entry)
        return card_back(pictured("back", theme, drawing, self.entry), theme)

    def _load(self, name: str) -> Template:
        theme = self._theme
        # A template keeps its own size, unless the user asked for another.
        size = None if theme.card_size is POKER else theme.card_size
        template = load_template(name or "game", size, chain(*self._keys.cards))
        ours = {"colour": self.entry.colour, "back-colour": self.entry.colour}
        if not name:
            mark = self.entry.icon if template.size.width >= _NARROWEST_WITH_MARKS else ""
            ours |= {"ink": theme.palette.ink, "paper": theme.palette.paper, "mark": mark}
        if name and name not in shipped_templates() and not self._keys.colour:
            return template._replace(defaults=ours | template.defaults)
        return template._replace(defaults=template.defaults | ours)

    def _typefaces(self, name: str) -> Typefaces:
        """The template's fonts, with the kit's as fallbacks."""
        own, kit = self._templates[name].typefaces, current_typefaces()
        return _with_fallbacks(own, kit) if name and (own.faces or own.extra) else kit

    def _attempt(self, card: CardFields, draw: Callable[[CardFields], object]) -> bool:
        try:
            with using_typefaces(self._typefaces(self._names[card.number])):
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
        title, foot = self.entry.name, gettext("Question {number}", number=card.number)
        if own := card.own.get("title"):
            foot = gettext("{deck} · {number}", deck=title, number=card.number)
            title = without_markup(own)
        mark = card_pictures.medallion(self.entry.coloured(colour))
        face = question_face(card.question, title, foot, colour, self._theme, self._photo, mark)
        self._sides[card.number] = face, None

    def _photo(self, item: Item, box: Box) -> Node:
        return photo(self._reader.read(Path(item.picture)), box, "whole")

    def _paint(self, name: str, cards: list[CardFields]) -> None:
        template, drawings = self._templates[name], dict[str, Picture]()
        placed = {*fields_in(template.front + template.back), *chain(*template.columns.values())}
        table = as_list(self._key, {c.number: self._cells(c, placed, drawings) for c in cards})
        # In a deck of several designs, the backs must not tell them apart.
        is_common = not name or (len(self._templates) > 1 and _has_a_stock_back(template))
        has_own_backs = not is_common or any("back" in card.own for card in cards)
        has_backs = bool(template.back and has_own_backs)
        # These are printed only where the template has a place for them. `text` has the question.
        given = [column.header.lower() for column in table.columns]
        hidden = [field for field in _OF_A_QUESTION if field in given and field not in placed]
        _require_fields(template, given)
        binder = ColumnBinder(table, {}, hidden)
        try:
            painted, warnings = paint_cards(
                table,
                [row for row in table.rows if self._only in (0, row.number)],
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
            if given.index("text") in front.left_out:
                self._unexplained |= {card.number for card in cards}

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
        if self._names[card.number] and "icon" in placed:
            return cells | {"icon": effect_icon(card.do, self._looks)[0] or self.entry.icon}
        colour = read_colour(card.own.get("colour", "")) or self.entry.colour
        draw = partial(card_pictures.window, card.do, self.entry.coloured(colour), self._looks)
        name = f"{card.do} in {colour}"
        drawings[name] = partial(to_scale, draw, _WINDOW)
        return cells | {"picture": name}


_decks = UntilFilesChange[DeckArt](16)


def deck_art(key: str, board: CustomBoard, looks: Looks, words: Wording, theme: Theme) -> DeckArt:
    """An edit of the board seldom changes a card."""
    cards = repr((board.keys.decks[key], card_fields(key, board, words)))
    entries = tuple(tuple(each.items()) for each in (looks.spaces, looks.resources, looks.decks))
    return _decks.of(
        (key, cards, entries, theme.as_key(), current_typefaces(), current_language()),
        lambda: DeckArt(key, board, looks, words, theme),
    )


def _has_a_stock_back(template: Template) -> bool:
    """Whether it is a rectangle whose back is a shipped one, and says nothing of the card."""
    files = {template.file.file_of(layer.key).path for layer in template.back}
    is_blind = all(f.startswith("back") or f in ("deck", "ink") for f in fields_in(template.back))
    is_ours = files <= {*shipped_templates().values()}
    return is_ours and is_blind and template.keys.outline == "rectangle"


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
