"""Each kind of list that a teacher has gives the items that its author meant."""

import csv
import io

import openpyxl
import pytest
from card_sheets import write, write_picture

import printplay
from printplay.tables.items.model import ListSettings
from printplay.tables.items.printable import read_items

BIRD, FISH = "Which is a bird?", "Which is a fish?"
QUIZ = [(BIRD, "Heron", "Otter", "Heron", "Newt"), (FISH, "Pike", "Otter", "Newt", "Pike")]
PAIRS = [
    ("otter", "a mammal, good at swimming"),
    ("heron", "a tall bird"),
    ("ice-cream", "a treat"),
]
WORDS = ["cat", "dog", "hen", "cow", "pig", "bee"]


def read(text, name="list.txt", **reading):
    """Each item as its prompt, its answer and then its choices."""
    items = read_items(write(name, text), ListSettings(**reading)).items
    return [(item.prompt, item.answer, *item.choices) for item in items]


def notes(text, name="list.txt"):
    return " ".join(read_items(write(name, text)).notes)


def refusal(text, name="list.txt", **reading):
    with pytest.raises(printplay.InputError) as caught:
        read(text, name, **reading)
    return str(caught.value)


def as_csv(rows, delimiter=","):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue()


def read_workbook(rows, **reading):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(list(row))
    book.save("list.xlsx")
    items = read_items("list.xlsx", ListSettings(**reading)).items
    return [(item.prompt, item.answer, *item.choices) for item in items]


def each_way(rows):
    return [
        read(as_csv(rows), "list.csv"),
        read(as_csv(rows, ";"), "list.csv"),
        read(as_csv(rows, "\t")),
        read_workbook(rows),
    ]


def unanswered(lines):
    return [(line, "") for line in lines]


@pytest.mark.parametrize("between_cards", ["\n", "\r\n", "\n\n", ";", "||"])
@pytest.mark.parametrize("mark", ["\t", ",", " - ", " – ", ": ", " = ", "::", " -> ", "@@", "###"])
def test_quizlet_with_any_of_its_separators(mark, between_cards):
    assert read(between_cards.join(map(mark.join, PAIRS)) + between_cards) == PAIRS


@pytest.mark.parametrize("name", ["list.txt", "list.csv", "list"])
@pytest.mark.parametrize(
    "shape",
    [
        "{0},{1}",
        "{0};{1}",
        "{0} | {1}",
        "{n}. {0} - {1}",
        "{n})\t{0}\t{1}",
        "{n}\t{0}\t{1}",
        "{n}. {0}\t{n}. {1}",
        "• {0}: {1}",
        "{n}.\xa0{0}\xa0-\xa0{1}",
        "{0}\n{1}\n",
        "Q: {0}\nA: {1}",
        "Term: {0}\nDefinition: {1}\n",
        "Q{n}. {0}\nA{n}. {1}",
        "Question {n}: {0}\nAnswer: {1}\n",
        "{n}. {0}\n   Answer: {1}",
    ],
)
@pytest.mark.parametrize("title", ["", "Week 3 vocabulary\n\n"])
def test_pairs_as_they_are_typed(name, shape, title):
    lines = [shape.format(*pair, n=n) for n, pair in enumerate(PAIRS, 1)]
    assert read(title + "\n".join(lines), name) == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        "Capital of Peru? Answer: Lima\n7 - 3? Answer: 4",
        "Capital of Peru? - Lima\n7 - 3? - 4",
        "1. Capital of Peru?\nLima\n2. 7 - 3?\n4",
        "Capital of Peru?\nLima\n\n7 - 3?\n4",
        "Quiz\n1. Capital of Peru?\n2. 7 - 3?\n\nAnswers\n1. Lima\n2. 4",
        "| Question | Answer |\n|---|---|\n| Capital of Peru? | Lima |\n| 7 - 3? | 4 |",
        "Question - Answer\nCapital of Peru? - Lima\n7 - 3? - 4",
        "1. Capital of\vPeru? | Lima\n2. 7 - 3? | 4",
        "Capital of Peru?\n7 - 3?\nAnswers:\nLima\n4",
        "1. Capital of Peru?\n   - Lima\n2. 7 - 3?\n   - 4",
        "1. **Capital of Peru?**\n   - **Answer:** Lima\n2. **7 - 3?**\n   - **Answer:** 4",
        "Q: Capital of Peru? A: Lima\nQ: 7 - 3? A: 4",
        "Frage: Capital of Peru?\nRichtige Antwort: Lima\nFrage: 7 - 3?\nRichtige Antwort: 4",
        "1. Capital of Peru?\n2. 7 - 3?\nAnswers: Lima, 4",
        "Round 1\n1. Capital of Peru?\nRound 2\n1. 7 - 3?\nANSWERS\n1. Lima\nRound 2\n1. 4\nBye!",
        "Q. Capital of Peru?\nA. Lima\nQ. 7 - 3?\nA. 4",
    ],
)
def test_open_questions(text):
    assert read(text) == [("Capital of Peru?", "Lima"), ("7 - 3?", "4")]


