"""Parses colour names and codes as users type them."""

import re
from functools import lru_cache

from printplay.core.messages import nearest, quoted
from printplay.draw.colour import Colour

# These override the CSS colours of the same names, which are too harsh in print.
_BASIC_COLOURS = {
    "#c62b2b": "red rot rouge rojo roja rosso rossa vermelho rood czerwony красный",
    "#e8781a": "orange naranja arancione laranja oranje pomarańczowy оранжевый",
    "#f5c926": "yellow gelb jaune amarillo giallo amarelo geel żółty жёлтый желтый",
    "#23803f": "green grün gruen vert verte verde groen zielony зелёный зеленый",
    "#1a63b5": "blue blau bleu bleue azul blu blauw niebieski синий",
    "#6b3fa0": "purple lila morado viola roxo paars fioletowy фиолетовый",
    "#ee8fb7": "pink rosa rose roze różowy розовый",
    "#7a4e24": "brown braun marron brun marrón marrone castanho bruin brązowy коричневый",
    "#6b7078": "grey gray grau gris grigio cinza grijs szary серый",
    "#000000": "black schwarz noir noire negro nero preto zwart czarny чёрный черный",
    "#ffffff": "white weiss blanc blanche blanco bianco branco wit biały белый",
}
_BY_NAME = {name: colour for colour, names in _BASIC_COLOURS.items() for name in names.split()}


@lru_cache(maxsize=2_000)
def read_colour(text: str) -> Colour | None:
    """Parse '#c62b2b', 'C62B2B', '#c22', 'rgb(198, 43, 43)', 'red' or any CSS name."""
    name = re.sub(r"[\s_-]", "", text).casefold()
    if match := re.fullmatch(r"(?:#|0x)?([0-9a-f]{6})|#([0-9a-f]{3})", name):
        return "#" + (match[1] or "".join(digit * 2 for digit in match[2]))
    if match := re.fullmatch(r"(?:rgb)?\(?([0-9]{1,3}),([0-9]{1,3}),([0-9]{1,3})\)?", name):
        levels = [int(level) for level in match.groups()]
        return "#" + bytes(levels).hex() if max(levels) < 256 else None
    return _BY_NAME.get(name) or _css_colours().get(name)


def not_a_colour(text: str) -> str:
    guess = nearest(text, _css_colours(), 0.75) or nearest(text, _BY_NAME, 0.75)
    hint = f" Did you mean '{guess}'?" if guess else ""
    return f"{quoted(text)} is not a colour.{hint} Write a name such as teal, or a code: #1a63b5."


@lru_cache(maxsize=1)
def _css_colours() -> dict[str, Colour]:
    from PIL import ImageColor

    return {name: "#" + bytes(ImageColor.getrgb(name)).hex() for name in list(ImageColor.colormap)}
