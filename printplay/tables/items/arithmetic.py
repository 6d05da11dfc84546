# ruff: noqa: RUF001
"""Splits a sum such as '3 + 4 = 7' into question and answer, and checks the result.

An equation, a comparison or a true-or-false claim has no answer to split off.
"""

import ast
import operator
import re
from collections.abc import Callable
from fractions import Fraction
from unicodedata import numeric

from printplay.tables.items.vocabulary import NUMBER_WORDS

_MAX_SUM_LENGTH = 120
_DIGIT = r"\d¼-¾⅐-⅞"
_TIMES = re.compile(
    rf"(?<=[{_DIGIT})%²³p])(?: +[xX] +(?=[-−]?[{_DIGIT}(£$€√])|[xX](?=[{_DIGIT}(£$€]))"
)
_BLANK = re.compile(r"[?¿_□☐▢◻⬜…<>≤≥≠≈!]|\.\.|\[ *]|\( *\)")
_LONE_LETTER = re.compile(r"(?<![^\W\d¼-¾⅐-⅞])(?![Aa] [a-z]{3})[a-zA-Zα-ω](?![^\W\d²³])")
_UNITS = "mglLpshc"
_OPERATION = re.compile(rf"[{_DIGIT})%] *[-+−–×÷*/:·] *[-−]?[{_DIGIT}(£$€]")
_LEADING_WORDS = re.compile(r"[^\W\d]{2,}[^\d]*?(?<!of )(?=[\d(])")
_CLAIM = re.compile(r"\w: |\b(?:true|false|right|wrong|yes|no|is|if|does|check|solve)\b", re.I)
_RESULT = re.compile(
    rf"(?P<number>[-−–]?[£$€]?[{_DIGIT}](?:[{_DIGIT}.,:/]| (?=[{_DIGIT}]))*+)"
    r"(?: ?(?:r|rem|remainder)\.? ?\d+| ?(?P<unit>[%°£$€]|°?[^\W\d]+[²³]?))?\.?",
    re.IGNORECASE,
)
_OPERAND_END = re.compile(rf"(?:[{_DIGIT})%²³_□☐]|(?<![^\W\d])[a-zA-Z])$")
_OPERAND_START = re.compile(rf"[-−]?[£$€]?[{_DIGIT}_□☐?√]|\([\d-]|[a-zA-Z](?![\w'’]| [^\W\d]{{2}})")
_SIGNS = str.maketrans("×·÷−–", "**/--", "£$€")
_OPERATORS: dict[type, Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def split_sum(line: str) -> tuple[str, str] | None:
    """Return (sum, result) if that is all the line holds, or None. The result is not checked."""
    if line.count("=") != 1 or len(line) > _MAX_SUM_LENGTH:
        return None
    left, right = (" ".join(side.split()) for side in line.split("="))
    result, plain = _RESULT.fullmatch(right), _TIMES.sub(" × ", left)
    if not result or not any(map(str.isnumeric, left)) or _BLANK.search(left):
        return None
    # "Vrai ou faux 7 × 8" is words before a whole sum; "Double 8" and "Half of 8" are sums.
    if _CLAIM.search(line) or (_LEADING_WORDS.match(plain) and _OPERATION.search(plain)):
        return None
    has_units = bool(result["unit"]) or right[0] in "£$€"
    letters = _LONE_LETTER.findall(f"{plain} {result['unit'] or ''}")
    return None if any(not has_units or c not in _UNITS for c in letters) else (left, right)


def is_wrong(left: str, right: str) -> bool:
    """Whether plain arithmetic has a wrong result. A rounded result counts as right."""
    result = _RESULT.fullmatch(right)
    if not result or result["number"] != right.rstrip("."):
        return False
    errors: list[Fraction] = []
    for marks in ({",": ""}, {".": "", ",": "."}):  # 1,000.5 and 1.000,5
        stated = right.rstrip(".").translate(str.maketrans(marks))
        actual, given = value_of(left.translate(str.maketrans(marks))), value_of(stated)
        if actual is None or given is None:
            return False
        places = (
            len(stated.partition(".")[2]) if stated[-1].isdecimal() and "/" not in stated else 9
        )
        errors.append(abs(actual - given) * 10**places)
    return min(errors) >= 1


def is_expression(text: str) -> bool:
    """Whether the text is a sum with no result, such as '3 + 4' or '3 + 4 = __'."""
    sum_ = _TIMES.sub("×", text.rstrip("=_?. "))
    return bool(_OPERATION.search(sum_.replace("/", " "))) and value_of(sum_) is not None


def are_operands(left: str, right: str) -> bool:
    """Whether a dash or colon between the two would be a minus sign or a ratio."""
    words = {*left.lower().split()[-1:], *right.lower().rstrip("?").split()[:1]}
    is_name = len(left.split()) > 1 and left[-1:].isupper()  # as in "Elizabeth I - 1558"
    return words <= set(NUMBER_WORDS.split()) or bool(
        _OPERAND_END.search(left[-3:]) and _OPERAND_START.match(right) and not is_name
    )


def value_of(text: str) -> Fraction | None:
    """Evaluate numbers, brackets and the four operations. Return None for anything else."""
    if len(text) > _MAX_SUM_LENGTH:
        return None
    text = _TIMES.sub("*", text).translate(_SIGNS).replace(" : ", " / ")
    text = re.sub(r"[\d.]+/[\d.]+", r"(\g<0>)", text)  # a fraction binds tighter than ÷
    text = re.sub(
        r"(\d*)([¼-¾⅐-⅞])",
        lambda m: f"({m[1] or 0}+{Fraction(numeric(m[2])).limit_denominator(10)})",
        text,
    )
    if not re.fullmatch(r"[-+*/(). 0-9]+", text) or re.search(r"[\d)] *\(", text):
        return None
    try:
        return _evaluate(ast.parse(text.strip(), mode="eval").body)
    except (SyntaxError, ValueError, ZeroDivisionError):
        return None


def _evaluate(node: ast.expr) -> Fraction:
    match node:
        case ast.Constant(value=int() | float() as number):
            return Fraction(str(number))
        case ast.UnaryOp(op=ast.USub()):
            return -_evaluate(node.operand)
        case ast.BinOp() if type(node.op) in _OPERATORS:
            return _OPERATORS[type(node.op)](_evaluate(node.left), _evaluate(node.right))
    raise ValueError
