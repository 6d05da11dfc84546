"""What the teacher's page says of one set, made true of all when each has its own board."""

import re
from collections.abc import Iterable, Sequence

from printplay.art.kit import Kit, Part, Poster
from printplay.art.pages.front_page import DIAGRAM, PartsList
from printplay.core.i18n import gettext, join_or, ngettext
from printplay.core.messages import number_ranges
from printplay.core.paper import Paper
from printplay.draw.geometry import Size
from printplay.draw.shapes import Scene, stacked
from printplay.draw.text.typesetting import Style, paragraph
from printplay.sheets.poster import ASSEMBLY, assembly_diagram, poster_tiles

_SMALL_DIAGRAM = Size(40, 26)


def with_facts_of_all(kits: Sequence[Kit]) -> Kit:
    """The first kit, with a range in each badge whose number differs among the kits."""
    facts = []
    for icon, words in kits[0].facts:
        rank = [each for name, each in kits[0].facts if name == icon].index(words)
        alike = ([each for name, each in kit.facts if name == icon] for kit in kits)
        facts.append((icon, spanning(texts[rank] for texts in alike if rank < len(texts))))
    return kits[0]._replace(facts=facts)


def spanning(texts: Iterable[str]) -> str:
    """'30 spaces' and '34 spaces' give '30–34 spaces'."""
    distinct = list(dict.fromkeys(texts))
    pieces = [re.split(r"([0-9]+)", text) for text in distinct]
    if len({tuple(each[::2]) for each in pieces}) > 1:
        return join_or(distinct)
    spans = []
    for column in zip(*pieces, strict=True):
        ends = sorted(set(column), key=lambda number: (len(number), number))
        spans.append(f"{ends[0]}–{ends[-1]}" if ends[1:] else ends[0])
    return "".join(spans)


def contents_of_all(first: PartsList, parts: Sequence[Sequence[Part]], paper: Paper) -> PartsList:
    """`first` lists `parts[0]`, the first set's. Each way of joining a board gets a diagram."""
    labels: dict[str, list[str]] = {}
    for its in parts:
        for part in its:
            labels.setdefault(part.key, []).append(part.label)
    pages = {part.key: where for part, (_, where) in zip(parts[0], first.rows, strict=True)}
    rows = [(spanning(each), pages.get(key, gettext("other sets"))) for key, each in labels.items()]
    ways: dict[object, list[tuple[int, Poster]]] = {}
    for number, its in enumerate(parts, 1):
        for poster in (part for part in its if isinstance(part, Poster)):
            way = tuple((tile.label, tile.way) for tile in poster_tiles(poster, paper))
            ways.setdefault(way, []).append((number, poster))
    if len(ways) < 2:
        return first._replace(rows=rows)
    diagrams = [_captioned_diagram(posters, paper) for posters in ways.values()]
    steps = list(dict.fromkeys([*first.steps, gettext(ASSEMBLY)]))  # the first may take one sheet
    return first._replace(rows=rows, steps=steps, diagram=stacked(diagrams, 2.5))


def _captioned_diagram(posters: Sequence[tuple[int, Poster]], paper: Paper) -> Scene:
    poster, numbers = posters[0][1], [number for number, _ in posters]
    count = len(poster_tiles(poster, paper))
    sheets = ngettext("{count} sheet", "{count} sheets", count)
    words = ngettext(
        "The board of set {sets}: {sheets}",
        "The boards of sets {sets}: {sheets}",
        len(numbers),
        sets=number_ranges(numbers),
        sheets=sheets,
    )
    caption = paragraph(words, Style("bold", 8), DIAGRAM.width + 20)
    diagram = assembly_diagram(poster, paper, _SMALL_DIAGRAM)
    return stacked([caption, diagram], 1) if diagram else caption
