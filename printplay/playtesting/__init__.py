"""What many simulated games tell of a board, and the search for one of a wanted length."""
