"""Looking back on a finished game: its `story`, `judging` one move, and the `coach` who goes through them all."""
