"""The form of an own game's title, way to win, resources and turn."""

from dataclasses import replace
from functools import partial

from printplay.games.custom.design import effects, fields, rules_resources, rules_roll, rules_win
from printplay.games.custom.design.changes import with_key
from printplay.games.custom.design.effects_verbs import has_doubles, totals
from printplay.games.custom.design.effects_words import words_of_game
from printplay.games.custom.keys import MOST_PAWNS, MOST_PLAYERS
from printplay.games.designer import Field, GameText, Group

COMMANDS = {**rules_resources.COMMANDS, **rules_roll.COMMANDS}
QUESTIONS = {"effect": effects.answer}

_OVERSHOOTING = (
    ("reach", "Stop at the end"),
    ("bounce", "Count the rest back"),
    ("exact", "Do not move"),
)
_MEETING = (
    ("share", "Share the space"),
    ("bump", "Send it to Start"),
    ("swap", "Swap places"),
    ("block", "Go back again"),
)


def form(game: GameText) -> Group:
    groups = [
        _about(game),
        rules_win.group(game),
        rules_resources.group(game),
        rules_roll.group(game),
        rules_roll.special_rolls(game),
        *([_moving(game)] if game.board.graph else []),
    ]
    return Group("rules", "Rules", groups=groups)


def _about(game: GameText) -> Group:
    keys = words_of_game(game).keys
    least, most = keys.players
    story = "A sentence or two for the rule sheet."
    controls = [
        fields.text(("title",), "Title", keys.title),
        fields.text(("tagline",), "Tagline", keys.tagline, placeholder="A line under the title"),
        fields.lines(("story",), "Story", keys.story, placeholder=story),
        _players(game, "least", "Fewest players", least),
        _players(game, "most", "Most players", most),
    ]
    players = f"{least} to {most} players" if least < most else f"{most} player{'s' * (most > 1)}"
    summary, details = f"{keys.title}, for {players}", {"glyph": "format-title"}
    return Group("about", "Title and players", controls, summary=summary, details=details)


def _players(game: GameText, end: str, label: str, value: int) -> Field:
    field = fields.choice(("players", end), label, value, fields.numbers(1, MOST_PLAYERS))
    return replace(field, change=partial(_with_players, game, end))


def _with_players(game: GameText, end: str, typed: object) -> str:
    """The other end gives way."""
    count, (least, most) = (
        fields.whole_number(typed, 1, MOST_PLAYERS),
        words_of_game(game).keys.players,
    )
    players = [count, max(count, most)] if end == "least" else [min(count, least), count]
    return with_key(game, ("players",), players)


def _moving(game: GameText) -> Group:
    words = words_of_game(game)
    keys = words.keys
    leaving = [("", "Any roll"), *((str(total), f"Only a {total}") for total in totals(words))]
    leaving += [("doubles", "Only doubles")] * has_doubles(words)
    pawns = keys.pawns if words.board.may_have_pawns else 0
    counts = fields.numbers(1 if keys.win else 0, MOST_PAWNS)
    controls = [
        fields.choice(("pawns",), "Pawns each", pawns, counts, usual="1" if keys.win else ""),
        fields.choice(("leave-start",), "Leaving Start", keys.leave_start or "", leaving),
        fields.choice(("meeting",), "Landing on a rival", keys.meeting, _MEETING, usual="share"),
        fields.choice(
            ("finish",), "Rolling past the end", keys.finish, _OVERSHOOTING, usual="reach"
        ),
    ]
    summary = f"{pawns} each. On a rival: {dict(_MEETING)[keys.meeting].lower()}"
    return Group("moving", "Pawns", controls, summary=summary, details={"glyph": "chess-pawn"})
