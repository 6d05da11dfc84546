"""The steps of a turn: the roll, cards and questions, waiting, and passing the turn on."""

from printplay.engine import events
from printplay.engine.events import ignore
from printplay.engine.ruleset.effects import (
    Ask,
    Draw,
    Effect,
    Either,
    InOrder,
    MissTurns,
    RollAgain,
    Win,
)
from printplay.engine.ruleset.model import Most
from printplay.engine.ruleset.moving import begin_move, can_move
from printplay.engine.ruleset.names import Drew, Threw, card_deck
from printplay.engine.ruleset.position import Hold, Position
from printplay.engine.ruleset.spelling import spelt
from printplay.engine.ruleset.steps import (
    END_ROLL,
    GAME_OVER,
    NOTHING,
    NOWHERE,
    Answer,
    EndRoll,
    Menu,
    MoveByRoll,
    Reveal,
    Roll,
    SitOut,
    UsePawn,
    Victory,
    choice,
    question,
)

MOST_MISSES = 20  # turns that a player can owe at once

_SIT_OUT = Menu(True, (0,), (SitOut(),))


def roll(game: Position, result: Roll) -> None:
    rules, places, holds = game.rules, game.places, game.holds
    if game.emit is not ignore:
        is_told = game.is_watched and game.kit_names
        game.emit(Threw(game.seat, result) if is_told else _roll_event(game.seat, result))
    game.pending.append(END_ROLL)
    if rules.most_doubles > 1 and result.is_double:
        game.doubles = min(game.doubles + 1, rules.most_doubles + 1)
    if rules.pawns == 1 and holds[game.seat] is None and result.effect is None:
        game.pawn, game.origin = game.seat, places[game.seat]
        move_by_roll(game, result)
        return
    # Pawns that are together and wait for the same thing are one choice.
    free = {
        (places[pawn], holds[pawn]): pawn
        for pawn in reversed(game.pawns_of(game.seat))
        if places[pawn] != rules.home and _frees(result, holds[pawn])
    }
    if not free:
        game.emit(events.LostTurn(game.seat))
    elif result.effect:
        game.pending.append(result.effect)
    elif able := [
        pawn
        for (space, hold), pawn in free.items()
        if hold is not None
        or can_move(game, space, result.total, rules.direction)
        or rules.roll_effects(result, game.seat, space, game.doubles)[0]
    ]:
        game.pending.append(choice(tuple(UsePawn(p, MoveByRoll(result)) for p in sorted(able))))
    else:
        game.emit(events.Happened(game.seat, "blocked"))
        game.pending += reversed(rules.roll_effects(result, game.seat, NOWHERE, game.doubles)[1])


def _frees(result: Roll, hold: Hold) -> bool:
    if hold == "doubles":
        return result.is_double
    return hold is None or (hold == result.total and result.effect is None)


def _roll_event(seat: int, result: Roll) -> events.Event:
    if result.effect:
        return events.RolledEffect(seat, spelt(result.effect))
    if len(result.dice) == 2:
        return events.RolledTwo(seat, *result.dice)
    return events.Rolled(seat, result.total)


def take_roll(game: Position, step: MoveByRoll) -> None:
    was_held, game.holds[game.pawn] = game.holds[game.pawn] is not None, None
    is_leaving = was_held and game.rules.ruleset.leave_start and game.origin == game.routes.start
    move_by_roll(game, step.roll, bool(is_leaving))


def move_by_roll(game: Position, result: Roll, is_leaving_start: bool = False) -> None:
    rules = game.rules
    if rules.ruleset.roll_rules:
        instead, after = rules.roll_effects(result, game.seat, game.origin, game.doubles)
        if instead:
            game.pending.append(instead)
            return
        game.pending += reversed(after)
    begin_move(game, 1 if is_leaving_start else result.total, rules.direction)


def sit_out(game: Position, _: SitOut) -> None:
    game.emit(events.LostTurn(game.seat))
    game.pending.append(END_ROLL)


def end_roll(game: Position, _: EndRoll) -> None:
    goes_on = game.rolls_again and not game.is_stopped
    game.pawn = game.origin = NOWHERE
    game.last_move, game.rolls_again, game.is_stopped = None, False, False
    if goes_on:
        game.pending.append(game.rules.roll_menu)
    else:
        next_turn(game)


def next_turn(game: Position) -> None:
    game.doubles = game.steps_taken = 0
    while game.turns != game.last_turn:
        seat = game.seat = (game.seat + 1) % game.players
        game.turns += 1
        if not game.misses[seat]:
            is_held = game.rules.has_rescues and game.awaits_rescue(seat)
            game.pending.append(_SIT_OUT if is_held else game.rules.roll_menu)
            return
        game.misses[seat] -= 1
        game.emit(events.LostTurn(seat))
    game.pending.append(_final_count(game))


def _final_count(game: Position) -> Effect:
    goal = game.rules.ruleset.goal
    assert isinstance(goal, Most)
    counts = game.counts[game.rules.resources[goal.resource] :: len(game.rules.most)]
    level = tuple(seat for seat, count in enumerate(counts) if count == max(counts))
    return Menu(True, level, tuple(map(Victory, level))) if level[1:] else Victory(level[0])


def victory(game: Position, step: Victory | Win) -> None:
    game.winner = step.seat if isinstance(step, Victory) else game.seat
    game.pending[:] = [GAME_OVER]


def roll_again(game: Position, _: RollAgain) -> None:
    game.rolls_again = True


def miss_turns(game: Position, effect: MissTurns) -> None:
    game.misses[game.seat] = min(game.misses[game.seat] + effect.count, MOST_MISSES)
    game.is_stopped = True


def in_order(game: Position, effect: InOrder) -> None:
    game.pending += reversed(effect.effects)


def either(game: Position, effect: Either) -> None:
    game.pending.append(choice(tuple(dict.fromkeys(effect.effects))))


def draw(game: Position, effect: Draw) -> None:
    rules, deck = game.rules, effect.deck
    is_kept = deck in rules.discarding
    pile = game.piles[rules.discarding.index(deck)] if is_kept else rules.full_piles[deck]
    game.pending.append(rules.card_menu(deck, pile))


def reveal(game: Position, step: Reveal) -> None:
    rules = game.rules
    card = rules.ruleset.decks[step.deck].cards[step.card]
    if step.deck in rules.discarding:
        pile = list(game.piles[number := rules.discarding.index(step.deck)])
        pile.remove(step.card)
        game.piles[number] = tuple(pile) or rules.full_piles[step.deck]
    if card.do:
        game.pending.append(card.do)
    if game.is_watched and game.kit_names:
        _show_card(game, step)
    elif game.emit is not ignore:
        game.emit(events.GotCard(game.seat, card.title or "a card"))


def _show_card(game: Position, step: Reveal) -> None:
    """Cards that are one to the engine may differ in print, and so come up in turn."""
    cards = game.rules.ruleset.decks[step.deck].cards
    alike = [n for n, card in enumerate(cards) if card[:2] == cards[step.card][:2]]
    copies = [n for n in alike for _ in range(cards[n].copies)]
    card = copies[game.drawn.count(step) % len(copies)]
    game.drawn += (step,)
    game.emit(Drew(game.seat, step.deck, card))
    game.ask_aside(card_deck(step.deck, card))


def ask(game: Position, effect: Ask) -> None:
    game.asked = effect.deck
    game.pending.append(question(effect.then, effect.otherwise or NOTHING))


def answer(game: Position, step: Answer) -> None:
    game.emit(events.Happened(game.seat, "right" if step.is_right else "wrong"))
    game.pending.append(step.then)
