"""A plain name for each step that can be chosen, or left to chance."""

from typing import cast

from printplay.engine.ruleset import steps
from printplay.engine.ruleset.effects import Effect
from printplay.engine.ruleset.names import FILE_NAMES
from printplay.engine.ruleset.position import Position


def step_name(game: Position, step: Effect, menu: steps.Menu) -> str:
    rules, words = game.rules, game.kit_names or FILE_NAMES
    match step:
        case steps.Roll(total, dice, effect):
            shown = "+".join(map(str, dice)) or total
            return f"spin {words.effect(effect)}" if effect else f"roll {shown}"
        case steps.SitOut():
            return "wait for rescue"
        case steps.UsePawn(pawn):
            waits = "waiting " * (game.holds[pawn] is not None)
            return f"move the {waits}pawn on {game.name_of(game.places[pawn])}"
        case steps.Leg():
            return _leg_name(game, step, cast(tuple[steps.Leg, ...], menu.outcomes))
        case steps.Jump(end):
            return f"go to {game.name_of(end)}"
        case steps.Pay(needs, then):
            price = words.amounts(tuple((list(rules.resources)[key], n) for key, n in needs))
            return f"pay {price}: {words.effect(then)}"
        case steps.Transfer(_, _, giver, taker):
            is_gift = giver == game.seat
            return f"give to player {taker + 1}" if is_gift else f"take from player {giver + 1}"
        case steps.Exchange(pawn):
            where = game.name_of(game.places[pawn])
            return f"swap with player {pawn // rules.pawns + 1} on {where}"
        case steps.Reveal(deck, number):
            card = rules.ruleset.decks[deck].cards[number]
            parts = [card.title, words.effect(card.do) if card.do else ""]
            return f"draw {': '.join(filter(None, parts)) or 'a card'}"
        case steps.Answer(is_right):
            return f"give the {'right' if is_right else 'wrong'} answer"
        case steps.Victory(seat):
            return f"player {seat + 1} wins the roll-off"
    if step == steps.NOTHING and game.kit_names and type(menu.outcomes[0]) is steps.Pay:
        return "do not pay"
    return words.effect(step)


def _leg_name(game: Position, leg: steps.Leg, others: tuple[steps.Leg, ...]) -> str:
    name = f"go {'through' if leg.steps_left else 'to'} {game.name_of(leg.end)}"
    if sum(other.end == leg.end for other in others) == 1:
        return name
    way = f"from {game.name_of(leg.came_from)}" if leg.came_from >= 0 else ""
    details = [
        way or ("backwards" if leg.direction == steps.BACKWARD else "forwards"),
        f"with {leg.steps_left} to go" * bool(leg.steps_left),
        "over the line" * bool(leg.laps),
    ]
    return ", ".join([name, *filter(None, details)])
