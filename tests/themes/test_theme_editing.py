import re
import tomllib
from pathlib import Path

import pymupdf_fonts
import pytest
from PIL import Image
from support import ROOT

import printplay
from printplay.art.kit import KitSettings
from printplay.core.confinement import confined_to
from printplay.core.errors import InputError
from printplay.core.resources import theme_files
from printplay.core.toml_editing import rewritten
from printplay.draw.geometry import Size
from printplay.games.registry import find_game, game_for, game_names
from printplay.jobs.init import theme_file
from printplay.themes import editing
from printplay.themes.editing import changed, extending, for_game, new_theme
from printplay.themes.form import describe, labelled
from printplay.themes.labels import Labels

FILE = Path("theme.toml")
CHOPPAH = find_game("choppah")
SAMPLES = {"colour": "#123456", "icon": "ghost", "picture": "dot.png", "font": "own.ttf"}


@pytest.fixture(autouse=True)
def files():
    FILE.write_text(new_theme(CHOPPAH, "pirates"))
    Image.new("RGB", (8, 8), "red").save("dot.png")


def fields(game=CHOPPAH, theme=FILE, unused=()):
    groups = describe(game, theme, unused).groups
    return {".".join(field.path): field for group in groups for field in group.fields}


def change(key, value, game=CHOPPAH):
    FILE.write_text(changed(game, FILE, key.split("."), value), encoding="utf-8")


def sample(key, field):
    if key in ("palette.paper", "palette.light"):
        return "#fefefe"
    return field.choices[-1][0] if field.choices else SAMPLES.get(field.kind, 'Zoë’s "x"')


@pytest.mark.parametrize("name", game_names())
def test_every_field_can_be_set_and_read_back(name):
    game = find_game(name)
    Path("own.ttf").write_bytes(pymupdf_fonts.myfont("spacemo"))
    offered = fields(game, "default")
    document = tomllib.loads(new_theme(game))
    for key, field in offered.items():  # as `changed` does, but with one check for them all
        editing.put(document, field.path, sample(key, field), "inherited")
    FILE.write_text(rewritten(new_theme(game), document), encoding="utf-8")

    assert game.theme(FILE).theme.palette.ink == "#123456"
    now = fields(game)
    assert {k: (now[k].value, now[k].is_own) for k in offered} == {
        key: (sample(key, field), True) for key, field in offered.items()
    }
    for field in offered.values():
        editing.put(document, field.path, None, "inherited")
    FILE.write_text(rewritten(FILE.read_text("utf-8"), document), encoding="utf-8")
    assert not any(field.is_own for field in fields(game).values())


@pytest.mark.parametrize("name", game_names())
def test_labels_are_plain_and_tell_the_fields_apart(name):
    for theme in {"default", [*theme_files(name)][-1]}:
        offered = fields(find_game(name), theme).values()
        labels = [field.label for field in offered]
        assert not [label for label in labels if labels.count(label) > 1]
        assert not [label for label in labels if re.search(r"[{\[_]|\w\.\w", label)]
        assert not any(field.is_own for field in offered)


def test_a_game_with_no_labels_of_its_own_gets_them_from_its_names():
    path = ROOT / "examples/puddles/printplay_puddles/templates/themes/puddles.toml"
    labels = Labels("puddles", tomllib.loads(path.read_text(encoding="utf-8")))
    assert labels.label("spaces.puddle.colour") == "Puddle space: colour"
    assert labels.label("pawns.2.icon") == "Pawn 2: icon"


def test_a_field_keeps_its_label_and_knows_what_it_inherits():
    FILE.write_text(new_theme(CHOPPAH))
    change("spaces.helicopter.name", "Owl")
    now = fields()
    name, phrase = now["spaces.helicopter.name"], now["spaces.helicopter.phrase"]
    assert (name.label, name.value, name.inherited) == (
        "Da Choppah tile: name",
        "Owl",
        "Da Choppah",
    )
    assert (phrase.value, phrase.is_own) == ("the Owl", False)
    assert now["scenery"].choices == (("jungle", "Jungle"), ("sea", "Sea"))
    assert list(now)[:2] == ["title", "tagline"]


def test_comments_and_order_are_kept_and_putting_back_leaves_no_trace():
    text = '# Us\ngame = "choppah"\ntitle = "A"  # short\n\n[pawns]\n# Mum\n2 = { name = "Yak" }\n'
    FILE.write_text(text)
    change("title", "B")
    assert FILE.read_text() == text.replace('"A"', '"B"')
    for key in ("tagline", "pawns.2.icon", "pawns.3.name", "cards.frag.name"):
        change(key, "ghost")
        assert fields()[key].value == "ghost"
        change(key, None)
    assert FILE.read_text().split() == text.replace('"A"', '"B"').split()
    FILE.write_text('game = "choppah"\n[palette]\n# ink = "navy"\nmid = "red"\n')
    change("palette.mid", None)
    assert FILE.read_text() == 'game = "choppah"\n[palette]\n# ink = "navy"\n'


