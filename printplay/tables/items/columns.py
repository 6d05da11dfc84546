"""Decides which of a table's columns hold the question, choices, answer and picture."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from printplay.core.feedback import Argument, Hint, Message
from printplay.core.messages import listing, quoted, unknown
from printplay.draw.emoji import is_emoji
from printplay.draw.pictures import are_mostly_files
from printplay.draw.text.markup import icon_name
from printplay.tables import CardList, name_key, role_of
from printplay.tables.grid import UnreadableError
from printplay.tables.headers import has_digits
from printplay.tables.items.choices import is_key_to
from printplay.tables.items.headers import meanings_of
from printplay.tables.items.model import ColumnUses, ListSettings

_PROMPTS = ("question", "word", "title")
_ANSWERS = ("correct", "answer", "back", "text")
_SAMPLED_ROWS = 200


def find_uses(cards: CardList, settings: ListSettings, notes: list[str]) -> ColumnUses:
    """Assign columns by the user's options, then by headers, then in order: prompt, answer."""
    chosen, is_given = chosen_uses(cards, settings, ColumnUses()), settings.use.__contains__
    reserved = {cards.count_column, *chosen.columns, *map(cards.find, settings.reserved)}
    free = _FreeColumns(_column_meanings(cards, reserved))
    picture, icon = free.take("picture"), free.take("icon")
    question = chosen.question if is_given("question") else free.take(*_PROMPTS)
    if question is None and not is_given("question"):
        # A picture may be all of the question.
        last_resort = (*_ANSWERS, "aside") if picture is None else ()
        question = free.take(None, "text", *last_resort)
    choices, wrong = _choice_columns(free), free.take_all("wrong")
    if choices and question is not None and is_numbering(cards.filled_cells(question)):
        question = question if is_given("question") else None
    answer = chosen.answer if is_given("answer") else free.take(*_ANSWERS)
    needs_answer = answer is None and not is_given("answer")
    rest = free.take_all(None, "word", "title")
    if choices or wrong or is_given("choices"):
        keys = (n for n in rest if _is_key(cards, n, chosen.choices or choices))
        answer = next(keys, None) if needs_answer else answer
    elif (key := _key_among(cards, answer, rest)) is not None:
        answer, choices = key, tuple(index for index in rest if index != key)
    elif needs_answer and rest:
        answer = _likeliest_answer(cards, question, rest, notes)
    return chosen_uses(cards, settings, ColumnUses(question, answer, picture, icon, choices, wrong))


class _FreeColumns:
    """The columns that are not assigned yet, with the meaning of each one's header."""

    def __init__(self, meanings: dict[int, str | None]) -> None:
        self.meanings = meanings

    def having(self, *wanted: str | None) -> tuple[int, ...]:
        return tuple(
            n for each in wanted for n, meaning in self.meanings.items() if meaning == each
        )

    def take(self, *wanted: str | None) -> int | None:
        for index in self.having(*wanted):
            del self.meanings[index]
            return index
        return None

    def take_all(self, *wanted: str | None) -> tuple[int, ...]:
        found = self.having(*wanted)
        self.meanings = {n: meaning for n, meaning in self.meanings.items() if n not in found}
        return found


def _choice_columns(free: _FreeColumns) -> tuple[int, ...]:
    """Take the choice columns. A lone 'Answer 1' is not one; 'Answer's beside a 'Correct' are."""
    choices, has_key = free.having("choice"), bool(free.having("correct"))
    if len(choices) == 1 and not has_key:
        free.meanings[choices[0]] = "answer"
    elif not choices and has_key and len(free.having("answer")) > 1:
        return free.take_all("answer")
    return free.take_all("choice") or free.take_all("choices")[:1]


def _key_among(cards: CardList, answer: int | None, rest: Sequence[int]) -> int | None:
    """Return the answer key's column, if the `rest` are choices whose headers do not say so."""
    keys = [answer] if answer is not None else [*rest[-1:], *rest[:1]]
    return next((key for key in keys if _is_key(cards, key, [n for n in rest if n != key])), None)


def chosen_uses(cards: CardList, settings: ListSettings, uses: ColumnUses) -> ColumnUses:
    """Override `uses` with the columns that the user named."""
    for field, name in settings.use.items():
        if field == "choices":
            names = [name] if cards.find(name) is not None else name.split(",")
            found = (_column(cards, each) for each in names)
            uses = replace(uses, choices=tuple(n for n in found if n is not None), wrong=())
        elif field != "count":
            uses = replace(uses, **{field: _column(cards, name)})  # type: ignore[arg-type]
    return uses


