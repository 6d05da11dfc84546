"""Changing a TOML file's data, and keeping all else."""

import copy
import re
import tomllib
from random import Random

import pytest

from printplay.core.data_changes import merged
from printplay.core.toml_editing import rewritten

# Each comment names the key that owns it. An item of a list is named by its `id`.
FILE = """\
# The file's own
title = 'Hop # not a comment'  # @title

# @size
"size" = [ 1,2 ]
look.ink = "red"  # @look.ink
look . paper = { weight = 80, side.a = true }  # @look.paper

# @spaces.bog
[spaces.bog]  # @spaces.bog
  # @spaces.bog.do
  do = \"\"\"
[not.a.table]
back 2\"\"\"
  when = 1979-05-27 07:32:00  # @spaces.bog.when
# @spaces.bog

# Stands apart

# @decks.luck
[decks.luck]
cards = [  # @decks.luck.cards
  # @decks.luck.cards.a
  { id = "a", do = "]" },  # @decks.luck.cards.a
  { id = "b", tags = ["x", "y"] }, { id = "c" }  # @decks.luck.cards.c
  # @decks.luck.cards
]

# @spaces.the well
[ spaces . "the well" ]
count = 2  # @spaces.the well.count

# @rows.d
[[rows]]
id = "d"
n = 1  # @rows.d.n
[rows.more]  # @rows.d.more
deep = 1.5

[spaces]
moor = { count = 1 }  # @spaces.moor

[[rows]]  # @rows.e
id = "e"

[placed]
"""
VALUES = [0, True, 2.5, "", 'a "b"\\\n#c"', [], [1, [2]], {}, {"k": {"l": 1}}, {"long": "x" * 99}]


def containers(value):
    if isinstance(value, dict | list):
        yield value
        for each in value.values() if isinstance(value, dict) else value:
            yield from containers(each)


def has(data, names):
    for name in names:
        if isinstance(data, list):
            data = {each.get("id"): each for each in data if isinstance(each, dict)}
        if not isinstance(data, dict) or name not in data:
            return False
        data = data[name]
    return True


def change_at_random(data, rng):
    """Gives whether a table or a list was replaced as a whole."""
    place, value = rng.choice([*containers(data)]), copy.deepcopy(rng.choice(VALUES))
    keys = [k for k in place if k != "id"] if isinstance(place, dict) else range(len(place))
    way, name = (
        rng.choice(["add", "remove", "set", "move"] if keys else ["add"]),
        f"n {rng.random()}",
    )
    key = keys and rng.choice(keys)
    if way == "remove":
        del place[key]
    elif way == "set":
        old, place[key] = place[key], value
        return isinstance(old, dict | list)
    elif isinstance(place, dict):
        place[name] = place.pop(key) if way == "move" else value
    else:
        item = place.pop(key) if way == "move" else rng.choice([value, {"id": name}])
        place.insert(rng.randint(0, len(place)), item)
        return not isinstance(item, dict)  # [[rows]] can hold only tables
    return False


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_any_changes_give_the_data_and_keep_the_comments_of_what_is_left(line_end):
    for seed in range(SEEDS := 30):
        rng, text = Random(seed + SEEDS * len(line_end)), FILE.replace("\n", line_end)
        for _ in range(4):
            data, owners = tomllib.loads(text), re.findall(r"# @([^\r\n]*)", text)
            owners = [owner for owner in owners if has(data, owner.split("."))]
            is_replaced = change_at_random(data, rng)
            text = rewritten(text, data)
            assert tomllib.loads(text) == data, seed
            assert text.startswith("# The file's own") and text.count("\n") == text.count(line_end)
            for owner in owners:
                if has(data, owner.split(".")) and not is_replaced:
                    assert text.count(f"# @{owner}{line_end}") >= owners.count(owner), seed


def test_many_changes_at_once_give_the_data():
    for seed in range(60):
        rng, data = Random(seed), tomllib.loads(FILE)
        for _ in range(10):
            change_at_random(data, rng)
        assert tomllib.loads(rewritten(FILE, data)) == data, seed


def changed(change):
    change(data := tomllib.loads(FILE))
    return rewritten(FILE, data)


def test_a_value_is_changed_in_its_place():
    assert changed(lambda data: None) == FILE
    assert changed(lambda data: data["size"].append(3)) == FILE.replace("1,2 ]", "1,2, 3 ]")
    text = changed(lambda data: data["look"]["paper"]["side"].update(a=1))
    assert text == FILE.replace("side.a = true", "side.a = 1")


def test_a_removed_table_takes_only_its_own_comments():
    start, end = FILE.index("# @spaces.bog"), FILE.index("# Stands apart")
    assert changed(lambda data: data["spaces"].pop("bog")) == FILE[:start] + FILE[end:]
    start, end = FILE.index("# @decks.luck"), FILE.index("# @spaces.the well")
    assert changed(lambda data: data.pop("decks")) == FILE[:start] + FILE[end:]


def test_a_renamed_table_keeps_its_place_and_comments():
    text = changed(lambda data: data["spaces"].update(marsh=data["spaces"].pop("bog")))
    assert text == FILE.replace("[spaces.bog]", "[spaces.marsh]")


def test_new_tables_and_items_look_like_their_kin():
    text = changed(lambda data: data["decks"].update(fate={"cards": [{"id": "f"}]}))
    new = '[decks.fate]\ncards = [\n  { id = "f" },\n]\n\n'
    assert text == FILE.replace("# @spaces.the well\n", new + "# @spaces.the well\n")
    text = changed(lambda data: data["decks"]["luck"]["cards"].insert(0, {"id": "z"}))
    assert text == FILE.replace("luck.cards\n  # @", 'luck.cards\n  { id = "z" },\n  # @')
    assert "look.pen = 1\n" in changed(lambda data: data["look"].update(pen=1))


def test_a_change_is_merged_into_the_persons_own_spelling():
    own = {"Roll": 6, "Color": "Red", "seed": 4}
    before = {"roll": "d6", "color": "red", "players": [2, 4]}
    after = {"roll": "d6", "color": "blue", "win": "soon", "players": [2, 4]}
    data = merged(own, before, after, lambda _, key: key.lower())
    assert [*data.items()] == [("Roll", 6), ("Color", "blue"), ("win", "soon"), ("seed", 4)]
