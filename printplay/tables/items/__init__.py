"""A teacher's list, read as items: the same way for a race, for flash cards and in the studio."""
