"""The gallery that `generate` and `rank` can write."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from printplay.cli.output import warn
from printplay.cli.settings import with_settings
from printplay.core.languages import find_language, in_language
from printplay.core.paper import find_paper
from printplay.core.resources import DEFAULT_THEME
from printplay.export.single_pdf import require_replaceable

if TYPE_CHECKING:
    from printplay.board.model import Board
    from printplay.games.game import Game
    from printplay.playtesting.ranking import Ranking


class GalleryFlags(NamedTuple):
    """`file` is None unless a gallery is wanted."""

    file: Path | None
    theme: str
    fonts: tuple[str, ...]
    paper: str | None
    lang: str | None

    def checked(self, game: Game, force: bool) -> GalleryFlags:
        """With the user's settings. A mistake in these flags should not wait for the boards."""
        paper, lang = self.paper, self.lang
        if self.file:
            paper, lang = with_settings({"paper": paper, "lang": lang}).values()
        elif lang:
            warn(
                ["--lang is for --gallery. A layout has no language: give it to 'printplay build'."]
            )
        find_paper(paper)
        find_language("en" if lang is None else lang)
        if game.chosen_theme(self.theme) != DEFAULT_THEME or self.fonts:
            warn(game.theme(self.theme, self.fonts).warnings)
        if self.file:
            require_replaceable(self.file, force)
        return self._replace(paper=paper, lang=lang)

    def files(
        self, boards: Sequence[Board] | Ranking, names: Sequence[str] = ()
    ) -> dict[Path, bytes]:
        if not self.file:
            return {}
        from printplay.jobs.gallery import gallery_pdf  # loads the fonts

        with in_language(self.lang) as untranslated:
            pdf = gallery_pdf(boards, names, self.theme, self.paper, self.fonts)
        warn(untranslated)
        return {self.file: pdf}
