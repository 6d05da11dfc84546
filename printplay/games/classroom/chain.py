"""A closed chain, as in dominoes and loop cards: its graph, its check and its file.

A node is a piece, which has the answer of one pair and the prompt of another. Edges lead from a
piece to all those whose answer is right for its prompt. Pieces are numbered as they are printed.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import Annotated

import msgspec
import networkx as nx

from printplay.board.limits import SchemaError, require_at_most
from printplay.board.model import Graph, Problem
from printplay.board.schema import BoardSchema, Edge, Kind
from printplay.board.toml_text import toml_list
from printplay.core.items import Item
from printplay.core.messages import counted, first_few, listing
from printplay.core.tomlfile import TomlFile
from printplay.draw.spots import SQUARE
from printplay.games.classroom.file import ListKeys, pair_lines, read_items
from printplay.games.classroom.pairs import (
    ATTRIBUTES,
    MOST_PAIRS,
    Pair,
    is_single,
    items_of,
    pairs_of,
    piece_graph,
    places_in_rows,
)
from printplay.games.classroom.sameness import right_answers

Link = tuple[int, int]  # the numbers of the pairs whose answer and whose prompt a piece has

NEEDS_ANSWER = "has nothing to be joined to. Give it an answer, or a picture."

_SHUFFLES = 200
_DEAL_AFRESH = "Remove the key 'pieces', and they are dealt afresh."


def shuffled_links(count: int, seed: int) -> list[Link]:
    """One chain, in an order that does not show it: no piece is printed next to its neighbour."""
    random = Random(seed)
    order = random.sample(range(1, count + 1), count)
    links = list(pairwise([order[-1], *order]))
    for _ in range(_SHUFFLES):  # a very short chain has no such order
        random.shuffle(links)
        if not any(a[1] == b[0] or a[0] == b[1] for a, b in pairwise(links)):
            break
    return links


def chain_graph(items: Sequence[Item], links: Sequence[Link], title: str = "") -> Graph:
    pieces = [
        (number, "piece", {"answer": answer, "prompt": prompt})
        for number, (answer, prompt) in enumerate(links, 1)
    ]
    return piece_graph(items, pieces, title)


def links_of(graph: Graph) -> dict[int, Link]:
    return {piece: (node["answer"], node["prompt"]) for piece, node in graph.nodes(data=True)}


def faces_of(graph: Graph) -> dict[int, Pair]:
    """What each piece shows. Its answer is not that to its own prompt."""
    pairs = pairs_of(graph)
    return {
        piece: Pair(pairs[prompt - 1].prompt, pairs[answer - 1].answer)
        for piece, (answer, prompt) in links_of(graph).items()
    }


def in_order(graph: Graph) -> list[int]:
    """The pieces of a graph that passes its check, as they are laid from the first."""
    return list(nx.dfs_preorder_nodes(graph, 1))


def _joins(graph: Graph) -> Iterator[Edge]:
    right, links = right_answers(pairs_of(graph)), links_of(graph)
    holders = defaultdict[int, list[int]](list)
    for piece, (answer, _) in links.items():
        holders[answer - 1].append(piece)
    for piece, (_, prompt) in links.items():
        yield from ((piece, other) for n in sorted(right[prompt - 1]) for other in holders[n])


def _validate(graph: Graph) -> None:
    if list(graph) != list(range(1, len(graph) + 1)):
        raise SchemaError("pieces", "must be numbered from 1.")
    _require_pairs(list(links_of(graph).values()), len(graph.graph["pairs"]))


def _require_pairs(links: Sequence[Link], count: int) -> None:
    for index, link in enumerate(links):
        if not all(type(number) is int and 1 <= number <= count for number in link):
            message = f"must name two pairs, from 1 to {count}. {_DEAL_AFRESH}"
            raise SchemaError(f"pieces[{index}]", message)


SCHEMA = BoardSchema(
    {"piece": Kind("o", (SQUARE,))},
    {"join": _joins},
    attributes=ATTRIBUTES,
    implied=places_in_rows,
    validate=_validate,
    fewest_spaces=1,
    has_surface=False,
)


def problems(graph: Graph, fewest: int, most: int) -> list[Problem]:
    """Later faults follow from earlier ones, so only the first kind is reported."""
    count = len(graph.graph["pairs"])
    if count < fewest:
        return [Problem("too-few-pairs", f"It needs {fewest} pairs. Add {fewest - count} more.")]
    if count > most:
        return [Problem("too-many-pairs", f"It takes up to {most} pairs. Remove {count - most}.")]
    for finder in (_lone_words, _missing_links, _forks, _short_loops):
        if found := list(finder(graph)):
            return found
    return []


def _lone_words(graph: Graph) -> Iterator[Problem]:
    links = links_of(graph)
    for number, (item, pair) in enumerate(zip(items_of(graph), pairs_of(graph), strict=True), 1):
        if is_single(item):
            pieces = tuple(piece for piece, link in links.items() if number in link)
            message = f"Pair {number}, {pair.prompt.name}, {NEEDS_ANSWER}"
            yield Problem("no-answer", message, pieces)


def _missing_links(graph: Graph) -> Iterator[Problem]:
    links = links_of(graph)
    answers, prompts = (Counter(link[side] for link in links.values()) for side in (0, 1))
    for number, pair in enumerate(pairs_of(graph), 1):
        if (answers[number], prompts[number]) != (1, 1):
            message = (
                f"The prompt {pair.prompt.name} is on {counted(prompts[number], 'piece')} and its "
                f"answer on {answers[number]}, but each must be on one. {_DEAL_AFRESH}"
            )
            pieces = tuple(piece for piece, link in links.items() if number in link)
            yield Problem("broken-chain", message, pieces)


def _forks(graph: Graph) -> Iterator[Problem]:
    faces, reported = faces_of(graph), set[tuple[int, ...]]()
    for piece in graph:
        if len(after := tuple(sorted(graph.successors(piece)))) > 1 and after not in reported:
            reported.add(after)
            answers = first_few([faces[other].answer.name for other in after], " and ")
            message = (
                f"{len(after)} pieces answer {faces[piece].prompt.name}, with {answers}, so the "
                "chain could close early. Change or remove one of those pairs."
            )
            yield Problem("many-answers", message, (piece, *after))


def _short_loops(graph: Graph) -> Iterator[Problem]:
    loops = sorted(nx.strongly_connected_components(graph), key=lambda loop: (len(loop), min(loop)))
    if len(loops) > 1:
        sizes = listing([str(len(loop)) for loop in loops])
        message = f"The chain closes early: its pieces make loops of {sizes}. {_DEAL_AFRESH}"
        yield Problem("closes-early", message, tuple(sorted(loops[0])))


class Keys(ListKeys, kw_only=True, rename="kebab"):
    """With no `pieces`, they are dealt from the seed."""

    pieces: list[Annotated[list[int], msgspec.Meta(min_length=2, max_length=2)]] | None = None


def read(source: TomlFile) -> Graph:
    layout = source.convert(Keys)
    items = read_items(layout, source)
    links = [(answer, prompt) for answer, prompt in layout.pieces or ()]
    require_at_most("pieces", len(links), "pieces", MOST_PAIRS)
    _require_pairs(links, len(items))
    links = links or shuffled_links(len(items), layout.seed or 0)
    return chain_graph(items, links, layout.title.strip())


def write(graph: Graph) -> str:
    comment = "# Each has one pair's answer, and another's prompt. Remove them all to deal afresh."
    lines = [*pair_lines(graph), comment, *toml_list("pieces", links_of(graph).values())]
    return "\n".join(lines) + "\n"
