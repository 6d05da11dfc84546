"""Winding a track is most of the cost of reading a small game, so these tests spare it."""

import pytest
from reuse import reuse_plans

from printplay.games.custom import placement
from printplay.games.custom.fallbacks import in_rows


@pytest.fixture
def reused_plans(monkeypatch):
    """The same paths, seed and panels get the plan that they got before."""
    reuse_plans(monkeypatch)


@pytest.fixture
def plain_rows(monkeypatch):
    """Spaces lie in rows, as they do as a last resort. For tests that ignore where they are."""

    def rows(layouts, size, panels, wanted):
        return in_rows(layouts, placement._frame(size), panels)

    monkeypatch.setattr(placement, "_best", rows)
