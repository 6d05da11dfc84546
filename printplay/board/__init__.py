"""The Board graph, its layout file, and the checks that all games share."""
