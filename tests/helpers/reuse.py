"""Laying out, drawing and timing a board once, for tests of what is done with it next.

Everything that the work depends on is in the key, so a test gets what it would have made itself.
A test of whether two runs agree must not use this.
"""

import copy

from printplay.board.model import graph_key
from printplay.core.i18n import current_language
from printplay.draw.text.typefaces import current_typefaces
from printplay.games.game import Game
from printplay.games.registry import find_game
from printplay.layout import winding
from printplay.layout.network.engine import Layouts
from printplay.playtesting.playing_time import PlayingTimes

KITS_KEPT = 8  # they are large
_BATMAN = find_game("batman")

_kits, _times, _plans, _tracks, _cities = {}, {}, {}, {}, {}
_lay_city = _BATMAN.generate
_draw, _simulate, _best, _wind = Game.kit, PlayingTimes._simulate, Layouts.best, winding._try_track


def reuse_work(patch):
    patch.setattr(Game, "kit", _kit)
    patch.setattr(PlayingTimes, "_simulate", _time)


def reuse_tracks(patch):
    patch.setattr(Layouts, "best", _plan)
    patch.setattr(winding, "_try_track", _track)
    patch.setattr(_BATMAN, "generate", _city)


def lay_tracks_afresh(patch):
    patch.setattr(Layouts, "best", _best)
    patch.setattr(winding, "_try_track", _wind)
    patch.setattr(_BATMAN, "generate", _lay_city)


def _city(*request):
    if (key := repr(request)) not in _cities:
        _cities[key] = _lay_city(*request)
    return copy.deepcopy(_cities[key])


def _track(*arguments):
    *request, rng, with_clearing = arguments
    key = repr((request, with_clearing)), rng.getstate()
    if key not in _tracks:
        _tracks[key] = _wind(*arguments), rng.getstate()
    track, state = _tracks[key]
    rng.setstate(state)
    return copy.deepcopy(track)


def _plan(layouts, *room):
    key = repr((layouts.network, layouts.shape, layouts.seed, room))
    if key not in _plans:
        _plans[key] = _best(layouts, *room)
    return _plans[key]


def _contents(board):
    return f"{board.game} {graph_key(board.graph)}"


def _kit(game, board, settings):
    fonts, graph, look = current_typefaces(), _contents(board), repr(settings)
    if fonts.faces or fonts.extra or "picture" in graph or "Bitmap" in look:
        return _draw(game, board, settings)  # it depends on files too
    key = graph, look, board.name, board.seed, board.notes, fonts.boxes, current_language()
    kit = _kits[key] = _kits.pop(key, None) or _draw(game, board, settings)
    if len(_kits) > KITS_KEPT:
        del _kits[next(iter(_kits))]
    return kit


def _time(times, simulator, players):
    key = _contents(simulator.board), players, times._seconds, times._is_fine, times._is_rounded
    if key not in _times:
        _times[key] = _simulate(times, simulator, players)
    return _times[key]
