"""`Game.changed`: the same board, with only the named thing changed."""

import copy
from functools import cache
from pathlib import Path

import pytest

import printplay
from printplay import InputError, UnmetError
from printplay.games.registry import game_for
from printplay.jobs.init import game_starters

MINES = """
format = 1
game = "custom"
win = "have 10 coins"
[board]
paths = ["start 1..19 start"]
[rolls]
6 = "roll again"
[resources.coins]
start = 2
max = 12
[resources.gem]
max = 1
[spaces.mine]
count = 4
do = "gain two coins"
[spaces.gem]
at = "5 15"
do = "may pay 1 coin: gain 1 gem"
text = "Buy a gem"
[spaces.luck]
at = "10"
do = "draw luck"
[decks.luck]
cards = [{ title = "Thick fog", do = "miss a turn", copies = 2 }, { do = "gain 1 coin" }]
"""


@cache
def generated(game, seed=3):
    return (
        printplay.load("batman-gotham") if game == "batman" else printplay.generate(game, seed=seed)
    )


def loaded(text, folder=Path()):
    (folder / "game.toml").write_text(text)
    return printplay.load(folder)


@pytest.fixture(scope="module")
def mines(tmp_path_factory):
    return loaded(MINES, tmp_path_factory.mktemp("mines"))


def tiles(kinds):
    """A straight Choppah path, from a letter for each tile between its ends."""
    from printplay.games.choppah.board import PUBLISHED, SPECIALS
    from printplay.games.choppah.schema import SCHEMA, board_graph

    names = {".": "blank"} | {kind[0]: kind for kind in SPECIALS}
    row = ["start", *map(names.get, kinds), "helicopter"]
    house = PUBLISHED | {kind: row.count(kind) for kind in SPECIALS} | {"length": len(row)}
    graph = board_graph(row, "E" * (len(row) - 1), house, "strict")
    return printplay.Board("choppah", SCHEMA.complete(graph))


def changed(board, name, value):
    """It also proves that the original is left alone, and that the result can be saved."""
    before = copy.deepcopy(board.graph)
    new = game_for(board).changed(board, name, str(value))
    assert differences(before, board.graph) == ({}, set(), {})
    assert new.edited
    assert not game_for(new).problems(new)
    printplay.save(new, "changed.toml", force=True)
    again = printplay.load("changed.toml")
    assert kinds(again) == kinds(new)
    assert game_for(again).changeable(again) == game_for(new).changeable(new)
    assert again.notes[-1] == new.notes[-1]
    return new


def kinds(board):
    return dict(board.graph.nodes(data="kind"))


def leaves(value, path=""):
    if not isinstance(value, dict):
        return {path[1:]: value}
    return {k: v for key, item in value.items() for k, v in leaves(item, f"{path}.{key}").items()}


def differences(old, new):
    """The spaces that differ, with their new kinds; the edges; and the rules, with their values."""
    spaces = {s: node["kind"] for s, node in new.nodes.items() if node != old.nodes[s]}
    assert [(s, n["x"], n["y"]) for s, n in old.nodes.items()] == [
        (s, n["x"], n["y"]) for s, n in new.nodes.items()
    ]
    edges = set(old.edges(data="kind")) ^ set(new.edges(data="kind"))
    a, b = leaves(old.graph), leaves(new.graph)
    return spaces, edges, {key: b.get(key) for key in a | b if a.get(key) != b.get(key)}


@pytest.mark.parametrize(
    ("game", "kind", "plain"),
    [
        ("choppah", "mud", "blank"),
        ("choppah", "retreat", "blank"),
        ("race", "lose-a-turn", "plain"),
        ("captain-america", "green", "yellow"),
        ("captain-america", "red", "yellow"),
    ],
)
def test_counts_nest_and_convert_only_the_spaces_that_they_must(game, kind, plain):
    board = generated(game)
    count = list(kinds(board).values()).count(kind)
    found = {}
    for more in (-1, 1, 2):
        new = changed(board, kind, count + more)
        spaces, edges, rules = differences(board.graph, new.graph)
        pairs = [(kinds(board)[space], now) for space, now in spaces.items()]
        assert pairs == ([(plain, kind)] * more if more > 0 else [(kind, plain)])
        assert not edges
        assert rules == ({f"house.{kind}": count + more} if game == "choppah" else {})
        found[more] = spaces
    assert found[1].keys() < found[2].keys()
    first, second = found[2]
    assert new.notes[-1].endswith(f"s {first} and {second} became {kind}.")


def test_a_street_becomes_a_pow_space():
    board = generated("batman")
    game, count = game_for(board), list(kinds(board).values()).count("pow")
    spaces, *rest = differences(board.graph, game.changed(board, "pow", str(count + 1)).graph)
    assert (list(spaces.values()), *rest) == (["pow"], set(), {})


