"""Emoji, own icons, colours and maths in a line of text."""

import re
from pathlib import Path

import pytest
from card_sheets import card_picture, card_texts, cards, is_near, write, write_picture
from PIL import Image
from races import race
from support import all_text, run

import printplay
from printplay.core.confinement import confined_to
from printplay.core.errors import InputError
from printplay.draw.geometry import Box
from printplay.draw.hit_testing import HitTester
from printplay.draw.line_art import LineArt
from printplay.draw.render.pdf import render_pdf
from printplay.draw.render.svg import render_svg
from printplay.draw.shapes import Group, Shape
from printplay.draw.text.bounds import placed_texts
from printplay.draw.text.markup import in_capitals, markup, plain_text, split_title
from printplay.draw.text.markup_checks import MarkupChecker
from printplay.draw.text.own_icons import OwnIcons
from printplay.draw.text.typesetting import Style, TextOverflowError, fitted, label, paragraph
from printplay.tables.items.printable import read_items
from printplay.themes.nouns import english_plural

HERE = [Path()]
GEM = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9L4 9z"/></svg>'


def with_own_icons(text, folders):
    return OwnIcons(folders).resolved(text)


def letters(node):
    """Each stretch of text, with the x and y of its start and its size."""
    return [
        (text.text.strip(), *place.apply(text.x, text.y), text.size * place.scale)
        for text, place in placed_texts(node)
    ]


def nodes_in(node):
    yield node
    for child in node.children if isinstance(node, Group) else ():
        yield from nodes_in(child)


def emoji_in(node):
    return sum(isinstance(each, Group) and each.role == "emoji" for each in nodes_in(node))


def set_text(text, width=80):
    return paragraph(markup(with_own_icons(text, HERE)), Style(), width)


def problems(text):
    return [message for _, message in MarkupChecker(HERE).problems(text)]


@pytest.mark.parametrize(
    "text",
    [
        "$5 and $6",
        "$5-$6, or $7/$8",
        "5$ and 6$",
        "$5 or 6$",
        "US$5, A$6",
        "$5 for US$ 6",
        "$$$ or $$",
        "$1.50 (was $)",
        "$___ and $___",
        "$4 + $__ = $__",
        "$3+$?",
        "$10÷2=$__",
        "$.50+$.25",
        "+$1, +$X",
        "Pay $X: gain X$",
        "$my_name and $your_name",
        "At 10:30:00, mix 1:2:3 or A:B:C",
        "[red] and [1] or a[i]",
        "see https://example.org/a.png: it helps",
    ],
)
def test_money_times_and_brackets_stay_text(text):
    assert [(span.text, span.is_drawing) for span in markup(text)] == [(text, False)]
    assert problems(text) == []


def test_a_formula_may_follow_a_price_and_keeps_its_asterisks():
    spans = markup(r"$5 buys $\frac{1}{2}$ kg, *so* $a*b*c$ is \(n\)th and \$x\$")
    assert [span.text for span in spans if span.is_maths] == [r"\frac{1}{2}", "a*b*c", "n"]
    assert "".join(span.text for span in spans).endswith("th and $x$")


def test_emoji_are_drawn_whole_and_an_icon_wins_a_shared_name():
    assert emoji_in(set_text("👨‍👩‍👧 x🍎🍎, :giraffe: :emoji-star:").root) == 5
    assert emoji_in(label("Zoo 🦒", Style(), 0, 0)) == 1
    assert [text for text, *_ in letters(set_text(":star::icon-apple:").root)] == [":star::apple:"]
    assert set_text("🍎" * 30, 40).height > 2 * set_text("🍎").height


def test_a_fraction_is_stacked_and_a_power_is_raised_from_the_baseline():
    found = {text: rest for text, *rest in letters(set_text(r"a $\frac{3}{4}$ $x^2$").root)}
    (_, base, em), (top_x, top_y, _), (bottom_x, bottom_y, _) = found["a"], found["3"], found["4"]
    assert top_y < base - em / 3 < base + em / 3 < bottom_y
    assert top_x == pytest.approx(bottom_x, abs=em / 10)
    assert found["x"][1] == pytest.approx(base)
    assert found["2"][1] < base - em / 4
    assert found["2"][2] < 0.8 * em


