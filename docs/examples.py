"""The examples in a page of the manual, for the tests and for the pictures.

After its language, a code block may have one of these tags:

    title="FILE"  it is that file
    edit="FILE"   it changes that file, as the page tells the reader to
    fails         its commands exit with status 1
    slow          its commands are run by `make previews`, and not by the tests
    output        each of its lines was printed by the command before it
"""

import re
from pathlib import Path

BLOCK = re.compile(r'```(\w+)(?: (\w+)(?:="(.+?)")?)?\n(.*?)```', re.DOTALL)


def blocks(text):
    """Each block's language, tag and code. A file is written when its block is reached."""
    for language, tag, name, code in BLOCK.findall(text):
        if name:
            file = Path(name)
            whole = edited(file.read_text(encoding="utf-8"), code) if tag == "edit" else code
            file.write_text(whole, encoding="utf-8")
        yield language, tag, code


def commands(code):
    return re.findall(r"^printplay (.*)", code, re.MULTILINE)


def edited(text, change):
    """Each table or top key of the change replaces the one of its name, or goes at the end."""
    for part in change.strip().split("\n\n"):
        name = re.escape(part.split()[0])
        old = rf"^{name}\n(?:[^\[\n].*\n)*" if part.startswith("[") else rf"^{name} = .*\n"
        found = re.search(old, text, re.MULTILINE)
        text = text.replace(found[0], f"{part}\n", 1) if found else f"{text}\n{part}\n"
    return text
