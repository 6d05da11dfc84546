"""What each print shop asks for, from templates/shops.toml."""

import math

import msgspec

from printplay.core.errors import InputError
from printplay.core.messages import unknown
from printplay.core.resources import data_folder
from printplay.core.tomlfile import TomlFile
from printplay.core.units import MM_PER_INCH, parse_size
from printplay.draw.geometry import Size
from printplay.draw.piece_shapes import PieceShape

_NEARLY = 0.2  # mm: a size in inches, rounded to mm, is the same size


class Product(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`size` is as it would be typed, and `pixels` include the bleed."""

    name: str
    size: str
    pixels: tuple[int, int]
    round: bool = False

    @property
    def shape(self) -> PieceShape:
        return "round" if self.round else "rectangle"

    def differences(self, size: Size) -> list[float]:
        """In mm, of the short sides and of the long ones."""
        return [
            abs(a - b) for a, b in zip(sorted(parse_size(self.size)), sorted(size), strict=True)
        ]


class Shop(msgspec.Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    """`bleed` and `safe` are in pixels at `dpi`."""

    title: str
    short: str
    dpi: int
    takes_finer: bool
    bleed: float
    safe: float
    cards: tuple[Product, ...] = ()
    others: tuple[Product, ...] = ()

    @property
    def bleed_mm(self) -> float:
        return self.bleed / self.dpi * MM_PER_INCH

    @property
    def safe_mm(self) -> float:
        return self.safe / self.dpi * MM_PER_INCH

    def product(self, size: Size, shape: PieceShape, is_deck: bool) -> Product | None:
        """What it sells in that size and shape. A user's deck may be of tokens or tiles."""
        products = self.cards + self.others if is_deck else self.others + self.cards
        alike = (each for each in products if each.shape == shape)
        return next((each for each in alike if max(each.differences(size)) <= _NEARLY), None)

    def nearest(self, size: Size, shape: PieceShape, is_deck: bool) -> Product | None:
        products = self.cards + self.others if is_deck else self.others
        alike = (each for each in products if each.shape == shape)
        return min(alike, key=lambda each: math.hypot(*each.differences(size)), default=None)

    def picture_size(self, product: Product) -> Size:
        """In mm."""
        return Size(*(side / self.dpi * MM_PER_INCH for side in product.pixels))


def find_shop(typed: str) -> Shop:
    file = TomlFile.read(data_folder("templates") / "shops.toml")
    shops = msgspec.convert(file.data, dict[str, Shop])
    shops |= {shop.short: shop for shop in shops.values()}
    if (name := "-".join(typed.lower().split())) not in shops:
        raise InputError(unknown("shop", typed, shops))
    return shops[name]
