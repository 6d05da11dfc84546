"""How a Batman kit looks."""
