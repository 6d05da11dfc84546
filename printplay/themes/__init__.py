"""A game's names, words, colours and pictures, and the files that hold them."""
