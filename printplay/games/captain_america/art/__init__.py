"""How a Captain America kit looks."""
