"""Each simple effect as a command, and in a few words. `wording.py` makes sentences of them."""

from printplay.core.i18n import N_, gettext, ngettext
from printplay.engine.ruleset import effects as fx
from printplay.games.custom.art.names import Names, Roller

_AGAIN = {"dice": N_("roll again"), "spinner": N_("spin again"), "deck": N_("go again")}
_WAIT_FOR_NUMBER = {
    "dice": N_("wait here until you roll {number}"),
    "spinner": N_("wait here until you spin {number}"),
    "deck": N_("wait here until you draw {number}"),
}
_TAKE = {
    "leader": N_("take {amount} from the leader"),
    "last": N_("take {amount} from the player in last place"),
    "any": N_("take {amount} from a player of your choice"),
    "all": N_("take {amount} from each other player"),
}
_GIVE = {
    "leader": N_("give {amount} to the leader"),
    "last": N_("give {amount} to the player in last place"),
    "any": N_("give {amount} to a player of your choice"),
    "all": N_("give {amount} to each other player"),
}
_SWAP = {
    "leader": N_("swap places with the leader"),
    "last": N_("swap places with the player in last place"),
    "any": N_("swap places with a player of your choice"),
}


def clause(effect: fx.Effect, names: Names, roller: Roller) -> str:
    """A command with no capital and no full stop. The effect must hold no others."""
    match effect:
        case fx.Steps(count) if names.is_on_a_grid and count < 0:
            return ngettext(
                "move back {count} space, towards {start}",
                "move back {count} spaces, towards {start}",
                -count,
                start=names.start(),
            )
        case fx.Steps(count) if names.is_on_a_grid:
            return ngettext("move {count} more space", "move {count} more spaces", count)
        case fx.GoToNext(kind) if names.is_on_a_grid:
            return gettext("go to the nearest other {kind} space", kind=names.kind(kind))
        case fx.Steps(count) if count < 0:
            return ngettext("move back {count} space", "move back {count} spaces", -count)
        case fx.Steps(count):
            return ngettext("move forward {count} space", "move forward {count} spaces", count)
        case fx.GoTo(space):
            return gettext("go to {place}", place=names.place(space))
        case fx.GoToNext(kind, True):
            return gettext("go back to the previous {kind} space", kind=names.kind(kind))
        case fx.GoToNext(kind):
            return gettext("go to the next {kind} space", kind=names.kind(kind))
        case fx.RepeatMove():
            return gettext("move the same number of spaces again")
        case fx.RollAgain():
            return gettext(_AGAIN[roller])
        case fx.MissTurns(1):
            return gettext("miss your next turn")
        case fx.MissTurns(count):
            return ngettext("miss your next {count} turn", "miss your next {count} turns", count)
        case fx.Wait("rescue"):
            return gettext("wait here until another player lands here")
        case fx.Wait("doubles"):
            return gettext("wait here until you get doubles")
        case fx.Wait(number):
            return gettext(_WAIT_FOR_NUMBER[roller], number=number)
        case fx.Swap(rival):
            return gettext(_SWAP[rival])
        case fx.Draw(deck):
            return gettext("draw a card from the {deck} deck", deck=names.deck(deck))
        case fx.Win():
            return gettext("win the game")
    return _count_clause(effect, names)


def _count_clause(effect: fx.Effect, names: Names) -> str:
    assert isinstance(effect, fx.Gain | fx.Lose | fx.Take | fx.Give)
    if effect.count is not None:
        amount = names.amount(effect.resource, effect.count)
    elif isinstance(effect, fx.Take):
        amount = gettext("all the {things}", things=names.resource(effect.resource))
    else:
        amount = gettext("all your {things}", things=names.resource(effect.resource))
    if isinstance(effect, fx.Gain):
        return gettext("gain {amount}", amount=amount)
    if isinstance(effect, fx.Lose):
        return gettext("lose {amount}", amount=amount)
    return gettext((_TAKE if isinstance(effect, fx.Take) else _GIVE)[effect.rival], amount=amount)


def few_words(effect: fx.Effect | None, names: Names, roller: Roller) -> str:
    """A reminder of the effect, with no capital, or "" if it has none."""
    match effect:
        case fx.Steps(count) if count < 0:
            return gettext("back {count}", count=-count)
        case fx.Steps(count) if names.is_on_a_grid:
            return gettext("move {count} more", count=count)
        case fx.GoToNext(kind) if names.is_on_a_grid:
            return gettext("to nearest {kind}", kind=names.kind(kind))
        case fx.Steps(count):
            return gettext("forward {count}", count=count)
        case fx.GoTo(space):
            return gettext("go to {place}", place=names.space(space))
        case fx.GoToNext(kind, True):
            return gettext("back to {kind}", kind=names.kind(kind))
        case fx.GoToNext(kind):
            return gettext("to next {kind}", kind=names.kind(kind))
        case fx.RepeatMove():
            return gettext("same move again")
        case fx.MissTurns(1):
            return gettext("miss a turn")
        case fx.MissTurns(count):
            return ngettext("miss {count} turn", "miss {count} turns", count)
        case fx.Wait("rescue"):
            return gettext("wait for rescue")
        case fx.Wait("doubles"):
            return gettext("wait for doubles")
        case fx.Wait(number):
            return gettext("wait for {number}", number=number)
        case fx.Lose(resource, None):
            return gettext("lose all {things}", things=names.resource(resource))
        case fx.Take(resource, None):
            return gettext("steal all {things}", things=names.resource(resource))
        case fx.Take(resource, int(count)):
            return gettext("steal {amount}", amount=names.amount(resource, count))
        case fx.Give(resource, None):
            return gettext("give all {things}", things=names.resource(resource))
        case fx.Give(resource, int(count)):
            return gettext("give {amount}", amount=names.amount(resource, count))
        case fx.Swap():
            return gettext("swap places")
        case fx.Draw():
            return gettext("draw a card")
        case fx.Ask():
            return gettext("answer a question")
        case fx.Either():
            return gettext("your choice")
        case fx.MayPay(amounts):
            return gettext("may pay {amounts}", amounts=names.amounts(amounts))
        case fx.IfHave(amounts):
            return gettext("have {amounts}?", amounts=names.amounts(amounts))
        case fx.RollAgain() | fx.Gain() | fx.Lose() | fx.Win():
            return clause(effect, names, roller)
    return ""
