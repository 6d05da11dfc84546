"""Choosing a game's pairs from a user's lists, and saying what was left out and why."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from printplay.core.errors import InputError
from printplay.core.feedback import Message, Omission
from printplay.core.items import Content, Item
from printplay.core.messages import counted, first_few, listing, quoted
from printplay.core.tomlfile import typed_length
from printplay.games.classroom.pairs import LONGEST_TEXT, Pair, pair_of
from printplay.games.classroom.sameness import alike, result_of, solves
from printplay.tables import Fault
from printplay.tables.faults import ListError

# Says why two pairs cannot be in one game, to follow "rows 3 and 7", or returns nothing.
Clash = Callable[[Pair, Pair], str]

_NOTES_SHOWN = 8


class Row(NamedTuple):
    """An item, and where it came from."""

    item: Item
    file: Path
    number: int

    @property
    def pair(self) -> Pair:
        return pair_of(self.item)


def rows_of(content: Content) -> tuple[list[Row], list[str]]:
    """The words and then the questions, with notes. A sum with no answer is worked out."""
    rows, notes = [], []
    for listed in filter(None, (content.words, content.questions)):
        items = [_with_result(item._replace(choices=())) for item in listed.items]
        rows += [Row(item, listed.file, n) for item, n in zip(items, listed.rows, strict=True)]
        if count := sum(bool(item.choices) for item in listed.items):
            notes.append(
                f"{listed.file.name}: the choices of {counted(count, 'question')} are not printed. "
                "Each is paired with its right answer."
            )
        if count := sum(a.answer != b.answer for a, b in zip(items, listed.items, strict=True)):
            notes.append(f"{listed.file.name}: worked out the answer to {counted(count, 'sum')}.")
    require_each(rows, _too_long)
    return rows, notes


def _with_result(item: Item) -> Item:
    """A lone 6/3 is taken for a fraction, which is a thing to read and not to work out."""
    if item.answer or item.picture or ("/" in item.prompt and " " not in item.prompt):
        return item
    result = result_of(item.prompt)
    if result is None or result.denominator != 1:
        return item
    return item._replace(answer=str(result).replace("-", "\N{MINUS SIGN}"))


def _too_long(item: Item) -> str:
    texts = (text for text in item.texts if typed_length(text) > LONGEST_TEXT)
    return next((f"{quoted(t)} is over {LONGEST_TEXT} letters. Shorten it." for t in texts), "")


def require_each(rows: Sequence[Row], fault_of: Callable[[Item], str]) -> None:
    """Raise an error that names every row for which `fault_of` has a message."""
    for file in dict.fromkeys(row.file for row in rows):
        found = ((row.number, fault_of(row.item)) for row in rows if row.file == file)
        if faults := [Fault(number, "", fault) for number, fault in dict(found).items() if fault]:
            raise ListError(str(file), faults, "games")


def repeated(one: Pair, other: Pair) -> str:
    """The clash for a game that allows for shared answers."""
    is_sum = result_of(one.prompt.text) is not None  # 2 × 6 is like 3 × 4, but no repeat of it
    is_same = one.prompt == other.prompt if is_sum else alike(one.prompt, other.prompt)
    if is_same and alike(one.answer, other.answer):
        return f"are both {one.prompt.name}"
    return f"give {one.prompt.name} two answers" if is_same else ""


def ambiguous(one: Pair, other: Pair) -> str:
    """The clash for a game in which prompts and answers must match one to one."""
    if why := repeated(one, other):
        return why
    if alike(one.answer, other.answer):
        return f"share the answer {other.answer.name}"
    if alike(one.prompt, other.prompt):
        return f"ask the same, as {one.prompt.name} and {other.prompt.name}"
    for asked, given in ((one, other), (other, one)):
        if solves(given.answer, asked.prompt):
            return f"clash, as {given.answer.name} also answers {asked.prompt.name}"
    return ""


def without_clashes(rows: Sequence[Row], clash: Clash, most: int) -> tuple[list[Row], list[str]]:
    """Up to `most` rows, keeping the first of any two that clash, and notes on those left out."""
    kept: list[tuple[Row, Pair]] = []
    notes, spare = list[str](), rows[:0]
    for index, row in enumerate(rows):
        if len(kept) == most:
            spare = rows[index:]
            break
        pair = row.pair
        found = ((earlier, why) for earlier, its in kept if (why := clash(its, pair)))
        if first := next(found, None):
            clashing = f"{both_rows(first[0], row)} {first[1]}"
            notes.append(Omission(f"{clashing}. Left out: {pair.prompt.name}."))
        else:
            kept.append((row, pair))
    notes = list(_first_notes(list(dict.fromkeys(notes))))
    if spare:
        names = first_few([quoted(row.item.name) for row in spare], ", ")
        notes.append(
            Omission(
                f"This game takes {counted(most, 'pair')}, so the list's last {len(spare):,} did "
                f"not fit. Left out: {names}. To use them all, split the list."
            )
        )
    return [row for row, _ in kept], notes


def both_rows(one: Row, other: Row) -> str:
    """'words.txt: rows 3 and 7', to open a note."""
    if one.file != other.file:
        return f"Row {one.number} of {one.file.name} and row {other.number} of {other.file.name}"
    if one.number == other.number:
        return f"{one.file.name}: the copies of row {one.number}"
    return f"{one.file.name}: rows {one.number} and {other.number}"


def _first_notes(notes: Sequence[str]) -> Iterator[str]:
    yield from notes[:_NOTES_SHOWN]
    if more := notes[_NOTES_SHOWN:]:
        yield f"Left out for such reasons: {len(more):,} more."


def too_short(
    rows: Sequence[Row], usable: int, needed: int, purpose: str, notes: Sequence[str] = ()
) -> InputError:
    """`purpose` is what needs so many, such as 'a card of 4 × 4'. `notes` say what was left out."""
    files = listing(dict.fromkeys(row.file.name for row in rows))
    count = counted(len(rows), "item") + f", of which {usable} can be used" * (usable < len(rows))
    opening = f"{files}: the list has {count}, and {purpose} needs {needed}."
    return InputError(
        Message(f"{opening} Add {needed - usable} more.", *(f"\n  {n}" for n in notes))
    )
