"""The HTML that Anki and Moodle keep their text in."""

import re
from pathlib import Path
from urllib.parse import unquote

from printplay.draw.pictures import find_picture

_PICTURE = re.compile(r"""<img\b[^<>]*?\bsrc=(?:"([^"]*)"|'([^']*)'|([^\s<>]+))[^<>]*>""", re.I)
_BLOCK = re.compile(r" ?(?:</?(?:div|p|li|ul|ol|tr|table|tbody|hr|h\d)\b[^<>]*>\s*)+", re.I)
_STYLED = re.compile(r"<(b|strong|i|em|br|su[bp])\s[^<>]*>", re.I)
_OTHER_TAG = re.compile(r"</?(?:span|font|u|a|code|pre|td|th|ruby|small|big|mark)\b[^<>]*>", re.I)
_SOUND = re.compile(r"\[sound:[^\]]*]")


def simplified(html: str) -> str:
    """With only the tags that any list may have."""
    html = _OTHER_TAG.sub("", _STYLED.sub(r"<\1>", _SOUND.sub("", _PICTURE.sub("", html))))
    return re.sub(r"^(?:<br ?/?>|\s)+|(?:<br ?/?>){1,9}$", "", _BLOCK.sub("\n", html).strip())


def pictures_in(html: str) -> list[str]:
    names = ("".join(groups) for groups in _PICTURE.findall(html))
    return [unquote(name).rpartition("/")[2] for name in names]


def picture_beside(html: str, folder: Path) -> str:
    """Neither program exports its pictures with the text, so the first may not be there."""
    return next((name for name in pictures_in(html)[:1] if find_picture(name, folder)), "")


def lost_pictures_note(count: int) -> list[str]:
    fix = "A question keeps its first picture, if that file is beside the list."
    return [f"Left out: {count:,} of its pictures. {fix}"] if count else []
