"""Errors and notes carry the arguments that they are about, and each front words those."""

import ast
import pickle
import re
from pathlib import Path

import pytest
from card_sheets import write
from support import ROOT, run

import printplay
from printplay.core.feedback import Argument, FileKey, Hint, Message
from printplay.studio.wording import worded

SOURCES = [path for path in (ROOT / "printplay").rglob("*.py") if path.parent.name != "cli"]


def nodes(kind, sign):
    """Those in the files that have that sign of them, since parsing the rest takes seconds."""
    for path in SOURCES:
        if sign in (text := path.read_text(encoding="utf-8")):
            tree = ast.parse(text)
            yield from ((path.name, node) for node in ast.walk(tree) if isinstance(node, kind))


def test_no_text_below_the_command_spells_a_flag():
    texts = ((name, str(node.value)) for name, node in nodes(ast.Constant, "--"))
    # The first spells them all, and the second prints a command on paper.
    assert {name for name, text in texts if re.search(r"(?<![-\w])--[a-z]", text)} == {
        "feedback.py",
        "calibration.py",
    }


def test_every_argument_that_a_message_names_is_one_of_the_commands_flags():
    commands = "build", "cards", "compare", "generate", "studio"
    flags = set(re.findall(r"--?[a-z-]+", " ".join(run(c, "--help").stdout for c in commands)))
    found = nodes(ast.Call, "Argument(")
    calls = (node for _, node in found if getattr(node.func, "id", "") == "Argument")
    names = {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}
    assert len(names) > 20 and {str(Argument(name)) for name in names} <= flags


def test_an_error_keeps_its_subjects_through_a_list_of_faults_and_another_process():
    with pytest.raises(printplay.ListError) as caught:
        printplay.cards(write("deck.csv", "Name,Picture\nMole,gone.png"))
    error = pickle.loads(pickle.dumps(caught.value))
    assert list(error.message.subjects) == [Argument("allow_missing")]
    assert str(error).endswith("leave it out with --allow-missing.")
    assert worded(error.message, True).endswith("“Do without what is missing”.")


def test_an_error_in_a_file_carries_its_line_and_key():
    with pytest.raises(printplay.InputError) as caught:
        printplay.load(file := write("b.toml", 'format = 1\ngame = "race"\nspaces = 1'))
    assert list(caught.value.message.subjects) == [FileKey(Path(file), "spaces", 3)]


def test_a_users_own_text_is_never_taken_for_a_flag():
    message = Message("the card ' --sheet' is too long. Give a larger ", Argument("card_size"))
    assert worded(message, True) == "the card ' --sheet' is too long. Give a larger “Card size”"


def test_a_hint_is_left_out_where_it_cannot_be_followed():
    note = "Row 1 is an item." + Hint(" If not, give ", Argument("header", True), ".")
    assert note == "Row 1 is an item. If not, give --header."
    assert worded(note, False) == "Row 1 is an item."
    assert "“Names the columns”" in worded(note, True)
