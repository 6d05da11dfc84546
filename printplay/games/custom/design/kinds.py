"""The form and the commands for an own game's kinds of space."""

import copy
from dataclasses import replace
from functools import partial
from typing import Any

import msgspec

from printplay.core.errors import InputError
from printplay.core.messages import counted
from printplay.draw.text.markup import plain_text
from printplay.engine.ruleset.effects import Ask, Draw
from printplay.games.custom.board import FINISH, PLAIN, START, SpaceKeys
from printplay.games.custom.design import fields
from printplay.games.custom.design.changes import with_data, with_graph
from printplay.games.custom.design.effects_uses import new_key, require_unused, with_name
from printplay.games.custom.design.effects_words import GameWords, words_of_game
from printplay.games.custom.design.legend_room import with_legend_room
from printplay.games.custom.design.spreading import with_spread
from printplay.games.custom.keys import MOST_KINDS, MOST_SPACES
from printplay.games.custom.paths import written
from printplay.games.custom.variants import free_spaces
from printplay.games.designer import Arguments, Button, Field, GameText, Group
from printplay.themes.placeholders import capitalised

_TABLE = "spaces"
_BUILT_IN = START, FINISH, PLAIN
_SCATTERED = 2  # spaces for a ready idea
_NO_BOARD = "This game has no board, and so no spaces."
_NO_KINDS = "A kind of space has a look, and does something to a pawn that lands on it."


class _Kind(msgspec.Struct):
    name: str
    do: str = ""


def form(game: GameText) -> Group:
    words = words_of_game(game)
    if not words.spaces:
        return Group("kinds", "Spaces", details={"help": _NO_BOARD})
    tables = game.data().get(_TABLE, {})
    own = [kind for kind in words.keys.spaces if kind not in _BUILT_IN]
    ours = [kind for kind in _BUILT_IN if kind in tables or words.board.of_kind(kind)]
    groups = [_kind(game, kind, tables.get(kind, {})) for kind in (*ours, *own)]
    if len(words.keys.spaces) < MOST_KINDS:
        named = Button("Add", "plus", "add-kind", asks="A new kind’s name")
        details = {"help": "" if own else _NO_KINDS}
        buttons = [named, *_ideas(words)]
        groups.append(Group("new kind", "Add a kind of space", buttons=buttons, details=details))
    return Group("kinds", "Spaces", groups=groups)


def _kind(game: GameText, kind: str, typed: dict[str, Any]) -> Group:
    words, at = words_of_game(game), (_TABLE, kind)
    table, look = words.keys.spaces.get(kind) or SpaceKeys(), words.looks.spaces[kind]
    spaces = words.board.of_kind(kind)
    effects = [
        fields.effect(game, (*at, "do"), "On landing", table.do),
        fields.effect(game, (*at, "pass"), "On passing or landing", table.on_pass),
    ]
    title = "Plain" if kind == PLAIN and not table.name else look.name  # Path is also a tool
    name = fields.text((*at, "name"), "Name", title)
    rare = [
        effects[1],
        fields.switch((*at, "stop"), "Every move stops here", table.stop),
        fields.switch((*at, "safe"), "Pawns are safe from rivals here", table.safe),
        fields.picture((*at, "picture"), "Picture", typed.get("picture")),
        fields.lines((*at, "text"), "Your own words", table.text, "Printed in place of ours."),
    ]
    controls = [
        replace(name, change=partial(with_name, game, *at)),
        effects[0],
        *([] if kind in _BUILT_IN else [_count(game, kind, table.count)]),
        fields.icon((*at, "icon"), "Icon", table.icon, usual=look.icon),
        fields.colour((*at, "colour"), "Colour", table.colour, usual=look.colour),
        *rare,
    ]
    does = plain_text(words.wording.space_text(kind)) or effects[0].details["sentence"]
    where = counted(len(spaces), "space") if spaces else "On no space yet"
    remove = Button(f"Remove {look.name}", "delete", "remove-kind", {"name": kind})
    return Group(
        kind,
        title,
        controls,
        buttons=[] if kind in _BUILT_IN else [remove],
        summary=f"{where}. {does}" if does else where,
        details={"swatch": look.colour, "glyph": fields.glyph(look.icon)},
    )


