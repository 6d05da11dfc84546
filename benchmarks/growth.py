"""Whole-process time and peak memory at the usual size of each job, and at ten times that.

Run it with `make bench`. It exits with 1 if either grows faster than the job.
"""

import compileall
import sys
import tempfile
from pathlib import Path

from cards import measure, verdict, write_list

import printplay

TIMES = 10
RUNS = 3
MEANDER = 'format = 1\ngame = "race"\nspaces = {n}\ntrack = "meander"\n'
# Each job's usual size, and its command at a size of n.
JOBS = {
    "cards": (200, "cards {n}.csv --paper a4"),
    "race spaces": (100, "build race --seed 1 --set spaces={n} --set track=grid --paper a4"),
    "meander's check": (40, "check {n}.toml"),
    "copies": (8, "build choppah --seed 1 --copies {n} --paper a4"),
    "generated layouts": (200, "generate choppah --seed 1 --count {n}"),
    "playtest games": (1_000, "playtest race-hundred --seed 1 --jobs 1 --games {n}"),
}


def cost(command, size):
    """Seconds and peak MB, in a folder that no earlier run has written to."""
    with tempfile.TemporaryDirectory() as folder:
        if ".csv" in command:
            write_list(Path(folder) / f"{size}.csv", size)
        if ".toml" in command:
            (Path(folder) / f"{size}.toml").write_text(MEANDER.format(n=size), encoding="utf-8")
        return measure([sys.executable, "-m", "printplay", *command.format(n=size).split()], folder)


def main():
    compileall.compile_dir(Path(printplay.__file__).parent, quiet=1)  # as pip does on installing
    met = []
    for job, (usual, command) in JOBS.items():
        sizes = usual, usual * TIMES
        # The sizes take turns, and the best of each counts, so that other load sways neither.
        runs = [[cost(command, size) for size in sizes] for _ in range(RUNS)]
        (seconds, peak), (longer, higher) = map(min, zip(*runs, strict=True))
        met.append(max(longer / seconds, higher / peak) <= TIMES)
        print(
            f"{job:18}{usual:>6,} to {sizes[1]:<7,}"
            f"{seconds:5.1f} to {longer:4.1f} s (× {longer / seconds:.1f})  "
            f"{peak:3.0f} to {higher:3.0f} MB (× {higher / peak:.1f})  "
            f"{verdict(met[-1], f'× {TIMES}')}",
            flush=True,
        )
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
