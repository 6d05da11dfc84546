"""What a comparison found, in sentences for the terminal and the report alike."""

from collections.abc import Iterator, Sequence

from printplay.core.i18n import N_, figure, gettext, join_and, join_sentences
from printplay.engine.simulate import ROUND_LIMIT
from printplay.games.registry import game_for
from printplay.playtesting.comparison import Side
from printplay.playtesting.measures import MEASURES
from printplay.playtesting.side_measurement import is_same
from printplay.themes.placeholders import capitalised

# What is said if a measure falls, and if it rises.
_CHANGES = {
    "length": (N_("games take {amount} fewer rounds"), N_("games take {amount} rounds longer")),
    "fairness": (
        N_("the gap between seats narrows by {amount} points"),
        N_("the gap between seats widens by {amount} points"),
    ),
    "lead-changes": (N_("the lead changes less often"), N_("the lead changes more often")),
    "skill": (N_("skill counts for less"), N_("skill counts for more")),
    "size": (
        N_("the board takes {amount} cm² less room"),
        N_("the board takes {amount} cm² more room"),
    ),
    "solo-turns": (
        N_("a lone player needs {amount} fewer turns"),
        N_("a lone player needs {amount} more turns"),
    ),
}
# The measures that are worth a word even if they have not changed.
_NOUNS = {
    "length": N_("game length"),
    "fairness": N_("fairness"),
    "lead-changes": N_("lead changes"),
    "skill": N_("skill"),
}


def finding(side: Side, base: Side) -> str:
    """Only the changes that are clear are called changes."""
    if is_same(side, base):
        return gettext("{name} is the same as {base}.", name=side.name, base=base.name)
    found = {name: each for name, each in side.measures.items() if each.difference is not None}
    if not found:
        return gettext(
            "{name} has no figure in common with {base}.", name=side.name, base=base.name
        )
    clear = {name: each.difference or 0 for name, each in found.items() if each.is_clear}
    if "length" in clear and clear["length"] * clear.get("solo-turns", 0) > 0:
        del clear["solo-turns"]  # it would say the same again
    changes = [
        gettext(_CHANGES[name][by > 0], amount=_amount(name, by)) for name, by in clear.items()
    ]
    rest = [name for name in found if name in _NOUNS and name not in clear]
    unsure = join_and(gettext(_NOUNS[n]) for n in rest if not found[n].is_difference_exact)
    same = join_and(gettext(_NOUNS[n]) for n in rest if found[n].is_difference_exact)
    what = join_and(changes) or gettext("nothing clearly changes")
    return join_sentences(
        gettext("With {name}, {changes}.", name=side.name, changes=what),
        unsure and capitalised(gettext("{measures} cannot be told apart.", measures=unsure)),
        same and gettext("There is no change to speak of in {measures}.", measures=same),
    )


def _amount(name: str, difference: float) -> str:
    measure = MEASURES[name]
    amount = abs(difference) * measure.scale
    return figure(amount, f",.{min(measure.places, 1) if amount >= 0.1 else measure.places}f")


def sample_words(sides: Sequence[Side], games: int, seed: int) -> str:
    values = {"games": figure(games, ","), "seed": seed, "base": sides[0].name}
    compared = gettext("Differences are from {base}.", values)
    if not games:
        return compared
    players = join_and(dict.fromkeys(side.players for side in sides))
    played = gettext(
        "Players: {players}. Games on each side: {games}, from seed {seed}.",
        values,
        players=players,
    )
    return join_sentences(played, compared)


def notes(sides: Sequence[Side]) -> Iterator[str]:
    """What the figures leave out."""
    for side in sides:
        if side.unfinished:
            yield gettext(
                "With {name}, {unfinished} of {games} games were stopped after {limit} rounds. "
                "They count as that long, and as won by nobody.",
                name=side.name,
                unfinished=figure(side.unfinished, ","),
                games=figure(side.games, ","),
                limit=figure(ROUND_LIMIT, ","),
            )
    if len({side.players for side in sides if "skill" in side.measures}) > 1:
        yield gettext(
            "Skill is not compared between different numbers of players, "
            "since everyone wins less often in a larger game."
        )
    left_out: dict[str, list[str]] = {}
    for side in sides:
        game = game_for(side.board)
        for words in (
            [game.why_unplayable] if game.why_unplayable else game.not_simulated(side.board)
        ):
            left_out.setdefault(capitalised(words), []).append(side.name)
    for words, names in left_out.items():
        yield words if len(names) == len(sides) else f"{join_and(names)}: {words}"
