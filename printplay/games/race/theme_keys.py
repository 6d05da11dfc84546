"""The keys of a theme that change nothing on one race's kit."""

from collections.abc import Iterator

from printplay.games.race.board import CARD, QUESTION_DECK, RaceBoard


def unused_keys(board: RaceBoard) -> Iterator[str]:
    has_cards = bool(board.of_kind(CARD))
    asks = has_cards and board.deck == QUESTION_DECK
    needs = {
        "title": not board.title,
        "cards spaces.draw-a-card": has_cards and not asks,
        "spaces.question words.if-right": asks,
        "pictures.back backgrounds.backs backgrounds.box": has_cards,
        "rules.spell rules.solve rules.read": bool(board.labels),
        "words.own-title words.own-rules": board.is_blank,
        "words.in-short words.spinner words.cut": board.is_one_sheet,
        "pictures.banner rules.footnote": not board.is_one_sheet,
        **{f"words.{way}-brief": board.finish == way for way in ("reach", "exact", "bounce")},
    }
    for keys, is_used in needs.items():
        yield from () if is_used else keys.split()
