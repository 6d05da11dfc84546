import re
from functools import cache
from itertools import combinations

import numpy as np
import pytest
from card_sheets import PDF, card_picture, cards, slot, write_picture
from game_lists import BOARD_GAMES, LIST_GAMES
from PIL import Image, ImageFilter
from support import all_text, pages_of, picture_of, run

import printplay
from printplay.games.registry import game_names

pytestmark = pytest.mark.usefixtures("reused_work")


@pytest.fixture(scope="module")
def bw_kit(tmp_path_factory, usual_kit):
    @cache
    def built(game):
        folder = tmp_path_factory.mktemp("kit")
        flags = "--paper", "a4", "--ink", "bw", "--backs", "duplex-long"
        run("build", usual_kit(game) / "layout.toml", *flags, "-o", folder)
        return folder

    return built


@pytest.fixture(scope="module", params=game_names())
def game(request):
    """Its tests run one after the other, and so share one drawing of its kit."""
    return request.param


def ink_in(pdf, scale=1.25):
    pictures = (page.render(scale=scale).to_numpy() for page in pages_of(pdf))
    return sum(
        255 * picture.size - int(picture.sum(axis=0, dtype=np.uint32).sum()) for picture in pictures
    )


def photocopy(picture):
    """A copier blurs a little, and then knows only black and white."""
    grey = Image.fromarray(picture.astype(np.uint8)).convert("L")
    return np.asarray(grey.filter(ImageFilter.GaussianBlur(0.5))) < 128


def test_saver_takes_at_most_a_third_of_the_ink_and_loses_no_word(usual_kit, game):
    run("build", usual_kit(game) / "layout.toml", "--ink", "saver", "--format", "pdf")
    full, saver = usual_kit(game) / "kit.pdf", "output/kit.pdf"
    # A coarse picture thickens saver's lines, so it is the harder test as well as the quicker.
    scale = 1.25 if game in ("choppah", "custom", *LIST_GAMES) else 0.6
    assert ink_in(saver, scale) <= ink_in(full, scale) / 3
    assert all_text(saver) == all_text(full)


def test_bw_is_drawn_in_nothing_but_black_and_white(bw_kit, game, untimed):
    files = list(bw_kit(game).rglob("*.svg"))
    assert len(files) > 4
    for file in files:
        colours = re.findall(r'(?:fill|stroke)="(#\w+)"', file.read_text(encoding="utf-8"))
        assert set(colours) <= {"#000000", "#ffffff"}, file


@pytest.mark.parametrize("name", [name for name in BOARD_GAMES if name != "choppah"])
def test_each_kind_of_space_is_still_its_own_after_photocopying(bw_kit, name, untimed):
    (board,) = pages_of(bw_kit(name) / "board.pdf")
    looks = {}
    for _, space in printplay.load(bw_kit(name) / "layout.toml").graph.nodes(data=True):
        if space["kind"] not in looks:
            x, y = (round((space[axis] + 6.35) * 8) for axis in "xy")
            patch = picture_of(board, 8, slice(y - 80, y + 80), slice(x - 80, x + 80))
            looks[space["kind"]] = photocopy(patch)
    looks.pop("death-row", None)  # its middle is the Chair
    for (one, first), (other, second) in combinations(looks.items(), 2):
        assert (first ^ second).sum() > 0.5 * (first | second).sum() > 50, (one, other)


def test_players_with_the_same_figure_have_borders_of_their_own():
    run("build", "captain-america", "--ink", "bw", "--only", "pieces", "--format", "pdf")
    copy = photocopy(picture_of(pages_of("output/kit.pdf")[0], 10))
    top = np.flatnonzero(copy[:2000].sum(axis=1) > 1270)[0]
    lefts = ((210 - 8 * 16) * 5 + 320 * seat for seat in range(4))
    borders = [copy[top + 420 : top + 650, left + 4 : left + 16] for left in lefts]
    for first, second in combinations(borders, 2):
        assert (first ^ second).mean() > 0.2


def test_a_users_cards_and_pictures_are_spared_too():
    write_picture("night.png", "#203070", (600, 400))
    rows = [("name", "colour", "picture", "text"), *[("Owl", "navy", "night.png", "Hoot.")] * 9]
    cards(rows)
    full = ink_in(PDF)
    cards(rows, "--ink", "saver")
    assert ink_in(PDF) < full / 3
    cards(rows, "--ink", "bw")
    face = card_picture(per_mm=10)
    assert np.ptp(picture_of(pages_of(PDF)[0], 4)[60:1100], axis=2).mean() < 1
    assert photocopy(face[50:130, 220:420]).mean() > 0.1  # the title, which was white


def test_a_bleed_draws_out_no_line_from_a_cards_edge():
    cards(
        [("name", "colour"), ("Owl", "navy")],
        "--template",
        "creature",
        "--ink",
        "bw",
        "--bleed",
        3,
        "--marks",
        "none",
    )
    left, top = slot(0)
    above = picture_of(pages_of(PDF)[0], 10)[round(top * 10) - 28 : round(top * 10) - 2]
    assert (above[:, round(left * 10) :] > 240).all()


def test_an_unknown_ink_is_refused():
    assert "saver" in run("build", "choppah", "--ink", "draft", status=2).stderr
