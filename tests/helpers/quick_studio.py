"""The `printplay` command for browser tests: it does no slow work twice, and paints no PNG.

Pages are blank here. `test_server.py` looks at the real ones.
"""

import pytest
from flask import Flask
from PIL import Image
from reuse import reuse_tracks, reuse_work
from reuse_studio import reuse_boards

from printplay.cli import main
from printplay.draw.render.png import encode_png

BLANK = encode_png(Image.new("RGB", (21, 30), "white"), 96)

patch = pytest.MonkeyPatch()
reuse_work(patch)
reuse_tracks(patch)
reuse_boards(patch)
patch.setattr("printplay.studio.app.page_png", lambda *_: BLANK)
patch.setattr(Flask, "get_send_file_max_age", lambda *_: 3_600)  # the page's files stay the same
main(prog_name="printplay")
