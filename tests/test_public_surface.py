"""What users' scripts may rely on is listed in public_surface.toml."""

import csv
import dataclasses
import inspect
import json
import tomllib
from functools import cache
from pathlib import Path

import click
from support import ROOT, run

import printplay
from printplay.cli import main
from printplay.core.languages import LANGUAGES
from printplay.decks.template import shipped_templates
from printplay.engine.play import LogLine
from printplay.engine.state import SeatView
from printplay.games.registry import find_game
from printplay.jobs.cards import CardGroup
from printplay.playtesting.comparison import Compared, Side
from printplay.playtesting.measures import MEASURES
from printplay.sheets.settings import PrintArguments
from printplay.tables import Fault

REFERENCE = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
# Scripts read their attributes, but have no name for their classes.
RESULTS = {
    "Comparison.sides": Side,
    "Comparison.sides.measures": Compared,
    "Deck.groups": CardGroup,
    "ListError.faults": Fault,
    "Play.log": LogLine,
    "Play.view": SeatView,
}
NAMED_BY_THE_BOARD = "landings.", "uses.", "endings.", "rounds.counts.", "graph."
NOT_OFFERED = {(printplay.Board, "typos")}  # `check` gives them as warnings


def keywords(function):
    for place, parameter in enumerate(inspect.signature(function).parameters.values(), 1):
        if parameter.kind is parameter.VAR_KEYWORD:
            is_printing = parameter.name == "printing"
            yield from PrintArguments.__annotations__ if is_printing else [parameter.name]
            continue
        order = f"{place}:" * (parameter.kind is not parameter.KEYWORD_ONLY)
        default = "" if parameter.default is parameter.empty else f"={parameter.default!r}"
        yield f"{order}{parameter.name}{default}"


def members(thing):
    if inspect.isfunction(thing):
        return keywords(thing)
    if dataclasses.is_dataclass(thing):
        fields = [field.name for field in dataclasses.fields(thing)]
        methods = [name for name in ("ok", "as_dict", "as_dicts") if hasattr(thing, name)]
        return [name for name in (*fields, *methods) if (thing, name) not in NOT_OFFERED]
    if hasattr(thing, "_fields"):
        return thing._fields
    if thing is printplay.Play:
        return (name for name in vars(thing) if not name.startswith("_"))
    return [f"({thing.__base__.__name__})"] if inspect.isclass(thing) else []


def flags(command):
    for parameter in command.params:
        yield from (*parameter.opts, *parameter.secondary_opts)
        if isinstance(parameter.type, click.Choice):
            yield from (f"{parameter.opts[-1]}={choice}" for choice in parameter.type.choices)


def keys(value, path=""):
    if isinstance(value, list):
        return {key for item in value for key in keys(item, path)}
    if not isinstance(value, dict) or path in NAMED_BY_THE_BOARD:
        return set()
    return {key for name in value for key in (path + name, *keys(value[name], f"{path}{name}."))}


def printed(*command, status=0):
    lines = run(*command, "--json", status=status).stdout.splitlines()
    return [json.loads(line) for line in lines]


def json_keys():
    hop, cases = "choppah-short-hop", ROOT / "tests" / "cases"
    luck = cases / "race-chutes-and-ladders.toml"  # it has more exact figures
    (compared,) = printed(
        "compare", hop, "--try", "players=3", "--games", 20, "--csv", "compare.csv"
    )
    for side in compared["sides"]:  # every measure has the same keys, and the lengths' are numbers
        side.update(measures=list(side["measures"].values()), lengths=None)
    results = {
        "check": printed("check", cases / "choppah-trap.toml", status=1),
        "compare": compared,
        "graph": json.loads(run("graph", "captain-america-lift-off").stdout),
        "playtest": [
            printed("playtest", "--games", 2, "--seed", 1, hop, luck, "--csv", "playtest.csv"),
            printed("playtest", "--games", 1, "--seed", 1, "--log", "spider-man-first-swing"),
            printed("playtest", "--games", 1, "--seed", 1, ROOT / "tests/formats/bingo-1.toml"),
        ],
        "rank": printed("rank", "--by", "size", hop, "--csv", "rank.csv"),
    }
    return {name: keys(result) for name, result in results.items()}


def columns(file):
    """Of those such as `uses:NAME`, only the first part is the same for every layout."""
    header = next(csv.reader(Path(file).read_text(encoding="utf-8-sig").splitlines()))
    return [name.partition(":")[0] for name in header]


def tried(game):
    """The names that --try takes. An own game's come from its file."""
    return find_game(game.name).changeable(printplay.load(min(game.layouts)))


@cache
def offered():
    context, games = click.Context(main), printplay.list_games()
    things = {name: getattr(printplay, name) for name in printplay.__all__}
    methods = inspect.getmembers(printplay.Play, inspect.isfunction)
    things |= {f"Play.{name}": method for name, method in methods if not name.startswith("_")}
    surface = {
        "python": {name: members(thing) for name, thing in things.items()},
        "results": {name: members(kind) for name, kind in RESULTS.items()},
        "commands": {n: flags(main.get_command(context, n)) for n in main.list_commands(context)},
        "json": json_keys(),
        "csv": {name: columns(f"{name}.csv") for name in ("compare", "playtest", "rank")},
        "options": {game.name: game.options for game in games},
        "try": {game.name: tried(game) for game in games if game.name != "custom"},
        "variants": {game.name: find_game(game.name).variants for game in games},
        "themes": {game.name: game.themes for game in games},
        "layouts": {game.name: game.layouts for game in games},
        "templates": {"cards": shipped_templates()},
        "values": {"by": MEASURES, "lang": LANGUAGES},
    }
    for section in ("try", "variants"):
        surface[section] = {name: each for name, each in surface[section].items() if each}
    return {key: {name: [*each] for name, each in table.items()} for key, table in surface.items()}


def entries(surface):
    return {
        (section, name, word)
        for section, table in surface.items()
        for name, words in table.items()
        for word in ["", *(words.split() if isinstance(words, str) else words)]
    }


def test_nothing_promised_has_gone_and_nothing_is_offered_by_accident():
    text = (ROOT / "tests" / "public_surface.toml").read_text(encoding="utf-8")
    promised, found = entries(tomllib.loads(text)), entries(offered())
    assert not promised - found, "A released name must keep working."
    assert not found - promised, "List it in public_surface.toml, if it is meant to last."


def test_the_reference_names_every_command_flag_and_function():
    surface = offered()
    names = {*surface["commands"], *(name.removeprefix("Play.") for name in surface["python"])}
    names -= {"__version__"}
    names |= {
        flag for each in surface["commands"].values() for flag in each if flag.startswith("--")
    }
    assert not [name for name in names if name.rpartition("=")[2] not in REFERENCE]
