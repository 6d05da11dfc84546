"""Exports a kit or deck to Tabletop Simulator, as pictures and a saved object that uses them."""

import hashlib
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path
from urllib.parse import unquote

from PIL import Image

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message, Reworded
from printplay.core.messages import listing
from printplay.core.units import MM_PER_INCH
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.render.pdf import render_pdf
from printplay.draw.render.png import Pixels, encode_png, pixel_size, render_pictures
from printplay.draw.shapes import Scene, Shape
from printplay.export import saved_object as tts
from printplay.export.file_names import slug
from printplay.export.pieces import Piece, PieceSet
from printplay.export.saved_object import TtsObject
from printplay.export.spool import Spool
from printplay.export.square_corners import with_square_corners
from printplay.sheets.bleed import with_hexagon_bleed
from printplay.sheets.settings import PrintSettings

_COLUMNS, _ROWS, _MAX_PIXELS = 10, 7, 4096  # the largest sheet of cards that the game takes
_MAX_PILES = 12
_MAX_LOOSE = 5  # more copies of a piece than this come in a bag
_CUBE = 6
_THUMBNAIL = 256
_PLAIN_BACK = "#27324f"
_PAGE_MARGIN = 8


class TabletopExporter:
    """Makes the files of the folder tts/."""

    def __init__(
        self, sets: Sequence[PieceSet], title: str, folder: Path, settings: PrintSettings
    ) -> None:
        sets = [each for part in sets for each in (part, *part.stand_ins)]
        self._sets = [_flat_topped(each) for each in sets if each.kind != "model"]
        self._left_out = [each.key for each in sets if each.kind == "model"]
        if not self._sets:
            raise InputError(
                Message(
                    "none of those parts can go into Tabletop Simulator. Name others after ",
                    Argument("only"),
                    Reworded(", or leave it out"),
                    ".",
                )
            )
        self._title, self._settings = title, settings
        self._stem = f"printplay-{slug(title)}".rstrip("-")
        self._base = settings.tts_url or _file_url(folder / "tts")
        self._sheet_keys = count(1)
        self._files = Spool({})

    def files(self) -> Iterator[tuple[str, bytes]]:
        table = [thing for each in self._sets for thing in self._objects(each)]
        yield from self._files.items()
        yield f"tts/{self._stem}.json", tts.saved_object(self._title, table)
        # The game's list of saved objects shows the picture that has the object's name.
        cover = self._sets[0].pieces[0].front
        side = max(cover.size)
        square = Scene.of(side, side, cover.trimmed().centred(side / 2, side / 2))
        (picture,) = render_pictures([square], (_THUMBNAIL, _THUMBNAIL))
        yield f"tts/{self._stem}.png", encode_png(picture, _THUMBNAIL / side * MM_PER_INCH)

    def notes(self) -> Iterator[str]:
        yield f"Copy tts/{self._stem}.json and .png into Tabletop Simulator's Saved Objects folder."
        if self._settings.tts_url:
            yield f"Put the other files of tts/ at {self._base}/."
        else:
            yield Message(
                "Only this computer will see its pictures. To share them, add ",
                Argument("tts_url"),
                ".",
            )
        if any(each.sectors for each in self._sets):
            yield "A die with the same odds stands in for the spinner. Point at it to read how."
        if any(each.kind == "die" and len(each.pieces) != _CUBE for each in self._sets):
            yield "A die that is not a cube has numbers there. Point at it to read what they mean."
        if self._left_out:
            yield f"The saved object is without the {listing(self._left_out)}."

    def _objects(self, each: PieceSet) -> Iterator[TtsObject]:
        if each.kind == "deck":
            yield from (self._pile(each, pieces) for pieces in _piles(each.pieces))
        elif each.kind == "dice":
            yield from (tts.die() for _ in range(each.pieces[0].count))
        elif each.sectors:
            yield from self._copies(each, each.pieces[0])
            yield from tts.spinner_dice(each.sectors)
        elif each.kind == "die":
            yield from self._dice(each)
        elif each.kind == "pages":
            pages = [(each.label, _with_margin(page.front)) for page in each.pieces]
            pdf = render_pdf(pages, self._title)
            yield tts.book(each.label, self._add_file(each.key, pdf, "pdf"))
        else:
            for piece in each.pieces:
                copies = self._copies(each, piece)
                yield from [tts.bag(piece.name, copies)] if len(copies) > _MAX_LOOSE else copies

    def _dice(self, each: PieceSet) -> list[TtsObject]:
        """The game takes a cube's faces from the lower two rows of a grid of nine."""
        if len(each.pieces) != _CUBE:
            names = [face.name for face in each.pieces]
            return [tts.spinner_die(names, each.label) for _ in range(each.dice)]
        faces = [face.front for face in each.pieces]
        url = self._sheet(each.key, [*[Scene.of(*faces[0].size)] * 3, *faces], (3, 3))
        return [tts.own_die(each.label, url) for _ in range(each.dice)]

    def _copies(self, each: PieceSet, piece: Piece) -> list[TtsObject]:
        front = with_square_corners(piece.front) if each.kind == "board" else piece.front
        top = self._sheet(each.key, [front], (1, 1))
        if each.kind == "standees":
            return [tts.figurine(piece.name, top) for _ in range(piece.count)]
        bottom = self._sheet(each.key, [piece.back], (1, 1)) if piece.back else top
        if each.kind == "figures":
            return [tts.figurine(piece.name, top, bottom, front.height) for _ in range(piece.count)]
        form = piece.front.size, each.shape, piece.count > _MAX_LOOSE
        return [tts.tile(piece.name, top, bottom, *form) for _ in range(piece.count)]

    def _pile(self, deck: PieceSet, pieces: Sequence[Piece]) -> TtsObject:
        size = pieces[0].front.size
        plain = Scene.of(*size, Shape(rectangle(Box(0, 0, *size)), _PLAIN_BACK))
        unique, back_key = len({piece.back for piece in pieces}) > 1, f"{deck.key}-back"
        shared = "" if unique else self._sheet(back_key, [pieces[0].back or plain], (1, 1))
        sheets, cards = {}, []
        for first in range(0, len(pieces), _COLUMNS * _ROWS):
            batch, key = pieces[first : first + _COLUMNS * _ROWS], next(self._sheet_keys)
            grid = _grid(len(batch), size)
            face = self._sheet(deck.key, [piece.front for piece in batch], grid)
            back = shared or self._sheet(back_key, [piece.back or plain for piece in batch], grid)
            sheets[key] = tts.card_sheet(face, back, grid, unique, deck.shape)
            cards += [(p.name, key, slot) for slot, p in enumerate(batch) for _ in range(p.count)]
        is_whole = len(pieces) == len(deck.pieces)
        return tts.pile(deck.label if is_whole else "", cards, sheets, size)

    def _sheet(self, key: str, faces: Sequence[Scene], grid: tuple[int, int]) -> str:
        """Draw the faces in a grid, each on whole pixels, and return the picture's URL."""
        size, (columns, rows) = faces[0].size, grid
        width, height = _cell_pixels(size, grid, self._settings.dpi)
        sheet = Image.new("RGB", (columns * width, rows * height), "white")
        for slot, picture in enumerate(render_pictures(faces, (width, height))):
            sheet.paste(picture, (slot % columns * width, slot // columns * height))
        return self._add_file(key, encode_png(sheet, width / size.width * MM_PER_INCH), "png")

    def _add_file(self, key: str, content: bytes, extension: str) -> str:
        # The game caches a file by its URL, so new content needs a new name.
        name = f"{key}-{hashlib.sha256(content).hexdigest()[:10]}.{extension}"
        self._files.add([(f"tts/{name}", content)])
        return f"{self._base}/{name}"


def _flat_topped(each: PieceSet) -> PieceSet:
    """The game's hexagons lie on a side. Their pictures are filled, so that no edge shows white."""
    if each.shape != "hexagon":
        return each

    @cache
    def prepared(face: Scene) -> Scene:
        return with_hexagon_bleed(face.on_its_side() if face.height > face.width else face, 0)

    sides = ((p, prepared(p.front), p.back and prepared(p.back)) for p in each.pieces)
    return each._replace(pieces=[replace(p, front=front, back=back) for p, front, back in sides])


def _piles(pieces: Sequence[Piece]) -> list[Sequence[Piece]]:
    """Make a pile for each back, unless backs are so many that they must be the cards' answers."""
    by_back: dict[Scene | None, list[Piece]] = {}
    for piece in pieces:
        by_back.setdefault(piece.back, []).append(piece)
    are_decks = len(by_back) <= min(_MAX_PILES, math.ceil(len(pieces) / 2))
    return list(by_back.values()) if are_decks else [pieces]


def _grid(faces: int, size: Size) -> tuple[int, int]:
    """Choose the columns and rows that give a face the most pixels: 2 or more, to be safe."""
    grids = [(n, max(2, math.ceil(faces / n))) for n in range(2, _COLUMNS + 1)]
    return min(
        (grid for grid in grids if grid[1] <= _ROWS),
        key=lambda grid: max(grid[0] * size.width, grid[1] * size.height),
    )


def _cell_pixels(size: Size, grid: tuple[int, int], dpi: float) -> Pixels:
    limits = (_MAX_PIXELS // n / side * MM_PER_INCH for n, side in zip(grid, size, strict=True))
    return pixel_size(size, min(dpi, *limits))


def _with_margin(page: Scene) -> Scene:
    whole = Box(0, 0, *page.size).inset(-_PAGE_MARGIN)
    return Scene.of(*whole.size, page.at(_PAGE_MARGIN, _PAGE_MARGIN))


def _file_url(folder: Path) -> str:
    """Return a file URL as the game writes them, with only %, # and ? escaped."""
    return unquote(re.sub("%(25|23|3F)", r"%25\1", folder.resolve().as_uri()))
