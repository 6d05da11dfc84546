"""The tokens for a game's resources and laps, and the track that counts its rounds."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import pairwise

from printplay.art.kit import Cutouts
from printplay.art.pieces.tokens import SIDE
from printplay.core.i18n import gettext, ngettext
from printplay.draw.colour import WHITE, legible_on, shade, tint
from printplay.draw.geometry import Box
from printplay.draw.outline import circle, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke
from printplay.draw.text.typesetting import Style, TextOverflowError, fitted, label
from printplay.engine.ruleset.model import Laps, Most, Ruleset
from printplay.games.custom.art.effect_pictures import coloured_icon, deep
from printplay.themes.theme import Palette, ThemeEntry

MOST_ROUNDS_IN_A_ROW = 30  # a longer game has a row for each digit

_VALUES = (1, 5, 10, 50, 100, 500, 1_000, 5_000)
_MOST_SINGLES = 20  # for all the players; up to here, making change is more bother than cutting
_CELL = 18.5


def tokens_for_one(most: int, singles: int = 0) -> dict[int, int]:
    """How many tokens of each value let one player hold any number up to `most`.

    Each player has enough to make any number from the fewest tokens, whatever the others hold.
    `singles` asks for at least that many ones.
    """
    if most <= max(singles, 5):
        return {1: most}
    counts = {value: min(most // value, above // value - 1) for value, above in pairwise(_VALUES)}
    counts[_VALUES[-1]] = most // _VALUES[-1]
    counts[1] = max(singles, 5)
    return {value: count for value, count in counts.items() if count}


def supply(most: int, players: int, singles: int = 0) -> dict[int, int]:
    """How many tokens of each value the bank has."""
    each = tokens_for_one(most, max(singles, _MOST_SINGLES // players))
    return {value: count * players for value, count in each.items() if count}


def lap_supply(rules: Ruleset, players: int) -> dict[int, int]:
    return supply(rules.goal.laps, players) if isinstance(rules.goal, Laps) else {}


def lap_entry(palette: Palette) -> ThemeEntry:
    return ThemeEntry(gettext("Lap"), palette.dark, "flag-checkered")


def token_face(entry: ThemeEntry, value: int | None = None) -> Scene:
    """Ones are pale, so that larger values stand out. With no `value`, it has no number."""
    is_single, middle = (value or 1) == 1, SIDE / 2
    ground = tint(entry.colour, 0.72) if is_single else entry.colour
    if value and value >= 10:
        ground = shade(entry.colour, 0.45)
    colour, name = deep(entry.colour), _name(entry, legible_on(ground))
    y = 7.9 if name else middle
    nodes: list[Node] = [
        Shape(rectangle(Box(0, 0, SIDE, SIDE)), ground, role="ground"),
        Shape(rectangle(Box.around((middle, y), 16, 12), 6), WHITE, Stroke(colour, 0.5))
        if value
        else Shape(circle((middle, y), 6.5), WHITE, Stroke(colour, 0.5)),
    ]
    if not value:
        nodes.append(coloured_icon(entry.icon, (middle, y), 10, entry.colour))
    elif value < 100:
        number = Style("display", 19 if value < 10 else 15, colour, "centre")
        nodes.append(label(str(value), number, middle - 3.7, y))
        nodes.append(
            coloured_icon(entry.icon, (middle + 3.1, y), 7.8 if value < 10 else 7, entry.colour)
        )
    else:
        number = Style("display", 12, colour, "centre")
        nodes.append(label(str(value), number, middle, y - 2.6))
        nodes.append(coloured_icon(entry.icon, (middle, y + 2.6), 5.2, entry.colour))
    return Scene.of(SIDE, SIDE, *nodes, *name)


def _name(entry: ThemeEntry, colour: str) -> list[Node]:
    """A name that is too long is left to the rule sheet, which shows it beside the token."""
    with suppress(TextOverflowError):
        style = Style("bold", 7, colour, "centre", 1)
        return [fitted(entry.name, style, Box(1, 14.9, SIDE - 2, 2.8))]
    return []


def token_faces(entry: ThemeEntry, counts: Mapping[int, int]) -> Iterator[Scene]:
    for value, count in counts.items():
        yield from [token_face(entry, value if len(counts) > 1 else None)] * count


def round_markers(goal: Most, palette: Palette) -> list[Scene]:
    marker = token_face(ThemeEntry(gettext("Round"), palette.accent, "timer-sand"))
    return [marker] * (1 if goal.rounds <= MOST_ROUNDS_IN_A_ROW else len(str(goal.rounds)))


def token_part(faces: list[Scene]) -> Cutouts:
    name = ngettext("{count} token", "{count} tokens", len(faces))
    return Cutouts("tokens", name, faces, gettext("**Cut** out the tokens."))


def round_track(goal: Most, palette: Palette) -> Cutouts:
    last = goal.rounds
    if last <= MOST_ROUNDS_IN_A_ROW:
        length = -(-last // -(-last // 10))  # rows of equal length
        rows = [range(n, min(n + length, last + 1)) for n in range(1, last + 1, length)]
    else:
        steps = (10**digit for digit in range(len(str(last))))
        rows = [range(0, min(10 * step, last + 1), step) for step in steps]
    width = max(5, *map(len, rows)) * _CELL + 5
    frame = Box(0, 0, width, len(rows) * _CELL + 13)
    title = ngettext("The game lasts {count} round", "The game lasts {count} rounds", last)
    nodes: list[Node] = [
        Shape(rectangle(frame), palette.dark, role="ground"),
        fitted(title, Style("display", 16, WHITE, "centre", 1), Box(3, 2, width - 6, 8)),
    ]
    for y, row in enumerate(rows):
        for x, number in enumerate(row):
            cell = Box(2.5 + x * _CELL, 10.5 + y * _CELL, _CELL, _CELL).inset(0.6)
            colour = palette.accent if number == last else palette.paper
            style = Style("display", 22, legible_on(colour), "centre", 1)
            nodes += [Shape(rectangle(cell, 2.5), colour), fitted(str(number), style, cell)]
    step = gettext("**Cut** out the round track.")
    return Cutouts("rounds", gettext("The round track"), [Scene.of(*frame.size, *nodes)], step)
