"""A kit or a deck as the things that it is made of, for exports that use no sheets of paper."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import repeat, takewhile
from typing import Literal

from printplay.art.kit import Cutouts, Pages, Part, Poster
from printplay.art.pages import answer_key
from printplay.art.pieces.standees import FOLDING
from printplay.core.i18n import gettext
from printplay.decks.deck import Card
from printplay.draw.geometry import Box
from printplay.draw.inspection import AppearanceIds, text_lines
from printplay.draw.shapes import Scene

# A 'model' is cut to a shape and put together, and so has no face of its own.
Kind = Literal["deck", "board", "tiles", "standees", "dice", "pages", "model"]

_DICE = {"die": 1, "dice": 2}
_STANDEE_FACE, _FOLD_LINE = 27.0, 0.3  # the face hangs from the strip's middle
_LONGEST_NAME = 40


@dataclass
class Piece:
    """All the copies that look alike. `rows` are those of the user's list, if there is one."""

    name: str
    front: Scene
    back: Scene | None = None
    count: int = 1
    rows: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class PieceSet:
    """The pieces of one part, which are of one size. Faces that look alike are the same scene."""

    key: str
    label: str
    kind: Kind
    pieces: Sequence[Piece]
    is_round: bool = False
    sectors: Sequence[str] = ()
    stand_ins: Sequence["PieceSet"] = ()


def deck_set(part: Cutouts, copies: Sequence[Card]) -> PieceSet:
    """`copies` has the card for each of the part's pieces."""
    pieces = (
        Piece(card.plain_name, front, back, rows=[card.row])
        for card, (front, back) in zip(copies, _sides(part), strict=True)
    )
    return PieceSet(part.key, part.label, "deck", _gathered(pieces), part.is_round)


def part_set(part: Part) -> PieceSet:
    kind = kind_of(part)
    if isinstance(part, Poster):
        board, stand_ins = Piece(part.label, part.scene), list(map(part_set, part.stand_ins))
        return PieceSet(part.key, part.label, kind, [board], stand_ins=stand_ins)
    if isinstance(part, Pages):
        return PieceSet(part.key, part.label, kind, [Piece(part.label, p) for p in part.pages])
    if kind in ("dice", "model"):
        pieces = [Piece(part.label, part.pieces[0], count=_DICE.get(part.key, 1))]
    else:
        pieces = _gathered(Piece("", *sides) for sides in _sides(part))
        for piece in pieces:
            piece.front = _standing(piece.front) if kind == "standees" else piece.front
            piece.name = _name_on(piece.front, kind) or (part.label if len(pieces) == 1 else "")
    return PieceSet(part.key, part.label, kind, pieces, part.is_round, part.sectors)


def kind_of(part: Part) -> Kind:
    if not isinstance(part, Cutouts):
        return "board" if isinstance(part, Poster) or part.key == "map" else "pages"
    if part.key == answer_key.KEY:  # a tile would show the answers to everyone
        return "pages"
    if part.is_deck:
        return "deck"
    if part.assembly == gettext(FOLDING):
        return "standees"
    return "dice" if part.key in _DICE else "tiles" if part.rectangular else "model"


def _sides(part: Cutouts) -> Iterator[tuple[Scene, Scene | None]]:
    backs: Iterable[Scene | None] = part.backs or repeat(None)
    return zip(part.pieces, backs, strict=False)


def _gathered(copies: Iterable[Piece]) -> list[Piece]:
    likeness = AppearanceIds()
    faces: dict[int, Scene] = {}
    pieces: dict[tuple[Scene, Scene | None], Piece] = {}

    def first_like(face: Scene) -> Scene:
        return faces.setdefault(likeness.of(face.root), face)

    for copy in copies:
        front, back = first_like(copy.front), copy.back and first_like(copy.back)
        blank = replace(copy, front=front, back=back, count=0, rows=[])
        piece = pieces.setdefault((front, back), blank)
        piece.count += 1
        piece.rows += [row for row in copy.rows if row not in piece.rows[-1:]]
    return list(pieces.values())


def _standing(strip: Scene) -> Scene:
    face = Box(0, strip.height / 2, strip.width, _STANDEE_FACE).inset(0, _FOLD_LINE)
    return Scene.cut_from(face, 0, strip.root)


def _name_on(face: Scene, kind: Kind) -> str:
    """A card is called by its heading, and a small piece by all that it says."""
    lines = text_lines(face)
    if kind == "deck":
        return " ".join(words for _, words in takewhile(lambda n: n[0] == lines[0][0], lines))
    name = " ".join(words for _, words in lines)
    return name if len(name) <= _LONGEST_NAME else ""
