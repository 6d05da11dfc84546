"""A user's work in the studio: its settings, its folder, and the actions that change it."""
