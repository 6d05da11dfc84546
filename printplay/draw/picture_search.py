"""Finds a picture file from its name as people type it."""

import os
from itertools import takewhile
from operator import eq
from pathlib import Path, PurePosixPath

from printplay.core.confinement import allowed_path, confining_folder, is_allowed
from printplay.core.errors import InputError
from printplay.core.messages import first_few, quoted
from printplay.core.nearby_files import loose_name, name_in, nearby_folders
from printplay.draw.bitmap import BITMAP_EXTENSIONS
from printplay.draw.emoji import typed_emoji

SVG_EXTENSIONS = (".svg", ".svgz")
PICTURE_EXTENSIONS = (*BITMAP_EXTENSIONS, *SVG_EXTENSIONS)

USUAL_FOLDERS = ("", "images", "pictures", "img", "art", "icons")


class AmbiguousPictureError(InputError):
    """A name fits several files."""


def looks_like_a_file(text: str) -> bool:
    endings = (*PICTURE_EXTENSIONS, ".heic", ".avif", ".psd", ".pdf")
    return "\n" not in text and text.strip('"').lower().endswith(endings)


def typed_path(name: str) -> PurePosixPath:
    return PurePosixPath(name.strip('"').replace("\\", "/"))


def find_picture(name: str, *folders: Path, searches: bool = True) -> Path | None:
    """Find the file, accepting either kind of slash, any letter case, and a missing extension.

    If it is not where the name says, it `searches` below the folders for the file whose path ends
    most like the name, and raises AmbiguousPictureError if several do.
    An emoji has no file. Its path is the emoji itself, which `PictureReader` draws.
    """
    if emoji := typed_emoji(name):
        return Path(emoji)
    typed, job = typed_path(name), confining_folder()
    if not typed.name or "://" in name:
        return None
    if job:
        folders = (*(job / folder for folder in folders if is_allowed(folder)), job)
    for look in (_where_named, _by_tail) if searches else (_where_named,):
        for folder in dict.fromkeys(folders):
            if found := look(typed, folder):
                return allowed_path(found) if job else found
    return None


def names_a_picture(name: str, folder: Path) -> bool:
    """Whether it fits any file. If it fits several, that is reported when the picture is read."""
    try:
        return find_picture(name, folder) is not None
    except AmbiguousPictureError:
        return True


def _spellings(last: str) -> list[str]:
    return [last] if looks_like_a_file(last) else [last + e for e in ("", *PICTURE_EXTENSIONS)]


def _where_named(typed: PurePosixPath, folder: Path) -> Path | None:
    path = Path(typed)
    starts = [Path(path.anchor)] if path.is_absolute() else [folder / f for f in USUAL_FOLDERS]
    steps = path.parts[path.is_absolute() :]
    if (job := confining_folder()) and (path.anchor or ".." in steps or ":" in str(path)):
        # Nothing outside the job's folder may be looked at, even on the way back into it.
        whole = Path(os.path.normpath(folder / path))
        if not whole.is_relative_to(job):
            return None
        starts, steps = [job], whole.relative_to(job).parts
    for start in starts if steps else ():
        for step in steps[:-1]:
            start = _child_ignoring_case(start, step) or start / step
        for spelling in _spellings(steps[-1]):
            if (found := _child_ignoring_case(start, spelling)) and found.is_file():
                return found
    return None


def _child_ignoring_case(folder: Path, name: str) -> Path | None:
    try:
        if (folder / name).exists():
            return folder / name
    except (OSError, ValueError):
        return None
    return folder / spelt if (spelt := name_in(folder, name)) else None


def _by_tail(typed: PurePosixPath, top: Path) -> Path | None:
    wanted = [loose_name(step) for step in reversed(typed.parts[:-1])]
    spellings = [loose_name(each) for each in _spellings(typed.name) if looks_like_a_file(each)]
    fits: dict[tuple[int, bool], list[str]] = {}
    has_named_folder = False
    for steps, files in nearby_folders(top):
        shared = sum(takewhile(bool, map(eq, wanted, map(loose_name, reversed(steps)))))
        has_named_folder |= shared > 0
        for name in (name for spelling in spellings for name in files.get(spelling, ())):
            fits.setdefault((shared, shared == len(steps)), []).append("/".join((*steps, name)))
    # If monsters/ is there and lacks 1.png, then heroes/1.png is not what was meant.
    if not fits or (has_named_folder and max(fits) == (0, False)):
        return None
    first, *others = best = sorted(fits[max(fits)])
    if others:
        raise AmbiguousPictureError(
            f"{quoted(typed.name)} fits {len(best):,} pictures: "
            f"{first_few([repr(each) for each in best], ', ')}. Write the one that you mean."
        )
    return top / first