def _count(game: GameText, kind: str, count: int | None) -> Field:
    words = words_of_game(game)
    spaces = words.board.of_kind(kind)
    most = min(MOST_SPACES, max(count or 0, _room(words) + len(spaces)))
    choices = [("", "Painted by hand")]
    choices += ((str(n), f"Scatter {n}") for n in range(count != 0, most + 1))
    help = "" if spaces else "Paint some on the Board tab, or have them scattered."
    field = fields.choice((_TABLE, kind, "count"), "Where", count, choices, help)

    def change(typed: object) -> str:
        data, number = game.data(), field.parse(typed)
        table = data[_TABLE][kind]
        if number is None and count is not None:
            del table["count"]
            table["at"] = written(spaces)
            data.get("placed", {}).get("kinds", {}).pop(kind, None)
        elif number is not None and count is None and words.keys.grid:
            return _changed_on_grid(game, kind, {"count": number})
        elif number is not None:
            table.pop("at", None)
            table["count"] = number
        return with_data(game, data)

    return replace(field, change=change)


def _room(words: GameWords) -> int:
    return sum(words.board.nodes[s]["kind"] == PLAIN for s in free_spaces(words.board.graph))


def _changed_on_grid(game: GameText, kind: str, more: dict[str, Any] | None) -> str:
    """The kind comes off the map, and then gets `more` keys, or with none is removed."""
    graph = game.board.graph.copy()
    graph.graph[_TABLE] = tables = copy.deepcopy(graph.graph[_TABLE])
    for node in graph.nodes.values():
        node["kind"] = PLAIN if node["kind"] == kind else node["kind"]
    tables[kind].pop("letter", None)
    if more is None:
        del tables[kind]
        return with_graph(game, graph)
    bare = replace(game, text=with_graph(game, graph))
    data = bare.data()
    data[_TABLE][kind].pop("at", None)
    data[_TABLE][kind] |= more
    return with_data(bare, data)


def _ideas(words: GameWords) -> list[Button]:
    resource = next(iter(words.keys.resources), "coin")
    ideas = [
        ("Boost", "fast-forward", "forward 2"),
        ("Setback", "rewind", "back 2"),
        ("Rest", "sleep", "miss a turn"),
        ("Lucky", "dice-multiple", "roll again"),
        ("Treasure", "treasure-chest", f"gain 2 {resource}"),
        ("Toll", "hand-coin", f"lose 1 {resource}"),
    ]
    used = {each.deck for each in words.board.ruleset.effects() if isinstance(each, Draw | Ask)}
    for key, name in words.decks:
        is_quiz = "question" in words.keys.decks[key].cards[0]
        if key not in used:
            ideas.append((name, "cards", f"ask {key}: forward 2" if is_quiz else f"draw {key}"))
    taken = {name.lower() for each in words.kinds for name in each}
    return [
        Button(name, icon, "add-kind", {"name": name, "do": do})
        for name, icon, do in ideas
        if name.lower() not in taken
    ]


def _add(game: GameText, arguments: Arguments) -> str:
    """A ready idea is scattered at once, and brings coins with it if it needs them."""
    asked, words, data = fields.given_as(arguments, _Kind), words_of_game(game), game.data()
    name = " ".join(asked.name.split())
    if (key := new_key(words, _TABLE, name)) in _BUILT_IN:
        raise InputError(f"the name '{name}' is taken. Choose another.")
    count = min(_SCATTERED, _room(words)) if asked.do else 0
    table: dict[str, Any] = {"count": count} if count else {"at": ""}
    table["name"] = capitalised(name)
    if asked.do:
        effect = words.read(asked.do)
        table["do"] = (effect and words.written(effect)) or asked.do
        if not effect and not words.keys.resources:
            data["resources"] = {"coin": {"start": 0}}
    data.setdefault(_TABLE, {})[key] = table
    return with_legend_room(game, with_spread(game, with_data(game, data)))


def _remove(game: GameText, arguments: Arguments) -> str:
    """Its spaces become plain."""
    kind, words = fields.given_as(arguments, _Kind).name, words_of_game(game)
    if kind not in words.keys.spaces or kind in _BUILT_IN:
        return game.text
    require_unused(game, _TABLE, kind, words.looks.spaces[kind].name)
    if words.keys.grid:
        return _changed_on_grid(game, kind, None)
    data = game.data()
    del data[_TABLE][kind]
    return with_data(game, data)


COMMANDS = {"add-kind": _add, "remove-kind": _remove}
