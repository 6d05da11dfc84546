"""The CPU time of laying out a graph, against the import floor and against a tenth of its size.

Run it with `make bench`. It exits with 1 if a target is missed.
"""

import os
import pickle
import resource
import statistics
import subprocess
import sys
import time
from random import Random

from random_graphs import FAMILIES
from speed import FLOOR

import printplay

RUNS = 3  # each with a graph of its own
SPACES, MOST_FLOORS = 60, 5
SIZES, MOST_GROWTH = ((15, 150), (40, 400)), 15
LAY_OUT = [
    "-c",
    "import pickle, sys, printplay; printplay.from_graph(pickle.load(sys.stdin.buffer))",
]


def process_seconds(arguments, graph=None):
    """The CPU time of a whole process, with its imports."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([sys.executable, *arguments], input=pickle.dumps(graph), check=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def layout_seconds(graph):
    """The CPU time of the call alone, since imports would flatter the ratio."""
    start = time.process_time()
    printplay.from_graph(graph)
    return time.process_time() - start


def main():
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does
    layout_seconds(FAMILIES["forks"](SPACES, Random(0)))  # loads the modules
    missed = False
    for family, make in FAMILIES.items():
        pairs = [
            (process_seconds(FLOOR), process_seconds(LAY_OUT, make(SPACES, Random(run))))
            for run in range(RUNS)
        ]
        floor, taken = map(statistics.median, zip(*pairs, strict=True))
        line = f"{family:14}{SPACES} spaces {taken:.2f} s, {taken / floor:.1f} × floor"
        met = taken / floor < MOST_FLOORS
        for sizes in SIZES:
            small, large = (
                statistics.median(layout_seconds(make(size, Random(run))) for run in range(RUNS))
                for size in sizes
            )
            line += f"; {sizes[0]} to {sizes[1]}: × {large / small:.1f}"
            met &= large / small <= MOST_GROWTH
        print(
            f"{line}  targets {MOST_FLOORS} and {MOST_GROWTH}: {'met' if met else 'MISSED'}",
            flush=True,
        )
        missed |= not met
    return missed


if __name__ == "__main__":
    sys.exit(main())
