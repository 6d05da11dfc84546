"""Things to cut out: cards, pawns, tokens, dice, spinners and boxes."""
