"""Bingo's check, and what it found, in words."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from printplay.board.model import Graph, Problem
from printplay.core.i18n import figure, gettext, ngettext
from printplay.games.bingo.board import FEWEST_CARDS, BingoBoard, call_id
from printplay.games.bingo.grid import FULL, LINE, Way
from printplay.games.classroom.sameness import alike, right_answers

_AFRESH = "remove 'cards' from the file to have them dealt afresh."
_MANY_TIES = 0.5


def problems(graph: Graph) -> list[Problem]:
    """Each step takes the one before for granted."""
    board = BingoBoard(graph)
    return (
        list(_unclear_calls(board))
        or list(_too_few(board))
        or list(_repeated_squares(board))
        or [*_cards_alike(board), *_uneven_spread(board)]
    )


def _unclear_calls(board: BingoBoard) -> Iterator[Problem]:
    calls, reported = board.calls, set[tuple[int, int]]()
    for call, right in enumerate(right_answers(calls)):
        for a, b in combinations(sorted(right), 2):
            if board.covers[a] != board.covers[b] or not alike(calls[a].answer, calls[b].answer):
                if (a, b) not in reported:
                    reported.add((a, b))
                    message = (
                        f"The call {calls[call].prompt.name} fits both {calls[a].answer.name} "
                        f"(pair {a + 1}) and {calls[b].answer.name} (pair {b + 1}). Change one."
                    )
                    yield Problem("two-answers", message, (call_id(a), call_id(b)))
                break


def _too_few(board: BingoBoard) -> Iterator[Problem]:
    if (more := board.grid.squares - len(board.answers)) > 0:
        yield Problem(
            "too-few-pairs",
            f"A card of {board.grid.name} needs {board.grid.squares} different answers. "
            f"Add {more} more.",
        )
    elif len(board.cards) < FEWEST_CARDS:
        yield Problem("too-few-cards", f"Bingo needs {FEWEST_CARDS} cards. Add some, or {_AFRESH}")


def _repeated_squares(board: BingoBoard) -> Iterator[Problem]:
    holders: dict[int, list[int]] = {}
    for number, card in enumerate(board.cards, 1):
        for answer in (answer for answer, count in Counter(card).items() if count > 1):
            holders.setdefault(answer, []).append(number)
    for answer, cards in holders.items():
        others = f", and so do {len(cards) - 1} more" * (len(cards) > 1)
        message = (
            f"Card {cards[0]} has {board.calls[answer].answer.name} on more than one square"
            f"{others}. Change a square or a pair, or {_AFRESH}"
        )
        yield Problem("repeated-square", message, tuple(cards))


def _cards_alike(board: BingoBoard) -> Iterator[Problem]:
    seen: dict[frozenset[Way], int] = {}
    what = "answers" if board.grid.win == FULL else "lines"
    for number, ways in enumerate(board.ways, 1):
        if (first := seen.setdefault(frozenset(ways), number)) != number:
            message = (
                f"Cards {first} and {number} have the same {what}, so they would always win "
                f"together. Change one, or {_AFRESH}"
            )
            yield Problem("same-cards", message, (first, number))


def _uneven_spread(board: BingoBoard) -> Iterator[Problem]:
    spread = board.spread
    rare, common = min(spread, key=spread.__getitem__), max(spread, key=spread.__getitem__)
    if spread[common] - spread[rare] > 1:
        message = (
            f"{board.calls[common].answer.name} is on {spread[common]} of the cards, but "
            f"{board.calls[rare].answer.name} is on {spread[rare]}. Even them out, or {_AFRESH}"
        )
        yield Problem("uneven-spread", message, (call_id(common), call_id(rare)))


def warnings(board: BingoBoard) -> Iterator[Problem]:
    # Even a long list gives a class a tie in about one game in four.
    if (
        len(board.answers) < 2 * board.grid.squares
        and (tie := board.first_win.tie.mean) > _MANY_TIES
    ):
        message = f"{tie:.0%} of games end in a tie. A longer list or fewer cards would give fewer."
        yield Problem("many-ties", message)


def findings(board: BingoBoard) -> list[str]:
    """Sentences on a board that passes, with our markup."""
    count, fewest, most = len(board.cards), min(board.spread.values()), max(board.spread.values())
    found = [gettext("**No two cards are alike.**")]
    ways = [way for card in board.ways for way in card]
    if board.grid.win == LINE and len(set(ways)) == len(ways):
        found = [gettext("**No two cards are alike**, or even share a winning line.")]
    if fewest == most:
        spread = gettext(
            "Every answer is on **{most}** of the {cards} cards.", most=most, cards=count
        )
    else:
        spread = gettext(
            "Every answer is on **{fewest} or {most}** of the {cards} cards.",
            fewest=fewest,
            most=most,
            cards=count,
        )
    odds = board.first_win
    calls = gettext(
        "With all the cards in play, the first win takes **{mean} calls** on average.",
        mean=figure(odds.calls.mean, ".1f"),
    )
    tie = gettext("The chance that it is a tie is **{share}**.", share=figure(odds.tie.mean, ".0%"))
    basis = gettext("These figures are exact, for calls in a random order.")
    if odds.calls.ci and odds.tie.ci:
        basis = ngettext(
            "These figures are from {count} simulated game. Their 95% intervals are "
            "{calls} calls and {ties}.",
            "These figures are from {count} simulated games. Their 95% intervals are "
            "{calls} calls and {ties}.",
            odds.games,
            calls="–".join(figure(end, ".2f") for end in odds.calls.ci),
            ties="–".join(figure(end, ".0%") for end in odds.tie.ci),
        )
    return [*found, spread, calls, tie, basis]
