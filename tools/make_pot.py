"""Write the template for translators: every message in the code, themes, rules and layouts.

Usage: python tools/make_pot.py
"""

from contextlib import redirect_stderr
from io import BytesIO, StringIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import write_po
from starter_messages import layout_messages

from printplay.art.pages.rule_sheet import rule_messages
from printplay.core.resources import ready_made_layouts
from printplay.core.tomlfile import TomlFile
from printplay.core.version import __version__
from printplay.themes.placeholders import placeholders_in
from printplay.themes.translation import theme_messages

ROOT = Path(__file__).resolve().parents[1]
TEMPLATE = ROOT / "templates" / "languages" / "printplay.pot"
KEYWORDS = {name: DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext", "N_")}
KEYWORDS["translate_later"] = None
_HEADER = b'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
_ROLES = {
    "after a number": "As in '3 coins'.",
    "card": "On a card.",
    "label": "On a space, with little room.",
    "pawn": "A pawn's name.",
    "rulebook": "Markdown. Leave what is in (card:...), (table.svg) and {...} as it is.",
}


def sources() -> list[Path]:
    """The modules that may hold messages."""
    paths = sorted((ROOT / "printplay").rglob("*.py"))
    return [p for p in paths if p.stem == "i18n" or b"core.i18n" in p.read_bytes()]


def extract() -> Catalog:
    catalog = Catalog(project="printplay", version=__version__)
    for path in sources():
        # Babel warns of f-strings among a message's values too, where they are harmless.
        with redirect_stderr(StringIO()):
            found = extract_from_file("python", path, KEYWORDS, ["Translators:"])
        for line, message, comments, context in found:
            _add(catalog, message, path, line, comments, context)
    for path in sorted((ROOT / "templates" / "rules").glob("*.toml")):
        for message in rule_messages(path):
            _add(catalog, message, path)
    in_code_and_rules = " ".join(str(message.id) for message in catalog)
    for path in sorted((ROOT / "templates" / "themes").glob("*.toml")):
        _add_theme(catalog, path, in_code_and_rules)
    for path in ready_made_layouts().values():
        for context, message in layout_messages(path) if path.is_relative_to(ROOT) else ():
            role = context.partition(": ")[2]
            _add(catalog, message, path, comments=[_ROLES[role]] if role else (), context=context)
    return catalog


def _add_theme(catalog: Catalog, path: Path, other_messages: str) -> None:
    game = path.name.partition(".")[0]
    texts = other_messages + path.with_name(f"{game}.toml").read_text(encoding="utf-8")
    named = {placeholder.split()[-1] for placeholder in placeholders_in(texts)}

    def needs_forms(key: str) -> bool:
        """Code may put any space in a sentence. Other names get there only by a placeholder."""
        return key.startswith("spaces.") or key.rpartition(".")[2] in named

    for key, context, message in theme_messages(game, TomlFile.read(path).data, needs_forms):
        _add(catalog, message, path, comments=[key], context=context)


def _add(catalog, message, path, line=None, comments=(), context=None) -> None:
    place = path.relative_to(ROOT).as_posix(), line
    added = catalog.add(message, locations=[place], auto_comments=comments, context=context)
    # Babel takes "100% or" for a format, and translators may use other forms of a placeholder.
    added.flags.clear()


def template(catalog: Catalog) -> bytes:
    """With no date, version or line numbers, so that it changes only when a message does."""
    write_po(stream := BytesIO(), catalog, width=100, omit_header=True, include_lineno=False)
    return _HEADER + stream.getvalue()


if __name__ == "__main__":
    catalog = extract()
    TEMPLATE.write_bytes(template(catalog))
    print(f"{TEMPLATE.relative_to(ROOT)}: {len(catalog)} messages")
