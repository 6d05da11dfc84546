"""Tile faces: the cut-out tiles, and the same pictures smaller for maps and keys."""

from functools import cache
from random import Random

from printplay.components.plants import blob, flower, frond, leaf
from printplay.games.choppah.art.look import EARTH, PALETTE, space
from printplay.games.choppah.art.pictures import picture
from printplay.games.choppah.trail import TILE_MM, Trail
from printplay.scene.colour import WHITE, legible_on, mix, tint
from printplay.scene.geometry import Box
from printplay.scene.icons import icon
from printplay.scene.outline import circle, rectangle
from printplay.scene.shapes import Group, Node, Scene, Shape, Stroke, group, placed
from printplay.scene.text import Style, fitted, label

_BAND = 0.3  # of a tile's height
_TRACKS = ("paw", "shoe-print", "grass", "foot-print", "mushroom", "paw", "leaf")


def tunnel_letter(trail: Trail, tile: int) -> str:
    """Which tunnel this is a mouth of; nothing if the board has only one."""
    if len(trail.tunnels) <= 2 or tile not in trail.tunnels:
        return ""
    return chr(ord("A") + sorted(trail.tunnels).index(tile) // 2)


def cut_out_tile(trail: Trail, tile: int) -> Scene:
    """Tiles carry no number or direction, so that players can also lay a trail of their own."""
    kind = trail.kinds[tile]
    if kind == "blank":
        return _clearing(trail.kinds[:tile].count("blank")).scaled(TILE_MM / 100)
    entry = space(kind)
    name = f"{entry.name} {tunnel_letter(trail, tile)}".strip()
    band, on_band = _band(TILE_MM).inset(2, 1.2), legible_on(entry.colour)
    if entry.brief == entry.name:
        words = [fitted(name.upper(), Style("display", 20, on_band, "centre", 1), band)]
    else:
        upper = band._replace(height=band.height * 0.56)
        lower = Box(band.x, upper.bottom, band.width, band.height - upper.height)
        words = [
            fitted(name, Style("display", 13, on_band, "centre", 1), upper),
            fitted(entry.brief, Style("bold", 9.5, on_band, "centre", 1), lower),
        ]
    return Scene.of(TILE_MM, TILE_MM, banded(kind, TILE_MM), *words)


@cache
def banded(kind: str, size: float) -> Group:
    """The picture above an empty band in the kind's colour."""
    art = placed(picture(kind), 0, 0, size / 100)
    band = Shape(rectangle(_band(size)), space(kind).colour)
    return group(art, band, clip=rectangle(Box(0, 0, size, size)))


@cache
def wordless(kind: str, variety: int = 0) -> Scene:
    """The tile 100 units square, for sizes at which its words could not be read."""
    if kind == "blank":
        return _clearing(variety)
    art = group(placed(picture(kind), 0, 15), clip=rectangle(Box(0, 0, 100, 100)))
    return Scene.of(100, 100, art)


def key_picture(kind: str, size: float) -> Scene:
    """The tile as it is shown beside an explanation."""
    edge = rectangle(Box(0.3, 0.3, size - 0.6, size - 0.6), size * 0.12)
    art = group(wordless(kind).at(0, 0, size / 100), clip=edge)
    return Scene.of(size, size, art, Shape(edge, stroke=Stroke(space(kind).colour, 0.6)))


def number_badge(text: str, x: float, y: float, radius: float) -> Group:
    style = Style("display", max(6, radius * 3.7), PALETTE.ink, "centre")
    disc = Shape(circle((x, y), radius), WHITE, Stroke(PALETTE.ink, radius * 0.1))
    return group(disc, label(text, style, x, y))


def _band(size: float) -> Box:
    return Box(0, size * (1 - _BAND), size, size * _BAND)


@cache
def _clearing(variety: int) -> Scene:
    """Leaves grow only in the corners, so the trail runs on whichever sides are joined."""
    rng = Random(variety)
    faint = mix(PALETTE.paper, EARTH, 0.1)
    nodes: list[Node] = [
        Shape(rectangle(Box(0, 0, 100, 100)), PALETTE.paper),
        placed(Shape(blob(37, rng), tint(PALETTE.paper, 0.4)), 50, 50),
    ]
    for _ in range(12):
        pebble = Shape(blob(rng.uniform(1, 2.6), rng), faint)
        nodes.append(placed(pebble, rng.uniform(6, 94), rng.uniform(6, 94)))
    track = _TRACKS[variety % len(_TRACKS)]
    mark = icon(track, (0, 0), 26, mix(PALETTE.paper, EARTH, 0.22))
    nodes.append(placed(mark, 50, 50, turn=rng.uniform(-30, 30)))
    for corner, (x, y) in enumerate(((0, 0), (100, 0), (100, 100), (0, 100))):
        nodes.append(
            placed(_corner_leaves(rng.randrange(4)), x, y, rng.uniform(0.9, 1.1), 90 * corner)
        )
    return Scene.of(100, 100, group(*nodes, clip=rectangle(Box(0, 0, 100, 100))))


@cache
def _corner_leaves(variety: int) -> Group:
    deep, bright = mix(PALETTE.mid, PALETTE.dark, 0.45), mix(PALETTE.mid, PALETTE.light, 0.5)
    middle = frond(deep, 0.6) if variety % 2 else leaf(deep)
    nodes: list[Node] = [
        Shape(circle((0, 0), 15), PALETTE.dark),
        placed(middle, 0, 0, 3.4 if variety % 2 else 3, 45),
        *(placed(leaf(PALETTE.mid), 0, 0, 2.8, turn) for turn in (6, 84)),
        *(placed(leaf(bright), 0, 0, 2, turn) for turn in (27, 63)),
    ]
    if variety == 2:
        nodes.append(placed(flower(PALETTE.accent), 10, 10, 0.5))
    return group(*nodes)
