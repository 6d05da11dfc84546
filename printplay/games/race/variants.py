"""New races that keep a layout's title, words, questions, rules, length and shape."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from itertools import cycle
from typing import Any

from printplay.board.model import Board, Graph
from printplay.core.errors import InputError, UnmetError
from printplay.core.items import Content, Item
from printplay.core.messages import first_few, listing, quoted
from printplay.draw.geometry import Size
from printplay.games.game import Game
from printplay.games.race.board import (
    CARD,
    EFFECTS,
    LADDER,
    PLAIN,
    QUESTION_DECK,
    SLIDE,
    RaceBoard,
    set_label,
)
from printplay.games.race.generate import random_board
from printplay.games.race.placement import least_space
from printplay.games.variants import Variants

_COUNTED = {"ladders": LADDER, "slides": SLIDE, **{kind: kind for kind in EFFECTS}}


def measured_options(race: RaceBoard) -> dict[str, object]:
    return {
        "spaces": race.spaces,
        "track": race.track,
        **{name: len(race.of_kind(kind)) for name, kind in _COUNTED.items()},
        "deck": race.deck,
        "die": len(race.die),
        "finish": race.finish,
        "blank": race.is_blank,
        "one-sheet": race.is_one_sheet,
    }


class RaceVariants(Variants):
    def __init__(self, game: Game, board: Board, label: str) -> None:
        super().__init__(game, board, label)
        self._race = RaceBoard(board.graph)

    def options_for(
        self, options: Mapping[str, object], content: Content, may_size: bool
    ) -> Mapping[str, object]:
        return self._game.options_for(options, content, False)  # the layout sets the length

    def generate(self, seed: int, options: Mapping[str, Any], size: Size | None) -> Graph:
        old = self._race
        if old.questions and options["deck"] != QUESTION_DECK:
            raise InputError(f"{self._label} has questions, and a chance deck has none.")
        graph = self._bare(seed, self._completed(options), size)
        graph.graph.update(title=old.title, questions=deepcopy(old.graph.graph["questions"]))
        add_labels(graph, old)
        return graph

    def _completed(self, options: Mapping[str, Any]) -> dict[str, Any]:
        """Special spaces keep their share of the track."""
        old, values = self._race, dict(options)
        values["spaces"] = spaces = options["spaces"] or old.spaces
        values["space-width"] = max(options["space-width"], least_space(old))
        for name, kind in _COUNTED.items():
            count = len(old.of_kind(kind))
            if values[name] is None and count:
                values[name] = max(1, round(count * spaces / old.spaces))
            elif values[name] is None and (kind != CARD or options["deck"] == old.deck):
                values[name] = 0
        return values

    def _bare(self, seed: int, values: Mapping[str, Any], size: Size | None) -> Graph:
        old = self._race
        has_own_die = values["die"] == int(self.kept.get("die", 6))
        faces = old.die if has_own_die else None
        if not size and values["spaces"] == old.spaces and values["one-sheet"] == old.is_one_sheet:
            with suppress(UnmetError):  # another track may need more room
                return random_board(seed, values, old.surface.size, faces)
        return random_board(seed, values, size, faces)

    def changes(self, graph: Graph) -> list[str]:
        old, new = self._race, RaceBoard(graph)
        same = {
            "title": old.title,
            "words": old.labels,
            "questions": old.questions,
            "length": old.spaces == new.spaces,
            "shape": old.track == new.track,
        }
        kept = listing(name for name, is_kept in same.items() if is_kept)
        moved = {"jumps": new.jumps, "special spaces": new.effects}
        what = listing(name for name, has_some in moved.items() if has_some)
        what = f"its {what} in new places" if what else "its track laid out afresh"
        note = f"Made from {self._source}, with {what}."
        notes = [note + f" It keeps its {kept}." * bool(kept)]
        placed = set(new.labels.values())
        if lost := [quoted(i.name) for i in dict.fromkeys(old.labels.values()) if i not in placed]:
            notes.append(f"Made with too few plain spaces for {first_few(lost, ', ')}.")
        return notes


def add_labels(graph: Graph, old: RaceBoard) -> None:
    for number, item in _placed_labels(old, RaceBoard(graph).of_kind(PLAIN)).items():
        set_label(graph, number, item)


def _placed_labels(old: RaceBoard, places: Sequence[int]) -> dict[int, Item]:
    """The labels in their order. Those of a full board fill the new one, and others keep pace."""
    plain, items = old.of_kind(PLAIN), list(old.labels.values())
    if len(items) == len(plain) or len(items) >= len(places):
        return dict(zip(places, cycle(_one_round(items))))
    ranks = [rank for rank, number in enumerate(plain) if number in old.labels]
    placed, last = {}, -1
    for index, (rank, item) in enumerate(zip(ranks, items, strict=True)):
        latest = len(places) - len(items) + index  # which leaves room for the rest
        last = min(max(last + 1, rank * len(places) // len(plain)), latest)
        placed[places[last]] = item
    return placed


def _one_round(items: Sequence[Item]) -> Sequence[Item]:
    """The list as it was given, if it was short and started again from the top."""
    return next((items[:n] for n in range(1, len(items)) if items[n:] == items[:-n]), items)
