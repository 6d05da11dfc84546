"""What the page can ask about a project. A query changes nothing."""

from typing import Literal

from printplay.studio.project.model import Design, Project, Record, Short


class Query(Record, frozen=True, kw_only=True):
    """It carries the project as the page shows it, so that the answer is about that very one."""

    project: Project


class SpaceQuery(Query, frozen=True, kw_only=True):
    space: int | Short


class ThumbnailQuery(Query, frozen=True, kw_only=True):
    """A `board` with no layout is made first."""

    board: Design


class PlaytestQuery(Query, frozen=True, kw_only=True):
    players: int


class FilesQuery(Query, frozen=True, kw_only=True):
    form: Literal["pdf", "svg", "png", "cuts", "shop", "tts"] = "pdf"
