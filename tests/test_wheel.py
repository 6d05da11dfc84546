import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder
from support import ROOT

import printplay


def test_the_wheel_alone_makes_the_same_kit(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall("site")
    job = "import printplay as p; p.build('choppah-whirlpool', 'theirs'); print(p.__file__)"
    used = subprocess.check_output(
        [sys.executable, "-c", job], env={**os.environ, "PYTHONPATH": "site"}, text=True
    )
    assert Path(used.strip()).resolve().is_relative_to(tmp_path.resolve())
    printplay.build("choppah-whirlpool", "ours")
    assert Path("theirs/kit.pdf").read_bytes() == Path("ours/kit.pdf").read_bytes()
