import re
import shutil
from pathlib import Path

import numpy as np
import pymupdf_fonts
import pytest
from game_lists import BOARD_GAMES, LIST_GAMES
from PIL import Image
from support import ROOT, all_text, pages_of, picture_of, run

import printplay
from printplay.themes.nouns import english_plural

BOARD = "choppah-whirlpool"
HEAD = 'format = 1\ngame = "choppah"\n'
RED, GREEN = (255, 0, 0), (0, 255, 0)


def theme(body, name="my.toml", head=HEAD):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(head + body, encoding="utf-8")
    return name


def built(choice, only, source=BOARD):
    run("build", source, "--theme", choice, "--only", only, "--format", "pdf")
    return Path("output/kit.pdf")


def refusal(choice, *flags):
    message = run("build", *flags or [BOARD], "--theme", choice, status=2).stderr
    assert not Path("output").exists()
    return message


def square_mm_of(colour, page, within=8):
    return (np.abs(picture_of(page, 1) - colour).max(axis=2) < within).sum()


def test_the_pirate_kit_has_no_word_of_the_jungle_and_the_same_board():
    text = all_text(built("pirates", "front,map,tiles,cards,pawns,rules,backs"))
    layout = Path("output/layout.toml").read_bytes()
    jungle = "chopp|helicopter|jungle|tunnel|trail|advance|retreat|vines|mud|bridge|opportunity"
    assert not re.findall(rf"{jungle}|cover fire|decoy|rest up|frag|\bhide|\{{", text, re.I)
    for words in ("reach the Treasure", "a Shark directly after a Fair wind", "12 Mischief cards"):
        assert words in text
    assert "The parrot is flapping" in text and "What are brakes?" in text
    sea = square_mm_of((0x16, 0x83, 0xB4), pages_of("output/kit.pdf")[1], 30)  # it is shaded
    assert sea > 3_000

    assert "Cover Fire" in all_text(built("default", "rules"))
    assert Path("output/layout.toml").read_bytes() == layout


def test_a_theme_changes_only_what_it_names_and_is_read_again_when_edited():
    def pawns(body):
        printplay.build(BOARD, theme=Path(theme(body)), only="pawns", formats="pdf")
        return all_text("output/kit.pdf")

    text = pawns('[pawns.2]\nname = "Yak"\ncolour = "#f00"')
    assert "1 Owl" in text and "2 Yak" in text and "12 Rabbit" in text and "Dolphin" not in text
    assert square_mm_of(RED, pages_of("output/kit.pdf")[0]) > 250
    assert "2 Dolphin" in pawns('[pawns.1]\nname = "Emu"')


def test_fonts_last_for_one_build():
    Path("face.ttf").write_bytes(pymupdf_fonts.myfont("ubuntu"))
    before = built("default", "cards").read_bytes()
    assert b"Ubuntu" not in before
    own = built(theme('[fonts]\ndisplay = "face.ttf"'), "cards").read_bytes()
    assert b"Ubuntu" in own and b"Lilita" not in own
    assert built("default", "cards").read_bytes() == before


def test_pictures_fill_their_places_and_are_found_beside_the_file_that_names_them():
    places = 'pictures = { banner = "a.png", back = "a.png" }\n[spaces]\n'
    places += 'mud.picture = "a.png"\nvines.picture = "a.png"\n[cards.decoy]\npicture = "b.jpg"'
    theme(places, "art/base.toml")
    Image.new("RGB", (30, 20), RED).save("art/a.png")
    Image.new("RGB", (30, 20), GREEN).save("art/b.jpg")
    choice = theme('extends = "art/base.toml"\n[spaces.vines]\nicon = "ghost"')
    front, tiles, cards, *rest = pages_of(built(choice, "front,tiles,cards,backs"))
    assert square_mm_of(RED, front) > 10_000
    assert sum(square_mm_of(RED, page) for page in rest) > 12 * 4_200
    assert square_mm_of(RED, tiles) == pytest.approx(38 * 38 * 0.7, rel=0.15)  # the mud alone
    assert 3 * 1_000 < square_mm_of(GREEN, cards) < 3 * 58 * 40


def test_an_icon_for_the_goal_replaces_the_helicopter_everywhere():
    choice = theme('[spaces.helicopter]\nname = "Ark"\nicon = "square"\ncolour = "#0f0"')
    front, _, _, backs, _ = pages_of(built(choice, "front,map,rules,backs"))
    assert square_mm_of(GREEN, front) > 1_000 and square_mm_of(GREEN, backs) > 9 * 250
    assert square_mm_of((0xE2, 0x57, 0x1B), backs) == 0
    text = all_text("output/kit.pdf")
    assert "toward the Ark" in text and "The Ark goes last" in text and "helicopter" not in text


def test_only_known_placeholders_are_filled():
    typed = "{steps} to {a advance} {steps.real} {0} {} {nope} {steps:9} }{"
    choice = theme(f'[cards.decoy]\ntext = "{typed}"\n[rules]\ngoal = "Reach {{x}} {{mud}} {{"')
    text = all_text(built(choice, "rules"))
    assert "3 to an Advance {steps.real} {0} {} {nope} {steps:9} }{" in text
    assert "Reach {x} Stuck in mud {" in text


