"""The first page's routes: the recent projects, and opening, saving, copying and removing one."""

import secrets
from contextlib import nullcontext, suppress

import msgspec
from flask import Flask, Response, abort
from msgspec.structs import replace

from printplay.core.errors import InputError
from printplay.studio import recent
from printplay.studio.job_context import JobContext, JobResult
from printplay.studio.project import archive
from printplay.studio.project.actions import AddFiles
from printplay.studio.project.folder import ProjectFolder
from printplay.studio.project.history import History, Version
from printplay.studio.project.library import Library
from printplay.studio.project.model import CARDS, Record, Short
from printplay.studio.project.takeover import take_over
from printplay.studio.project.titles import title_of
from printplay.studio.project.updating import ActionRequest, update
from printplay.studio.project_routes import found_project, request_as
from printplay.studio.workspace import Workspace


class _Upload(Record, frozen=True, kw_only=True):
    upload: Short


class _OldWork(Record, frozen=True, kw_only=True):
    text: str


def add_library_routes(app: Flask, library: Library, workspace: Workspace) -> None:
    def context_of(folder: ProjectFolder) -> JobContext:
        return JobContext(folder, library, workspace, lambda _: None)

    @app.get("/api/recent")
    def recent_projects() -> JobResult:
        return {"projects": recent.recent_projects(library)}

    @app.post("/api/recent/<key>/picture")
    def draw_picture(key: str) -> JobResult:
        with suppress(InputError):  # the list says what is wrong with the project
            if folder := library.find(key):
                return {"picture": recent.save_picture(context_of(folder))}
        return {"picture": ""}

    @app.get("/api/recent/<key>/picture")
    def picture(key: str) -> Response:
        with (folder := found_project(library, key)).lock:
            saved = recent.saved_picture(folder, library) or abort(404)
            return Response(saved.read_bytes(), mimetype="image/png")

    @app.get("/api/projects/<key>/zip")
    def save(key: str) -> Response:
        return Response(archive.packed(found_project(library, key)), mimetype="application/zip")

    @app.post("/api/projects/<key>/copy")
    def copy(key: str) -> JobResult:
        made = archive.add_project(archive.files_of(found_project(library, key)), library)
        with made.lock:
            history = made.history()
            project = history.now.project
            named = replace(project, name=f"{title_of(project)[:290]} (copy)")
            made.write(replace(history, now=replace(history.now, project=named)))
        return {"id": made.key}

    @app.delete("/api/projects/<key>")
    def remove(key: str) -> JobResult:
        library.remove(key)
        return {}

    @app.post("/api/projects/<key>/restore")
    def restore(key: str) -> JobResult:
        library.restore(key)
        return {}

    @app.post("/api/opened")
    def open_files() -> JobResult:
        """They are given to an empty deck, which passes on a project, a board or a theme."""
        asked = ActionRequest(
            id=secrets.token_hex(8), action=AddFiles(upload=request_as(_Upload).upload)
        )
        with library.unfinished() as deck:
            deck.write(History(now=Version(project=library.blank(CARDS))))
            with (context := context_of(deck)).confined():
                reply = update(asked, context, nullcontext)
            if "error" in reply:
                return {"error": reply["error"]}
            return {"id": reply["goTo"] or library.keep(deck, CARDS).key, "told": reply["told"]}

    @app.post("/api/takeover")
    def take_over_old_work() -> JobResult:
        try:
            old = msgspec.json.decode(request_as(_OldWork).text, type=dict)
        except (msgspec.DecodeError, RecursionError):
            failed = ["The work that was kept in this browser is damaged, and could not be read."]
            return {"taken": 0, "notes": [], "failed": failed}
        return take_over(old, library, context_of)
