"""Choosing a language, and a user's own .po file."""

import codecs
import re
from pathlib import Path

import pikepdf
import polib
import pytest
from studio_client import Studio
from support import all_text, run

import printplay
from printplay.core import i18n
from printplay.core.items import Item
from printplay.core.languages import in_language
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.art.names import Names
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.starter_words import StarterWords
from printplay.games.registry import find_game
from printplay.tables.items.word_pictures import with_word_pictures

HEAD = 'msgid ""\nmsgstr ""\n"Language: it_IT\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n\n'
PAGE = 'msgid "Page {page} of {pages}"\nmsgstr "Però {page}/{pages}"\n'
PAWNS = 'msgid "{count} pawn"\nmsgid_plural "{count} pawns"\n'


def own(content, name="own.po"):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return name


def footer(lang):
    with in_language(lang):
        return i18n.gettext("Page {page} of {pages}", page=1, pages=2)


@pytest.mark.parametrize(
    ("typed", "tag"),
    [
        *((each, "es") for each in ("ES", " es-MX", "es_ES.UTF-8", "Spanish", "espanol")),
        *((each, "zh-Hans") for each in ("zh_CN", "zh-Hans-TW", "Simplified Chinese", "中文")),
        ("Français", "fr"),
        ("en-GB", "en"),
    ],
)
def test_a_language_is_named_as_people_type_it(typed, tag):
    with in_language(typed):
        assert i18n.language_tag() == tag


@pytest.mark.parametrize(
    ("typed", "said"),
    [("germn", "Did you mean 'de'"), ("zh-TW", "is Simplified"), ("it", "init --lang"), ("", "es")],
)
def test_a_language_that_does_not_ship_is_refused(typed, said):
    with pytest.raises(printplay.InputError, match=said):
        printplay.build("race", lang=typed)


@pytest.mark.parametrize(
    "content",
    [
        PAGE,
        codecs.BOM_UTF8 + (HEAD + PAGE).replace("\n", "\r\n").encode(),
        (HEAD + PAGE).encode("utf-16"),
        (HEAD.replace("UTF-8", "ISO-8859-1") + PAGE).encode("latin-1"),
        "#, fuzzy\n"
        + HEAD
        + PAGE.replace('"Però ', '""\n  "Però "\n"')
        + '\n#~ msgid "a"\n#~ msgstr "{b}"',
    ],
)
def test_a_po_file_is_read_however_it_was_saved(content):
    assert footer(own(content)) == "Però 1/2"


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (
            HEAD + PAGE.replace("Però {page}", "{pagina}"),
            r"line 7: .*no \{pagina\}.*write \{page\}",
        ),
        (HEAD + PAGE.replace("/{pages}", ""), r"line 7: .*has lost \{pages\}"),
        (PAGE.replace("/{pages}", "/{pages"), "line 2: .*a brace"),
        (PAGE.replace("/{pages}", "/{pages|di}"), "line 2: .*add X-Form-di"),
        (PAGE[:-2], "line 2: .*straight quotes"),
        (PAGE + 'msgstr "x"\n', "line 3: is out of place"),
        (PAGE + "\n" + PAGE.replace("Però", "Pag."), "line 5: .*translated twice"),
        (PAWNS + 'msgstr[0] "{count} pedina"\nmsgstr[1] ""\n', r"line 3: .*msgstr\[1\]"),
        (HEAD[:-1] + '"Plural-Forms: nplurals=2; plural=n;\\n"\n\n' + PAGE, "line 5: Plural-Forms"),
        (HEAD[:-1] + '"Plural-Forms: nplurals=2; plural=1/n;\\n"\n\n' + PAGE, "5: Plural-Forms"),
        (HEAD[:-1] + '"X-Form-di: il *\\n"\n\n' + PAGE, "line 5: the pattern"),
        ((HEAD + PAGE).encode("latin-1"), "line 7: is not UTF-8"),
        (polib.pofile(PAGE).to_binary(), "compiled .mo"),
        ("#, fuzzy\n" + PAGE, "marked fuzzy"),
        ("", "no translations yet"),
    ],
)
def test_a_faulty_po_file_is_refused_by_its_line(content, said):
    with pytest.raises(printplay.InputError, match=f"^own.po.*{said}"):
        footer(own(content))


def test_the_empty_file_has_the_languages_plurals_and_ours_can_be_corrected():
    run("init", "--lang", "pl")
    with pytest.raises(printplay.InputError, match="no translations yet"):
        footer("pl.po")
    file = polib.pofile("pl.po")
    file.find("{count} pawn").msgstr_plural = {0: "pionek {count}", 1: "pionki", 2: "pionków"}
    file.save()
    with in_language("pl.po"):
        pawns = [i18n.ngettext("{count} pawn", "{count} pawns", n) for n in (1, 22, 12)]
    assert pawns == ["pionek 1", "pionki", "pionków"]
    run("init", "--lang", "Spanish")
    assert footer("es.po") == footer("es") == "Página 1 de 2"


