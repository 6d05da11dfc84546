"""Own games for the engine's tests. Their boards are not laid out, which would only take time."""

from pathlib import Path
from random import Random
from unittest.mock import patch

from printplay.core.tomlfile import TomlFile
from printplay.engine.ruleset.engine import RulesetEngine
from printplay.games.custom import file
from printplay.games.custom.board import CustomBoard


def game(*lines, paths="start 1..9 end", win="reach end", players=(1, 4), **spaces):
    """Each of `spaces` is a kind's keys, or else the effect of the space of that name, as s3."""
    head = ["format = 1", 'game = "custom"', f"players = {list(players)}", f'win = "{win}"']
    if paths:
        head.append(f"board.paths = {paths.split(' | ')}")
    for kind, keys in spaces.items():
        keys = keys if "=" in keys else f'at = "{kind.removeprefix("s")}", do = "{keys}"'
        head.append(f"spaces.{kind} = {{ {keys} }}")
    with patch.object(file, "place"):
        return CustomBoard(file.read(TomlFile.parse(Path("game.toml"), "\n".join([*head, *lines]))))


def engine(*lines, **keys):
    return RulesetEngine(game(*lines, **keys).ruleset)


def played(engine, players, *actions):
    """A number is that roll. Words are the start of an action's name."""
    state = engine.start(players)
    for action in actions:
        if isinstance(action, str):
            (action,) = (a for a, name in state.action_names().items() if name.startswith(action))
        state.apply(action)
    return state


def places(state):
    return [space for seat in state.view(None) for space in seat.pawns.values()]


def counts(state, resource="coin"):
    return [seat.counts[resource] for seat in state.view(None)]


_PATHS = (
    "start 1..7 end",
    "start 1..3 4 | 4 5 end | 4 6 7 end",
    "start 1..7 start | 5 end",
    "start 1..5 end | 2 6 7 1",
)
_TRACKS = "start 1..7 end", "start 1..7 end", "start 1..7 start"
_EFFECTS = (
    *("forward 2", "back 1", "back 3", "go to 2", "go to start", "repeat move", "roll again"),
    *("miss a turn", "wait for 2", "gain 1 coin", "gain 2 coin", "lose 1 coin", "lose all coin"),
    *("go to next s3", "go to previous s3", "draw luck", "draw luck"),
)
_WITH_RIVALS = "take 1 coin from leader", "give 1 coin to all", "swap with last", "wait for rescue"


def random_game(seed, players=(1, 1), by_luck=False):
    """A small game that may use any rule, and may well be unplayable.

    `by_luck` leaves out forks, effects with a choice, and effects on rivals.
    """
    rng = Random(seed)
    simple = _EFFECTS + _WITH_RIVALS * (players[1] > 1 and not by_luck)

    def effect():
        a, b = rng.choice(simple), rng.choice(simple)
        compounds = [f"{a}, {b}", f"{a} or {b}", f"may pay 1 coin: {a}", f"ask quiz: {a}; else {b}"]
        compounds = compounds[::3] if by_luck else compounds
        return rng.choice([a, a, a, a, f"if have 2 coin: {a}; else {b}", *compounds])

    paths = rng.choice(_TRACKS if by_luck else _PATHS)
    wins = ["reach end", "reach end", "reach end with 2 coin", "have 3 coin"]
    wins = wins if "end" in paths else ["have 3 coin"]
    win = rng.choice(wins + ["2 laps"] * 3 * ("7 start" in paths))
    roll = rng.choice(['"d3"', '"d4"', '"2d2"', f'[1, 2, 2, "{effect()}"]'])
    lines = [
        f"roll = {roll}",
        f'finish = "{rng.choice(["reach", "bounce", "exact"])}"',
        f'meeting = "{rng.choice(["share", "bump", "swap", "block"])}"',
        f"pawns = {2 if players[1] == 1 and rng.random() < 0.15 else 1}",
        f"board.two-way = {str(rng.random() < 0.2).lower()}",
        "resources.coin.max = 3",
        f'decks.luck.cards = [{{ do = "{effect()}", copies = 2 }}, {{ do = "gain 1 coin" }}]',
        f"decks.luck.discard = {str(rng.random() < 0.3).lower()}",
        'decks.quiz.cards = [{ question = "Why?", answer = "Because" }]',
    ]
    if rng.random() < 0.3:
        lines.append(f'rolls.{"doubles" if "2d2" in roll else 2} = "{effect()}"')
    spaces = {f"s{n}": effect() for n in (3, *rng.sample([1, 2, 4, 5, 7], 2))}
    spaces["toll"] = rng.choice(['at = "6", pass = "gain 1 coin"', 'at = "6", stop = true'])
    if "6" not in paths and "1..7" not in paths:
        del spaces["toll"]
    return game(*lines, paths=paths, win=win, players=players, **spaces)
