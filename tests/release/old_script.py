"""A user's script, written from the reference of release 1.0. Never use anything newer here.

`python old_script.py save` fills the current folder with work. `use` opens that work, and
`rebuild` writes over it. Each leaves what it saw in STEP.json.
"""

import dataclasses
import json
import pickle
import shlex
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import entry_points
from pathlib import Path

import networkx as nx
from click.testing import CliRunner

import printplay

LISTS = {
    "words.txt": "otter\nheron\nvole\n",
    "quiz.txt": "Capital of Peru? | Lima\n7 x 8? | 56\n",
    "picnic.csv": "Name,Copies,Icon,Text\nSandwich,3,food,Score **2** :star:.\nWasp,2,bee,Drop.\n",
}
LAYOUTS = [
    "choppah",
    "choppah --set length=34 --set mud=3 --set tunnel=4 --set touching=forgiving",
    "choppah --set fit=9x9 --set spread=yes --set bends=8-12",
    "choppah --rounds 12 --players 3",
    "captain-america --set length=30 --set green=4 --set red=3 --set track=spiral",
    "batman --set city=small --set shortcuts=5 --set special=32",
    "spider-man --set side=7 --set maze=4 --set effort=3 --set reward=win",
    "capital-punishment --set tower=late",
    "race --set spaces=30 --set track=grid --set die=4 --set finish=bounce --set draw-a-card=3",
    "race --set one-sheet=yes --set blank=yes --set space-width=22",
    "race --set spaces=24 --fair",
]
INIT = "init deck --template creature"
JOBS = [
    "build layouts/1/choppah-3.toml --theme pirates -o kit",
    "build race --seed 1 --set spaces=16 --title Otters --words words.txt --questions quiz.txt"
    " --theme ocean --students 6 --group-size 3 --vary --worksheet --ink bw -o class",
    "build layouts/4/captain-america-3.toml --only board --board-size a3 --live-text -o poster",
    "cards deck/cards.csv --template deck/template.toml --backs fold --corners 3 -o deck/out",
    "cards picnic.csv --name Picnic --use title=Name --skip Icon --rows 2- --header"
    " --count-column Copies --encoding utf-8 --format pdf,svg,png,faces,tts --dpi 30 --tuck-box"
    " --thickness 0.4 --bleed 1/8in --gap 0.3cm --marks crop --card-size mini -o exports",
    "cards picnic.csv --shop tgc --allow-missing --tts-url https://example.org/picnic -o shop",
    "generate choppah --seed 1 --count 3 --gallery --theme pirates --paper letter -o gallery",
    "playtest choppah-short-hop --seed 1 --games 20 --report report.pdf --paper letter",
    "calibrate --backs duplex-short --margin 8 --back-offset 1,-1 -o printer",
]
OTHER_COMMANDS = [
    "games",
    "settings",
    "--version",
    "check --json cases/choppah-trap.toml missing.toml cases/choppah-legal.toml",
    "check cases/choppah-touching.toml",
    "playtest --json --games 1 --seed 1 --log choppah-short-hop",
    "playtest --json --games 5 --seed 1 --players 3 --bots random,sensible,random race-hundred",
    "playtest --json --games 5 --seed 1 --max-rounds 1 --seconds-per-turn 9 race-hundred",
    "playtest --json --games 2 --seed 1 --variant glow --jobs 1 batman-old-town",
    "playtest --json cases/choppah-trap.toml",
    "playtest --json missing.toml",
    "playtest --players 99 choppah-short-hop",
    "graph --format graphml choppah-short-hop",
    "generate choppah --set fit=3x3 -o none",
    "generate choppah --set colour=red -o none",
    "generate choppah --seed 1 --set length=12 --set tunnel=0 --fair --players 2 -o fair",
    "generate captain-america --seed 1 --minutes 10 --seconds-per-turn 12 -o timed",
    "build cases/choppah-trap.toml -o none",
    "build choppah --only nothing -o none",
    "cards missing.csv -o none",
]
(COMMAND,) = entry_points(group="console_scripts", name="printplay")


def command(line):
    done = CliRunner().invoke(COMMAND.load(), shlex.split(line), catch_exceptions=False)
    is_json = "--json" in line or (line.startswith("graph") and "graphml" not in line)
    lines = [done.stdout] if line.startswith("graph") else done.stdout.splitlines()
    printed = [json.loads(each) for each in lines] if is_json else None
    return {"status": done.exit_code, "json": printed, "said": done.output}


