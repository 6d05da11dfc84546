"""The board: its track and panels in the theme's scenery. Also its thumbnail and banner."""

import math
from collections.abc import Hashable, Iterator, Mapping
from functools import cached_property, partial
from itertools import chain
from random import Random
from typing import TYPE_CHECKING

from printplay.art.backgrounds import board_background
from printplay.art.boards.depth import lifted
from printplay.art.boards.panels import board_edge, panel_size
from printplay.art.boards.text_fitting import free_span
from printplay.art.scenery.sceneries import LEAST_GAP, SCENERIES, sights_in
from printplay.art.theme_pictures import emblem
from printplay.art.track_banner import track_banner
from printplay.art.typeset import readable
from printplay.board.model import graph_key
from printplay.core.i18n import current_language
from printplay.core.unchanged_files import UntilFilesChange
from printplay.draw.colour import WHITE
from printplay.draw.geometry import Size
from printplay.draw.remembering import Remembered
from printplay.draw.shapes import Group, Node, Scene, sparse_scenery
from printplay.draw.spots import Spot
from printplay.draw.text.typefaces import current_typefaces
from printplay.engine.ruleset.effects import MayPay
from printplay.games.custom.art.cross import CrossTrack
from printplay.games.custom.art.island import island_ground
from printplay.games.custom.art.key_errors import blaming
from printplay.games.custom.art.landmarks import landmark_ground, landmark_marks
from printplay.games.custom.art.legend import legend_panel, title_panel
from printplay.games.custom.art.list_words import word_marks
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.art.loops import loop_art
from printplay.games.custom.art.map_ground import map_ground
from printplay.games.custom.art.map_track import MapTrack, town_marks
from printplay.games.custom.art.seats import SeatedMapTrack, SeatedTrack
from printplay.games.custom.art.spaces import picture_marks, plain_marks, special_marks
from printplay.games.custom.art.title_picture import board_banner
from printplay.games.custom.art.track import Track
from printplay.games.custom.art.trails import draw_trails
from printplay.games.custom.art.wording import Wording
from printplay.games.custom.board import FINISH, CustomBoard
from printplay.games.custom.cross import is_cross
from printplay.games.custom.panels import panel_sizes
from printplay.games.custom.pinning.pins import MAP
from printplay.layout.room import clearings
from printplay.themes.theme import Theme

if TYPE_CHECKING:
    from printplay.games.custom.art.grid.board import GridArt
    from printplay.games.custom.art.loops.base import LoopArt

# A large board gets its scenery's drawings several times over. The area is in mm².
_AREA_OF_A_ROUND, _MOST_ROUNDS = 100_000, 4
_BANNER_STEPS = (4, 6, 10, 13, 16, 19)  # from the finish, clear of the pawns

_special_marks = Remembered[list[Group]](200)
_grounds = Remembered[list[Node]]()
_banners = Remembered[Scene]()


class _Foreground:
    """What the banner, the board and the check of its words all draw from."""

    def __init__(self, board: CustomBoard, looks: Looks, theme: Theme) -> None:
        self.track, self._wording = _track(board, looks, theme), Wording(board, looks)
        self._panels: dict[str, list[Node]] = {}

    @cached_property
    def loop(self) -> "LoopArt | None":
        return loop_art(self.track, self._wording)

    @cached_property
    def marks(self) -> Mapping[str, list[Group]]:
        return {space: _marks(self.track, space, self._wording) for space in self.track.board.nodes}

    def panels(self, caption: str) -> list[Node]:
        if caption not in self._panels:
            self._panels[caption] = list(_panels(self.track, self._wording, caption))
        return self._panels[caption]


_foregrounds = UntilFilesChange[_Foreground]()
_grids = UntilFilesChange["GridArt"]()


def _key(board: CustomBoard, theme: Theme) -> Hashable:
    language = current_language(), board.starter_words.context
    return graph_key(board.graph), theme.as_key(), current_typefaces(), language


