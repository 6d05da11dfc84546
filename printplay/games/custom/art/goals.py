"""How to win, in one sentence."""

from printplay.core.i18n import gettext, ngettext
from printplay.engine.ruleset.model import Have, Laps, Most, Reach, Ruleset
from printplay.games.custom.art.names import Names


def goal_sentence(rules: Ruleset, names: Names) -> str:
    match rules.goal:
        case Reach(space, amounts):
            return _reach(rules, names.place(space), names.amounts(amounts))
        case Have(amounts):
            return gettext("Be the first to have {amounts}.", amounts=names.amounts(amounts))
        case Laps(laps):
            return ngettext(
                "Be the first to finish {count} lap.",
                "Be the first to finish {count} laps.",
                laps,
            )
        case Most(resource, rounds):
            return ngettext(
                "Have the most {things} after {count} round.",
                "Have the most {things} after {count} rounds.",
                rounds,
                things=names.resource(resource),
            )
    return ""


def _reach(rules: Ruleset, place: str, amounts: str) -> str:
    values = {"place": place, "amounts": amounts}
    if rules.pawns == 1 and needs_the_most(rules):
        return gettext("Be the first to reach {place} with {amounts}.", values)
    if rules.pawns == 1 and amounts:
        return gettext("Be the first to reach {place} with at least {amounts}.", values)
    if rules.pawns == 1:
        return gettext("Be the first to reach {place}.", values)
    if amounts:
        return gettext(
            "Be the first to have all your pawns on {place}, and at least {amounts}.", values
        )
    return gettext("Be the first to bring all your pawns to {place}.", values)


def needs_the_most(rules: Ruleset) -> bool:
    """Whether the winner must arrive with all that a player can hold, so "or more" is idle."""
    amounts = rules.goal.amounts if isinstance(rules.goal, Reach) else ()
    return bool(amounts) and all(count == rules.resources[key].max for key, count in amounts)
