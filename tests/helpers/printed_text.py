"""What is wrong with the words of a drawn kit, in any language."""

import re
from functools import cache
from itertools import combinations

from printplay.art.kit import Cutouts, Pages, Poster
from printplay.core.i18n import PLACEHOLDER
from printplay.core.languages import find_language
from printplay.core.units import MM_PER_POINT
from printplay.draw.geometry import Box
from printplay.draw.text.bounds import placed_texts

SMALLEST_POINTS = 5.95
TOUCHING = 0.3  # mm


def scenes_of(kit):
    """Each distinct scene, with the key of its part."""
    found = {}
    for part in kit.parts:
        if isinstance(part, Poster):
            found[part.scene] = part.key
        elif isinstance(part, Pages):
            found |= dict.fromkeys(part.pages, part.key)
        elif isinstance(part, Cutouts):
            found |= dict.fromkeys(filter(None, [*part.pieces, *(part.backs or ())]), part.key)
    return found


@cache
def english_words(lang):
    """Those of the messages that none of that language's translations has."""
    if lang == "en":
        return set()
    messages = find_language(lang).translations.messages
    english = _words(" ".join(message for _, message in messages))
    return english - _words(" ".join(form for forms in messages.values() for form in forms))


def _words(text):
    return set(re.findall("[a-zà-ÿœ]{3,}", PLACEHOLDER.sub(" ", text).casefold()))


def text_faults(scene, lang):
    """Yield (kind, words) for text that is English, unfilled, tiny, cut off or on other text."""
    upright, room = [], Box(0, 0, *scene.size).inset(-TOUCHING)
    for each in placed_texts(scene.root):
        text, place = each
        words = text.text
        if text.font.name == "icons" or not words.strip():
            continue
        if _words(words) & english_words(lang):
            yield "English", words
        if "{" in words or "}" in words:
            yield "unfilled", words
        if text.size * place.scale / MM_PER_POINT < SMALLEST_POINTS and any(
            map(str.isalpha, words)
        ):
            yield "small", words
        box = _line_box(each)
        if box.x < room.x or box.y < room.y or box.right > room.right or box.bottom > room.bottom:
            yield "clipped", words
        if abs(place.a * place.b) < 1e-6:
            upright.append((box, words))
    for (one, words), (other, more) in combinations(upright, 2):
        # The same words, a little aside, are a shadow or an outline.
        if one.x < other.right and other.x < one.right and words != more:
            across = min(one.right, other.right) - max(one.x, other.x)
            if min(across, min(one.bottom, other.bottom) - max(one.y, other.y)) > TOUCHING:
                yield "overlapping", f"{words} / {more}"


def _line_box(placed):
    """From the baseline to the height of small letters: much quicker than each letter's ink."""
    text, place = placed
    right = text.x + text.size * sum(run.width for run in text.runs)
    corners = ((x, y) for x in (text.x, right) for y in (text.y, text.y - 0.6 * text.size))
    return Box.of_points([place.apply(*corner) for corner in corners])
