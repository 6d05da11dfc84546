"""The `printplay` command for a studio that tests share: it does no slow work twice."""

import pytest
from flask import Flask
from reuse import reuse_work
from reuse_studio import reuse_boards

from printplay.cli import main

patch = pytest.MonkeyPatch()
reuse_work(patch)
reuse_boards(patch)
patch.setattr(Flask, "get_send_file_max_age", lambda *_: 3_600)  # the page's files stay the same
main(prog_name="printplay")
