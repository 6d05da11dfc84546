"""A playtest as a PDF: one page of findings and figures, and one of landings and uses."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from printplay.art.pages.charts import Bar, bar_chart, histogram
from printplay.art.pages.heat_map import Patch, heat_map
from printplay.art.typeset import list_item, title_band
from printplay.board.model import moves_of
from printplay.board.surface import spots_of
from printplay.core.i18n import TranslatableName, figure, gettext, join_sentences
from printplay.core.paper import Paper
from printplay.core.resources import DEFAULT_THEME
from printplay.draw.geometry import Box, Size
from printplay.draw.render.pdf import render_pdf
from printplay.draw.shapes import Scene, stacked
from printplay.draw.spots import Spot
from printplay.draw.text.typesetting import Style, fitted, label, paragraph
from printplay.engine import wording
from printplay.engine.findings import findings
from printplay.engine.result import Playtest
from printplay.engine.tally import Tally
from printplay.playtesting.report_pages import (
    COLUMN,
    GAP,
    GUTTER,
    PAGE,
    SMALL_PRINT,
    printable,
    section,
    sheets_of,
)
from printplay.playtesting.simulator import Simulator
from printplay.sheets.sheet import Sheet, numbered
from printplay.themes.placeholders import capitalised
from printplay.themes.theme import Theme, default_theme

_ROW = 4.3
_MOST_BARS = 50
_LONGEST_NAME = 80


def report_pdf(reports: Sequence[Sequence[Sheet]], names: Sequence[str]) -> bytes:
    """One file of several layouts' sheets, with a bookmark for each name if there is a choice."""
    is_alone = len(reports) == 1
    title = reports[0][0].caption if is_alone else gettext("Playtest report")
    pages = numbered([sheet for sheets in reports for sheet in sheets], title)
    marks = [name for name, sheets in zip(names, reports, strict=True) for _ in sheets]
    titled = zip(marks, pages, strict=True)
    return render_pdf([(p.title if is_alone else mark, p.scene) for mark, p in titled], title)


def report_sheets(
    simulator: Simulator, result: Playtest, tally: Tally, paper: Paper, file: str = ""
) -> list[Sheet]:
    """`file` tells this layout from the others in a report of several."""
    game, board = simulator.game, simulator.board
    theme = game.theme(DEFAULT_THEME).theme
    result, caption = _translated(result, tally, simulator, theme), board.caption
    theme = game.styled(board, theme)
    variant = simulator.variant
    title = gettext("{title} · {board} · playtest", title=theme.title, board=caption)
    band = title_band(theme.title, gettext("Playtest report"), PAGE.width, theme.palette)
    sample = gettext("{board}: {sample}.", board=caption, sample=wording.sample(result, variant))
    intro = join_sentences(capitalised(sample), gettext(wording.INTERVALS))
    if file:
        band = stacked([band, _file_line(file, theme)], 2.5)
    head = stacked([band, paragraph(intro, SMALL_PRINT, PAGE.width)], 2.5)
    pages = [_figures_page(head, result, theme)]
    if result.landings or result.uses:
        pages.append(_board_page(band, simulator, result, theme))
    return [sheet._replace(caption=title) for sheet in sheets_of(pages, "playtest", paper)]


def _file_line(file: str, theme: Theme) -> Scene:
    """Any name can be printed: by its end if it is long."""
    name = printable(file)
    name = name if len(name) <= _LONGEST_NAME else f"…{name[-_LONGEST_NAME:]}"
    box = Box(0, 0, PAGE.width, 5)
    return Scene.of(*box.size, fitted(name, Style("bold", 10, theme.palette.ink), box))


def _translated(result: Playtest, tally: Tally, simulator: Simulator, theme: Theme) -> Playtest:
    """Translate a result's names and findings, which are always English, for the page."""
    english = default_theme(simulator.game.name)
    keys = (*english.spaces, *english.cards)
    names = {english.names[key]: theme.names[key] for key in keys}

    def translate(text: object) -> str:
        if isinstance(text, TranslatableName):
            return gettext(text.message, {key: translate(v) for key, v in text.values.items()})
        return names.get(str(text), str(text))

    def name_of(space: int | str) -> str:
        return translate(simulator.game.space_name(simulator.board, space, theme))

    engine = simulator.engine
    uses = {translate(name): result.uses[name] for name in engine.features}
    endings = {translate(name): result.endings[name] for name in engine.endings}
    result = replace(result, uses=uses, endings=endings)
    caveats = simulator.caveats(result.players)
    return replace(result, findings=(*caveats, *findings(result, tally, name_of)))


