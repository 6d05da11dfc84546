"""How much room a board's title and legend need. It is estimated, so that no font is loaded."""

import math
import re
from typing import Any

from printplay.board.model import Graph
from printplay.draw.geometry import Size
from printplay.games.custom.keys import FINISH, PLAIN, START

# In mm, for a legend in type of about 7.5 pt.
COLUMN_WIDTH, LEAST_ROW, PADDING = 62.0, 8.4, 2.4
_LINE, _LETTERS_IN_A_LINE, _MOST_LINES = 3.0, 34, 6
_TALLEST_COLUMN, _MOST_COLUMNS = 92, 3
# In letters: what a sentence adds to each clause of an effect as it is typed, and to each flag.
_CLAUSE, _FLAGS = 17, {"pass": 32, "stop": 40, "safe": 39}
_SEAT_ROW = 75  # on starts, bumps or home lanes

_LEAST_TITLE, _WIDEST_TITLE = Size(76, 25), 120


def panel_sizes(graph: Graph) -> dict[str, Size]:
    """The least size of each panel. A game with nothing to explain has no legend."""
    keys = graph.graph
    letters = [
        _letters(kind, table)
        for kind, table in keys.get("spaces", {}).items()
        if kind not in (START, PLAIN, FINISH) or any(map(table.get, ("do", "text", *_FLAGS)))
    ]
    has_bumps = keys.get("starts") and keys.get("meeting") == "bump"
    seat_rows = (keys.get("starts") or keys.get("leave_start"), has_bumps, keys.get("homes"))
    letters += [_SEAT_ROW for row in seat_rows if row]
    if win := keys.get("win"):
        letters.append(len(win) + 42 + 12 * (keys.get("pawns", 1) > 1))
    sizes = {"title": _title_size(keys.get("title", ""), keys.get("tagline", ""))}
    return sizes | (
        {"legend": _legend_size(letters)} if letters and not keys.get("wordless") else {}
    )


def _title_size(title: str, tagline: str) -> Size:
    width = max(_LEAST_TITLE.width, min(_WIDEST_TITLE, len(title) * 2.6), min(96, len(tagline)))
    return Size(round(width), _LEAST_TITLE.height + 5 * (len(title) > 24) + 3 * (len(tagline) > 50))


def _letters(kind: str, table: dict[str, Any]) -> int:
    name = len(table.get("name") or kind) + 2 + 14 * bool(table.get("price"))
    name += 24 + len(str(also)) if (also := table.get("counts-as")) else 0
    if text := table.get("text"):
        return name + len(text)
    typed = filter(None, (table.get("do"), table.get("pass")))
    clauses = [clause for text in typed for clause in re.split(r"[,;:]| or ", text.lower())]
    are_wordy = (re.search(r"\b(ask|wait|repeat|any|last|else)\b", clause) for clause in clauses)
    words = sum(map(len, clauses)) + _CLAUSE * (len(clauses) + sum(map(bool, are_wordy)))
    return name + words + sum(length for flag, length in _FLAGS.items() if table.get(flag))


def _legend_size(letters: list[int]) -> Size:
    lines = (min(_MOST_LINES, math.ceil(count / _LETTERS_IN_A_LINE)) for count in letters)
    rows = [max(LEAST_ROW, count * _LINE + 1.4) for count in lines]
    total = math.fsum(rows)
    columns = min(_MOST_COLUMNS, math.ceil(total / _TALLEST_COLUMN))
    height = total / columns + (max(rows) / 2 if columns > 1 else 0)  # columns are never even
    return Size(COLUMN_WIDTH * columns, math.ceil(height + 2 * PADDING))
