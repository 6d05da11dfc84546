"""The ten fairest of 500 Choppah paths for four players: how fair they are, and how quickly found.

Each is replayed by `playtest`, one game at a time, and not in the batches that ranked it. The
median path is that of all 500, each from 20,000 other batched games. It exits with 1 on a miss.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from speed import FLOOR, run

import printplay

PATHS, PLAYERS, REPLAYS = 500, 4, 20_000
MOST_FLOORS, MOST_SHARE = 250, 0.5


def main(seed=1):
    floor = statistics.median(run(FLOOR)[0] for _ in range(9))
    job = f"generate choppah --count {PATHS} --best 10 --by fairness --players {PLAYERS} --json"
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        command = [sys.executable, "-m", "printplay", *job.split(), "--seed", str(seed)]
        done = subprocess.run(command, cwd=folder, check=True, capture_output=True)
        floors = (time.perf_counter() - start) / floor
        lines = [json.loads(line) for line in done.stdout.splitlines()]
        winners = [printplay.load(Path(folder, line["file"])) for line in lines]
    with ProcessPoolExecutor() as executor:
        ask = {"players": PLAYERS, "games": REPLAYS, "seed": 0, "executor": executor}
        gaps = [printplay.playtest(board, **ask).seat_gap.mean for board in winners]
        paths = printplay.generate_many("choppah", PATHS, seed=seed)
        everyone = printplay.rank(paths, "fairness", best=PATHS, **ask)
    median = statistics.median(row.value for row in everyone)
    print("Reported gaps:", *(f"{line['value']:.1%}" for line in lines))
    print("Replayed gaps:", *(f"{gap:.1%}" for gap in gaps))
    met = floors < MOST_FLOORS and max(gaps) <= MOST_SHARE * median
    print(
        f"The median path's is {median:.1%}; the winners have {statistics.mean(gaps) / median:.2f} "
        f"of that, and the worst {max(gaps) / median:.2f}. Found in {floors:.0f} × floor, in one "
        f"process: {'met' if met else 'MISSED'}"
    )
    return not met


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
