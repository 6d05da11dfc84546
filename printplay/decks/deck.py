"""Paints a deck's cards from a list and a template."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Hint, Message
from printplay.decks.binding import Binding
from printplay.decks.fields import FieldReader
from printplay.decks.painter import Painter
from printplay.decks.template import Template, fields_in
from printplay.decks.validation import Validator
from printplay.draw.picture_store import Drawing, PictureStore
from printplay.draw.shapes import Scene
from printplay.draw.text.markup import plain_text
from printplay.tables import CardList, Fault, Row
from printplay.tables.faults import ListError

MAX_CARDS = 20_000


@dataclass(frozen=True)
class PaintedCard:
    row: int
    name: str
    count: int
    front: Scene
    back: Scene | None

    @property
    def plain_name(self) -> str:
        """The name without markup, on one line."""
        return plain_text(self.name)


def paint_cards(
    cards: CardList,
    rows: Sequence[Row],
    template: Template,
    binding: Binding,
    *,
    deck: str,
    with_backs: bool,
    allow_missing: bool,
    drawings: Mapping[str, Drawing] = {},
    suggests_options: bool = True,
) -> tuple[list[PaintedCard], list[Fault]]:
    """Return the rows' cards and the warnings, or raise all their faults as one ListError.

    The current typefaces must print missing characters as boxes, so that all faults are found.
    A cell may name one of `drawings` as its picture. Faults name the options of `cards` that would
    avoid them, if it `suggests_options`.
    """
    store = PictureStore(template.size, [cards.path.parent, *template.folders], drawings)
    validator = Validator(store)
    validator.check_template(template)
    sides = (template.front, template.back) if with_backs else (template.front,)
    painters = [Painter(layers, template.size, store) for layers in sides]
    reader = FieldReader(
        cards, template, sum(sides, ()), binding, validator, deck, allow_missing, suggests_options
    )
    numbers = {row.number for row in rows}
    unprinted = {cards.columns[index].name for index in binding.left_out}
    # Two columns may share a name, and one of them be printed.
    unprinted -= {each.name for n, each in enumerate(cards.columns) if n not in binding.left_out}
    faults = [f for f in cards.faults if f.row in numbers and f.column not in unprinted]
    # A card with no title is named after the template's own fields, such as its rank and suit.
    on_front = {field.partition(".")[0] for field in fields_in(template.front)}
    naming = [binding.columns[f] for f in template.columns if f in on_front & {*binding.columns}]
    made = []
    for row in rows:
        fields, scenes = reader.fields(row), []
        for painter in painters:
            scene, overflows = painter.paint(fields)
            scenes.append(scene)
            for layer, error in overflows:
                if not layer.content.fields and not layer.until:
                    raise template.file.error(layer.key, str(error))
                column = reader.column_of(layer.content.fields, row)
                where = "" if column else f"in the layer {layer.key}, "
                faults.append(Fault(row.number, column, f"{where}{error}"))
        name = fields.get("title") or " ".join(row.cells[index] for index in naming).strip()
        name = name or next(filter(None, row.cells), "")
        back = scenes[1] if with_backs else None
        made.append(PaintedCard(row.number, name, row.count, scenes[0], back))
    if faults or reader.faults:
        raise ListError(list_label(cards), [*faults, *reader.faults])
    return made, reader.warnings


def require_few_enough(lists: Sequence[CardList], total: int) -> None:
    if total > MAX_CARDS:
        asks = f"{list_label(lists[0])} asks" if len(lists) == 1 else f"the {len(lists)} lists ask"
        raise InputError(
            Message(
                f"{asks} for {total:,} cards, and the limit is {MAX_CARDS:,}. Check the counts",
                ", or print fewer lists at a time"
                if lists[1:]
                else Hint(", or print some at a time with ", Argument("rows")),
                ".",
            )
        )


def list_label(cards: CardList) -> str:
    return f"{cards.path}, sheet '{cards.sheet}'," if cards.sheet else str(cards.path)
