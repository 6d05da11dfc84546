"""Playtests as one flat table, with a row for each layout."""

from collections.abc import Sequence
from dataclasses import dataclass

from printplay.board.model import Board
from printplay.engine.estimates import Interval
from printplay.engine.result import Playtest
from printplay.games.registry import game_for

_Cells = dict[str, object]


@dataclass(frozen=True)
class Tested:
    file: str
    board: Board
    variant: str | None
    result: Playtest


def playtest_table(tested: Sequence[Tested]) -> tuple[list[str], list[list[object]]]:
    """The header and the rows. A cell is None where its column does not apply to the layout."""
    # Each race has ladders of its own, which would make thousands of nearly empty columns.
    titles = [game_for(each.board).title for each in tested]
    shared: dict[str, set[str]] = {}
    for title, each in zip(titles, tested, strict=True):
        shared.setdefault(title, set(each.result.uses)).intersection_update(each.result.uses)
    rows = [_groups(each, shared[title]) for title, each in zip(titles, tested, strict=True)]
    names = (name for column in zip(*rows, strict=True) for group in column for name in group)
    header = list(dict.fromkeys(names))
    flat = ({name: cell for group in row for name, cell in group.items()} for row in rows)
    return header, [[row.get(name) for name in header] for row in flat]


def _groups(tested: Tested, uses: set[str]) -> list[_Cells]:
    """The cells, in groups whose columns stay together however the games differ."""
    board, result, rounds = tested.board, tested.result, tested.result.rounds
    figures: _Cells = {
        "file": tested.file,
        "game": board.game,
        "name": board.name,
        "layout_seed": board.seed,
        "variant": tested.variant,
        "players": result.players,
        "games": result.games,
        "bots": ",".join(result.bots),
        "seed": result.seed,
        "max_rounds": result.max_rounds,
        "seconds_per_turn": result.seconds_per_turn,
        "unfinished": result.unfinished,
        **_with_ends("completion", result.completion, result.completion_ci),
        **_with_ends("rounds", rounds.mean, rounds.ci),
    }
    for name in ("sd", "min", "p10", "median", "p90", "max"):
        figures[f"rounds_{name}"] = getattr(rounds, name)
    for name in ("minutes", "lead_changes", "turns_lost", "seat_gap"):
        figures |= _with_ends(name, getattr(result, name).mean, getattr(result, name).ci)
    for seat, won in enumerate(zip(result.seat_wins, result.seat_wins_ci, strict=True), 1):
        figures |= _with_ends(f"seat_{seat}_wins", *won)
    return [
        figures,
        {f"exact_{name}": value for name, value in (result.exact or {}).items()},
        {f"won_by:{name}": won.mean for name, won in result.endings.items()},
        {f"uses:{name}": use.mean for name, use in result.uses.items() if name in uses},
        {"findings": " ".join(result.findings)},
    ]


def _with_ends(name: str, value: float, interval: Interval | None) -> _Cells:
    low, high = interval or (None, None)
    return {name: value, f"{name}_low": low, f"{name}_high": high}