@pytest.mark.parametrize(
    "pair",
    [
        *("Fox/Foxes", "Witch/Witches", "Boss/Bosses", "Walrus/Walruses", "Hero/Heroes"),
        *("Pony/Ponies", "Monkey/Monkeys", "Wolf/Wolves", "Knife/Knives", "Chief/Chiefs"),
        *("Mouse/Mice", "House/Houses", "Snowman/Snowmen", "Human/Humans", "Sheep/Sheep"),
        *("Ox/Oxen", "baddie/baddies", "Rhino/Rhinos", "Tomato/Tomatoes", "Bones/Bones"),
        *("Bag of Gold/Bags of Gold", "black card/black cards", "FOX/FOXES", "R2/R2s", "/"),
    ],
)
def test_a_plural_is_guessed_by_the_rules_of_english(pair):
    singular, plural = pair.split("/")
    assert english_plural(singular) == plural


def test_a_name_with_no_plural_gets_one_in_every_spelling_of_the_placeholder(untimed):
    body = '[pieces.criminal]\nname = "Fox"\n[rules]\ngoal = "1 {criminal}s 2 {plural criminal}"'
    choice = theme(body, head='game = "capital-punishment"\n')
    text = all_text(built(choice, "front,board,pieces,rules", "capital-punishment-short-round"))
    assert "1 Foxes 2 Foxes" in text and "Foxes go forward" in text and "foxs" not in text.lower()


def test_a_theme_gives_the_forms_of_its_names_and_a_new_name_drops_them():
    sample = shutil.copy(ROOT / "tests/formats/theme-1-forms/capital-punishment.toml", "base.toml")
    text = all_text(built(sample, "rules", "capital-punishment-short-round"))
    for words in ("Heirs Apparent go", "Springing an Heir", "Special loci", "along Hill Road"):
        assert words in text
    body = 'extends = "base.toml"\n[pieces.criminal]\nname = "Pony"'
    choice = theme(body, head='game = "capital-punishment"\n')
    text = all_text(built(choice, "rules", "capital-punishment-short-round"))
    assert "Ponies go" in text and "Springing a Pony" in text and "Cacti go" in text


def test_a_misspelt_placeholder_or_icon_is_a_warning():
    body = '[cards]\ndecoy.text = "Go {step} :skul: {steps}"\nfrag.text = "{steps} to {the mud}"'
    said = run("build", BOARD, "--theme", theme(body), "--only", "cards").stderr.splitlines()
    assert len(said) == 3 and all(line.startswith("Warning: my.toml, line") for line in said)
    assert "Did you mean 'skull'" in said[0] and "Did you mean {steps}" in said[1]
    assert "'cards.frag.text': {steps} stands for nothing here" in said[2]
    assert run("build", BOARD, "--theme", "pirates", "--only", "cards").stderr == ""


def test_spider_mans_swing_can_be_renamed_on_the_board():
    choice = theme('[words]\nswing = "fire"', head='format = 1\ngame = "spider-man"\n')
    built(choice, "board", "spider-man-midtown")
    text = all_text("output/board.pdf")
    assert "FIRE" in text and "SWING" not in text


def test_words_turn_black_or_white_to_suit_their_ground():
    page = pages_of(built(theme('[palette]\naccent = "#16422f"'), "rules"))[0]
    aside = picture_of(page, 3)[27:60, 480:590]  # "How to play", on a band of that same colour
    assert aside.min(axis=2).max() > 240 and np.median(aside, axis=(0, 1)).tolist() == [22, 66, 47]


