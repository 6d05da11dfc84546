import re
import shutil
from pathlib import Path

import openpyxl
import pytest
from card_sheets import is_near, write, write_list, write_picture
from races import race
from support import MM_PER_POINT, all_text, pages_of, picture_of, run, sets, size_mm, text_of

import printplay
from printplay.tables.items.printable import read_items

WORDS = ["answer", "because", "question", "name", "été", "rhythm"]


def labels(file="output/layout.toml"):
    nodes = printplay.load(file).graph.nodes.values()
    return [(node["label"], node.get("answer", "")) for node in nodes if "label" in node]


def built(*flags, spaces=7, status=0):
    only = ("--only", "board", "--format", "pdf")
    return run("build", race(f"spaces = {spaces}"), *only, *flags, status=status)


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save("words.xlsx")
    return "words.xlsx"


@pytest.mark.parametrize(
    "save",
    [
        lambda: write("words.txt", "\n".join(WORDS)),
        lambda: write("words", "Spelling words:\r\n\r\n" + "\r\n".join(f" {w} " for w in WORDS)),
        lambda: write("words.txt", "\n".join(f"{n}. {w}" for n, w in enumerate(WORDS, 1))),
        lambda: write(
            "words.txt", "Year 4\n" + "\n".join(f"{n}.\t{w}" for n, w in enumerate(WORDS, 1))
        ),
        lambda: write("words.txt", "\n".join(f"{n}\t{w}" for n, w in enumerate(WORDS, 1))),
        lambda: write(
            "words.txt", "Nouns:\n\uf0b7\t{}\n•{}\nVerbs:\no\t{}\n- {}\n5){}\n6.{}".format(*WORDS)
        ),
        lambda: write("words.txt", "Week 3 Spellings\n{}\t{}\t{}\n{}\t{}\t{}".format(*WORDS)),
        lambda: write("words.txt", "{},{}, {}, {}\n{}, {}".format(*WORDS)),
        lambda: write_list([[w] for w in WORDS]),
        lambda: write("words.txt", ", ".join(WORDS)),
        lambda: write_list([["Words"], *([w] for w in WORDS)], encoding="cp1252"),
        lambda: write_list([["No.", "Word"], *enumerate(WORDS, 1)], delimiter=";"),
        lambda: workbook([["Word"], *([w] for w in WORDS)]),
        lambda: write("words.txt", "\n".join(["```text", *WORDS, "```\n"])),
        lambda: write("words.csv", "\r\n".join(["```csv", "Words", *WORDS, "```"])),
    ],
)
def test_every_way_of_saving_a_list_gives_the_same_words(save):
    assert "one each" in built("--words", save()).stdout
    assert labels() == [(word, "") for word in WORDS]
    assert all(word in all_text("output/board.pdf") for word in WORDS)


@pytest.mark.parametrize("first", ["cat", "question", "back", "count", "picture", "Name"])
def test_the_first_word_of_a_list_without_a_heading_is_not_lost_in_silence(first):
    said = built("--words", write_list([[w] for w in (first, "dog", "hen")]), spaces=4).stdout
    assert labels()[0][0] == first or f"'{first}'" in said


def test_a_short_list_goes_round_again_and_a_long_one_names_what_is_left_out():
    file = write("words.txt", "\n".join(WORDS))
    assert "starts again" in built("--words", file, spaces=9).stdout
    assert [word for word, _ in labels()] == [*WORDS, *WORDS[:2]]
    assert "Left out: 'été', 'rhythm'" in built("--words", file, spaces=5).stdout


@pytest.mark.parametrize("options", [{}, {"one-sheet": "yes"}])
def test_a_new_board_is_as_long_as_the_list(options):
    words = [f"word{n}" for n in range(20)]
    run(
        "build",
        "race",
        "--words",
        write("w.txt", "\n".join(words)),
        *sets(**options),
        "--only",
        "board",
    )
    assert [word for word, _ in labels()] == words


