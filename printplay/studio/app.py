"""The studio's routes. They serve its own page, and are no part of the public interface."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from flask import Flask, Response, abort, request, send_file
from werkzeug.exceptions import HTTPException

from printplay.core.confinement import confined_to
from printplay.core.errors import InputError, PrintplayError
from printplay.core.resources import data_folder
from printplay.draw.render.png import page_png
from printplay.draw.text.fonts import font, icon_glyph
from printplay.games.registry import game_names
from printplay.jobs.init import game_files, starters
from printplay.playtesting.simulator import Progress
from printplay.studio import boards, catalogue, printing, request_fields
from printplay.studio.guard import guard
from printplay.studio.jobs import Job, Jobs
from printplay.studio.wording import worded
from printplay.studio.workspace import MOST_UPLOADED, Workspace

_JOBS: dict[
    str, tuple[type[request_fields.Request], Callable[[Any, Workspace, Progress], boards.JobResult]]
] = {
    "board": (request_fields.BoardFields, boards.board),
    "edits": (request_fields.SpaceFields, boards.edits),
    "gallery": (request_fields.GalleryFields, boards.gallery),
    "playtest": (request_fields.PlaytestFields, boards.playtest_summary),
    "kit": (request_fields.KitFields, printing.kit),
    "deck": (request_fields.DeckFields, printing.deck),
}
_WAIT_SECONDS = 0.3
_VERBATIM_KEYS = {"layout", "svg", "command", "value", "sample", "title"}  # hold no messages
# Windows' registry may list .js as plain text, which browsers refuse to run as a module.
_MIME_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}


def make_app(port: int, workspace: Workspace, jobs: Jobs, settings: Mapping[str, str]) -> Flask:
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=MOST_UPLOADED, MAX_FORM_PARTS=5_000)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    guard(app, port)
    _add_page(app, settings)
    _add_jobs(app, workspace, jobs)
    _add_files(app, workspace)

    @app.errorhandler(HTTPException)
    def http_error(error: HTTPException) -> tuple[dict[str, str], int]:
        too_large = f"That is over the limit of {MOST_UPLOADED // 10**6} MB. Send fewer at a time."
        return {
            "error": too_large if error.code == 413 else str(error.description)
        }, error.code or 500

    @app.errorhandler(PrintplayError)
    def user_error(error: PrintplayError) -> tuple[dict[str, str], int]:
        return {"error": workspace.without_paths(str(error))}, 400

    return app


def _add_page(app: Flask, settings: Mapping[str, str]) -> None:
    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.after_request
    def set_mime_type(response: Response) -> Response:
        if request.endpoint == "static" and response.status_code == 200:
            response.mimetype = _MIME_TYPES.get(Path(request.path).suffix, response.mimetype or "")
        return response

    @app.get("/api/catalogue")
    def game_catalogue() -> dict[str, Any]:
        return catalogue.catalogue(settings)

    @app.get("/covers/<game>.png")
    def cover(game: str) -> Response:
        if game not in (*game_names(), catalogue.CARDS):
            abort(404)
        return Response(catalogue.cover(game), mimetype="image/png")

    @app.get("/icons/<name>.svg")
    def icon(name: str) -> Response:
        if not icon_glyph(name):
            abort(404)
        return Response(catalogue.icon_file(name), mimetype="image/svg+xml")

    @app.get("/fonts/<any(regular, bold, display):face>.ttf")
    def typeface(face: str) -> Response:
        return Response(font(face).face.blob.data, mimetype="font/ttf")


def _add_jobs(app: Flask, workspace: Workspace, jobs: Jobs) -> None:
    def find_job(key: str) -> Job:
        return jobs.find(key) or abort(404, "The studio has been started again. Try once more.")

    @app.post("/api/jobs/<kind>")
    def start(kind: str) -> dict[str, Any]:
        schema, work = _JOBS.get(kind) or abort(404)
        try:
            fields = msgspec.json.decode(request.get_data(), type=schema)
        except (msgspec.DecodeError, RecursionError) as error:
            raise InputError(f"that cannot be used: {error}.") from None
        return jobs.start(partial(_run_job, work, fields, workspace)).report(_WAIT_SECONDS)

    @app.get("/api/jobs/<key>")
    def report(key: str) -> dict[str, Any]:
        return find_job(key).report(_WAIT_SECONDS)

    @app.delete("/api/jobs/<key>")
    def cancel(key: str) -> dict[str, Any]:
        find_job(key).is_cancelled = True
        return {}


def _run_job(
    work: Callable[[Any, Workspace, Progress], boards.JobResult],
    fields: request_fields.Request,
    workspace: Workspace,
    progress: Progress,
) -> dict[str, Any]:
    is_deck = isinstance(fields, request_fields.DeckFields)

    def for_the_page(value: Any) -> Any:
        if isinstance(value, dict):
            return {k: v if k in _VERBATIM_KEYS else for_the_page(v) for k, v in value.items()}
        if isinstance(value, list | tuple):
            return list(map(for_the_page, value))
        return workspace.without_paths(worded(value, is_deck)) if isinstance(value, str) else value

    try:
        with confined_to(workspace.uploads(fields.files)):
            return {"result": for_the_page(work(fields, workspace, progress))}
    except PrintplayError as error:
        return {"error": for_the_page(error.message)}


def _add_files(app: Flask, workspace: Workspace) -> None:
    def upload_listing(key: str) -> dict[str, Any]:
        return {"files": key, "names": workspace.names(key)}

    def built_file(build: str, name: str) -> Path:
        folder = workspace.build(build)
        if not (folder and re.fullmatch(r"[a-z]+\.(pdf|zip)", name) and (folder / name).is_file()):
            abort(404, "That file is no longer kept. Make it again.")
        return folder / name

    @app.post("/api/uploads")
    def upload() -> dict[str, Any]:
        files = [(file.filename or "", file.read()) for file in request.files.getlist("file")]
        if not files:
            raise InputError("no file was chosen.")
        return upload_listing(workspace.add(request.form.get("files"), files))

    @app.post("/api/examples/<name>")
    def example(name: str) -> dict[str, Any]:
        if name not in starters():
            abort(404)
        rows = (data_folder("templates") / "starters" / f"{name}.csv").read_bytes()
        return upload_listing(workspace.add(None, [(f"{name}.csv", rows)]))

    @app.post("/api/starters/<name>")
    def starter(name: str) -> dict[str, Any]:
        return upload_listing(workspace.add(None, game_files(name).items()))

    @app.get("/made/<build>/<name>")
    def download(build: str, name: str) -> Response:
        return send_file(built_file(build, name), as_attachment=True)

    @app.get("/made/<build>/<name>/<int:page>.png")
    def sheet(build: str, name: str, page: int) -> Response:
        longest = 240 if "small" in request.args else 1_500
        picture = (
            page_png(built_file(build, name), page - 1, longest) if name.endswith(".pdf") else None
        )
        headers = {"Cache-Control": "private, max-age=3600"}
        return Response(picture or abort(404), mimetype="image/png", headers=headers)
