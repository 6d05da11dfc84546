"""A .po file to start from: an empty one, or a shipped language to correct."""

import re

import polib

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.languages import is_file_name, languages_folder, shipped_code
from printplay.core.messages import quoted
from printplay.core.po_file import ENGLISH_PLURALS

_HEAD = """\
Write each translation in its msgstr, with Poedit or a text editor. What is left empty is printed
in English. Keep {placeholders}, **bold**, :icons: and † as they are.
docs/languages.md explains plurals and the forms of names."""

_FEW = "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14)"
_PLURALS = {
    "id ja km ko lo ms my th vi zh": "nplurals=1; plural=0;",
    "fa hi": "nplurals=2; plural=(n > 1);",
    "be bs hr ru sr uk": f"nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : {_FEW} ? 1 : 2);",
    "pl": f"nplurals=3; plural=(n==1 ? 0 : {_FEW} ? 1 : 2);",
    "cs sk": "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);",
    "ro": "nplurals=3; plural=(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2);",
    "ar": "nplurals=6; plural=(n<3 ? n : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);",
}


def translation_file(lang: str) -> dict[str, bytes]:
    """CODE.po, with every message and its notes for translators."""
    shipped = None if is_file_name(lang) else shipped_code(lang)
    code = re.sub(r"\.po$", "", lang.strip().replace("_", "-"), flags=re.I)
    if not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}", code, re.I):
        if not shipped:
            fault = f": {quoted(lang)} is not a language's code. Give one such as it or nl-BE."
            raise InputError(Message(Argument("lang"), fault))
        code = shipped
    language, dash, region = code.partition("-")
    code = (language := language.lower()) + dash + region
    template = polib.pofile(str(languages_folder() / "printplay.pot"), wrapwidth=100)
    rule = next((r for codes, r in _PLURALS.items() if language in codes.split()), ENGLISH_PLURALS)
    header = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": rule}
    ours = polib.POFile()
    if shipped and shipped != "en":
        ours = polib.pofile(str(languages_folder() / f"{shipped}.po"))
    template.header, template.metadata_is_fuzzy = f"{ours.header}\n{_HEAD}".strip(), False
    template.metadata = header | ours.metadata | {"Language": code.replace("-", "_")}
    translated = {(entry.msgctxt, entry.msgid): entry for entry in ours}
    forms = range(int(rule.removeprefix("nplurals=")[0]))
    for entry in template:
        if known := translated.get((entry.msgctxt, entry.msgid)):
            entry.msgstr, entry.msgstr_plural = known.msgstr, known.msgstr_plural
        elif entry.msgid_plural:
            entry.msgstr_plural = dict.fromkeys(forms, "")
    return {f"{code}.po": str(template).encode()}
