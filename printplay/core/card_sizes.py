"""The sizes of cards, by name or by measure."""

from printplay.core.errors import InputError
from printplay.core.messages import quoted, unknown
from printplay.core.units import parse_size

CARD_SIZES = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "tarot": (69.85, 120.65),
    "mini-american": (41.0, 63.0),
    "mini-european": (44.0, 68.0),
    "square": (63.5, 63.5),
}

_SHORTEST, _LONGEST = 8, 600


def find_card_size(text: str) -> tuple[float, float]:
    """'poker', 'poker-landscape' or '63x88mm', as a width and height in mm."""
    name = "-".join(text.lower().replace("_", " ").split())
    if (upright := name.removesuffix("-landscape")) in CARD_SIZES:
        width, height = CARD_SIZES[upright]
        return (width, height) if upright == name else (height, width)
    if name.startswith("hex"):
        raise InputError(
            f"{quoted(text)} is a shape, not a card size. Use the template hex or hex-tile, or "
            'outline = "hexagon" in your own.'
        )
    if not name[:1].isdigit():
        raise InputError(f"{unknown('card size', text, CARD_SIZES)} Or measure it: 63x88mm.")
    size = parse_size(text)
    if not _SHORTEST <= min(size) <= max(size) <= _LONGEST:
        raise InputError(
            f"card size {quoted(text)} must be from {_SHORTEST} to {_LONGEST} mm a side. "
            "Check the unit."
        )
    return size
