"""A space's `price` is printed, and only an effect makes anyone pay it."""

from collections.abc import Iterator

from printplay.board.model import Problem
from printplay.core.messages import first_few, quoted
from printplay.engine.ruleset import effects as fx
from printplay.engine.ruleset.model import Space
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.loops import SQUARE, is_loop_drawn


def amount_of(price: str) -> int | None:
    """The number that a price is, if it has no other words."""
    return int(price) if price.isascii() and price.isdecimal() and len(price) < 10 else None


def label_warnings(board: CustomBoard) -> Iterator[Problem]:
    labels = board.keys.labels or {}
    styled = [s for s, it in labels.items() if it.price or it.colour or it.icon or it.picture]
    styled = [space for space in styled if space not in board.words]
    if lost := [s for s, it in labels.items() if it.word and s not in board.words]:
        message = (
            f"The word on {first_few([*map(quoted, lost)], ', ')} is not printed: only a plain "
            "space that shows just its number has room for one. Move it in [board.labels]."
        )
        yield Problem("not-printed", message, tuple(s for s in lost if s in board.nodes))
    if styled and not is_loop_drawn(board.graph):
        message = (
            "Only a square or a wheel prints the prices, colours and pictures in [board.labels]. "
            "On this board, give them to a kind in [spaces]."
        )
        yield Problem("not-printed", message, tuple(s for s in styled if s in board.nodes))
    if board.keys.picture and not (board.keys.shape == SQUARE and is_loop_drawn(board.graph)):
        message = "Only a square has a middle for the board's 'picture'. Make it the 'background'."
        yield Problem("not-printed", message)
    unpaid = [space for space in board.nodes if board.ruleset.goal and _is_unpaid(board, space)]
    if unpaid:
        names = first_few([quoted(board.name_of(space)) for space in unpaid], ", ")
        message = (
            f"Printed but not simulated: the price of {names}. No effect there charges that much. "
            'To have it played, write one such as: do = "may pay 3 coin: gain 1 star"'
        )
        yield Problem("not-simulated", message, tuple(unpaid))


def _is_unpaid(board: CustomBoard, space: str) -> bool:
    label, rules = (board.keys.labels or {}).get(space), board.ruleset.spaces[space]
    kind = board.keys.spaces.get(rules.kind)
    price = str((label and label.price) or (kind and kind.price) or "")
    return bool(price) and not is_charged(price, rules)


def is_charged(price: str, rules: Space) -> bool:
    parts = [part for each in (rules.do, rules.on_pass) if each for part in fx.parts_of(each)]
    charged = [part.count for part in parts if isinstance(part, fx.Lose | fx.Give)]
    charged += [n for part in parts if isinstance(part, fx.MayPay) for _, n in part.amounts]
    digits = "".join(filter(str.isdecimal, price))  # "£3" is paid with 3 of something
    return digits in map(str, charged)
