"""The dice or the spinner for a game's roll."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from printplay.art.kit import Cutouts
from printplay.art.pieces.dice import TAGS_AT, dice_pair, die_part, folded_die
from printplay.art.pieces.spinner import SECTOR_COLOURS, disc, worded_spinner_part
from printplay.core.i18n import gettext, ngettext
from printplay.draw.colour import Colour, tint
from printplay.draw.geometry import Box, polar
from printplay.draw.shapes import Node, Scene, group, placed
from printplay.draw.text.markup import markup, without_markup
from printplay.draw.text.typesetting import Style, TextOverflowError, fitted, label, sized
from printplay.engine.ruleset import effects as fx
from printplay.engine.ruleset.model import Dice, Faces
from printplay.games.custom.art.effect_pictures import effect_picture
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.art.wording import Wording
from printplay.themes.theme import Palette

Face = int | fx.Effect

_RADIUS, _SMALL_RADIUS = 58.0, 46.0
_MOST_WIDE_SECTORS = 10  # in narrower ones, the words run along the radius
_DULL = ("#d9d3e6", "#c9d2db")  # for bad luck


def faces_of(roll: Dice | Faces) -> Sequence[Face]:
    return range(1, roll.sides + 1) if isinstance(roll, Dice) else roll.faces


def dice_part(number: int, palette: Palette) -> Cutouts:
    one = die_part(palette, {})
    if number == 1:
        return one
    name = ngettext("{count} die to fold", "{count} dice to fold", number)
    step = gettext("**Fold** and glue the dice, or use any you have.")
    if number == 2:
        return Cutouts("dice", name, [dice_pair(palette)], step, False, tags_at=TAGS_AT)
    return replace(one, label=name, assembly=step, pieces=[*one.bare] * number, bare=())


def dice_picture(number: int, palette: Palette) -> Scene:
    die = folded_die(9, palette)
    dice = (die.at(2 + 17 * n, 1 + 4 * (n % 2)) for n in range(number))
    return Scene.of(2 + 17 * number, 24, *dice).centred_in(max(44, 2 + 17 * number))


class Spinner:
    """`labels` has the words on the sector of each effect. The rule sheet explains them."""

    def __init__(self, roll: Dice | Faces, looks: Looks, words: Wording, palette: Palette) -> None:
        self._faces, self._looks, self._palette = faces_of(roll), looks, palette
        self._spins = roll.number if isinstance(roll, Dice) else 1
        self._step = 360 / len(self._faces)
        briefs = {face: words.brief(face) for face in self._faces if isinstance(face, fx.Effect)}
        self._radius = _RADIUS if briefs else _SMALL_RADIUS
        self.labels: dict[fx.Effect, str] = {}
        numbered = 0
        for effect, brief in briefs.items():
            is_clear = brief and [*briefs.values()].count(brief) == 1 and self._fits(brief)
            numbered += not is_clear
            self.labels[effect] = brief if is_clear else gettext("Rule {number}", number=numbered)
        marks = [self._mark(face, index * self._step) for index, face in enumerate(self._faces)]
        self.dial = disc(self._radius, self._colours(), marks, palette.ink)

    def part(self) -> Cutouts:
        note = ngettext("Spin {count} time.", "Spin **{count} times**, and add up.", self._spins)
        sectors = [
            str(face) if isinstance(face, int) else without_markup(self.labels[face])
            for face in self._faces
        ]
        return worded_spinner_part(self.dial, sectors, self._palette, note * (self._spins > 1))

    def colour_of(self, face: Face) -> Colour:
        return self._colours()[self._faces.index(face)]

    def _colours(self) -> list[Colour]:
        colours = []
        for index, face in enumerate(self._faces):
            choices = _DULL if _is_bad(face) else SECTOR_COLOURS
            is_wrapping = index == len(self._faces) - 1 and index % len(choices) == 0
            colour = choices[(index + 3 * is_wrapping) % len(choices)]
            colours.append(colour if isinstance(face, int) else tint(colour, 0.25))
        return colours

    def _mark(self, face: Face, turn: float) -> Node:
        radius = self._radius
        if isinstance(face, int):
            return self._number(str(face), turn)
        words = self._words(self.labels[face])
        if len(self._faces) <= _MOST_WIDE_SECTORS:
            picture = effect_picture(face, self._looks, min(24, self._width_at(22)))
            art = group(words, picture.centred(0, -32))
            return placed(art, radius, radius, turn=turn)
        picture = effect_picture(face, self._looks, min(11, 0.85 * self._width_at(46)))
        return placed(group(words, picture.centred(51, 0, turn=90)), radius, radius, turn=turn - 90)

    def _number(self, text: str, turn: float) -> Node:
        radius, ink = self._radius, self._palette.ink
        points = min(44, self._step * 1.05) * radius / _SMALL_RADIUS * min(1, 2 / len(text))
        where = polar(radius * 0.76, turn - 90, (radius, radius))
        return label(text, sized("display", points, ink), *where)

    def _width_at(self, distance: float) -> float:
        """How wide a sector is, that far from the centre."""
        return 2 * distance * math.tan(math.radians(min(self._step, 120) / 2))

    def _words(self, text: str) -> Node:
        """Set for a sector that points up from the origin or, if it is narrow, to the right."""
        style = Style("display", 15, self._palette.ink, "centre", 1)
        if len(self._faces) <= _MOST_WIDE_SECTORS:
            box = Box.around((0, -48.6), min(36, self._width_at(44) - 3), 10)
            return fitted(markup(text), style, box, 8)
        near = max(17, 3 / self._width_at(1))
        box = Box.around(((near + 45) / 2, 0), 45 - near, self._width_at(near) - 0.4)
        return fitted(markup(text), style._replace(points=12, align="right"), box)

    def _fits(self, text: str) -> bool:
        with suppress(TextOverflowError):
            self._words(text)
            return True
        return False


def _is_bad(face: Face) -> bool:
    if isinstance(face, fx.Steps):
        return face.count < 0
    if isinstance(face, int):
        return face == 0
    return isinstance(face, fx.Lose | fx.Give | fx.MissTurns | fx.Wait)
