"""Turns a row's cells into a template's fields. An unusable value is reported and left blank."""

import re
import unicodedata
from itertools import cycle, takewhile

from printplay.core.feedback import Argument, Hint, Message
from printplay.core.messages import unknown
from printplay.decks.binding import Binding
from printplay.decks.layers import Layer
from printplay.decks.placeholders import field_key
from printplay.decks.template import Template, fields_in, uses_in
from printplay.decks.validation import Validator, is_simple_text
from printplay.draw.picture_search import looks_like_a_file
from printplay.draw.text.markup import escape_asterisks, escape_markup, markup
from printplay.tables import CardList, Fault, Row

# From the Okabe-Ito colours, darkened to carry white type.
TYPE_COLOURS = (
    *("#0067a3", "#b84a00", "#00794f", "#8b3570", "#8a6400", "#5f3c99"),
    *("#a81f38", "#146b78", "#4d5a1e", "#3f4654", "#7a4e24", "#c22f6c"),
)
_ANY_VALUE = "*"

_ADVICE = {
    "colour": Message(" Or leave the column out with ", Argument("skip"), "."),
    "text": Message(
        Hint(" Add a font with ", Argument("fonts"), "."),
        " To print a box in its place, give ",
        Argument("allow_missing"),
        ".",
    ),
    "picture": Message(" Or leave it out with ", Argument("allow_missing"), "."),
}
_MAX_OTHER_LINES, _SHORT_ENTRY = 4, 20
_NO_BREAK = "\N{NO-BREAK SPACE}"
_ARTICLE = re.compile(r"(?:the|an?|der|die|das|l[aeo]s?|el|il|une?) +(?=\w)", re.IGNORECASE)


