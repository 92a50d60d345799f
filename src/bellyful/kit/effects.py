"""Effects from other packages. One of those needs only `AddedEffect`; the rest is for a game that takes them."""

from bellyful.packs.added.effect import AddedEffect, Guest, Play
from bellyful.packs.added.finding import OpenVocabulary

__all__ = ["AddedEffect", "Guest", "OpenVocabulary", "Play"]
