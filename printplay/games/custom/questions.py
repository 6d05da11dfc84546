"""Dealing a user's questions into the question decks of a game of their own, by category."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from string import ascii_uppercase
from typing import Any

from printplay.board.model import Graph
from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Hint, Message
from printplay.core.items import Item, ItemList
from printplay.core.messages import counted, first_few, listing, quoted
from printplay.core.ready_made import context_of
from printplay.engine.ruleset.effects import Ask
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.keys import LONGEST_NAME, MOST_CARDS
from printplay.games.custom.starter_words import StarterWords
from printplay.games.custom.subjects import icon_for, name_from
from printplay.tables import name_key

_TABLES = ("decks", "spaces", "resources")


def question_decks(board: CustomBoard) -> list[str]:
    """The decks that an effect asks, and those that hold nothing but questions."""
    asked = {effect.deck for effect in board.ruleset.effects() if isinstance(effect, Ask)}
    return [
        key
        for key, deck in board.keys.decks.items()
        if key in asked or all("question" in card and "do" not in card for card in deck.cards)
    ]


def add_questions(graph: Graph, listed: ItemList) -> Iterator[str]:
    """Replace the graph's tables with ones that have the questions, and yield notes."""
    board = CustomBoard(graph)
    names = {key: board.keys.decks[key].name or name_from(key) for key in question_decks(board)}
    if not names:
        raise InputError(
            Message(
                f"{board.keys.title} has no deck for ",
                Argument("questions"),
                '. Add [decks.quiz] to its file, with a card, and give some spaces do = "ask quiz: '
                "forward 2\". Or build 'custom-quiz-wheel' or 'race'.",
            )
        )
    for table in _TABLES:
        graph.graph[table] = {key: dict(entry) for key, entry in graph.graph[table].items()}
    if len(names) == 1:
        ((key, name),) = names.items()
        topics = listed.categories or [""] * len(listed.items)
        _fill(graph, key, [*map(_card, listed.items, topics)], listed)
        yield f"The deck {quoted(name)} now has the list's {counted(len(topics), 'question')}."
    else:
        yield from _fill_several(graph, names, listed)
    if unanswered := sum(not item.answer for item in listed.items):
        yield (
            f"The key has no answer for {counted(unanswered, 'question')}. To give one, put it in "
            "a column headed Answer, or after a | on the question's line."
        )


def restore_questions(graph: Graph, original: Graph) -> None:
    """Give the decks the cards, names and icons that they have in the original."""
    now, then = graph.graph, original.graph
    decks = [key for key in question_decks(CustomBoard(original)) if key in now["decks"]]
    now["decks"] = now["decks"] | {key: then["decks"][key] for key in decks}
    for table in ("spaces", "resources"):
        now[table] = dict(now[table])
        for key, entry in then[table].items():
            if key in now[table] and any(
                _is_named_after(key, deck, then["decks"]) for deck in decks
            ):
                now[table][key] = now[table][key] | {f: entry[f] for f in ("name", "icon")}
    restore_labels(graph, original, decks)


def restore_labels(graph: Graph, original: Graph, spaces: Collection[str]) -> None:
    now, then = graph.graph.pop("labels", {}), original.graph.get("labels", {})
    labels = {space: (then if space in spaces else now).get(space) for space in graph}
    if any(labels.values()):
        graph.graph["labels"] = {space: label for space, label in labels.items() if label}


def _is_named_after(key: str, deck: str, decks: Collection[str]) -> bool:
    """'art-badge' is named after the deck 'art', but not if there is a deck 'art-badge'."""
    within = [each for each in decks if f"-{each}-" in f"-{key}-"]
    return deck == max(within, key=len, default=None)


def _fill_several(graph: Graph, names: Mapping[str, str], listed: ItemList) -> Iterator[str]:
    groups = _by_category(listed, len(names)) if listed.categories else _dealt(listed, len(names))
    if not listed.categories:
        yield (
            f"The list has no categories, so its questions were dealt round the {len(names)} "
            "decks. To sort them by subject, add a column headed Category."
        )
    named = _named_decks(graph, names, list(groups))
    spare = (key for key in names if key not in named.values())
    decks = {category: named.get(category) or next(spare) for category in groups}
    told = []
    for category, key in decks.items():
        _fill(graph, key, [*map(_card, groups[category])], listed)
        is_renamed = category not in named
        if is_renamed:
            _rename(graph, key, names[key], category)
        was = f", in place of {quoted(names[key])}" * is_renamed
        name = category if is_renamed else names[key]
        told.append(f"{quoted(name)} ({len(groups[category]):,}{was})")
    yield f"Questions in each deck: {listing(told)}."
    if kept := [quoted(names[key]) for key in spare]:
        yield (
            f"The game has {len(names)} decks, and the list fills {len(groups)}. The game's own "
            f"questions stay in {listing(kept)}. To replace them, give the list {len(kept)} more "
            f"{'category' if len(kept) == 1 else 'categories'}."
        )


