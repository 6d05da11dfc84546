"""Turns a game's keys and graph into its ruleset, and finds what makes no sense in them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple, TypeVar

from printplay.board.model import Graph, edges_of_kind, moves_of
from printplay.core.messages import nearest, unknown
from printplay.core.recent_results import RecentResults
from printplay.core.toml_lines import KeyPath
from printplay.engine.ruleset import effects, model
from printplay.engine.ruleset.effects import Effect, SpaceId
from printplay.engine.ruleset.model import Dice, Faces, Goal, RollRule, Ruleset
from printplay.engine.ruleset.parser import parse_effect
from printplay.engine.ruleset.sentence import EffectError
from printplay.engine.ruleset.settings_parser import parse_goal, parse_roll, parse_roll_rule
from printplay.engine.ruleset.verbs import MOST_STEPS
from printplay.engine.ruleset.vocabulary import Vocabulary
from printplay.games.custom.keys import MOST_FACES, START, DeckKeys, GameKeys
from printplay.games.custom.seats import seat_faults, seats_of

Parsed = TypeVar("Parsed")


class KeyFault(NamedTuple):
    path: KeyPath
    message: str


# A job reads a board, tests its graph and makes many views of it.
_compiled = RecentResults[tuple[Ruleset, list[KeyFault]]](6)


def vocabulary(keys: GameKeys, graph: Graph) -> Vocabulary:
    """A kind whose `count` is not yet placed has spaces that are on no board."""
    spaces_of: dict[str, list[str]] = {}
    for space, node in graph.nodes.items():
        spaces_of.setdefault(node["kind"], []).append(space)
    for kind, table in keys.spaces.items():
        spaces_of.setdefault(kind, [""] * (table.count or 0))
    if keys.starts:  # the first space stands for each player's own
        spaces_of[START] = list(graph)[:1]
    return Vocabulary(
        spaces=list(graph),
        kinds=dict.fromkeys(spaces_of, "") | {k: table.name for k, table in keys.spaces.items()},
        spaces_of=spaces_of,
        resources={key: table.name for key, table in keys.resources.items()},
        decks={key: table.name for key, table in keys.decks.items()},
    )


def compiled(
    keys: GameKeys, graph: Graph, *, is_whole: bool = True
) -> tuple[Ruleset, list[KeyFault]]:
    """If there are faults, the ruleset lacks the parts that have them.

    Unless the board `is_whole`, any name of a space is let through.
    """

    def work() -> tuple[Ruleset, list[KeyFault]]:
        compiler = _Compiler(keys, graph, is_whole)
        return compiler.ruleset(), compiler.faults

    return _compiled.of(repr((keys, [*graph.nodes.items()], moves_of(graph), is_whole)), work)


class _Compiler:
    def __init__(self, keys: GameKeys, graph: Graph, is_whole: bool) -> None:
        self._keys, self._graph, self._names = keys, graph, vocabulary(keys, graph)
        self._names.knows_spaces = is_whole
        self._effects: dict[str, Effect] = {}
        self._has_unread_draw = False  # so that it is not known which decks are drawn
        self.faults: list[KeyFault] = []

    def ruleset(self) -> Ruleset:
        keys, roll = self._keys, self._roll()
        kinds: dict[SpaceId, model.Space] = {
            kind: model.Space(
                kind,
                self._effect(("spaces", kind, "do"), table.do),
                self._effect(("spaces", kind, "pass"), table.on_pass),
                table.stop,
                table.safe,
                counts_as=self._counts_as(kind, table.counts_as or ()),
            )
            for kind, table in keys.spaces.items()
        }
        ruleset = Ruleset(
            players=range(keys.players[0], keys.players[1] + 1),
            goal=self._parsed(("win",), parse_goal, keys.win) if keys.win else None,
            roll=roll,
            spaces={
                space: kinds.get(node["kind"]) or model.Space(node["kind"])
                for space, node in self._graph.nodes.items()
            },
            arrows=edges_of_kind(self._graph, "path"),
            is_two_way=keys.two_way,
            is_grid=bool(keys.grid),
            finish=keys.finish,
            meeting=keys.meeting,
            pawns=keys.pawns,
            seats=seats_of(keys, self._graph),
            leave_start=self._leave_start(),
            roll_rules=self._roll_rules(),
            resources={k: model.Resource(r.start, r.max) for k, r in keys.resources.items()},
            decks={key: self._deck(key, deck) for key, deck in keys.decks.items()},
        )
        if not self._has_unread_draw:
            self.faults += _deck_faults(keys, replace(ruleset, spaces=kinds))
        self.faults += _setup_faults(ruleset)
        if ruleset.seats and self._names.knows_spaces:
            self.faults += map(KeyFault._make, seat_faults(keys, self._graph, ruleset))
        if ruleset.goal and self._names.knows_spaces:
            self.faults += (KeyFault(("win",), m) for m in _goal_faults(ruleset, ruleset.goal))
            if keys.pawns > 1 and not self._graph:
                self.faults.append(KeyFault(("pawns",), "needs a board. Add one, or remove it."))
        return ruleset

    def _parsed(self, path: KeyPath, parse: Callable[..., Parsed], *given: Any) -> Parsed | None:
        try:
            parsed = parse(*given, self._names)
            if self._keys.grid:
                _require_no_arrows(parsed)
            return parsed
        except EffectError as error:
            self.faults += (KeyFault(path, fault) for fault in error.faults)
            self._has_unread_draw |= bool(nearest("draw", given[0].split()))
            return None

    def _effect(self, path: KeyPath, text: str) -> Effect | None:
        is_new = text and text not in self._effects
        if is_new and (effect := self._parsed(path, parse_effect, text)):
            self._effects[text] = effect
        return self._effects.get(text)

    def _counts_as(self, kind: str, typed: str | Sequence[str]) -> tuple[str, ...]:
        names = typed.replace(",", " ").split() if isinstance(typed, str) else typed
        known = {key.casefold(): key for key in self._keys.spaces if key != kind}
        for name in names:
            if name.casefold() not in known:
                message = unknown("kind of space", name, known.values())
                self.faults.append(KeyFault(("spaces", kind, "counts-as"), message))
        return tuple(dict.fromkeys(filter(None, (known.get(name.casefold()) for name in names))))

    def _roll(self) -> Dice | Faces:
        """Sets the vocabulary's roll, as it decides which other sentences make sense."""
        typed, names = self._keys.roll, self._names
        if isinstance(typed, str):
            names.roll = self._parsed(("roll",), parse_roll, typed)
            return names.roll or Dice(1, 6)
        if not 1 <= len(typed) <= MOST_FACES:
            message = f"has {len(typed):,} faces. Give from 1 to the limit of {MOST_FACES}."
            self.faults.append(KeyFault(("roll",), message))
            return Dice(1, 6)
        names.roll = Faces(tuple(face for face in typed if isinstance(face, int)))
        return Faces(tuple(self._face(("roll", n), face) for n, face in enumerate(typed)))

    def _face(self, path: KeyPath, face: int | str) -> int | Effect:
        if isinstance(face, str):
            return self._parsed(path, parse_effect, face) or 0
        if not 0 <= face <= MOST_STEPS:
            message = f'must be from 0 to {MOST_STEPS} steps, or an effect such as "back 2".'
            self.faults.append(KeyFault(path, message))
        return face

    def _leave_start(self) -> int | Literal["doubles"] | None:
        if not (roll := self._keys.leave_start):
            return None
        try:
            self._names.require_board("leave-start")
            if roll == "doubles":
                self._names.require_doubles()
            else:
                self._names.require_total(roll)
        except EffectError as error:
            self.faults += (KeyFault(("leave-start",), fault) for fault in error.faults)
        return roll

    def _roll_rules(self) -> list[RollRule]:
        rules: dict[object, tuple[str, RollRule]] = {}
        for roll, text in self._keys.rolls.items():
            path = ("rolls", roll)
            effect = self._parsed(path, parse_effect, text) or effects.InOrder(())
            if rule := self._parsed(path, parse_roll_rule, roll, effect):
                first = rules.setdefault(rule[1:], (roll, rule))[0]
                if first != roll:
                    message = f"is the same roll as '{first}'. Give one rule for it."
                    self.faults.append(KeyFault(path, message))
        return [rule for _, rule in rules.values()]

    def _deck(self, key: str, deck: DeckKeys) -> model.Deck:
        cards = (
            model.Card(
                next(filter(None, map(card.get, ("title", "question", "text", "do"))), ""),
                self._effect(("decks", key, "cards", number, "do"), card.get("do", "")),
                card.get("copies", 1),
            )
            for number, card in enumerate(deck.cards)
        )
        return model.Deck(tuple(cards), deck.discard)


