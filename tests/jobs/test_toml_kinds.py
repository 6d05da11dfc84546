import tomllib

import pytest
from support import ROOT

from printplay.core.errors import InputError
from printplay.core.resources import ready_made_layouts
from printplay.jobs.toml_kinds import TomlKind, kind_of_toml

FORMATS = ROOT / "tests/formats"
FILES = {
    "layout": [*ready_made_layouts().values(), *FORMATS.glob("*.toml")],
    "theme": [*ROOT.glob("templates/themes/*.toml"), *FORMATS.glob("theme-*/*.toml")],
    "template": [*ROOT.glob("templates/cards/*.toml"), *FORMATS.glob("template-*/*.toml")],
    "settings": [*FORMATS.glob("settings-*/*.toml")],
}


@pytest.mark.parametrize("kind", FILES)
def test_every_shipped_and_saved_file_is_known(kind):
    assert FILES[kind]
    for path in FILES[kind]:
        text = path.read_text(encoding="utf-8")
        game = tomllib.loads(text).get("game")
        assert kind_of_toml(text) == TomlKind(kind, (game,) if game else ()), path


@pytest.mark.parametrize(
    ("text", "kind", "games"),
    [
        ('title = "A"\n[pieces]\nfalcon.name = "B"', "theme", "captain-america"),
        ('game = "spider-man"\ntitle = "A"\n[pieces]', "theme", "spider-man"),
        ('\ufeffgame = "Race"\r\ntitle = "A"\r\n', "theme", "race"),
        ('game = "race"\ntitle = "A"\nspaces = 30', "layout", "race"),
        ('game = "race"\ntitle = "A"\nspaces = 1', "layout", "race"),
        ('game = "race"\n[pallete]\nink = "red"', "theme", "race"),
        ('game = "race"\ntitle = “A”\n[palette]', "theme", "race"),
        ('game = "race"\nspaces = 30\nladders = [\n' + "  [1 2],\n" * 40, "layout", "race"),
        ('game = "chopper"\npath = "RR"\ntiles = []', "layout", "choppah"),
        ('game = "custom"\ntitle = "A"\n[spaces.start]\nname = "B"', "theme", "custom"),
        ('game = "custom"\ntitle = "A"\ntagline = "B"\n[board]', "layout", "custom"),
        ('title = "A"\nwin = "reach finish"\n[board]', "layout", "custom"),
        ('extends = "pirates"', "theme", "choppah"),
        ('extends = "basic"', "template", ""),
        ('[front.title]\nsize = "big"', "template", ""),
        ('paper = "a9"', "settings", ""),
    ],
)
def test_a_short_or_broken_file_goes_to_its_likeliest_reader(text, kind, games):
    assert kind_of_toml(text) == TomlKind(kind, tuple(games.split()))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("# nothing", "It sets nothing"),
        ('[project]\nname = "x"\n[tool.ruff]', "It starts with 'project'"),
        ("Dear all,\nhello", "line 1: is not valid TOML"),
    ],
)
def test_any_other_file_is_refused_with_the_reason(text, reason):
    with pytest.raises(InputError, match=f"^x.toml.*{reason}"):
        kind_of_toml(text, "x.toml")
