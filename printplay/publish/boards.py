"""Making, reading, checking and saving boards."""

import os
import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from printplay.board.layout_file import MAX_SEED, game_of, is_untouched, layout_text
from printplay.board.model import Board, CheckError, Problem, Verdict
from printplay.core.confinement import reachable
from printplay.core.errors import InputError, UnmetError
from printplay.core.files import PathLike, kept_error, write_files
from printplay.core.inputs import noting_inputs
from printplay.core.options import resolve_options
from printplay.core.paper import find_board_size, spelt_size
from printplay.core.resources import DEFAULT_THEME, ready_made, theme_files
from printplay.core.tomlfile import TomlFile, read_text
from printplay.core.words import counted, nearest, quoted
from printplay.games.game import BROKEN
from printplay.games.registry import find_game, game_names
from printplay.scene.geometry import Size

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


def size_of(board_size: str | None) -> Size | None:
    return None if board_size is None else Size(*find_board_size(board_size))


def draw_seed() -> int:
    return 100_000 + secrets.randbelow(900_000)


def new_boards(
    name: str, count: int, seed: int, options: Mapping[str, object], board_size: str | None
) -> Iterator[Board]:
    game = find_game(name)
    values = resolve_options(game.options, options)
    size = size_of(board_size)
    if size and not game.sized_board:
        raise InputError(
            f"a layout of {name} has no board size. Give that when you build its kit instead."
        )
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
    if not path.suffix and not os.path.isfile(reachable(path)):  # noqa: PTH113 (never raises)
        shipped = ready_made()
        if str(path) in shipped:
            path = shipped[str(path)]
        elif str(path) in game_names():
            raise InputError(f"{path} is a game. Name a layout file, or make one with: generate.")
        elif guess := nearest(str(path), [*game_names(), *shipped]):
            raise InputError(f"{path}: there is no such file or name. Did you mean '{guess}'?")
    file = TomlFile.read(path)
    return find_game(game_of(file, game_names())).read(file)


def check(layout: Board | PathLike, *, theme: PathLike = DEFAULT_THEME) -> Verdict:
    """Whether a board, or a layout file, is legal, playable and printable in that theme."""
    board = layout if isinstance(layout, Board) else load(layout)
    game = find_game(board.game)
    look = None if theme == DEFAULT_THEME else game.theme(theme)  # a theme loads the fonts
    with look.drawing() if look else nullcontext():
        problems = _problems(board)
    if not problems and _may_not_draw(board, theme):
        from printplay.publish.rehearsal import drawing_problems

        problems = tuple(drawing_problems(board, look or game.theme(theme)))
    return Verdict(problems, () if problems else tuple(game.warnings(board)))


def require_sound(board: Board, label: str) -> None:
    """It is not drawn: a playtest has no need, and a build draws it for its own paper and theme."""
    if problems := _problems(board):
        raise CheckError(label, problems)


def _problems(board: Board) -> tuple[Problem, ...]:
    return (*find_game(board.game).problems(board), *_name_problems(board.name or ""))


def _may_not_draw(board: Board, theme: PathLike) -> bool:
    """Drawing takes up to a second, so it is spared where all the words are known to fit."""
    name = board.name or ""
    return (
        len(name) > MAX_NAME // 2
        or not name.isascii()
        or find_game(board.game).has_own_words(board)
        or (theme != DEFAULT_THEME and theme not in theme_files(board.game))
    )


def _name_problems(name: str) -> Iterator[Problem]:
    if len(name) > MAX_NAME:
        yield Problem(
            "name", f"The name {quoted(name)} is too long to print. Keep it to {MAX_NAME} letters."
        )
    elif not (name.isascii() and name.isprintable()):
        from printplay.scene.typefaces import current_typefaces  # loads the fonts

        try:
            current_typefaces().require(name, "regular")
        except InputError as error:
            yield Problem("name", f"{error} Change the key 'name'.")


def save(board: Board, file: PathLike, *, force: bool = False) -> Path:
    """Write the board's layout file. One that somebody edited is replaced only with `force`."""
    if not find_game(board.game).is_whole(board):  # saving would lose the change
        raise CheckError("the board", (BROKEN,))
    write_files(layout_files([(Path(file), board)], force))
    return Path(file)


@noting_inputs()  # apart from the job's own: these files are read only to be replaced
def layout_files(boards: Sequence[tuple[Path, Board]], force: bool) -> dict[Path, bytes]:
    """What to write so that each path holds its board, leaving people's own files alone."""
    files = {}
    for path, board in boards:
        text = _text(board, path)
        if not force and os.path.isfile(path) and not _is_ours(path):  # noqa: PTH113
            if _holds(path, text):
                continue
            raise kept_error([path])
        files[path] = text.encode()
    return files


def _text(board: Board, path: Path) -> str:
    return layout_text(board, find_game(board.game).write_in(board, path.parent))


def _is_ours(path: Path) -> bool:
    try:
        return is_untouched(read_text(path))
    except InputError:
        return False


def _holds(path: Path, text: str) -> bool:
    try:
        return _text(load(path), path) == text
    except InputError:
        return False
