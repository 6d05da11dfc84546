"""Parses the effects that hold no other effect, each from its verb onwards."""

from collections.abc import Callable

from printplay.core.messages import nearest, quoted
from printplay.engine.ruleset import effects
from printplay.engine.ruleset.effects import Amounts, Effect, Rival
from printplay.engine.ruleset.sentence import EffectError, Sentence
from printplay.engine.ruleset.vocabulary import Vocabulary, unknown_name

MOST_STEPS, MOST_MISSED_TURNS, MOST_DRAWS, MOST_OF_A_RESOURCE = 100, 10, 5, 9_999

_FORWARD = "forward", "forwards", "ahead"
_BACK = "back", "backward", "backwards"
_STEPS = "spaces", "space", "steps", "step", "squares", "square"
_A_TURN = "your next turn", "the next turn", "next turn", "your turn", "turn"
_RIVALS: dict[str, Rival] = {
    "leader": "leader",
    "last": "last",
    "any": "any",
    "anyone": "any",
    "all": "all",
    "each": "all",
    "every": "all",
    "everyone": "all",
}
_EXAMPLES = "forward 2, back 1, go to start, roll again, miss a turn, gain 1 coin or draw omens"


def simple_effect(sentence: Sentence, names: Vocabulary) -> Effect:
    if verb := sentence.take(*_VERBS):
        return _VERBS[verb](sentence, names)
    if sentence.is_over or sentence.sees(",", ";", ":", "or"):
        raise EffectError(f"needs an effect {sentence.here}, such as {_EXAMPLES}.")
    known = [*_VERBS, "ask", "if have", "may pay", "else"]
    guess = nearest(sentence.typed(2), [verb for verb in known if " " in verb], 0.8)
    guess = guess or nearest(sentence.word, known)
    hint = f"Did you mean '{guess}'?" if guess else f"Write one such as {_EXAMPLES}."
    raise EffectError(f"unknown effect {quoted(sentence.typed_name())}. {hint}")


def amounts(sentence: Sentence, names: Vocabulary, example: str) -> Amounts:
    """'3 coin and 1 key'."""
    counts: dict[str, int] = {}
    while True:
        sentence.take("at least")
        count = sentence.number("an amount", MOST_OF_A_RESOURCE, example)
        sentence.take("or more")
        resource = names.resources.read(sentence)
        if resource in counts:
            raise EffectError(f"names '{resource}' twice. Give one amount of it.")
        counts[resource] = count
        start = sentence.position
        if not (sentence.take(", and", "and", ",") and sentence.sees_number):
            sentence.position = start
            return tuple(counts.items())


def deck(sentence: Sentence, names: Vocabulary) -> str:
    for fillers in (("a", "an", "one", "1"), ("card from", "question from", "from"), ("the",)):
        if not names.decks.match(sentence)[0]:
            sentence.take(*fillers)
    is_unnamed = len(names.decks.keys) == 1 and not names.decks.match(sentence)[0]
    if is_unnamed and sentence.take("cards", "card", "question"):
        return names.decks.keys[0]
    key = names.decks.read(sentence)
    sentence.take("cards", "card", "deck", "question")
    return key


def _move(sentence: Sentence, names: Vocabulary) -> Effect:
    """What follows 'go' or 'move'. Only 'advance' implies a direction."""
    if sentence.sees_number:
        count = _steps(sentence, names)
        way = sentence.expect(*_FORWARD, *_BACK, example="move forward 3")
        return effects.Steps(-count if way in _BACK else count)
    sentence.take("straight", "directly")
    way = sentence.expect("to", *_FORWARD, *_BACK, example="go to start")
    if way == "to":
        return _go_to(sentence, names)
    return _back(sentence, names) if way in _BACK else _forward(sentence, names)


def _steps(sentence: Sentence, names: Vocabulary) -> int:
    names.require_board("forward or back")
    sentence.take("by")
    count = sentence.number("a move", MOST_STEPS, "forward 3")
    sentence.take(*_STEPS)
    return count


def _forward(sentence: Sentence, names: Vocabulary) -> Effect:
    if sentence.take("to"):
        return _go_to(sentence, names)
    return effects.Steps(_steps(sentence, names))


def _back(sentence: Sentence, names: Vocabulary) -> Effect:
    if not sentence.take("to"):
        return effects.Steps(-_steps(sentence, names))
    effect = _go_to(sentence, names)
    if isinstance(effect, effects.GoToNext) and not effect.is_back:
        raise EffectError(f"says both 'back' and 'next'. Write: go to previous {effect.kind}")
    return effect


def _go_to(sentence: Sentence, names: Vocabulary) -> Effect:
    names.require_board("go to")
    start, as_a_name = sentence.position, names.length_of_space(sentence)
    way = sentence.take("the next", "next", "the previous", "previous")
    as_a_kind = len(way.split()) + names.kinds.match(sentence)[0]
    if way and as_a_name < as_a_kind:
        kind = names.kinds.read(sentence)
        sentence.take(*_STEPS)
        return effects.GoToNext(kind, is_back=way.endswith("previous"))
    is_both = way and names.kinds.match(sentence)[0] and as_a_name == as_a_kind
    sentence.position = start
    if is_both:
        raise EffectError(
            f"{quoted(sentence.typed(as_a_name))} could be a space's name, or a kind to look for. "
            "Rename that space."
        )
    has_more = sentence.typed_name() != sentence.typed(1)
    guess = nearest(sentence.word, ["next", "previous"], 0.7) if has_more and not way else None
    if guess and not as_a_name:
        raise EffectError(f"unknown word {quoted(sentence.typed(1))}. Did you mean '{guess}'?")
    return effects.GoTo(names.space(sentence))


