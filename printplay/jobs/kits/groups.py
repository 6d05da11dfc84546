"""Dividing a class into groups that suit a game."""

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.messages import players_range
from printplay.core.options import require_int
from printplay.games.game import Game
from printplay.sheets.groups import ClassGroups

MOST_SETS = 200

_USUAL_GROUP = 4


def divide_class(
    game: Game, copies: int | None, students: int | None, group_size: int | None
) -> ClassGroups | None:
    """None for a single kit."""
    if group_size is not None and (type(group_size) is not int or group_size not in game.players):
        raise InputError(
            Message(
                f"{game.title} is for {players_range(game.players)}, so a group cannot be of "
                f"{group_size!r}. Give a ",
                Argument("group_size"),
                " in that range.",
            )
        )
    if students is None:
        if copies is None and group_size is not None:
            raise InputError(
                Message("a group size needs a class to divide. Add ", Argument("students"), ".")
            )
        if copies is None:
            return None
        require_int("the number of copies", copies, 1, MOST_SETS)
        return ClassGroups(copies, seats=group_size)
    if copies is not None:
        raise InputError(
            Message(
                Argument("students"),
                " settles the number of sets. Leave out ",
                Argument("copies"),
                ".",
            )
        )
    size = group_size or min(max(_USUAL_GROUP, game.players[0]), game.players[-1])
    require_int("the number of students", students, game.players[0], MOST_SETS * size)
    sets = -(-students // size)
    if students // sets < max(game.players[0], min(2, size)):  # nobody is left to play alone
        sets = max(1, students // size)
    each, extra = divmod(students, sets)
    groups = tuple(each + (number < extra) for number in range(sets))
    return ClassGroups(sets, groups, min(groups[0], game.players[-1]))
