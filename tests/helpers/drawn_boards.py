"""Layout files for the games with a printed board, with their spaces in simple rows and circles."""

import math
from pathlib import Path

from support import ROOT

CAPTAIN_KINDS = {"S": "start", ".": "yellow", "F": "finish"}
COURT_SAMPLE = ROOT / "tests" / "formats" / "capital-punishment-1.toml"
CITY_SAMPLE = ROOT / "tests" / "formats" / "batman-1.toml"
BEAT_SAMPLE = ROOT / "tests" / "formats" / "spider-man-1.toml"


def course_file(track, spinner=None, at=None):
    """`track` is words: S, F, a dot for yellow, G3 for a green +3, R25 for a red freed by 2 or 5.

    Spaces lie 32 mm apart in a row, unless `at` moves them.
    """
    rows = []
    for number, word in enumerate(track.split()):
        x, y = (at or {}).get(number, (30 + 32 * number, 100))
        keys = {
            "G": f'kind = "green", advance = {word[1:]}',
            "R": f'kind = "red", release = {[int(digit) for digit in word[1:] if digit.isdigit()]}',
        }.get(word[0]) or f'kind = "{CAPTAIN_KINDS[word]}"'
        rows.append(f"  {{ {keys}, at = [{x}, {y}] }},\n")
    return _written(
        'format = 1\ngame = "captain-america"\nboard = [1000, 400]\nspace = 30\n'
        f"spinner = {spinner or [1, 2, 3, 4, 5, 6]}\ntrack = [\n{''.join(rows)}]\n"
        "[panels]\ntitle = [10, 10, 120, 45]\nlegend = [140, 10, 120, 50]\n"
    )


def court_file(length=40, safe=None, extra=(11, 21, 31), heads=(14, 20, 27), ends=None, joins=10):
    """A ring whose shortcuts have three blocks each. It is for rules, and is not printable."""
    kinds = dict.fromkeys(safe or (*heads, length), "safe") | dict.fromkeys(extra, "extra-die")

    def block(kind, radius, number):
        angle = math.tau * number / length
        x, y = 300 + radius * math.cos(angle), 300 + radius * math.sin(angle)
        return f'{{ kind = "{kind}", at = [{x:.1f}, {y:.1f}] }}'

    text = 'format = 1\ngame = "capital-punishment"\nboard = [600, 600]\nspace = 25\n'
    for room in ("street", "life", "death-row"):
        text += f"{room} = {{ at = [300, 300], size = 90 }}\n"
    text += f"tower = {{ at = [40, 40], size = 50, joins = {joins} }}\n"
    ring = (block(kinds.get(n, "block"), 200, n) for n in range(1, length + 1))
    text += f"ring = [{', '.join(ring)}]\n"
    for head, end in zip(heads, ends or ["white"] * len(heads), strict=True):
        blocks = [block("block", 120, head)] * 2 + [block(end, 60, head)]
        text += f"[[shortcut]]\nfrom = {head}\nblocks = [{', '.join(blocks)}]\n"
    panels = ("title", "legend", "citizens-1", "citizens-2", "victims-1", "victims-2")
    return _written(text + "[panels]\n" + "".join(f"{name} = [9, 9, 90, 90]\n" for name in panels))


def city_file(spinner=(1, 2, 3, 4, 5, 6)):
    """Two straight banks. It is for rules, and is not printable.

    West is 1 to 12, with a dead end 4, 13, 14. East is 21 to 32, with a loop 24, 33, 34, 35, 25.
    """
    doors = {"batcave": 7, "forest": 11, "luxor-oil": 5, "wayne-field": 27, "institute": 29}
    doors |= {"cemetery": 30, "joker": 22, "catwoman": 28, "clock": 31, "ices": 31, "lamps": 31}
    doors |= {"chess": 32, "glasshouse": 32, "dynamo": 32, "theatre": 32}
    keys = {6: 'kind = "bat-symbol"', 8: 'kind = "pow"', 10: 'kind = "go-to", to = "forest"'}
    keys |= {3: "jetty = 1", 23: "jetty = 1", 11: "jetty = 3", 31: "jetty = 3"}
    keys |= {"joker": "jetty = 2", "catwoman": "jetty = 3"}

    def entry(space, door, size=""):
        at = [100 if door < 20 else 300, 20 * (door % 20)]
        parts = filter(None, (f"id = {space!r}", f"at = {at}", size, keys.get(space)))
        return f"{{ {', '.join(parts)} }}"

    west, east = list(range(1, 13)), list(range(21, 33))
    streets = [west, east, [4, 13, 14], [24, 33, 34, 35, 25], *map(list, doors.items())]
    return _written(
        'format = 1\ngame = "batman"\nboard = [400, 400]\nspace = 20\nwater = 26\n'
        f"spinner = {list(spinner)}\nbridge = [1, 21]\ntunnel = [12, 32]\nshortcuts = [[2, 9]]\n"
        f"ring = {west + east[::-1]}\nstreets = {streets}\n"
        f"places = [{', '.join(entry(name, door, 'size = 30') for name, door in doors.items())}]\n"
        "river = [{ at = [200, 60] }, { at = [200, 140] }, { at = [200, 220] }]\n"
        f"spaces = [{', '.join(entry(n, n) for n in (*range(1, 15), *range(21, 36)))}]\n"
        "[panels]\ntitle = [9, 9, 90, 90]\nlegend = [9, 9, 90, 90]\n"
    )


def _written(text):
    Path("board.toml").write_text(text, encoding="utf-8")
    return Path("board.toml")