def test_the_gallery_takes_a_theme_file():
    run("generate", "choppah", "--gallery", "--theme", theme('extends = "pirates"\ntitle = "Arr"'))
    assert all_text("output/gallery.pdf").startswith("Arr Choose a board")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('titel = "x"', ["line 3", "Did you mean 'title'"]),
        ('[spaces.tunel]\nname = "x"', ["line 3", "unknown space", "Did you mean 'tunnel'"]),
        ('[cards."Cover Fire"]\nname = "x"', ["line 3", "Did you mean 'cover-fire'"]),
        ('[spaces.mud]\ncolor = "red"', ["line 4", "Did you mean 'colour'"]),
        ('[spaces.mud]\nflavour = "x"', ["line 4", "no use for 'flavour'"]),
        ("[cards.decoy]\nsteps = 9", ["line 4", "'cards.decoy.steps'", "unknown key"]),
        ('[palette]\ntitle = "x"', ["line 4", "above its first [table]"]),
        ('[palette]\nmid = "teel"', ["line 4", "'palette.mid'", "Did you mean 'teal'"]),
        ('[palette]\npaper = "navy"', ["line 4", "'palette.paper'", "'ink'", "4.5"]),
        ('[pawns.3]\nicon = "skul"', ["line 4", "'pawns.3.icon'", "Did you mean 'skull'"]),
        ('[pawns.3]\nicon = ""', ["line 4", "no icon"]),
        ('[pawns.13]\nname = "x"', ["line 3", "unknown pawn '13'"]),
        ('pawns = [{ name = "x" }]', ["line 3", "[pawns.1]"]),
        ('[words]\ndeck = { plural = "x" }', ["line 4", "'words.deck'", "needs a name"]),
        ('[words.deck]\nname = "x"\nplurals = "y"', ["line 5", "Did you mean 'plural'"]),
        ('[pawns.1]\nplural = "x"', ["line 4", "no use for 'plural'"]),
        ("title = 7", ["line 3", "text in quotes"]),
        ('title = " "', ["line 3", "cannot be empty"]),
        ('title = "ሀ"', ["line 3", "U+1200", "--font", "[fonts]"]),
        ('scenery = "see"', ["line 3", "Did you mean 'sea'"]),
        ('[pictures]\nbanner = "no.png"', ["line 4", "no picture file 'no.png'"]),
        ('[pictures]\nback = "my.toml"', ["line 4", "'pictures.back'", "PNG or JPEG"]),
        ('[fonts]\nbold = "no.ttf"', ["line 4", "'fonts.bold'", "no such font"]),
        ('extends = "pirate"', ["line 3", "Did you mean 'pirates'"]),
        ('extends = "my.toml"', ["line 3", "leads back to my.toml"]),
        ('[pawns.9]\nname = "Quartermasters"', ["line 4", "'pawns.9.name'", "does not fit"]),
        ('[cards.frag]\nbrief = "Miss your next turn"', ["line 4", "'cards.frag.brief'", "fit"]),
        (f'[rules]\nstory = "{"Once more. " * 90}"', ["line 4", "'rules.story'", "Shorten"]),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_a_mistake_is_named_with_its_place_and_fix(body, expected):
    message = refusal(theme(body))
    assert all(words in message for words in ["my.toml, line", *expected]), message


def test_mistakes_of_a_kind_are_told_together():
    message = refusal(theme('titel = "Ghosts"\n[palette]\ninc = "black"'))
    assert "line 3, key 'titel'" in message and "line 5, key 'palette.inc'" in message
    message = refusal(theme('[palette]\nink = "inky"\n[spaces.mud]\nicon = "gloop"'))
    assert "line 4, key 'palette.ink'" in message and "line 6, key 'spaces.mud.icon'" in message
    message = refusal(theme("".join(f'key{n} = ""\n' for n in range(500))))
    assert message.count("my.toml, line") == 10 and "There are more" in message


def test_a_mistake_is_traced_to_the_extended_file_that_has_it():
    theme('\n[palette]\nink = "inky"', "base.toml")
    assert "base.toml, line 5, key 'palette.ink'" in refusal(theme('extends = "base.toml"'))


def test_a_theme_must_suit_its_game():
    assert "key 'game': is missing" in refusal(theme("", head=""))
    assert "is for 'choppah', not for batman" in refusal(theme('extends = "pirates"'), "batman")
    choice = theme('[spaces.street]\npicture = "a.png"', head='game = "batman"\n')
    assert "no use for 'picture' here" in refusal(choice, "batman")


def test_text_that_is_too_long_does_not_wait_for_a_search(monkeypatch):
    monkeypatch.setattr("printplay.playtesting.simulator.Simulator.play", None)
    choice = theme('[pawns.1]\nname = "Quartermasters"')
    assert "'pawns.1.name'" in refusal(choice, "choppah", "--minutes", "10")


@pytest.mark.parametrize("game", LIST_GAMES)
def test_every_key_of_format_1_still_works_in_a_list_game(game, untimed):
    shutil.copytree(ROOT / "tests" / "formats" / "theme-1", "themes")
    Image.new("RGB", (8, 8), RED).save("themes/red.png")
    text = all_text(built(f"themes/{game}.toml", "front", game))
    assert text.startswith("SAMPLE T2") and "C3" in text and "{" not in text
    assert square_mm_of(RED, pages_of("output/kit.pdf")[0]) > 5_000  # the banner


@pytest.mark.parametrize("game", BOARD_GAMES)
def test_every_key_of_format_1_still_works_and_no_old_name_is_left(game):
    shutil.copytree(ROOT / "tests" / "formats" / "theme-1", "themes")
    Path("themes/face.ttf").write_bytes(pymupdf_fonts.myfont("ubuntu"))
    Image.new("RGB", (8, 8), RED).save("themes/red.png")
    layout = ROOT / "tests" / "formats" / f"{game}-1.toml"
    text = all_text(built(f"themes/{game}.toml", "rules", layout))
    old = "helicopter|tunnel|batcave|batboat|hideout|goblin|chapter|baddie|falcon|criminal|liberal"
    assert text.startswith("Sample How to play") and not re.findall(rf"{old}|\{{", text, re.I)
    assert square_mm_of(RED, pages_of("output/kit.pdf")[0]) > (50 if game == "custom" else 100)
