"""Draws the pictures in the README and the docs. Run it with `make previews`.

To draw only some, name their functions: `python docs/make_previews.py starters races`.
"""

import re
import shlex
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import networkx as nx
import pypdfium2
from PIL import Image, ImageOps

import printplay
from examples import blocks, commands
from printplay.games.custom.paths import names_in

ROOT = Path(__file__).resolve().parent.parent
PREVIEWS = ROOT / "output" / "previews"
GAP = 12
JPEG = {"quality": 74, "optimize": True, "progressive": True}


def pages(pdf, height):
    document = pypdfium2.PdfDocument(Path(pdf).read_bytes())
    return [page.render(scale=height / page.get_height()).to_pil() for page in document]


def save(name, pictures, columns):
    save_rows(name, [pictures[n : n + columns] for n in range(0, len(pictures), columns)])


def save_rows(name, rows):
    width = max(sum(picture.width + GAP for picture in row) for row in rows)
    heights = [max(picture.height for picture in row) + GAP for row in rows]
    table = Image.new("RGB", (width + GAP, sum(heights) + GAP), "#d9d4c7")
    for index, row in enumerate(rows):
        left = GAP
        for picture in row:
            drop = (heights[index] - GAP - picture.height) // 2
            table.paste(picture, (left, GAP + sum(heights[:index]) + drop), picture.convert("RGBA"))
            left += picture.width + GAP
    table.save(PREVIEWS / f"{name}.jpg", **JPEG)


def singles(folder, template, numbers, pixels_per_mm):
    """Some of a starter's cards."""
    rows, dpi = ROOT / "templates" / "starters" / f"{template}.csv", round(pixels_per_mm * 25.4)
    deck = printplay.cards(rows, folder, template=template, rows=numbers, formats="faces", dpi=dpi)
    return [Image.open(file).convert("RGBA") for file in deck.files if "front" in file.name]


def decks(folder):
    guide = (ROOT / "docs" / "cards.md").read_text(encoding="utf-8")
    for name, text in re.findall(r'title="(.+?)"\n(.*?)```', guide, re.DOTALL):
        (folder / name).write_text(text, encoding="utf-8")
    sheets = []
    for template in (None, folder / "gingham.toml"):
        printplay.cards(folder / "picnic.csv", folder, template=template, paper="a4")
        sheets += pages(folder / "cards.pdf", 760)
    save("cards", sheets, 2)
    upright = {"basic": [2], "creature": [2, 3], "plain": [2], "playing": [2, 3]}
    low = {"event": [2, 3], "flash": [2], "token": [2, 4, 5, 6]}
    rows = [
        [card for name, numbers in kinds.items() for card in singles(folder, name, numbers, 3.4)]
        for kinds in (upright, low)
    ]
    save_rows("templates", rows)


def hexagons(folder):
    sheets = []
    for template in ("hex", "hex-tile"):
        rows = ROOT / "templates" / "starters" / f"{template}.csv"
        printplay.cards(rows, folder, template=template, paper="a4")
        sheets += pages(folder / "cards.pdf", 760)
    save("hexagons", sheets, 2)


def games(folder):
    printplay.build("choppah", folder, seed=7, paper="a4", formats="pdf")
    save("choppah-kit", pages(folder / "kit.pdf", 520), 3)
    printplay.build("choppah", folder, seed=7, theme="pirates", paper="a4", formats="pdf")
    save("pirates", pages(folder / "kit.pdf", 480)[:4], 4)
    maps = []
    for layout in next(game for game in printplay.list_games() if game.name == "choppah").layouts:
        printplay.build(layout, folder, paper="a4", only="map", formats="pdf")
        maps += pages(folder / "kit.pdf", 480)
    save("choppah-maps", maps, 4)

    def board(source, **flags):
        printplay.build(source, folder, paper="a4", formats="pdf", **flags)
        return pages(folder / "board.pdf", 520)

    orbit, comet = board("captain-america-orbit"), board("captain-america-comet")
    save("poster", pages(folder / "kit.pdf", 480)[:4], 4)
    save("captain-america", orbit + comet, 2)
    rings = [
        board("capital-punishment-rotunda", theme=name)[0] for name in ("default", "classroom")
    ]
    save("capital-punishment", rings, 2)
    cities = board("batman-gotham")
    save("batman", cities + pages(folder / "kit.pdf", 520)[5:7], 3)
    webs = board("spider-man-midtown")
    kit = pages(folder / "kit.pdf", 520)
    save("spider-man", [*webs, kit[5], kit[9]], 3)
    printplay.playtest("batman-gotham", players=4, seed=1, report=folder / "r.pdf", paper="letter")
    save("report", pages(folder / "r.pdf", 760), 2)


