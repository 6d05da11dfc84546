"""Chinese, Japanese and Korean: fonts, the forms of Han characters, and line breaks."""

import random
import re
from pathlib import Path

import pypdf
import pytest
from card_sheets import PDF, card_texts, cards
from support import all_text, pages_of, picture_of, share_unlike, svg_picture

from printplay.draw.text.cjk import cjk_language
from printplay.draw.text.line_breaks import unbreakable_parts
from printplay.draw.text.lines import Passage
from printplay.draw.text.markup import markup
from printplay.draw.text.typefaces import BUNDLED, using_typefaces

JAPANESE = "カードを3枚引く。「ショッピング」をしたら、**次のターン**は（ちょっと）お休みです！"
CHINESE = "抽三张牌，然后弃掉一张。“长颈鹿”不能使用《这张》牌！"
KOREAN = "카드를 세 장 뽑습니다. 다음 차례에는 주사위를 굴리세요!"


def lines_of(text, ems):
    lines = Passage(markup(text), "regular").lines(ems)
    return ["".join(run.text for run in line.runs) for line in lines]


def first_glyph(text):
    return Passage(text, "regular").one_line().runs[0].glyphs[0].id


@pytest.mark.parametrize(
    ("text", "language"),
    [
        *(("骨を直す", "ja"), ("土竜", "ja"), ("骨头", "zh-Hans"), ("你們說", "zh-Hant")),
        *(("大韓 민국", "ko"), ("哈利・波特们", "zh-Hans")),
    ],
)
def test_the_text_shows_its_language(text, language):
    assert cjk_language(text) == language


def test_han_forms_follow_the_text_or_else_the_whole_list():
    japanese, simplified = first_glyph("骨です"), first_glyph("骨头")
    assert len({japanese, simplified, first_glyph("骨你們")}) == 3
    with using_typefaces(BUNDLED.for_text("ねこ, 骨")):
        assert (first_glyph("骨"), first_glyph("骨头")) == (japanese, simplified)


@pytest.mark.parametrize("text", [JAPANESE, CHINESE])
def test_no_line_starts_with_a_closing_mark_or_ends_with_an_opening_one(text):
    for ems in range(9, 20):
        lines = lines_of(text, ems)
        assert "".join(lines) == text.replace("*", "") and max(map(len, lines)) <= ems + 2
        assert not [n for n in lines if n[0] in "。、，！」）》”ーッョょっ" or n[-1] in "「（《“"]


def test_those_rules_hold_in_any_jumble():
    rng = random.Random(1)
    for _ in range(100):
        text = "字" + "".join(rng.choices("猫犬あカA1。、」）ーっャ「（！", k=30))
        parts = unbreakable_parts(text)
        assert "".join(parts) == text and len(parts) > 1
        assert not [p for p in parts[1:] if p[0] in "。、」）ーっャ！"]
        assert not [p for p in parts[:-1] if p[-1] in "「（"]


def test_a_short_word_stays_whole_and_korean_breaks_at_spaces():
    assert [unbreakable_parts(word) for word in ("ライオン", "香蕉")] == [["ライオン"], ["香蕉"]]
    lines = lines_of(KOREAN, 6)
    assert len(lines) > 3 and " ".join(lines) == KOREAN


def test_a_deck_is_searchable_small_credited_and_alike_in_svg():
    rows = [["土竜", JAPANESE], ["长颈鹿", CHINESE], ["두더지", KOREAN]]
    assert not cards([["Name", "Text"], *rows], "--format", "pdf,svg", "--paper", "a4").stderr
    for (name, text), printed in zip(rows, card_texts(), strict=True):
        assert name in printed and re.sub("[ *]", "", text) in printed.replace(" ", "")
    page = pypdf.PdfReader(PDF).pages[0]
    fonts = {font["/BaseFont"][8:] for font in page["/Resources"]["/Font"].values()}
    assert {"NotoSansCJKjp-Regular", "NotoSansCJKjp-Bold"} <= fonts
    assert PDF.stat().st_size < 80_000 and "Type: Noto Sans CJK" in all_text(PDF)
    (svg,) = Path("output/svg").iterdir()
    assert 'aria-label="두더지"' in svg.read_text(encoding="utf-8")
    assert share_unlike(picture_of(pages_of(PDF)[0], 3), svg_picture(svg, 3)) < 0.002
