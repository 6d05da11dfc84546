"""A layer's `when` and `unless`."""

import pytest
from card_sheets import card_texts, cards, write

ROWS = [
    ["Name", "Type", "Might", "Guard", "Salt and pepper"],
    ["Imp", "spell ", "2", "9", "x"],
    ["Pit", "Trap", "10", "9", ""],
    ["Axe", "Sword and  Shield", "2,5", "", ""],
]
MEANINGS = [
    ("when", "type = SPELL", "Imp"),
    ("unless", "type = Spell", "Pit Axe"),
    ("when", "type != Spell|Trap", "Axe"),
    ("when", "type = Spell or Trap and might > 9", "Pit"),
    ("when", "type = 'sword and shield' | might = 2.0", "Imp Axe"),
    ("when", "might <= 2.5", "Imp Axe"),
    ("when", "{might} >= {guard}", "Pit"),
    ("unless", "guard and might < 3", "Pit Axe"),
    ("when", "Salt and pepper", "Imp"),
]


def deck(*conditions, status=0):
    layers = "".join(
        f'L{n} = {{ text = "L{n}", box = [5, {12 + 7 * n}, 50, 6], {key} = "{typed}" }}\n'
        for n, (key, typed, *_) in enumerate(conditions)
    )
    name = 'name = { text = "{title}", box = [5, 3, 50, 8] }'
    template = write("t.toml", f"format = 1\n[front]\n{name}\n{layers}")
    return cards(ROWS, "--template", template, status=status)


def test_each_layer_is_on_the_cards_that_meet_its_condition():
    assert not deck(*MEANINGS).stderr
    printed = [text.split() for text in card_texts()]
    for n, (_, typed, names) in enumerate(MEANINGS):
        assert [words[0] for words in printed if f"L{n}" in words] == names.split(), typed


@pytest.mark.parametrize(
    ("typed", "status", "words"),
    [
        ("type = Trapp", 0, "no card's type is 'Trapp'. Did you mean 'Trap'?"),
        ("type > 1", 0, "is false where the type is 'spell'"),
        ("mihgt > 1", 2, "Did you mean 'Might'?"),
        ("might > guard", 2, "put its name in braces"),
        ("1 < might < 3", 2, "is not a condition"),
        ("type =", 2, "is not a condition"),
        ("might = 2 and guard = 9 or type = Trap", 2, "two ways"),
    ],
)
def test_a_slip_is_reported_with_its_line(typed, status, words):
    said = deck(("when", typed), status=status).stderr
    assert words in said and "t.toml" in said and "front.L0.when" in said
