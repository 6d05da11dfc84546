"""What users' scripts may rely on is listed in public_surface.toml."""

import dataclasses
import inspect
import json
import tomllib

import click
from support import ROOT, run

import printplay
from printplay.cli import main
from printplay.decks.template import shipped_templates
from printplay.sheets.settings import PrintArguments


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
        return (field.name for field in dataclasses.fields(thing))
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
    if not isinstance(value, dict) or path in ("landings.", "uses.", "rounds.counts.", "graph."):
        return set()
    return {key for name in value for key in (path + name, *keys(value[name], f"{path}{name}."))}


def compared():
    """Every measure has the same keys, and the lengths' keys are numbers."""
    result = printplay.compare("choppah-short-hop", trying={"players": 3}, games=20).as_dict()
    for side in result["sides"]:
        side.update(measures=list(side["measures"].values()), lengths=None)
    return {"compare": sorted(keys(result))}


def offered():
    context = click.Context(main)
    printed = {
        "check": run("check", "--json", ROOT / "tests/cases/choppah-trap.toml", status=1),
        "playtest": run("playtest", "--json", "--games", 5, "choppah-short-hop"),
        "rank": run("rank", "--json", "--by", "size", "choppah-short-hop"),
        "graph": run("graph", "captain-america-lift-off"),
    }
    json_keys = {
        name: set(keys(json.loads(done.stdout))) for name, done in printed.items()
    } | compared()
    race = run(
        "playtest", "--json", "--games", 5, ROOT / "tests/cases/race-chutes-and-ladders.toml"
    )  # it has more exact figures
    json_keys["playtest"].update(keys(json.loads(race.stdout)))
    return {
        "python": {name: members(getattr(printplay, name)) for name in printplay.__all__},
        "commands": {n: flags(main.get_command(context, n)) for n in main.list_commands(context)},
        "json": {name: sorted(found) for name, found in json_keys.items()},
        "options": {game.name: game.options for game in printplay.list_games()},
        "themes": {game.name: game.themes for game in printplay.list_games()},
        "layouts": {game.name: game.layouts for game in printplay.list_games()},
        "templates": {"cards": shipped_templates()},
    }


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
    page = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    surface = offered()
    names = {*surface["commands"], *surface["python"]} - {"__version__"}
    names |= {
        flag for each in surface["commands"].values() for flag in each if flag.startswith("--")
    }
    assert not [name for name in names if name.rpartition("=")[2] not in page]
