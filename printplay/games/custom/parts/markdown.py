"""Reads a rulebook from Markdown. What cannot be printed as meant gets a note with its line."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import quote

from printplay.art.pages import document as doc
from printplay.core.errors import InputError
from printplay.core.messages import first_few, quoted
from printplay.draw.picture_search import find_picture
from printplay.draw.pictures import saved_name
from printplay.draw.text.cjk import HAN, KANA
from printplay.draw.text.markup import Span, markup
from printplay.draw.text.markup_checks import MarkupChecker
from printplay.draw.text.typesetting import Align
from printplay.games.custom.parts.markdown_inline import SOFT_BREAK, InlineReader, own_markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

_MOST_NESTED = 6
_INSERT = re.compile(r"\{\s*(rules|parts|page)\s*\}", re.I)
_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n(?:[ \t-]+\S.*\n)*)+---$", re.M)
_COMMENT = re.compile(r"(^```.*?^```|`[^`\n]+`)|<!--.*?-->", re.M | re.S)
# Pasted text has no-break spaces, which would hide an indent or a list's marker.
_LINE_START = re.compile(r"^(?:[ \t\xa0>#*+•-]|\d+[.)])+", re.M)
_PASTED_BULLET = re.compile(r"^([ \t]*)[•◦▪●][ \t]+", re.M)
_SPACED_PICTURE = re.compile(r"(!\[[^\]\n]*\]\()([^()<>\"\n]+\.\w{3,4})(?=\)| \")")
_UNSPACED = re.compile(f"[{HAN}{KANA}\u3000-\u303f\uff01-\uff1f]+")
_CELL_END = re.compile(r"(?<!\\)\|")
_ALIGNS: dict[object, Align] = {"text-align:center": "centre", "text-align:right": "right"}
_SLIPS = {
    re.compile(r"\{\s*(?:rules?|parts?|page)\s*\}", re.I): (
        "only {rules}, {parts} or {page} on a line of its own inserts anything."
    ),
    re.compile(r"^#{1,6}[^\W\d]"): "a heading needs a space after its #.",
    re.compile(r"~~\S"): "struck-out text is not supported.",
    re.compile(r"\[\^\w+\]"): "footnotes are not supported.",
    re.compile(r"^\|.*\|$"): "a table needs a line such as |---|---| under its header, to match.",
    re.compile(r"!\[.*\][(\[]"): "a picture is written as ![Caption](file.png).",
}


class Document(NamedTuple):
    blocks: Sequence[doc.Block]
    notes: Sequence[str]


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt  # slow to load

    options = {"maxNesting": 40, "inline_definitions": True, "store_labels": True}
    # An indented paragraph is not code here, and HTML is read tag by tag.
    parser = MarkdownIt("commonmark", options).enable("table")
    parser.disable(["code", "html_block", "text_join"])
    parser.inline.ruler.before("escape", "own_markup", own_markup)
    return parser


class MarkdownReader:
    """Reads one file's text. `path` names it in messages, and its pictures are beside it."""

    def __init__(self, path: Path) -> None:
        self._path, self._checker = path, MarkupChecker([path.parent])
        self._notes: dict[str, list[int]] = {}
        self._lines: list[str] = []
        self._links: dict[str, int] = {}
        self.used_links: set[str] = set()

    def read(self, text: str) -> Document:
        from markdown_it.tree import SyntaxTreeNode

        text = re.sub(r"\r\n?", "\n", text)
        if settings := _FRONT_MATTER.match(text):
            self.note(1, "the settings between the two lines of --- are not printed.")
            text = "\n" * settings[0].count("\n") + text[settings.end() :]
        text = _COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
        text = _LINE_START.sub(lambda start: start[0].replace("\xa0", " "), text)
        text = _SPACED_PICTURE.sub(r"\1<\2>", _PASTED_BULLET.sub(r"\1- ", text))
        self._lines = text.split("\n")
        blocks = self._blocks(SyntaxTreeNode(_parser().parse(text)), 0)
        for label in self._links.keys() - self.used_links:
            note = "this defines a link that nothing uses, so it is not printed. Put \\ before it."
            self.note(self._links[label], note)
        found = sorted((sorted(set(lines)), note) for note, lines in self._notes.items())
        return Document(blocks, [f"{self._place(*lines)}: {note}" for lines, note in found])

    def _place(self, *lines: int) -> str:
        numbers = first_few(list(map(str, lines)), ", ")
        return f"{self._path.name}, line{'s' * (len(lines) > 1)} {numbers}"

    def note(self, line: int, message: str) -> None:
        self._notes.setdefault(message, []).append(line)

    def checked(self, text: str, line: int) -> str:
        """The text with its own icons' paths."""
        for is_fault, message in self._checker.problems(text):
            if is_fault:
                raise InputError(f"{self._place(line)}: {message}")
            self.note(line, message)
        for slip, message in _SLIPS.items():
            if slip.search(text):
                self.note(line, f"{message} It is printed as typed.")
        return self._checker.resolved(text)

    def _blocks(self, parent: SyntaxTreeNode, depth: int) -> list[doc.Block]:
        if depth > _MOST_NESTED:
            raise InputError(
                f"{self._place(_line_of(parent))}: lists and quotes are nested over the limit of "
                f"{_MOST_NESTED} deep. Indent less."
            )
        return [block for node in parent.children for block in self._block(node, depth)]

    def _block(self, node: SyntaxTreeNode, depth: int) -> Iterator[doc.Block]:
        line = _line_of(node)
        match node.type:
            case "heading":
                yield doc.Heading(line, int(node.tag[1]), self._words(self._inline(node, line)))
            case "paragraph":
                yield from self._paragraph(node, line)
            case "bullet_list" | "ordered_list":
                first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                yield doc.Items(line, [self._blocks(n, depth + 1) for n in node.children], first)
            case "blockquote":
                yield doc.Callout(line, self._blocks(node, depth + 1))
            case "fence":
                code = re.sub(r"(?m)^ +|  +", lambda gap: "\xa0" * len(gap[0]), node.content)
                yield doc.Callout(line, [doc.Paragraph(line, [Span(code.rstrip())])], is_code=True)
            case "table":
                yield self._table(node, line)
            case "hr":
                yield doc.Divider(line)
            case "definition":
                self._links[node.meta["id"]] = line

    def _inline(self, node: SyntaxTreeNode, line: int) -> list[Span | doc.Figure]:
        token = node.children[0].token
        return InlineReader(self, line).read((token and token.children) or ())

    def _paragraph(self, node: SyntaxTreeNode, line: int) -> Iterator[doc.Block]:
        """A line that holds only pictures, or only a word in braces, stands by itself."""
        token = node.children[0].token
        reader = InlineReader(self, line)
        rows: list[tuple[str, int, list[Any]]] = []
        tokens = (token and token.children) or ()
        for is_end, run in groupby(tokens, lambda each: each.type == "softbreak"):
            row, start = list(run), reader.line
            if len(row) == 1 and row[0].type == "text" and _INSERT.fullmatch(row[0].content):
                rows.append(("insert", start, [Span(row[0].content.strip("{ }").lower())]))
                continue
            found = reader.read(row)
            shown = [each for each in found if isinstance(each, doc.Figure) or each.text.strip()]
            is_art = shown and all(isinstance(each, doc.Figure) for each in shown)
            if not is_end:
                rows.append(("art", start, shown) if is_art else ("words", start, found))
        for kind, alike in groupby(rows, lambda each: each[0]):
            _, starts, parts = zip(*alike, strict=True)
            if kind == "insert":
                yield from (doc.Insert(n, p[0].text) for n, p in zip(starts, parts, strict=True))
            elif kind == "art":
                yield doc.Figures(starts[0], [figure for part in parts for figure in part])
            elif words := self._words([each for part in parts for each in (*part, SOFT_BREAK)]):
                yield doc.Paragraph(starts[0], words)

    def _words(self, found: Sequence[Span | doc.Figure]) -> list[Span]:
        """A picture among words is as small as an icon."""
        spans = [each if isinstance(each, Span) else self._as_icon(each) for each in found]
        while spans and not spans[-1].text.strip():
            spans.pop()
        while spans and not spans[0].text.strip():
            spans.pop(0)
        for n, span in enumerate(spans):
            if span is SOFT_BREAK:  # Chinese and Japanese have no spaces
                around = spans[n - 1].text[-1:] + spans[n + 1].text[:1]
                is_joined = _UNSPACED.fullmatch(around)
                spans[n] = Span("" if is_joined or "\n" in around else " ")
        return [span for span in spans if span.text]

    def _as_icon(self, figure: doc.Figure) -> Span:
        path = find_picture(figure.source, self._path.parent)
        if path is None:
            raise InputError(f"{self._place(figure.line)}: {no_picture(figure.source)}")
        if not path.suffix:  # an emoji
            return Span(str(path))
        whole = quote(saved_name(path).removeprefix("/"))
        return markup(self.checked(f":/{whole}:", figure.line))[0]

    def _table(self, node: SyntaxTreeNode, line: int) -> doc.Table:
        rows = [row for section in node.children for row in section.children]
        aligns = [_ALIGNS.get(cell.attrs.get("style"), "left") for cell in rows[0].children]
        for row in rows:
            typed = _CELL_END.split(self._lines[_line_of(row) - 1].strip("> \t").removeprefix("|"))
            if "".join(typed[len(aligns) :]).strip():
                raise InputError(
                    f"{self._place(_line_of(row))}: the row has more cells than the table's "
                    f"{len(aligns)} columns. Add a column, or type \\| for a bar within a cell."
                )
        cells = [[self._cell(cell, _line_of(row)) for cell in row.children] for row in rows]
        return doc.Table(line, cells, aligns)

    def _cell(self, node: SyntaxTreeNode, line: int) -> doc.Paragraph | doc.Figure:
        found = self._inline(node, line)
        if len(found) == 1 and isinstance(found[0], doc.Figure):
            return found[0]
        return doc.Paragraph(line, self._words(found))


def no_picture(source: str) -> str:
    if re.match("https?:|data:|//", source):
        return f"the picture {quoted(source)} is not a file. Save it beside the rulebook."
    return f"there is no picture {quoted(source)}. Put it beside the rulebook, or correct its name."


def _line_of(node: SyntaxTreeNode) -> int:
    return node.map[0] + 1 if node.map else 1


def with_ranked_headings(blocks: Sequence[doc.Block], title: str) -> list[doc.Block]:
    """Whichever level the sections were typed at becomes 1. The banner has the game's title."""
    blocks = list(blocks)
    levels = [block.level for block in blocks if isinstance(block, doc.Heading)]
    first, opening = blocks[0], []
    if isinstance(first, doc.Heading):
        words = "".join(span.text for span in first.words).casefold().split()
        is_the_title = words == title.casefold().split()
        if is_the_title or first.level < min(levels[1:], default=2):
            opening = [replace(first, level=0)] * (not is_the_title)
            blocks, levels = blocks[1:], levels[1:]
    ranks = {level: rank for rank, level in enumerate(sorted(set(levels)), 1)}
    rest = (replace(b, level=ranks[b.level]) if isinstance(b, doc.Heading) else b for b in blocks)
    return [*opening, *rest]
