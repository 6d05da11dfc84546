"""The {placeholders} in a theme's texts. Any other braces are printed as typed."""

import re
from collections.abc import Mapping

from printplay.core.i18n import PLACEHOLDER, placeholder_value

_PLACEHOLDER_AND_S = re.compile(PLACEHOLDER.pattern + r"(s\b)?")


def filled(text: str, values: Mapping[str, object]) -> str:
    """Fill the placeholders that have values. {KEY}s is the older spelling of {plural KEY}."""

    def value(match: re.Match[str]) -> str:
        key, suffix = match[1], match[2] or ""
        if suffix and f"plural {key}" in values:
            return str(values[f"plural {key}"])
        return placeholder_value(key, values) + suffix

    return _PLACEHOLDER_AND_S.sub(value, text)


def placeholders_in(text: str) -> list[str]:
    return list(dict.fromkeys(each.partition("|")[0] for each in PLACEHOLDER.findall(text)))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
