"""Comparing boards, or one board with one thing changed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from printplay.board.model import Board
from printplay.core.errors import InputError, UnmetError
from printplay.core.feedback import Argument, Message
from printplay.core.files import PathLike, write_files
from printplay.core.i18n import ENGLISH, using_language
from printplay.core.languages import in_its_language
from printplay.core.options import listed, require_int
from printplay.core.paper import find_paper
from printplay.games.generating import checked_seed
from printplay.jobs.compared_sides import sides_of, with_files
from printplay.jobs.layout_files import layout_files, require_layout
from printplay.jobs.playtest import MAX_GAMES
from printplay.playtesting.comparison import Comparison
from printplay.playtesting.comparison_words import finding, notes
from printplay.playtesting.side_measurement import measured_sides

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from printplay.playtesting.simulator import Progress

_FEWEST_GAMES = 20  # the intervals do not hold for fewer


@in_its_language
def compare(
    *layouts: Board | PathLike | Iterable[Board | PathLike],
    trying: Mapping[str, object] | None = None,
    players: int | None = None,
    variant: str | None = None,
    games: int | None = None,
    seed: int | None = None,
    out: PathLike | None = None,
    report: PathLike | None = None,
    paper: str | None = None,
    lang: PathLike | None = None,
    force: bool = False,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """Measure how each layout differs from the first, or each value of `trying` from its first.

    `trying` is a name and its values, such as {"mud": [1, 3]}; a single value is compared with the
    layout as it is. `out` is a folder for the layouts that were tried. A game's name stands for its
    board from `seed`. By default, as many `games` are played as take a few seconds. The result is
    the same in any language, and with any `executor` or none.
    """
    seed, stock = checked_seed(seed), find_paper(paper)
    if games is not None:
        require_int("the number of games", games, _FEWEST_GAMES, MAX_GAMES)
    if out is not None and not trying:
        raise InputError(
            Message(
                Argument("out"), " saves the layouts of ", Argument("trying"), ". Leave it out."
            )
        )
    if report is not None:
        from printplay.playtesting.comparison_report import comparison_pdf  # loads the fonts
        from printplay.playtesting.report_pages import require_report_target

        require_report_target(Path(report), stock, force)
    sources = [one for each in layouts for one in listed(each)]
    for source in sources:
        require_layout("layouts", source)
    with using_language(ENGLISH):
        sides, files = sides_of(sources, trying, players, variant, seed), {}
        if out is not None:
            sides = with_files(sides, sources[0], Path(out))
            files = layout_files([(Path(str(side.file)), side.board) for side in sides], force)
        (base, *others), games = measured_sides(sides, seed, games, executor, progress)
        sides = [base, *(replace(side, finding=finding(side, base)) for side in others)]
        result = Comparison(seed, games, tuple(sides), tuple(notes(sides)))
    if not any(side.measures for side in sides):
        raise UnmetError(" ".join(["there is nothing to measure.", *result.notes]))
    if report is not None:
        files[Path(report)] = comparison_pdf(result, stock)
    write_files(files)
    return result
