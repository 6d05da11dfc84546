# ruff: noqa: RUF001
"""Whether words look like writing, or like bytes read in the wrong code page."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import pairwise

# The letters that each language adds to ASCII.
_ALPHABETS = {
    "Catalan": "àçèéíïòóúü",
    "Croatian": "čćđšž",
    "Czech": "áčďéěíňóřšťúůýž",
    "Danish and Norwegian": "æøåéèêóòô",
    "Dutch": "áéíóúèëïöü",
    "Estonian": "äöõüšž",
    "French": "àâæçéèêëîïôœùûüÿ",
    "German": "äöüßé",
    "Hungarian": "áéíóöőúüű",
    "Icelandic": "áðéíóúýþæö",
    "Italian": "àèéìòóù",
    "Latvian": "āčēģīķļņšūž",
    "Lithuanian": "ąčęėįšųūž",
    "Polish": "ąćęłńóśźż",
    "Portuguese": "áàâãçéêíóôõúü",
    "Romanian": "ăâîşţ",
    "Slovak": "áäčďéíĺľňóôŕšťúýž",
    "Spanish": "áéíñóúü",
    "Swedish and Finnish": "åäöé",
    "Turkish": "âçğıîöşûüi\u0307",
}
_SIGNS = "ªºµ"  # Unicode calls them letters
_WITHIN_WORD = "’‘´–—…·•×\xa0\xad"
_BEFORE_WORD = _WITHIN_WORD + _SIGNS + "“”„‚«»‹›¡¿°±€£§©†¼½¾"
_AFTER_WORD = _WITHIN_WORD + _SIGNS + "“”«»‹›°²®™©†‡€"


def is_odd(word: str) -> bool:
    """Whether no one would have typed this run of letters and non-ASCII signs."""
    if re.fullmatch("[cdkm]?m³", word):
        return False
    for before, sign, after in zip(f" {word}", word, f"{word[1:]} ", strict=False):
        if not _is_letter(sign) and _is_misplaced(sign, _is_letter(before), _is_letter(after)):
            return True
    return any(map(_is_misspelt, _letter_runs(word)))


def fit_one_language(words: Iterable[str]) -> bool:
    added = {
        letter
        for letter in "".join(words).lower()
        if not letter.isascii() and _is_letter(letter) and _script(letter) == "LATIN"
    }
    return any(added <= set(alphabet) for alphabet in _ALPHABETS.values())


def are_latin(words: Iterable[str]) -> bool:
    return all(_script(sign) == "LATIN" for sign in set("".join(words)) if _is_letter(sign))


def awkwardness(words: Iterable[str]) -> int:
    """How often an accented vowel meets a vowel, or an accented consonant a consonant."""
    return sum(
        _is_vowel(first) == _is_vowel(second)
        for word in words
        for run in _letter_runs(word)
        for first, second in pairwise(run)
        if not (first + second).isascii()
    )


def _is_misplaced(sign: str, follows_letter: bool, precedes_letter: bool) -> bool:
    is_box_drawing = "\u2500" <= sign <= "\u259f"
    if sign == "\ufffd" or is_box_drawing or unicodedata.category(sign) in ("Cc", "Co"):
        return True
    if sign >= "\u3000":  # East Asian punctuation needs no spaces
        return False
    if follows_letter and precedes_letter:
        return sign not in _WITHIN_WORD
    if follows_letter:
        return sign not in _AFTER_WORD
    return precedes_letter and sign not in _BEFORE_WORD


def _is_misspelt(letters: str) -> bool:
    if letters.isascii():
        return False
    scripts = set(map(_script, letters))
    if "LATIN" in scripts and len(scripts) > 1:
        return True
    if scripts == {"LATIN"} and re.search("[^\0-\x7f]{5}", letters):
        return True
    cased = letters.replace("ß", "")
    has_stray_capital = any(
        first.islower() and second.isupper() and not second.isascii()
        for first, second in pairwise(cased)
    )
    return has_stray_capital or not fit_one_language([letters])


def _letter_runs(word: str) -> list[str]:
    return "".join(sign if _is_letter(sign) else " " for sign in word).split()


def _is_letter(sign: str) -> bool:
    return unicodedata.category(sign)[0] in "LM" and sign not in _SIGNS


def _is_vowel(letter: str) -> bool:
    return unicodedata.normalize("NFD", letter.lower())[0] in "aeiouyæøœı"


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]
