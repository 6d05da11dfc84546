"""What the page asks while a game is designed: a topic's form, and its controls' questions."""

from dataclasses import fields, is_dataclass
from typing import Any

from printplay.studio.job_context import JobContext, JobResult
from printplay.studio.project.model import Short
from printplay.studio.project.own_game import designer_of, game_text
from printplay.studio.queries import Query


class FormQuery(Query, frozen=True, kw_only=True):
    topic: Short


class QuestionQuery(Query, frozen=True, kw_only=True):
    question: Short
    arguments: dict[Short, Any]


def form(query: FormQuery, context: JobContext) -> JobResult:
    group = designer_of(query.project).form(game_text(query.project, context), query.topic)
    return {"topic": query.topic, "form": _plain(group)}


def answer(query: QuestionQuery, context: JobContext) -> JobResult:
    game = game_text(query.project, context)
    found = designer_of(query.project).answer(game, query.question, query.arguments)
    return {"arguments": query.arguments, "answer": _plain(found)}


def file(query: Query, context: JobContext) -> JobResult:
    return {"text": game_text(query.project, context).text}


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        return {f.name: _plain(getattr(value, f.name)) for f in fields(value) if f.repr}
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [*map(_plain, value)] if isinstance(value, list | tuple) else value
