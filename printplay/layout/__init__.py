"""The layout engine: where spaces and panels go. It knows no game."""
