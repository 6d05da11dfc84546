"""Everything in a kit of loop cards."""

from collections.abc import Mapping
from functools import cached_property

from printplay.art.kit import Cutouts, Pages
from printplay.art.pages.rule_sheet import RuleFacts
from printplay.art.theme_pictures import emblem
from printplay.art.typeset import label_within
from printplay.board.model import SpaceId
from printplay.core.i18n import gettext, ngettext, player_count
from printplay.draw.colour import WHITE, legible_on, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.icons import icon
from printplay.draw.outline import circle, rectangle
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, group
from printplay.draw.text.typesetting import Style
from printplay.games.artwork import KitContents
from printplay.games.classroom.artwork import lying
from printplay.games.classroom.backs import patterned_back
from printplay.games.classroom.chain import faces_of
from printplay.games.classroom.chain_artwork import ChainArtwork

_CARD = Size(64, 85)  # nine fit a sheet of A4 or Letter
_BAND = 0.25  # of a panel's height
_FIRST = 1  # the card that starts the loop


class LoopArtwork(ChainArtwork):
    most_on_the_table = 10

    @property
    def players(self) -> range:
        allowed = super().players
        return range(allowed.start, min(allowed[-1], len(self.board)) + 1)

    @cached_property
    def _size(self) -> Size:
        return self.settings.card_size or _CARD

    @cached_property
    def _panels(self) -> tuple[Box, Box]:
        width, height = self._size
        top = Box(4.5, 4.5, width - 9, height / 2 - 5.7)
        return top, top._replace(y=height / 2 + 1.2)

    @cached_property
    def pieces(self) -> Mapping[SpaceId, Scene]:
        frame, points = self._frame(), round(min(self._size) * 0.56)
        top, bottom = (
            Box(box.x, box.y + box.height * _BAND, box.width, box.height * (1 - _BAND)).inset(
                3, 1.2
            )
            for box in self._panels
        )
        return {
            card: Scene.of(
                *self._size,
                self._frame(is_first=True) if card == _FIRST else frame,
                self.painter.draw(pair.answer, top, points),
                self.painter.draw(pair.prompt, bottom, points),
            )
            for card, pair in faces_of(self.board).items()
        }

    def _frame(self, is_first: bool = False) -> Group:
        whole, palette = Box(0, 0, *self._size), self.theme.palette
        nodes: list[Node] = [
            Shape(rectangle(whole), WHITE),
            Shape(rectangle(whole.inset(2.5), 4), palette.accent if is_first else palette.dark),
        ]
        # Translators: the headings of a card's two halves. An answer and a prompt follow them.
        headings = {"answer": gettext("I have…"), "prompt": gettext("Who has…?")}
        for (kind, words), panel in zip(headings.items(), self._panels, strict=True):
            entry, band = self.theme.cards[kind], panel._replace(height=panel.height * _BAND)
            ink, edge, (x, y) = legible_on(entry.colour), rectangle(panel, 2.4), band.centre
            style, mark = Style("display", band.height * 1.75, ink, "centre"), band.height * 0.6
            nodes += [
                Shape(edge, tint(entry.colour, 0.93)),
                group(Shape(rectangle(band), entry.colour), clip=edge),
                Shape(edge, stroke=Stroke(entry.colour, 0.5)),
                label_within(words, style, x, y, band.width - 3.6 * mark),
                emblem(entry, (band.x + mark, y), mark, ink),
            ]
        if is_first:
            radius = self._panels[1].height * _BAND * 0.52
            badge = self._panels[1].right - radius * 0.75, self._panels[1].y + radius * 0.7
            nodes += [
                Shape(circle(badge, radius), palette.accent, Stroke(palette.dark, 0.6)),
                icon("flag", badge, radius * 1.4, legible_on(palette.accent)),
            ]
        return group(*nodes)

    def contents(self) -> KitContents:
        fronts = list(self.pieces.values())
        label = ngettext("{count} card", "{count} cards", len(fronts))
        backs = [patterned_back(self.theme, self._size)] * len(fronts)
        deck = Cutouts("cards", label, fronts, backs=backs, is_deck=True)
        first, second, *_, last = self.in_turn
        figures = {"next": self._followed(first, second), "round": self._followed(last, first)}
        rules = RuleFacts({"players": player_count(self.players)}, (), {}, figures)
        return KitContents([deck, self._teacher_page()], (), [("cards", label)], rules)

    def _followed(self, asking: Scene, answering: Scene) -> Scene:
        """The second card lies lower, so that its answer is beside the first one's prompt."""
        scale = min(35 / self._size.width, 47 / self._size.height)
        half = self._size.height * scale / 2
        return Scene.of(
            88,
            3 * half + 2,
            lying(asking.as_picture(), 19, half, scale),
            lying(answering.as_picture(), 68, 2 * half, scale),
            icon("arrow-right-bold", (43.5, 1.55 * half), 11, self.theme.palette.dark),
        )

    def _teacher_page(self) -> Pages:
        steps = [
            gettext("**Hand out every card**, or the loop will break. A pupil may hold several."),
            gettext("Follow along below. The list begins with the card that has the **flag**."),
            gettext("**Time the loop.** Then deal again, and let the class try to beat its time."),
        ]
        findings = [
            gettext("The cards make **one loop**, which passes through them all."),
            gettext("Each prompt has **exactly one answer**, so the loop cannot close early."),
        ]
        return self.teacher_part(steps, findings, {gettext("The loop"): self.key_rows()})
