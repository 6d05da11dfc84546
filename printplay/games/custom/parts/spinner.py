"""A spinner with the user's own sectors."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any

from msgspec import Meta, structs

from printplay.art.pieces.own_spinner import own_dial
from printplay.art.pieces.spinner import SECTOR_COLOURS, named_spinner_part
from printplay.core.i18n import ngettext
from printplay.draw.geometry import Size
from printplay.games.custom.parts.kind import Drawing, Drawn, PartKeys, PartKind, Reading
from printplay.games.custom.parts.looks import entry, looks_of, names_of
from printplay.games.custom.parts.pieces import Contents, Face, Piece, Pieces, read_with_pieces
from printplay.games.custom.parts.sizes import Typed, check_size, sides_of

_SMALLEST, _LARGEST = 60, 400
_MOST_SECTORS, _MOST_SHARES = 40, 100
_CONTENTS = Contents(
    "sectors", ("copies", "weight"), '["Yes", "No", { name = "Maybe", weight = 2 }]'
)


class SpinnerKeys(PartKeys):
    size: Typed = 108.0  # across the dial
    copies: Annotated[int, Meta(ge=1, le=20)] = 1
    sectors: Pieces = []  # noqa: RUF012


def _spread(sectors: Sequence[Piece]) -> list[Piece]:
    """The copies of a sector lie evenly round the dial."""
    places = [
        ((copy + number / len(sectors)) / sector.copies, number)
        for number, sector in enumerate(sectors)
        for copy in range(sector.copies)
    ]
    return [sectors[number] for _, number in sorted(places)]


def _named(sector: Piece) -> Piece:
    """A sector that is only a colour says which, for black and white, and for the colour-blind."""
    is_bare = (
        sector.front == Face(colour=sector.colour) and sector.colour.replace(" ", "").isalpha()
    )
    return structs.replace(sector, name=sector.colour.capitalize()) if is_bare else sector


def _shares(sectors: Sequence[Piece]) -> list[int]:
    unit = math.gcd(*(sector.weight for sector in sectors))
    return [sector.weight // unit for sector in sectors]


def _read(table: Mapping[str, Any], reading: Reading) -> SpinnerKeys:
    keys = read_with_pieces(table, SpinnerKeys, _CONTENTS, reading)
    check_size(keys.size, _SMALLEST, _LARGEST, reading, "a dial")
    count, path = sum(sector.copies for sector in keys.sectors), (*reading.path, "sectors")
    if count and not 2 <= count <= _MOST_SECTORS:
        reading.faults.add(path, f"must be from 2 to {_MOST_SECTORS} sectors, not {count:,}.")
    elif (total := sum(_shares(_spread(keys.sectors)))) > _MOST_SHARES:
        message = f"has weights that add up to {total}, over the limit of {_MOST_SHARES}."
        reading.faults.add(path, f"{message} Use smaller numbers, or percentages.")
    return keys


def _draw(keys: SpinnerKeys, drawing: Drawing) -> Drawn:
    (across, *_), palette = sides_of(keys.size, _SMALLEST, _LARGEST), drawing.art.theme.palette
    sectors = [_named(sector) for sector in _spread(keys.sectors)]
    # The last sector lies beside the first, and must not come round to its colour.
    colours = SECTOR_COLOURS[: -1 if len(keys.sectors) % len(SECTOR_COLOURS) == 1 else None]
    looks, shares = looks_of(sectors, Size(across / 2, across / 2), colours), _shares(sectors)
    dial = own_dial(looks, shares, across / 2, palette.ink)
    results = [name for name, n in zip(names_of(sectors), shares, strict=True) for _ in range(n)]
    part = named_spinner_part(dial, drawing.name, palette, drawing.art.settings.page.width)
    label = drawing.label(ngettext("{count} spinner", "{count} spinners", keys.copies))
    pieces = [*part.pieces] * keys.copies
    part = replace(part, key=drawing.key, label=label, pieces=pieces, sectors=results, role="tiles")
    part = replace(part, names=[drawing.name] * keys.copies)
    return Drawn([part], [dial], [entry(dial, label, keys.sectors)])


KIND = PartKind(SpinnerKeys, _read, _draw)
