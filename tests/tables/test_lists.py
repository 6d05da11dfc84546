import csv
import io
import subprocess
import sys
import unicodedata
from datetime import date, datetime, time, timedelta
from pathlib import Path

import pytest
import xlwt
from spreadsheets import Error, Formatted, replace_in_part, short_xls, write_workbook

from printplay.core.errors import InputError
from printplay.draw.text.markup import markup
from printplay.tables import name_key, read_list, role_of

WORKBOOKS = ["xlsx", "xls", "ods"]
HEADER = ["Name", "Text", "Qty"]
CARDS = [
    ["Café", 'Rest, then say "ahh"; draw | discard.', 2],
    ["Mill", "Grind  wheat.\nSell flour.", ""],
    ["Señor Fox", "Steal a hen’s egg.", 0],
]
CELLS = [tuple(map(str, card)) for card in CARDS]


def as_text(rows=(HEADER, *CARDS), separator=",", end="\n", **options):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, **options).writerows(rows)
    return out.getvalue().replace("\r\n", "\n").replace("\n", end)


def read(text, saved_as="utf-8", **options):
    path = Path("list.csv")
    path.write_bytes(text if isinstance(text, bytes) else text.encode(saved_as))
    return read_list(path, **options)


def cells(cards):
    return [row.cells for row in cards.rows]


def counts(cards):
    return [row.count for row in cards.rows]


def names(cards):
    return [column.name for column in cards.columns]


def noted(cards, *words):
    return any(all(word in note for word in words) for note in cards.notes)


def assert_is_the_deck(cards):
    assert names(cards) == HEADER
    assert (cells(cards), counts(cards), cards.faults) == (CELLS, [2, 1, 0], ())


# The same list, saved in every ordinary way


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_separators_and_line_ends(separator, end):
    cards = read(as_text(separator=separator, end=end))
    assert_is_the_deck(cards)
    assert (cards.notes, cards.sheet, [row.number for row in cards.rows]) == ((), None, [2, 3, 4])


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding):
    cards = read(as_text(), encoding)
    assert_is_the_deck(cards)
    assert noted(cards, "Windows-1252", "--encoding") == (encoding == "cp1252")


def test_a_declared_separator_has_no_row_number():
    cards = read("sep=:\n" + as_text(separator=":"))
    assert_is_the_deck(cards)
    assert cards.rows[0].number == 2


def test_stray_spaces_and_split_accents():
    rows = [[f" \xa0{cell}\xa0 " for cell in row] for row in [HEADER, *CARDS]]
    assert_is_the_deck(read(unicodedata.normalize("NFD", as_text(rows))))
    assert_is_the_deck(read(as_text(quoting=csv.QUOTE_ALL).replace('","', '" , "')))


@pytest.mark.parametrize("kind", ["csv", *WORKBOOKS])
def test_titles_and_empty_rows_and_columns(kind):
    table = [["", name, "", text, count] for name, text, count in [HEADER, *CARDS]]
    rows = [["Farm deck"], ["Draft 3", "May"], [], *table[:2], ["", " "], *table[2:], [""] * 7]
    cards = read(as_text(rows)) if kind == "csv" else read_list(write_workbook(kind, rows))
    assert_is_the_deck(cards)
    assert [row.number for row in cards.rows] == [5, 7, 8]
    assert [column.letter for column in cards.columns] == ["B", "D", "E"]
    assert noted(cards, "Rows 1 and 2", "title")


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_the_content_tells_the_kind_of_file(kind):
    assert_is_the_deck(read(write_workbook(kind, [HEADER, *CARDS]).read_bytes()))
    Path(f"text.{kind}").write_text(as_text(), "utf-8")
    assert_is_the_deck(read_list(Path(f"text.{kind}")))


# Code pages


@pytest.mark.parametrize(
    "words",
    [
        "é",
        "Zoë",
        "Søren, crème",
        "piñata, crêpe",
        "Straße, ÉPÉE, São João, Ångström",
        "¿Qué? ¡Sí!",
        "5 € – ½ × 2, 20°C, 3 m³, Dragon™",
        "“Well…” it’s over—go",
        "Þórður, cœur",
    ],
)
def test_short_western_text_is_windows_1252(words):
    assert cells(read(f"Name;Qty\n{words};1\n", "cp1252")) == [(words, "1")]


