"""Running a job again whenever a file of its project is saved."""

import time
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from pathlib import Path

from printplay.core.inputs import watching_inputs
from printplay.draw.picture_search import USUAL_FOLDERS, looks_like_a_file

_PAUSE = 0.25  # seconds between looks

_Stamps = dict[Path, tuple[int, int]]


def runs(job: Callable[[], Collection[Path]]) -> Iterator[list[Path]]:
    """Run the job, wait for a change, yield the files that changed, and so on for ever.

    The job returns the files that it wrote. Those that it read or looked for are watched, and so
    are the pictures beside them.
    """
    inputs: set[Path] = set()
    written: set[Path] = set()
    while True:
        started = time.time_ns()
        with watching_inputs() as read:
            written |= set(map(Path.absolute, job()))
        # A failed run may stop before a file that the last one read, so none is forgotten.
        inputs |= set(map(Path.absolute, read))
        now, during = _stamps(inputs, written), range(started, time.time_ns())
        # A file that was saved during the run may have been read before that.
        seen = {path: at for path, at in now.items() if path in written or at[0] not in during}
        while now == seen:
            time.sleep(_PAUSE)
            now = _stamps(inputs, written)
        settled = None
        while now != settled:  # an editor may save in several steps
            time.sleep(_PAUSE)
            settled, now = now, _stamps(inputs, written)
        yield sorted(path for path in now.keys() | seen.keys() if now.get(path) != seen.get(path))


def _stamps(inputs: Collection[Path], written: Collection[Path]) -> _Stamps:
    paths = set(inputs)
    # A new picture can change a kit though nothing has read it: `:coin:` finds coin.svg.
    for folder in {path.parent / name for path in inputs for name in USUAL_FOLDERS}:
        with suppress(OSError, ValueError):
            found = (path for path in folder.iterdir() if looks_like_a_file(path.name))
            paths.update(path for path in found if path not in written)
    stamps = {}
    for path in paths:
        with suppress(OSError, ValueError):
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
    return stamps
