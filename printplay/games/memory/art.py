"""Everything in a memory kit."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random

from printplay.art.kit import Cutouts, Pages
from printplay.art.pages.rule_sheet import RuleFacts
from printplay.art.theme_pictures import emblem
from printplay.board.model import Graph, SpaceId
from printplay.core.i18n import gettext, ngettext, player_count
from printplay.draw.colour import WHITE, legible_on, shade, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.icons import icon
from printplay.draw.outline import circle, rectangle
from printplay.draw.shapes import Group, Scene, Shape, Stroke, group
from printplay.games.artwork import KitContents
from printplay.games.classroom.artwork import ListArtwork, in_rows, lying
from printplay.games.classroom.backs import patterned_back
from printplay.games.classroom.pairs import is_single, items_of, pairs_of
from printplay.games.classroom.teacher import KeyRow
from printplay.games.memory.cards import ANSWER, PROMPT, faces_of
from printplay.games.memory.presenter import MemoryPresenter

_CARD = Size(49, 43)  # twelve fit a sheet of A4 or Letter with their backs, and 24 without
_TWIN = "twin"  # the frame of a card whose partner is just like it
_RIGHT, _WRONG = "#00794f", "#c23a22"


class MemoryArtwork(ListArtwork[Graph]):
    @cached_property
    def _size(self) -> Size:
        return self.settings.card_size or _CARD

    @cached_property
    def _back(self) -> Scene:
        return patterned_back(self.theme, self._size)

    @cached_property
    def _small_back(self) -> Scene:
        """For a picture of the game, in which the true pattern would be a blur."""
        scale = 30 / max(self._size)
        back = patterned_back(self.theme, Size(*(side * scale for side in self._size)))
        return back.scaled(1 / scale)

    @cached_property
    def pieces(self) -> Mapping[SpaceId, Scene]:
        frames = {kind: self._frame(kind) for kind in (PROMPT, ANSWER, _TWIN)}
        (width, height), items = self._size, items_of(self.board)
        room, points = Box(5.5, 10, width - 11, height - 16), round(30 * width / _CARD.width)
        cards: dict[SpaceId, Scene] = {}
        for card, face in faces_of(self.board).items():
            is_twin = is_single(items[(card - 1) // 2])
            frame = frames[_TWIN if is_twin else self.board.nodes[card]["kind"]]
            cards[card] = Scene.of(width, height, frame, self.painter.draw(face, room, points))
        return cards

    def _frame(self, kind: str) -> Group:
        entry, whole = self.theme.cards[kind], Box(0, 0, *self._size)
        badge, pen = (whole.centre[0], 5.8), Stroke(shade(entry.colour, 0.3), 0.4)
        return group(
            Shape(rectangle(whole), WHITE),
            Shape(rectangle(whole.inset(2.5), 3.2), entry.colour, pen),
            Shape(rectangle(whole.inset(4.3), 2), tint(entry.colour, 0.93)),
            Shape(circle(badge, 3.7), entry.colour, Stroke(WHITE, 0.5)),
            emblem(entry, badge, 4.6, legible_on(entry.colour)),
        )

    def presenter(self) -> MemoryPresenter:
        return MemoryPresenter(self)

    def on_the_banner(self) -> Sequence[Scene]:
        return [self._back, self.pieces[1], self.pieces[2]]

    def on_the_table(self) -> Sequence[Scene]:
        count = min(self.most_on_the_table, len(self.pieces))
        face_up = count // 6 * 2
        cards = [self.pieces[n + 1] if n < face_up else self._small_back for n in range(count)]
        Random(1).shuffle(cards)
        return cards

    def contents(self) -> KitContents:
        fronts = list(self.pieces.values())
        label = ngettext("{count} card", "{count} cards", len(fronts))
        backs = [self._back] * len(fronts)
        deck = Cutouts("cards", label, fronts, backs=backs, is_deck=True, needs_backs=True)
        figures = {
            "rows": self._rows(),
            "pair": self._example(2, "check-circle", _RIGHT),
            "no-pair": self._example(4, "close-circle", _WRONG),
        }
        prompt, answer = (self.pieces[n].as_picture().scaled(24 / self._size.width) for n in (1, 2))
        halves = [
            # Translators: a prompt is a question, word or sum, to which there is an answer.
            (prompt, gettext("One card of each pair has a **prompt**.")),
            (answer, gettext("Its partner has the **answer**.")),
        ]
        twins = ["twins"] * any(map(is_single, items_of(self.board)))
        numbers = {"players": player_count(self.players)}
        rules = RuleFacts(numbers, twins, {"halves": halves}, figures)
        badge = "cards", self.game.summary(self.source)
        return KitContents([deck, self._teacher_page()], (), [badge], rules)

    def _rows(self) -> Scene:
        size, boxes = in_rows(min(12, len(self.pieces)), self._small_back.size, 1.5)
        rows = Scene.of(*size, *(lying(self._small_back, *box.centre) for box in boxes))
        return rows.as_picture().scaled(min(84 / size.width, 60 / size.height))

    def _example(self, second: int, mark: str, colour: str) -> Scene:
        """The first card beside another, and whether they are a pair."""
        scale = min(35 / self._size.width, 40 / self._size.height)
        y = self._size.height * scale / 2 + 1
        cards = (
            lying(self.pieces[card].as_picture(), x, y, scale, turn)
            for card, x, turn in ((1, 19, -3), (second, 55, 3))
        )
        return Scene.of(88, 2 * y + 1, *cards, icon(mark, (81, y), 13, colour))

    def _teacher_page(self) -> Pages:
        pairs, items = pairs_of(self.board), items_of(self.board)
        steps = [
            gettext("Give each group a set of cards, and a table to lay them on."),
            gettext("Have pupils **say each card aloud**, and agree on a pair before it is kept."),
            gettext("**For an easier game**, use fewer pairs, or first match them all face up."),
        ]
        if not any(map(is_single, items)):
            steps.append(
                gettext(
                    "**For a quicker game**, lay the prompts and the answers apart, and turn up "
                    "one of each. Their frames tell them apart."
                )
            )
        findings = [
            gettext("Every card has **exactly one partner**."),
            gettext("No card can be mistaken for one of another pair."),
            gettext("All the **backs are alike**, with a close pattern that hides the front."),
        ]
        key = [KeyRow(str(number), pair) for number, pair in enumerate(pairs, 1)]
        return self.teacher_part(steps, findings, {gettext("The pairs"): key})
