"""What a rulebook is made of. Each block knows its line in the user's file, for messages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias
from unicodedata import bidirectional

from printplay.draw.text.markup import Span
from printplay.draw.text.typesetting import Align

Words = Sequence[Span]


@dataclass(frozen=True)
class Heading:
    """Level 1 is a section's. Level 0 is for a title above them all."""

    line: int
    level: int
    words: Words


@dataclass(frozen=True)
class Paragraph:
    line: int
    words: Words


@dataclass(frozen=True)
class Figure:
    """`source` and `width` are as typed."""

    line: int
    source: str
    caption: Words
    width: str = ""


@dataclass(frozen=True)
class Figures:
    """Pictures side by side."""

    line: int
    figures: Sequence[Figure]


@dataclass(frozen=True)
class Items:
    """A list. `first` is its first number, or None if it has bullets."""

    line: int
    items: Sequence[Sequence["Block"]]
    first: int | None


@dataclass(frozen=True)
class Callout:
    line: int
    blocks: Sequence["Block"]
    is_code: bool = False


@dataclass(frozen=True)
class Table:
    """The first row is the header."""

    line: int
    rows: Sequence[Sequence[Paragraph | Figure]]
    aligns: Sequence[Align]


@dataclass(frozen=True)
class Divider:
    line: int


@dataclass(frozen=True)
class Insert:
    """A word in braces: 'rules', 'parts' or 'page'."""

    line: int
    name: str


Block: TypeAlias = Heading | Paragraph | Figures | Items | Callout | Table | Divider | Insert


def all_blocks(blocks: Sequence[Block | Figure]) -> Iterator[Block | Figure]:
    for block in blocks:
        yield block
        if isinstance(block, Callout):
            yield from all_blocks(block.blocks)
        elif isinstance(block, Items | Table):
            for inner in block.items if isinstance(block, Items) else block.rows:
                yield from all_blocks(inner)


def reads_leftwards(blocks: Sequence[Block]) -> bool:
    """Whether most of the letters are of a right-to-left script."""
    texts = (each.words for each in all_blocks(blocks) if isinstance(each, Heading | Paragraph))
    letters = "".join(span.text for words in texts for span in words if not span.is_drawing)
    if letters.isascii():
        return False
    kinds = list(map(bidirectional, letters))
    return kinds.count("R") + kinds.count("AL") > kinds.count("L")
