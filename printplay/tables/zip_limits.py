"""Checks that a zipped workbook is safe to unpack and parse."""

from contextlib import suppress
from typing import IO
from xml.parsers import expat
from zipfile import ZipFile, ZipInfo

from printplay.tables.grid import UnreadableError

MAX_UNPACKED_BYTES = 100_000_000
MAX_XML_DEPTH = 100
MAX_XML_TAGS = 10_000_000

_PICTURE_FOLDERS = ("xl/media/", "Pictures/")
_ENCRYPTED = 0x1  # in a zip entry's flags
_FIX = "Copy the cards to a new workbook."


def check_unpacked_size(archive: ZipFile) -> None:
    """Refuse zip bombs and XML bombs. Every part is checked, as a sheet may have any name."""
    parts = archive.infolist()
    if sum(map(_counted_size, parts)) > MAX_UNPACKED_BYTES:
        raise UnreadableError(
            f"unpacks to over the limit of {MAX_UNPACKED_BYTES // 10**6} MB. {_FIX}"
        )
    parts = [part for part in parts if not _is_picture(part) and not part.flag_bits & _ENCRYPTED]
    tags = 0
    for part in parts:
        with archive.open(part) as xml:
            while chunk := xml.read(1 << 20):
                tags += chunk.count(b"<")
    if tags > MAX_XML_TAGS:
        raise UnreadableError(f"is over the limit of {MAX_XML_TAGS:,} XML tags. {_FIX}")
    for part in parts:
        with archive.open(part) as xml:
            _check_xml_nesting(xml)


def _is_picture(part: ZipInfo) -> bool:
    return part.filename.startswith(_PICTURE_FOLDERS)


def _counted_size(part: ZipInfo) -> int:
    """Pictures are never unpacked, so one counts only if it compresses as well as XML does."""
    is_real_picture = _is_picture(part) and part.file_size < 3 * part.compress_size
    return 0 if is_real_picture else part.file_size


def _check_xml_nesting(xml: IO[bytes]) -> None:
    depth = 0

    def opened(_name: str, _attributes: object) -> None:
        nonlocal depth
        if (depth := depth + 1) > MAX_XML_DEPTH:
            raise UnreadableError(
                f"has XML nested over the limit of {MAX_XML_DEPTH} levels. {_FIX}"
            )

    def closed(_name: str) -> None:
        nonlocal depth
        depth -= 1

    def declared(*_entity: object) -> None:
        raise UnreadableError(f"declares XML entities, which can unpack without limit. {_FIX}")

    parser = expat.ParserCreate()
    parser.ordered_attributes = True
    parser.StartElementHandler, parser.EndElementHandler = opened, closed
    parser.EntityDeclHandler = declared
    with suppress(expat.ExpatError):  # either it is not XML, or its reader will report the damage
        parser.Parse(xml.read(), True)
