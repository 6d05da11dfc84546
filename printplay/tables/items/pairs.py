"""Splits lines into a prompt and its answer, where the list as a whole shows a separator."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from printplay.core.items import Item
from printplay.core.messages import first_few, number_ranges, quoted
from printplay.tables.header_names import is_one_of
from printplay.tables.items.arithmetic import are_operands, is_wrong, split_sum
from printplay.tables.items.item_markup import hide_drawings, show_drawings
from printplay.tables.items.model import Diagnostics, NumberedItem, TextLine
from printplay.tables.items.vocabulary import INSTRUCTIONS

_Pair = tuple[str, str]

_SAMPLED_LINES = 200
_SIGNS = ("-", "–", "—", ":", "**", "//", "==", ">=", "--")
# Quizlet lets its user choose any separator. Those that are also punctuation are tried last.
_CUSTOM_SEPARATOR = re.compile(
    r"-{1,2}>|=>|[→⇒➔↔]|::+|[-@#~$%^/\\=|;>*+]{2,}|(?<=\w) ?[@#~] ?(?=\w)"
)
# A dash with a space on only one side splits a line only if it has no fully spaced dash.
_DASH = re.compile(
    r" [-–—] |(?:(?<=[^\W\d])[-–—] (?!(?:and|or|und|oder) )|(?<!,) [-–—](?=[^\W\d]))(?!.* [-–—] )"
)
_EQUALS = re.compile(r"(?<![<>!=])=(?![=>])")
_COLON = re.compile(r" ?: |(?<=[^\W\d]):(?=[^\s/:])(?![\w-]+:)")
_PUNCTUATION = (
    _DASH,
    _EQUALS,
    _COLON,
    re.compile(r";(?! )"),
    re.compile(r"(?<!\d),(?! )|,(?![ \d])"),
    re.compile("; "),
    re.compile(r"(?<=[^\W\d])[–—](?=\w)"),
)
_SPACED_COMMA = re.compile(", ")
_AFTER_QUESTION = re.compile(r"(?<=\?) *(?:[-–—=:,;] *|\(?(?:answer|ans|a) *[:=] *)", re.IGNORECASE)
_BEFORE_VERDICT = re.compile(r"(?<=[.!]) [-– ]*\(?(?=(?:[Tt]rue|[Ff]alse|TRUE|FALSE|T|F)\)?$)")
_ROMAN_NUMERAL = re.compile(r"[IVXLCDM]+ ?= ?\d+|\d+ ?= ?[IVXLCDM]+")
_BLANK = re.compile(r"^\?|__|^\.{3}|^…")
_POSSIBLE_SEPARATOR = re.compile(r"[,;=:(]|\S *[-–—] *\S|[?.] +\S|   ")
_TERMS = r"[-+−×÷()\d.,% \U000f0000-\U000f007f]+?"  # with hidden formulas  # noqa: RUF001
_FORMULA_SUM = re.compile(f"({_TERMS}) *= *({_TERMS})")
_ASKS_IF_TRUE = re.compile(r"true or false|right or wrong|correct or|mistake", re.IGNORECASE)


def split_pairs(
    lines: Sequence[TextLine], diagnostics: Diagnostics, is_csv: bool = False
) -> list[NumberedItem]:
    """Split the lines into items.

    A tab, a bar or the = of a sum splits any line. Another separator must suit most of the lines.
    """
    texts = [line.text for line in lines]
    pairs = [_at_tab_or_bar(text) for text in texts]
    if sum(map(bool, pairs)) * 2 < len(lines):
        found = at_common_separator(texts, is_csv) or [None] * len(lines)
        pairs = [pair or other for pair, other in zip(pairs, found, strict=True)]
    sums = sums_in([line for line, pair in zip(lines, pairs, strict=True) if not pair], diagnostics)
    pairs = [pair or sums.get(line) for line, pair in zip(lines, pairs, strict=True)]
    if not any(pairs) and (blocks := _on_two_lines(lines)):
        diagnostics.notes.append("Each second line was taken as the answer to the line above it.")
        return blocks
    entries = _join_long_answers(lines, pairs)
    diagnostics.notes += _unsplit_notes(entries)
    return entries


def split_line(text: str) -> _Pair:
    """A lone line's prompt and answer. Other separators take a whole list to tell."""
    line = TextLine(1, text)
    return _at_tab_or_bar(text) or sums_in([line], Diagnostics()).get(line) or (text, "")


