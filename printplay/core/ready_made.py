"""The words of the ready-made layouts, which ship with printplay and so are translated.

They are known by their content, so a saved or edited copy is translated too. A text that the user
has changed is in no catalogue, and is printed as typed.
"""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any

from printplay.core.i18n import ENGLISH, current_language
from printplay.core.resources import ready_made_layouts

CONTEXT = "ready-made"  # begins the context of each of their messages

_HEADING = re.compile(r'^(?:game|name|title|tagline) *= *"[^"].*', re.M)


def context_of(game: str, name: str | None, keys: Mapping[str, Any]) -> str:
    """The context of a board's words in the catalogue, or "" if they are all the user's.

    A starter is known by its tagline, or else by its name and title together.
    """
    for layout, ours in _headings().items():
        is_named = (game, name) == (ours["game"], ours["name"])
        if not ours["tagline"]:
            if is_named:
                return f"{CONTEXT} {game}"
        elif keys.get("tagline") == ours["tagline"] or (
            is_named and keys.get("title") == ours["title"]
        ):
            return f"{CONTEXT} {layout.removeprefix(f'{game}-')}"
    return ""


def printed_name(game: str, name: str | None, keys: Mapping[str, Any]) -> str:
    language = current_language()
    if name and language is not ENGLISH and (context := context_of(game, name, keys)):
        return language.pgettext(context, name)
    return name or ""


@cache
def _headings() -> dict[str, dict[str, Any]]:
    """Only those lines are parsed, since some of the files are long."""
    found = {}
    for layout, path in ready_made_layouts().items():
        top = path.read_text(encoding="utf-8").partition("\n[")[0]
        keys = tomllib.loads("\n".join(_HEADING.findall(top)))
        found[layout] = dict.fromkeys(("game", "name", "title", "tagline"), "") | keys
    return found
