"""Exports each distinct face as its own PNG, either plain or to a print shop's specification."""

import re
from collections.abc import Iterator, Sequence

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message, Reworded
from printplay.core.messages import listing
from printplay.core.units import MM_PER_INCH, parse_size
from printplay.draw.colour import WHITE
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.piece_shapes import PieceShape, piece_outline
from printplay.draw.render.png import check_pixel_count, encode_png, pixel_size, render_pictures
from printplay.draw.shapes import Scene, Shape, group
from printplay.export.file_names import counts_csv, slug
from printplay.export.pieces import PieceSet
from printplay.export.preflight import outside_safe_zone, safe_scale
from printplay.export.square_corners import with_square_corners
from printplay.sheets.bleed import with_bleed, with_hexagon_bleed
from printplay.sheets.settings import PrintSettings
from printplay.sheets.shops import Shop

_FLAT_KINDS = ("deck", "board", "tiles", "figures", "die")
# Shops measure in quarter inches, so a 19 mm token is snapped to 3/4 in.
_QUARTER_INCH, _SNAP_TOLERANCE = MM_PER_INCH / 4, 0.15
_FRINGE = 0.09  # a pixel at 300 dpi, and less than the bleed reaches under a face


class FaceExporter:
    """Makes the files of the folder faces/. Any error is raised before anything is drawn."""

    def __init__(self, sets: Sequence[PieceSet], settings: PrintSettings) -> None:
        self._settings, self._shop = settings, settings.shop
        self._bleed = settings.shop.bleed_mm if settings.shop else settings.finish.bleed
        self._sets = [each for each in sets if each.kind in _FLAT_KINDS]
        self._left_out = [each.key for each in sets if each.kind not in _FLAT_KINDS]
        self._products = {
            each.key: settings.shop and settings.shop.product(*_form(each)) for each in self._sets
        }
        if not self._sets:
            raise InputError(
                Message(
                    "only cards, boards, tiles and tokens come as single pictures. "
                    "Name one of those after ",
                    Argument("only"),
                    Reworded(", or leave it out"),
                    ".",
                )
            )
        for each in self._sets:
            check_pixel_count(f"a picture of the {each.key}", self._full_size(each), settings.dpi)

    def files(self) -> Iterator[tuple[str, bytes]]:
        rows = []
        for each in self._sets:
            fronts, backs = _file_names(each)
            for names, is_back in ((fronts, False), (backs, True)):
                scenes = self._prepared(each, list(names), is_back)
                pixels = pixel_size(self._full_size(each), self._settings.dpi)
                pictures = render_pictures(scenes, pixels, self._is_cut_out(each))
                for name, picture in zip(names.values(), pictures, strict=True):
                    yield f"faces/{name}", encode_png(picture, self._settings.dpi)
            for piece in each.pieces:
                back = backs[piece.back] if piece.back else ""
                rows.append((fronts[piece.front], back, piece.name, piece.count))
        yield "faces/counts.csv", counts_csv(rows)

    def notes(self) -> Iterator[str]:
        dpi, shop = self._settings.dpi, self._shop
        sizes = []
        for each in self._sets:
            width, height = pixel_size(self._full_size(each), dpi)
            name = f" ({product.name})" if (product := self._products[each.key]) else ""
            sizes.append(f"{each.key} {width} × {height}{name}")
        purpose = f" for {shop.title}" if shop else ""
        bleed = f", with {self._bleed:.4g} mm of bleed" if self._bleed else ""
        bleed = ", with its bleed" if any(self._products.values()) else bleed
        yield f"Pictures{purpose}, in pixels at {dpi} dpi{bleed}: {', '.join(sizes)}."
        unlisted = (e.key for e in self._sets if e.shape == "hexagon" or not (shop and shop.cards))
        if shop and (keys := listing(unlisted)):
            yield f"A shop sells fixed sizes, so see that it has one for the {keys}."
        if shop and any(each.kind == "deck" and not each.pieces[0].back for each in self._sets):
            yield "These cards have no backs, so choose one at the shop."
        if self._left_out:
            yield Message(
                f"Print the {listing(self._left_out)} on paper, with ",
                Argument("formats", "pdf"),
                ".",
            )

    def warnings(self) -> Iterator[str]:
        if shop := self._shop:
            dpi = self._settings.dpi
            if dpi < shop.dpi or (dpi > shop.dpi and not shop.takes_finer):
                yield Message(
                    f"{shop.title} asks for {shop.dpi} dpi, not {dpi}. Leave out ",
                    Argument("dpi"),
                    ".",
                )
            for each in self._sets:
                if not self._products[each.key]:
                    yield from _not_sold_warnings(each, shop)
                if each.kind == "deck":
                    yield from outside_safe_zone(each, shop)

    def _full_size(self, each: PieceSet) -> Size:
        """The size of the set's pictures, including the bleed."""
        size = each.pieces[0].front.size
        if self._shop and (product := self._products[each.key]):
            return self._shop.picture_size(product)
        if self._shop and each.shape != "hexagon":
            size = Size(*(sorted(size) if each.kind == "deck" else map(_snapped, size)))
        return Box(0, 0, *size).inset(-self._bleed).size

    def _is_cut_out(self, each: PieceSet) -> bool:
        """Whether the pictures are transparent outside the cut."""
        has_corners = each.kind == "deck" and bool(self._settings.finish.corners)
        return not self._bleed and (each.shape != "rectangle" or has_corners)

    def _prepared(self, each: PieceSet, faces: Sequence[Scene], is_back: bool) -> list[Scene]:
        if self._is_cut_out(each):
            return [_cut_out(face, each.shape, self._settings.finish.corners) for face in faces]
        if each.shape == "hexagon":
            return [with_hexagon_bleed(face, self._bleed) for face in faces]
        if self._bleed and each.kind == "board":
            faces = [with_square_corners(face) for face in faces]
        if not self._shop:
            return [_add_bleed(face, self._bleed) for face in faces]
        size = self._full_size(each)
        faces = [_rotated_to_match(size, face, is_back) for face in faces]
        if each.kind != "deck":
            faces = _shrunk_to_safe_zone(faces, self._shop)
        return [_extended_to(size, face) for face in faces]


