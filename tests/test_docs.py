import re
import runpy
import shlex
from pathlib import Path

import pytest
from support import ROOT, run

pytestmark = pytest.mark.usefixtures("reused_work")

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = runpy.run_path(str(ROOT / "docs" / "examples.py"))  # which explains the blocks' tags


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_examples_work(page, request):
    if not page.name.startswith("own-"):  # other tests time the built-in games
        request.getfixturevalue("untimed")
    text = page.read_text(encoding="utf-8")
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", text)  # code may show Markdown's own links
    for file, anchor in re.findall(r"\]\((?!https://)([^)#]*)#?([^)]*)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors_in(target), f"{file}#{anchor}"
    printed = ""
    for language, tag, code in EXAMPLES["blocks"](text):
        if tag == "output":
            for line in code.splitlines():
                assert line.strip() in printed
        elif tag in ("title", "edit", "slow"):
            continue
        elif language == "python":
            exec(code, {})
        elif language == "toml":
            Path("example.toml").write_text(code, encoding="utf-8")
            run("check", "example.toml")
        else:
            for command in EXAMPLES["commands"](code):
                words = shlex.split(command, comments=True)
                printed = run(*words, status=int(tag == "fails")).output
