"""A seeded random walk through the studio, by a user who never waits.

Which actions a Stop or a restart catches depends on timing. What must hold at the end does not.
"""

import random
import tomllib
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit

from browsing import (
    downloaded,
    folder_of,
    press,
    same_as_its_command,
    small_laptop,
    state_of,
    studio,
)
from playwright.sync_api import TimeoutError as NotThere
from playwright.sync_api import expect
from support import all_text

import printplay
from printplay.games.registry import game_for

WORDS = ["otter", "heron", "newt", "vole", "stoat", "mink", "perch", "reed"]
# Where project.toml keeps what each control shows.
ON_MAKE = {"Title": "board.title", "Board number": "board.seed", "Theme": "theme"}
ON_PRINT = {"Paper": "print.paper", "Ink": "print.ink", "Margin": "print.margin"}
IS_IDLE = """async () => {
    const { now, until } = await import("/static/js/store.js");
    await until(({ pending, snapshot, error }) => !pending.length && (snapshot || error));
    return Boolean(now().snapshot);
}"""


class Walk:
    """`typed` has the values that nothing since can have taken back."""

    def __init__(self, browser, game, seed):
        self.random, self.game, self.typed, self.steps = random.Random(seed), game, {}, []
        self.server = ExitStack()
        self.address = self.server.enter_context(studio())
        self.page, self.errors = small_laptop(browser), []
        self.page.on("pageerror", lambda error: self.errors.append(error))

    def run(self, length):
        moves = [self.undo, self.redo, self.stop, self.reload, self.restart, self.favourite]
        moves += [self.another, self.number, self.theme, self.words, self.title, self.margin]
        moves += [self.edit, self.edit, self.edit, self.paper, self.undo, self.stop]
        with self.server, self.page.context:
            self.page.goto(f"{self.address}#/make/{self.game}")
            self.page.locator(".stage img").wait_for()
            try:
                while len(self.steps) < length:
                    for move in self.random.sample(moves, len(moves))[: length - len(self.steps)]:
                        self.steps.append(move.__name__)
                        move()
                self.tidy_up()
                self.require_agreement()
            except Exception as error:
                error.add_note(f"After: {', '.join(self.steps)}")
                raise

    def go(self, step):
        """By the address, since the Print button would refuse a board that fails its check."""
        self.page.evaluate("(to) => (location.hash = location.hash.replace(/[^/]*$/, to))", step)
        name = {"make": "How the board is made", "print": "How to print"}[step]
        again = self.page.get_by_role("heading", name="The project is not open")
        self.page.get_by_label(name).or_(again).wait_for()
        if again.count():  # its opening was stopped
            press(self.page, "Try again")
            self.page.get_by_label(name).wait_for()

    def control(self, label):
        self.go("print" if label in ON_PRINT else "make")
        self.page.evaluate(
            "() => document.querySelectorAll('aside details').forEach((d) => (d.open = true))"
        )
        return self.page.get_by_label(label, exact=True)

    def fill(self, label, text, finished=0.5):
        """`finished` is the chance that the control is then left."""
        if (control := self.control(label)).count():
            control.fill(text)
            self.typed[label] = text
            if self.random.random() < finished:
                control.press("Tab")

    def choose(self, label, values):
        if (control := self.control(label)).count():
            self.typed[label] = self.random.choice(values)
            control.select_option(self.typed[label])

    def click(self, name):
        """Even if it is off or covered, as it may be by the time that a real click lands."""
        self.go("make")
        for button in self.page.get_by_role("button", name=name, exact=True).all()[:1]:
            button.dispatch_event("click")

    def forget(self, labels):
        self.typed = {label: text for label, text in self.typed.items() if label not in labels}

    def title(self):
        self.fill("Title", f"{self.random.choice(WORDS).title()} Race")

    def words(self):
        self.fill("Words for the spaces", "\n".join(self.random.sample(WORDS, 3)))

    def number(self):
        self.fill("Board number", self.random.choice(["3", "4", "5", "many"]))
        self.forget(["Board number"])  # an edited board asks first, and may not be answered

    def theme(self):
        self.choose("Theme", list(state_of(self.page)["catalogue"]["games"][self.place]["themes"]))

    @property
    def place(self):
        return [info.name for info in printplay.list_games()].index(self.game)

    def paper(self):
        self.choose("Paper", ["a4", "letter"])
        self.choose("Ink", ["", "saver"])

    def margin(self):
        self.fill("Margin", self.random.choice(["7", "8"]))

    def edit(self):
        self.go("make")
        spaces = self.page.locator(".space")
        if not (count := spaces.count()):
            return
        # The board may be replaced at any moment, and its controls with it.
        with suppress(NotThere):
            spaces.nth(self.random.randrange(count)).dispatch_event("click", timeout=2_000)
            self.page.locator(".editor:not(.stale) h2").wait_for(timeout=5_000)
            label, kind = (self.page.get_by_label(name, exact=True) for name in ("Label", "Kind"))
            if label.count():
                self.forget(["Words for the spaces"])
                label.fill(self.random.choice(WORDS), timeout=2_000)
            elif kind.count():
                index = self.random.randrange(kind.locator("option").count() or 1)
                kind.select_option(index=index, timeout=2_000)

    def another(self):
        self.click("Another")

    def favourite(self):
        """In the middle of typing a title, which the favourite must have."""
        self.fill("Title", title := f"Step {len(self.steps)}", finished=0)
        self.click("Favourite")
        if self.typed.get("Title") == title:
            assert self.settle()["snapshot"]["project"]["favourites"][-1].get("title") == title

    def undo(self):
        self.click("Undo")
        self.forget(set(self.typed) - set(ON_PRINT))

    def redo(self):
        self.click("Redo")
        self.forget(set(self.typed) - set(ON_PRINT))

    def stop(self):
        """Of a new board, unless what came before it is still running."""
        self.another()
        waiting = [each.get("control") for each in state_of(self.page)["pending"]]
        self.page.evaluate("() => document.querySelector('.statuses .busy button')?.click()")
        if any(waiting):
            self.typed = {}

    def reload(self):
        """In the middle of typing a margin that the project has not had before."""
        self.fill("Margin", margin := f"7.{len(self.steps)}", finished=0)
        self.page.reload()
        self.page.locator(".bench").wait_for()
        assert self.settle()["snapshot"]["project"]["print"].get("margin") == margin

    def restart(self):
        self.server.close()
        self.server.enter_context(studio(port=urlsplit(self.address).port))

    def settle(self):
        self.page.evaluate("() => document.activeElement.blur()")
        if not self.page.evaluate(IS_IDLE):
            self.go("make")
        return state_of(self.page)

    def tidy_up(self):
        """Give up what was refused, and undo until the board passes its check."""
        self.go("make")
        while True:
            state = self.settle()
            if state["question"]:
                self.click("Keep this one")
            elif refused := state["snapshot"]["refused"]:
                # A space may have been typed for just as its board was replaced.
                assert all(r["value"] == "many" or r["path"][0] == "space" for r in refused), (
                    refused
                )
                self.control("Board number")
                self.click("Put back")
            elif state["snapshot"]["view"]["problems"]:
                self.undo()
            else:
                return

    def require_agreement(self):
        page, folder = self.page, folder_of(self.page)
        saved = tomllib.loads((folder / "project.toml").read_text(encoding="utf-8"))
        board = printplay.load(folder / "layout.toml")
        theme, printing = saved.get("theme", "default"), saved["print"]

        # The screen's board is the saved one.
        game = game_for(board)
        look = game.theme(theme).theme
        names = {f"Space {game.space_name(board, space, look)}" for space in board.graph}
        shown = page.locator(".space").evaluate_all("all => all.map((each) => each.ariaLabel)")
        assert set(shown) <= names and len(shown) == len(game.preview(board, look).spots)
        assert state_of(page)["snapshot"]["project"]["board"]["layout"] == (
            folder / "layout.toml"
        ).read_text(encoding="utf-8")

        # The forms show what is saved, and that is what was typed.
        values = {label: _saved_value(saved, key) for label, key in (ON_MAKE | ON_PRINT).items()}
        listed = folder / "words.txt"
        values["Words for the spaces"] = (
            listed.read_text(encoding="utf-8") if listed.exists() else ""
        )
        for label, value in sorted(values.items(), key=lambda pair: pair[0] in ON_PRINT):
            if (control := self.control(label)).count():
                expect(control).to_have_value(value or ("default" if label == "Theme" else ""))
        assert {
            label: values[label] or "default" * (label == "Theme") for label in self.typed
        } == self.typed

        # The PDF is that of the saved files, and of the command that is shown.
        kit = downloaded(page, "Download the PDF")
        built = printplay.build(
            folder / "layout.toml", "direct", theme=theme, formats="pdf", **printing
        )
        assert Path("direct", "kit.pdf").read_bytes() == kit.read_bytes()
        text = all_text(kit)
        assert all(label in text for _, label in board.graph.nodes(data="label") if label)
        assert values["Title"] in ("", built.title)
        assert same_as_its_command(page, kit)
        assert not self.errors


def _saved_value(table, dotted):
    for key in dotted.split("."):
        table = table.get(key, {})
    return str(table or "")
