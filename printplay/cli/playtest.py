"""The playtest command."""

import json
from collections.abc import Sequence
from pathlib import Path

import click

import printplay
from printplay.cli.flags import force_option, lang_option, paper_option, seconds_option
from printplay.cli.output import warn
from printplay.cli.progress import jobs_option, progress_bar, workers
from printplay.cli.settings import report_settings
from printplay.core.languages import in_language
from printplay.core.messages import counted
from printplay.engine import wording
from printplay.engine.bots import BOTS, DEFAULT_BOT
from printplay.engine.result import Playtest
from printplay.engine.simulate import ROUND_LIMIT
from printplay.games.generating import draw_seed
from printplay.games.registry import game_for
from printplay.jobs.playtest import DEFAULT_GAMES, playtest_each
from printplay.playtesting.playtest_table import Tested

_SPACES_SHOWN = 3


@click.command()
@click.argument("layout", metavar="LAYOUT...", nargs=-1, required=True)
@click.option("--players", type=int, metavar="N", help="Default: 2, if the game allows it.")
@click.option("--games", type=int, metavar="K", default=DEFAULT_GAMES, show_default=True)
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same games.")
@click.option(
    "--bots",
    metavar="KIND",
    default=DEFAULT_BOT,
    show_default=True,
    help=f"{' or '.join(BOTS)}; or one for each seat, with commas.",
)
@click.option("--variant", metavar="NAME", help="Other rules, such as no-cards or glow.")
@click.option(
    "--max-rounds",
    type=int,
    metavar="R",
    default=ROUND_LIMIT,
    show_default=True,
    help="A game that gets this far counts as unfinished.",
)
@seconds_option
@jobs_option
@click.option(
    "--json", "as_json", is_flag=True, help="Print every figure: a line of JSON for each layout."
)
@click.option(
    "--csv",
    type=click.Path(path_type=Path),
    metavar="FILE.csv",
    help="Also write a table, with a row for each layout.",
)
@click.option(
    "--report",
    type=click.Path(path_type=Path),
    metavar="FILE.pdf",
    help="Also write charts and a heat map.",
)
@paper_option
@lang_option
@force_option
@click.option(
    "--log", is_flag=True, help="Tell the first game move by move, instead of the figures."
)
def playtest(
    layout: tuple[str, ...],
    players: int | None,
    games: int,
    seed: int | None,
    bots: str,
    variant: str | None,
    max_rounds: int,
    seconds_per_turn: float | None,
    jobs: int,
    as_json: bool,
    csv: Path | None,
    report: Path | None,
    paper: str | None,
    lang: str | None,
    force: bool,
    log: bool,
) -> None:
    """Have bots play layouts, and say how long, how fair and how lively each is."""
    if log and layout[1:]:
        raise click.UsageError("--log tells one game. Name one layout, or leave it out.")
    seed = draw_seed() if seed is None else seed
    if log:
        story = printplay.play_log(
            layout[0], players=players, seed=seed, bots=bots, variant=variant, max_rounds=max_rounds
        )
        if not as_json:
            click.echo(story)
        if not (as_json or report or csv):
            return
    paper, lang = report_settings(report, paper, lang)
    with (
        in_language(lang) as untranslated,
        workers(jobs) as executor,
        progress_bar("Playing") as progress,
    ):
        tested = playtest_each(
            layout,
            players=players,
            games=games,
            seed=seed,
            bots=bots,
            variant=variant,
            max_rounds=max_rounds,
            seconds_per_turn=seconds_per_turn,
            report=report,
            csv=csv,
            paper=paper,
            force=force,
            executor=executor,
            progress=progress,
        )
    warn(untranslated)
    if as_json:
        for each in tested:
            file = {"file": each.file} if tested[1:] else {}
            told = {"log": story.split("\n")} if log else {}
            click.echo(json.dumps(file | each.result.as_dict() | told))
    elif tested[1:]:
        click.echo(_table(tested))
    elif not log:
        click.echo(_text(tested[0].board, tested[0].result, variant), nl=False)
    for written in filter(None, (csv, report)):
        click.echo(f"Wrote {written}.", err=as_json)


def _table(tested: Sequence[Tested]) -> str:
    first = tested[0].result
    is_mixed = any(each.result.players != first.players for each in tested)
    rows = [("Players", "Finished", "Rounds", "Minutes", "Seat gap", "Lead changes", "Layout")]
    for each in tested:
        result = each.result
        rows.append(
            (
                str(result.players),
                f"{result.completion:.1%}",
                wording.estimate(result.rounds) + "+" * bool(result.unfinished),
                f"{result.minutes.mean:.1f}" + "+" * bool(result.unfinished),
                wording.share(result.seat_gap.mean, result.seat_gap.ci),
                wording.estimate(result.lead_changes),
                each.file,  # last, since it may be long, or in letters of any width
            )
        )
    columns = range(0 if is_mixed else 1, len(rows[0]) - 1)
    widths = {column: max(len(row[column]) for row in rows) for column in columns}
    lines = ["  ".join([*(row[c].rjust(widths[c]) for c in columns), row[-1]]) for row in rows]
    sample = wording.sample(first, tested[0].variant)
    if is_mixed:
        sample = f"{counted(first.games, 'game')} by {first.bots[0]} bots, from seed {first.seed}"
    head = [f"{len(tested):,} layouts, each with {sample}.", wording.INTERVALS, ""]
    if any(each.result.unfinished for each in tested):
        lines += ["", "+ means at least: some games were unfinished."]
    return "\n".join([*head, *lines])


def _text(board: printplay.Board, result: Playtest, variant: str | None) -> str:
    page = click.HelpFormatter(max_width=100)
    game = game_for(board)
    page.write_text(f"{game.title}, {board.caption}: {wording.sample(result, variant)}.")
    page.write_text(wording.INTERVALS)
    seats = enumerate(zip(result.seat_wins, result.seat_wins_ci, strict=True), 1)
    spaces = wording.busiest(result)
    extremes = dict.fromkeys(spaces[:_SPACES_SHOWN] + spaces[-_SPACES_SHOWN:])
    for heading, rows in (
        ("Games", wording.figures(result)),
        ("Wins by seat", [(f"Player {seat}", wording.share(*won)) for seat, won in seats]),
        (
            "Times played in a game, for the commonest and the rarest pieces"
            if game.is_from_a_list
            else "Landings in a game, on the busiest and the quietest spaces",
            [
                (game.space_name(board, s), wording.estimate(result.landings[s], 2))
                for s in extremes
            ],
        ),
        ("Uses in a game", [(name, wording.estimate(use, 2)) for name, use in result.uses.items()]),
    ):
        if rows:
            with page.section(heading):
                page.write_dl(rows, col_max=40)
    with page.section("What to know"):
        for finding in result.findings or ["Nothing stands out."]:
            page.write_text(finding)
    return page.getvalue()
