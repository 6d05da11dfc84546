"""Whole-process times, as multiples of the import floor measured in the same run.

Run it with `make bench`. It exits with 1 if a target is missed.
"""

import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 7
FLOOR = ["-c", "import reportlab.pdfgen.canvas, networkx"]
# Each command, and the multiple of the floor that it must stay under, if it has a target.
JOBS = {
    "generate choppah --count 2000": 10,
    "generate choppah --set fit=7x7": None,
    "build choppah": None,
    "build captain-america": None,
    "build capital-punishment": None,
}


def seconds(arguments):
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        subprocess.run([sys.executable, *arguments], cwd=folder, check=True, capture_output=True)
        return time.perf_counter() - start


def main():
    floors, times = [], {job: [] for job in JOBS}
    for run in range(RUNS):  # interleaved, so that a busy spell slows all alike
        floors.append(seconds(FLOOR))
        for job, taken in times.items():
            taken.append(seconds(["-m", "printplay", *job.split(), "--seed", str(run * 10_000)]))
    floor = statistics.median(floors)
    print(f"{'import floor':<36}{floor:6.2f} s")
    missed = False
    for job, target in JOBS.items():
        taken = statistics.median(times[job])
        met = target is None or taken / floor < target
        verdict = f"  target {target}: {'met' if met else 'MISSED'}" if target else ""
        print(f"{job:<36}{taken:6.2f} s {taken / floor:5.1f} × floor{verdict}")
        missed |= not met
    return missed


if __name__ == "__main__":
    sys.exit(main())
