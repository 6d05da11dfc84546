"""A result as an HTML table, for notebooks."""

from collections.abc import Iterable, Sequence
from html import escape

# Notebooks align cells to the right. Colours are left to their themes.
_LEFT = 'style="text-align:left;padding:0.3em 0.6em"'


def html_table(
    header: Sequence[str],
    rows: Iterable[Sequence[object]],
    caption: str = "",
    notes: Iterable[str] = (),
) -> str:
    """All of it is escaped. A table with no rows is left out, and `notes` follow as a list."""
    head = f"<thead>{_row('th', header)}</thead>" if header else ""
    body = "".join(_row("td", row) for row in rows)
    items = "".join(f"<li>{_text(note)}</li>" for note in notes)
    parts = (
        caption and f"<p><strong>{_text(caption)}</strong></p>",
        body and f"<table>{head}<tbody>{body}</tbody></table>",
        items and f"<ul>{items}</ul>",
    )
    # Without these classes, MathJax would typeset whatever lies between two dollar signs.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _row(tag: str, cells: Sequence[object]) -> str:
    return f"<tr>{''.join(f'<{tag} {_LEFT}>{_text(cell)}</{tag}>' for cell in cells)}</tr>"


def _text(value: object) -> str:
    text = "" if value is None else str(value)
    return escape(text).encode(errors="backslashreplace").decode()
