"""A mat for each player, with tracks, places for cards, and a reminder of the rules."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice

import msgspec

from printplay.art.kit import Cutouts
from printplay.art.pieces import player_mat as mats
from printplay.art.pieces.chips import chip
from printplay.art.pieces.faces import FaceLook
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.i18n import gettext, ngettext
from printplay.core.messages import unknown
from printplay.draw.colour import Colour
from printplay.draw.colour_names import read_colour
from printplay.draw.geometry import Size
from printplay.draw.shapes import Scene, stacked
from printplay.games.custom.art.suggestions import COLOURS
from printplay.games.custom.parts.kind import Drawing, Drawn, PartKind
from printplay.games.custom.parts.mat_keys import (
    MOST_CELLS,
    Look,
    MatKeys,
    SlotKeys,
    TrackKeys,
    read_mat,
)
from printplay.themes.theme import ThemeEntry

_NARROWEST, _MARKER = 130.0, 12.0
_SHORT_SLOT = 34.0


def _look(own: Look, usual: ThemeEntry, text: str = "") -> ThemeEntry:
    colour = read_colour(own.colour) or usual.colour
    return ThemeEntry(own.name or usual.name, colour, own.icon or usual.icon, text=text)


def _named(what: str, given: str, name: str, known: Mapping[str, ThemeEntry]) -> str:
    """The resource or deck that was given, or else the one that has the entry's name."""
    for key, entry in known.items():
        if (given or name).casefold() in (key.casefold(), entry.name.casefold()):
            return key
    if given:
        raise InputError(unknown(what, given, known))
    return ""


def _track(keys: TrackKeys, colour: Colour, drawing: Drawing) -> mats.Track:
    art, last, start = drawing.art, 10, keys.start
    look = _look(keys, ThemeEntry(colour=colour))
    if key := _named("resource", keys.resource, keys.name, art.looks.resources):
        resource, usual = art.board.keys.resources[key], art.looks.resources[key]
        look = _look(msgspec.structs.replace(keys, name="") if keys.name == key else keys, usual)
        last = resource.max
    last = last if keys.to is None else keys.to
    way = 1 if last >= keys.first else -1
    numbers = range(keys.first, last + way, keys.step * way)
    where = f"the track '{look.name}'" if look.name else "a track"
    if not keys.cells and (len(numbers) > MOST_CELLS or numbers[-1] != last):
        raise InputError(
            f"{where} must get from {keys.first} to {last} in at most {MOST_CELLS - 1} steps of "
            f"{keys.step}. Change its 'to' or its 'step'."
        )
    cells = list(map(str, keys.cells or numbers))
    if start is None and key and str(resource.start) in cells:
        start = resource.start
    if start is not None and str(start) not in cells:
        raise InputError(f"{where} has no {start} to start on. Change its 'start'.")
    cells_shown = (
        [cell.replace("-", "\N{MINUS SIGN}") for cell in cells] if not keys.cells else cells
    )
    return mats.Track(look, cells_shown, None if start is None else cells.index(str(start)))


def _slots(keys: SlotKeys, drawing: Drawing) -> list[mats.Slot]:
    art = drawing.art
    key = _named("deck", keys.deck, keys.name, art.looks.decks)
    usual = art.looks.decks[key] if key else ThemeEntry("", art.theme.palette.dark, "cards")
    keys = msgspec.structs.replace(keys, name="") if keys.name == key else keys
    key = key or next(iter(art.looks.decks), "")
    card = art.parts.deck(key).parts(key)[0].pieces[0].size if key else art.theme.card_size
    size = Size(*(side + 1 for side in card[:: -1 if keys.sideways else 1]))
    return [mats.Slot(_look(keys, usual, keys.text), size)] * keys.copies


def _contents(
    text: str, tracks: Sequence[mats.Track], slots: Sequence[mats.Slot], drawing: Drawing
) -> Scene:
    """The arrangement that puts most mats on a sheet, and then the smallest."""
    page, ink = drawing.art.settings.page, drawing.art.theme.palette.ink
    extra = mats.FRAME

    def on_a_sheet(scene: Scene) -> int:
        width, height = scene.width + extra.width, scene.height + extra.height
        return max(int(a // width) * int(b // height) for a, b in (page, page[::-1]))

    def arranged(width: float, depth: float) -> Scene:
        rows = [mats.reminder(text, width, ink)] if text else []
        rows += [mats.track_panel(track, width, ink) for track in tracks]
        rows += [mats.slot_rows(slots, width, ink, depth)] if slots else []
        return Scene.of(width, (all_rows := stacked(rows, 2.5)).height + 1.5, all_rows.at(0, 1))

    abreast = sum(slot.size.width + mats.SLOT_GAP for slot in slots) - mats.SLOT_GAP + 0.1
    widest = max((slot.size.width for slot in slots), default=0)
    usual = (_NARROWEST, *(side - 1 for side in page))
    widths = [w for w in (*(w - extra.width for w in usual), max(abreast, 119)) if w >= widest]
    fitting = [s for width in widths if on_a_sheet(s := arranged(width, float("inf")))]
    # Where whole cards do not fit, one row of them can lie over the lower edge.
    short = (arranged(width, _SHORT_SLOT) for width in widths if width >= abreast)
    if fitting := fitting or list(filter(on_a_sheet, short)):
        return min(fitting, key=lambda s: (-min(2, on_a_sheet(s)), s.width * s.height))
    raise InputError(
        Message(
            f"the mat does not fit a sheet's {page.width:.0f} × {page.height:.0f} mm. Have fewer "
            "slots or shorter tracks, move some to a second mat, or use a larger ",
            Argument("paper"),
            ".",
        )
    )


def _draw(keys: MatKeys, drawing: Drawing) -> Drawn:
    art, theme = drawing.art, drawing.art.theme
    tracks = [_track(*pair, drawing) for pair in zip(keys.tracks, cycle(COLOURS))]
    slots = [each for slot in keys.slots for each in _slots(slot, drawing)]
    contents, count = _contents(keys.text, tracks, slots, drawing), keys.copies or art.players[-1]
    owners, aside = list(islice(cycle(theme.pawns), count)), keys.title or theme.title
    if keys.colour or keys.copies == 1:  # it belongs to no one player
        colour = read_colour(keys.colour) or theme.palette.dark
        owners, aside = [ThemeEntry(keys.title or drawing.name, colour, theme.icon)] * count, ""
    width = contents.width + mats.FRAME.width
    faces = [mats.framed(owner, contents, aside, width, theme.palette.ink) for owner in owners]
    label = ngettext("{count} mat", "{count} mats", count)
    label = label if drawing.name.casefold() == "mat" else drawing.label(label)
    parts = [Cutouts(drawing.key, label, faces, gettext("**Cut** out the mats."), role="tiles")]
    if tracks:
        size = Size(_MARKER, _MARKER)
        looks = (FaceLook(o.colour, icon=o.icon, pattern=o.pattern) for o in owners)
        markers = [face for look in looks for face in [chip(look, "round", size)] * len(tracks)]
        label = ngettext("{count} track marker", "{count} track markers", len(markers))
        step = gettext("**Cut** out the markers. Each track takes one.")
        key = f"{drawing.key}-markers"
        parts.append(Cutouts(key, label, markers, step, shape="round", role="tiles"))
    return Drawn(parts, [mats.without_margin(faces[0])])


KIND = PartKind(MatKeys, read_mat, _draw)
