"""The forms that a name takes in a sentence: "the Fox", "a Fox" and "Foxes".

A theme may give each form. This is the only place that guesses them, by the rules of English.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

from printplay.core.i18n import pgettext
from printplay.themes.placeholders import capitalised

FORMS = ("phrase", "indefinite", "plural")

_TAKES_AN = re.compile(r"[aeio]|u(?![^aeiou][aeiou])", re.IGNORECASE)  # but: a Utility Belt
_POSSESSIVE = re.compile(r"['’]s\b")
_DRAWING = r":[^\s:]+:|\[/\w*\]|[\u200d\u2600-\u2bff\ufe0f\U0001f000-\U0001faff]"
# Bags of Gold; Coins :coin:; [red]Gems[/]
_HEAD_NOUN_END = re.compile(rf" (?:of|in|on|at|to|from|with) |(?: ?(?:{_DRAWING})){{0,12}}$")

# The first pattern that matches the end of the noun is replaced.
_PLURAL_ENDINGS = {
    r"(sheep|deer|fish|moose|bison|craft|folk|people|police|children|\bdice|\bmice)": r"\1",
    r"\b(ox)": r"\1en",
    r"(child)": r"\1ren",
    r"(p)erson": r"\1eople",
    r"\b(d)ie": r"\1ice",
    r"(m|\bl)ouse": r"\1ice",
    r"\b(g)oose": r"\1eese",
    r"(t)ooth": r"\1eeth",
    r"(f)oot": r"\1eet",
    r"(human|german|\broman|shaman|talisman|caiman|monarch|stomach)": r"\1s",
    r"(m)an": r"\1en",
    r"(el|al|ar|lea|loa|thie|wol|hoo)f|(kni|wi|li)fe": r"\1\2ves",
    r"([^aeiou]|qu)y": r"\1ies",
    r"(ss|[aiu]s|x|z|ch|sh|hero|[pt]o[tm]ato|echo|volcano|torpedo|domino|mosquito)": r"\1es",
    r"(s)": r"\1",  # it is a plural already
    r"(.)": r"\1s",
}

# Things that games count without a plural: 3 gold, 2 wood.
_MASS_NOUN = re.compile(
    r"\b(?:gold|silver|copper|bronze|iron|steel|metal|ore|coal|oil|fuel|gas|wood|timber|lumber|clay"
    r"|sand|glass|wool|cloth|silk|leather|food|grain|wheat|corn|rice|flour|bread|meat|milk|honey"
    r"|sugar|salt|hay|water|ice|air|oxygen|money|cash|loot|treasure|energy|power|mana|magic|health"
    r"|stamina|strength|luck|fame|glory|honou?r|courage|wisdom|knowledge|experience|influence|time"
    r"|damage|armou?r|ammo|cargo|dust|pollen|nectar|rubbish|trash|litter|cattle|[hxv]p)$",
    re.IGNORECASE,
)
_SINGULAR_ENDINGS = {
    r"(cook|\bp|\bt|brown|zomb|mov|pix|gen|smooth|calor)ies": r"\1ie",
    r"([^aeiou])ies": r"\1y",
    r"(kni|wi|\bli)ves": r"\1fe",
    r"(el|al|ar|lea|loa|thie|wol|hoo)ves": r"\1f",
    r"(ss|[^a]x|zz|ch|sh|hero|[pt]o[tm]ato|volcano|torpedo|domino|\bbus|bonus)es": r"\1",
    r"(?<!len)(?<!atla)(?<!canva)(?<![siu])()s": r"\1",
}


def noun_placeholders(key: str, noun: Mapping[str, str]) -> dict[str, str]:
    """Return what {KEY}, {the KEY}, {a KEY}, {plural KEY} and their capitalised twins stand for.

    `noun` has a "name", and may have any of FORMS.
    """
    name = noun.get("name", "")
    phrase = noun.get("phrase") or _with_the(name)
    indefinite = noun.get("indefinite") or _with_a(name)
    return {
        key: name,
        f"the {key}": phrase,
        f"The {key}": capitalised(phrase),
        f"a {key}": indefinite,
        f"A {key}": capitalised(indefinite),
        f"plural {key}": noun.get("plural") or _plural(name),
    }


@lru_cache(maxsize=2_000)
def english_plural(name: str) -> str:
    """'Foxes', 'Ponies', 'Mice', 'Bags of Gold'."""
    noun = _HEAD_NOUN_END.split(name, 1)[0]
    if not noun:
        return name
    for ending, replacement in _PLURAL_ENDINGS.items():
        plural, found = re.subn(f"(?:{ending})$", replacement, noun, count=1, flags=re.IGNORECASE)
        if found:
            is_capitals = noun.isupper() and noun[-2:].isalpha()
            return (plural.upper() if is_capitals else plural) + name[len(noun) :]
    return name


def counted_name(name: str, count: int | None) -> str:
    """The form of a name that follows a number, or "all" if `count` is None.

    The name may be a singular, a plural or a mass noun: 1 coin, 2 coins, 2 gold.
    """
    noun = _HEAD_NOUN_END.split(name, 1)[0]
    if _MASS_NOUN.search(noun):
        return name
    singular = name
    for ending, replacement in _SINGULAR_ENDINGS.items():
        one, found = re.subn(f"(?:{ending})$", replacement, noun, count=1, flags=re.IGNORECASE)
        if found and one:
            singular = one + name[len(noun) :]
            break
    if count == 1:
        # Translators: {singular} follows English rules. To leave a name as typed, use {name}.
        return pgettext("guessed form of a name", "{singular}", name=name, singular=singular)
    return _plural(name) if singular == name else name


def _plural(name: str) -> str:
    # Translators: {plural} follows English rules. To follow your own, build on {name} instead.
    return pgettext("guessed form of a name", "{plural}", name=name, plural=english_plural(name))


def _with_the(name: str) -> str:
    """'the Harbour', 'the Street' for 'The Street', and 'Joe’s Diner'."""
    if name.lower().startswith("the "):
        name = name[4:]
    elif _POSSESSIVE.search(name):
        return name
    return pgettext("guessed form of a name", "the {name}", name=name)


def _with_a(name: str) -> str:
    name = re.sub("^[Tt]he ", "", name)
    if _TAKES_AN.match(name):
        return pgettext("guessed form of a name", "an {name}", name=name)
    return pgettext("guessed form of a name", "a {name}", name=name)
