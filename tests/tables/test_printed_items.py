"""A race and flash cards print the same items from a list, each part on its own side."""

import shutil

import openpyxl
import pypdf
import pytest
from card_sheets import write, write_picture
from races import race
from support import CASES, all_text, run

import printplay

BIRD, FISH = "Which of these is a bird?", "Which of these is a fish?"
QUIZ = [(BIRD, "Heron", "Otter", "Heron", "Newt"), (FISH, "Pike", "Otter", "Newt", "Pike")]
POND = ("otter", "heron", "newt", "pike")
SUMS = ("(2+3) x 4", "½ x 8", "3 x £2", "3 x -2", "A quarter of 12", "6 x 9")


def pairs(prompts, *answers):
    return list(zip(prompts, answers or [""] * len(prompts), strict=True))


RIGHT = {
    "aiken.txt": QUIZ,
    "quiz.gift": [(BIRD, "Heron", "Otter", "Heron"), (FISH, "Pike", "Pike", "Newt")],
    "numbered-answers.csv": QUIZ,
    "kahoot.csv": QUIZ,
    "lettered-choices.csv": QUIZ,
    "anki.txt": pairs(
        POND,
        *("a **river** mammal", "a tall\xa0bird\nthat wades"),
        *("a small amphibian", "a fish that hunts"),
    ),
    "quizlet-tab.txt": pairs(
        POND,
        *("a river mammal, good at swimming", "a tall wading bird"),
        *("a small amphibian", "a fish that hunts"),
    ),
    "pairs-dash.txt": pairs(
        POND, "a river mammal", "a tall wading bird", "a small amphibian", "a fish that hunts"
    ),
    "unit-first.csv": pairs(POND[:3], "la nutria", "la garza", "el tritón"),
    "at-template.csv": [("Mole", "Dig once.")] * 2,
    "html.csv": [("Mole", "**Dig:**\nMove *one* space.")],
    "backslash-n.csv": [("Mole", "Dig once.\nThen rest.")],
    "comparisons.txt": pairs(["7 >= 5", "3 + 4 <= 8", "6 != 6"]),
    "true-or-false.txt": pairs(["True or false: 7 × 8 = 54", "Is this right? 3 + 4 = 8"]),
    "sums.txt": pairs(SUMS, "20", "4", "£6", "-6", "3", "54"),
    "two-columns.txt": pairs("cat dog fish bird ant horse cow pig hen bee".split()),  # noqa: SIM905
    "card-named-sum.csv": pairs(["Add", "Subtract", "Sum", "Sum"]),
}


def printed(text):
    return " ".join(text.replace("*", "").split())


def front(prompt, _answer, *choices):
    return printed(" ".join([prompt, *(f"{'ABC'[n]} {c}" for n, c in enumerate(choices))]))


def back(_prompt, answer, *choices):
    return printed(f"{answer} ({'ABC'[choices.index(answer)]})" if choices else answer)


def questions(layout="output/layout.toml"):
    listed = printplay.load(layout).graph.graph["questions"]
    return [(q["text"], q.get("answer", ""), *q.get("choices", ())) for q in listed]


def flash_sides(file, *flags):
    """The text of all the fronts, and of all the backs."""
    how = "--template", "flash", "--name", "Deck", "--backs", "duplex-long"
    said = run("cards", file, *how, *flags).stdout
    texts = [printed(page.extract_text()) for page in pypdf.PdfReader("output/cards.pdf").pages]
    return said, " ".join(texts[::2]), " ".join(texts[1::2])


def test_every_case_has_its_right_answers_here():
    assert {path.name for path in (CASES / "lists").iterdir()} == RIGHT.keys()


@pytest.mark.parametrize("name", RIGHT)
def test_a_race_prints_the_right_cards_and_key(name):
    parts = "--only", "cards", "--only", "answers", "--format", "pdf"
    said = run("build", race("spaces = 12"), "--questions", CASES / "lists" / name, *parts).stdout
    assert questions() == RIGHT[name]
    assert f"The first item is {RIGHT[name][0][0]!r}" in said
    cards, key = printed(all_text("output/kit.pdf")).split("Answer key")
    for number, item in enumerate(RIGHT[name], 1):
        assert front(*item) in cards
        assert printed(f"{number} {item[0]} {back(*item)}") in key


