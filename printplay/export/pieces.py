"""Describes a kit or deck as its distinct pieces, for exports that do not use sheets of paper."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import repeat, takewhile
from typing import Literal, NamedTuple

from printplay.art.kit import Cutouts, Pages, Part, Poster
from printplay.art.pages import answer_key
from printplay.art.pieces.standees import FOLDING
from printplay.core.i18n import gettext
from printplay.decks.deck import PaintedCard
from printplay.draw.geometry import Box
from printplay.draw.inspection import text_lines
from printplay.draw.piece_shapes import PieceShape
from printplay.draw.shapes import Scene
from printplay.draw.sharing import AppearanceIds
from printplay.draw.text.markup import without_drawings

# 'figures' and a 'die' are a user's own, whose pieces are their faces.
# A 'model' is cut out and assembled, so it has no flat face to export.
PieceKind = Literal[
    "deck", "board", "tiles", "standees", "dice", "pages", "model", "figures", "die"
]

_DICE = {"die": 1, "dice": 2}
_STANDEE_FACE, _FOLD_LINE = 27.0, 0.3  # in mm; the face starts at the middle of the strip
_MAX_NAME_LENGTH = 40


@dataclass
class Piece:
    """One design, and how many copies it has. `rows` are its rows in the user's list, if any."""

    name: str
    front: Scene
    back: Scene | None = None
    count: int = 1
    rows: list[int] = field(default_factory=list)


class PieceSet(NamedTuple):
    """The pieces of one part, all of one size. Faces that look the same are the same Scene."""

    key: str
    label: str
    kind: PieceKind
    pieces: Sequence[Piece]
    shape: PieceShape = "rectangle"
    sectors: Sequence[str] = ()
    stand_ins: Sequence["PieceSet"] = ()
    source: str = ""  # the list that the rows are in, if a run has several
    dice: int = 0  # how many a 'die' stands for. Its pieces are its faces, in order


def deck_set(part: Cutouts, copies: Sequence[PaintedCard]) -> PieceSet:
    """`copies` has the card for each of the part's pieces."""
    pieces = (
        Piece(card.plain_name, front, card.back and back, rows=[card.row])
        for card, (front, back) in zip(copies, _sides(part), strict=True)
    )
    return PieceSet(part.key, _label(part), "deck", _merge_copies(pieces), part.shape)


def part_set(part: Part) -> PieceSet:
    kind = piece_kind(part)
    if isinstance(part, Poster):
        board, stand_ins = Piece(_label(part), part.scene), list(map(part_set, part.stand_ins))
        return PieceSet(part.key, _label(part), kind, [board], stand_ins=stand_ins)
    if isinstance(part, Pages):
        return PieceSet(part.key, _label(part), kind, [Piece(_label(part), p) for p in part.pages])
    if kind == "die":
        pieces = [Piece(*face) for face in zip(part.names, part.faces, strict=True)]
        return PieceSet(part.key, part.label, kind, pieces, dice=len(part.pieces))
    if part.names:
        sides = zip(part.faces[::2], part.faces[1::2], strict=True) if part.faces else _sides(part)
        pieces = _merge_copies(Piece(name, *s) for name, s in zip(part.names, sides, strict=True))
    elif kind in ("dice", "model"):
        nets = len(part.pieces) if kind == "dice" else 1
        pieces = [Piece(_label(part), part.pieces[0], count=_DICE.get(part.key, 1) * nets)]
    else:
        pieces = _merge_copies(Piece("", *sides) for sides in _sides(part))
        for piece in pieces:
            piece.front = _standee_face(piece.front) if kind == "standees" else piece.front
            piece.name = _name_on(piece.front, kind) or (_label(part) if len(pieces) == 1 else "")
    return PieceSet(part.key, _label(part), kind, pieces, part.shape, part.sectors)


def piece_kind(part: Part) -> PieceKind:
    if not isinstance(part, Cutouts):
        return "board" if isinstance(part, Poster) or part.key == "map" else "pages"
    if part.role:
        return part.role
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


def _merge_copies(copies: Iterable[Piece]) -> list[Piece]:
    ids = AppearanceIds()
    faces: dict[int, Scene] = {}
    pieces: dict[tuple[Scene, Scene | None], Piece] = {}

    def canonical(face: Scene) -> Scene:
        return faces.setdefault(ids.of(face.root), face)

    for copy in copies:
        front, back = canonical(copy.front), copy.back and canonical(copy.back)
        blank = replace(copy, front=front, back=back, count=0, rows=[])
        piece = pieces.setdefault((front, back), blank)
        piece.count += 1
        piece.rows += [row for row in copy.rows if row not in piece.rows[-1:]]
    return list(pieces.values())


def _standee_face(strip: Scene) -> Scene:
    face = Box(0, strip.height / 2, strip.width, _STANDEE_FACE).inset(0, _FOLD_LINE)
    return Scene.cut_from(face, 0, strip.root)


def _name_on(face: Scene, kind: PieceKind) -> str:
    """Read a piece's name from its face: a card's heading, or all the text of a small piece."""
    lines = text_lines(face)
    if kind == "deck":
        return " ".join(words for _, words in takewhile(lambda n: n[0] == lines[0][0], lines))
    name = " ".join(words for _, words in lines)
    return name if len(name) <= _MAX_NAME_LENGTH else ""


def _label(part: Part) -> str:
    return without_drawings(part.label)
