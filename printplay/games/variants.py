"""New boards that are like a layout: its game's generator, with the options that would make it."""

from __future__ import annotations

import re
import shlex
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printplay.board.model import Board, CheckError, Graph, Problem
from printplay.board.surface import Surface
from printplay.core.confinement import known_name
from printplay.core.errors import UnmetError
from printplay.core.messages import listing
from printplay.core.options import IntRange, Option, resolve_options
from printplay.games.game import BROKEN, UNNAMED, Game
from printplay.games.head_starts import head_start_left_out

if TYPE_CHECKING:
    from printplay.art.kit import KitSettings
    from printplay.draw.geometry import Size
    from printplay.engine.engine import Engine
    from printplay.games.artwork import Artwork

_SETTING = re.compile(r"(?<!\S)([a-z][\w-]*)=([\w–-]+(?:\.\.\d+)?)")


def origin_of(label: str) -> str:
    """What a command names to get variants of the layout with that label."""
    return "FILE" if label == UNNAMED else shlex.quote(known_name(label))


def options_like(game: Game, board: Board) -> dict[str, str]:
    """The options that the board's notes name, and those that can be measured on it, as typed.

    A measure wins, since the file may have been edited. One outside its option's range is left out.
    """
    made = (note for note in reversed(board.notes) if note.startswith("Made "))
    noted = {name: value for note in made for name, value in _SETTING.findall(note)}
    found = noted | {name: str(value) for name, value in game.measured_options(board).items()}
    return {
        option.name: found[option.name]
        for option in game.options
        if option.name in found and option.kind.parse(found[option.name].lower()) is not None
    }


class Variants(Game):
    """A game whose options default to those of one layout, which `label` names."""

    def __init__(self, game: Game, board: Board, label: str) -> None:
        if not game.schema.is_valid(board.graph):
            raise CheckError(label, (BROKEN,))
        self._game, self._board, self._label = game, board, label
        self.name, self.title, self.players = game.name, game.title, game.players
        self.pacing, self.schema, self.file_format = game.pacing, game.schema, game.file_format
        self.variants, self.sceneries = game.variants, game.sceneries
        self.variant_options = game.variant_options
        self.kept = options_like(game, board)
        self.options = [
            option if _is_a_count(option) else self._defaulted(option) for option in game.options
        ]

    def _defaulted(self, option: Option) -> Option:
        return replace(option, default=self.kept.get(option.name, option.default))

    def for_options(self, options: Mapping[str, object]) -> Game:
        game = self._game.for_options(options)
        return self if game is self._game else type(self)(game, self._board, self._label)

    def require_players(self, players: int) -> None:
        self._game.require_players(players)

    @property
    def origin(self) -> str:
        return origin_of(self._label)

    def generate(self, seed: int, options: Mapping[str, Any], size: Size | None) -> Graph:
        """Unless another length is asked for, it has the layout's counts and, if it can, size."""
        usual = resolve_options(self.options, {})
        if all(options[name] == value for name, value in usual.items() if value is not None):
            own = resolve_options(self._game.options, self.kept)
            options = {name: own[name] if v is None else v for name, v in options.items()}
            if not size and self.sized_board:
                with suppress(UnmetError):
                    return self._game.generate(seed, options, Surface.of(self._board.graph).size)
        return self._game.generate(seed, options, size)

    def changes(self, graph: Graph) -> list[str]:
        unsaid = {(each.name, str(each.default)) for each in self._game.options if each.is_rare}
        kept = listing("=".join(pair) for pair in self.kept.items() if pair not in unsaid)
        afresh = f"Made afresh, starting from the options of {self._source}: {kept}."
        return [afresh, *head_start_left_out(self._board)]

    @property
    def _source(self) -> str:
        return known_name(self._label)

    def check(self, graph: Graph) -> list[Problem]:
        return self._game.check(graph)

    def engine(self, board: Board, variant: str | None = None) -> Engine[Any]:
        return self._game.engine(board, variant)

    def summary(self, board: Board) -> str:
        return self._game.summary(board)

    def artwork(self, board: Board, settings: KitSettings) -> Artwork[Any]:
        return self._game.artwork(board, settings)

    def write(self, board: Board, folder: Path | None = None) -> str:
        return self._game.write(board, folder)

    def sketch(self, board: Board) -> str:
        return self._game.sketch(board)


def _is_a_count(option: Option) -> bool:
    """Such a number follows the board's length, unless it is given."""
    return option.default is None and isinstance(option.kind, IntRange)
