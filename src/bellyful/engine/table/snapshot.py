"""The state of a table between two steps, kept so that the step can be run again."""

from __future__ import annotations

from typing import Any, final

from bellyful.engine.table.cards import Card, refill
from bellyful.engine.table.progress import Progress
from bellyful.engine.table.table import Table


@final
class Snapshot(Progress):
    """It never changes. A step alters few lists, so it shares the others with the snapshot before it.

    Every copy of a table is made through one.
    """

    def __init__(self, table: Table[Any], earlier: Snapshot | None = None) -> None:
        self.take_progress(table)
        self.pattern: Table[Any] = table if earlier is None else earlier.pattern  # only to make blanks
        self.cards: list[list[Card[Any]]] = []
        self.marks: list[int] = []  # each zone's `stacked` and `glimpsed`, then the table's numbers
        for zone in table.zones:
            same = earlier is not None and earlier.cards[zone.index] == zone.cards
            self.cards.append(earlier.cards[zone.index] if earlier and same else zone.cards.copy())
            self.marks.append(zone.stacked << 8 | zone.glimpsed)
        for number in table.numbers:
            self.marks.append(number.value)
        self.rows: list[list[int]] = []
        for index, row in enumerate(table.copied_numbers):
            same = earlier is not None and earlier.rows[index] == row
            self.rows.append(earlier.rows[index] if earlier and same else row.copy())

    def table(self, spare: Table[Any] | None = None) -> Table[Any]:
        """A table in this state. It is quicker to make from a spare one of the same game, which is used up."""
        table = self.pattern.blank() if spare is None else spare.recycled()
        for zone in table.zones:
            refill(zone.cards, self.cards[zone.index])
            mark = self.marks[zone.index]
            zone.stacked = mark >> 8
            zone.glimpsed = mark & 255
        for index, number in enumerate(table.numbers):
            number.value = self.marks[len(table.zones) + index]
        for index, row in enumerate(table.copied_numbers):
            refill(row, self.rows[index])
        table.take_progress(self)
        table.surprised = False
        table.tracking = True
        table.unread_question = None
        return table


def copy_of(table: Table[Any]) -> Table[Any]:
    return Snapshot(table).table()
