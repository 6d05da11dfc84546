"""Finding which of a user's words cannot be printed, by drawing only what holds them.

The board's scenery and the sheets of paper take most of a kit's time, and cannot fail.
"""

from collections.abc import Callable, Iterator
from functools import partial

from printplay.art.kit import KitSettings, Part
from printplay.art.pages.front_page import parts_column
from printplay.board.model import Board, Problem
from printplay.core.errors import InputError
from printplay.core.feedback import Message
from printplay.draw.geometry import Size
from printplay.draw.text.typefaces import MissingCharacterError, current_typefaces
from printplay.draw.text.typesetting import TextOverflowError
from printplay.games.custom.art.board import draw_words
from printplay.games.custom.art.key_errors import blaming
from printplay.games.custom.art.kit import CustomArtwork, read_background
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.parts.kind import BoxError, PaperError
from printplay.games.game import Game

_SMALLEST_BANNER = Size(197, 45)  # on the front page of a kit with many parts
_WIDEST_PAGES = "pages 100–100"


def word_problems(game: Game, board: Board, settings: KitSettings) -> list[Problem]:
    own = CustomBoard(board.graph)
    if found := _missing_characters(own):  # each part that prints one would report it again
        return found
    if (path := own.keys.background) and (
        found := _problems_of(partial(read_background, path), "In the key 'board.background', ")
    ):
        return found
    try:
        art = CustomArtwork(game, board, own, settings)
    except InputError as error:  # a space's picture cannot be read
        return [_problem(error, "In [spaces], ")]
    return _drawing_problems(art)


def trial_parts(game: Game, board: Board, settings: KitSettings) -> list[Part] | None:
    art = CustomArtwork(game, board, CustomBoard.for_printing(board), settings)
    if _missing_characters(art.board) or _drawing_problems(art):
        return None
    return [*art.usual_parts, *(part for each in art.own_parts.values() for part in each.parts)]


def _missing_characters(board: CustomBoard) -> list[Problem]:
    return [p for key, text in _texts(board) for p in _problems_of(partial(_require, key, text))]


def _drawing_problems(art: CustomArtwork) -> list[Problem]:
    parts, page = art.parts, art.settings.page
    found = _problems_of(partial(art.banner, _SMALLEST_BANNER))
    if art.has_board:
        found += _problems_of(partial(draw_words, art.board, art.looks, art.theme, art.caption))
    for key in art.board.keys.decks:
        found += _problems_of(
            partial(_draw_deck, art, key, found), f"In the deck '{key}', ", "template"
        )
    if not found:
        found += _problems_of(partial(parts.answer_key, page), "In ")
    found += _problems_of(lambda: parts.mats, "On the players' mats, ")
    if not found:
        found += _problems_of(lambda: art.own_parts)
    if not found and art.has_rule_sheet:  # it pictures some cards
        found += _problems_of(lambda: art.rule_sheet(art.rule_facts(), 0), "On the rule sheet, ")
    return found


def _texts(board: CustomBoard) -> Iterator[tuple[str, str]]:
    keys = board.keys
    yield from {"title": keys.title, "tagline": keys.tagline, "story": keys.story}.items()
    for table in ("spaces", "resources", "decks"):
        for key, entry in getattr(keys, table).items():
            yield f"{table}.{key}" + ".name" * bool(entry.name), entry.name or key
    yield from ((f"spaces.{kind}.text", space.text) for kind, space in keys.spaces.items())
    for space, label in (keys.labels or {}).items():
        yield f"board.labels.{space}", f"{label.name} {label.price or ''}"
        yield f"board.labels.{space}", f"{label.word or ''} {label.answer or ''}"
    yield from ((f"spaces.{k}.price", str(t.price)) for k, t in keys.spaces.items() if t.price)
    yield from (("board.paths", space) for space in board.nodes if not space.isascii())


def _require(key: str, text: str) -> None:
    with blaming(key):
        current_typefaces().require(" ".join(text.split()), "regular")


def _draw_deck(art: CustomArtwork, key: str, found: list[Problem]) -> None:
    deck = art.parts.deck(key)
    found += [_problem(fault.error, f"In the {fault.place}: ") for fault in deck.faults]
    if not deck.faults:
        rows = [(part.label, _WIDEST_PAGES) for part in deck.parts(key)]
        parts_column(rows, art.settings.page.width, art.theme.palette)


def _problems_of(
    draw: Callable[[], object], where: str = "", code: str = "picture"
) -> list[Problem]:
    try:
        draw()
    except PaperError:
        pass
    except (InputError, TextOverflowError) as error:
        return [_problem(error, where, code)]
    return []


def _problem(error: InputError | TextOverflowError, where: str, code: str = "picture") -> Problem:
    """`code` is for an error that is not about words."""
    code = "text" if isinstance(error, TextOverflowError) else code
    code = "character" if isinstance(error, MissingCharacterError) else code
    code = "box" if isinstance(error, BoxError) else code
    return Problem(code, Message(where, error.message))
