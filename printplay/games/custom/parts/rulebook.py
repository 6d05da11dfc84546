"""A rulebook from a Markdown file, as loose pages or as a booklet."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta

from printplay.art.kit import Pages
from printplay.art.pages import document as doc
from printplay.art.pages.book import Book
from printplay.art.pages.flow import Strip
from printplay.art.pages.prose import Prose
from printplay.art.pages.setup_picture import SHADOW
from printplay.core.confinement import allowed_path
from printplay.core.errors import InputError
from printplay.core.feedback import Message
from printplay.core.i18n import gettext, ngettext
from printplay.core.paper import FOOTER
from printplay.draw.colour import WHITE
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Scene, Shape, Stroke
from printplay.draw.text.markup import markup
from printplay.draw.text.typesetting import Style, TextOverflowError
from printplay.games.custom.file.faults import as_a_key
from printplay.games.custom.file.tables import OF_THE_FILE, absolute, read_table
from printplay.games.custom.parts.kind import PAGES, Drawing, Drawn, PartKeys, PartKind, Reading
from printplay.games.custom.parts.markdown import Document, MarkdownReader, with_ranked_headings
from printplay.tables.decoding import NOT_A_LIST, decode

MOST_BYTES = 300_000

_NARROWEST_FOR_TWO_COLUMNS = 170.0
_NOT_TEXT = "is not Markdown. Save it as plain text, with a name such as rules.md."
_AS_A_LIST = "the list as 'CSV UTF-8' or xlsx"


class RulebookKeys(PartKeys):
    file: str = ""
    booklet: bool = False
    columns: Annotated[int, Meta(ge=1, le=3)] | None = None
    type_size: Annotated[float, Meta(ge=8, le=24)] | None = None
    rule_sheet: bool | None = None
    encoding: str | None = None


def _read(table: Mapping[str, Any], reading: Reading) -> RulebookKeys:
    path, folder, faults, notes = reading
    before = len(faults)
    keys = read_table(table, RulebookKeys, path, faults, OF_THE_FILE)
    if keys.file:
        keys.file = absolute(keys.file, folder)
        with faults.at(*path, "file"):
            notes += _document(keys).notes
    elif len(faults) == before:
        faults.add(path, 'has no text. Add file = "rules.md", and write the rules in that.')
    return keys


def _document(keys: RulebookKeys, translated: Callable[[str], str] = str) -> Document:
    path = allowed_path(Path(keys.file))
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except (OSError, ValueError):
        raise InputError(f"{path} cannot be opened. Check the name and the folder.") from None
    if raw.startswith((b"PK\3\4", b"%PDF", b"\xd0\xcf\x11\xe0")):
        raise InputError(f"{path.name} {_NOT_TEXT}")
    if len(raw) > MOST_BYTES:
        raise InputError(
            f"{path.name} is over the limit of {MOST_BYTES // 1000} kB. Shorten it, and keep its "
            "pictures in files of their own."
        )
    try:
        text, notes = decode(raw, keys.encoding)
    except InputError as error:
        message = error.message.worded(as_a_key).replace(NOT_A_LIST, _NOT_TEXT)
        raise InputError(f"{path.name}: {message.replace(_AS_A_LIST, 'it as UTF-8')}") from None
    blocks, slips = MarkdownReader(path).read(translated(text))
    if not blocks:
        raise InputError(f"{path.name} is empty. Write the rules in it.")
    notes = [f"{path.name}: {Message(note).worded(as_a_key)}" for note in notes]
    return Document(blocks, [*(note.replace("the list", "the file") for note in notes), *slips])


def _draw(keys: RulebookKeys, drawing: Drawing) -> Drawn:
    from printplay.games.custom.parts.rulebook_contents import RulebookContents  # slow to load

    art, path = drawing.art, Path(keys.file)
    document = _document(keys, art.board.starter_words.markdown)
    blocks = with_ranked_headings(document.blocks, art.theme.title)
    has_ours = any(isinstance(b, doc.Insert) and b.name == "rules" for b in doc.all_blocks(blocks))
    # The rules that were checked must be in print somewhere, and so must the story.
    has_sheet = art.parts.has_turns and not has_ours
    has_sheet = has_sheet if keys.rule_sheet is None else keys.rule_sheet
    if (story := art.board.keys.story) and not (has_ours or has_sheet):
        has_title = any(isinstance(b, doc.Heading) and not b.level for b in blocks)
        blocks.insert(has_title, doc.Paragraph(1, markup(story)))
    palette, is_rtl = art.theme.palette, doc.reads_leftwards(blocks)
    page = art.settings.page
    if keys.booklet:  # the fold is in the middle of the paper, and the footer is trimmed off
        short, long = sorted(page)
        page = Size((long - FOOTER * (page.height >= page.width)) / 2, short)
    contents = RulebookContents(drawing, path.parent, page)
    picture = cache(contents.picture)

    def typeset(points: float, room: Size) -> list[Strip]:
        body = Style(points=points, colour=palette.ink, leading=1.3)
        return Prose(body, room, palette, path.name, picture, contents.insert, is_rtl).strips(
            blocks
        )

    name = keys.name or gettext("How to play")
    book = partial(Book, name, art.theme, page, typeset, contents.banner, contents.cover)
    columns = keys.columns or 1 + (page.width >= _NARROWEST_FOR_TWO_COLUMNS)
    try:
        pages = book(columns, keys.booklet, is_rtl).pages(keys.type_size)
    except TextOverflowError:
        if keys.columns or columns == 1:
            raise
        pages = book(1, keys.booklet, is_rtl).pages(keys.type_size)  # for a wide table
    label = keys.name or gettext("The rulebook")
    if keys.booklet:
        label = ngettext(
            "{name}, a booklet of {count} page",
            "{name}, a booklet of {count} pages",
            len(pages),
            name=label,
        )
    edge: Literal["left", "right"] = "right" if is_rtl else "left"
    part = Pages(drawing.key, label, pages, binding=edge if keys.booklet else "")
    paper = Shape(rectangle(Box(0, 0, *page), 2), WHITE, Stroke(SHADOW, 2))
    return Drawn([part], [Scene.of(*page, paper, pages[0].root)], rule_sheet=has_sheet)


KIND = PartKind(RulebookKeys, _read, _draw, PAGES)
