"""Tries the program in an archive as a user without Python would, against the ordinary command.

    python tools/app/self_test.py dist/ARCHIVE

That Python needs the same printplay installed, as the one in build/venv has.
"""

import json
import os
import secrets
import shlex
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from openpyxl import Workbook

from printplay.games.registry import game_names

# Each must write the same files as the ordinary command.
JOBS = [
    *(f"build {game} --seed 7 --format pdf" for game in game_names()),
    "build race-one-sheet --lang zh --format pdf,svg,png --dpi 40",
    "build memory --seed 7 --lang es --words palabras.txt --pictures --format pdf",
    "cards bêtes.xlsx",
    "cards polish.csv",
    "init mine --game mountain-post",
    "rank choppah-short-hop choppah-whirlpool --by length --seed 7 --games 99 --jobs 2 --csv r.csv",
]
_BLURRED = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">
<filter id="b"><feGaussianBlur stdDeviation="2"/></filter>
<circle cx="20" cy="20" r="12" fill="teal" filter="url(#b)"/></svg>"""
_IMPORT_ALL = """
import importlib, pkgutil, printplay
names = [each.name for each in pkgutil.walk_packages(printplay.__path__, "printplay.")]
print(len([importlib.import_module(name) for name in names if "__main__" not in name]))"""
_SPAWNING = """
import multiprocessing, printplay.cli
multiprocessing.set_start_method("spawn")
printplay.cli.main()"""
_BROWSER = """
import json, os, pathlib, sys
(file := pathlib.Path("opening")).write_text(json.dumps([sys.argv[1], dict(os.environ)]))
file.replace("opened")"""
_PATIENCE = 300  # seconds


def write_lists(folder: Path) -> None:
    (folder / "blur.svg").write_text(_BLURRED, encoding="utf-8")
    (folder / "palabras.txt").write_text("perro\ngato\ncanguro\njirafa\n", encoding="utf-8")
    polish = "Title,Text\nŻółw,Zażółć gęślą jaźń i weź dwie karty ze środka stołu\n" + (
        "Źrebię,Gdy skończy się kolejka każdy gracz może wziąć jeszcze jedną kość\n"
    )
    (folder / "polish.csv").write_text(polish, encoding="cp1250")
    book = Workbook()
    book.active.append(["Title", "Text", "Picture"])
    book.active.append(["Élan 🦊", r"**Add** $\frac{3}{4}$ :dog:", "blur.svg"])
    book.active.append(["今日は天気です", "שלום 你好，请抽一张牌，然后向前走三步。", "🐢"])  # noqa: RUF001
    book.save(folder / "bêtes.xlsx")


class Trial:
    def __init__(self, archive: Path, top: Path) -> None:
        shutil.unpack_archive(archive, top / "Mes téléchargements")
        self.program = shutil.which("printplay", path=top / "Mes téléchargements" / "printplay")
        self.top, self.lists = top, top / "lists"
        for name in ("home", "lists", "temp"):
            (top / name).mkdir()
        write_lists(self.lists)
        self.env = {
            "PATH": "",
            "SYSTEMROOT": os.environ.get("SYSTEMROOT", ""),
            **dict.fromkeys(("HOME", "USERPROFILE", "APPDATA"), str(top / "home")),
            **dict.fromkeys(("TMPDIR", "TEMP"), str(top / "temp")),
        }
        (top / "browser").write_text(_BROWSER, encoding="utf-8")
        # BROWSER is a list, parted as PATH is, so the stand-in's code is in a file.
        self.env["BROWSER"] = shlex.join([Path(sys.executable).as_posix(), "browser", "%s"])

    def run(self, *words: str, folder: Path | None = None) -> bytes:
        done = subprocess.run(
            words, cwd=folder or self.top, env=self.env, capture_output=True, timeout=_PATIENCE
        )
        assert not done.returncode, f"{words}:\n{done.stderr.decode(errors='replace')}"
        return done.stdout

    def files(self, *words: str) -> dict[Path, bytes]:
        folder = Path(tempfile.mkdtemp(dir=self.top), "work")
        shutil.copytree(self.lists, folder)
        self.run(*words, folder=folder)
        made = {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
        return {name: content for name, content in made.items() if not (self.lists / name).exists()}

    def compare(self, job: str, *before: str) -> str:
        ours = self.files(self.program, *before, *job.split())
        usual = self.files(sys.executable, "-m", "printplay", *job.split())
        differing = [str(name) for name in ours | usual if ours.get(name) != usual.get(name)]
        assert ours and not differing, f"{job}: not as the ordinary command's: {differing}"
        return job

    def opened(self) -> str:
        """The address that the browser was given."""
        file, deadline = self.top / "opened", time.monotonic() + _PATIENCE / 5
        while not file.exists():
            assert time.monotonic() < deadline, "no browser was opened"
            time.sleep(0.1)
        address, env = json.loads(file.read_text())
        file.unlink()
        assert "_internal" not in env.get("LD_LIBRARY_PATH", ""), "the browser got our libraries"
        return address

    @contextmanager
    def studio(self, *words: str) -> Iterator[str]:
        with subprocess.Popen(
            [self.program, *words], cwd=self.top, env=self.env, stdout=subprocess.PIPE
        ) as process:
            try:
                assert b"To stop it" in process.stdout.readline()
                yield self.opened()
            finally:
                process.terminate()


def fetch(address: str, body: object = None) -> bytes:
    request = Request(
        address, body and json.dumps(body).encode(), {"Content-Type": "application/json"}
    )
    with build_opener(ProxyHandler({})).open(request, timeout=_PATIENCE) as reply:
        return reply.read()


def use_studio(address: str) -> bytes:
    """Makes a race, and edits, plays and prints it. Returns the project's zip."""
    assert b"printplay studio" in fetch(address) and fetch(f"{address}static/js/header.js")
    for tile in json.loads(fetch(f"{address}api/catalogue"))["tiles"]:
        assert fetch(address + tile["picture"].lstrip("/"))
    key = json.loads(fetch(f"{address}api/projects", {"game": "race", "seed": 7}))["id"]

    def job(path: str, **body: object) -> Any:
        state = json.loads(fetch(f"{address}api/projects/{key}/{path}", body))
        while not state["done"]:
            state = json.loads(fetch(f"{address}api/jobs/{state['id']}"))
        assert "result" in state, state
        return state["result"]

    edit = {"type": "set", "path": ["board", "title"], "value": "Año 3"}
    for action in ({"type": "load"}, edit):
        project = job("actions", id=secrets.token_hex(8), action=action)["snapshot"]["project"]
    assert "Año 3" in project["board"]["layout"]
    played = job("queries/play", project=project, seats=["", ""], seed=1, history=[-1])  # a roll
    assert played != job("queries/play", project=project, seats=["", ""], seed=1)
    kit = job("queries/kit", project=project)
    assert "chargements" in kit["command"], "the command to type must say where the program is"
    assert fetch(f"{address}made/{kit['build']}/kit.pdf").startswith(b"%PDF")
    assert fetch(f"{address}made/{kit['build']}/kit.pdf/1.png?small").startswith(b"\x89PNG")
    return fetch(f"{address}api/projects/{key}/zip")


