"""Draws the pictures in the README and the docs. Run it with `make previews`."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

import printplay

PREVIEWS = Path(__file__).resolve().parent.parent / "output" / "previews"
GAP = 12


def pages(pdf, height):
    document = pypdfium2.PdfDocument(Path(pdf).read_bytes())
    return [page.render(scale=height / page.get_height()).to_pil() for page in document]


def save(name, pictures, columns):
    width, height = (max(p.size[axis] for p in pictures) + GAP for axis in (0, 1))
    rows = -(-len(pictures) // columns)
    table = Image.new("RGB", (columns * width + GAP, rows * height + GAP), "#d9d4c7")
    for index, picture in enumerate(pictures):
        table.paste(picture, (GAP + index % columns * width, GAP + index // columns * height))
    table.save(PREVIEWS / f"{name}.jpg", quality=82, optimize=True)


def main(folder):
    PREVIEWS.mkdir(parents=True, exist_ok=True)
    printplay.build("choppah", folder, seed=7, paper="a4", formats="pdf")
    save("choppah-kit", pages(folder / "kit.pdf", 620), 3)
    maps = []
    for layout in next(game for game in printplay.list_games() if game.name == "choppah").layouts:
        printplay.build(layout, folder, paper="a4", only="map", formats="pdf")
        maps += pages(folder / "kit.pdf", 480)
    save("choppah-maps", maps, 4)

    def board(source, **flags):
        printplay.build(source, folder, paper="a4", formats="pdf", **flags)
        return pages(folder / "board.pdf", 520)

    orbit, comet = board("captain-america-orbit"), board("captain-america-comet")
    save("poster", pages(folder / "kit.pdf", 480)[:4], 4)
    save("captain-america", orbit + comet, 2)
    rings = [
        board("capital-punishment-rotunda", theme=name)[0] for name in ("default", "classroom")
    ]
    save("capital-punishment", rings, 2)
    save("boards", comet + rings[1:], 2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
