"""A head start in print: its sentences in the rules, and its pawns in the set-up picture."""

from collections.abc import Iterator, Sequence

from printplay.art.pages.setup_picture import standing
from printplay.core.i18n import gettext, join_sentences
from printplay.draw.colour import Colour
from printplay.draw.geometry import Box
from printplay.draw.shapes import Node
from printplay.themes.theme import ThemeEntry


def head_start_rule(count: int, players: range, sentences: Sequence[str]) -> str:
    """The rule for `count` players, around the sentences that say who starts where."""
    return join_sentences(
        gettext("With **{count} players**, there is a **head start**.", count=count),
        *sentences,
        gettext("With any other number of players, there is none.") if len(players) > 1 else "",
    )


def starts_on(player: str, space: object) -> str:
    """`space` is its number or its name, as printed on the board."""
    return gettext("{player} starts on **space {number}**.", player=player, number=space)


def pawns_on(
    places: Sequence[tuple[int, Box]], pawns: Sequence[ThemeEntry], ink: Colour
) -> Iterator[Node]:
    """A pawn for each seat and space, standing on that space. The nearest is drawn last."""
    for index, (seat, box) in sorted(enumerate(places), key=lambda each: each[1][1].y):
        sharing = [n for n, (_, other) in enumerate(places) if other == box]
        across = (sharing.index(index) + 0.5) / len(sharing)
        pawn = standing([(pawns[seat], seat + 1)], ink).as_picture()
        scale = 1.35 * box.height / pawn.height
        x, y = box.x + box.width * across, box.y + box.height * 0.3
        yield pawn.centred(x, y, scale)
