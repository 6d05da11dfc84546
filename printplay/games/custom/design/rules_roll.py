"""How a turn begins: dice, a spinner or a deck, and the rolls that do something special."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations_with_replacement

from printplay.core.errors import InputError
from printplay.engine.ruleset.effects import Draw
from printplay.engine.ruleset.model import Dice, RollRule
from printplay.engine.ruleset.settings_parser import (
    MOST_DICE,
    MOST_DOUBLES,
    MOST_SIDES,
    MOST_THROWS,
)
from printplay.games.custom.design import fields
from printplay.games.custom.design.changes import with_data, with_key
from printplay.games.custom.design.effects_verbs import has_doubles, totals
from printplay.games.custom.design.effects_words import Choices, GameWords, words_of_game
from printplay.games.custom.design.rules_resources import Named
from printplay.games.custom.keys import MOST_FACES, MOST_ROLL_RULES
from printplay.games.designer import Arguments, Button, Field, GameText, Group
from printplay.themes.placeholders import capitalised

_EFFECT = "effect"
_LONGEST_USUAL_MOVE = 20
_HELP = "A roll that does more than move, such as a 6 that rolls again."


def group(game: GameText) -> Group:
    words = words_of_game(game)
    typed, roll = words.keys.roll, words.board.ruleset.roll
    ways = {"dice": "Rolling dice", "faces": "My own faces"}
    usual: dict[str, object] = {"dice": "d6", "faces": [1, 2, 2, 3, 3, "miss a turn"]}
    if words.decks:
        ways["deck"], usual["deck"] = "Drawing a card", f"draw {words.decks[0][0]}"
    if isinstance(typed, list):
        way, controls = "faces", [*_faces(game, typed)]
        summary = "A spinner: " + ", ".join(map(str, typed))
    elif isinstance(roll, Dice):
        way, controls = "dice", _dice(game, roll)
        summary = f"{roll.number} {'dice' if roll.number > 1 else 'die'} of {roll.sides} sides"
    else:
        deck = next(face.deck for face in roll.faces if isinstance(face, Draw))
        way, summary = "deck", f"Draw a card from {dict(words.decks)[deck]}"
        controls = [_menu(game, "deck", "Deck", deck, words.decks, "draw {}".format)]
    usual[way] = typed
    menu = _menu(game, "way", "Move by", way, [*ways.items()], usual.__getitem__)
    return Group(
        "roll", "The roll", [menu, *controls], summary=summary, details={"glyph": "dice-5"}
    )


def _menu(
    game: GameText,
    key: str,
    label: str,
    value: object,
    choices: Choices,
    roll_for: Callable[[str], object],
) -> Field:
    def change(typed: object) -> str:
        return with_key(game, ("roll",), roll_for(fields.one_of(typed, choices)))

    return replace(fields.choice(("roll", key), label, value, choices), change=change)


def _dice(game: GameText, dice: Dice) -> list[Field]:
    def roll(number: object, sides: object) -> str:
        return f"{'' if str(number) == '1' else number}d{sides}"

    counts = [n for n in fields.numbers(1, MOST_DICE) if dice.sides ** int(n[0]) <= MOST_THROWS]
    sides = [n for n in fields.numbers(2, MOST_SIDES) if int(n[0]) ** dice.number <= MOST_THROWS]
    return [
        _menu(game, "dice", "Dice", dice.number, counts, lambda n: roll(n, dice.sides)),
        _menu(game, "sides", "Sides", dice.sides, sides, partial(roll, dice.number)),
    ]


def _faces(game: GameText, faces: list[int | str]) -> Iterator[Field]:
    def resized(count: str) -> list[int | str]:
        return [*faces, *[1] * MOST_FACES][: int(count)]

    def with_face(index: int, typed: object) -> list[int | str]:
        text = str(typed).strip() or "0"
        face = int(text) if text.isdecimal() and len(text) < 9 else text
        return [*faces[:index], "roll again" if face == _EFFECT else face, *faces[index + 1 :]]

    def change(index: int, typed: object) -> str:
        return with_key(game, ("roll",), with_face(index, typed))

    yield _menu(game, "faces", "Faces", len(faces), fields.numbers(1, MOST_FACES), resized)
    steps = [(str(n), f"{n} step{'s' * (n != 1)}") for n in range(_LONGEST_USUAL_MOVE + 1)]
    choices = [(_EFFECT, "An effect"), *steps]
    for index, face in enumerate(faces):
        label, value = f"Face {index + 1}", face if isinstance(face, int) else _EFFECT
        yield _menu(game, str(index), label, value, choices, partial(with_face, index))
        if isinstance(face, str):
            field = fields.effect(game, ("roll", str(index), "do"), f"On face {index + 1}", face)
            yield replace(field, change=partial(change, index))


def special_rolls(game: GameText) -> Group:
    words = words_of_game(game)
    rules = dict(zip(words.keys.rolls, words.board.ruleset.roll_rules, strict=True))
    groups = [_special(game, index, *each) for index, each in enumerate(rules.items())]
    has_room = len(groups) < MOST_ROLL_RULES and _free_roll(words)
    return Group(
        "rolls",
        "Special rolls",
        groups=groups,
        buttons=[Button("Add a special roll", "plus", "add-roll")] if has_room else [],
        summary=", ".join(each.title for each in groups) or "None",
        details={"glyph": "dice-multiple", "help": "" if groups else _HELP},
    )


def _special(game: GameText, index: int, key: str, rule: RollRule) -> Group:
    words = words_of_game(game)
    rolls, roll, start = _rolls(words), _roll_of(rule), str(rule.start or "")
    places = [("", "Anywhere"), *((space, capitalised(name)) for space, name in words.spaces)]

    def with_rule(roll: str, start: str) -> str:
        if any(
            (_roll_of(other), other.start or "") == (roll, start) and other is not rule
            for other in words.board.ruleset.roll_rules
        ):
            raise InputError("there is a rule for that roll already.")
        data, new = game.data(), roll + f" from {start}" * bool(start)
        data["rolls"] = {new if k == key else k: text for k, text in data["rolls"].items()}
        return with_data(game, data)

    def with_effect(typed: object) -> str:
        if not str(typed).strip():
            raise InputError("a special roll must do something. To be rid of it, remove it.")
        return with_key(game, ("rolls", key), str(typed).strip())

    at = "rolls", str(index)
    when = fields.choice((*at, "roll"), "Roll", roll, rolls)
    where = fields.choice((*at, "from"), "From", start, places)
    label = "Instead of the move" if rule.replaces_move else "After the move"
    effect = fields.effect(game, (*at, "do"), label, words.keys.rolls[key])
    controls = [
        replace(when, change=lambda typed: with_rule(fields.one_of(typed, rolls), start)),
        *[replace(where, change=lambda typed: with_rule(roll, fields.one_of(typed, places)))]
        * bool(words.spaces),
        replace(effect, change=with_effect),
    ]
    title = dict(rolls).get(roll, roll) + f" from {dict(words.spaces).get(start, start)}" * bool(
        start
    )
    remove = Button("Remove this roll", "delete", "remove-roll", {"name": key})
    return Group(str(index), title, controls, buttons=[remove], summary=effect.details["sentence"])


def _rolls(words: GameWords) -> Choices:
    choices = [(str(total), f"Any {total}") for total in reversed(totals(words))]
    dice = words.board.ruleset.roll
    if not (has_doubles(words) and isinstance(dice, Dice)):
        return choices
    several = [(f"{n} doubles", f"{n} doubles in one turn") for n in range(2, MOST_DOUBLES + 1)]
    throws = combinations_with_replacement(map(str, range(1, dice.sides + 1)), dice.number)
    return [
        ("doubles", "Doubles"),
        *several,
        *choices,
        *(("+".join(t), " and ".join(t)) for t in throws),
    ]


def _roll_of(rule: RollRule) -> str:
    if rule.doubles:
        return "doubles" if rule.doubles == 1 else f"{rule.doubles} doubles"
    return "+".join(map(str, rule.dice or [rule.total]))


def _free_roll(words: GameWords) -> str:
    taken = {_roll_of(rule) for rule in words.board.ruleset.roll_rules if rule.start is None}
    return next((roll for roll, _ in _rolls(words) if roll not in taken), "")


def _add(game: GameText, _: Arguments) -> str:
    if not (roll := _free_roll(words_of_game(game))):
        raise InputError("every roll has a rule already.")
    return with_key(game, ("rolls", roll), "roll again")


def _remove(game: GameText, arguments: Arguments) -> str:
    data = game.data()
    data.get("rolls", {}).pop(fields.given_as(arguments, Named).name, None)
    return with_data(game, data)


COMMANDS = {"add-roll": _add, "remove-roll": _remove}
