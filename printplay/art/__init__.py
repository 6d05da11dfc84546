"""The drawings that games share, and the `Kit` in which a game hands its own over."""