@pytest.mark.parametrize(
    ("encoding", "header", "words"),
    [
        ("cp850", "Nom", "le garçon, le château, la crème, la forêt, un élève, une école"),
        ("mac-roman", "Name", "der König, der Bär, die Mühle, die Straße, das Mädchen"),
        ("cp1250", "Nazwa", "Żółć, miłość, książę"),
        ("cp1250", "Název", "meč, rytíř, čaroděj, příšera, věž, kouzelník"),
        ("cp1251", "Название", "Меч и щит"),
        ("cp1253", "Όνομα", "Σπαθί και ασπίδα"),
        ("cp932", "Name", "魔法使い"),
    ],
)
def test_other_code_pages_are_read_when_evident(encoding, header, words):
    cards = read(f"{header};Qty\n{words};1\n", encoding)
    assert cells(cards) == [(words, "1")]
    assert noted(cards, encoding, "--encoding")


@pytest.mark.parametrize("sign", "×÷")
def test_a_times_table_from_excel_is_not_taken_for_another_script(sign):
    sums = [
        (f"{n} × 8", str(n * 8)) if sign == "×" else (f"{n * 8} ÷ 8", str(n)) for n in range(13)
    ]
    assert cells(read(as_text(sums), "cp1252")) == sums


@pytest.mark.parametrize(("encoding", "word"), [("cp850", "garçon"), ("mac-roman", "café")])
def test_a_list_too_short_to_tell_shows_how_it_was_read(encoding, word):
    text = f"Name,Qty\n{word},1\n"
    cards = read(text, encoding)
    assert noted(cards, repr(cells(cards)[0][0]), "--encoding")
    assert cells(read(text, encoding, encoding=encoding)) == [(word, "1")]


def test_a_list_may_start_as_a_picture_file_does():
    assert cells(read("BMW\nŠkoda\n", header=False)) == [("BMW",), ("Škoda",)]


def test_text_in_two_encodings_is_noted():
    assert noted(read("Name\nCafé\n".encode() + "Épée\n".encode("cp1252")), "spoilt")


def test_letters_spoilt_earlier_are_noted():
    assert noted(read("Name\nCafÃ©\n"), "spoilt", "CafÃ©")


@pytest.mark.parametrize(("encoding", "cause"), [("utf-8", "line 2"), ("klingon", "unknown")])
def test_a_wrong_encoding_option(encoding, cause):
    with pytest.raises(InputError, match=f"{cause}.*--encoding"):
        read("Name\nCafé\n", "cp1252", encoding=encoding)


# Rows and cells of text files


@pytest.mark.parametrize(
    "lines",
    [
        ["Text", "Stop, look, listen.", "Run, now.", "Hide"],
        ["Dare", "Stop, look.", "Run, now."],
        ["Text", "Stop,look", "Run,now"],
        ["Name", "Win 1,000 coins", "Lose 2,000 coins"],
        ["Text", '"Stop," she said', "Wait; then go"],
    ],
)
def test_one_column_keeps_its_punctuation(lines):
    assert cells(read("\n".join(lines))) == [(line,) for line in lines[1:]]


def test_commas_with_spaces_still_separate_columns():
    assert cells(read("Name, Qty\nMill, 2\n")) == [("Mill", "2")]
    assert noted(read("Stop, look.\nRun, now.\n"), "split", "commas")


def test_decimal_commas_do_not_outvote_semicolons():
    assert cells(read("Fig;1,5;2,5\nOat;3,5;4\n")) == [("Fig", "1,5", "2,5"), ("Oat", "3,5", "4")]


def test_text_stays_as_typed():
    typed = ("007", "2.0", "1e3", "=1+1", "TRUE", "images\\a.png", "<b>&{x}", '5" nail', "y" * 600)
    assert cells(read(",".join(typed), header=False)) == [typed]


@pytest.mark.parametrize(
    ("cell", "printed"),
    [
        ("<b>Dig:</b><br/>Move <i>one</i>.", "[b Dig:]\nMove [i one]."),
        ("un<I>believ</I>able, x<b>2</b>", "un[i believ]able, x[b 2]"),
        ("<strong>all </strong><em>of<br>it</em>", "[b all] [i of]\n[i it]"),
        ("<b>a <i>b</i></b><i>c</i>", "[b a] [bi b][i c]"),
        ("<b>2*3</b>", "[b 2][b *][b 3]"),
        ("R&amp;B&nbsp;&#233;&lt;b&gt;x&lt;/b&gt;", "R&B\xa0é<b>x</b>"),
        ("H<sub>2</sub>O, m<sup>3</sup>", "H₂O, m³"),
        ("Dig.\\nThen rest:\\nnow.", "Dig.\nThen rest:\nnow."),
        *(
            (typed, typed)
            for typed in (
                "3 < 4, a<b and c>d",
                "<b>open, <u>lined</u>",
                "fish &chips; &notation; a&copy",
                "art\\newt.png",
                "see C:\\new\\names",
                "x \\neq y",
            )
        ),
    ],
)
def test_simple_html_and_typed_line_breaks_are_formatting(cell, printed):
    ((text,),) = cells(read(as_text([["Text"], [cell]], quoting=csv.QUOTE_ALL)))
    spans = [("b" * span.bold + "i" * span.italic, span.text) for span in markup(text)]
    assert "".join(f"[{style} {words}]" if style else words for style, words in spans) == printed