@pytest.mark.parametrize("name", RIGHT)
def test_flash_cards_have_the_same_items(name):
    said, fronts, backs = flash_sides(CASES / "lists" / name)
    assert f"Made {len(RIGHT[name])} card" in said and "beast" not in fronts + backs
    for item in RIGHT[name]:
        assert f"Deck {front(*item)}" in fronts and back(*item) in backs
        assert not any(choice in backs for choice in item[2:] if choice not in ("Heron", "Pike"))
    assert "Time limit" not in backs


def test_sums_on_spaces_keep_their_results_for_the_key():
    flags = "--words", CASES / "lists" / "sums.txt", "--format", "pdf"
    run("build", race("spaces = 7"), *flags)
    assert "=" not in all_text("output/board.pdf") and "3 x £2" in all_text("output/board.pdf")
    assert "3 3 x £2 £6" in all_text("output/kit.pdf")


def test_choices_on_a_space_are_part_of_its_words():
    file = write("w.txt", "2 + 2?\nA. 4\nB. 5\nANSWER: A")
    run("build", "race", "--words", file, "--only", "board", "--only", "answers")
    assert "2 + 2? A. 4 B. 5" in all_text("output/board.pdf")
    assert "4 (A)" in all_text("output/kit.pdf")


def test_build_takes_the_flags_that_say_how_to_read_a_list():
    book = openpyxl.Workbook()
    book.active.append(["Old", "Stale"])
    for row in (["Pet", "Noise", "Home"], ["Cat", "Purr", "Bed"]):
        (book["New"] if "New" in book else book.create_sheet("New")).append(row)
    book.save("q.xlsx")
    build = "build", race("spaces = 12"), "--only", "answers", "--questions"
    run(*build, "q.xlsx", "--sheet", "new", "--header", "--use", "answer=Home")
    assert questions() == [("Cat", "Bed")]
    with open("q.txt", "wb") as file:  # noqa: PTH123
        file.write("Word\tMeaning\nžába\tfrog".encode("cp852"))
    run(*build, "q.txt", "--encoding", "cp852", "--no-header", "--use", "question=B")
    assert questions() == [("Meaning", "Word"), ("frog", "žába")]
    assert "unknown field 'reply'" in run(*build, "q.txt", "--use", "reply=B", status=2).stderr
    assert "Add --words" in run("build", "race", "--sheet", "new", status=2).stderr


def test_one_table_can_give_both_the_words_and_the_questions():
    file = write("both.csv", "Animal,Riddle,Answer\notter,Who swims?,I do")
    flags = "--words", file, "--questions", file, "--use", "word=Animal", "--only", "board"
    run("build", race("spaces = 12"), *flags)
    assert questions() == [("Who swims?", "I do")] and "otter" in all_text("output/board.pdf")


def test_flash_cards_keep_their_other_columns():
    write_picture("owl.png", "red")
    text = "Type,Question,A,B,Answer,Picture,Hint,Qty\nBirds,Who?,Owl,Jay,A,owl.png,Hoots,2"
    said, fronts, backs = flash_sides(write("q.csv", text))
    assert fronts.count("Birds Who? A Owl B Jay") == backs.count("Owl (A) Hint: Hoots") == 2
    assert "choices: A, B" in printed(said)


def test_a_template_that_moves_the_question_gets_the_choices_with_it():
    own = 'format = 1\nextends = "flash"\n[front.question]\nbox = [7, 13, 60, 45]'
    shutil.copy(CASES / "lists" / "aiken.txt", "q.txt")
    run("cards", "q.txt", "--template", write("own.toml", own))
    assert f"{BIRD} A. Otter B. Heron C. Newt" in all_text("output/cards.pdf")


@pytest.mark.parametrize(
    ("question", "told"),
    [
        ('choices = ["a", "b"], answer = "B"', "'B' is not one of the choices"),
        ('choices = ["a", ""]', "empty choice"),
    ],
)
def test_a_layouts_answer_must_be_one_of_its_choices(question, told):
    file = race("spaces = 9", f'questions = [{{ text = "?", {question} }}]')
    assert told in run("check", file, status=2).stderr


def test_copies_under_an_unknown_header_get_a_note():
    said = run("cards", write("d.csv", "Name,Stock\nMole,3\nVole,2")).stdout
    assert "If 'Stock' is the number of copies, give --count-column B" in said
    assert "Made 2 cards" in said
