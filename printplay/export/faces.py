"""Each distinct face as a picture of its own, plain or as a print shop wants it."""

import re
from collections.abc import Iterator, Sequence

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.messages import listing
from printplay.core.units import MM_PER_INCH, parse_size
from printplay.draw.colour import WHITE
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import ellipse, rectangle
from printplay.draw.render.png import check_pixel_count, pixel_size, png_of, render_pictures
from printplay.draw.shapes import Scene, Shape, group
from printplay.export.file_names import counts_csv, slug
from printplay.export.pieces import PieceSet
from printplay.export.preflight import outside_safe_zone, safe_scale
from printplay.export.square_corners import squared
from printplay.sheets.bleed import with_bleed
from printplay.sheets.settings import PrintSettings
from printplay.sheets.shops import Shop

_FLAT = ("deck", "board", "tiles")
# Shops measure in quarter inches, so a token of 19 mm should be the 3/4 in that it nearly is.
_STEP, _NEARLY = MM_PER_INCH / 4, 0.15
_FRINGE = 0.09  # a pixel at 300 dpi, and less than the bleed reaches under a face


class Faces:
    """The folder faces/. Whatever would stop it is raised before anything is drawn."""

    def __init__(self, sets: Sequence[PieceSet], settings: PrintSettings) -> None:
        self._settings, self._shop = settings, settings.shop
        self._bleed = settings.shop.bleed_mm if settings.shop else settings.finish.bleed
        self._sets = [each for each in sets if each.kind in _FLAT]
        self._left_out = [each.key for each in sets if each.kind not in _FLAT]
        self._products = {
            each.key: settings.shop and settings.shop.product(*_form(each)) for each in self._sets
        }
        if not self._sets:
            raise InputError(
                Message(
                    "only cards, boards, tiles and tokens come as single pictures. "
                    "Name one of those after ",
                    Argument("only"),
                    ", or leave it out.",
                )
            )
        for each in self._sets:
            check_pixel_count(f"a picture of the {each.key}", self._whole(each), settings.dpi)

    def files(self) -> Iterator[tuple[str, bytes]]:
        rows = []
        for each in self._sets:
            fronts, backs = _file_names(each)
            for names, is_back in ((fronts, False), (backs, True)):
                scenes = self._finished(each, list(names), is_back)
                pixels = pixel_size(self._whole(each), self._settings.dpi)
                pictures = render_pictures(scenes, pixels, self._is_shaped(each))
                for name, picture in zip(names.values(), pictures, strict=True):
                    yield f"faces/{name}", png_of(picture, self._settings.dpi)
            for piece in each.pieces:
                back = backs[piece.back] if piece.back else ""
                rows.append((fronts[piece.front], back, piece.name, piece.count))
        yield "faces/counts.csv", counts_csv(rows)

    def notes(self) -> Iterator[str]:
        dpi, shop = self._settings.dpi, self._shop
        sizes = []
        for each in self._sets:
            across, down = pixel_size(self._whole(each), dpi)
            name = f" ({product.name})" if (product := self._products[each.key]) else ""
            sizes.append(f"{each.key} {across} × {down}{name}")
        purpose = f" for {shop.title}" if shop else ""
        bleed = f", with {self._bleed:.4g} mm of bleed" if self._bleed else ""
        bleed = ", with its bleed" if any(self._products.values()) else bleed
        yield f"Pictures{purpose}, in pixels at {dpi} dpi{bleed}: {', '.join(sizes)}."
        if shop and not shop.cards:
            keys = listing(each.key for each in self._sets)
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
                    yield from _not_sold(each, shop)
                if each.kind == "deck":
                    yield from outside_safe_zone(each, shop)

    def _whole(self, each: PieceSet) -> Size:
        """With its bleed."""
        size = each.pieces[0].front.size
        if self._shop and (product := self._products[each.key]):
            return self._shop.picture_size(product)
        if self._shop:
            size = Size(*(sorted(size) if each.kind == "deck" else map(_snapped, size)))
        return Box(0, 0, *size).inset(-self._bleed).size

    def _is_shaped(self, each: PieceSet) -> bool:
        has_corners = each.kind == "deck" and bool(self._settings.finish.corners)
        return not self._bleed and (each.is_round or has_corners)

    def _finished(self, each: PieceSet, faces: Sequence[Scene], is_back: bool) -> list[Scene]:
        if self._is_shaped(each):
            return [_cut_out(face, each.is_round, self._settings.finish.corners) for face in faces]
        if self._bleed and each.kind == "board":
            faces = [squared(face) for face in faces]
        if not self._shop:
            return [_bled(face, self._bleed) for face in faces]
        whole = self._whole(each)
        faces = [_turned_like(whole, face, is_back) for face in faces]
        if each.kind != "deck":
            faces = _with_safe_words(faces, self._shop)
        return [_filling(whole, face) for face in faces]


