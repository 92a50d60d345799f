"""What a seat knows, as a fixed row of signed bytes. The layout follows from the zones and counters of the game."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Final, final

from bellyful.engine.learning.encoding import ATTACHED, BITS, NUMBER, PLAIN, SEAT, Coding, Encoding
from bellyful.engine.learning.features import (
    HOSTED,
    LARGEST,
    Feature,
    KindMarks,
    Known,
    OfCounters,
    OfDerived,
    OfNumber,
    OfZones,
    Row,
    Size,
    SlotKinds,
    SlotMarks,
    Top,
)
from bellyful.engine.play.match import Match
from bellyful.engine.play.setup import GameSetup
from bellyful.engine.table.cards import EVERYONE, NOBODY, Zone
from bellyful.engine.table.counters import PER_CARD, PER_SEAT, ROW
from bellyful.engine.table.questions import Question
from bellyful.engine.table.table import Table

REVISION: Final = 0
"""Added to every game's version. Raise it when this module or features.py lays anything out differently."""

FEW_SLOTS: Final = 8
RECENT: Final = 4


@final
class Field:
    """A named run of entries, each from `low` to `high`."""

    def __init__(self, name: str, start: int, shape: list[int], low: int, high: int, meaning: str) -> None:
        self.name = name
        self.start = start
        self.shape = shape
        self.size = 1
        for length in shape:
            self.size *= length
        self.low = low
        self.high = high
        self.meaning = meaning


