"""What Choppah's probability worksheet asks about."""

from printplay.core.i18n import N_, gettext
from printplay.engine.worksheet import DiceTrack, TrackWording, Worksheet, worksheet_for
from printplay.games.choppah.board import LOSE_A_TURN, MOVERS, ChoppahBoard
from printplay.games.choppah.rules import Rules, track_for
from printplay.themes.theme import Theme

_WORDING = TrackWording(
    N_("tile {number}"),
    N_("What is the chance that one roll leaves you on tile {number} **or further**?"),
    N_("What is the chance that your roll does **not** land on a special tile?"),
    N_("Which tile are you most likely to be on, and what is the chance?"),
)


def worksheet(board: ChoppahBoard, solo: float, theme: Theme) -> Worksheet:
    house = Rules.of(board.house)
    track = track_for(tuple(board.kinds), house.sides)

    def tiles(*kinds: str) -> list[int]:
        return [tile for tile, kind in enumerate(board.kinds) if kind in kinds]

    def counted_to(tile: int, roll: int) -> int | None:
        return None if roll == house.sides else track.landings[tile][roll]

    kinds = {gettext("a tile that costs a turn"): tiles(*LOSE_A_TURN)}
    for kind in MOVERS:
        kinds[gettext("{a kind} tile", theme.forms(kind, "kind"))] = tiles(kind)
    rules = gettext(
        "Use the numbers on the map. A {roll} does not move you. Leave the cards out.",
        roll=house.sides,
    )
    dice = DiceTrack(_WORDING, house.die, board.goal, counted_to, track.rests, kinds)
    return worksheet_for(dice, rules, solo, gettext("Play three games alone, without cards."))