def ranking(folder):
    paths = printplay.generate_many("choppah", 500, seed=1)
    best = printplay.rank(paths, "fairness", best=6, players=4, seed=1)
    save("ranking", pages(printplay.gallery(best, folder / "best.pdf", paper="letter"), 900), 1)


def comparison(folder):
    report = folder / "comparison.pdf"
    trying = {"mud": [0, 2, 5]}
    printplay.compare("choppah", trying=trying, players=3, seed=7, report=report, paper="letter")
    save("comparison", pages(report, 1_100), 2)


def printing(folder):
    def sheets(file, height, **flags):
        printplay.build(
            flags.pop("source", "choppah-switchback"), folder, paper="a4", formats="pdf", **flags
        )
        return pages(folder / file, height)

    inks = ("full", "saver", "bw")
    save(
        "inks",
        [sheets("board.pdf", 360, source="captain-america-orbit", ink=ink)[0] for ink in inks],
        3,
    )
    duplex, fold = (sheets("kit.pdf", 480, only="cards", backs=b) for b in ("duplex-long", "fold"))
    save("backs", [*duplex[:2], fold[0]], 3)
    box = sheets("box.pdf", 480, only="cards", tuck_box=True)
    save("calibration", pages(printplay.calibrate(folder, paper="a4"), 480) + box, 3)


def races(folder):
    def board(source, **flags):
        printplay.build(source, folder, paper="a4", formats="pdf", **flags)
        return pages(folder / "board.pdf", 400)[0]

    boards = [board("race-hundred")]
    boards += [
        board("race", theme=t, seed=n) for n, t in enumerate(("space", "ocean", "castle"), 2)
    ]
    save(
        "race", [*boards, board("race-blank", ink="bw"), board("race-one-sheet", theme="jungle")], 3
    )
    guide = (ROOT / "docs" / "teachers.md").read_text(encoding="utf-8")
    (folder / "words.txt").write_text(re.search(r'txt"\n(.*?)```', guide, re.DOTALL)[1], "utf-8")
    whole = board("race", words=folder / "words.txt", students=28, ink="bw", seed=13)
    kit = pages(folder / "kit.pdf", 400)
    save("class", [kit[0], whole, kit[2], kit[-2]], 4)


def classroom(folder):
    guide = (ROOT / "docs" / "classroom.md").read_text(encoding="utf-8")
    pairs = re.search(r'txt"\n(.*?)```', guide, re.DOTALL)[1]

    def kit(game, words, height, **flags):
        (file := folder / "pairs.txt").write_text(words, "utf-8")
        printplay.build(game, folder, words=file, seed=1, paper="a4", formats="pdf", **flags)
        return pages(folder / "kit.pdf", height)

    bingo = kit("bingo", pairs, 560, students=28, title="French Bingo")
    save("bingo", [*bingo[:2], bingo[8], bingo[-1]], 4)
    more = "lion tiger bee snake fox bear panda zebra crab snail koala camel"
    animals = re.sub(r".*\| ", "", pairs) + more.replace(" ", "\n")
    sheets = [
        kit("dominoes", animals, 700, pictures=True, only="tiles"),
        kit("loop", pairs, 700, theme="ocean", only="cards"),
        kit("memory", pairs, 700, pictures=True, theme="space", only="cards"),
    ]
    save("classroom", [each[0] for each in sheets], 3)


def follow(page):
    """Do what the page says, in the current folder, and yield each block once it is done."""
    program = Path(sys.executable).with_name("printplay")
    for _, tag, code in blocks((ROOT / page).read_text(encoding="utf-8")):
        for command in commands(code):
            subprocess.run([program, *shlex.split(command)], check=tag != "fails")
        yield code


def own_games(folder):
    def board(source, height, **flags):
        printplay.build(source, "drawn", paper="a4", formats="pdf", **flags)
        return pages("drawn/board.pdf", height)[0]

    def kit(height):
        return pages("output/kit.pdf", height)

    with chdir(folder):
        for code in follow("README.md"):
            if "build moon-dash" in code:
                front, *_, rules = kit(560)
                save("own-game", [front, *pages("output/board.pdf", 560), rules], 3)
                break
        steps = []
        for code in follow("docs/own-games.md"):
            if code == "printplay build honey-run.toml\n":
                save("own-first-kit", kit(440), 4)
            elif code.startswith(("[spaces.breeze]", "[board]")):
                steps.append(board("honey-run.toml", 420))
            elif "--theme garden" in code:
                front, _, *rest = kit(480)
                save_rows("own-kit", [[front, *pages("output/board.pdf", 480)], rest])
        save("own-fork", steps, 2)
        themes = enumerate(("jungle", "ocean", "castle"), 1)
        variants = [board(f"output/honey-trail-{n}.toml", 330, theme=t) for n, t in themes]
        save("own-variants", variants, 3)


