"""A box that the kit fits: a tuck box, or a tray and lid."""

import math
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple

from printplay.art.kit import Cutouts, Pages
from printplay.art.pieces.box_covers import Cover, back_cover, front_cover
from printplay.art.pieces.tray_box import divided, division, tray, tray_size
from printplay.art.pieces.tuck_box import BoxLook, BoxNet, TuckNet
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.i18n import N_, gettext, join_sentences, player_count
from printplay.core.messages import quoted
from printplay.core.units import length_within
from printplay.draw.colour_names import read_colour
from printplay.draw.geometry import Size
from printplay.draw.pictures import PictureReader
from printplay.games.custom.file.tables import OF_THE_FILE, check_colour, picture_path, read_table
from printplay.games.custom.parts.box_contents import SLACK, folded, folded_thickness, load_of
from printplay.games.custom.parts.kind import PACKAGING, Drawing, Drawn, PartKeys, PartKind, Reading
from printplay.games.custom.parts.sizes import Typed

_MOST_SHEETS = 4  # for one net
_LID_SLACK = 2.0
_LEAST = {"tuck": (68.0, 48.0, 8.0), "tray": (110.0, 80.0, 20.0)}
_MARGINS = Size(13, 20)  # of a sheet, around its content
_SPELLINGS = {"tuck box": "tuck", "tuck-box": "tuck", "tray and lid": "tray", "lid": "tray"}
_FOLDS = (
    N_("The board lies flat in it."),
    N_("Fold the board in half to fit."),
    N_("Fold the board in four to fit."),
    N_("Fold the board in eight to fit."),
    N_("Fold the board in sixteen to fit."),
)


class BoxKeys(PartKeys):
    style: Literal["", "tuck", "tray"] = ""
    size: str = ""  # inside
    card_thickness: Typed = 0.4
    picture: str = ""
    colour: str = ""


class _Plan(NamedTuple):
    """The inside, with its long side first. `folds` is how often the board in it is halved."""

    style: str
    floor: Size
    depth: float
    folds: int | None

    @property
    def lid(self) -> tuple[Size, float]:
        floor = Size(*(side + _LID_SLACK for side in self.floor))
        return floor, min(self.depth, max(20, self.depth * 0.6))

    @property
    def net(self) -> Size:
        """What holds each of its nets."""
        if self.style == "tuck":
            return TuckNet(self.floor.height, self.floor.width, self.depth).size
        sizes = tray_size(self.floor, self.depth), tray_size(*self.lid)
        return Size(*map(max, *sizes))

    def sheets(self, page: Size) -> int:
        return math.prod(division(self.net, page))

    @property
    def words(self) -> str:
        return " × ".join(f"{side:.0f}" for side in (*self.floor, self.depth))


def _inside(typed: str) -> list[float]:
    sides = re.split("[x×]", typed.lower())
    if len(sides) != 3:
        raise InputError(f'{quoted(typed)} is not length x width x depth, such as "160x110x30mm".')
    unit = "".join(re.findall(r"(?:cm|in)$", sides[-1]))
    sides = [side.strip() + unit * side.strip()[-1:].isdigit() for side in sides]
    return [length_within("the size", side, 6, 600) for side in sides]


def _thickness(keys: BoxKeys) -> float:
    return length_within("the thickness", keys.card_thickness, 0.05, 3)


def _read(table: Mapping[str, Any], reading: Reading) -> BoxKeys:
    path, folder, faults, _ = reading
    if style := _SPELLINGS.get(str(table.get("style")).strip().lower()):
        table = {**table, "style": style}
    keys = read_table(table, BoxKeys, path, faults, OF_THE_FILE)
    check_colour(path, keys.colour, faults)
    with faults.at(*path, "card-thickness"):
        _thickness(keys)
    if keys.size:
        with faults.at(*path, "size"):
            _inside(keys.size)
    keys.picture = keys.picture and picture_path(keys.picture, folder)
    return keys


def _plans(style: str, keys: BoxKeys, drawing: Drawing) -> Iterator[_Plan]:
    """The smallest box for each way to fold the board, or else the user's if all fits in it."""
    art, page = drawing.art, drawing.art.settings.page
    load = load_of([part for part in drawing.others if not _is_a_box(part)], _thickness(keys))
    *least, shallowest = _LEAST[style] if not keys.size else (0, 0, 0)
    floors, paper = [load.least_floor, Size(*least)], 0.0
    if style == "tray":  # it holds the rules, folded in four, and a rulebook folded in half
        books = [part for part in drawing.others if isinstance(part, Pages)]
        sheet = Size(*(side + margin for side, margin in zip(page, _MARGINS, strict=True)))
        floors.append(Size(*(side + SLACK for side in folded(sheet, 1 if books else 2))))
        paper = 1 + 0.25 * sum(len(book.pages) for book in books)
    board = art.board.surface.size if art.has_board and style == "tray" else None
    for folds in range(len(_FOLDS)) if board else (None,):
        sizes, under = list(floors), paper
        if board and folds is not None:
            sizes.append(Size(*(side + SLACK for side in folded(Size(*board), folds))))
            under += folded_thickness(folds)
        floor = Size(*(math.ceil(max(sides)) for sides in zip(*sizes, strict=True)))
        if keys.size:
            own = sorted(_inside(keys.size)[:2], reverse=True)
            floor = Size(*map(max, floor, own))
        depth = max(shallowest, math.ceil(load.depth_on(floor) + under))
        yield _Plan(style, floor, depth, folds)