def _foreground(board: CustomBoard, looks: Looks, theme: Theme) -> _Foreground:
    return _foregrounds.of(_key(board, theme), lambda: _Foreground(board, looks, theme))


def draw_board(board: CustomBoard, looks: Looks, theme: Theme, caption: str) -> Scene:
    """Draw the board, with the theme's title and the caption under it."""
    if board.keys.grid:
        return _grid(board, looks, theme, caption).scene()
    surface, palette = board.surface, theme.palette
    front, area = _foreground(board, looks, theme), surface.area
    track, panels = front.track, front.panels(caption)
    if front.loop:
        return front.loop.scene(panels)
    trails = draw_trails(track, front.marks)
    taken = [*track.ground(), *(Spot(point, track.width * 0.25) for point in trails.points[::2])]
    is_map = isinstance(track, MapTrack)
    look = theme.scenery, palette, tuple(theme.cast)
    ground = board_background(theme, area, WHITE) or _grounds.of(
        (repr((board.spots, surface)), tuple(taken), is_map, look),
        lambda: _scenery(board, taken, is_map, theme),
    )
    return Scene.cut_from(
        area,
        4,
        *ground,
        board_edge(area, palette),
        *map(lifted, surface.panels.values()),
        *_bare_track(track),
        *trails.nodes,
        *panels,
    )


def _scenery(board: CustomBoard, taken: list[Spot], is_map: bool, theme: Theme) -> list[Node]:
    area, panels = board.surface.area, list(board.surface.panels.values())
    rng = Random(repr(board.spots))  # so that a layout file always prints the same
    if is_map and theme.scenery != "space":
        return map_ground(area, taken, panels, theme, rng)
    if theme.scenery == "island":
        return island_ground(area, taken, panels, theme, rng)
    gaps = clearings(area.inset(1.5), taken, panels, LEAST_GAP)
    rounds = min(_MOST_ROUNDS, math.ceil(math.prod(area.size) / _AREA_OF_A_ROUND))
    return [
        *SCENERIES[theme.scenery].ground(area, theme.palette, rng),
        *sparse_scenery((each for _ in range(rounds) for each in sights_in(gaps, theme, rng)), 4),
    ]


def draw_words(board: CustomBoard, looks: Looks, theme: Theme, caption: str) -> list[Node]:
    """Only the panels and the words on the spaces, which is all that may fail to fit."""
    if board.keys.grid:
        return _grid(board, looks, theme, caption).words
    front = _foreground(board, looks, theme)
    panels = front.panels(caption)
    return [*panels, *(front.loop.word_nodes if front.loop else chain(*front.marks.values()))]


def thumbnail_track(board: CustomBoard, looks: Looks, theme: Theme) -> list[Node]:
    """The track with icons in place of words, for `Artwork.track_thumbnail`."""
    if board.keys.grid:
        return _grid(board, looks, theme, "").thumbnail()
    track = _track(board, looks, theme)
    if art := loop_art(track, Wording(board, looks)):
        return art.thumbnail()
    nodes = [*track.ribbons(), *track.discs(), *track.arrows()]
    for space, (spot, _, _) in track.cells.items():
        if entry := track.landmark(space) if space in track.roles else track.special(space):
            ink = readable(theme.palette.ink, entry.colour)
            nodes.append(emblem(entry, spot.centre, spot.size * 0.62, ink))
    return nodes


def banner(board: CustomBoard, looks: Looks, theme: Theme, size: Size) -> Scene:
    """A square, a wheel or a cross in small, or a stretch of track with the game's own spaces."""
    if board.keys.grid:
        return _grid(board, looks, theme, "").banner(size)
    front = _foreground(board, looks, theme)
    if art := front.loop:
        return board_banner(board, [*art.centrepiece(), *art.thumbnail()], theme, size)
    if isinstance(front.track, CrossTrack):
        return board_banner(board, thumbnail_track(board, looks, theme), theme, size)
    entries = [looks.spaces[kind] for kind in board.keys.spaces if kind not in theme.spaces]
    entries += [*looks.resources.values(), *looks.decks.values()] if len(entries) < 3 else []
    specials = {0: looks.spaces[FINISH], **dict(zip(_BANNER_STEPS, entries * 3, strict=False))}
    key = theme.as_key(), size, *specials.items()
    with blaming("title"):
        return _banners.of(key, lambda: track_banner(theme, size, specials))


