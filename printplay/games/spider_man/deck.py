"""Which of a theme's tales goes on each Chapter card."""

from printplay.themes.theme import Theme, ThemeEntry

_KINDS = ("rescue", "ambush", "recovery", "showdown")
_TALES = 6  # for each Chapter


def tale_of(chapter: int, card: int, theme: Theme) -> ThemeEntry:
    """A Chapter's cards take its tales in turn."""
    copy, tale = divmod(card, _TALES)
    return theme.cards[f"{_KINDS[chapter - 1]}-{tale + 1}"].copy(copy)
