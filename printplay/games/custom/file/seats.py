"""Reads `starts`, `homes` and `leave-start`."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import UNSET, UnsetType

from printplay.core.messages import nearest, quoted
from printplay.games.custom.file.board import BoardTable, Paths, read_paths
from printplay.games.custom.file.faults import Faults
from printplay.games.custom.keys import MOST_ARROWS, MOST_SPACES, GameKeys
from printplay.games.custom.paths import too_many_spaces

_EXAMPLES = {"starts": '"yard1 1"', "homes": '"40 a1..a4 home"'}


def read_seat_paths(key: str, board: BoardTable, faults: Faults) -> list[list[str]] | UnsetType:
    typed: Paths | None = getattr(board, key)
    where, example = ("board", key), _EXAMPLES[key]
    if typed is None:
        return UNSET
    if board.paths is None:
        faults.add(where, "needs 'paths', for the track that all players share. Add them.")
        return UNSET
    if not typed:
        faults.add(where, f"is empty. Give a path for each player, such as {example}.")
        return UNSET
    before = len(faults)
    paths = read_paths(where, typed, faults, is_placed=True)
    for number, path in enumerate(paths):
        if key == "homes" and 0 < len(path) < 3:
            message = f"needs a shared space, the player's own, and the goal, as in {example}."
            faults.add((*where, number), message)
    return paths if len(faults) == before else UNSET


def read_leave_start(
    typed: int | str | None, faults: Faults
) -> int | Literal["doubles"] | UnsetType:
    text = str(typed).strip().lower()
    if text in ("double", "doubles"):
        return "doubles"
    if text.isdecimal() and len(text) < 9 and int(text):
        return int(text)
    if typed is not None:
        faults.add(("leave-start",), 'must be a roll, such as 6, or "doubles".')
    return UNSET


def with_seats(paths: list[list[str]], keys: GameKeys, faults: Faults) -> list[list[str]]:
    """The shared paths and each player's own. The first player's start comes first."""
    starts, homes = keys.starts or [], keys.homes or []
    if not (paths and (starts or homes)):
        return paths
    shared = {name.casefold(): name for path in paths for name in path}
    spelling = dict(shared)
    for key, own, joint in (("starts", starts, -1), ("homes", homes, 0)):
        for number, path in enumerate(own):
            path[:] = [spelling.setdefault(name.casefold(), name) for name in path]
            if path[joint].casefold() not in shared:
                faults.add(("board", key, number), _unjoined(key, path[joint], shared))
    every: Sequence[list[str]] = [*(path[:1] for path in starts[:1]), *paths, *starts, *homes]
    if len(spelling) > MOST_SPACES or sum(len(path) - 1 for path in every) > MOST_ARROWS:
        faults.add(("board",), too_many_spaces().message)
        faults.raise_any()
    return list(every)


def _unjoined(key: str, name: str, shared: Mapping[str, str]) -> str:
    guess = nearest(name, shared.values(), 0.75)
    verb, fix = ("ends", "End") if key == "starts" else ("begins", "Begin")
    hint = f" Did you mean '{guess}'?" if guess else ""
    return (
        f"{verb} on {quoted(name)}, which is not in 'paths'.{hint} {fix} it on the shared track, "
        f"as in {_EXAMPLES[key]}."
    )
