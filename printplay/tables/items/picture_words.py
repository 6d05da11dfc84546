"""Which emoji is a picture of a word. A word whose meaning is in doubt gets none.

Only an emoji's Unicode name counts, and the everyday words below. Chat aliases would make 'date'
a calendar and 'feet' paw prints.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache

from printplay.core.i18n import language_tag
from printplay.core.resources import data_folder
from printplay.draw.emoji import emoji_data, is_emoji, name_key

# Each emoji, and the words that it shows as well as its name.
_EVERYDAY = """
🍎 apple; 🍊 orange, mandarin, clementine; 🍒 cherry; 🍇 grape; 🫐 blueberry; 🥝 kiwifruit;
🌽 corn, sweetcorn, maize; 🫑 pepper; 🌶️ chilli, chili; 🥬 lettuce; 🫛 pea; 🫘 bean; 🍆 aubergine;
🥜 peanut, nut; 🍠 sweet-potato; 🫚 ginger; 🧀 cheese; 🥛 milk; 🍰 cake; 🍫 chocolate; 🍯 honey;
🍚 rice; 🥩 meat, steak; 🥗 salad; 🍲 soup, stew; 🍜 noodle; 🍝 pasta; 🍟 fries; 🍔 burger;
🌭 hotdog; 🍩 donut; 🍪 biscuit; 🍬 sweets; 🥞 pancake; 🥖 baguette; ☕ coffee; 🍵 tea; 🧃 juice;
💧 water; 🍷 wine; 🍺 beer; 🍦 ice-cream, icecream; 🥣 bowl; 🔪 knife; 🎃 pumpkin; 🐝 bee;
🐞 ladybird, ladybug; 🐛 caterpillar; 🐔 hen; 🐤 chick; 🐑 sheep; 🐇 bunny; 🐶 puppy; 🐱 kitten;
🦛 hippo; 🦏 rhino; 🐊 alligator; 🐢 tortoise; 🦕 dinosaur; 🐂 bull; 🐚 shell, seashell; 🕸️ cobweb;
🐾 paw; 🪺 nest; 🌳 tree; 🍃 leaf; 🌼 flower, daisy; 🪴 plant; 🌙 moon; 🌍 earth, world, globe;
🪐 planet; 🌧️ rain, rainy; 🌨️ snow, snowy; ☀️ sunny; ☁️ cloudy; 🌬️ wind, windy; ⚡ lightning;
⛈️ storm, stormy, thunderstorm; 🏖️ beach; 🏝️ island; 🌊 sea, ocean; 🪨 stone; 🪵 log; 🚗 car;
🚲 bike; 🏍️ motorbike; ✈️ plane, aeroplane; ⛵ boat; 🚚 truck, lorry; 🚐 van; 🚒 fire-truck;
🛴 scooter; 🛷 sledge; 🚦 traffic-light; 🛣️ road; 🌉 bridge; 🏠 house, home; 🛋️ sofa, couch;
🛁 bath; 💡 bulb, lightbulb; 🕰️ clock; 📱 phone, mobile, smartphone, cell-phone; 🖥️ computer;
📺 tv; 🎧 headphones; 📖 book; 📏 ruler; 🎒 school-bag, schoolbag, rucksack; 🗺️ map; 📦 box, parcel;
🎁 gift, present; 🔒 lock, padlock; 🪚 saw; 🔧 spanner; 🪡 needle; 🔦 torch; 🗑️ bin; 💰 money;
💎 gem, diamond, jewel; ❤️ heart; 🚩 flag; ⚽ ball; 🎲 dice; 🧩 puzzle, jigsaw; 🧸 teddy; 🎹 piano;
🎵 music; 🛝 slide; 🎪 circus; 🪄 wand; 🧙 wizard; 🧙‍♀️ witch; 🤡 clown; 🎅 santa; 🤴 king; 👸 queen;
👕 shirt, tshirt; 👖 trousers; 🧦 sock; 🧤 glove; 👞 shoe; 🥾 boot; 👟 trainers, sneaker; 👡 sandal;
🎩 hat; 🧢 cap; 👔 tie; 👜 bag; 🧳 suitcase; ✋ hand; 💪 arm; 👍 thumb; 👄 lips; 🧑‍⚕️ doctor;
🧑‍🍳 chef; 🧑‍🚒 fireman; 👮 police, policeman; 👵 grandmother, grandma; 👴 grandfather, grandpa;
😀 happy; 😢 sad; 😠 angry; 😨 scared, afraid; 😮 surprised; 🥱 tired; 😴 sleep, sleeping;
🏃 run, running; 🚶 walk, walking; 🏊 swim, swimming; 💃 dance, dancing; 🧗 climb, climbing;
🚴 cycling; ⛷️ skiing; 🏄 surfing; ✍️ write, writing; 🏓 table-tennis; 🏉 rugby; ⛳ golf;
🥊 boxing; ⚽ soccer; 🔴 red; 🟡 yellow; 🟢 green; 🔵 blue; 🟣 purple; 🟤 brown; ⚫ black;
⚪ white; 🔺 triangle; 🟦 square; 🔵 circle; 🇬🇧 uk, britain; 🇺🇸 usa
"""
# Names whose emoji is a sign, a rare sense of the word, or not for a classroom.
_MISLEADING = """
bald bank blossom bookmark chains cinema clamp collision construction cooking customs cyclone dizzy
divide family hole information joker kiss label ledger link locked mate metro middle-finger om
person pick registered restroom rosette sake sparkle station unlocked wireless zzz
aquarius aries cancer capricorn gemini leo libra ophiuchus pisces sagittarius scorpio taurus virgo
chad georgia guinea jersey jordan reunion
"""
_COLOURS = {"red", "yellow", "green", "blue", "purple", "brown", "black", "white", "pink"}
_IRREGULAR = {"mice": "mouse", "geese": "goose", "teeth": "tooth", "feet": "foot", "oxen": "ox"}
_IRREGULAR |= {"men": "man", "women": "woman", "children": "child", "cacti": "cactus"}
_PLURALS = (
    *(("ies$", "y"), ("ves$", "f"), ("ves$", "fe"), ("men$", "man")),
    *(("(s|x|z|ch|sh|o)es$", r"\1"), ("(?<!s)s$", "")),
)
_NOT_PLURALS = {"arms", "blues", "greens", "reds", "whites", "blacks", "woods"}
_ARTICLE = re.compile("^(?:a-pair-of|the|an?|some)-")
_OTHER_ARTICLE = re.compile(
    "^(?:(?:der|die|das|eine?|el|l[aeo]s?|un[aeo]?|uma?|il|i|gli|[oa]s?) +|l['’])(?=.)"
)
_OTHER_LANGUAGES = ("es", "fr", "de", "it", "pt", "ru", "tr", "id", "ar", "fa", "ja", "ko", "zh")
_WITH_EVERYDAY_WORDS = ("es", "fr", "de", "pt", "zh")  # the columns of picture-words.txt
_FEWEST_OF_A_KIND = 2


def emoji_for_words(columns: Sequence[Sequence[str]]) -> list[str]:
    """Return an emoji or '' for each row, from the column and language that find the most.

    A list is read in one language, so that 'pie' among Spanish words is a foot.
    """
    best = max(map(_in_english, columns), key=_count_found)
    if 2 * _count_found(first := _in_english(columns[0])) >= _count_found(best):
        best = first  # in 'cat, kitten' and 'cow, milk', the second is no translation
    if (own := language_tag().partition("-")[0]) in _OTHER_LANGUAGES:
        in_own = ([_in_other(word, _names_in(own)) for word in words] for words in columns)
        best = max(*in_own, best, key=_count_found)  # the job's language wins a tie
    if 2 * _count_found(best) <= len(best):
        for names in map(_names_in, _OTHER_LANGUAGES):
            found = ([_in_other(word, names) for word in words] for words in columns)
            best = max(best, *found, key=_count_found)
    return best


def _count_found(found: Sequence[str]) -> int:
    return sum(map(bool, found))


def _in_english(words: Sequence[str]) -> list[str]:
    keys, names = [name_key(word) for word in words], _english_names()
    flags = sum("\U0001f1e6" <= names.get(key, "") < "\U0001f200" for key in keys)
    if flags >= _FEWEST_OF_A_KIND:
        names = names | {"turkey": "🇹🇷", "georgia": "🇬🇪", "jordan": "🇯🇴", "chad": "🇹🇩"}
    if len(_COLOURS.intersection(keys)) >= _FEWEST_OF_A_KIND:
        names = names | {"orange": "🟠"}
    return [next((names[form] for form in forms_of(key) if form in names), "") for key in keys]


def forms_of(word: str) -> Iterator[str]:
    """Yield an English word in lower case and without its article, and then in the singular."""
    yield (key := _ARTICLE.sub("", name_key(word)))
    if key in _IRREGULAR:
        yield _IRREGULAR[key]
    elif key not in _NOT_PLURALS:
        yield from (re.sub(plural, singular, key) for plural, singular in _PLURALS)


@cache
def _english_names() -> dict[str, str]:
    names = {name_key(emoji_data()[each]["en"]): each for each in _pictures()}
    for entry in _EVERYDAY.split(";"):
        each, *words = entry.replace(",", " ").split()
        names |= dict.fromkeys(words, each)
    return names


@cache
def _pictures() -> list[str]:
    misleading = set(_MISLEADING.split())
    return [
        each
        for each, entry in emoji_data().items()
        if "skin_tone" not in entry["en"] and name_key(entry["en"]) not in misleading
        if is_emoji(each)
    ]


def _in_other(word: str, names: dict[str, str]) -> str:
    key = _plain(word)
    return names.get(key) or names.get(_OTHER_ARTICLE.sub("", key), "")


@cache
def _names_in(language: str) -> dict[str, str]:
    from emoji import config

    config.load_language(language)
    names = ((emoji_data()[each].get(language, ""), each) for each in _pictures())
    return {_plain(name): each for name, each in (*names, *_everyday_in(language)) if name}


def _everyday_in(language: str) -> Iterator[tuple[str, str]]:
    if language in _WITH_EVERYDAY_WORDS:
        file = data_folder("templates") / "languages" / "picture-words.txt"
        for line in file.read_text(encoding="utf-8").splitlines():
            each, _, columns = line.partition(" ")
            if each != "#":
                words = columns.split("|")[_WITH_EVERYDAY_WORDS.index(language)]
                yield from ((word, each) for word in words.split(","))


def _plain(word: str) -> str:
    return unicodedata.normalize("NFC", word).casefold().replace("_", " ").strip(" :.")