def is_numbering(cells: Sequence[str], start: int | None = 1) -> bool:
    """Whether the cells count up, with a few rows missing at most."""
    numbers = [cell.strip("Qq#.() ") for cell in cells]
    if not numbers or not all(re.fullmatch("[0-9]{1,5}", number) for number in numbers):
        return False
    steps = [int(b) - int(a) for a, b in pairwise(numbers)]
    return start in (None, int(numbers[0])) and steps.count(1) * 4 >= len(steps) * 3


def is_grouping(cells: Sequence[str]) -> bool:
    """Whether a column sorts its rows into a few groups, as a unit or a topic does."""
    return len(cells) > 2 and len(set(cells)) * 3 <= len(cells) * 2


def _column(cards: CardList, name: str) -> int | None:
    if (index := cards.find(name)) is None and name_key(name) != "none":
        names = [column.name for column in cards.columns]
        raise UnreadableError(Message(Argument("use"), ": ", unknown("column", name, names)))
    return index


def _column_meanings(cards: CardList, reserved: set[int | None]) -> dict[int, str | None]:
    """Return each free column's meaning: that of its header, unless its cells contradict it."""
    headers, faulty = [c.header for c in cards.columns], {fault.column for fault in cards.faults}
    meanings: dict[int, str | None] = {}
    for index, meaning in enumerate(meanings_of(headers)):
        cells = cards.filled_cells(index)
        is_empty = not cells and cards.columns[index].name not in faulty
        if index in reserved or (is_empty and meaning != "choice"):
            continue
        are_emoji = bool(meanings) and meaning is None and all(map(is_emoji, cells))
        if are_emoji or (meaning not in ("aside", "icon") and are_mostly_files(cells)):
            meaning = "picture"
        elif meaning == "icon" and 2 * sum(bool(icon_name(cell)) for cell in cells) < len(cells):
            meaning = None if name_key(headers[index]) != "icon" else meaning  # a chemical symbol
        elif meaning == "count" and not has_digits(cells):
            meaning = None
        elif role_of(headers[index]) == "colour" and meanings:
            meaning = "aside" if set(meanings.values()) & set(_PROMPTS) else meaning
        meanings[index] = meaning
    if len(meanings) == 2 and {*meanings.values()} == {None, "aside"}:
        # Under "Unit, Measures", the units are metres and grams, not the units of a course.
        (index,) = (n for n, meaning in meanings.items() if meaning)
        cells = cards.filled_cells(index)
        is_varied = len(set(cells)) == len(cells) and not has_digits(cells)
        meanings[index] = None if is_varied and not role_of(headers[index]) else "aside"
    # Ignore a column of numbering or groups that comes before the prompt, or before a pair.
    for index in [n for n, meaning in meanings.items() if meaning is None]:
        others = [
            n for n, m in meanings.items() if n != index and m in (None, *_PROMPTS, *_ANSWERS)
        ]
        is_before_prompt = any(n > index and meanings[n] in _PROMPTS for n in others)
        cells, is_first = cards.filled_cells(index), all(n > index for n in others)
        is_spare = len(others) > 1 and is_first
        if (is_before_prompt or is_spare) and (is_numbering(cells) or is_grouping(cells)):
            meanings[index] = "aside"
    return meanings


def _is_key(cards: CardList, key: int, choices: Sequence[int]) -> bool:
    """Whether in every row the column names one of the `choices`, by its text or its letter."""
    rows = [row.cells for row in cards.rows[:_SAMPLED_ROWS] if row.cells[key]]
    return (
        len(choices) > 1
        and bool(rows)
        and all(is_key_to(cells[key], [cells[n] for n in choices]) for cells in rows)
    )


def _likeliest_answer(
    cards: CardList, question: int | None, rest: Sequence[int], notes: list[str]
) -> int:
    names = [quoted(cards.columns[index].name) for index in rest]
    header = "" if question is None else cards.columns[question].header
    is_quiz = not header or meanings_of([header]) == ["question"]
    if len(rest) > 2 and is_quiz:
        raise UnreadableError(
            Message(
                f"any of {listing(names, 'or')} could be the answer. Put the header "
                "Answer above the right one, and A, B and so on above any choices.",
                Hint(" Or give ", Argument("use", f"answer={cards.columns[rest[0]].letter}"), "."),
            )
        )
    answer = min(rest, key=lambda index: is_grouping(cards.filled_cells(index)))
    if others := [cards.columns[index].letter for index in rest if index != answer]:
        hint = Hint(" For another column, give ", Argument("use", f"answer={others[0]}"), ".")
        name = quoted(cards.columns[answer].name)
        notes.append(Message(f"The answers were taken from {name}.", hint))
    return answer
