"""The list of recent projects, and the small picture that is kept for each."""

import hashlib
import tempfile
from contextlib import suppress
from pathlib import Path

import msgspec

from printplay.core.errors import InputError, PrintplayError
from printplay.core.files import write_files
from printplay.draw.geometry import Size
from printplay.draw.render.png import encode_png, page_png, render_pictures
from printplay.games.registry import game_for
from printplay.jobs.cards import cards
from printplay.studio.deck_reading import read_deck
from printplay.studio.job_context import JobContext, JobResult
from printplay.studio.project.folder import PROJECT_FILE, ProjectFolder
from printplay.studio.project.library import Library, require_known
from printplay.studio.project.model import CARDS, Project
from printplay.studio.project.titles import kind_of, usual_title
from printplay.studio.wording import without_paths

_THUMBNAIL, _PIXELS = Size(80, 58), 240  # on its longer side


def recent_projects(library: Library) -> list[JobResult]:
    entries = (_entry(folder, library) for folder in library.folders())
    return sorted(entries, key=lambda entry: entry["changed"], reverse=True)


def _entry(folder: ProjectFolder, library: Library) -> JobResult:
    entry = {
        "id": folder.key,
        "folder": str(folder.path),
        "isElsewhere": library.is_elsewhere(folder.key),
        "changed": folder.last_changed(),
    }
    try:
        if not library.find(folder.key):
            raise InputError(f"its folder has been moved, or has lost its {PROJECT_FILE}.")
        project = folder.read()
        require_known(project.game)
        saved = saved_picture(folder, library)
        return entry | {
            "name": project.name,
            "title": usual_title(project),
            "game": project.game,
            "kind": kind_of(project),
            "picture": saved.stem if saved and saved.stat().st_size else "",
            "isPictureOld": not saved or saved.stem != _look_of(project, folder),
        }
    except (PrintplayError, OSError) as error:
        return entry | {
            "title": folder.path.name,
            "fault": without_paths(str(error), [folder.path]),
        }


def saved_picture(folder: ProjectFolder, library: Library) -> Path | None:
    """Its name tells what it shows. It is empty if the project cannot be drawn."""
    return next(library.pictures(folder.key).glob("[!.]*.png"), None)


def save_picture(context: JobContext) -> str:
    """Draw the picture again if the project has changed. Returns its name, or '' for none."""
    folder, place = context.folder, context.library.pictures(context.folder.key)
    project = folder.read()
    path = place / f"{_look_of(project, folder)}.png"
    if not path.exists():
        picture = b""
        with suppress(PrintplayError, LookupError, ValueError), context.confined():  # it has faults
            picture = (_deck_picture if project.game == CARDS else _board_picture)(project, context)
        with folder.lock:
            folder.read()  # it may have been removed meanwhile
            write_files({path: picture})
            for old in set(place.glob("*.png")) - {path}:
                old.unlink(missing_ok=True)
    with suppress(OSError):
        return path.stem if path.stat().st_size else ""
    return ""


def _look_of(project: Project, folder: ProjectFolder) -> str:
    parts = project.board.layout, project.theme, project.own_theme, project.cards, folder.stamp()
    return hashlib.sha256(msgspec.json.encode(parts)).hexdigest()[:16]


def _board_picture(project: Project, context: JobContext) -> bytes:
    made = context.board(project.board.layout)
    game = game_for(made)
    theme_file = game.theme(context.theme(project))
    with theme_file.drawing():
        scene = game.thumbnail(made, theme_file.theme, _THUMBNAIL)
    width, height = (max(1, round(side * _PIXELS / max(scene.size))) for side in scene.size)
    (picture,) = render_pictures([scene], (width, height), transparent=True)
    return encode_png(picture, 96)


def _deck_picture(project: Project, context: JobContext) -> bytes:
    """A sheet of its first few cards."""
    reading = read_deck(project.cards, context.folder)
    with tempfile.TemporaryDirectory(dir=context.workspace.root) as out:
        try:
            made = cards(reading.file, out, rows="1-10", paper="a4", **reading.arguments)
        except InputError:  # it may have fewer rows, or larger cards
            made = cards(reading.file, out, paper="a3", **reading.arguments)
        return page_png(made.files[0], 0, _PIXELS) or b""
