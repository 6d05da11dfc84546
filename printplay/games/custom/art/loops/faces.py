"""What is printed in a cell of a square or a wheel: a name, a picture, a few words and a price.

A face is drawn upright about the origin, and then turned to face the board's edge.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from printplay.art.boards.depth import modelled
from printplay.art.theme_pictures import emblem
from printplay.art.typeset import readable
from printplay.core.i18n import gettext
from printplay.core.items import Item
from printplay.core.messages import quoted
from printplay.draw.colour import WHITE, Colour, contrast
from printplay.draw.geometry import Box
from printplay.draw.icons import icon
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Group, Node, Shape, Stroke, group, placed
from printplay.draw.text.markup import RichText, in_capitals, markup
from printplay.draw.text.typesetting import (
    SMALLEST_POINTS,
    Style,
    TextOverflowError,
    fitted,
    text_width,
)
from printplay.engine.ruleset.effects import Ask, Give, Lose, MayPay
from printplay.engine.ruleset.model import Reach
from printplay.games.custom.art.clauses import few_words
from printplay.games.custom.art.effect_pictures import coloured_icon, deep
from printplay.games.custom.art.list_words import word_marks
from printplay.games.custom.art.spaces import badges, is_number
from printplay.games.custom.art.track import Track
from printplay.games.custom.art.wording import Wording
from printplay.games.custom.board import PLAIN, START, SpaceKeys
from printplay.games.custom.keys import LabelKeys
from printplay.games.custom.prices import amount_of
from printplay.themes.theme import ThemeEntry

_LINE = 0.38  # mm for each point of a line of type


class Face(NamedTuple):
    """`look` is None for a plain space. `number` is a numbered space's name, and `title` what
    else it is called. `texts` say what it does, and the first that fits is printed."""

    title: str
    number: str
    look: ThemeEntry | None
    kind: ThemeEntry | None
    keys: SpaceKeys
    texts: Sequence[str]
    price: str = ""
    currency: ThemeEntry | None = None
    word: Item | None = None

    @property
    def has_picture(self) -> bool:
        return bool(self.look and (self.look.icon or self.look.picture))

    @property
    def is_bare(self) -> bool:
        """Whether it has only its number to show."""
        return not (self.title or self.has_picture or self.price or self.texts)


def face_of(track: Track, wording: Wording, space: str) -> Face:
    board, looks = track.board, track.looks
    key, name = board.nodes[space]["kind"], board.name_of(space)
    keys = board.keys.spaces.get(key, SpaceKeys())
    label = (board.keys.labels or {}).get(space, LabelKeys())
    if word := board.words.get(space):
        return Face("", name, None, None, keys, (), word=word)
    kind = look = track.special(space)
    if space in track.roles:
        has_own_look = kind and (keys.icon or keys.picture or keys.colour)
        look = looks.spaces[key] if has_own_look else track.landmark(space)
    number, title = "", name
    if is_number(name) and not label.name:
        number, title = name, look.name if look and key != PLAIN else ""
    if label.colour or label.icon or label.picture:
        look = looks.labelled(look or replace(looks.spaces[PLAIN], icon=""), label)
    price, effect = str(label.price or keys.price or ""), board.ruleset.spaces[space].do
    currency, text = next(iter(looks.resources), ""), wording.space_brief(key) if kind else ""
    is_all_told = text == wording.brief(effect)  # it has no `pass`, `stop` or `text`
    if isinstance(effect, MayPay) and len(effect.amounts) == 1:
        currency, cost = effect.amounts[0]
        price = price or str(cost)
        if is_all_told and amount_of(price) == cost and not effect.otherwise:
            text = wording.brief(effect.then) or text
    elif isinstance(effect, Lose | Give):
        currency = effect.resource
    elif isinstance(effect, Ask) and is_all_told:
        text = _prize(track, wording, effect)
    texts = [*_goal_texts(track, wording, space), text]
    texts = [text for text in texts if text and text.casefold() != title.casefold()]
    coin = looks.resources[currency] if currency and amount_of(price) is not None else None
    return Face(title, number, look, kind, keys, texts, price, coin)


def _prize(track: Track, wording: Wording, ask: Ask) -> str:
    """What a right answer wins, unless much of the board would say the same."""
    spaces = track.board.ruleset.spaces.values()
    alike = sum(isinstance(each.do, Ask) and each.do.then == ask.then for each in spaces)
    prize = few_words(ask.then, wording.names, wording.roller)
    if alike > len(spaces) / 4:
        return ""
    return gettext("If right: {action}", action=prize) if prize else wording.brief(ask)


def _goal_texts(track: Track, wording: Wording, space: str) -> list[str]:
    goal = track.board.ruleset.goal
    if not isinstance(goal, Reach) or goal.space != space or not goal.amounts:
        return []
    if len(goal.amounts) < 3:
        return [gettext("Win with {amounts}", amounts=wording.names.amounts(goal.amounts))]
    return [gettext("Start and finish") if track.roles[space] == START else gettext("Finish")]


def draw_face(face: Face, box: Box, ground: Colour, ink: Colour, is_large: bool = False) -> Group:
    """Fill the box from the top: the name, the picture, what it does, and the price."""
    ink, unit = readable(ink, ground), min(box.width, box.height * 1.1)
    has_picture = face.has_picture
    if face.word:
        return word_marks(face.word, face.number, box, ink)
    if face.is_bare:
        return fitted(face.number, Style("display", unit * 0.95, ink, "centre", 1), box)
    nodes: list[Node] = []
    if face.price:
        height = max(4.2, min(unit * 0.22, box.height * 0.2))
        nodes.append(_price_tag(face, box._replace(y=box.bottom - height, height=height), ink))
        box = box._replace(height=box.height - height - 0.7)
    name: Group | None = None
    if face.title:
        title = in_capitals(face.title) if is_large else face.title
        points = max(8.5, unit * (0.42 if is_large or not has_picture else 0.37))
        style = Style("display", points, ink, "centre", 0.98)
        name, used = _name(title, style, box, box.height * (0.42 if has_picture else 0.8))
        box = box._replace(y=box.y + used, height=box.height - used)
    style = Style("bold", max(7, unit * 0.25), ink, "centre", 1)
    tallest = box.height * (0.45 if has_picture else 1)
    for text in face.texts:
        if found := _lines(markup(text), style, box, tallest, at_foot=True):
            nodes.append(found[0])
            box = box._replace(height=box.height - found[1])
            break
    if name:  # with no picture, it has the middle too
        nodes.append(name if has_picture else placed(name, 0, box.height / 2))
    size = min(box.height * (0.8 if is_large else 0.9) - 0.5, box.width * 0.78)
    if face.look and has_picture and size > 2:
        nodes.append(_picture(face.look, box, size, ground, ink))
    sign = max(3.4, unit * 0.16)
    nodes += badges(face.keys, box.centre, min(size / 2 + sign * 0.6, (box.width - sign) / 2), sign)
    return group(*nodes)


def _picture(look: ThemeEntry, box: Box, size: float, ground: Colour, ink: Colour) -> Node:
    if look.picture or ground == look.colour or contrast(ground, WHITE) > 2:
        return emblem(look, box.centre, size, ink)
    colour = ink if contrast(look.colour, WHITE) < 1.2 else deep(look.colour)
    return modelled(icon(look.icon, box.centre, size, colour), size)


def _lines(
    words: RichText, style: Style, box: Box, tallest: float, at_foot: bool = False
) -> tuple[Group, float] | None:
    """The words on as few lines as leave them legible, and the height that they take."""
    line = style.points * _LINE
    for count, least in ((1, 0.82), (2, 0.7), (2, 0), (3, 0), (5, 0)):
        height = min(tallest, line * count)
        room = box._replace(y=box.bottom - height if at_foot else box.y, height=height)
        with suppress(TextOverflowError):
            return fitted(words, style, room, max(SMALLEST_POINTS, style.points * least)), height
    return None


def _name(name: str, style: Style, box: Box, tallest: float) -> tuple[Group, float]:
    """A name must be printed, so it may take the picture's room, and have long words broken."""
    halved = (f"{w[: len(w) // 2]}-\n{w[len(w) // 2 :]}" if len(w) > 9 else w for w in name.split())
    for text, height in ((name, tallest), (name, box.height), (" ".join(halved), box.height)):
        if found := _lines(text, style, box, height):
            return found
    raise TextOverflowError(
        f"the name {quoted(name)} does not fit a space of {box.width:.0f} mm even at "
        f"{SMALLEST_POINTS:g} pt. Shorten it, or make the board larger."
    )


def _price_tag(face: Face, box: Box, ink: Colour) -> Group:
    ink, side = readable(ink, WHITE), box.height * 0.85 * bool(face.currency)
    style = Style("display", box.height * 2.3, ink, "centre", 1)
    wide = min(text_width(face.price, style) + 0.4, box.width - side - 2)
    tag = Box.around(box.centre, min(box.width, wide + side + box.height * 0.9), box.height)
    words = Box(box.centre[0] - (wide + side) / 2, box.y, wide, box.height)
    nodes: list[Node] = [
        Shape(rectangle(tag, box.height / 2), WHITE, Stroke(ink, 0.3)),
        fitted(face.price, style, words),
    ]
    if coin := face.currency:
        at = words.right + side * 0.58, box.centre[1]
        nodes.append(coloured_icon(coin.icon, at, side * 0.92, coin.colour))
    return group(*nodes)
