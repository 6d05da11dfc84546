"""The routes that start an action or a query as a job, and that follow and stop jobs."""

from collections.abc import Callable
from typing import Any

from flask import Flask, abort

from printplay.core.errors import PrintplayError
from printplay.studio import (
    boards,
    deck_form,
    decks,
    design,
    gallery,
    playing,
    print_choices,
    printer,
    printing,
    queries,
    sample_cards,
    themes,
)
from printplay.studio.job_context import JobContext, JobResult
from printplay.studio.jobs import Job, Jobs
from printplay.studio.project.library import Library
from printplay.studio.project.updating import ActionRequest, update
from printplay.studio.project_routes import found_project, request_as
from printplay.studio.wording import without_paths
from printplay.studio.workspace import Workspace

_QUERIES: dict[str, tuple[type[queries.Query], Callable[[Any, JobContext], JobResult]]] = {
    "edits": (queries.SpaceQuery, boards.edits),
    "thumbnail": (queries.ThumbnailQuery, boards.thumbnail),
    "orders": (queries.PlaytestQuery, gallery.orders),
    "sorted": (gallery.SortQuery, gallery.in_order),
    "playtest": (queries.PlaytestQuery, boards.playtest_summary),
    "design-file": (queries.Query, design.file),
    "design-form": (design.FormQuery, design.form),
    "design-question": (design.QuestionQuery, design.answer),
    "play": (playing.PlayQuery, playing.frame),
    "play-card": (playing.CardQuery, playing.card),
    "theme": (queries.Query, themes.theme_form),
    "icons": (themes.IconsQuery, themes.icons),
    "kit": (queries.FilesQuery, printing.kit),
    "deck-form": (queries.Query, deck_form.form),
    "deck-faults": (queries.Query, decks.faults),
    "deck-preview": (queries.Query, decks.preview),
    "sample-cards": (queries.Query, sample_cards.pictures),
    "sizes": (queries.Query, print_choices.sizes),
    "parts": (queries.Query, print_choices.parts),
    "usual": (queries.Query, printer.usual),
    "test-sheet": (queries.Query, printer.printer_test),
    "deck": (queries.FilesQuery, decks.deck),
}
_WAIT_SECONDS = 0.3


def add_job_routes(app: Flask, library: Library, workspace: Workspace, jobs: Jobs) -> None:
    def find_job(key: str) -> Job:
        return jobs.find(key) or abort(410, "The studio has been started again.")

    @app.post("/api/projects/<key>/actions")
    def act(key: str) -> JobResult:
        folder, asked = found_project(library, key), request_as(ActionRequest)

        def work(job: Job) -> JobResult:
            context = JobContext(folder, library, workspace, job.progress)
            try:
                with context.confined():
                    return {"result": update(asked, context, job.finishing)}
            except PrintplayError as error:  # the project cannot be read, or cannot be saved
                return {"error": without_paths(error.message, [library.home])}

        return jobs.start(work, asked.id).report(_WAIT_SECONDS)

    @app.post("/api/projects/<key>/queries/<kind>")
    def ask(key: str, kind: str) -> JobResult:
        schema, answer = _QUERIES.get(kind) or abort(404)
        folder, query = found_project(library, key), request_as(schema)

        def work(job: Job) -> JobResult:
            context = JobContext(folder, library, workspace, job.progress)
            with context.confined():  # the wording too, which may read a draft of the theme
                try:
                    return {"result": answer(query, context)}
                except PrintplayError as error:
                    return {"error": context.worded(query.project, error.message)}

        return jobs.start(work).report(_WAIT_SECONDS)

    @app.get("/api/jobs/<key>")
    def report(key: str) -> JobResult:
        return find_job(key).report(_WAIT_SECONDS)

    @app.delete("/api/jobs/<key>")
    def stop(key: str) -> JobResult:
        job = find_job(key)
        job.stop()
        return job.report(_WAIT_SECONDS)
