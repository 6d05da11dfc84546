"""The games' cards, painted from templates/cards/game.toml as a user's own would be."""

from collections.abc import Sequence
from functools import cache, partial

from printplay.art.kit import Cutouts, Picture
from printplay.decks.layers import Layer
from printplay.decks.painter import Painter
from printplay.decks.template import Template, load_template
from printplay.draw.geometry import Size
from printplay.draw.picture_store import PictureStore
from printplay.draw.shapes import Scene
from printplay.themes.theme import Theme, ThemeEntry

# The sizes that the games' card pictures are drawn for. On other cards they are scaled.
_WINDOW, _BACK = Size(57.5, 35), Size(57.5, 82.9)
_NARROWEST_WITH_MARKS = 44


def card_face(card: ThemeEntry, picture: Picture, deck: str, theme: Theme) -> Scene:
    """A title band, a picture, the rules text, and the deck's mark."""
    fields = {"title": card.name, "text": card.text, "flavour": card.flavour, "colour": card.colour}
    return _painted(
        _template(theme.card_size).front, {**fields, "type": deck}, picture, _WINDOW, theme
    )


def card_back(picture: Picture, theme: Theme) -> Scene:
    layers = _template(theme.card_size).back
    return _painted(layers, {"back-colour": theme.palette.dark}, picture, _BACK, theme)


def deck_part(key: str, label: str, faces: Sequence[Scene], backs: Sequence[Scene]) -> Cutouts:
    return Cutouts(key, label, faces, backs=backs, is_deck=True)


@cache
def _template(size: Size) -> Template:
    return load_template("game", size)


def to_scale(picture: Picture, least: Size, window: Size) -> Scene:
    """Draw a picture that is designed for the size `least`, to fill a window of any size."""
    scale = round(min(window.width / least.width, window.height / least.height), 4)
    drawn = picture(Size(window.width / scale, window.height / scale))
    return drawn if scale == 1 else (drawn if scale > 1 else drawn.as_picture()).scaled(scale)


def _painted(
    layers: tuple[Layer, ...], fields: dict[str, str], picture: Picture, window: Size, theme: Theme
) -> Scene:
    mark = theme.icon if theme.card_size.width >= _NARROWEST_WITH_MARKS else ""
    look = {"ink": theme.palette.ink, "paper": theme.palette.paper, "mark": mark}
    art, size = {"picture": "drawing", "back-picture": "drawing"}, theme.card_size
    drawing = partial(to_scale, picture, window)
    painter = Painter(layers, size, PictureStore(size, drawings={"drawing": drawing}))
    scene, overflows = painter.paint(fields | look | art)
    for _, error in overflows:
        raise error
    return scene
