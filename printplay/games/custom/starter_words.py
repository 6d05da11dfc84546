"""Translating the words of a starter. Those of any other game are the user's, and stay as typed."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from printplay.core.i18n import current_language
from printplay.games.custom.subjects import name_from

_PRINTED = {"title", "tagline", "story", "name", "text", "rows", "question", "answer", "flavour"}
_WORD = re.compile(r"[^\W\d_]{2}")
_NOT_PROSE = re.compile(r"<!--.*-->|\{\w+\}", re.S)


@dataclass(frozen=True)
class StarterWords:
    """`context` is that of the starter in the catalogue. Without one, nothing is translated."""

    context: str = ""

    def __call__(self, text: str, role: str = "") -> str:
        if not (self.context and _WORD.search(text)):
            return text
        return current_language().pgettext(self.context + f": {role}" * bool(role), text)

    def counted(self, singular: str, plural: str, count: int | None) -> str:
        """The name of a resource after a number, or after "all"."""
        context, count = f"{self.context}: after a number", 100 if count is None else count
        return current_language().npgettext(context, singular, plural, count)

    def keys(self, keys: Mapping[str, Any]) -> dict[str, Any]:
        """A copy of a graph's keys, with their printed texts translated."""
        copy: dict[str, Any] = self._within(keys, "", "")
        for table in ("spaces", "resources"):
            for key, entry in keys.get(table, {}).items():
                if name := self.renamed(keys["decks"], key, entry.get("name", ""), self):
                    copy[table][key]["name"] = name
        return copy

    def renamed(
        self, decks: Mapping[str, Any], key: str, name: str, translate: Callable[[str], str]
    ) -> str:
        """If a list renamed "Animals", "History badge" is worded as "Animals badge" would be."""
        for deck, table in decks.items():
            old, new = name_from(deck), table.get("name", "")
            if new and deck in key.split("-") and new in name and self(name) == name:
                ours = translate(name.replace(new, old, 1))
                return ours.replace(self(old), self(new), 1) if self(old) in ours else ""
        return ""

    def markdown(self, text: str) -> str:
        """A rulebook, block by block."""
        if not self.context:
            return text
        return "\n\n".join(
            block if _NOT_PROSE.fullmatch(block) else self(block, "rulebook")
            for block in _blocks(text)
        )

    def _within(self, value: Any, key: str, role: str) -> Any:
        if isinstance(value, str):
            return self(value, role) if key in _PRINTED else value
        if isinstance(value, list):
            within = self._card if key == "cards" else lambda each: self._within(each, key, role)
            return list(map(within, value))
        if isinstance(value, Mapping) and role == "label" and "word" in value:
            return value  # from the user's list
        if isinstance(value, Mapping):
            role = "label" if key == "labels" else role
            return {name: self._within(each, name, role) for name, each in value.items()}
        return value

    def _card(self, card: Mapping[str, Any]) -> Any:
        """A user's question keeps its answer, even if one of ours has the same."""
        question = card.get("question")
        is_own = isinstance(question, str) and self(question, "card") == question
        return card if is_own else self._within(card, "", "card")


def _blocks(markdown: str) -> Iterator[str]:
    return (block.strip("\n") for block in re.split(r"\n{2,}", markdown.replace("\r\n", "\n")))
