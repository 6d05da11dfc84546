"""The artwork of a user's own game."""
