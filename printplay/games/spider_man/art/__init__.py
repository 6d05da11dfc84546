"""How a Spider-Man kit looks."""
