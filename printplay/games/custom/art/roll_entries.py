"""A picture and a sentence for each rule about a certain roll."""

from printplay.art.pieces.dice import die_face
from printplay.core.i18n import gettext, join_and, ngettext
from printplay.draw.geometry import Box
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Scene, Shape, Stroke
from printplay.draw.text.typesetting import Style, fitted
from printplay.engine.ruleset.model import Dice, RollRule, Ruleset
from printplay.games.custom.art.wording import Wording
from printplay.themes.theme import Palette, Theme

_SIDE, _GAP = 7.0, 1.0


def roll_entry(rule: RollRule, rules: Ruleset, words: Wording, theme: Theme) -> tuple[Scene, str]:
    values = {"roll": _name(rule, words), "sentences": words.sentence(rule.effect)}
    if rule.replaces_move:
        text = gettext("**{roll}:** do not move by this roll. {sentences}", values)
    elif rules.spaces:
        text = gettext("**{roll}**, after your move: {sentences}", values)
    else:
        text = gettext("**{roll}:** {sentences}", values)
    dice = rules.roll.number if isinstance(rules.roll, Dice) else 1
    numbers = rule.dice or ((2,) * dice if rule.doubles else (rule.total or 0,))
    has_pips = words.roller == "dice" and len(numbers) == dice
    faces = [_face(number, has_pips, theme.palette) for number in numbers]
    pitch = _SIDE + _GAP
    nodes = (face.at(pitch * index, 0) for index, face in enumerate(faces))
    picture = Scene.of(pitch * len(faces) - _GAP, _SIDE, *nodes)
    return picture.centred_in(pitch * max(dice, len(faces)) - _GAP), text


def _name(rule: RollRule, words: Wording) -> str:
    if rule.doubles > 1:
        name = ngettext(
            "Doubles {count} time in one turn", "Doubles {count} times in one turn", rule.doubles
        )
    elif rule.doubles:
        name = gettext("Any doubles")
    elif rule.dice:
        name = gettext("{numbers}, in any order", numbers=join_and(rule.dice))
    else:
        name = gettext("A roll of {number}", number=rule.total)
    if rule.start is None:
        return name
    return gettext("{roll}, from {place}", roll=name, place=words.names.place(rule.start))


def _face(number: int, has_pips: bool, palette: Palette) -> Scene:
    box = Box(0, 0, _SIDE, _SIDE)
    edge = Shape(rectangle(box, 1.2), stroke=Stroke(palette.ink, 0.3))
    if has_pips:
        return Scene.of(*box.size, die_face(number, _SIDE, palette.paper, 1.2).root, edge)
    words = fitted(str(number), Style("display", 13, palette.ink, "centre", 1), box)
    return Scene.of(*box.size, Shape(rectangle(box, 1.2), palette.paper), words, edge)
