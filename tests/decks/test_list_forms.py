"""What a form is told about a list: its columns, fields, faults and sheets."""

from pathlib import Path

import openpyxl
import pytest
from card_sheets import card_texts, write

import printplay
from printplay.jobs.list_faults import list_faults
from printplay.jobs.list_form import describe_list
from printplay.tables.list_picking import card_lists_among
from printplay.tables.source import list_sheets


def uses(form):
    return {column.key: column.uses for column in form.columns}


@pytest.mark.parametrize(
    ("template", "labels"),
    [
        ("creature", {"Attack", "Health", "Title", "Picture", "Back"}),
        ("playing", {"Rank", "Suit"}),
        ("token", {"Value"}),
        ("flash", {"Question", "Answer", "Choices"}),
    ],
)
def test_a_templates_own_fields_are_offered_and_each_can_be_filled(template, labels):
    source = write("deck.csv", "Name,Text,Spare\nA,hearts,1\n")
    fields = describe_list(source, template=template).fields
    assert labels <= {field.label for field in fields if not field.is_extra}
    for key in (field.key for field in fields if not field.is_extra):
        assert key in uses(describe_list(source, template=template, use={key: "Spare"}))["Spare"]


def test_two_columns_of_one_header_are_printed_as_the_form_says():
    source = write("deck.csv", "Name,Stat,Stat,Column B,Count\nOrc,17,29,gone,3\n")
    keys = [column.key for column in describe_list(source).columns]
    assert keys == ["Name", "column B", "column C", "Column B", "Count"]
    chosen = {"health": "column B", "attack": "column C"}
    form = describe_list(source, template="creature", use=chosen, skip=["Column B", "Count"])
    assert list(uses(form).values()) == [("title",), ("health",), ("attack",), (), ()]
    assert [column.sample for column in form.columns] == ["Orc", "17", "29", "gone", "3"]
    deck = printplay.cards(source, template="creature", **form.arguments)
    assert [use for _, use in deck.columns] == ["title", "health", "attack", "", ""]
    assert deck.cards == 1 and "29 17" in card_texts()[0]


def test_the_count_column_can_be_chosen_and_turned_off():
    source = write("deck.csv", "Name,Count,Copies\nOrc,3,4\n")
    form = describe_list(source)
    assert "could each be the number" in form.problem and len(form.columns) == 3
    for asked, counted in (("Copies", "Copies"), ("none", None)):
        form = describe_list(source, count_column=asked)
        assert (form.count_column, form.problem) == (counted, None)


def test_choices_that_do_not_apply_are_set_aside():
    source = write("deck.csv", "Name,Might,Qty\nOrc,3,2\n")
    form = describe_list(source, use={"attack": "Might"}, skip=["Old"], count_column="Older")
    assert form.arguments == {"use": {}, "skip": [], "count_column": None}
    assert (form.unused, form.count_column) == (("Might", "Old", "Older"), "Qty")


def test_a_list_is_described_though_its_template_lacks_a_column_or_is_broken():
    source = write("deck.csv", "Name,Text\nOrc,Grr\n")
    write("own.toml", 'extends = "basic"\nfront.type.text = "{move_speed}"')
    form = describe_list(source, template="own.toml")
    assert "move_speed" in form.problem and uses(form) == {"Name": ("title",), "Text": ("text",)}
    assert ("move_speed", "Move speed", False) in form.fields
    form = describe_list(source, template=write("own.toml", "front = ["))
    assert "own.toml" in form.problem and list(uses(form)) == ["Name", "Text"]


def test_the_fields_of_the_templates_that_rows_name_are_offered():
    source = write("deck.csv", "Name,Kind,Might\nOrc,creature,3\nAxe,basic,\n")
    form = describe_list(source, use={"template": "Kind", "attack": "Might"})
    assert uses(form) == {"Name": ("title",), "Kind": ("template",), "Might": ("attack",)}


def test_the_faults_of_backs_come_with_their_rows_among_the_others():
    rows = ["Name,Picture,Back", "A,,one.png", "B,two.png,", "C,," + "word " * 900]
    faults = list_faults(write("deck.csv", "\n".join(rows)))
    places = [(fault.row, fault.column, fault.is_on_back) for fault in faults]
    assert places == [(2, "Back", True), (3, "Picture", False), (4, "Back", True)]
    assert list_faults(write("deck.csv", "Name,Back\nA,B\n")) == []


def test_a_workbooks_sheets_are_listed_with_the_one_that_is_read():
    book, deck = openpyxl.Workbook(), [["Name", "Text"], ["Orc", "Grr"]]
    book.active.title = "About"
    book.active.append(["Made in May"])
    seen = []
    for name in ("Heroes", "Traps", None):
        book.save("book.xlsx")
        seen.append(list_sheets(Path("book.xlsx")))
        list(map(book.create_sheet(name).append, deck))
    assert seen == [
        (("About",), "About"),
        (("About", "Heroes"), "Heroes"),
        (("About", "Heroes", "Traps"), None),
    ]
    assert list_sheets(Path(write("deck.csv", "Name\nOrc"))) == ((), None)
    with pytest.raises(printplay.InputError, match=r"bad\.xlsx: is damaged"):
        list_sheets(Path(write("bad.xlsx", "PK\x03\x04")))


WORDS = "fox\nowl\nhen\n"


@pytest.mark.parametrize(
    ("files", "lists"),
    [
        ({"credits.txt": WORDS, "art/README.txt": WORDS, "LICENSE-2.txt": WORDS}, []),
        ({"art/image_credits.csv": WORDS, "credit cards.csv": WORDS}, ["credit cards.csv"]),
        ({"info.txt": "fox.png: photo by A, https://example.org", "art/x.txt": "a\nb\nc"}, []),
        ({"animals.txt": WORDS, "Read Me.txt": WORDS}, ["animals.txt"]),
        ({"a/b.csv": "", "z.xlsx": "", "~$z.xlsx": "", "todo.txt": WORDS}, ["z.xlsx", "a/b.csv"]),
        ({"a.csv": "", "b.txt": "Name\tText\nOrc\tGrr", "__MACOSX/a.csv": ""}, ["a.csv", "b.txt"]),
    ],
)
def test_the_lists_are_picked_from_among_pictures_and_notes(files, lists):
    names = [write(name, text) for name, text in {**files, "art/fox.png": ""}.items()]
    assert card_lists_among(Path(), names) == lists
