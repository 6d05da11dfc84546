"""A class's 15 sets against one kit: the PDF's bytes, and the whole process's time."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import printplay

RUNS = 3


def measured(game, copies):
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "printplay", "build", game, "--seed", "1", "-o", folder]
        start = time.perf_counter()
        subprocess.run([*command, "--paper", "a4", *copies], check=True, capture_output=True)
        return time.perf_counter() - start, Path(folder, "kit.pdf").stat().st_size


print("15 copies, as a multiple of one kit. Target: under 3.")
for info in printplay.list_games():
    runs = [(measured(info.name, []), measured(info.name, ["--copies", "15"])) for _ in range(RUNS)]
    seconds, size = (statistics.median(many[n] / one[n] for one, many in runs) for n in (0, 1))
    print(f"{info.name:20} time {seconds:.2f}   bytes {size:.2f}")
