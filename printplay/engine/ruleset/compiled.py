"""A ruleset as tables by index, worked out once for all its games."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import product

from printplay.engine.ruleset.effects import (
    Amounts,
    Effect,
    Give,
    RepeatMove,
    SpaceId,
    Swap,
    Take,
    Wait,
)
from printplay.engine.ruleset.grid_routes import GridRoutes
from printplay.engine.ruleset.model import (
    Dice,
    Faces,
    Have,
    Laps,
    Reach,
    RollRule,
    Ruleset,
    Seat,
    Space,
)
from printplay.engine.ruleset.routes import Routes
from printplay.engine.ruleset.steps import (
    BACKWARD,
    EITHER_WAY,
    FORWARD,
    NOWHERE,
    Menu,
    Needs,
    Reveal,
    Roll,
)

MOST_PLAYERS = 8
FIRST_LAP = 1  # the count of laps starts here, to leave room for going back over Start
_EFFECT_FACES = 1_000  # a face's action is its number of steps, or this plus its place

# Routes remember their moves, which most edits and variants of a board leave as they were.
_track_routes, _grid_routes = lru_cache(maxsize=16)(Routes), lru_cache(maxsize=4)(GridRoutes)


class CompiledRules:
    """A game with no board has one space, on which every pawn stays.

    Laps, if they count, are the last resource. `features` names the spaces whose use is reported.
    """

    def __init__(self, ruleset: Ruleset, features: Mapping[SpaceId, str] | None = None) -> None:
        self.ruleset, self.pawns, goal = ruleset, ruleset.pawns, ruleset.goal
        self.ids: list[SpaceId] = list(ruleset.spaces) or [""]
        self.spaces = list(ruleset.spaces.values()) or [Space("")]
        self.index = {space: number for number, space in enumerate(self.ids)}
        self.features = {self.index[space]: name for space, name in (features or {}).items()}
        self.effects = set(ruleset.effects())

        self.resources = {key: number for number, key in enumerate(ruleset.resources)}
        self.first_counts = [resource.start for resource in ruleset.resources.values()]
        self.most = [resource.max for resource in ruleset.resources.values()]
        self.laps = len(self.most)
        self.goal_needs = self.needs(goal.amounts) if isinstance(goal, Reach | Have) else ()
        if isinstance(goal, Laps):
            self.first_counts.append(FIRST_LAP)
            self.most.append(FIRST_LAP + goal.laps)
            self.goal_needs = ((self.laps, self.most[-1]),)
        self.goal_space = self.index[goal.space] if isinstance(goal, Reach) else NOWHERE
        self.home = NOWHERE if self.goal_needs else self.goal_space  # a pawn there moves no more

        numbered = list(enumerate(self.spaces))
        self.shared = {0, *(n for n, space in numbered if space.is_safe)}
        self.shared |= {self.goal_space} if self.pawns > 1 else set()
        self.has_repeats = RepeatMove() in self.effects
        self.has_rescues = Wait("rescue") in self.effects
        self.has_meetings = ruleset.meeting != "share" or self.has_rescues
        self.has_swaps = any(isinstance(effect, Swap) for effect in self.effects)
        self.taken = {self.resources[e.resource] for e in self.effects if isinstance(e, Take)}
        self.given = {self.resources[e.resource] for e in self.effects if isinstance(e, Give)}
        self.direction = EITHER_WAY if ruleset.is_two_way else FORWARD
        seats = ruleset.seats or [Seat(self.ids[0])]
        self.private = {self.index[space] for seat in seats for space in seat.own}
        self.shared |= {self.index[seat.start] for seat in seats}
        # A pawn that steps back into one of these must wait to leave it again.
        self.yards = {self.index[s.start] for s in seats if ruleset.leave_start} & self.private
        self.routes = [self._routes(seat) for seat in seats] * MOST_PLAYERS  # by seat
        self.starts = [routes.start for routes in self.routes]  # where each seat's pawns begin
        for seat, steps in enumerate(ruleset.head_start):
            self.starts[seat] = self.index[ruleset.lead_in[steps]]
        self.steps_to_goal = cache(self._steps_to_goal)
        self.next_of_kind = cache(self._next_of_kind)

        self.roll_menu = _roll_menu(ruleset.roll)
        self.most_doubles = max((rule.doubles for rule in ruleset.roll_rules), default=0)
        self.roll_effects = cache(self._roll_effects)
        self.full_piles = {
            key: tuple(self._pile(key)) for key, deck in ruleset.decks.items() if deck.cards
        }
        self.discarding = [key for key, deck in ruleset.decks.items() if deck.discards]
        self._reveals = {
            key: [Reveal(key, card) for card in range(len(deck.cards))]
            for key, deck in ruleset.decks.items()
        }
        self.card_menu = lru_cache(maxsize=256)(self._card_menu)

    def _routes(self, seat: Seat) -> Routes:
        ruleset, own = self.ruleset, {self.index[space] for space in seat.own}
        barred = self.private - own
        arrows = [(self.index[a], self.index[b]) for a, b in ruleset.arrows]
        turnings = {a for a, b in arrows if a not in own and b in own}
        kept = (a for a in arrows if not {*a} & barred and (a[1] in own or a[0] not in turnings))
        return (_grid_routes if ruleset.is_grid else _track_routes)(
            len(self.ids),
            self.index[seat.start],
            tuple(kept),
            ruleset.finish,
            stops=frozenset(n for n, space in enumerate(self.spaces) if space.stops),
            pauses=frozenset(n for n, space in enumerate(self.spaces) if space.on_pass),
            counts_laps=isinstance(ruleset.goal, Laps),
            keeps_heading=self.has_repeats,
        )

    def place_of(self, space: SpaceId, seat: int) -> int:
        """The space that an effect or a rule means, for that seat."""
        return self.index[space] or self.routes[seat].start

    def needs(self, amounts: Amounts) -> Needs:
        totals: dict[int, int] = {}
        for key, count in amounts:
            totals[self.resources[key]] = totals.get(self.resources[key], 0) + count
        return tuple(totals.items())

    def shown(self, resource: int, count: int) -> tuple[str, int]:
        """A count's name, and its value as the players see it."""
        if resource == self.laps:
            return "laps", count - FIRST_LAP
        return list(self.resources)[resource], count

    def _next_of_kind(self, routes: Routes, kind: str, start: int, direction: int) -> list[int]:
        spaces = {
            n for n, space in enumerate(self.spaces) if kind in (space.kind, *space.counts_as)
        }
        return routes.first_of(spaces - {start}, start, direction)

    def _roll_effects(
        self, roll: Roll, seat: int, space: int, doubles: int
    ) -> tuple[Effect | None, Sequence[Effect]]:
        """What replaces the move, and otherwise what follows it, after so many doubles."""

        def fits(rule: RollRule) -> bool:
            return (
                rule.total in (None, roll.total)
                and rule.dice in ((), roll.dice)
                and (not rule.doubles or (roll.is_double and rule.doubles in (1, doubles)))
                and (rule.start is None or self.place_of(rule.start, seat) == space)
            )

        rules = [rule for rule in self.ruleset.roll_rules if fits(rule)]
        instead = next((rule.effect for rule in rules if rule.replaces_move), None)
        return instead, () if instead else [rule.effect for rule in rules]

    def _pile(self, deck: str) -> list[int]:
        """An entry for each card. Cards that are alike share the number of the first."""
        cards, firsts = self.ruleset.decks[deck].cards, dict[object, int]()
        numbers = [firsts.setdefault(card[:2], number) for number, card in enumerate(cards)]
        return [n for n, card in zip(numbers, cards, strict=True) for _ in range(card.copies)]

    def _card_menu(self, deck: str, pile: tuple[int, ...]) -> Menu:
        return Menu(True, pile, tuple(map(self._reveals[deck].__getitem__, pile)))

    def _steps_to_goal(self, routes: Routes) -> Sequence[int]:
        """From each space: to the goal's space or, in a game of laps, round to Start."""
        if self.goal_space != NOWHERE:
            return routes.steps_from(self.goal_space, -self.direction)
        steps = routes.steps_from(routes.start, BACKWARD)
        return [each or max(steps) + 1 for each in steps]


def _roll_menu(roll: Dice | Faces) -> Menu:
    if isinstance(roll, Dice) and roll.number > 1:
        throws = [tuple(sorted(t)) for t in product(range(1, roll.sides + 1), repeat=roll.number)]
        numbers = {dice: number for number, dice in enumerate(dict.fromkeys(throws))}
        rolls = tuple(Roll(sum(dice), dice) for dice in throws)
        return Menu(True, tuple(numbers[dice] for dice in throws), rolls)
    faces = tuple(range(1, roll.sides + 1)) if isinstance(roll, Dice) else roll.faces
    actions = tuple(f if isinstance(f, int) else _EFFECT_FACES + faces.index(f) for f in faces)
    rolls = tuple(Roll(f) if isinstance(f, int) else Roll(0, (), f) for f in faces)
    return Menu(True, actions, rolls)
