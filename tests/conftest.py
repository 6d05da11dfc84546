import os
import shutil

import pytest
from hypothesis import settings

import printplay

SLOWEST = ("test_journeys", "test_paper", "test_orders", "test_ink", "test_commands")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Fixtures that last a whole module run before the one below.
os.environ["PRINTPLAY_SETTINGS"] = os.devnull
# Tests edit the XML of sample workbooks, which openpyxl spells otherwise when it finds lxml.
os.environ["OPENPYXL_LXML"] = "False"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """Each test works in a folder of its own, in a locale whose paper is A4, with no settings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setenv("PRINTPLAY_SETTINGS", str(tmp_path / ".config" / "settings.toml"))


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


def pytest_collection_modifyitems(items):
    """The slowest files go first, so that no worker is left to finish one alone."""
    items.sort(key=lambda item: item.path.stem not in SLOWEST)
