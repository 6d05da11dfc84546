"""Sorting the gallery's boards by the ranking's measures."""

from collections.abc import Sequence
from typing import Annotated

import msgspec

from printplay.core.errors import PrintplayError
from printplay.core.floats import float_sum
from printplay.core.messages import counted
from printplay.games.checking import board_problems
from printplay.jobs.rank import ranking_of
from printplay.playtesting.measures import MEASURES, Measure
from printplay.playtesting.ranking import Ranked, Ranking, read_order, tied_places
from printplay.playtesting.samples import Sample, play_up_to
from printplay.playtesting.simulator import Simulator
from printplay.studio.job_context import JobContext, JobResult
from printplay.studio.project.designing import new_design
from printplay.studio.project.model import Short, Text
from printplay.studio.queries import PlaytestQuery

_EFFORT = 0.13  # for all the boards together, in searches to order: about two seconds
_TRIAL_GAMES, _FEWEST_GAMES = 12, 20
_SURVEYING = 0.25  # its share of the progress bar
_FIGURES = {
    "length": "{} rounds",
    "fairness": "{} points between seats",
    "lead-changes": "{} lead changes",
    "skill": "{}% won against chance",
    "size": "{} cm²",
    "solo-turns": "{} turns alone",
}
_MEANINGS = {
    "fairness": "The figure is the best seat's chance of winning, less the worst seat's.",
    "skill": "The figure is how often a sensible bot beats bots that play at random.",
}


class SortQuery(PlaytestQuery, frozen=True, kw_only=True):
    """`by` is a measure's name, with a minus before it for the reverse order."""

    by: Short
    layouts: Annotated[list[Text], msgspec.Meta(max_length=100)]


def orders(query: PlaytestQuery, context: JobContext) -> JobResult:
    """The name and the words of each order that the project's game can be put in."""
    sample = _sample(query.project.board.layout, query.players, context)
    if sample is None:  # an edit has broken it, but new boards will pass
        sample = _sample(new_design(query.project, context).layout, query.players, context)
    return {
        "orders": [
            (sign + measure.name, words)
            for measure in MEASURES.values()
            if sample and _is_telling(measure, sample)
            for sign, words in zip(("", "-"), measure.orders, strict=True)
        ]
    }


def _is_telling(measure: Measure, sample: Sample) -> bool:
    if measure.name == "solo-turns":  # the menu has the length, which says as much
        return False
    if not _can_measure(measure, sample):
        return False
    return not (measure.name == "skill" and sample.odds)  # such a game has no choices


def _can_measure(measure: Measure, sample: Sample) -> bool:
    is_seated = sample.players in sample.simulator.game.players
    return (is_seated or not measure.seatings(sample.players)) and not measure.why_not(sample)


def _sample(layout: str, players: int, context: JobContext) -> Sample | None:
    """None for a board that fails its check, as a favourite may."""
    try:
        board = context.board(layout)
        return None if board_problems(board) else Sample(Simulator(board, None, None), players, 0)
    except PrintplayError:
        return None


def in_order(query: SortQuery, context: JobContext) -> JobResult:
    """A row for each of the layouts, in their own order, and a line about them all."""
    measure, samples = read_order(query.by)[0], dict[str, Sample]()
    distinct = dict.fromkeys(query.layouts)  # a favourite may be among the new boards too
    for done, layout in enumerate(distinct):
        context.progress(_SURVEYING * done / len(distinct))
        if (sample := _sample(layout, query.players, context)) and _can_measure(measure, sample):
            samples[layout] = sample
    unmeasured = {"figure": "It cannot be measured"}
    if not samples:
        return {"rows": [unmeasured] * len(query.layouts), "line": "No board can be measured."}
    ranking = ranking_of(
        [sample.simulator for sample in samples.values()],
        [None] * len(samples),
        query.by,
        best=len(samples),
        players=query.players,
        games=_affordable(measure, list(samples.values())),
        seed=0,
        executor=None,
        progress=lambda share: context.progress(_SURVEYING + share * (1 - _SURVEYING)),
    )
    by_board = {id(each.board): _row(measure, each, ranking) for each in ranking}
    rows = {layout: by_board[id(sample.simulator.board)] for layout, sample in samples.items()}
    return {
        "rows": [rows.get(layout, unmeasured) for layout in query.layouts],
        "line": " ".join(filter(None, _sentences(measure, ranking))),
    }


def _affordable(measure: Measure, samples: Sequence[Sample]) -> int:
    """The games for each board. They are counted, not timed, so an order comes out the same."""
    seatings = measure.seatings(samples[0].players)
    tried = [sample for sample in samples[:2] if measure.exact(sample) is None]
    if not tried:
        return _FEWEST_GAMES * 10  # for any later board that has no exact figure
    play_up_to(tried, seatings, -(-_TRIAL_GAMES // len(seatings)), None)
    cost = float_sum(sample.effort / sample.games for sample in tried) / len(tried)
    games = int(_EFFORT / cost / len(samples))
    return min(measure.enough_games, max(_FEWEST_GAMES, games - games % 10))


def _row(measure: Measure, board: Ranked, ranking: Ranking) -> JobResult:
    """Boards with the very same exact figure share a place."""
    equals = (each.rank for each in ranking if each.ci == board.ci and not each.games)
    return {
        "place": min(equals, default=board.rank),
        "figure": _FIGURES[measure.name].format(measure.number(board.value)),
        "interval": " to ".join(map(measure.number, board.ci)) if board.games else "exactly",
    }


def _sentences(measure: Measure, ranking: Ranking) -> list[str]:
    runs, games = tied_places(ranking.boards), max(each.games for each in ranking)
    if runs == [(1, len(ranking))]:
        ties = "These boards cannot be told apart."
    else:
        first, *more = [f"{low}–{high}" for low, high in runs] or [""]
        others = f"; nor can those in {' or '.join(more)}" if more else ""
        ties = f"The boards in places {first} cannot be told apart{others}." if runs else ""
    players = f"For {counted(ranking.players, 'player')}"
    basis = (
        f"{players}, from {games:,} games of each, with 95% intervals." if games else f"{players}."
    )
    return [
        ties,
        basis if measure.seatings(ranking.players) else "",
        _MEANINGS.get(measure.name, ""),
    ]