def _is_a_box(part: object) -> bool:
    return isinstance(part, Cutouts) and part.role == "model"


def _plan(keys: BoxKeys, drawing: Drawing) -> _Plan:
    page, style = drawing.art.settings.page, keys.style
    if not style:
        is_small = next(_plans("tuck", keys, drawing)).sheets(page) == 1
        has_book = any(isinstance(part, Pages) for part in drawing.others)
        style = "tuck" if is_small and not (drawing.art.has_board or has_book) else "tray"
    plans = list(_plans(style, keys, drawing))
    if keys.size:
        *floor, depth = _inside(keys.size)
        fitting = [p for p in plans if sorted(p.floor) == sorted(floor) and p.depth <= depth]
        if not fitting:
            raise InputError(
                f"the kit does not fit a box of {quoted(keys.size)}. It needs "
                f"{plans[min(2, len(plans) - 1)].words} mm. Give that, or remove the key 'size'."
            )
        plans = [fitting[0]._replace(depth=depth)]
    # A board is folded more than twice only if its box would take over two sheets a half.
    plan = min(plans[:3], key=lambda plan: plan.sheets(page))
    plan = next((p for p in (plan, *plans[3:]) if p.sheets(page) <= 2), plan)
    if plan.sheets(page) > _MOST_SHEETS:
        raise InputError(
            Message(
                f"a box of {plan.words} mm would be glued from {plan.sheets(page)} sheets, over "
                f"the limit of {_MOST_SHEETS}. Give a larger size to ",
                Argument("paper"),
                ", or have a smaller box or smaller parts.",
            )
        )
    return plan


def _nets(plan: _Plan, keys: BoxKeys, drawing: Drawing) -> list[BoxNet]:
    art, theme = drawing.art, drawing.art.theme
    look = BoxLook(
        theme.title, read_colour(keys.colour) or theme.palette.dark, theme.palette.accent
    )
    picture = theme.backgrounds.get("box")
    if keys.picture:
        picture = PictureReader(Size(*[plan.floor.width] * 2)).read(Path(keys.picture))
    board = art.board_part() if plan.style == "tray" else None
    labels = [part.label for part in (board, *drawing.others) if part and not _is_a_box(part)]
    story = art.board.keys.story or theme.tagline
    players = player_count(art.players)
    cover = Cover(
        look,
        art.banner,
        players,
        story,
        labels,
        art.props(),
        picture,
        board.scene if board else None,
    )
    if plan.style == "tuck":
        size = Size(*plan.floor[::-1])
        sides = front_cover(cover, size, has_notch=True), back_cover(cover, size)
        return [TuckNet(*size, plan.depth).drawn(*sides, look)]
    lid, depth = plan.lid
    return [
        tray(front_cover(cover, lid), depth, look, is_lid=True),
        tray(back_cover(cover, plan.floor), plan.depth, look, is_lid=False),
    ]


def _draw(keys: BoxKeys, drawing: Drawing) -> Drawn:
    plan, page = _plan(keys, drawing), drawing.art.settings.page
    nets = _nets(plan, keys, drawing)
    pieces = [piece for net in nets for piece in divided(net, plan.net, page)]
    if plan.style == "tuck":
        label = gettext("A tuck box, {size} mm", size=plan.words)
        step = gettext(
            "**Cut** out the box, and fold its dashed lines away from you. Glue the long tab "
            "inside the far side, and then the bottom."
        )
        last = gettext("It holds all but the board.") * drawing.art.has_board
    else:
        label = gettext("A box and lid, {size} mm", size=plan.words)
        step = gettext(
            "**Cut** out the box and its lid. Fold the walls away from you, and glue the tabs "
            "inside them."
        )
        last = "" if plan.folds is None else gettext(_FOLDS[plan.folds])
    joining = gettext("Before folding, glue its pieces together on the white strips.")
    step = join_sentences(step, joining * (len(pieces) > len(nets)), last)
    tag = nets[0].front.x + 2, nets[0].front.y + 2
    part = Cutouts(drawing.key, label, pieces, step, False, tags_at=[tag], role="model")
    return Drawn([part])


KIND = PartKind(BoxKeys, _read, _draw, PACKAGING)