def _by_category(listed: ItemList, decks: int) -> dict[str, list[Item]]:
    """Case, spacing, accents and a full stop make no difference. The first spelling is the name."""
    groups: dict[str, list[Item]] = {}
    spellings: dict[str, str] = {}
    for item, row, category in zip(listed.items, listed.rows, listed.categories, strict=True):
        if not 0 < len(category) <= LONGEST_NAME:
            fault = f"a category of over {LONGEST_NAME} letters. Shorten it."
            fault = fault if category else "no category. Fill in its cell."
            raise InputError(f"{listed.file}, row {row}: {quoted(item.name)} has {fault}")
        groups.setdefault(spellings.setdefault(_loosely(category), category), []).append(item)
    if len(groups) > decks:
        sizes = [f"{quoted(name)} ({len(items):,})" for name, items in groups.items()]
        shown = listing(sizes) if len(sizes) <= 2 * decks else first_few(sizes, ", ")
        mixed = Hint(" Or mix them all, with ", Argument("use", "category=none"), ".")
        raise InputError(
            Message(
                f"{listed.file} has {len(groups):,} categories, and the game has {decks} decks: "
                f"{shown}. Merge or remove some, to have {len(groups) - decks:,} fewer.",
                mixed,
            )
        )
    return groups


def _dealt(listed: ItemList, decks: int) -> dict[str, list[Item]]:
    if (count := len(listed.items)) < decks:
        raise InputError(
            f"{listed.file} has {counted(count, 'question')}, and the game has {decks} decks to "
            f"fill. Add {decks - count} more, or a column headed Category to fill only some."
        )
    return {f"Quiz {ascii_uppercase[n]}": [*listed.items[n::decks]] for n in range(decks)}


def _loosely(name: str) -> str:
    """Signs are kept, since '+' and '-' may be all that tells two categories apart."""
    return "".join(name_key(c) or c.strip() for c in name.rstrip("."))


def _named_decks(graph: Graph, names: Mapping[str, str], groups: Sequence[str]) -> dict[str, str]:
    """The deck that each category names, in the singular or in the kit's language too."""
    translated = StarterWords(context_of("custom", None, graph.graph))
    found: dict[str, str] = {}
    for ending in ("", "s"):
        for key, name in names.items():
            known = {_loosely(each).removesuffix(ending) for each in (name, translated(name))}
            alike = (c for c in groups if _loosely(c).removesuffix(ending) in known)
            if key not in found.values() and (new := [c for c in alike if c not in found]):
                found[new[0]] = key
    return found


def _card(item: Item, title: str = "") -> dict[str, Any]:
    card = {"title": title, "question": item.prompt, "answer": item.answer}
    card_with = card | {"choices": list(item.choices), "picture": item.picture}
    return {field: value for field, value in card_with.items() if value}


def _fill(graph: Graph, key: str, cards: list[dict[str, Any]], listed: ItemList) -> None:
    """Cards that have an effect are part of the rules, and stay."""
    deck = graph.graph["decks"][key]
    deck["cards"] = cards + [card for card in deck["cards"] if "do" in card]
    deck.pop("notes", None)  # on the list that these replace
    if (total := sum(card.get("copies", 1) for card in deck["cards"])) > MOST_CARDS:
        raise InputError(
            f"{listed.file} makes a deck of {total:,} cards, and the limit is {MOST_CARDS:,}. "
            "Split it."
        )


def _rename(graph: Graph, deck: str, old: str, new: str) -> None:
    """The spaces and tokens that are named after the deck follow it. Keys stay, for the effects."""
    tables = graph.graph
    old_icon = tables["decks"][deck].get("icon", "")
    new_icon = icon_for(
        new, {each.get("icon", "") for each in tables["decks"].values()} - {old_icon}
    )
    tables["decks"][deck] |= {"name": new, "icon": new_icon}
    labels = tables.get("labels", {})
    if deck in graph and labels.get(deck, {}).get("name", old) == old:  # the end of its spoke
        labels = {**labels, deck: {**labels.get(deck, {}), "name": new}}
        tables["labels"] = {space: labels[space] for space in graph if space in labels}
    word = re.compile(rf"(?<!\w){re.escape(old)}(?!\w)", re.IGNORECASE)
    for key, entry in (*tables["spaces"].items(), *tables["resources"].items()):
        if _is_named_after(key, deck, tables["decks"]):
            name = entry.get("name") or name_from(key)
            entry["name"] = word.sub(lambda _: new, name, count=1)
            if old_icon and entry.get("icon") == old_icon:
                entry["icon"] = new_icon