def test_rows_are_numbered_as_a_spreadsheet_does():
    cards = read('Name,Text,Qty\nA,"1\n2\n3",1\n\nB,"4\n5",2\nC,six,many\n')
    assert cells(cards)[1] == ("B", "4\n5", "2")
    assert [fault[:2] for fault in cards.faults] == [(5, "Qty")]


@pytest.mark.parametrize("last", ["plain", '"in, quotes"'])
def test_an_unclosed_quote_is_a_fault_and_swallows_nothing(last):
    cards = read(f'Name,Text\nA,"open\nB,next\nC,{last}\n')
    assert [row[0] for row in cells(cards)] == ["A", "B", "C"]
    assert [fault[:2] for fault in cards.faults] == [(2, "Text")]


def test_rows_between_two_stray_quotes_are_noted():
    assert noted(read('Name,Text\nA,"open\nB,next\nC,nail of 5"\n'), "row 2", "quotation mark")


def test_ragged_rows_and_shared_headers_lose_nothing():
    cards = read("Name,Text,text\nA\nB,one,two,three\n")
    assert names(cards) == ["Name", "Text", "text", "column D"]
    assert cells(cards) == [("A", "", "", ""), ("B", "one", "two", "three")]
    assert noted(cards, "more cells", "row 3")
    assert noted(cards, "B and C")


# Headers


@pytest.mark.parametrize(
    "text", ["Mill,3\nBarn,12\n", "Back,a.png,x\nBarn,b.png,y\n", "Card,Mill\nCard,Barn\n"]
)
def test_a_first_row_like_the_others_is_a_card(text):
    cards = read(text)
    assert (names(cards)[0], len(cards.rows)) == ("column A", 2)
    assert noted(cards, "give --header")
    assert len(read(text, header=True).rows) == 1


@pytest.mark.parametrize(
    "text",
    ["Animal,Young\ncat,kitten\ndog,puppy\n", "Beast,Home,Food\nFox,Den,Hens\nOwl,Barn,Mice"],
)
def test_a_first_row_that_stands_out_is_the_header(text):
    assert len(read(text).rows) == 2
    assert noted(read(text), "--no-header")
    assert len(read(text, header=False).rows) == 3


@pytest.mark.parametrize(
    "text",
    [
        "otter\nheron\nnewt\n",
        "Otter\nheron\nnewt\n",
        "answer\nbecause\nisland\n",
        "otter\ta river mammal\nheron\ta bird\nnewt\tan amphibian\n",
        "Peru,Lima\nChile,Santiago\nCuba,Havana\n",
    ],
)
def test_the_first_row_of_a_list_without_a_header_is_a_card(text):
    assert len(read(text).rows) == 3
    assert noted(read(text), "give --header")


def test_languages_and_expected_names_make_a_header():
    assert names(read("english,welsh\ndog,ci\n")) == ["english", "welsh"]
    assert names(read("Beast,Home\nFox,Den\n", expected=["beast"])) == ["Beast", "Home"]


@pytest.mark.parametrize(
    ("text", "header"),
    [
        ("Beast,Legs\nAnt,6\nHen,2\n", ["Beast", "Legs"]),
        ("Zoo\nBeast,Legs\nAnt,6\nHen,2\n", ["Beast", "Legs"]),
        ("Name,1,2\nAnt,6,7\nHen,2,3\n", ["Name", "1", "2"]),
        ("Zoo deck\nName\nAnt\nHen\n", ["Name"]),
        ("Zoo\n\nName\nAnt\nHen\n", ["Name"]),
        ("Title:,Zoo\nName,Qty\nAnt,6\nHen,2\n", ["Name", "Qty"]),
        ("Zoo, draft 2\nName;Legs\nAnt;6\nHen;2\n", ["Name", "Legs"]),
        ("Zoo\n\nAnt,6\nHen,2\n", ["column A", "column B"]),
    ],
)
def test_where_the_cards_start(text, header):
    cards = read(text)
    assert (names(cards), [row[0] for row in cells(cards)]) == (header, ["Ant", "Hen"])


