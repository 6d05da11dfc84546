"""Layout files for the games with a printed board, with their spaces in simple rows and circles."""

import math
from pathlib import Path

from support import ROOT

CAPTAIN_KINDS = {"S": "start", ".": "yellow", "F": "finish"}
COURT_SAMPLE = ROOT / "tests" / "formats" / "capital-punishment-1.toml"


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


def _written(text):
    Path("board.toml").write_text(text, encoding="utf-8")
    return Path("board.toml")
