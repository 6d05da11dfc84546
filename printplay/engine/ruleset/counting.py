"""The steps that read or change counts, and those that deal with rivals."""

from functools import lru_cache

from printplay.engine import events
from printplay.engine.events import ignore
from printplay.engine.ruleset.effects import (
    Gain,
    Give,
    IfHave,
    InOrder,
    Lose,
    MayPay,
    Rival,
    Swap,
    Take,
    Win,
)
from printplay.engine.ruleset.model import Have, Laps, Most, Reach
from printplay.engine.ruleset.moving import has_pawn, send
from printplay.engine.ruleset.names import Counted
from printplay.engine.ruleset.position import Position
from printplay.engine.ruleset.steps import (
    NOTHING,
    WIN_TEST,
    Change,
    CountTest,
    Exchange,
    Pay,
    Transfer,
    Victory,
    WinTest,
    choice,
)
from printplay.themes.nouns import counted_name

_counted_name = lru_cache(maxsize=1_000)(counted_name)  # a playtest asks at every change

_WIN = Win()


def gain(game: Position, effect: Gain) -> None:
    game.pending += WIN_TEST, Change(game.rules.resources[effect.resource], effect.count)


def lose(game: Position, effect: Lose) -> None:
    resource = game.rules.resources[effect.resource]
    game.pending.append(Change(resource, -how_many(game, effect)))


def how_many(game: Position, effect: Lose | Take | Give) -> int:
    every = game.rules.ruleset.resources[effect.resource].max
    return every if effect.count is None else effect.count


def change(game: Position, step: Change) -> None:
    _add(game, game.seat, step.resource, step.by)


def _add(game: Position, seat: int, resource: int, by: int) -> None:
    most = game.rules.most
    index = seat * len(most) + resource
    before = game.counts[index]
    game.counts[index] = max(0, min(before + by, most[resource]))
    if game.emit is ignore:
        return
    name, held = game.rules.shown(resource, game.counts[index])
    if game.is_watched and game.kit_names:
        key = "" if resource == game.rules.laps else name
        game.emit(Counted(seat, key, game.rules.shown(resource, before)[1], held))
    else:
        game.emit(events.CountsChanged(seat, ((_counted_name(name, held), held),)))


def count_test(game: Position, step: CountTest) -> None:
    game.pending.append(step.then if game.has(game.seat, step.needs) else step.otherwise)


def win_test(game: Position, _: WinTest) -> None:
    needs = game.rules.goal_needs
    if needs and game.is_at_goal(game.seat):
        game.pending.append(CountTest(needs, _WIN))
    elif isinstance(game.rules.ruleset.goal, Reach) and game.is_at_goal(game.seat):
        game.pending.append(_WIN)


def if_have(game: Position, effect: IfHave) -> None:
    needs = game.rules.needs(effect.amounts)
    game.pending.append(CountTest(needs, effect.then, effect.otherwise or NOTHING))


def may_pay(game: Position, effect: MayPay) -> None:
    needs, otherwise = game.rules.needs(effect.amounts), effect.otherwise or NOTHING
    game.pending.append(CountTest(needs, choice((Pay(needs, effect.then), otherwise)), otherwise))


def pay(game: Position, step: Pay) -> None:
    game.pending += step.then, *(Change(resource, -count) for resource, count in step.needs)


def take_or_give(game: Position, effect: Take | Give) -> None:
    resource, count = game.rules.resources[effect.resource], how_many(game, effect)
    way = -1 if isinstance(effect, Take) else 1
    transfers = tuple(
        Transfer(resource, count, *(game.seat, rival)[::way])
        for rival in _rivals(game, effect.rival)
    )
    game.pending.append(InOrder(transfers) if effect.rival == "all" else choice(transfers))


def transfer(game: Position, step: Transfer) -> None:
    count = min(step.count, game.counts_of(step.giver)[step.resource])
    _add(game, step.giver, step.resource, -count)
    _add(game, step.taker, step.resource, count)
    needs = game.rules.goal_needs
    if needs and game.is_at_goal(step.taker) and game.has(step.taker, needs):
        game.pending.append(Victory(step.taker))


def swap(game: Position, effect: Swap) -> None:
    fixed = game.rules.private | {game.rules.home}
    if has_pawn(game, effect) and game.places[game.pawn] not in fixed:
        pawns = {
            (seat, game.places[pawn]): pawn
            for seat in _rivals(game, effect.rival)
            for pawn in game.pawns_of(seat)
            if game.places[pawn] not in fixed
        }
        game.pending.append(choice(tuple(map(Exchange, pawns.values()))))


def exchange(game: Position, step: Exchange) -> None:
    here, there = game.places[game.pawn], game.places[step.pawn]
    send(game, game.pawn, there)
    send(game, step.pawn, here)


def _rivals(game: Position, which: Rival) -> list[int]:
    """The rivals who fit the word, in order of play from the mover."""
    seats = [(game.seat + offset) % game.players for offset in range(1, game.players)]
    if which in ("any", "all") or not seats:
        return seats
    behind = [shortfall(game, seat) for seat in seats]
    wanted = min(behind) if which == "leader" else max(behind)
    return [seat for seat, each in zip(seats, behind, strict=True) if each == wanted]


def shortfall(game: Position, seat: int) -> int:
    """How far a player is from winning, as people at the table would count it."""
    rules, goal, counts = game.rules, game.rules.ruleset.goal, game.counts_of(seat)
    if isinstance(goal, Most):
        return -counts[rules.resources[goal.resource]]
    if isinstance(goal, Have):
        return -sum(counts[resource] for resource, _ in rules.goal_needs)
    to_goal = rules.steps_to_goal(rules.routes[seat])
    steps = sum(to_goal[game.places[pawn]] for pawn in game.pawns_of(seat))
    if isinstance(goal, Laps):
        return steps - counts[rules.laps] * to_goal[rules.routes[seat].start] * rules.pawns
    return steps