def own_cross(folder):
    printplay.build("custom-pond-dash", folder / "cross", paper="a4", formats="pdf")
    save("own-cross", pages(folder / "cross" / "board.pdf", 640), 1)


def own_maps(folder):
    text = (ROOT / "docs" / "own-boards.md").read_text(encoding="utf-8").partition("## Map")[2]
    (game := folder / "map.toml").write_text(text.split("```")[1].removeprefix("toml"), "utf-8")
    for name, source in (("map", game), ("pins", "custom-mountain-post")):
        printplay.build(source, folder / name, paper="a4", formats="pdf")
        save(f"own-{name}", pages(folder / name / "board.pdf", 640), 1)


def own_parts(folder):
    with chdir(folder):
        list(blocks((ROOT / "docs" / "own-parts.md").read_text(encoding="utf-8")))
    printplay.build(folder / "harbour.toml", folder, paper="a4", formats="pdf")
    front, *sheets = pages(folder / "kit.pdf", 520)
    save("own-parts", [front, *sheets[:5]], 3)


def any_graph(folder):
    boards = [
        ("winding", "start 1..8 ford a1..a4 inn 9..30 finish", "ford b1..b9 inn", "15 c1..c7 22"),
        ("winding", "start 1..34 finish", "4 a1..a16 18", "a3 b1..b6 a11", "22 c1..c5 30"),
        nx.convert_node_labels_to_integers(nx.grid_2d_graph(4, 6)),
        ("spiral", "start 1..56 finish", "8 a1..a5 14", "30 b1..b4 37"),
        ("ring", "start 1..35 start", "5 a1..a3 14", "22 b1..b4 32"),
        (
            "winding",
            "start 1..30 finish",
            "3 a1..a5 17",
            "8 b1..b5 22",
            "12 c1..c5 27",
            "29 d1..d3 2",
        ),
    ]
    spaces = {
        "breeze": {"count": 3, "do": "forward 2"},
        "mud": {"count": 3, "do": "miss a turn"},
    }
    themes, pictures = ("default", "jungle", "castle", "ocean", "space", "default"), []
    for graph, theme in zip(boards, themes, strict=True):
        keys = {"title": "Willow Walk", "spaces": spaces}
        if isinstance(graph, tuple):
            (keys["shape"], *paths), graph = graph, nx.DiGraph()
            for path in paths:
                nx.add_path(graph, names_in(path))
        board = printplay.from_graph(graph, **keys)
        printplay.build(board, folder, theme=theme, paper="a4", only="board", formats="pdf")
        pictures += pages(folder / "board.pdf", 400)
    save("own-graphs", pictures, 3)


def own_boards(folder):
    for name, layout in (("square", "market-day"), ("wheel", "quiz-wheel"), ("hexes", "wild-isle")):
        printplay.build(f"custom-{layout}", folder, paper="a4", only="board", formats="pdf")
        save(f"own-{name}", pages(folder / "board.pdf", 800), 1)


def starters(folder):
    guide = (ROOT / "docs" / "starters.md").read_text(encoding="utf-8")
    for name in re.findall(r"starter-([\w-]+)\.jpg", guide):
        out = folder / name
        printplay.build(f"custom-{name}", out, paper="a4", formats="pdf,faces", dpi=60)
        if (out / "board.pdf").exists():
            (picture,) = pages(out / "board.pdf", 600)
        else:
            picture = spread([Image.open(file) for file in sorted(out.glob("faces/*-front-*"))])
        padded = ImageOps.pad(picture.convert("RGB"), (400, 300), color="white")
        padded.save(PREVIEWS / f"starter-{name}.jpg", **JPEG)


def spread(cards):
    """The first eight, in two rows."""
    width, height = (side + GAP for side in cards[0].size)
    table = Image.new("RGB", (4 * width + GAP, 2 * height + GAP), "white")
    for number, card in enumerate(cards[:8]):
        table.paste(card, (GAP + number % 4 * width, GAP + number // 4 * height))
    return table


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for draw in (
            games,
            decks,
            hexagons,
            ranking,
            comparison,
            printing,
            races,
            classroom,
            any_graph,
            own_boards,
            own_games,
            own_cross,
            own_maps,
            own_parts,
            starters,
        ):
            if draw.__name__ in sys.argv[1:] or not sys.argv[1:]:
                draw(Path(scratch))
