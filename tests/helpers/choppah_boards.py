"""Choppah boards spelt one letter a tile, and the rulebook's movement written out on its own."""

import json
from pathlib import Path

KINDS = {
    "S": "start",
    ".": "blank",
    "T": "tunnel",
    "A": "advance",
    "R": "retreat",
    "V": "vines",
    "M": "mud",
    "B": "bridge",
    "L": "lost",
    "H": "helicopter",
}
LETTERS = {kind: letter for letter, kind in KINDS.items()}
LEGAL = "S..V.T..A.M..R..B.TA..LR.H"
NO_SPECIALS = {KINDS[letter]: 0 for letter in "TARVMBL"}


def write_layout(tiles=LEGAL, path=None, house=False, extra=""):
    """With `house`, the file declares whatever tiles it has as a variant."""
    path = path or "E" * (len(tiles) - 1)
    text = f'format = 1\ngame = "choppah"\npath = "{path}"\n'
    text += f"tiles = {json.dumps([KINDS[letter] for letter in tiles])}\n{extra}\n"
    if house:
        text += f"[house]\nlength = {len(tiles)}\n"
        text += "".join(f"{kind} = {tiles.count(LETTERS[kind])}\n" for kind in NO_SPECIALS)
    Path("board.toml").write_text(text, encoding="utf-8")
    return Path("board.toml")


def tiles_of(board):
    return "".join(LETTERS[kind] for _, kind in sorted(board.graph.nodes(data="kind")))


def cells_of(board):
    nodes = [board.graph.nodes[tile] for tile in sorted(board.graph)]
    return [tuple(round((n[axis] - nodes[0][axis]) / n["size"]) for axis in "xy") for n in nodes]


def rest(tiles, tile):
    tile = min(tile, len(tiles) - 1)
    if tiles[tile] == "T":
        return next(other for other, kind in enumerate(tiles) if kind == "T" and other != tile)
    return rest(tiles, tile + {"A": 1, "R": -1}[tiles[tile]]) if tiles[tile] in "AR" else tile


def has_trap(tiles):
    def reach(start):
        seen = [start]
        for tile in seen:
            seen += {rest(tiles, tile + roll) for roll in range(1, 6)} - set(seen)
        return seen

    return any(len(tiles) - 1 not in reach(tile) for tile in reach(0))
