"""An SVG reads nothing outside itself, and a damaged or huge one is refused."""

import gzip
import signal
from pathlib import Path

import pytest
from PIL import Image
from svg_files import SQUARE, data_url, printed, read, scene_of, svg

from printplay.core.errors import InputError
from printplay.draw.svg_reading import raster

BLUR = '<filter id="f"><feGaussianBlur stdDeviation="1"/></filter>'
LINK = '<image width="40" height="40" href="{}"/>'


def refusal(content):
    with pytest.raises(InputError, match=r"the picture a\.svg ") as caught:
        read(content)
    return str(caught.value)


@pytest.fixture
def red_file():
    Image.new("RGB", (9, 9), "red").save("red.png")
    return Path("red.png").resolve().as_posix()


@pytest.mark.parametrize(
    "body",
    [
        LINK,
        '<use xlink:href="{}#a"/>',
        '<rect width="9" height="9" style="fill:url({}#a)"/>',
        '<filter id="g"><feImage href="{}"/></filter><rect width="9" height="9" filter="url(#g)"/>',
        f'{BLUR}<g filter="url(#f)">{LINK}</g>',
    ],
)
def test_a_link_to_another_file_is_refused_even_inside_an_embedded_svg(body, red_file):
    linking = svg(body.format(red_file))
    for content in (linking, svg(LINK.format(data_url(linking)))):
        assert "may not read another file" in refusal(content)


def test_resvg_is_given_no_link_that_was_let_pass(red_file):
    hidden = f'<g display="none"><g id="h">{LINK.format(red_file)}</g></g>'
    Path("red.css").write_text("rect {fill: red}")
    style = '<style>@import "red.css";</style>'
    picture = read(svg(f'{style}{BLUR}{hidden}<g filter="url(#f)">{SQUARE}<use href="#h"/></g>'))
    assert tuple(printed(scene_of(picture))[80, 80]) == (0, 0, 0)
    imported, linked = picture.art.warnings
    assert "imports a style sheet" in imported and "hidden link" in linked


def test_an_svg_passed_off_as_a_png_is_not_opened(red_file):
    disguised = data_url(svg(LINK.format(red_file)), "png")
    assert "holds an image" in refusal(
        svg(f'{BLUR}<g filter="url(#f)">{LINK.format(disguised)}</g>')
    )


DOUBLING = "".join(
    f'<g id="u{n + 1}"><use href="#u{n}"/><use href="#u{n}"/></g>' for n in range(30)
)
REFUSED = {
    "line 2 is not valid XML": lambda: "<svg>\n<g></svg>",
    "the file is empty": lambda: "",
    "is a web page": lambda: "<!DOCTYPE html><html><p></html>",
    "is a PNG or JPEG": lambda: b"\x89PNG\r\n",
    "is not an SVG": lambda: "<kml/>",
    "nothing in it": lambda: svg(f"<defs>{SQUARE}</defs>"),
    "the path 'M1 1L2' cannot": lambda: svg('<path d="M1 1L2"/>'),
    "too large": lambda: svg('<g transform="scale(1e9)">' * 2 + SQUARE + "</g>" * 2),
    "from another file": lambda: '<!DOCTYPE svg [<!ENTITY a SYSTEM "b.txt">]>' + svg("&a;"),
    "from others": lambda: '<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>' + svg("&b;"),
    "limit of 20 MB": lambda: f'<!DOCTYPE svg [<!ENTITY a "{"x" * 9999}">]>' + svg("&a;" * 9999),
    "20 MB, unpacked": lambda: gzip.compress(b" " * 20_000_001, 1),
    "50,000 elements.": lambda: svg("<g/>" * 50_000),
    "each copy that 'use' makes": lambda: svg(f'<g id="u0">{SQUARE}</g>{DOUBLING}'),
    "3 MB of path data": lambda: svg(
        f'<path id="p" d="M0 0{"h1" * 9999}"/>' + '<use href="#p"/>' * 200
    ),
    "100 levels": lambda: svg("<g>" * 100 + "</g>" * 100),
    "'a' refers to itself": lambda: svg('<g id="a"><use href="#a"/></g>'),
    "tests of a style rule": lambda: svg(
        "<style>a g g g g g g g g {fill:red}</style>" + "<g>" * 90 + "</g>" * 90
    ),
    "10,000 characters": lambda: svg(f"<text>{'a' * 10_001}</text>"),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_damaged_or_huge_file_is_refused_with_the_reason(reason):
    assert reason in refusal(REFUSED[reason]())


def test_a_filter_that_runs_out_of_time_is_stopped(monkeypatch):
    monkeypatch.setattr(raster, "MAX_SECONDS", 0)
    assert "seconds of drawing" in refusal(svg(f'{BLUR}<g filter="url(#f)">{SQUARE}</g>'))


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a processor timer")
def test_a_runaway_filter_is_stopped_in_its_trial(monkeypatch):
    monkeypatch.setattr(raster, "_TRIAL_SECONDS", 0.02)
    monkeypatch.setattr(raster, "MAX_SECONDS", 3_600)
    noise = '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="200"/></filter>'
    assert "seconds of drawing" in refusal(svg(f'{noise}<g filter="url(#f)">{SQUARE}</g>'))
