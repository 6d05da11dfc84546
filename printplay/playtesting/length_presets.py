"""The settings that a search may try, from short games to long."""

from collections.abc import Mapping, Sequence

from printplay.core.options import resolve_options
from printplay.games.game import Game

Rung = Mapping[str, object]


class LengthPresets:
    """The user's own options stand on every rung. Rungs that prove impossible are struck out."""

    def __init__(self, game: Game, options: Rung, may_vary: bool) -> None:
        self._game, self._options, self._may_vary = game, options, may_vary
        self._main = _distinct([{**rung, **options} for rung in game.pacing.ladder])
        self._main = self._main if may_vary else [options]
        self._struck: list[Rung] = []
        self._fits = -1  # the highest of the main rungs that is known to
        self.rungs = self._with_trims()

    def _with_trims(self) -> list[Rung]:
        def trimmed(rung: Rung, end: int) -> list[Rung]:
            trims = self._game.pacing.trims(resolve_options(self._game.options, rung))[end]
            return [{**rung, **trim, **self._options} for trim in trims if self._may_vary]

        rungs = [*trimmed(self._main[0], 0), *self._main, *trimmed(self._main[-1], 1)]
        return [rung for rung in _distinct(rungs) if rung not in self._struck]

    def _place(self, rung: Rung) -> int:
        """Among the main rungs; a trim counts as the end that it trims."""
        if rung in self._main:
            return self._main.index(rung)
        return 0 if self.rungs.index(rung) < len(self.rungs) / 2 else len(self._main) - 1

    def confirm(self, rung: Rung) -> None:
        self._fits = max(self._fits, self._place(rung))

    def strike_out(self, rung: Rung, is_too_large: bool) -> None:
        """Failing to fit is slow, so half the untried rungs below one that does not fit go too."""
        place = self._place(rung)
        if is_too_large and place > max(0, self._fits):
            del self._main[max(1, (self._fits + place) // 2 + 1) :]
        else:
            self._struck += self.rungs if is_too_large and self._fits < 0 else [rung]
        self.rungs = self._with_trims()


def _distinct(rungs: Sequence[Rung]) -> list[Rung]:
    return [rung for place, rung in enumerate(rungs) if rung not in rungs[:place]]