def _figures_page(head: Scene, result: Playtest, theme: Theme) -> Scene:
    palette, width = theme.palette, PAGE.width
    body = Style(points=10, colour=palette.ink)
    bullets = [list_item(words, None, body, width, palette) for words in result.findings]
    rows = [
        Scene.of(
            width, 4.4, label(name, body._replace(face="bold"), 0, 2.2), label(words, body, 42, 2.2)
        )
        for name, words in wording.figures(result)
    ]
    shares = zip(result.seat_wins, result.seat_wins_ci, strict=True)
    seats = [
        Bar(_player(seat), won, interval, wording.share(won, interval))
        for seat, (won, interval) in enumerate(shares)
    ]
    even = result.completion / result.players
    chart = bar_chart(seats, width, max(_ROW, min(9, 40 / result.players)), palette, even)
    above = [
        head,
        section(
            gettext("What to know"),
            theme,
            *bullets or [paragraph(gettext("Nothing stands out."), body, width)],
        ),
        section(gettext("The figures"), theme, *rows),
    ]
    below = section(gettext("Wins by seat (the dashed line is an even share)"), theme, chart)
    room = PAGE.height - stacked([*above, below], GAP).height - 13
    size = Size(width, min(95, max(40, room)))
    unit = gettext("rounds")
    if result.unfinished:
        unit = gettext("rounds; the last bar includes the games that were unfinished")
    lengths = histogram(result.rounds.counts, result.rounds.mean, unit, size, palette)
    return stacked([*above, section(gettext("How long games last"), theme, lengths), below], GAP)


def _player(seat: int) -> str:
    return capitalised(gettext("{nth} player", nth=wording.ordinal(seat)))


def _board_page(head: Scene, simulator: Simulator, result: Playtest, theme: Theme) -> Scene:
    bars = [
        Bar(name, use.mean, use.ci, figure(use.mean, ".2f")) for name, use in result.uses.items()
    ]
    title = gettext("Uses in a game")
    if len(bars) > _MOST_BARS:
        title = gettext(
            "Uses in a game: the {shown} most used, of {total}", shown=_MOST_BARS, total=len(bars)
        )
        bars = sorted(bars, key=lambda bar: -result.uses[bar.name].mean)[:_MOST_BARS]
    uses = section(title, theme, _two_columns(bars, theme)) if bars else Scene.of(0, 0)
    if not result.landings:
        return stacked([head, uses], GAP)
    room = Size(PAGE.width, max(110, PAGE.height - head.height - uses.height - 2 * GAP - 8))
    landings = section(
        gettext("Landings on each space in a game"), theme, _board(simulator, result, theme, room)
    )
    return stacked([head, landings, uses], GAP)


def _two_columns(bars: Sequence[Bar], theme: Theme) -> Scene:
    if len(bars) <= 8:
        return bar_chart(bars, PAGE.width, 6, theme.palette)
    half = -(-len(bars) // 2)
    left, right = (
        bar_chart(bars, COLUMN, _ROW, theme.palette, shown=rows)
        for rows in (slice(half), slice(half, None))
    )
    return Scene.of(PAGE.width, left.height, left.root, right.at(COLUMN + GUTTER, 0))


def _board(simulator: Simulator, result: Playtest, theme: Theme, room: Size) -> Scene:
    graph, spots, patches = simulator.board.graph, spots_of(simulator.board.graph), []
    ((usual, count),) = Counter(node["kind"] for node in graph.nodes.values()).most_common(1)
    for space, node in graph.nodes(data=True):
        keys = (space, node.get("area"), node["kind"])
        entry = next((theme.spaces[key] for key in keys if key in theme.spaces), None)
        is_plain = node["kind"] == usual and count > len(graph) / 3
        picture, kind = ("", "") if is_plain or not entry else (entry.icon, entry.name)
        name = str(space) if any(letter.isdigit() for letter in str(space)) else ""
        if (printed := simulator.name_of(space)).startswith(capitalised(str(space))):
            name, kind = capitalised(name), kind or ("" if name else printed)
        landed = result.landings.get(space)
        if "within" not in node:
            patches.append(
                Patch(spots[space], name, picture, kind, landed.mean if landed else None)
            )
    needs = simulator.game.needs
    links: dict[bool, dict[frozenset[object], tuple[Spot, Spot]]] = {True: {}, False: {}}
    for a, b, move in moves_of(graph):
        is_track = move["kind"] in needs.track and move["kind"] not in needs.leaps
        links[is_track][frozenset((a, b))] = spots[a], spots[b]
    return heat_map(patches, list(links[True].values()), list(links[False].values()), room)