@pytest.mark.parametrize(
    ("mark", "rows"),
    [
        (" - ", [("der Hund, -e", "dog"), ("petit, -e", "small")]),
        (" - ", [("1939 - 1945", "a war"), ("1066", "a battle")]),
        (": ", [("rain", "drizzle, a shower or a storm"), ("force", "F = ma")]),
        (" = ", [("C", "carbon"), ("Na", "sodium")]),
        (" - ", [("read", "lire"), ("write", "écrire")]),
        (" = ", [("V", "5"), ("IX", "9")]),
        (" ", [("The sun is a star.", "True"), ("Whales are fish.", "False")]),
        (": ", [("**Atom**", "a particle"), ("**Ion**", "a charged atom")]),
    ],
)
def test_a_line_is_split_at_the_right_place(mark, rows):
    assert read("\n".join(map(mark.join, rows)).replace("**:", ":**")) == rows


def test_an_answer_may_run_on_to_further_lines():
    expected = [("otter", "a mammal\nthat swims"), ("heron", "a bird")]
    assert read("otter\ta mammal\nthat swims\n\nheron\ta bird\n\n") == expected
    assert read("otter\ta mammal\vthat swims\nheron\ta bird") == expected
    assert read('otter,"a mammal\nthat swims"\nheron,a bird', "list.csv") == expected
    assert read("otter\ta mammal; it swims;heron\ta bird;")[0] == ("otter", "a mammal; it swims")


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
@pytest.mark.parametrize(
    "lines",
    [
        ["7 - 3", "9 - 4", "12 - 5"],
        ["x - 3", "2y - 4", "a - b"],
        ["ten - three", "nine - four"],
        ["What is 7 - 3?", "What is half of 8 - 2?"],
        ["Spell: cat", "Mime: dog", "Draw: hen"],
        ["Buchstabiere: Katze", "Buchstabiere: Hund", "Buchstabiere: Huhn"],
        ["1:30", "2:45", "12 : 4"],
        ["well-known", "ice-cream", "half-term"],
        ["2x = 8", "3x - 2 = 7", "y + 1 = 4", "2m = 8", "x = 5"],
        ["3 + ? = 7", "__ + 2 = 5", "□ × 2 = 8", "3 + 4 =", "6 × 2 = ?", "? - 3 = 4"],
        ["3 + 4 = 2 + 5", "56 = 7 × 8", "1 + 1 = 2 = 2"],
        ["7 >= 5", "3 + 4 <= 8", "6 != 6", "3 < 4", "2 == 2"],
        ["Vrai ou faux 7 × 8 = 56", "Richtig oder falsch: 2 + 2 = 4", "3 + 4 = 7 true or false"],
        ["7 × 8 = 54", "6 × 7 = 42", "3 + 4 = 8"],
        ["E = mc²", "F = ma", "a² + b² = c²"],
        ["Is it red - or blue?", "Name a bird - any bird", "Hop twice", "Sing a song"],
        ["Capital of Peru?", "Name a river.", "Why is it blue?", "Spell cat."],
        ["How are you?", "Good morning", "What time is it?", "Thank you"],
        ["hot : cold :: up : ____", "big : small :: wet : dry"],
        ["iron + sulfur → ?", "acid + alkali → ____ + water"],
        ["A. Lincoln", "J. Austen", "M. Curie"],
        ["3. Mai", "24. Dezember", "1. Januar"],
        ["1 apple", "2 apples", "3 apples"],
        ["1 x 2", "2 x 2", "3 x 2"],
        ["Year 1", "Year 2", "Year 3", "Year 4"],
        ["1.5", "2.25", "3.75"],
        ["answer", "key", "question", "solution"],
        ["Question", "Answer", "Because"],
        ["Name", "dog", "hen"],
        ["Add", "Subtract", "Sum", "Total"],
        ["{1} and {2}", "a set {x}"],
        ["#1 fan", "#hashtag"],
        ["the cat sat", "on the mat", "in the sun"],
    ],
    ids=lambda lines: lines[0],
)
def test_no_answer_is_invented_and_no_line_is_lost(name, lines):
    assert read("\n".join(lines), name) == unanswered(lines)


