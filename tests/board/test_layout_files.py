"""Reading and writing the files that people edit."""

import json
from pathlib import Path
from random import Random

import pytest
from support import CASES, ROOT, edited, problems_of, run

import printplay

LEGAL = (CASES / "choppah-legal.toml").read_text(encoding="utf-8")
SAMPLES = sorted((ROOT / "tests" / "formats").glob("*.toml"))

_problems = {}


def written(content, name="board.toml"):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return name


@pytest.mark.parametrize(
    ("pattern", "replacement", "expected"),
    [
        ("^path", "pth", ["line 4", "'pth'", "Did you mean 'path'"]),
        ("^format", "fromat", ["line 2", "Did you mean 'format'"]),
        ("^path.*", "", ["'path'", "missing"]),
        ("^game.*", "", ["'game'", "missing"]),
        ('"choppah"', '"chopper"', ["line 3", "Did you mean 'choppah'"]),
        ("format = 1", "format = 2", ["line 2", "Upgrade"]),
        ("format = 1", "format = true", ["line 2", "format = 1"]),
        ('"vines"', '"vine"', ["line 5", "tile 3", "Did you mean 'vines'"]),
        ('"vines"', "4", ["line 5", "tiles[3]", "text in quotes"]),
        ("EEENN", "EEXNN", ["line 4", "step 3", "N, E, S or W"]),
        ("EEENN", "EEEN", ["line 4", "24 steps", "need 25"]),
        ('"choppah"', "“choppah”", ["line 3", "curly quotes"]),
        ('"choppah"', '"choppah', ["line 3", "not valid TOML"]),
        ("format = 1", "```toml\nformat = 1", ["Remove the lines of ```"]),
        (r"\Z", "[house]\ntunnel = 3\n", ["line 7", "house.tunnel", "even"]),
        (r"\Z", "[house]\ntunnels = 4\n", ["line 7", "Did you mean 'tunnel'"]),
        (r"\Z", "seed = -1\n", ["line 6", "'seed'"]),
    ],
)
def test_a_mistake_is_named_with_its_place_and_fix(pattern, replacement, expected):
    message = run("check", written(edited(LEGAL, pattern, replacement)), status=2).stderr
    for words in ["board.toml", *expected]:
        assert words in message


@pytest.mark.parametrize(
    "content",
    [b"", b"\x89PNG\r\n\x1a\n\0", b"a = " + b"[" * 5000, b"#" * 1_000_001, b"# \xe9\n"],
    ids=["empty", "picture", "deep", "huge", "code page"],
)
def test_a_file_that_is_no_layout_is_refused(content):
    assert "board.toml" in run("check", written(content), status=2).stderr


def test_other_files_are_still_checked_and_reported_in_order():
    files = [CASES / "choppah-trap.toml", "missing.toml", ".", CASES / "choppah-legal.toml"]
    result = run("check", "--json", *files, status=2)
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [line["file"] for line in lines] == list(map(str, files))
    assert [line["ok"] for line in lines] == [False, False, False, True]
    assert set(lines[0]["problems"][0]) == {"code", "message", "spaces"}
    assert "missing.toml: there is no such file" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_reads_the_same(encoding):
    notepad = written(LEGAL.replace("\n", "\r\n").encode(encoding))
    assert run("graph", notepad).stdout == run("graph", CASES / "choppah-legal.toml").stdout


def test_the_games_name_may_have_capitals():
    typed = written(edited(LEGAL, '"choppah"', '"Choppah "'))
    assert run("graph", typed).stdout == run("graph", CASES / "choppah-legal.toml").stdout


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_each_format_version_still_opens_whole(sample):
    """The .json beside a sample is the graph that it held when the format was fixed."""
    run("check", sample)
    expected = json.loads(sample.with_suffix(".json").read_text(encoding="utf-8"))
    assert json.loads(run("graph", sample).stdout) == expected


@pytest.mark.parametrize(("name", "why"), [("x" * 41, "too long"), ("ጫካ", "U+132B")])
def test_a_name_that_cannot_be_printed_fails_the_check(name, why):
    assert why in problems_of(written(f'{LEGAL}name = "{name}"\n'))["name"]["message"]


def problems_in(board):
    """Damage to a comment or a gap leaves the same board, which is not checked again."""
    graph = board.graph
    key = repr((board.name, board.seed, graph.graph, graph.nodes.data(), graph.edges.data()))
    if key not in _problems:
        _problems[key] = printplay.check(board).problems
    return _problems[key]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_damaged_file_gives_a_verdict_or_a_clear_error(sample):
    text, rng = sample.read_text(encoding="utf-8"), Random(1)
    for start in (0, len(text), *rng.sample(range(len(text)), 58)):
        junk = rng.choice(["", "0", "-1", "99999", "nan", "inf", "[]", '"', "\n", "{}", "9"])
        damaged = text[:start] + junk + text[start + rng.randint(0, 6) :]
        try:
            problems = problems_in(printplay.load(written(damaged)))
        except printplay.InputError as error:
            assert "board.toml" in str(error), damaged
        else:
            assert all(problem.message.endswith(".") for problem in problems), damaged
