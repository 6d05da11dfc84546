"""The frames of the five published games, played from start to finish."""

import json
from functools import cache
from itertools import pairwise

import pytest
from studio_client import Studio

import printplay
from printplay.art.kit import KitSettings
from printplay.board.model import moves_of
from printplay.engine.record import Record
from printplay.games.batman.deck import load_deck
from printplay.games.registry import game_for
from printplay.studio.playing_frame import frame_of

GAMES = ["choppah", "captain-america", "batman", "spider-man", "capital-punishment"]


@cache
def board(name, **options):
    return printplay.generate(name, seed=1, options=options)


@cache
def played(name, seed=2, theme="default", **options):
    """For each step of a game: the frame of each seat, and then an onlooker's."""
    made = board(name, **options)
    game = game_for(made)
    presenter = game.artwork(made, KitSettings(game.theme(theme).theme)).presenter()
    players = min(3, game.players[-1])
    play = printplay.Play(record := Record(game.engine(made), presenter, players, seed))
    viewers = [*range(players), None] if name in ("choppah", "batman") else [None]
    steps = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("printplay.studio.playing_frame.LOG_LINES", 12)  # for speed
        while True:
            steps.append([frame_of(record, presenter, [""] * players, each) for each in viewers])
            if play.winner is not None:
                return steps
            play.apply(play.bot_action())


def turns(name, *more, **options):
    """Each frame as its actor sees it, the next one, and the lines that came between."""
    for before, after in pairwise(played(name, *more, **options)):
        own, then = before[before[0]["actor"] % len(before)], after[-1]
        yield own, then, [line for line in then["log"] if line["step"] == then["step"]]


def said(*game, **options):
    frames = [frame for step in played(*game, **options) for frame in step]
    return {line["text"] for frame in frames for line in frame["log"]} | {
        choice["name"] for frame in frames for choice in frame["choices"]
    }


@pytest.mark.parametrize("name", GAMES)
def test_whoever_is_asked_to_roll_is_the_one_who_rolls(name):
    rolls = 0
    for before, after, _ in turns(name):
        if (roll := after.get("roll")) and roll["step"] == after["step"]:
            (verb,) = (c["name"].split()[0] for c in before["choices"] if c["isLuck"])
            assert (before["actor"], verb) == (roll["seat"], "Spin" if roll["isSpin"] else "Roll")
            rolls += 1
    assert rolls


def test_the_verbs_of_batman():
    assert {"Spin", "Spin for the battle", "Draw a card"} <= said("batman")


@pytest.mark.parametrize("name", GAMES)
def test_pawns_walk_along_the_board_to_the_space_that_was_offered(name):
    graph = board(name).graph
    joined = {frozenset((a, b)) for a, b, _ in moves_of(graph)}
    walks = 0
    for before, after, _ in turns(name):
        places = [[pawn["space"] for pawn in seat["pawns"]] for seat in before["seats"]]
        for seat, pawn, path in (move.values() for move in after["moves"]):
            assert path[0] == places[seat][pawn]
            places[seat][pawn] = path[-1]
            if len(path) > 2:
                assert all(frozenset(step) in joined for step in pairwise(path))
                walks += 1
        assert places == [[pawn["space"] for pawn in seat["pawns"]] for seat in after["seats"]]
        offered = {(c.get("from"), c.get("to")) for c in before["choices"]}
        if after["moves"] and not any(choice["isLuck"] for choice in before["choices"]):
            path = after["moves"][0]["path"]
            assert (path[0], path[-1]) in offered or name == "batman"  # whose cards can move it
    assert walks


@pytest.mark.parametrize("name", ["captain-america", "spider-man", "capital-punishment"])
def test_a_move_takes_as_many_steps_as_were_rolled(name):
    for before, after, _ in turns(name):
        if "to" not in (choice := before["choices"][0]):
            continue
        path, faces = after["moves"][0]["path"], [*map(int, before["roll"]["faces"])]
        if name == "spider-man":  # a pawn may stop short in a City Area
            is_short = board(name).graph.nodes[path[-1]]["kind"] == "city"
            assert len(path) - 1 in (range(1, faces[0] + 1) if is_short else faces), choice
        elif path[-1] not in ("life", "death-row") and len(faces) == 2:
            assert len(path) - 1 in (*faces, sum(faces))
        elif name == "captain-america":
            assert len(path) - 1 == faces[0]


