"""Chinese, Japanese and Korean: their characters, and which of the languages a text is in.

The languages share the Han characters but draw many differently, such as 骨 and 直.
"""

import re

HAN = "\u2e80-\u2fdf\u3005-\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
KANA = "\u3041-\u3096\u30a1-\u30fa\u31f0-\u31ff\uff66-\uff6f\uff71-\uff9d"  # without ー and ・
HANGUL = re.compile("[\u1100-\u11ff\u3130-\u318f\uac00-\ud7ff]")
# All of those, with their punctuation and the full-width forms.
CJK = re.compile(f"[{HAN}\u1100-\u11ff\u3000-\u33ff\uac00-\ud7ff\ufe30-\ufe4f\uff00-\uffef]")

DEFAULT_LANGUAGE = "zh-Hans"  # Han characters with no kana or Hangul are most often Chinese

_HAN, _KANA = re.compile(f"[{HAN}]"), re.compile(f"[{KANA}]")
# Each national character set holds the characters that its language uses.
_CHARACTER_SETS = {"zh-Hans": "gb2312", "zh-Hant": "big5", "ja": "shift_jis", "ko": "euc_kr"}


def cjk_language(text: str, otherwise: str = DEFAULT_LANGUAGE) -> str:
    """Return the language's BCP 47 tag, or `otherwise` if that suits the text as well as any."""
    if text.isascii():
        return otherwise
    kana, hangul = len(_KANA.findall(text)), len(HANGUL.findall(text))
    if kana or hangul:
        return "ja" if kana >= hangul else "ko"
    if not (han := "".join(set(_HAN.findall(text)))):
        return otherwise
    languages = otherwise, *_CHARACTER_SETS
    return max(languages, key=lambda each: len(han.encode(_CHARACTER_SETS[each], "ignore")))
