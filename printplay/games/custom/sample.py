"""The shipped game that `custom` stands for when no file is named."""

from printplay.core.resources import data_folder
from printplay.core.tomlfile import TomlFile
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.file import read_game
from printplay.games.custom.file.faults import Faults
from printplay.games.custom.file.keys import read_keys
from printplay.games.custom.keys import GameKeys


def _source() -> TomlFile:
    return TomlFile.read(data_folder("layouts") / "custom-treasure-island.toml")


def sample_keys() -> GameKeys:
    """Enough to list the game, without loading networkx."""
    source = _source()
    return read_keys(source.data, source.path.parent, "", Faults(source)).keys


def sample_board() -> CustomBoard:
    """It is not laid out, since each of its variants has paths of its own."""
    source = _source()
    return CustomBoard(
        read_game(source.data, source.path.parent, "", Faults(source), lay_out=False)
    )
