"""What the theme editor shows: a theme's fields, the user's own values, and icons to choose."""

import re
import tomllib

from printplay.core.errors import PrintplayError
from printplay.draw.picture_search import PICTURE_EXTENSIONS
from printplay.draw.text.fonts import icon_glyph, icon_table
from printplay.studio.deck_reading import font_files
from printplay.studio.job_context import JobContext, JobResult
from printplay.studio.project.model import OWN_THEME, Project, Short
from printplay.studio.project.theming import game_of, theme_in_use
from printplay.studio.queries import Query
from printplay.studio.theme_wording import THEME_FILE, theme_keys_in
from printplay.themes.form import Field, describe
from printplay.themes.keys import values_in

_ICONS_SHOWN = 48
_USUAL_ICONS = """star heart crown flag trophy rocket-launch castle home tree flower paw cat dog
rabbit owl fish turtle horse bee butterfly robot ghost alien skull sword shield key diamond-stone
fire water lightning-bolt weather-sunny moon-waning-crescent snowflake anchor sail-boat car train
airplane bike soccer music book-open-variant school food-apple cupcake gift dice-5"""


class IconsQuery(Query, frozen=True, kw_only=True):
    words: Short = ""


def own_values(project: Project) -> dict[str, str]:
    """By dotted key. They come with each snapshot, so a control never waits for the whole form."""
    try:
        data = tomllib.loads(project.own_theme) if project.theme == OWN_THEME else {}
    except (tomllib.TOMLDecodeError, RecursionError):
        return {}
    values = {
        re.sub(r"^(words\.[^.]+)\.name$", r"\1", key): value for key, value in values_in(data)
    }
    values |= {"extends": data["extends"]} if "extends" in data else {}
    return {
        key: "\n".join(map(str, value)) if isinstance(value, list) else str(value)
        for key, value in values.items()
    }


def theme_form(query: Query, context: JobContext) -> JobResult:
    project = query.project
    game = game_of(project, context)
    file = context.draft(THEME_FILE, theme_in_use(project, game, context))
    form = describe(game, file, game.unused_theme_keys(context.board(project.board.layout)))
    try:
        game.theme(file)
        faulty = []
    except PrintplayError as error:
        faulty = [each.key.partition("[")[0] for each in theme_keys_in(error.message)]
    files = context.folder.added_files()
    return {
        "groups": [
            {"key": group.key, "label": group.label, "fields": list(map(_control, group.fields))}
            for group in form.groups
        ],
        "faulty": faulty,
        "files": {
            "picture": [name for name in files if name.lower().endswith(PICTURE_EXTENSIONS)],
            "font": font_files(files),
        },
    }


def _control(field: Field) -> JobResult:
    keys = ("label", "entry", "caption", "help", "kind", "value", "inherited", "choices")
    return {key: getattr(field, key) for key in keys} | {
        "key": ".".join(field.path),
        "isOwn": field.is_own,
        "isAdvanced": field.is_advanced,
        "hasGlyph": field.kind == "icon" and bool(field.value and icon_glyph(field.value)),
    }


def icons(query: IconsQuery, context: JobContext) -> JobResult:
    """Those with every word in their name: whole words first, and then the shortest."""
    if not (words := re.findall(r"\w+", query.words.lower())):
        return {"icons": _USUAL_ICONS.split()}
    found = [name for name in icon_table() if all(word in name for word in words)]
    found.sort(key=lambda name: (not set(words) <= set(name.split("-")), len(name), name))
    return {"icons": found[:_ICONS_SHOWN]}
