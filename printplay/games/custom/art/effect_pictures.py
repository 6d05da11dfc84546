"""A picture of what an effect does, for a card, a spinner or the rule sheet."""

from printplay.art.typeset import label_within
from printplay.decks.placeholders import ColourPattern
from printplay.draw.colour import WHITE, Colour, contrast, shade
from printplay.draw.geometry import Box, Point, Size
from printplay.draw.icons import icon, outlined_icon
from printplay.draw.outline import circle, polygon, rectangle
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, group, placed
from printplay.draw.text.typesetting import Style
from printplay.engine.ruleset import effects as fx
from printplay.engine.ruleset.model import Space
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.art.suggestions import suggested_by

_SIDE = 30.0  # pictures are designed in a square of this size
_LOSS = "#2b2b33"
_ARROW = polygon((-4, -1.7), (0, -1.7), (0, -4.2), (4.6, 0), (0, 4.2), (0, 1.7), (-4, 1.7))
# For small numbers a child can count the things. Each has their size, and where they go.
_HEAPS: dict[int, tuple[float, list[Point]]] = {
    1: (24, [(15, 15)]),
    2: (16.5, [(7.8, 17), (22.2, 13)]),
    3: (15, [(15, 7.5), (7.3, 22), (22.7, 22)]),
    4: (14.5, [(7.5, 7.5), (22.5, 7.5), (7.5, 22.5), (22.5, 22.5)]),
    5: (11.5, [(6, 6), (24, 6), (15, 15), (6, 24), (24, 24)]),
}
_DEEP = ColourPattern("deep {colour}")


def deep(colour: Colour) -> Colour:
    """The colour, darkened until it stands out on white or a pale tint."""
    return _DEEP.colour({"colour": colour}) or colour


def coloured_icon(name: str, centre: Point, size: float, colour: Colour) -> Group:
    """For a pale ground. A pale icon gets an outline, since darkening would turn gold to mud."""
    if contrast(colour, WHITE) >= 3:
        return icon(name, centre, size, colour, WHITE)
    return outlined_icon(name, centre, size, colour, shade(colour, 0.6))


def effect_icon(effect: fx.Effect | None, looks: Looks) -> tuple[str, Colour]:
    """An icon for the effect, or "" if there is none, and a colour."""
    if isinstance(effect, fx.Gain):
        entry = looks.resources[effect.resource]
    elif isinstance(effect, fx.Draw | fx.Ask):
        entry = looks.decks[effect.deck]
    elif isinstance(effect, fx.GoToNext):
        entry = looks.spaces[effect.kind]
    elif isinstance(effect, fx.InOrder):
        return effect_icon(effect.effects[0], looks)
    elif isinstance(effect, fx.MayPay | fx.IfHave):
        return effect_icon(effect.then, looks)
    else:
        return suggested_by(Space("", effect))
    return entry.icon, entry.colour


def effect_picture(effect: fx.Effect, looks: Looks, side: float) -> Scene:
    name, colour = effect_icon(effect, looks)
    nodes: list[Node]
    if isinstance(effect, fx.Gain | fx.Lose):
        entry = looks.resources[effect.resource]
        nodes = _counted(entry.icon, effect.count or 5, entry.colour)
        if isinstance(effect, fx.Lose):
            nodes.append(_minus((24, 24) if effect.count else (15, 15), 6 if effect.count else 8))
    elif isinstance(effect, fx.MayPay | fx.IfHave):
        reward = effect_picture(_first(effect.then), looks, 17).at(13, 13)
        nodes = [placed(_price(effect, looks), 0, 0, 0.5), placed(_arrow(), 7.5, 21.5, 0.9), reward]
    elif isinstance(effect, fx.Steps):
        nodes = _numbered(name, abs(effect.count), colour)
    else:
        nodes = [coloured_icon(name, (15, 15), 26, colour)]
    return Scene(Size(_SIDE, _SIDE), group(*nodes)).as_picture().scaled(side / _SIDE)


def bargain_picture(effect: fx.MayPay | fx.IfHave, looks: Looks) -> Scene:
    """In a row: what a player must pay or have, an arrow, and what they get for it."""
    reward = effect_picture(_first(effect.then), looks, _SIDE).at(38, 0)
    price = placed(_price(effect, looks), 0, 2.25, 0.85)
    return Scene.of(38 + _SIDE, _SIDE, price, placed(_arrow(), 31.5, 15), reward).as_picture()


def _first(effect: fx.Effect) -> fx.Effect:
    return _first(effect.effects[0]) if isinstance(effect, fx.InOrder) else effect


def _price(effect: fx.MayPay | fx.IfHave, looks: Looks) -> Group:
    """A heap of each resource, with a minus sign if they are spent."""
    heaps = [
        group(*_counted(looks.resources[key].icon, count, looks.resources[key].colour))
        for key, count in effect.amounts
    ]
    share = 1 / len(heaps)
    step = _SIDE * share
    nodes = [placed(heap, (_SIDE - step) / 2, step * n, share) for n, heap in enumerate(heaps)]
    return group(*nodes, *([_minus((25, 25), 5)] if isinstance(effect, fx.MayPay) else []))


def _arrow() -> Shape:
    return Shape(_ARROW, _LOSS, Stroke(WHITE, 0.7), role="mark")


def _counted(name: str, count: int, colour: Colour) -> list[Node]:
    if count not in _HEAPS:
        return _numbered(name, count, colour)
    size, places = _HEAPS[count]
    return [coloured_icon(name, place, size, colour) for place in places]


def _numbered(name: str, number: int, colour: Colour) -> list[Node]:
    style = Style("display", 54, deep(colour), "centre", rim=Stroke(WHITE, 1.8))
    return [coloured_icon(name, (8, 15), 18, colour), label_within(str(number), style, 24, 15, 13)]


def _minus(centre: Point, radius: float) -> Group:
    bar = Box.around(centre, radius * 1.2, radius * 0.36)
    return group(
        Shape(circle(centre, radius), _LOSS, Stroke(WHITE, 1)), Shape(rectangle(bar, 0.4), WHITE)
    )
