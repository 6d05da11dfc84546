"""The line on which each key and each item of a list stands, in a file that is valid TOML."""

import re
import tomllib

from printplay.core.toml_limits import TEXT

KeyPath = tuple[str | int, ...]  # such as ("decks", "omens", "cards", 2, "do")

_TOKEN = re.compile(rf"#.*|({TEXT}|[][{{}}.=,\n]|[^][{{}}.=,\s#\"']+)")


def lines_of_keys(text: str) -> dict[KeyPath, int]:
    """A table that is opened more than once has the first of its lines."""
    return _Scanner(text).lines()


def dotted(path: KeyPath) -> str:
    """Such as 'decks.omens.cards[2].do'."""
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path)[1:]


class _Scanner:
    def __init__(self, text: str) -> None:
        self._tokens: list[tuple[str, int]] = []
        line = 1
        for token in filter(None, _TOKEN.findall(text + "\n")):
            self._tokens.append((token, line))
            line += token.count("\n")
        self._tokens.reverse()
        self._lines: dict[KeyPath, int] = {}
        self._last_of: dict[KeyPath, int] = {}  # the index of each [[list]]'s latest table

    @property
    def _next(self) -> str:
        return self._tokens[-1][0]

    def lines(self) -> dict[KeyPath, int]:
        table: KeyPath = ()
        while self._tokens:
            if self._next == "[":
                table = self._header()
            elif self._next in ("\n", "]"):
                self._tokens.pop()
            else:
                self._value(self._key(table))
        return self._lines

    def _header(self) -> KeyPath:
        line = self._tokens.pop()[1]
        if self._next != "[":
            return self._key(())
        self._tokens.pop()
        path = self._key(())
        self._last_of[path] = index = self._last_of.get(path, -1) + 1
        self._lines[*path, index] = line
        return (*path, index)

    def _key(self, path: KeyPath) -> KeyPath:
        """Reads a dotted key and the mark that ends it."""
        while True:
            name, line = self._tokens.pop()
            path = (*path, tomllib.loads(f"key = {name}")["key"] if name[0] in "\"'" else name)
            self._lines.setdefault(path, line)
            if self._tokens.pop()[0] != ".":
                return path
            if path in self._last_of:
                path = (*path, self._last_of[path])

    def _value(self, path: KeyPath) -> None:
        opening, line = self._tokens.pop()
        self._lines.setdefault(path, line)
        if opening not in ("[", "{"):
            while self._next not in (",", "]", "}", "\n"):  # the rest of a decimal or a date
                self._tokens.pop()
            return
        index = 0
        while self._next not in ("]", "}"):
            if self._next in (",", "\n"):
                self._tokens.pop()
            else:
                self._value((*path, index) if opening == "[" else self._key(path))
                index += 1
        self._tokens.pop()
