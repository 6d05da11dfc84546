"""An effect in the words of a game's file, for logs and the names of actions."""

from printplay.engine.ruleset import effects as fx


def spelt(effect: fx.Effect, is_within: bool = False) -> str:
    """A semicolon would end the choice or the condition that an effect `is_within`."""
    match effect:
        case fx.Steps(count):
            return f"forward {count}" if count >= 0 else f"back {-count}"
        case fx.GoTo(space):
            return f"go to {space}"
        case fx.GoToNext(kind, is_back):
            return f"go to {'previous' if is_back else 'next'} {kind}"
        case fx.MissTurns(count):
            return "miss a turn" if count == 1 else f"miss {count} turns"
        case fx.Wait(until):
            return f"wait for {until}"
        case fx.Gain(resource, count):
            return f"gain {count} {resource}"
        case fx.Lose(resource, count):
            return f"lose {count or 'all'} {resource}"
        case fx.Take(resource, count, rival):
            return f"take {count or 'all'} {resource} from {rival}"
        case fx.Give(resource, count, rival):
            return f"give {count or 'all'} {resource} to {rival}"
        case fx.Swap(rival):
            return f"swap with {rival}"
        case fx.Draw(deck):
            return f"draw {deck}"
        case fx.Either(effects):
            return " or ".join(spelt(option, True) for option in effects)
        case fx.InOrder(effects):
            is_plain = not any(part for effect in effects for part in [*fx.parts_of(effect)][1:])
            joiner = ", " if is_plain or is_within else "; "
            return joiner.join(map(spelt, effects)) or "do nothing"
        case fx.Ask() | fx.MayPay() | fx.IfHave():
            otherwise = f"; else {spelt(effect.otherwise, True)}" if effect.otherwise else ""
            return f"{_condition(effect)}: {spelt(effect.then, True)}{otherwise}"
    return {fx.RepeatMove: "repeat move", fx.RollAgain: "roll again", fx.Win: "win"}[type(effect)]


def _condition(effect: fx.Ask | fx.MayPay | fx.IfHave) -> str:
    if isinstance(effect, fx.Ask):
        return f"ask {effect.deck}"
    amounts = " and ".join(f"{count} {resource}" for resource, count in effect.amounts)
    return f"{'may pay' if isinstance(effect, fx.MayPay) else 'if have'} {amounts}"