@final
class Encoder:
    """Writes the observations of one game, pack, player count and set of variants."""

    def __init__(self, table: Table[Any], encoding: Encoding) -> None:
        encoding.check(table)
        box = table.box
        self.version = encoding.version + REVISION
        self.fields: list[Field] = []
        self.size = 0
        self.actions = len(box.actions)
        self._encoding = encoding
        self._features: list[Feature] = []
        self._players = table.players
        self._kinds = len(box.kinds)
        self._prompts = {prompt: index for index, prompt in enumerate(box.prompts)}
        self._marks = {
            each.name: index for index, each in enumerate(table.counters) if each.shape == PER_CARD
        }
        if table.attached is not None:
            self._marks[ATTACHED] = HOSTED
        self._mark_counters = list(self._marks.values())
        self._mark_codings = [self._coding(name) for name in self._marks]

        seats = [table.players]
        self._seat = self._field("seat", seats, 0, 1, "The observer's own seat number, one-hot")
        self._active = self._field("active", seats, 0, 1, "Whose turn it is")
        self._turn = self._field("turn", [], 0, LARGEST, "The turn's number")
        self._over = self._field("over", [], 0, 1, "1 once the game has ended")
        self._prompt = self._field("ask.prompt", [len(box.prompts)], 0, 1, "The kind of question, one-hot")
        self._card = self._field("ask.card", [self._kinds], 0, 1, "The card that it is about, one-hot")
        self._card_marks = self.size
        for name in self._marks:
            self._coded(f"ask.card.{name.lstrip('_')}", [], self._coding(name), "On that card")
        self._other = self._field("ask.other", seats, 0, 1, "The seat that it is about")
        self._amount = self._coded("ask.amount", [], PLAIN, "The number that it is about")
        self._chosen = self._field("chosen", [self.actions], 0, RECENT, "The observer's latest actions")
        for name, zones in zone_groups(table):
            self._add_zones(name, zones)
        self._add_counters(table)

    def write(
        self,
        table: Table[Any],
        seat: int,
        question: Question | None,
        chosen: list[int],
        buffer: bytearray,
        start: int,
    ) -> None:
        """Fill `size` zeroed bytes. `chosen` is the seat's own answers in the current step, oldest first."""
        row = Row(table, seat, buffer, start)
        row.put(self._seat + seat, 1)
        row.put_seat(self._active, table.active)
        row.put(self._turn, table.turn)
        if table.outcome is not None:
            row.put(self._over, 1)
        if question is not None:
            self._write_question(row, question)
        for place in range(len(chosen)):
            row.put(self._chosen + chosen[place], recency(place, len(chosen)))
        for feature in self._features:
            feature.write(row)

    def of_match(self, match: Match, seat: int) -> bytearray:
        position = match.position
        chosen = [answer.option for answer in position.answers if answer.seat == seat]
        buffer = bytearray(self.size)
        self.write(position.peek(), seat, position.question_for(seat), chosen, buffer, 0)
        return buffer

    def _write_question(self, row: Row, question: Question) -> None:
        row.put(self._prompt + self._prompts[question.prompt], 1)
        row.put_seat(self._other, question.other)
        row.put(self._amount, question.amount)
        card = question.card
        if card is None:
            return
        row.put(self._card + card.kind, 1)
        if card.id >= 0:
            at = self._card_marks
            for index in range(len(self._mark_counters)):
                coding = self._mark_codings[index]
                row.put_coded(at, row.mark(card, self._mark_counters[index]), coding)
                at += coding.width

    # Laying out

    def _field(self, name: str, shape: list[int], low: int, high: int, meaning: str) -> int:
        field = Field(name, self.size, shape, low, high, meaning)
        self.fields.append(field)
        self.size += field.size
        return field.start

    def _coding(self, counter: str) -> Coding:
        return self._encoding.codings.get(counter, PLAIN)

    def _coded(self, name: str, shape: list[int], coding: Coding, meaning: str) -> int:
        if coding.style == NUMBER:
            return self._field(name, shape, -LARGEST, LARGEST, meaning)
        form = "as bits" if coding.style == BITS else "a seat" if coding.style == SEAT else "one-hot"
        return self._field(name, [*shape, coding.width], 0, 1, f"{meaning}, {form}")

    def _add(self, feature: Feature, at: int) -> None:
        feature.at = at
        if isinstance(feature, OfZones):
            feature.stride = (self.size - at) // len(feature.zones)
        self._features.append(feature)

    def _add_zones(self, name: str, zones: list[Zone[Any]]) -> None:
        first = zones[0]
        indices = [zone.index for zone in zones]
        rows = [self._players] if len(zones) > 1 else []
        slots = max([zone.slots for zone in zones])
        by_kind = [*rows, self._kinds]
        self._add(Size(indices), self._field(f"{name}.size", rows, 0, LARGEST, "Cards in it"))
        self._add(Known(indices), self._field(f"{name}.known", by_kind, 0, LARGEST, "Known cards, by kind"))
        if slots > FEW_SLOTS:
            at = self._field(f"{name}.slots", [*rows, slots], 0, LARGEST, "1 + the kind in each slot")
            self._add(SlotKinds(indices, 1), at)
        elif slots > 0:
            at = self._field(f"{name}.slots", [*rows, slots, self._kinds], 0, 1, "Each slot's kind, one-hot")
            self._add(SlotKinds(indices, self._kinds), at)
        elif first.seen_by == EVERYONE or first.seen_by == 0:
            self._add(Top(indices), self._field(f"{name}.top", rows, 0, LARGEST, "1 + the top card's kind"))
        for mark, counter in self._marks.items():
            if first.seen_by != EVERYONE or first.name not in self._encoding.marks.get(mark, [first.name]):
                continue
            label = f"{name}.{mark.lstrip('_')}"
            if slots > 0:
                coding = self._coding(mark)
                at = self._coded(label, [*rows, slots], coding, "On the card in each slot")
                self._add(SlotMarks(indices, counter, coding), at)
            else:
                self._add(KindMarks(indices, counter), self._coded(label, by_kind, PLAIN, "Summed by kind"))

    def _add_counters(self, table: Table[Any]) -> None:
        for index, counters in enumerate(table.counters):
            if counters.shape == PER_SEAT or counters.shape == ROW:
                coding = self._coding(counters.name)
                per_seat = counters.shape == PER_SEAT
                meaning = "For each seat" if per_seat else "A row of counters"
                at = self._coded(counters.name, [len(counters.values)], coding, meaning)
                self._add(OfCounters(index, coding, per_seat), at)
        for index, number in enumerate(table.numbers):
            coding = self._coding(number.name)
            self._add(OfNumber(index, coding), self._coded(number.name, [], coding, "A counter"))
        for derived in self._encoding.derived:
            at = self._coded(derived.name, [self._players, derived.size], PLAIN, derived.meaning)
            self._add(OfDerived(derived), at)


def recency(place: int, count: int) -> int:
    """How one of so many answers shows: RECENT for the last, and less for each before it, down to 1."""
    return max(1, RECENT + 1 - count + place)


def zone_groups(table: Table[Any]) -> list[tuple[str, list[Zone[Any]]]]:
    """Zones of one name make a group, in seat order, if each seat has one. Any other zone is alone."""
    groups: list[list[Zone[Any]]] = []
    for zone in table.zones:
        namesakes = [
            each
            for seat in range(table.players)
            for each in table.zones
            if (each.seat, each.name) == (seat, zone.name)
        ]
        if zone.seat == NOBODY or len(namesakes) != table.players:
            groups.append([zone])
        elif zone.seat == 0:
            groups.append(namesakes)
    return [(_name_of(zones), zones) for zones in groups]


def _name_of(group: list[Zone[Any]]) -> str:
    first = group[0]
    return first.name if len(group) > 1 or first.seat == NOBODY else f"{first.name}{first.seat}"


@lru_cache(maxsize=32)
def encoder_of(game: GameSetup) -> Encoder:
    return Encoder(game.unopened, game.spec.encoding(game.unopened))
