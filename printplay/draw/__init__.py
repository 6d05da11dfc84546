"""Pictures as immutable shapes, in millimetres. Nothing here knows of paper or of games."""
