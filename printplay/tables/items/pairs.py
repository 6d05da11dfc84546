"""Parting a line into a prompt and its answer, where the list as a whole makes that plain."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from printplay.core.items import Item
from printplay.core.messages import first_few, number_ranges, quoted
from printplay.tables.items.arithmetic import are_operands, is_wrong, split_sum
from printplay.tables.items.model import NumberedItem, Remarks, TypedLine
from printplay.tables.items.vocabulary import INSTRUCTIONS
from printplay.tables.names import is_one_of

Pair = tuple[str, str]

_SAMPLED_LINES = 200
_SIGNS = ("-", "–", "—", ":", "**", "//", "==", ">=", "--")
# Quizlet lets its user choose any mark. Those that are also punctuation come last.
_OWN_MARK = re.compile(r"-{1,2}>|=>|[→⇒➔↔]|::+|[-@#~$%^/\\=|;>*+]{2,}|(?<=\w) ?[@#~] ?(?=\w)")
# A dash that lacks a space on one side parts a line only if it has no better one.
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
_HINT = re.compile(r"[,;=:(]|\S *[-–—] *\S|[?.] +\S|   ")
_ASKS_IF_TRUE = re.compile(r"true or false|right or wrong|correct or|mistake", re.IGNORECASE)


def paired(
    lines: Sequence[TypedLine], remarks: Remarks, is_csv: bool = False
) -> list[NumberedItem]:
    """A tab, a bar and the = of a sum part any line. Other marks must part nearly all of them."""
    texts = [line.text for line in lines]
    pairs = [_at_tab_or_bar(text) for text in texts]
    if sum(map(bool, pairs)) * 2 < len(lines):
        found = at_common_mark(texts, is_csv) or [None] * len(lines)
        pairs = [pair or other for pair, other in zip(pairs, found, strict=True)]
    sums = sums_in([line for line, pair in zip(lines, pairs, strict=True) if not pair], remarks)
    pairs = [pair or sums.get(line) for line, pair in zip(lines, pairs, strict=True)]
    if not any(pairs) and (blocks := _on_two_lines(lines)):
        remarks.notes.append("Each second line was taken as the answer to the line above it.")
        return blocks
    entries = _with_run_on_lines(lines, pairs)
    remarks.notes += _whole_notes(entries)
    return entries


def sums_in(lines: Sequence[TypedLine], remarks: Remarks) -> dict[TypedLine, Pair]:
    """A wrong sum is a slip, or a claim for pupils to judge. Neither belongs on a key."""
    sums = {line: pair for line in lines if (pair := split_sum(line.text))}
    wrong = [line for line, pair in sums.items() if is_wrong(*pair)]
    if wrong:
        shown = first_few([f"row {line.number} ({quoted(line.text)})" for line in wrong], ", ", 3)
        remarks.notes.append(f"The sum is wrong in {shown}, so it is not on the key. Check it.")
    # Splitting just the true ones would give a true-or-false list away.
    if len(wrong) * 4 > len(sums) or _ASKS_IF_TRUE.search(" ".join(remarks.notes)):
        return {}
    return {line: pair for line, pair in sums.items() if line not in wrong}


def at_common_mark(texts: Sequence[str], is_csv: bool = False) -> list[Pair | None] | None:
    """Each line's pair, if one mark parts all of a short list or three lines in four."""
    own = Counter(
        mark
        for text in texts[:_SAMPLED_LINES]
        for mark in {*_OWN_MARK.findall(text)} - {"**", "***"}
    )
    marks = [re.compile(re.escape(mark)) for mark, _ in own.most_common(1)]
    for mark in (
        *marks,
        _AFTER_QUESTION,
        _BEFORE_VERDICT,
        *_PUNCTUATION,
        *[_SPACED_COMMA] * is_csv,
    ):
        pairs = [_at_mark(text, mark, mark in marks) for text in texts]
        prompts = [pair[0].lower() for pair in pairs if pair]
        # What stands before a colon may be an instruction, as in "Spell: cat".
        terms = {p for p in prompts if mark is not _COLON or not is_one_of(p, INSTRUCTIONS)}
        is_varied = len(terms) * 2 > len(prompts)
        if len(prompts) >= max(2 - (mark is _AFTER_QUESTION), len(texts) * 0.75) and is_varied:
            return pairs
    return None


