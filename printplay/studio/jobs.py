"""Background jobs, which the page polls for their progress and their result."""

import logging
import secrets
import threading
from collections.abc import Callable
from typing import Any

from printplay.playtesting.simulator import Progress

Work = Callable[[Progress], dict[str, Any]]

_MAX_RUNNING, _MAX_FINISHED = 3, 40
_BUG = (
    "Something went wrong in printplay itself. The terminal that runs the studio has the details."
)


class _CancelledError(Exception):
    pass


class Job:
    def __init__(self) -> None:
        self.id = secrets.token_hex(8)
        self.share: float | None = None
        self.outcome: dict[str, Any] = {}
        self.is_cancelled = False
        self._ended = threading.Event()

    def report(self, wait_seconds: float) -> dict[str, Any]:
        """It waits a little, so that a quick job needs no second request."""
        is_done = self._ended.wait(wait_seconds)
        return {"id": self.id, "done": is_done, "share": self.share, **self.outcome}

    def run(self, work: Work, slots: threading.Semaphore) -> None:
        try:
            with slots:
                self._set_progress(None)
                self.outcome = work(self._set_progress)
        except _CancelledError:
            self.outcome = {"error": "Stopped."}
        except Exception:
            logging.getLogger(__name__).exception("A job failed.")
            self.outcome = {"error": _BUG}
        finally:
            self._ended.set()

    def _set_progress(self, share: float | None) -> None:
        if self.is_cancelled:
            raise _CancelledError
        self.share = share


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._slots, self._lock = threading.Semaphore(_MAX_RUNNING), threading.Lock()

    def start(self, work: Work) -> Job:
        job = Job()
        with self._lock:
            self._jobs[job.id] = job
            for old in [key for key, other in self._jobs.items() if other.outcome][:-_MAX_FINISHED]:
                del self._jobs[old]
        # A daemon, so that Ctrl-C does not wait for it.
        threading.Thread(target=job.run, args=(work, self._slots), daemon=True).start()
        return job

    def find(self, key: str) -> Job | None:
        return self._jobs.get(key)

    def stop(self) -> None:
        with self._lock:
            for job in self._jobs.values():
                job.is_cancelled = True
