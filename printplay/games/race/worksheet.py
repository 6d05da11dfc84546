"""What a race's probability worksheet asks about."""

from printplay.core.i18n import N_, gettext, join_sentences
from printplay.engine.worksheet import DiceTrack, TrackWording, Worksheet, worksheet_for
from printplay.games.race.board import AGAIN, CARD, LADDER, LOSE, QUESTION_DECK, SLIDE, RaceBoard
from printplay.games.race.rules import RaceTrack
from printplay.themes.theme import Theme

_WORDING = TrackWording(
    N_("space {number}"),
    N_("What is the chance that one roll leaves you on space {number} **or further**?"),
    N_("What is the chance that your roll does **not** land on a special space?"),
    N_("Which space are you most likely to be on, and what is the chance?"),
)
_FINISH_RULES = {
    "exact": N_("A roll that would pass the finish does not move you."),
    "bounce": N_("A roll that would pass the finish counts back from it."),
    "reach": N_("You need no exact roll to finish."),
}


def worksheet(board: RaceBoard, solo_turns: float, theme: Theme) -> Worksheet:
    track = RaceTrack(board.graph)
    kinds = {
        gettext("{a kind} space", theme.forms(kind, "kind")): board.of_kind(kind)
        for kind in (LADDER, SLIDE, LOSE, AGAIN, CARD)
    }
    has_cards = bool(board.of_kind(CARD))
    rules = join_sentences(
        gettext(_FINISH_RULES[board.finish]), gettext("Leave the cards out.") if has_cards else ""
    )
    is_quiz = has_cards and board.deck == QUESTION_DECK
    dice = DiceTrack(
        _WORDING, board.die, track.goal, lambda n, roll: track.landings[n][roll], track.rests, kinds
    )
    task = gettext("Play three games alone, by all the rules.")
    note = gettext("That is the exact mean, for three right answers in four.") if is_quiz else ""
    return worksheet_for(dice, rules, solo_turns, task, note)
