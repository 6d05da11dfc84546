"""Changes to a whole race that leave its jumps and special spaces as they are."""

from printplay.board.model import Graph
from printplay.core.errors import UnmetError
from printplay.core.items import BoardWords, Item
from printplay.games.race.board import CHANCE_DECK, GRID, PLAIN, RaceBoard, keys_of, set_label
from printplay.games.race.placement import lay_out, least_space
from printplay.games.race.schema import SCHEMA, place


def words_on(race: RaceBoard) -> BoardWords:
    spaces = {number: race.labels.get(number, Item()) for number in race.of_kind(PLAIN)}
    return BoardWords(race.title, {**spaces}, tuple(race.questions))


def with_words(race: RaceBoard, words: BoardWords) -> Graph:
    graph = race.graph.copy()
    questions = [keys_of(item, "text") for item in words.questions]
    graph.graph.update(title=words.title, questions=questions)
    if race.questions and not questions:
        graph.graph["deck"] = CHANCE_DECK  # its card spaces still need something to draw
    for number, item in words.spaces.items():
        set_label(graph, int(number), item)
    return graph


def on_one_sheet(race: RaceBoard, is_one_sheet: bool) -> Graph:
    """Laid out afresh, in its own shape if that fits."""
    graph = race.graph.copy()
    graph.graph["one_sheet"] = is_one_sheet
    try:
        placement = lay_out(RaceBoard(graph), None, least_space(race))
    except UnmetError:
        graph.graph["track"] = GRID  # which packs the tightest
        placement = lay_out(RaceBoard(graph), None, least_space(race))
    return SCHEMA.complete(place(graph, *placement))
