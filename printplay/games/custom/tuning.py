"""The options of a user's game, and the presets of them that make its games shorter or longer."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from printplay.core.floats import float_sum
from printplay.core.options import IntRange, Option
from printplay.engine.ruleset import effects
from printplay.engine.ruleset.model import Laps, Reach, Ruleset
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.keys import MOST_SPACES, GameKeys
from printplay.games.custom.variants import MAX_FORKS, free_spaces, shortest_length
from printplay.games.pacing import Pacing, Settings

LENGTH, FORKS = "length", "forks"
Counts = dict[str, int]

_LONGEST_PRESET = 160
_GROWTH = 1.07  # from one preset's length to the next
_COUNT_STEPS = 6  # from the file's counts to half of them, and to twice as many
_SECONDS_TO_ANSWER, _MOST_ROLLS = 20, 3  # a question; in a usual turn
_HELPFUL = (
    *(effects.Gain, effects.Take, effects.RollAgain, effects.RepeatMove),
    *(effects.Swap, effects.Win),
)
_HARMFUL = (effects.Lose, effects.Give, effects.MissTurns, effects.Wait)


def counts_of(keys: GameKeys) -> Counts:
    """The kinds of space that the seed places, and how many of each the file asks for."""
    return {kind: table.count for kind, table in keys.spaces.items() if table.count is not None}


def options_of(keys: GameKeys) -> list[Option]:
    options = []
    if keys.length is not None:
        lengths = IntRange(shortest_length(0, keys.loop), MOST_SPACES)
        options += [
            Option(LENGTH, lengths, keys.length, "spaces in all"),
            Option(FORKS, IntRange(0, MAX_FORKS), keys.forks, "places where the track divides"),
        ]
    scaled = ", or in proportion to the length" if options else ""
    return options + [
        Option(kind, IntRange(0, MOST_SPACES), None, f"such spaces; otherwise {count}{scaled}")
        for kind, count in counts_of(keys).items()
        if kind not in [option.name for option in options]
    ]


def wanted_counts(board: CustomBoard, options: Mapping[str, Any]) -> Counts:
    """The counts that the options give. The others keep their share of the track."""
    length = board.keys.length
    scale, taken = (options[LENGTH] / length, (LENGTH, FORKS)) if length else (1, ())
    return {
        kind: _scaled(count, scale) if kind in taken or options[kind] is None else options[kind]
        for kind, count in counts_of(board.keys).items()
    }


def _scaled(count: int, scale: float) -> int:
    """No kind that the game has is lost."""
    return max(min(1, count), round(count * scale))


def pacing_of(board: CustomBoard) -> Pacing:
    rules = board.ruleset
    has_distance = board.keys.length and isinstance(rules.goal, Reach | Laps)
    seconds = _seconds_per_turn(rules)
    # A bot's turn is slower with counts to weigh, pawns to pick among, and two ways to go.
    turns = 500_000 // (1 + bool(rules.resources) + 3 * (rules.pawns > 1) + 4 * rules.is_two_way)
    pacing = Pacing(seconds, (), 60, turns, advice=", or change the game's file")
    if not has_distance:
        room, counts = len(free_spaces(board.graph)), counts_of(board.keys)
        shorter, longer = _count_changes(rules, counts)
        presets = [*shorter, {}, *longer]
        return replace(pacing, presets=[p for p in presets if sum((counts | p).values()) <= room])
    return replace(
        pacing,
        presets=_length_presets(board),
        # Only shorter: on the longest track, more setbacks could make a game last for hours.
        extra_presets=lambda options: (_count_changes(rules, wanted_counts(board, options))[0], ()),
    )


def _seconds_per_turn(rules: Ruleset) -> int:
    """A turn is longer with cards to read, tokens to count, pawns to pick and questions."""

    def share_with(kind: type[effects.Effect]) -> float:
        parts = (effects.parts_of(space.do) for space in rules.spaces.values())
        return sum(kind in map(type, each) for each in parts) / max(1, len(rules.spaces))

    roll = 8 + 2 * (bool(rules.decks) + bool(rules.resources) + (rules.pawns > 1))
    rolls = 1 / max(1 / _MOST_ROLLS, 1 - share_with(effects.RollAgain))
    return int((roll + _SECONDS_TO_ANSWER * share_with(effects.Ask)) * rolls)


def _length_presets(board: CustomBoard) -> Settings:
    keys = board.keys
    usual = keys.length or 0
    length, presets = max(12.0, usual / 4), []
    while length <= max(usual, _LONGEST_PRESET):
        # A track that is too short for all its forks has fewer.
        fitting = [n for n in range(keys.forks + 1) if shortest_length(n, keys.loop) <= length]
        fewer = {FORKS: fitting[-1]} if fitting[-1] < keys.forks else {}
        presets.append({LENGTH: round(length), **fewer})
        length *= _GROWTH
    return presets


def _count_changes(rules: Ruleset, counts: Counts) -> tuple[list[Counts], list[Counts]]:
    """Counts for shorter games and for longer, each from the shortest to the longest.

    The shortest has twice the spaces that help and half of those that hinder.
    """
    worth = {
        space.kind: _worth(space.do, rules) + _worth(space.on_pass, rules)
        for space in rules.spaces.values()
    }

    def changed(step: int) -> Counts:
        more = 1 + abs(step) / _COUNT_STEPS
        new = {
            kind: _scaled(count, more if worth[kind] * step > 0 else 1 / more)
            for kind, count in counts.items()
            if worth.get(kind) and kind not in (LENGTH, FORKS)
        }
        return {kind: count for kind, count in new.items() if count != counts[kind]}

    steps = range(1, _COUNT_STEPS + 1)
    return [changed(step) for step in reversed(steps)], [changed(-step) for step in steps]


def _worth(effect: effects.Effect | None, rules: Ruleset, may_draw: bool = True) -> float:
    """Above 0 if the effect tends to bring the win nearer, and below 0 if it puts it off."""

    def of_part(part: effects.Effect) -> float:
        if isinstance(part, effects.Steps):
            return part.count / 3
        if isinstance(part, effects.GoToNext):
            return -1 if part.is_back else 1
        if isinstance(part, effects.GoTo):
            return 1 if list(rules.spaces).index(part.space) > len(rules.spaces) / 2 else -1
        if isinstance(part, effects.Draw) and may_draw:
            cards = rules.decks[part.deck].cards
            total = float_sum(card.copies * _worth(card.do, rules, False) for card in cards)
            return total / max(1, sum(card.copies for card in cards))
        return isinstance(part, _HELPFUL) - isinstance(part, _HARMFUL)

    return float_sum(map(of_part, effects.parts_of(effect)))
