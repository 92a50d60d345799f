"""All that is stored of a table, from which it can be set up again exactly as it stood."""

from dataclasses import dataclass, field
from enum import Flag, auto
from functools import cache
from typing import Annotated, Any, get_type_hints

from pydantic import TypeAdapter

from bellyful.engine.play.handovers import Handover
from bellyful.engine.play.spec import GameSpec
from bellyful.records.comparing import Legend
from bellyful.service import tokens
from bellyful.service.commands import Seconds
from bellyful.service.shapes import BotAnswered


class Use(Flag):
    """What becomes of a field, besides being stored."""

    CHOSEN = auto()  # it may be given for a new table
    KEPT = auto()  # by a rematch
    SHOWN = auto()  # in every viewer's state, so `shapes.TableFields` lists it
    OPTION = CHOSEN | KEPT | SHOWN


@dataclass
class Offer:
    """Of a seat, to another device."""

    key: str  # its secret, hashed
    until: float  # a time of day
    host_key: str | None  # the hashed token of the host, if hosting goes with the seat


@dataclass
class Seat:
    name: str
    bot: str | None = None
    token: str | None = None  # hashed
    asks: int = 0  # the id of the latest question put to this seat
    device: int | None = None  # the same number for all who pass one device round
    bot_answered: BotAnswered | None = None  # why, if the person's last answer was not their own
    offer: Offer | None = None

    @property
    def taken(self) -> bool:
        return self.bot is not None or self.token is not None


@dataclass
class KnownDeal:
    """A seed from a link, the date, a guide or a finished game. Only the person who asked for it may play it."""

    seat: int
    day: str | None = None
    rival: dict[str, Any] | None = None  # a `shapes.Rival`
    assignment: str | None = None  # its code. Then a group may play, from `seat` on
    sitting: int = 0  # of an assignment: see `links.assignments.Result`
    retry_of: str | None = None  # the code of the finished table that this one tries again
    retry_from: int = 0  # so many of its events were kept


@dataclass
class SavedTable:
    """A new field needs a default, for the tables that were stored without it."""

    code: Annotated[str, Use.SHOWN]
    game: Annotated[str, Use.KEPT | Use.SHOWN]
    variants: Annotated[list[str], Use.KEPT | Use.SHOWN]
    pack: str  # a digest, under which the store has the pack itself
    seed: str
    host: Annotated[str, Use.KEPT]  # hashed
    seats: list[Seat]
    rules_version: Annotated[int, Use.KEPT] = 1  # that the variants go by
    owner: Annotated[str | None, Use.KEPT] = None  # the class that the table belongs to
    turn_seconds: Annotated[Seconds | None, Use.OPTION] = None
    stand_in_seconds: Annotated[Seconds | None, Use.OPTION] = 90
    slow: Annotated[bool, Use.OPTION] = False  # played over days, so with no timer and no stand-in
    hints: Annotated[bool, Use.OPTION] = True
    reactions: Annotated[bool, Use.OPTION] = True
    first: Annotated[int | None, Use.OPTION] = None  # the seat that the host named to start
    locked: Annotated[bool, Use.KEPT | Use.SHOWN] = False
    paused: bool = False
    started: bool = False
    moves: list[tuple[int, int]] = field(default_factory=list)
    fingerprint: int = 0  # of what the moves led to, by which a replay under other rules is found out
    legend: Legend = field(default_factory=Legend.of_format_1)  # that those two go by
    rewinds: list[int] = field(default_factory=list)  # the length to which each Undo cut the log
    handovers: list[Handover] = field(default_factory=list)
    # Each seat and moment, as a number of events, at which a bot answered for a person.
    played_for: list[tuple[int, int]] = field(default_factory=list)
    last_round: int | None = None  # the turn in which it was called
    bounded: bool = False  # whether the limits on a game's length apply
    record_due: bool = False  # the stored record is behind the moves
    awaited: list[int] | None = None  # the people whom the moves leave with a question
    over: bool = False
    rematch: Annotated[str | None, Use.SHOWN] = None
    rematch_of: str | None = None
    first_host: Annotated[str | None, Use.KEPT] = None  # if hosting has moved to another device
    moved: list[str] = field(default_factory=list)  # hashed tokens, whose places are on other devices now
    deal: KnownDeal | None = None
    guided: bool = False  # its deal is that of the game's guide
    uploaded: bool = False  # there is only a record, and nobody has played here
    notice: str | None = None  # why that record could not be replayed, in English
    untrained: str | None = None  # why the level that moved last had no trained player, in English

    @staticmethod
    def new(**fields: Any) -> "SavedTable":
        return SavedTable(**fields, legend=Legend(), bounded=True)

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def lineage(self) -> str:
        """A secret that a table shares with its rematches."""
        return self.first_host or self.host

    @property
    def watch_token(self) -> str:
        """Given to all who watch, so that a lock keeps out only those who come later."""
        return tokens.made_from("watch", self.lineage)

    def seat_of(self, key: str | None) -> int | None:
        """Of a hashed token."""
        for number, seat in enumerate(self.seats):
            if seat.token == key and key:
                return number
        return None

    def device_of(self, key: str | None) -> int | None:
        """Of the seat with this hashed token, if there is one. It is given a number if it has none."""
        if (seat := self.seat_of(key)) is None:
            return None
        if self.seats[seat].device is None:
            self.seats[seat].device = 1 + max(sitter.device or 0 for sitter in self.seats)
        return self.seats[seat].device

    def values(self, use: Use) -> dict[str, Any]:
        return {name: getattr(self, name) for name in fields_for(use)}

    def again(self, code: str, seed: str, pack: str, bot: str | None = None) -> "SavedTable":
        """Its rematch. A `bot` takes the seat of each that played."""
        seats = [
            Seat(seat.name, seat.bot and (bot or seat.bot), seat.token, device=seat.device)
            for seat in self.seats
        ]
        kept = self.values(Use.KEPT)
        return SavedTable.new(code=code, seed=seed, pack=pack, seats=seats, rematch_of=self.code, **kept)

    def keep_its_rules(self, spec: GameSpec) -> None:
        """After a correction to the rules, a game that has begun takes the old ones on as house rules."""
        if self.rules_version < spec.rules_version:
            if self.started:
                self.variants = spec.variants_today(self.variants, self.rules_version)
            self.rules_version = spec.rules_version

    def to_json(self) -> bytes:
        return _ADAPTER.dump_json(self)

    @staticmethod
    def from_json(data: bytes) -> "SavedTable":
        saved = _ADAPTER.validate_json(data)
        if saved.owner and b'"reactions"' not in data:  # in a class, only its teacher turns them on
            saved.reactions = False
        return saved


_ADAPTER = TypeAdapter(SavedTable)


@cache
def fields_for(use: Use) -> dict[str, Any]:
    """The fields that have that use, each with its type."""
    return {
        name: hint.__origin__
        for name, hint in get_type_hints(SavedTable, include_extras=True).items()
        if any(isinstance(note, Use) and use in note for note in getattr(hint, "__metadata__", ()))
    }
