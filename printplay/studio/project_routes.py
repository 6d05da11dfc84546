"""The routes that make and find projects, and that take files for them."""

from typing import Any, TypeVar

import msgspec
from flask import Flask, abort, request

from printplay.core.errors import InputError
from printplay.studio.project.folder import ProjectFolder
from printplay.studio.project.library import Library
from printplay.studio.project.model import Record, Short
from printplay.studio.project.own_game import with_empty_board
from printplay.studio.workspace import Workspace

_Schema = TypeVar("_Schema", bound=Record)


class _NewProject(Record, frozen=True, kw_only=True):
    game: Short
    seed: int | None = None
    may_reuse: bool = False
    is_empty: bool = False


def request_as(schema: type[_Schema]) -> _Schema:
    try:
        return msgspec.json.decode(request.get_data(), type=schema)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"that cannot be used: {error}.") from None


def found_project(library: Library, key: str) -> ProjectFolder:
    return library.find(key) or abort(404, "That project has been moved or removed.")


def add_project_routes(app: Flask, library: Library, workspace: Workspace) -> None:
    @app.post("/api/projects")
    def new_project() -> dict[str, Any]:
        asked = request_as(_NewProject)
        blank = library.blank(asked.game, asked.seed)
        if asked.is_empty:
            blank = with_empty_board(blank)
        return {"id": (library.start if asked.may_reuse else library.add)(blank).key}

    @app.post("/api/uploads")
    def upload() -> dict[str, Any]:
        files = [(file.filename or "", file.read()) for file in request.files.getlist("file")]
        if not files:
            raise InputError("no file was chosen.")
        return {"upload": workspace.hold(files)}
