"""Things that stand beside a track."""
