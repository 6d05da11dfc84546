"""Tile faces: the cut-out tiles, and the same pictures smaller for maps and legends."""

from functools import lru_cache

from printplay.art.theme_pictures import covering, emblem
from printplay.core.i18n import gettext
from printplay.draw.colour import WHITE, Colour, legible_on, mix, tint
from printplay.draw.geometry import Box
from printplay.draw.ornaments import rays
from printplay.draw.outline import circle, joined, line, rectangle
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, group, placed
from printplay.draw.text.markup import in_capitals
from printplay.draw.text.typesetting import Style, fitted, label
from printplay.games.choppah.art.scenery import tile_background
from printplay.games.choppah.art.theme_entries import scenery_of, tile_entry
from printplay.games.choppah.board import SHOVES, TILE_MM, ChoppahBoard
from printplay.themes.theme import Theme

_BAND = 0.3  # of a tile's height


def tunnel_letter(board: ChoppahBoard, tile: int) -> str:
    """The letter that pairs a tunnel's two tiles, or "" if the board has only one tunnel."""
    if len(board.tunnels) <= 2 or tile not in board.tunnels:
        return ""
    return chr(ord("A") + sorted(board.tunnels).index(tile) // 2)


def cut_out_tile(board: ChoppahBoard, tile: int, theme: Theme) -> Scene:
    """A tile to cut out. It has no number or direction, so that players can lay any trail."""
    kind = board.kinds[tile]
    if kind == "blank":
        return tile_without_text(kind, theme, board.kinds[:tile].count("blank")).scaled(
            TILE_MM / 100
        )
    entry = tile_entry(kind, theme)
    letter = tunnel_letter(board, tile)
    name = gettext("{name} {letter}", name=entry.name, letter=letter).strip()
    band, on_band = _band(TILE_MM).inset(2, 1.2), legible_on(entry.colour)
    if entry.brief == entry.name:
        words = [fitted(in_capitals(name), Style("display", 20, on_band, "centre", 1), band)]
    else:
        upper = band._replace(height=band.height * 0.56)
        lower = Box(band.x, upper.bottom, band.width, band.height - upper.height)
        words = [
            fitted(name, Style("display", 13, on_band, "centre", 1), upper),
            fitted(entry.brief, Style("bold", 9.5, on_band, "centre", 1), lower),
        ]
    return Scene.of(TILE_MM, TILE_MM, tile_with_band(kind, TILE_MM, theme), *words)


@lru_cache(maxsize=64)
def tile_with_band(kind: str, size: float, theme: Theme) -> Group:
    """The tile's picture, above an empty band in its colour."""
    above = Box(0, 0, size, size * (1 - _BAND))
    art = covering(theme.spaces[kind], above) or [placed(_picture(kind, theme), 0, 0, size / 100)]
    band = Shape(rectangle(_band(size)), tile_entry(kind, theme).colour)
    return group(*art, band, clip=rectangle(Box(0, 0, size, size)))


@lru_cache(maxsize=128)
def tile_without_text(kind: str, theme: Theme, variety: int = 0) -> Scene:
    """The tile's picture alone, 100 units square, for sizes too small for its words."""
    entry, square = theme.spaces[kind], Box(0, 0, 100, 100)
    if kind == "blank" and not (entry.icon or entry.picture):
        return scenery_of(theme).blank_tile(variety, theme.palette)
    art = covering(entry, square) or [placed(_picture(kind, theme), 0, 15)]
    return Scene.of(100, 100, group(*art, clip=rectangle(square)))


def legend_picture(kind: str, size: float, theme: Theme) -> Scene:
    """The tile as it is shown beside an explanation."""
    edge = rectangle(Box(0.3, 0.3, size - 0.6, size - 0.6), size * 0.12)
    art = group(tile_without_text(kind, theme).at(0, 0, size / 100), clip=edge)
    return Scene.of(
        size, size, art, Shape(edge, stroke=Stroke(tile_entry(kind, theme).colour, 0.6))
    )


def number_badge(text: str, x: float, y: float, radius: float, ink: Colour) -> Group:
    style = Style("display", max(6, radius * 3.7), ink, "centre")
    disc = Shape(circle((x, y), radius), WHITE, Stroke(ink, radius * 0.1))
    return group(disc, label(text, style, x, y))


def _band(size: float) -> Box:
    return Box(0, size * (1 - _BAND), size, size * _BAND)


@lru_cache(maxsize=32)
def _picture(kind: str, theme: Theme) -> Group:
    """The scenery's drawing, or else the theme's own emblem in a burst of the tile's colour."""
    entry, scenery = theme.spaces[kind], scenery_of(theme)
    if not (entry.icon or entry.picture):
        return group(*scenery.tile_picture(kind, theme))
    if kind == "blank":  # faint, so that the special tiles stand out
        fill = scenery.track_colours(theme.palette).fill
        return group(
            tile_background(fill), emblem(entry, (50, 35), 44, mix(fill, entry.colour, 0.4))
        )
    x, is_pale = 42 if kind in SHOVES else 50, legible_on(entry.colour) != WHITE
    nodes: list[Node] = [
        tile_background(tint(entry.colour, 0.86)),
        rays((x + 2, 40), 100, tint(entry.colour, 0.76)),
        emblem(entry, (x, 39), 56, entry.colour, theme.palette.ink if is_pale else WHITE),
        *scenery.tile_foreground(theme.palette),
    ]
    if kind in SHOVES:  # plus or minus, since an arrow could point the wrong way
        bars = [line((72, 24), (86, 24))] + [line((79, 17), (79, 31))] * (SHOVES[kind] > 0)
        nodes += [
            Shape(circle((79, 24), 13), entry.colour, Stroke(WHITE, 2.4)),
            Shape(joined(bars), stroke=Stroke(legible_on(entry.colour), 4.2)),
        ]
    return group(*nodes)
