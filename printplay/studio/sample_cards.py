"""The cards of the example decks, as pictures of their templates."""

from functools import cache
from pathlib import Path

from printplay.core.confinement import confined_to
from printplay.core.resources import data_folder
from printplay.decks.batches import sorted_list
from printplay.decks.list_reading import ListOptions
from printplay.draw.render.svg import render_svg
from printplay.jobs.card_lists import painted_lists
from printplay.jobs.init import starters
from printplay.studio.job_context import JobContext, JobResult
from printplay.studio.queries import Query

_A_PICTURE = "Name,Picture\nPark,\N{NATIONAL PARK}\n"


def pictures(query: Query, context: JobContext) -> JobResult:
    drawings = {name: _example_card(name) for name in starters()}
    # It has no example deck, since its faces are the user's own pictures.
    return drawings | {"picture": _first_card(context.draft("sample.csv", _A_PICTURE), "picture")}


@cache
def _example_card(template: str) -> str:
    return _first_card(data_folder("templates") / "starters" / f"{template}.csv", template)


def _first_card(file: Path, template: str) -> str:
    with confined_to(file.parent):
        listed = sorted_list(file, template, None, ListOptions(), [2])
        (painted,) = painted_lists([listed], None, (), with_backs=False, allow_missing=False)
    return render_svg(painted.cards[0][0].front, template).decode()
