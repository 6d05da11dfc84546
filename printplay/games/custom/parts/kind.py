"""What a kind of part declares, and what it is given to read and to draw."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

import msgspec

from printplay.core.errors import InputError
from printplay.core.i18n import gettext

if TYPE_CHECKING:
    from printplay.art.kit import Part
    from printplay.core.toml_lines import KeyPath
    from printplay.draw.shapes import Scene
    from printplay.games.custom.art.kit import CustomArtwork
    from printplay.games.custom.file.faults import Faults

# Parts are drawn in this order, so that a rulebook can list the pieces, and a box can hold both.
PIECES, PAGES, PACKAGING = range(3)


class BoxError(InputError):
    """The kit does not fit its box."""


class PaperError(BoxError):
    """The box does not fit the paper. A check lets that pass, as it does not know the paper."""


class PartKeys(msgspec.Struct, rename="kebab", omit_defaults=True):
    """A part as the graph holds it, and as a saved file does, so reading must accept every key.

    At any depth, a `picture` or a `file` is an absolute path, which saving makes relative.
    """

    kind: str = ""
    name: str = ""


Keys = TypeVar("Keys", bound=PartKeys)


class Reading(NamedTuple):
    """`path` is the table's, for faults. What is added to `notes` becomes the check's warnings."""

    path: KeyPath
    folder: Path
    faults: Faults
    notes: list[str]


class Drawing(NamedTuple):
    """`key` is for the kit's part, and `name` is what to call it in print.

    `others` are the kit's cards and pieces, and its own parts of an earlier stage.
    """

    key: str
    name: str
    art: CustomArtwork
    others: Sequence[Part]

    def label(self, amount: str) -> str:
        """'Gold: 12 tokens', or only '12 tokens' for a part that is called 'Tokens'."""
        if self.name.casefold() in (*amount.casefold().split(), "die", "dice", "standees"):
            return amount
        return gettext("{name}: {amount}", name=self.name, amount=amount)


class Drawn(NamedTuple):
    """`props` are pictured on the front page. The rule sheet lists `entries`: pictures and markup.

    If there are several `parts`, their keys begin with the drawing's. A rulebook says whether the
    kit still needs our `rule_sheet`.
    """

    parts: Sequence[Part]
    props: Sequence[Scene] = ()
    entries: Sequence[tuple[Scene, str]] = ()
    is_showy: bool = False  # its props come first
    rule_sheet: bool | None = None


@dataclass(frozen=True)
class PartKind(Generic[Keys]):
    """`read` adds its faults to the reading's. `draw` raises InputError or TextOverflowError."""

    keys: type[Keys]
    read: Callable[[Mapping[str, Any], Reading], Keys]
    draw: Callable[[Keys, Drawing], Drawn]
    stage: int = PIECES
