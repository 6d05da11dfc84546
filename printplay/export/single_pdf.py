"""Protects a standalone PDF from being overwritten after an edit, with a checksum in its ID.

A build's folder has a record of its files for that purpose, but a lone PDF does not.
"""

import hashlib
import re
from pathlib import Path

from printplay.core.files import has_content, kept_error

# A PDF's identifier is two strings: one for the document, and one for this version of it.
_ID = re.compile(rb"/ID \n\[<([0-9a-f]{32})><([0-9a-f]{32})>\]")
_END = re.compile(rb"startxref\n(\d{1,12})\n%%EOF\n\Z")


def with_checksum(pdf: bytes) -> bytes:
    """Replace the second half of the PDF's identifier with a digest of the rest of the file."""
    found = _ID.search(pdf, pdf.rfind(b"trailer"))
    if not found:
        return pdf
    before, after = pdf[: found.start(2)], pdf[found.end(2) :]
    return before + hashlib.sha256(before + after).hexdigest()[:32].encode() + after


def require_replaceable(path: Path, force: bool) -> None:
    """Raise an error if the file exists and is not an unchanged PDF of ours, unless `force`."""
    if not force and has_content(path) and not _is_untouched(path):
        raise kept_error([path])


def _is_untouched(path: Path) -> bool:
    try:
        pdf = path.read_bytes()
    except OSError:
        return False
    found, end = _ID.search(pdf, pdf.rfind(b"trailer")), _END.search(pdf[-40:])
    if not (found and end) or b"/Creator (printplay " not in pdf:
        return False
    if found[1] != found[2]:
        return with_checksum(pdf) == pdf
    # Release 1.0 wrote no digest. Any program that saves a PDF moves or extends its xref table.
    return pdf.startswith(b"xref", int(end[1])) and b"/Prev" not in pdf[int(end[1]) :]
