"""The things in a game box, as scenes. It knows no game."""