def test_long_words_get_wider_spaces():
    run("build", "race", "--words", write("w.txt", "electroencephalogram\nox"), "--only", "board")
    assert printplay.load("output/layout.toml").graph.graph["space"] >= 36


def test_sums_keep_their_answers_for_the_key():
    file = write("sums.txt", "7 × 8 = 56\n3 + ? = 7\n2*3*4 = 24\nhalf of 9 | 4.5")
    run("build", race("spaces = 5"), "--words", file, "--format", "pdf")
    assert labels() == [("7 × 8", "56"), ("3 + ? = 7", ""), ("2*3*4", "24"), ("half of 9", "4.5")]
    assert "56" not in all_text("output/board.pdf")
    assert "1 7 × 8 56" in text_of(pages_of("output/kit.pdf")[-2])  # with the pawns


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("7 x 8 = 56", "56"),
        ("½ + ¼ = ¾", "¾"),
        ("10% of 50 = 5", "5"),
        ("£1.50 + £2 = £3.50", "£3.50"),
        ("7 ÷ 2 = 3 r 1", "3 r 1"),
        ("3 − 5 = −2", "−2"),
        ("chien |dog", "dog"),
        ("2x = 8", ""),
        ("__ + 2 = 5", ""),
        ("3 + 4 = 2 + 5", ""),
    ],
)
def test_an_answer_is_kept_off_the_board_and_a_puzzle_is_left_whole(name, line, answer):
    listed = read_items(write(name, f"{line}\nother\nmore\n"))
    assert listed.items[0].answer == answer
    assert (listed.items[0].prompt == line) == (not answer)


def test_a_picture_may_stand_beside_its_word_and_a_wrong_icon_is_named():
    write_picture("cat.png", "red")
    listed = read_items(write("w.txt", "cat.png cat\ncat cat.png\ncat | cat.png\n:kitten: kit"))
    assert [(i.prompt, Path(i.picture).name) for i in listed.items[:3]] == [("cat", "cat.png")] * 3
    assert "w.txt, row 4: there is no icon 'kitten'" in listed.warnings[-1]


def test_a_list_says_when_it_replaces_a_boards_own_labels():
    file = race("spaces = 9", 'labels.2 = "Hop"')
    said = run("build", file, "--words", write("w.txt", "cat"), "--only", "rules").stdout
    assert "takes the place of the board's 1 label" in said


def test_pictures_are_printed_and_move_with_their_layout():
    write_picture("class/pics/sun.png", "#ff00ff", (400, 400))
    built("--words", write("class/w.txt", "pics\\sun.png\nmoon"), "-o", "class/out")
    shutil.move("class", "moved")
    run("build", "moved/out/layout.toml", "--only", "board", "--format", "pdf")
    assert is_near(picture_of(pages_of("output/board.pdf")[0], 1), "#ff00ff").sum() > 3 * 15**2


@pytest.mark.parametrize(
    "save",
    [
        lambda rows: write("q.txt", "\n".join(" | ".join(row) for row in rows)),
        lambda rows: write(
            "q.txt", "\n".join("\t".join(r) for r in [("Question", "Answer"), *rows])
        ),
        lambda rows: write_list([("Answer", "Question"), *(row[::-1] for row in rows)]),
        lambda rows: write_list(rows),
    ],
)
def test_questions_make_a_deck_spaces_to_draw_them_rules_and_a_key(save):
    rows = [("Capital of Peru?", "Lima"), ("Is 5 < 7, or not?", "Yes"), ("chat", "cat")]
    said = run("build", race("spaces = 12"), "--questions", save(rows), "--format", "pdf").stdout
    assert "3 questions, drawn on 3 spaces" in said
    *pages, key, rules = map(text_of, pages_of("output/kit.pdf"))
    assert "looks up its number on the answer key" in rules
    for number, (question, answer) in enumerate(rows, 1):
        assert f"QUESTION {number}" in pages[2] and question in pages[2]
        assert f"{number} {question} {answer}" in key
    assert "Lima" not in " ".join(pages)


