"""The answers to a user's questions, by number."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from printplay.art.kit import Cutouts, Pages
from printplay.art.pages.handout import Handout
from printplay.art.typeset import heading, title_band
from printplay.core.i18n import gettext
from printplay.draw.geometry import Size
from printplay.draw.hit_testing import HitTester
from printplay.draw.outline import line
from printplay.draw.shapes import Scene, Shape, Stroke, stacked
from printplay.draw.text.lines import Passage
from printplay.draw.text.markup import markup
from printplay.draw.text.typesetting import (
    Style,
    TextOverflowError,
    first_line_drop,
    label,
    paragraph,
)
from printplay.themes.theme import Theme

KEY = "answers"
Sections = Mapping[str, Sequence[tuple[int | str, str, str]]]  # of numbers, questions and answers

_GREY = "#777777"
_INDENT, _GAP = 9.0, 2.5
_MOST_ON_A_SLIP, _MANY = 32, 90  # entries
_TALLEST_SLIP = 0.47  # of a page, so that two fit on one
_SLIP_TITLE_SCALE = 0.65
_SLIP_PADDING = 4.5
_SLIP_MARGIN = 12.0  # room for the padding and the cutting marks


def answer_key(sections: Sections, theme: Theme, page: Size) -> Cutouts | Pages:
    """Draw a short key as a slip to cut out with the other pieces, and a long one as pages."""
    name, count = gettext("The answer key"), sum(map(len, sections.values()))
    if count <= _MOST_ON_A_SLIP:
        with suppress(TextOverflowError):  # a long word may still fit a page's wider columns
            if (slip := _slip(sections, theme, page)).height <= page.height * _TALLEST_SLIP:
                return Cutouts(KEY, name, [slip], gettext("**Cut** out the answer key."))
    sheet = Handout(page, 2)
    points = 11.5 if count <= _MOST_ON_A_SLIP else 9.5 if count <= _MANY else 8.5
    blocks = _blocks(sections, sheet, points, theme)
    return Pages(KEY, name, sheet.pages(_head(sections, sheet.width, theme), blocks, _GAP))


def _slip(sections: Sections, theme: Theme, page: Size) -> Scene:
    sheet = Handout(page, 3, _SLIP_MARGIN)
    head = _head(sections, sheet.width / _SLIP_TITLE_SCALE, theme).scaled(_SLIP_TITLE_SCALE)
    words = sheet.piece(head, _blocks(sections, sheet, 10, theme), _GAP)
    return Scene.of(
        words.width + 2 * _SLIP_PADDING,
        words.height + 2 * _SLIP_PADDING,
        words.at(_SLIP_PADDING, _SLIP_PADDING),
    )


def _head(sections: Sections, width: float, theme: Theme) -> Scene:
    """A single section is named in the title band, and so needs no heading."""
    aside = gettext("Answer key")
    if len(sections) == 1:
        aside = gettext("Answer key: {section}", section=next(iter(sections)))
    return title_band(theme.title, aside, width, theme.palette)


def _blocks(sections: Sections, sheet: Handout, points: float, theme: Theme) -> list[Scene]:
    palette = theme.palette
    body = Style(points=points, colour=palette.ink, leading=1.2)
    width, blocks = sheet.column - _INDENT, []
    for name, entries in sections.items():
        rows = []
        for number, question, answer in entries:
            try:
                words, drop = _entry(question, answer, body, width)
            except TextOverflowError as error:
                place = f"the answer key, {name.lower()}, number {number}"
                raise TextOverflowError(f"{place}: {error} Shorten it, or add a space.") from None
            style = body._replace(face="display", colour=palette.dark, align="right")
            mark = label(str(number), style, _INDENT - 2.5, drop + body.em * 0.6)
            rows.append(Scene.of(sheet.column, words.height, mark, words.at(_INDENT, 0)))
        if len(sections) > 1:
            rows[0] = stacked([heading(name, body, sheet.column, palette), rows[0]], _GAP)
        blocks += rows
    return blocks


def _entry(question: str, answer: str, body: Style, width: float) -> tuple[Scene, float]:
    """Set a question beside its answer, or above it if either is long or the answer is missing.

    Also return how far a formula pushes down the first line.
    """
    texts = (markup(question), body), (markup(answer), body._replace(face="bold"))
    half = width / 2 - 1
    if answer and all(Passage(words, s.face).is_one_line(half / s.em) for words, s in texts):
        asked, given = (paragraph(*text, half) for text in texts)
        drops = [first_line_drop(*text, half) for text in texts]
        drop = max(drops)
        left, right = (drop - each for each in drops)
        start, y = HitTester().bounds(asked.root).right + 1, drop + body.em * body.leading * 0.75
        dots = Shape(line((start, y), (width / 2, y)), stroke=Stroke(_GREY, 0.3, (0.01, 0.9)))
        height = max(left + asked.height, right + given.height)
        return Scene.of(width, height, asked.at(0, left), dots, given.at(half + 2, right)), drop
    rule = Scene.of(width, 5.2, Shape(line((0, 5), (width, 5)), stroke=Stroke(_GREY, 0.2)))
    below = paragraph(*texts[1], width) if answer else rule
    return stacked([paragraph(*texts[0], width), below]), first_line_drop(*texts[0], width)
