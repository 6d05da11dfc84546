"""Numbers as PDF and SVG spell them."""

from collections.abc import Iterable


def numbers(values: Iterable[float], places: int = 3) -> str:
    """Space-separated, with no exponent and no trailing zeros."""
    spelt = [f"{value:.{places}f}".rstrip("0").rstrip(".") for value in values]
    return " ".join(["0" if text == "-0" else text for text in spelt])
