"""The values and the pictured entries of the rule sheet, whose text is in templates/rules."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from printplay.art.boards.legend import legend_text, legend_tile
from printplay.art.pages.rule_sheet import RuleFacts
from printplay.core.i18n import gettext, join_and, join_or, join_sentences, player_count
from printplay.draw.shapes import Scene, Stroke
from printplay.draw.text.markup import escape_markup
from printplay.engine.ruleset import effects as fx
from printplay.engine.ruleset.model import Dice, Have, Laps, Most, Reach
from printplay.games.custom.art.card_fields import asked_decks
from printplay.games.custom.art.cards import DeckArt
from printplay.games.custom.art.effect_pictures import effect_picture
from printplay.games.custom.art.families import alike, side_by_side, space_families
from printplay.games.custom.art.legend import legend_picture
from printplay.games.custom.art.list_words import task
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.art.roll_entries import roll_entry
from printplay.games.custom.art.rollers import Spinner
from printplay.games.custom.art.rule_conditions import Conditions, conditions, grid_conditions
from printplay.games.custom.art.tokens import token_face
from printplay.games.custom.art.wording import Wording
from printplay.games.custom.board import START, CustomBoard, SpaceKeys
from printplay.themes.theme import Theme, ThemeEntry

Entry = tuple[Scene, str]

_PICTURE, _CARD_PICTURE, _WIDEST_PICTURES = 10.0, 18.0, 27.0
_LONGEST_SHORT_STORY = 240  # it goes above the columns, with the goal


@dataclass
class RuleWriter:
    """`players` are the numbers that the kit has pieces for."""

    board: CustomBoard
    looks: Looks
    words: Wording
    theme: Theme
    players: range
    spinner: Spinner | None
    decks: Mapping[str, DeckArt]

    def __post_init__(self) -> None:
        self._rules, self._names = self.board.ruleset, self.words.names
        self._kinds = {space.kind: space for space in self._rules.spaces.values()}

    def facts(self, of_the_kit: Conditions) -> RuleFacts:
        """`of_the_kit` has the conditions that depend on the kit's parts."""
        rules = self._rules
        keys = {
            "faces": list(self._faces()),
            "rolls": [roll_entry(r, rules, self.words, self.theme) for r in rules.roll_rules],
            "spaces": list(self._spaces()),
            "decks": list(self._decks()),
            "unexplained": list(self._unexplained()),
            "resources": list(self._resources()),
            "parts": [],
        }
        values = self._values()
        questions = [
            card.question for deck in self.decks.values() for card in deck.cards if card.question
        ]
        words = list(self.board.words.values())
        holding = {
            **conditions(rules, self.players),
            **of_the_kit,
            **grid_conditions(self.board),
            "specials": keys["spaces"],
            "cards": rules.decks,
            "decks": len(rules.decks) > 1,
            "story": values["story"],
            "seating": values["seating"],
            "lanes": self.board.keys.homes,
            "safe-places": values.get("shared"),
            "starting": values["starting"],
            "own-stops": values["stops"],
            "asks": questions,
            "answer-key": any(question.answer for question in questions),
            "words": words,
            "word-answers": any(item.answer for item in words),
            "unanswered": not all(question.answer for question in questions),
        }
        return RuleFacts(values, {name for name, holds in holding.items() if holds}, keys, {})

    def _values(self) -> dict[str, object]:
        rules, names, keys = self._rules, self._names, self.board.keys
        goal = self.words.goal()
        is_short = len(keys.story) <= _LONGEST_SHORT_STORY and "\n" not in keys.story
        short_story = keys.story if is_short else ""
        starting = tuple((key, each.start) for key, each in rules.resources.items() if each.start)
        awaited = {each.until for each in rules.effects() if isinstance(each, fx.Wait)}
        numbers = sorted(until for until in awaited if isinstance(until, int))
        # Where the user's words describe a space, ours do not say that moves stop there.
        stops = [k for k, space in self._kinds.items() if space.stops and keys.spaces[k].text]
        values: dict[str, object] = {
            "goal": join_sentences(short_story, goal and f"**{goal}**") or self._about(),
            "story": "" if short_story else keys.story,
            "players": player_count(self.players),
            "pawns": rules.pawns,
            "dice": rules.roll.number if isinstance(rules.roll, Dice) else 1,
            "starting": names.amounts(starting),
            "awaited": join_or([*numbers, *[gettext("doubles")] * ("doubles" in awaited)]),
            "start": names.kind(START),
            "leave": rules.leave_start,
            "seating": self._seating(),
            "task": task(self.board.words.values()),
            "again": self.words.brief(fx.RollAgain()),
            "stops": join_or(map(self._every, stops)),
            **self._goal_values(),
        }
        if not isinstance(rules.roll, Dice) and isinstance(face := rules.roll.faces[0], fx.Draw):
            values["roll-deck"] = names.deck(face.deck)
        if rules.spaces:
            start = next(iter(rules.spaces))
            shared = [names.place(start)]
            if keys.starts:  # a yard is no place to meet
                shared = [self._every(START)] * any(len(path) == 1 for path in keys.starts)
            if isinstance(rules.goal, Reach) and rules.pawns > 1:
                shared.append(names.place(rules.goal.space))
            shared += [self._every(kind) for kind, each in self._kinds.items() if each.is_safe]
            values |= {"origin": names.place(start), "shared": join_or(dict.fromkeys(shared))}
        return values

    def _seating(self) -> str:
        """Who plays, for each number of players that leaves seats empty."""
        seats, sentences = len(self._rules.seats), []
        for count in (count for count in self.players if 1 < count < seats):
            pawns = (self.theme.pawns[seat].name for seat in self._rules.seats_taken(count))
            sentences.append(
                gettext(
                    "With {count} players, use {pawns}.",
                    count=count,
                    pawns=join_and(f"**{escape_markup(name)}**" for name in pawns),
                )
            )
        return join_sentences(*sentences)

    def _about(self) -> str:
        return self.board.keys.tagline or gettext("What is in this kit, and how to set it out.")

    def _every(self, kind: str) -> str:
        return gettext("any {kind} space", kind=self._names.kind(kind))

    def _goal_values(self) -> dict[str, object]:
        names = self._names
        match self._rules.goal:
            case Reach(space, amounts):
                return {"target": names.place(space), "needed": names.amounts(amounts)}
            case Have(amounts):
                counted = join_and(names.resource(key) for key, _ in amounts)
                return {"needed": names.amounts(amounts), "counted": counted}
            case Laps(laps):
                return {"laps": laps}
            case Most(resource, rounds):
                return {"rounds": rounds, "counted": names.resource(resource)}
        return {}

    def _faces(self) -> Iterator[Entry]:
        for effect, name in self.spinner.labels.items() if self.spinner else ():
            assert self.spinner
            tile = legend_tile(_PICTURE, self.spinner.colour_of(effect), "", self._edge)
            art = effect_picture(effect, self.looks, _PICTURE * 0.8).at(1, 1)
            sentence = self.words.sentence(effect)
            words = sentence if name == self.words.brief(effect) else legend_text(name, sentence)
            yield Scene.of(_PICTURE, _PICTURE, tile, art), words

    @property
    def _edge(self) -> Stroke:
        return Stroke(self.theme.palette.ink, 0.3)

    def _tile(self, entry: ThemeEntry, keys: SpaceKeys) -> Scene:
        return legend_picture(entry, keys, _PICTURE, self.theme.palette)

    def _spaces(self) -> Iterator[Entry]:
        tables, looks, palette = self.board.keys.spaces, self.looks, self.theme.palette
        told = [kind for kind in tables if kind in self._kinds and self.words.space_text(kind)]
        for kinds, name, text in space_families(told, self.words):
            tiles = [
                legend_picture(looks.spaces[k], tables[k], _PICTURE, palette, looks.ground(k))
                for k in kinds
            ]
            yield _together(tiles), legend_text(name, text)

    def _decks(self) -> Iterator[Entry]:
        drawn = {each.deck for each in self._rules.effects() if isinstance(each, fx.Draw)}
        used, texts = asked_decks(self._rules) | drawn, dict[str, str]()
        for key, deck in self._rules.decks.items():
            if key not in used:
                continue  # the user's own words say what it is for
            use = gettext("Take the top card, and do what it says.") if key in drawn else ""
            if deck.discards:
                after = gettext(
                    "Put used cards face up in a pile of their own. When the deck runs out, "
                    "shuffle them to make a new one."
                )
            else:
                after = gettext("After using a card, **shuffle it back** into the deck.")
            texts[key] = join_sentences(use, after)
        for keys in alike(texts, texts.get):
            is_all = 1 < len(keys) == len(self._rules.decks)
            name = gettext("Each deck") if is_all else join_or(map(self._names.deck, keys))
            tiles = [self._tile(self.looks.decks[key], SpaceKeys()) for key in keys]
            yield _together(tiles), legend_text(name, texts[keys[0]])

    def _unexplained(self) -> Iterator[Entry]:
        cards = (card for deck in self.decks.values() for card in deck.unexplained())
        for same in alike(cards, lambda card: card[1]):
            faces = [face.as_picture().scaled(_CARD_PICTURE / max(face.size)) for face, _ in same]
            yield _together(faces), same[0][1]

    def _resources(self) -> Iterator[Entry]:
        limits = {key: resource.max for key, resource in self._rules.resources.items()}
        for keys in alike(limits, limits.get):
            entries = (self.looks.resources[key] for key in keys)
            tokens = [token_face(ThemeEntry("", e.colour, e.icon)).as_picture() for e in entries]
            amounts = tuple((key, limits[key]) for key in keys)
            most = self._names.amounts(amounts)
            text = gettext("You can never have more than **{amount}**.", amount=most)
            yield _together([token.scaled(_PICTURE / token.width) for token in tokens]), text


def _together(pictures: Sequence[Scene]) -> Scene:
    block = side_by_side(pictures, 4 if len(pictures) == 4 else 3)
    widest = _WIDEST_PICTURES * (1.4 if len(pictures) == 4 else 1)
    return block.scaled(widest / block.width) if block.width > widest else block
