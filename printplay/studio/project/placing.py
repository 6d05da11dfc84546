"""Where dropped files go in a project."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import count
from pathlib import PurePosixPath

from printplay.core.errors import InputError
from printplay.core.messages import first_few
from printplay.core.nearby_files import loose_name
from printplay.draw.picture_search import typed_path
from printplay.studio.project.folder import PROJECT_FILE
from printplay.studio.project.sorting import is_picture
from printplay.studio.workspace import safe_name

_Steps = tuple[str, ...]


class Places:
    """`of` has each dropped file's name in the project, and `replaced` the files that give way.

    `wanted` are the paths that the project's list gives for its pictures.
    """

    def __init__(
        self, dropped: Sequence[str], present: Sequence[str], wanted: Iterable[str], is_folder: bool
    ) -> None:
        self._present, self._dropped = _by_last_step(present), _by_last_step(dropped)
        self._wanted = _by_last_step({typed_path(each).as_posix() for each in wanted})
        self._is_folder, self._taken = is_folder, [*present, *dropped, PROJECT_FILE]
        self.of: dict[str, str] = {}
        self.replaced: list[str] = []
        for name in dropped:
            self.of[name], old = self._place(name)
            self.replaced += [old] if old else []

    def _place(self, name: str) -> tuple[str, str]:
        if loose_name(name) == PROJECT_FILE:
            return free_name(name, self._taken), ""
        steps = _steps(name)
        namesakes = self._present[steps[-1]]
        same = next((each for each in namesakes if _steps(each) == steps), "")
        if same or self._dropped[steps[-1]][1:]:
            return same or name, same
        # heroes/1.png may be the 1.png or the art/heroes/1.png that is here, never monsters/1.png.
        fitting = [each for each in namesakes if _may_be_one(_steps(each), steps)]
        if self._is_folder:
            fitting = [each for each in fitting if len(_steps(each)) < len(steps)]
        elif fitting and (missing := self._missing(steps, namesakes)):
            return self._only(name, missing), ""
        if not fitting:
            return name, ""
        old = self._only(name, fitting)
        # A picture keeps its folder's name, so that a namesake from another folder is not merged.
        is_fuller = len(steps) > len(_steps(old)) == 1 and is_picture(name)
        return name if is_fuller else old, old

    def _missing(self, steps: _Steps, namesakes: Sequence[str]) -> list[str]:
        """The places where the list has a picture of this name, and the project has none."""
        tails = {"/".join(PurePosixPath(each).parts[-2:]) for each in self._wanted[steps[-1]]}
        if len(tails) < 2:  # then any file of that name will do
            return []
        return sorted(
            tail
            for tail in tails
            if _may_be_one(_steps(tail), steps) and _is_plain(tail)
            if not any(_may_be_one(_steps(tail), _steps(each)) for each in namesakes)
        )

    def _only(self, name: str, places: Sequence[str]) -> str:
        if places[1:]:
            raise InputError(
                f"{name} could be {first_few(places, ' or ')}. "
                "Drop the folder that it is in, so that the right one is changed."
            )
        return places[0]


def _steps(name: str) -> _Steps:
    return tuple(loose_name(name).split("/"))


def _by_last_step(names: Iterable[str]) -> Mapping[str, list[str]]:
    found = defaultdict(list)
    for name in names:
        found[_steps(name)[-1]].append(name)
    return found


def _may_be_one(first: _Steps, second: _Steps) -> bool:
    return all(a == b for a, b in zip(reversed(first), reversed(second), strict=False))


def _is_plain(name: str) -> bool:
    with suppress(InputError):
        return safe_name(name) == name
    return False


def free_name(name: str, taken: Iterable[str]) -> str:
    path, used = PurePosixPath(name), set(map(loose_name, taken))
    tried = (path.with_stem(f"{path.stem}-{n}").as_posix() if n > 1 else name for n in count(1))
    return next(each for each in tried if loose_name(each) not in used)
