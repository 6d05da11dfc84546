"""Making, reading, checking and saving boards."""

import os
import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from printplay.board.layout_file import MAX_SEED, game_of, is_untouched, layout_text
from printplay.board.model import Board, CheckError, Problem, Verdict
from printplay.core.errors import InputError, UnmetError
from printplay.core.files import write_files
from printplay.core.options import resolve_options
from printplay.core.paper import find_board_size, spelt_size
from printplay.core.resources import data_folder, theme_files
from printplay.core.tomlfile import TomlFile, read_text
from printplay.core.words import counted, nearest, quoted
from printplay.games.game import BROKEN
from printplay.games.registry import find_game, game_names
from printplay.scene.geometry import Size

PathLike = str | os.PathLike[str]

MAX_COUNT = 100_000
MAX_NAME = 40

_REPEATS_ALLOWED = 1_000  # in a row, before we decide that there are no other layouts


@dataclass(frozen=True)
class GameInfo:
    """`options` gives each option's default; `layouts` describes each ready-made board."""

    name: str
    title: str
    players: range
    options: Mapping[str, int | str | None]
    layouts: Mapping[str, str]
    themes: tuple[str, ...]


def list_games() -> list[GameInfo]:
    """Every game, with its options and ready-made layouts."""
    files = {name: TomlFile.read(path) for name, path in ready_made().items()}
    return [
        GameInfo(
            game.name,
            game.title,
            game.players,
            {option.name: option.default for option in game.options},
            {
                name: file.text.partition("\n")[0].lstrip("# ")
                for name, file in files.items()
                if file.data["game"] == game.name
            },
            tuple(theme_files(game.name)),
        )
        for game in map(find_game, game_names())
    ]


def ready_made() -> dict[str, Path]:
    return {path.stem: path for path in sorted(data_folder("layouts").glob("*.toml"))}


def generate(
    game: str,
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    board_size: str | None = None,
) -> Board:
    """A new, checked board. Without a seed one is drawn; it is then `board.seed`.

    `options` are those of `--set`, such as {"fit": "9x7", "length": 30}.
    """
    return generate_many(game, 1, seed=seed, options=options, board_size=board_size)[0]


def generate_many(
    game: str,
    count: int,
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    board_size: str | None = None,
) -> list[Board]:
    """`count` different, checked boards, from `seed` and the seeds that follow it."""
    return list(new_boards(game, count, seed, options or {}, board_size))


def size_of(board_size: str | None) -> Size | None:
    return None if board_size is None else Size(*find_board_size(board_size))


def draw_seed() -> int:
    return 100_000 + secrets.randbelow(900_000)


def new_boards(
    name: str, count: int, seed: int | None, options: Mapping[str, object], board_size: str | None
) -> Iterator[Board]:
    game = find_game(name)
    values = resolve_options(game.options, options)
    size = size_of(board_size)
    if size and not game.sized_board:
        raise InputError(
            f"a layout of {name} has no board size. Give that when you build its kit instead."
        )
    seed = draw_seed() if seed is None else seed
    for what, value, low, high in (("count", count, 1, MAX_COUNT), ("seed", seed, 0, MAX_SEED)):
        if type(value) is not int or not low <= value <= high:
            raise InputError(f"the {what} must be a whole number from {low} to {high:,}.")
    flags = "".join(f" --set {key}={''.join(str(options[key]).split())}" for key in sorted(options))
    flags += f" --board-size {spelt_size(*size)}" if size else ""
    seen: set[str] = set()
    repeats = 0
    while len(seen) < count:
        note = f"Made by: printplay generate {name} --seed {seed}{flags}"
        board = Board(name, game.generate(seed, values, size), seed=seed, notes=(note,))
        seed = (seed + 1) % (MAX_SEED + 1)
        body = game.write(board)
        repeats = repeats + 1 if body in seen else 0
        if repeats > _REPEATS_ALLOWED:
            raise UnmetError(
                f"found only {counted(len(seen), 'different layout')} with these options, not "
                f"{count:,}. Ask for fewer, or loosen the options."
            )
        if not repeats:
            require_sound(board, f"the board from seed {board.seed}")
            seen.add(body)
            yield board


def load(layout: PathLike) -> Board:
    """The board in a layout file, or the ready-made board of that name. It is not checked."""
    path = Path(layout)
    if not path.suffix and not os.path.isfile(path):  # noqa: PTH113 (never raises)
        shipped = ready_made()
        if str(path) in shipped:
            path = shipped[str(path)]
        elif str(path) in game_names():
            raise InputError(f"{path} is a game. Name a layout file, or make one with: generate.")
        elif guess := nearest(str(path), [*game_names(), *shipped]):
            raise InputError(f"{path}: there is no such file or name. Did you mean '{guess}'?")
    file = TomlFile.read(path)
    return find_game(game_of(file, game_names())).read(file)


def check(board: Board | PathLike) -> Verdict:
    """Whether a board, or a layout file, is legal, printable and playable."""
    board = board if isinstance(board, Board) else load(board)
    return Verdict((*find_game(board.game).problems(board), *_name_problems(board.name or "")))


def require_sound(board: Board, label: str) -> None:
    if problems := check(board).problems:
        raise CheckError(label, problems)


def _name_problems(name: str) -> Iterator[Problem]:
    if len(name) > MAX_NAME:
        yield Problem(
            "name", f"The name {quoted(name)} is too long to print. Keep it to {MAX_NAME} letters."
        )
    elif not (name.isascii() and name.isprintable()):
        from printplay.scene.fonts import shaped  # loads the fonts, so only when in doubt

        try:
            shaped(name, "regular")
        except InputError as error:
            yield Problem("name", f"{error} Change the key 'name'.")


def save(board: Board, file: PathLike, *, force: bool = False) -> Path:
    """Write the board's layout file. One that somebody edited is replaced only with `force`."""
    if not find_game(board.game).is_whole(board):  # saving would lose the change
        raise CheckError("the board", (BROKEN,))
    write_files(layout_files([(Path(file), board)], force))
    return Path(file)


def layout_files(boards: Sequence[tuple[Path, Board]], force: bool) -> dict[Path, bytes]:
    """What to write so that each path holds its board, leaving people's own files alone."""
    files = {}
    for path, board in boards:
        text = _text(board)
        if not force and os.path.isfile(path) and not _is_ours(path):  # noqa: PTH113
            if _holds(path, text):
                continue
            raise InputError(
                f"{path} has been edited, or was not written by printplay, so it is kept. "
                "Choose another folder, or use --force to replace it."
            )
        files[path] = text.encode()
    return files


def _text(board: Board) -> str:
    return layout_text(board, find_game(board.game).write(board))


def _is_ours(path: Path) -> bool:
    try:
        return is_untouched(read_text(path))
    except InputError:
        return False


def _holds(path: Path, text: str) -> bool:
    try:
        return _text(load(path)) == text
    except InputError:
        return False
