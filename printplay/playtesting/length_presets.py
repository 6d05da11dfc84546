"""The presets of options that a search may try, from short games to long."""

from collections.abc import Mapping, Sequence

from printplay.core.options import resolve_options
from printplay.games.game import Game

Preset = Mapping[str, object]


class LengthPresets:
    """A game's presets, with more extreme variants of the first and the last added at the ends.

    The user's own options override every preset. Presets that give no board are dropped.
    """

    def __init__(self, game: Game, options: Preset, may_vary: bool) -> None:
        self._game, self._options, self._may_vary = game, options, may_vary
        self._main = _distinct([{**preset, **options} for preset in game.pacing.presets])
        self._main = self._main if may_vary else [options]
        self._dropped: list[Preset] = []
        self._fits = -1  # the index of the longest main preset that is known to fit
        self.presets = self._with_variants()

    def _with_variants(self) -> list[Preset]:
        def variants(preset: Preset, end: int) -> list[Preset]:
            options = resolve_options(self._game.options, preset)
            changes = self._game.pacing.extra_presets(options)[end]
            return [{**preset, **change, **self._options} for change in changes if self._may_vary]

        presets = [*variants(self._main[0], 0), *self._main, *variants(self._main[-1], 1)]
        return [preset for preset in _distinct(presets) if preset not in self._dropped]

    def _index(self, preset: Preset) -> int:
        """The preset's index among the main ones, or that of the end that it is a variant of."""
        if preset in self._main:
            return self._main.index(preset)
        return 0 if self.presets.index(preset) < len(self.presets) / 2 else len(self._main) - 1

    def confirm(self, preset: Preset) -> None:
        """Record that the preset gave a board."""
        self._fits = max(self._fits, self._index(preset))

    def drop(self, preset: Preset, is_too_large: bool) -> None:
        """Drop a preset that gave no board.

        Finding that a board does not fit is slow, so after one that is too large, the longer
        presets go too, and so does the longer half of those that may or may not fit.
        """
        index = self._index(preset)
        if is_too_large and index > max(0, self._fits):
            del self._main[max(1, (self._fits + index) // 2 + 1) :]
        else:
            self._dropped += self.presets if is_too_large and self._fits < 0 else [preset]
        self.presets = self._with_variants()


def _distinct(presets: Sequence[Preset]) -> list[Preset]:
    return [preset for index, preset in enumerate(presets) if preset not in presets[:index]]
