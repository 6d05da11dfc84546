"""What is remembered from one drawing never shows in the next."""

from pathlib import Path

import pytest

import printplay
from printplay.core.recent_results import RecentResults
from printplay.draw.render.svg import render_svg
from printplay.games.registry import game_for
from printplay.jobs.editing import edited_board

LAYOUTS = ["race-one-sheet", "custom-snail-rally", "spider-man-first-swing", "batman-old-town"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_edited_board_is_drawn_as_if_it_were_the_first(layout, monkeypatch):
    board = printplay.load(layout)
    game = game_for(board)
    theme = game.theme("default").theme

    def drawn(each):
        return render_svg(game.preview(each, theme).scene, "")

    space, edit = next(
        (space, edit)
        for space in list(board.graph)[5:]
        for edit in game.edits(board, space, theme)
        if edit.key == "kind"
    )
    other = next(kind for kind in edit.choices if kind != edit.value)
    edited = edited_board(board, space, "kind", other, theme, Path())
    before, after = drawn(board), drawn(edited)
    monkeypatch.setattr(RecentResults, "of", lambda self, key, work: work())
    assert before != after == drawn(edited)
