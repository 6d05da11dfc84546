"""Everything in the kit of a user's own game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from msgspec import structs

from printplay.art.kit import Cutouts, Kit, Pages, Part, Poster
from printplay.art.pages.head_start import starts_on
from printplay.art.pages.rule_sheet import RuleFacts
from printplay.art.pages.setup_picture import fanned, parts_on_table, scattered, standing
from printplay.art.pieces.player_mat import without_margin
from printplay.board.head_start import Lead
from printplay.board.model import SpaceId
from printplay.core.i18n import gettext, ngettext
from printplay.draw.colour import WHITE
from printplay.draw.geometry import Size
from printplay.draw.pictures import Picture, PictureReader
from printplay.draw.piece_shapes import cut_to
from printplay.draw.shapes import Scene, stacked
from printplay.draw.text.markup import without_markup
from printplay.games.artwork import Artwork, Figure, KitContents
from printplay.games.custom.art import board as board_art
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.art.parts import Parts
from printplay.games.custom.art.rollers import dice_picture
from printplay.games.custom.art.seats import with_seat_colours
from printplay.games.custom.art.title_picture import boardless_banner
from printplay.games.custom.art.wording import Wording
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.parts.drawing import draw_parts, emblems_of
from printplay.games.custom.parts.kind import Drawn
from printplay.games.presenter import Presenter
from printplay.games.preview import Preview
from printplay.themes.values import LARGEST_BOARD_PICTURE

_MOST_PROPS, _LONGEST_TAGLINE = 5, 60
_MOST_IN_A_ROW = 3
_TABLE = Size(260, 150)  # stands in for the board of a game that has none


def read_background(path: str) -> Picture:
    return PictureReader(LARGEST_BOARD_PICTURE).read(Path(path))


class CustomArtwork(Artwork[CustomBoard]):
    largest_rule_points = 15  # children read these rules

    def __post_init__(self) -> None:
        theme = with_seat_colours(
            self.settings.theme.titled(self.board.keys.title), self.board.keys
        )
        if self.board.starter_words.context:  # whose theme may be a file beside it
            named = self.board.starter_words
            pawns = [structs.replace(each, name=named(each.name, "pawn")) for each in theme.pawns]
            theme = replace(theme, pawns=pawns)
        self.looks = Looks(self.board, theme)
        self.words = Wording(self.board, self.looks)
        self.theme = replace(theme, tagline=self._tagline())
        self.has_board = bool(self.board.nodes)
        self._own_parts: dict[str, Drawn] | None = None
        if path := self.board.keys.background:
            backgrounds = {"board": read_background(path), **theme.backgrounds}
            self.theme = replace(self.theme, backgrounds=backgrounds)

    def _tagline(self) -> str:
        """The game's own, or else its goal if that is short. A theme's is not about this game."""
        goal = without_markup(self.words.goal())
        return self.board.keys.tagline or goal * (len(goal) <= _LONGEST_TAGLINE)

    @cached_property
    def parts(self) -> Parts:
        return Parts(self.board, self.looks, self.words, self.theme, self.players)

    @property
    def caption(self) -> str:
        return self.board_name or self.board.keys.tagline

    def presenter(self) -> Presenter:
        from printplay.games.custom.art.presenter import CustomPresenter

        return CustomPresenter(self)

    def draw_board(self) -> Scene:
        if not self.has_board:
            return self.setup_picture(None, (), _TABLE)
        return board_art.draw_board(self.board, self.looks, self.theme, self.caption)

    def thumbnail(self, size: Size) -> Scene:
        if not self.has_board:
            return self.setup_picture(None, (), size)
        track = board_art.thumbnail_track(self.board, self.looks, self.theme)
        return self.track_thumbnail(size, track, self.theme.palette.mid, WHITE)

    def preview(self) -> Preview:
        return super().preview() if self.has_board else Preview(self.draw_board(), {})

    def banner(self, size: Size) -> Scene:
        if self.has_board:
            return board_art.banner(self.board, self.looks, self.theme, size)
        emblems = list(emblems_of(self.board.keys, self.theme.palette.dark))
        return boardless_banner(self.looks, self.theme, size, emblems)

    def board_part(self) -> Poster | None:
        return self._poster

    @cached_property
    def _poster(self) -> Poster | None:
        return self.poster() if self.has_board else None

    @property
    def pawns(self) -> list[Figure]:
        return [pawn for pawn in self._figures for _ in range(self.board.keys.pawns)]

    @property
    def _figures(self) -> list[Figure]:
        """One for each seat that any number of the players would take."""
        taken = {seat for size in self.players for seat in self.board.ruleset.seats_taken(size)}
        return [(self.theme.pawns[seat], seat + 1) for seat in sorted(taken)]

    @cached_property
    def usual_parts(self) -> list[Cutouts]:
        """The cards and pieces that the rules call for."""
        pawns = [self.pawn_part()] if self.parts.has_pawns else []
        loose = (
            p for p in self.parts.loose_pieces() if not (p.key == "die" and self._has_own_roller)
        )
        return [*self.parts.deck_parts(), *pawns, *loose]

    @property
    def _has_own_roller(self) -> bool:
        """In a game that is all prose, the user's die or spinner replaces the usual die."""
        kinds = {table["kind"] for table in (self.board.keys.parts or {}).values()}
        return not self.parts.has_turns and bool(kinds & {"die", "spinner"})

    @property
    def own_parts(self) -> Mapping[str, Drawn]:
        """The file's [parts]. While one is being drawn, this has those that came before it."""
        if self._own_parts is None:
            self._own_parts = {}
            try:
                draw_parts(self, self._own_parts)
            except BaseException:
                self._own_parts = None
                raise
        return self._own_parts

    def contents(self) -> KitContents:
        decks = [part for part in self.usual_parts if part.is_deck]
        own = (part for each in self.own_parts.values() for part in each.parts)
        parts: list[Part] = [*self.usual_parts, *own]
        if key := self.parts.answer_key(self.settings.page):
            parts.append(key)
        spaces, cards = self.board.space_count, sum(len(deck.pieces) for deck in decks)
        badges = [(self.theme.icon, ngettext("{count} space", "{count} spaces", spaces))]
        if self.board.ruleset.seats and (each := self.board.keys.pawns) > 1:
            badges = [("chess-pawn", ngettext("{count} pawn each", "{count} pawns each", each))]
        if not spaces:
            badges = [("cards", ngettext("{count} card", "{count} cards", cards))] * bool(cards)
        if minutes := self.board.keys.minutes:
            span = "–".join(map(str, dict.fromkeys(minutes)))
            time = ngettext("{minutes} minute", "{minutes} minutes", minutes[1], minutes=span)
            badges.insert(0, ("clock-outline", time))
        facts = self.rule_facts() if self.has_rule_sheet else None
        return KitContents(parts, self.props(), badges, facts)

    def kit(self) -> Kit:
        return super().kit()._replace(has_front=True)

    @property
    def has_rule_sheet(self) -> bool:
        """A rulebook decides. Without one, a game in prose has a sheet if that would say much."""
        if self.head_start:  # which the user's own rules would not mention
            return True
        wishes = [d.rule_sheet for d in self.own_parts.values() if d.rule_sheet is not None]
        if wishes:
            return all(wishes)
        keys = self.rule_facts().keys
        explains = any(keys[name] for name in ("spaces", "unexplained", "resources", "parts"))
        is_empty = not (self.has_board or self.usual_parts or self.own_parts)
        return self.parts.has_turns or bool(self.board.keys.story) or explains or is_empty

    def rule_facts(self) -> RuleFacts:
        facts = self.parts.rule_facts()
        entries = [entry for each in self.own_parts.values() for entry in each.entries]
        return self.with_head_start_rule(facts._replace(keys={**facts.keys, "parts": entries}))

    def pawns_ahead(self) -> list[tuple[int, SpaceId]]:
        track = self.board.ruleset.lead_in
        return [(seat, track[lead[0]]) for seat, lead in enumerate(self.head_start) if lead]

    def head_start_sentence(self, player: str, lead: Lead) -> str:
        name = self.words.names.space(self.board.ruleset.lead_in[lead[0]])
        if name.isdecimal():
            return starts_on(player, name)
        return gettext("{player} starts on the space **{name}**.", player=player, name=name)

    def setup_picture(
        self, board: Poster | Pages | None, props: Sequence[Scene], size: Size
    ) -> Scene:
        if board:
            return super().setup_picture(board, props, size)
        parts = self.parts
        main = list(map(without_margin, parts.mats.pieces[:2])) if parts.mats else []
        if parts.spinner:
            main = [stacked(main, 6), parts.spinner.dial] if main else [parts.spinner.dial]
        props = self.props()
        if not main and len(props) > _MOST_IN_A_ROW:
            main, props = props[:2], props[2:]
        return parts_on_table(main, props, size)

    def props(self) -> list[Scene]:
        """Pictures of the kit's smaller parts."""
        parts, palette = self.parts, self.theme.palette
        decks = [part for part in self.usual_parts if part.is_deck]
        hands = ((each.shape, each.backs[0], each.pieces[-1], each.pieces[0]) for each in decks[:2])
        props = [fanned([cut_to(shape, face) for face in faces]) for shape, *faces in hands]
        if parts.has_pawns:
            props.append(standing(self._figures[:4], palette.ink))
            props += [parts.spinner.dial] if parts.spinner else []
        drawn = sorted(self.own_parts.values(), key=lambda each: not each.is_showy)
        own = [prop for each in drawn for prop in each.props]
        if parts.dice and len(own) < _MOST_IN_A_ROW and not self._has_own_roller:
            props.append(dice_picture(parts.dice, palette))
        if parts.tokens:
            props.append(scattered(parts.tokens))
        return [*props[-_MOST_PROPS:], *own][: _MOST_PROPS + 1 + 2 * (not self.has_board)]