def test_a_short_first_card_is_not_a_title():
    assert len(read("Pass\nAnt,6\nHen,2\n").rows) == 3


def test_a_card_that_says_usual_names_is_not_the_header():
    cards = read("Name,Text,\nAnt,Bite,\nColour,Picture,Icon\n")
    assert (names(cards)[:2], len(cards.rows)) == (["Name", "Text"], 2)


@pytest.mark.parametrize("last", ["Total,5", ",5", "Name,Qty"])
def test_totals_and_repeated_headers_are_not_cards(last):
    cards = read(f"Name,Qty\nAnt,2\nHen,3\n{last}\n")
    assert counts(cards) == [2, 3]
    assert noted(cards, "4", "left out")


def test_subtotals_are_not_cards():
    text = "Name,Qty\nAnt,2\nBee,1\nSubtotal,3\nHen,3\nOwl,4\nSum:,7\nTOTAL:,10\n"
    assert counts(read(text)) == [2, 1, 3, 4]


@pytest.mark.parametrize("last", ["Total,1", "Fox,5", "Sum,5"])
def test_cards_that_resemble_totals_are_kept(last):
    assert len(read(f"Name,Qty\nAnt,2\nHen,3\n{last}\n").rows) == 3


@pytest.mark.parametrize(
    ("role", "headers"),
    [
        ("count", "Qty|COPIES|@count|# of copies|Quantité|quantite|Ilosc|Кол-во|Stueckzahl|ADET"),
        ("title", "Card Name|Front|Nombre|Nom de la carte|Tytuł|ΤΙΤΛΟΣ|BAŞLIK|card_title"),
        ("text", "Rules text|Description|Text (EN)|Beschreibung|Card text"),
        ("picture", "@image|Image file|imagePath|Bild"),
        ("icon", "GameIcon|Icone"),
        ("flavour", "Flavor text"),
        ("back", "Card back|Back image|Rückseite"),
        ("aside", "ID|Card ID|#|No.|Notes|_name|// todo|@template"),
        (None, "|Wood|Coin count|Text colour|Number|TypeDesc"),
    ],
)
def test_roles(role, headers):
    assert {header for header in headers.split("|") if role_of(header) != role} == set()


def test_finding_a_column():
    cards = read("Name,,Coût total,A,+,-\nAnt,,1,2,3,4\n")
    wanted = ["NAME", "cout_total", "c", "column C", "A", "column A", "-", "B", "", "Nope"]
    assert [cards.find(name) for name in wanted] == [0, 1, 1, 1, 2, 0, 4, None, None, None]
    assert name_key(" Größe (cm) ") == "grossecm"


# Counts


def test_counts():
    cards = read("Name;Qty\na;\nb;0\nc;2.0\nd;2,0\ne;3x\nf;1000\n")
    assert (counts(cards), cards.faults, cards.count_column) == ([1, 0, 2, 2, 3, 1000], (), 1)


def test_faulty_counts_are_all_reported():
    cards = read("Name;Qty\na;-1\nb;1.5\nc;two\nd;1001\ne;1,000\nf;²\n")
    assert [fault[:2] for fault in cards.faults] == [(row, "Qty") for row in range(2, 8)]
    assert counts(cards) == [1] * 6


@pytest.mark.parametrize("header", ["ID", "Card ID", "Power"])
def test_numbers_alone_are_never_the_count(header):
    cards = read(f"{header},Name\n1001,Ant\n2,Hen\n")
    assert (counts(cards), cards.count_column, cards.notes) == ([1, 1], None, ())


@pytest.mark.parametrize("header", ["Number", "No.", "Nr", "Num", "#"])
def test_a_name_that_may_number_the_cards_is_not_the_count(header):
    text = f"{header},Name\n3,Ant\n4,Hen\n"
    assert counts(read(text)) == [1, 1]
    assert noted(read(text), "--count-column A")
    assert counts(read(text, count_column=header)) == [3, 4]


def test_nombre_is_a_french_count_and_a_spanish_name():
    french = read("Nom,Nombre\nFourmi,3\n")
    assert counts(french) == [3]
    assert noted(french, "--count-column none")
    assert read("Nombre,Texto\nHormiga,Muerde\n").count_column is None


