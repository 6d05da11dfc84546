"""Errors and notes in the studio's own terms: controls, where the command has flags."""

import re
from collections.abc import Iterable
from pathlib import Path

from printplay.core.feedback import Argument, FileKey, LayoutKey, Message, Subject

_CONTROLS = {
    Argument("backs"): "“Card backs”",
    Argument("backs", "duplex-long"): "“Card backs” when you print: on both sides",
    Argument("backs", "fold"): "to fold",
    Argument("board_size"): "“Board size”",
    Argument("card_size"): "“Card size”",
    Argument("corners"): "“Round corners”",
    Argument("group_size"): "group",
    Argument("margin"): "“Margin”",
    Argument("paper"): "“Paper”",
    Argument("questions"): "question cards",
    Argument("seed"): "seed",
    Argument("tuck_box"): "the box",
}
# A race's lists are pasted, and are as easily changed where they stand.
_DECK_CONTROLS = _CONTROLS | {
    Argument("allow_missing"): "“Do without missing pictures and letters”",
    Argument("count_column"): "“Number of copies” to",
    Argument("count_column", "none"): "that column another use",
    Argument("encoding"): "“Encoding”",
    Argument("header", True): "“Names the columns” for “First row”",
    Argument("header", False): "“Is a card” for “First row”",
    Argument("sheet"): "“Sheet”",
    Argument("skip"): "“Leave out”",
    Argument("template"): "the template",
}

_DRAFT = re.compile(r"\.draft-[0-9a-f]{16}-(\w+)\.(txt|toml)")


def worded(text: str, is_deck: bool) -> str:
    controls = _DECK_CONTROLS if is_deck else _CONTROLS

    def wording(subject: Subject) -> str | None:
        if isinstance(subject, LayoutKey):
            return "click a space, and change its “Kind”."
        if isinstance(subject, FileKey):
            return None if subject.file.name else ""  # an edited board has no file
        control = controls.get(Argument(subject.name))
        if control is None or subject.value is None:
            return controls.get(subject)
        return controls.get(subject, f"{control} {subject.value}")

    return text.worded(wording) if isinstance(text, Message) else text


def without_paths(message: str, folders: Iterable[Path]) -> str:
    """The message with the paths in those folders cut down to the files' own names."""
    for folder in {spelt for each in folders for spelt in (str(each), each.as_posix())}:
        message = re.sub(rf"( in )?{re.escape(folder)}([/\\])?", _without_folder, message)
    return _DRAFT.sub(
        lambda m: f"your list of {m[1]}" if m[2] == "txt" else f"your {m[1]}", message
    )


def _without_folder(match: re.Match[str]) -> str:
    return (match[1] or "") if match[2] else " among your files" * bool(match[1])