def plain(value):
    """As JSON, with the type of whatever JSON has no type for."""
    if isinstance(value, nx.Graph):
        return {"class": type(value).__name__, **plain(nx.node_link_data(value, edges="edges"))}
    if dataclasses.is_dataclass(value):
        return {each.name: plain(getattr(value, each.name)) for each in dataclasses.fields(value)}
    if isinstance(value, dict):
        return {str(key): plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return {"list" if isinstance(value, list) else "tuple": [plain(each) for each in value]}
    if isinstance(value, Path | range):
        return {type(value).__name__: str(value)}
    return value


def raised(job):
    try:
        job()
    except printplay.PrintplayError as error:
        kinds = "InputError", "ListError", "UnmetError", "CheckError"
        return {
            "kinds": [kind for kind in kinds if isinstance(error, getattr(printplay, kind))],
            "codes": [problem.code for problem in getattr(error, "problems", ())],
            "rows": [[each.row, each.column] for each in getattr(error, "faults", ())],
            "survives pickling": str(pickle.loads(pickle.dumps(error))) == str(error) != "",
        }


def save():
    for name, text in LISTS.items():
        Path(name).write_text(text, encoding="utf-8")
    lines = ["settings --paper a4 --margin 7 --back-offset 1.5,-2", INIT]
    lines += [f"generate {each} --seed 3 -o layouts/{n}" for n, each in enumerate(LAYOUTS)]
    return {line: command(line) for line in [*lines, *JOBS]}


def rebuild():
    return {line: command(line) for line in [INIT, *JOBS]}


def use():
    files = sorted(str(path) for path in Path().glob("layouts/**/*.toml"))
    files += ["class/layout.toml", "class/layouts/set-02.toml"]
    played = [f"playtest --json --games 3 --seed 1 {file}" for file in files if "-3." in file]
    lines = [*OTHER_COMMANDS, *played, *(f"check --json {file}" for file in files)]
    boards = {file: printplay.load(file) for file in files}
    return {
        "commands": {line: command(line) for line in lines},
        "same": {
            "graphs": {file: command(f"graph {file}")["json"] for file in files},
            "boards": plain(boards),
            "saved again": {
                file: plain(printplay.load(printplay.save(board, "again.toml", force=True)).graph)
                for file, board in boards.items()
            },
            "errors": errors(),
            "changed": changed_graphs(),
        },
        "alike": plain(calls()),
    }


def errors():
    Path("bad.csv").write_text("Name,Copies\nAnt,-4\n", encoding="utf-8")
    jobs = [
        lambda: printplay.load("missing.toml"),
        lambda: printplay.generate("chess"),
        lambda: printplay.generate("choppah", options={"fit": "3x3"}),
        lambda: printplay.playtest("cases/choppah-trap.toml"),
        lambda: printplay.playtest("choppah-short-hop", players=99),
        lambda: printplay.build("cases/choppah-trap.toml", "none"),
        lambda: printplay.cards("bad.csv", "none", count_column="Copies"),
        lambda: printplay.save(printplay.load("choppah-short-hop"), "words.txt"),
    ]
    return {str(number): raised(job) for number, job in enumerate(jobs)}


def changed_graphs():
    board = printplay.load("layouts/1/choppah-3.toml")
    copy = printplay.Board(board.game, board.graph.copy(), "Mine", 5, ("A note.",))
    verdicts = {"copied": printplay.check(copy)}
    blank = next(tile for tile, kind in copy.graph.nodes(data="kind") if kind == "blank")
    copy.graph.nodes[blank]["kind"] = "mud"
    verdicts["one more mud"] = printplay.check(copy)
    copy.graph.graph["house"] = {**copy.graph.graph["house"], "mud": 4}
    verdicts["declared"] = printplay.check(copy)
    copy.graph.remove_node(blank)
    verdicts["a gap"] = printplay.check(copy)
    return {name: [each.code for each in verdict.problems] for name, verdict in verdicts.items()}


def calls():
    board, shares = printplay.generate("choppah", seed=7, options={"fit": "9x9"}), []
    with ThreadPoolExecutor(2) as pool:
        result = printplay.playtest(board, games=20, seed=1, executor=pool, progress=shares.append)
    many = printplay.generate_many("race", 2, seed=1, options={"spaces": 12}, board_size="a4")
    order = printplay.Order(rounds=12, players=3, fair=False)
    Path("empty.pdf").touch()  # as tempfile.NamedTemporaryFile leaves it
    return {
        "games": {game.name: game for game in printplay.list_games()},
        "playtest": [result, result.as_dict(), shares[-1]],
        "log": printplay.play_log(board, seed=1),
        "verdict": printplay.check("cases/choppah-trap.toml"),
        "ordered": printplay.generate("choppah", seed=1, order=order).notes,
        "gallery": printplay.gallery(many, "empty.pdf", theme="space", paper="a4"),
        "calibrate": printplay.calibrate("sheet", paper="a4"),
        "kit": dataclasses.replace(
            printplay.build(board, "api", only=["die"], formats="pdf"), board=None, boards=()
        ),
        "deck": printplay.cards(Path("picnic.csv"), Path("api"), template="event", skip=["Icon"]),
    }


if __name__ == "__main__":
    seen = {"save": save, "use": use, "rebuild": rebuild}[sys.argv[1]]()
    Path(f"{sys.argv[1]}.json").write_text(json.dumps(seen, default=repr), encoding="utf-8")
