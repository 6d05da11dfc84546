"""Capital Punishment on a screen, in the theme's words."""

from printplay.engine.events import Event, Landed, Left, LostToken, LostTurn, Picked, Used, Won
from printplay.games.capital_punishment.board import ROOMS, STREET
from printplay.games.capital_punishment.rules import BY_PRISON, CAPTURE, RAID
from printplay.games.presenter import PawnLook, Presenter

_USES = {CAPTURE: "lands on a rival {criminal}", RAID: "raids {the life}"}


class CapitalPunishmentPresenter(Presenter):
    def space(self, space: int | str) -> str:
        kind = self.artwork.board.nodes[space]["kind"]
        if kind in ROOMS:
            return self.worded(f"{{the {kind}}}")
        if kind == "white":  # it has no number, but the blocks that lead to it have its letter
            return self.worded(f"{{white}} {str(space)[0]}")
        return self.numbered(self.worded("{block}"), space, None if kind == "block" else kind)

    def piece(self, piece: str) -> str:
        kind, space, number = piece.partition(" ")
        return self.worded(f"{{{kind.lower()}}}") + space + number

    def pawn(self, seat: int, piece: str) -> PawnLook:
        return PawnLook(icon=self.theme.pieces[piece.split()[0].lower()].icon)

    def count(self, name: str, number: int) -> str:
        return self.worded(f"{{{name.lower()}}}")

    def phrase(self, event: Event) -> str | None:
        match event:
            case Picked(piece=piece):
                return self.worded(f"moves {{a {piece.lower()}}}")
            case Left():
                return ""
            case Landed(space=space) if space == STREET:
                return self.worded("takes the {criminal} back to {the street}")
            case Used(feature=feature):
                return self.worded(_USES.get(feature, "takes {a shortcut}"))
            case LostToken():
                return self.worded("loses {a citizen}")
            case LostTurn():
                return "cannot move"
            case Won(ending=ending) if ending == BY_PRISON:
                return self.worded("wins, with all their {criminals} in {prison}")
            case Won():
                return self.worded("wins, as their rival has no {citizens} left")
        return None
