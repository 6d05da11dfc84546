"""Reads a list's items for a board, and checks that their pictures and text can be printed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from printplay.core.errors import InputError
from printplay.core.feedback import Omission
from printplay.core.files import PathLike
from printplay.core.items import Item, ItemList
from printplay.core.messages import listing, quoted
from printplay.draw.emoji import is_emoji
from printplay.draw.geometry import Size
from printplay.draw.icons import icon_or_emoji
from printplay.draw.picture_store import PictureStore
from printplay.draw.pictures import Picture, saved_name
from printplay.draw.text.typefaces import current_typefaces
from printplay.tables import Fault
from printplay.tables.faults import ListError, warning_lines
from printplay.tables.items.categories import categories_in, category_header
from printplay.tables.items.item_markup import markup_slips, with_icon_files
from printplay.tables.items.model import ItemTable, ListSettings
from printplay.tables.items.pictures import with_picture
from printplay.tables.items.reading import read_item_table

_MAX_ITEMS = 5_000


def read_items(
    file: PathLike,
    settings: ListSettings | None = None,
    pictures: bool = False,
    by_category: bool = False,
) -> ItemList:
    """With `pictures`, each word that has no picture gets one, if one can be found."""
    table = read_item_table(path := Path(file), settings := settings or ListSettings())
    if by_category and "category" not in settings.use and (header := category_header(table)):
        table = read_item_table(path, replace(settings, use={**settings.use, "category": header}))
    cards, icons = table.cards, table.uses.icon
    if sum(row.count for row in cards.rows) > _MAX_ITEMS:
        raise InputError(f"{path} has over {_MAX_ITEMS:,} items. Is it the right file?")
    unused = _unused_columns(table)
    faults = [fault for fault in cards.faults if fault.column not in unused]
    faulty_rows, store = {fault.row for fault in faults}, PictureStore(Size(60, 60), [path.parent])
    items, rows = list[Item](), list[int]()
    listed, notes = [with_picture(item, path.parent) for item in table.items], [*cards.notes]
    if pictures:
        from printplay.tables.items.word_pictures import with_word_pictures

        listed, note = with_word_pictures(listed, path.parent)
        notes.append(note)
    for row, item in zip(cards.rows, listed, strict=True):
        try:
            if row.count and row.number not in faulty_rows:
                item = _with_icon(item, "" if icons is None else row.cells[icons])
                items += [_checked(item, store)] * row.count
                rows += [row.number] * row.count
        except InputError as error:
            faults.append(Fault(row.number, "", error.message))
    slips = list(markup_slips(dict.fromkeys(zip(rows, items, strict=True)), path.parent))
    if faults := faults + [slip for is_fault, slip in slips if is_fault]:
        raise ListError(str(path), faults, "games")
    if not items:
        raise InputError(f"{path} gives no items: every count is 0. Raise one.")
    notes += _notes(unused)
    items = with_icon_files(items, path.parent)
    warnings = [f"{path.name}, " + line for line in warning_lines(slip for _, slip in slips)]
    notes = [f"{path.name}: " + note for note in notes]
    if table.uses.category is None:
        return ItemList(path, items, rows, notes, warnings)
    numbers = (row.number for row in cards.rows)
    of_row = dict(zip(numbers, categories_in(table, table.uses.category), strict=True))
    return ItemList(path, items, rows, notes, warnings, [of_row[row] for row in rows])


def _with_icon(item: Item, icon: str) -> Item:
    sign = f":{name}:" if icon.isascii() and (name := icon_or_emoji(icon)) else icon
    return item._replace(prompt=f"{sign} {item.prompt}".strip())


def _checked(item: Item, store: PictureStore) -> Item:
    if is_emoji(item.prompt) and not item.picture:
        item = item._replace(prompt="", picture=item.prompt)
    if not (item.prompt or item.picture):
        raise InputError("it has no word or picture. Add one, or remove the row.")
    for text in item.texts:
        current_typefaces().require(" ".join(text.split()), "regular")
    found = store.picture(item.picture) if item.picture else None
    if isinstance(found, InputError):
        raise found
    return item._replace(picture=saved_name(found.path) if isinstance(found, Picture) else "")


def _unused_columns(table: ItemTable) -> list[str]:
    used = {*table.uses.columns, table.cards.count_column}
    return [column.name for n, column in enumerate(table.cards.columns) if n not in used]


def _notes(unused: Sequence[str]) -> Iterator[str]:
    if unused:
        yield Omission(f"Left out: {listing(map(quoted, unused))}.")
