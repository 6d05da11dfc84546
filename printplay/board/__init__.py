"""The board's graph, its schema, its layout file, and the checks that all games share."""
