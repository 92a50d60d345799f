"""What can happen in Gut Check, and how it can end."""

from typing import Final, NamedTuple

from bellyful.games.gut_check.rules.cards import GutCard, ZoneName
from bellyful.kit import Ending, Happening, Seat, SeatOrNobody, event, mark

HEALTHIEST: Final = Ending("healthiest", mark("the best health after the final Checkup"))
SURVIVOR: Final = Ending("survivor", mark("the last one alive"))
LEAST_ILL: Final = Ending("least-ill", mark("the least ill when all died together"))
STALLED: Final = Ending("stalled", mark("the best health when the deck stopped moving"))


class Niche(NamedTuple):
    """Where in a gut a Microbe lies."""

    zone: ZoneName
    place: int


# Setting up


@event("dealt")
class Dealt(Happening):
    starter: Seat


@event("kept")
class Kept(Happening):
    """The seat kept its opening hand."""

    seat: Seat


@event("showed")
class Showed(Happening):
    """The seat showed an opening hand with no Microbe."""

    seat: Seat


@event("redrew")
class Redrew(Happening):
    seat: Seat


@event("middle")
class MiddleDealt(Happening):
    """The middle was laid out."""


@event("shortened")
class Shortened(Happening):
    """The short game's cards were put away."""

    cards: int
    checkups: int


@event("ready")
class Ready(Happening):
    """The Checkups went into the deck."""

    checkups: int


# A turn


@event("turn")
class TurnBegan(Happening):
    seat: Seat


@event("placed")
class Placed(Happening):
    seat: Seat
    host: Seat
    microbe: GutCard
    zone: ZoneName


@event("infected")
class Infected(Happening):
    seat: Seat
    host: Seat
    infection: GutCard


@event("played")
class Played(Happening):
    """An Event was shown. What it does is told next."""

    seat: Seat
    target: SeatOrNobody
    card: GutCard


@event("exchanged")
class Exchanged(Happening):
    seat: Seat
    taken: GutCard
    discarded: GutCard


@event("cleared")
class Cleared(Happening):
    seat: Seat


@event("hunted")
class Hunted(Happening):
    seat: Seat
    hunter: GutCard


# What cards do


@event("no_effect")
class NoEffect(Happening):
    seat: Seat
    card: GutCard


@event("failed")
class Failed(Happening):
    """An effect from another package raised an error."""

    seat: Seat
    card: GutCard


@event("more_microbes")
class MoreMicrobes(Happening):
    seat: Seat
    microbes_left: int


@event("gained")
class Gained(Happening):
    seat: Seat
    cause: GutCard
    health: int


@event("lost")
class Lost(Happening):
    seat: Seat
    cause: GutCard
    health: int


@event("cured")
class Cured(Happening):
    seat: Seat
    infection: GutCard


@event("destroyed")
class Destroyed(Happening):
    host: Seat
    microbe: GutCard
    cause: GutCard
    zone: ZoneName
    plasmids_freed: int


@event("switched")
class Switched(Happening):
    """A Microbe went to `zone`. With no cause, it followed the crowd."""

    host: Seat
    microbe: GutCard
    cause: GutCard | None
    zone: ZoneName


@event("transplant")
class Transplanted(Happening):
    seat: Seat
    card: GutCard
    pathogens: int


@event("spread")
class Coughed(Happening):
    seat: Seat
    victim: Seat
    microbe: GutCard


@event("travelled")
class Travelled(Happening):
    """Its moves are the Microbes that were passed."""

    trip: GutCard


@event("probiotic")
class TookProbiotic(Happening):
    seat: Seat
    found: GutCard | None
    card: GutCard
    turned_past: int


@event("shuffled")
class Shuffled(Happening):
    seat: Seat


@event("searched")
class Searched(Happening):
    seat: Seat
    card: GutCard


@event("raided")
class Raided(Happening):
    seat: Seat
    found: GutCard | None


# Antibiotics and plasmids


@event("antibiotic")
class Dosed(Happening):
    """An antibiotic was given, and has yet to kill anything."""

    seat: Seat
    patient: Seat
    antibiotic: GutCard
    exposed: int
    resisting: list[Niche]


@event("spared")
class Spared(Happening):
    """The patient chose to destroy no more."""

    patient: Seat
    antibiotic: GutCard


@event("plasmid")
class GainedPlasmid(Happening):
    host: Seat
    microbe: GutCard
    plasmid: GutCard
    zone: ZoneName


@event("few_plasmids")
class TooFewPlasmids(Happening):
    patient: Seat
    antibiotic: GutCard
    plasmids: int
    survivors: int


@event("hopped")
class Hopped(Happening):
    """A plasmid went from the donor to the recipient, which is in `zone`."""

    host: Seat
    recipient: GutCard
    plasmid: GutCard
    donor: GutCard
    zone: ZoneName


# The deck and its Checkups


@event("drew")
class Drew(Happening):
    """A run of cards to a hand, and any Checkup that ended it."""

    seat: Seat
    cards: int
    checkup: GutCard | None
    held: bool


@event("refilled")
class Refilled(Happening):
    """A run of cards to the middle, and any Checkup that ended it."""

    seat: Seat
    cards: int
    checkup: GutCard | None
    held: bool


@event("postponed")
class Postponed(Happening):
    """Checkups that could not be held went back into the deck."""

    checkups: int
    round: int


@event("lingering")
class Lingering(Happening):
    """The deck is only Checkups."""

    checkups: int


@event("unscored")
class Unscored(Happening):
    """The deck was only Checkups, and they were removed."""

    checkups: int


@event("checkup")
class Checkup(Happening):
    card: GutCard
    number: int
    changes: list[int]  # to each seat's health


# The end


@event("died")
class Died(Happening):
    seat: Seat


@event("last_round")
class LastRound(Happening):
    closer: Seat


@event("stalled")
class Stalled(Happening):
    """No card has left the deck for too long."""


@event("final_checkup")
class FinalCheckup(Happening):
    earlier_checkups: int
    changes: list[int]  # to each seat's health