def _at_tab_or_bar(text: str) -> Pair | None:
    for mark in ("\t", " | ", "|" if text.count("|") == 1 else "\t"):
        prompt, found, answer = text.partition(mark)
        if found and prompt.strip():
            is_blank = not answer.strip("_.… \t")  # a line to write on
            return prompt.strip(), "" if is_blank else re.sub(r"[ \t]+", " ", answer).strip()
    return None


def _at_mark(text: str, mark: re.Pattern[str], is_own: bool) -> Pair | None:
    """At the first such mark that is not part of a sum or a range."""
    for found in islice(mark.finditer(text), 3 if mark is _DASH else 1):
        left, right = text[: found.start()].strip(), text[found.end() :].strip()
        right = right.removesuffix(")") if "(" in found[0] else right
        if not (left and right) or left.count("(") > left.count(")") or _BLANK.search(right):
            return None
        if mark in (_AFTER_QUESTION, _BEFORE_VERDICT):  # but not at the gap in "3 + ? = 7"
            return None if re.search(r"(?:^|[-+×÷*/x=,] ?)\?$", left[-4:]) else (left, right)
        if not _is_maths(left, found[0].strip(), right):
            return (left, right) if is_own or _are_apart(left, found[0], right) else None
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


def _are_apart(left: str, mark: str, right: str) -> bool:
    """Whether the mark is more than a sentence's punctuation."""
    is_one_question = right.endswith("?") and not left.endswith("?")
    is_series = mark[0] in ",;" and re.search(rf"{mark[0]}(?! )" if mark in ",;" else mark, right)
    is_a_task = re.search(r"\d.*=|=.*\d|^\d+(, \d+){2}", right)
    return not (is_one_question or is_series or is_a_task)


def _on_two_lines(lines: Sequence[TypedLine]) -> list[NumberedItem] | None:
    """Pairs between empty lines, or numbered questions that each have one line below them."""
    pairs = list(zip(lines[::2], lines[1::2], strict=False))
    if len(lines) % 2 or len(pairs) < 2 or any(_is_no_answer(answer) for _, answer in pairs):
        return None
    if not all(prompt.follows_gap or prompt.was_marked for prompt, _ in pairs[1:]):
        return None
    are_asked = all(prompt.text.endswith("?") for prompt, _ in pairs)
    are_defined = all(len(b.text.split()) > len(a.text.split()) for a, b in pairs)
    if not (are_asked or (are_defined and len(pairs) > 2)):
        return None
    return [NumberedItem(prompt.number, Item(prompt.text, answer.text)) for prompt, answer in pairs]


def _is_no_answer(line: TypedLine) -> bool:
    is_a_task = re.search(r"\?$|_|^\(|^\w+ ?:", line.text) or is_one_of(
        line.text.split()[0], INSTRUCTIONS
    )
    return line.follows_gap or line.was_marked or bool(is_a_task)


def _with_run_on_lines(
    lines: Sequence[TypedLine], pairs: Sequence[Pair | None]
) -> list[NumberedItem]:
    """An answer runs on after a soft break, or up to the empty line that ends every pair."""
    starts = [line.follows_gap for line, pair in zip(lines, pairs, strict=True) if pair][1:]
    are_apart = bool(starts) and all(starts)
    entries: list[NumberedItem] = []
    for (above, line), pair in zip(pairwise([lines[0], *lines]), pairs, strict=True):
        runs_on = line.number == above.number or (are_apart and not line.follows_gap)
        if not pair and runs_on and entries and (item := entries[-1].item).answer:
            longer = item._replace(answer=f"{item.answer}\n{line.text}")
            entries[-1] = entries[-1]._replace(item=longer)
        else:
            entries.append(NumberedItem(line.number, Item(*(pair or (line.text, "")))))
    return entries


def _whole_notes(entries: Sequence[NumberedItem]) -> Iterator[str]:
    whole = [entry for entry in entries if not entry.item.answer]
    doubtful = [entry for entry in whole if _HINT.search(entry.item.prompt)]
    fix = "To give an answer, put a | before it."
    if len(doubtful) == len(entries) or len(whole) == len(entries) <= len(doubtful) * 1.5:
        yield f"Each line is printed whole, with no answer. {fix}"
    elif rows := [
        row for row, item in whole if "=" in item.prompt or len(whole) * 2 <= len(entries)
    ]:
        more = f" and {len(rows) - 12:,} more" if rows[12:] else ""
        yield f"Printed whole, with no answer: row {number_ranges(rows[:12])}{more}. {fix}"
