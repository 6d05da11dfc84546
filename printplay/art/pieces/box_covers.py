"""The front and the back of a whole game's box."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from printplay.art.backgrounds import filled_with, name_plate
from printplay.art.kit import Picture as Drawing
from printplay.art.pieces.tuck_box import BoxLook
from printplay.art.typeset import readable
from printplay.core.i18n import gettext
from printplay.draw.colour import WHITE, legible_on, mix, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.ornaments import rays
from printplay.draw.outline import rectangle
from printplay.draw.paint import outwards, soft_shadow
from printplay.draw.pictures import Picture, photo
from printplay.draw.shapes import Node, Scene, Shape, Stroke, decoration, placed
from printplay.draw.text.markup import escape_markup, markup
from printplay.draw.text.typesetting import Style, TextOverflowError, fitted

_BANNER = Size(197, 66)
_NOTCH = 9.0


class Cover(NamedTuple):
    """`story` is markup, `contents` names the parts, and `props` picture some of them."""

    look: BoxLook
    banner: Drawing
    players: str
    story: str
    contents: Sequence[str]
    props: Sequence[Scene]
    picture: Picture | None
    board: Scene | None


def front_cover(cover: Cover, size: Size, has_notch: bool = False) -> Scene:
    """The user's picture with the title on a plate, or else the banner over the game's parts."""
    whole, look = Box(0, 0, *size), cover.look
    unit = min(size) / 100
    if cover.picture and not cover.picture.has_holes:
        height = max(15, 24 * unit)
        plate = Box(8 * unit, whole.bottom - height - 7 * unit, whole.width - 16 * unit, height)
        words = name_plate(plate, look.dark, look.title, cover.players, look.accent)
        return Scene.cut_from(whole, 0, filled_with(cover.picture, whole, look.dark), words)
    height = min(whole.width * _BANNER.height / _BANNER.width, whole.height * 0.4)
    head = Box(0, _NOTCH * has_notch, whole.width, height)
    foot = Box(0, whole.bottom - max(7, 10 * unit), whole.width, max(7, 10 * unit))
    stage = Box(0, head.bottom, whole.width, foot.y - head.bottom)
    banner = cover.banner(Size(_BANNER.height * head.width / height, _BANNER.height))
    glow = outwards(stage, mix(look.dark, WHITE, 0.4), look.dark, reach=1.4)
    style = Style("display", round(foot.height * 1.7), legible_on(look.accent), "centre", 1)
    nodes: list[Node] = [
        Shape(rectangle(whole), look.dark, role="ground", gradient=glow),
        decoration(rays(stage.centre, max(size), WHITE, opacity=0.08)),
        banner.trimmed().as_picture().inside(head),
        *_shown(cover, stage.inset(5 * unit)),
        Shape(rectangle(foot), look.accent, role="ground"),
        fitted(cover.players, style, foot.inset(2, 0.6)),
    ]
    return Scene.cut_from(whole, 0, *nodes)


def _shown(cover: Cover, stage: Box) -> list[Node]:
    """The board or the first prop is large, with others on each side of it, or below."""
    props, nodes = [prop.as_picture() for prop in cover.props], list[Node]()
    is_wide = stage.width > 1.6 * stage.height
    main = stage.inset(stage.width * 0.24, 0) if is_wide else stage
    if not is_wide and len(props) > (not cover.board and not cover.picture):
        main = stage._replace(height=stage.height * 0.66)
    if cover.picture:
        return [photo(cover.picture, stage, "whole")]
    if cover.board:
        scale = 0.94 * min(main.width / cover.board.width, main.height / cover.board.height)
        edge = rectangle(Box.around((0, 0), *(side * scale for side in cover.board.size)), 1)
        nodes.append(placed(soft_shadow(edge, (1, 1.4), 1.5), *main.centre, turn=-3))
        nodes.append(cover.board.as_picture().centred(*main.centre, scale, -3))
    elif props:
        nodes.append(props.pop(0).inside(main))
    props = props[-4 if is_wide else -3 :]
    for number, prop in enumerate(props):
        if is_wide:
            height = stage.height / len(props[number % 2 :: 2])
            x = main.right if number % 2 else stage.x
            slot = Box(x, stage.y + number // 2 * height, main.x - stage.x, height)
        else:
            width = stage.width / len(props)
            slot = Box(stage.x + number * width, main.bottom, width, stage.bottom - main.bottom)
        nodes.append(prop.inside(slot.inset(1)))
    return nodes


def back_cover(cover: Cover, size: Size) -> Scene:
    """The title, the story and what is inside. A small box leaves those to the kit's first page."""
    whole, look = Box(0, 0, *size), cover.look
    ground, unit = tint(look.dark, 0.93), min(size) / 100
    panel, ink = whole.inset(5 * unit), readable(look.dark, tint(look.dark, 0.93))
    title = panel.inset(4 * unit)._replace(height=max(9, 16 * unit))
    body = Box(
        title.x, title.bottom + 2 * unit, title.width, panel.bottom - title.bottom - 6 * unit
    )
    nodes: list[Node] = [
        Shape(rectangle(whole), ground, role="ground"),
        Shape(rectangle(panel, 3 * unit), stroke=Stroke(look.dark, 0.6)),
        fitted(look.title, Style("display", round(max(12, 30 * unit)), ink, "centre", 1), title),
    ]
    heading = gettext("**In this box**")
    lines, run_on = (joint.join(map(escape_markup, cover.contents)) for joint in ("\n", " · "))
    style = Style("regular", round(max(8, 11 * unit)), "#222222", "centre")
    texts = [f"{cover.story}\n\n{heading}\n{each}" for each in (lines, run_on)]
    for text in (*texts, f"{heading}\n{run_on}", cover.players):
        with suppress(TextOverflowError):
            return Scene.of(*size, *nodes, fitted(markup(text.strip()), style, body, 7))
    return Scene.of(*size, *nodes)
