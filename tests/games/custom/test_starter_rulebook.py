"""A ready-made game's rulebook follows the kit's language."""

import pypdfium2

import printplay


def test_the_rulebook_is_printed_in_the_language(tmp_path):
    printplay.build("custom-rock-pool", tmp_path, lang="es", formats=["pdf"], only="rulebook")
    (pdf,) = tmp_path.glob("*.pdf")
    text = "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))
    assert "Marea alta" in text
    assert "High tide" not in text
