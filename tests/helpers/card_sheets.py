"""Making decks as a user does, and finding the cards on the sheets by arithmetic."""

import csv
from pathlib import Path

import numpy as np
from PIL import Image
from support import MM_PER_POINT, PAPER_MM, pages_of, picture_of, run

POKER = (63.5, 88.9)
PDF = Path("output/cards.pdf")


def write_list(rows, name="deck.csv", encoding="utf-8", **dialect):
    with Path(name).open("w", newline="", encoding=encoding) as file:
        csv.writer(file, **dialect).writerows(rows)
    return name


def cards(rows, *flags, status=0):
    return run("cards", write_list(rows), *flags, status=status)


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def write_picture(name, colour, size=(60, 40)):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, colour).save(name)
    return name


def slot(index, paper="a4", size=POKER, grid=(3, 3)):
    """The top left of a card in a centred grid, in mm."""
    row, column = divmod(index % (grid[0] * grid[1]), grid[0])
    left, top = ((PAPER_MM[paper][i] - grid[i] * size[i]) / 2 for i in (0, 1))
    return left + column * size[0], top + row * size[1]


def card_texts(pdf=PDF):
    """The words on each poker card of an A4 deck."""
    found = []
    for page in pages_of(pdf):
        text = page.get_textpage()
        for left, top in map(slot, range(9)):
            edges = (left, 297 - top - POKER[1], left + POKER[0], 297 - top)
            found.append(
                " ".join(text.get_text_bounded(*(e / MM_PER_POINT for e in edges)).split())
            )
    return [words for words in found if words]


def card_picture(index=0, per_mm=4, pdf=PDF):
    left, top = (round(mm * per_mm) for mm in slot(index))
    page = picture_of(pages_of(pdf)[index // 9], per_mm)
    return page[top : top + round(POKER[1] * per_mm), left : left + round(POKER[0] * per_mm)]


def colour_at(picture, x, y, per_mm=4):
    return "#" + bytes(picture[int(y * per_mm), int(x * per_mm)].tolist()).hex()


def extent(mask, per_mm):
    """The left, top, right and bottom of the true pixels, in mm."""
    xs, ys = np.flatnonzero(mask.any(axis=0)), np.flatnonzero(mask.any(axis=1))
    return tuple(pixel / per_mm for pixel in (xs[0], ys[0], xs[-1] + 1, ys[-1] + 1))


def is_near(picture, colour, within=40):
    red, green, blue = (
        np.abs(picture[..., channel] - level) < within
        for channel, level in enumerate(bytes.fromhex(colour[1:]))
    )
    return red & green & blue
