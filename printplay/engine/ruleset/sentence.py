"""A short sentence as words, and a position from which the parser reads on."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from printplay.core.errors import InputError
from printplay.core.messages import nearest, quoted

MOST_LETTERS = 500

# A hyphen or an underscore within a name is a space. Any other mark is a word of its own.
_WORD = re.compile(r"(?<=[^\W_])[-_]+(?=[^\W_])|([^\W_]+|\S)")
_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
NUMBERS = {word: n for n, word in enumerate(_NUMBER_WORDS.split())} | {"a": 1, "an": 1}
_PLAIN = str.maketrans("’‘\N{HYPHEN}", "''-", "\u200b\u00ad\ufeff")
_ENDS_OF_A_NAME = {",", ";", ":", ".", "!", "or", "and", "then", "else", "from", "to", "with"}


class EffectError(InputError):
    """A sentence that cannot be read. Each of its `faults` says what to change."""

    def __init__(self, *faults: str) -> None:
        super().__init__(*faults)
        self.faults = faults


class _Word(NamedTuple):
    text: str
    start: int
    end: int


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PLAIN)


def _split(text: str) -> list[_Word]:
    return [_Word(m[1].casefold(), *m.span()) for m in _WORD.finditer(text) if m[1]]


@lru_cache(maxsize=4_000)
def words_of(name: str) -> tuple[str, ...]:
    """The words by which a sentence may call something of that name."""
    return tuple(word.text for word in _split(_plain(name)))


class Sentence:
    def __init__(self, text: str) -> None:
        if len(text) > MOST_LETTERS:
            raise EffectError(f"is over the limit of {MOST_LETTERS} letters. Shorten it.")
        self._text = _plain(text)
        self._spans = _split(self._text)
        self._words = tuple(word.text for word in self._spans)
        self.position = 0

    @property
    def is_over(self) -> bool:
        """Whether nothing is left but closing punctuation."""
        return all(word in ".!;" for word in self._words[self.position :])

    @property
    def word(self) -> str:
        """The next word, or "" at the end."""
        return "".join(self.ahead(1))

    def ahead(self, count: int) -> tuple[str, ...]:
        return self._words[self.position : self.position + count]

    def typed(self, count: int = MOST_LETTERS) -> str:
        """The next words as the user wrote them."""
        spans = self._spans[self.position : self.position + count]
        return self._text[spans[0].start : spans[-1].end] if spans else ""

    def typed_name(self) -> str:
        """The words up to where a name would end, for an error."""
        words = self.ahead(MOST_LETTERS)
        ends = (n for n, word in enumerate(words) if n and word in _ENDS_OF_A_NAME)
        return self.typed(next(ends, len(words)))

    def sees(self, *phrases: str) -> str:
        """The first of the phrases that comes next, or ""."""
        for phrase in phrases:
            words = tuple(phrase.split())
            if self.ahead(len(words)) == words:
                return phrase
        return ""

    def take(self, *phrases: str) -> str:
        """Like `sees`, and reads past it."""
        phrase = self.sees(*phrases)
        self.position += len(phrase.split())
        return phrase

    def expect(self, *phrases: str, example: str) -> str:
        if phrase := self.take(*phrases):
            return phrase
        fault = f"needs '{phrases[0]}' {self.here}."
        if guess := nearest(self.word, phrases):
            fault = f"unknown word {quoted(self.typed(1))}. Did you mean '{guess}'?"
        raise EffectError(f"{fault} Write it as in: {example}")

    @property
    def here(self) -> str:
        return "at the end" if self.is_over else f"at {quoted(self.typed())}"

    @property
    def sees_number(self) -> bool:
        return self.word in NUMBERS or self.word.isdecimal()

    def number(self, what: str, most: int, example: str) -> int:
        if not self.sees_number:
            guess = nearest(self.word, NUMBERS, 0.75)
            hint = f" Did you mean '{guess}'?" if guess else ""
            raise EffectError(f"needs a number {self.here}.{hint} Write it as in: {example}")
        number = int(self.word) if self.word.isdecimal() else NUMBERS[self.word]
        if not 1 <= number <= most:
            raise EffectError(
                f"{what} cannot be {quoted(self.typed(1))}. Give a number from 1 to {most:,}."
            )
        self.position += 1
        return number

    def finish(self, advice: str) -> None:
        if not self.is_over:
            raise EffectError(f"cannot read {quoted(self.typed())}. {advice}")
