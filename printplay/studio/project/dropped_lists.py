"""A dropped list of words or questions, as the text that the race's form shows."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase

from printplay.core.errors import InputError
from printplay.core.items import Item, ItemList
from printplay.studio.job_context import JobContext
from printplay.studio.project.word_lists import as_typed, list_text
from printplay.tables.items.printable import read_items
from printplay.tables.source import TextContent, read_source

_LONGEST_WORDS = 40  # letters. A space holds no more.


def holds_questions(listed: ItemList, name: str) -> bool:
    def is_question(item: Item) -> bool:
        is_asked = item.prompt.rstrip().endswith(("?", "\N{FULLWIDTH QUESTION MARK}", "؟"))
        return bool(item.choices) or (is_asked and " = " not in item.prompt) or is_long(item)

    def is_long(item: Item) -> bool:
        return len(item.prompt) > _LONGEST_WORDS

    if named := re.search(r"(question|quiz|trivia)|word|spelling|vocab", Path(name).stem, re.I):
        return bool(named[1]) or any(item.choices for item in listed.items)
    return 2 * sum(map(is_question, listed.items)) > len(listed.items)


def text_for_form(listed: ItemList, name: str, context: JobContext) -> str:
    """The plainest text that is read as the very same items."""
    for text in _spellings(listed, context.folder.path):
        with suppress(InputError):
            if read_items(context.draft("list.txt", text)).items == listed.items:
                return text
    raise InputError(
        f"{name} cannot be shown as lines of text without changing it. "
        "Copy its cells, and paste them into the form."
    )


def _spellings(listed: ItemList, folder: Path) -> Iterator[str]:
    source = read_source(listed.file, None, None)
    own = [source.content.strip("\n")] if isinstance(source, TextContent) else []
    if listed.file.suffix.lower() == ".txt":
        yield from own
    yield list_text(listed.items, folder)
    yield _table([as_typed(item, folder) for item in listed.items])
    yield from own


def _table(items: Sequence[Item]) -> str:
    most = max(len(item.choices) for item in items)
    rows = [("Question", "Answer", "Picture", *(f"Choice {n}" for n in ascii_uppercase[:most]))]
    rows += [(item.prompt, item.answer, item.picture, *item.choices) for item in items]
    if not any(item.answer for item in items):  # an empty column would be noted as left out
        rows = [(row[0], *row[2:]) for row in rows]
    csv.writer(text := io.StringIO(), "excel-tab", lineterminator="\n").writerows(rows)
    return text.getvalue()
