"""The part of a layout file that is the same for every game."""

import hashlib
import re
from collections.abc import Collection
from itertools import takewhile
from pathlib import Path

import msgspec

from printplay.board.head_start import ATTRIBUTE, KEY, head_start_line
from printplay.board.markup_in_files import with_icons_named_from
from printplay.board.model import Board, Graph
from printplay.board.toml_text import toml_value
from printplay.core.messages import nearest, unknown
from printplay.core.tomlfile import TomlFile

FORMAT = 1
MAX_SEED = 10**15

_STAMP = "# printplay uses this line to notice your edits and keep them: "
_STAMP_LINE = re.compile(rf"^{re.escape(_STAMP)}(\w*)\n?", re.MULTILINE)
_EDITED_AS_A_NAME = re.compile(r"Seed ([0-9]{1,15}), edited|Edited")  # as release 1.0 saved it


class Header(msgspec.Struct, kw_only=True):
    """The keys of every layout file. A game's schema extends it."""

    format: int
    game: str
    name: str | None = None
    seed: int | None = None
    edited: bool = False
    head_start: object = msgspec.field(default=None, name=KEY)


def game_of(file: TomlFile, games: Collection[str]) -> str:
    """The name of the file's game. Raises an error if the format or the game is unknown."""
    for key, example in (("format", FORMAT), ("game", f'"{next(iter(games))}"')):
        if key not in file.data:
            line = f"{key} = {example}"
            if misspelt := next((other for other in file.data if nearest(other, [key])), None):
                raise file.error(misspelt, f"unknown key. Did you mean '{key}'? Write: {line}")
            raise file.error(key, f"is missing. Add a line such as this at the top: {line}")
    file.require_format(FORMAT)
    typed = str(file.data["game"])
    if (game := typed.strip().lower()) not in games:
        raise file.error("game", unknown("game", typed, games))
    return game


def board_of(file: TomlFile, graph: Graph) -> Board:
    """The board with that graph, and with the name, seed and opening comments of its file."""
    header = msgspec.convert(file.data, Header)
    if header.seed is not None and not 0 <= header.seed <= MAX_SEED:
        raise file.error("seed", f"must be from 0 to {MAX_SEED:,}. You can also remove the line.")
    lines = _STAMP_LINE.sub("", file.text).strip().split("\n")
    comments = takewhile(lambda line: line.startswith("#"), lines)
    notes = tuple(line[1:].strip() for line in comments)
    game, name = header.game.strip().lower(), (header.name or "").strip()
    if header.seed is None and (old := _EDITED_AS_A_NAME.fullmatch(name)):
        return Board(game, graph, None, int(old[1]) if old[1] else None, notes, edited=True)
    return Board(game, graph, name or None, header.seed, notes, edited=header.edited)


def layout_text(board: Board, body: str, folder: Path | None = None) -> str:
    """The whole file, given the game's own keys as `body`, to be saved in `folder`."""
    lines = [f"# {line}".rstrip() for note in board.notes for line in note.splitlines() or [""]]
    lines += [f"format = {FORMAT}", f'game = "{board.game}"']
    if board.name:
        lines.append(f"name = {toml_value(board.name)}")
    if board.seed is not None:
        lines.append(f"seed = {board.seed}")
    if board.edited:
        lines.append("edited = true")
    if entries := board.graph.graph.get(ATTRIBUTE):
        comment = f"in order of play, and only for {len(entries)} players"
        lines.append(f"{head_start_line(board.graph)}  # {comment}")
    text = "\n".join([*lines, body])
    text = with_icons_named_from(folder, text) if folder else text
    return f"{_STAMP}{_fingerprint(text)}\n{text}"


def without_stamp(text: str) -> str:
    """The text without printplay's stamp, so that it counts as edited and is not overwritten."""
    return _STAMP_LINE.sub("", text)


def is_untouched(text: str) -> bool:
    """Whether printplay wrote this text and nobody has changed it since."""
    stamp = _STAMP_LINE.match(text)
    return stamp is not None and stamp[1] == _fingerprint(text[stamp.end() :])


def _fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
