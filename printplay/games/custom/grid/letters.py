"""Which kind of space each letter of a map names."""

from collections.abc import Collection, Mapping

from printplay.core.errors import InputError
from printplay.core.messages import first_few, listing, quoted
from printplay.games.custom.keys import FINISH, PLAIN, START

HOLE, BLANK = ".", "-"

_ENDS = {"S": START, "F": FINISH}


def kind_of(
    letter: str, letters: Mapping[str, str], placed: Collection[str], used: Collection[str]
) -> str:
    """`letters` has each table's own letter, or "". `used` are all the letters of the map.

    Kinds that are `placed` by other means are the last to be known by their first letter.
    """
    folded = letter.casefold()
    unlettered = [kind for kind, own in letters.items() if not own]
    initials = [kind for kind in unlettered if kind.casefold().startswith(folded)]
    end = _ENDS.get(letter.upper())
    others = [kind for kind in initials if kind != end]
    # S is Start and s is the sea. Only a map that is all in capitals may mean the sea by S.
    is_claimed = not any(map(str.islower, used)) and any(kind not in placed for kind in others)
    is_an_end = letter in _ENDS and not is_claimed and not letters.get(_ENDS[letter])
    if end and others and letter.islower() and letter.upper() in used:
        initials = others
    for kinds in (
        [kind for kind, own in letters.items() if own == letter],
        [kind for kind in unlettered if kind == letter],
        [PLAIN] * (letter == BLANK),
        [_ENDS[letter]] if is_an_end else [],
        [kind for kind, own in letters.items() if (own or kind).casefold() == folded],
        [kind for kind in initials if kind not in placed],
        initials,
        [kind for kind in (PLAIN, START, FINISH) if kind[0] == folded],
    ):
        if len(kinds) > 1:
            raise InputError(
                f"the letter {quoted(letter)} could mean {listing(map(quoted, kinds), 'or')}. "
                f'Say which in its table: letter = "{letter}"'
            )
        if kinds:
            return kinds[0]
    known = [f"{own or kind[0]} for {kind}" for kind, own in letters.items() if kind not in placed]
    choices = first_few([*known, f"{BLANK} for a plain cell", f"{HOLE} for a hole"], ", ", 12)
    raise InputError(
        f"the letter {quoted(letter)} names no kind of space. Use {choices}; or give a [spaces] "
        f'table: letter = "{letter}"'
    )
