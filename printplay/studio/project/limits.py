"""How much a project may hold."""

from collections.abc import Collection, Mapping

from printplay.core.errors import InputError
from printplay.studio.project.folder import ProjectFolder

MOST_FILES = 5_000
MOST_BYTES = 500_000_000


def check_sizes(sizes: Collection[int], subject: str, fix: str) -> None:
    if len(sizes) > MOST_FILES:
        raise InputError(f"{subject} {len(sizes):,} files, and the limit is {MOST_FILES:,}. {fix}")
    if sum(sizes) > MOST_BYTES:
        raise InputError(
            f"{subject} {-(-sum(sizes) // 10**6):,} MB, and the limit is "
            f"{MOST_BYTES // 10**6} MB. {fix}"
        )


def check_room(folder: ProjectFolder, files: Mapping[str, bytes]) -> None:
    sizes = folder.sizes() | {name: len(content) for name, content in files.items()}
    check_sizes(sizes.values(), "the project would have", "Remove some files, or add fewer.")
