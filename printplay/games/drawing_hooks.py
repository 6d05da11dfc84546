"""The part of `Game` that chooses a theme, and draws a board and its kit."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any

from printplay.board.model import Board, Problem, SpaceId
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.draw.geometry import Size
from printplay.themes.theme import default_theme

if TYPE_CHECKING:
    from printplay.art.kit import Kit, KitSettings, Part
    from printplay.core.files import FontFiles
    from printplay.draw.shapes import Scene
    from printplay.engine.worksheet import Worksheet
    from printplay.games.artwork import Artwork
    from printplay.games.preview import Preview
    from printplay.themes.file import ThemeFile
    from printplay.themes.theme import Theme


class DrawingHooks(ABC):
    """A game must give its `artwork`. The rest have defaults."""

    name: str
    title: str
    players: range
    sceneries: Sequence[str] = ()  # backgrounds that a theme may choose among
    has_full_word_check = False  # if `word_problems` finds all that drawing the kit would

    @abstractmethod
    def artwork(self, board: Board, settings: KitSettings) -> Artwork[Any]:
        """What draws the board and its kit. Import it here, so that other jobs load no fonts."""

    def kit(self, board: Board, settings: KitSettings) -> Kit:
        """Everything to print."""
        return self.artwork(board, settings).kit()

    def preview(self, board: Board, theme: Theme) -> Preview:
        """The board alone, as it is printed, for the studio to show."""
        return self._screen_artwork(board, theme).preview()

    def thumbnail(self, board: Board, theme: Theme, size: Size) -> Scene:
        """The board in small, for a gallery."""
        return self._screen_artwork(board, theme).thumbnail(size)

    def _screen_artwork(self, board: Board, theme: Theme) -> Artwork[Any]:
        from printplay.art.kit import KitSettings  # loads the fonts

        return self.artwork(board, KitSettings(theme))

    def has_own_words(self, board: Board) -> bool:
        """Whether the board has a user's words or pictures, which the check must then draw."""
        return False

    def word_problems(self, board: Board, settings: KitSettings) -> list[Problem]:
        """The user's words and pictures that cannot be printed."""
        return []

    def trial_parts(self, board: Board, settings: KitSettings) -> list[Part] | None:
        """The kit's cards and pieces, if `word_problems` is a full check and finds nothing."""
        return None

    def chosen_theme(self, choice: str | PathLike[str]) -> str | PathLike[str]:
        """The theme that a choice stands for. A game's own file may name its default."""
        return choice

    def theme(self, choice: str | PathLike[str], fonts: FontFiles = ()) -> ThemeFile:
        """A shipped theme by its name, or the user's own file, with any more fonts."""
        from printplay.themes.file import read_theme  # loads the fonts

        return read_theme(self.name, self.chosen_theme(choice), self.sceneries, fonts)

    def styled(self, board: Board, theme: Theme) -> Theme:
        """The theme with any title and kinds of space that the board's own file gives."""
        return theme

    def unused_theme_keys(self, board: Board) -> list[str]:
        """A theme's dotted keys, and tables, that change nothing on this board's kit."""
        seats = range(self.players[-1] + 1, len(default_theme(self.name).pawns) + 1)
        return [f"pawns.{seat}" for seat in seats]

    def space_name(self, board: Board, space: SpaceId, theme: Theme | None = None) -> str:
        """The space's name as it is printed on the board."""
        node, kinds = board.graph.nodes[space], (theme or default_theme(self.name)).spaces
        if "name" in node:
            return str(node["name"])
        kind = kinds[node["kind"]].name if node["kind"] in kinds else node["kind"]
        return kind if space == node["kind"] else f"{space} ({kind})"

    def worksheet(self, board: Board, theme: Theme) -> Worksheet:
        """Probability questions about the board."""
        raise InputError(
            Message(f"{self.title} has no worksheet. Leave out ", Argument("worksheet"), ".")
        )
