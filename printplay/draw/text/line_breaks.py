"""Line-break opportunities other than spaces: after hyphens, and in Thai, Chinese and Japanese."""

import re
from functools import cache
from itertools import accumulate, pairwise
from typing import Any

from printplay.draw.text.cjk import HAN, HANGUL, KANA, cjk_language, has_cjk

_THAI = re.compile("[\u0e01-\u0e5b]")
_THAI_WORD_START = re.compile("[ก-ฮเ-ไ]")  # a consonant or a leading vowel
_NEEDS_MORE = re.compile("[เ-ไ(“]$")  # ends in a leading vowel or an opening bracket or quote
# The rules of kinsoku shori: what may not end a line, and what may not start one.
_OPENERS = re.escape("([{「『（〔［｛〈《【〖〘〝｢“‘«$£¥￥＄￡＃#")  # noqa: RUF001
_CLOSERS = (
    re.escape(
        ")]}」』）〕］｝〉》】〗〙〟｣”’»、。，．,.：；:;！？!?‼⁇⁈⁉・･·｡､…‥—―‐–-〜～゠%％‰°℃/／"  # noqa: RUF001
        "ーｰ々〻ゝゞヽヾ゛゜ﾞﾟぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｯｬｭｮ\u3000"
    )
    + "\u31f0-\u31ff\u3099\u309a\ufe00-\ufe0f\U000e0100-\U000e01ef\xa0\u2060"
)
_WIDE = f"[{HAN}{KANA}\u3000-\u303f\u30fb\u30fc\uff01-\uff0f\uff1a-\uff1f]"
_CJK_BREAK = (
    f"(?<=[^{_OPENERS}\xa0\u2060])(?:(?<={_WIDE})|(?=[{_OPENERS}]*{_WIDE}))(?=[^{_CLOSERS}])"
    f"(?!(?<=\\d)[{HAN}{KANA}])"  # a number keeps its counter, as in 3枚
)
_LONGEST_PHRASE = 6  # characters; a longer one may not fit a space, so it can break anywhere
_LOAN_WORD = re.compile(f"(?<![ァ-ヺー])[ァ-ヺー]{{2,{_LONGEST_PHRASE}}}(?![ァ-ヺー])")
_AFTER_HYPHEN = re.compile(r"(?<=\w[-–—/])(?=\w)")
_MAX_UNBROKEN_LENGTH = 24  # a word this short is better kept whole than broken at a hyphen


def unbreakable_parts(word: str) -> list[str]:
    """Split text that has no spaces at each place where a line may end."""
    if len(word) <= _MAX_UNBROKEN_LENGTH and max(word) < "\u0e00":
        return [word]
    parts = word.split("\N{ZERO WIDTH SPACE}")
    if len(word) > _MAX_UNBROKEN_LENGTH:
        parts = [piece for part in parts for piece in _AFTER_HYPHEN.split(part)]
    if _THAI.search(word):
        parts = [piece for part in parts for piece in _thai_words(part)]
    # Korean breaks only at its spaces.
    if has_cjk(word) and re.search(f"[{HAN}{KANA}]", word) and not re.search(f"[{HANGUL}]", word):
        parts = [piece for part in parts for piece in _cjk_phrases(part)]
    return [part for part in parts if part]


def _cjk_phrases(text: str) -> list[str]:
    """Prefer to break between phrases: on a card, a word that is cut in two is hard to read."""
    allowed = [match.start() for match in re.finditer(_CJK_BREAK, text)]
    phrase_ends = set(accumulate(map(len, _parser(cjk_language(text)).parse(text))))
    cuts = [0, *(at for at in allowed if at in phrase_ends), len(text)]
    anywhere = {at for a, b in pairwise(cuts) if b - a > _LONGEST_PHRASE for at in range(a, b)}
    anywhere -= {at for m in _LOAN_WORD.finditer(text) for at in range(m.start() + 1, m.end())}
    cuts = sorted({*cuts, *anywhere.intersection(allowed)})
    return [text[start:end] for start, end in pairwise(cuts)]


def _thai_words(text: str) -> list[str]:
    words: list[str] = []
    for word in _parser("th").parse(text):
        # The model may cut inside a syllable or a foreign word, or before punctuation.
        if words and (not _THAI_WORD_START.match(word) or _NEEDS_MORE.search(words[-1])):
            words[-1] += word
        else:
            words.append(word)
    return words


@cache
def _parser(language: str) -> Any:
    import budoux

    return {
        "th": budoux.load_default_thai_parser,
        "zh-Hans": budoux.load_default_simplified_chinese_parser,
        "zh-Hant": budoux.load_default_traditional_chinese_parser,
    }.get(language, budoux.load_default_japanese_parser)()
