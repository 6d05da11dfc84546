"""The game-state protocol, and play through it. It knows no game."""
