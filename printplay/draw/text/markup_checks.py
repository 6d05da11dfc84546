"""Finds the slips in a user's markup, so that its reader can say where they are."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from printplay.core.errors import InputError
from printplay.core.messages import nearest, quoted
from printplay.draw.colour_names import not_a_colour, read_colour
from printplay.draw.emoji import emoji_named, emoji_names
from printplay.draw.picture_search import USUAL_FOLDERS, looks_like_a_file
from printplay.draw.text.fonts import icon_table
from printplay.draw.text.markup import icon_name, marks_in, markup
from printplay.draw.text.own_icons import OwnIcons, read_icon

AS_TYPED = "It is printed as typed."
_MAX_SUGGESTIONS = 20  # each takes a search of 12,000 names
_ESCAPED_COLOUR = re.compile(r"\\\[#?\w[\w ]{1,29}\]")
_BARE_LATEX = re.compile(r"\\(?:[dt]?frac|sqrt)[{[\d]|\\(?:times|div|cdot|pi)(?![\w\\.])")


class MarkupProblem(NamedTuple):
    """A fault stops the text from being printed. Anything else is printed as typed."""

    is_fault: bool
    message: str


class MarkupChecker(OwnIcons):
    """Checks the texts of one file, whose own icons are in `folders`."""

    def __init__(self, folders: Sequence[Path]) -> None:
        super().__init__(folders)
        self._folders = folders
        self._suggestions = _MAX_SUGGESTIONS
        self._problem = lru_cache(maxsize=None)(self._problem_of)

    def problems(self, text: str) -> list[MarkupProblem]:
        found = [self._problem(mark.kind, mark.value) for mark in marks_in(text)]
        return list(dict.fromkeys([*filter(None, found), *_strays(text)]))

    def no_icon(self, name: str) -> str:
        self._suggestions -= 1
        message = f"there is no icon {quoted(name)}."
        if self._suggestions < 0:
            return message
        # Among so many shipped names, a weaker match is only noise.
        guess = nearest(name, self._own_names(with_ending="." in name), 0.7) or (
            "." not in name and nearest(name, [*icon_table(), *emoji_names()], 0.72)
        )
        if guess:
            return f"{message} Did you mean '{guess}'?"
        if "." in name:
            return f"{message} Put the picture beside this file."
        return f"{message} Use a Material Design Icons name, an emoji's, or a picture file's."

    def _problem_of(self, kind: str, value: str) -> MarkupProblem | None:
        try:
            if kind == "maths":
                from printplay.draw.text.maths import formula

                formula(value.strip(" "), False)
            elif kind == "colour":
                if not read_colour(value):
                    return MarkupProblem(False, f"{not_a_colour(value)} {AS_TYPED}")
            elif path := self.file(value):
                read_icon(path)
            elif kind == "file" and value.startswith("/"):
                return MarkupProblem(True, f"there is no picture '{value}'. Check the name.")
            elif kind == "file" or not (icon_name(value) or emoji_named(value)):
                return MarkupProblem(False, f"{self.no_icon(value)} {AS_TYPED}")
        except InputError as error:
            return MarkupProblem(True, error.message)
        return None

    def _own_names(self, with_ending: bool) -> list[str]:
        files: list[Path] = []
        for folder in self._folders:
            for inner in USUAL_FOLDERS:
                with suppress(OSError):
                    files += (f for f in (folder / inner).iterdir() if looks_like_a_file(f.name))
        return sorted(file.name if with_ending else file.stem for file in files)


def _strays(text: str) -> Iterator[MarkupProblem]:
    if "\\" not in text and "[/]" not in text:
        return
    words = " ".join(span.text for span in markup(text) if not span.is_drawing)
    if latex := _BARE_LATEX.search(words):
        command = latex[0].rstrip("{[0123456789")
        yield MarkupProblem(False, f"{command} is not between two $ signs. {AS_TYPED}")
    if "[/]" in words and words.count("[/]") - len(_ESCAPED_COLOUR.findall(text)) > sum(
        mark.kind == "colour" and not read_colour(mark.value) for mark in marks_in(text)
    ):
        yield MarkupProblem(False, f"[/] ends no colour, as it does in [red]word[/]. {AS_TYPED}")
