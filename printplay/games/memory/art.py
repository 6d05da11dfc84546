"""Everything in a memory kit."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random

from printplay.art.kit import Cutouts
from printplay.art.pages.rule_sheet import RuleFacts
from printplay.art.theme_pictures import emblem
from printplay.board.model import Graph, SpaceId
from printplay.core.i18n import gettext, ngettext, player_count
from printplay.draw.colour import WHITE, legible_on, shade
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import circle, rectangle
from printplay.draw.shapes import Group, Scene, Shape, Stroke, group
from printplay.games.artwork import KitContents
from printplay.games.classroom.artwork import ListArtwork
from printplay.games.classroom.backs import patterned_back
from printplay.games.classroom.pairs import pairs_of
from printplay.games.classroom.teacher import KeyRow
from printplay.games.memory.cards import ANSWER, PROMPT, faces_of

_CARD = Size(49, 43)  # twelve fit a sheet of A4 or Letter with their backs, and 24 without


class MemoryArtwork(ListArtwork[Graph]):
    @cached_property
    def _size(self) -> Size:
        return self.settings.card_size or _CARD

    @cached_property
    def _back(self) -> Scene:
        return patterned_back(self.theme, self._size)

    @cached_property
    def pieces(self) -> Mapping[SpaceId, Scene]:
        frames = {kind: self._frame(kind) for kind in (PROMPT, ANSWER)}
        room = Box(5.5, 10, self._size.width - 11, self._size.height - 16)
        return {
            card: Scene.of(
                *self._size, frames[self.board.nodes[card]["kind"]], self.painter.draw(face, room)
            )
            for card, face in faces_of(self.board).items()
        }

    def _frame(self, kind: str) -> Group:
        entry, whole = self.theme.cards[kind], Box(0, 0, *self._size)
        badge = whole.centre[0], 5.6
        return group(
            Shape(rectangle(whole), WHITE),
            Shape(
                rectangle(whole.inset(2.5), 3), entry.colour, Stroke(shade(entry.colour, 0.3), 0.4)
            ),
            Shape(rectangle(whole.inset(4.3), 2), WHITE),
            Shape(circle(badge, 3.6), entry.colour),
            emblem(entry, badge, 4.6, legible_on(entry.colour)),
        )

    def on_the_banner(self) -> Sequence[Scene]:
        return [self._back, self.pieces[1], self.pieces[2]]

    def on_the_table(self) -> Sequence[Scene]:
        count = min(24, len(self.pieces))
        cards = [self.pieces[n + 1] if n < count // 3 else self._back for n in range(count)]
        Random(1).shuffle(cards)
        return cards

    def contents(self) -> KitContents:
        fronts, pairs = list(self.pieces.values()), pairs_of(self.board)
        label = ngettext("{count} card", "{count} cards", len(fronts))
        backs = [self._back] * len(fronts)
        deck = Cutouts("cards", label, fronts, backs=backs, is_deck=True, needs_backs=True)
        teacher = self.teacher_part(
            [gettext("Give each group a set of cards, and a table to lay them on.")],
            [gettext("Every card has **exactly one partner**.")],
            {gettext("The pairs"): [KeyRow(str(n), pair) for n, pair in enumerate(pairs, 1)]},
        )
        rules = RuleFacts({"players": player_count(self.players)}, (), {}, {})
        return KitContents([deck, teacher], (), [("cards", self.game.summary(self.source))], rules)