def test_lines_make_room_for_formulas_and_shrink_with_them():
    words, box = markup("$\\frac{1}{\\frac{2}{3}}$\n$\\frac{4}{5}$"), Box(0, 0, 40, 20)
    art = fitted(words, Style(points=30, leading=1), box)
    first, second = map(HitTester().bounds, art.children)
    assert box.y <= first.y < first.bottom < second.y < second.bottom <= box.bottom


def test_a_sum_shrinks_before_it_breaks():
    def lines(text, width):
        return [
            words for words, *_ in letters(fitted(text, Style(points=20), Box(0, 0, width, 40)))
        ]

    assert lines("12 + 7 = 19", 20) == ["12 + 7 = 19"]
    assert lines("Is 12 + 7 = 19?", 20) == ["Is", "12 + 7 = 19?"]
    assert len(lines("12 or 7 or 19", 20)) > 1
    assert len(lines("12 + 7 = 19", 7)) > 1


@pytest.mark.parametrize(
    ("latex", "advice"),
    [
        (r"\frac{3}{4", "A { is not closed"),
        (r"\frac{3}", "A part is missing"),
        (r"x^", "A part is missing"),
        (r"\farc{3}{4}", r"Did you mean \frac?"),
        ("\frac{3}{4}", "single quotes"),
        (r"x^2 猫", "Put '猫' outside"),
        ("x^2" + "+1" * 300, "over 500"),
    ],
)
def test_bad_latex_says_what_is_wrong(latex, advice):
    (problem,) = MarkupChecker(HERE).problems(f"${latex}$")
    assert problem.is_fault
    assert advice in problem.message


def test_a_percent_sign_is_no_comment():
    assert "".join(text for text, *_ in letters(set_text("$x^2=50%+1$").root)) == "x2=50%+1"


def test_each_slip_names_the_nearest_thing():
    write_picture("worm.png", "red")
    said = problems(r":wrm: :wurm.png: **:Bananna:** [reed]x[/] \frac{1}{2} [/]")
    expected = ["'worm'?", "'worm.png'?", "'banana'?", "'red'?", "two $ signs", "ends no colour"]
    assert [part in message for part, message in zip(expected, said, strict=True)] == [True] * 6


def test_an_escaped_colour_is_no_slip():
    assert problems(r"\[red]word[/]") == []
    assert any("ends no colour" in said for said in problems(r"\[1+2 word[/]"))


def test_a_colour_covers_words_and_icons_and_is_black_in_bw():
    write("gem.svg", GEM)
    scene = set_text("a [#ffee00]b :gem: $x^2$[/] c")
    colours = {each.text.text.strip(): each.text.colour for each in placed_texts(scene.root)}
    assert [colours[text] for text in "abx2c"] == ["#000000", *["#ffee00"] * 3, "#000000"]
    assert [n.fill for n in nodes_in(scene.root) if isinstance(n, Shape)] == ["#ffee00"]
    inked = LineArt("bw").of(scene).root
    assert {each.text.colour for each in placed_texts(inked)} == {"#000000"}


def test_an_own_file_wins_a_name_unless_it_is_a_photograph():
    Image.new("RGBA", (9, 9), (200, 0, 0, 99)).save("star.png")
    write_picture("fire.png", "red")
    spans = markup(with_own_icons(":star::fire::fire.png::icon-star:", HERE))
    assert [span.typed for span in spans] == [":star.png:", ":fire:", ":fire.png:", ":star:"]


def test_an_upload_cannot_name_an_icon_outside_its_folder(tmp_path):
    outside = with_own_icons(f":{write_picture('secret.png', 'red')}:", HERE)
    (job := tmp_path / "job").mkdir()
    with confined_to(job):
        assert with_own_icons(":../secret.png:", [job]) == ":../secret.png:"
        with pytest.raises(InputError, match="there is no picture"):
            label(outside, Style(), 0, 0)


def test_capitals_spare_formulas_and_files():
    assert in_capitals(r"to [red]a $\pi x$[/] :b/c.png:") == r"TO [red]A $\pi x$[/] :b/c.png:"


def test_titles_and_names_are_not_cut_or_inflected_inside_a_drawing():
    assert split_title("[red]A B[/] $x + y$ C") == ("[red]A B[/]", " ", "$x + y$ C")
    names = ["Coin :coin:", "[red]Ruby[/]", "Fox 🦊", ":star:"]
    assert [*map(english_plural, names)] == ["Coins :coin:", "[red]Rubies[/]", "Foxes 🦊", ":star:"]


