"""The JSON that the engine gives out. The page's types are generated from these."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict


class VariantInfo(TypedDict):
    id: str
    title: str
    description: str
    house: bool
    excludes: list[str]


class PlayerCounts(TypedDict):
    min: int
    max: int
    default: int


class About(TypedDict):
    id: str
    title: str
    tagline: str
    designers: str
    players: PlayerCounts
    minutes: int
    stand_ins: str | None
    who_starts: str | None
    guided: bool  # it has a guided game
    lesson_kit: bool
    exit_ticket: bool
    variants: list[VariantInfo]


class NumberBadge(TypedDict):
    text: str
    caption: str


class Printed(TypedDict):
    """What is printed on a card. A game extends this with its own keys."""

    type: str
    title: str
    text: str
    art: str
    source: Literal["published", "stand-in", "original"]
    colour: NotRequired[str]
    facts: NotRequired[list[str]]
    flavour_text: NotRequired[str]  # its row's flavour, unless the game gives one
    number_badges: NotRequired[list[NumberBadge]]  # for the generic card: left and right by turns


class Citation(TypedDict):
    title: str
    publisher: str
    address: str


class CardInfo(Printed):
    """A kind of card. Its `name` is its id, and is never shown: its `title` is."""

    name: str
    copies: int
    fact_sources: NotRequired[list[list[Citation]]]  # a list for each fact, in a table's catalog


class CornerBadge(NumberBadge):
    icon: str
    fill: str
    colour: str
    points: int  # of a star; 0 is a disc


class PrintOnlyCard(CardInfo):
    """It is in no box, so it has none of its game's own keys. These say how it looks."""

    ribbon: NotRequired[str]
    icon: NotRequired[str]
    dark: NotRequired[bool]
    left: NotRequired[list[CornerBadge]]
    right: NotRequired[list[CornerBadge]]


class CardBack(TypedDict):
    """A blank keeps what the game has."""

    art: str
    colour: str
    whole: bool  # the picture fills the back, where an icon or a drawing is its emblem


class Catalog(TypedDict):
    """What never changes in play. A game adds its own keys."""

    game: str
    players: int
    variants: list[str]
    cards: dict[str, CardInfo]
    tips: dict[str, str]
    pictures: NotRequired[str]  # the route that gives the pack's own, in a table's catalog
    card_back: NotRequired[CardBack]
    print_only_cards: NotRequired[dict[str, PrintOnlyCard]]


class TableCard(TypedDict):
    """A card on the table. Each counter on it that is not 0 is a further key."""

    name: str
    attached: NotRequired[list[str]]


class Zone(TypedDict):
    name: str
    seat: int | None
    size: int
    cards: list[TableCard]


class View(TypedDict):
    """A table as one viewer knows it. Its counters, and what the game describes, are further keys."""

    game: str
    seat: int | None
    waiting: list[int]
    players: int
    turn: int
    active: int | None
    over: bool
    zones: list[Zone]


Move = TypedDict("Move", {"card": str | None, "from": int, "to": int})
"""`from` and `to` are places in the view's `zones`."""


class Facts(TypedDict):
    """What happened. `seat` and `other` repeat the first two seats of `fields`, and `card` and `second` its cards."""

    type: str
    seat: int | None
    other: int | None
    card: str | None
    second: str | None
    fields: dict[str, Any]
    moves: list[Move]


class GameEvent(Facts):
    text: str


class Spot(TypedDict, total=False):
    """A place on the table: a card, a zone, a player or a hex."""

    card: str
    zone: str
    seat: int | None
    index: int
    hex: int


class Option(Spot):
    """An answer, its consequence and cost (`detail`), and what a player touches to give it. A game adds keys."""

    id: int
    label: str
    detail: NotRequired[str]


class Asked(TypedDict):
    """A question. `other` and `card` repeat the first seat and card of `fields`."""

    seat: int
    kind: str
    prompt: str
    card: str | None
    other: int | None
    fields: dict[str, Any]
    options: list[Option]
    chosen: list[Option]


class Standing(TypedDict):
    """Where a seat came. Seats that tie share a place. `score` and `detail` may be empty."""

    seat: int
    place: int
    score: str
    detail: str


class Result(TypedDict):
    """A table adds the `standings`, best first, what `decided` them, and the text as a spectator reads it."""

    winners: list[int]
    ending: str
    reason: str
    truncated: bool
    text: str
    standings: NotRequired[list[Standing]]
    decided: NotRequired[list[str]]
    public_text: NotRequired[str]


class Frame(TypedDict):
    index: int
    event: GameEvent
    view: View


def extend(shape: Any, more: Mapping[str, Any]) -> None:
    """Add a game's own keys, which the engine's types do not list."""
    shape.update(more)