def _form(each: PieceSet) -> tuple[Size, bool, bool]:
    """Its size, whether it is round, and whether it is cards."""
    return each.pieces[0].front.size, each.is_round, each.kind == "deck"


def _not_sold(each: PieceSet, shop: Shop) -> Iterator[str]:
    size, is_round, is_deck = _form(each)
    if nearest := shop.nearest(size, is_round, is_deck):
        if is_deck:
            sides = parse_size(nearest.size)
            is_alike = (sides[0] > sides[1]) == (size.width > size.height)
            better = nearest.size if is_alike else _on_its_side(nearest.size)
            fix: str = Message("Give ", Argument("card_size", better), ".")
        else:
            fix = "Print it on paper, or fit the art to {} × {} pixels.".format(*nearest.pixels)
        yield (
            f"{each.key}: {shop.title} sells nothing {'round ' * is_round}of "
            f"{round(size.width, 2):g} × {round(size.height, 2):g} mm. "
            f"The nearest is its {nearest.name}, of {nearest.size}. " + fix
        )


def _on_its_side(typed: str) -> str:
    return re.sub(r"([\d.]+)x([\d.]+)", r"\2x\1", typed)


def _file_names(each: PieceSet) -> tuple[dict[Scene, str], dict[Scene, str]]:
    """Of the fronts and the backs. The number alone keeps them apart, and pairs the two sides."""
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


def _bled(face: Scene, bleed: float) -> Scene:
    """A face's outermost pixel may show what lies under its art, so the bleed takes its place."""
    inner = rectangle(Box(0, 0, *face.size).inset(_FRINGE))
    return with_bleed(Scene(face.size, group(face.root, clip=inner)), bleed) if bleed else face


def _snapped(side: float) -> float:
    nearest = round(side / _STEP) * _STEP
    return nearest if abs(nearest - side) <= _NEARLY else side


def _turned_like(picture: Size, face: Scene, is_back: bool) -> Scene:
    """A back turns the other way, to share its front's top edge."""
    if (picture.width - picture.height) * (face.width - face.height) >= 0:
        return face
    middle = face.height / 2, face.width / 2
    return Scene.of(face.height, face.width, face.centred(*middle, turn=-90 if is_back else 90))


def _with_safe_words(faces: Sequence[Scene], shop: Shop) -> list[Scene]:
    """A kit's small pieces are drawn for scissors. Those that need it shrink, all by as much."""
    scales = [safe_scale(face, shop.safe_mm) for face in faces]
    least = min(scales, default=1)
    return [
        face.scaled(least) if own < 1 else face for face, own in zip(faces, scales, strict=True)
    ]


def _filling(picture: Size, face: Scene) -> Scene:
    """The face in the middle, unscaled, and its bleed out to the picture's edges."""
    spread = _bled(face, max(picture.width - face.width, picture.height - face.height) / 2)
    window = Box.around((spread.width / 2, spread.height / 2), *picture)
    return Scene.cut_from(window, 0, spread.root)


def _cut_out(face: Scene, is_round: bool, corners: float) -> Scene:
    box, radius = Box(0, 0, *face.size), min(corners, min(face.size) / 2)
    edge = ellipse(box.centre, *box.size) if is_round else rectangle(box, radius)
    return Scene.of(*face.size, group(Shape(rectangle(box), WHITE), face.root, clip=edge))
