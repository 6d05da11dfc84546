"""The credit that a page owes for the emoji and the Chinese, Japanese or Korean type on it."""

from collections.abc import Iterable

from printplay.core.i18n import gettext
from printplay.draw.shapes import Group, Node, Text
from printplay.draw.text.fonts import LOADED

_SHORT_CREDITS = {"emoji": "OpenMoji CC BY-SA 4.0", "cjk": "Noto CJK"}


def credits_for(nodes: Iterable[Node]) -> list[str]:
    """Return the credit in full and then in short, or nothing if none is owed."""
    used = _used_in(nodes) if LOADED & {"emoji", "cjk", "cjk-bold"} else set()
    full = {
        "emoji": gettext("Emoji: {source}", source="OpenMoji (CC BY-SA 4.0)"),
        "cjk": gettext("Type: {source}", source="Noto Sans CJK"),
    }
    wordings = (full, _SHORT_CREDITS) if used else ()
    return [" · ".join(each[kind] for kind in each if kind in used) for each in wordings]


def _used_in(nodes: Iterable[Node]) -> set[str]:
    used, seen, waiting = set(), set[Group](), list(nodes)
    while waiting:
        node = waiting.pop()
        if isinstance(node, Text) and node.font.language:
            used.add("cjk")
        elif isinstance(node, Group) and node.role == "emoji":
            used.add("emoji")
        elif isinstance(node, Group) and node not in seen:
            seen.add(node)
            waiting += node.children
    return used
