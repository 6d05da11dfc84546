"""Putting a user's title, words and questions on a race."""

from collections.abc import Iterator, Mapping
from itertools import cycle

from printplay.board.model import Graph
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message, Omission, OptionName, Reworded
from printplay.core.items import Content, ItemList
from printplay.core.messages import counted, first_few, quoted
from printplay.core.options import resolve_options
from printplay.core.tomlfile import typed_length
from printplay.games.race.board import CARD, PLAIN, QUESTION_DECK, RaceBoard, keys_of, set_label
from printplay.games.race.card_spaces import add_card_spaces
from printplay.games.race.generate import FEWEST, MOST_AUTOMATIC, OPTIONS, special_counts
from printplay.games.race.labels import WIDEST_SPACE, points_for, space_for
from printplay.games.race.placement import most_on_one_sheet
from printplay.games.race.schema import LONGEST_TEXT, LONGEST_TITLE, MOST_QUESTIONS
from printplay.tables import Fault
from printplay.tables.faults import ListError

_FEWEST_WORDS = 16  # a shorter list goes round more than once, or the race is over too soon


def suited_options(
    options: Mapping[str, object], content: Content, may_size: bool
) -> dict[str, object]:
    """The user's options, with values that suit the lists for those that were left out."""
    suited = dict(options)
    if content.questions:
        if resolve_options(OPTIONS, {"deck": QUESTION_DECK, **options})["deck"] != QUESTION_DECK:
            empty = Message("Empty ", Argument("questions"), ", or set ")
            fix = Message(empty, OptionName("deck", QUESTION_DECK), ".")
            reworded = Reworded("Leave out one of the two.", fix)
            raise InputError(Message("a chance deck has no questions. ", reworded))
        suited["deck"] = QUESTION_DECK
    if not content.words:
        return suited
    values, count = resolve_options(OPTIONS, suited), len(content.words.items)
    if (width := space_for(_for_spaces(content.words).items)) > values["space-width"]:
        suited.setdefault("space-width", width)
    if may_size and not values["spaces"]:
        wanted = count * -(-_FEWEST_WORDS // count)
        plain = {
            n: n - 1 - sum(special_counts(values, n).values())
            for n in range(FEWEST, MOST_AUTOMATIC + 1)
        }
        most = (
            most_on_one_sheet(max(width, values["space-width"]))
            if values["one-sheet"]
            else MOST_AUTOMATIC
        )
        suited["spaces"] = max(
            FEWEST, min(most, next((n for n in plain if plain[n] >= wanted), MOST_AUTOMATIC))
        )
    return suited


def add_content(graph: Graph, content: Content) -> list[str]:
    """Put the content on the graph, in place. Returns notes for the user."""
    notes: list[str] = []
    if content.title is not None:
        if not 0 < typed_length(title := " ".join(content.title.split())) <= LONGEST_TITLE:
            raise InputError(
                Message(
                    Argument("title"), f": {quoted(title)} must have 1 to {LONGEST_TITLE} letters."
                )
            )
        graph.graph["title"] = title
    if questions := content.questions:
        _require_short(questions, MOST_QUESTIONS)
        graph.graph["deck"] = QUESTION_DECK
        graph.graph["questions"] = [keys_of(item, "text") for item in questions.items]
        if not RaceBoard(graph).of_kind(CARD):
            spaces, *of_labels = add_card_spaces(graph)
            notes += [spaces] if content.words else [spaces, *of_labels]
        notes += _question_notes(RaceBoard(graph))
    if words := content.words and _for_spaces(content.words):
        board = RaceBoard(graph)
        if not (places := board.of_kind(PLAIN)):
            raise InputError("this board has no plain space for a word. Choose another.")
        if board.labels:
            notes.append(
                f"The list takes the place of the board's {counted(len(board.labels), 'label')}."
            )
        for number, item in zip(places, cycle(words.items)):
            set_label(graph, number, item)
        _require_short(words._replace(items=words.items[: len(places)]), len(places))
        _require_fit(words, len(places), board.surface.space)
        notes.append(_word_note(words, len(places)))
    return notes


def _for_spaces(words: ItemList) -> ItemList:
    return words._replace(items=[item.flattened() for item in words.items])


def _require_short(listed: ItemList, most: int) -> None:
    if len(listed.items) > most:
        raise InputError(
            f"{listed.file} has {len(listed.items):,} questions, and the limit is {most}. Split it."
        )
    if faults := [
        Fault(row, "", f"{quoted(text)} is over {LONGEST_TEXT} letters. Shorten it.")
        for item, row in zip(listed.items, listed.rows, strict=False)
        for text in item.texts
        if typed_length(text) > LONGEST_TEXT
    ]:
        raise ListError(str(listed.file), faults, "boards")


def _require_fit(words: ItemList, places: int, width: float) -> None:
    faults = []
    for item, row in zip(words.items[:places], words.rows, strict=False):
        if not points_for(item, width):
            fix = "a larger board" if points_for(item, WIDEST_SPACE) else Argument("questions")
            message = f"{quoted(item.prompt)} does not fit a space of {width:g} mm."
            faults.append(Fault(row, "", Message(message, " Shorten it, or use ", fix, ".")))
    if faults:
        raise ListError(str(words.file), faults, "boards")


def _word_note(words: ItemList, places: int) -> str:
    count = len(words.items)
    opening = f"The list has {counted(count, 'word')}, for {counted(places, 'plain space')}"
    if count > places:
        left = first_few([quoted(item.name) for item in words.items[places:]], ", ")
        fix = (
            "have more spaces or a longer game"
            if count < MOST_AUTOMATIC * 0.7
            else "split the list"
        )
        return Omission(f"{opening}. Left out: {left}. To use them all, {fix}.")
    if count == places:
        return f"{opening}: one each."
    return f"{opening}, so it starts again from the top."


def _question_notes(board: RaceBoard) -> Iterator[str]:
    spaces = counted(len(board.of_kind(CARD)), "space")
    yield (
        f"The deck has {counted(len(board.questions), 'question')}, drawn on {spaces}. "
        "A used card goes under the pile, so the deck never runs out."
    )
    if open_ended := sum(not question.answer for question in board.questions):
        yield (
            f"The key has no answer for {open_ended:,} of them. To give one, put it in a second "
            "column, or after a | on the question's line."
        )
