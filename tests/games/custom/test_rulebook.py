"""Rulebooks, mats and score sheets, and games whose rules are prose."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from support import ROOT, run

import printplay
from printplay.art.kit import KitSettings, Pages
from printplay.art.pages import document as doc
from printplay.art.pages.flow import Strip, height_of, paged
from printplay.core.paper import PAPERS
from printplay.draw.geometry import Box, Size
from printplay.draw.shapes import Scene, group
from printplay.draw.text.bounds import placed_texts, text_boxes
from printplay.draw.text.typesetting import Style, label
from printplay.games.custom.parts.markdown import MarkdownReader
from printplay.games.registry import game_for
from printplay.sheets.duplex import two_sided
from printplay.sheets.finish import CutSettings
from printplay.sheets.kit_pages import contents_of, part_sheets
from printplay.themes.theme import default_theme

pytestmark = pytest.mark.usefixtures("plain_rows")

SAMPLE = ROOT / "tests" / "formats" / "custom-1-prose" / "game.toml"
BOOK = '[parts.rulebook]\nfile = "rules.md"\ntype-size = 10\n'
TRACK = 'board.paths = ["start 1..3 finish"]\n'
A4 = PAPERS["a4"]


def written(keys, markdown="Dig."):
    Path("rules.md").write_text(markdown, encoding="utf-8")
    Path("game.toml").write_text(f'format = 1\ngame = "custom"\n{keys}', encoding="utf-8")
    return Path("game.toml")


def artwork(file):
    board = printplay.load(file)
    return game_for(board).artwork(board, KitSettings(default_theme("custom")))


def words_on(*scenes):
    return " ".join(" ".join(t.text.text for s in scenes for t in placed_texts(s.root)).split())


def own_part(file, key):
    return artwork(file).own_parts[key].parts[0]


def read(markdown):
    return MarkdownReader(Path("rules.md")).read(markdown)


@pytest.fixture(scope="module")
def sample():
    kit = artwork(SAMPLE).kit()
    return kit, {part.key: part for part in kit.parts}


def test_a_game_in_prose_has_only_what_its_file_asks_for(sample):
    kit, parts = sample
    assert set(parts) == {"cards", "tokens", "mat", "mat-markers", "score-sheet", "rulebook"}
    assert kit.has_front
    assert [words for _, words in kit.facts] == ["2 to 3 players", "20–30 minutes", "1 card"]


@pytest.mark.parametrize(
    ("keys", "pieces", "has_sheet"),
    [
        (TRACK, set(), False),
        ("pawns = 1\n" + TRACK, {"pawns"}, False),
        ('roll = "d6"\nstory = "Once."\n' + TRACK, {"pawns", "die"}, True),
        ('win = "reach finish"\n' + TRACK + BOOK, {"pawns", "die"}, True),
        ('win = "reach finish"\n' + TRACK + BOOK + "rule-sheet = false", {"pawns", "die"}, False),
    ],
)
def test_the_die_the_pawns_and_the_rule_sheet_survive_saving(keys, pieces, has_sheet):
    printplay.save(printplay.load(written(keys)), "saved.toml")
    art = artwork("saved.toml")
    assert {part.key for part in art.usual_parts} == pieces
    assert art.has_rule_sheet == has_sheet


def test_our_rules_in_a_rulebook_replace_the_rule_sheet():
    art = artwork(written('win = "reach finish"\n' + TRACK + BOOK, "Hello.\n{rules}\nGoodbye."))
    text = words_on(*art.own_parts["rulebook"].parts[0].pages)
    assert re.search("Hello.*Be the first to reach.*Roll the die.*Winning.*Goodbye", text)
    assert not art.has_rule_sheet


def test_the_story_opens_a_rulebook_that_replaces_the_rule_sheet():
    pages = own_part(written('story = "Once."\n' + BOOK), "rulebook").pages
    assert words_on(*pages).endswith("Once. Dig.")


def test_check_and_playtest_say_that_prose_is_not_played():
    assert "rules were not checked" in run("check", written("")).stdout
    assert "cannot read rules in prose" in run("playtest", "game.toml", status=1).stderr


def test_a_booklet_lists_the_parts_and_is_filled_up(sample):
    pages = list(map(words_on, sample[1]["rulebook"].pages))
    assert len(pages) == 4
    assert "How to play" in pages[0]
    assert re.search("Parts 1 Tools card .* 3 mats 9 track markers 3 score sheets A pick", pages[1])
    assert pages[2].startswith("Play Dig.")
    assert pages[3].startswith("Notes")


def test_a_long_rulebook_loses_nothing_and_repeats_a_tables_header():
    rows = "".join(f"| r{n} | x |\n" for n in range(70))
    sections = "".join(f"## h{n}\n\n{f'w{n} ' * 60}\n\n" for n in range(12))
    file = written(BOOK + "columns = 1", f"{sections}| Head | B |\n|-|-|\n{rows}")
    pages = [words_on(page) for page in own_part(file, "rulebook").pages]
    found = re.findall(r"\b[hwr]\d+", " ".join(pages))
    expected = [word for n in range(12) for word in (f"h{n}", *[f"w{n}"] * 60)]
    assert found == [*expected, *(f"r{n}" for n in range(70))]
    with_rows = [page for page in pages if re.search(r"\br\d", page)]
    assert len(with_rows) > 1
    assert all(re.search(r"Head B r\d", page) for page in with_rows)
    assert all(f"h{n} w{n}" in "|".join(pages) for n in range(12))


def test_columns_never_overflow_or_end_with_what_keeps_the_next():
    rng = Random(1)
    for _ in range(100):
        strips = [
            Strip(Scene.of(1, rng.uniform(2, 20)), 2, keeps_next=n % 3 < 2 and rng.random() < 0.5)
            for n in range(rng.randrange(3, 60, 3))
        ]
        pages = paged(strips, 40, 100, rng.choice((1, 2)))
        columns = [column for page in pages for column in page]
        assert [s.scene for column in columns for s in column] == [s.scene for s in strips]
        assert all(height_of(column) <= 40 for column in pages[0])
        assert all(height_of(c) <= 100.001 and not c[-1].keeps_next for c in columns)


@pytest.mark.parametrize("backs", ["none", "duplex-long", "duplex-short"])
@pytest.mark.parametrize("binding", ["left", "right"])
@pytest.mark.parametrize("is_wide", [False, True])
def test_each_page_of_a_booklet_is_behind_its_neighbour(backs, binding, is_wide):
    paper = replace(A4, width=297, height=210) if is_wide else A4
    pages = [Scene.of(130, 190, label(str(n), Style(), 65, 20)) for n in range(1, 9)]
    part, finish = Pages("book", "Book", pages, binding=binding), CutSettings(backs)
    sides = two_sided(part_sheets([part], paper, finish), finish)
    is_turned_sideways = (backs == "duplex-short") == is_wide
    places, order = {}, []
    for number, side in enumerate(sides):
        texts = list(placed_texts(group(*side.content)))
        order.append({int(each.text.text) for each in texts})
        for each in texts:
            x, y = each.place.apply(65, 20)
            if number % 2:  # as seen through the sheet
                x, y = (paper.width - x, y) if is_turned_sideways else (x, paper.height - y)
            places[int(each.text.text)] = x, y
    assert order == [{8, 1}, {2, 7}, {6, 3}, {4, 5}]
    for page in (1, 3, 5, 7):
        assert places[page] == pytest.approx(places[page + 1])
    assert places[1] == pytest.approx(places[3])
    assert (places[1] > places[8]) == (binding == "left")


def test_page_one_says_how_to_make_the_booklet_on_each_printer(sample):
    for backs, where, is_glued in (
        ("none", "pages 2–3", True),
        ("duplex-long", "pages 3–4", False),
    ):
        parts, finish = [sample[1]["rulebook"]], CutSettings(backs)
        listed = contents_of(parts, list(enumerate(part_sheets(parts, A4, finish), 1)), A4, finish)
        assert listed.rows[0][1] == where
        assert "Fold" in listed.steps[0]
        assert ("glue pages 2–3" in listed.steps[0]) == is_glued


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("2*3*4 costs $5 or $6, \\*so\\*", "2*3*4 costs $5 or $6, *so*"),
        ("$a*b*c$ and $x_1 + y_1$", "$a*b*c$ and $x_1 + y_1$"),
        ("[site](https://a.example) [top](#top)", "site (https://a.example) top"),
        ("`a*b*` <your name> a<br>b &amp;", "a*b* <your name> a\nb &"),
        ("日本語の**ルール。**です。\n次。", "日本語のルール。です。次。"),
        ("    indented\n    words <!-- hidden -->", "indented words"),
    ],
)
def test_what_is_not_markup_stays_readable(typed, printed):
    (paragraph,), notes = read(typed)
    assert "".join(span.typed for span in paragraph.words) == printed
    assert not notes


def test_pasted_bullets_and_no_break_spaces_still_make_lists_and_headings():
    heading, items = read("##\xa0Play\r\n•\xa0one\r\n\xa0\xa0-\xa0two\r\n").blocks
    assert heading.words[0].text == "Play"
    assert isinstance(items.items[0][1], doc.Items)


def test_a_small_booklet_takes_a_long_tagline_and_a_long_word():
    keys = f'tagline = "{"Dig deep. " * 4}"\n{BOOK}booklet = true'
    board = printplay.load(written(keys, "q" * 90))
    settings = KitSettings(default_theme("custom"), Size(135, 190))
    pages = game_for(board).artwork(board, settings).own_parts["rulebook"].parts[0].pages
    assert words_on(*pages).count("q") == 90
    assert all(Box(0, 0, *p.size).contains(box) for p in pages for box in text_boxes(p))


def test_our_markup_mixes_with_markdowns():
    (paragraph,), _ = read("[red]a **b**[/] _c_ :heart:")
    a, b, _, c, _, heart = paragraph.words
    assert a.colour == b.colour is not None
    assert (a.bold, b.bold, c.italic, c.colour, heart.is_icon) == (False, True, True, None, True)


def test_right_to_left_rules_are_bound_on_the_right():
    assert own_part(written(BOOK + "booklet = true", "- שלום עולם"), "rulebook").binding == "right"
    assert not doc.reads_leftwards(read("Say שלום to everyone.").blocks)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("<div>Hi</div>", "<div>"),
        ("~~old~~", "struck-out"),
        (":no-such-icon:", "no icon"),
        ("See {rules} here", "line of its own"),
        ("#Setup", "needs a space"),
        ("| a | b |", "|---|"),
        ("[Note]: careful", "nothing uses"),
    ],
)
def test_a_slip_gets_a_warning_with_its_line(typed, said):
    (note,) = read(f"<!-- a\ncomment -->\n\n{typed}").notes
    assert note.startswith("rules.md, line 4: ")
    assert said in note


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("One\ntwo\n![Map](map.png)", "line 3: there is no picture 'map.png'"),
        ("\n![](https://a.example/a.png)", "line 2: the picture 'https://a.example/a.png' is not"),
        ("![](card:Pick)", "line 1: unknown card 'Pick'"),
        ("| a |\n|-|\n| b | c |", "line 3: the row has more cells"),
        ("|wide" * 40 + "|\n" + "|-" * 40 + "|", "line 1: the table's 40 columns do not fit"),
        ("> " * 9 + "deep", "nested over the limit"),
        ("<!-- nothing -->", "is empty"),
        ("x" * 300_001, "over the limit of 300 kB"),
    ],
    ids=range(8),
)
def test_a_fault_names_its_line(typed, said):
    with pytest.raises(printplay.PrintplayError, match=re.escape(said)):
        own_part(written(BOOK, typed), "rulebook")


def test_each_player_has_a_mat_with_the_tracks_and_slots(sample):
    mats = sample[1]["mat"].pieces
    assert [words_on(mat).split()[0] for mat in mats] == ["Owl", "Rabbit", "Turtle"]
    tracks = "Stone 0 1 2 3 4 5 6 Fame 30 20 10 Time Day Night Belt Face up Belt Face up"
    assert words_on(mats[0]).endswith(tracks)
    assert mats[0].width > 2 * 88.9 or mats[0].height > 2 * 63.5


def test_a_score_sheet_has_its_rows_columns_and_total(sample):
    sheets = sample[1]["score-sheet"].pieces
    assert len(sheets) == 3
    assert words_on(sheets[0]).startswith("Work Worth Ann Bo Walls Towers 5 Fame")


def test_a_listed_score_sheet_keeps_its_own_totals_through_saving():
    Path("s.csv").write_text("Scores;\nPart;Count\nWalls;3\nTotal;\n", encoding="utf-8")
    printplay.save(printplay.load(written('[parts.score-sheet]\nlist = "s.csv"')), "saved.toml")
    sheets = own_part("saved.toml", "score-sheet").pieces
    assert len(sheets) == 8
    assert words_on(sheets[0]).startswith("Part Count Walls 3 Total Game")


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("[parts.mat]", "is blank"),
        ('[parts.mat]\ntracks = [{ resource = "gold" }]', "unknown resource 'gold'"),
        ("[parts.mat]\ntracks = [{ to = 500 }]", "at most 100 steps"),
        ("[parts.mat]\ntracks = [{ start = 11 }]", "no 11 to start on"),
        ("[parts.mat]\nslots = [{ copies = 9 }]", "does not fit a sheet"),
        ("[parts.score-sheet]\nrows = 50", "no room to write"),
        ("[parts.score-sheet]\nrows = 0", "from 1 to 50"),
        ("minutes = 0", "from 1 to 1,440"),
    ],
)
def test_a_part_that_cannot_be_made_says_why(keys, said):
    with pytest.raises(printplay.PrintplayError, match=said):
        artwork(written(keys)).contents()
