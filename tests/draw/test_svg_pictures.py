"""SVG pictures print as resvg, an independent renderer, draws them."""

import gzip
from pathlib import Path

import numpy as np
import pytest
from card_sheets import PDF, card_picture, cards, colour_at
from numpy.lib.stride_tricks import sliding_window_view
from support import pages_of, picture_of, share_unlike, svg_picture
from svg_files import SQUARE, bitmaps_in, data_url, png_url, printed, read, scene_of, svg

from printplay.draw.line_art import LineArt
from printplay.draw.pictures import tinted

STOPS = '<stop stop-color="red"/><stop offset="100%" style="stop-color:blue;stop-opacity:.5"/>'
RING = "M4 4H36V36H4ZM12 12H28V28H12Z"
INNER = svg(
    '<linearGradient id="g">' + STOPS + '</linearGradient><path d="M0 0H40V40z" fill="url(#g)"/>'
)
DOT = '<circle cx="20" cy="20" r="12" fill="teal"/>'

VECTORS = {
    "paths": '<path d="M2 2h12v12zm16 8a8 8 0 118 8q-9 0-9 9t9 9C9 39 2 30 2 25s5-5 9-5z"/>',
    "shapes": '<path d="M2 20A0 0 0 0 0 9 22A-3 3 0 0 0 19 20z"/>'
    '<rect x="5%" y="1mm" width="50%" height="12pt" rx="9" ry="4" fill="#f80"/>'
    '<ellipse cx="28" cy="30" rx="10" ry="6" fill="hsl(120,100%,25%)"/>'
    '<polygon points="2,38 10,22 18,38" fill="rgba(0,0,255,.6)"/>',
    "strokes": '<g fill="none" stroke="navy" stroke-width="4"><polyline points="4,16 12,6 20,16"/>'
    '<line x1="4" y1="34" x2="36" y2="34" stroke-dasharray="6 3"/>'
    '<path d="M9 8V22H11" transform="scale(3 1)" stroke-linecap="square"/></g>',
    "paint order": '<path d="M9 9H31V31z" fill="gold" stroke="red" stroke-width="8" '
    'paint-order="stroke"/>',
    "even-odd": f'<path d="{RING}" fill-rule="evenodd" transform="rotate(20 20 20) skewX(9)"/>',
    "opacity": f'<g opacity=".5">{DOT}<rect width="20" height="20" fill="red"/></g>',
    "gradients": f'<linearGradient id="a" y2="1">{STOPS}</linearGradient>'
    '<radialGradient id="b" xlink:href="#a" gradientUnits="userSpaceOnUse" cx="20" cy="30" r="10" '
    'fx="15" gradientTransform="translate(-20) scale(2 1)"/>'
    '<rect width="40" height="18" fill="url(#a)"/><path d="M0 20H40V40H0z" fill="url(#b)"/>',
    "clips": f'<path id="p" d="{RING}" fill="none" clip-rule="evenodd"/>'
    '<clipPath id="a" clipPathUnits="objectBoundingBox"><circle cx=".5" cy=".5" r=".5"/></clipPath>'
    '<clipPath id="b" clip-path="url(#a)"><use xlink:href="#p"/></clipPath>'
    f'<g clip-path="url(#b)">{SQUARE}</g>',
    "style sheets": "<style><![CDATA[ rect {fill:red} .a {fill:lime} g > .a, #c {fill:blue}"
    '.off {display:none} ]]></style><rect class="a" fill="black" width="20" height="20"/>'
    '<g><rect class="a" x="20" width="20" height="20"/></g><rect class="off" width="40" '
    'height="40"/><rect id="c" style="fill:currentColor;color:gold" '
    'y="20" width="20" height="20"/>',
    "symbols": '<symbol id="s" viewBox="0 0 2 2" preserveAspectRatio="xMinYMax slice">'
    '<circle cx="1" cy="1" r="1"/></symbol><use href="#s" width="20" height="12" fill="red"/>'
    '<svg y="20" height="20" viewBox="0 0 4 4"><use href="#s" x="1" width="9" height="4"/></svg>',
    "switch": f'<switch><foreignObject requiredExtensions="x"/>{DOT}{SQUARE}</switch>',
    "embedded SVG": f'<g id="g"/><image x="9" width="30" height="20" href="{data_url(INNER)}"/>',
}
WITH_PIXELS = {
    "embedded PNG": f'<image x="4" width="32" height="30" xlink:href="{png_url("red")}"/>',
    "filter": '<filter id="f"><feGaussianBlur stdDeviation="1"/></filter><g fill="red" '
    'transform="translate(9 4)"><rect width="50%" height="9" filter="url(#f)"/></g>',
    "mask": f'<mask id="m"><path d="{RING}" fill="#fff" fill-rule="evenodd"/></mask>'
    f'<image width="40" height="40" href="{png_url("blue")}" mask="url(#m)"/>',
    "pattern": '<pattern id="p" width="10" height="10" patternUnits="userSpaceOnUse">'
    '<rect width="5" height="10"/></pattern><rect width="40" height="20" fill="url(#p)"/>',
}


