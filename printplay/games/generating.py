"""New boards of any game, from one seed after another."""

import secrets
from collections.abc import Iterator, Mapping

from printplay.board.layout_file import MAX_SEED
from printplay.board.model import Board
from printplay.core.errors import InputError, UnmetError
from printplay.core.feedback import Argument, Message
from printplay.core.messages import counted
from printplay.core.options import require_int, resolve_options
from printplay.core.paper import find_board_size, format_size
from printplay.draw.geometry import Size
from printplay.games.checking import require_passing
from printplay.games.game import Game

MAX_COUNT = 100_000


_REPEATS_ALLOWED = 1_000  # duplicates in a row, after which no other layout is assumed to exist


def size_of(board_size: str | None) -> Size | None:
    return None if board_size is None else Size(*find_board_size(board_size))


def draw_seed() -> int:
    return 100_000 + secrets.randbelow(900_000)


def checked_seed(seed: int | None) -> int:
    """The user's seed, or a new one."""
    if seed is None:
        return draw_seed()
    require_int("the seed", seed, 0, MAX_SEED)
    return seed


def playable_board(
    game: Game, seed: int, options: Mapping[str, object], board_size: str | None
) -> Board:
    """The seed's board, for bots. It may be a draft, which has no notes and is not laid out."""
    if not board_size:  # only laying a board out shows whether it fits
        draft = game.draft(seed, resolve_options(game.options, options))
        if draft is not None:
            return Board(game.name, draft, seed=seed)
    return next(new_boards(game, 1, seed, options, board_size))


def new_boards(
    game: Game, count: int, seed: int, options: Mapping[str, object], board_size: str | None
) -> Iterator[Board]:
    """That many different boards that pass their check, from consecutive seeds."""
    values = resolve_options(game.options, options)
    size = size_of(board_size)
    if size and game.is_from_a_list:
        raise InputError(Message("this game has no board. Leave out ", Argument("board_size"), "."))
    if size and not game.sized_board:
        raise InputError(
            f"a layout of {game.origin} has no board size. "
            "Give that when you build its kit instead."
        )
    given = [
        Argument("options", f"{key}={''.join(str(options[key]).split())}")
        for key in sorted(options)
    ]
    given += [Argument("board_size", format_size(*size))] if size else []
    seen: set[str] = set()
    repeats = 0
    while len(seen) < count:
        note = " ".join(
            map(str, [f"Made by: printplay generate {game.origin}", Argument("seed", seed), *given])
        )
        graph = game.generate(seed, values, size)
        board = Board(game.name, graph, seed=seed, notes=(note, *game.changes(graph)))
        seed = (seed + 1) % (MAX_SEED + 1)
        body = game.write(board)
        repeats = repeats + 1 if body in seen else 0
        if repeats > _REPEATS_ALLOWED:
            raise UnmetError(
                f"found only {counted(len(seen), 'different layout')} with these options, not "
                f"{count:,}. Ask for fewer, or loosen the options."
            )
        if not repeats:
            require_passing(board, f"the {game.board_noun} from seed {board.seed}")
            seen.add(body)
            yield board
