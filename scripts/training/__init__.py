"""Training a game's `learned` player by self-play, and fitting its ladder."""
