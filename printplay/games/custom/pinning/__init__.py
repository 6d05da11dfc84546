"""Boards that are laid out round the spaces and panels that a user has pinned, and maps."""
