"""What comes of an action: the new history, the refusals that still hold, and what is told."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from msgspec.structs import replace

from printplay.studio.job_context import JobContext
from printplay.studio.project import opening
from printplay.studio.project.history import History, Refusal, Version
from printplay.studio.project.model import (
    Design,
    Project,
)
from printplay.studio.project.own_game import designer_if_any
from printplay.studio.project.setting import with_refused_retried, without_spaces

_Given = TypeVar("_Given")

_REPLACED = "This is a new board, without your changes. Undo brings them back."

_GAME_REPLACED = "It takes the place of the game that was here. Undo brings that back."


@dataclass(frozen=True)
class Outcome:
    """`told` is shown until the next action. `go_to` is another project, which the page opens."""

    history: History
    told: tuple[str, ...] = ()
    go_to: str = ""


def after_opening(
    history: History,
    change: Callable[[Project, _Given, JobContext], opening.Opened],
    given: _Given,
    context: JobContext,
) -> Outcome:
    opened = change(history.now.project, given, context)
    if opened.go_to:
        return Outcome(history, opened.told, opened.go_to)
    old, new = history.now.project.board, opened.project.board
    # What was typed for another board, or in place of a dropped list, is not tried on it.
    refused = history.now.refused if old.source == new.source else refusals_off_the_board(history)
    filled = [("board", k) for k in ("words", "questions") if getattr(old, k) != getattr(new, k)]
    kept = (each for each in refused if each.path not in filled)
    version = with_refused_retried(Version(project=opened.project, refused=tuple(kept)), context)
    outcome = after_version(history, version)
    told = (*opened.told, *outcome.told)
    if history.past and old.edited and old.source != new.source and designer_if_any(opened.project):
        told += (_GAME_REPLACED,)
    return with_files_changed(history, Outcome(outcome.history, told), context)


def with_files_changed(history: History, outcome: Outcome, context: JobContext) -> Outcome:
    if any(context.former_files.values()):  # files that were only added stay, whatever is undone
        return Outcome(history.stepped_to(outcome.history.now, context.former_files), outcome.told)
    return outcome


def with_other_board(history: History, board: Design) -> Outcome:
    project = replace(history.now.project, board=board)
    version = Version(project=project, refused=without_spaces(history.now.refused))
    return after_version(history, version, is_new=True)


def refusals_off_the_board(history: History) -> tuple[Refusal, ...]:
    return tuple(each for each in without_spaces(history.now.refused) if each.path[0] != "board")


def after_change(history: History, project: Project) -> Outcome:
    return after_version(history, replace(history.now, project=project))


def after_version(history: History, version: Version, is_new: bool = False) -> Outcome:
    old, new = history.now.project.board, version.project.board
    is_replaced = old.edited and (is_new or not new.edited) and old.layout != new.layout
    return Outcome(history.moved_on(version), (_REPLACED,) if is_replaced else ())
