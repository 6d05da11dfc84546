"""What a check tells of a user's own game, though it passes."""

from collections.abc import Iterator

from printplay.board.model import Problem, moves_of
from printplay.core.messages import counted, first_few, listing, quoted
from printplay.engine.ruleset import effects as fx
from printplay.games.custom import loops
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.cross import CROSS, is_cross, why_no_cross
from printplay.games.custom.deck_warnings import deck_warnings
from printplay.games.custom.flaw_messages import findings, labels
from printplay.games.custom.parts import NOTES
from printplay.games.custom.placement import is_shape_honoured
from printplay.games.custom.prices import label_warnings

_LONGEST = 200  # a lone player's mean turns. The classic ladders game takes 39
_TANGLE = 8  # bridges
_BOT_GAMES = 2
_QUICK_TO_SOLVE = 5_000  # states


def warnings(board: CustomBoard) -> Iterator[Problem]:
    if board.nodes and board.keys.shape in loops.SHAPES:
        if not loops.is_loop_drawn(board.graph):
            yield Problem("shape", loops.why_not_drawn(board.graph))
    elif board.nodes and board.keys.shape == CROSS:
        if not is_cross(board.graph):
            fix = why_no_cross(board.graph) or "Remove [placed] and all below it, to get one."
            yield Problem("shape", f"This board is not drawn as a cross, so its track winds. {fix}")
    elif board.nodes and board.keys.shape and not is_shape_honoured(board.graph):
        message = f"These paths cannot be drawn as a {board.keys.shape}, so the track winds."
        if board.keys.pinned:
            message = (
                f"A pinned track is not drawn as a {board.keys.shape}. Remove one or the other."
            )
        yield Problem("shape", message)
    if (bridges := sum(bool(move.get("crossing")) for *_, move in moves_of(board.graph))) > _TANGLE:
        message = (
            f"The paths need {bridges:,} bridges, so the board is hard to follow. Have fewer, or "
            'turn shortcuts into spaces that say "go to".'
        )
        yield Problem("tangled", message)
    yield from (Problem("list", note) for note in board.keys.notes or ())
    yield from label_warnings(board)
    yield from deck_warnings(board.keys)
    for part in (board.keys.parts or {}).values():
        code = "rulebook" if part["kind"] == "rulebook" else "list"
        yield from (Problem(code, note) for note in part.get(NOTES, ()))
    if board.ruleset.goal:
        yield from not_simulated(board)
        yield from _unused(board)
        yield from _over_max(board)
        yield from _poor_play(board)


def not_simulated(board: CustomBoard) -> Iterator[Problem]:
    """Spaces and cards with a `text` and no effect."""
    tables, ruleset = board.keys.spaces, board.ruleset
    kinds = [
        kind
        for kind, keys in tables.items()
        if keys.text and not (keys.do or keys.on_pass or keys.stop or keys.safe)
    ]
    names = [f"the space {quoted(kind)}" for kind in kinds]
    drawn = {effect.deck for effect in ruleset.effects() if isinstance(effect, fx.Draw)}
    for key in (key for key in board.keys.decks if key in drawn):
        cards = zip(board.keys.decks[key].cards, ruleset.decks[key].cards, strict=True)
        prose = [
            card.title or keys["text"] for keys, card in cards if keys.get("text") and not card.do
        ]
        names += [f"the card {quoted(name)} in {key}" for name in prose]
    if names:
        listed = listing(names) if len(names) <= 20 else first_few(names, ", ", 19)
        message = (
            f"Printed but not simulated: {listed}. The check and the bots follow only effects, "
            "so add a 'do' wherever the text changes play."
        )
        spaces = tuple(space for kind in kinds for space in board.of_kind(kind))
        yield Problem("not-simulated", message, spaces)


def _unused(board: CustomBoard) -> Iterator[Problem]:
    ruleset = board.ruleset
    used = {effect.deck for effect in ruleset.effects() if isinstance(effect, fx.Draw | fx.Ask)}
    for key in (key for key in ruleset.decks if key not in used):
        message = f'Nothing draws from the deck {quoted(key)}. Give a space: do = "draw {key}"'
        yield Problem("unused-deck", message)
    if fx.RollAgain() not in ruleset.effects():
        for rule in (rule for rule in ruleset.roll_rules if rule.doubles > 1):
            message = (
                f"Nobody can roll {rule.doubles} doubles in one turn. Add to [rolls]: "
                'doubles = "roll again"'
            )
            yield Problem("unused-roll", message)
    if unvisited := findings(board).unvisited:
        them = "it" if len(unvisited) == 1 else "them"
        message = (
            f"No pawn can ever land on {labels(board, unvisited, 'or')}. Move {them}, or change "
            "the paths or the roll."
        )
        if next(iter(board.nodes)) in unvisited:
            message += " The pawns that begin on Start have not landed there."
        yield Problem("unused-space", message, unvisited)


def _over_max(board: CustomBoard) -> Iterator[Problem]:
    """Prices and tests that ask for more than a player can hold."""
    ruleset = board.ruleset
    tests = (each for each in ruleset.effects() if isinstance(each, fx.MayPay | fx.IfHave))
    highest = dict(sorted(amount for test in tests for amount in test.amounts))
    for key, count in highest.items():
        if count > (most := ruleset.resources[key].max):
            message = (
                f"An effect asks for {count} {key}, but nobody can have more than {most}. Ask for "
                f"less, or give [resources.{key}] max = {count} or more."
            )
            yield Problem("over-max", message)


def _poor_play(board: CustomBoard) -> Iterator[Problem]:
    from printplay.engine.ruleset.analysis import analysis_of  # these import numpy
    from printplay.engine.ruleset.sampling import ROUNDS

    found = findings(board)
    if found.may_strand:
        message = (
            f"A pawn that waits for rescue on {labels(board, found.may_strand, 'or')} is out of "
            'the game once its rivals are past. Add a way back, or use "wait for 6".'
        )
        yield Problem("no-rescue", message, found.may_strand)
    fix = "Make the goal nearer, or the setbacks smaller."
    analysis, turns = analysis_of(board.ruleset), None
    if 0 < found.states <= _QUICK_TO_SOLVE:
        turns = analysis.rough_solo_turns
        turns = turns if turns and turns < _LONGEST / 2 else analysis.solo_turns
    if turns and turns > _LONGEST:
        figure = f"{turns:,.0f}" if turns <= 1e9 else "more than a billion"
        yield Problem("too-long", f"A lone player needs {figure} turns on average. {fix}")
    elif not turns and found.unfinished * 2 > found.games:
        games = f"{found.unfinished} of {counted(found.games, 'random game')}"
        if board.keys.grid:  # random moves wander there for ever, however near the goal is
            if _bots_finish(board, ROUNDS):
                return
            games = f"{_BOT_GAMES} games between sensible bots"
        yield Problem("too-long", f"{games} had no winner after {ROUNDS} rounds. {fix}")


def _bots_finish(board: CustomBoard, rounds: int) -> bool:
    from printplay.engine.bots import DEFAULT_BOT
    from printplay.engine.ruleset.engine import RulesetEngine
    from printplay.engine.simulate import SimulationConfig, play_out

    engine = RulesetEngine(board.ruleset)
    config = SimulationConfig([DEFAULT_BOT] * board.keys.players[0], 0, rounds)
    for number in range(_BOT_GAMES):
        play_out(engine, game := engine.start(config.players), config, number)
        if game.winner is not None:
            return True
    return False
