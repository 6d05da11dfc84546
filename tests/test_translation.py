"""Everything printed goes through the message catalogue.

The pseudo-language is built from the extracted messages. It accents every vowel and "s", so a word
that has a plain one did not come from the catalogue.
"""

import ast
import gettext
import io
import re
import tomllib
from dataclasses import replace
from functools import cache
from pathlib import Path

import make_pot
import pytest
from babel.messages.mofile import write_mo
from game_lists import LIST_GAMES, PLAYED_GAMES
from support import CASES, all_text

import printplay
from printplay.core import i18n
from printplay.draw.shapes import Scene
from printplay.draw.text.bounds import placed_texts

GAMES = {info.name: info for info in printplay.list_games()}
ACCENTS = str.maketrans("aeiousyAEIOUSY", "áéíóúšýÁÉÍÓÚŠÝ")
KEPT = re.compile(r"(\{[^{}]+\}|:[a-z-]+:)")  # placeholders and icons
# The same in every language: a command, a credit, and labels such as "A" and "S2".
NOT_ENGLISH = re.compile(r"printplay\s+settings\s+--back-\s*offset|OpenMoji|BY-SA|\b[A-Z]\d*\b")


def accented(text):
    parts = KEPT.split(text)
    return "".join(part if n % 2 else part.translate(ACCENTS) for n, part in enumerate(parts))


@pytest.fixture(scope="module")
def catalog():
    return make_pot.extract()


@pytest.fixture(scope="module")
def pseudo_language(catalog):
    for message in filter(lambda message: message.id, catalog):
        is_plural = message.pluralizable
        message.string = tuple(map(accented, message.id)) if is_plural else accented(message.id)
    catalog.get("{plural}", "guessed form of a name").string = "{name}š"
    catalog.locale = "en"
    write_mo(compiled := io.BytesIO(), catalog)
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


@pytest.fixture
def english_left(pseudo_language, monkeypatch, untimed):
    """Switches to the pseudo-language. Call it for the English in all PDFs that were written."""
    outlined, as_picture = set(), Scene.as_picture

    def spy(scene):  # a PDF holds a miniature's words only as shapes
        outlined.update(words.text.text for words in placed_texts(scene.root))
        return as_picture(scene)

    def find():
        pdfs = list(Path().rglob("*.pdf"))
        text = NOT_ENGLISH.sub("", " ".join([*map(all_text, pdfs), *outlined]))
        assert pdfs and "é" in text
        return sorted(set(re.findall(r"\S*[aeiousyAEIOUSY{}]\S*", text)))

    monkeypatch.setattr(Scene, "as_picture", spy)
    with i18n.using_language(pseudo_language):
        yield find


@cache
def board_of(game):
    """A user's own words are never translated, so those of the sample game are accented here."""
    board = printplay.generate(game, seed=2)
    if game == "custom":
        keys = board.graph.graph
        keys.update(title=accented(keys["title"]), tagline=accented(keys["tagline"]))
        for key, table in (keys["spaces"] | keys["resources"] | keys["decks"]).items():
            table["name"] = accented(key)
            for card in table.get("cards", ()):
                card["title"] = accented(card["title"])
        mat = keys["parts"]["mat"]
        mat.update(title=accented(mat["title"]), text=accented(mat["text"]))
    return board


@pytest.mark.parametrize(
    ("game", "theme"),
    [
        (game, theme)
        for game, info in GAMES.items()
        for theme in info.themes[: 1 if game in LIST_GAMES else None]  # their looks have no words
    ],
)
def test_no_english_is_left_in_a_kit(game, theme, english_left):
    only = "pawns" if game == "custom" and theme != "default" else ()  # they have no other words
    printplay.build(board_of(game), theme=theme, only=only, formats="pdf")
    assert english_left() == []


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("choppah", {"students": 7, "group_size": 3, "worksheet": True, "tuck_box": True}),
        ("choppah", {"only": "front,map,cards,backs", "board_size": "a2", "backs": "fold"}),
        ("capital-punishment", {"students": 5, "only": "front"}),
        ("race", {"copies": 3, "worksheet": True, "backs": "duplex-long"}),
        ("race", {"words": "list.csv", "questions": "list.csv", "backs": "duplex-short"}),
    ],
)
def test_no_english_is_left_with_other_settings(game, settings, english_left):
    Path("list.csv").write_text("question,answer\n" + "".join(f"{n}+1,{n + 1}\n" for n in range(9)))
    printplay.build(game, seed=4, formats="pdf", **settings)
    assert english_left() == []


