import pytest

from printplay.games.custom import placement
from printplay.games.custom.fallbacks import in_rows


@pytest.fixture
def plain_rows(monkeypatch):
    """Spaces lie in rows, as they do as a last resort. For tests that ignore where they are."""

    def rows(layouts, size, panels, wanted):
        return in_rows(layouts, placement._frame(size), panels)

    monkeypatch.setattr(placement, "_best", rows)
