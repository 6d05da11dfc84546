"""Finds the header of a word list or quiz, and what each of its cells means.

This needs more evidence than a card list does, since a spelling word looks just like a header.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from printplay.core.feedback import Argument, Hint, Message
from printplay.core.messages import first_few, quoted
from printplay.tables import name_key, role_of
from printplay.tables.grid import GridRow
from printplay.tables.header_names import are_languages, is_one_of, language_of
from printplay.tables.headers import (
    MAX_TITLE_ROWS,
    NEAR_TOP,
    SAMPLED_ROWS,
    HeadedRows,
    cell_kind,
    first_table_row,
    follows_gap,
    has_any_name,
    has_digits,
    title_note,
    widest_row,
)
from printplay.tables.items import vocabulary
from printplay.tables.items.model import ListSettings

_MAX_HEADER_LENGTH = 120
# As in Kahoot's "Answer 1 - max 75 characters" and Blooket's "Answer 3 (Optional)".
_SUFFIX = re.compile(r"\s*\(s\)|\s*[(\[].*|\s+[-–]\s.*", re.DOTALL)
_LABELLED = re.compile(r"(.*?)[\s_#.-]*(\d{1,2}|(?<![a-z])[a-jA-J]|(?<=[a-z])[A-J])[.):]?", re.S)
_NAMES = {
    "question": vocabulary.QUESTION,
    "word": vocabulary.WORD,
    "correct": vocabulary.CORRECT,
    "answer": vocabulary.ANSWER,
    "choices": vocabulary.CHOICES,
    "wrong": vocabulary.WRONG,
    "aside": vocabulary.ASIDE,
}
# What the card-list roles that an item has no place for are treated as.
_MEANING_OF_ROLE = {"type": "aside", "flavour": "aside", "colour": None, "cost": None}
_SURE_HEADERS = ("question", "questions", "word", "words", "term", "terms")


@lru_cache(maxsize=1024)
def meaning_of(header: str) -> str | None:
    """Return a key of `_NAMES`, 'choice', the header's role in a card list, or None."""
    if len(header) > _MAX_HEADER_LENGTH:
        return None
    name = _SUFFIX.sub("", header).strip() or header
    if name.endswith("#"):
        return "aside"
    if found := next((key for key, names in _NAMES.items() if is_one_of(name, names)), None):
        return found
    if (labelled := _LABELLED.fullmatch(name)) and labelled[1]:
        if is_one_of(labelled[1], vocabulary.WRONG):
            return "wrong"
        if is_one_of(labelled[1], vocabulary.CHOICE):
            return "choice"
    role = role_of(header) or role_of(name) or role_of(name.removesuffix("s"))
    if role or not (name[:1].isupper() and len(name.split()) in (2, 3)):
        return _MEANING_OF_ROLE.get(role, role) if role else None
    last = name.split()[-1]
    return next(
        (key for key, words in vocabulary.LAST_WORDS.items() if is_one_of(last, words)), None
    )


def label_of(header: str) -> str:
    """'B' for 'Option b', and '2' for 'Answer 2'. Empty if it has none."""
    name = _SUFFIX.sub("", header[:_MAX_HEADER_LENGTH]).strip(" (")
    labelled = _LABELLED.fullmatch(name or header)
    return labelled[2].upper() if labelled else ""


def meanings_of(headers: Sequence[str]) -> list[str | None]:
    """Return each header's meaning. A, B, C or 1, 2, 3 are choices; A beside Q is the answer."""
    meanings = [meaning_of(header) for header in headers]
    bare = {name_key(header): index for index, header in enumerate(headers) if len(header) <= 3}
    for run in ("abcdefghij", "123456789"):
        labels = run[: next((n for n, label in enumerate(run) if label not in bare), len(run))]
        if len(labels) > 1 and any(meanings):
            for label in labels:
                meanings[bare[label]] = "choice"
        elif labels == "a" and "q" in bare:
            meanings[bare["a"]] = "answer"
    return meanings


