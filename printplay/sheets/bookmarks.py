"""What a PDF's bookmarks call the parts on a page."""

from collections.abc import Iterable

from printplay.core.i18n import N_, gettext, join_commas
from printplay.themes.placeholders import capitalised

# Translators: the names of a kit's parts, for a PDF's bookmarks. They are listed with commas.
_PARTS = {
    "answers": N_("answers"),
    "back": N_("back page"),
    "backs": N_("backs"),
    "blank": N_("blank page"),
    "board": N_("board"),
    "box": N_("box"),
    "cards": N_("cards"),
    "counters": N_("counters"),
    "destinations": N_("destinations"),
    "dice": N_("dice"),
    "die": N_("die"),
    "figures": N_("figures"),
    "front": N_("front page"),
    "gallery": N_("gallery"),
    "map": N_("map"),
    "mat": N_("mat"),
    "mats": N_("mats"),
    "pawns": N_("pawns"),
    "pieces": N_("pieces"),
    "playtest": N_("playtest"),
    "questions": N_("questions"),
    "rulebook": N_("rulebook"),
    "rules": N_("rules"),
    "score-sheet": N_("score sheet"),
    "spinner": N_("spinner"),
    "swing": N_("swing spinner"),
    "teacher": N_("teacher’s page"),
    "tiles": N_("tiles"),
    "tokens": N_("tokens"),
    "worksheet": N_("worksheet"),
    "worksheet-answers": N_("worksheet’s answers"),
}


def bookmark(parts: Iterable[str]) -> str:
    """A part that the user named keeps its key."""
    return capitalised(join_commas(_name_of(key) for key in parts))


def _name_of(key: str) -> str:
    """In English it is the key too, since that is what `only` takes."""
    name = gettext(_PARTS[key]) if key in _PARTS else key
    return key if name == _PARTS.get(key) else name
