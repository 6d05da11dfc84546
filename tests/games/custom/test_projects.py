"""Features of an own game together, and the slips that people make in a whole project."""

import math
from pathlib import Path
from xml.etree import ElementTree

import pytest
import svgelements
from support import run

import printplay
from printplay.art.kit import KitSettings
from printplay.core.errors import InputError
from printplay.draw.text.bounds import placed_texts
from printplay.games.registry import game_for
from printplay.themes.theme import default_theme

SQUARE = '[board]\nshape = "square"\npaths = ["start 1..7 start"]\n'


def game(text, name="game.toml"):
    Path(name).write_text(f'format = 1\ngame = "custom"\n{text}', encoding="utf-8")
    return printplay.load(name)


def art_of(board):
    return game_for(board).artwork(board, KitSettings(default_theme("custom")))


def words_on(scene):
    return [each.text.text.strip() for each in placed_texts(scene.root)]


def test_a_guessed_encoding_of_labels_is_told_and_can_be_set():
    Path("a.csv").write_bytes("Space,Name\n1.0,Łódź\n".encode("cp1250"))
    (warning,) = printplay.check(game(f'{SQUARE}labels = "a.csv"')).warnings
    assert warning.code == "list" and "a.csv" in warning.message and "encoding" in warning.message
    board = game(f'{SQUARE}[board.labels]\nlist = "a.csv"\nencoding = "cp1250"\n2 = "Kiel"')
    assert [label["name"] for label in board.graph.graph["labels"].values()] == ["Łódź", "Kiel"]
    assert "notes" not in board.graph.graph


def test_a_count_keeps_off_spaces_that_have_a_name():
    board = game(f'{SQUARE}labels = {{ "1..3 5 6" = "Street" }}\n[spaces.chance]\ncount = 2')
    assert [n for n, kind in board.graph.nodes(data="kind") if kind == "chance"] == ["4", "7"]


def test_a_shared_mat_takes_its_tracks_and_slots_from_a_list():
    rows = 'Track,Slot,From,To,Cells,Copies\nHeat,,-1,1,,\nTime,,,,"Day, Night",\n,luck,,,,2\n'
    Path("mat.csv").write_text(rows, encoding="utf-8")
    board = game('decks.luck.cards = [{ title = "A" }]\n[parts.mat]\nlist = "mat.csv"\ncopies = 1')
    (mat,) = next(part for part in art_of(board).contents().parts if part.key == "mat").pieces
    assert " ".join(words_on(mat)) == "Mat Heat \N{MINUS SIGN}1 0 1 Time Day Night Luck Luck"


def test_a_game_in_prose_can_have_dice_and_no_pawns():
    board = game('roll = "2d6"\npawns = 0\nboard.grid = 3')
    printplay.save(board, "saved.toml")
    for each in (board, printplay.load("saved.toml")):
        art = art_of(each)
        assert [part.key for part in art.parts.loose_pieces()] == ["dice"]
        assert not art.parts.has_pawns


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('win = "1 lap"\npawns = 0\n' + SQUARE, "at least 1"),
        ('[parts.events]\nkind = "cards"', r"Write \[decks.events\]"),
        ('[board]\nshape = "hex"', 'hexes = "9x7"'),
        (SQUARE + "[pins]\nstart = [20, 20]", r"under \[placed.at\]"),
        (SQUARE + "[placed]\nstart = [20, 20]", r"under \[placed.at\]"),
        ("board.length = 9\n[placed.at]\nstart = [0.1, 0.8]", "percentages"),
        (SQUARE + '[board.labels]\nsheet = "Streets"', "no use without a 'list'"),
        ('[parts.mat]\nlist = "bad.csv"', r"bad.csv, row 2, column 'To': must be a whole number\."),
        ('[parts.mat]\nlist = "bad.csv"', "row 3: needs a name under either Track or Slot"),
    ],
)
def test_a_slip_is_told_with_its_fix(text, expected):
    Path("bad.csv").write_text("Track,To\nHeat,lots\n,4\n", encoding="utf-8")
    with pytest.raises(InputError, match=expected):
        game(text)


@pytest.mark.parametrize(("gold", "codes"), [(60, ["too-long"]), (5, [])])
def test_a_sampled_grid_is_too_long_only_if_sensible_bots_do_not_finish(gold, codes, monkeypatch):
    """A turn gains at most one, so 60 take over 50 rounds. Random moves seldom get 5."""
    monkeypatch.setattr("printplay.engine.ruleset.sampling.ROUNDS", 50)
    monkeypatch.setattr("printplay.engine.ruleset.sampling._MOST_GAMES", 5)
    text = f'win = "have {gold} gold"\nmeeting = "block"\nroll = [1]\nboard.grid = "6x4"\n'
    text += "resources = { gold.max = 9000, ore.max = 9000 }\n"
    text += '[spaces.mine]\nat = "F4"\ndo = "gain 1 gold, may pay 1 ore: gain 1 ore"'
    result = printplay.check(game(text))
    assert result.proof.startswith("Sampled")
    assert [warning.code for warning in result.warnings] == codes


@pytest.mark.parametrize(
    ("shape", "length"), [("hexagon", 10 * 30 / math.sqrt(3)), ("round", 2 * 30 * (math.pi - 0.25))]
)
def test_a_shaped_piece_is_cut_with_its_back_on_a_hinge(shape, length):
    game(f'[parts.tokens]\nshape = "{shape}"\nsize = 30\nback = "B"')
    run("build", "game.toml", "--only", "tokens", "--format", "cuts")
    (file,) = Path("output/cuts").iterdir()
    layers = {layer.get("id"): layer for layer in ElementTree.parse(file).getroot()}
    (cut,), (score,) = ([svgelements.Path(p.get("d")) for p in layers[n]] for n in ("cut", "score"))
    left, top, right, bottom = cut.bbox()
    assert cut.length(error=1e-3, min_depth=3) == pytest.approx(length, abs=2)
    assert score.point(0.5) == pytest.approx(complex(left + right, top + bottom) / 2, abs=0.1)


def test_a_page_of_score_sheets_is_not_split_for_nothing():
    game("[parts.tiles]\ncopies = 8\n[parts.score-sheet]")
    run("build", "game.toml", "--format", "cuts")
    assert len([*Path("output/cuts").iterdir()]) == 2
    assert [p.name for p in Path("output/cuts").glob("*score*")] == ["kit-03-score-sheet.svg"]


def test_a_games_folder_gives_variants():
    Path("mine").mkdir()
    game(SQUARE + "[spaces.a]\ncount = 1", "mine/game.toml")
    assert len(printplay.generate("mine", seed=1).graph) == 8
