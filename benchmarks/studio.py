"""The studio's first page and its edits, as multiples of the import floor in the same run.

Run it with `make bench`. It exits with 1 if a target is missed. Name games to time only those.
With `--cpu`, on Linux, the server's processor time is counted, which suits a busy machine.
"""

import json
import os
import re
import resource
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random
from urllib.request import ProxyHandler, Request, build_opener

from speed import FLOOR, GAMES

EDITS, WARM_UP = 7, 1
EDIT_TARGET, FIRST_PAGE_TARGET = 0.5, 2
LIST_GAMES = ("bingo", "dominoes", "loop", "memory")
STARTERS = (
    *("snail-rally", "treasure-island", "goose-chase", "market-day", "mountain-post", "pond-dash"),
    *("quiz-wheel", "rainbow-reef", "wild-isle", "rock-pool", "teddy-picnic"),
)
WITHOUT_SPACES = (*LIST_GAMES, "rock-pool", "teddy-picnic")
IS_CPU = "--cpu" in sys.argv


class Server:
    def __init__(self, process):
        self.pid, self.address = process.pid, process.stdout.readline().split()[-1].rstrip("/")
        self._opener = build_opener(ProxyHandler({}))

    def clock(self):
        if not IS_CPU:
            return time.perf_counter()
        user, system = Path(f"/proc/{self.pid}/stat").read_text().split()[13:15]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def get(self, path, body=None):
        sent = body and json.dumps(body).encode()
        request = Request(self.address + path, sent, {"Content-Type": "application/json"})
        with self._opener.open(request) as reply:
            return reply.read()

    def job(self, path, body):
        job = json.loads(self.get(path, body))
        while not job["done"]:
            job = json.loads(self.get(f"/api/jobs/{job['id']}"))
        return job["result"]


@contextmanager
def cold_server():
    with tempfile.TemporaryDirectory() as folder:
        command = ["-m", "printplay", "studio", "--no-browser", "--port", "0", "--projects", folder]
        with subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE, text=True) as run:
            try:
                yield Server(run)
            finally:
                run.terminate()


def floor():
    def clock():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime if IS_CPU else time.perf_counter()

    start = clock()
    subprocess.run([sys.executable, *FLOOR], check=True)
    return clock() - start


def first_page(server):
    """All that a browser fetches before the last picture, one after another. It paints nothing."""
    start = server.clock()
    wanted = re.findall(r'(?:href|src)="(/[^"]+)"', server.get("/").decode())
    for path in wanted:  # which grows
        content = server.get(path)
        if path.endswith(".js"):
            names = re.findall(r'from "\./([\w-]+\.js)"', content.decode())
            wanted += sorted({f"/static/js/{name}" for name in names} - set(wanted))
    server.get("/api/recent")
    for tile in json.loads(server.get("/api/first-page"))["tiles"]:
        server.get(tile["picture"])
    return server.clock() - start


def edit_time(server, game, starter, paints=False):
    """The median of different edits: a space's kind, or the title of a game that has no board.

    If it `paints`, the kind is set by the designer's brush.
    """
    made = json.loads(server.get("/api/projects", {"game": game, "seed": 7}))
    address, rng, times = f"/api/projects/{made['id']}", Random(1 + paints), []

    def act(**action):
        return server.job(f"{address}/actions", {"id": secrets.token_hex(8), "action": action})

    def actions(shown):
        if (starter or game) in WITHOUT_SPACES:
            path = ["game" if starter else "board", "title"]
            for n in range(EDITS + WARM_UP):
                yield {"type": "set", "path": path, "value": f"Week {n}"}
        for space in rng.sample(spaces := shown["view"]["spaces"], len(spaces)):
            asked = {"project": shown["project"], "space": space["id"]}
            for edit in server.job(f"{address}/queries/edits", asked)["edits"][:1]:
                if others := [value for value, _ in edit["choices"] if value != edit["value"]]:
                    change = {"key": edit["key"], "value": rng.choice(others)}
                    if paints:
                        stroke = {"spaces": [space["id"]], "kind": change["value"]}
                        yield {"type": "design", "command": "paint", "arguments": stroke}
                    else:
                        yield {"type": "edit", "space": space["id"], **change}

    shown = (act(type="start-from", name=starter) if starter else act(type="load"))["snapshot"]
    for action in actions(shown):
        start = server.clock()
        after = act(**action)["snapshot"]
        taken = server.clock() - start
        if after["project"] != shown["project"]:
            times.append(taken)
            act(type="undo")  # or the board would soon fail its check, which is quicker
        if len(times) == EDITS + WARM_UP:
            break
    return statistics.median(times[WARM_UP:])


def main():
    names = [name for name in sys.argv[1:] if name != "--cpu"]
    with cold_server() as server:
        floors, rows = [floor()], [("the first page", first_page(server), FIRST_PAGE_TARGET)]
        for name in names or (*GAMES, *STARTERS, *LIST_GAMES):
            game, starter = ("custom", name) if name in STARTERS else (name, None)
            rows.append((f"an edit of {name}", edit_time(server, game, starter), EDIT_TARGET))
            if starter and name not in WITHOUT_SPACES:
                rows.append((f"painting {name}", edit_time(server, game, name, True), EDIT_TARGET))
            floors.append(floor())
    usual = statistics.median(floors)
    print(f"{'import floor':<32}{usual:6.2f} s")
    for name, taken, target in rows:
        verdict = "met" if taken / usual < target else "MISSED"
        print(f"{name:<32}{taken:6.2f} s {taken / usual:5.2f} × floor  target {target}: {verdict}")
    return any(taken / usual >= target for _, taken, target in rows)


if __name__ == "__main__":
    sys.exit(main())
