"""What a rulebook takes from the rest of the game: its pictures, {rules} and {parts}."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from printplay.art.kit import Cutouts
from printplay.art.pages.document import Callout, Paragraph
from printplay.art.pages.flow import Strip, below
from printplay.art.pages.prose import Prose
from printplay.art.pages.rule_sheet import RuleFacts, rule_sections
from printplay.art.pages.setup_picture import fanned, scattered, standing
from printplay.core.errors import InputError
from printplay.core.i18n import gettext
from printplay.core.messages import unknown
from printplay.core.units import MM_PER_INCH
from printplay.draw.bitmap import Bitmap
from printplay.draw.emoji import is_emoji
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.picture_search import find_picture
from printplay.draw.pictures import PictureReader, photo
from printplay.draw.piece_shapes import cut_to
from printplay.draw.shapes import Scene, Shape, Stroke, stacked
from printplay.draw.text.markup import Span, markup, plain_spans, without_markup
from printplay.draw.text.typesetting import TextOverflowError
from printplay.games.custom.art.rollers import dice_picture
from printplay.games.custom.parts.kind import Drawing
from printplay.games.custom.parts.markdown import no_picture

_DPI = 150  # the least at which a photograph is sharp
_ICON, _CARD, _DRAWING, _DIAGRAM = 20.0, 46.0, 55.0, 150.0  # their longer sides
_THUMBNAIL = Size(17, 13)
_NARROWEST_ENTRY, _FRONT_PAGE = 55.0, 197.0


class RulebookContents:
    def __init__(self, drawing: Drawing, folder: Path, page: Size) -> None:
        self._art, self._others, self._folder = drawing.art, drawing.others, folder
        self._reader = PictureReader(page)

    def picture(self, source: str) -> Scene:
        """A file, an emoji, 'card:TITLE' or 'board:'."""
        scheme, _, name = source.partition(":")
        if scheme.lower() == "card" and name:
            return self._card(name)
        if source.lower() == "board:" and (board := self._art.board_part()):
            return board.scene.as_picture()
        if not (path := find_picture(source, self._folder)):
            raise InputError(no_picture(source))
        picture = self._reader.read(path)
        width, height = picture.size
        if isinstance(picture, Bitmap):
            scale = MM_PER_INCH / _DPI
        elif is_emoji(str(path)) or picture.is_tintable:
            scale = _ICON / max(width, height)
        else:  # a drawing has no size of its own. A wide one is a diagram, and fills the column
            scale = (_DIAGRAM if width > height * 1.25 else _DRAWING) / max(width, height)
        box = Box(0, 0, width * scale, height * scale)
        return Scene.of(*box.size, photo(picture, box, "whole"))

    def _card(self, title: str) -> Scene:
        decks = map(self._art.parts.deck, self._art.board.keys.decks)
        faces = {without_markup(name): face for deck in decks for name, face in deck.faces()}
        wanted = self._art.board.starter_words(title, "card").replace("-", " ").casefold()
        face = next((f for n, f in faces.items() if n.replace("-", " ").casefold() == wanted), None)
        if face is None:
            raise InputError(unknown("card", title, faces))
        outline = face.root.clip or rectangle(Box(0, 0, *face.size))
        edge = Shape(outline, stroke=Stroke("#888888", 0.4))
        face = Scene.of(*face.size, face.as_picture().root, edge)
        return face.scaled(_CARD / max(face.size))

    def banner(self, size: Size) -> Scene:
        try:
            return self._art.banner(size)
        except TextOverflowError:  # its words would be too small, so it is only a picture
            scale = size.width / _FRONT_PAGE
            return (
                self._art.banner(Size(_FRONT_PAGE, size.height / scale)).as_picture().scaled(scale)
            )

    def cover(self, size: Size) -> Scene:
        return self._art.setup_picture(self._art.board_part(), self._art.props(), size)

    def insert(self, name: str, prose: Prose) -> Sequence[Strip]:
        return list(self._rules(prose) if name == "rules" else self._parts(prose))

    @cached_property
    def _facts(self) -> RuleFacts:
        facts = self._art.rule_facts()
        return facts._replace(conditions={*facts.conditions, "in-rulebook"})

    def _rules(self, prose: Prose) -> Iterator[Strip]:
        art, em = self._art, prose.body.em
        if art.board.ruleset.goal or art.board.keys.story:
            goal = Paragraph(0, markup(str(self._facts.numbers["goal"])))
            yield from prose.strips([Callout(0, [goal])])
        sections = rule_sections(
            art.game.name, art.theme, self._facts, prose.body, prose.room.width
        )
        for title, scenes in sections:
            yield from prose.heading([Span(title)], prose.under + 1)
            yield from (Strip(scene, em * 0.45) for scene in scenes)

    def _parts(self, prose: Prose) -> Iterator[Strip]:
        """Each part's picture and name, two or three abreast."""
        across = max(1, int(prose.room.width // _NARROWEST_ENTRY))
        width, indent = prose.room.width / across, _THUMBNAIL.width + 2.5
        for start in range(0, len(self._entries), across):
            entries = self._entries[start : start + across]
            names = [
                stacked(prose.lines(plain_spans(name), prose.body, width - indent - 2))
                for _, name in entries
            ]
            height, nodes = max(_THUMBNAIL.height, *(name.height for name in names)), []
            for n, ((picture, _), name) in enumerate(zip(entries, names, strict=True)):
                box = Box.around((n * width + _THUMBNAIL.width / 2, height / 2), *_THUMBNAIL)
                words = name.at(n * width + indent, (height - name.height) / 2)
                nodes += [picture.inside(box), words]
            yield from below(1.5, [Strip(Scene.of(prose.room.width, height, *nodes))])

    @cached_property
    def _entries(self) -> list[tuple[Scene, str]]:
        art = self._art
        board = [(art.thumbnail(Size(68, 52)), gettext("The board"))] if art.has_board else []
        pieces = ((self._thumbnail(p), p.label) for p in self._others if isinstance(p, Cutouts))
        return [(picture.as_picture(), name) for picture, name in (*board, *pieces)]

    def _thumbnail(self, part: Cutouts) -> Scene:
        art = self._art
        if part.is_deck:
            return fanned([cut_to(part.shape, face) for face in (part.backs[0], part.pieces[0])])
        if part.family:
            drawn = art.own_parts[part.family]
            is_main = part.key == drawn.parts[0].key
            return drawn.props[0] if drawn.props and is_main else scattered(part.pieces, part.shape)
        if part.key == "pawns":
            return standing(list(dict.fromkeys(art.pawns))[:2], art.theme.palette.ink)
        if part.key in ("die", "dice"):
            return dice_picture(art.parts.dice, art.theme.palette)
        if part.key == "spinner" and art.parts.spinner:
            return art.parts.spinner.dial
        return scattered(part.pieces) if part.key == "tokens" else part.pieces[0]
