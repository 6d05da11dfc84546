"""A mat for each player, with tracks, places for cards, and a reminder of the rules."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta

from printplay.art.kit import Cutouts
from printplay.art.pieces import player_mat as mats
from printplay.art.pieces.chips import chip
from printplay.art.pieces.faces import FaceLook
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.i18n import gettext, ngettext
from printplay.core.messages import unknown
from printplay.core.toml_lines import KeyPath
from printplay.draw.colour import Colour
from printplay.draw.colour_names import read_colour
from printplay.draw.geometry import Size
from printplay.draw.shapes import Scene, stacked
from printplay.games.custom.art.suggestions import COLOURS
from printplay.games.custom.file.tables import OF_THE_FILE, check_colour, read_icon, read_table
from printplay.games.custom.parts.kind import Drawing, Drawn, PartKeys, PartKind, Reading
from printplay.games.custom.parts.texts import TextReader, split_off
from printplay.themes.theme import ThemeEntry

MOST_CELLS, MOST_ENTRIES = 101, 12  # of a track; tracks, or slots

_NARROWEST, _MARKER = 130.0, 12.0
_SHORT_SLOT = 34.0

Number = Annotated[int, Meta(ge=-9_999, le=9_999)]


class _Look(msgspec.Struct, omit_defaults=True):
    name: str = ""
    icon: str = ""
    colour: str = ""


class TrackKeys(_Look):
    resource: str = ""
    first: Number = msgspec.field(default=0, name="from")
    to: Number | None = None
    step: Annotated[int, Meta(ge=1, le=9_999)] = 1
    start: Number | None = None
    cells: Annotated[list[str | int], Meta(max_length=MOST_CELLS)] = []


class SlotKeys(_Look):
    text: str = ""
    deck: str = ""
    copies: Annotated[int, Meta(ge=1, le=MOST_ENTRIES)] = 1
    sideways: bool = False


class MatKeys(PartKeys):
    title: str = ""
    text: str = ""
    copies: Annotated[int, Meta(ge=1, le=40)] | None = None
    colour: str = ""
    tracks: list[TrackKeys] = []  # noqa: RUF012
    slots: list[SlotKeys] = []  # noqa: RUF012


Entry = TypeVar("Entry", bound=_Look)


def _read(table: Mapping[str, Any], reading: Reading) -> MatKeys:
    path, faults, texts = reading.path, reading.faults, TextReader(reading)
    before, (rest, lists) = len(faults), split_off(table, "tracks", "slots")
    keys = read_table(rest, MatKeys, path, faults, OF_THE_FILE)
    check_colour(path, keys.colour, faults)
    keys.title, keys.text = (texts.read((*path, k), getattr(keys, k)) for k in ("title", "text"))
    for place, track in _entries(lists, "tracks", TrackKeys, reading, texts):
        track.cells = [texts.read((*place, "cells"), cell) for cell in track.cells]
        keys.tracks.append(track)
    for place, slot in _entries(lists, "slots", SlotKeys, reading, texts):
        slot.text = texts.read((*place, "text"), slot.text)
        keys.slots.append(slot)
    if not (keys.tracks or keys.slots or keys.text) and len(faults) == before:
        faults.add(path, 'is blank. Add tracks = [{ name = "Health", to = 10 }], slots or text.')
    return keys


def _entries(
    lists: Mapping[str, Any], key: str, schema: type[Entry], reading: Reading, texts: TextReader
) -> Iterator[tuple[KeyPath, Entry]]:
    typed, faults = lists.get(key, []), reading.faults
    if not isinstance(typed, list) or not all(isinstance(each, str | dict) for each in typed):
        faults.add((*reading.path, key), 'must be a list, such as ["Gold", { name = "Hand" }].')
        return
    if len(typed) > MOST_ENTRIES:
        faults.add((*reading.path, key), f"has more than the limit of {MOST_ENTRIES}. Have fewer.")
    for number, each in enumerate(typed[:MOST_ENTRIES]):
        path = (*reading.path, key, number)
        entry = read_table({"name": each} if isinstance(each, str) else each, schema, path, faults)
        check_colour(path, entry.colour, faults)
        entry.name = texts.read((*path, "name"), entry.name)
        entry.icon = read_icon(path, entry.icon, faults)
        yield path, entry


def _look(own: _Look, usual: ThemeEntry, text: str = "") -> ThemeEntry:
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


KIND = PartKind(MatKeys, _read, _draw)