@pytest.mark.parametrize(
    "lines",
    [
        ["1,000", "2,500", "10,000"],
        ["1,000,000", "2,500,000"],
        ["Paris, France", "Lima, Peru"],
        ["Yes, please.", "No, thank you.", "Well, well, well."],
        ["Put in order: 3, 1, 2", "Which is less: 4, 5, or 6?"],
    ],
    ids=lambda lines: lines[0],
)
def test_commas_in_a_text_file_may_be_punctuation(lines):
    assert read("\n".join(lines)) == unanswered(lines)
    assert "printed whole" in notes("\n".join(lines))


@pytest.mark.parametrize(
    ("sum_", "result"),
    [
        ("7x8", "56"),
        ("Double 8", "16"),
        ("Half of 9", "4.5"),
        ("5p + 5p", "10p"),
        ("1 m", "100 cm"),
        ("1,000 + 500", "1,500"),
        ("1,5 + 1", "2,5"),
        ("10 ÷ 3", "3.33"),
        ("1/2 ÷ 1/4", "2"),
        ("1½ + 1½", "3"),
        ("12 : 4", "3"),
        ("3²", "9"),
        ("9 - 4", "5"),
    ],
)
def test_a_sum_gives_up_its_result(sum_, result):
    assert read(f"{sum_} = {result}\n2 + 2 = 4") == [(sum_, result), ("2 + 2", "4")]
    assert read_workbook([["No.", "Sum"], [1, f"{sum_} = {result}"]]) == [(sum_, result)]


def test_a_wrong_sum_is_named_and_kept_off_the_key():
    text = "\n".join([*(f"{n} × 2 = {2 * n}" for n in range(1, 9)), "7 × 8 = 54"])
    assert read(text)[-2:] == [("8 × 2", "16"), ("7 × 8 = 54", "")]
    assert "wrong in row 9 ('7 × 8 = 54')" in notes(text)
    assert not any(answer for _, answer in read(f"True or false:\n{text}"))


