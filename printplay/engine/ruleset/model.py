"""A whole game's rules as data, with every effect already parsed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from printplay.engine.moves import Overshoot, successors
from printplay.engine.ruleset.effects import Amounts, Effect, SpaceId, parts_of

Meeting: TypeAlias = Literal["share", "bump", "swap", "block"]


class Space(NamedTuple):
    """`do` acts on landing, and `on_pass` on every step onto the space."""

    kind: str
    do: Effect | None = None
    on_pass: Effect | None = None
    stops: bool = False
    is_safe: bool = False
    counts_as: tuple[str, ...] = ()  # other kinds, for "go to next" and "go to previous"


class Dice(NamedTuple):
    number: int
    sides: int


class Faces(NamedTuple):
    """Equally likely numbers of steps, or effects. "draw DECK" is a single face."""

    faces: tuple[int | Effect, ...]


class RollRule(NamedTuple):
    """What a certain roll does. It is named by its `total`, by its `dice` in order, or as doubles.

    `doubles` is 1 for any doubles, or N for the Nth in one turn. `start` limits the rule to a pawn
    on that space.
    """

    effect: Effect
    total: int | None = None
    dice: tuple[int, ...] = ()
    doubles: int = 0
    start: SpaceId | None = None

    @property
    def replaces_move(self) -> bool:
        """Otherwise it acts after the move."""
        return self.start is not None or self.doubles > 1


class Seat(NamedTuple):
    """Where one player's pawns start, and the spaces that only they may enter.

    Where an arrow leads from a shared space on to one of its `own`, the player must take it.
    """

    start: SpaceId
    own: tuple[SpaceId, ...] = ()


class Resource(NamedTuple):
    start: int = 0
    max: int = 20


class Card(NamedTuple):
    title: str
    do: Effect | None = None
    copies: int = 1


class Deck(NamedTuple):
    """If it `discards`, drawn cards stay out until the last has been drawn."""

    cards: tuple[Card, ...]
    discards: bool = False


class Reach(NamedTuple):
    space: SpaceId
    amounts: Amounts = ()


class Have(NamedTuple):
    amounts: Amounts


class Laps(NamedTuple):
    """A lap is a step onto Start along an arrow. That step taken backwards undoes one."""

    laps: int


class Most(NamedTuple):
    resource: str
    rounds: int


Goal: TypeAlias = Reach | Have | Laps | Most


@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset:
    """Pawns start on the first of `spaces`, which is empty in a game with no board.

    `arrows` are the steps of the paths. If `is_two_way`, a rolled move may also go against them.
    If it also `is_grid`, they only say which spaces are neighbours.
    With `seats`, each player has a Start of its own, for which the first space stands in effects.
    With `leave_start`, a pawn that is put on its Start waits for that roll, and then
    takes one step.
    A `head_start` has each seat's steps along the `lead_in`, for just that many players.
    A game with no `goal` can be printed, but not played.
    """

    players: range
    goal: Goal | None
    roll: Dice | Faces
    spaces: Mapping[SpaceId, Space] = field(default_factory=dict)
    arrows: Sequence[tuple[SpaceId, SpaceId]] = ()
    is_two_way: bool = False
    is_grid: bool = False
    finish: Overshoot = "reach"
    meeting: Meeting = "share"
    pawns: int = 1
    seats: Sequence[Seat] = ()
    head_start: tuple[int, ...] = ()
    leave_start: int | Literal["doubles"] | None = None
    roll_rules: Sequence[RollRule] = ()
    resources: Mapping[str, Resource] = field(default_factory=dict)
    decks: Mapping[str, Deck] = field(default_factory=dict)

    @cached_property
    def _identity(self) -> str:
        """Unlike the tables' own equality, this minds their order and the types of goals."""
        return repr(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ruleset) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    @property
    def seats_differ(self) -> bool:
        """Whether a lone player's game depends on the seat."""
        return bool(self.seats or self.head_start)

    @cached_property
    def lead_in(self) -> list[SpaceId]:
        """Start, and the spaces up to the first fork. Empty if a head start has no meaning."""
        is_a_race = isinstance(self.goal, Reach | Laps) and self.pawns == 1
        if not is_a_race or self.seats or self.is_grid or self.is_two_way or self.leave_start:
            return []
        track, goal = [*self.spaces][:1], self.goal.space if isinstance(self.goal, Reach) else None
        ways = successors(self.arrows)
        while len(ahead := ways.get(track[-1], [])) == 1 and ahead[0] not in (goal, *track):
            track.append(ahead[0])
        return track

    def seats_taken(self, players: int) -> list[int]:
        """Fewer players than seats spread out evenly, so two sit opposite each other."""
        return [player * max(players, len(self.seats)) // players for player in range(players)]

    def seated(self, players: int) -> "Ruleset":
        """The rules with the seats that so many players take first, in their order of play."""
        if self.head_start and len(self.head_start) != players:
            return replace(self, head_start=())
        order = dict.fromkeys([*self.seats_taken(players), *range(len(self.seats))])
        if [*order] == sorted(order):
            return self
        return replace(self, seats=tuple(self.seats[seat] for seat in order))

    def effects(self) -> Iterator[Effect]:
        """Every effect in the game, with those inside others."""
        faces = self.roll.faces if isinstance(self.roll, Faces) else ()
        for effect in {
            *(face for face in faces if isinstance(face, Effect)),
            *(rule.effect for rule in self.roll_rules),
            *(effect for space in self.spaces.values() for effect in (space.do, space.on_pass)),
            *(card.do for deck in self.decks.values() for card in deck.cards),
        }:
            yield from parts_of(effect)
