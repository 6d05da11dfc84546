"""Everything in a race's kit."""

from dataclasses import replace
from functools import cached_property

from printplay.art.kit import Cutouts, Part, Poster
from printplay.art.pages.answer_key import answer_key
from printplay.art.pages.rule_sheet import RuleFacts
from printplay.art.pages.setup_picture import fanned, standing
from printplay.art.pieces.dice import die_part, folded_die
from printplay.art.pieces.spinner import spinner_part
from printplay.art.track_banner import track_banner
from printplay.core.errors import InputError
from printplay.core.i18n import gettext, ngettext, player_count
from printplay.core.items import Item
from printplay.draw.colour import WHITE
from printplay.draw.geometry import Size
from printplay.draw.shapes import Scene
from printplay.draw.text.typefaces import MissingCharacterError, current_typefaces
from printplay.games.artwork import Artwork, KitContents
from printplay.games.presenter import Presenter
from printplay.games.race.art import cards, panels
from printplay.games.race.art.board import draw_board, thumbnail_track
from printplay.games.race.art.pictures import Pictures
from printplay.games.race.board import AGAIN, CARD, LADDER, LOSE, SIX_SIDED, RaceBoard
from printplay.games.race.rules import REWARD
from printplay.themes.theme import Theme


class RaceArtwork(Artwork[RaceBoard]):
    largest_rule_points = 15  # children read these rules

    def __post_init__(self) -> None:
        theme, self.pictures = self.settings.theme, Pictures()
        self.theme = theme.titled(self.board.title) if self.board.title else theme

    def presenter(self) -> Presenter:
        from printplay.games.race.art.presenter import RacePresenter

        return RacePresenter(self)

    def draw_board(self) -> Scene:
        _require_printable(self.board)
        caption = self.board_name or self.theme.tagline
        return draw_board(self.board, caption, self.theme, self.pictures)

    def thumbnail(self, size: Size) -> Scene:
        track = thumbnail_track(self.board, self.theme)
        return self.track_thumbnail(size, track, self.theme.palette.mid, WHITE)

    def banner(self, size: Size) -> Scene:
        spaces = self.theme.spaces
        specials = {0: spaces["finish"], 6: spaces[AGAIN], 13: spaces[LOSE], 16: spaces[AGAIN]}
        return track_banner(self.theme, size, specials, spaces[LADDER].colour)

    @cached_property
    def _dial(self) -> Scene:
        return panels.dial_of(self.board, self.theme)

    def _spinner_part(self) -> Cutouts:
        return spinner_part(self._dial, self.board.die, self.theme.palette)

    def board_part(self) -> Poster:
        if not self.board.is_one_sheet:
            return self.poster()
        return replace(
            self.poster(),
            tags_at=panels.tag_places(self.board),
            assembly=gettext(
                "**Cut** the pawns from the edge of the board, and find a pencil and a paper clip."
            ),
            stand_ins=[self.pawn_part(), self._spinner_part()],
        )

    def contents(self) -> KitContents:
        board, theme, palette = self.board, self.theme, self.theme.palette
        parts: list[Part] = []
        props = []
        if board.of_kind(CARD):
            parts.append(deck := cards.deck(board, theme, self.pictures))
            props.append(fanned([deck.backs[0], deck.pieces[-1], deck.pieces[0]]))
        if board.is_one_sheet:
            props.append(self._dial)
        elif board.die == SIX_SIDED:
            parts += [self.pawn_part(), die_part(palette, {})]
            die = Scene.of(44, 24, folded_die(10, palette).centred(22, 12))
            props += [standing(self.pawns[:4], palette.ink), die]
        else:
            parts += [self.pawn_part(), self._spinner_part()]
            props += [standing(self.pawns[:4], palette.ink), self._dial]
        if key := answer_key_part(board, theme, self.settings.page):
            parts.append(key)
        badge = theme.icon, ngettext("{count} space", "{count} spaces", board.spaces)
        return KitContents(
            parts, props, [badge], None if board.is_one_sheet else self._rule_facts()
        )

    def _rule_facts(self) -> RuleFacts:
        board, key = self.board, panels.special_space_entries(self.board, 10, self.theme, "text")
        conditions = {
            board.finish: True,
            "die" if board.die == SIX_SIDED else "spinner": True,
            board.deck: board.of_kind(CARD),
            "cards": board.of_kind(CARD),
            "specials": key,
            "jumps": board.jumps,
            "chains": board.jumps.keys() & board.jumps.values(),
            "words": board.labels,
            "blank": board.is_blank,
            "key": board.questions or any(item.answer for item in board.labels.values()),
        }
        numbers = {
            "players": player_count(self.players),
            "last": board.spaces,
            "task": panels.task(board, self.theme),
            "reward": REWARD,
        }
        true = [name for name, holds in conditions.items() if holds]
        return RuleFacts(numbers, true, {"spaces": key}, {})


def _require_printable(board: RaceBoard) -> None:
    """Raise InputError if the fonts lack a character in the user's title, words or questions."""
    items = {"the title": Item(board.title)}
    items |= {f"space {number}": item for number, item in board.labels.items()}
    items |= {f"question {number}": item for number, item in enumerate(board.questions, 1)}
    for place, item in items.items():
        try:
            require_glyphs(item)
        except MissingCharacterError as error:
            raise InputError(f"{place}: " + error.message) from None


def require_glyphs(item: Item) -> None:
    for text in item.texts:
        current_typefaces().require(" ".join(text.split()), "regular")


def answer_key_part(board: RaceBoard, theme: Theme, page: Size) -> Part | None:
    """The answer key, or None if the race has no questions or answers."""
    sections = {}
    if board.questions:
        asked = enumerate(board.questions, 1)
        sections[gettext("{question} cards", theme.names)] = [
            (n, q.name, q.full_answer) for n, q in asked
        ]
    if any(item.answer for item in board.labels.values()):
        sections[gettext("Spaces")] = [
            (n, item.name, item.answer) for n, item in board.labels.items()
        ]
    return answer_key(sections, theme, page) if sections else None
