"""Which of a spreadsheet's columns are the text, the answer and the picture."""

from collections.abc import Sequence

from printplay.core.errors import InputError
from printplay.decks.items.typed import heading_role
from printplay.decks.lists import CardList
from printplay.scene.photos import looks_like_a_file

_FIELDS = {
    "picture": ("picture",),
    "icon": ("icon",),
    "text": ("question", "title", "text", None),
    "answer": ("answer", "back", "text", None),
}


def used_columns(table: CardList) -> dict[str, int]:
    """By their names if they have usual ones, and otherwise in order: the text, then its answer.

    Columns named A, B and so on are choices, and are listed under their own names.
    """
    roles = [heading_role(column.header) for column in table.columns]
    used: dict[str, int] = {}
    for index, column in enumerate(table.columns):
        cells = [row.cells[index] for row in table.rows if row.cells[index]]
        if cells and all(map(looks_like_a_file, cells)):
            roles[index] = "picture"
        elif not cells or (roles[index] is None and _is_serial(cells) and roles[index + 1 :]):
            roles[index] = "aside"
        elif column.header.upper() in tuple("ABCDEF") and "question" in roles:
            used[column.header.upper()] = index
    for field, names in _FIELDS.items():
        found = (n for name in names for n, role in enumerate(roles) if role == name)
        if (index := next((n for n in found if n not in used.values()), -1)) >= 0:
            used[field] = index
    if not used.keys() - {"answer"}:
        raise InputError(f"{table.path} has no column of words. Name one Words or Questions.")
    return used


def _is_serial(cells: Sequence[str]) -> bool:
    return len(cells) > 2 and all(cell.rstrip(".") == str(n) for n, cell in enumerate(cells, 1))
