"""A mat for each player of a game with no board, with a place for each token that wins."""

from collections.abc import Iterator, Sequence
from math import ceil

from printplay.art.kit import Cutouts
from printplay.art.pieces.player_mat import framed
from printplay.art.pieces.tokens import SIDE
from printplay.core.i18n import gettext, ngettext
from printplay.draw.colour import WHITE, tint
from printplay.draw.geometry import Box
from printplay.draw.icons import icon
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, group
from printplay.draw.text.typesetting import Style, fitted, label
from printplay.engine.ruleset.model import Have, Ruleset
from printplay.games.custom.art.effect_pictures import deep
from printplay.games.custom.art.looks import Looks
from printplay.themes.theme import Theme, ThemeEntry

_WIDTH = 95.0
_PITCH, _IN_A_ROW, _MOST_PLACES = SIDE + 2.5, 4, 16
_PILE_HEIGHT, _LONE_PILE_HEIGHT = 26.0, 44.0


def places(rules: Ruleset) -> dict[str, int]:
    """How many single places a mat has for each resource. Any other is kept in a pile."""
    if rules.spaces or not isinstance(rules.goal, Have):
        return {}
    wanted = dict(rules.goal.amounts)
    return wanted if sum(wanted.values()) <= _MOST_PLACES else {}


def mat_part(rules: Ruleset, looks: Looks, goal: str, theme: Theme, players: int) -> Cutouts:
    counts = places(rules)
    singles = [(looks.resources[key], n + 1) for key, count in counts.items() for n in range(count)]
    # A count that may rise above its places needs somewhere for the rest.
    piles = [
        looks.resources[key]
        for key, resource in rules.resources.items()
        if key not in counts or (len(counts) > 1 and resource.max > counts[key])
    ]
    spots = _spots(singles, piles, theme)
    mats = [framed(pawn, spots, goal, _WIDTH, theme.palette.ink) for pawn in theme.pawns[:players]]
    name = ngettext("{count} player mat", "{count} player mats", players)
    return Cutouts("mats", name, mats, gettext("**Cut** out the mats."))


def _spots(
    singles: Sequence[tuple[ThemeEntry, int]], piles: Sequence[ThemeEntry], theme: Theme
) -> Scene:
    nodes: list[Node] = []
    waiting, y = iter(singles), 0.0
    for length in _row_lengths(len(singles)):
        for column in range(length):
            centre = _WIDTH / 2 + (column - (length - 1) / 2) * _PITCH, y + _PITCH / 2
            nodes.append(_place(*next(waiting), Box.around(centre, SIDE + 0.6, SIDE + 0.6)))
        y += _PITCH
    height = _PILE_HEIGHT if singles or len(piles) > 2 else _LONE_PILE_HEIGHT
    for first in range(0, len(piles), 2):
        row = piles[first : first + 2]
        width = _IN_A_ROW * _PITCH / len(row)
        for column, entry in enumerate(row):
            box = Box((_WIDTH - _IN_A_ROW * _PITCH) / 2 + column * width, y, width, height)
            nodes.append(_pile(entry, box.inset(1), theme))
        y += height
    return Scene.of(_WIDTH, y, *nodes)


def _row_lengths(count: int) -> Iterator[int]:
    """Rows as even as they can be, with the longer ones in the middle: 3, 4, 3."""
    rows = ceil(count / _IN_A_ROW)
    by_distance = sorted(range(rows), key=lambda row: abs(row - (rows - 0.9) / 2))
    return (count // rows + (row in by_distance[: count % rows]) for row in range(rows))


def _hollow(entry: ThemeEntry, box: Box) -> Shape:
    return Shape(rectangle(box, 3), WHITE, Stroke(deep(entry.colour), 0.45, (1.4, 1.2)))


def _place(entry: ThemeEntry, number: int, box: Box) -> Group:
    x, y = box.centre
    return group(
        _hollow(entry, box),
        icon(entry.icon, (x, y - 2.6), 11, tint(entry.colour, 0.55)),
        label(str(number), Style("display", 14, deep(entry.colour), "centre"), x, y + 6),
    )


def _pile(entry: ThemeEntry, box: Box, theme: Theme) -> Group:
    x, y = box.centre
    name = Box(box.x + 2, box.bottom - 8, box.width - 4, 7)
    return group(
        _hollow(entry, box),
        icon(entry.icon, (x, y - 3.5), box.height * 0.55, tint(entry.colour, 0.55)),
        fitted(entry.name, Style("display", 13, theme.palette.ink, "centre", 1), name),
    )