@pytest.mark.parametrize("layout", ["race-one-sheet", "race-blank", "choppah-short-hop"])
def test_no_english_is_left_on_other_boards(layout, english_left):
    printplay.build(replace(printplay.load(layout), name=None), formats="pdf")
    assert english_left() == []


@pytest.mark.parametrize("game", GAMES)
def test_no_english_is_left_in_a_gallery_or_a_report(game, english_left):
    board = board_of(game)
    printplay.gallery([board], "gallery.pdf")
    if game in PLAYED_GAMES:
        printplay.playtest(
            board, games=10, seed=1, bots="sensible,random", players=2, report="r.pdf"
        )
    assert english_left() == []


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("choppah", {"games": 200}),
        ("race", {"games": 200, "max_rounds": 12}),
        ("batman", {"games": 20, "variant": "glow"}),
    ],
)
def test_a_report_is_translated_but_its_result_is_not(game, settings, english_left):
    result = printplay.playtest(board_of(game), seed=1, report="report.pdf", **settings)
    assert english_left() == []
    assert result.findings and " ".join([*result.findings, *result.uses]).isascii()


def test_no_english_is_left_on_the_calibration_sheet(english_left):
    printplay.calibrate()
    assert english_left() == []


def test_a_users_own_words_are_not_translated(english_left):
    Path("own.toml").write_text('game = "choppah"\n[cards.decoy]\nname = "Frag"')
    printplay.build("choppah", seed=2, theme="own.toml", only="cards", formats="pdf")
    assert [word.upper() for word in english_left()] == ["FRAG"]


@pytest.mark.parametrize("case", ["kit-of-every-effect", "custom-cherries"])
def test_only_its_authors_words_are_left_in_a_users_own_game(case, english_left):
    file = CASES / f"{case}.toml"
    printplay.build(file, formats="pdf", backs="fold")
    # Effects and settings are not printed as they are typed, so their words do not count.
    keys = tomllib.loads(file.read_text(encoding="utf-8"))
    own = [keys["title"], keys.get("story", ""), *keys.get("board", {}).get("paths", ())]
    for table in ("spaces", "resources", "decks"):
        for name, entry in keys.get(table, {}).items():
            own += [name, f"{name}š", name.removesuffix("s"), entry.get("text", "")]
            cards = entry.get("cards", ())
            own += [str(value) for card in cards for key, value in card.items() if key != "do"]
    left = set(re.findall(r"\w+", " ".join(english_left()).lower()))
    assert left - set(re.findall(r"\w+", " ".join(own).lower())) == set()


def test_every_message_in_the_code_is_extracted(catalog):
    """A message is a literal, or a name for one that was marked elsewhere. It is never built."""
    faults = []
    for path in make_pot.sources():
        for call in ast.walk(ast.parse(path.read_bytes())):
            function = getattr(getattr(call, "func", None), "id", None)
            if function not in make_pot.KEYWORDS:
                continue
            texts = call.args[: 2 if function in ("ngettext", "pgettext") else 1]
            if all(isinstance(text, ast.Constant) for text in texts):
                values = [text.value for text in texts]
                context = values.pop(0) if function == "pgettext" else None
                is_sound = catalog.get(values[0], context) is not None
            else:
                is_sound = all(
                    isinstance(t, ast.Name | ast.Attribute | ast.Subscript) for t in texts
                )
            faults += [] if is_sound else [f"{path}:{call.lineno}"]
    assert faults == []


def test_a_language_chooses_its_own_plurals_and_word_order():
    class ThreeForms(gettext.NullTranslations):
        def ngettext(self, singular, plural, count):
            return f"{{name}} {'abc'[min(count, 2)]} {{count}}"

    def pawns(count):
        return i18n.ngettext("{count} {name}", "{count} {name}s", count, name="{count}")

    with i18n.using_language(ThreeForms()):
        assert [pawns(n) for n in (0, 1, 1000)] == ["{count} a 0", "{count} b 1", "{count} c 1,000"]
    assert pawns(1) == "1 {count}"