class FieldReader:
    """Reads each row's fields, and collects the `faults` and `warnings` of all the rows."""

    def __init__(
        self,
        cards: CardList,
        template: Template,
        layers: tuple[Layer, ...],
        binding: Binding,
        validator: Validator,
        deck: str,
        allow_missing: bool,
        suggests_options: bool = True,
    ) -> None:
        self._advice = _ADVICE if suggests_options else dict.fromkeys(_ADVICE, Message(""))
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []
        self._list, self._template, self._binding = cards, template, binding
        self._validator, self._allow_missing = validator, allow_missing
        self._deck, self._needed = escape_markup(deck), fields_in(layers)
        self._defaults = {"colour": TYPE_COLOURS[0], **template.defaults}
        # What to validate, without repeats: a cell where it is the whole value, and otherwise the
        # filled-in pattern that holds it.
        uses = list(uses_in(layers))
        self._cell_uses = {
            (use.kind, field): None
            for use in uses
            if (use.kind == "text" and not use.pattern.builds_markup)
            or (use.kind != "number" and not use.pattern.literal_text)
            for field in use.pattern.fields
            if self._sources(field) and field not in ("initial", "others")
        }
        self._pattern_uses = {
            (
                use.kind,
                use.pattern.typed,
                use.layer.when,
                use.layer.unless,
                use.layer.conditions,
            ): use
            for use in uses
            if (use.kind != "text" or use.pattern.builds_markup)
            and use.pattern.fields
            and (use.pattern.literal_text or use.kind == "number")
        }
        self._type_colours: dict[str, str] = {}
        if "type" in binding.columns and not {"colour"} & {*binding.columns, *template.defaults}:
            types = dict.fromkeys(field_key(r.cells[binding.columns["type"]]) for r in cards.rows)
            self._type_colours = dict(zip(types, cycle(TYPE_COLOURS)))

    def fields(self, row: Row) -> dict[str, str]:
        cells, columns = row.cells, self._binding.columns
        fields = {"deck": self._deck, "row": str(row.number)}
        fields.update({field: cells[index] for field, index in columns.items()})
        if back := fields.get("back"):
            fields["back-picture" if looks_like_a_file(back) else "back-text"] = back
        if self._binding.others:
            fields["others"] = self._others(row)
        if "initial" in self._needed:
            fields.setdefault("initial", _initial(fields.get("title", "")))
        if self._type_colours:
            fields["colour"] = self._type_colours[field_key(fields["type"])]
        for kind, field in self._cell_uses:
            value = fields.get(field)
            if value and not self._validate(kind, value, row, (field,)):
                is_printable = kind == "text" and self._validator.is_printable(value)
                fields[field] = value if is_printable else ""
        for field, value in self._defaults.items():
            fields[field] = fields.get(field) or value
        for field, table in self._template.tables.items():
            if value := fields.get(field, ""):
                fields.update(self._look_up(table, field, value, row))
        for use in self._pattern_uses.values():
            if use.layer.is_shown(fields) and (value := use.pattern.filled(fields)):
                self._validate(use.kind, value, row, use.pattern.fields)
                if use.kind == "text" and not self._validator.is_printable(value):
                    fields.update(dict.fromkeys(use.pattern.fields, ""))
        return fields

    def column_of(self, fields: tuple[str, ...], row: Row) -> str:
        """Return the name of the column that supplies the most text to these fields."""
        indices = [index for field in fields for index in self._sources(field)]
        longest = max(indices, key=lambda index: len(row.cells[index]), default=None)
        return "" if longest is None else self._list.columns[longest].name

    def _sources(self, field: str) -> tuple[int, ...]:
        columns = self._binding.columns
        source = "back" if field in ("back-text", "back-picture") else field
        if source in columns:
            return (columns[source],)
        return self._binding.others if field == "others" else ()

    def _validate(
        self, kind: str, value: str, row: Row, fields: tuple[str, ...], column: str = ""
    ) -> bool:
        """Record the value's problems as faults or warnings, and return whether it has none."""
        if kind == "text" and is_simple_text(value):
            return True
        problems = self._validator.problems(kind, value)
        for severity, message in problems:
            is_guess = kind == "picture" and "picture" in self._binding.guessed
            is_allowed = severity == "missing" and (self._allow_missing or kind == "icon")
            where = column or self.column_of(fields, row)
            if severity == "warning" or is_guess or is_allowed:
                self.warnings.append(Fault(row.number, where, message))
            else:
                advice = self._advice[kind] if severity == "missing" or kind == "colour" else ""
                self.faults.append(Fault(row.number, where, message + advice))
        return not problems

    def _others(self, row: Row) -> str:
        """Write "Header: value" for each other column. If there are many, join the short ones."""
        short: list[str] = []
        lines = []
        for index in self._binding.others:
            column, cell = self._list.columns[index], escape_asterisks(row.cells[index])
            if not cell:
                continue
            header = escape_markup(column.header.rstrip(": "))
            self._validate("text", f"{header} {cell}", row, (), column.name)
            if not self._validator.is_printable(f"{header} {cell}"):
                continue
            if len(self._binding.others) > _MAX_OTHER_LINES and len(header + cell) <= _SHORT_ENTRY:
                short.append(f"**{header}:**{_NO_BREAK}{cell}" if header else cell)
            else:
                lines.append(f"**{header}:** {cell}" if header else cell)
        return "\n".join([f"{_NO_BREAK}· ".join(short), *lines]).strip()

    def _look_up(
        self, table: dict[str, dict[str, str]], field: str, value: str, row: Row
    ) -> dict[str, str]:
        entry = table.get(field_key(value), table.get(_ANY_VALUE))
        if entry is None:
            message = unknown(field, value, table)
            self.faults.append(Fault(row.number, self.column_of((field,), row), message))
        return entry or {}


def _initial(title: str) -> str:
    """Return the title's first letter, digit or icon after any article, with its accents."""
    for span in markup(title[article.end() :] if (article := _ARTICLE.match(title)) else title):
        if span.is_drawing:
            return f":{span.text}:" if span.is_icon else ""
        for index, letter in enumerate(span.text):
            if letter.isalnum():
                rest = span.text[index + 1 : index + 4]
                marks = takewhile(lambda c: unicodedata.category(c)[0] == "M", rest)
                return letter.upper()[0] + "".join(marks)
    return ""
