"""What a legend says of the players' own starts and lanes."""

from collections.abc import Iterator

from printplay.core.i18n import gettext
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.art.names import Names
from printplay.games.custom.board import START, CustomBoard
from printplay.themes.theme import Theme, ThemeEntry


def seat_rows(
    board: CustomBoard, looks: Looks, names: Names, theme: Theme
) -> Iterator[tuple[ThemeEntry, str, str]]:
    """Each row's look, name and words."""
    keys, palette, start = board.keys, theme.palette, names.kind(START)
    if keys.leave_start or keys.starts:
        text = gettext("Begin on the one in your own colour.")
        if keys.leave_start == "doubles":
            text = gettext("You need doubles to bring a pawn out, on to the first space.")
        elif keys.leave_start:
            text = gettext(
                "You need a roll of {number} to bring a pawn out, on to the first space.",
                number=keys.leave_start,
            )
        look = ThemeEntry("", palette.paper, "chess-pawn") if keys.starts else looks.spaces[START]
        yield look, start, text
    if keys.starts and keys.meeting == "bump":
        text = gettext("Land on a rival, and it goes back to its own {start}.", start=start)
        yield ThemeEntry("", palette.dark, "arrow-u-left-top-bold"), gettext("Bump"), text
    if keys.homes:
        text = gettext("Turn in at your own colour. No rival can follow you.")
        yield ThemeEntry("", palette.light, "chevron-triple-up"), gettext("Home lane"), text
