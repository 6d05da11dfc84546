"""Generate 2,000 boards of every game, check each, and have random bots play it to a win.

Run it with `make seeds`, or give the number of seeds. It exits with 1 if any seed fails.
"""

import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

import printplay
from printplay.engine.simulate import play_at_random
from printplay.games.registry import find_game


def rounds_to_win(name, seed):
    """None if the seed fails. Seeds take each number of players in turn."""
    game = find_game(name)
    try:
        board = printplay.generate(name, seed=seed)
    except printplay.PrintplayError:
        return None
    if game.why_unplayable:  # it has no choices or chance, and takes one round
        return 1 if printplay.check(board).ok else None
    players = game.players[seed % len(game.players)]
    state = game.start(board, players)
    is_won = printplay.check(board).ok and play_at_random(state, Random(seed)) is not None
    return state.turns / players if is_won else None


def main(seeds=2_000):
    any_failed = False
    with ProcessPoolExecutor() as pool:
        for info in printplay.list_games():
            rounds = list(pool.map(partial(rounds_to_win, info.name), range(seeds), chunksize=20))
            failed = [seed for seed, taken in enumerate(rounds) if taken is None]
            mean = statistics.mean(filter(None, rounds))
            print(
                f"{info.name}: {seeds - len(failed)} of {seeds} won, in {mean:.0f} rounds",
                *failed,
                flush=True,
            )
            any_failed |= bool(failed)
    return any_failed


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
