"""The gap between the seats of a playtest, in words."""

import re
from collections.abc import Sequence

_ON_SEATS = re.compile(r"The \w+ player wins |The seats are nearly even")


def is_on_seats(finding: str) -> bool:
    """Whether it says what the bars and the gap do. A playtest's findings are always English."""
    return bool(_ON_SEATS.match(finding))


def gap_in_words(wins: Sequence[float], intervals: Sequence[Sequence[float] | None]) -> str:
    """A gap counts only if the two seats' intervals are apart."""
    best, worst = wins.index(max(wins)), wins.index(min(wins))
    gap = int(wins[best] * 100 + 0.5) - int(wins[worst] * 100 + 0.5)  # as the bars round them
    if not gap:
        return "Every seat wins as often as the others."
    more = f"Player {best + 1} wins {gap} more in 100 games than player {worst + 1}"
    high, low = intervals[best], intervals[worst]
    if high and low and high[0] > low[1]:
        return f"{more}, which is more than luck."
    return f"{more}, which could be luck."
