"""Races written by hand, as a user would."""

from card_sheets import write
from support import CASES

CLASSIC = CASES / "race-chutes-and-ladders.toml"


def race(*lines, jumps=None, name="race.toml"):
    table = ["[jumps]", *(f"{a} = {b}" for a, b in jumps.items())] if jumps else []
    return write(name, "\n".join(["format = 1", 'game = "race"', *lines, *table, ""]))
