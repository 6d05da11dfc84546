"""Keeping the parts of a drawing that the next one will share, as after an edit of one space."""

from collections.abc import Callable, Hashable

from printplay.core.i18n import current_language
from printplay.core.recent_results import RecentResults, Result
from printplay.draw.text.typefaces import current_typefaces


class Remembered(RecentResults[Result]):
    """Drawings, whose keys need not hold the typefaces or the language."""

    def of(self, key: Hashable, work: Callable[[], Result]) -> Result:
        return super().of((key, current_typefaces(), current_language()), work)
