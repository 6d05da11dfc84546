"""Writing small SVG files, and looking at what they print."""

import base64
import io
from pathlib import Path

import pypdfium2
from PIL import Image
from support import picture_of

from printplay.draw.geometry import Box, Size
from printplay.draw.pictures import PictureReader, photo
from printplay.draw.render.pdf import render_pdf
from printplay.draw.shapes import Group, Photo, Scene

NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
SQUARE = '<rect width="40" height="40"/>'


def svg(body, root='viewBox="0 0 40 40"'):
    return f"<svg {NAMESPACES} {root}>{body}</svg>"


def read(content, name="a.svg"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return PictureReader(Size(40, 40)).read(Path(name))


def scene_of(picture, side=40):
    return Scene.of(side, side, photo(picture, Box(0, 0, side, side), "whole"))


def printed(scene, per_mm=4):
    return picture_of(pypdfium2.PdfDocument(render_pdf([("", scene)], ""))[0], per_mm)


def bitmaps_in(node):
    if isinstance(node, Group):
        return sum(map(bitmaps_in, node.children))
    return int(isinstance(node, Photo))


def data_url(content, kind="svg+xml"):
    data = content if isinstance(content, bytes) else content.encode()
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def png_url(colour):
    Image.new("RGB", (40, 20), colour).save(file := io.BytesIO(), "PNG")
    return data_url(file.getvalue(), "png")