@pytest.mark.parametrize(
    "text",
    [
        "a) cat\nb) dog\nc) hen\nd) cow\ne) pig\nf) bee",
        "Farm animals\nA. cat\nB. dog\nC. hen\nD. cow\nE. pig\nF. bee",
        "Pets\na. cat\nb. dog\nc. hen\nOn the farm\na. cow\nb. pig\nc. bee",
        "i. cat\nii. dog\niii. hen\niv. cow\nv. pig\nvi. bee",
        "(1) cat\n(2) dog\nhen\n(4) cow\n(5) pig\n(6) bee",
        "1 cat\n2 dog\n3 hen\n4 cow\n5 pig\n6 bee",
        "1 - cat\n2 - dog\n3 - hen\n4 - cow\n5 - pig\n6 - bee",
        "Week 1\ncat\ndog\nhen\n\nWeek 2\ncow\npig\nbee",
        "# Animals\n## Pets\n- cat\n- dog\n- hen\n---\n## Farm\n- cow\n- pig\n- bee",
        "Name: ________\n1. cat\n2. dog\n3. hen\nFarm\n4. cow\n5. pig\n6. bee",
        "cat\vdog\vhen\ncow\u2028pig\u2028bee",
        "1. cat\t4. cow\n2. dog\t5. pig\n3. hen\t6. bee",
        "1.\tcat\t4.\tcow\n2.\tdog\t5.\tpig\n3.\then\t6.\tbee",
        "1\tcat\t4\tcow\n2\tdog\t5\tpig\n3\then\t6\tbee",
        "Spellings\n1. cat    5. pig\n2. dog    6. bee\n3. hen\n4. cow",
        "1. cat 2. dog 3. hen 4. cow 5. pig 6. bee",
        "a) cat\td) cow\nb) dog\te) pig\nc) hen\tf) bee",
        "• cat\t• dog\n• hen\t• cow\n• pig\t• bee",
        "cat     dog     hen\ncow     pig     bee",
        "Spelling words: cat, dog, hen, cow, pig, bee",
        "cat,\ndog,\nhen,\ncow,\npig,\nbee",
        "Week 1\tWeek 2\ncat\tcow\ndog\tpig\nhen\tbee",
        "cat;dog;hen;cow;pig;bee",
        "cat,dog,hen\ncow,pig,bee",
    ],
)
def test_words_as_they_are_pasted(text):
    assert read(text) == unanswered(WORDS)


def test_sums_in_two_columns_are_not_each_others_answers():
    assert read("3 + 4\t5 + 6\n2 + 2\t9 - 1") == unanswered(["3 + 4", "5 + 6", "2 + 2", "9 - 1"])
    assert read("3 + 4 = 7\t5 + 6 = 11") == [("3 + 4", "7"), ("5 + 6", "11")]
    assert read("2 × 6\t3 × 4\n1 + 1\t4 - 2") == [("2 × 6", "3 × 4"), ("1 + 1", "4 - 2")]


@pytest.mark.parametrize(
    "rows",
    [
        [("1066", "Hastings"), ("1215", "Magna Carta"), ("1666", "Great Fire")],
        [("1", "1"), ("2", "4"), ("3", "9")],
        [("1", "uno"), ("2", "dos"), ("3", "tres")],
        [("a", "apple"), ("b", "ball"), ("c", "cat")],
        [("question", "la pregunta"), ("answer", "la respuesta")],
        [("Question", "Pregunta"), ("Cat", "Gato")],
        [("Back", "Rücken"), ("Face", "Gesicht")],
        [("name", "nom"), ("word", "mot")],
        [("France", "Paris"), ("Peru", "Lima")],
        [("add", "1"), ("take", "1"), ("Sum", "2")],
        [("7 × 8", "56"), ("2 + 2", "4")],
    ],
    ids=lambda rows: rows[0][0],
)
def test_the_first_pair_is_not_taken_for_a_header(rows):
    assert each_way(rows) == [rows] * 4


@pytest.mark.parametrize("mark", ["\t", " - ", ": ", " = "])
@pytest.mark.parametrize("word", ["key", "answer", "Solution", "correct", "hint"])
def test_a_pair_for_the_word_answer_is_not_the_answer_to_the_pair_above(mark, word):
    rows = [("lock", "it shuts"), (word, "it helps"), ("door", "it opens")]
    assert read("\n".join(map(mark.join, rows))) == rows


def test_a_matching_exercise_is_not_read_as_pairs():
    assert "matching exercise" in refusal("1. cat\ta. chien\n2. dog\tb. chat")


