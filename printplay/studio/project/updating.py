"""The one way to change a project: an action is worked out, and then saved whole or not at all."""

import dataclasses
from collections.abc import Callable
from contextlib import AbstractContextManager

import msgspec
from msgspec.structs import replace

from printplay.core.errors import PrintplayError
from printplay.studio.boards import board_view
from printplay.studio.job_context import JobContext, JobResult
from printplay.studio.project.actions import Action, AnyAction, Load
from printplay.studio.project.designing import WouldLoseEditsError, new_design, with_form_in_step
from printplay.studio.project.file_changes import clear_unneeded
from printplay.studio.project.history import History
from printplay.studio.project.model import CARDS, Project, Record, Short, differences
from printplay.studio.project.outcomes import Outcome
from printplay.studio.project.setting import with_setting
from printplay.studio.project.titles import usual_title
from printplay.studio.themes import own_values

_EMPTY_TABLES: JobResult = {"board": {}, "print": {}, "sets": {}, "cards": {}, "favourites": []}
_BOARD_TEXTS = ("title", "words", "questions")


class ActionRequest(Record, frozen=True, kw_only=True):
    id: Short
    action: AnyAction


def update(
    request: ActionRequest,
    context: JobContext,
    finishing: Callable[[], AbstractContextManager[None]],
) -> JobResult:
    """The project as the page shows it. Once in `finishing`, the job can no longer be stopped.

    No lock is held while it works, since a stopped job may run on for a while. If another tab or
    a text editor has saved meanwhile, it starts again.
    """
    folder = context.folder
    while True:
        with folder.lock:
            saved, on_disk = folder.history(), folder.read()
        history = _with_board(_with_outside_changes(saved, on_disk, context), context)
        action = Load() if request.id in history.done else request.action
        outcome, reply = _attempt(action, history, context)
        new = outcome.history.after(request.id) if outcome.history != history else history
        view = _view(new.now.project, context)
        with folder.lock:
            if (folder.history(), folder.read()) == (saved, on_disk):
                with finishing():
                    if new != saved:
                        folder.write(new)
                        if context.former_files:
                            clear_unneeded(folder, new)
                return {"snapshot": _snapshot(new, view, context), **reply}
        context.take_back()


def _attempt(action: Action, history: History, context: JobContext) -> tuple[Outcome, JobResult]:
    try:
        with context.whole_or_not_at_all():
            outcome = action.apply(history, context)
            outcome = dataclasses.replace(outcome, history=_with_board(outcome.history, context))
    except WouldLoseEditsError:
        return Outcome(history), {"wouldLoseEdits": True}
    except PrintplayError as error:
        return Outcome(history), {"error": context.worded(history.now.project, error.message)}
    return outcome, {"told": outcome.told, "goTo": outcome.go_to}


def _with_outside_changes(history: History, on_disk: Project, context: JobContext) -> History:
    """What was changed in a text editor counts as if it had been typed into the page."""
    version, changes = history.now, differences(history.now.project, on_disk)
    if on_disk.board.layout and ("board", "layout") in changes:
        # A seed or an option that changed with the layout must not make another in its place.
        old = version.project.board
        texts = {key: getattr(old, key) for key in _BOARD_TEXTS}
        board = replace(on_disk.board, layout=old.layout, **texts)
        version = replace(version, project=replace(version.project, board=board))
        changes = differences(version.project, on_disk)
        changes = {("board", "layout"): on_disk.board.layout} | changes
    for path, value in changes.items():
        version = with_setting(version, path, value, True, context)
    return history.moved_on(version)


def _with_board(history: History, context: JobContext) -> History:
    """A new project gets its first board, and an opened board a form that shows it."""
    project = history.now.project
    if project.game != CARDS and not project.board.layout:
        project = replace(project, board=new_design(project, context))
    project = with_form_in_step(project, context)
    return history.moved_on(replace(history.now, project=project), is_step=False)


def _view(project: Project, context: JobContext) -> JobResult:
    if project.game == CARDS:
        return {}
    try:
        return {"view": board_view(project, context)}
    except PrintplayError as error:  # the forms are still shown, so that it can be mended
        # The forms cannot break the text, so an editor did, and its lines are worth naming.
        lacks_a_file = "no such file" in error.message
        return {"fault": context.worded(project, error.message, lacks_a_file)}


def _snapshot(history: History, view: JobResult, context: JobContext) -> JobResult:
    folder = context.folder
    return {
        "id": folder.key,
        "title": usual_title(history.now.project),
        "folder": str(folder.path),
        "project": _EMPTY_TABLES | msgspec.to_builtins(history.now.project),
        "refused": msgspec.to_builtins(history.now.refused),
        "look": own_values(history.now.project),
        "canUndo": bool(history.past),
        "canRedo": bool(history.future),
        "files": folder.added_files(),
        "stamp": f"{context.workspace.root.name} {folder.stamp()}",
        **view,
    }
