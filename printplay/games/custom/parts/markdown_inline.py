"""The words of a Markdown block, with our own icons, colours and maths among them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from html import unescape
from typing import TYPE_CHECKING
from urllib.parse import unquote

from printplay.art.pages.document import Figure
from printplay.draw.colour_names import read_colour
from printplay.draw.text.markup import Span, drawing_extents, marks_in, markup

if TYPE_CHECKING:
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

    from printplay.games.custom.parts.markdown import MarkdownReader

SOFT_BREAK = Span(" \n")  # the end of a line in the file, but not in print

_COLOUR_END = re.compile(r"\[/[#\w ]{0,30}\]")
_PRODUCT = re.compile(r"(?<=[\d)])\*(?=[\d(])")
_WIDTH = re.compile(r"\{\s*width\s*=\s*\"?([^\s\"}]+)\"?\s*\}")
_TAG = re.compile(r"<(/?)([A-Za-z][A-Za-z0-9]*)")
_ATTRIBUTE = re.compile(r"""([a-z]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.I)
_EMPHASES = {"strong": "bold", "b": "bold", "em": "italic", "i": "italic"}
_BREAKING = re.compile("br|p|div|li|tr|h[1-6]|hr|summary")
_OTHER_TAGS = re.compile(
    "a|big|blockquote|center|code|details|figcaption|figure|font|kbd|mark|ol|pre|small|span"
    "|sub|sup|table|tbody|td|th|thead|u|ul"
)


def own_markup(state: StateInline, silent: bool) -> bool:
    """A rule for markdown-it, which would otherwise find italics in a formula or in 2*3*4."""
    start = state.pos
    kind, end = _marks(state.src).get(start, ("", 0))
    if not kind and (product := _PRODUCT.match(state.src, start)):
        kind, end = "text_special", product.end()
    if not kind or end > state.posMax:
        return False
    if not silent:
        state.push(kind, "", 0).content = state.src[start:end]
    state.pos = end
    return True


@lru_cache(maxsize=8)
def _marks(text: str) -> dict[int, tuple[str, int]]:
    """The kind of token that starts at each place, and its end."""
    marks = {start: ("drawing", end) for start, end in drawing_extents(text)}
    for kind, value, start in marks_in(text):
        if kind == "colour" and read_colour(value) and (end := _COLOUR_END.search(text, start)):
            marks[start - 1] = "colour_open", start + len(value) + 1
            marks[end.start()] = "colour_close", end.end()
    return marks


class InlineReader:
    """Reads one block's words. `line` is the one that it has reached."""

    def __init__(self, reader: MarkdownReader, line: int) -> None:
        self._reader, self._style, self.line = reader, Span(""), line
        self._depths = {"bold": 0, "italic": 0}
        self._address = ""

    def read(self, tokens: Sequence[Token]) -> list[Span | Figure]:
        found: list[Span | Figure] = []
        for token in tokens:
            last = found[-1] if found else None
            if isinstance(last, Figure) and (width := _WIDTH.match(token.content)):
                found[-1] = Figure(last.line, last.source, last.caption, width[1])
                token = token.copy(content=token.content[width.end() :])
            found += self._token(token)
        return found

    def _token(self, token: Token) -> Iterator[Span | Figure]:
        text = token.content
        if label := token.meta.get("label"):
            self._reader.used_links.add(label)
        match token.type:
            case "text" | "drawing":
                yield from self._marked_up(text)
            case "softbreak" | "hardbreak":
                self.line += 1
                yield SOFT_BREAK if token.type == "softbreak" else Span("\n")
            case "strong_open" | "strong_close" | "em_open" | "em_close":
                self._emphasise(token.tag, token.nesting)
            case "colour_open" | "colour_close":
                self._style = self._style._replace(colour=read_colour(text[1:-1]) or None)
            case "link_open":
                address = unquote(str(token.attrs["href"]))
                self._address = "" if token.info == "auto" or address[:1] == "#" else address
            case "link_close" if self._address:  # paper cannot be clicked
                yield self._style._replace(text=f" ({self._address.removeprefix('mailto:')})")
            case "image":
                title = str(token.attrs.get("title", ""))
                words = self._marked_up(title) if title else self.read(token.children or ())
                caption = [_spaced(span) for span in words if isinstance(span, Span)]
                yield Figure(self.line, unquote(str(token.attrs["src"])), caption)
            case "html_inline":
                yield from self._html(text)
                self.line += text.count("\n")
            case "code_inline":
                yield self._style._replace(text=text, bold=True)
            case _ if text:
                yield self._style._replace(text=text)

    def _marked_up(self, text: str) -> Iterator[Span]:
        """Our markup also finds the bold that Markdown misses, as beside Japanese punctuation."""
        style = self._style
        for span in markup(self._reader.checked(text, self.line)) if text else ():
            bold, italic = span.bold or style.bold, span.italic or style.italic
            yield span._replace(bold=bold, italic=italic, colour=span.colour or style.colour)

    def _emphasise(self, tag: str, step: int) -> None:
        name = _EMPHASES[tag]
        self._depths[name] = max(0, self._depths[name] + step)
        bold, italic = map(bool, self._depths.values())
        self._style = self._style._replace(bold=bold, italic=italic)

    def _html(self, text: str) -> Iterator[Span | Figure]:
        tag = _TAG.match(text)
        is_closing, name = (bool(tag[1]), tag[2].lower()) if tag else (False, "")
        if name in _EMPHASES:
            self._emphasise(name, -1 if is_closing else 1)
        elif name == "br":
            yield Span("\n")
        elif name == "img":
            keys = {key.lower(): unescape("".join(rest)) for key, *rest in _ATTRIBUTE.findall(text)}
            caption = list(self._marked_up(keys.get("title") or keys.get("alt", "")))
            yield Figure(self.line, unquote(keys.get("src", "")), caption, keys.get("width", ""))
        elif _BREAKING.fullmatch(name) or _OTHER_TAGS.fullmatch(name):
            if not is_closing:
                note = f"the HTML tag <{name}> is not supported, so only its words are printed."
                self._reader.note(self.line, note)
            elif name in ("td", "th") or _BREAKING.fullmatch(name):
                yield Span(" " if name in ("td", "th") else "\n")
        else:  # more likely a blank to fill in, such as <your name>
            if is_closing:
                note = f"the HTML tag <{name}> is not supported, so it is printed as typed."
                self._reader.note(self.line, note)
            yield self._style._replace(text=text)


def _spaced(span: Span) -> Span:
    return Span(" ") if span is SOFT_BREAK else span
