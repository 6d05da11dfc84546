"""What the API offers, a file for each. The command and the studio call these."""
