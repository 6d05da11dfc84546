"""The studio's server through its own routes, with no socket and no browser."""

import io
import secrets
from pathlib import Path

from printplay.cli.settings import settings_file
from printplay.studio.app import make_app
from printplay.studio.jobs import Jobs
from printplay.studio.project.library import Library
from printplay.studio.usual_settings import UsualSettings
from printplay.studio.workspace import Workspace

HOME = "http://127.0.0.1:8642"


class Studio:
    """It keeps its projects in ./projects, so a second one is the first started again."""

    def __init__(self, **settings):
        scratch = Path(f"scratch-{secrets.token_hex(4)}").resolve()
        scratch.mkdir()
        usual = UsualSettings(settings_file())
        if settings:
            usual.save(settings)
        library = Library(Path("projects").resolve(), usual)
        self.web = make_app(8642, library, Workspace(scratch), Jobs()).test_client()

    def ask(self, path, method="GET", **more):
        return self.web.open(path, method=method, base_url=HOME, **more)

    def upload(self, files):
        sent = [(io.BytesIO(c.encode() if isinstance(c, str) else c), n) for n, c in files.items()]
        return self.ask("/api/uploads", "POST", data={"file": sent}).json

    def job(self, path, body):
        job = self.ask(path, "POST", json=body).json
        while job.get("done") is False:
            job = self.ask(f"/api/jobs/{job['id']}").json
        return job.get("result") or job

    def new(self, game, seed=1):
        made = self.ask("/api/projects", "POST", json={"game": game, "seed": seed}).json
        return OpenProject(self, made["id"])

    def opening(self, game, files):
        """A project of that game, which is then given those files."""
        project = self.new(game)
        project.add(files)
        return project


class OpenProject:
    """`shown` is the last snapshot, and `reply` all that the last action gave."""

    def __init__(self, studio, key):
        self.studio, self.address = studio, f"/api/projects/{key}"
        self.act("load")

    def act(self, kind, **fields):
        action = {"type": kind, **{key.replace("_", "-"): v for key, v in fields.items()}}
        body = {"id": secrets.token_hex(8), "action": action}
        self.reply = self.studio.job(f"{self.address}/actions", body)
        self.shown = self.reply.get("snapshot") or self.shown
        return self.reply

    def set(self, path, value, **more):
        """Why the value was refused, or ''."""
        self.act("set", path=path.split("."), value=value, **more)
        refused = {".".join(each["path"]): each["message"] for each in self.shown["refused"]}
        return refused.get(path, "")

    def add(self, files):
        return self.act("add-files", **self.studio.upload(files))

    def query(self, kind, **fields):
        body = {"project": self.shown["project"], **fields}
        return self.studio.job(f"{self.address}/queries/{kind}", body)

    def fetch(self, made, name):
        Path(name).write_bytes(self.studio.ask(f"/made/{made['build']}/{name}").data)
        return Path(name)

    @property
    def folder(self):
        return Path(self.shown["folder"])

    @property
    def board(self):
        return self.shown["project"]["board"]

    @property
    def view(self):
        return self.shown["view"]
