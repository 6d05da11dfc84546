"""How a Capital Punishment kit looks."""