@pytest.mark.parametrize(("name", "options"), [("choppah", {"hand": 3}), ("batman", {})])
def test_no_frame_names_a_card_that_its_viewer_has_not_seen(name, options):
    """A card has been seen if it was in the viewer's hand, or was ever played or turned up."""
    deck = load_deck()
    powers = {card.name for card in deck.cards if card.family == "power"}
    known, hidden = [set() for _ in range(4)], 0
    for frames in played(name, **options):
        hands = [{c["name"] for c in frames[seat]["seats"][seat]["hand"]} for seat in range(3)]
        for frame, own, seen in zip(frames, [*hands, set()], known, strict=True):
            seen |= own | {c["name"] for seat in frame["seats"] for c in seat["faceUp"]}
            for line in frame["log"]:
                seen.add(line["text"].removeprefix("plays ").removeprefix("uses it as "))
            is_copying = any(c["name"].startswith("Copy") for c in frame["choices"])
            text = json.dumps(frame, ensure_ascii=False)
            for secret in set().union(*hands) - seen - (powers if is_copying else set()):
                assert secret not in text
                hidden += 1
    assert hidden > 20


def test_what_an_onlooker_is_offered_does_not_depend_on_a_hand():
    asked = set()
    for *own, onlooker in played("batman"):
        actor, names = onlooker["actor"], [choice["name"] for choice in onlooker["choices"]]
        if names in (["Spin"], ["Play no card"]) and onlooker["hasHiddenChoices"]:
            asked.add(len(own[actor]["choices"]) > 1)
            assert not own[actor]["hasHiddenChoices"]
    assert asked == {True, False}


@pytest.mark.parametrize(
    ("name", "theme", "old", "new"),
    [
        ("choppah", "pirates", ["Decoy", "Frag", "Rest Up", "Cover Fire", "helicopter"], "plays"),
        ("capital-punishment", "classroom", ["Criminal", "Liberal", "Citizen", "Street"], "moves"),
    ],
)
def test_a_theme_renames_everything(name, theme, old, new):
    steps = played(name, 11, theme)
    shown = [
        [s["counts"], [p["name"] for p in s["pawns"]], [c and c["name"] for c in s["hand"]]]
        for step in steps
        for s in step[0]["seats"]
    ]
    text = repr([said(name, 11, theme), shown])
    assert new in text and not [word for word in old if word in text]


def test_a_house_die_that_is_no_cube_is_spun():
    assert {word.split()[0] for word in said("choppah", die=8)} >= {"Spin", "spins"}
    assert "oll" not in repr(said("choppah", die=8) - {"moves without rolling"})


def test_bookkeeping_is_shown_only_while_it_matters():
    for name in ("choppah", "captain-america"):
        counts = [
            c for step in played(name, 11) for seat in step[0]["seats"] for c in seat["counts"]
        ]
        assert counts and all(number for _, number in counts)


def test_the_studio_hides_a_bots_hand_and_gives_printed_faces():
    project, seats = Studio().new("choppah"), ["", "sensible"]
    frame = project.query("play", seats=seats, seed=1, viewer=1)
    assert [seat["hand"] for seat in frame["seats"]] == [[None], [None]]
    assert {line["text"] for line in frame["log"]} == {"is dealt an Opportunity card"}
    (card,) = project.query("play", seats=seats, seed=1, viewer=0)["seats"][0]["hand"]
    assert card["text"] and "*" not in card["text"]
    assert "<svg" in project.query("play-card", picture=card["picture"])["svg"]
    assert "no such card" in project.query("play-card", picture="Ace")["error"]
    assert "cannot be played" in project.query("play", seats=seats, seed=1, history=[7])["error"]
    later = project.query("play", seats=seats, seed=1, history=[-1, -1])
    project.query("play", seats=seats, seed=1, history=[-1, -1, 0])
    assert project.query("play", seats=seats, seed=1, history=[-1, -1]) == later


@pytest.mark.parametrize("name", ["batman", "spider-man"])
def test_cards_have_their_printed_text_and_face(name):
    made = board(name)
    game = game_for(made)
    presenter = game.artwork(made, KitSettings(game.theme("default").theme)).presenter()
    cards = {f["card"]["picture"]: f["card"] for *_, f in played(name) if "card" in f}
    assert len(cards) > 2
    assert all(card["text"] and not set("*{") & set(card["text"]) for card in cards.values())
    assert presenter.picture(next(iter(cards))).size == presenter.theme.card_size
