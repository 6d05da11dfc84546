"""How bots do on default boards: sensible against sensible, and against random.

Run it with `make bots`. It exits with 1 if sensible bots finish under 99% of any board's games.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean

import printplay
from printplay.games.registry import find_game

BOARDS, GAMES = 10, 200


def main(executor):
    failed = False
    print("game: least finished; rounds for the fewest and most; first of two wins; beats random")
    for info in printplay.list_games():
        if find_game(info.name).why_unplayable:
            continue
        boards = printplay.generate_many(info.name, BOARDS, seed=1)
        play = partial(printplay.playtest, executor=executor)
        pairs, crowds = (
            [play(board, players=players, games=GAMES, seed=board.seed) for board in boards]
            for players in (2, info.players[-1])
        )
        duels = [
            play(board, bots=bots, games=GAMES // 2, seed=board.seed).seat_wins[seat]
            for board in boards
            for seat, bots in enumerate(("sensible,random", "random,sensible"))
        ]
        least = min(result.completion for result in pairs + crowds)
        rounds = [f"{mean(r.rounds.mean for r in results):.1f}" for results in (pairs, crowds)]
        first = mean(result.seat_wins[0] for result in pairs)
        print(f"{info.name}: {least:.1%}; {' and '.join(rounds)}; {first:.1%}; {mean(duels):.1%}")
        failed |= least < 0.99
    return failed


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        sys.exit(main(pool))