def _form(each: PieceSet) -> tuple[Size, PieceShape, bool]:
    """Return the set's size, its shape, and whether it is a deck."""
    return each.pieces[0].front.size, each.shape, each.kind == "deck"


def _not_sold_warnings(each: PieceSet, shop: Shop) -> Iterator[str]:
    size, shape, is_deck = _form(each)
    if nearest := shop.nearest(size, shape, is_deck):
        if is_deck:
            sides = parse_size(nearest.size)
            is_alike = (sides[0] > sides[1]) == (size.width > size.height)
            better = nearest.size if is_alike else _swap_sides(nearest.size)
            exact = Message("Give ", Argument("card_size", better), ".")
            from_a_menu = Message("Choose another ", Argument("card_size"), ".")
            fix: str = Message(Reworded(exact, from_a_menu))
        else:
            fix = "Print it on paper, or fit the art to {} × {} pixels.".format(*nearest.pixels)
        yield (
            f"{each.key}: {shop.title} sells nothing {'round ' * (shape == 'round')}of "
            f"{round(size.width, 2):g} × {round(size.height, 2):g} mm. "
            f"The nearest is its {nearest.name}, of {nearest.size}. " + fix
        )


def _swap_sides(typed: str) -> str:
    return re.sub(r"([\d.]+)x([\d.]+)", r"\2x\1", typed)


def _file_names(each: PieceSet) -> tuple[dict[Scene, str], dict[Scene, str]]:
    """Name the fronts' and backs' files. The number makes a name unique and pairs the sides."""
    fronts: dict[Scene, str] = {}
    backs: dict[Scene, str] = {}
    digits = max(2, len(str(len(each.pieces))))
    for number, piece in enumerate(each.pieces, 1):
        words = "" if piece.name == each.label else slug(piece.name)
        stem = f"{each.key}-front-{number:0{digits}}-{words}".rstrip("-")
        fronts.setdefault(piece.front, f"{stem}.png")
        if piece.back:
            backs.setdefault(piece.back, f"{each.key}-back-{number:0{digits}}.png")
    return fronts, backs


def _add_bleed(face: Scene, bleed: float) -> Scene:
    """Add the bleed. It replaces the outermost pixel too, which may show what is under the art."""
    inner = rectangle(Box(0, 0, *face.size).inset(_FRINGE))
    return with_bleed(Scene(face.size, group(face.root, clip=inner)), bleed) if bleed else face


def _snapped(side: float) -> float:
    nearest = round(side / _QUARTER_INCH) * _QUARTER_INCH
    return nearest if abs(nearest - side) <= _SNAP_TOLERANCE else side


def _rotated_to_match(picture: Size, face: Scene, is_back: bool) -> Scene:
    """Rotate the face to the picture's orientation. A back turns the opposite way to its front."""
    if (picture.width - picture.height) * (face.width - face.height) >= 0:
        return face
    middle = face.height / 2, face.width / 2
    return Scene.of(face.height, face.width, face.centred(*middle, turn=-90 if is_back else 90))


def _shrunk_to_safe_zone(faces: Sequence[Scene], shop: Shop) -> list[Scene]:
    """Shrink the faces whose text is outside the shop's safe zone, all by the same factor."""
    scales = [safe_scale(face, shop.safe_mm) for face in faces]
    least = min(scales, default=1)
    return [
        face.scaled(least) if own < 1 else face for face, own in zip(faces, scales, strict=True)
    ]


def _extended_to(picture: Size, face: Scene) -> Scene:
    """Centre the face without scaling it, and extend its bleed to the picture's edges."""
    extended = _add_bleed(face, max(picture.width - face.width, picture.height - face.height) / 2)
    window = Box.around((extended.width / 2, extended.height / 2), *picture)
    return Scene.cut_from(window, 0, extended.root)


def _cut_out(face: Scene, shape: PieceShape, corners: float) -> Scene:
    box = Box(0, 0, *face.size)
    edge = piece_outline(shape, box, corners)
    return Scene.of(*face.size, group(Shape(rectangle(box), WHITE), face.root, clip=edge))
