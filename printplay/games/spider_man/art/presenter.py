"""Spider-Man on a screen, in the theme's words."""

from functools import cached_property

from printplay.draw.shapes import Scene
from printplay.draw.text.markup import plain_text
from printplay.engine.events import CountsChanged, Event, Rolled, SpunScore, Used
from printplay.games.presenter import Presenter, PrintedCard, Roll
from printplay.games.spider_man.art import cards
from printplay.games.spider_man.art.fight_spinner import segment_names
from printplay.games.spider_man.art.spaces import signed
from printplay.games.spider_man.rules import GOBLIN, HERO, card_key

_WORDS = {"Power": "{power}", "Smart": "{smart}", GOBLIN: "{the goblin}", HERO: "{hero}"}


class SpiderManPresenter(Presenter):
    @cached_property
    def _cards(self) -> dict[str, tuple[int, int]]:
        """Each card's Chapter, and its place in that deck."""
        decks = enumerate(self.artwork.board.story.deck_sizes, 1)
        return {card_key(n, card): (n, card) for n, size in decks for card in range(size)}

    def space(self, space: int | str) -> str:
        board = self.artwork.board
        node = board.nodes[space]
        if node["kind"] == "home":
            return self.worded(f"{{home}} {[*board.of_kind('home')].index(space) + 1}")
        if area := node.get("area"):
            return self.worded(f"{{the {area}}}")
        return self.numbered("space", space, node["kind"])

    def piece(self, piece: str) -> str:
        return self.worded(_WORDS.get(piece, piece))

    def count(self, name: str, number: int) -> str:
        return self.piece(name)

    def card(self, card: str) -> str:
        return self.printed_card(card).name

    def printed_card(self, card: str) -> PrintedCard:
        chapter, index = self._cards[card]
        entry = cards.card_entry(self.artwork.board.story, chapter, index, self.theme)
        name, text, _ = PrintedCard.of(entry, card)
        return PrintedCard(f"{self.worded(f'{{chapter-{chapter}}}')}: {name}", text, card)

    def picture(self, key: str) -> Scene | None:
        if key not in self._cards:
            return None
        return cards.face(self.artwork.board.story, *self._cards[key], self.theme)

    def roll(self, event: Event) -> Roll | None:
        if isinstance(event, SpunScore):
            return Roll([self._blow(event)], is_spin=True)
        return super().roll(event)

    def _blow(self, spin: SpunScore) -> str:
        names = segment_names(self.artwork.board.story.fight, spin.side == HERO, self.theme)
        return f"{plain_text(names[spin.segment])} {signed(spin.score)}"

    def phrase(self, event: Event) -> str | None:
        match event:
            case Used():  # a card, which is also drawn
                return ""
            case CountsChanged(counts=counts):
                return "has " + " and ".join(f"{n} {self.piece(name)}" for name, n in counts)
            case SpunScore(side=side, total=total):
                return f"spins {self._blow(event)} for {self.piece(side)} (total {signed(total)})"
            case Rolled(number=number, note="knockout"):
                return self.worded(f"rolls {number} for {{the knockout}}")
        return None