def find_header(lines: list[GridRow], settings: ListSettings) -> HeadedRows | None:
    """Return the rows split at their header, or None if no header is evident or requested."""
    if settings.header is False or not lines:
        return None
    start = first_table_row(lines)
    found = next((n for n in range(min(len(lines), MAX_TITLE_ROWS)) if _is_header(lines, n)), None)
    if found is None and (settings.header or has_any_name(lines[start], settings.named_columns)):
        found = start
    if found is not None:
        return HeadedRows(lines[found], lines[found + 1 :], title_note(lines[:found]))
    first, body = lines[start], lines[start + 1 :]
    if len(first.filled) < 2 or not _differs_from_body(first, body[:SAMPLED_ROWS]):
        return None
    shown = first_few([*map(quoted, first.filled)], ", ", 3)
    guess_note = Message(
        f"Row {first.number} ({shown}) was taken as the header.",
        Hint(" If not, give ", Argument("header", False), "."),
    )
    return HeadedRows(first, body, [*title_note(lines[:start]), guess_note])


def heads_separate_lists(cells: Sequence[str]) -> bool:
    """Whether each column is a list of its own, as under 'Week 1, Week 2' or 'Nouns, Verbs'."""
    stems = {re.sub(r" ?(?:\d{1,2}|(?<= )[A-Z])$", "#", cell) for cell in cells}
    are_numbered = len(stems) == 1 and re.fullmatch(r"[^\W\d]{3,}#", min(stems))
    if are_numbered and len(set(cells)) > 1:
        return meaning_of(cells[0]) not in ("choice", "word", "wrong")
    return len(cells) > 1 and all(is_one_of(c, vocabulary.GROUPS) and c.istitle() for c in cells)


def is_word_list_header(first: str, rest: Sequence[str]) -> bool:
    """Whether a single column has a header. 'Words' is one, but 'question' may be an item."""
    is_capitalised = first[:1].isupper()
    if not rest or not is_capitalised or meaning_of(first) not in ("question", "word"):
        return False
    is_plural = first.lower().endswith("s")
    if meaning_of(first) == "question" and not is_plural:
        return all(not line.replace("-", "").isalpha() for line in rest[:SAMPLED_ROWS])
    return is_plural or not all(line[:1].isupper() for line in rest[:SAMPLED_ROWS])


def _is_header(lines: list[GridRow], index: int) -> bool:
    """Whether the row has two known headers that differ in meaning, unlike 'question, pregunta'."""
    cells, widest = lines[index].filled, widest_row(lines[:index])
    is_below_wide_title = widest > 2 and index <= NEAR_TOP and follows_gap(lines, index)
    if len(cells) < 2 or (widest >= len(cells) and not is_below_wide_title):
        return False
    meanings = [_known_as(*each) for each in zip(cells, meanings_of(cells), strict=True)]
    known = [meaning for meaning in meanings if meaning]
    if len(set(known)) < 2:
        return False
    unknown = [cell for cell, meaning in zip(cells, meanings, strict=True) if not meaning]
    # A row of spelling words may hold 'answer' and 'question' by chance.
    is_capitalised = cells[0][0].isupper()
    asked = known if is_capitalised else [each for each in known if each != "aside"][:1]
    is_likely = bool({*asked} & {"question", "word", "title"}) and all(map(_is_label, unknown))
    is_rich = "choice" in known or (is_capitalised and len(set(known)) > 2)
    return not unknown or is_likely or is_rich or are_languages(cells)


def _known_as(cell: str, meaning: str | None) -> str | None:
    subject = name_key(cell) if is_one_of(cell, vocabulary.SUBJECTS) else None
    return language_of(cell) or meaning or subject


def _is_label(cell: str) -> bool:
    return len(cell.split()) <= 3 and not cell_kind(cell) and not re.search(r"[?=+×]", cell)


def _differs_from_body(first: GridRow, body: list[GridRow]) -> bool:
    """Whether a first row whose cells are not all known headers is unlike the rows below it."""
    cells = first.filled
    columns = [
        (cell, below)
        for index, cell in enumerate(first.cells)
        if cell and (below := [line.cells[index] for line in body if line.cells[index]])
    ]
    if not columns or not all(map(_is_label, cells)) or any(c in below for c, below in columns):
        return False
    if any(all(cell_kind(cell) in ("number", "path") for cell in below) for _, below in columns):
        return not has_digits(cells) and (len(body) > 1 or any(map(meaning_of, cells)))
    if not all(cell[0].isupper() for cell in cells):
        return False
    # 'Question, Pregunta' may be a pair, but 'Question, Reply' is not.
    is_translation = len(cells) == 2 and role_of(cells[0]) == role_of(cells[1]) is not None
    if name_key(cells[0]) in _SURE_HEADERS and not is_translation:
        return True
    return len(body) > 1 and all(cell[0].islower() for _, below in columns for cell in below)
