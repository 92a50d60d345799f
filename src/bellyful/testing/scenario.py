"""Tests that read as rules: set a position, act by the labels that a player sees, and look at the table."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from bellyful.engine.errors import unknown
from bellyful.engine.play.match import Match, begin
from bellyful.engine.play.shapes import Option
from bellyful.engine.table.cards import EVERYONE, NOBODY, Card, Zone
from bellyful.engine.table.chance import seeded
from bellyful.engine.table.counters import PER_CARD
from bellyful.engine.table.table import Table
from bellyful.packs.loading import PackSource
from bellyful.registry import load

CardEntry = str | Mapping[str, Any]


class Scenario:
    """A match, with short ways to play it and look at it."""

    def __init__(self, match: Match) -> None:
        self.match = match

    @property
    def table(self) -> Any:
        """The game's own table at the open question, secrets and all."""
        return self.match.position.table

    @property
    def waiting(self) -> list[int]:
        return self.match.position.waiting()

    def prompt(self, seat: int) -> str:
        """The kind of question that the seat is being asked."""
        return self.match.question(seat).prompt

    def options(self, seat: int) -> list[str]:
        return list(self._options(seat))

    def offered(self, seat: int) -> list[str]:
        """The names of the cards that the options are about."""
        return [card for option in self._options(seat).values() if (card := option.get("card"))]

    def details(self, seat: int) -> dict[str, str]:
        """Each option's detail, by its label."""
        return {label: option.get("detail", "") for label, option in self._options(seat).items()}

    def play(self, seat: int, *labels: str) -> None:
        """Answer one question for each label. A part of one, or a card's name, will do if only one option has it."""
        for label in labels:
            options = self._options(seat)
            matching = [label] if label in options else [each for each in options if label in each]
            matching = matching or [each for each in options if options[each].get("card") == label]
            if len(matching) != 1:
                raise AssertionError(f"{label!r} does not pick out one of {list(options)}")
            self.match.play(seat, options[matching[0]]["id"])

    def cards(self, zone: str, seat: int = NOBODY) -> list[str]:
        """What a zone really holds: in order if it is face up, and otherwise by name."""
        found = _zone(self.table, zone, seat)
        names = [card.name for card in found.cards]
        return names if found.seen_by == EVERYONE else sorted(names)

    def known(self, viewer: int | None, zone: str, seat: int = NOBODY) -> list[str]:
        """What the viewer knows a zone to hold, by name."""
        shown = self.match.view(viewer)["zones"][_zone(self.table, zone, seat).index]
        return sorted(card["name"] for card in shown["cards"])

    def told(self, event_type: str, viewer: int | None = None) -> list[dict[str, Any]]:
        return [event for event in self.match.log(viewer) if event["type"] == event_type]

    def _options(self, seat: int) -> dict[str, Option]:
        ask = self.match.ask_json(self.match.question(seat).seat)
        assert ask is not None
        return {option["label"]: option for option in ask["options"]}


def position(
    game_id: str,
    players: int | None = None,
    variants: Iterable[str] = (),
    *,
    pack: PackSource = None,
    seed: int = 1,
    active: int = 0,
    turn: int = 1,
    rest: str | None = None,
    arrange: Callable[[Any], None] | None = None,
    **state: Any,
) -> Scenario:
    """A match that skips setup and starts at a step of the active seat.

    Each further keyword names a zone or a counter, as in the view. A zone takes a list of cards, or lists by
    seat; a deck's are stacked on its top, the first uppermost. A card is its name, or a mapping of `name`, its
    counters and `attached`. A counter takes a value, a list, or values by index. Other cards stay where they lie
    before setup, or go to the zone `rest`. `arrange` may then change the table in any other way.
    """
    game = load(game_id, players, variants, pack)
    table = game.new_table(seeded(seed))
    table.started, table.active, table.turn = True, active, turn
    loose = list(table.box.cards)
    for name, value in state.items():
        if any(zone.name == name for zone in table.zones):
            for seat, entries in value.items() if isinstance(value, Mapping) else [(NOBODY, value)]:
                _fill(table, _zone(table, name, seat), entries, loose)
        else:
            _set_counter(table, name, value)
    for card in loose if rest else []:
        _put(table, card, _zone(table, str(rest), NOBODY))
    if arrange:
        arrange(table)
    table.count_afresh()
    return Scenario(begin(game, table, None))


def _zone(table: Table[Any], name: str, seat: int) -> Zone[Any]:
    for zone in table.zones:
        if zone.name == name and zone.seat == seat:
            return zone
    raise LookupError(unknown("zone", f"{name} {seat}", [f"{zone.name} {zone.seat}" for zone in table.zones]))


def _fill(table: Table[Any], zone: Zone[Any], entries: list[CardEntry], loose: list[Card[Any]]) -> None:
    placed = []
    for entry in entries:
        details: dict[str, Any] = {"name": entry} if isinstance(entry, str) else dict(entry)
        card = _take(table, details.pop("name"), zone, loose)
        _put(table, card, zone)
        placed.append(card)
        for name in details.pop("attached", []):
            attachment = _take(table, name, zone, loose)
            table.attach(attachment, table.home(attachment), card)
        for name, amount in details.items():
            next(each for each in table.counters if each.name == name).values[card.id] = amount
    if zone.seen_by == 0:
        for card in reversed(placed):
            table.stack(card, zone)


def _take(table: Table[Any], name: str, zone: Zone[Any], loose: list[Card[Any]]) -> Card[Any]:
    if name not in table.box.kind_named:
        raise LookupError(unknown("card", name, table.box.kind_named))
    copies = [card for card in loose if card.name == name and table.home(card).seat in (NOBODY, zone.seat)]
    if not copies:
        raise LookupError(f"the position needs more copies of {name} than there are")
    loose.remove(copies[0])
    return copies[0]


def _put(table: Table[Any], card: Card[Any], zone: Zone[Any]) -> None:
    """Place a card so that only those who see into the zone know of it."""
    table.home(card).remove(card)
    zone.cards.insert(len(zone.cards) - zone.stacked, card)
    table.known[card.id] = zone.seen_by


def _set_counter(table: Table[Any], name: str, value: Any) -> None:
    numbers = {number.name: number for number in table.numbers}
    lists = {each.name: each.values for each in table.counters if each.shape != PER_CARD}
    if name in numbers:
        numbers[name].value = value
    elif name in lists:
        for index, amount in value.items() if isinstance(value, Mapping) else enumerate(value):
            lists[name][index] = amount
    else:
        valid = [*dict.fromkeys(zone.name for zone in table.zones), *numbers, *lists]
        raise LookupError(unknown("zone or counter", name, valid))
