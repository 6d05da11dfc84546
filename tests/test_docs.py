import re
import shlex
from pathlib import Path

import pytest
from support import ROOT, run

pytestmark = pytest.mark.usefixtures("reused_work")

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# A block with a title is a file that the page's commands use.
BLOCK = re.compile(r'```(\w+)(?: title="(.+?)")?\n(.*?)```', re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_examples_work(page):
    text = page.read_text(encoding="utf-8")
    for link in re.findall(r"\]\(([^)#]+)", text):
        assert (page.parent / link).exists(), link
    for language, file, code in BLOCK.findall(text):
        if file:
            Path(file).write_text(code, encoding="utf-8")
        elif language == "python":
            exec(code, {})
        elif language == "toml":
            Path("example.toml").write_text(code, encoding="utf-8")
            run("check", "example.toml")
        else:
            for command in re.findall(r"^printplay (.*)", code, re.MULTILINE):
                run(*shlex.split(command, comments=True))
