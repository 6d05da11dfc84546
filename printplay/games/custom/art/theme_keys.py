"""The keys of a theme that change nothing on an own game's kit, or that its file overrules."""

from collections.abc import Iterator

from printplay.games.custom.art.suggestions import own_colour
from printplay.games.custom.board import CustomBoard, SpaceKeys


def unused_keys(board: CustomBoard) -> Iterator[str]:
    keys = board.keys
    if not board.nodes:
        yield from ("backgrounds.board", "backgrounds.veil", "scenery", "cast", "spaces")
    if not keys.decks:
        yield from ("pictures.back", "backgrounds.backs")
        if not any(table["kind"] == "box" for table in (keys.parts or {}).values()):
            yield "backgrounds.box"
    for kind, table in keys.spaces.items():
        given = {"name": table.name, "colour": own_colour(kind, table), "icon": table.icon}
        given["picture"] = table.picture or table.icon
        yield from (f"spaces.{kind}.{key}" for key, value in given.items() if value)
    colours = [own_colour(path[0], SpaceKeys()) for path in keys.starts or ()]
    if all(colours) and len({*colours}) == len(colours):
        yield from (f"pawns.{seat}.colour" for seat in range(1, len(colours) + 1))
