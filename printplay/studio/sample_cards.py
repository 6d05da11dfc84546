"""The cards of the example decks, as pictures of their templates."""

from functools import cache

from printplay.core.confinement import confined_to
from printplay.core.resources import data_folder
from printplay.decks.batches import sorted_list
from printplay.decks.list_reading import ListOptions
from printplay.draw.render.svg import render_svg
from printplay.jobs.card_lists import painted_lists
from printplay.jobs.init import starters
from printplay.studio.job_context import JobContext, JobResult
from printplay.studio.queries import Query


def pictures(query: Query, context: JobContext) -> JobResult:
    return {name: _first_card(name) for name in starters()}


@cache
def _first_card(template: str) -> str:
    folder = data_folder("templates") / "starters"
    with confined_to(folder):
        listed = sorted_list(folder / f"{template}.csv", template, None, ListOptions(), [2])
        (painted,) = painted_lists([listed], None, (), with_backs=False, allow_missing=False)
    return render_svg(painted.cards[0][0].front, template).decode()
