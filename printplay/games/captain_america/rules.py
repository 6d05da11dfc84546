"""The rules of play, which the board's check and the bots use too."""

from collections.abc import Sequence

from printplay.board.model import Graph
from printplay.core.i18n import translate_later
from printplay.engine.events import Happened, LostTurn, Moved, Spun, Used, ignore
from printplay.engine.exact import Outcomes
from printplay.engine.state import CHANCE, GameState, SeatView
from printplay.engine.track import Track

PLAYERS = range(2, 5)

# A player's actions are the two pieces. For CHANCE, an action is the number spun.
CAPTAIN, FALCON = PIECES = (0, 1)
_PIECE_NAMES = ("Captain", "Falcon")

BOUNCE, SPIN_AGAIN = translate_later("a bounce"), translate_later("an extra spin")


class CaptainAmericaTrack(Track):
    """A green space pushes a piece on, a red one holds it, and the finish needs an exact spin."""

    def __init__(self, graph: Graph) -> None:
        nodes = dict(graph.nodes(data=True))
        self.kinds = {space: node["kind"] for space, node in nodes.items()}
        # Each red space, with the spins that release a piece from it.
        self.reds = {
            n: node.get("release", ()) for n, node in nodes.items() if node["kind"] == "red"
        }
        greens = {n: node.get("advance", 0) for n, node in nodes.items() if node["kind"] == "green"}
        spinner = tuple(graph.graph["spinner"])
        super().__init__(graph.edges(data="kind"), spinner, "exact", (1,), pushes=greens)

    def frees(self, space: int, spin: int) -> bool:
        """Whether that spin releases a piece that is held on the space."""
        return spin in self.reds[space]

    def after_spin(self, space: int, spin: int, is_held: bool) -> int:
        """Where a piece ends up. It stays if the spin does not release it, or overshoots."""
        return space if is_held and not self.frees(space, spin) else self.after(space, spin)

    def bounce(self, space: int) -> int:
        """Where a piece is bounced to from a yellow space: the next space that is not yellow."""
        while self.kinds[space] == "yellow" and (ahead := self.landings[space][1]) is not None:
            space = ahead
        return space

    def outcomes(self, space: int) -> Outcomes:
        return [(self.after_spin(space, spin, space in self.reds), 1) for spin in self.rolls]


class State(GameState):
    """Piece p belongs to seat p // 2, and p ^ 1 is that seat's other piece.

    A spin that leaves no choice is carried out at once.
    """

    def __init__(self, track: CaptainAmericaTrack, starts: Sequence[int]) -> None:
        players = len(starts) // 2
        super().__init__(players, track.rolls, turns=1)
        self._track = track
        # A stack of what the last move has set off. Each entry is a piece, and the space that it
        # is bounced to, or None if it spins again.
        self._pending: list[tuple[int, int | None]] = []
        self.spin = 0  # while its player chooses a piece
        self.positions = list(starts)
        self.held = [False] * (2 * players)

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return (self.turns - 1) % self.players

    def apply(self, action: int) -> None:
        if action not in self._actions:
            raise self._illegal(action)
        if self.actor != CHANCE:
            piece = 2 * self.actor + action
            self.actor, self._actions = CHANCE, self._track.rolls
            self._move(piece, self.spin)
        elif self._pending:
            piece = self._pending.pop()[0]
            self.emit(Used(piece // 2, SPIN_AGAIN))
            self.emit(Spun(piece // 2, action))
            self._move(piece, action)
        else:
            self._begin_turn(action)
        while self._pending and self.winner is None and (bounce := self._pending[-1][1]):
            self._land(self._pending.pop()[0], bounce)
        if self.actor == CHANCE and not self._pending and self.winner is None:
            self.turns += 1

    def _begin_turn(self, spin: int) -> None:
        seat, track, positions = self.seat, self._track, self.positions
        self.emit(Spun(seat, spin))
        mine = (2 * seat, 2 * seat + 1)
        if self.held[mine[0]] or self.held[mine[1]]:
            held = [piece for piece in mine if self.held[piece]]
            rear = min(held, key=positions.__getitem__)
            if not track.frees(positions[rear], spin):
                self.emit(LostTurn(seat))
            elif len(held) == 1:
                self._move(rear, spin)
            else:
                self.held[rear] = False
                self.emit(Happened(seat, "freed"))
            return
        able = [piece for piece in mine if track.landings[positions[piece]][spin] is not None]
        if len(able) > 1:
            self.actor, self.spin, self._actions = seat, spin, PIECES
        elif able:
            self._move(able[0], spin)
        else:
            self.emit(LostTurn(seat))

    def _move(self, piece: int, spin: int) -> None:
        if (landing := self._track.landings[self.positions[piece]][spin]) is not None:
            self._land(piece, landing)

    def _land(self, piece: int, landing: int) -> None:
        seat, track, positions = piece // 2, self._track, self.positions
        if self.emit is not ignore:
            self.emit(Moved(seat, _PIECE_NAMES[piece % 2]))
            track.emit_landing(self.emit, seat, landing)
            if self.is_watched:
                track.emit_walk(self.emit, seat, piece % 2, positions[piece], landing)
        space = positions[piece] = track.rests[landing]
        self.held[piece] = space in track.reds
        if space == positions[piece ^ 1] == track.goal:
            self.winner, self._actions = seat, ()
        elif track.kinds[space] == "yellow" and positions.count(space) > 1:
            if positions[piece ^ 1] == space:
                self._pending.append((piece, None))
            # Rivals are bounced in order of play, so they go on the stack in reverse.
            for offset in range(1, len(positions) - 1):
                rival = (2 * seat - offset) % len(positions)
                if positions[rival] == space:
                    self.emit(Used(seat, BOUNCE))
                    self._pending.append((rival, track.bounce(space)))

    def roller(self) -> int:
        """A piece that is bounced onto its partner spins again, on a rival's turn."""
        return self._pending[-1][0] // 2 if self._pending else self.seat

    def chance_name(self) -> str:
        return "Spin again" if self._pending else "Spin"

    def action_spaces(self, action: int) -> tuple[int, int]:
        start = self.positions[2 * self.actor + action]
        landing = self._track.landings[start][self.spin]
        assert landing is not None
        return start, landing

    def _action_name(self, action: int) -> str:
        if self.actor == CHANCE:
            return f"Spin {action}"
        end = self.names.space(self.action_spaces(action)[1])
        return f"Move {self.names.piece(_PIECE_NAMES[action])} to {end}"

    def _seat_view(self, seat: int) -> SeatView:
        pieces = dict(enumerate(_PIECE_NAMES, 2 * seat))
        return SeatView(
            {name: self.positions[piece] for piece, name in pieces.items()},
            {f"{name} held": int(self.held[piece]) for piece, name in pieces.items()},
        )