def test_two_count_columns_need_a_choice():
    text = "Name,Qty,Copies\nAnt,2,3\n"
    with pytest.raises(InputError, match=r"'Qty'.*'Copies'.*--count-column"):
        read(text)
    chosen = [counts(read(text, count_column=name)) for name in ("qty", "C", "none")]
    assert chosen == [[2], [3], [1]]
    with pytest.raises(InputError, match="unknown --count-column 'Copys'"):
        read(text, count_column="Copys")


# Workbooks

FORMATTED = [
    Formatted(0.5, "0%", "50%"),
    Formatted(0.125, "0.0%", "12.5%"),
    Formatted(2.5, "0", "3"),
    Formatted(7, "000", "007"),
    Formatted(1234.5, '"$"#,##0.00', "$1,234.50"),
    Formatted(3, "0.00\\ [$€-407]", "3.00 €"),
    Formatted(2, "+0;-0;0", "+2"),
    Formatted(-2, "0_);[Red](0)", "(2)"),
    Formatted(4, 'General" gold"', "4 gold"),
    Formatted(1.5, "# ?/?", "1 1/2"),
    Formatted(date(2021, 3, 4), "dd/mm/yyyy", "04/03/2021"),
    Formatted(date(2021, 3, 4), "d mmmm yy", "4 March 21"),
    Formatted(datetime(2021, 3, 4, 15, 6), "yyyy-mm-dd h:mm AM/PM", "2021-03-04 3:06 PM"),
    Formatted(time(0, 1, 30), "mm:ss", "01:30"),
    Formatted(9.75 / 86400, "mm:ss.00", "00:09.75"),
    Formatted(1.25, "[h]:mm", "30:00"),
    Formatted(1500, '0.0,"k"', "1.5k"),
    Formatted(5551234, "000-0000", "555-1234"),
    Formatted(time(15, 6), "h:mm A/P", "3:06 P"),
    Formatted(3, ";;;", ""),
    Formatted("secret", ";;;", ""),
    Formatted("Fox", '"Mr "@', "Mr Fox"),
    Formatted(12, '[>=10]"many";[=1]"one";0', "many"),
    Formatted(-3, "[$£-809]#,##0.00", "-£3.00"),
    Formatted(1234.5, '_($* #,##0.00_);_($* (#,##0.00);_($* "-"??_)', "$1,234.50"),
    Formatted(2.5, "[$-409]0.00", "2.50"),
    Formatted(date(2021, 3, 4), "dd.mm.yyyy", "04.03.2021"),
]


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_values_read_as_the_sheet_shows_them(kind):
    path = write_workbook(kind, [[2.0, 0.1 + 0.2, 12345678901234, *FORMATTED]])
    shown = ("2", "0.3", "12345678901234", *(cell.shown for cell in FORMATTED if cell.shown))
    assert cells(read_list(path, header=False)) == [shown]


@pytest.mark.parametrize("kind", ["xlsx", "xls"])
def test_a_count_is_its_number_however_it_is_shown(kind):
    formats = [(0, '0;-0;"-"'), (3, ";;;"), (2, '0" copies"')]
    rows = [["Name", "Qty"], *(["Ant", Formatted(*each, "")] for each in formats)]
    cards = read_list(write_workbook(kind, rows))
    assert (counts(cards), cards.faults) == ([0, 3, 2], ())


def test_a_line_break_that_excel_has_escaped():
    path = write_workbook("xlsx", [["Name", "Text"], ["Ant", "Bite._x000D_\nRun."]])
    assert cells(read_list(path)) == [("Ant", "Bite.\nRun.")]


def test_a_sheet_that_understates_its_size_loses_no_row():
    path = write_workbook("xlsx", [HEADER, *CARDS])
    replace_in_part(path, "xl/worksheets/sheet1.xml", 'ref="A1:C4"', 'ref="A1"')
    assert_is_the_deck(read_list(path))


def test_an_xls_file_of_under_four_kilobytes():
    workbook = xlwt.Workbook()
    workbook.add_sheet("Odds").write(0, 0, 0.5, xlwt.easyxf(num_format_str="0%"))
    assert cells(read(short_xls(workbook), header=False)) == [("50%",)]


