"""Errors and notes in the studio's own terms: controls, where the command has flags."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from printplay.core.feedback import (
    Argument,
    FileKey,
    Hint,
    KindName,
    Message,
    OptionName,
    Reworded,
    Subject,
)
from printplay.studio.controls import (
    BOARD_CONTROLS,
    DECK_CONTROLS,
    FORMATS,
    LIST_GAME_CONTROLS,
    Control,
    GameNames,
)
from printplay.themes.labels import plain

# A flag is given, added or left out. A control is worked in the way that suits its form.
_VERB = re.compile(r"\b(give|add|leave out) $", re.IGNORECASE)
_TO_USE = {"menu": "change", "switch": "tick", "text": "fill in"}
_TO_CLEAR = {"menu": "change", "switch": "untick", "text": "empty"}
_LAST_CLAUSE = re.compile(r"(?s)(.*)(?:(, or )|(?<=[.?]) (?=[A-Z]))")
_DRAFT = re.compile(r"\.draft-[0-9a-f]{16}-(\w+)\.(txt|toml)")


def worded(text: str, is_deck: bool, names: GameNames | None = None) -> str:
    """Advice that needs an argument with no control is left out, so no flag is ever shown."""
    controls = DECK_CONTROLS if is_deck else BOARD_CONTROLS
    if names and names.game.is_from_a_list:
        controls = LIST_GAME_CONTROLS
    said, last, is_skipping = "", None, False
    for part in _parts(text, controls):
        if is_skipping:
            ending = re.search(r"(?s)\.( .*|\n.*|$)", part) if isinstance(part, str) else None
            if ending:
                said, is_skipping = said.removesuffix(".") + ending[0], False
        elif isinstance(part, str):
            said += part if said else part.removeprefix(": ")
        elif isinstance(part, FileKey):
            said += _place(part, names)
        elif isinstance(part, KindName):
            said += f"“{names.kind(part.kind) if names else plain(part.kind)}”"
        elif isinstance(part, OptionName):
            control = names.option(part.name) if names else Control(plain(part.name), "text")
            said = _with_control(said, control, part.value)
        elif part.name == "formats" and part.value in FORMATS:
            said += FORMATS[str(part.value)]
        elif part.name in controls:
            control = controls[part.name]
            is_alternative = part.name == last and part.value and said.endswith(", or ")
            if is_alternative:
                said += "to " + _value(control, part.value)
            else:
                said = _with_control(said, control, part.value)
            last = part.name
        elif clause := _LAST_CLAUSE.match(said):
            said, is_skipping = clause[1], True
        elif said:
            said += f"the {plain(part.name).lower()} setting"
    return said.removesuffix(".") + "." if is_skipping else said


def _parts(
    part: str | Subject, controls: dict[str, Control]
) -> Iterator[str | Argument | FileKey | OptionName | KindName]:
    if isinstance(part, Reworded):
        yield from _parts(part.in_a_form, controls)
    elif not isinstance(part, Message):
        yield part
    elif not isinstance(part, Hint) or all(
        each.name in controls for each in part.subjects if isinstance(each, Argument)
    ):
        for each in part.parts:
            yield from _parts(each, controls)


def _with_control(said: str, control: Control, value: object) -> str:
    named, has_value = f"“{control.label}”", value is not None and control.form in ("menu", "text")
    if control.form == "group":
        said = re.sub(r" (with|after) $", " under ", said)
    if verb := _VERB.search(said):
        verbs = _TO_CLEAR if verb[1].lower() == "leave out" else _TO_USE
        own = "set" if has_value else verbs.get(control.form, "use")
        said = said[: verb.start()] + (own.capitalize() if verb[1][0].isupper() else own) + " "
    if not has_value:
        return said + named
    to = "to" if said.lower().endswith("set ") else "set to"
    return f"{said}{named} {to} {_value(control, value)}"


def _value(control: Control, value: object) -> str:
    shown = plain(str(value)) if control.otherwise.startswith("“") else value
    return control.values.get(value) or control.otherwise.format(shown)


def _place(place: FileKey, names: GameNames | None) -> str:
    """A key of a user's own file is kept, since that is where it must be mended."""
    if not place.file.name:  # an edited board has no file
        return ""
    if names and names.game.takes_words and _DRAFT.fullmatch(place.file.name):
        table, *within = re.split(r"[.\[\]]", place.key)
        if table == "labels" and within:
            return f"Space {within[0]}: "
        if table in ("title", "questions") and place.file.name.endswith("layout.toml"):
            return f"“{BOARD_CONTROLS[table].label}”: "
    return str(place)


def without_paths(message: str, folders: Iterable[Path]) -> str:
    """The message with the paths in those folders cut down to the files' own names."""
    for folder in {spelt for each in folders for spelt in (str(each), each.as_posix())}:
        message = re.sub(rf"( in )?{re.escape(folder)}([/\\])?", _without_folder, message)
    return _DRAFT.sub(
        lambda m: f"your list of {m[1]}" if m[2] == "txt" else f"your {m[1]}", message
    )


def _without_folder(match: re.Match[str]) -> str:
    return (match[1] or "") if match[2] else " among your files" * bool(match[1])
