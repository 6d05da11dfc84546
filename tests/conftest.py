import os

import pytest
from hypothesis import settings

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
