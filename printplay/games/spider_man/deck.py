"""Which of a theme's stories goes on each Chapter card."""

from printplay.themes.theme import Theme, ThemeEntry

_KINDS = ("rescue", "ambush", "recovery", "showdown")
_TALES = 6  # for each Chapter


def tale_of(chapter: int, card: int, theme: Theme) -> ThemeEntry:
    """The theme's entry for that card. A Chapter with more cards than entries repeats them."""
    copy, tale = divmod(card, _TALES)
    return theme.cards[f"{_KINDS[chapter - 1]}-{tale + 1}"].copy(copy)
