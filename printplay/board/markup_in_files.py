"""The markup in a layout file's texts: its slips, and the own icons that lie beside the file."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from printplay.board.model import Problem
from printplay.core.errors import InputError
from printplay.core.feedback import joined
from printplay.core.tomlfile import TomlFile

# Most files have none of these, and so can be read without loading the fonts.
_MAY_BE_MARKUP = re.compile(r":[^\s:][^:\n]*:|\$|\[/|\\")
_NOT_PRINTED = ("picture", "template", "list", "placed")
_FAULTS_SHOWN = 10


def with_checked_markup(file: TomlFile) -> tuple[TomlFile, tuple[Problem, ...]]:
    """Return the file with its own icons found, and a warning for each slip."""
    if not any(_MAY_BE_MARKUP.search(text) for _, text in _texts(file.data, "")):
        return file, ()
    from printplay.draw.text.markup_checks import MarkupChecker

    checker, faults, warnings = MarkupChecker([file.path.parent]), [], []
    for key, text in _texts(file.data, ""):
        for is_fault, message in checker.problems(text):
            if is_fault:
                faults.append((key, message))
            else:
                warnings.append(Problem("markup", file.error(key, message).message))
    if faults:
        shown = (file.error(*each).message for each in faults[:_FAULTS_SHOWN])
        raise InputError(joined(shown, "\n", "\n"))

    def resolved(value: Any) -> Any:
        if isinstance(value, dict):
            return {k: v if k in _NOT_PRINTED else resolved(v) for k, v in value.items()}
        if isinstance(value, list):
            return list(map(resolved, value))
        return checker.resolved(value) if isinstance(value, str) else value

    return replace(file, data=resolved(file.data)), tuple(warnings)


def with_icons_named_from(folder: Path, layout: str) -> str:
    """Name a layout's own icons from its folder, so that all can be moved together."""
    if ":/" not in layout:
        return layout
    from printplay.draw.text.own_icons import with_relative_icons

    return with_relative_icons(layout, folder)


def _texts(value: Any, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, dict):
        for name, inner in value.items():
            if name not in _NOT_PRINTED:
                yield from _texts(inner, f"{key}.{name}" if key else name)
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _texts(inner, f"{key}[{index}]")
