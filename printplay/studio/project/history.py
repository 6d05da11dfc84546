"""Undo and redo, and the values that were typed but refused."""

from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from printplay.studio.project.model import KeyPath, Project, Record

UNDOS_KEPT = 60

# By a file's name, the SHA-256 of its kept content, or "" if there is to be no such file.
KeptFiles = dict[str, Annotated[str, msgspec.Meta(pattern=r"^([0-9a-f]{64})?$")]]

_DONE_KEPT = 50
# Undo is for what is being made. These stay as they are.
_NOT_UNDONE = ("name", "players", "print", "sets", "favourites")


class Refusal(Record, frozen=True, kw_only=True):
    """A value that could not be used. Its control goes on showing it, so that it can be mended.

    Unless it `is_final`, it is tried again after each other change. `topic` is the
    designer's form that has the control.
    """

    path: KeyPath
    value: Any
    message: str
    is_final: bool = False
    topic: str = ""


class Version(Record, frozen=True, kw_only=True):
    """In the past or the future, it has the `files` that are put back on returning to it."""

    project: Project
    refused: tuple[Refusal, ...] = ()
    files: KeptFiles = msgspec.field(default_factory=dict)

    def restored_to(self, other: "Version") -> "Version":
        kept = {key: getattr(self.project, key) for key in _NOT_UNDONE}
        refused = [each for each in other.refused if each.path[0] not in _NOT_UNDONE]
        refused += [each for each in self.refused if each.path[0] in _NOT_UNDONE]
        return Version(project=replace(other.project, **kept), refused=tuple(refused))

    def differs_in_design(self, other: "Version") -> bool:
        return self.restored_to(other) != self.restored_to(self)


class History(Record, frozen=True, kw_only=True):
    """`done` has the ids of the last actions, since a page sends one again if it gets no answer."""

    now: Version
    past: tuple[Version, ...] = ()
    future: tuple[Version, ...] = ()
    done: tuple[str, ...] = ()

    def moved_on(self, version: Version, is_step: bool = True) -> "History":
        if not (is_step and version.differs_in_design(self.now)):
            return replace(self, now=version)
        return self.stepped_to(version, {})

    def stepped_to(self, version: Version, former_files: KeptFiles) -> "History":
        past = (*self.past, _to_return_to(self.now, former_files))[-UNDOS_KEPT:]
        return replace(self, now=version, past=past, future=())

    def undone(self, former_files: KeptFiles) -> "History":
        if not self.past:
            return self
        future = (*self.future, _to_return_to(self.now, former_files))
        now = self.now.restored_to(self.past[-1])
        return replace(self, now=now, past=self.past[:-1], future=future)

    def redone(self, former_files: KeptFiles) -> "History":
        return self._reversed().undone(former_files)._reversed()

    def after(self, action_id: str) -> "History":
        return replace(self, done=(*self.done, action_id)[-_DONE_KEPT:])

    def _reversed(self) -> "History":
        return replace(self, past=self.future, future=self.past)


def _to_return_to(version: Version, files: KeptFiles) -> Version:
    return replace(version, project=replace(version.project, favourites=()), files=dict(files))
