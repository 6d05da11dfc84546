"""What `check` and `build` tell of a deck's list, and of fields that are not printed."""

from pathlib import Path

import pytest
from support import run

import printplay

GAME = 'format = 1\ngame = "custom"\nwin = "have 2 coin"\nresources.coin = {}\n'
DRAWN = f'{GAME}roll = "draw omens"\n[decks.omens]\n'
ASKED = f'{GAME}roll = ["ask omens: gain 1 coin"]\n[decks.omens]\n'


def written(game, rows=None, encoding="utf-8"):
    if rows:
        Path("omens.csv").write_text(rows, encoding=encoding)
    Path("game.toml").write_text(game + 'list = "omens.csv"' * bool(rows), encoding="utf-8")
    return "game.toml"


def test_a_guessed_encoding_and_spare_columns_reach_check_and_build():
    rows = "Title,Name,Do,Artist,Flavur,_Mine\nCafé,Inn,gain 1 coin,Bo,Warm,x\n"
    file = written(DRAWN, rows, "cp1252")
    for result in (run("check", file), run("build", file)):
        assert "Windows-1252" in result.output and "the key 'encoding'" in result.output
        assert "'Name', 'Artist', 'Flavur'. Did you mean 'Flavour'?" in result.output
        assert "_Mine" not in result.output
    board = printplay.load(file)
    assert board.graph.graph["decks"]["omens"]["cards"] == [{"title": "Café", "do": "gain 1 coin"}]
    assert "warning" not in run("check", printplay.save(board, "saved.toml")).output


def test_a_slip_in_a_column_that_changes_play_is_still_refused():
    with pytest.raises(printplay.InputError, match=r"'Copis'.*Did you mean 'Copies'"):
        printplay.load(written(DRAWN, "Title,Do,Copis\nInn,gain 1 coin,3\n"))


def test_a_quiz_is_warned_of_only_what_it_loses():
    assert "warning" not in run("check", written(ASKED, "Question,Answer\n2+2?,4\n")).output
    rows = "Question,Answer,Time limit,Feedback\n2+2?,4,20,It is four\n"
    assert "'Time limit', 'Feedback'" in run("check", written(ASKED, rows)).output
    cards = 'cards = [{ question = "2+2?", answer = "4", cost = "3" }]'
    assert "printed without 'cost'" in run("check", written(ASKED + cards)).output


def test_fields_that_a_template_has_no_place_for_are_named():
    Path("own.toml").write_text(
        'format = 1\n[front]\nname = { text = "{title} {rank}", box = [5, 5, 50, 20] }\n'
    )
    card = '{ title = "Inn", do = "gain 1 coin", rank = "A", rarity = "rare", cost = 2 }'
    result = run("check", written(f'{DRAWN}template = "own.toml"\ncards = [{card}]'))
    assert "printed without 'rarity' and 'cost'," in result.output


def test_a_missing_template_is_one_problem():
    cards = 'cards = [{ do = "gain 1 coin" }, { do = "gain 2 coin" }]'
    result = run("check", written(f'{DRAWN}template = "gone.toml"\n{cards}'), status=1)
    assert result.output.count("gone.toml") == 1 and "template: In the deck" in result.output


def test_a_template_column_gives_each_card_its_design_and_is_saved():
    Path("mine.toml").write_text('format = 1\nextends = "token"', encoding="utf-8")
    rows = "Title,Template,Do,Attack\nInn,,gain 1 coin,\nOgre,Creature,gain 1 coin,3\n"
    board = printplay.load(written(DRAWN, rows + "Gem,mine,gain 2 coin,\n"))
    printplay.save(board, "saved.toml")
    assert 'template = "mine.toml"' in Path("saved.toml").read_text(encoding="utf-8")
    made = printplay.build("saved.toml", only="cards", formats="faces", dpi=30)
    assert "cards 75 × 105, cards-2 30 × 30" in " ".join(made.notes)
    assert len(list(Path("output/faces").glob("cards-back-*"))) == 1
    with pytest.raises(printplay.InputError, match=r"row 3.*Did you mean 'creature'"):
        printplay.load(written(DRAWN, rows.replace("Creature", "Creture")))
