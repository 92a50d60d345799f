"""A game for Tabletop Simulator: the pictures, and the saved object that names them."""

from bellyful.printing.tabletop.export import add

__all__ = ["add"]
