"""Finds a picture for each word of a list: a file of the word's name, or else an emoji."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from printplay.core.confinement import is_confined
from printplay.core.items import Item
from printplay.core.messages import counted, first_few, quoted
from printplay.core.nearby_files import nearby_folders
from printplay.draw.emoji import split_emoji
from printplay.draw.picture_search import PICTURE_EXTENSIONS, USUAL_FOLDERS
from printplay.draw.text.markup import markup
from printplay.tables.items.picture_words import emoji_for_words, forms_of

_MOST_NAMED, _MOST_WORDS = 30, 2
_ASKS = re.compile(r"[?\uff1f=_…\d]")


def with_word_pictures(items: Sequence[Item], folder: Path) -> tuple[list[Item], str]:
    """Give a picture to each item that has none. Also returns a note of those still without."""
    items = [item if item.picture else _with_own_emoji(item) for item in items]
    prompts = [_words(item.prompt) for item in items]
    # A word's translation may find its picture, but a question's answer must not be given away.
    answers = [_words(item.answer) if _is_a_word(item) else "" for item in items]
    files, emoji = _picture_files(folder), emoji_for_words([prompts, answers])
    pictured = []
    for item, prompt, answer, found in zip(items, prompts, answers, emoji, strict=True):
        own = item.picture or _file_for(prompt, files) or _file_for(answer, files)
        pictured.append(item._replace(picture=own or found))
    bare = list(dict.fromkeys(item.prompt for item in pictured if item.prompt and not item.picture))
    if not bare:
        return pictured, "Every word has a picture."
    return pictured, (
        f"No picture was found for {counted(len(bare), 'word')}: "
        f"{first_few([quoted(word) for word in bare], ', ', _MOST_NAMED)}. To give one, type an "
        "emoji beside the word, or put a picture file of the word's name beside the list."
    )


def _is_a_word(item: Item) -> bool:
    words = item.prompt.split()
    return len(words) <= _MOST_WORDS and not item.choices and not _ASKS.search(item.prompt)


def _with_own_emoji(item: Item) -> Item:
    """One emoji before or after the words is their picture."""
    pieces = split_emoji(item.prompt)
    places = [index for index, piece in enumerate(pieces) if piece.is_emoji]
    if places not in ([0], [len(pieces) - 1]):
        return item
    words = "".join(piece.text for piece in pieces if not piece.is_emoji)
    return item._replace(prompt=words.strip(), picture=pieces[places[0]].text)


def _words(text: str) -> str:
    """A text that has an icon has its picture already."""
    spans = markup(text)
    return "" if any(span.is_icon for span in spans) else "".join(span.text for span in spans)


def _picture_files(folder: Path) -> dict[str, str]:
    """Map the name of each picture near the list, in each spelling, to its path from there."""
    files: dict[str, str] = {}
    for inner in USUAL_FOLDERS:
        with suppress(OSError):
            for path in sorted((folder / inner).iterdir()):
                if path.suffix.lower() in PICTURE_EXTENSIONS:
                    name = Path(inner, path.name).as_posix()
                    files.setdefault(_exactly(path.stem), name)
                    if path.stem.isascii():
                        files.setdefault(next(forms_of(path.stem)), name)
    return _in_other_folders(folder) | files


def _in_other_folders(folder: Path) -> dict[str, str]:
    """Nobody named these, so only a project's own folder is searched to any depth."""
    paths: dict[str, list[Path]] = {}
    for steps, files in nearby_folders(folder):
        if steps[1:] and not is_confined():
            break
        for path in (Path(*steps, name) for names in files.values() for name in names):
            if path.suffix.lower() in PICTURE_EXTENSIONS:
                paths.setdefault(_exactly(path.stem), []).append(path)
    # The bare name of several files is a fault that lists them, once the picture is read.
    names = {stem: stem if some[1:] else some[0].as_posix() for stem, some in paths.items()}
    return {next(forms_of(stem)): name for stem, name in names.items() if stem.isascii()} | names


def _file_for(word: str, files: dict[str, str]) -> str:
    forms = [_exactly(word), *(forms_of(word) if word.isascii() else ())]
    return next((files[form] for form in forms if form and form in files), "")


def _exactly(word: str) -> str:
    return unicodedata.normalize("NFC", word).casefold().strip()
