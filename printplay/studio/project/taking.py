"""Putting dropped files to use in the project that they are for."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from printplay.core.errors import InputError
from printplay.core.languages import find_language, shipped_code
from printplay.core.messages import counted, first_few
from printplay.core.settings import SettingsKeys
from printplay.core.tomlfile import TomlFile
from printplay.games.registry import find_game
from printplay.sheets.settings import read_print_settings
from printplay.studio.job_context import JobContext
from printplay.studio.project import board_files
from printplay.studio.project.file_changes import change_files, set_aside_own
from printplay.studio.project.list_choices import with_list
from printplay.studio.project.model import CARDS, Cards, Project, with_value
from printplay.studio.project.placing import Places
from printplay.studio.project.sorting import (
    Dropped,
    DroppedToml,
    is_font,
    is_picture,
    names,
)
from printplay.tables import read_list
from printplay.tables.source import list_sheets
from printplay.themes.editing import for_game


def taken(
    dropped: Dropped, project: Project, context: JobContext
) -> tuple[Project, tuple[str, ...]]:
    """The project with the files in use, and what was taken as what."""
    kept = _to_keep(dropped, project, context)
    wanted = _pictures_listed(project, context) if dropped.art else ()
    places = Places(kept, context.folder.added_files(), wanted, dropped.is_folder)
    files = {places.of[name]: dropped.files[name] for name in kept}
    for theme in dropped.of_kind("theme"):
        if theme.name in kept and project.game in theme.games:  # the command needs its game's name
            text = for_game(find_game(project.game), Path(theme.name), theme.text)
            files |= {places.of[theme.name]: text.encode()} if text != theme.text else {}
    change_files(context, dict.fromkeys(places.replaced) | files)
    # A game that names a theme.toml does not mean the project's own.
    naming = "\n".join(each.text for each in dropped.tomls)
    set_aside_own(context, [n for n in context.folder.own_files().values() if names(naming, n)])
    used, told = set(kept), list[str]()
    if project.game == CARDS:
        project = replace(project, cards=_with_deck(dropped, project.cards, places, told, context))
    else:
        project = board_files.with_board_files(dropped, project, places, used, told, context)
    for file in dropped.of_kind("settings")[:1]:
        project = _with_settings(project, file)
        used.add(file.name)
        told.append(f"{file.name} was taken as printer settings.")
    for name in _translation(dropped):
        find_language(places.of[name])
        project = with_value(project, ("print", "lang"), places.of[name])
        told.append(f"{name} was taken as the language.")
    if not used:
        raise InputError(next(iter(dropped.unread.values()), "") or _of_no_use(dropped))
    told += _account(kept, places)
    told += [f"Left out: {why}" for name, why in dropped.unread.items() if name not in used]
    layouts = (each.name for each in dropped.of_kind("layout"))
    if left := sorted(set(dropped.files) - used - {*dropped.unread, *layouts}):
        told.append(f"Left out, since nothing here uses it: {first_few(left, ', ')}.")
    return project, tuple(told)


def _to_keep(dropped: Dropped, project: Project, context: JobContext) -> list[str]:
    """Those that stay files. Other layouts, themes and word lists become the project's texts."""
    design, present = project.board, context.folder.added_files()
    texts = [each.text for each in dropped.tomls]
    if not dropped.of_kind("layout"):
        texts += [design.source, design.layout, project.own_theme]
    naming, known = "\n".join(texts), {name.rpartition("/")[2] for name in present}
    themes = dropped.of_kind("theme")
    kept = [*dropped.art, *_translation(dropped)]
    if project.game == CARDS:
        kept += [*dropped.lists, *(each.name for each in dropped.of_kind("template"))]
    kept += [each.name for each in themes if "/" in each.name and project.game in each.games]
    for name in dropped.files.keys() - {*kept, *(each.name for each in dropped.of_kind("layout"))}:
        is_mended = name.rpartition("/")[2] in known and name not in (each.name for each in themes)
        is_beside_a_game = name in dropped.lists and _is_own_game(dropped)
        if names(naming, name) or (is_mended and name not in dropped.unread) or is_beside_a_game:
            kept.append(name)
    if _is_own_game(dropped):  # its lists may name templates
        kept += [each.name for each in dropped.of_kind("template")]
    return sorted(set(kept))


def _translation(dropped: Dropped) -> list[str]:
    """One at most. Poedit saves a .mo beside each .po."""
    return sorted(dropped.translations, key=lambda name: not name.lower().endswith(".po"))[:1]


def _is_own_game(dropped: Dropped) -> bool:
    return any(board_files.is_own_game(each) for each in dropped.of_kind("layout"))


def _pictures_listed(project: Project, context: JobContext) -> list[str]:
    if cards := project.cards.list:
        with suppress(InputError):
            sheet, encoding = project.cards.sheet or None, project.cards.encoding or None
            rows = read_list(context.folder.path / cards, sheet=sheet, encoding=encoding).rows
            return [cell for row in rows for cell in row.cells if is_picture(cell)]
    return []


def _with_deck(
    dropped: Dropped, cards: Cards, places: Places, told: list[str], context: JobContext
) -> Cards:
    if lists := [places.of[name] for name in dropped.lists]:
        if cards.list not in lists:
            cards = _with_list(cards, lists[0], context)
        told.append(f"{cards.list} was taken as the list of cards.")
    if templates := [places.of[each.name] for each in dropped.of_kind("template")]:
        if cards.template not in templates:
            cards = replace(cards, template=templates[0])
        told.append(f"{cards.template} was taken as the template.")
    return cards


def _with_list(cards: Cards, name: str, context: JobContext) -> Cards:
    """The columns keep their uses, since it may be the same list under another name."""
    sheets: Sequence[str] = ()
    with suppress(InputError):
        sheets = list_sheets(context.folder.path / name).names
    chosen = with_list(cards, name)
    return replace(chosen, sheet=chosen.sheet or cards.sheet * (cards.sheet in sheets))


def _with_settings(project: Project, file: DroppedToml) -> Project:
    keys = TomlFile.parse(Path(file.name), file.text).convert(SettingsKeys)
    typed = {"paper": keys.paper, "margin": keys.margin, "back_offset": keys.back_offset}
    given = {key: str(value).lower() for key, value in typed.items() if value is not None}
    read_print_settings(given, "pdf")  # type: ignore[arg-type]
    for key, value in given.items():
        project = with_value(project, ("print", key.replace("_", "-")), value)
    if code := shipped_code(keys.lang or ""):
        project = with_value(project, ("print", "lang"), code)
    return project


def _of_no_use(dropped: Dropped) -> str:
    given = first_few(sorted(dropped.files), ", ", 3) or "that"
    return (
        f"{given}: cannot be used here. The studio opens saved boards, themes and templates "
        "(.toml), lists (.xlsx, .ods, .csv or .txt), pictures, fonts and translations (.po)."
    )


def _account(kept: Sequence[str], places: Places) -> Iterator[str]:
    if replaced := places.replaced:
        yield f"Replaced: {first_few(replaced, ', ')}."
    gone = {name.rpartition("/")[2].casefold() for name in replaced}
    new = [places.of[name] for name in kept]
    new = [n for n in new if n not in replaced and n.casefold().rpartition("/")[2] not in gone]
    for is_one, noun in ((is_picture, "picture"), (is_font, "font")):
        if found := list(filter(is_one, new)):
            yield f"Added {counted(len(found), noun)}: {first_few(found, ', ', 3)}."
