"""The studio's routes. They serve its own page, and are no part of the public interface."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, request, send_file
from werkzeug.exceptions import HTTPException

from printplay.core.errors import PrintplayError
from printplay.draw.render.png import page_png
from printplay.draw.text.fonts import font, icon_glyph
from printplay.games.registry import game_names
from printplay.studio import catalogue, covers
from printplay.studio.guard import guard
from printplay.studio.job_routes import add_job_routes
from printplay.studio.jobs import Jobs
from printplay.studio.library_routes import add_library_routes
from printplay.studio.printer import add_printer_routes
from printplay.studio.project.library import Library
from printplay.studio.project.model import CARDS
from printplay.studio.project_routes import add_project_routes
from printplay.studio.workspace import MOST_UPLOADED, Workspace

# Windows' registry may list .js as plain text, which browsers refuse to run as a module.
_MIME_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".webp": "image/webp",
}
_KEEP = {"Cache-Control": "private, max-age=3600"}


def make_app(port: int, library: Library, workspace: Workspace, jobs: Jobs) -> Flask:
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=MOST_UPLOADED, MAX_FORM_PARTS=5_000)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    guard(app, port)
    _add_page(app)
    add_project_routes(app, library, workspace)
    add_library_routes(app, library, workspace)
    add_job_routes(app, library, workspace, jobs)
    add_printer_routes(app, library)
    _add_made_files(app, workspace)

    @app.errorhandler(HTTPException)
    def http_error(error: HTTPException) -> tuple[dict[str, str], int]:
        too_large = f"That is over the limit of {MOST_UPLOADED // 10**6} MB. Send fewer at a time."
        return {
            "error": too_large if error.code == 413 else str(error.description)
        }, error.code or 500

    @app.errorhandler(PrintplayError)
    def user_error(error: PrintplayError) -> tuple[dict[str, str], int]:
        return {"error": str(error)}, 400

    return app


def _add_page(app: Flask) -> None:
    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.after_request
    def set_headers(response: Response) -> Response:
        if request.endpoint == "static" and response.status_code == 200:
            response.mimetype = _MIME_TYPES.get(Path(request.path).suffix, response.mimetype or "")
        if request.endpoint in ("cover", "icon", "typeface") and response.status_code == 200:
            response.headers.update(_KEEP)
        return response

    @app.get("/api/first-page")
    def first_page() -> dict[str, Any]:
        """The part of the catalogue that needs no game to be loaded."""
        return {"tiles": covers.tiles(), "mostUploaded": MOST_UPLOADED}

    @app.get("/api/catalogue")
    @cache  # it reads every shipped file, and each tab and reload asks for it
    def game_catalogue() -> dict[str, Any]:
        return catalogue.catalogue() | first_page()

    @app.get("/covers/<game>.png")
    def cover(game: str) -> Response:
        if game not in (*game_names(), CARDS):
            abort(404)
        return Response(covers.cover(game), mimetype="image/png")

    @app.get("/icons/<name>.svg")
    def icon(name: str) -> Response:
        if not icon_glyph(name):
            abort(404)
        return Response(catalogue.icon_file(name), mimetype="image/svg+xml")

    @app.get("/fonts/<any(regular, bold, display, emoji):face>.ttf")
    def typeface(face: str) -> Response:
        return Response(font(face).face.blob.data, mimetype="font/ttf")


def _add_made_files(app: Flask, workspace: Workspace) -> None:
    def built_file(build: str, name: str) -> Path:
        folder = workspace.build(build)
        if not (folder and re.fullmatch(r"[a-z]+\.(pdf|zip)", name) and (folder / name).is_file()):
            abort(404, "That file is no longer kept. Make it again.")
        return folder / name

    @app.get("/made/<build>/<name>")
    def download(build: str, name: str) -> Response:
        return send_file(built_file(build, name), as_attachment=True)

    @app.get("/made/<build>/<name>/<int:page>.png")
    def sheet(build: str, name: str, page: int) -> Response:
        longest = 240 if "small" in request.args else 1_500
        picture = (
            page_png(built_file(build, name), page - 1, longest) if name.endswith(".pdf") else None
        )
        return Response(picture or abort(404), mimetype="image/png", headers=_KEEP)
