"""The Destination cards and the black cards."""

from functools import lru_cache, partial
from random import Random

from printplay.art.pieces.cards import card_back, card_face
from printplay.art.scenery.buildings import skyline
from printplay.art.theme_pictures import covering, emblem, pictured
from printplay.art.typeset import readable
from printplay.core.i18n import gettext
from printplay.draw.colour import WHITE, Colour, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.icons import icon
from printplay.draw.ornaments import rays, star
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, decoration, group
from printplay.draw.spots import Spot
from printplay.draw.text.markup import in_capitals
from printplay.draw.text.typesetting import Style, fitted, label
from printplay.games.batman.art.night import LAMP, night_view
from printplay.games.batman.art.spaces import place_sign
from printplay.games.batman.deck import BatmanDeck, Card, Destination
from printplay.games.batman.rules import BATTLE_FACTOR
from printplay.themes.theme import Theme, ThemeEntry


def black_cards(deck: BatmanDeck, theme: Theme) -> list[Scene]:
    return [
        black_card(card, deck.cards[:n].count(card), theme) for n, card in enumerate(deck.cards)
    ]


def black_entry(card: Card, theme: Theme) -> ThemeEntry:
    own = theme.cards[card.key]
    numbers = {"place": theme.phrase(card.to)} if card.to else {"steps": card.steps}
    entry = own.saying(theme.cards[card.family].text or own.text)
    return entry.coloured(theme.cards["black"].colour).filled(numbers)


def black_card(card: Card, copy: int, theme: Theme) -> Scene:
    picture = partial(_black_picture, card, theme.cards[card.key].copy(copy), theme)
    mark = _deck_mark(theme.cards[card.family])
    return card_face(black_entry(card, theme).copy(copy), picture, mark, theme)


def destination_entry(card: Destination, theme: Theme) -> ThemeEntry:
    family = theme.cards["destination"]
    entry = theme.cards[card.key].saying(family.text).coloured(family.colour)
    return entry.filled({"place": theme.phrase(card.hideout)})


def destination_card(card: Destination, theme: Theme) -> Scene:
    picture = partial(_destination_picture, card, theme)
    mark = _deck_mark(theme.cards["destination"])
    return card_face(destination_entry(card, theme), picture, mark, theme)


def _deck_mark(family: ThemeEntry) -> str:
    return gettext("{name} · {brief}", name=family.name, brief=family.brief)


@lru_cache(maxsize=32)
def _backdrop(colour: Colour, size: Size, theme: Theme) -> Group:
    """A skyline under rays."""
    frame = Box(0, 0, *size)
    return group(
        Shape(rectangle(frame), tint(colour, 0.35)),
        rays(frame.centre, size.width, colour),
        _town(size, theme.palette.dark, theme.palette.ink),
    )


@lru_cache(maxsize=8)
def _town(size: Size, *walls: Colour) -> Group:
    """Every card has the same one, which a file stores once."""
    frame = Box(0, size.height - 17, size.width, 17)
    return decoration(skyline(frame, walls, "", LAMP, Random(1), 1.6))


def _black_picture(card: Card, entry: ThemeEntry, theme: Theme, size: Size) -> Scene:
    palette, colour = theme.palette, theme.cards[card.family].colour
    badge = f"+{card.steps}" if card.steps else f"×{BATTLE_FACTOR}" * (card.family == "battle")
    centre = (size.width / 2 - (12 if card.to else 6 if badge else 0), size.height / 2 - 1)
    nodes: list[Node] = [_backdrop(colour, size, theme)]
    nodes += covering(entry, Box(0, 0, *size)) or [
        emblem(entry, centre, 22 if card.to else 29, palette.ink, WHITE)
    ]
    if card.to:
        nodes.append(
            place_sign(card.to, theme).as_picture().centred(size.width - 16, centre[1], 0.76, 5)
        )
    if badge:
        corner = (size.width - 9.5, 9.5)
        nodes.append(Shape(star(corner, 8, 12, 0.8), WHITE, Stroke(palette.ink, 0.45)))
        nodes.append(label(badge, Style("display", 20, palette.ink, "centre"), *corner))
    return Scene.of(*size, *nodes)


def _destination_picture(card: Destination, theme: Theme, size: Size) -> Scene:
    colour = tint(theme.spaces[card.hideout].colour, 0.3)
    villain, sign, middle = theme.cards[card.key], place_sign(card.hideout, theme), size.height / 2
    nodes: list[Node] = [_backdrop(colour, size, theme)]
    if villain.picture is None:
        return Scene.of(*size, *nodes, sign.centred(size.width / 2, middle))
    nodes += covering(villain, Box(0, 0, *size)) or [emblem(villain, (17, middle), 28, WHITE)]
    return Scene.of(*size, *nodes, sign.as_picture().centred(size.width - 13, middle, 0.7, 5))


def black_back(theme: Theme) -> Scene:
    def picture(size: Size) -> Scene:
        signal = Spot((size.width * 0.56, size.height * 0.3), 34)
        return Scene.of(*size, night_view(Box(0, 0, *size), signal, 32, theme, 2))

    return card_back(pictured("back", theme, picture), theme)


def destination_back(theme: Theme) -> Scene:
    entry, ink = theme.cards["destination"], theme.palette.ink

    def picture(size: Size) -> Scene:
        centre = (size.width / 2, size.height * 0.36)
        return Scene.of(
            *size,
            _backdrop(entry.colour, size, theme),
            icon("map-marker-question", centre, 38, ink, WHITE),
            fitted(
                in_capitals(entry.name),
                Style("display", 21, readable(ink, entry.colour), "centre", 1),
                Box(3, centre[1] + 21, size.width - 6, 9),
            ),
        )

    return card_back(pictured("destination-back", theme, picture, entry), theme)
