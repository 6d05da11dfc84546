"""Whether a Choppah board is legal and playable. A fix is tested before it is suggested."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from printplay.board.head_start import places_ahead
from printplay.board.model import Graph, Problem
from printplay.core.feedback import KindName, Message, OptionName, Reworded, joined, quoted_kind
from printplay.core.messages import first_few, number_ranges
from printplay.games.choppah.board import (
    KINDS,
    MOVERS,
    ChoppahBoard,
    clashes,
    tile_counts,
)
from printplay.games.choppah.rules import Rules
from printplay.games.choppah.traps import is_playable, trapped
from printplay.layout.grid import STEPS, Cell, cells_of, contacts, overlaps, path_of


def problems(graph: Graph) -> list[Problem]:
    board = ChoppahBoard(graph)
    return [*_counts(board), *_ends(board), *_shape(board), *_clashes(board), *_traps(board)]


def _tiles(numbers: Sequence[int]) -> str:
    return f"tile{'s' if len(numbers) > 1 else ''} {number_ranges(numbers)}"


def _counts(board: ChoppahBoard) -> Iterator[Problem]:
    wanted, found = tile_counts(board.house), Counter(board.kinds)
    wrong = [kind for kind in KINDS if found[kind] != wanted[kind]]
    if not wrong:
        return
    places = {kind: [i for i, other in enumerate(board.kinds) if other == kind] for kind in wrong}
    where = {kind: f" ({_tiles(places[kind])})" if found[kind] else "" for kind in wrong}
    faults = (
        Message(f"{found[kind]} ", KindName(kind), f"{where[kind]} instead of {wanted[kind]}")
        for kind in wrong
    )
    surplus, missing = (
        joined(
            Message(f"{count:,} ", KindName(kind), " tiles" if count > 1 else " tile")
            for kind, count in difference.items()
        )
        for difference in (found - Counter(wanted), Counter(wanted) - found)
    )
    if surplus and missing:
        fix = "Replace " + surplus + " with " + missing
    else:
        fix = "Remove " + surplus if surplus else "Add " + missing
    spaces = [tile for kind in wrong if found[kind] > wanted[kind] for tile in places[kind]]
    yield Problem(
        "tile-count",
        Message(
            "The tile counts are wrong: ",
            joined(faults, "; ", "; "),
            ". " + fix,
            Reworded(", or declare a variant under [house].", ": click a tile to change it."),
        ),
        tuple(sorted(spaces or (tile for tiles in places.values() for tile in tiles))),
    )


def _ends(board: ChoppahBoard) -> Iterator[Problem]:
    for tile, kind, place in ((0, "start", "first"), (board.goal, "helicopter", "last")):
        if board.kinds[tile] != kind:
            elsewhere = [board.kinds.index(kind)] if kind in board.kinds else []
            right, wrong = quoted_kind(kind), quoted_kind(board.kinds[tile])
            fix = (
                f"Swap it with tile {elsewhere[0]}"
                if elsewhere
                else Message("Change it to ", right)
            )
            fault = Message(f"Tile {tile} is the {place}, so it must be ", right, ", not ", wrong)
            yield Problem("ends", Message(fault, ". ", fix, "."), (tile, *elsewhere))


def _shape(board: ChoppahBoard) -> Iterator[Problem]:
    # Tiles on top of each other touch as well, so only the overlap is reported.
    if pairs := overlaps(board.cells):
        code, fault, other_fix = "overlap", "lie on the same square", Reworded("")
    elif not board.may_touch and (pairs := contacts(board.cells)):
        code, fault = "touching", "share an edge but do not follow each other"
        other_fix = Reworded(
            ', or add the line touching = "forgiving"',
            Message(", or set ", OptionName("touching", "forgiving")),
        )
    else:
        return
    reroute = Reworded(
        _reroute(board, *pairs[0]), "Click a tile between them and change the way the trail turns"
    )
    named = first_few([f"{first} and {second}" for first, second in pairs])
    yield Problem(
        code,
        Message(f"Tiles {named} {fault}. ", reroute, other_fix, "."),
        tuple(sorted({tile for pair in pairs for tile in pair})),
    )


def _reroute(board: ChoppahBoard, first: int, second: int) -> str:
    def is_legal(cells: Sequence[Cell]) -> bool:
        return not overlaps(cells) and (board.may_touch or not contacts(cells))

    path = path_of(board.cells)
    for step in reversed(range(first, second)):
        for letter in STEPS:
            if is_legal(cells_of(path[:step] + letter + path[step + 1 :])):
                return f"Change step {step + 1} of the path from {path[step]} to {letter}"
    return f"Open out the path, starting with steps {first + 1} to {second}"


def _clashes(board: ChoppahBoard) -> Iterator[Problem]:
    for tile in clashes(board.kinds):
        fix = _swap(board, [tile + 1]) or "Put another tile between them"
        yield Problem(
            "retreat-after-advance",
            Message(
                KindName("retreat", "Retreat"),
                f" tile {tile + 1} comes directly after ",
                KindName("advance"),
                f" tile {tile}, so a pawn would bounce between them for ever. {fix}.",
            ),
            (tile, tile + 1),
        )


def _can_be_walked(board: ChoppahBoard) -> bool:
    """Whether every tile sends a pawn somewhere on the board."""
    kinds = board.kinds
    return (kinds[0], kinds[-1]) == ("start", "helicopter") and kinds.count("tunnel") % 2 == 0


def _traps(board: ChoppahBoard) -> Iterator[Problem]:
    if not _can_be_walked(board) or clashes(board.kinds):
        return
    rules = Rules.of(board.house)
    if stuck := sorted(trapped(board.kinds, rules, places_ahead(board.graph))):
        # The furthest stuck pawn is thrown back by every tile that it can reach.
        ahead = range(stuck[-1] + 1, stuck[-1] + 1 + rules.longest_roll)
        wall = [tile for tile in ahead if board.kinds[tile] in MOVERS]
        fix = _swap(board, wall) or "Put a blank tile among them"
        yield Problem(
            "trap",
            f"A pawn on {_tiles(stuck)} can never get past {_tiles(wall)}, which always send it "
            f"back. {fix}.",
            (*stuck, *wall),
        )


def _swap(board: ChoppahBoard, culprits: Iterable[int]) -> str | None:
    """Advice to swap a culprit with the nearest blank that makes the board playable, if any."""
    if not _can_be_walked(board):
        return None
    blanks = [tile for tile, kind in enumerate(board.kinds) if kind == "blank"]
    swaps = sorted((abs(tile - blank), tile, blank) for tile in culprits for blank in blanks)
    for _, tile, blank in swaps:
        kinds = list(board.kinds)
        kinds[tile], kinds[blank] = kinds[blank], kinds[tile]
        if is_playable(kinds, Rules.of(board.house)):
            return f"Swap tile {tile} with tile {blank}"
    return None
