"""The names that a game's effects may use, and how a sentence's words are matched to them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from printplay.core.messages import first_few, listing, nearest, quoted
from printplay.engine.ruleset.model import Dice, Faces
from printplay.engine.ruleset.sentence import EffectError, Sentence, words_of
from printplay.themes.nouns import english_plural

Words = tuple[str, ...]


@lru_cache(maxsize=2_000)
def _plural(words: Words) -> Words:
    return tuple(english_plural(" ".join(words)).split())


class Names:
    """Things of one sort. `names` has each key's display name, which may be empty.

    The longest match counts. Among those, a key goes before a display name, and both before a
    plural or a singular.
    """

    def __init__(self, what: str, names: Mapping[str, str], *, has_plurals: bool = True) -> None:
        self.what, self.keys, self._has_plurals = what, tuple(names), has_plurals
        self._by_key: dict[Words, list[str]] = {}
        self._by_name: dict[Words, list[str]] = {}
        self._by_plural: dict[Words, list[str]] = {}
        for key, name in names.items():
            for table, words in ((self._by_key, words_of(key)), (self._by_name, words_of(name))):
                table.setdefault(words, []).append(key)
                if has_plurals and words:
                    for plural in (_plural(words), (*words[:-1], words[-1] + "s")):
                        self._by_plural.setdefault(plural, []).append(key)
        self._longest = max(map(len, [*self._by_key, *self._by_name]), default=0)

    def match(self, sentence: Sentence) -> tuple[int, list[str]]:
        """How many of the next words are a name, and the keys that they could mean."""
        ahead = sentence.ahead(self._longest)
        for count in range(len(ahead), 0, -1):
            if keys := self._called(ahead[:count]):
                return count, [key for key in keys if key == sentence.typed(count)] or keys
        return 0, []

    def _called(self, words: Words) -> list[str]:
        keys = self._by_key.get(words) or self._by_name.get(words)
        if not keys and self._has_plurals:
            keys = list(self._by_plural.get(words, ()))
            for plural in (_plural(words), (*words[:-1], words[-1] + "s")):
                keys += [*self._by_key.get(plural, ()), *self._by_name.get(plural, ())]
        return list(dict.fromkeys(keys or ()))

    def read(self, sentence: Sentence) -> str:
        count, keys = self.match(sentence)
        if not keys:
            raise unknown_name(self.what, sentence, self.keys)
        if len(keys) > 1:
            raise EffectError(
                f"{quoted(sentence.typed(count))} could mean the {self.what} "
                f"{listing(map(quoted, keys), 'or')}. Write one of those."
            )
        sentence.position += count
        return keys[0]


def unknown_name(what: str, sentence: Sentence, known: Iterable[str]) -> EffectError:
    known = list(dict.fromkeys(known))
    table = {"resource": "resources", "deck": "decks"}.get(what, "spaces")
    advice = f"Choose from: {first_few(known, ', ', 12)}." if known else f"Add a [{table}.NAME]."
    if sentence.is_over:
        return EffectError(f"needs the name of a {what} at the end. {advice}")
    typed = sentence.typed_name()
    guess = nearest(typed, known) or nearest(sentence.word, known)
    hint = f" Did you mean '{guess}'?" if guess else ""
    return EffectError(f"unknown {what} {quoted(typed)}.{hint} {advice}")


class Vocabulary:
    """What one game's sentences can name. Each mapping but `spaces_of` gives display names.

    The first of `spaces` is Start. `spaces_of` lists the spaces of each kind. If `roll` is None,
    any roll is taken to be possible.
    """

    def __init__(
        self,
        *,
        spaces: Sequence[str] = (),
        kinds: Mapping[str, str] | None = None,
        spaces_of: Mapping[str, Sequence[str]] | None = None,
        resources: Mapping[str, str] | None = None,
        decks: Mapping[str, str] | None = None,
        roll: Dice | Faces | None = None,
    ) -> None:
        self.spaces = Names("space", dict.fromkeys(spaces, ""), has_plurals=False)
        self.kinds = Names("kind of space", kinds or {})
        self.resources = Names("resource", resources or {})
        self.decks = Names("deck", decks or {})
        self.roll, self._spaces_of = roll, spaces_of or {}
        self.knows_spaces = True  # False if the board could not be read, so that any name will do

    def require_board(self, what: str) -> None:
        if self.knows_spaces and not self.spaces.keys:
            raise EffectError(
                f"'{what}' needs a board, and this game has none. Add a [board] with its paths."
            )

    def space(self, sentence: Sentence) -> str:
        """A space by its own name, or by a kind that only it has."""
        if not self.knows_spaces:
            sentence.position += len(words_of(sentence.typed_name()))
            return ""
        for filler in ("the", "space", "square"):
            if not self.length_of_space(sentence):
                sentence.take(filler)
        own, kind = self.spaces.match(sentence)[0], self.kinds.match(sentence)[0]
        if own and own >= kind:
            return self.spaces.read(sentence)
        if not kind:
            if sentence.take("start"):
                return self.spaces.keys[0]
            raise unknown_name("space", sentence, [*self.spaces.keys, *self._lone_kinds()])
        key = self.kinds.read(sentence)
        spaces = self._spaces_of.get(key) or (self.spaces.keys[:1] if key == "start" else ())
        if len(spaces) != 1:
            advice = f"Name one space, or write: go to next {key}" if spaces else "Give it one."
            raise EffectError(f"there are {len(spaces)} spaces of the kind '{key}'. {advice}")
        return spaces[0]

    def length_of_space(self, sentence: Sentence) -> int:
        return max(self.spaces.match(sentence)[0], self.kinds.match(sentence)[0])

    def _lone_kinds(self) -> list[str]:
        return [kind for kind, spaces in self._spaces_of.items() if len(spaces) == 1]

    def require_total(self, total: int) -> None:
        if isinstance(self.roll, Dice):
            low, high = self.roll.number, self.roll.number * self.roll.sides
            if not low <= total <= high:
                raise EffectError(f"{total} can never be rolled. Choose from {low} to {high}.")
        elif self.roll is not None and total not in self.roll.faces:
            raise EffectError(f"{total} can never be rolled, as no face of 'roll' is that number.")

    def require_doubles(self) -> None:
        if self.roll is not None and not (isinstance(self.roll, Dice) and self.roll.number > 1):
            raise EffectError('doubles need two dice. Choose a number, or write: roll = "2d6"')
