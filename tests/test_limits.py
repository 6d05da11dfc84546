"""The stated limits, through the real command, under a cap on memory and time."""

import json
import shutil
import struct
import tomllib
import zlib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from capping import run_capped
from mutating import as_toml
from spreadsheets import replace_in_part, write_workbook
from support import ROOT, problems_of, run, sets

import printplay
from printplay.draw.text.markup import markup

FORMATS = ROOT / "tests" / "formats"
RACE = 'format = 1\ngame = "race"\n'
SHEET = "xl/worksheets/sheet1.xml"
ROWS = [["Title", "Text"], ["Fox", "Sly"]]


def capped(*arguments, status):
    pytest.importorskip("resource")
    done = run_capped([*map(str, arguments)])
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr and "Warning" not in done.stderr
    return done


def refused(*arguments):
    return capped(*arguments, status=2).stderr


def refused_here(*arguments):
    """For the lesser limits, which are spared the cost of a process."""
    return run(*arguments, status=2).stderr


def written(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def sample(game):
    return tomllib.loads((FORMATS / f"{game}-1.toml").read_text(encoding="utf-8"))


def with_part(path, name, chunks):
    with ZipFile(path) as archive:
        parts = {other: archive.read(other) for other in archive.namelist() if other != name}
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for other, content in parts.items():
            archive.writestr(other, content)
        with archive.open(name, "w") as part:
            part.writelines(chunks)
    return path


def picture_list(width, height, has_pixels=True):
    """A list that names a black PNG, of one bit to the pixel."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + zlib.crc32(kind + data).to_bytes(4)

    pixels = zlib.compress(bytes((1 + -(-width // 8)) * height * has_pixels), 1)
    head = chunk(b"IHDR", struct.pack(">2I5B", width, height, 1, 0, 0, 0, 0))
    png = b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    Path("art.png").write_bytes(png)
    return written("list.csv", "Title,Picture\nFox,art.png\n")


def chain(files, first, head=""):
    for number in range(files - 1):
        written(f"{number}.toml", f'{head}extends = "{number + 1}.toml"\n')
    written(f"{files - 1}.toml", head + first)
    return "0.toml"


def test_a_list_of_over_20_mb():
    assert "limit of 20 MB" in refused("cards", written("list.csv", "a" * 20_000_001))


def test_a_list_of_20_mb_is_read():
    rows = f"Fox,{'a' * 9_995}\n" * 1_999
    text = "Title,Notes\n" + rows + f"Hen,{'a' * 9_983}\n"
    assert len(text) == 20_000_000
    Path("list.csv").write_bytes(text.encode())
    capped("cards", "list.csv", "--skip", "Notes", "--rows", 2, status=0)


@pytest.mark.parametrize("part", [SHEET, "xl/_rels/workbook.xml.rels"])
def test_a_workbook_that_unpacks_to_over_100_mb(part):
    bomb = with_part(write_workbook("xlsx", ROWS), part, [b" " * 10**6] * 101)
    assert "limit of 100 MB" in refused("cards", bomb)


def test_a_workbook_that_shows_one_long_text_in_every_cell():
    path = write_workbook("xlsx", ROWS)
    main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    texts = f"<sst {main}><si><t>{'a' * 30_000}</t></si></sst>"
    rows = ("<row>" + '<c t="s"><v>0</v></c>' * 40 + "</row>") * 1_000  # 1.2 GB in all
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    listed = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
    replace_in_part(path, "[Content_Types].xml", "</Types>", listed)
    with_part(path, "xl/sharedStrings.xml", [texts.encode()])
    with_part(
        path, SHEET, [f"<worksheet {main}><sheetData>{rows}</sheetData></worksheet>".encode()]
    )
    assert "limit of 20 MB" in refused("cards", path)


@pytest.mark.parametrize(("kind", "part"), [("xlsx", SHEET), ("ods", "content.xml")])
def test_deep_xml(kind, part):
    path = with_part(write_workbook(kind, ROWS), part, [b"<a>" * 10**6, b"</a>" * 10**6])
    assert "limit of 100 levels" in refused("cards", path)


@pytest.mark.parametrize(
    ("xml", "words"),
    [
        (b"<a/>" * 10_000_001, "10,000,000 XML tags"),
        (b'<!DOCTYPE a [<!ENTITY b "c">]>', "entities"),
    ],
    ids=["tags", "entities"],
)
def test_xml_that_grows_as_it_is_parsed(xml, words):
    path = with_part(write_workbook("ods", ROWS), "content.xml", [xml])
    assert words in refused_here("cards", path)


def test_a_cell_merged_over_a_vast_gap():
    path = write_workbook("ods", [*ROWS, [""], ["Hen", ""]], merges=[(1, 10**12, 1, 1)])
    row = "<table:table-row"
    cell = '><table:table-cell office:value-type="string" table:number-rows-spanned="1"/>'
    replace_in_part(
        path, "content.xml", row + cell, f'{row} table:number-rows-repeated="{10**11}">'
    )
    assert printplay.cards(path, "out").cards == 2


def test_a_cell_longer_than_a_spreadsheets():
    message = refused_here("cards", written("list.csv", f"Title,Text\nFox,{'a' * 32_768}\n"))
    assert "row 2" in message and "32,767" in message


def test_over_20_000_cards():
    rows = "".join(f"Card {n},Text {n}\n" for n in range(20_001))
    message = refused("cards", written("list.csv", f"Title,Text\n{rows}"))
    assert "20,001 cards" in message and "limit is 20,000" in message


def test_over_200_copies():
    assert "1 to 200" in refused("build", "race", "--copies", 201)


def lengthened(game, key, count):
    """The sample, with that many entries under the key, all in one heap."""
    layout = sample(game)
    entry = layout[key][1]
    layout[key] = [{**entry, "id": n + 1} if game == "batman" else entry for n in range(count)]
    if game == "choppah":
        layout["path"] = ("EW" * count)[: count - 1]
    return written("board.toml", as_toml(layout))


LISTS = {
    "batman": "spaces",
    "capital-punishment": "ring",
    "captain-america": "track",
    "choppah": "tiles",
    "spider-man": "ring",
}


def test_over_2_000_spaces_in_any_game():
    files = [shutil.move(lengthened(g, key, 2_001), f"{g}.toml") for g, key in LISTS.items()]
    files.append(written("race.toml", f"{RACE}spaces = 2001"))
    assert refused("check", *files).count("2,001 spaces, and the limit is 2,000") == 6
    assert "2000" in refused_here("generate", "race", *sets(spaces=2_001)).replace(",", "")


@pytest.mark.parametrize("game", ["batman", "capital-punishment"])
def test_rivers_rooms_and_shortcuts_count_as_spaces(game):
    assert "limit is 2,000" in refused_here("check", lengthened(game, LISTS[game], 2_000))


def test_a_heap_of_spaces_gets_a_short_verdict():
    files = [shutil.move(lengthened(g, key, 1_900), f"{g}.toml") for g, key in LISTS.items()]
    verdicts = capped("check", "--json", *files, status=1).stdout.splitlines()
    assert len(verdicts) == len(LISTS)
    for verdict in map(json.loads, verdicts):
        assert "overlap" in [problem["code"] for problem in verdict["problems"]]


def test_a_race_of_2_000_spaces_is_placed_checked_and_played():
    board = written("board.toml", f"{RACE}spaces = 2000\ndie = [4]\n[jumps]\n4 = 1004")
    result = json.loads(capped("playtest", board, "--json", "--games", 2, status=0).stdout)
    assert result["exact"]["solo_turns"] == 1 + (2_000 - 1_004) / 4


def test_a_race_that_all_but_never_ends_has_its_true_length():
    """It takes 100 twos in a row, and a run of n heads takes 2 ** (n + 1) - 2 tosses."""
    slides = "".join(f"{n} = 0\n" for n in range(1, 200, 2))
    board = written("board.toml", f"{RACE}spaces = 200\ndie = 2\n[jumps]\n{slides}")
    exact = printplay.playtest(board, games=1, seed=1, max_rounds=5).exact
    assert exact["solo_turns"] == pytest.approx(2**101 - 2)
    told = run("playtest", board, "--games", 1, "--max-rounds", 5).stdout
    assert "needs more than a billion turns" in told


def test_a_long_race_is_generated_with_its_share_of_jumps():
    board = printplay.generate("race", seed=1, options={"spaces": 520})
    kinds = [kind for _, kind in board.graph.nodes(data="kind")]
    assert kinds.count("ladder") == kinds.count("slide") == 520 / 13


def test_a_long_race_cannot_wind_or_have_endless_jumps():
    spiral = written("board.toml", f'{RACE}spaces = 401\ntrack = "spiral"')
    assert "up to 400 spaces, not 401. Make the track a grid" in refused_here("check", spiral)
    jumps = "".join(f"{n} = 999\n" for n in range(1, 402))
    jumpy = written("board.toml", f"{RACE}spaces = 1000\n[jumps]\n{jumps}")
    assert "401 jumps, and the limit is 400" in refused_here("check", jumpy)


def test_streets_that_join_everything_to_everything():
    layout = sample("batman")
    layout["streets"] += [[a, b] for a in range(1, 30) for b in range(1, a)]
    assert "300,000" in problems_of(written("board.toml", as_toml(layout)))["tangled"]["message"]


@pytest.mark.parametrize("side", [10_001, 60_000])
def test_a_picture_of_over_100_megapixels_is_refused_from_its_header(side):
    assert "limit of 100 megapixels" in refused("cards", picture_list(side, 10_000, False))


def test_a_picture_of_99_megapixels_is_printed():
    capped("cards", picture_list(9_900, 10_000), status=0)


@pytest.mark.parametrize(
    "text",
    [
        "a = " + "[" * 400_000 + "]" * 400_000,
        "a = " + "{a=" * 200_000 + "1" + "}" * 200_000,
        "a." * 400_000 + "a = 1",
        "[" + "a." * 400_000 + "a]",
        "[" + "a." * 15 + "a]\n" + "a." * 15 + "a = 1",
    ],
    ids=["arrays", "inline tables", "dotted key", "heading", "heading and key"],
)
def test_deep_toml(text):
    message = refused("check", written("board.toml", text))
    assert "board.toml, line" in message and "limit of 20 levels" in message


def test_brackets_and_dots_in_texts_and_comments_are_no_nesting():
    deep = "[{." * 30
    labels = f'1 = "\\"{deep}"\n2 = \'{deep}\'\n3 = \'\'\'\n{deep}\'\'\'\n4 = """"\n{deep}"""'
    printplay.load(written("board.toml", f"# {deep}\n{RACE}spaces = 9\n[labels]\n{labels}"))


def test_brackets_left_open_are_named_as_that():
    message = refused_here("check", written("board.toml", "a = [\n" + "{ b = 1,\n" * 30))
    assert "line 2: is not valid TOML" in message


def test_marks_that_are_nested_or_never_closed():
    nested = "*a **a " * 2_000 + "a** a* " * 2_000
    rows = f"Title,Text\nFox,{nested}\nHen,{'**a ' * 8_000}\nOwl,{'*' * 32_000}\n"
    assert refused("cards", written("list.csv", rows)).count("does not fit") == 3
    assert markup(f"**{'a' * 2_000}**")[0].bold


@pytest.mark.parametrize(
    ("command", "head"),
    [(["cards", "list.csv", "--template"], ""), (["build", "race", "--theme"], 'game = "race"\n')],
    ids=["template", "theme"],
)
def test_a_long_chain_or_a_cycle_of_extends(command, head):
    written("list.csv", "Title\nFox\n")
    assert "limit of 20 files" in refused(*command, chain(21, "", head))
    assert "leads back to 0.toml" in refused(*command, chain(3, 'extends = "0.toml"', head))


def test_a_chain_of_20_files_is_read():
    first = '[front]\ntitle = { text = "{title}", box = [5, 5, 40, 20] }'
    run("cards", written("list.csv", "Title\nFox\n"), "--template", chain(20, first))


def test_a_long_chain_of_layers_that_are_like_each_other():
    layers = "".join(f'a{n}.like = "a{n + 1}"\n' for n in range(2_000))
    template, cards = written("t.toml", f"[front]\n{layers}"), written("list.csv", "Title\nFox\n")
    assert "limit is 200" in refused_here("cards", cards, "--template", template)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"seed = 0x{'f' * 5_000}", "too long"),
        (f'name = "{"a" * 10_001}"', "limit of 10,000 letters"),
        ('labels.1.picture = "a\\u0000.png"', "\\u0000"),
        ('labels."1.5".text = 5', "labels.1.5.text"),
    ],
    ids=["number", "text", "null", "key with a dot"],
)
def test_values_that_nothing_can_use(line, words):
    assert words in refused_here("check", written("board.toml", f"{RACE}spaces = 9\n{line}"))


