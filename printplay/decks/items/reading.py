"""From a file to its items."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from printplay.core.errors import InputError
from printplay.core.items import Item, ItemList
from printplay.core.words import counted, listing, quoted
from printplay.decks.art_store import ArtStore
from printplay.decks.items.columns import used_columns
from printplay.decks.items.typed import heading_role, is_heading, tidied
from printplay.decks.lists import CardList, Fault, read_list
from printplay.decks.lists.source import Text, read_source
from printplay.decks.remarks import ListError
from printplay.scene.bitmap import Bitmap
from printplay.scene.geometry import Size
from printplay.scene.icons import no_such_icon
from printplay.scene.markup import icon_name, unknown_icons
from printplay.scene.photos import looks_like_a_file
from printplay.scene.typefaces import current_typefaces

_Row = tuple[int, dict[str, str]]  # its number, and its cells by their use

_MOST_ITEMS = 5_000
# The list reader suggests flags that only `cards` has.
_ADVICE_ON_FLAGS = re.compile(r"(?:(?<=[.!?] )|^)(?:(?![.!?] ).)* --[a-z].*")


def read_items(file: os.PathLike[str] | str, are_words: bool) -> ItemList:
    """Its pictures are found, and its text is known to be printable in the current fonts."""
    path, faults = Path(file), list[Fault]()
    try:
        if path.suffix.lower() in ("", ".txt", ".md"):
            source = read_source(path, None, None)
            notes = source.notes
            typed = enumerate(source.content.split("\n"), 1) if isinstance(source, Text) else ()
            lines = [(number, line.strip()) for number, line in typed if line.strip()]
            rows = _typed_rows(lines, are_words, notes)
        else:
            table = _table(path)
            notes, faults = list(table.notes), list(table.faults)
            rows = _table_rows(table, are_words, notes)
    except InputError as error:
        said = str(error).replace("one card", "one item")
        if (plain := _ADVICE_ON_FLAGS.sub("", said).strip()) != said:
            said = f"{plain or said} Save just the list, as xlsx or as UTF-8 text."
        raise InputError(said) from None
    if len(rows) > _MOST_ITEMS:
        raise InputError(f"{path} has over {_MOST_ITEMS:,} items. Is it the right file?")
    store, items = ArtStore(Size(60, 60), [path.parent]), []
    for number, cells in rows:
        try:
            items.append(_item(cells, store))
        except InputError as error:
            faults.append(Fault(number, "", str(error)))
    if faults:
        raise ListError(str(path), faults, "boards")
    if not items:
        raise InputError(f"{path} lists nothing. Write one item to a line.")
    notes = [plain for note in notes if (plain := _ADVICE_ON_FLAGS.sub("", note).strip())]
    notes += _remarks(items, are_words)
    return ItemList(path, items, [n for n, _ in rows], [f"{path.name}: {note}" for note in notes])


def _table(path: Path) -> CardList:
    """A first row is a header only if it says so: a spelling word looks just like one."""
    try:
        table = read_list(path)
        if len(table.columns) > 1 and any(heading_role(c.header) for c in table.columns):
            return table
    except InputError:
        pass  # unless it was a lone row that looked like a header, it is raised again
    table = read_list(path, header=False, count_column="none")
    first = table.rows[0].cells
    if len(table.rows) == 1 and len(first) > 1 and all(map(heading_role, first)):
        raise InputError(f"{path} has only its headings. Write one item to a row below them.")
    return table


def _typed_rows(lines: Sequence[tuple[int, str]], are_words: bool, notes: list[str]) -> list[_Row]:
    items = tidied(lines, are_words, notes)
    return [(number, {"text": text, "answer": answer}) for number, text, answer in items]


def _table_rows(table: CardList, are_words: bool, notes: list[str]) -> list[_Row]:
    is_headed, used = any(column.header for column in table.columns), used_columns(table)
    is_typed = len(table.columns) == 1 or (are_words and len(table.columns) > 2 and len(used) == 2)
    if not is_headed and is_typed and "picture" not in (used if table.columns[1:] else ()):
        lines = [(row.number, "\t".join(row.cells).strip()) for row in table.rows]
        first = lines[0][1]
        if lines[1:] and first.istitle() and heading_role(first) and not is_heading(first):
            notes.append(
                f"Skipped as a heading: {quoted(first)}. If it is an item, put Words above it."
            )
            lines = lines[1:]
        return _typed_rows(lines, are_words, notes)
    if not is_headed:
        first = quoted(table.rows[0].cells[min(used.values())])
        notes.append(
            f"{first} is the first item. If it is a heading, change it to Words or Questions."
        )
    taken = {*used.values(), table.count_column}
    if unused := [quoted(c.name) for n, c in enumerate(table.columns) if n not in taken]:
        notes.append(f"Left out: {listing(unused)}.")
    rows = (
        (row.number, {use: row.cells[index] for use, index in used.items()})
        for row in table.rows
        for _ in range(min(row.count, _MOST_ITEMS + 1))
    )
    return [row for _, row in zip(range(_MOST_ITEMS + 1), rows, strict=False)]


def _item(cells: dict[str, str], store: ArtStore) -> Item:
    text, answer, picture, icon = (cells.get(k, "") for k in ("text", "answer", "picture", "icon"))
    if not picture and looks_like_a_file(answer):
        answer, picture = "", answer
    elif not picture:
        text, picture = _without_picture(text, store)
    if icon:
        text = f"{f':{name}:' if (name := icon_name(icon)) else icon} {text}".strip()
    if not (text or picture):
        raise InputError("it has no word or picture. Add one, or remove the row.")
    text += "".join(f"\n{key}: {cell}" for key, cell in cells.items() if len(key) == 1 and cell)
    current_typefaces().require(" ".join(f"{text} {answer}".split()), "regular")
    found = store.picture(picture) if picture else None
    if isinstance(found, InputError):
        raise found
    whole = os.path.abspath(found.path) if isinstance(found, Bitmap) else ""  # noqa: PTH100
    return Item(text, answer, whole and Path(whole).as_posix())


def _without_picture(text: str, store: ArtStore) -> tuple[str, str]:
    """A picture's name may be all of the text, or its first or last word."""
    (first, _, after), (before, _, last) = text.partition(" "), text.rpartition(" ")
    for rest, name in (("", text), (after, first), (before, last)):
        if looks_like_a_file(name) and isinstance(store.picture(name), Bitmap):
            return rest, name
    return ("", text) if looks_like_a_file(text) else (text, "")


def _remarks(items: Sequence[Item], are_words: bool) -> Iterator[str]:
    if are_words and (answered := [item for item in items if item.answer]):
        example = f"{quoted(answered[0].answer)} for {quoted(answered[0].name)}"
        yield f"The key has {counted(len(answered), 'answer')}, such as {example}."
    for name in list(dict.fromkeys(n for item in items for n in unknown_icons(item.prompt)))[:5]:
        yield f"{no_such_icon(name)} It is printed as typed."
