"""What a race's probability worksheet asks about."""

from printplay.engine.worksheet import DiceTrack, Worksheet, worksheet_for
from printplay.games.race.board import AGAIN, CARD, LADDER, LOSE, QUESTION_DECK, SLIDE, Race
from printplay.games.race.rules import RaceTrack
from printplay.themes.theme import Theme

_FINISH_RULES = {
    "exact": "A roll that would pass the finish does not move you.",
    "bounce": "A roll that would pass the finish counts back from it.",
    "reach": "You need no exact roll to finish.",
}


def worksheet(race: Race, track: RaceTrack, theme: Theme) -> Worksheet:
    kinds = {
        f"{theme.names[f'a {kind}']} space": race.of_kind(kind)
        for kind in (LADDER, SLIDE, LOSE, AGAIN, CARD)
    }
    has_cards = bool(race.of_kind(CARD))
    rules = f"{_FINISH_RULES[race.finish]}{' Leave the cards out.' * has_cards}"
    solo = track.solo_turns[0]
    is_quiz = has_cards and race.deck == QUESTION_DECK
    dice = DiceTrack(
        "space", race.die, track.goal, lambda n, roll: track.landings[n][roll], track.rests, kinds
    )
    return worksheet_for(
        dice, rules, solo, "by all the rules", ", for three right answers in four" * is_quiz
    )
