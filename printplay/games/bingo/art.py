"""Everything in a bingo kit."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from printplay.art.kit import Cutouts, Pages
from printplay.art.pages.rule_sheet import RuleFacts
from printplay.art.pages.setup_picture import table_top
from printplay.art.theme_pictures import emblem
from printplay.board.model import SpaceId
from printplay.core.i18n import gettext, ngettext
from printplay.draw.colour import legible_on, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.icons import icon
from printplay.draw.outline import circle, rectangle
from printplay.draw.shapes import Scene, Shape, decoration
from printplay.draw.spots import SQUARE, Spot
from printplay.games.artwork import KitContents
from printplay.games.bingo.board import BingoBoard, call_id
from printplay.games.bingo.call_cards import call_cards
from printplay.games.bingo.cards import FRAMES, CardPainter
from printplay.games.bingo.checks import findings
from printplay.games.bingo.grid import FREE, FULL, lines
from printplay.games.bingo.presenter import BingoPresenter
from printplay.games.classroom.artwork import ListArtwork, in_rows, lying
from printplay.games.classroom.backs import patterned_back
from printplay.games.classroom.teacher import KeyRow

_COUNTER = 14.0
_NARROW_PAGE = 180.0  # on which the tick list has boxes for two games, not three


class BingoArtwork(ListArtwork[BingoBoard]):
    @property
    def players(self) -> range:
        return range(self.game.players.start, len(self.board.cards) + 1)

    @cached_property
    def card_painter(self) -> CardPainter:
        return CardPainter(self.board, self.theme, self.painter, self.settings.page)

    @cached_property
    def pieces(self) -> Mapping[SpaceId, Scene]:
        return {n + 1: self.card_painter.card(n) for n in range(len(self.board.cards))}

    @cached_property
    def _has_answers(self) -> bool:
        return any(call.prompt != call.answer for call in self.board.calls)

    @cached_property
    def _calls(self) -> dict[SpaceId, Scene]:
        cards = call_cards(self.board.calls, self.theme, self.painter, self.settings.card_size)
        return {call_id(index): card for index, card in enumerate(cards)}

    def presenter(self) -> BingoPresenter:
        return BingoPresenter(self)

    def _counters(self) -> Cutouts:
        """Enough to cover every card. They are square, to cut with straight lines."""
        whole, designs = Box(0, 0, _COUNTER, _COUNTER), []
        for entry in (self.theme.cards[key] for key in FRAMES):
            disc = Shape(circle(whole.centre, 5.8), entry.colour)
            picture = emblem(entry, whole.centre, 7.6, legible_on(entry.colour))
            ground = Shape(rectangle(whole), tint(entry.colour, 0.8))
            designs.append(Scene.of(*whole.size, decoration(ground, disc), picture))
        count = len(self.board.cards) * self.board.grid.squares
        pieces = [designs[n * len(designs) // count] for n in range(count)]
        return Cutouts("counters", ngettext("{count} counter", "{count} counters", count), pieces)

    def _winning(self, index: int, line: int) -> Scene:
        """A picture of a card that has won, by that one of its lines."""
        grid, card = self.board.grid, self.board.printed[index]
        places = range(len(card)) if grid.win == FULL else lines(grid.size)[line]
        return self.card_painter.covered(
            self.pieces[index + 1], [n for n in places if card[n] != FREE]
        )

    def on_the_banner(self) -> Sequence[Scene]:
        first, second = self.pieces[1], self.pieces[2]
        diagonal = lines(self.board.grid.size)[-2]
        return [second, self.pieces.get(3, first), self.card_painter.covered(first, diagonal)]

    def on_the_table(self) -> Sequence[Scene]:
        """The cards a few calls into a game."""
        called, size = self.board.answers[1::4], self.card_painter.size
        shown = self.board.cards[: 4 if size.width > size.height else 8]
        return [
            self.card_painter.covered(
                piece, [n for n, answer in enumerate(card) if answer in called]
            )
            for piece, card in zip(self.pieces.values(), shown, strict=False)
        ]

    @cached_property
    def _spread(self) -> tuple[Size, list[Box]]:
        """The pupils' cards, and under them the caller's, whose words can be changed."""
        (width, top), cards = in_rows(len(self.pieces), self.card_painter.size, 2.2)
        size, calls = in_rows(len(self._calls), self._calls[call_id(0)].size, 5)
        scale = width / size.width
        calls = [Box(x * scale, top + y * scale, w * scale, h * scale) for x, y, w, h in calls]
        return Size(width, top + size.height * scale), cards + calls

    def draw_board(self) -> Scene:
        size, boxes = self._spread
        pieces = zip([*self.pieces.values(), *self._calls.values()], boxes, strict=True)
        laid = (lying(piece, *box.centre, box.width / piece.width) for piece, box in pieces)
        return Scene.of(*size, table_top(size), *laid)

    def drawn_spots(self) -> Mapping[SpaceId, Spot]:
        laid = zip([*self.pieces, *self._calls], self._spread[1], strict=True)
        return {space: Spot(box.centre, min(box.size), SQUARE) for space, box in laid}

    def contents(self) -> KitContents:
        count, calls = len(self.board.cards), list(self._calls.values())
        cards = list(self.pieces.values())
        parts = [
            Cutouts("cards", ngettext("{count} bingo card", "{count} bingo cards", count), cards),
            Cutouts(
                "calls",
                ngettext("{count} caller’s card", "{count} caller’s cards", len(calls)),
                calls,
                backs=[patterned_back(self.theme, calls[0].size)] * len(calls),
                is_deck=True,
            ),
            self._counters(),
        ]
        grid = self.board.grid
        conditions = [grid.win, *["free"] * grid.has_free_centre, *["answers"] * self._has_answers]
        figures = {"call": self._call_example(), "wins": self._wins()}
        badge = "view-grid", self.game.summary(self.source)
        rules = RuleFacts({}, conditions, {}, figures)
        return KitContents([*parts, self._teacher_page()], (), [badge], rules)

    def _call_example(self) -> Scene:
        """A caller's card, and the square that it covers."""
        call, size = (
            self._calls[call_id(self.board.printed[0][0])].as_picture(),
            self.card_painter.size,
        )
        scale = min(45 / size.width, 60 / size.height)
        card, y = self.card_painter.covered(self.pieces[1], [0]), size.height * scale / 2 + 1
        return Scene.of(
            88,
            2 * y + 1,
            lying(call, 16, y, min(30 / call.width, 1.8 * y / call.height), -3),
            icon("arrow-right-bold", (37, y), 9, self.theme.palette.dark),
            lying(card, 65, y, scale),
        )

    def _wins(self) -> Scene:
        grid = self.board.grid
        shown = [0] if grid.win == FULL else [0, 2 * grid.size - 1, -2]
        cards = [self._winning(n % len(self.pieces), line) for n, line in enumerate(shown)]
        size, boxes = in_rows(len(cards), self.card_painter.size, 2)
        laid = (lying(card, *box.centre) for card, box in zip(cards, boxes, strict=True))
        return Scene.of(*size, *laid).scaled(min(88 / size.width, 55 / size.height))

    def _teacher_page(self) -> Pages:
        steps = [
            gettext("Give each pupil a card, and counters or a pencil."),
            gettext(
                "Shuffle the caller’s cards. Read out or show one at a time, and **tick it** below."
            ),
            gettext("When someone shouts “Bingo!”, have them **read back** their squares."),
            gettext("To play again, swap cards, and tick the next column of boxes."),
        ]
        if self.board.grid.win != FULL:
            steps.append(
                gettext(
                    "**For a longer game**, play on to a full card. It takes about {calls} calls.",
                    calls=round(self.board.first_full_card.calls.mean),
                )
            )
        if len(self.board.answers) < len(self.board.calls):
            steps.append(
                gettext("Some calls have the **same answer**. Any of them covers its square.")
            )
        key = [
            KeyRow(str(number), call if self._has_answers else call[:1])
            for number, call in enumerate(self.board.calls, 1)
        ]
        # Translators: the list on which the caller of a bingo game ticks off what was called.
        keys = {gettext("Tick list"): key}
        ticks = 2 if self.settings.page.width < _NARROW_PAGE else 3
        return self.teacher_part(steps, findings(self.board), keys, ticks)
