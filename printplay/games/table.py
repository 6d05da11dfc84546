"""What lies on the table in a game that has no board, as in the page's play-types.d.ts."""

from collections.abc import Sequence

import msgspec


class _Shown(msgspec.Struct, frozen=True, rename="camel", omit_defaults=True):
    pass


class Mark(_Shown, frozen=True):
    """A counter on a piece. Its `box` is left, top, width and height, as shares of the piece."""

    box: tuple[float, float, float, float]
    is_new: bool


class Piece(_Shown, frozen=True):
    """`picture` is a key for `Presenter.picture`. To pick the piece is to take its `action`."""

    name: str
    picture: str
    action: int | None = None
    is_new: bool = False
    marks: Sequence[Mark] = ()


class PieceGroup(_Shown, frozen=True):
    """Pieces that lie together. None is an empty place, and `aspect` a piece's width over height.

    The groups divide the table's height by their `share`. With `columns`, pieces keep their places.
    """

    title: str
    pieces: Sequence[Piece | None]
    aspect: float
    share: float
    columns: int | None = None
    is_joined: bool = False
