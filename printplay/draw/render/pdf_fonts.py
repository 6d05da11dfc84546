"""Fonts in a PDF. Each glyph keeps the text that it stands for, so all scripts can be searched."""

import hashlib
from collections.abc import Callable
from itertools import chain
from typing import Any

import uharfbuzz as hb

from printplay.draw.geometry import Matrix
from printplay.draw.render.numbers import numbers, pdf_path
from printplay.draw.text.fonts import Font, Glyph, Run

# Adds a stream with those entries to the document, and gives a reference to it.
AddStream = Callable[[bytes, dict[str, Any]], Any]

_UNITS = 1_000
_BOUNDS = "[-1000 -1000 3000 2000]"
_TO_GLYPH_SPACE = Matrix(_UNITS, 0, 0, -_UNITS)
_NO_TEXT = "\N{ZERO WIDTH SPACE}"  # given nothing, readers would show the glyph's code
_LAYOUT_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"kern", b"STAT")


class PdfFont(dict[Run, str]):
    """For each run in one font, what a TJ array needs to show it at a size of 1.

    A TrueType font is embedded as a subset. Any other is embedded as drawn glyphs (Type 3),
    which come in parts of 256. Readers would find gaps in the `stacked` runs, which have marks.
    """

    def __init__(self, font: Font, name: str) -> None:
        self.font, self.name = font, name
        self.is_drawn = not font.is_truetype
        self.stacked: set[Run] = set()
        self._codes: dict[tuple[int, str], tuple[int, float]] = {}

    @property
    def resource(self) -> str:
        return f"/{self.name}p0"

    def __missing__(self, run: Run) -> str:
        items, pen, rise = [], 0.0, 0.0
        for glyph in run.glyphs:
            code, advance = self._codes.get((glyph.id, glyph.meaning)) or self._add(glyph)
            if glyph.y != rise:
                rise = glyph.y
                items.append(f"]TJ {numbers([-rise], 4)} Ts[")
            if shift := round(pen - glyph.x * _UNITS):
                items.append(f" {shift}")
            if self.is_drawn:
                items.append(f"]TJ/{self.name}p{code >> 8} 1 Tf[<{code & 255:02x}>")
            else:
                items.append(f"<{code:04x}>")
            pen += advance - shift
        if shift := round(pen - run.width * _UNITS):
            items.append(f" {shift}")
        if run.level % 2 == 0 and any(not self.font.advance(glyph.id) for glyph in run.glyphs):
            self.stacked.add(run)
        self[run] = "".join(items).replace("><", "") + ("]TJ 0 Ts[" if rise else "")
        return self[run]

    def _add(self, glyph: Glyph) -> tuple[int, float]:
        entry = len(self._codes) + 1, round(self.font.advance(glyph.id) * _UNITS)
        self._codes[glyph.id, glyph.meaning] = entry
        return entry

    def dictionaries(self, add_stream: AddStream) -> dict[str, dict[str, Any]]:
        """The font's entries in the document's resources, once all text has been shown."""
        glyphs = [(0, ""), *self._codes]
        if not self.is_drawn:
            return {f"{self.name}p0": self._subset(glyphs, add_stream)}
        return {
            f"{self.name}p{first >> 8}": self._drawn(glyphs[first : first + 256], add_stream)
            for first in range(0, len(glyphs), 256)
        }

    def _widths(self, glyphs: list[tuple[int, str]]) -> list[int]:
        return [round(self.font.advance(glyph) * _UNITS) for glyph, _ in glyphs]

    def _subset(self, glyphs: list[tuple[int, str]], add_stream: AddStream) -> dict[str, Any]:
        wanted = hb.SubsetInput()
        wanted.glyph_set.update({glyph for glyph, _ in glyphs})
        wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in _LAYOUT_TABLES})
        wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        plan = hb.SubsetPlan(self.font.face, wanted)
        data, new_ids = plan.execute().blob.data, plan.old_to_new_glyph_mapping
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
        own_name = self.font.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or self.name
        name = f"/{tag}+{''.join(c for c in own_name if c.isascii() and (c.isalnum() or c == '-'))}"
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "FontBBox": _BOUNDS,
            "FontFile2": add_stream(data, {"Length1": len(data)}),
            **{"Flags": 4, "ItalicAngle": 0, "StemV": 80},
            **{"Ascent": 900, "Descent": -250, "CapHeight": 700},
        }
        glyph_map = b"".join(new_ids[glyph].to_bytes(2) for glyph, _ in glyphs)
        descendant = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": "<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>",
            "FontDescriptor": descriptor,
            "W": f"[0[{' '.join(map(str, self._widths(glyphs)))}]]",
            "CIDToGIDMap": add_stream(glyph_map, {}),
        }
        return {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": [descendant],
            "ToUnicode": add_stream(_text_map(glyphs, 4), {}),
        }

    def _drawn(self, glyphs: list[tuple[int, str]], add_stream: AddStream) -> dict[str, Any]:
        widths, drawings = self._widths(glyphs), {}
        for code, ((glyph, _), width) in enumerate(zip(glyphs, widths, strict=True)):
            outline = self.font.outline(glyph).transformed(_TO_GLYPH_SPACE)
            points = [(0, 0), *chain.from_iterable(points for _, points in outline.segments)]
            xs, ys = zip(*points, strict=True)
            bounds = numbers((min(xs), min(ys), max(xs), max(ys)))
            paint = f"{pdf_path(outline)} f" if outline.segments else ""
            drawings[f"g{code}"] = add_stream(f"{width} 0 {bounds} d1 {paint}\n".encode(), {})
        return {
            "Type": "/Font",
            "Subtype": "/Type3",
            "FontBBox": _BOUNDS,
            "FontMatrix": "[0.001 0 0 0.001 0 0]",
            "CharProcs": drawings,
            "Encoding": f"<</Differences[0/{'/'.join(drawings)}]>>",
            "FirstChar": 0,
            "LastChar": len(glyphs) - 1,
            "Widths": f"[{' '.join(map(str, widths))}]",
            "ToUnicode": add_stream(_text_map(glyphs, 2), {}),
        }


def _text_map(glyphs: list[tuple[int, str]], digits: int) -> bytes:
    """The CMap from each code to its text."""
    entries = [
        f"<{code:0{digits}x}> <{(meaning or _NO_TEXT).encode('utf-16-be', 'replace').hex()}>"
        for code, (_, meaning) in enumerate(glyphs)
    ]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        f"1 begincodespacerange\n<{'0' * digits}> <{'f' * digits}>\nendcodespacerange",
    ]
    for first in range(0, len(entries), 100):  # the most that one block may hold
        block = entries[first : first + 100]
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end\n")
    return "\n".join(lines).encode()