@pytest.mark.parametrize(
    "header",
    [
        ("Term", "Definition"),
        ("front", "back"),
        ("Q", "A"),
        ("English", "Français"),
        ("Word", "Meaning"),
        ("Frage", "Antwort"),
        ("Animal", "What it is"),
        ("Word", "Spanish"),
        ("Quiz Question", "Model Answer"),
        ("Key Vocabulary", "What it means"),
        ("Quantity", "Unit"),
    ],
)
@pytest.mark.parametrize("title", [[], [["Class 4"], []]])
def test_pairs_under_a_header(header, title):
    assert each_way([*title, header, *PAIRS]) == [PAIRS] * 4


@pytest.mark.parametrize(
    ("header", "shape"),
    [
        ("Unit,English,Spanish", "5,{0},{1}"),
        ("Modul,Animal,Sense", "5,{0},{1}"),
        ("#,Word,Part of speech,Definition,Notes", "{n},{0},noun,{1},hard"),
        ("Answer,Points,Question", "{1},10,{0}"),
        ("Topic,Question,Hint,Answer", "pond,{0},wet,{1}"),
        (None, "{n},{0},{1}"),
        (None, "pond,{0},{1}"),
        (None, "{0},{1},pond"),
    ],
)
def test_columns_that_are_neither_asked_nor_answered(header, shape):
    rows = [[cell.format(*p, n=n) for cell in shape.split(",")] for n, p in enumerate(PAIRS, 1)]
    assert each_way([header.split(","), *rows] if header else rows) == [PAIRS] * 4


def test_a_list_folded_into_two_groups_of_columns():
    rows = [("Word", "Meaning", "", "Word", "Meaning"), (*PAIRS[0], "", *PAIRS[2]), PAIRS[1]]
    assert each_way(rows) == [PAIRS] * 4


@pytest.mark.parametrize(
    "shape",
    [
        "{q}\nA. {0}\nB. {1}\nC. {2}\nANSWER: {L}\n",
        "{q}\nA) {0}\nB) {1}\nC) {2}\nANSWER: {L}",
        "{n}. {q}\n\ta.\t{0}\n\tb.\t{1}\n\tc.\t{2}\nCorrect answer: {l}) {a}\nExplanation: so.",
        "{n}.\t{q}\v(a) {0}\v(b) {1}\v(c) {2}\vAns. {a}",
        "Question {n}\n{q}\n\nA: {0}\nB: {1}\nC: {2}\n\nAnswer:\n{L}\n",
        "Q{n}: {q} A) {0} B) {1} C) {2} Answer: {L}",
        "{n}) {q}\nA. {0}\tB. {1}\tC. {2}\nThe correct answer is {L}.",
        "{n}) {q}\nA. {0}\tC. {2}\nB. {1}\nAnswer - {L}",
        "**{n}. {q}**\nA) {0}\nB) {1}\nC) {2}\n**Answer:** {L}",
        "{n}. {q}\n   - A) {0}\n   - B) {1}\n   - C) {2}\nRespuesta correcta: {l}",
        "____ {n}. {q}\na. {0}\nb. {1}\nc. {2}\nANS: {L}\tPTS: 1",
        "{q}\n{0}\n{1}\n{2}\nAnswer: {a}\n",
        "{q}\n1. {0}\n2. {1}\n3. {2}\nAnswer: {k}",
        "{n}. {q}\n• {0}\n• {1}\n• {2}\nAnswer: {a}",
        "{q} {{~{0} {S[1]}{1} {S[2]}{2}}}",
        "// a comment\n::Q{n}::[html]<p>{q}</p>{{\n~{0}#no\n{S[1]}{1}\n{S[2]}{2}\n####so\n}}\n",
    ],
)
@pytest.mark.parametrize("title", ["", "Pond quiz\n\n"])
def test_multiple_choice_as_it_is_typed(shape, title):
    blocks = [
        shape.format(
            *choices, q=q, a=a, n=n, k=n + 1, L="ABC"[n], l="abc"[n], S="~" * n + "=" + "~" * 2
        )
        for n, (q, a, *choices) in enumerate(QUIZ, 1)
    ]
    text = title + "\n".join(blocks)
    assert read(text) == QUIZ
    if "{{" not in shape:  # pasted into a spreadsheet
        assert read_workbook([line] for line in text.splitlines()) == QUIZ


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("*{}) {}", "{}) {}"),
        ("{}. {} *", "{}. {}"),
        ("{}) {} (correct)", "{}) {}"),
        ("{}) **{}**", "{}) {}"),
        ("- [x] {1}", "- [ ] {1}"),
        ("{}) {} ✓", "{}) {}"),
    ],
)
def test_a_mark_on_the_right_choice_goes_to_the_key(right, wrong):
    lines = []
    for question, answer, *choices in QUIZ:
        marked = zip("abc", choices, strict=True)
        lines += [question, *((right if c == answer else wrong).format(x, c) for x, c in marked)]
    assert read("\n".join(lines)) == QUIZ


