"""Simplifies the HTML in Anki and Moodle exports, and finds its pictures."""

import re
from pathlib import Path
from urllib.parse import unquote

from printplay.core.feedback import Omission
from printplay.draw.picture_search import names_a_picture

_PICTURE = re.compile(r"""<img\b[^<>]*?\bsrc=(?:"([^"]*)"|'([^']*)'|([^\s<>]+))[^<>]*>""", re.I)
_BLOCK = re.compile(r" ?(?:</?(?:div|p|li|ul|ol|tr|table|tbody|hr|h\d)\b[^<>]*>\s*)+", re.I)
_STYLED = re.compile(r"<(b|strong|i|em|br|su[bp])\s[^<>]*>", re.I)
_OTHER_TAG = re.compile(r"</?(?:span|font|u|a|code|pre|td|th|ruby|small|big|mark)\b[^<>]*>", re.I)
_SOUND = re.compile(r"\[sound:[^\]]*]")


def simplify_html(html: str) -> str:
    """Remove or convert every tag but those that `as_markup` understands."""
    html = _OTHER_TAG.sub("", _STYLED.sub(r"<\1>", _SOUND.sub("", _PICTURE.sub("", html))))
    return re.sub(r"^(?:<br ?/?>|\s)+|(?:<br ?/?>){1,9}$", "", _BLOCK.sub("\n", html).strip())


def pictures_in(html: str) -> list[str]:
    names = ("".join(groups) for groups in _PICTURE.findall(html))
    return [unquote(name).rpartition("/")[2] for name in names]


def first_picture(html: str, folder: Path) -> str:
    """Return the first picture's name if it is in the folder. Exports do not include pictures."""
    return next((name for name in pictures_in(html)[:1] if names_a_picture(name, folder)), "")


def lost_pictures_note(count: int) -> list[str]:
    fix = "A question keeps its first picture, if that file is beside the list."
    return [Omission(f"Left out: {count:,} of its pictures. {fix}")] if count else []
