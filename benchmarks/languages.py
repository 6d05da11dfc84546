"""Draw every game, theme and ready-made layout in every language, and list what is wrong.

Usage: python benchmarks/languages.py [LANG...]
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests" / "helpers"))

from printed_text import scenes_of, text_faults

import printplay
from printplay.core.languages import LANGUAGES
from printplay.core.resources import ready_made_layouts
from printplay.jobs.kits import build as building
from printplay.jobs.kits.imposition import impose_sets

PAPERS = ("a4", "letter", "a5", "a4-landscape")
CLASS = {"students": 9, "backs": "duplex-long"}
OTHERS = {"backs": "fold", "ink": "bw", "copies": 2}


def cases():
    for info in printplay.list_games():
        board = printplay.generate(info.name, seed=2)
        settings = [{"theme": theme} for theme in info.themes]
        settings += [{"paper": paper} for paper in PAPERS[1:]]
        settings += [CLASS, OTHERS, {"worksheet": True}, {"tuck_box": True}]
        yield from ((info.name, board, each) for each in settings)
    yield from ((name, printplay.load(name), {}) for name in ready_made_layouts())


def faults(board, lang, settings):
    """The kit's own scenes, and the pages that only imposition draws, such as the first."""
    found = set()

    def look(request, sets):
        printout, scenes = impose_sets(request, sets), scenes_of(sets[0].kit)
        scenes |= {page.scene: "front" for page in printout.pages if "front" in page.parts}
        found.update(
            (key, *fault) for scene, key in scenes.items() for fault in text_faults(scene, lang)
        )
        return printout

    with (
        TemporaryDirectory() as out,
        patch.object(building, "impose_sets", look),
        patch.object(building, "render_files", lambda *_: ([], [], [])),
        patch.object(building, "write_kit", lambda *_: []),
        patch("printplay.playtesting.playing_time.PlayingTimes.minutes", lambda *_: 12),
    ):
        try:
            made = printplay.build(board, out, lang=lang, **{"paper": PAPERS[0], **settings})
        except printplay.PrintplayError as error:
            return {("kit", "error", str(error))}
    return found | {("kit", "untranslated", w) for w in made.warnings if "no translation" in w}


def main(languages):
    kits = wrong = 0
    for name, board, settings in cases():
        english = None
        for lang in languages:
            if (found := faults(board, lang, settings)) and english is None:
                english = {fault[:2] for fault in faults(board, "en", settings)}
            # What English has too is not the translation's fault, such as a lack of a worksheet.
            found = sorted(each for each in found if each[:2] not in english)
            kits, wrong = kits + 1, wrong + bool(found)
            for fault in found:
                print(lang, name, settings or "", *fault, flush=True)
    print(f"{wrong} of {kits} translated kits have a fault.")
    return wrong


if __name__ == "__main__":
    sys.exit(bool(main(sys.argv[1:] or [code for code in LANGUAGES if code != "en"])))