@pytest.mark.parametrize(("command", "ending"), [("check", ".toml"), ("cards", ".csv")])
def test_a_name_too_long_for_the_file_system(command, ending):
    assert ending in refused_here(command, "a" * 300 + ending)


NOTEPAD = {
    "template": ('extends = "plain"\nfront.title.text = "Café {title}"\n', "cards", "list.csv"),
    "theme": ('game = "race"\ntitle = "Café"\n', "build", "race-blank", "--only", "rules"),
    "settings": ('# Café\npaper = "a5"\n', "cards", "list.csv"),
}


def run_with(kind, content, monkeypatch, status=0):
    Path("own.toml").write_bytes(content)
    written("list.csv", "Title\nFox\n")
    if kind == "settings":
        monkeypatch.setenv("PRINTPLAY_SETTINGS", "own.toml")
    flags = [] if kind == "settings" else [f"--{kind}", "own.toml"]
    return run(*NOTEPAD[kind][1:], *flags, "--format", "pdf", status=status)


@pytest.mark.parametrize("kind", NOTEPAD)
def test_a_file_saved_by_notepad_prints_the_same(kind, monkeypatch):
    text = NOTEPAD[kind][0]
    saved = "\ufeff" + text.replace("\n", "\r\n")
    printed = set()
    for content in (text.encode(), *map(saved.encode, ("utf-8", "utf-16-le", "utf-16-be"))):
        run_with(kind, content, monkeypatch)
        printed.add(b"".join(pdf.read_bytes() for pdf in sorted(Path("output").glob("*.pdf"))))
    assert len(printed) == 1


@pytest.mark.parametrize("kind", NOTEPAD)
@pytest.mark.parametrize("quotes", ["“”", '"”', "‘’", "„“"])
def test_curly_quotes_are_named(kind, quotes, monkeypatch):
    text = NOTEPAD[kind][0].replace('"', quotes[0], 1).replace('"\n', f"{quotes[1]}\n", 1)
    assert "curly quotes" in run_with(kind, text.encode(), monkeypatch, status=2).stderr
