"""The steps that move a pawn, and what follows when it lands."""

from printplay.engine import events
from printplay.engine.events import ignore
from printplay.engine.ruleset.effects import Effect, GoTo, GoToNext, RepeatMove, Steps, Wait
from printplay.engine.ruleset.names import Obeyed, word_deck
from printplay.engine.ruleset.position import Position
from printplay.engine.ruleset.steps import (
    BACKWARD,
    FORWARD,
    NOWHERE,
    WIN_TEST,
    AfterLeg,
    Change,
    Jump,
    Land,
    Leg,
    UsePawn,
    choice,
)


def has_pawn(game: Position, effect: Effect) -> bool:
    """Whether this roll's pawn is known. If not, it is chosen first, and the effect comes again."""
    if game.pawn != NOWHERE:
        return True
    if game.rules.pawns == 1:
        is_free = game.holds[game.seat] is None and game.places[game.seat] != game.rules.home
        game.pending.append(choice((UsePawn(game.seat, effect),) * is_free))
        return False
    free = {
        game.places[pawn]: pawn
        for pawn in reversed(game.pawns_of(game.seat))
        if game.holds[pawn] is None and game.places[pawn] != game.rules.home
    }
    able = [pawn for space, pawn in free.items() if _suits(game, effect, space)] or free.values()
    game.pending.append(choice(tuple(UsePawn(pawn, effect) for pawn in sorted(able))))
    return False


def _suits(game: Position, effect: Effect, space: int) -> bool:
    if isinstance(effect, GoToNext):
        return bool(_next_spaces(game, effect, space))
    return not isinstance(effect, Steps) or can_move(game, space, effect.count, FORWARD)


def use_pawn(game: Position, step: UsePawn) -> None:
    game.pawn, game.origin = step.pawn, game.places[step.pawn]
    if game.rules.pawns > 1 and game.emit is not ignore:
        game.emit(events.Moved(game.seat, f"pawn on {game.name_of(game.origin)}"))
    game.pending.append(step.then)


def can_move(game: Position, space: int, steps: int, direction: int) -> bool:
    direction = BACKWARD if steps < 0 else direction
    return bool(game.routes.legs(space, abs(steps), direction, NOWHERE, False))


def begin_move(
    game: Position, steps: int, direction: int, came_from: int = NOWHERE, only_jumps: bool = False
) -> None:
    if steps < 0:
        steps, direction = -steps, BACKWARD
    legs = game.routes.legs(game.places[game.pawn], steps, direction, came_from, only_jumps)
    if not legs:
        game.emit(events.Happened(game.seat, "blocked"))
        return
    if game.rules.has_repeats:
        game.last_move = steps, direction, came_from
    if game.is_watched:
        game.way = steps, direction, came_from
    if len(legs) == 1:
        take_leg(game, legs[0])
    else:
        game.pending.append(choice(legs))


def take_leg(game: Position, leg: Leg) -> None:
    rules = game.rules
    if game.is_watched:
        game.show_move(game.pawn, game.routes.trail(game.places[game.pawn], *game.way, leg))
    game.places[game.pawn], game.holds[game.pawn] = leg.end, None
    if game.last_move:
        game.last_move = game.last_move[0], leg.direction, leg.came_from
    on_pass = rules.spaces[leg.end].on_pass
    if not on_pass and not leg.laps:
        _arrive(game, leg.only_jumps)
        return
    game.pending.append(AfterLeg(leg))
    if on_pass:
        if leg.steps_left:
            game.emit(events.Passed(game.seat, rules.ids[leg.end]))
        game.pending.append(on_pass)
    if leg.laps:
        game.pending += WIN_TEST, Change(rules.laps, leg.laps)


def after_leg(game: Position, step: AfterLeg) -> None:
    leg = step.leg
    if game.places[game.pawn] != leg.end:  # the effect of passing has moved the pawn
        return
    if not leg.steps_left or game.holds[game.pawn] is not None:
        _arrive(game, leg.only_jumps)
    else:
        game.way = way = leg.steps_left, leg.direction, leg.came_from
        game.pending.append(choice(game.routes.legs(leg.end, *way, leg.only_jumps)))


