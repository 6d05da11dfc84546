"""Everything in a Captain America kit."""

from printplay.art.boards.legend import legend_entries
from printplay.art.pages.rule_sheet import RuleFacts
from printplay.art.pages.setup_picture import standing
from printplay.art.pieces.spinner import dial, spinner_part
from printplay.art.theme_pictures import emblem
from printplay.board.head_start import Lead
from printplay.board.model import SpaceId
from printplay.core.i18n import N_, gettext, join_sentences, ngettext
from printplay.draw.colour import WHITE, legible_on, shade
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import circle, parse_path, polygon, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, placed
from printplay.games.artwork import Artwork, KitContents
from printplay.games.captain_america.art.banner import banner
from printplay.games.captain_america.art.board import LEGEND_KINDS, draw_board, draw_track
from printplay.games.captain_america.art.presenter import CaptainAmericaPresenter
from printplay.games.captain_america.art.spaces import legend_picture
from printplay.games.captain_america.board import CaptainAmericaBoard
from printplay.themes.theme import Theme, ThemeEntry


class CaptainAmericaArtwork(Artwork[CaptainAmericaBoard]):
    def draw_board(self) -> Scene:
        return draw_board(self.board, self.board_name, self.theme)

    def thumbnail(self, size: Size) -> Scene:
        track, palette = draw_track(self.board, self.theme, with_text=False), self.theme.palette
        return self.track_thumbnail(size, track, shade(palette.dark, 0.25), palette.mid)

    def banner(self, size: Size) -> Scene:
        return banner(self.theme, size)

    def head_start_sentence(self, player: str, lead: Lead) -> str:
        if len(lead) == 1:
            message = N_("{player} starts **one** piece on **space {one}**.")
        elif lead[0] == lead[1]:
            message = N_("{player} starts **both** pieces on **space {one}**.")
        else:
            message = N_(
                "{player} starts one piece on **space {one}**, and one on **space {other}**."
            )
        unnumbered = sorted({space for space in lead if self.board.spaces[space].kind != "yellow"})
        return join_sentences(
            gettext(message, player=player, one=lead[0], other=lead[-1]),
            *map(self._way_to, unnumbered),
        )

    def _way_to(self, space: int) -> str:
        return ngettext(
            "Space {count} shows no number: it is **{count} space** ahead of {the start}.",
            "Space {count} shows no number: it is **{count} spaces** ahead of {the start}.",
            space,
            self.theme.names,
        )

    def seat_pawns(self) -> list[ThemeEntry]:
        return [_heroes(seat, self.theme)[0] for seat in range(self.players[-1])]

    def is_plain(self, space: SpaceId) -> bool:
        is_shared = [other for _, other in self.pawns_ahead()].count(space) > 1
        return self.board.nodes[space]["kind"] == "yellow" and not is_shared

    def presenter(self) -> CaptainAmericaPresenter:
        return CaptainAmericaPresenter(self)

    def contents(self) -> KitContents:
        theme, palette, seats = self.theme, self.theme.palette, range(self.players[-1])
        heroes = [(hero, seat + 1) for seat in seats for hero in _heroes(seat, theme)]
        colours = (theme.spaces["red"].colour, WHITE, palette.mid)
        spinner = dial(self.board.spinner, colours, palette.ink)
        label = ngettext("{count} piece", "{count} pieces", len(heroes))
        parts = [
            self.figure_part("pieces", label, heroes),
            spinner_part(spinner, self.board.spinner, palette),
        ]
        props = [standing(heroes[:4], palette.ink), spinner, standing(heroes[-4:], palette.ink)]
        key = legend_entries(LEGEND_KINDS, legend_picture, theme, brief=False)
        rules = RuleFacts({}, (), {"spaces": key}, {"bounce": _bounce_figure(theme)})
        return KitContents(parts, props, [(theme.icon, theme.words["race"])], rules)


def _heroes(seat: int, theme: Theme) -> list[ThemeEntry]:
    return [piece.owned_by(theme.pawns[seat]) for piece in theme.pieces.values()]


def _bounce_figure(theme: Theme) -> Scene:
    """The rule sheet's diagram of a bounce: one piece lands, and sends another to a red space."""
    ink, red = theme.palette.ink, theme.spaces["red"]
    nodes: list[Node] = []
    for index, kind in enumerate(["yellow"] * 5 + ["red"]):
        square = rectangle(Box(index * 11, 7, 11, 11))
        nodes.append(Shape(square, theme.spaces[kind].colour, Stroke(ink, 0.3)))
    for seat, x in ((0, 5.5), (1, 27.5)):
        hero, reach = _heroes(seat * 3, theme)[seat], 22 + 11 * seat
        end = x + reach - 1.5
        nodes += [
            Shape(circle((x, 12.5), 4), hero.colour, Stroke(ink, 0.3)),
            emblem(hero, (x, 12.5), 5.5, legible_on(hero.colour)),
            Shape(
                parse_path(f"M{x + 1.5} 6 Q{x + reach / 2} -2.5 {end - 1} 5"),
                None,
                Stroke(hero.colour, 0.7),
            ),
            placed(
                Shape(polygon((0, 0), (-3, -1.4), (-3, 1.4)), hero.colour), end + 0.6, 6.2, turn=36
            ),
        ]
    nodes.append(emblem(red, (60.5, 12.5), 6.5, legible_on(red.colour)))
    return Scene.of(66, 19, *nodes)
