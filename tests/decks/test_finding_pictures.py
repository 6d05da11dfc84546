"""Which file a picture's name means."""

import os
from contextlib import nullcontext
from pathlib import Path

import pytest
from card_sheets import card_picture, cards, colour_at, write, write_picture

import printplay
from printplay.core.confinement import allowed_path, confined_to
from printplay.draw.picture_search import find_picture
from printplay.tables.items.printable import read_items


@pytest.fixture(params=["free", "confined"])
def job(request):
    (folder := Path("job").absolute()).mkdir()
    with confined_to(folder) if request.param == "confined" else nullcontext():
        yield folder


def found(job, name, *files):
    for file in files:
        write(job / file, "")
    path = find_picture(name, job)
    return path and Path(os.path.relpath(path, job)).as_posix()


@pytest.mark.parametrize(
    "name", ["fox.png", "FOX", r"C:\Users\x\Card Art\fox.png", "/home/x/old/Fox.PNG", "../fox.png"]
)
def test_a_picture_is_found_in_a_folder_of_any_name(job, name):
    ignored = [".git/fox.png", "output/fox.png", "favourites/fox.png", "Card Art/fox"]
    ignored += ["proofs/faces/fox.png", "proofs/.printplay-cards.json"]
    assert found(job, name, "Card Art/fox.png", *ignored) == "Card Art/fox.png"


def test_the_longest_tail_wins_and_a_tie_is_a_fault(job):
    files = "set/heroes/1.png", "set/monsters/1.png", "set/heroes/2.png"
    assert found(job, r"D:\game\Monsters\1.png", *files) == "set/monsters/1.png"
    assert found(job, "heroes/1") == "set/heroes/1.png"
    assert found(job, "monsters/2.png") is None
    with pytest.raises(printplay.InputError, match=r"'set/heroes/1.png', 'set/monsters/1.png'"):
        found(job, "1.png")
    assert found(job, "1.png", "1.png") == "1.png"


def test_a_picture_that_is_added_later_is_found(job):
    assert found(job, "fox", "photos/owl.png") is None
    os.utime(job / "photos", (1e9, 1e9))  # long settled, so its listing is kept
    assert found(job, "fox") is None
    assert found(job, "fox", "photos/fox.jpg") == "photos/fox.jpg"


def test_the_search_is_bounded():
    here = Path.cwd()
    assert found(here, "near", "a/b/c/d/near.png") == "a/b/c/d/near.png"
    assert found(here, "far", "a/b/c/d/e/far.png") is None
    for n in range(500):
        Path(f"a/{n}").mkdir()
    assert found(here, "near") is None
    assert found(here, "a/b/c/d/near") == "a/b/c/d/near.png"


def test_a_confined_job_keeps_an_outside_paths_folder_and_never_leaves_its_own():
    job, secret = Path("job").absolute(), Path(write("private/s.png", "")).absolute()
    write(job / "heroes/1.png", ""), write(job / "1.png", "")
    (job / "link").symlink_to(secret.parent)
    with confined_to(job):
        assert allowed_path(Path("/old/heroes/1.png")) == job / "heroes/1.png"
        for name in (str(secret), "../private/s.png", r"/x/..\private\s.png", "s.png"):
            assert allowed_path(Path(name)) == job / "s.png"
            assert find_picture(name, job) is find_picture(name, secret.parent) is None


def test_cards_keep_two_pictures_of_one_name_apart():
    write_picture("Card Art/heroes/1.png", "#20c040")
    rows = [["Name", "Image"], ["A", r"C:\x\heroes\1.png"], ["B", r"C:\x\monsters\1.png"]]
    assert "are two pictures, but only one file" in cards(rows, status=2).stderr
    write_picture("Card Art/monsters/1.png", "#c02040")
    cards(rows)
    assert [colour_at(card_picture(n), 31, 32) for n in (0, 1)] == ["#20c040", "#c02040"]


def test_each_name_that_fits_several_files_is_a_fault_of_its_row():
    write_picture("a/zog.png", "red"), write_picture("b/zog.png", "red")
    write("deck.csv", "Name,Text,Image,Icon\nA,x,zog,\nB,:zog:,,\nC,x,,zog\n")
    with pytest.raises(printplay.InputError) as caught:
        printplay.cards("deck.csv", allow_missing=True)
    places = [(f.row, f.column) for f in caught.value.faults if "'a/zog.png', 'b/" in f.message]
    assert places == [(2, "Image"), (3, "Text"), (4, "Icon")]


def test_a_word_list_finds_its_pictures(job):
    fox = write_picture(job / "photos/fox.png", "red")
    owl = write_picture(job / "photos/owl.png", "blue")
    items = read_items(write(job / "words.txt", "vixen fox.png\nowl\n"), pictures=True).items
    assert [(i.prompt, Path(i.picture)) for i in items] == [("vixen", fox), ("owl", owl)]
    write_picture(job / "more/owl.png", "red")
    with pytest.raises(printplay.InputError, match=r"row 2: 'owl' fits 2 pictures"):
        read_items(job / "words.txt", pictures=True)


def test_a_layout_finds_its_pictures(job):
    fox = write_picture(job / "photos/fox.png", "red")
    text = 'game = "race"\nspaces = 20\n[labels]\n3 = { text = "a", picture = "C:/x/fox.png" }\n'
    layout = write(job / "layout.toml", "format = 1\n" + text)
    assert fox.as_posix() in str(printplay.load(layout).graph.nodes[3])
    write_picture(job / "more/fox.png", "red")
    with pytest.raises(printplay.InputError, match=r"layout.toml.*labels.3.*fits 2 pictures"):
        printplay.load(layout)
