"""A theme that renames a published game leaves none of the original's names in the kit."""

import re
import tomllib
from pathlib import Path

import pytest
from support import ROOT

from printplay.core.resources import theme_files
from printplay.jobs.board_source import BoardSource

ORIGINALS = {
    "batman": r"gotham|\bbat(?!tle)|robin|joker|catwoman|alfred|wayne|luxor|dayton",
    "spider-man": "spider|spidey|goblin|parker|bugle",
    "captain-america": "captain|america|falcon|avenger|skull",
    "choppah": "chopp|helicopter|predator|arnold|dutch",
    "capital-punishment": "capital|punish|criminal|liberal|victim|prison|death|justice|ivory",
}


def names_left(game, choice):
    """The original's names in the theme's texts, the rules and the ready-made boards' names."""
    theme = BoardSource.of(game).game.theme(choice).theme
    tables = theme.spaces, theme.cards, theme.pieces
    entries = [*(e for table in tables for e in table.values()), *theme.pawns, *theme.cast]
    rules = tomllib.loads((ROOT / "templates" / "rules" / f"{game}.toml").read_text("utf-8"))
    rules.pop("game", None)
    boards = (ROOT / "layouts").glob(f"{game}-*.toml")
    texts = [
        theme.tagline,
        *theme.names.values(),
        *(text for e in entries for text in (e.name, e.brief, e.text, *e.flavours)),
        *strings_in(rules),
        *(tomllib.loads(path.read_text("utf-8"))["name"] for path in boards),
    ]
    printed = [re.sub(r"\{.*?\}", "", text) for text in texts]
    return [text for text in printed if re.search(ORIGINALS[game], text, re.IGNORECASE)]


def strings_in(value):
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return [text for part in parts for text in strings_in(part)]
    return [value] if isinstance(value, str) else []


@pytest.mark.parametrize("game", ORIGINALS)
def test_only_the_default_theme_has_the_originals_names(game):
    for name in theme_files(game):
        assert bool(names_left(game, name)) == (name == "default"), names_left(game, name)


@pytest.mark.parametrize("game", ORIGINALS)
def test_new_names_are_enough(game):
    default = tomllib.loads(theme_files(game)["default"].read_text("utf-8"))
    lines = [f'game = "{game}"', 'title = "Other"']
    lines += [f'words.{key} = "word"' for key in default["words"]]
    for table in ("spaces", "cards", "pieces", "pawns", "cast"):
        named = (key for key, entry in default.get(table, {}).items() if "name" in entry)
        lines += [f'{table}.{key}.name = "Name"' for key in named]
    Path("other.toml").write_text("\n".join(lines), "utf-8")
    assert names_left(game, "other.toml") == []