def test_a_new_tile_goes_in_the_middle_unless_that_fails_the_check():
    assert kinds(changed(tiles("........."), "mud", 1))[5] == "mud"
    with pytest.raises(UnmetError, match="directly after"):
        changed(tiles("a.a."), "retreat", 1)
    assert kinds(changed(tiles(".a.a."), "retreat", 1))[1] == "retreat"
    with pytest.raises(UnmetError, match="blank tiles for no more than 3"):
        changed(tiles("m.a."), "mud", 4)


def test_tunnels_keep_their_pairs():
    board = tiles("..t...t.........")
    more = changed(board, "tunnel", 4)
    (a, b), edges, _ = differences(board.graph, more.graph)
    assert edges == {(a, b, "tunnel"), (b, a, "tunnel")}
    assert more.graph.has_edge(3, 7)
    assert differences(board.graph, changed(board, "tunnel", 0).graph)[0] == {
        3: "blank",
        7: "blank",
    }
    with pytest.raises(UnmetError, match="outside the other tunnels"):
        changed(tiles(".t......t"), "tunnel", 4)


def test_a_length_changes_the_blanks_nearest_the_helicopter():
    board = tiles("..m..v.l")
    shorter = changed(board, "length", 8)
    assert kinds(shorter) == kinds(tiles("..m.vl"))
    assert "blank tiles 5 and 7 came out" in shorter.notes[-1]
    assert kinds(changed(board, "length", 12)) == kinds(tiles("..m..v.l.."))
    with pytest.raises(UnmetError, match="need a length of 5"):
        changed(board, "length", 4)


@pytest.mark.parametrize("seed", range(3))
def test_a_winding_path_can_grow_to_the_limit(seed):
    board = generated("choppah", seed)
    row = list(kinds(board).values())
    assert list(kinds(changed(board, "length", 100)).values()) == [
        *row[:-1],
        *["blank"] * 74,
        row[-1],
    ]


@pytest.mark.parametrize(("name", "kind"), [("ladders", "ladder"), ("slides", "slide")])
def test_a_race_keeps_its_other_jumps(name, kind):
    board = generated("race")
    count, added = list(kinds(board).values()).count(kind), set()
    for more in (-1, 1, 3):
        spaces, edges, rules = differences(board.graph, changed(board, name, count + more).graph)
        assert list(spaces.values()) == ([kind] * more or ["plain"])
        assert sorted(foot for foot, _, _ in edges) == list(spaces)
        assert not rules
        assert added <= edges
        added = edges if more > 0 else added


def test_a_race_says_which_words_gave_way():
    board = copy.deepcopy(generated("race"))
    plain = [space for space, kind in kinds(board).items() if kind == "plain"]
    for space in plain[1:]:
        board.graph.nodes[space]["label"] = "cat"
    assert changed(board, "draw-a-card", 1).notes[-1].endswith(f"{plain[0]} became draw-a-card.")
    assert "in place of the words on" in changed(board, "draw-a-card", 2).notes[-1]


@pytest.mark.parametrize(
    ("game", "name", "value", "rules"),
    [
        ("choppah", "hand", 2, {"house.hand": 2}),
        ("choppah", "die", 8, {"house.die": 8}),
        ("choppah", "Cover_Fire", 0, {"house.cover-fire": 0}),
        ("race", "die", 4, {"die": [1, 2, 3, 4]}),
        ("race", "die", "1 1 2", {"die": [1, 1, 2]}),
        ("race", "overshoot", "Bounce", {"finish": "bounce"}),
        ("captain-america", "spinner", 8, {"spinner": [1, 2, 3, 4, 5, 6, 7, 8]}),
        ("spider-man", "reward", "win", {"story.reward": "win"}),
        ("bingo", "win", "full", {"win": "full"}),
    ],
)
def test_a_rule_changes_alone(game, name, value, rules):
    board = generated(game)
    assert differences(board.graph, changed(board, name, value).graph) == ({}, set(), rules)


FOG, COIN = {"title": "Thick fog", "do": "miss a turn", "copies": 2}, {"do": "gain 1 coin"}


