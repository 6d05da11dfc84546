"""Playing a game: its state, bots, simulation and exact analysis. It knows no game's rules."""
