"""Background jobs, which the page polls for their progress and their result."""

import logging
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

Work = Callable[["Job"], dict[str, Any]]

_MAX_RUNNING, _MAX_FINISHED = 4, 40
_BUG = (
    "Something went wrong in printplay itself. The terminal that runs the studio has the details."
)


class _StoppedError(Exception):
    pass


class Job:
    def __init__(self, key: str) -> None:
        self.id = key
        self.share: float | None = None
        self.outcome: dict[str, Any] = {}
        self._ended, self._lock = threading.Event(), threading.Lock()
        self._can_stop = True

    def report(self, wait_seconds: float) -> dict[str, Any]:
        """It waits a little, so that a quick job needs no second request."""
        is_done = self._ended.wait(wait_seconds)
        outcome = self.outcome if is_done else {}
        return {"id": self.id, "done": is_done, "share": self.share, **outcome}

    def run(self, work: Work, slots: threading.Semaphore) -> None:
        try:
            with slots:
                self.progress(None)
                outcome = work(self)
        except _StoppedError:
            return
        except Exception:
            logging.getLogger(__name__).exception("A job failed.")
            outcome = {"error": _BUG}
        with self._lock:
            self._end(outcome)

    def stop(self) -> None:
        """For the page it ends at once. Its thread ends when it next tells its progress."""
        with self._lock:
            if self._can_stop:
                self._end({"stopped": True})

    def progress(self, share: float | None) -> None:
        if self._ended.is_set():
            raise _StoppedError
        self.share = share

    @contextmanager
    def finishing(self) -> Iterator[None]:
        """For saving its work: a job is stopped before this, or not at all."""
        with self._lock:
            self.progress(1)
            self._can_stop = False
            yield

    def _end(self, outcome: dict[str, Any]) -> None:
        if not self._ended.is_set():
            self.outcome = outcome
            self._ended.set()


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._slots, self._lock = threading.Semaphore(_MAX_RUNNING), threading.Lock()

    def start(self, work: Work, key: str | None = None) -> Job:
        """If a job with that key is running, as after a reload of the page, it is that one."""
        job = Job(key or secrets.token_hex(8))
        with self._lock:
            if (running := self._jobs.get(job.id)) and not running.outcome:
                return running
            self._jobs.pop(job.id, None)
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
                job.stop()
