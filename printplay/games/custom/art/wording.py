"""A game's effects, spaces and goal in plain words, for its board, cards and rule sheet.

Every result is markup, in which the user's names are escaped. The sentences are put together from
whole commands, so a translator sees each command, and each way of joining them, as one message.
"""

from functools import cached_property, reduce

from printplay.core.i18n import gettext, join_or, join_sentences
from printplay.draw.text.markup import escape_markup
from printplay.engine.ruleset import effects as fx
from printplay.engine.ruleset.model import Reach, Space
from printplay.games.custom.art.clauses import clause, few_words
from printplay.games.custom.art.goals import goal_sentence
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.art.names import MatchingNames, Names, roller_of
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.prices import is_charged
from printplay.themes.placeholders import capitalised

_MOST_BRIEF_WORDS = 4
_BRANCHING = fx.Either | fx.Ask | fx.MayPay | fx.IfHave


class Wording:
    def __init__(self, board: CustomBoard, looks: Looks, names: Names | None = None) -> None:
        self._board, self._rules, self._looks = board, board.ruleset, looks
        self.names = names or Names(board, looks)
        self.roller = roller_of(self._rules.roll)

    def sentence(self, effect: fx.Effect | None) -> str:
        """One or more whole sentences. A choice or a condition within another is in brackets."""
        if effect is None:
            return ""
        if isinstance(effect, fx.Win):
            return gettext("You win the game!")
        if _is_simple(effect):
            return capitalised(self._ending(effect))
        if isinstance(effect, fx.InOrder):
            return self._in_order(effect)
        if isinstance(effect, fx.Either):
            return self._either(effect)
        assert isinstance(effect, fx.Ask | fx.MayPay | fx.IfHave)
        return join_sentences(self._if_so(effect), self._if_not(effect))

    def brief(self, effect: fx.Effect | None) -> str:
        """Two to four words, or "" if it cannot be said in so few."""
        return _if_short(capitalised(few_words(effect, self.names, self.roller)))

    def offer(self, effect: fx.MayPay) -> str:
        """A price and what it buys, on two lines, or "" if either takes too many words."""
        price, reward = self.brief(effect), self.brief(effect.then)
        if not (price and reward and _is_simple(effect.then)) or effect.otherwise:
            return ""
        return gettext("{price}:\n{reward}", price=price, reward=reward)

    def space_text(self, kind: str) -> str:
        """All that a kind of space does, or "" if it does nothing."""
        return join_sentences(self._also(kind), self._rules_text(kind), self._price(kind))

    def general_text(self, kind: str) -> str:
        """The same, but with no name for the deck or resource that the kind is named after."""
        names = MatchingNames(self._board, self._looks, kind)
        return Wording(self._board, self._looks, names).space_text(kind)

    def _also(self, kind: str) -> str:
        kinds = [self.names.kind(other) for other in self._space(kind).counts_as]
        if not kinds or self._own_text(kind):
            return ""
        return gettext("It counts as any {kind} space.", kind=join_or(kinds))

    def _price(self, kind: str) -> str:
        """Nothing if an effect charges the price, and so says it already."""
        keys = self._board.keys.spaces.get(kind)
        if not keys or not keys.price or is_charged(str(keys.price), self._space(kind)):
            return ""
        return gettext("Price: {price}.", price=escape_markup(str(keys.price)))

    def _rules_text(self, kind: str) -> str:
        if own := self._own_text(kind):
            return own
        space = self._space(kind)
        passing = landing = ""
        if space.on_pass:
            passing = gettext(
                "Whenever you pass or land here, {action}", action=self._ending(space.on_pass)
            )
        if space.do and space.on_pass:
            landing = gettext("If you land here, also {action}", action=self._ending(space.do))
        elif space.do and self._is_only_the_goal(kind):
            landing = gettext("If you have not won, {action}", action=self._ending(space.do))
        return join_sentences(
            gettext("Stop here, even if you have steps left.") if space.stops else "",
            passing,
            landing or self.sentence(space.do),
            gettext("Pawns are safe here, and may share it.") if space.is_safe else "",
        )

    def space_brief(self, kind: str) -> str:
        """What to print on a space of that kind, or "" to leave it to the legend."""
        if own := self._own_text(kind):
            return _if_short(own)
        space = self._space(kind)
        if space.on_pass:
            words = "" if space.do else few_words(space.on_pass, self.names, self.roller)
            return words and _if_short(gettext("Pass: {action}", action=words))
        if space.stops:
            words = few_words(space.do, self.names, self.roller)
            both = words and _if_short(gettext("Stop: {action}", action=words))
            return both or gettext("Stop here")
        if space.do:
            return self.brief(space.do)
        return gettext("Safe here") if space.is_safe else ""

    def goal(self) -> str:
        """How to win, in one sentence, or "" for a print-only game."""
        return goal_sentence(self._rules, self.names)

    @cached_property
    def _spaces(self) -> dict[str, Space]:
        return {space.kind: space for space in self._rules.spaces.values()}

    def _is_only_the_goal(self, kind: str) -> bool:
        goal = self._rules.goal
        return isinstance(goal, Reach) and self._board.of_kind(kind) == [goal.space]

    def _space(self, kind: str) -> Space:
        return self._spaces.get(kind, Space(kind))

    def _own_text(self, kind: str) -> str:
        keys = self._board.keys.spaces.get(kind)
        return keys.text if keys else ""

    def _clause(self, effect: fx.Effect) -> str:
        if not isinstance(effect, fx.InOrder):
            return clause(effect, self.names, self.roller)
        return reduce(
            lambda first, second: gettext("{first} and then {second}", first=first, second=second),
            map(self._clause, effect.effects),
        )

    def _ending(self, effect: fx.Effect) -> str:
        """The effect as the end of a sentence, with its full stop."""
        if _is_simple(effect):
            return gettext("{action}.", action=self._clause(effect))
        if isinstance(effect, fx.Either) and not any(map(_has_parts, effect.effects)):
            return self._one_of(effect)
        return gettext("do this: ({sentences})", sentences=self.sentence(effect))

    def _in_order(self, effect: fx.InOrder) -> str:
        sentences = [self.sentence(effect.effects[0])]
        for index, part in enumerate(effect.effects[1:], 1):
            if not _is_simple(effect.effects[index - 1]):
                sentence = gettext("Then, in any case, {action}", action=self._ending(part))
            elif _is_simple(part):
                sentence = gettext("Then {action}", action=self._ending(part))
            else:
                sentence = gettext("Then: {sentences}", sentences=self.sentence(part))
            sentences.append(sentence)
        return join_sentences(*sentences)

    def _one_of(self, effect: fx.Either) -> str:
        options = reduce(
            lambda first, second: gettext("{first}, or {second}", first=first, second=second),
            map(self._clause, effect.effects),
        )
        return gettext("choose: {options}.", options=options)

    def _either(self, effect: fx.Either) -> str:
        if not any(map(_has_parts, effect.effects)):
            return capitalised(self._one_of(effect))
        first, *others = map(self._ending, effect.effects)
        return join_sentences(
            gettext("Choose one. Either {action}", action=first),
            *(gettext("Or {action}", action=other) for other in others),
        )

    def _if_so(self, effect: fx.Ask | fx.MayPay | fx.IfHave) -> str:
        action = self._ending(effect.then)
        if isinstance(effect, fx.Ask):
            return gettext(
                "Answer a question from the {deck} deck. If you are right, {action}",
                deck=self.names.deck(effect.deck),
                action=action,
            )
        values = {"amounts": self.names.amounts(effect.amounts), "action": action}
        if isinstance(effect, fx.IfHave):
            return gettext("If you have at least {amounts}, {action}", values)
        if _has_parts(effect.then):
            return gettext("You may pay {amounts}. If you pay, {action}", values)
        return gettext("You may pay {amounts} to {action}", values)

    def _if_not(self, effect: fx.Ask | fx.MayPay | fx.IfHave) -> str:
        if effect.otherwise is None:
            return ""
        action = self._ending(effect.otherwise)
        if isinstance(effect, fx.Ask):
            return gettext("If you are wrong, {action}", action=action)
        if isinstance(effect, fx.MayPay):
            return gettext("If you do not pay, {action}", action=action)
        return gettext("If you do not have enough, {action}", action=action)


def _has_parts(effect: fx.Effect) -> bool:
    return isinstance(effect, fx.InOrder | _BRANCHING)


def _is_simple(effect: fx.Effect) -> bool:
    """Whether it has no choice and no condition, and so can be said as one command."""
    return not any(isinstance(part, _BRANCHING) for part in fx.parts_of(effect))


def _if_short(words: str) -> str:
    # French sets its colons off with a no-break space, which starts no word.
    return words if len(words.replace("\xa0", "").split()) <= _MOST_BRIEF_WORDS else ""
