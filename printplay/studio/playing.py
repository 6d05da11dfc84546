"""A game in progress, as the page shows it. The page keeps only the seed and the actions taken."""

from typing import Annotated

import msgspec

from printplay.board.layout_file import MAX_SEED
from printplay.engine.log import describe
from printplay.engine.play import LUCK, Play
from printplay.games.checking import require_passing
from printplay.games.registry import game_for
from printplay.studio.job_context import JobContext, JobResult
from printplay.studio.project.model import Short
from printplay.studio.queries import Query


class PlayQuery(Query, frozen=True, kw_only=True):
    """`seats` has "" for a person, or a kind of bot. Only the `viewer`'s hand is shown."""

    seats: Annotated[tuple[Short, ...], msgspec.Meta(min_length=1, max_length=800)]
    seed: Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)]
    history: Annotated[tuple[int, ...], msgspec.Meta(max_length=100_000)] = ()
    viewer: int | None = None


def frame(query: PlayQuery, context: JobContext) -> JobResult:
    board = context.board(query.project.board.layout)
    game = game_for(board)
    game.require_playable()
    game.require_players(len(query.seats))
    require_passing(board, "the board")
    theme = game.theme(context.theme(query.project)).theme
    play = Play(game.engine(board), len(query.seats), query.seed, query.history)
    bot = query.seats[play.actor] if play.winner is None else ""
    return {
        "step": len(play.history),
        "actor": play.actor,
        "winner": play.winner,
        "choices": [
            {"action": action, "name": name, "isLuck": action == LUCK}
            for action, name in play.action_names().items()
        ],
        "hasHiddenChoices": False,
        "botAction": play.bot_action(bot) if bot else None,
        "seats": [
            {
                "name": f"Player {seat + 1}",
                "colour": theme.pawns[seat % len(theme.pawns)].colour,
                "pawns": [{"name": name, "space": space} for name, space in view.pawns.items()],
                "counts": list(view.counts.items()),
                "hand": [card and {"name": card} for card in view.hand],
                "faceUp": [{"name": card} for card in view.face_up],
            }
            for seat, view in enumerate(play.view(query.viewer))
        ],
        "log": [
            {
                "step": step,
                "turn": turn,
                "seat": event.seat,
                "text": describe(event, lambda space: game.space_name(board, space, theme)),
            }
            for step, turn, event in play._events
        ],
        "moves": [],
    }