def sums_in(lines: Sequence[TextLine], diagnostics: Diagnostics) -> dict[TextLine, _Pair]:
    """Split the lines that are correct sums. A wrong one is a slip or a claim, so stays whole."""
    sums = {line: pair for line in lines if (pair := _split_any_sum(line.text))}
    wrong = [line for line, pair in sums.items() if is_wrong(*pair)]
    if wrong:
        shown = first_few([f"row {line.number} ({quoted(line.text)})" for line in wrong], ", ", 3)
        diagnostics.notes.append(f"The sum is wrong in {shown}, so it is not on the key. Check it.")
    # Splitting just the true ones would give a true-or-false list away.
    if len(wrong) * 4 > len(sums) or _ASKS_IF_TRUE.search(" ".join(diagnostics.notes)):
        return {}
    return {line: pair for line, pair in sums.items() if line not in wrong}


def _split_any_sum(text: str) -> _Pair | None:
    """A sum that has formulas is split only at an = between them, and is not worked out."""
    if "$" not in text or (hidden := hide_drawings(text)) == text:
        return split_sum(text)
    sides = _FORMULA_SUM.fullmatch(hidden)
    return sides and (show_drawings(sides[1]), show_drawings(sides[2]))


def at_common_separator(texts: Sequence[str], is_csv: bool = False) -> list[_Pair | None] | None:
    """Return each line's pair if one separator splits at least three lines in four, or None."""
    custom = Counter(
        mark
        for text in map(hide_drawings, texts[:_SAMPLED_LINES])
        for mark in {*_CUSTOM_SEPARATOR.findall(text)} - {"**", "***"}
    )
    marks = [re.compile(re.escape(mark)) for mark, _ in custom.most_common(1)]
    usual = [_AFTER_QUESTION, _BEFORE_VERDICT, *_PUNCTUATION] + ([_SPACED_COMMA] if is_csv else [])
    for mark in marks + usual:
        pairs = [_split_at(text, mark, mark in marks) for text in texts]
        prompts = [pair[0].lower() for pair in pairs if pair]
        # What stands before a colon may be an instruction, as in "Spell: cat".
        terms = {p for p in prompts if mark is not _COLON or not is_one_of(p, INSTRUCTIONS)}
        is_varied = len(terms) * 2 > len(prompts)
        min_pairs = 1 if mark is _AFTER_QUESTION else 2
        if len(prompts) >= max(min_pairs, len(texts) * 0.75) and is_varied:
            return pairs
    return None


def _at_tab_or_bar(text: str) -> _Pair | None:
    text = hide_drawings(text)
    for mark in ("\t", " | ", "|" if text.count("|") == 1 else "\t"):
        prompt, found, answer = map(show_drawings, text.partition(mark))
        if found and prompt.strip():
            is_blank = not answer.strip("_.… \t")  # "____" is a blank to fill in
            return prompt.strip(), "" if is_blank else re.sub(r"[ \t]+", " ", answer).strip()
    return None


def _split_at(text: str, mark: re.Pattern[str], is_custom: bool) -> _Pair | None:
    """Split at the first `mark` that is not part of a sum, a range, a formula or an :icon:."""
    for found in islice(mark.finditer(hide_drawings(text)), 3 if mark is _DASH else 1):
        left, right = text[: found.start()].strip(), text[found.end() :].strip()
        right = right.removesuffix(")") if "(" in found[0] else right
        if not (left and right) or left.count("(") > left.count(")") or _BLANK.search(right):
            return None
        if mark in (_AFTER_QUESTION, _BEFORE_VERDICT):  # but not at the gap in "3 + ? = 7"
            return None if re.search(r"(?:^|[-+×÷*/x=,] ?)\?$", left[-4:]) else (left, right)
        if not _is_maths(left, found[0].strip(), right):
            return (left, right) if is_custom or _is_separator(left, found[0], right) else None
    return None