def _repeat(sentence: Sentence, names: Vocabulary) -> Effect:
    names.require_board("repeat move")
    sentence.take("the", "your")
    sentence.take("last")
    sentence.expect("move", example="repeat move")
    return effects.RepeatMove()


def _again(sentence: Sentence, names: Vocabulary) -> Effect:
    sentence.expect("again", example="roll again")
    return effects.RollAgain()


def _miss(sentence: Sentence, names: Vocabulary) -> Effect:
    if sentence.take(*_A_TURN):
        return effects.MissTurns(1)
    count = sentence.number("the turns to miss", MOST_MISSED_TURNS, "miss 2 turns")
    sentence.expect("turns", "turn", "go", "goes", example="miss 2 turns")
    return effects.MissTurns(count)


def _wait(sentence: Sentence, names: Vocabulary) -> Effect:
    sentence.expect("for", example="wait for 6")
    sentence.take("a", "an")
    if sentence.sees_number:
        # A roll that cannot come is left to the check: the pawn is out, which may be meant.
        return effects.Wait(sentence.number("a roll", MOST_STEPS, "wait for 6"))
    if sentence.take("doubles", "double"):
        return effects.Wait("doubles")
    if sentence.take("rescue"):
        names.require_board("wait for rescue")
        return effects.Wait("rescue")
    raise unknown_name("thing to wait for", sentence, ["doubles", "rescue", "a number"])


def _share(sentence: Sentence, names: Vocabulary, example: str) -> tuple[str, int | None]:
    """'2 coin' or 'all coin'."""
    count = None
    if not sentence.take("all of your", "all your", "all the", "all"):
        count = sentence.number("an amount", MOST_OF_A_RESOURCE, example)
    return names.resources.read(sentence), count


def _rival(sentence: Sentence) -> Rival:
    sentence.take("the")
    if not (word := sentence.take(*_RIVALS)):
        raise unknown_name("rival", sentence, ["leader", "last", "any", "all"])
    sentence.take("other")
    sentence.take("players", "player", "rivals", "rival")
    return _RIVALS[word]


def _gain(sentence: Sentence, names: Vocabulary) -> Effect:
    count = sentence.number("an amount", MOST_OF_A_RESOURCE, "gain 2 coin")
    resource = names.resources.read(sentence)
    if sentence.take("from"):
        return effects.Take(resource, count, _rival(sentence))
    return effects.Gain(resource, count)


def _pay(sentence: Sentence, names: Vocabulary) -> Effect:
    resource, count = _share(sentence, names, "lose 1 coin")
    if sentence.take("to"):
        return effects.Give(resource, count, _rival(sentence))
    return effects.Lose(resource, count)


def _lose(sentence: Sentence, names: Vocabulary) -> Effect:
    start = sentence.position
    sentence.position += sentence.sees_number
    is_turn, as_a_resource = sentence.sees(*_A_TURN, "turns"), names.resources.match(sentence)[0]
    sentence.position = start
    if is_turn and as_a_resource == 1:
        raise EffectError("could mean a missed turn or the resource. Write 'miss' or 'pay'.")
    return _miss(sentence, names) if is_turn and not as_a_resource else _pay(sentence, names)


def _take(sentence: Sentence, names: Vocabulary) -> Effect:
    example = "take 1 coin from leader"
    resource, count = _share(sentence, names, example)
    sentence.expect("from", example=f"{example}. From the supply, it is: gain 1 coin")
    return effects.Take(resource, count, _rival(sentence))


def _give(sentence: Sentence, names: Vocabulary) -> Effect:
    resource, count = _share(sentence, names, "give 1 coin to last")
    sentence.expect("to", example="give 1 coin to last")
    return effects.Give(resource, count, _rival(sentence))


def _swap(sentence: Sentence, names: Vocabulary) -> Effect:
    names.require_board("swap with")
    sentence.take("places")
    sentence.expect("with", example="swap with leader")
    if (rival := _rival(sentence)) == "all":
        raise EffectError("a pawn can swap with only one rival. Choose from: leader, last, any.")
    return effects.Swap(rival)


def _draw(sentence: Sentence, names: Vocabulary) -> Effect:
    count = 1
    if sentence.sees_number and not names.decks.match(sentence)[0]:
        count = sentence.number("the cards to draw", MOST_DRAWS, "draw 2 omens")
        sentence.take("cards from")
    draw = effects.Draw(deck(sentence, names))
    return draw if count == 1 else effects.InOrder((draw,) * count)


def _win(sentence: Sentence, names: Vocabulary) -> Effect:
    sentence.take("the game")
    return effects.Win()


_VERBS: dict[str, Callable[[Sentence, Vocabulary], Effect]] = {
    **dict.fromkeys(("forward", "forwards", "advance"), _forward),
    **dict.fromkeys(_BACK, _back),
    **dict.fromkeys(("go to", "return to"), _go_to),
    **dict.fromkeys(("go", "move"), _move),
    **dict.fromkeys(("roll", "spin"), _again),
    **dict.fromkeys(("miss", "skip"), _miss),
    **dict.fromkeys(("gain", "get", "collect"), _gain),
    "repeat": _repeat,
    "wait": _wait,
    "lose": _lose,
    "pay": _pay,
    "take": _take,
    "give": _give,
    "swap": _swap,
    "draw": _draw,
    "win": _win,
}
REPEATABLE = {effects.Gain: _gain, effects.Lose: _pay}  # as in "gain 1 coin and 2 gems"