def test_booleans_durations_and_dates_left_to_the_locale():
    row = [True, timedelta(minutes=90), Formatted(datetime(2021, 3, 4), "mm-dd-yy", "")]
    path = write_workbook("xlsx", [row])
    assert cells(read_list(path, header=False)) == [("TRUE", "01:30:00", "2021-03-04")]


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_error_values_are_faults(kind):
    rows = [["Name", "Cost"], ["Ant", Error("#REF!")], [Error("#NUM!")]]
    faults = read_list(write_workbook(kind, rows)).faults
    assert [fault[:2] for fault in faults] == [(2, "Cost"), (3, "Name")]
    assert "#REF!" in faults[0].message


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_formula_with_no_saved_result_is_a_fault(kind):
    (fault,) = read_list(write_workbook(kind, [["Name", "Qty"], ["Ant", "=1+2"]])).faults
    assert fault[:2] == (2, "Qty")
    assert "save it again" in fault.message


def test_saved_results_of_formulas_are_read():
    path = write_workbook("xlsx", [["Name", "Qty", "Text"], ["Ant", "=1+2", '=""']])
    replace_in_part(path, "xl/worksheets/sheet1.xml", "1+2</f><v />", "1+2</f><v>3</v>")
    replace_in_part(path, "xl/worksheets/sheet1.xml", '<c r="C2">', '<c r="C2" t="str">')
    cards = read_list(path)
    assert (cells(cards), cards.faults) == ([("Ant", "3", "")], ())


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_cell_merged_down_belongs_to_each_card(kind):
    rows = [["Zoo"], ["Type", "Name"], ["Bird", "Hen"], ["", "Owl"], [], ["", "Ant"]]
    cards = read_list(write_workbook(kind, rows, merges=[(0, 0, 0, 1), (2, 4, 0, 0)]))
    assert cells(cards) == [("Bird", "Hen"), ("Bird", "Owl"), ("", "Ant")]


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_the_evident_sheet_is_chosen(kind):
    deck = [HEADER, *CARDS]
    sheets = {"Sums": [["Type", "Count"], ["Bird", 3]], "Empty": [], "Old": deck, "Farm": deck}
    path = write_workbook(kind, sheets, hidden=["Old"])
    cards = read_list(path)
    assert_is_the_deck(cards)
    assert cards.sheet == "Farm"
    assert noted(cards, "'Sums'", "'Old' (hidden)", "--sheet")
    assert [read_list(path, sheet=name).sheet for name in ("old", "1")] == ["Old", "Sums"]


def test_sheets_that_are_equally_likely_need_a_choice():
    path = write_workbook("xlsx", {"Farm": [HEADER, *CARDS], "Zoo": [["Name", "Text"], ["a", "b"]]})
    with pytest.raises(InputError, match=r"'Farm' and 'Zoo'.*--sheet"):
        read_list(path)
    with pytest.raises(InputError, match=r"unknown --sheet 'Sea'.*Farm, Zoo"):
        read_list(path, sheet="Sea")


def test_a_cell_far_from_the_list_is_named():
    path = write_workbook("xlsx", [["Name"], ["Ant"], ["stray"]])
    replace_in_part(
        path, "xl/worksheets/sheet1.xml", 'r="3"><c r="A3"', 'r="999999"><c r="Z999999"'
    )
    with pytest.raises(InputError, match="row 999999 and column Z"):
        read_list(path)


# Files that hold no list


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b" ,,\n\n", "is empty"),
        (b"Name,Qty\n", "no cards.*--no-header"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a list"),
        (b"%PDF-1.7\n", "not a list"),
        (b"<html><table>", "HTML"),
        (b"a," * 2000, "too large"),
    ],
    ids=range(7),
)
def test_files_that_hold_no_list(content, cause):
    with pytest.raises(InputError, match=f"list.csv: .*{cause}"):
        read(content)


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_workbook_cut_short(kind):
    with pytest.raises(InputError, match="damaged"):
        read(write_workbook(kind, [HEADER, *CARDS]).read_bytes()[:900])


def test_a_missing_file_a_folder_and_a_huge_file():
    with Path("huge.csv").open("wb") as file:
        file.truncate(21_000_000)
    for name, cause in [("gone.csv", "no such file"), (".", "folder"), ("huge.csv", "20 MB")]:
        with pytest.raises(InputError, match=cause):
            read_list(Path(name))


def test_plain_text_needs_no_heavy_imports():
    read(as_text())
    script = (
        "import sys, pathlib; from printplay.tables import read_list;"
        "read_list(pathlib.Path('list.csv'));"
        "assert not {'python_calamine', 'openpyxl', 'xlrd'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
