"""A game in progress, as the page shows it: the PlayFrame of play-types.d.ts."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from itertools import islice

import msgspec

from printplay.engine.events import Event
from printplay.engine.lines import Replay
from printplay.engine.play import Play, latest_lines
from printplay.engine.record import Record
from printplay.engine.state import CHANCE
from printplay.games.presenter import Presenter, PrintedCard, PrintedQuestion
from printplay.studio.job_context import JobResult

LOG_LINES = 200  # the latest, which are all that a frame holds


def frame_of(
    record: Record, presenter: Presenter, seats: Sequence[str], viewer: int | None
) -> JobResult:
    """A bot's hand is not shown before the end, even to a viewer who names its seat."""
    play = Play(record)
    actor, winner = play.actor, play.winner
    if viewer is not None and not (
        0 <= viewer < len(seats) and (actor is None or not seats[viewer])
    ):
        viewer = None
    if actor is not None and record.engine.is_simultaneous and "" in seats:
        actor = seats.index("")  # all play at once, so a person sets the pace
    bot = "" if actor is None else seats[actor]
    table = presenter.table(record.state, viewer)
    on_table = {piece.action for group in table for piece in group.pieces if piece}
    choices, has_hidden = ([], False) if isinstance(record, Replay) else _choices(record, viewer)
    frame = {
        "step": len(record.history),
        "actor": winner if actor is None else actor,
        "winner": winner,
        "choices": [each | _given({"isOnTable": each["action"] in on_table}) for each in choices],
        "hasHiddenChoices": has_hidden,
        "botAction": _bot_action(record, bot),
        "seats": _seats(record, presenter, viewer),
        "log": [*map(asdict, islice(latest_lines(record, viewer), LOG_LINES))][::-1],
        "moves": [move._asdict() for move in record.moves()],
    }
    extras = {
        "isForAll": record.engine.is_simultaneous or None,
        "isOutOfTurn": _is_out_of_turn(record, actor) or None,
        "roll": _latest(record, lambda event: _roll(presenter, event)),
        "card": _latest(record, lambda event: _shown_card(presenter, event)),
        "question": _question(record, presenter),
        "table": msgspec.to_builtins(table) or None,
    }
    return frame | {key: value for key, value in extras.items() if value is not None}


def _is_out_of_turn(record: Record, actor: int | None) -> bool:
    """Before the first turn, it is nobody's."""
    state = record.state
    return state.turns > 0 and actor not in (None, getattr(state, "seat", actor))


def _bot_action(record: Record, bot: str) -> int | None:
    if isinstance(record, Replay):
        return next(iter(record.actions()), None)
    return Play(record).bot_action(bot) if bot else None


def _choices(record: Record, viewer: int | None) -> tuple[list[JobResult], bool]:
    state, question, names = record.state, record.question, Play(record).action_names()
    is_unseen = bool(names) and state.actor not in (CHANCE, viewer) and state.has_secret_actions()
    choices: list[JobResult] = []
    for action, name in names.items():
        # While a hand is unseen, a roll is one choice among others, not the main one.
        is_luck = record.is_luck(action) and not is_unseen
        choice = {"action": action, "name": name, "isLuck": is_luck}
        if question:
            choice["isRight"] = action == question.right
        elif state.actor != CHANCE:
            if viewer != state.actor and state.is_secret(action):
                continue
            ends = zip(("from", "to"), state.action_spaces(action), strict=True)
            choice |= {end: space for end, space in ends if space is not None}
        choices.append(choice)
    return choices, is_unseen


def _seats(record: Record, presenter: Presenter, viewer: int | None) -> list[JobResult]:
    seats = []
    for seat, view in enumerate(record.state.view(viewer)):
        look = presenter.seat(seat)
        pawns = [
            {"name": presenter.piece(piece), "space": space}
            | _given(presenter.pawn(seat, piece)._asdict())
            for piece, space in view.pawns.items()
        ]
        counts = [(presenter.count(name, n), n) for name, n in view.counts.items()]
        seats.append(
            {
                "name": f"Player {seat + 1}",
                "colour": look.colour,
                **_given({"icon": look.icon}),
                "pawns": pawns,
                "counts": [count for count in counts if count[0]],
                "hand": [card and _card(presenter.printed_card(card)) for card in view.hand],
                "faceUp": [_card(presenter.printed_card(card)) for card in view.face_up],
            }
        )
    return seats


def _latest(record: Record, shown: Callable[[Event], JobResult | None]) -> JobResult | None:
    for step, _, event in reversed(record.entries[-LOG_LINES:]):
        if facts := shown(event):
            return {"step": step, "seat": event.seat, **facts}
    return None


def _roll(presenter: Presenter, event: Event) -> JobResult | None:
    roll = presenter.roll(event)
    return {"faces": roll.faces, "isSpin": roll.is_spin} if roll else None


def _shown_card(presenter: Presenter, event: Event) -> JobResult | None:
    card = presenter.shown_card(event)
    return _card(card) if card else None


def _question(record: Record, presenter: Presenter) -> JobResult | None:
    if not (pending := record.question):
        return None
    printed = presenter.question(pending.deck, record.asked[pending.deck], record.seed)
    text, answer, choices, card, note = printed or PrintedQuestion("Answer a question.")
    question = {"text": text, "answer": answer, "choices": choices} | _given({"note": note})
    return question | {"card": _card(card)} if card else question


def _card(card: PrintedCard) -> JobResult:
    return {"name": card.name} | _given(card._asdict())


def _given(values: JobResult) -> JobResult:
    return {key: value for key, value in values.items() if value}
