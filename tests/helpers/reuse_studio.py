"""Making and drawing a project's board once: most of the studio's tests start from the same few.

A project that has added files or a theme of its own is left out, since it depends on more.
"""

import msgspec

from printplay.studio import boards
from printplay.studio.project import designing, updating

_made = {}
_view, _new_design = boards._view, designing.new_design


def reuse_boards(patch):
    patch.setattr(boards, "_view", _once(_view))
    for module in (boards, designing, updating):
        patch.setattr(module, "new_design", _once(_new_design))


def _once(work):
    def reusing(project, context):
        if project.own_theme or context.folder.added_files():
            return work(project, context)
        key = work, msgspec.json.encode((project.game, project.board, project.theme, project.print))
        if key not in _made:
            _made[key] = work(project, context)
        return _made[key]

    return reusing
