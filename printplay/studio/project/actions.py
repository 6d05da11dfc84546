"""All that the page can do to a project. An action gives a new history, for `updating` to save."""

import dataclasses
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from printplay.core.resources import DEFAULT_THEME
from printplay.games.designer import Designer, GameText
from printplay.games.registry import find_game
from printplay.studio.job_context import JobContext
from printplay.studio.project import archive, designing, limits, opening, other_games
from printplay.studio.project.edited_boards import with_edit, without_head_start
from printplay.studio.project.file_changes import restore_files
from printplay.studio.project.finding_pictures import with_found_pictures
from printplay.studio.project.history import History, Version
from printplay.studio.project.list_choices import with_list, with_use
from printplay.studio.project.model import (
    OWN_THEME,
    Design,
    KeyPath,
    Record,
    Short,
    Text,
    with_value,
)
from printplay.studio.project.outcomes import (
    Outcome,
    after_change,
    after_opening,
    after_version,
    refusals_off_the_board,
    with_files_changed,
    with_other_board,
)
from printplay.studio.project.own_game import has_moved, with_design
from printplay.studio.project.setting import with_refused_retried, with_setting
from printplay.studio.project.theming import with_theme_file


class Action(Record, frozen=True, kw_only=True, tag_field="type"):
    def apply(self, history: History, context: JobContext) -> Outcome:
        raise NotImplementedError


class Load(Action, frozen=True, tag="load"):
    """Only asks for the project as it now is."""

    def apply(self, history: History, context: JobContext) -> Outcome:
        return Outcome(history)


class Undo(Action, frozen=True, tag="undo"):
    def apply(self, history: History, context: JobContext) -> Outcome:
        told = restore_files(context, history.past[-1].files) if history.past else ()
        return Outcome(history.undone(context.former_files), told)


class Redo(Action, frozen=True, tag="redo"):
    def apply(self, history: History, context: JobContext) -> Outcome:
        told = restore_files(context, history.future[-1].files) if history.future else ()
        return Outcome(history.redone(context.former_files), told)


class Set(Action, frozen=True, kw_only=True, tag="set"):
    """Unless it `may_replace` an edited board, one that would raises WouldLoseEditsError."""

    path: Annotated[KeyPath, msgspec.Meta(min_length=1, max_length=8)]
    value: Text | bool | float | int
    may_replace: bool = False

    def apply(self, history: History, context: JobContext) -> Outcome:
        new = with_setting(history.now, self.path, self.value, self.may_replace, context)
        if new.project != history.now.project:
            new = with_refused_retried(new, context)
        return with_files_changed(history, after_version(history, new, self.may_replace), context)


class PutBack(Action, frozen=True, kw_only=True, tag="put-back"):
    """Gives up a refused value."""

    path: KeyPath

    def apply(self, history: History, context: JobContext) -> Outcome:
        refused = tuple(each for each in history.now.refused if each.path != self.path)
        return Outcome(history.moved_on(replace(history.now, refused=refused)))


class Another(Action, frozen=True, kw_only=True, tag="another"):
    seed: int

    def apply(self, history: History, context: JobContext) -> Outcome:
        project = history.now.project
        asked = replace(project, board=replace(project.board, seed=self.seed))
        return with_other_board(history, designing.new_design(asked, context))


class StartAfresh(Action, frozen=True, tag="start-afresh"):
    """Gives up an opened board or game, and a theme that may have been written for it."""

    def apply(self, history: History, context: JobContext) -> Outcome:
        old = history.now.project
        blank = replace(old, board=Design(seed=old.board.seed))
        if old.theme == OWN_THEME and not find_game(old.game).takes_words:
            blank = replace(blank, theme=DEFAULT_THEME)
        project = replace(blank, board=designing.new_design(blank, context))
        return after_version(
            history, Version(project=project, refused=refusals_off_the_board(history))
        )


class Choose(Action, frozen=True, kw_only=True, tag="choose"):
    """Takes a board from the gallery or the favourites."""

    board: Design

    def apply(self, history: History, context: JobContext) -> Outcome:
        return with_other_board(history, self.board)


class Favourite(Action, frozen=True, kw_only=True, tag="favourite"):
    """With no `board`, it is the project's own, as earlier actions have left it."""

    board: Design | None = None
    is_wanted: bool

    def apply(self, history: History, context: JobContext) -> Outcome:
        project = history.now.project
        board = self.board or project.board
        kept = [each for each in project.favourites if each.layout != board.layout]
        values: Any = msgspec.to_builtins([*kept, board] if self.is_wanted else kept)
        return after_change(history, with_value(project, ("favourites",), values))


