"""Games whose rules are data: a user's own game, and a race. One engine plays and checks them."""
