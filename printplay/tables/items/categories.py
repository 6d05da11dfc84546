"""Finds the column that sorts a quiz's questions into categories."""

from printplay.draw.text.markup import without_markup
from printplay.tables import name_key, role_of
from printplay.tables.items.model import ItemTable

# The likeliest first. A "Question type" is no category, though "Type" is one of a card's roles.
_HEADERS = """
    category categories categoria categorias categorie kategorie kategoria 类别 分类 категория
    subject subjects topic topics theme deck tema thema materia asignatura assunto disciplina
    matiere sujet fach 科目 学科 主题 round section unit chapter
""".split()  # noqa: SIM905


def category_header(table: ItemTable) -> str | None:
    """The header of the column of categories, unless it holds the questions or is empty."""
    found = {
        name_key(column.header): column.header
        for n, column in enumerate(table.cards.columns)
        if n != table.uses.question and table.cards.filled_cells(n)
        if n not in table.uses.columns or role_of(column.header) == "type"
    }
    return next((found[name] for name in _HEADERS if name in found), None)


def categories_in(table: ItemTable, column: int) -> list[str]:
    """Each row's category. An empty cell continues the one above, as merged cells do."""
    cells = (" ".join(without_markup(row.cells[column]).split()) for row in table.cards.rows)
    above = ""
    return [above := cell or above for cell in cells]
