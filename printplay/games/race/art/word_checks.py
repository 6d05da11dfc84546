"""Finding which of a user's words and pictures cannot be printed, by drawing each in turn."""

from collections.abc import Callable, Iterator
from functools import partial

from printplay.art.kit import KitSettings
from printplay.board.model import Problem
from printplay.core.errors import InputError
from printplay.core.items import Item
from printplay.draw.geometry import Box
from printplay.draw.text.typefaces import MissingCharacterError
from printplay.draw.text.typesetting import TextOverflowError
from printplay.games.race.art import cards, kit, panels
from printplay.games.race.art.pictures import Pictures
from printplay.games.race.board import RaceBoard
from printplay.themes.placeholders import capitalised


def word_problems(board: RaceBoard, setting: KitSettings) -> list[Problem]:
    theme, pictures = setting.theme, Pictures()
    found: list[Problem] = []
    if board.title:
        only_title = board.graph.copy()
        only_title.graph["panels"] = {"title": board.surface.panels["title"]}
        drawn = panels.draw_panels(RaceBoard(only_title), "", theme.titled(board.title))
        found += _problems_of("the title", Item(board.title), partial(list, drawn))
    for number, item in board.labels.items():
        picture = partial(pictures.drawn, item, Box(0, 0, 1, 1)) if item.picture else list
        found += _problems_of(f"space {number}", item, picture, number)
    for number, item in enumerate(board.questions, 1):
        card = partial(cards.question_card, item, number, theme, pictures)
        found += _problems_of(f"question {number}", item, card)
    try:
        kit.answer_key_part(board, theme, setting.page)
    except TextOverflowError as error:
        found.append(Problem("text", capitalised(str(error))))
    except MissingCharacterError:
        pass  # it is listed above
    return found


def _problems_of(
    place: str, item: Item, draw: Callable[[], object], *spaces: int
) -> Iterator[Problem]:
    try:
        kit.require_glyphs(item)
        draw()
    except (InputError, TextOverflowError) as error:
        code = "text" if isinstance(error, TextOverflowError) else "picture"
        if isinstance(error, MissingCharacterError):
            code = "character"
        yield Problem(code, f"{capitalised(place)}: " + error.message, spaces)