def _is_maths(left: str, mark: str, right: str) -> bool:
    if mark == "::":  # an analogy
        return " : " in left and " : " in right
    if mark != "=":
        return mark in _SIGNS and are_operands(left, right)
    if _ROMAN_NUMERAL.fullmatch(f"{left}={right}"):
        return False
    is_formula = len(left) == 1 and not re.fullmatch(r"(?=.*[aeiouy])[^\W\d²³]{3,}[\w ]*", right)
    are_sums = all(re.search(r"[\d+×÷*^/]", side) for side in (left, right))
    return is_formula or are_sums or are_operands(left, right) or bool(re.search("[_□☐]", left))


def _is_separator(left: str, mark: str, right: str) -> bool:
    """Whether the mark separates a pair, and is not just a sentence's punctuation."""
    is_one_question = right.endswith("?") and not left.endswith("?")
    is_series = mark[0] in ",;" and re.search(rf"{mark[0]}(?! )" if mark in ",;" else mark, right)
    is_a_task = re.search(r"\d.*=|=.*\d|^\d+(, \d+){2}", right)
    return not (is_one_question or is_series or is_a_task)


def _on_two_lines(lines: Sequence[TextLine]) -> list[NumberedItem] | None:
    """Read alternate lines as prompts and answers, if gaps or numbers show them to be pairs."""
    pairs = list(zip(lines[::2], lines[1::2], strict=False))
    if len(lines) % 2 or len(pairs) < 2 or any(_cannot_be_answer(answer) for _, answer in pairs):
        return None
    if not all(prompt.follows_gap or prompt.had_marker for prompt, _ in pairs[1:]):
        return None
    are_asked = all(prompt.text.endswith("?") for prompt, _ in pairs)
    are_defined = all(len(b.text.split()) > len(a.text.split()) for a, b in pairs)
    if not (are_asked or (are_defined and len(pairs) > 2)):
        return None
    return [NumberedItem(prompt.number, Item(prompt.text, answer.text)) for prompt, answer in pairs]


def _cannot_be_answer(line: TextLine) -> bool:
    first_word = line.text.split()[0]
    is_a_task = re.search(r"\?$|_|^\(|^\w+ ?:", line.text) or is_one_of(first_word, INSTRUCTIONS)
    return line.follows_gap or line.had_marker or bool(is_a_task)


def _join_long_answers(
    lines: Sequence[TextLine], pairs: Sequence[_Pair | None]
) -> list[NumberedItem]:
    """Join an answer's further lines: those in its cell, or those before the gap between pairs."""
    starts = [line.follows_gap for line, pair in zip(lines, pairs, strict=True) if pair][1:]
    are_spaced = bool(starts) and all(starts)
    entries: list[NumberedItem] = []
    for (above, line), pair in zip(pairwise([lines[0], *lines]), pairs, strict=True):
        runs_on = line.number == above.number or (are_spaced and not line.follows_gap)
        if not pair and runs_on and entries and (item := entries[-1].item).answer:
            longer = item._replace(answer=f"{item.answer}\n{line.text}")
            entries[-1] = entries[-1]._replace(item=longer)
        else:
            entries.append(NumberedItem(line.number, Item(*(pair or (line.text, "")))))
    return entries


def _unsplit_notes(entries: Sequence[NumberedItem]) -> Iterator[str]:
    unsplit = [entry for entry in entries if not entry.item.answer]
    doubtful = [
        entry for entry in unsplit if _POSSIBLE_SEPARATOR.search(hide_drawings(entry.item.prompt))
    ]
    fix = "To give an answer, put a | before it."
    if len(doubtful) == len(entries) or len(unsplit) == len(entries) <= len(doubtful) * 1.5:
        yield f"Each line is printed whole, with no answer. {fix}"
    elif rows := [
        row
        for row, item in unsplit
        if "=" in hide_drawings(item.prompt) or len(unsplit) * 2 <= len(entries)
    ]:
        more = f" and {len(rows) - 12:,} more" if rows[12:] else ""
        yield f"Printed whole, with no answer: row {number_ranges(rows[:12])}{more}. {fix}"