def test_a_file_names_no_folder_of_an_icon():
    write("gem.svg", GEM)
    title = with_own_icons("Hunt :gem:", HERE)
    assert b"<title>Hunt gem</title>" in render_svg(scene := set_text(title), title)
    assert Path.cwd().name.encode() not in render_pdf([(title, scene)], title)


def test_cards_print_own_icons_and_report_slips_by_row():
    write_picture("art/worm.png", "#00ff00")
    said = cards([["Name", "Text"], ["Mole", "Gain 1 :worm.png: now"], ["Owl", ":wrom:"]]).output
    assert is_near(card_picture(), "#00ff00").sum() > 100
    assert "worm" not in card_texts()[0]
    assert ".csv: row 3, column 'Text': there is no icon 'wrom'. Did you mean 'worm'?" in said
    write("broken.png", "not a picture")
    said = cards([["Name", "Text"], ["A", "$x^$"], ["B", ":broken:"]], status=2).output
    assert "row 2, column 'Text': the formula $x^$ cannot be typeset" in said
    assert "row 3, column 'Text': broken.png" in said


def test_a_template_builds_formulas_from_fields_and_warns_of_its_own_slips():
    layers = [r"'$\frac{{Top}}{8}$'", "':dice-{Top}:'", "'{Name} :strr:'"]
    text = "".join(
        f"[front.l{n}]\ntext = {each}\nbox = [3, {3 + 25 * n}, 57, 24]\n"
        for n, each in enumerate(layers)
    )
    flags = "--template", write("sums.toml", text)
    said = cards([["Name", "Top"], ["A", 3], ["B", 77]], *flags).output
    assert card_texts()[0].split()[:2] == ["3", "8"]
    assert "row 3, column 'Top': there is no icon 'dice-77'" in said
    assert "sums.toml, line 8, key 'front.l2.text': there is no icon 'strr'" in said
    assert "row 2" in cards([["Name", "Top"], ["A", "\\oops"]], *flags, status=2).output


def test_no_sign_in_a_formula_splits_a_teachers_line():
    lines = [r"What is $\frac{1}{2} = x$?", r"Find $\sqrt{9}$", r"Is $|x| \nless 2$", "Say $a: b$"]
    items = read_items(write("whole.txt", "\n".join(lines))).items
    assert [(item.prompt, item.answer) for item in items] == [(line, "") for line in lines]
    items = read_items(write("sums.txt", "$\\frac12$ + 1 = $\\frac32$\n$|-3|$|3\ncat")).items
    assert [item[:2] for item in items[:2]] == [(r"$\frac12$ + 1", r"$\frac32$"), ("$|-3|$", "3")]
    with pytest.raises(InputError, match=r"row 2: the formula"):
        read_items(write("bad.txt", "cat\n1 + 1 | $\\frac{2$"))


def test_a_race_prints_maths_and_keeps_its_own_icons(untimed):
    write_picture("my lists/coin.png", "#00ff00")
    words = write(
        "my lists/w.txt", f"$\\frac{{31}}{{47}}$ | $x^5$\n{':coin: ' * 8}| 8\ncat | :zbra:"
    )
    said = run(
        "build",
        race("spaces = 6"),
        "--words",
        words,
        "--title",
        r"To $1\frac{x+1}{2}$",
        "--format",
        "pdf",
    ).output
    assert "Warning: w.txt, row 3: there is no icon 'zbra'. Did you mean 'zebra'?" in said
    printed = "".join(all_text("output/kit.pdf").split())
    assert printed.count("3147") >= 2  # on the board, and on the key
    assert "To1(x+1)/2" in printed  # the footer has one line
    assert "frac" not in printed
    assert ":../my%20lists/coin.png:" in Path("output/layout.toml").read_text()
    (warning,) = (w for w in printplay.check("output/layout.toml").warnings if w.code == "markup")
    assert "key 'labels.3.answer': there is no icon 'zbra'" in warning.message


