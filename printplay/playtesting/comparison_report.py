"""A comparison as a PDF: the boards, what changed, and a chart for each measure."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePath

from printplay.art.pages.comparison_charts import Dot, badge, dot_chart, length_chart, seat_chart
from printplay.art.typeset import beside, title_band
from printplay.core.i18n import gettext, join_sentences, language_tag
from printplay.core.paper import Paper
from printplay.core.resources import DEFAULT_THEME
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import circle, rectangle
from printplay.draw.render.pdf import render_pdf
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group, stacked
from printplay.draw.text.markup import escape_markup
from printplay.draw.text.typesetting import Style, label, paragraph, text_width
from printplay.engine.wording import INTERVALS
from printplay.export.single_pdf import with_checksum
from printplay.games.registry import game_for
from printplay.playtesting.comparison import Comparison, Side, measures_of
from printplay.playtesting.comparison_words import finding, notes, sample_words
from printplay.playtesting.measures import Measure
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
from printplay.sheets.sheet import numbered
from printplay.themes.theme import Theme

_NAME_IN_A_CHART, _NAME_IN_A_SENTENCE = 19, 80  # mm
_SQUEEZE = 1.06  # a page may shrink by so much, rather than spill onto another


def comparison_pdf(result: Comparison, paper: Paper) -> bytes:
    themes = [_theme(side) for side in result.sides]
    theme, sides = themes[0], _with_short_names(result.sides)
    name = theme.title if len({each.title for each in themes}) == 1 else "printplay"
    band = title_band(name, gettext("Comparison"), PAGE.width, theme.palette)
    intro = join_sentences(
        sample_words(sides, result.games, result.seed),
        gettext(INTERVALS),
        gettext("A hollow dot cannot be told apart from A, given how many figures are compared."),
    )
    head = stacked([band, paragraph(intro, SMALL_PRINT, PAGE.width)], 2.5)
    rows = _measure_rows(list(_worth_a_chart(result)), sides, theme)
    blocks = [head, _boards(sides, themes), _findings(sides, theme), *rows]
    pages = _paged([*blocks, *_game_charts(sides, theme)], band)
    title = gettext("{title} · comparison", title=name)
    sheets = numbered(sheets_of(pages, "comparison", paper), title)
    return with_checksum(render_pdf([(page.title, page.scene) for page in sheets], title))


def _theme(side: Side) -> Theme:
    game = game_for(side.board)
    return game.styled(side.board, game.theme(DEFAULT_THEME).theme)


def _with_short_names(sides: Sequence[Side]) -> list[Side]:
    """Files go by their stems, if those tell them apart."""
    names = [side.name for side in sides]
    stems = [PurePath(name).stem if name.endswith(".toml") else name for name in names]
    return [
        replace(side, name=_shortened(name, Style(), _NAME_IN_A_SENTENCE))
        for side, name in zip(sides, stems if len(set(stems)) == len(stems) else names, strict=True)
    ]


def _shortened(name: str, style: Style, width: float) -> str:
    """An ellipsis takes the middle, since names tend to differ at their ends."""
    name = short = printable(name)
    kept = min(len(name) // 2, 40)
    while kept > 1 and text_width(short, style) > width:
        kept -= 1
        short = f"{name[:kept]}…{name[-kept:]}"
    return short


def _paged(blocks: Sequence[Scene], band: Scene) -> list[Scene]:
    if (whole := stacked(blocks, GAP)).height <= PAGE.height * _SQUEEZE:
        return [whole]
    pages: list[list[Scene]] = [[]]
    for block in blocks:
        if pages[-1] and stacked([*pages[-1], block], GAP).height > PAGE.height * _SQUEEZE:
            pages.append([band])
        pages[-1].append(block)
    return [stacked(page, GAP) for page in pages]


def _side_by_side(scenes: Sequence[Scene], step: float = COLUMN + GUTTER) -> Scene:
    placed = (scene.at(n * step, 0) for n, scene in enumerate(scenes))
    return Scene.of(PAGE.width, max(scene.height for scene in scenes), *placed)


def _boards(sides: Sequence[Side], themes: Sequence[Theme]) -> Scene:
    columns = len(sides) if len(sides) <= 4 else math.ceil(len(sides) / 2)
    gap = GUTTER if columns == 2 else 4
    width = (PAGE.width + gap) / columns - gap
    art, ink = Box(0, 0, width, min(54, width * 0.75)), themes[0].palette.ink
    cells = []
    for index, (side, theme) in enumerate(zip(sides, themes, strict=True)):
        game, bold = game_for(side.board), Style("bold", 9.5, ink)
        picture = game.thumbnail(side.board, theme, art.size).as_picture()
        nodes: list[Node] = [
            group(picture.root, clip=rectangle(art, 2.5)),
            Shape(rectangle(art, 2.5), stroke=Stroke(themes[0].palette.light, 0.3)),
            badge(index, 2.6, art.bottom + 4, 2.6),
            label(_shortened(side.name, bold, width - 7), bold, 6.5, art.bottom + 4),
        ]
        # The note on a change is in English only.
        words = (language_tag() == "en" and side.change) or game.summary(side.board)
        small = SMALL_PRINT._replace(points=8)
        words = " ".join(_shortened(word, small, width) for word in words.split())
        top = Scene.of(width, art.bottom + 7.3, *nodes)
        cells.append(stacked([top, paragraph(words, small, width)]))
    rows = [cells[n : n + columns] for n in range(0, len(cells), columns)]
    return stacked([_side_by_side(row, width + gap) for row in rows], 3)


def _findings(sides: Sequence[Side], theme: Theme) -> Scene:
    body = Style(points=10, colour=theme.palette.ink)
    bullet = Shape(circle((2.1, 2.1), 0.7), theme.palette.dark)
    items: list[tuple[Node, str]] = [
        *((badge(n, 2.1, 2.1), finding(side, sides[0])) for n, side in enumerate(sides) if n),
        *((bullet, note) for note in notes(sides)),
    ]
    lines = (
        beside(Scene.of(4.2, 4.2, mark), escape_markup(words), body, PAGE.width)
        for mark, words in items
    )
    return section(gettext("What to know"), theme, *lines)


def _worth_a_chart(result: Comparison) -> Iterator[Measure]:
    """Not those that are exactly the same on every side."""
    for measure in measures_of(result):
        found = [s.measures[measure.name] for s in result.sides if measure.name in s.measures]
        if any(each.games or each.value != found[0].value for each in found):
            yield measure


def _measure_rows(measures: Sequence[Measure], sides: Sequence[Side], theme: Theme) -> list[Scene]:
    """Two to a row. If that would leave a hole, the first has a row to itself."""
    odd = len(measures) % 2
    wide = [_measure_chart(measure, sides, theme, PAGE.width) for measure in measures[:odd]]
    charts = [_measure_chart(measure, sides, theme, COLUMN) for measure in measures[odd:]]
    return [*wide, *(_side_by_side(charts[n : n + 2]) for n in range(0, len(charts), 2))]


def _measure_chart(measure: Measure, sides: Sequence[Side], theme: Theme, width: float) -> Scene:
    are_short = all(text_width(s.name, Style(points=8)) <= _NAME_IN_A_CHART for s in sides)
    dots = [
        Dot(
            index,
            side.name * are_short,
            found.value * measure.scale,
            (found.ci[0] * measure.scale, found.ci[1] * measure.scale),
            measure.number(found.value),
            found.difference_words(measure).replace("-", "\N{MINUS SIGN}"),
            found.is_clear,
        )
        for index, side in enumerate(sides)
        if (found := side.measures.get(measure.name))
    ]
    chart = dot_chart(dots, width, theme.palette)
    return section(gettext(measure.title), theme, chart, width=width)


def _game_charts(sides: Sequence[Side], theme: Theme) -> Iterator[Scene]:
    """Side by side if there are few sides and seats, and otherwise each as wide as the page."""
    lengths = {n: side.lengths for n, side in enumerate(sides) if side.lengths}
    seats = {
        n: list(zip(side.seat_wins, side.seat_wins_ci, strict=True))
        for n, side in enumerate(sides)
        if len(side.seat_wins) > 1
    }
    is_narrow = len(sides) <= 3 and 0 < sum(map(len, seats.values())) <= 12
    size, charts = Size(COLUMN, 52) if is_narrow else Size(PAGE.width, 54), []
    if lengths:
        chart = length_chart(lengths, gettext("rounds"), size, theme.palette)
        charts.append(section(gettext("How long games last"), theme, chart, width=size.width))
    if seats:
        chart = seat_chart(seats, size, theme.palette)
        charts.append(section(gettext("Wins by seat"), theme, chart, width=size.width))
    yield from [_side_by_side(charts)] if is_narrow else charts