@pytest.mark.parametrize(
    "key",
    [
        "Answer key\n1. B\n2. C",
        "Answers: 1-b, 2-c",
        "Answers: B, C",
        "Answer key: b c",
        "Corrigé\n1. b\n2. c",
        "1. B\n2. C",
        "KEY\n1B 2C",
    ],
)
def test_a_key_at_the_end(key):
    text = f"1. {BIRD}\nA. Otter\nB. Heron\nC. Newt\n2. {FISH}\nA. Otter\nB. Newt\nC. Pike\n\n"
    assert read(text + key) == QUIZ
    assert read(text) == [(q, "", *choices) for q, _, *choices in QUIZ]


def test_a_typed_key_is_a_letter_even_where_a_choice_is_one():
    assert read("___ owl\nA. an\nB. a\nANSWER: A") == [("___ owl", "an", "an", "a")]


KAHOOT = [
    "",
    "Question - max 120 characters",
    *(f"Answer {n} - max 75 characters" for n in range(1, 5)),
    "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
    "Correct answer(s) - choose at least one",
]
BLOOKET = [
    *("Question #", "Question Text", "Answer 1", "Answer 2"),
    *("Answer 3\n(Optional)", "Answer 4\n(Optional)", "Time Limit (sec)\n(Max: 300 seconds)"),
    "Correct Answer(s)\n(Only include Answer #)",
]


@pytest.mark.parametrize(
    ("above", "header"),
    [
        ([[], ["", "Quiz template"], ["", "Add questions below."], ["", "Be brief!"], []], KAHOOT),
        ([["Blooket\nImport Template"]], BLOOKET),
    ],
)
def test_a_quiz_programs_template(above, header):
    rows = [[n, q, *choices, "", 20, n + 1] for n, (q, _, *choices) in enumerate(QUIZ, 1)]
    rows += [[3, "1 + 1?", 2, 1, "", 3, 20, 1], [4, "Even?", 1, 2, 3, 4, 20, "2,4"], [5], [6]]
    expected = [*QUIZ, ("1 + 1?", "2", "2", "1", "3"), ("Even?", "2 / 4", *"1234")]
    assert each_way([*above, header, *rows]) == [expected] * 4


def test_gimkits_right_answer_is_not_always_first():
    wrong = [f"Incorrect Answer {n}" + " (Optional)" * (n > 1) for n in (1, 2, 3)]
    rows = [[f"{n} + 1?", n + 1, n + 2, n + 3] for n in range(30)]
    title, header = ["Gimkit Spreadsheet Import Template"], ["Question", "Correct Answer", *wrong]
    first, *others = each_way([title, header, *rows])
    assert others == [first] * 3
    for n, (_, answer, *choices) in enumerate(first):
        assert answer == str(n + 1) and sorted(map(int, choices)) == [n + 1, n + 2, n + 3]
    assert {choices.index(answer) for _, answer, *choices in first} == {0, 1, 2}


