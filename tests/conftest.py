import gc
import os
import shutil
import sys

import pytest
from hypothesis import settings
from reuse import lay_tracks_afresh, reuse_tracks, reuse_work

import printplay

BROWSER = "browser"
# The two workers start on the first two, which therefore do not both need `usual_kit`.
SLOWEST = (
    *(BROWSER, "test_paper", "test_orders", "test_ink", "test_commands"),
    *("test_classes", "test_docs", "test_layout_engine", "test_translation", "test_fuzz"),
)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Hypothesis parses every module of ours for constants to try. That takes seconds, and makes a
# test's examples depend on what other tests have imported. Its older releases do not do it.
if providers := sys.modules.get("hypothesis.internal.conjecture.providers"):
    providers.is_local_module_file = lambda _path: False

# Fixtures that last a whole module run before the one below.
os.environ["PRINTPLAY_SETTINGS"] = os.devnull
# Tests edit the XML of sample workbooks, which openpyxl spells otherwise when it finds lxml.
os.environ["OPENPYXL_LXML"] = "False"
# As the command sets them, but before numpy and the tests are imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(500_000)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """Each test works in a folder of its own, in a locale whose paper is A4, with no settings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setenv("PRINTPLAY_SETTINGS", str(tmp_path / ".config" / "settings.toml"))


@pytest.fixture(scope="module", autouse=True)
def never_collected():
    """Most of what outlives a file's tests is in a cache, and walking that takes many seconds."""
    from support import forget_pages  # it imports numpy

    yield
    forget_pages()
    gc.freeze()


@pytest.fixture(scope="module")
def reused_work():
    """A kit that was drawn lately is not drawn again, nor a board timed again. See `reuse`."""
    with pytest.MonkeyPatch.context() as patch:
        reuse_work(patch)
        yield


@pytest.fixture(scope="session", autouse=True)
def reused_tracks():
    """Winding a track is most of the cost of reading a small game, so none is wound twice."""
    with pytest.MonkeyPatch.context() as patch:
        reuse_tracks(patch)
        yield


@pytest.fixture
def fresh_tracks(monkeypatch):
    """For a test of whether a track comes out the same each time."""
    lay_tracks_afresh(monkeypatch)


@pytest.fixture
def untimed(monkeypatch):
    """A front page gives a playing time without the games that would measure it."""
    monkeypatch.setattr("printplay.playtesting.playing_time.PlayingTimes.minutes", lambda *_: 12)


@pytest.fixture(scope="session")
def usual_kit(tmp_path_factory, worker_id):
    """The folder of a game's kit for seed 2 on A4. All workers share it, so only read it."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent

    def folder_of(game):
        if not (folder := shared / f"usual-{game}").exists():
            printplay.build(game, own / "draft", seed=2, paper="a4")
            try:
                (own / "draft").rename(folder)
            except OSError:  # another worker was quicker
                shutil.rmtree(own / "draft")
        return folder

    return folder_of


@pytest.hookimpl(tryfirst=True)  # before xdist reads the marks
def pytest_collection_modifyitems(items):
    """A file's tests share a worker, as do all that need the browser, which starts only once.

    The slowest groups go first, so that no worker is left to finish one alone.
    """

    def group_of(item):
        return BROWSER if BROWSER in item.fixturenames else item.path.stem

    places = {group: place for place, group in enumerate(SLOWEST)}
    items.sort(key=lambda item: places.get(group_of(item), len(places)))
    for item in items:
        item.add_marker(pytest.mark.xdist_group(f"{item.path.parent.name}-{group_of(item)}"))


def pytest_collection_finish():
    gc.freeze()  # the modules are there for good, so no collection need look at them
