"""Whether a Capital Punishment board is legal, can always be won, and gives games that end."""

from collections.abc import Iterator
from itertools import chain, combinations

from printplay.board.model import Graph, Problem
from printplay.board.winnable import move_graph, named_spaces, reachable_from, stranded
from printplay.core.feedback import KindName, Message, Reworded, quoted_kind
from printplay.core.messages import listing
from printplay.draw.geometry import EPSILON
from printplay.engine.bots import DEFAULT_BOT
from printplay.engine.simulate import SimulationConfig, play_games
from printplay.games.capital_punishment.board import (
    CHAIR,
    DEATH_ROW,
    LIFE,
    STREET,
    TOWER,
    CapitalPunishmentBoard,
    shortcut_block,
)
from printplay.games.capital_punishment.engine import CapitalPunishmentEngine
from printplay.games.capital_punishment.moves import DIE, TOTALS, Moves
from printplay.games.capital_punishment.rules import PLAYERS

COUNTS = {"safe": 4, "extra-die": 3, "white": 3}
SHORTCUTS = 3

_TRIAL_GAMES, _TRIAL_ROUNDS = 3, 200  # the usual game takes about 60
_SAFE = KindName("safe", "Safe")


def problems(graph: Graph) -> list[Problem]:
    return faults(graph) or list(_games_end(graph))


def faults(graph: Graph) -> list[Problem]:
    """The problems that can be found without playing a game."""
    board, moves = CapitalPunishmentBoard(graph), Moves(graph)
    return [
        *_counts(board),
        *_shortcuts(board),
        *_ring(board),
        *_corners(board),
        *_transfer(board),
        *_criminals(moves),
        *_liberals(moves),
    ]


def _counts(board: CapitalPunishmentBoard) -> Iterator[Problem]:
    for kind, wanted in COUNTS.items():
        if len(found := tuple(board.of_kind(kind))) != wanted:
            where = f" ({listing(found)})" if found else ""
            fix = Message("Make a block ", quoted_kind(kind))
            if len(found) > wanted:
                fix = Message("Make the surplus ", quoted_kind("block"))
            fault = Message(f"{wanted} ", KindName(kind), f" blocks, not {len(found)}{where}")
            message: str = Message("There must be ", fault, ". ", fix, ".")
            yield Problem("counts", message, found)
    if len(board.shortcuts) != SHORTCUTS:
        message = (
            f"There must be {SHORTCUTS} shortcuts, not {len(board.shortcuts)}. "
            "Give each a [[shortcut]] table."
        )
        yield Problem("counts", message, tuple(shortcut.head for shortcut in board.shortcuts))


def _shortcuts(board: CapitalPunishmentBoard) -> Iterator[Problem]:
    heads = [shortcut.head for shortcut in board.shortcuts]
    for index, shortcut in enumerate(board.shortcuts):
        head, end = shortcut.head, shortcut_block(index, len(shortcut.blocks))
        name = f"The shortcut from block {head}"
        if board.ring[head - 1].kind != "safe" or head in heads[:index]:
            message: str = Message(
                f"{name} must leave from a ",
                _SAFE,
                " block of its own. ",
                Reworded("Change its 'from'.", Message("Make that block ", _SAFE, " again.")),
            )
            yield Problem("shortcut", message, (head,))
        if [block.kind for block in shortcut.blocks] != [
            *["block"] * (len(shortcut.blocks) - 1),
            "white",
        ]:
            message = f"{name} must be plain blocks, then a white one at {end}. Change their kinds."
            yield Problem("shortcut", message, (head, end))
        short, long = len(shortcut.blocks) + 1, len(board.ring) + 1 - head
        if short >= long:
            message = (
                f"{name} is {short} steps to prison, and the long way only {long}. "
                "Shorten it, or start it earlier."
            )
            yield Problem("shortcut-too-long", message, (head, end))
        white, death_row = shortcut.blocks[-1].spot, board.rooms[DEATH_ROW]
        if white.gap_to(death_row) > white.size + EPSILON:
            message = f"{name} must end beside Death Row, but {end} is far from it. Move it closer."
            yield Problem("shortcut", message, (end, DEATH_ROW))