@pytest.mark.parametrize(
    ("header", "shape"),
    [
        ("Question,Option A,Option B,Option C,Correct Answer", "{q},{0},{1},{2},{L}"),
        ("question,option_1,option_2,option_3,answer", "{q},{0},{1},{2},{a}"),
        ("Question,Choice 1,Choice 2,Choice 3,Key", "{q},{0},{1},{2},Choice {k}"),
        ("No,Question,Answer,a),b),c),Points", "{n},{q},{l},{0},{1},{2},1"),
        ("Question,OptionA,OptionB,OptionC,Right", "{q},A. {0},B. {1},C. {2},{L}. {a}"),
        ("Question,Answer,Answer,Answer,Correct", "{q},{0},{1},{2},{k}"),
        ("Question,Options,Answer", "{q},{0} | {1} | {2},{a}"),
        ("Frage,Antwort A,Antwort B,Antwort C,Richtig", "{q},{0},{1},{2},{l}"),
        ("Question,Red,Green,Blue,Answer", "{q},{0},{1},{2},{L}"),
        ("Question,Answer 0,Answer 1,Answer 2,Correct", "{q},{0},{1},{2},{n}"),
        ("Question,C,B,A,Answer", "{q},{2},{1},{0},{L}"),
        (None, "{q},{0},{1},{2},{L}"),
        (None, "{n},{q},{0},{1},{2},{a}"),
    ],
)
def test_multiple_choice_in_columns(header, shape):
    rows = [
        shape.format(*choices, q=q, a=a, n=n, k=n + 1, L="ABC"[n], l="abc"[n]).split(",")
        for n, (q, a, *choices) in enumerate(QUIZ, 1)
    ]
    assert each_way([header.split(","), *rows] if header else rows) == [QUIZ] * 4


def test_keys_that_are_numbers_are_read_one_way_for_the_whole_file():
    header = "Question,A,B,C,Answer\n1 + 1?,3,1,2,2\n"
    assert [item[1] for item in read(f"{header}3 + 4?,6,7,8,7", "q.csv")] == ["2", "7"]
    assert [item[1] for item in read(f"{header}3 + 4?,6,7,8,2", "q.csv")] == ["1", "7"]
    assert "could mean the choice '2' or, by its place, '1'" in refusal(header, "q.csv")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Question,A,B,Answer\nBird?,Otter,Heron,B\nFish?,Pike,Newt,D", ["row 3", "'D' is not"]),
        ("Question,A,B,C,Answer\nBird?,Otter,Heron,,C", ["row 2", "'C' is not"]),
        ("Question,A,B,Answer\nBird?,Otter,Heron,1\nFish?,Pike,Newt,0", ["row 3", "'0' is not"]),
        ("Question,A,B,Answer\n2+3?,5,6,5\n3+3?,6,7,6\n4+4?,8,9,2", ["row 4", "'2' is not"]),
        ("Question,A,B,Answer\nBird?,Otter,Heron,A. Heron", ["row 2", "is not one"]),
        ("Question,Red,Green,Blue\nBird?,Otter,Heron,Newt", ["could be the answer", "--use"]),
        ("Bird?,Otter,Heron,Newt\nFish?,Pike,Newt,Otter", ["could be the answer"]),
        ("Bird?\nA. Otter\n*B. Heron\nANSWER: A", ["row 1", "'Heron' is marked"]),
        ("Bird?\nA. Otter\nB. Heron\nD. Newt\nANSWER: D", ["row 1", "lettered A, B, D"]),
        ("1. Bird?\n2. Fish?\nAnswers\n1. Heron\n3. Pike", ["row 5", "'Pike' needs the number"]),
        ("Bird?\nFish?\nAnswers\nPike", ["row 4", "1 answer for 2 questions"]),
        ("Bird?{Otter =Heron}\n\nFish?{=Pike}", ["row 1", "has no sign"]),
        ("#separator:tab\n#tags column:3\notter;mammal;pond", ["#separator"]),
        (",Answer 1,Answer 2,Correct\n1,Otter,Heron,2", ["no column of words"]),
        ("Bird?{~Otter =Heron}\n\nFish?{~Otter =Pike", ["row 3", "one { and one }"]),
    ],
)
def test_a_doubtful_key_stops_the_job(text, told):
    message = refusal(text, "list.csv")
    assert all(words in message for words in ["list.csv", *told]), message


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Owls fly.{T}", [("Owls fly.", "True", "True", "False")]),
        ("Eels fly.{FALSE#no#yes}", [("Eels fly.", "False", "True", "False")]),
        (
            "An owl {~swims =flies} at night.",
            [("An owl _____ at night.", "flies", "swims", "flies")],
        ),
        ("2 + 2?{=four =4}", [("2 + 2?", "four / 4")]),
        ("Home?{=holt =%50%den}", [("Home?", "holt")]),
        ("Birds?{~%50%owl ~%-100%eel ~%50%jay}", [("Birds?", "owl / jay", "owl", "eel", "jay")]),
        ("Pi?{#3.14:0.01}", [("Pi?", "3.14 ± 0.01")]),
        ("Legs?{#=6:0 =%50%6:2}", [("Legs?", "6")]),
        ("Eggs?{#3..5}", [("Eggs?", "3 to 5")]),
        (
            "Young?{=owl -> owlet =eel -> elver}",
            [("Young?\n**owl**", "owlet"), ("Young?\n**eel**", "elver")],
        ),
        (r"Which is \{true\}?{=1 \= 1 ~1 \= 2}", [("Which is {true}?", "1 = 1", "1 = 1", "1 = 2")]),
        ("$CATEGORY: pond\n\n::Essay::Describe a pond.{}", [("Describe a pond.", "")]),
    ],
)
def test_gifts_kinds_of_question(question, expected):
    assert read(question, "quiz.gift") == expected


