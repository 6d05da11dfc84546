"""The user's printer: its test sheet, and the settings that are saved for it."""

from typing import Any

from flask import Flask

from printplay.jobs.calibrate import calibrate
from printplay.studio.job_context import JobContext, JobResult
from printplay.studio.project.library import Library
from printplay.studio.project.model import Printing
from printplay.studio.project_routes import request_as
from printplay.studio.queries import Query

_SAVED = ("paper", "margin", "back_offset")


def printer_test(query: Query, context: JobContext) -> JobResult:
    asked, out = query.project.print, context.workspace.new_build()
    backs = "duplex-short" if asked.backs == "duplex-short" else "duplex-long"
    printer: dict[str, Any] = _of_the_printer(asked)
    file = calibrate(out, backs=backs, lang=asked.lang or None, **printer)
    return {"build": out.name, "files": [file.name]}


def usual(_query: Query, context: JobContext) -> JobResult:
    """By the keys that a project has for them."""
    saved = {name.replace("_", "-"): value for name, value in context.library.settings.items()}
    return saved | ({"paper": saved["paper"].lower()} if "paper" in saved else {})


def add_printer_routes(app: Flask, library: Library) -> None:
    @app.put("/api/printer")
    def save_usual() -> JobResult:
        others = {name: value for name, value in library.settings.items() if name not in _SAVED}
        library.settings.save(others | _of_the_printer(request_as(Printing)))
        return {}


def _of_the_printer(printing: Printing) -> dict[str, str]:
    return {name: value for name in _SAVED if (value := getattr(printing, name))}
