"""Parses and tests a layer's `when` and `unless`, such as 'type = Spell|Trap and cost < 3'."""

import operator
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from printplay.core.errors import InputError
from printplay.core.messages import quoted
from printplay.decks.placeholders import Fields, field_key
from printplay.draw.text.markup import without_markup

ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}

_SPELLINGS = {"==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">=", "=<": "<=", "=>": ">="}
_TOKEN = re.compile(
    r"""(?<!\w)(?P<quote>['"]).*?(?P=quote)(?!\w)|\{[^{}]*\}"""
    r"|(?P<sign>[=!<>]=|<>|=[<>]|[=<>≠≤≥])|(?P<join>(?<!\S)(?:and|or)(?!\S)|&&?(?=\s*\S+\s*[=!<>])"
    r"|\|\|?|,(?!\d))",
    re.IGNORECASE,
)
_SYNTAX = re.compile(r"[=<>≠≤≥]|\s(?:and|or)\s", re.IGNORECASE)
_NUMBER = re.compile(r"([-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+))%?")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}(?:,[0-9]{3})+(?:\.[0-9]+)?")
_EXAMPLE = "Write one such as: type = Spell and cost < 3"


class Operand(NamedTuple):
    """A value as it was typed, or the name of another field."""

    text: str
    is_field: bool = False


class Comparison(NamedTuple):
    """With no `sign`, it tests that the field is filled. `!=` means none of the `values`."""

    field: str
    sign: str = ""
    values: tuple[Operand, ...] = ()

    def holds(self, fields: Fields) -> bool:
        if not self.sign:
            return bool(fields.get(self.field))
        own = comparable(fields.get(self.field, ""))
        others = [comparable(fields.get(v.text, "") if v.is_field else v.text) for v in self.values]
        if self.sign not in ORDERINGS:
            return (own in others) == (self.sign == "=")
        numbers = [other for other in others if isinstance(other, float)]
        return isinstance(own, float) and any(ORDERINGS[self.sign](own, n) for n in numbers)


@dataclass(frozen=True)
class Condition:
    """It holds if one comparison in each of its `clauses` does. `key` is its path in the file."""

    key: str
    typed: str
    clauses: tuple[tuple[Comparison, ...], ...]

    def allows(self, fields: Fields) -> bool:
        """Whether it lets its layer be shown."""
        holds = all(any(each.holds(fields) for each in clause) for clause in self.clauses)
        return holds != self.key.endswith(".unless")

    @property
    def comparisons(self) -> list[Comparison]:
        return [each for clause in self.clauses for each in clause]

    @property
    def fields(self) -> Iterator[str]:
        for each in self.comparisons:
            yield each.field
            yield from (value.text for value in each.values if value.is_field)


@lru_cache(maxsize=4_000)
def comparable(cell: str) -> float | str:
    """A cell's number, or else its words without case, spaces or markup."""
    text = "".join((without_markup(cell) if "*" in cell else cell).casefold().split())
    digits = text.replace("\N{MINUS SIGN}", "-")
    match = _NUMBER.fullmatch(digits.replace(",", "" if _THOUSANDS.fullmatch(digits) else "."))
    return float(match[1]) if match else text


def plain_fields(typed: str) -> tuple[str, ...]:
    """Read 'icon|picture' as alternative fields."""
    return tuple(map(field_key, typed.strip("{} ").split("|")))


def is_comparison(typed: str, names: frozenset[str]) -> bool:
    """False if it only lists fields. A field in `names` may be called 'Salt and pepper'."""
    return any(_SYNTAX.search(field) and field not in names for field in plain_fields(typed))


def parse_condition(key: str, typed: str) -> Condition:
    clauses: list[list[Comparison]] = []
    has_loose_or = False
    for join, words in _terms(typed):
        if join == "and":
            clauses.append([])
        clause = clauses[-1]
        if not all(words) or len(words) not in (1, 3):
            raise InputError(f"{quoted(typed)} is not a condition. {_EXAMPLE}")
        if len(words) == 1 and clause and clause[-1].sign:
            last = clause.pop()
            clause.append(last._replace(values=(*last.values, _operand(words[0], last.sign))))
            continue
        has_loose_or |= join == "or"
        field = field_key(_unquoted(words[0]).strip("{}"))
        if len(words) == 1:
            clause.append(Comparison(field))
        else:
            sign = _SPELLINGS.get(words[1], words[1])
            clause.append(Comparison(field, sign, (_operand(words[2], sign),)))
    if has_loose_or and len(clauses) > 1:
        raise InputError(
            f"{quoted(typed)} could be read in two ways. For 'or', write |, which is worked out "
            "before 'and'."
        )
    return Condition(key, typed, tuple(map(tuple, clauses)))


def _terms(typed: str) -> Iterator[tuple[str, list[str]]]:
    """Yield each term's joining word, and its text split at any signs."""
    join, words, start = "and", [], 0
    for token in _TOKEN.finditer(typed):
        if token["sign"] or token["join"]:
            words.append(typed[start : token.start()].strip())
            start = token.end()
        if token["sign"]:
            words.append(token[0])
        elif token["join"]:
            yield join, words
            join, words = "and" if "&" in token[0] else token[0].lower(), []
    yield join, [*words, typed[start:].strip()]


def _operand(word: str, sign: str) -> Operand:
    if word[0] + word[-1] == "{}":
        return Operand(field_key(word[1:-1]), is_field=True)
    if sign in ORDERINGS and not isinstance(comparable(_unquoted(word)), float):
        raise InputError(
            f"{sign} compares numbers, and {quoted(word)} is not one. For another field, put its "
            "name in braces."
        )
    return Operand(_unquoted(word))


def _unquoted(word: str) -> str:
    return word[1:-1] if len(word) > 1 and word[0] == word[-1] and word[0] in "'\"" else word
