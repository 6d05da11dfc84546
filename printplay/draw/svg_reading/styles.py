"""The CSS cascade: turns style sheets and `style` attributes into plain attributes."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2

from printplay.draw.svg_reading.document import over_limit
from printplay.draw.svg_reading.values import length

Style = Mapping[str, str]

MAX_STYLE_BYTES = 500_000
MAX_SELECTOR_TESTS = 5_000_000

_INHERITED_NAMES = """
    color fill fill-opacity fill-rule clip-rule visibility paint-order space stroke stroke-width
    stroke-opacity stroke-linecap stroke-linejoin stroke-miterlimit stroke-dasharray
    stroke-dashoffset marker-start marker-mid marker-end font-family font-size font-weight
    font-style text-anchor letter-spacing word-spacing writing-mode direction dominant-baseline
    white-space color-interpolation-filters image-rendering shape-rendering
"""
_OTHER_NAMES = """
    display opacity overflow transform transform-origin clip-path mask mask-type filter
    mix-blend-mode isolation stop-color stop-opacity flood-color flood-opacity lighting-color
    baseline-shift alignment-baseline text-decoration background-color
"""
_INHERITED = frozenset(_INHERITED_NAMES.split())
_PROPERTIES = _INHERITED | frozenset(_OTHER_NAMES.split())
_FONT_SIZES = {"x-small": 10, "small": 13, "medium": 16, "large": 18, "x-large": 24, "xx-large": 32}
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,(.*))?\)")
_FONT = re.compile(r"(.*?)([\d.]+(?:px|pt|em|%|mm))(?:/\S+)?\s+(.*)")
_STEP = re.compile(r"[\s>+~]+")
_IMPORTANT = "!important"


def inherit(parent: Style, element: Element) -> Style:
    """The inherited properties that hold for the element. `font-size` is in user units."""
    own = {k: v for k, v in element.items() if k in _INHERITED and v not in ("inherit", "")}
    if own.get("color", "").lower() == "currentcolor":
        del own["color"]
    if size := own.get("font-size"):
        em = font_size(parent)
        named = _FONT_SIZES.get(size, {"smaller": em / 1.2, "larger": em * 1.2}.get(size, em))
        own["font-size"] = str(length(size, em, em, named))
    return {**parent, **own} if own else parent


def font_size(style: Style) -> float:
    return float(style.get("font-size", 16))


def apply_styles(root: Element) -> Iterator[str]:
    """Set each element's properties as attributes. Yield a note on each sheet that is not read."""
    sheet = "\n".join("".join(style.itertext()) for style in root.iter("style"))
    if len(sheet) > MAX_STYLE_BYTES:
        raise over_limit(f"{MAX_STYLE_BYTES // 1000} kB of style sheets")
    rules = tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True)
    if any(rule.type == "at-rule" and rule.lower_at_keyword == "import" for rule in rules):
        yield (
            "imports a style sheet, which is left out, since an SVG may not read another file. "
            "If it looks wrong, copy the styles into it."
        )
    matched = _matching_rules(root, list(_for_print(rules))) if rules else {}
    variables: dict[str, str] = {}
    for element in root.iter():
        own = _declarations(element.attrib.pop("style", ""))
        declared = [*matched.get(element, ()), *own]
        for name, value in sorted(declared, key=lambda each: each[1].endswith(_IMPORTANT)):
            value = value.removesuffix(_IMPORTANT).strip()
            if name.startswith("--"):
                variables[name] = value
            elif name in _PROPERTIES:
                element.set(name, value)
        for name in _PROPERTIES.intersection(element.keys()):
            value = element.attrib[name].strip()
            if found := _VARIABLE.fullmatch(value):
                value = variables.get(found[1], found[2] or "inherit").strip()
            element.set(name, value)


def _for_print(rules: list[Any]) -> Iterator[Any]:
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.lower_at_keyword == "media" and rule.content:
            is_for_print = tinycss2.serialize(rule.prelude).strip() in ("print", "all")
            inner = tinycss2.parse_rule_list(rule.content) if is_for_print else ()
            yield from (each for each in inner if each.type == "qualified-rule")


def _matching_rules(root: Element, rules: list[Any]) -> dict[Element, list[tuple[str, str]]]:
    """The declarations that apply to each element, the weakest first."""
    import cssselect2

    matcher, tests = cssselect2.Matcher(), 0
    elements = list(cssselect2.ElementWrapper.from_xml_root(root).iter_subtree())
    classes = Counter(name for each in elements for name in each.classes)
    depth, breadth = max(len(each.ancestors) for each in elements), max(map(len, root.iter()))
    for rule in rules:
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except (cssselect2.SelectorError, SyntaxError):
            continue  # CSS skips a rule that it does not understand
        declarations = _declarations(tinycss2.serialize(rule.content))
        # Each step of a selector may try every ancestor, or every sibling.
        text = tinycss2.serialize(rule.prelude)
        steps = text.count("(") + max(len(_STEP.findall(part.strip())) for part in text.split(","))
        reach = len(elements) if "(" in text else breadth if "~" in text else depth
        tries = math.comb(reach + steps, min(steps, 20)) + len(declarations)
        for selector in selectors:
            matcher.add_selector(selector, declarations)
            candidates = classes[selector.class_name] if selector.class_name else len(elements)
            tests += tries * (1 if selector.id else candidates)
        if tests > MAX_SELECTOR_TESTS:
            raise over_limit(f"{MAX_SELECTOR_TESTS:,} tests of a style rule against an element")
    return {
        each.etree_element: [
            d for *_, pseudo, found in matcher.match(each) if not pseudo for d in found
        ]
        for each in elements
    }


def _declarations(text: str) -> list[tuple[str, str]]:
    found: list[tuple[str, str]] = []
    if "/*" in text:
        text = re.sub(r"/\*.*?(\*/|$)", "", text, flags=re.DOTALL)
    for declaration in text.split(";") if text else ():
        name, _, value = (part.strip() for part in declaration.partition(":"))
        name = name if name.startswith("--") else name.lower()
        if name == "marker":
            found += [(f"marker-{place}", value) for place in ("start", "mid", "end")]
        elif name == "font" and (font := _FONT.fullmatch(value[:200])):
            found += [("font-size", font[2]), ("font-family", font[3])]
            found.append(("font-style", "italic" if "italic" in font[1] else "normal"))
            found.append(("font-weight", "bold" if re.search("bold|[6-9]00", font[1]) else "400"))
        elif value:
            found.append((name, value))
    return found