@pytest.mark.parametrize(
    "body",
    [
        'spaces.mud.name = "Bog"\npalette.mid = "red"\n',
        'spaces = { mud = { name = "Bog" } }\n',
        '[spaces.mud]\nname = "Bog"\n[palette]\n[spaces.lost]\nname = "Fog"\n',
        '[spaces]\nmud.name = "Bog"\nlost.name = "Fog"\n',
        theme_file("choppah")["theme.toml"].decode().partition('game = "choppah"')[2],
    ],
    ids=["dotted", "inline", "scattered", "dotted in a table", "from init"],
)
def test_any_way_of_writing_tables_can_be_edited(body):
    FILE.write_text('game = "choppah"\n' + body, encoding="utf-8")
    keys = ("spaces.vines.name", "spaces.mud.brief", "tagline", "cards.frag.name")
    expected = {key: field.value for key, field in fields().items() if field.is_own}
    for key in keys:
        change(key, "New")
    change("spaces.mud.name", None)
    expected.pop("spaces.mud.name", None)
    own = {key: field.value for key, field in fields().items() if field.is_own}
    assert own == expected | dict.fromkeys(keys, "New")


def test_a_word_takes_a_plural_and_a_card_takes_several_last_lines():
    game = find_game("captain-america")
    FILE.write_text(new_theme(game))
    change("words.helper.plural", "Cacti", game)
    change("words.helper", "Cactus", game)
    assert game.theme(FILE).theme.tagline == "With the Falcon and the Cacti"
    FILE.write_text(new_theme(CHOPPAH))
    change("cards.frag.flavour", "One\r\n\r\nTwo\n")
    assert CHOPPAH.theme(FILE).theme.cards["frag"].flavours == ("One", "Two")


@pytest.mark.parametrize("is_broken", [False, True])
@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("title", " ", "“Title”: cannot be empty. Write a name."),
        ("pawns.1.colour", "bleen", "“Pawn 1: colour”: 'bleen' is not a colour."),
        ("pawns.1.picture", "no.png", "“Pawn 1: picture”: there is no picture file 'no.png'."),
        ("fonts.display", "dot.png", "“Title font”: dot.png: is not a font"),
        ("tagline", "\U00013000", "add a font that has it with “Font for other alphabets”."),
        ("backgrounds.veil", "95%", "“Fade the board’s picture”: '95%' is not"),
    ],
)
def test_a_bad_value_is_refused_by_its_label(key, value, message, is_broken):
    FILE.write_text(new_theme(CHOPPAH) + 'icon = "no-such"\n' * is_broken)
    with confined_to(Path.cwd()), pytest.raises(InputError) as refusal:
        changed(CHOPPAH, FILE.absolute(), key.split("."), value)
    assert message in str(refusal.value)
    assert not re.search(r"toml|--|\bkey\b|\[|=|/", str(refusal.value))


def test_colours_that_cannot_be_read_are_named_by_their_labels():
    with pytest.raises(InputError, match="Darken “Text colour”, or lighten “Background colour”"):
        change("palette.paper", "black")


def test_a_theme_with_two_faults_is_told_by_labels_and_mended_one_at_a_time():
    FILE.write_text(new_theme(CHOPPAH) + 'icon = "no-such"\n[spaces.retreat]\ncolour = "bleen"')
    with pytest.raises(InputError) as refusal:
        CHOPPAH.theme(FILE)
    lines = labelled(CHOPPAH, FILE, refusal.value.message).splitlines()
    assert [line.partition("”")[0] for line in lines] == ["“Emblem", "“Retreat tile: colour"]
    change("icon", None)
    change("spaces.retreat.colour", "red")
    change("tagline", "To {the helicoptor}")
    (warning,) = CHOPPAH.theme(FILE).warnings
    assert labelled(CHOPPAH, FILE, warning).startswith("“Tagline”: {the helicoptor} stands for")


def test_changes_move_to_another_theme_and_need_no_file():
    text = changed(CHOPPAH, Path("new.toml"), ["title"], "Ours", for_game(CHOPPAH, FILE, ""))
    FILE.write_text(extending(CHOPPAH, Path("new.toml"), "pirates", text))
    theme = CHOPPAH.theme(FILE).theme
    assert (theme.title, theme.scenery) == ("Ours", "sea")
    assert describe(CHOPPAH, FILE).extends == "pirates"
    with pytest.raises(InputError, match="pirates"):
        new_theme(CHOPPAH, "pirate")
    with pytest.raises(InputError, match="no field"):
        change("extends", "default")


def test_what_cannot_change_a_boards_kit_is_not_offered():
    def offered(layout):
        game = game_for(board := printplay.load(layout))
        return fields(game, "default", game.unused_theme_keys(board)).keys()

    race, own = offered("race-one-sheet"), offered(ROOT / "tests/formats/custom-1.toml")
    assert "words.in-short" in race and not race & {"cards.back.name", "pictures.banner"}
    assert "pawns.2.name" in own and not own & {"title", "tagline", "pawns.8.name"}


def test_fields_change_the_drawing():
    game = game_for(board := printplay.load("race-one-sheet"))
    FILE.write_text(new_theme(game))

    def banner():
        return game.artwork(board, KitSettings(game.theme(FILE).theme)).banner(Size(190, 60))

    before = repr(banner())
    assert repr(banner()) == before
    for key, value in [("scenery", "space"), ("palette.dark", "navy"), ("tagline", "Yaks")]:
        change(key, value, game)
        assert before != (before := repr(banner())), key


def test_a_theme_can_extend_a_file_whose_values_are_then_inherited():
    Path("base.toml").write_text(new_theme(CHOPPAH) + 'title = "Base"')
    FILE.write_text(new_theme(CHOPPAH, "base.toml"))
    assert (fields()["title"].value, fields()["title"].is_own) == ("Base", False)
    assert describe(CHOPPAH, FILE).extends == "base.toml"
