"""The {names} in a theme's texts and in rule sheets. Any other braces are printed as typed."""

import re
from collections.abc import Mapping

_BRACES = re.compile(r"\{([^{}]+)\}")
_TAKES_AN = re.compile(r"[aeio]|u(?![^aeiou][aeiou])", re.IGNORECASE)  # but: a Utility Belt
_TAKES_NO_THE = re.compile(r"['’]s\b")


def filled(text: str, values: Mapping[str, object]) -> str:
    return _BRACES.sub(lambda match: str(values.get(match[1], match[0])), text)


def placeholders_in(text: str) -> list[str]:
    return list(dict.fromkeys(_BRACES.findall(text)))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _in_a_sentence(name: str) -> str:
    """'the Harbour', 'the Street' for 'The Street', and 'Joe’s Diner'."""
    if name.lower().startswith("the "):
        return f"the {name[4:]}"
    return name if _TAKES_NO_THE.search(name) else f"the {name}"


def forms_of(key: str, name: str, phrase: str = "") -> dict[str, str]:
    """What {key}, {the key} and {a key} stand for, and the last two with a capital."""
    noun, phrase = re.sub("^[Tt]he ", "", name), phrase or _in_a_sentence(name)
    one = f"{'an' if _TAKES_AN.match(noun) else 'a'} {noun}"
    return {
        key: name,
        f"the {key}": phrase,
        f"The {key}": capitalised(phrase),
        f"a {key}": one,
        f"A {key}": capitalised(one),
        f"plural {key}": f"{noun}s",
    }