@pytest.mark.parametrize(
    ("name", "value", "rules"),
    [
        ("resources.coins", 5, {"resources.coins.start": 5}),
        ("coin", 0, {"resources.coins.start": 0}),
        ("resources.coins.max", 11, {"resources.coins.max": 11}),
        ("pawns", 2, {"pawns": 2}),
        ("move", "2d6", {"roll": "2d6"}),
        ("roll", "1 / 6 / miss a turn", {"roll": [1, 6, "miss a turn"]}),
        ("leave-start", 6, {"leave_start": 6}),
        ("two-way", "yes", {"two_way": True}),
        ("win", 12, {"win": "have 12 coins"}),
        ("win", "2 laps", {"win": "2 laps"}),
        ("spaces.mine.do", 3, {"spaces.mine.do": "gain 3 coins"}),
        ("spaces.mine.do", "gain 1 gem", {"spaces.mine.do": "gain 1 gem"}),
        ("mine.stop", "yes", {"spaces.mine.stop": True}),
        ("rolls.6", "nothing", {"rolls.6": None}),
        ("decks.luck.Thick fog.count", 5, {"decks.luck.cards": [FOG | {"copies": 5}, COIN]}),
        ("thick-fog", 0, {"decks.luck.cards": [COIN]}),
        ("decks.luck.cards[0].do", 2, {"decks.luck.cards": [FOG | {"do": "miss 2 turn"}, COIN]}),
    ],
)
def test_a_key_of_an_own_game_changes_alone(mines, name, value, rules):
    assert differences(mines.graph, changed(mines, name, value).graph) == ({}, set(), rules)


@pytest.mark.parametrize("is_generated", [False, True])
def test_an_own_game_s_counts_convert_the_fewest_spaces(mines, is_generated):
    if is_generated:
        printplay.save(printplay.generate(mines, seed=5), "layout.toml")
        mines = printplay.load("layout.toml")
    for name, count, became, rules in (
        ("mine", 6, ["mine"] * 2, {"spaces.mine.count": 6}),
        ("spaces.mine.count", 3, ["plain"], {"spaces.mine.count": 3}),
        ("spaces.gem", 3, ["gem"], {}),
        ("spaces.gem", 0, ["plain"] * 2, {}),
    ):
        spaces, *rest = differences(mines.graph, changed(mines, name, count).graph)
        assert (list(spaces.values()), *rest) == (became, set(), rules)


def test_the_finish_follows_the_goal():
    board = loaded('format = 1\ngame = "custom"\nwin = "reach 12"\n[board]\npaths = ["s 1..12 s"]')
    spaces, _, rules = differences(board.graph, changed(board, "win", 9).graph)
    assert (spaces, rules) == ({"9": "finish", "12": "plain"}, {"win": "reach 9"})


def test_a_kind_on_the_goal_has_no_count():
    text = 'format = 1\ngame = "custom"\nwin = "reach hub"\n[board]\npaths = ["s 1..5 hub"]\n'
    board = loaded(text + '[spaces.hub]\nname = "The hub"')
    names = game_for(board).changeable(board)
    assert "spaces.hub.do" in names
    assert "spaces.hub.count" not in names


def test_a_note_warns_of_a_text_that_no_longer_fits(mines):
    assert "still 'Buy a gem'" in changed(mines, "gem.do", "gain 1 gem").notes[-1]


@pytest.mark.parametrize(
    ("name", "value", "error", "words"),
    [
        ("gem", 3, InputError, r"resources.gem.start \(now 0\) or spaces.gem.count \(now 2\)"),
        ("mind", 3, InputError, "Did you mean 'mine'.*spaces.mine.count"),
        ("pawns", 9, InputError, "from 1 to 4"),
        ("spaces.gem.do", 3, InputError, "has 2 numbers"),
        ("spaces.mine.do", "gain 1 con", InputError, "Did you mean 'coins'"),
        ("roll", "d4", InputError, "in 'rolls.6'"),
        ("mine", 17, UnmetError, "no more than 16"),
        ("coins.max", 3, UnmetError, "trap"),
    ],
)
def test_what_cannot_be_tried_on_an_own_game(mines, name, value, error, words):
    with pytest.raises(error, match=words):
        changed(mines, name, value)


@pytest.mark.parametrize(
    ("game", "name", "value", "words"),
    [
        ("choppah", "tunnel", 3, "an even number from 0 to 12"),
        ("choppah", "mood", 3, "These can change alone: length, tunnel"),
        ("race", "spaces", 60, "needs a new board. Generate"),
        ("race", "die", 1, "from 2 to 20"),
        ("captain-america", "spinner", "2 2", "two different numbers"),
        ("memory", "pairs", 8, "needs a new version"),
        ("memory", "die", 8, "Generate two versions"),
    ],
)
def test_what_cannot_be_tried(game, name, value, words):
    with pytest.raises(InputError, match=words):
        changed(generated(game), name, value)


def test_the_present_value_gives_the_same_board(mines):
    starter = printplay.load(game_starters()["snail-rally"])
    for board in (mines, starter, *map(generated, ("choppah", "race", "captain-america"))):
        game = game_for(board)
        present = game.changeable(board)
        assert present
        assert all(game.changed(board, name, value) is board for name, value in present.items())
    for name, value in (("die", "6"), ("roll", "1d6"), ("win", "10"), ("mine.do", "2")):
        assert game_for(mines).changed(mines, name, value) is mines
