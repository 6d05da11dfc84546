"""Notes the print settings that were given but have no effect on these formats and parts."""

from collections.abc import Iterator, Sequence

from printplay.art.kit import Cutouts, Pages, Part
from printplay.core.feedback import Argument, Message, Reworded, arguments
from printplay.export.pieces import piece_kind
from printplay.sheets.settings import PrintArguments, PrintSettings, SavedOffset

_NO_PAGES = Message(Argument("formats"), " has no pdf, svg or png")
_FOR_PAGES = Message("only pages have that, and ", Reworded(_NO_PAGES, "these files are not pages"))
_NO_CARDS = "no cards are printed"


def unused_settings(
    asked: PrintArguments,
    settings: PrintSettings,
    parts: Sequence[Part],
    listed: Sequence[Part] = (),
    sets: int = 1,
) -> Iterator[str]:
    """Yield a note for each reason. `listed` are the parts that a front page describes."""
    finish = settings.finish
    is_saved = isinstance(asked.get("back_offset"), SavedOffset)
    given = {
        **{name: asked.get(name) is not None for name in ("paper", "margin", "marks", "dpi")},
        "backs": asked.get("backs") is not None and finish.backs != "none",
        "back_offset": any(finish.back_offset) and not is_saved,
        "bleed": finish.bleed,
        "gap": finish.gap,
        "corners": finish.corners,
        "card_size": settings.card_size,
        "live_text": settings.live_text,
    }
    if "cuts" in settings.formats and not any(isinstance(part, Cutouts) for part in parts):
        yield Message(Argument("formats", "cuts"), " wrote nothing: no page has pieces to cut out.")
    reasons: dict[str, list[str]] = {}
    for name, reason in _ineffective(settings, parts, listed, sets):
        if given.pop(name, False):  # the first reason is enough
            reasons.setdefault(reason, []).append(name)
    for reason, names in reasons.items():
        yield Message(arguments(names), f" {'are' if names[1:] else 'is'} not used: ", reason, ".")


def _ineffective(
    settings: PrintSettings, parts: Sequence[Part], listed: Sequence[Part], sets: int
) -> Iterator[tuple[str, str]]:
    """Yield (setting, reason) for each setting that would have no effect."""
    finish = settings.finish
    cutouts = [part for part in parts if isinstance(part, Cutouts)]
    decks = [part for part in cutouts if part.is_deck]
    # The front page shows the cards, and its page numbers depend on how pieces are laid out.
    counted = [part for part in (*parts, *listed) if isinstance(part, Cutouts)]
    has_plain_faces = "faces" in settings.formats and not settings.shop

    if "svg" not in settings.formats:
        yield "live_text", Message("it is for ", Argument("formats", "svg"))
    if not settings.has_pieces and "png" not in settings.formats:
        yield "dpi", Message("it is for ", Argument("formats", "png, faces or tts"))
    if not (settings.box_thickness or any(part.is_deck for part in counted)):
        yield "card_size", _NO_CARDS
    if not decks:
        yield "corners", _NO_CARDS
    elif "rectangle" not in (shapes := {deck.shape for deck in decks}):
        yield "corners", f"these cards are {'round' if shapes == {'round'} else 'not rectangles'}"
    elif not settings.rounds_corners:
        where = "a page's marks" if finish.bleed else "pages, and on faces that are for no shop"
        yield "corners", f"{'with a bleed, ' * bool(finish.bleed)}it shows only on {where}"

    if not settings.has_pages:
        yield "backs", "pictures of cards always come with their backs" if decks else _NO_CARDS
        yield from ((name, _FOR_PAGES) for name in ("back_offset", "gap", "marks"))
        if not any(_is_drawn_for_the_paper(part, settings) for part in parts):
            yield from ((name, _FOR_PAGES) for name in ("paper", "margin"))
        if not has_plain_faces:
            yield (
                "bleed",
                Message("it is for pages, and for ", Argument("formats", "faces"), " with no shop"),
            )
        return

    if not finish.is_duplex:
        yield "back_offset", Message("it is for ", Argument("backs", "duplex-long or duplex-short"))
    no_backs = "nothing that is printed has a back"
    deepens_the_box = settings.box_thickness and finish.backs == "fold"
    if not (deepens_the_box or any(part.backs for part in counted)):
        yield "backs", no_backs + ", so every second page is blank" * finish.is_duplex
    if not any(part.backs for part in cutouts):
        yield "back_offset", no_backs
    if not any(len(part.pieces) * sets > 1 for part in counted):
        yield "gap", "no pieces lie side by side"
    no_cuts = "it is for sheets of cards, tiles, tokens or pawns"
    if not (has_plain_faces or any(part.rectangular for part in counted)):
        yield "bleed", no_cuts
    if not (marked := [part for part in cutouts if part.rectangular]):
        yield "marks", no_cuts
    elif (
        finish.marks != "none"
        and finish.backs != "fold"
        and all(p.shape == "round" for p in marked)
    ):
        yield "marks", "round pieces get cutting lines, or none"


def _is_drawn_for_the_paper(part: Part, settings: PrintSettings) -> bool:
    """Whether its size depends on the paper, as for rules, answers and a one-page map."""
    kind = piece_kind(part)
    return (kind == "pages" and "tts" in settings.formats) or (
        kind == "board" and isinstance(part, Pages)
    )
