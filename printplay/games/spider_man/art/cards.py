"""The Chapter cards, with numbers and places from the board, and words from the theme."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from random import Random

from printplay.art.pieces.cards import card_back, card_face
from printplay.art.scenery.buildings import skyline
from printplay.art.theme_pictures import covering, emblem, own_back
from printplay.art.typeset import readable
from printplay.core.i18n import gettext, join_commas, join_sentences
from printplay.draw.colour import WHITE, Colour, legible_on, mix, shade, tint
from printplay.draw.geometry import Box, Point, Size
from printplay.draw.icons import icon
from printplay.draw.ornaments import star
from printplay.draw.outline import circle, rectangle
from printplay.draw.paint import radial, soft_shadow
from printplay.draw.shapes import Node, Scene, Shape, Stroke, decoration
from printplay.draw.text.markup import in_capitals
from printplay.draw.text.typesetting import Style, fitted, label
from printplay.games.spider_man.art.spaces import entry_list, points_badge
from printplay.games.spider_man.art.webs import LAMP, web
from printplay.games.spider_man.deck import tale_of
from printplay.games.spider_man.story import Ambush, Recovery, Rescue, Showdown, Story
from printplay.themes.theme import Theme, ThemeEntry

Card = Rescue | Ambush | Recovery | Showdown


def faces(story: Story, theme: Theme) -> Iterator[Scene]:
    for number, size in enumerate(story.deck_sizes, 1):
        for index in range(size):
            yield face(story, number, index, theme)


def face(story: Story, number: int, index: int, theme: Theme) -> Scene:
    """One card of that Chapter."""
    chapter, tale = theme.cards[f"chapter-{number}"], tale_of(number, index, theme)
    mark = gettext("{name} · {brief}", name=chapter.name, brief=chapter.brief)
    picture = partial(_picture, _card(story, number, index), tale, chapter, theme)
    return card_face(card_entry(story, number, index, theme), picture, mark, theme)


def card_entry(story: Story, number: int, index: int, theme: Theme) -> ThemeEntry:
    chapter, card = theme.cards[f"chapter-{number}"], _card(story, number, index)
    text = chapter.text
    if isinstance(card, Ambush):
        task, reward = f"{card.feat}-task", f"{story.reward}-reward"
        text = join_sentences(theme.words[task], theme.words[reward])
    entry = tale_of(number, index, theme).saying(text).coloured(chapter.colour)
    return entry.filled(_numbers(card, theme))


def _card(story: Story, number: int, index: int) -> Card:
    decks: Sequence[Sequence[Card]] = (
        story.chapter_1,
        story.chapter_2,
        story.chapter_3,
        story.chapter_4,
    )
    return decks[number - 1][index]


def _numbers(card: Card, theme: Theme) -> dict[str, object]:
    """The values for the placeholders in a card's text."""
    if isinstance(card, Ambush):
        return {"score": card.mark, "entries": join_commas(card.entries or ())}
    if isinstance(card, Showdown):
        return {"scene": theme.phrase(card.scene)}
    costs: dict[str, object] = {"power-cost": card.power, "smart-cost": card.smart}
    if isinstance(card, Recovery):
        return costs
    return costs | {"rescue": theme.phrase(card.rescue), "crime": theme.phrase(card.crime)}


@lru_cache(maxsize=16)
def _backdrop(colour: Colour, size: Size, centre: Point) -> tuple[Node, ...]:
    """A web over a skyline. A Chapter's cards share it, so a file stores it once."""
    town = Box(0, size.height - 15, size.width, 15)
    sky, walls = tint(colour, 0.82), [tint(colour, 0.3), tint(colour, 0.1)]
    return (
        Shape(rectangle(Box(0, 0, *size)), sky),
        decoration(web(centre, size.width, Stroke(tint(colour, 0.5), 0.3), 7)),
        decoration(skyline(town, walls, sky, LAMP, Random(colour), 1.5)),
    )


