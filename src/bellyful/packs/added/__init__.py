"""Effects that other packages add to a game."""
