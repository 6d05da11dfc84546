"""The Choppah artwork."""
