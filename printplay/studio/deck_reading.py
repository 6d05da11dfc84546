"""Turns a project's choices for its deck into the arguments of `cards` that apply to its list."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printplay.core.confinement import allowed_path
from printplay.core.errors import InputError
from printplay.draw.text.fonts import read_font
from printplay.jobs.list_form import ListForm, describe_list
from printplay.studio.project.folder import ProjectFolder
from printplay.studio.project.model import Cards
from printplay.tables import name_key
from printplay.tables.source import list_sheets

SKIP = "skip"

_ONE_OF_EACH = "none"
_SHARED = "choices"  # a quiz has a column for each


@dataclass(frozen=True)
class DeckReading:
    """`saved_as` has, for each column's key, the name under which its choices are kept."""

    file: Path
    form: ListForm
    arguments: dict[str, Any]
    saved_as: dict[str, str]


def list_file(cards: Cards, folder: ProjectFolder) -> Path:
    if cards.list not in folder.files():
        raise InputError(f"the project no longer has {cards.list}. Drop it in again.")
    return allowed_path(folder.path / cards.list)


def font_files(names: Collection[str]) -> list[str]:
    return [name for name in names if name.lower().endswith((".ttf", ".otf"))]


def read_deck(cards: Cards, folder: ProjectFolder) -> DeckReading:
    """Choices for columns or fields that are not there are passed over, and stay in the project."""
    file = list_file(cards, folder)
    is_workbook = bool(list_sheets(file).names)
    reading: dict[str, Any] = {
        "template": cards.template or None,
        "sheet": (is_workbook and cards.sheet) or None,
        "encoding": (not is_workbook and cards.encoding) or None,
        "header": cards.header == "yes" if cards.header else None,
    }
    form = describe_list(file, **reading)
    saved_as = _saved_names(cards, [column.key for column in form.columns])
    offered = {field.key for field in form.fields}
    pictures = cards.pictures and takes_word_pictures(offered)
    chosen = _choices(cards, {saved: key for key, saved in saved_as.items()})
    if pictures or any(chosen.values()):
        form = describe_list(file, **reading, **chosen, pictures=pictures)
    arguments = reading | form.arguments
    arguments |= {
        "name": cards.name or None,
        "pictures": pictures or None,
        "fonts": list(_fonts(cards, folder)) or None,
        "allow_missing": cards.allow_missing or None,
    }
    return DeckReading(file, form, {k: v for k, v in arguments.items() if v is not None}, saved_as)


def takes_word_pictures(fields: Collection[str]) -> bool:
    return "picture" in fields and ("title" in fields or "question" in fields)


def _saved_names(cards: Cards, keys: list[str]) -> dict[str, str]:
    """A header whose capitals or spaces were mended is still the same column."""
    saved = [*cards.uses, cards.count_column]
    former = {name_key(name): name for name in saved if name_key(name) and name not in keys}
    former.pop(_ONE_OF_EACH, None)
    return {key: key if key in saved else former.get(name_key(key), key) for key in keys}


def _choices(cards: Cards, keys: Mapping[str, str]) -> dict[str, Any]:
    """`keys` has the list's columns in their order, by the names that they are saved under."""
    places = {name: place for place, name in enumerate(cards.use_order)}
    claims = sorted(filter(keys.__contains__, cards.uses), key=lambda name: places.get(name, -1))
    use = {cards.uses[name]: keys[name] for name in claims}
    if _SHARED in use:
        use[_SHARED] = ",".join(key for n, key in keys.items() if cards.uses.get(n) == _SHARED)
    use.pop(SKIP, None)
    counted = use.pop("count", None)  # as release 1.0 chose it
    is_off = cards.count_column == _ONE_OF_EACH
    return {
        "use": use,
        "skip": [keys[name] for name in claims if cards.uses[name] == SKIP],
        "count_column": _ONE_OF_EACH if is_off else keys.get(cards.count_column, counted),
    }


def _fonts(cards: Cards, folder: ProjectFolder) -> Iterator[str]:
    """The project's other fonts give any letters that these lack."""
    yield from (f"{face}={name}" for face, name in sorted(cards.fonts.items()))
    for name in font_files(folder.added_files()):
        if name not in cards.fonts.values():
            with suppress(InputError):  # the reason is given if it is chosen
                read_font(folder.path / name)
                yield f"extra={name}"
