"""A script that passes the wrong kind of thing is told which argument it was."""

from functools import partial

import pytest

import printplay

HOP = "choppah-short-hop"
CALLS = [
    ("layout", printplay.load),
    ("layout", printplay.check),
    ("layout", printplay.playtest),
    ("layout", printplay.play_log),
    ("layout", printplay.start),
    ("layouts", partial(printplay.rank, by="length")),
    ("layouts", partial(printplay.compare, HOP)),
    ("game", printplay.generate),
    ("source", printplay.build),
    ("board", partial(printplay.save, file="board.toml")),
    ("boards", partial(printplay.gallery, file="gallery.pdf")),
    ("bots", lambda wrong: printplay.playtest(HOP, bots=wrong)),
    ("bots", lambda wrong: printplay.play_log(HOP, bots=wrong)),
    ("only", lambda wrong: printplay.build(HOP, only=wrong)),
]


@pytest.mark.parametrize(("argument", "call"), CALLS)
def test_a_wrong_type_is_an_input_error_that_names_the_argument(argument, call):
    for wrong in (None, 3, b"race", [None]):
        with pytest.raises(printplay.InputError, match=f"^`{argument}` must be "):
            call(wrong)