def _grid(board: CustomBoard, looks: Looks, theme: Theme, caption: str) -> "GridArt":
    from printplay.games.custom.art.grid.board import GridArt  # slow, and most boards are tracks

    return _grids.of((_key(board, theme), caption), lambda: GridArt(board, looks, theme, caption))


def _track(board: CustomBoard, looks: Looks, theme: Theme) -> Track:
    if board.keys.shape == MAP:
        return (SeatedMapTrack if board.ruleset.seats else MapTrack)(board, looks, theme)
    if not board.ruleset.seats:
        return Track(board, looks, theme)
    return (CrossTrack if is_cross(board.graph) else SeatedTrack)(board, looks, theme)


def _bare_track(track: Track) -> list[Node]:
    grounds = (node for space in track.roles for node in landmark_ground(track, space))
    return [*track.ribbons(), *track.discs(), *grounds, *track.arrows()]


def _marks(track: Track, space: str, wording: Wording) -> list[Group]:
    board, cell, ink = track.board, track.cells[space], track.theme.palette.ink
    name, kind = board.name_of(space), board.nodes[space]["kind"]
    # The legend has already set each kind's own words.
    with blaming("board.labels" if space in board.words else "board.paths"):
        if space in track.roles:
            return landmark_marks(track, space, wording)
        if isinstance(track, SeatedTrack) and track.shows_owner(space):
            return track.owner_marks(space)
        if board.keys.wordless:
            return picture_marks(cell, track.special(space), board.keys.spaces.get(kind), ink)
        if entry := track.special(space):
            texts = [wording.space_brief(kind)]
            texts += [wording.names.kind(kind)] * (entry.name.casefold() != name.casefold())
            keys, effect, price = board.keys.spaces[kind], board.ruleset.spaces[space].do, ""
            if isinstance(effect, MayPay):
                price = track.looks.resources[effect.amounts[0][0]].icon
                if texts[0] == wording.brief(effect):  # it has nothing else to say
                    texts.insert(0, wording.offer(effect))
            look = cell.spot, cell.outline, tuple(cell.room), name, entry, repr(keys), *texts
            draw = partial(special_marks, cell, name, entry, keys, texts, ink, price)
            return _special_marks.of((look, ink, price), draw)
        if word := board.words.get(space):
            box = cell.spot.part(0, -0.03, 0.78, 0.72 if word.picture else 0.66)
            left, right = free_span(cell.room, box._replace(y=box.centre[1], height=box.height / 4))
            left, right = max(box.x, left + 1), min(box.right, right - 1)
            box = box._replace(x=left, width=right - left)
            return [word_marks(word, name, box, readable(ink, track.colours[space]))]
        if isinstance(track, MapTrack) and track.is_town(space):
            return town_marks(cell, name, readable(ink, track.colours[space]))
        sign = "sign-direction" if len(track.network.exits.get(space, ())) > 1 else "map-marker"
        return plain_marks(cell, name, sign, readable(ink, track.colours[space]))


def _panels(track: Track, wording: Wording, caption: str) -> Iterator[Node]:
    board, theme = track.board, track.theme
    least = panel_sizes(board.graph)
    for name, box in board.surface.panels.items():
        size = panel_size(box, least.get(name, box.size))
        size = box.size if size.width > box.width else size  # shrinking would go below 6 pt
        if name == "title":
            yield title_panel(theme.title, caption, size, theme.palette).inside(box)
        else:
            yield legend_panel(track, wording, size).inside(box)
