"""Picks the card lists among files that were dropped together."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath

from printplay.core.errors import InputError
from printplay.core.nearby_files import is_passed_over, loose_name
from printplay.draw.picture_search import looks_like_a_file
from printplay.tables import read_list, role_of
from printplay.tables.grid import UnreadableError
from printplay.tables.source import TextContent, read_source

_TABLES, _TEXTS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".gift"), (".txt", ".tab")
_ABOUT_FILES = re.compile(
    r"(?<![^\W\d_])(?:credits?|read ?me|licen[cs]es?|licensing|copying|copyright|attributions?|"
    r"change ?log|acknowledge?ments?|ofl|eula|liesmich|lisez ?moi|l[eé]eme|lizenz)(?![^\W\d_])"
)
_LEGAL_WORDS = re.compile(
    r"https?://|www\.|©|creative commons|\bcc[ -]?(?:by|0)\b|all rights reserved|licen[cs]ed under"
    r"|\b(?:art|artwork|icons?|images?|photos?|pictures?) by\b",
    re.IGNORECASE,
)


def card_lists_among(folder: Path, names: Iterable[str]) -> list[str]:
    """Those of the `names`, which are paths from `folder`, that are lists: the likeliest first.

    A broken spreadsheet is one, so that its error is shown. Plain text is one only if there is no
    table, and it does not seem to be a note about the other files.
    """
    paths = {name: PurePosixPath(name.replace("\\", "/")) for name in sorted(names)}
    paths = {name: path for name, path in paths.items() if not _is_clutter(path)}
    pictures = [path for path in paths.values() if looks_like_a_file(path.name)]
    tables, texts = [], []
    for name, path in sorted(paths.items(), key=lambda pair: len(pair[1].parts)):
        ending = path.suffix.lower()
        if _is_named_as_a_note(path) and (ending in _TEXTS or len(paths) > 1):
            continue
        if ending in _TABLES or (ending in _TEXTS and _has_card_headers(folder / path)):
            tables.append(name)
        elif ending in _TEXTS and not (pictures and _is_about(pictures, path, folder)):
            texts.append(name)
    return tables or texts


def _is_clutter(path: PurePosixPath) -> bool:
    """Excel's lock file for deck.xlsx is ~$deck.xlsx."""
    return path.name.startswith((".", "~$")) or any(map(is_passed_over, path.parts[:-1]))


def _is_named_as_a_note(path: PurePosixPath) -> bool:
    """'Image credits' is, but 'Credit cards' is a deck."""
    words = re.sub(r"[-_.]+", " ", loose_name(path.stem))
    return bool(_ABOUT_FILES.search(words)) and not re.search("card|deck|quiz|word", words)


def _has_card_headers(path: Path) -> bool:
    with suppress(InputError):
        columns = read_list(path, count_column="none").columns
        return len({role_of(column.header) for column in columns} - {None, "aside"}) > 1
    return False


def _is_about(pictures: list[PurePosixPath], path: PurePosixPath, folder: Path) -> bool:
    """Whether it credits them, or is prose, or lies deep among them and names none."""
    try:
        source = read_source(folder / path, None, None)
    except UnreadableError:
        return True
    text = loose_name(source.content[:50_000]) if isinstance(source, TextContent) else ""
    lines = [line for line in text.splitlines() if line.strip()]
    if 4 * sum(bool(_LEGAL_WORDS.search(line)) for line in lines) >= len(lines):
        return True
    if {loose_name(picture.stem) for picture in pictures} & {*re.findall(r"[\w-]+", text), *lines}:
        return False
    is_among_them = len(path.parts) > 1 and any(each.parent == path.parent for each in pictures)
    return is_among_them or len(lines) < 3
