"""Everything in a race's kit."""

from dataclasses import replace
from functools import partial

from printplay.art.kit import Cutouts, Kit, KitSettings, Pages, Part, Poster
from printplay.art.pages.answer_key import answer_key
from printplay.art.pages.rule_sheet import RuleFacts, rule_sheets
from printplay.art.pages.setup_picture import board_on_table, fanned, standing
from printplay.art.pieces.dice import die_part, folded_die
from printplay.art.pieces.spinner import spinner_part
from printplay.art.pieces.standees import FOLDING, standee
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Hint, Message
from printplay.core.items import Item
from printplay.core.messages import counted, players_range
from printplay.draw.geometry import Size
from printplay.draw.shapes import Scene
from printplay.draw.text.typefaces import MissingCharacterError, current_typefaces
from printplay.games.race.art import cards, panels
from printplay.games.race.art.banner import banner
from printplay.games.race.art.board import draw_board
from printplay.games.race.art.pictures import Pictures
from printplay.games.race.board import CARD, SIX_SIDED, Race, RaceBoard
from printplay.games.race.rules import PLAYERS, REWARD
from printplay.themes.theme import Theme

FONT_FIX = Message(
    "Remove it", Hint(", or give ", Argument("theme"), " a theme that has a font for it"), "."
)

_FOR_CHILDREN = 15  # points


def make_kit(course: RaceBoard, name: str | None, setting: KitSettings) -> Kit:
    race, pictures, ink = course.race, Pictures(), setting.theme.palette.ink
    _require_printable(race)
    theme = setting.theme.titled(race.title) if race.title else setting.theme
    board = draw_board(course, name or theme.tagline, theme, pictures)
    poster = Poster("board", "The board", board, course.surface.in_use(course.spots))
    pawns = [(theme.pawns[seat], seat + 1) for seat in setting.seats(PLAYERS)]
    props = [standing(pawns[:4], ink)]
    figures = [standee(*pawn, ink) for pawn in pawns]
    pawn_part = Cutouts("pawns", counted(len(pawns), "pawn"), figures, FOLDING)
    if race.is_one_sheet:
        step = "**Cut** the pawns from the edge of the board, and find a pencil and a paper clip."
        props = [face := panels.dial_of(race, theme)]
        stand_ins = [pawn_part, spinner_part(face, race.die, theme.palette)]
        places = panels.tag_places(course)
        poster = replace(poster, tags_at=places, assembly=step, stand_ins=stand_ins)
    parts: list[Part] = [poster]
    if race.of_kind(CARD):
        parts.append(deck := cards.deck(race, theme, pictures))
        props.insert(0, fanned([deck.backs[0], deck.pieces[-1], deck.pieces[0]]))
    if not race.is_one_sheet:
        parts.append(pawn_part)
        if race.die == SIX_SIDED:
            parts.append(die_part(theme.palette, {}))
            props.append(Scene.of(44, 24, folded_die(10, theme.palette).centred(22, 12)))
        else:
            parts.append(spinner_part(face := panels.dial_of(race, theme), race.die, theme.palette))
            props.append(face)
        rules = rule_sheets(
            "race", theme, _facts(race, theme, setting), setting.page, _FOR_CHILDREN
        )
        parts.append(Pages("rules", "The rules", rules))
    if key := key_part(race, theme, setting.page):
        parts.append(key)
        parts.sort(key=lambda part: isinstance(part, Pages))  # a slip goes with the other pieces
    facts = [
        ("account-group", players_range(setting.players(PLAYERS))),
        (theme.icon, f"{race.spaces} spaces"),
    ]
    setup = partial(board_on_table, board, props)
    return Kit(theme, partial(banner, theme), setup, facts, parts, has_front=not race.is_one_sheet)


def _require_printable(race: Race) -> None:
    items = {"the title": Item(race.title)}
    items |= {f"space {number}": item for number, item in race.labels.items()}
    items |= {f"question {number}": item for number, item in enumerate(race.questions, 1)}
    for place, item in items.items():
        try:
            require_letters(item)
        except MissingCharacterError as error:
            raise InputError(f"{place}: {error} " + FONT_FIX) from None


def require_letters(item: Item) -> None:
    for text in item.texts:
        current_typefaces().require(" ".join(text.split()), "regular")


def key_part(race: Race, theme: Theme, page: Size) -> Part | None:
    sections = {}
    if race.questions:
        asked = enumerate(race.questions, 1)
        sections[f"{theme.spaces['question'].name} cards"] = [
            (n, q.name, q.full_answer) for n, q in asked
        ]
    if any(item.answer for item in race.labels.values()):
        sections["Spaces"] = [(n, item.name, item.answer) for n, item in race.labels.items()]
    return answer_key(sections, theme, page) if sections else None


def _facts(race: Race, theme: Theme, setting: KitSettings) -> RuleFacts:
    key = panels.key(race, 10, theme, "text")
    has_answers = any(item.answer for item in race.labels.values())
    holds = {
        race.finish: True,
        race.deck: race.of_kind(CARD),
        "cards": race.of_kind(CARD),
        "specials": key,
        "jumps": race.jumps,
        "chains": race.jumps.keys() & race.jumps.values(),
        "words": race.labels,
        "blank": race.is_blank,
        "key": race.questions or has_answers,
    }
    numbers = {
        "players": players_range(setting.players(PLAYERS)),
        "last": race.spaces,
        "task": panels.task(race, theme),
        "reward": REWARD,
        "Roll": "Roll the die" if race.die == SIX_SIDED else "Spin the spinner",
        "rolls": "rolls" if race.die == SIX_SIDED else "spins",
    }
    return RuleFacts(numbers, [name for name, value in holds.items() if value], {"spaces": key}, {})
