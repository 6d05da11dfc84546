"""Everything in a dominoes kit."""

from collections.abc import Mapping
from functools import cached_property

from printplay.art.kit import Cutouts, Pages
from printplay.art.pages.rule_sheet import RuleFacts
from printplay.art.theme_pictures import emblem
from printplay.board.model import SpaceId
from printplay.core.i18n import gettext, ngettext, player_count
from printplay.draw.colour import WHITE, legible_on, shade, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import circle, rectangle
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, group
from printplay.draw.text.markup import printed_length
from printplay.games.artwork import KitContents
from printplay.games.classroom.artwork import lying
from printplay.games.classroom.backs import patterned_back
from printplay.games.classroom.chain import faces_of
from printplay.games.classroom.chain_artwork import ChainArtwork
from printplay.games.dominoes.presenter import DominoesPresenter

_SMALL, _LARGE = Size(65, 32), Size(97, 43)  # 24 or 12 fit a sheet of A4 or Letter
_SHORT = 8  # letters, which are still large on a small tile


class DominoesArtwork(ChainArtwork):
    most_on_the_table = 12

    @cached_property
    def _size(self) -> Size:
        if asked := self.settings.card_size:
            return Size(max(asked), min(asked))
        faces = [face for pair in faces_of(self.board).values() for face in pair]
        is_short = all(printed_length(f.text) <= _SHORT * (not f.picture) for f in faces)
        return _SMALL if is_short else _LARGE

    @cached_property
    def _halves(self) -> tuple[Box, Box]:
        width, height = self._size
        left = Box(3, 3, width / 2 - 3.8, height - 6)
        return left, left._replace(x=width / 2 + 0.8)

    @cached_property
    def pieces(self) -> Mapping[SpaceId, Scene]:
        frame, points, (left, right) = self._frame(), round(self._size.height * 0.8), self._halves
        room = left.inset(3.4, 2).size  # clear of the badge at the tile's end
        rooms = Box(left.x + 4.4, 5, *room), Box(right.x + 2.4, 5, *room)
        return {
            tile: Scene.of(
                *self._size,
                frame,
                self.painter.draw(pair.answer, rooms[0], points),
                self.painter.draw(pair.prompt, rooms[1], points),
            )
            for tile, pair in faces_of(self.board).items()
        }

    def presenter(self) -> DominoesPresenter:
        return DominoesPresenter(self)

    def _frame(self) -> Group:
        """Each end has a badge, so that a prompt and an answer differ by more than colour."""
        whole, palette = Box(0, 0, *self._size), self.theme.palette
        middle = whole.centre[1]
        nodes: list[Node] = [
            Shape(rectangle(whole), WHITE),
            Shape(rectangle(whole.inset(1.2), 3.4), palette.dark),
        ]
        ends = 3.9, whole.width - 3.9
        for kind, half, x in zip(("answer", "prompt"), self._halves, ends, strict=True):
            entry = self.theme.cards[kind]
            nodes += [
                Shape(rectangle(half, 2), tint(entry.colour, 0.82)),
                Shape(circle((x, middle), 2.4), entry.colour, Stroke(WHITE, 0.35)),
                emblem(entry, (x, middle), 3.2, legible_on(entry.colour)),
            ]
        pin = Shape(
            circle(whole.centre, 1.3), palette.accent, Stroke(shade(palette.accent, 0.5), 0.3)
        )
        return group(*nodes, pin)

    def contents(self) -> KitContents:
        fronts = list(self.pieces.values())
        label = ngettext("{count} domino", "{count} dominoes", len(fronts))
        backs = [patterned_back(self.theme, self._size)] * len(fronts)
        tiles = Cutouts("tiles", label, fronts, backs=backs, is_deck=True)
        figures = {"tile": self._row(1, 60), "joined": self._row(2, 88), "chain": self._ring()}
        rules = RuleFacts({"players": player_count(self.players)}, (), {}, figures)
        return KitContents([tiles, self._teacher_page()], (), [("cards", label)], rules)

    def _row(self, count: int, width: float) -> Scene:
        step = self._size.width
        scale = (width - 2) / (step * count)
        y = self._size.height * scale / 2 + 1
        tiles = enumerate(self.in_turn[:count])
        laid = (lying(tile.as_picture(), (n + 0.5) * step * scale, y, scale) for n, tile in tiles)
        return Scene.of(width, 2 * y + 1, *laid)

    def _ring(self) -> Scene:
        """Blank tiles in a closed chain."""
        (width, height), blank = self._size, Scene.of(*self._size, self._frame()).as_picture()
        across, down = 3 * width + height, width + height
        spots = [(width * (n + 0.5), height / 2, 0) for n in range(3)]
        spots += [(across - height / 2, width / 2, 90)]
        spots += [(across - x, down - y, turn + 180) for x, y, turn in spots]
        laid = (lying(blank, x, y, 1, turn) for x, y, turn in spots)
        return Scene.of(across + 2, down + 2, *laid).scaled(84 / across)

    def _teacher_page(self) -> Pages:
        steps = [
            gettext("Give each group a set of dominoes, and a large table or a patch of floor."),
            gettext("Have pupils **say each prompt and its answer aloud** as they lay a domino."),
            gettext("**It marks itself**: if the chain closes with none left over, all is right."),
        ]
        findings = [
            gettext("The dominoes make **one closed chain**, which uses them all."),
            gettext("Each prompt has **exactly one answer**, so there is only one way to lay it."),
        ]
        return self.teacher_part(steps, findings, {gettext("The chain"): self.key_rows()})
