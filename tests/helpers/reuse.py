"""Drawing a kit and timing a board once, for tests that are about what is done with them next.

Everything that the work depends on is in the key, so a test gets what it would have made itself.
A test of whether two runs agree must not use this.
"""

from printplay.core.i18n import current_language
from printplay.draw.text.typefaces import current_typefaces
from printplay.games.game import Game
from printplay.playtesting.playing_time import PlayingTimes

KITS_KEPT = 8  # they are large

_kits, _times = {}, {}
_draw, _simulate = Game.kit, PlayingTimes._simulate


def reuse_work(patch):
    patch.setattr(Game, "kit", _kit)
    patch.setattr(PlayingTimes, "_simulate", _time)


def _contents(board):
    graph = board.graph
    return repr((board.game, graph.graph, [*graph.nodes.items()], [*graph.edges.items()]))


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
    key = _contents(simulator.board), players, times._seconds, times._is_fine
    if key not in _times:
        _times[key] = _simulate(times, simulator, players)
    return _times[key]
