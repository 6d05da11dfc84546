"""Samples in tests/formats that no other test opens. Each is as a release saved it."""

import shutil
import tomllib
from pathlib import Path

import pytest
from card_sheets import write
from studio_client import OpenProject, Studio
from support import ROOT, all_text, run

import printplay

FORMATS = ROOT / "tests" / "formats"


@pytest.mark.parametrize("name", ["project-1-designed", "project-1-cards"])
def test_a_project_opens_with_every_key(name):
    studio, files = Studio(), {path.name: path.read_bytes() for path in (FORMATS / name).iterdir()}
    key = studio.ask("/api/opened", "POST", json=studio.upload(files)).json["id"]
    shown, saved = OpenProject(studio, key).shown, tomllib.loads(files["project.toml"].decode())
    for part in {"layout", "source"} & saved["board"].keys():  # the page gets the files' texts
        saved["board"][part] = files[saved["board"][part]].decode()
    opened = shown["project"]
    assert not shown["refused"]
    assert {key: opened.get(key, {}) for key in saved} == saved


def test_a_designed_game_keeps_its_names_ways_and_places():
    file = FORMATS / "project-1-designed" / "layout.toml"
    graph = printplay.load(file).graph
    assert set(graph["2"]) == {"3", "a1"} and set(graph["5"]) == {"Old Mill"}
    placed = tomllib.loads(file.read_text(encoding="utf-8"))["placed"]["at"]
    assert {space: [node["x"], node["y"]] for space, node in graph.nodes.items()} == {
        space: spot["at"] if isinstance(spot, dict) else spot for space, spot in placed.items()
    }


def test_a_template_a_translation_and_settings_print_a_deck(monkeypatch):
    settings = shutil.copy(FORMATS / "settings-1-language" / "settings.toml", ".")
    monkeypatch.setenv("PRINTPLAY_SETTINGS", settings)
    write("deck.csv", "Name,Type,Cost\nSpark,Spell,1\nStorm,Spell,5\nTroll,Beast,9\n")
    job = "cards", "deck.csv", "--template", FORMATS / "template-1-shapes" / "cells.toml"
    assert "--lang es" in run(*job).stderr
    run(*job, "--lang", FORMATS / "language-1" / "es.po")
    text = all_text("output/cards.pdf")
    assert (text.count("Bargain"), text.count("Costly")) == (1, 1) and "Hoja 1 entre" in text


def test_files_with_a_checksum_or_a_record_are_still_known_as_ours():
    old = FORMATS / "output-1-checksums"
    shutil.copytree(old, "output")
    run("cards", write("deck.csv", "Name\nVole\n"), "--template", "plain")
    ranked = "--by", "-size", "--gallery", "--csv", "output/rank.csv"
    run("generate", "choppah", "--seed", 1, "--set", "mud=2", *ranked)
    for name in ("cards.pdf", "gallery.pdf", "rank.csv", "choppah-1.toml"):
        assert Path("output", name).read_bytes() != (old / name).read_bytes()
