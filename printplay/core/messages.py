"""Small helpers for the English of errors and notes. Printed text goes through `i18n`."""

import re
from collections.abc import Iterable, Sequence
from urllib.parse import unquote

from printplay.core.feedback import Argument, Message

OWN_ICON = r":/(?!/)[^\s:]+:"  # with its whole path, as `draw/text/own_icons.py` writes it


def listing(items: Iterable[object], last: str = "and") -> str:
    """'a, b and c'."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def first_few(items: Sequence[str], joiner: str = "; ", shown: int = 5) -> str:
    """'a; b; c; and 4 more'."""
    more = [f"and {len(items) - shown:,} more"] if len(items) > shown else []
    return joiner.join([*items[:shown], *more])


def players_range(players: range) -> str:
    """'2 to 4 players', or '2 players'."""
    low = f"{players[0]} to " * (len(players) > 1)
    return low + counted(players[-1], "player")


def counted(count: int, noun: str) -> str:
    """'1 tile', '2 tiles'."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def number_ranges(numbers: Iterable[int]) -> str:
    """'3, 6 to 11 and 14'."""
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    parts: list[object] = []
    for run in runs:
        parts.extend([f"{run[0]} to {run[-1]}"] if len(run) > 2 else run)
    return listing(parts)


def decode_argument(text: str) -> str:
    """A command-line argument or file name, decoded as UTF-8 where the locale failed."""
    if not any("\udc80" <= letter <= "\udcff" for letter in text):
        return text
    typed = text.encode(errors="surrogateescape")
    try:
        return typed.decode()
    except UnicodeDecodeError:
        return typed.decode("cp1252", "replace")


def quoted(value: object) -> str:
    """A user's value as it was typed, but short, and with control characters made visible."""
    text = re.sub(OWN_ICON, lambda icon: f":{unquote(icon[0].rpartition('/')[2])}", str(value))
    return repr(text if len(text) <= 60 else text[:57] + "...").replace("\\\\", "\\")


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    import difflib

    by_lower = {name.lower(): name for name in known}
    matches = difflib.get_close_matches(word[:60].strip().lower(), by_lower, 1, likeness)
    return by_lower[matches[0]] if matches else None


def unknown(what: str | Argument, word: str, known: Iterable[str]) -> str:
    """The message for a name that is not in `known`, with the nearest one that is."""
    choices = list(known)
    guess = nearest(word, choices)
    hint = f" Did you mean '{guess}'?" if guess else ""
    return Message("unknown ", what, f" {quoted(word)}.{hint} Choose from: {', '.join(choices)}.")
