"""Random walks through the studio in a browser, over every game: walks.py [WALKS] [FIRST SEED]"""

import os
import sys
import tempfile
import traceback
from contextlib import chdir
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "helpers"))

from browsing import chromium
from studio_walk import Walk

import printplay

STEPS = 40


def main(count: int = 28, first: int = 1) -> int:
    os.environ["PRINTPLAY_SETTINGS"] = os.devnull
    games, failed = [info.name for info in printplay.list_games()], 0
    with chromium() as browser:
        for seed in range(first, first + count):
            game = games[seed % len(games)]
            with tempfile.TemporaryDirectory() as folder, chdir(folder):
                try:
                    Walk(browser, game, seed).run(STEPS)
                    print(f"{game}, seed {seed}: agrees", flush=True)
                except Exception:
                    print(f"{game}, seed {seed}:\n{traceback.format_exc()}", flush=True)
                    failed += 1
    print(f"{count - failed} of {count} walks of {STEPS} steps ended in agreement.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
