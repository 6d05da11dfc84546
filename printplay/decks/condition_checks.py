"""Warns of comparisons that the cards cannot meet, which are usually misspelt."""

from collections.abc import Iterable, Iterator

from printplay.core.messages import first_few, nearest, quoted
from printplay.decks.binding import Binding
from printplay.decks.conditions import ORDERINGS, Comparison, comparable
from printplay.decks.template import Template
from printplay.tables import CardList

_NOT_FROM_CELLS = ("deck", "row", "initial", "others", "back-text", "back-picture", "colour")


def condition_warnings(uses: Iterable[tuple[Template, CardList, Binding]]) -> list[str]:
    """A template may serve several lists, and then a value need only be in one of them."""
    by_file: dict[object, list[tuple[Template, CardList, Binding]]] = {}
    for use in uses:
        by_file.setdefault(use[0].file.path, []).append(use)
    warnings: list[str] = []
    for shared in by_file.values():
        template = shared[0][0]
        for condition in (c for layer in template.front + template.back for c in layer.conditions):
            for each in condition.comparisons:
                found = [_values(each.field, *use) for use in shared]
                if each.sign and None not in found:
                    values = list(dict.fromkeys(v for some in found for v in some or () if v))
                    errors = (template.file.error(condition.key, m) for m in _doubts(each, values))
                    warnings += map(str, errors)
    return list(dict.fromkeys(warnings))


def _values(field: str, template: Template, cards: CardList, binding: Binding) -> list[str] | None:
    """All that a field can hold, or None if that is not known."""
    default = template.defaults.get(field, "")
    if field in binding.columns:
        return [*cards.filled_cells(binding.columns[field]), default]
    if table := template.tables.get(field.rpartition(".")[0]):
        return [entry.get(field, "") for entry in table.values()]
    is_unprinted = any(cards.find(field) == index for index in binding.left_out)
    return None if field in _NOT_FROM_CELLS or is_unprinted else [default]


def _doubts(comparison: Comparison, values: list[str]) -> Iterator[str]:
    field, known = comparison.field, set(map(comparable, values))
    if comparison.sign in ORDERINGS:
        if words := [quoted(v) for v in values if not isinstance(comparable(v), float)]:
            yield (
                f"{comparison.sign} compares numbers, so it is false where the {field} is "
                f"{first_few(words, ', ')}."
            )
        return
    for text, is_field in comparison.values:
        if text and not is_field and comparable(text) not in known:
            guess = nearest(text, values) if isinstance(comparable(text), str) else None
            hint = f" Did you mean {quoted(guess)}?" if guess else ""
            yield f"no card's {field} is {quoted(text)}.{hint}"
