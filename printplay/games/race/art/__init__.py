"""How a race looks."""