@pytest.mark.parametrize(
    "text",
    [
        "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n"
        '#tags column:6\n"x#1"\tBasic\tPond\totter\t"<div>a <span style=""x"">river</span></div>'
        '<div><b>mammal</b></div>[sound:otter.mp3]"\tpond\ny2\tBasic\tPond\t3 &lt; 4\tyes\t',
        "#separator:Semicolon\n#columns:Back;Front\na river<br><b>mammal</b>;otter\nyes;3 < 4",
        "#separator:|\n# a comment\notter|a river<br/><strong>mammal</strong>\n3 < 4|yes",
    ],
)
def test_anki(text):
    assert read(text) == [("otter", "a river\n**mammal**"), ("3 < 4", "yes")]


def test_ankis_gaps_and_pictures():
    assert read("#separator:tab\nAn {{c1::otter}} is {{c2::wet::feel}}.\t") == [
        ("An _____ is _____ (feel).", "otter, wet")
    ]
    write_picture("owl.png", "red")
    listed = read_items(
        write("a.txt", '#html:true\n<img src="owl.png">\towl\neel<img src=x.png>\tfish')
    )
    assert [(i.prompt, i.picture[-7:]) for i in listed.items] == [("", "owl.png"), ("eel", "")]
    assert "Left out: 1 of its pictures" in " ".join(listed.notes)


def test_the_user_has_the_last_word():
    text = "1\tH\n2\tHe\n3\tLi"
    assert read(text)[0] == ("H", "")
    assert read(text, use={"question": "A", "answer": "B"})[0] == ("1", "H")
    assert read("cat - chat\ndog - chien", use={"question": "B"})[0] == ("chat", "cat")
    assert read("cat - chat\ndog - chien", use={"answer": "none"})[0] == ("cat", "")
    assert read("Pet\tHome\nCat\tBed", header=True) == [("Cat", "Bed")]
    assert read("Pet\tHome\nCat\tBed", use={"answer": "pet"}) == [("Bed", "Cat")]
    assert read("Word\tMeaning\nCat\tPet", header=False)[0] == ("Word", "Meaning")
    assert read("Pets\nCat", header=True) == [("Cat", "")]
    assert read("Words\ncat", header=False)[0] == ("Words", "")
    quiz = "Bird?,Otter,Heron,2,x\nFish?,Pike,Newt,1,y"
    assert read(quiz, "q.csv", use={"choices": "B,C", "answer": "D"})[0][1] == "Heron"
    assert "unknown column 'Sound'" in refusal("Word,Meaning\na,b", use={"answer": "Sound"})
