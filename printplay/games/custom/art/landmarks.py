"""Start and the goal. One that also has a kind shows it in its lower part."""

import math

from printplay.art.boards.depth import sunburst
from printplay.art.theme_pictures import emblem
from printplay.art.typeset import readable
from printplay.core.i18n import gettext
from printplay.draw.geometry import polar
from printplay.draw.outline import polygon
from printplay.draw.shapes import Group, Node, Shape, Stroke
from printplay.draw.text.markup import in_capitals, markup
from printplay.engine.ruleset.effects import Amounts
from printplay.engine.ruleset.model import Reach
from printplay.games.custom.art.seats import SeatedTrack
from printplay.games.custom.art.spaces import badges, is_number, name_in, words_in
from printplay.games.custom.art.track import Track
from printplay.games.custom.art.wording import Wording
from printplay.themes.theme import ThemeEntry

_DIVIDE = 0.07  # below the centre, as a share of the disc


def landmark_ground(track: Track, space: str) -> list[Node]:
    """A sunburst within a ring, and the colour of any kind."""
    if isinstance(track, SeatedTrack) and track.is_open_yard(space):
        return track.yard_ground(space)
    centre, size, _ = track.cells[space].spot
    colour, ink = track.colours[space], track.theme.palette.ink
    nodes: list[Node] = [sunburst(centre, size, colour, readable(ink, colour))]
    if entry := track.special(space):
        dip = math.degrees(math.asin(2 * _DIVIDE))
        arc = (polar(size / 2, dip + (180 - 2 * dip) * n / 40, centre) for n in range(41))
        nodes.append(Shape(polygon(*arc), entry.colour, Stroke(ink, 0.5), entry.pattern))
    return nodes


def landmark_marks(track: Track, space: str, wording: Wording) -> list[Group]:
    cell, entry = track.cells[space], track.landmark(space)
    spot, name = cell.spot, track.board.name_of(space)
    if isinstance(track, SeatedTrack) and space in track.yards:
        if track.is_open_yard(space):
            return track.yard_marks(space)
        name = track.owners[space].name
    ink = readable(track.theme.palette.ink, entry.colour)
    title, aside = (entry.name, name) if is_number(name) else (name, entry.name)
    if price := _price(track, space):
        title, aside = name, gettext("Win with {amounts}", amounts=wording.names.amounts(price))
    aside = "" if aside.casefold() == title.casefold() else aside
    points = 0.34 if is_number(aside) else 0.24
    if lower := track.special(space):
        marks = [
            emblem(entry, spot.at(0, -0.315), spot.size * 0.18, ink),
            name_in(cell, in_capitals(title), (-0.23, -0.055 if aside else 0.04), 0.44, ink),
            words_in(cell, markup(aside), (-0.06, 0.055), points, ink),
            *_kind_marks(track, space, lower, wording),
        ]
    elif aside:
        marks = [
            emblem(entry, spot.at(0, -0.19), spot.size * 0.36, ink),
            name_in(cell, in_capitals(title), (0, 0.21), 0.48, ink),
            words_in(cell, markup(aside), (0.21, 0.35), points, ink),
        ]
    else:
        marks = [
            emblem(entry, spot.at(0, -0.13), spot.size * 0.44, ink),
            name_in(cell, in_capitals(title), (0.1, 0.3), 0.48, ink),
        ]
    return [mark for mark in marks if mark and mark.children]


def _price(track: Track, space: str) -> Amounts:
    """What a player must bring to the space to win there."""
    goal = track.board.ruleset.goal
    return goal.amounts if isinstance(goal, Reach) and goal.space == space else ()


def _kind_marks(
    track: Track, space: str, entry: ThemeEntry, wording: Wording
) -> list[Group | None]:
    cell, kind = track.cells[space], track.board.nodes[space]["kind"]
    spot, keys = cell.spot, track.board.keys.spaces[kind]
    ink, brief = readable(track.theme.palette.ink, entry.colour), wording.space_brief(kind)
    texts = [brief, wording.names.kind(kind)]
    if brief and keys.do and _price(track, space):
        texts[0] = gettext("If not: {action}", action=brief)
    fitting = (words_in(cell, markup(text), (0.09, 0.25), 0.22, ink) for text in texts if text)
    words = next(filter(None, fitting), None)
    down, size = (0.35, 0.2) if words else (0.27, 0.3)
    signs = badges(keys, spot.at(0, 0.32), spot.size * (size / 2 + 0.09), spot.size * 0.12)
    return [words, emblem(entry, spot.at(0, down), spot.size * size, ink), *signs]
