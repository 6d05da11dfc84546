"""A board as a notebook shows it."""

import base64
import hashlib
import io
import re
from contextlib import suppress

from printplay.board.model import Board, Verdict
from printplay.core.html_table import html_table
from printplay.core.resources import DEFAULT_THEME
from printplay.draw.render.svg import render_svg
from printplay.draw.shapes import Scene
from printplay.games.checking import board_problems
from printplay.games.registry import game_for
from printplay.jobs.board_preview import board_preview

_WIDTH, _HEIGHT = 170, 140  # mm, or about 640 × 530 pixels
_LARGEST_SVG = 1_000_000  # bytes; a notebook keeps each picture in its file
_DPI = 96  # a browser's
_ID = re.compile(r'(?: id="| xlink:href="#| (?:fill|clip-path)="url\(#)(?=d\d+[")])')


def board_bundle(board: Board) -> dict[str, str]:
    """Its picture by media type, with the problems of a board that fails. It never raises."""
    try:
        problems = board_problems(board)
        if not problems:
            return _picture(_scene(board, is_passing=True), board.caption)
        words = Verdict(problems)._repr_html_()
    except Exception as error:  # a program can put anything into a board's graph
        words = html_table((), (), repr(board), [f"It cannot be drawn: {error}"])
    with suppress(Exception):
        ((kind, data),) = _picture(_scene(board, is_passing=False), board.caption).items()
        if kind == "image/svg+xml":
            data = base64.b64encode(data.encode()).decode()
        words = f'<img alt="The board" src="data:{kind};base64,{data}">{words}'
    return {"text/html": words}


def _scene(board: Board, is_passing: bool) -> Scene:
    game = game_for(board)
    look = game.theme(DEFAULT_THEME)
    with look.drawing():
        scene = board_preview(board, look.theme, is_passing).scene
    return scene.scaled(min(1, _WIDTH / scene.width, _HEIGHT / scene.height))


def _picture(scene: Scene, title: str) -> dict[str, str]:
    svg = render_svg(scene, title)
    if len(svg) > _LARGEST_SVG:
        return {"image/jpeg": _jpeg(scene)}
    # Pictures may share one web page, where each id must have one meaning.
    prefix = f"b{hashlib.sha256(svg).hexdigest()[:6]}"
    return {"image/svg+xml": _ID.sub(rf"\g<0>{prefix}", svg.decode().partition("\n")[2])}


def _jpeg(scene: Scene) -> str:
    from printplay.draw.render.png import pixel_size, render_pictures

    (picture,) = render_pictures([scene], pixel_size(scene.size, _DPI))
    picture.convert("RGB").save(file := io.BytesIO(), "JPEG", quality=90, subsampling=0)
    return base64.b64encode(file.getvalue()).decode()
