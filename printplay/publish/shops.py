"""What each print shop asks for, from templates/shops.toml."""

import msgspec

from printplay.core.errors import InputError
from printplay.core.resources import data_folder
from printplay.core.tomlfile import TomlFile
from printplay.core.units import MM_PER_INCH
from printplay.core.words import unknown


class Shop(msgspec.Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    """`bleed` and `safe` are in pixels at `dpi`."""

    title: str
    short: str
    dpi: int
    takes_finer: bool
    bleed: float
    safe: float

    @property
    def bleed_mm(self) -> float:
        return self.bleed / self.dpi * MM_PER_INCH

    @property
    def safe_mm(self) -> float:
        return self.safe / self.dpi * MM_PER_INCH


def find_shop(typed: str) -> Shop:
    file = TomlFile.read(data_folder("templates") / "shops.toml")
    shops = msgspec.convert(file.data, dict[str, Shop])
    shops |= {shop.short: shop for shop in shops.values()}
    if (name := "-".join(typed.lower().split())) not in shops:
        raise InputError(unknown("shop", typed, shops))
    return shops[name]
