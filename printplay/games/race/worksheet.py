"""What a race's probability worksheet asks about."""

from printplay.engine.worksheet import DiceTrack, Worksheet, worksheet_for
from printplay.games.race.board import AGAIN, CARD, LADDER, LOSE, QUESTION_DECK, SLIDE
from printplay.games.race.engine import RaceEngine
from printplay.themes.theme import Theme

_FINISH_RULES = {
    "exact": "A roll that would pass the finish does not move you.",
    "bounce": "A roll that would pass the finish counts back from it.",
    "reach": "You need no exact roll to finish.",
}


def worksheet(table: RaceEngine, theme: Theme) -> Worksheet:
    track, race = table.track, table.track.race
    kinds = {
        f"{theme.names[f'a {kind}']} space": race.of_kind(kind)
        for kind in (LADDER, SLIDE, LOSE, AGAIN, CARD)
    }
    has_cards = bool(race.of_kind(CARD))
    rules = f"{_FINISH_RULES[race.finish]}{' Leave the cards out.' * has_cards}"
    solo = table.exact()["solo_turns"]
    is_quiz = has_cards and race.deck == QUESTION_DECK
    dice = DiceTrack("space", race.die, track.goal, track.counted_to, track.rests, kinds)
    return worksheet_for(
        dice, rules, solo, "by all the rules", ", for three right answers in four" * is_quiz
    )
