"""Captain America on a screen, in the theme's words."""

from printplay.engine.events import Event, Happened, LostTurn, Moved, Used
from printplay.games.captain_america.rules import BOUNCE
from printplay.games.presenter import PawnLook, Presenter


class CaptainAmericaPresenter(Presenter):
    def space(self, space: int | str) -> str:
        kind = self.artwork.board.nodes[space]["kind"]
        if kind in ("start", "finish"):
            return self.worded(f"{{the {kind}}}")
        return self.numbered("space", space, None if kind == "yellow" else kind)

    def piece(self, piece: str) -> str:
        return self.worded(f"{{{piece.lower()}}}")

    def pawn(self, seat: int, piece: str) -> PawnLook:
        return PawnLook(icon=self.theme.pieces[piece.lower()].icon)

    def count(self, name: str, number: int) -> str:
        return f"{self.piece(name.removesuffix(' held'))} held" if number else ""

    def phrase(self, event: Event) -> str | None:
        match event:
            case Moved(piece=piece):
                return self.worded(f"moves {{the {piece.lower()}}}")
            case Used(feature=feature):
                return "bounces a rival" if feature == BOUNCE else "gets an extra spin"
            case LostTurn():
                return "cannot move"
            case Happened(what="freed"):
                return self.worded("frees the piece that is nearer {the start}")
        return None
