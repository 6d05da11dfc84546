"""Other rules that are chosen by name, such as no-cards, in a new board or a kit."""

from collections.abc import Mapping

from printplay.board.model import Board
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.messages import unknown
from printplay.games.game import Game


def require_variant(game: Game, variant: str | None) -> None:
    if variant is not None and variant not in game.variants:
        if not game.variants:
            raise InputError(f"{game.title} has no variants. Leave the variant out.")
        raise InputError(unknown("variant", str(variant), game.variants))


def options_with(
    game: Game, options: Mapping[str, object] | None, variant: str | None
) -> Mapping[str, object]:
    """The options, with those that the variant stands for."""
    options, implied = options or {}, _implied_options(game, variant)
    for name, value in implied.items():
        if str(options.get(name, value)).strip().lower() != value:
            raise InputError(
                Message(
                    Argument("variant", variant),
                    f" means {name}={value}, so it cannot go with ",
                    Argument("options", f"{name}={options[name]}"),
                    ". Leave one of them out.",
                )
            )
    return {**options, **implied}


def board_with(game: Game, board: Board, variant: str | None) -> Board:
    """The same board, to be played by the variant's rules."""
    for name, value in _implied_options(game, variant).items():
        board = game.changed(board, name, value)
    return board


def _implied_options(game: Game, variant: str | None) -> Mapping[str, str]:
    require_variant(game, variant)
    if variant is None:
        return {}
    if variant not in game.variant_options:
        raise InputError(
            Message(
                f"every kit of {game.title} has the rules of '{variant}' on its rule sheet, and "
                "it is played on the same board. Leave out ",
                Argument("variant"),
                ".",
            )
        )
    return game.variant_options[variant]
