"""Checks a formula's LaTeX and lays it out with ziamath, which is slow to import."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

from printplay.core.errors import InputError
from printplay.core.messages import nearest, quoted

EM = 24.0  # in ziamath's points; some of its paddings are fixed, and suit this size

_LONGEST, _DEEPEST = 500, 12
_SCRIPT_SIZE = 0.75  # of every exponent and index, however deep, so that 8 pt text keeps them at 6
_ARGUMENTS = {"mfrac": 2, "mroot": 2, "msup": 2, "msub": 2, "msubsup": 3, "mover": 2, "munder": 2}
_SIGN_SPACES = dict.fromkeys("+−±×÷·", "0.11em") | dict.fromkeys("=<>≤≥≠≈", "0.14em")  # noqa: RUF001
_INCOMPLETE = r"A part is missing or out of place. Write it as in \frac{3}{4}, x^{2} or \sqrt{9}."
_USUAL_COMMANDS = (
    "frac dfrac tfrac sqrt times div cdot pm le leq ge geq ne neq approx pi theta alpha beta "
    "circ angle triangle square text left right overline sum int infty sin cos tan log"
)
# What people type, and what latex2mathml needs for it. It would drop all that follows a bare %.
_RESPELLINGS = (
    (r"(?<!\\)%", r"\\%"),
    (r"(?<=\d),(?=\d)", "{,}"),
    (r"\\degree(?![A-Za-z])|\^\\circ(?![A-Za-z])|\^\{\\circ\}", "°"),
    (r"(?<!\\)_{2,}", r"\\underline{\\phantom{000}}"),
)


class FormulaError(InputError):
    """A formula cannot be typeset."""

    def __init__(self, latex: str, reason: str) -> None:
        shown = latex if len(latex) <= 60 else latex[:57] + "..."
        shown = shown if shown.isprintable() else quoted(shown)[1:-1]
        super().__init__(f"the formula ${shown}$ cannot be typeset. {reason}")


def laid_out(latex: str, is_bold: bool) -> Any:
    """Return ziamath's tree of positioned glyphs and rules, with fractions at full size."""
    if fault := next(_typing_faults(latex), None):
        raise FormulaError(latex, fault)
    from ziamath.config import config
    from ziamath.tex import tex2mml
    from ziamath.zmath import Math

    config.minsizefraction = _SCRIPT_SIZE
    source = latex
    for typed, needed in _RESPELLINGS:
        source = re.sub(typed, needed, source)
    try:
        mathml = ElementTree.fromstring(tex2mml(source))
        if fault := next(_mathml_faults(mathml), None):
            raise FormulaError(latex, fault)
        _space_signs(mathml)
        mathml.set("mathvariant", "bold sans" if is_bold else "sans")
        return Math(mathml, EM).node
    except FormulaError:
        raise
    except Exception:  # the two libraries share no class of error, and raise built-in ones too
        raise FormulaError(latex, _INCOMPLETE) from None


def _space_signs(mathml: ElementTree.Element) -> None:
    """Set signs as closely as in the words around them, and a minus hard against its number."""
    for row in mathml.iter():
        follows_a_term, is_in_bars = False, False
        for element in row:
            sign = element.text or ""
            if space := _SIGN_SPACES.get(sign):
                is_unary = sign in "+−±" and not follows_a_term  # noqa: RUF001
                element.attrib |= dict.fromkeys(("lspace", "rspace"), "0" if is_unary else space)
            is_in_bars ^= sign == "|"
            follows_a_term = not (
                space or sign in ("(", "[", "{", ",") or (sign == "|" and is_in_bars)
            )


def _typing_faults(latex: str) -> Iterator[str]:
    if len(latex) > _LONGEST:
        yield f"It has over {_LONGEST} characters. Split it."
    if not latex.isprintable():
        yield r"It has a control character. In TOML, write 'single quotes', or \f and \t are lost."
    depth = 0
    for brace in re.findall(r"\\.|[{}]", latex):
        depth += (brace == "{") - (brace == "}")
        if depth < 0:
            yield "A } has no { before it."
        if depth > _DEEPEST:
            yield f"Its braces are over {_DEEPEST} deep. Simplify it."
    if depth:
        yield "A { is not closed. Add a }."
    if re.search(r"\\(?:(?:re)?newcommand|def|newenvironment|DeclareMath)", latex):
        yield "It defines a command. Write it out in full."
    if re.search(r"\\(?:text)?color", latex):
        yield "To colour it, write [red]$...$[/]."


def _mathml_faults(mathml: ElementTree.Element) -> Iterator[str]:
    for element in mathml.iter():
        if command := re.search(r"\\([A-Za-z]+)", element.text or ""):
            guess = nearest(command[1], _USUAL_COMMANDS.split())
            hint = f"Did you mean \\{guess}?" if guess else "Check its spelling."
            yield f"There is no command {command[0]}. {hint}"
        tag = element.tag.rpartition("}")[2]
        if len(element) < _ARGUMENTS.get(tag, 0):
            yield _INCOMPLETE
