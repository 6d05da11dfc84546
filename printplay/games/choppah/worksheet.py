"""What Choppah's probability worksheet asks about."""

from printplay.engine.worksheet import DiceTrack, Worksheet, worksheet_for
from printplay.games.choppah.board import LOSE_A_TURN, MOVERS, ChoppahBoard
from printplay.games.choppah.rules import DIE, HIDE, track_for
from printplay.themes.theme import Theme


def worksheet(trail: ChoppahBoard, solo: float, theme: Theme) -> Worksheet:
    track = track_for(tuple(trail.kinds))

    def tiles(*kinds: str) -> list[int]:
        return [tile for tile, kind in enumerate(trail.kinds) if kind in kinds]

    def counted_to(tile: int, roll: int) -> int | None:
        return None if roll == HIDE else track.landings[tile][roll]

    kinds = {"a tile that costs a turn": tiles(*LOSE_A_TURN)}
    kinds |= {f"{theme.names[f'a {kind}']} tile": tiles(kind) for kind in MOVERS}
    rules = f"Use the numbers on the map. A {HIDE} does not move you. Leave the cards out."
    dice = DiceTrack("tile", DIE, trail.goal, counted_to, track.rests, kinds)
    return worksheet_for(dice, rules, solo, "without cards")