def test_one_warning_counts_the_english_that_was_printed():
    Path("list.csv").write_text("Title,Text\nOtter,Swims\n")
    fuzzy = '\n#, fuzzy\nmsgid "{length} mm"\nmsgstr "{length} millimetri"\n'
    deck = printplay.cards("list.csv", lang=own(HEAD + PAGE + fuzzy), formats="pdf,svg")
    (warning,) = deck.warnings
    assert re.fullmatch(r"own.po has no translation of 1 message .*'{length} mm'.*fuzzy.*", warning)
    text = all_text("output/cards.pdf")
    assert "Però 1/1" in text and "50 mm" in text and "Otter" in text
    with pikepdf.open("output/cards.pdf") as pdf:
        assert pdf.Root.Lang == "it-IT"
    assert 'xml:lang="it-IT"' in next(Path("output").rglob("*.svg")).read_text()
    with pytest.warns(UserWarning, match="own.po has no translation"):
        printplay.calibrate(lang="own.po")


def test_a_saved_language_serves_in_any_folder_until_a_flag_is_given(monkeypatch):
    run("settings", "--lang", own(PAGE))
    Path("other").mkdir()
    monkeypatch.chdir("other")
    run("calibrate")
    assert "Però 1/2" in all_text("output/calibration.pdf")
    run("calibrate", "--lang", "en")
    assert "Page 1 of 2" in all_text("output/calibration.pdf")


def test_a_kit_has_a_language_and_its_layout_has_none():
    asked = {"only": "tokens", "formats": "pdf"}
    for lang in ("en", "es"):
        printplay.build("custom-teddy-picnic", lang, **asked, lang=lang)
    assert Path("es/layout.toml").read_bytes() == Path("en/layout.toml").read_bytes()
    printplay.build("es/layout.toml", "again", **asked, lang="es")
    assert Path("again/kit.pdf").read_bytes() == Path("es/kit.pdf").read_bytes()
    assert "Teddy" in all_text("en/kit.pdf") and "Teddy" not in all_text("es/kit.pdf")
    with pikepdf.open("es/kit.pdf") as pdf, pdf.open_outline() as outline:
        assert [each.title for each in outline.root] == ["Fichas"]


def test_only_our_own_words_in_a_starter_are_translated():
    board = printplay.load("custom-teddy-picnic")
    keys = board.graph.graph
    keys["resources"]["cake"]["name"] = "Scone"
    with in_language("es") as warnings:
        starter = CustomBoard.for_printing(board)
        assert starter.starter_words("Apple") == "Manzana"
        assert starter.keys.resources["cake"].name == "Scone"
        keys.update(title="Orchard", tagline="Mine")
        assert CustomBoard.for_printing(board).starter_words("Apple") == "Apple"
    assert warnings == []


def test_a_users_question_keeps_an_answer_that_one_of_ours_has_too():
    ours = {"question": "How many legs does a spider have?", "answer": "Eight"}
    cards = [ours, {"question": "Ocho?", "answer": "Eight"}]
    with in_language("es"):
        found = StarterWords("ready-made quiz-wheel").keys({"cards": cards})["cards"]
    assert [card["answer"] for card in found] == ["Ocho", "Eight"]


def test_a_theme_looks_up_no_form_that_a_complete_language_lacks():
    with in_language("es") as warnings:
        assert find_game("choppah").theme("default").theme.names["the trail"] != "the trail"
    assert warnings == []


@pytest.mark.parametrize(("lang", "name"), [("de", "Apple"), ("es", "apple")])
def test_a_name_that_is_made_from_a_key_has_the_languages_capital(lang, name):
    board = CustomBoard(printplay.load("custom-teddy-picnic").graph)
    with in_language(lang):
        names = Names(board, Looks(board, find_game("custom").theme("default").theme))
        assert names.resource("apple", 1) == name


def test_figures_have_the_languages_marks():
    marks = 'msgctxt "decimal mark"\nmsgid "."\nmsgstr ","\n\n'
    marks += 'msgctxt "between thousands"\nmsgid ","\nmsgstr "."\n\n'
    with in_language(own(marks + 'msgid "{number}%"\nmsgstr "{number} %"')):
        assert (i18n.figure(1234.5, ",.1f"), i18n.figure(0.125, ".1%")) == ("1.234,5", "12,5 %")


@pytest.mark.parametrize(
    ("lang", "words", "pictures"),
    [("es", ["la manzana", "pie"], ["🍎", "🦶"]), ("es", ["pie"], ["🦶"]), ("en", ["pie"], ["🥧"])],
)
def test_pictures_are_found_in_the_jobs_language(lang, words, pictures):
    with in_language(lang):
        found, _ = with_word_pictures([Item(word) for word in words], Path())
    assert [item.picture for item in found] == pictures


def test_the_studio_previews_and_prints_in_the_projects_language(untimed):
    project = Studio().opening("race", {"a.toml": 'format = 1\ngame = "race"\nspaces = 12\n'})
    layout = project.board["layout"]
    assert "does not come in" in project.set("print.lang", "klingon")
    assert project.set("print.lang", "es") == ""
    assert "Garden Dash" not in project.view["svg"] and 'xml:lang="es"' in project.view["svg"]
    assert "line 2" in project.add({"bad.po": PAGE[:-2]})["error"]
    project.add({"own.po": HEAD + PAGE, "own.mo": "x"})
    assert (project.shown["files"], project.board["layout"]) == (["own.po"], layout)
    made = project.query("kit")
    assert "Però 1/" in all_text(project.fetch(made, "kit.pdf"))
    assert "--lang own.po" in made["command"] and "no translation" in made["warnings"][-1]
    project.act("remove-file", name="own.po")
    assert 'xml:lang="en"' in project.view["svg"]
