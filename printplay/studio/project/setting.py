"""Giving a setting a value. One that cannot be used is kept aside, with the reason."""

from msgspec.structs import replace

from printplay.core.errors import PrintplayError, UnmetError
from printplay.games.designer import GoneError
from printplay.studio.job_context import JobContext
from printplay.studio.print_choices import require_usable
from printplay.studio.project.designing import WouldLoseEditsError, followed
from printplay.studio.project.edited_boards import with_edit
from printplay.studio.project.history import Refusal, Version
from printplay.studio.project.model import CARDS, KeyPath, Project, with_value
from printplay.studio.project.own_game import GAME, designer_if_any, with_design
from printplay.studio.project.theming import is_about_theme, with_theme_setting

SPACE = "space"  # begins the path of what is typed for a space: (SPACE, its id, the edit's key)


def with_setting(
    version: Version, path: KeyPath, value: object, may_replace: bool, context: JobContext
) -> Version:
    if is_about_theme(path):
        return with_theme_setting(version, path, value, context)
    old = version.project
    refused = tuple(each for each in version.refused if each.path != path)
    try:
        if path[0] == SPACE and len(path) == 3:
            new = with_edit(old, path[1], path[2], str(value), context)
        elif path[0] == GAME and path[1:]:
            with context.whole_or_not_at_all():  # it may write a file, such as a rulebook
                new = with_design(old, lambda by, it: by.with_value(it, path[1:], value), context)
        else:
            new = _usable(old, with_value(old, path, value), may_replace, context)
    except GoneError:
        if refused == version.refused:
            raise
        return Version(project=old, refused=refused)  # no control is left to mend it in
    except PrintplayError as error:
        message = context.worded(old, error.message)
        is_final = isinstance(error, UnmetError)  # the search would be as slow again
        refusal = Refusal(path=path, value=value, message=message, is_final=is_final)
        if path[0] == GAME and path[1:] and (designer := designer_if_any(old)):
            refusal = replace(refusal, topic=designer.topic_of(path[1:]))
        return Version(project=old, refused=(*refused, refusal))
    if new.board.layout != old.board.layout and (may_replace or not new.board.edited):
        refused = without_spaces(refused)
    return Version(project=new, refused=refused)


def without_spaces(refused: tuple[Refusal, ...]) -> tuple[Refusal, ...]:
    """What was typed for one board's spaces, or one game's file, must not turn up on another."""
    return tuple(each for each in refused if each.path[0] not in (SPACE, GAME))


def with_refused_retried(version: Version, context: JobContext) -> Version:
    """A list may have lacked only a picture, or a margin only larger paper."""
    for refusal in version.refused:
        try:
            if not refusal.is_final and refusal in version.refused:
                version = with_setting(version, refusal.path, refusal.value, False, context)
        except WouldLoseEditsError:
            continue
    return version


def _usable(old: Project, new: Project, may_replace: bool, context: JobContext) -> Project:
    require_usable(old, new, context)
    if new.game == CARDS:
        return new
    if new.board.players != old.board.players:
        new = replace(new, players=new.board.players)
    return followed(old, new, may_replace, context)
