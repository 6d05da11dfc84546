"""Whole-process times, as multiples of the import floor measured in the same run.

Run it with `make bench`. It exits with 1 if a target is missed.
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 5
FLOOR = ["-c", "import reportlab.pdfgen.canvas, networkx"]
# Each command, and the multiple of the floor that it must stay under, if it has a target.
GAMES = (
    "choppah",
    "captain-america",
    "capital-punishment",
    "batman",
    "race",
    "spider-man",
    "custom",
)
JOBS = {
    "--help": 1,
    "generate choppah --count 2000 --seed {seed}": 10,
    "generate choppah --set fit=7x7 --seed {seed}": None,
    "check hundred-spaces.toml": 5,
    **{f"build {game} --seed {{seed}}": 4 for game in GAMES},
}
LARGEST_KIT = 2_000_000


def run(arguments):
    """The seconds that it takes, and the bytes of any kit that it makes."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(Path(__file__).with_name("hundred-spaces.toml"), folder)
        start = time.perf_counter()
        subprocess.run([sys.executable, *arguments], cwd=folder, check=True, capture_output=True)
        seconds = time.perf_counter() - start
        return seconds, sum(kit.stat().st_size for kit in Path(folder).glob("*/kit.pdf"))


def main():
    floors, results = [], {job: [] for job in JOBS}
    for turn in range(RUNS):  # interleaved, so that a busy spell slows all alike
        floors += [run(FLOOR)[0] for _ in range(3)]
        for job, runs in results.items():
            runs.append(run(["-m", "printplay", *job.format(seed=turn * 10_000).split()]))
    floor = statistics.median(floors)
    print(f"{'import floor':<36}{floor:6.2f} s")
    missed = False
    for job, target in JOBS.items():
        times, sizes = zip(*results[job], strict=True)
        taken = statistics.median(times)
        met = (target is None or taken / floor <= target) and max(sizes) < LARGEST_KIT
        size = f"  {max(sizes) / 1e6:.2f} MB" if any(sizes) else ""
        verdict = f"  target {target}: {'met' if met else 'MISSED'}" if target else ""
        name = job.removesuffix(" --seed {seed}")
        print(f"{name:<36}{taken:6.2f} s {taken / floor:5.1f} × floor{size}{verdict}")
        missed |= not met
    return missed


if __name__ == "__main__":
    sys.exit(main())
