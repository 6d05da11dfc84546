"""The chance cards, and the cards with the user's questions."""

from functools import partial
from random import Random

from printplay.art.boards.depth import glow, lit, spotlight, vignette
from printplay.art.kit import Cutouts
from printplay.art.pieces.cards import card_back, card_face, deck_part
from printplay.art.pieces.question_cards import question_face
from printplay.art.scenery.sceneries import SCENERIES
from printplay.art.theme_pictures import covering, emblem, pictured
from printplay.art.typeset import label_within
from printplay.core.i18n import gettext, ngettext
from printplay.core.items import Item
from printplay.draw.colour import BLACK, WHITE, legible_on, shade
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import circle
from printplay.draw.shapes import Scene, Shape, Stroke
from printplay.draw.text.markup import in_capitals
from printplay.draw.text.typesetting import Style, TextOverflowError, fitted
from printplay.games.race.art.pictures import Pictures
from printplay.games.race.art.spaces import entry_of
from printplay.games.race.board import CARD, QUESTION_DECK, RaceBoard
from printplay.games.race.rules import CHANCE_CARDS, REWARD, Card
from printplay.themes.placeholders import filled
from printplay.themes.theme import Theme, ThemeEntry

_BLANK_CARDS = 18


def deck(board: RaceBoard, theme: Theme, pictures: Pictures) -> Cutouts:
    entry = entry_of(CARD, board, theme)
    if board.deck == QUESTION_DECK:
        questions = enumerate(board.questions or [Item()] * _BLANK_CARDS, 1)
        faces = [_question(number, item, theme, pictures) for number, item in questions]
    else:
        drawn = {card: chance_card(card, theme) for card in dict.fromkeys(CHANCE_CARDS)}
        faces = [drawn[card] for card in CHANCE_CARDS]
    back = card_back(pictured("back", theme, partial(_back, entry, theme), entry), theme)
    label = ngettext("{count} {name} card", "{count} {name} cards", len(faces), name=entry.name)
    return deck_part("cards", label, faces, [back] * len(faces))


def chance_entry(card: Card, theme: Theme) -> ThemeEntry:
    numbers = {"steps": ngettext("{count} space", "{count} spaces", abs(card.steps))}
    return theme.cards[card.key].filled(numbers)


def chance_card(card: Card, theme: Theme) -> Scene:
    entry = chance_entry(card, theme)

    def picture(size: Size) -> Scene:
        frame, (x, y) = Box(0, 0, *size), Box(0, 0, *size).centre
        shift, deep = 9 * bool(card.steps), shade(entry.colour, 0.1)
        art = covering(entry, frame) or [
            *spotlight(frame, (x, y), entry.colour),
            emblem(entry, (x - shift, y), 27, deep, WHITE),
        ]
        steps = Style("display", 62, deep, "centre", rim=Stroke(WHITE, 2.4))
        number = [label_within(str(abs(card.steps)), steps, x + 15, y, 20)] if card.steps else []
        return Scene.of(*size, *art, *number)

    return card_face(entry, picture, theme.spaces[CARD].name, theme)


def _question(number: int, item: Item, theme: Theme, pictures: Pictures) -> Scene:
    try:
        return question_card(item, number, theme, pictures)
    except TextOverflowError as error:
        raise TextOverflowError(f"question {number}: " + error.message) from None


def question_card(item: Item, number: int, theme: Theme, pictures: Pictures) -> Scene:
    """A question, numbered as on the answer key. An empty one gets lines to write on."""
    title = gettext("{question} {number}", theme.names, number=number)
    reward = filled(theme.words["if-right"], {"reward": REWARD})
    colour = theme.spaces["question"].colour
    return question_face(item, title, reward, colour, theme, pictures.drawn)


def _back(entry: ThemeEntry, theme: Theme, size: Size) -> Scene:
    frame, palette = Box(0, 0, *size), theme.palette
    centre = size.width / 2, size.height * 0.42
    name = Style("display", 24, WHITE, "centre", 1, Stroke(palette.dark, 2.2))
    return Scene.of(
        *size,
        *SCENERIES[theme.scenery].ground(frame, palette, Random(5)),
        vignette(frame, palette.dark, 0.6),
        glow((centre[0] + 1, centre[1] + 2), 25, BLACK),
        lit(Shape(circle(centre, 18), entry.colour, Stroke(WHITE, 1.2))),
        emblem(entry, centre, 23, legible_on(entry.colour)),
        fitted(in_capitals(entry.name), name, Box(3, centre[1] + 21, size.width - 6, 11)),
    )
