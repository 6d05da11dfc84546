"""Effects, goals and rolls, as people write them."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printplay.engine.ruleset import effects as e
from printplay.engine.ruleset.model import Dice, Faces, Have, Laps, Most, Reach, RollRule
from printplay.engine.ruleset.parser import parse_effect
from printplay.engine.ruleset.sentence import EffectError
from printplay.engine.ruleset.settings_parser import parse_goal, parse_roll, parse_roll_rule
from printplay.engine.ruleset.vocabulary import Vocabulary

SPACES = ["start", "1", "12", "gate", "old-town", "(0, 1)", "next door", "lair"]
KINDS = {"mine": "Gold mine", "dragon": "", "door": ""}
RESOURCES = {"coin": "Gold piece", "cherry": "", "gems": "", "magic_bean": "", "salt and oil": ""}
NAMES = Vocabulary(
    spaces=SPACES,
    kinds=KINDS,
    spaces_of={"mine": ["1", "12"], "dragon": ["lair"], "door": ["gate"]},
    resources=RESOURCES,
    decks={"omens": "", "quiz": ""},
    roll=Dice(2, 6),
)
ON, BACK, WIN, COIN = e.Steps(2), e.Steps(-1), e.Win(), (("coin", 1),)


def both(*parts):
    return e.InOrder(parts)


def either(*parts):
    return e.Either(parts)


MEANINGS = {
    "forward 2|Move forward two spaces.|advance 2|go 2 forward|FORWARD  2!": ON,
    "back 1|go back a space|move 1 step backwards": BACK,
    "go to gate|Go to the Gate|go to door": e.GoTo("gate"),
    "back to start|go back to Start|return to start": e.GoTo("start"),
    "go to old town|go to Old_Town": e.GoTo("old-town"),
    "go to (0, 1)|go to (0,1)": e.GoTo("(0, 1)"),
    "go to 12|go to space 12": e.GoTo("12"),
    "go to dragon": e.GoTo("lair"),
    "go to next mine|advance to the next gold mine": e.GoToNext("mine"),
    "go to previous mine|go back to the previous mine": e.GoToNext("mine", is_back=True),
    "repeat move": e.RepeatMove(),
    "roll again|spin again": e.RollAgain(),
    "miss 1 turn|miss a turn|lose a turn|Skip your next turn": e.MissTurns(1),
    "miss 2 turns|lose two turn": e.MissTurns(2),
    "wait for 6|wait for a six": e.Wait(6),
    "wait for doubles|wait for a double": e.Wait("doubles"),
    "wait for rescue": e.Wait("rescue"),
    "gain 2 coin|gain two Coins|gain 2 gold pieces": e.Gain("coin", 2),
    "gain 2 cherry|gain 2 cherries": e.Gain("cherry", 2),
    "gain a gem|gain 1 gems": e.Gain("gems", 1),
    "gain 1 magic bean|gain 1 magic-beans": e.Gain("magic_bean", 1),
    "gain 1 salt and oil": e.Gain("salt and oil", 1),
    "lose 1 coin|pay a coin": e.Lose("coin", 1),
    "lose all coin|lose all your coins": e.Lose("coin", None),
    "take all coin from leader|take all coins from the leader": e.Take("coin", None, "leader"),
    "take 1 coin from all|take a coin from each player": e.Take("coin", 1, "all"),
    "give 1 coin to last|pay 1 coin to the last player": e.Give("coin", 1, "last"),
    "swap with any|swap places with any rival": e.Swap("any"),
    "draw omens|draw an omen|draw an omen card|draw a card from omens": e.Draw("omens"),
    "draw 2 omens": both(e.Draw("omens"), e.Draw("omens")),
    "win|You win!": WIN,
    "forward 2, win|forward 2 and win|forward 2, then win|forward 2; win": both(ON, WIN),
    "gain 1 coin and 2 gems": both(e.Gain("coin", 1), e.Gain("gems", 2)),
    "forward 2, back 1 or win": either(both(ON, BACK), WIN),
    "forward 2 or back 1, win": either(ON, both(BACK, WIN)),
    "forward 2 or back 1; win": both(either(ON, BACK), WIN),
    "ask quiz: forward 2; else back 1|Ask quiz: forward 2, else back 1": e.Ask("quiz", ON, BACK),
    "may pay 1 coin: forward 2, back 1 or win": e.MayPay(COIN, either(both(ON, BACK), WIN)),
    "may pay 1 coin: forward 2; win": both(e.MayPay(COIN, ON), WIN),
    "may pay 1 coin: forward 2; else back 1": e.MayPay(COIN, ON, BACK),
    "win or if have 1 coin: forward 2 or back 1": either(WIN, e.IfHave(COIN, either(ON, BACK))),
    "if you have a coin and 2 gems: win": e.IfHave((("coin", 1), ("gems", 2)), WIN),
    "if have 1 coin: win; else back 1; forward 2": both(e.IfHave(COIN, WIN, BACK), ON),
    "if have 1 coin: win; else if have 1 coin: forward 2; else back 1": e.IfHave(
        COIN, WIN, e.IfHave(COIN, ON, BACK)
    ),
    "if have 1 coin: ask quiz: win; else back 1": e.IfHave(COIN, e.Ask("quiz", WIN, BACK)),
    "if have 1 coin: may pay 1 coin: win; else back 1": e.IfHave(COIN, e.MayPay(COIN, WIN), BACK),
}


def test_each_way_to_write_an_effect_has_its_meaning():
    for sentences, effect in MEANINGS.items():
        for sentence in sentences.split("|"):
            assert parse_effect(sentence, NAMES) == effect, sentence


MISTAKES = {
    "forwrd 2": "Did you mean 'forward'",
    "roll agian": "Did you mean 'again'",
    "gain 2 con": "unknown resource 'con'. Did you mean 'coin'",
    "go to gaet": "Did you mean 'gate'",
    "go to next mien": "Did you mean 'mine'",
    "go to nxt mine": "Did you mean 'next'",
    "draw omns": "Did you mean 'omens'",
    "swap with leeder": "Did you mean 'leader'",
    "wait for doubels": "Did you mean 'doubles'",
    "go to mine": "2 spaces of the kind 'mine'",
    "go to next door": "could be a space's name, or a kind",
    "forward 2, back 1, or win": "two ways",
    "swap with all": "only one rival",
    "gain coins": "needs a number",
    "gain -1 coin": "needs a number",
    "forward 1.5": "unknown effect '5'",
    "forward 0": "from 1 to 100",
    "forward 999999999999": "from 1 to 100",
    "take 1 coin": "gain 1 coin",
    "forward 2 win": "comma",
    "forward 2,": "needs an effect",
    "": "needs an effect",
    "win; else back 1": "'else' with no 'if'",
    "win: back 1": "colon",
    "if have 1 coin win": "needs ':'",
    "ask quiz: " * 6 + "win": "limit of 5",
    "win, " * 101: "limit of 500",
}


def test_a_mistake_is_refused_with_its_fix():
    for sentence, message in MISTAKES.items():
        with pytest.raises(EffectError) as caught:
            parse_effect(sentence, NAMES)
        assert message in " ".join(caught.value.faults), sentence


def test_every_mistake_in_a_sentence_is_found():
    with pytest.raises(EffectError) as caught:
        parse_effect("if have 2 con: go to gaet; else draw omns", NAMES)
    guesses = re.findall(r"Did you mean '(\w+)'", " ".join(caught.value.faults))
    assert guesses == ["coin", "gate", "omens"]


def test_a_word_that_could_mean_two_things_is_refused():
    names = Vocabulary(resources={"turn": "", "ruby": "Gem", "opal": "Gem"})
    for sentence in ("lose a turn", "gain 1 gem"):
        with pytest.raises(EffectError, match="could mean"):
            parse_effect(sentence, names)


def test_a_move_needs_a_board():
    for sentence in ("back 1", "go to start", "repeat move", "swap with any", "wait for rescue"):
        with pytest.raises(EffectError, match="needs a board"):
            parse_effect(sentence, Vocabulary())


def test_goals():
    goals = {
        "reach 12": Reach("12"),
        "Reach the dragon with 3 coins and a gem.": Reach("lair", (("coin", 3), ("gems", 1))),
        "have 10 cherries": Have((("cherry", 10),)),
        "3 laps": Laps(3),
        "one lap": Laps(1),
        "most coins after 12 rounds": Most("coin", 12),
    }
    assert {text: parse_goal(text, NAMES) for text in goals} == goals
    for text, guess in (("raech 12", "reach"), ("3 lapps", "laps"), ("reach 1 wth", "with")):
        with pytest.raises(EffectError, match=f"Did you mean '{guess}'"):
            parse_goal(text, NAMES)


def test_rolls_and_their_rules():
    rolls = {"d8": Dice(1, 8), "2D6": Dice(2, 6), "draw omens": Faces((e.Draw("omens"),))}
    assert {text: parse_roll(text, NAMES) for text in rolls} == rolls
    with pytest.raises(EffectError, match="8,000 ways"):
        parse_roll("3d20", NAMES)
    rules = {
        "6": RollRule(WIN, total=6),
        "doubles": RollRule(WIN, doubles=1),
        "3 doubles": RollRule(WIN, doubles=3),
        "5 + 4 from start": RollRule(WIN, dice=(4, 5), start="start"),
        "doubles from old town": RollRule(WIN, doubles=1, start="old-town"),
    }
    assert {text: parse_roll_rule(text, WIN, NAMES) for text in rules} == rules


def test_a_roll_that_cannot_come_up_is_refused():
    impossible = {Dice(2, 6): "1|13|4+7|1+2+3", Dice(1, 6): "7|doubles|4+5", Faces((1, 3)): "2"}
    for roll, rules in impossible.items():
        for rule in rules.split("|"):
            with pytest.raises(EffectError, match=r"never be rolled|need two dice"):
                parse_roll_rule(rule, WIN, Vocabulary(roll=roll))


WORDS = sorted({word for text in MEANINGS for word in re.findall(r"\w+|[^\w |]", text)})
SENTENCES = [sentence for sentences in MEANINGS for sentence in sentences.split("|")]
# The same as the default, which takes seconds to work out by encoding each character.
CHARACTERS = st.characters(exclude_categories=["Cs"])


@st.composite
def mutated(draw):
    text = draw(st.sampled_from(SENTENCES))
    cut = draw(st.integers(0, len(text)))
    insert = draw(st.text(CHARACTERS, max_size=2) | st.sampled_from(WORDS))
    return text[:cut] + insert + text[cut + draw(st.integers(0, 4)) :]


@settings(max_examples=150)
@given(st.text(CHARACTERS) | mutated() | st.lists(st.sampled_from(WORDS)).map(" ".join))
def test_any_text_is_either_read_or_refused_with_a_reason(text):
    for parse in (parse_effect, parse_goal, parse_roll, lambda t, n: parse_roll_rule(t, WIN, n)):
        try:
            assert parse(text, NAMES) is not None
        except EffectError as error:
            assert error.faults
            assert all(error.faults)


def phrase(template, make, *parts):
    """Pairs of a sentence and the effect that it stands for."""
    return st.tuples(*parts).map(lambda values: (template.format(*values), make(*values)))


def joined(word, make, items):
    def join(pairs):
        texts, parts = zip(*pairs, strict=True)
        return word.join(texts), make(parts) if parts[1:] else parts[0]

    return st.lists(items, min_size=1, max_size=2).map(join)


COUNT, RESOURCE = st.integers(1, 10), st.sampled_from(sorted(RESOURCES))
RIVAL = st.sampled_from(["leader", "last", "any"])
SIMPLE = st.one_of(
    phrase("forward {}", e.Steps, COUNT),
    phrase("back {}", lambda count: e.Steps(-count), COUNT),
    phrase("go to {}", e.GoTo, st.sampled_from([s for s in SPACES if s != "next door"])),
    phrase("go to previous {}", lambda k: e.GoToNext(k, True), st.sampled_from(sorted(KINDS))),
    phrase("miss {} turns", e.MissTurns, COUNT),
    phrase("wait for {}", e.Wait, st.sampled_from([2, 12, "doubles", "rescue"])),
    phrase("gain {1} {0}", e.Gain, RESOURCE, COUNT),
    phrase("lose {1} {0}", e.Lose, RESOURCE, COUNT),
    phrase("take {1} {0} from {2}", e.Take, RESOURCE, COUNT, RIVAL),
    phrase("give {1} {0} to {2}", e.Give, RESOURCE, COUNT, RIVAL),
    phrase("swap with {}", e.Swap, RIVAL),
    st.just(("draw quiz", e.Draw("quiz"))),
)
CHOICE = joined(" or ", e.Either, joined(", ", e.InOrder, SIMPLE))


def conditional(inner):
    """With its `else`, since the innermost condition would take a later one."""

    def pair(template, make):
        return phrase(template, lambda a, b: make(a[1], b[1]), inner, inner)

    return pair("ask quiz: {0[0]}; else {1[0]}", lambda a, b: e.Ask("quiz", a, b)) | pair(
        "if have 1 coin: {0[0]}; else {1[0]}", lambda a, b: e.IfHave(COIN, a, b)
    )


@settings(max_examples=80)
@given(st.recursive(CHOICE, conditional, max_leaves=3), st.sampled_from([str, str.upper]))
def test_an_effect_that_is_written_out_reads_back_as_itself(pair, case):
    text, effect = pair
    assert parse_effect(case(text), NAMES) == effect