def _ring(board: CapitalPunishmentBoard) -> Iterator[Problem]:
    last = len(board.ring)
    if last < TOTALS[-1]:
        message = (
            f"Criminals enter on blocks {TOTALS[0]} to {TOTALS[-1]}, but the ring has only {last}. "
            "Add blocks."
        )
        yield Problem("entry", message, (last,))
    if board.ring[-1].kind != "safe":
        message = Message(
            f"Block {last}, just before ",
            KindName(LIFE, "Life Imprisonment"),
            ", must be ",
            _SAFE,
            ". Make it ",
            quoted_kind("safe"),
            ".",
        )
        yield Problem("last-safe", message, (last,))
    if not isinstance(board.tower_joins, int):
        message = f"The Tower must join a ring block, not {board.tower_joins}. Change its 'joins'."
        yield Problem("tower", message, (TOWER, board.tower_joins))


def _corners(board: CapitalPunishmentBoard) -> Iterator[Problem]:
    corners = [space for space in board.of_kind("extra-die") if isinstance(space, int)]
    for first, second in combinations(corners, 2):
        if (apart := min(second - first, len(board.ring) - second + first)) <= DIE[-1]:
            message = Message(
                KindName("extra-die", "Extra-die"),
                f" blocks {first} and {second} are {apart} apart, so one could lead to "
                f"the other. Put them at least {DIE[-1] + 1} apart.",
            )
            yield Problem("extra-die", message, (first, second))


def _transfer(board: CapitalPunishmentBoard) -> Iterator[Problem]:
    ends = board.rooms[LIFE].centre, board.rooms[DEATH_ROW].centre
    for name, box in board.surface.panels.items():
        if box.gap_to_line(*ends) < board.surface.space / 4:
            message = Message(
                f"The panel '{name}' hides the arrow from ",
                KindName(LIFE),
                " to ",
                KindName(DEATH_ROW),
                ". Move it aside.",
            )
            yield Problem("hidden-arrow", message, (LIFE, DEATH_ROW))


def _criminals(moves: Moves) -> Iterator[Problem]:
    goal = moves.place[DEATH_ROW]
    onward = {
        place: [*moves.sentences[place], *chain(*moves.criminal[place])]
        for place in range(len(moves.spaces))
        if place != goal
    }
    if stuck := stranded(moves.place[STREET], goal, onward):
        named, spaces = named_spaces(moves.spaces, stuck)
        message = f"A Criminal on {named} can never reach prison. End each shortcut in 'white'."
        yield Problem("criminal-stuck", message, spaces)


def _liberals(moves: Moves) -> Iterator[Problem]:
    """A Liberal who can step onto a block can step off it the same way, so reaching is enough."""
    onward = {place: chain(*moves.liberal[place]) for place in range(len(moves.spaces))}
    reached = reachable_from(moves.place[TOWER], move_graph(onward))
    if barred := [place for place in reached if moves.kinds[place] in (DEATH_ROW, CHAIR, STREET)]:
        named, spaces = named_spaces(moves.spaces, barred)
        message = f"A Liberal could enter {named}. Join the Tower to a ring block."
        yield Problem("liberal-trespass", message, spaces)
    hunted = [
        p for p, kind in enumerate(moves.kinds) if kind in ("block", "extra-die", "white", LIFE)
    ]
    if missed := set(hunted).difference(reached):
        named, spaces = named_spaces(moves.spaces, missed)
        message = (
            f"No Liberal can reach {named}, so a Criminal there could not be sprung. Join the "
            "Tower to the ring, and keep white blocks to the ends of shortcuts."
        )
        yield Problem("liberal-reach", message, spaces)


def _games_end(graph: Graph) -> Iterator[Problem]:
    config = SimulationConfig([DEFAULT_BOT] * PLAYERS[0], 0, _TRIAL_ROUNDS)
    tally = play_games(CapitalPunishmentEngine(graph), config, range(_TRIAL_GAMES), detailed=False)
    if tally.wins.total() < tally.games:
        message = f"A bots' game had no winner after {_TRIAL_ROUNDS} rounds. Shorten the ring."
        yield Problem("endless", message)
