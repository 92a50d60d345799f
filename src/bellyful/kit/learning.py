"""What a game's `encoding` and `senses` are written with: how it is best shown to a learner."""

from bellyful.engine.learning.encoding import ATTACHED, BITS, ONE_OF, SEAT, Coding, Derived, Encoding
from bellyful.engine.learning.senses import Notes, Senses

__all__ = ["ATTACHED", "BITS", "ONE_OF", "SEAT", "Coding", "Derived", "Encoding", "Notes", "Senses"]
