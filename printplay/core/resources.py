"""Where the shipped layouts and templates are."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent.parent


def data_folder(name: Literal["layouts", "templates"]) -> Path:
    """Inside the package when installed from a wheel; beside it in a checkout."""
    installed = _PACKAGE / "data" / name
    return installed if installed.is_dir() else _PACKAGE.parent / name
