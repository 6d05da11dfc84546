"""Embeds fonts in a PDF. Each glyph maps back to its text, so that all scripts are searchable."""

import hashlib
import re
from collections.abc import Callable
from functools import cache
from itertools import chain
from typing import Any

import uharfbuzz as hb

from printplay.draw.geometry import Matrix
from printplay.draw.render.numbers import format_numbers, pdf_path
from printplay.draw.text.fonts import Font, Run

# Adds a stream with the given dictionary entries to the document, and returns a reference to it.
AddStream = Callable[[bytes, dict[str, Any]], Any]

_UNITS_PER_EM = 1_000
_BOUNDS = "[-1000 -1000 3000 2000]"
_TO_GLYPH_SPACE = Matrix(_UNITS_PER_EM, 0, 0, -_UNITS_PER_EM)
_NO_TEXT = "\N{ZERO WIDTH SPACE}"  # with no text at all, readers would copy the glyph's code
_LAYOUT_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"kern", b"STAT")


class PdfFont(dict[Run, str]):
    """Maps each run in one font to the contents of the TJ array that shows it at size 1.

    A TrueType font, or Noto Sans CJK, is embedded as a subset. Any other font is embedded as
    outlines, in Type 3 fonts of 256 glyphs each. `runs_with_marks` have combining marks.
    """

    def __init__(self, font: Font, name: str) -> None:
        self.font, self.name = font, name
        self.is_type3 = not (font.is_truetype or font.language)
        self.runs_with_marks: set[Run] = set()
        self._codes: dict[tuple[int, str], tuple[int, float]] = {}

    @property
    def resource(self) -> str:
        return f"/{self.name}p0"

    def __missing__(self, run: Run) -> str:
        items, pen, rise, has_marks = [], 0.0, 0.0, False
        for glyph, x, y, text in run.glyphs:
            code, advance = self._codes.get((glyph, text)) or self._assign_code(glyph, text)
            if y != rise:
                rise = y
                items.append(f"]TJ {format_numbers([-rise], 4)} Ts[")
            if shift := round(pen - x * _UNITS_PER_EM):
                items.append(f" {shift}")
            if self.is_type3:
                items.append(f"]TJ/{self.name}p{code >> 8} 1 Tf[<{code & 255:02x}>")
            else:
                items.append(_code_text(code))
            pen += advance - shift
            has_marks = has_marks or not advance
        if shift := round(pen - run.width * _UNITS_PER_EM):
            items.append(f" {shift}")
        if has_marks and not run.is_rtl:
            self.runs_with_marks.add(run)
        self[run] = "".join(items).replace("><", "") + ("]TJ 0 Ts[" if rise else "")
        return self[run]

    def _assign_code(self, glyph: int, text: str) -> tuple[int, float]:
        # A CFF subset has no map from codes to glyphs. It keeps Noto's CIDs: its old glyph ids.
        code = glyph if self.font.language else len(self._codes) + 1
        entry = code, round(self.font.advance(glyph) * _UNITS_PER_EM)
        self._codes[glyph, text] = entry
        return entry

    def dictionaries(self, add_stream: AddStream) -> dict[str, dict[str, Any]]:
        """Return the font dictionaries by resource name. Call it after all text has been drawn."""
        glyphs = [(0, ""), *self._codes]
        if not self.is_type3:
            return {f"{self.name}p0": self._subset(glyphs, add_stream)}
        return {
            f"{self.name}p{first >> 8}": self._type3_font(glyphs[first : first + 256], add_stream)
            for first in range(0, len(glyphs), 256)
        }

    def _widths(self, glyphs: list[tuple[int, str]]) -> list[int]:
        return [round(self.font.advance(glyph) * _UNITS_PER_EM) for glyph, _ in glyphs]

    def _subset(self, glyphs: list[tuple[int, str]], add_stream: AddStream) -> dict[str, Any]:
        subset = hb.SubsetInput()
        subset.glyph_set.update({glyph for glyph, _ in glyphs})
        subset.drop_table_tag_set.update({int.from_bytes(tag) for tag in _LAYOUT_TABLES})
        subset.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        plan = hb.SubsetPlan(self.font.face, subset)
        data, new_ids = plan.execute().blob.data, plan.old_to_new_glyph_mapping
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
        base_name = self.font.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or self.name
        name = f"/{tag}+{re.sub('[^A-Za-z0-9-]', '', base_name)}"
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "FontBBox": _BOUNDS,
            **{"Flags": 4, "ItalicAngle": 0, "StemV": 80},
            **{"Ascent": 900, "Descent": -250, "CapHeight": 700},
        }
        descendant = {
            "Type": "/Font",
            "BaseFont": name,
            "CIDSystemInfo": "<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>",
            "FontDescriptor": descriptor,
        }
        widths = self._widths(glyphs)
        if self.font.is_truetype:
            texts = {code: text for code, (_, text) in enumerate(glyphs)}
            descriptor["FontFile2"] = add_stream(data, {"Length1": len(data)})
            glyph_map = b"".join(new_ids[glyph].to_bytes(2) for glyph, _ in glyphs)
            descendant |= {
                "Subtype": "/CIDFontType2",
                "W": f"[0[{' '.join(map(str, widths))}]]",
                "CIDToGIDMap": add_stream(glyph_map, {}),
            }
        else:
            texts = dict(sorted(dict(reversed(glyphs)).items()))  # a glyph's first text wins
            cff = hb.Face(data).reference_table("CFF ").data
            descriptor["FontFile3"] = add_stream(cff, {"Subtype": "/CIDFontType0C"})
            by_code = {glyph: width for (glyph, _), width in zip(glyphs, widths, strict=True)}
            listed = "".join(f"{code}[{by_code[code]}]" for code in texts)
            descendant |= {"Subtype": "/CIDFontType0", "W": f"[{listed}]"}
        return {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": [descendant],
            "ToUnicode": add_stream(_to_unicode_cmap(texts, 4), {}),
        }

    def _type3_font(self, glyphs: list[tuple[int, str]], add_stream: AddStream) -> dict[str, Any]:
        widths, procedures = self._widths(glyphs), {}
        texts = {code: text for code, (_, text) in enumerate(glyphs)}
        for code, ((glyph, _), width) in enumerate(zip(glyphs, widths, strict=True)):
            outline = self.font.outline(glyph).transformed(_TO_GLYPH_SPACE)
            points = [(0, 0), *chain.from_iterable(points for _, points in outline.segments)]
            xs, ys = zip(*points, strict=True)
            bounds = format_numbers((min(xs), min(ys), max(xs), max(ys)))
            paint = f"{pdf_path(outline)} f" if outline.segments else ""
            procedures[f"g{code}"] = add_stream(f"{width} 0 {bounds} d1 {paint}\n".encode(), {})
        return {
            "Type": "/Font",
            "Subtype": "/Type3",
            "FontBBox": _BOUNDS,
            "FontMatrix": "[0.001 0 0 0.001 0 0]",
            "CharProcs": procedures,
            "Encoding": f"<</Differences[0/{'/'.join(procedures)}]>>",
            "FirstChar": 0,
            "LastChar": len(glyphs) - 1,
            "Widths": f"[{' '.join(map(str, widths))}]",
            "ToUnicode": add_stream(_to_unicode_cmap(texts, 2), {}),
        }


@cache
def _code_text(code: int) -> str:
    return f"<{code:04x}>"


def _to_unicode_cmap(texts: dict[int, str], digits: int) -> bytes:
    """Return the CMap that maps each glyph code to its text."""
    entries = [
        f"<{code:0{digits}x}> <{(text or _NO_TEXT).encode('utf-16-be', 'replace').hex()}>"
        for code, text in texts.items()
    ]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        f"1 begincodespacerange\n<{'0' * digits}> <{'f' * digits}>\nendcodespacerange",
    ]
    for first in range(0, len(entries), 100):  # a CMap block holds at most 100 entries
        block = entries[first : first + 100]
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end\n")
    return "\n".join(lines).encode()
