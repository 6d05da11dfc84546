"""The fields that a column can fill, with the names that a form shows for them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printplay.decks.binding import DERIVED, fillable_fields, wanted_fields
from printplay.decks.template import Template
from printplay.decks.template_column import FIELD

_FIRST = ("question", "answer", "choices", "title", "text")
_EXTRAS = ("ink", "paper", "back-colour", "back-background", "mark", FIELD)
_LABELS = {
    "flavour": "Flavour text",
    "ink": "Text colour",
    "paper": "Paper colour",
    "back-colour": "Colour of the back",
    "back-background": "Picture behind the back",
    "count": "Number of copies",
    "others": "Listed below the text",
    FIELD: "Template of each card",
}


class FormField(NamedTuple):
    """One that `is_extra` is usually the same on every card, such as the colour of the back."""

    key: str
    label: str
    is_extra: bool


def field_label(key: str) -> str:
    return _LABELS.get(key) or re.sub(r"[-_]+", " ", key).strip().capitalize() or key


def form_fields(templates: Sequence[Template]) -> tuple[FormField, ...]:
    """Every field of any of the templates, with those that most lists have first."""
    usual = {field for each in templates for field in (*fillable_fields(each), *each.columns)}
    keys = dict.fromkeys([*(field for each in templates for field in wanted_fields(each)), FIELD])
    fields = (
        FormField(key, field_label(key), key not in usual and key in _EXTRAS)
        for key in (*(key for key in _FIRST if key in keys), *(k for k in keys if k not in _FIRST))
        if key not in DERIVED
    )
    return tuple(sorted(fields, key=lambda field: field.is_extra))