def try_studio(trial: Trial) -> None:
    # A port of our own, so that a studio that is really in use is left alone.
    with socket.create_server(("127.0.0.1", 0)) as other:
        trial.env["PRINTPLAY_PORT"] = port = str(other.getsockname()[1])
        with trial.studio() as address:
            assert f":{port}/" not in address and fetch(address)
    print("ok  the studio, when another program has its port")
    with trial.studio() as address:
        assert f":{port}/" in address
        (trial.top / "My race.zip").write_bytes(use_studio(address))
        print("ok  the studio: its page, an edit, Play and a print")
        assert b"running already" in trial.run(trial.program) and trial.opened() == address
        print("ok  the studio, started twice")
        shutil.unpack_archive(trial.top / "My race.zip", trial.top / "My race")
        for dropped in ("My race.zip", "My race"):
            with trial.studio(dropped) as second:
                home, _, key = second.removesuffix("/make").partition("#/project/")
                assert fetch(f"{home}api/projects/{key}/zip").startswith(b"PK")
            print(f"ok  the studio, given {dropped}")


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as top:
        trial = Trial(Path(sys.argv[1]), Path(top).resolve())
        import_all = "-P", "-c", _IMPORT_ALL
        assert trial.run(trial.program, *import_all) == trial.run(sys.executable, *import_all)
        print("ok  every module")
        try_studio(trial)
        with ThreadPoolExecutor(2) as pool:
            for job in pool.map(trial.compare, JOBS):
                print(f"ok  {job}")
        trial.compare(JOBS[-1], "-P", "-c", _SPAWNING)
        print("ok  the same, with processes started as on Windows and macOS")


if __name__ == "__main__":
    main()