def test_a_theme_and_an_own_game_find_icons_beside_their_files():
    write("box/gem.svg", GEM)
    write("box/lists/cards.csv", "Title,Text\nFind,Take :gemm: and :pearl:")
    write_picture("box/lists/pearl.png", "white")
    theme = write("box/look.toml", 'format = 1\ngame = "race"\ntitle = "Hunt :gem: :gme:"')
    read = printplay.games.registry.find_game("race").theme(theme)
    assert [span.typed for span in markup(read.theme.title)] == ["Hunt ", ":gem.svg:", " :gme:"]
    assert "line 3, key 'title': there is no icon 'gme'" in read.warnings[0]
    game = (
        'format = 1\ngame = "custom"\nstory = "Find :gem:."\n[board]\npaths = ["1..8"]\n'
        '[spaces.dig]\nat = "3"\ndo = "draw finds"\n[decks.finds]\nlist = "lists/cards.csv"'
    )
    verdict = printplay.check(board := printplay.load(write("box/game.toml", game)))
    assert verdict.ok
    said = "cards.csv, row 2, column 'Text': there is no icon 'gemm'"
    assert any(said in warning.message for warning in verdict.warnings)
    saved = printplay.save(board, "game.toml").read_text()
    assert ":box/gem.svg:" in saved
    assert ":box/lists/pearl.png:" in saved
    with pytest.raises(InputError, match=r"line 3, key 'story': the formula"):
        printplay.load(write("box/game.toml", game.replace(":gem:", "$x^$")))


@pytest.mark.parametrize(
    "text", ["$x=$__", "$3 + 4 =$ ?", "$n$th", "$ x_1 $", r"$7\times8=$?", "$y = sin x$", "$Na^+$"]
)
def test_a_formula_may_end_in_a_sign_or_touch_a_word(text):
    assert markup(text)[0].is_maths


def test_no_exponent_is_under_six_points():
    words, sizes = markup("$x^{2^n}$ + $y_1$"), []
    for width in range(30, 0, -1):
        try:
            text = fitted(words, Style(points=12), Box(0, 0, width / 2, 20))
        except TextOverflowError as error:
            assert "even at 8 pt" in str(error)
            break
        sizes += [size * 72 / 25.4 for *_, size in letters(text)]
    assert 5.99 < min(sizes) < 7


def test_where_nothing_is_typeset_a_formula_is_plain_text():
    typed = r"**$1\frac{3}{4}$** of $x^2 \times \sqrt{a+b}$ for $5"
    assert plain_text(typed) == "1 3/4 of x² × √(a+b) for $5"


def test_a_message_quotes_formulas_and_own_icons_as_they_were_typed():
    write("gem.svg", GEM)
    write("words.txt", r"$\frac{1}{2}$ :gem: " + "m" * 40 + "\ncat\n")
    said = run("build", "race", "--seed", 1, "--words", "words.txt", status=2).stderr
    assert r"'$\frac{1}{2}$ :gem.svg: mmm" in said


def test_a_title_may_have_an_own_icon():
    write("a folder with rather a long name/ruby.svg", GEM)
    layout = race("spaces = 10", name="a folder with rather a long name/race.toml")
    made = printplay.build(layout, title="Find :ruby: $x^2$", only="rules", formats="pdf")
    assert made.title == "Find ruby x²" and not made.warnings
    assert ":ruby:" not in (text := all_text("output/kit.pdf"))
    assert "x²" in text  # in the footer, which has no room for an exponent
    assert "name/ruby.svg:" in Path("output/layout.toml").read_text(encoding="utf-8")


def test_a_decks_name_has_its_own_icon_on_the_box_too():
    write("ruby.svg", GEM)
    cards([["Name"], ["Imp"]], "--name", "Loot :ruby:", "--tuck-box")
    assert "Loot" in (box := all_text("output/box.pdf"))
    assert ":ruby:" not in box + all_text("output/cards.pdf")


def test_generate_warns_of_a_slip_in_a_games_file():
    game = 'format = 1\ngame = "custom"\ntitle = "Go :blorp:"\n[board]\nlength = 12\n'
    assert "there is no icon 'blorp'" in run("generate", write("go.toml", game), "--seed", 1).stderr


def test_live_text_leaves_a_formulas_letters_and_roots_as_outlines():
    svg = render_svg(set_text(r"Find $\sqrt{\frac{x}{4}}$"), "", live_text=True).decode()
    assert re.findall(r">([^<]+)</text>", svg) == ["Find "]
