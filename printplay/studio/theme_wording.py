"""Messages about a project's own theme, in the words of the theme editor."""

from printplay.core.errors import InputError
from printplay.core.feedback import FileKey, Message
from printplay.core.tomlfile import TomlFile
from printplay.studio.project.model import OWN_THEME, Project
from printplay.themes.file import merged_theme
from printplay.themes.form import labels_of

THEME_FILE = "theme.toml"


def theme_keys_in(message: str) -> list[FileKey]:
    """Those of the project's own theme, which a job reads from a hidden draft."""
    subjects = message.subjects if isinstance(message, Message) else ()
    keys = (each for each in subjects if isinstance(each, FileKey))
    return [k for k in keys if k.file.name.startswith(".") and k.file.name.endswith(THEME_FILE)]


def with_labels(project: Project, message: str) -> str:
    """A key that no field has keeps its line and name, since only a text editor can mend it."""
    if project.theme != OWN_THEME or not (keys := theme_keys_in(message)):
        return message
    try:
        source = TomlFile.parse(keys[0].file, project.own_theme)
        merged_theme(project.game, source)
    except InputError:
        return message
    return labels_of(project.game, source).worded(message, source.path)
