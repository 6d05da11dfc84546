"""The games, themes, papers and templates that the page offers."""

from typing import Any

from printplay.core.card_sizes import CARD_SIZES
from printplay.core.languages import LANGUAGES
from printplay.core.messages import players_range
from printplay.core.options import Choice, IntRange, Level, Option
from printplay.core.paper import PAPERS
from printplay.core.resources import theme_files
from printplay.core.tomlfile import TomlFile
from printplay.decks.template import shipped_templates
from printplay.draw.colour import BLACK
from printplay.draw.icons import icon
from printplay.draw.render.svg import render_svg
from printplay.draw.shapes import Scene
from printplay.games.game import Game
from printplay.games.registry import find_game
from printplay.jobs.games import GameInfo, list_games
from printplay.jobs.init import game_starters, starters
from printplay.studio.controls import label_of, value_name

_NOT_FOR_USERS = "game"  # the template of the games' own cards


def catalogue() -> dict[str, Any]:
    templates = {n: p for n, p in shipped_templates().items() if n != _NOT_FOR_USERS}
    return {
        "games": list(map(_game_entry, list_games())),
        "papers": {name: paper.name for name, paper in PAPERS.items()},
        "languages": {code: each.own for code, each in LANGUAGES.items()},
        "cardSizes": list(CARD_SIZES),
        "templates": {name: TomlFile.read(path).data["about"] for name, path in templates.items()},
        "starters": starters(),
    }


def _game_entry(info: GameInfo) -> dict[str, Any]:
    game, files = find_game(info.name), theme_files(info.name)
    titles = {name: TomlFile.read(path).data.get("title", name) for name, path in files.items()}
    return {
        "name": info.name,
        **game_facts(game),
        "themes": titles,
        "starters": {
            name: TomlFile.read(path).data.get("title", name)
            for name, path in game_starters().items()
            if f"{info.name}-{name}" in info.layouts
        },
        "takesWords": game.takes_words,
        "isFromAList": game.is_from_a_list,
        "plansClasses": game.plans_classes,
        "hasWorksheet": type(game).worksheet is not Game.worksheet,
        "takesCategories": game.takes_categories,
    }


def game_facts(game: Game) -> dict[str, Any]:
    """What the page must know of a game, and which a user's own file can change."""
    return {
        "title": game.title,
        "players": [game.players[0], game.players[-1]],
        "usualPlayers": game.usual_players,
        "playersText": players_range(game.players),
        "options": list(map(_option_control, game.options)),
        "isPlayable": not game.why_unplayable,
        "isDesignable": game.is_designable,
        "gallerySize": 6 if game.pacing.max_boards <= 15 else 12,  # a slow game searches few
    }


def _option_control(option: Option) -> dict[str, Any]:
    kind, control = option.kind, dict[str, object](type="text")
    if isinstance(kind, Choice):
        control = {"type": "choice", "values": [(v, value_name(option, v)) for v in kind.values]}
    elif isinstance(kind, Level) and kind.high == 1:
        control = {"type": "switch"}
    elif isinstance(kind, IntRange | Level):
        control = {"type": "number"}
    default = "" if option.default is None else str(option.default)
    return {
        "name": option.name,
        "label": label_of(option),
        "help": option.help,
        "hint": kind.hint,
        "default": default,
        **control,
    }


def icon_file(name: str) -> bytes:
    return render_svg(Scene.of(1, 1, icon(name, (0.5, 0.5), 1, BLACK)), name)
