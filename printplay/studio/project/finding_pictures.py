"""Writing a picture beside each word of a board's list, where it can be seen and changed."""

from printplay.core.errors import InputError
from printplay.draw.emoji import is_emoji
from printplay.studio.job_context import JobContext
from printplay.studio.project.dropped_lists import text_for_form
from printplay.studio.project.history import Version
from printplay.studio.project.setting import with_setting
from printplay.studio.project.word_lists import WORDS, list_text, typed_list
from printplay.tables.items.model import ListSettings
from printplay.tables.items.printable import read_items


def with_found_pictures(version: Version, context: JobContext) -> tuple[Version, tuple[str, ...]]:
    """With notes, which name the words that got none."""
    if not (typed := typed_list(version, WORDS)).strip():
        raise InputError("type or paste your words first.")
    listed = read_items(context.draft("words.txt", typed), ListSettings(), True)
    if all(is_emoji(item.picture) for item in listed.items if item.picture):
        text = list_text(listed.items, context.folder.path)  # '🐱 cat', which is easy to change
    else:
        text = text_for_form(listed, "the list with its pictures", context)
    new = with_setting(version, WORDS, text, False, context)
    notes = (context.worded(version.project, note) for note in listed.notes)
    return new, tuple(note for note in notes if "picture" in note)