class Edit(Action, frozen=True, kw_only=True, tag="edit"):
    space: int | Short
    key: Short
    value: int | Text = ""

    def apply(self, history: History, context: JobContext) -> Outcome:
        project = with_edit(history.now.project, self.space, self.key, self.value, context)
        return after_version(
            history, with_refused_retried(replace(history.now, project=project), context)
        )


class RemoveHeadStart(Action, frozen=True, tag="remove-head-start"):
    def apply(self, history: History, context: JobContext) -> Outcome:
        return after_change(history, without_head_start(history.now.project, context))


class Command(Action, frozen=True, kw_only=True, tag="design"):
    """One of the commands of the game's designer, with any files that it is to use."""

    command: Short
    arguments: dict[Short, Any]
    upload: Short = ""

    def apply(self, history: History, context: JobContext) -> Outcome:
        files = context.workspace.uploaded(self.upload) if self.upload else {}
        if files:
            limits.check_room(context.folder, files)
        old, notes = history.now.project, list[str]()

        def change(designer: Designer, game: GameText) -> str:
            game = dataclasses.replace(game, uploaded=files, told=notes)
            return designer.after(game, self.command, self.arguments)

        project = with_design(old, change, context)
        refused = (each for each in history.now.refused if not has_moved(each.path, old, project))
        new = Version(project=project, refused=tuple(refused))
        moved = after_version(history, with_refused_retried(new, context))
        told = tuple(context.worded(old, note) for note in notes)
        return with_files_changed(history, Outcome(moved.history, told), context)


class AddFiles(Action, frozen=True, kw_only=True, tag="add-files"):
    """`upload` is the key under which the server holds them."""

    upload: Short

    def apply(self, history: History, context: JobContext) -> Outcome:
        files = archive.unzipped(context.workspace.uploaded(self.upload))
        if whole := archive.project_among(files):
            return Outcome(history, go_to=archive.add_project(whole, context.library).key)
        limits.check_room(context.folder, files)
        return after_opening(history, opening.with_files, files, context)


class RemoveFile(Action, frozen=True, kw_only=True, tag="remove-file"):
    name: Text

    def apply(self, history: History, context: JobContext) -> Outcome:
        return after_opening(history, opening.without_file, self.name, context)


class AddThemeFile(Action, frozen=True, kw_only=True, tag="add-theme-file"):
    """A picture or a font, for the theme's field with that `key`."""

    upload: Short
    key: Short

    def apply(self, history: History, context: JobContext) -> Outcome:
        files = context.workspace.uploaded(self.upload)
        new = with_theme_file(history.now, self.key, files, context)
        return after_version(history, with_refused_retried(new, context))


class StartFrom(Action, frozen=True, kw_only=True, tag="start-from"):
    """Takes a ready-made game, or an example deck."""

    name: Short

    def apply(self, history: History, context: JobContext) -> Outcome:
        return after_opening(history, opening.with_starter, self.name, context)


class AsGame(Action, frozen=True, kw_only=True, tag="as-game"):
    """Goes to a project of that game, with this one's list."""

    game: Short

    def apply(self, history: History, context: JobContext) -> Outcome:
        opened = other_games.as_game(history.now, self.game, context)
        return Outcome(history, opened.told, opened.go_to)


class FindPictures(Action, frozen=True, tag="find-pictures"):
    def apply(self, history: History, context: JobContext) -> Outcome:
        version, told = with_found_pictures(history.now, context)
        return Outcome(history.moved_on(version), told)


class UseColumn(Action, frozen=True, kw_only=True, tag="use-column"):
    column: Short
    use: Short

    def apply(self, history: History, context: JobContext) -> Outcome:
        project = history.now.project
        cards = with_use(project.cards, self.column, self.use)
        return after_change(history, replace(project, cards=cards))


class ChooseList(Action, frozen=True, kw_only=True, tag="choose-list"):
    name: Short

    def apply(self, history: History, context: JobContext) -> Outcome:
        project = history.now.project
        return after_change(history, replace(project, cards=with_list(project.cards, self.name)))


AnyAction = (
    Load
    | Undo
    | Redo
    | Set
    | PutBack
    | Another
    | StartAfresh
    | Choose
    | Favourite
    | Edit
    | RemoveHeadStart
    | Command
    | AddFiles
    | RemoveFile
    | StartFrom
    | AsGame
    | FindPictures
    | UseColumn
    | ChooseList
    | AddThemeFile
)
