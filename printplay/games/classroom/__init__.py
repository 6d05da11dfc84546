"""What the games that are made from a teacher's list share. It is not itself a game.

A game subclasses `game.ListGame` and `artwork.ListArtwork`. `games/memory` is the shortest example.
"""
