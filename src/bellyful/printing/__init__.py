"""A game on paper, as pictures and for Tabletop Simulator. It knows no game: each draws its own pieces. Internal."""
