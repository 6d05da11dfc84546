"""The messages of the ready-made layouts, found by noting what printing them looks up."""

from gettext import NullTranslations
from pathlib import Path

from printplay.core.i18n import using_language
from printplay.core.ready_made import CONTEXT, context_of
from printplay.core.tomlfile import TomlFile
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.art.names import Names
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.file import read_game
from printplay.games.custom.file.faults import Faults
from printplay.games.registry import find_game

Entry = tuple[str, str | tuple[str, str]]  # a context, and a message or its singular and plural


class _Noting(NullTranslations):
    """It translates each text to one that it will not note again."""

    def __init__(self) -> None:
        super().__init__()
        self.noted: dict[Entry, None] = {}

    def pgettext(self, context: str, message: str) -> str:
        if not context.startswith(CONTEXT) or message.endswith("~"):
            return message
        self.noted[context, message] = None
        return f"{message}~"

    def npgettext(self, context: str, singular: str, plural: str, count: int) -> str:
        self.noted[context, (singular, plural)] = None
        return singular


def layout_messages(path: Path) -> list[Entry]:
    file = TomlFile.read(path)
    game, name = file.data["game"], file.data.get("name")
    if not name:
        return []
    context = context_of(game, name, file.data)
    return [(context, name), *(_starter_messages(file, context) if game == "custom" else ())]


def _starter_messages(file: TomlFile, context: str) -> dict[Entry, None]:
    folder, theme = file.path.parent, find_game("custom").theme("default").theme
    graph = read_game(file.data, folder, "", Faults(file), lay_out=False)
    with using_language(language := _Noting()):
        board = CustomBoard(graph, context)
        names = Names(board, Looks(board, theme))
        for space in board.nodes:
            board.name_of(space)
        for resource in board.keys.resources:
            names.resource(resource)
        for part in (board.keys.parts or {}).values():
            if part["kind"] == "rulebook":
                board.starter_words.markdown(Path(part["file"]).read_text(encoding="utf-8"))
        if str(board.keys.theme).endswith(".toml"):
            for pawn in TomlFile.read(Path(board.keys.theme)).data.get("pawns", {}).values():
                board.starter_words(pawn["name"], "pawn")
    return language.noted
