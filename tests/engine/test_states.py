"""Every game's state can be shown and replayed without knowing its rules."""

import importlib
from functools import cache
from random import Random

import networkx as nx
import pytest
from game_lists import LIST_GAMES, PLAYED_GAMES
from support import ROOT

import printplay
from printplay.engine.events import Event, GotCard, Landed
from printplay.engine.log import describe
from printplay.engine.names import Names
from printplay.engine.record import LUCK, Record
from printplay.games.registry import find_game

GAMES = [*(name for name in PLAYED_GAMES if name != "puddles"), "puddles"]


@cache
def compiled(name):
    """A board's graph, its engine and a number of players."""
    if name == "puddles":
        graph = nx.MultiDiGraph()
        graph.add_nodes_from((n, {"kind": "puddle" if n == 7 else "stone"}) for n in range(20))
        nx.add_path(graph, range(20), kind="path")
        with pytest.MonkeyPatch.context() as patch:
            patch.syspath_prepend(ROOT / "examples" / "puddles")
            return graph, importlib.import_module("printplay_puddles.rules").PuddlesEngine(graph), 3
    options = {"draw-a-card": 8} if name == "race" else {}
    board, game = printplay.generate(name, seed=1, options=options), find_game(name)
    return board.graph, game.engine(board), min(3, game.players[-1])


def replayed(name, seed, history=()):
    _, engine, players = compiled(name)
    game = Record(engine, Names(), players, seed)
    game.go_to(history)
    return game


def steps(name, seed):
    """The record of a Play between bots: before each action, and once it is over."""
    play = printplay.Play(game := replayed(name, seed))
    while play.winner is None:
        yield game
        play.apply(play.bot_action())
    yield game


def events(game):
    return [entry.event for entry in game.entries]


@pytest.mark.parametrize("name", GAMES)
def test_every_legal_action_has_its_own_name(name):
    for seed in range(5):
        for game in steps(name, seed):
            names = game.state.action_names()
            assert set(names) == set(game.state.actions())
            assert len(set(names.values())) == len(names) and all(names.values())
            # Only Batman's deck has cards that differ in nothing but their index.
            assert name == "batman" or not any("(copy" in words for words in names.values())
            offered = printplay.Play(game).action_names()
            assert list(offered) == game.actions()
            assert all(words and "(copy" not in words for words in offered.values())


@pytest.mark.parametrize("name", GAMES)
def test_views_agree_on_all_but_hands_and_hide_those_of_rivals(name):
    graph, _, players = compiled(name)
    cards_held = 0
    for game in steps(name, 1):
        public = game.state.view(None)
        assert len(public) == players
        for seat, seen in enumerate(public):
            assert seen.pawns or name in LIST_GAMES
            assert set(seen.pawns.values()) <= set(graph)
            assert not any(seen.hand)
            view = game.state.view(seat)
            own = view.pop(seat)
            assert view == public[:seat] + public[seat + 1 :]
            assert (own.pawns, own.counts, own.face_up) == (seen.pawns, seen.counts, seen.face_up)
            assert all(own.hand) and len(own.hand) == len(seen.hand)
            cards_held += len(own.hand)
        for *_, event in game.entries[-1:]:  # a Liberal may go home, and a list has no pawns
            if isinstance(event, Landed) and name not in ("capital-punishment", *LIST_GAMES):
                assert event.space in public[event.seat].pawns.values()
    assert bool(cards_held) == (name in ("choppah", "batman", "dominoes"))


def test_a_destination_is_secret_until_its_hideout_is_reached():
    shown = 0
    for game in steps("batman", 2):
        for event in events(game):
            if isinstance(event, GotCard) and event.how == "destination":
                is_shown = game.state.is_homing[event.seat]
                assert (event.card in repr(game.state.view(None))) == is_shown
                assert event.card in repr(game.state.view(event.seat))
                shown += is_shown
    assert shown


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_and_the_actions_replay_a_game(name):
    views = [game.state.view(0) for game in steps(name, 3)]
    *_, game = steps(name, 3)
    again = replayed(name, 3, game.history)
    assert (again.entries, again.state.winner) == (game.entries, game.state.winner)
    for event in events(game):  # a game's own kind of event is worded by its presenter
        is_own = type(event).__module__ != Event.__module__
        assert isinstance(event, Event) and (is_own or describe(event, str))
    half = len(game.history) // 2
    assert replayed(name, 3, game.history[:half]).state.view(0) == views[half]
    assert events(list(steps(name, 4))[-1]) != events(game)


@pytest.mark.parametrize("name", GAMES)
def test_going_back_gives_the_same_game_as_starting_again(name, monkeypatch):
    monkeypatch.setattr("printplay.engine.record._CHECKPOINT_GAP", 3)
    *_, game = steps(name, 3)
    history = [*game.history]
    for step in (len(history) - 1, 6, 2, 7, 0, len(history)):
        game.go_to(history[:step])
        fresh = replayed(name, 3, history[:step])
        assert (game.entries, game.moves()) == (fresh.entries, fresh.moves())
        assert game.state.view(0) == fresh.state.view(0)


@pytest.mark.parametrize("name", GAMES)
def test_playing_a_copy_leaves_the_game_alone(name):
    rng = Random(1)
    for game in steps(name, 1):
        before, twin = (game.state.view(0), len(game.entries)), game.state.copy()
        for _ in range(8):
            if twin.winner is None:
                twin.apply(rng.choice(twin.actions()))
        assert (game.state.view(0), len(game.entries)) == before


def test_a_choice_is_not_left_to_the_seed_and_a_refused_action_is_not_recorded():
    game = printplay.Play(replayed("captain-america", 1, [LUCK]))
    for action in (LUCK, 9, None, True, "0"):
        with pytest.raises(printplay.InputError, match=r"The actions are \[0, 1\]"):
            game.apply(action)
    assert game.history == (LUCK,)
