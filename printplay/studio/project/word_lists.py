"""A board's words as the lines of a list, and what a change to one means for the other."""

from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from itertools import cycle
from pathlib import Path

from printplay.board.markup_in_files import with_icons_named_from
from printplay.board.model import SpaceId
from printplay.core.items import Item, ItemList
from printplay.studio.project.history import Version
from printplay.studio.project.model import KeyPath
from printplay.tables.items.pairs import split_line

Spaces = Mapping[SpaceId, Item]  # all that can hold a word; an empty item where there is none

WORDS = ("board", "words")


def typed_list(version: Version, path: KeyPath) -> str:
    """What the form shows for the words or the questions, even if it was refused."""
    refused = (each.value for each in version.refused if each.path == path)
    return str(next(refused, getattr(version.project.board, path[-1])))


def as_typed(item: Item, folder: Path) -> Item:
    """With its picture and icons named from the project's folder."""
    prompt, answer, *choices = (with_icons_named_from(folder, text) for text in item.texts)
    picture = Path(item.picture)
    name = (
        picture.relative_to(folder).as_posix() if picture.is_relative_to(folder) else item.picture
    )
    return Item(prompt, answer, name, tuple(choices))


def line_of(item: Item, folder: Path) -> str:
    prompt, answer, picture, _ = as_typed(item, folder)
    asked, answer = " ".join(f"{picture} {prompt}".split()), " ".join(answer.split())
    if not answer:
        return asked
    as_a_sum = f"{asked} = {answer}"
    return as_a_sum if split_line(as_a_sum) == (asked, answer) else f"{asked} | {answer}"


def list_text(items: Sequence[Item], folder: Path) -> str:
    """One to a line, unless there are choices, which take lines of their own."""
    if not any(item.choices for item in items):
        return "\n".join(line_of(item, folder) for item in items)
    blocks = []
    for item in items:
        typed = as_typed(item, folder)
        choices = [f"{letter}. {choice}" for letter, choice in typed.lettered_choices]
        answer = ", ".join(item.right_letters) or typed.answer
        lines = [line_of(item._replace(answer=""), folder), *choices]
        blocks.append("\n".join(lines + [f"Answer: {answer}"] * bool(answer)))
    return "\n\n".join(blocks)


def items_in(text: str, read: ItemList, known: Sequence[Item], folder: Path) -> list[Item]:
    """The list's items. A line that was written for a `known` label stands for that very label.

    Read afresh, it might be taken for a heading, or would have lost its line breaks.
    """
    written = {line_of(item, folder): item for item in known}
    lines = dict(enumerate(map(str.strip, text.splitlines()), 1))
    parsed = list(zip(read.rows, (item.flattened() for item in read.items), strict=True))
    as_read = {row for row, item in parsed if item in written.values()}
    exact = {n: written[line] for n, line in lines.items() if line in written and n not in as_read}
    rows = [*exact.items(), *((row, item) for row, item in parsed if row not in exact)]
    return [item for _, item in sorted(rows, key=lambda each: each[0])]


def labels_on(spaces: Spaces) -> list[Item]:
    return [item for item in dict.fromkeys(spaces.values()) if any(item)]


def list_after_edit(listed: Sequence[Item], before: Spaces, after: Spaces) -> list[Item]:
    """A new label takes the line of one that has gone. Words that never had a space stay."""
    shown = labels_on(after)
    gone = set(labels_on(before)) - set(shown)
    new = [item for item in shown if item not in listed]
    kept = []
    for item in listed:
        if item not in gone:
            kept.append(item)
        elif new:
            kept.append(new.pop(0))
    return kept + new


def spaces_after_change(
    spaces: Spaces, old: Sequence[Item], new: Sequence[Item]
) -> dict[SpaceId, Item]:
    """Only the spaces of changed lines change, unless it is another list or another order."""
    if not new:
        return dict.fromkeys(spaces, Item())
    shared = [[item for item in dict.fromkeys(a) if item in b] for a, b in ((old, new), (new, old))]
    is_another = shared[0] != shared[1] or (not shared[0] and len(old) != len(new))
    if is_another or dict(zip(spaces, cycle(old))) == spaces:  # or no label was edited
        return dict(zip(spaces, cycle(new)))
    renamed = {
        was: now
        for kind, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        if kind == "replace"
        for was, now in zip(old[a:b], new[c:d], strict=False)
        if was not in new
    }
    placed = {
        key: item if item in new else renamed.get(item, Item()) for key, item in spaces.items()
    }
    vacated = [key for key in spaces if any(spaces[key]) and not any(placed[key])]
    uses = Counter(placed.values())
    for item in (item for item in new if not uses[item]):
        empty = [key for key in (*vacated, *placed) if not any(placed[key])]
        repeats = [key for key in reversed(placed) if uses[placed[key]] > 1]
        for key in (empty or repeats)[:1]:
            uses[placed[key]] -= 1
            placed[key], uses[item] = item, 1
    if all(map(any, spaces.values())):  # a full board stays full
        for key in (key for key in vacated if not any(placed[key])):
            placed[key] = min(new, key=uses.__getitem__)
            uses[placed[key]] += 1
    return placed
