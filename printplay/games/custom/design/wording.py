"""Faults and warnings about a game's file, reworded for someone who has only seen its forms."""

import re
import tomllib
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from printplay.core.data_changes import respelt
from printplay.games.custom.design.spelling import usual_key

_THINGS = {
    "spaces": "the space “{}”",
    "decks": "the deck “{}”",
    "resources": "the resource “{}”",
    "parts": "the part “{}”",
    "rolls": "the rule for rolling {}",
}
_KEYS = {
    "do": "effect",
    "on-pass": "effect on passing",
    "at": "place",
    "max": "limit",
    "start": "starting number",
    "win": "way to win",
    "players": "number of players",
    "minutes": "playing time",
    "pawns": "number of pawns",
    "copies": "number of copies",
    "cards": "list of cards",
    "paths": "track",
    "finish": "rule for finishing",
    "meeting": "rule for meeting",
    "leave-start": "rule for leaving Start",
    "starts": "players’ own starts",
    "homes": "home lanes",
    "placed": "board’s layout",
}
# As the studio shows a FileKey of the game's own text, or as the artwork names a key.
_PLACE = re.compile(
    r"(?:your layout(?:, line \d+)?, key '([^\n]*?)': |In the key '([^\n]*?)', )(.*)"
)
_VERB = re.compile(r"(is|has|must|needs|cannot|makes|gives|reads|leads?|means|pins) ")
_OF_A_NAMED_FILE = re.compile(r"(?i)\.toml(\.txt)?(, line|, key|:| has \d)|is not valid TOML")
# In order. Advice that is still in the file's terms afterwards is left out.
_REWRITES = {
    r"your layout has (\d+) faults( or more)?:": r"There are \1 things to mend:",
    r"Its file has no 'win'": "It has no way to win",
    r"its file has no key 'win'": "it has no way to win",
    r", and add a line such as: win = .*": ", and choose a way to win under Rules.",
    r"Give a space: do = \"(.*)\"": r"Give a space the effect “\1”.",
    r"or give a space: do = \"(.*)\"": r"or give a space the effect “\1”.",
    r"write one such as: do = \"(.*)\"": r"write one such as “\1”.",
    r"Add to \[rolls]: doubles = .*": "Add a rule that doubles roll again.",
    r"give \[resources\..*?] max = (\d+) or more": r"raise its limit to \1 or more",
    r"above its max of (\d+)\. Add: max = .*": r"above its limit of \1. Raise the limit first.",
    r"Raise the max of": "Raise the limit of",
    r"set finish = \"reach\"": "let pawns finish without an exact roll",
    r"write: roll = \"2d6\"": "roll two dice.",
    r"write: win = \"(.*)\"": r"make the way to win “\1”.",
    r"Remove \[placed] and all below it": "Lay the board out again",
    r", and the board is laid out afresh": "",
    r"remove the pins from \[placed]": "unpin its spaces",
    r"if the file has a \[placed] table, remove that": "lay the board out again",
    r"(In|in) \[spaces]": r"\1 the kinds of space",
    r" in \[board\.labels]": "",
    r"Add a \[board] with its paths|Add \[board], with: .*|Give its file a \[board]": "Add a board",
    r"Add at = .*|Name one, as in: at = .*|Put its letter on the map, .*": "Paint it on the board.",
    r"Add a \[resources\.NAME]": "Add it on the Rules tab",
    r"Add a \[decks\.NAME]": "Add it on the Decks tab",
    r"Add cards = .*": "Add a card.",
    r"Add \[decks\.quiz] to its file.*": "Add a deck of questions, and a space that asks them.",
    r"Try: shape = \"(\w+)\"": r"Try the shape “\1”.",
    r"use kind = \"(\w+)\"": r"use a \1",
    r"Paths join where they share a name.*?\.": "Join them to the track, or remove them.",
    r"must be \[least, most], each from 1 to 8.*": "must be from 1 to 8.",
    r"must be \[least, most], with": "must have",
    r", or \[least, most], such as .*": ".",
    r"or a list of faces such as .*": "or a die with faces of your own.",
    r"Remove 'wordless' from its file": "Let it have words",
    r"Add spaces to its 'paths'": "Add some spaces",
    r", or change the game's file": ", or change the game under Design",
    r",? (not )?text in quotes| in quotes": lambda m: " text" * (m[0] == " text in quotes"),
    r"\ba 'do'": "an effect",
    r"(?<=[ ])'(roll|paths|count|template|board-size|background|homes|starts)'": lambda m: m[
        1
    ].replace("-", " "),
}
_FILE_ADVICE = re.compile(r"\b[a-z-]+ = [\"\[\d{]|\[[a-z]+(\.\S+)?](?!\()|\b[Rr]emove th\w+ line")
_SENTENCE_END = re.compile(r"(?<=[.?]) (?=[A-Z])")


def worded(message: str, text: str) -> str:
    """A message about a file that was opened stays as it is: only an editor can mend that."""
    if _OF_A_NAMED_FILE.search(message):
        return message
    return "\n".join(_line(line, text) for line in message.split("\n"))


def _line(line: str, text: str) -> str:
    for pattern, words in _REWRITES.items():
        line = re.sub(pattern, words, line)  # type: ignore[call-overload]
    if match := _PLACE.search(line):
        place = place_name(re.findall(r"[^.\[\]]+", match[1] or match[2]), text)
        joiner = " " if _VERB.match(match[3]) else ": "
        line = f"{line[: match.start()]}{place[0].upper()}{place[1:]}{joiner}{match[3]}"
    first, *others = _SENTENCE_END.split(line)
    return " ".join([first, *(each for each in others if not _FILE_ADVICE.search(each))])


def place_name(path: Sequence[str], text: str) -> str:
    """Such as 'the effect of card 3 of the deck “Luck”'."""
    table, *rest = path
    if table in _THINGS and rest:
        name, *rest = rest
        place = _THINGS[table].format(name if table == "rolls" else _name(table, name, text))
    elif table == "board" and rest[:1] == ["labels"] and rest[1:]:
        place, rest = f"space {rest[1]}", rest[2:]
    elif table == "board" and rest:
        place, rest = "the board", rest[:1]
    else:
        return f"the {_key_name(table)}"
    for key, following in zip(rest, [*rest[1:], ""], strict=False):
        if following.isdigit():
            place = f"{key.removesuffix('s')} {int(following) + 1} of {place}"
        elif not key.isdigit():
            place = f"the {_key_name(key)} of {place}"
    return place


def _key_name(key: str) -> str:
    key = usual_key((), key)
    return _KEYS.get(key, key.replace("-", " "))


def _name(table: str, key: str, text: str) -> str:
    own: Any = None
    with suppress(tomllib.TOMLDecodeError, LookupError, TypeError):
        own = respelt(tomllib.loads(text), usual_key)[table][key]["name"]
    return str(own or key.replace("-", " ").capitalize())
