"""Chinese, Japanese and Korean: their characters, and which of the languages a text is in.

The languages share the Han characters but draw many differently, such as 骨 and 直.
"""

import re

# Ranges this wide are slow to compile, so no pattern is made of them until a text needs it.
HAN = "\u2e80-\u2fdf\u3005-\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
KANA = "\u3041-\u3096\u30a1-\u30fa\u31f0-\u31ff\uff66-\uff6f\uff71-\uff9d"  # without ー and ・
HANGUL = "\u1100-\u11ff\u3130-\u318f\uac00-\ud7ff"
# All of those, with their punctuation and the full-width forms.
_CJK = f"{HAN}\u1100-\u11ff\u3000-\u33ff\uac00-\ud7ff\ufe30-\ufe4f\uff00-\uffef"
_NEVER_CJK = re.compile("[\0-\u10ff\u2000-\u2e7f]*")  # most alphabets, punctuation and symbols

DEFAULT_LANGUAGE = "zh-Hans"  # Han characters with no kana or Hangul are most often Chinese

# Each national character set holds the characters that its language uses.
_CHARACTER_SETS = {"zh-Hans": "gb2312", "zh-Hant": "big5", "ja": "shift_jis", "ko": "euc_kr"}


def has_cjk(text: str) -> bool:
    return not _NEVER_CJK.fullmatch(text) and re.search(f"[{_CJK}]", text) is not None


def cjk_language(text: str, otherwise: str = DEFAULT_LANGUAGE) -> str:
    """Return the language's BCP 47 tag, or `otherwise` if that suits the text as well as any."""
    if not has_cjk(text):
        return otherwise
    kana, hangul = len(re.findall(f"[{KANA}]", text)), len(re.findall(f"[{HANGUL}]", text))
    if kana or hangul:
        return "ja" if kana >= hangul else "ko"
    if not (han := "".join(set(re.findall(f"[{HAN}]", text)))):
        return otherwise
    languages = otherwise, *_CHARACTER_SETS
    return max(languages, key=lambda each: len(han.encode(_CHARACTER_SETS[each], "ignore")))
