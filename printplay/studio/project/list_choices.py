"""Changing a deck's list, or a column's use, so that no earlier choice is lost."""

from msgspec.structs import asdict, replace

from printplay.studio.project.model import Cards, ListChoices


def with_use(cards: Cards, column: str, use: str) -> Cards:
    """Another column with that use keeps its claim, since a menu may only be passing over it."""
    uses = {key: each for key, each in cards.uses.items() if key != column}
    order = tuple(key for key in cards.use_order if key in uses)
    if use:
        uses, order = uses | {column: use}, (*order, column)
    return replace(cards, uses=uses, use_order=order)


def with_list(cards: Cards, name: str) -> Cards:
    """A list has the choices that it had before, or else those of the last, which it may replace.

    With no `name`, the deck starts again.
    """
    if name == cards.list:
        return cards
    current = ListChoices(**{key: getattr(cards, key) for key in ListChoices.__struct_fields__})
    known = {each.list: each for each in (*cards.other_lists, current) if each.list}
    inherited = replace(current, list=name, sheet="", encoding="") if name else ListChoices()
    chosen = known.pop(name, inherited)
    return Cards(**asdict(chosen), other_lists=tuple(known.values()))
