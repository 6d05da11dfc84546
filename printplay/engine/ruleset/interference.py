"""Whether one player's graph is enough to prove a game of several.

It shows that a player who is left alone can always win. That is a proof only if rivals are never
forced to interfere: a rival that must land on a space, whatever it rolls, may swap with the pawn
there on every turn.
"""

from itertools import groupby

from printplay.engine.ruleset import effects as fx
from printplay.engine.ruleset.compiled import CompiledRules
from printplay.engine.ruleset.model import Faces
from printplay.engine.ruleset.situations import WON, Control, Edge, Guard
from printplay.engine.ruleset.solo import SoloGraph

_ANYWHERE = frozenset([-1])  # a dealing with a rival reaches it on any space


def rivals_can_keep_clear(graph: SoloGraph) -> bool:
    """Whether each turn can be played without touching a given pawn, wherever that stands."""
    rules, situations = graph.rules, graph.situations
    if rules.ruleset.meeting == "block":  # then even a pawn that stands still is in the way
        return False
    everywhere = frozenset(range(len(rules.ids))) | _ANYWHERE
    exposed = everywhere - rules.shared if rules.ruleset.meeting != "share" else frozenset()
    own = (edge for edge in situations.edges if edge.control != Control.RIVALS)
    ways = {source: list(edges) for source, edges in groupby(own, key=lambda edge: edge.source)}
    # For each situation, what the rest of the turn cannot help touching.
    touched = dict.fromkeys(ways, everywhere)

    def along(edge: Edge) -> frozenset[int]:
        if edge.target == WON:
            return frozenset()
        onward = frozenset() if edge.turns else touched.get(edge.target, everywhere)
        return exposed.intersection(edge.landings) | onward

    has_changed = True
    while has_changed:
        has_changed = False
        for source, edges in reversed(ways.items()):
            if source in situations.dealings:
                continue
            combine = (
                frozenset.union if isinstance(edges[0].counts, Guard) else frozenset.intersection
            )
            if (now := combine(*map(along, edges))) != touched[source]:
                touched[source], has_changed = now, True
    return not any(touched.get(situation) for situation in situations.at_roll.values())


def pawns_are_independent(graph: SoloGraph, rules: CompiledRules) -> bool:
    """Whether all of a player's pawns can get home just if each could alone."""
    after_rolls = (rule.effect for rule in rules.ruleset.roll_rules if not rule.replaces_move)
    return (
        graph.width == 1
        and rules.home >= 0
        and not rules.discarding
        and fx.Win() not in rules.effects
        and all(effect == fx.RollAgain() for effect in after_rolls)
    )


def waits_follow_landings(rules: CompiledRules) -> bool:
    """Whether a pawn waits for rescue only where it has just landed, and so freed any other."""
    ruleset = rules.ruleset
    faces = ruleset.roll.faces if isinstance(ruleset.roll, Faces) else ()
    effects = [face for face in faces if isinstance(face, fx.Effect)]
    effects += [rule.effect for rule in ruleset.roll_rules]
    effects += [space.on_pass for space in rules.spaces if space.on_pass]
    parts = [part for effect in effects for part in fx.parts_of(effect)]
    if any(isinstance(part, fx.Draw) for part in parts):
        cards = (card for deck in ruleset.decks.values() for card in deck.cards)
        parts += [part for card in cards for part in fx.parts_of(card.do)]
    return fx.Wait("rescue") not in parts and not rules.has_swaps