def _picture(card: Card, tale: ThemeEntry, chapter: ThemeEntry, theme: Theme, size: Size) -> Scene:
    """The card's illustration on the left, and its costs, places or target score on the right."""
    palette, (width, height), colour = theme.palette, size, chapter.colour
    centre, aside = (width * 0.3, height * 0.46), width * 0.78
    nodes: list[Node] = [
        *_backdrop(colour, size, centre),
        *(
            covering(tale, Box(0, 0, *size))
            or [emblem(tale, centre, 26, shade(colour, 0.35), WHITE)]
        ),
    ]

    def area(key: str, x: float, y: float, across: float) -> list[Node]:
        entry = theme.spaces[key]
        disc = Shape(circle((x, y), across / 2), WHITE, Stroke(palette.ink, 0.35))
        return [disc, emblem(entry, (x, y), across * 0.7, entry.colour)]

    if isinstance(card, Rescue | Recovery):
        top = 6 if isinstance(card, Rescue) else 12
        for row, (kind, cost) in enumerate((("power", card.power), ("smart", card.smart))):
            nodes.append(points_badge(kind, str(cost), (aside, top + row * 9.5), 8.4, theme))
    if isinstance(card, Rescue):
        nodes += [
            *area(card.rescue, aside - 6.4, 27.5, 10),
            *area(card.crime, aside + 6.4, 27.5, 10),
        ]
        nodes.append(icon("arrow-right-bold", (aside, 27.5), 4.4, palette.ink, WHITE))
    elif isinstance(card, Showdown):
        nodes += area(card.scene, aside, centre[1], 20)
    elif isinstance(card, Ambush):
        burst = (aside, 13 if card.entries else centre[1])
        gold = theme.spaces["bonus"].colour
        nodes.append(Shape(star(burst, 10, 12, 0.8), gold, Stroke(palette.ink, 0.45)))
        score = Style("display", 28, readable(palette.ink, gold), "centre")
        nodes.append(label(str(card.mark), score, *burst))
        nodes += [entry_list(card.entries, (width - 17.5, 30), 32, theme)] if card.entries else []
    return Scene.of(*size, *nodes)


def back_picture(number: int, theme: Theme, size: Size) -> Scene:
    """The back of a Chapter's cards. The board shows it too, to mark the deck's place."""
    chapter, palette, (width, height) = theme.cards[f"chapter-{number}"], theme.palette, size
    if own := own_back(f"chapter-{number}-back", theme, size, chapter):
        return Scene(size, own)
    centre, colour = (width / 2, height * 0.46), legible_on(chapter.colour)
    word = in_capitals(chapter.name).removesuffix(f" {number}")
    rimmed = Stroke(shade(chapter.colour, 0.3) if colour == WHITE else chapter.colour, 2)
    tones = tint(chapter.colour, 0.45), chapter.colour, shade(chapter.colour, 0.45)
    light = radial(centre, height * 0.7, *tones)
    above, below = Box(3, centre[1] - 29, width - 6, 11), Box(3, centre[1] + 19, width - 6, 14)
    return Scene.of(
        *size,
        Shape(rectangle(Box(0, 0, *size)), chapter.colour, gradient=light),
        web(centre, height * 0.7, Stroke(mix(chapter.colour, colour, 0.3), 0.4), 7),
        soft_shadow(circle(centre, 15.4), (0.6, 1.2), 1.2),
        Shape(circle(centre, 15), WHITE, Stroke(palette.ink, 0.8)),
        label(
            str(number), Style("display", 62, readable(chapter.colour, WHITE), "centre"), *centre
        ),
        fitted(word, Style("display", 27, colour, "centre", 1, rimmed), above),
        fitted(chapter.brief, Style("display", 17, colour, "centre", 1, rimmed), below),
    )


def backs(story: Story, theme: Theme) -> list[Scene]:
    decks = enumerate(story.deck_sizes, 1)
    return [
        back
        for n, size in decks
        for back in [card_back(partial(back_picture, n, theme), theme)] * size
    ]
