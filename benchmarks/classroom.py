"""One list of 24 pairs, as each game that takes a list, for 28 pupils, against the import floor.

Times are whole processes' CPU seconds. It exits with 1 if a game takes five times the floor.
"""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from speed import FLOOR

from printplay.games.registry import find_game, game_names

RUNS, TARGET = 5, 5
GAMES = ["race", *(name for name in game_names() if find_game(name).is_from_a_list)]
WORDS = """dog perro, cat gato, horse caballo, cow vaca, sheep oveja, pig cerdo, duck pato,
hen gallina, rabbit conejo, mouse ratón, bear oso, wolf lobo, fox zorro, lion león, monkey mono,
frog rana, fish pez, bird pájaro, bee abeja, ant hormiga, spider araña, snake serpiente,
turtle tortuga, butterfly mariposa"""


def cpu_seconds(arguments):
    with tempfile.TemporaryDirectory() as folder:
        pairs = (" | ".join(pair.split()) for pair in WORDS.split(","))
        Path(folder, "words.txt").write_text("\n".join(pairs), encoding="utf-8")
        before = os.times()
        subprocess.run([sys.executable, *arguments], cwd=folder, check=True, capture_output=True)
        return sum(os.times()[2:4]) - sum(before[2:4])


def main():
    floors, times = [], {game: [] for game in GAMES}
    for seed in range(RUNS):  # interleaved, so that a busy spell slows all alike
        floors += [cpu_seconds(FLOOR) for _ in range(3)]
        for game, runs in times.items():
            command = f"-m printplay build {game} --words words.txt --students 28 --seed {seed}"
            runs.append(cpu_seconds(command.split()))
    floor = statistics.median(floors)
    print(f"{'import floor':<14}{floor:6.2f} s")
    ratios = {game: statistics.median(runs) / floor for game, runs in times.items()}
    for game, ratio in ratios.items():
        verdict = "met" if ratio < TARGET else "MISSED"
        print(f"{game:<14}{ratio * floor:6.2f} s {ratio:5.1f} × floor  target {TARGET}: {verdict}")
    return max(ratios.values()) >= TARGET


if __name__ == "__main__":
    sys.exit(main())