def unlike_resvg(picture):
    Path("sized.svg").write_text(
        Path("a.svg").read_text().replace("<svg ", '<svg width="160" height="160" ', 1)
    )
    ours = printed(scene_of(picture))[1:159, 1:159]
    # The PDF's renderer rounds a rectangle outwards, so a pixel may match any of its neighbours.
    near = sliding_window_view(svg_picture("sized.svg", 96 / 25.4), (3, 3), axis=(0, 1))
    return ((ours < near.min(axis=(3, 4)) - 30) | (ours > near.max(axis=(3, 4)) + 30)).mean()


@pytest.mark.parametrize("name", VECTORS)
def test_a_picture_stays_vectors_and_looks_right(name):
    picture = read(svg(VECTORS[name]))
    assert bitmaps_in(picture.art) == 0 and unlike_resvg(picture) < 0.003


@pytest.mark.parametrize("name", WITH_PIXELS)
def test_only_the_part_that_needs_pixels_gets_them(name):
    picture = read(svg(WITH_PIXELS[name] + DOT))
    assert bitmaps_in(picture.art) == 1 and picture.art.children[-1].fill == "#008080"
    assert unlike_resvg(picture) < 0.003


@pytest.mark.parametrize(
    ("root", "aspect"),
    [('width="2in" height="25.4mm"', 2), ('width="100%" viewBox="5 5 10 40"', 0.25), ("", 1)],
)
def test_the_shape_of_a_picture_comes_from_its_size_view_box_or_content(root, aspect):
    width, height = read(svg(SQUARE, root)).size
    assert width / height == pytest.approx(aspect)


def test_files_are_read_as_editors_save_them():
    plain = printed(scene_of(read(svg(DOT))))
    illustrator = (
        '<?xml version="1.0" encoding="iso-8859-1"?><!-- \xa9 -->'
        '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" ['
        '<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY st0 "fill:teal;">]>'
        '<svg xmlns="&ns;" xmlns:i="i" viewBox="0 0 40 40"><i:pgf><rect width="9" height="9"/>'
        '</i:pgf><circle i:knockout="Off" cx="20" cy="20" r="12" style="&st0;"/></svg>'
    )
    for data, name in [
        (illustrator.encode("latin-1"), "a.svg"),
        (svg(DOT).encode("utf-16"), "a.SVG"),
        (gzip.compress(svg(DOT).encode("utf-8-sig")), "a.svgz"),
    ]:
        assert (printed(scene_of(read(data, name))) == plain).all()


def test_text_is_set_where_it_is_anchored():
    text = '<text x="40" y="30" font-size="20" text-anchor="end">H</text>'
    rows, columns = np.nonzero(printed(scene_of(read(svg(text))))[:, :, 0] < 128)
    assert columns.min() / 4 > 25 and columns.max() / 4 > 37
    assert (rows.min() / 4, rows.max() / 4) == pytest.approx((16, 30), abs=0.6)


def test_only_a_black_icon_takes_a_colour():
    for body, expected in [(SQUARE, (255, 0, 0)), (SQUARE + DOT, (0, 0, 0))]:
        assert tuple(printed(scene_of(tinted(read(svg(body)), "#ff0000")))[8, 8]) == expected


@pytest.mark.parametrize("ink", ["saver", "bw"])
def test_low_ink_keeps_the_parts_of_a_picture_and_a_small_icon_solid(ink):
    scene = scene_of(read(svg(f'<g fill="#088">{SQUARE}</g>{DOT}')))
    full, low = printed(scene, 10), printed(LineArt(ink).of(scene), 10)
    assert (255 - low).mean() < (255 - full).mean() / 3
    assert low[200, 75:85].min() < 100 < 200 < low[200, 200].min()  # the dot's edge and middle
    icon = scene_of(tinted(read(svg(SQUARE)), "#ffffff"), 5)
    assert printed(LineArt(ink).of(icon))[10, 10].max() < 128


def test_cards_take_svg_as_picture_icon_and_back_and_warn_once_of_a_changed_font():
    script = '<script>alert(1)</script><a href="javascript:alert(2)" onclick="alert(3)">'
    text = '<text y="5" font-size="4" font-family="Papyrus" id="alert">Hi</text></a>'
    read(svg(script + text + DOT))
    read(svg(SQUARE), "b.svg")
    rows = [
        ["Name", "Text", "Image", "Icon", "Back"],
        *[["Imp", "Words.", "a", "b.svg", "b.svg"]] * 2,
    ]
    said = cards(rows, "--format", "pdf,svg", "--backs", "duplex-long").stderr
    assert said.count("a.svg has text in 'Papyrus'") == 1
    assert colour_at(card_picture(), 31, 32) == "#008080"
    backs = picture_of(pages_of(PDF)[1], 1)
    assert (backs.max(axis=2) < 20).sum() < 500  # the black square is white on the dark backs
    file = min(Path("output/svg").iterdir())
    assert "alert" not in file.read_text() and "<image" not in file.read_text()
    assert share_unlike(svg_picture(file, 2), picture_of(pages_of(PDF)[0], 2)) < 0.003
