"""The layout engine: decides where spaces and panels go on a board. It knows no game."""
