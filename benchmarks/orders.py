"""Boards made to order: the time as a multiple of the import floor, and the length when replayed.

Each order is the slow kind, with --fair. Run it with `make bench`. It exits with 1 on a miss.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from speed import FLOOR, run

import printplay

# Rounds and players.
ORDERS = {
    "batman": (24, 4),
    "capital-punishment": (55, 2),
    "captain-america": (30, 3),
    "choppah": (6, 4),
    "custom": (20, 3),
    "race": (15, 4),
    "spider-man": (20, 3),
}
MOST_FLOORS, MOST_ERROR = 20, 0.1
REPLAYS = 1_000


def main():
    missed = False
    for game, (rounds, players) in ORDERS.items():
        floor = statistics.median(run(FLOOR)[0] for _ in range(5))
        with tempfile.TemporaryDirectory() as folder:
            job = f"generate {game} --seed 1 --rounds {rounds} --players {players} --fair"
            floors = run(["-m", "printplay", *job.split(), "-o", folder])[0] / floor
            (layout,) = Path(folder).glob("*.toml")
            replay = printplay.playtest(layout, players=players, games=REPLAYS, seed=0)
        error = replay.rounds.mean / rounds - 1
        met = floors <= MOST_FLOORS and abs(error) < MOST_ERROR
        print(f"{game:<20}{floors:5.0f} × floor, {error:+.1%} long: {'met' if met else 'MISSED'}")
        missed |= not met
    return missed


if __name__ == "__main__":
    sys.exit(main())
