"""Running the studio as a user does, and driving a real Chromium through it."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import chdir, contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from support import run

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Fewer processes to start, and fewer messages between them.
    "--in-process-gpu",
    "--process-per-site",
    "--enable-features=NetworkServiceInProcess2",
    # Each new window would load the address bar's menus, which are web pages and cost more than
    # ours. This replaces Playwright's own list, so it repeats those that matter here.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,Translate",
]
PASSES = "It passes its check"
SAME_SEEDS = "let n = 0; Math.random = () => (++n % 997) / 1000;"
# In the page, since one `page.route` turns the cache off and sends every request through Python.
CANNED = """{
    const real = window.fetch;
    window.canned ??= {};
    window.fetch = async (address, request) => {
        const reply = canned[Object.keys(canned).find((end) => address.endsWith(end))];
        return reply ? Response.json(reply) : real(address, request);
    };
}"""
NO_ARTWORK = """{
    const real = URL.createObjectURL, type = "image/svg+xml";
    const blank = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"/>';
    URL.createObjectURL = (blob) =>
        real(blob.type === type && !window.hasArtwork ? new Blob([blank], { type }) : blob);
}"""

expect.set_options(timeout=60_000)


@contextmanager
def studio(projects="projects", port=0, arguments=(), is_quick=False):
    """Its address."""
    program = [Path(__file__).with_name("quick_studio.py")] if is_quick else ["-m", "printplay"]
    command = [sys.executable, *program, "studio", "--no-browser"]
    command += ["--port", str(port), "--projects", str(projects), *arguments]
    environment = {**os.environ, "LC_ALL": "C"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


@contextmanager
def chromium():
    # The shell is the same engine without a window's furniture, and takes far less time.
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    if not program:
        stop = pytest.fail if os.environ.get("PRINTPLAY_NEEDS_BROWSER") else pytest.skip
        stop("the studio's browser tests need chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


def small_window(browser, has_artwork=False):
    """Boards are blank under their spaces, unless asked for: painting them is slow."""
    size = {"width": 1280, "height": 720}
    window = browser.new_context(viewport=size, reduced_motion="reduce")
    window.set_default_timeout(60_000)
    window.add_init_script(SAME_SEEDS + CANNED + NO_ARTWORK * (not has_artwork))
    return window


def small_laptop(browser, has_artwork=False):
    return small_window(browser, has_artwork).new_page()


def press(page, name):
    found = page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name))
    if name == "Save":  # the step's own, and not the header's Save project
        found = found.filter(has_not_text="Save project")
    found.first.click()


def settled(page):
    expect(page.locator(".status.busy, .stale")).to_have_count(0)


def downloaded(page, name):
    with page.expect_download() as waiting:
        press(page, name)
    file = Path("downloads", waiting.value.suggested_filename)
    waiting.value.save_as(file)
    return file


def enter(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.get_by_label(label, exact=True).press("Enter")


def from_now_on(page, script):
    page.add_init_script(script)
    page.evaluate(script)


def answer(page, replies):
    """Requests whose addresses end so get those replies, and never reach the studio."""
    from_now_on(page, f"Object.assign((window.canned ??= {{}}), {json.dumps(replies)})")


def skip_queries(page, *kinds):
    """They give nothing, since they are slow and not what is tested."""
    answer(page, {f"/queries/{kind}": {"done": True} for kind in kinds})


def allow_queries(page, *kinds):
    answer(page, {f"/queries/{kind}": None for kind in kinds})


def kit_request(page):
    """A context that waits for the page to ask for a kit, which is not made."""
    page.route("**/queries/kit", lambda route: route.fulfill(json={"done": True}))
    return page.expect_request("**/queries/kit")


def store_of(page):
    return page.evaluate_handle("import('/static/js/store.js')")


def state_of(page):
    return store_of(page).evaluate("store => store.now()")


def folder_of(page):
    return Path(state_of(page)["snapshot"]["folder"])


def same_as_its_command(page, pdf):
    """Whether the command that the page shows, run in the project's folder, makes that file."""
    settled(page)
    _, *words = shlex.split(page.locator("code").inner_text())
    out = Path("output").resolve()
    with chdir(folder_of(page)):
        run(*words, "--format", "pdf", "-o", out)
    return (out / pdf.name).read_bytes() == pdf.read_bytes()


def require_usable(page):
    unlabelled = """() =>
        [...document.querySelectorAll("input:not([hidden]), select, textarea, button")]
        .filter((c) => !(c.labels.length || c.ariaLabel || (c.type === "button" && c.textContent)))
        .map((c) => c.outerHTML)"""
    assert not page.evaluate(unlabelled)
    assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")


def small_race(page):
    """Opens a race of 12 spaces, which is quick to draw. Gives its plain spaces."""
    skip_queries(page, "playtest", "thumbnail", "sizes")
    press(page, "Your own race")
    enter(page, "Spaces", "12")
    expect(page.get_by_text("12 spaces")).to_be_visible()
    return page.get_by_role("button", name="(Path)")


def space(page, number):
    return page.get_by_role("button", name=f"Space {number} (")


def tiles(page):
    names = page.locator(".space").evaluate_all("all => all.map((each) => each.ariaLabel)")
    return {
        int(n): kind for n, kind in (re.match(r"Space (\d+) \((.*?)\)", s).groups() for s in names)
    }
