"""The ink that each kit and starter deck takes in saver and bw, as a share of full colour's."""

import tempfile
from pathlib import Path

import numpy as np
import pypdfium2

import printplay
from printplay.games.registry import game_names

STARTERS = Path(__file__).parents[1] / "templates" / "starters"


def ink_in(pdf: Path) -> float:
    """Cyan, magenta and yellow, summed over the pages at 200 dpi."""
    pages = (page.render(scale=200 / 72).to_pil() for page in pypdfium2.PdfDocument(pdf))
    return sum(float((255 - np.asarray(page.convert("RGB"))).sum()) for page in pages)


def report(name, make):
    with tempfile.TemporaryDirectory() as folder:
        full, saver, bw = (
            ink_in(make(folder, paper="a4", formats="pdf", ink=ink).files[0])
            for ink in ("full", "saver", "bw")
        )
    print(f"{name:20} saver {saver / full:4.0%}   bw {bw / full:4.0%}")


if __name__ == "__main__":
    print("Target: saver takes at most a third.")
    for game in game_names():
        report(game, lambda out, game=game, **how: printplay.build(game, out, seed=1, **how))
    for starter in sorted(STARTERS.glob("*.csv")):
        report(
            f"{starter.stem} cards",
            lambda out, s=starter, **how: printplay.cards(s, out, template=s.stem, **how),
        )