def _require_no_arrows(parsed: object) -> None:
    if isinstance(parsed, model.Laps):
        raise EffectError('a grid has no laps. Choose another goal, such as "reach C4".')
    for part in effects.parts_of(parsed) if isinstance(parsed, Effect) else ():
        if isinstance(part, effects.GoToNext) and part.is_back:
            raise EffectError(
                f"no space is 'previous' on a grid. For the nearest, write: go to next {part.kind}"
            )


def _deck_faults(keys: GameKeys, ruleset: Ruleset) -> Iterator[KeyFault]:
    used = list(ruleset.effects())
    for key, deck in keys.decks.items():
        if not any(isinstance(effect, effects.Ask) and effect.deck == key for effect in used):
            continue
        for number, card in enumerate(deck.cards):
            path = ("decks", key, "cards", number)
            if card.get("do") and effects.Draw(key) not in used:
                message = (
                    "would never happen, as this deck is only asked. Remove it, and say what an "
                    f"answer does where it is asked: ask {key}: forward 2; else back 1"
                )
                yield KeyFault((*path, "do"), message)
            elif not any(map(card.get, ("question", "title", "text", "picture"))):
                yield KeyFault(path, "is asked, but has no question. Give it one.")


def _setup_faults(ruleset: Ruleset) -> Iterator[KeyFault]:
    if not ruleset.players:
        yield KeyFault(("players",), "must be [least, most], with the smaller number first.")
    for key, (start, most) in ruleset.resources.items():
        if start > most:
            message = f"is {start}, which is above its max of {most}. Add: max = {start} or more."
            yield KeyFault(("resources", key, "start"), message)


def _goal_faults(ruleset: Ruleset, goal: Goal) -> Iterator[str]:
    starts = [seat.start for seat in ruleset.seats] or [*ruleset.spaces][:1]
    if isinstance(goal, model.Have | model.Reach):
        has_enough = all(ruleset.resources[key].start >= count for key, count in goal.amounts)
        won = "is met before the first roll."
        if has_enough and isinstance(goal, model.Have):
            yield f"{won} Ask for more, or start with less."
        elif has_enough and isinstance(goal, model.Reach) and goal.space in starts:
            yield f"{won} Choose another space or, for once round a loop, write: 1 lap"
    elif isinstance(goal, model.Laps) and not any(s.start in s.own for s in ruleset.seats):
        for start in [start for start in starts if not _is_on_a_loop(start, ruleset)][:1]:
            yield f"needs a loop through Start. End a path with '{start}', or choose another goal."


def _is_on_a_loop(space: object, ruleset: Ruleset) -> bool:
    import networkx as nx

    graph: Any = nx.DiGraph(list(ruleset.arrows))
    return space in graph and not nx.descendants(graph, space).isdisjoint(graph.pred[space])
