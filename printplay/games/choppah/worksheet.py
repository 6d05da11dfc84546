"""What Choppah's probability worksheet asks about."""

from printplay.core.i18n import N_, gettext, join_sentences
from printplay.engine.worksheet import DiceTrack, TrackWording, Worksheet, worksheet_for
from printplay.games.choppah.board import LOSE_A_TURN, MOVERS, ChoppahBoard
from printplay.games.choppah.rules import PUBLISHED_RULES, Rules, track_for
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
    dice = DiceTrack(_WORDING, house.die, board.goal, counted_to, track.rests, kinds)
    alone = (
        N_("Play three games alone, without cards.")
        if house.hand
        else N_("Play three games alone.")
    )
    return worksheet_for(dice, _rules(house), solo, gettext(alone))


def _rules(house: Rules) -> str:
    if house.hand and house.sides == PUBLISHED_RULES.sides:
        return gettext(
            "Use the numbers on the map. A {roll} does not move you. Leave the cards out.",
            roll=house.sides,
        )
    return join_sentences(
        gettext(
            "Use the numbers on the map. The die has {sides} sides, and its highest number does "
            "not move you.",
            sides=house.sides,
        ),
        gettext("Leave the cards out.") if house.hand else "",
    )
