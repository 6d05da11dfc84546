"""Ladders, slides and trails keep clear of words, and of each other's ends."""

import math
from pathlib import Path

import pytest
from races import CLASSIC
from support import CASES

import printplay
from printplay.core.items import Content, Item, ItemList
from printplay.draw.geometry import Box
from printplay.draw.hit_testing import transformed_box
from printplay.draw.shapes import Group, Shape, Text
from printplay.games.registry import find_game
from printplay.layout.jumps import Jump, route_jumps
from printplay.themes.theme import default_theme


def with_words(track, words="elephant cat butterfly through", **options):
    board = printplay.generate("race", seed=3, options={"track": track, **options})
    words = [Item(word) for word in words.split()]
    content = Content(words=ItemList(Path("words.txt"), words, range(len(words)), []))
    return find_game("race").with_content(board, content)[0]


def text_boxes(node):
    if isinstance(node, Text):
        return [Box(node.x, node.y - node.size * 0.7, node.width, node.size * 0.7)]
    children = node.children if isinstance(node, Group) else ()
    return [transformed_box(box, node.matrix) for child in children for box in text_boxes(child)]


@pytest.mark.parametrize(
    ("make", "count"),
    [
        (lambda: printplay.load(CLASSIC), 19),
        (lambda: with_words("grid"), 8),
        (lambda: with_words("spiral"), 8),
        (lambda: with_words("grid", "knowledge necessary government", ladders=6, slides=6), 12),
        (lambda: printplay.load(CASES / "custom-goose.toml"), 3),
    ],
)
def test_every_jump_is_drawn_and_none_touches_a_word(make, count):
    board = make()
    game = find_game(board.game).for_board(board)
    scene = game.preview(board, game.styled(board, default_theme(board.game))).scene
    layers = scene.root.children[0].children[0].children
    words = [box for layer in layers for box in text_boxes(layer)]
    kept = (n.children[0] for n in layers if isinstance(n, Group) and n.role == "sample")
    bodies = [n for n in kept if isinstance(n, Group) and n.matrix == Group(()).matrix]
    assert len(bodies) == count
    for shape in (n for body in bodies for n in body.children if isinstance(n, Shape)):
        points = [segment.points[-1] for segment in shape.outline.segments if segment.points]
        reach = 0.2 + (shape.stroke.width / 2 if shape.stroke else 0)
        for box in filter(Box.of_points(points).inset(-5).overlaps, words):
            assert min(map(box.distance_to, points)) > reach


def test_a_jump_goes_round_a_wall_of_words_and_another_jumps_end():
    wall = Box(75, 55, 45, 6)
    jumps = [Jump([(100, 20)], [(100, 160)], True), Jump([(100, 120)], [(40, 120)], False)]
    long, _ = route_jumps(jumps, 25, 3, Box(0, 0, 200, 200), [(wall, 30)])
    assert [*long[0], *long[-1]] == pytest.approx([100, 20, 100, 160])
    assert min(map(wall.distance_to, long)) > 2.5
    assert min(math.dist(point, (100, 120)) for point in long) > 6
