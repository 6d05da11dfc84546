"""What was assumed in reading a deck's list, and what its cards have that is not printed."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from printplay.board.model import Problem
from printplay.core.errors import InputError
from printplay.core.messages import listing, quoted
from printplay.games.custom.keys import DeckKeys, GameKeys

# The rule sheet or the answer key has these, if a card does not.
_NEVER_LOST = ("do", "copies", "text", "question", "choices", "answer", "template")
_NOT_ON_A_QUESTION = ("icon", "flavour", "type", "cost", "back")


def deck_warnings(keys: GameKeys) -> Iterator[Problem]:
    for key, deck in keys.decks.items():
        yield from (Problem("list", note) for note in deck.notes or ())
        for template in dict.fromkeys(card.get("template", deck.template) for card in deck.cards):
            cards = [card for card in deck.cards if card.get("template", deck.template) == template]
            some = msgspec.structs.replace(deck, cards=cards, template=template)
            yield from (Problem("markup", typo) for typo in _template_typos(template))
            if lost := (_without_a_place(key, some) if template else _not_on_questions(some)):
                design = "its template" if template else "a question card"
                if template != deck.template:
                    design = f"the template {Path(template).name}"
                message = (
                    f"The deck {quoted(key)} is printed without {listing(map(quoted, lost))}, for "
                    f"which {design} has no place. To print more, give it a 'template' that has "
                    "one."
                )
                yield Problem("not-printed", message)


def _template_typos(name: str | None) -> list[str]:
    if not name:
        return []
    from printplay.decks.template import load_template  # these load the fonts
    from printplay.decks.validation import template_typos

    with suppress(InputError):  # the check reports a template that cannot be used
        return list(template_typos(load_template(name, None)))
    return []


def _not_on_questions(deck: DeckKeys) -> list[str]:
    questions = [card for card in deck.cards if "question" in card or "answer" in card]
    return [field for field in _NOT_ON_A_QUESTION if any(field in card for card in questions)]


def _without_a_place(key: str, deck: DeckKeys) -> list[str]:
    from printplay.decks.binding import ColumnBinder  # these load the fonts
    from printplay.decks.template import load_template
    from printplay.games.custom.art.card_fields import as_list

    cards = [{f: str(v) for f, v in card.items() if f not in _NEVER_LOST} for card in deck.cards]
    table = as_list(key, {n: {"title": "?", "text": "?", **c} for n, c in enumerate(cards, 1)})
    with suppress(InputError):  # the check reports a template that cannot be used
        template = load_template(deck.template, None)
        binding = ColumnBinder(table, {}, ()).bound(template, with_backs=True, is_default=False)
        fields = (table.columns[index].header.lower() for index in binding.left_out)
        return [field for field in fields if any(field in card for card in cards)]
    return []