def test_a_long_key_runs_on_to_more_pages_and_loses_nothing():
    file = write("q.txt", "\n".join(f"{n} + {n} = {2 * n}" for n in range(1, 121)))
    run("build", race("spaces = 12"), "--questions", file, "--only", "answers", "--format", "pdf")
    assert len(pages_of("output/kit.pdf")) > 1
    text = all_text("output/kit.pdf")
    assert all(f"{n} + {n} {2 * n}" in text for n in range(1, 121))


def test_a_classs_short_keys_share_a_sheet_and_carry_their_sets_numbers():
    file = write("q.txt", "Capital of Peru? | Lima\nchat | cat")
    flags = "--copies", 7, "--only", "answers", "--format", "pdf"
    run("build", race("spaces = 12"), "--questions", file, *flags)
    (page,) = map(text_of, pages_of("output/kit.pdf"))
    assert page.count("Lima") == 7 and all(f"Set {n}" in page for n in range(1, 8))


def test_a_word_too_wide_for_a_slip_gets_a_page():
    word = "Llanfairpwllgwyngyllgogerychwyrn"
    file = write("q.txt", f"Which village? | {word}")
    run("build", race("spaces = 12"), "--questions", file, "--only", "answers", "--format", "pdf")
    assert word in all_text("output/kit.pdf")


def test_words_keep_clear_of_their_spaces_edges_and_borders_on_a_winding_track():
    flags = "--seed", 9141, "--ink", "bw", "--only", "board", "--format", "pdf"
    naps = sets(ladders=0, slides=0, track="serpentine", **{"lose-a-turn": 16})
    run("build", "race", *naps, *flags)
    (page,) = pages_of("output/board.pdf")
    text, height = page.get_textpage(), size_mm(page)[1]
    is_black = picture_of(page, 10)[..., 0] < 128
    starts = [found.start() for found in re.finditer("Miss a turn", text.get_text_range())]
    assert len(starts) == 16
    for start in starts:
        left, bottom, _, top = (edge * MM_PER_POINT * 10 for edge in text.get_charbox(start))
        right = text.get_charbox(start + 10)[2] * MM_PER_POINT * 10
        rows = is_black[round(height * 10 - top) : round(height * 10 - bottom)]
        assert not rows[:, [round(left) - 2, round(right) + 2]].any()


def test_the_title_is_printed_as_typed_and_saved():
    title = 'Zoë’s <b> & "{x}" race'
    assert title in run("build", race("spaces = 9"), "--title", title).stdout
    assert title.upper() in all_text("output/board.pdf")
    run("build", "output/layout.toml", "--only", "rules", "-o", "again")
    assert f"{title} How to play" in all_text("again/kit.pdf")


@pytest.mark.parametrize(
    ("flag", "text", "words"),
    [
        ("--words", f"cat\n{'w' * 70}", ["row 2", "does not fit"]),
        ("--words", "cat\n\nሀ\ngone.png", ["row 3", "U+1200", "row 4", "gone.png"]),
        ("--words", "\n \n", ["lists nothing"]),
        ("--questions", f"Why?\n{'so ' * 200}", ["row 2", "over 300 letters"]),
        ("--questions", "Why?\n" * 301, ["the limit is 300"]),
    ],
)
def test_a_faulty_list_names_its_rows_and_writes_nothing(flag, text, words):
    message = built(flag, write("list.txt", text), status=2).stderr
    assert all(part in message for part in ["list.txt", *words]), message
    assert not Path("output").exists()


def test_headings_alone_are_no_question():
    listed = write_list([["Question", "Answer"]])
    assert "only its headings" in built("--questions", listed, status=2).stderr


def test_other_games_take_no_words():
    assert "Build 'race' instead" in run("build", "choppah", "--title", "Ours", status=2).stderr


def test_a_build_names_the_file_and_every_text_that_does_not_fit():
    file = race(
        "spaces = 9", f'title = "{"W" * 39}"', "draw-a-card = [3]", f'questions = ["{"w" * 90}"]'
    )
    message = run("build", file, status=1).stderr
    assert all(part in message for part in (str(file), "The title", "Question 1")), message
