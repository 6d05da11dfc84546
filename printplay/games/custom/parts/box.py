"""A box that the kit fits: a tuck box, or a tray and lid."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from printplay.art.kit import Cutouts
from printplay.art.pieces.box_covers import Cover, back_cover, front_cover
from printplay.art.pieces.tray_box import divided, end_wall, tray
from printplay.art.pieces.tuck_box import BoxLook, BoxNet, TuckNet
from printplay.core.i18n import N_, gettext, join_sentences, player_count
from printplay.draw.colour import tint
from printplay.draw.colour_names import read_colour
from printplay.draw.geometry import Size
from printplay.draw.pictures import PictureReader
from printplay.draw.shapes import stacked
from printplay.games.custom.file.tables import OF_THE_FILE, check_colour, read_table
from printplay.games.custom.parts.box_plan import (
    BoxKeys,
    BoxPlan,
    best_plan,
    held_parts,
    inside_of,
    thickness_of,
)
from printplay.games.custom.parts.kind import PACKAGING, Drawing, Drawn, PartKind, Reading
from printplay.games.picture_names import picture_path

_SPELLINGS = {"tuck box": "tuck", "tuck-box": "tuck", "tray and lid": "tray", "lid": "tray"}
_FOLDS = (
    N_("The board lies flat in it."),
    N_("Fold the board in half to fit."),
    N_("Fold the board in four to fit."),
    N_("Fold the board in eight to fit."),
    N_("Fold the board in sixteen to fit."),
)


def _read(table: Mapping[str, Any], reading: Reading) -> BoxKeys:
    path, folder, faults, _ = reading
    if style := _SPELLINGS.get(str(table.get("style")).strip().lower()):
        table = {**table, "style": style}
    keys = read_table(table, BoxKeys, path, faults, OF_THE_FILE)
    check_colour(path, keys.colour, faults)
    with faults.at(*path, "card-thickness"):
        thickness_of(keys)
    if keys.size:
        with faults.at(*path, "size"):
            inside_of(keys.size)
    keys.picture = keys.picture and picture_path(keys.picture, folder)
    return keys


def _nets(plan: BoxPlan, keys: BoxKeys, drawing: Drawing, look: BoxLook) -> list[BoxNet]:
    art, theme = drawing.art, drawing.art.theme
    picture = theme.backgrounds.get("box")
    if keys.picture:
        picture = PictureReader(Size(*[plan.floor.width] * 2)).read(Path(keys.picture))
    board = art.board_part() if plan.style == "tray" else None
    labels = [part.label for part in (board, *held_parts(plan.style, drawing)) if part]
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
        tray(front_cover(cover, lid), depth, look, True, plan.has_ends),
        tray(back_cover(cover, plan.floor), plan.depth, _pale(look), False, plan.has_ends),
    ]


def _pale(look: BoxLook) -> BoxLook:
    """The lid hides most of the tray, which can spare its ink."""
    return BoxLook(look.title, tint(look.dark, 0.8), look.dark)


def _ends(plan: BoxPlan, look: BoxLook, key: str) -> Cutouts:
    floor, depth = plan.lid
    walls = (
        end_wall(floor.height, depth, look, is_lid=True),
        end_wall(plan.floor.height, plan.depth, _pale(look), is_lid=False),
    )
    pieces = [stacked(walls, 1.5)] * 2
    label, tags = gettext("The ends of the box and lid"), [(17.0, 3.0)]
    return Cutouts(f"{key}-ends", label, pieces, "", False, tags_at=tags, role="model")


def _draw(keys: BoxKeys, drawing: Drawing) -> Drawn:
    plan, page = best_plan(keys, drawing), drawing.art.settings.page
    theme = drawing.art.theme
    colour = read_colour(keys.colour) or theme.palette.dark
    look = BoxLook(theme.title, colour, theme.palette.accent)
    nets = _nets(plan, keys, drawing, look)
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
        step = join_sentences(
            step, gettext("Its ends are glued in by their three tabs.") * (not plan.has_ends)
        )
        last = "" if plan.folds is None else gettext(_FOLDS[plan.folds])
    joining = gettext("Before folding, glue its pieces together on the white strips.")
    step = join_sentences(step, joining * (len(pieces) > len(nets)), last)
    tag = nets[0].front.x + 2, nets[0].front.y + 2
    part = Cutouts(drawing.key, label, pieces, step, False, tags_at=[tag], role="model")
    return Drawn([part] if plan.has_ends else [part, _ends(plan, look, drawing.key)])


KIND = PartKind(BoxKeys, _read, _draw, PACKAGING)
