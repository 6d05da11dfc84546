"""A trap, an endless chain or a deadlock, in words that say what to change."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from printplay.board.model import Problem
from printplay.core.feedback import Message, Reworded
from printplay.core.messages import counted, first_few, listing
from printplay.engine.ruleset import effects as fx
from printplay.engine.ruleset.model import Have, Laps, Reach
from printplay.engine.ruleset.sentence import EffectError
from printplay.engine.ruleset.vocabulary import Vocabulary
from printplay.games.custom.board import FINISH, PLAIN, START, CustomBoard
from printplay.games.custom.subjects import name_from
from printplay.themes.nouns import counted_name

if TYPE_CHECKING:
    from printplay.engine.ruleset.flaws import Flaw
    from printplay.engine.ruleset.proof import Findings
    from printplay.engine.ruleset.state import State


def findings(board: CustomBoard) -> Findings:
    from printplay.engine.ruleset.proof import check  # imports numpy

    return check(board.ruleset)


def label(board: CustomBoard, space: fx.SpaceId) -> str:
    """'12', or '12 (mine)': as the file names it."""
    kind = board.nodes[space]["kind"]
    return str(space) if kind in (PLAIN, START, FINISH, space) else f"{space} ({kind})"


def labels(board: CustomBoard, spaces: Sequence[fx.SpaceId], last: str = "and") -> str:
    return _Names(board).spaces(spaces, last)


class _Names(NamedTuple):
    """The file's keys or, for someone who has only seen the board, the names that it prints."""

    board: CustomBoard
    are_printed: bool = False

    def space(self, space: fx.SpaceId) -> str:
        if not self.are_printed:
            return label(self.board, space)
        name, kind = self.board.name_of(str(space)), self.board.nodes[space]["kind"]
        name = f"space {name}" if name[-1:].isdigit() else name
        if kind in (PLAIN, START, FINISH, space):
            return name
        return f"{name} ({self.board.keys.spaces[kind].name or name_from(kind)})"

    def spaces(self, spaces: Sequence[fx.SpaceId], last: str = "and") -> str:
        names = [*map(self.space, spaces)]
        return listing(names, last) if len(names) <= 8 else first_few(names, ", ", 7)

    def bare(self, space: fx.SpaceId) -> str:
        return self.space(space) if self.are_printed else str(space)

    def resource(self, key: str, count: int | None = None) -> str:
        if not self.are_printed:
            return key
        return counted_name(self.board.keys.resources[key].name or name_from(key).lower(), count)


def problem_of(board: CustomBoard, flaw: Flaw) -> Problem:
    from printplay.engine.ruleset.analysis import analysis_of
    from printplay.engine.ruleset.story import story

    line = flaw.line
    rules = analysis_of(board.ruleset.seated(line.players)).rules
    explain = {"trap": _trap, "endless": _endless, "deadlock": _deadlock}[flaw.code]
    game = line.played(rules)
    plain, printed = (explain(_Names(board, each), flaw, game) for each in (False, True))
    message = Message(Reworded(plain, printed))
    if turns := story(rules, line, partial(label, board), flaw.code == "endless"):
        opening = f" A game of {counted(line.players, 'player')} that gets there:"
        # The studio has a button to watch that game.
        message = Message(message, Reworded("\n    ".join([opening, *turns]), ""))
    return Problem(flaw.code, message, flaw.spaces)


def _trap(names: _Names, flaw: Flaw, game: State) -> str:
    board = names.board
    ruleset, seat, goal = board.ruleset, flaw.seat or 0, board.ruleset.goal
    counts = dict(zip(ruleset.resources, game.counts_of(seat), strict=False))
    needed = goal.amounts if isinstance(goal, Reach | Have) else ()
    short = {key: least for key, least in needed if counts[key] < least}
    held = (f"{counts[key]} {names.resource(key, counts[key])}" for key in short)
    having = f" with {listing(held)}" if short else ""
    where = f" on {names.spaces(flaw.spaces, 'or')}" if flaw.spaces else ""
    places = [game.places[pawn] for pawn in game.pawns_of(seat)]
    dead_ends = [place for place in places if not game.rules.routes[seat].ways[1][place]]
    stuck = [game.rules.ids[place] for place in dead_ends if place != game.rules.home]
    is_jam = flaw.seat is None and 1 < len(flaw.spaces) <= game.players * ruleset.pawns
    if is_jam and ruleset.meeting in ("swap", "bump") and game.players > 1:
        return (
            f"Pawns on {names.spaces(flaw.spaces)} can do nothing but {ruleset.meeting} each "
            "other, so nobody can win. Make a space there safe, or choose another meeting."
        )
    fix = "Add a way on from there, or change what keeps sending a pawn back."
    if impossible := _impossible_wait(board, [game.holds[pawn] for pawn in game.pawns_of(seat)]):
        fix = f"Its wait cannot end: {impossible.removesuffix('.')}."
    elif over := [key for key, least in short.items() if least > ruleset.resources[key].max]:
        fix = f"Raise the max of {names.resource(over[0])}: it is {ruleset.resources[over[0]].max}."
    elif isinstance(goal, Reach) and ruleset.pawns > 1 and ruleset.spaces[goal.space].do:
        end = names.bare(goal.space)
        fix = f"The effect of {end} acts on each pawn but the last. Let pawns stay there."
    elif stuck and ruleset.spaces and not ruleset.is_two_way:
        effect = f'"go to {game.rules.ids[0]}"'
        fix = f"Lead a path on from {names.bare(stuck[0])}, or give it an effect such as {effect}."
    elif short:
        wanted = listing(map(names.resource, short))
        fix = f"Add a way to gain {wanted} from there, or ask for less to win."
    elif isinstance(goal, Laps):
        fix = "Lead a path from there round to Start. A 'go to' passes nothing, so it ends no lap."
    elif ruleset.finish != "reach" and len(flaw.spaces) <= 2:
        fix = 'No roll gets there exactly. Put a 1 on the die, or set finish = "reach".'
    return f"A player can be left{where}{having}, and can then never win. {fix}"


def _impossible_wait(board: CustomBoard, holds: Sequence[object]) -> str:
    names = Vocabulary(roll=board.ruleset.roll)
    try:
        for hold in filter(None, holds):
            if isinstance(hold, int):
                names.require_total(hold)
            elif hold == "doubles":
                names.require_doubles()
    except EffectError as error:
        return " ".join(error.faults)
    return ""


def _endless(names: _Names, flaw: Flaw, game: State) -> str:
    if not flaw.spaces:
        return "A roll or a card always leads to another, so a turn can never end. Change one."
    one = "it" if len(flaw.spaces) == 1 else "one of them"
    return (
        f"A chain of effects comes back to {names.spaces(flaw.spaces)} for ever, so a turn can "
        f"never end. Move or change {one}."
    )


def _deadlock(names: _Names, flaw: Flaw, game: State) -> str:
    where = f" on {names.spaces(flaw.spaces)}" if flaw.spaces else ""
    if "rescue" not in game.holds:
        return (
            f"Pawns{where} can block each other for ever. Make a space there safe, or choose "
            "another meeting."
        )
    who = "A lone player" if game.players == 1 else f"All {game.players} players"
    fix = 'Use "wait for 6" or "miss a turn" instead'
    if game.players < 8 and len(flaw.spaces) >= game.players:
        fix += ", or ask for more players than there are spaces that hold one"
    return f"{who} can be held{where}, with nobody left to come to the rescue. {fix}."
