"""The name and the icon of a deck's subject."""

import re
from collections.abc import Collection

# School subjects, in the shipped languages too. Others may be the name of an icon.
_SUBJECTS = {
    "pillar": "history historia histoire geschichte 历史 romans greeks",
    "earth": "geography geografia geographie erdkunde 地理 world countries capitals",
    "flask": "science sciences ciencia ciencias naturwissenschaften 科学 chemistry chemie 化学",
    "atom": "physics fisica physique physik 物理",
    "leaf": "biology biologia biologie 生物 nature naturaleza natur natureza plants",
    "calculator-variant": "maths math mathematics matematica matematicas mathe 数学 numbers",
    "book-open-page-variant": "english literature reading books literatura litterature 语文",
    "alphabetical-variant": "spelling grammar vocabulary words lengua gramatica grammaire",
    "translate": "languages french spanish german chinese ingles anglais englisch 英语",
    "music": "music musica musique musik 音乐",
    "palette": "art arts arte artes kunst 美术 艺术",
    "soccer": "sport sports pe deporte deportes esporte esportes 体育",
    "movie-open": "film films movies cinema cine entertainment 电影",
    "laptop": "computing computers technology informatica informatique informatik",
    "paw": "animals animales animaux tiere animais 动物",
    "rocket-launch": "space astronomy espacio espace weltraum espaco 太空",
    "food-apple": "food comida cuisine essen 食物",
}
_SHAPES = ("star", "heart", "rhombus", "triangle", "hexagon", "flower", "circle", "square")


def name_from(key: str) -> str:
    """'Gold mine' for gold-mine or gold_mine."""
    name = re.sub(r"[-_]+", " ", key).strip() or key
    return name[:1].upper() + name[1:]


def icon_for(subject: str, taken: Collection[str]) -> str:
    """An icon that suits the subject, or else its letter or a shape. None is used twice."""
    from printplay.draw.text.markup import icon_name  # loads the fonts
    from printplay.tables import name_key

    words = [*map(name_key, subject.split())]
    icons = [icon for word in words for icon, names in _SUBJECTS.items() if word in names.split()]
    whole = "-".join(words)
    icons += filter(None, (icon_name(n) for n in (whole, whole.removesuffix("s")) if len(n) > 2))
    if re.fullmatch("[a-z0-9]", words[-1]):
        icons.insert(0, f"{'numeric' if words[-1].isdigit() else 'alpha'}-{words[-1]}-circle")
    return next(icon for icon in (*icons, *_SHAPES) if icon not in taken)