def steps(game: Position, effect: Steps) -> None:
    if has_pawn(game, effect):
        begin_move(game, effect.count, FORWARD, NOWHERE, effect.only_jumps)


def repeat_move(game: Position, _: RepeatMove) -> None:
    if game.last_move:
        begin_move(game, *game.last_move)


def go_to(game: Position, effect: GoTo) -> None:
    if has_pawn(game, effect):
        jump(game, Jump(game.rules.place_of(effect.space, game.seat)))


def go_to_next(game: Position, effect: GoToNext) -> None:
    if has_pawn(game, effect):
        if ends := _next_spaces(game, effect, game.places[game.pawn]):
            game.pending.append(choice(tuple(map(Jump, ends))))
        else:
            game.emit(events.Happened(game.seat, "blocked"))


def _next_spaces(game: Position, effect: GoToNext, start: int) -> list[int]:
    direction = BACKWARD if effect.is_back else FORWARD
    return game.rules.next_of_kind(game.routes, effect.kind, start, direction)


def jump(game: Position, step: Jump) -> None:
    game.put(game.pawn, step.end)
    if game.is_watched:
        game.show_move(game.pawn, [step.end])
    if game.last_move:
        game.last_move = *game.last_move[:2], NOWHERE
    _arrive(game, step.only_jumps)


def wait(game: Position, effect: Wait) -> None:
    if has_pawn(game, effect) and game.places[game.pawn] != game.rules.home:
        game.holds[game.pawn], game.is_stopped = effect.until, True
        game.emit(events.Happened(game.seat, "held"))


def _arrive(game: Position, only_jumps: bool) -> None:
    rules, space = game.rules, game.places[game.pawn]
    if game.emit is not ignore:
        game.emit(events.Landed(game.seat, rules.ids[space]))
    if space in rules.yards:
        game.put(game.pawn, space)
    if space == rules.goal_space:
        game.pending += Land(only_jumps), WIN_TEST
    elif rules.has_meetings or rules.spaces[space].do or game.is_watched:
        land(game, Land(only_jumps))


def land(game: Position, step: Land) -> None:
    rules, space = game.rules, game.places[game.pawn]
    if rules.has_meetings and game.places.count(space) > 1 and not _meet(game, space):
        return
    effect = rules.spaces[space].do
    if step.only_jumps:
        effect = Jump(rules.index[effect.space], True) if isinstance(effect, GoTo) else None
    if effect:
        if game.emit is not ignore and space in rules.features:
            game.emit(events.Used(game.seat, rules.features[space]))
        game.pending.append(effect)
    if game.is_watched and game.kit_names and (effect or not step.only_jumps):
        game.emit(Obeyed(game.seat, rules.ids[space]))
        if not step.only_jumps:
            game.ask_aside(word_deck(rules.ids[space]))


def _meet(game: Position, space: int) -> bool:
    """Deal with any rivals on the space, and return whether the mover stays there."""
    rules, mine = game.rules, game.pawns_of(game.seat)
    rivals = [pawn for pawn, place in enumerate(game.places) if place == space and pawn not in mine]
    meeting = "share" if space in rules.shared else rules.ruleset.meeting
    if rivals and meeting == "block":
        game.places[game.pawn] = game.origin
        if game.is_watched:
            game.show_move(game.pawn, [game.origin])
        game.emit(events.SentTo(game.seat, rules.ids[game.origin]))
        return False
    for pawn in rivals:
        if meeting != "share":
            is_swap = meeting == "swap" and game.origin not in rules.private
            send(game, pawn, game.origin if is_swap else rules.routes[pawn // rules.pawns].start)
        elif game.holds[pawn] == "rescue":
            game.holds[pawn] = None
            game.emit(events.Happened(pawn // rules.pawns, "released"))
    return True


def send(game: Position, pawn: int, space: int) -> None:
    """Put a pawn there and free it. It sets off nothing, but its player may have won."""
    rules, seat = game.rules, pawn // game.rules.pawns
    game.put(pawn, space)
    if game.is_watched:
        game.show_move(pawn, [space])
    game.emit(events.SentTo(seat, rules.ids[space]))
    if space == rules.goal_space and game.is_at_goal(seat) and game.has(seat, rules.goal_needs):
        game.winner = seat if game.winner is None else game.winner
