import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from support import ROOT, all_text

import printplay


def test_the_wheel_alone_makes_the_same_kit(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall("site")
    shipped = (path.relative_to(ROOT) for path in (ROOT / "layouts").rglob("*"))
    assert all(Path("site/printplay/data", path).exists() for path in shipped)
    job = "import printplay as p; p.build('choppah-whirlpool', 'theirs'); print(p.__file__)"
    used = subprocess.check_output(
        [sys.executable, "-c", job], env={**os.environ, "PYTHONPATH": "site"}, text=True
    )
    assert Path(used.strip()).resolve().is_relative_to(tmp_path.resolve())
    printplay.build("choppah-whirlpool", "ours")
    assert Path("theirs/kit.pdf").read_bytes() == Path("ours/kit.pdf").read_bytes()


@pytest.mark.skipif(os.name != "posix", reason="only there are arguments bytes")
@pytest.mark.parametrize("typed_in", ["utf-8", "cp1252"])
def test_a_locale_that_has_only_ascii(typed_in):
    def command(*words, status=0):
        done = subprocess.run(
            [sys.executable, "-m", "printplay", *(word.encode(typed_in) for word in words)],
            env={**os.environ, "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
            capture_output=True,
        )
        assert done.returncode == status and b"Traceback" not in done.stderr, done.stderr

    Path("words.txt").write_text("Αθήνα\nniño\n", encoding="utf-8")
    command("build", "race-one-sheet", "--title", "Année", "--words", "words.txt")
    assert "ANNÉE" in all_text("output/kit.pdf") and "Αθήνα" in all_text("output/kit.pdf")
    deck = Path(os.fsdecode("bêtes.csv".encode(typed_in)))
    deck.write_text("Bête,Numéro,Picture\nÉlan,3,\nÂne,4,âne.png\n", encoding="utf-8")
    command("cards", "bêtes.csv", "--count-column", "Numéro", "--allow-missing")
    assert all_text("output/cards.pdf").count("Élan") == 3
    assert "Bêtes" in all_text("output/cards.pdf")
