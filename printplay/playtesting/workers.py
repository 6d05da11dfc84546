"""Sending games to an executor's workers."""

from __future__ import annotations

import secrets
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from printplay.board.model import Board
from printplay.engine.engine import Engine
from printplay.games.registry import game_for

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Result = TypeVar("Result")

_IN_FLIGHT = 512  # calls

# A worker compiles a board once for all its batches, and keeps only the latest. Threads cannot
# share an engine, since its bots try their moves on a state that it holds.
_latest = threading.local()


@dataclass(frozen=True)
class RemoteEngine:
    """What a worker needs to compile an engine, which itself cannot be pickled."""

    board: Board
    variant: str | None
    key: str = field(default_factory=lambda: secrets.token_hex(8))

    def compiled(self) -> Engine[Any]:
        if getattr(_latest, "key", None) != self.key:
            _latest.engine = game_for(self.board).engine(self.board, self.variant)
            _latest.key = self.key
        engine: Engine[Any] = _latest.engine
        return engine


def in_order(
    executor: Executor, calls: Iterable[Callable[[], Result]]
) -> Generator[Result, None, None]:
    """The calls' results. Closing it, as after an error or Ctrl-C, leaves the executor free."""
    waiting = deque["Future[Result]"]()
    try:
        for call in calls:
            waiting.append(executor.submit(call))
            while waiting and (len(waiting) >= _IN_FLIGHT or waiting[0].done()):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()
