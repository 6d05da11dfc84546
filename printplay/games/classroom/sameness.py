"""Which faces a pupil would take for the same, and so which answers fit which prompts."""

import hashlib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from pathlib import Path

from printplay.core.confinement import allowed_path
from printplay.core.items import ALSO_RIGHT
from printplay.games.classroom.pairs import Face, Pair
from printplay.tables.items.arithmetic import value_of

_MARKUP = re.compile(r"[*$\\\[]|:\S+:")
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:[, ]\d{3})+(?![\d,])")
_PLAIN_NUMBER = re.compile(r"-?[\d., ]+")
_SPAN = re.compile(r"(\d+)-(\d+)")
_MEANINGFUL_FORMS = ("<super>", "<sub>", "<fraction>")  # 2³ is not 23
_LOOK_ALIKES = str.maketrans("’‘“”\u2212–—", "''\"\"---", "\u00ad\u200b\u2060\ufe0f\ufeff")


def alike(one: Face, other: Face) -> bool:
    """Whether the two mean the same. The same words under different pictures do not."""
    if one.picture and other.picture:
        if _picture_key(one.picture) != _picture_key(other.picture):
            return False
        if not (one.text and other.text):
            return True
    return not _keys(one).isdisjoint(_keys(other))


def alike_among(faces: Sequence[Face]) -> list[set[int]]:
    """For each face, the indexes of those that are like it, its own included."""
    holders: defaultdict[object, list[int]] = defaultdict(list)
    keys = [{*_keys(face), face.picture and _picture_key(face.picture)} - {""} for face in faces]
    for index, its in enumerate(keys):
        for key in its:
            holders[key].append(index)
    return [
        {index, *(n for key in its for n in holders[key] if alike(faces[index], faces[n]))}
        for index, its in enumerate(keys)
    ]


def right_answers(pairs: Sequence[Pair]) -> list[set[int]]:
    """For each pair's prompt, the indexes of all the pairs whose answer is right for it."""
    prompts, answers = (alike_among([pair[side] for pair in pairs]) for side in (0, 1))
    by_value: defaultdict[object, set[int]] = defaultdict(set)
    for index, pair in enumerate(pairs):
        for key in _keys(pair.answer):
            by_value[key].add(index)
    return [
        set().union(*(answers[n] for n in prompts[index]), by_value[result_of(pair.prompt.text)])
        for index, pair in enumerate(pairs)
    ]


def solves(answer: Face, prompt: Face) -> bool:
    """Whether the prompt is a sum, and the answer is its result."""
    return result_of(prompt.text) in _keys(answer)


@lru_cache(maxsize=4_096)
def result_of(text: str) -> Fraction | None:
    """The value of a sum such as '3 × 4 = ?'. A plain number is not a sum."""
    plain = _plain(text)
    return None if _PLAIN_NUMBER.fullmatch(plain) else _value(plain)


def _keys(face: Face) -> frozenset[str | Fraction]:
    """An emoji is the same whether it is typed as a word or given as a picture."""
    is_emoji = not face.text and not Path(face.picture).is_absolute()
    return _text_keys(face.picture if is_emoji else face.text)


@lru_cache(maxsize=4_096)
def _text_keys(text: str) -> frozenset[str | Fraction]:
    plain = _plain(text)
    if (whole := _value(plain)) is not None:
        return frozenset([whole])
    keys = set[str | Fraction]()
    for each in filter(None, plain.split(ALSO_RIGHT)):
        value = _value(each)
        keys.add((each.strip("¿¡?!. ") or each).replace(" ", "") if value is None else value)
    return frozenset(keys)


def _plain(text: str) -> str:
    if _MARKUP.search(text):
        from printplay.draw.text.markup import plain_text

        text = plain_text(text)
    if not text.isascii():
        text = unicodedata.normalize("NFC", "".join(map(_usual_form, text)))
    return " ".join(text.translate(_LOOK_ALIKES).casefold().split())


def _usual_form(letter: str) -> str:
    is_kept = unicodedata.decomposition(letter).startswith(_MEANINGFUL_FORMS)
    return letter if is_kept else unicodedata.normalize("NFKC", letter)


def _value(plain: str) -> Fraction | None:
    if (span := _SPAN.fullmatch(plain)) and float(span[1]) < float(span[2]):
        return None  # 1914-1918 is not a subtraction
    plain = re.sub(r"\d", lambda digit: str(int(digit[0])), plain.rstrip("=?_ "))
    plain = _THOUSANDS.sub(lambda number: re.sub("[, ]", "", number[0]), plain)
    return value_of(re.sub(r"(?<=\d),(?=\d)", ".", plain))


def _picture_key(picture: str) -> str:
    """Two copies of one file are one picture."""
    if not Path(picture).is_absolute():
        return picture.translate(_LOOK_ALIKES)
    try:
        status = (path := allowed_path(Path(picture))).stat()
        return _digest(path, status.st_mtime_ns, status.st_size)
    except OSError:
        return picture  # drawing it reports what is wrong


@lru_cache(maxsize=1_024)
def _digest(path: Path, _modified: int, _size: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
