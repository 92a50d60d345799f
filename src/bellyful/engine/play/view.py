"""A table as one viewer knows it."""

from __future__ import annotations

from typing import Any

from bellyful.engine.play import shapes
from bellyful.engine.table.cards import EVERYONE, Card, Zone
from bellyful.engine.table.counters import HOSTS, PER_CARD
from bellyful.engine.table.events import FACE_UP, seat_or_none
from bellyful.engine.table.table import Table


def visible(table: Table[Any], zone: Zone[Any], sight: int) -> list[Card[Any]]:
    """The cards that the viewer knows to be in a zone: a known top first, then by kind if it has no order."""
    if zone.seen_by == EVERYONE:
        return zone.cards
    if sight != FACE_UP and (zone.seen_by | zone.glimpsed) & sight == 0:
        return []
    loose = len(zone.cards) - zone.stacked
    top = [card for card in zone.cards[loose:] if _sees(table, card, sight)]
    top.reverse()
    kinds = sorted([card.kind for card in zone.cards[:loose] if _sees(table, card, sight)])
    return top + [table.box.kinds[kind] for kind in kinds]


def _sees(table: Table[Any], card: Card[Any], sight: int) -> bool:
    return sight == FACE_UP or table.known[card.id] & sight != 0


def zones_of(table: Table[Any], sight: int) -> list[shapes.Zone]:
    return [zone_json(table, zone, visible(table, zone, sight), None) for zone in table.zones]


def counters_of(table: Table[Any]) -> dict[str, Any]:
    """Those that are not on cards."""
    view: dict[str, Any] = {}
    for counters in table.counters:
        if counters.shape != PER_CARD and counters.shape != HOSTS:
            view[counters.name] = counters.values.copy()
    for number in table.numbers:
        view[number.name] = number.value
    return view


def zone_json(
    table: Table[Any], zone: Zone[Any], seen: list[Card[Any]], plain: list[dict[str, Any]] | None
) -> shapes.Zone:
    """`plain` has a card of each kind with nothing on it, for views that nobody will change."""
    cards: list[Any] = []
    for card in seen:
        shown = {"name": card.name} if plain is None else plain[card.kind]
        cards.append(_face_up(table, card, shown) if zone.seen_by == EVERYONE else shown)
    return {"name": zone.name, "seat": seat_or_none(zone.seat), "size": len(zone.cards), "cards": cards}


def _face_up(table: Table[Any], card: Card[Any], shown: dict[str, Any]) -> dict[str, Any]:
    for counters in table.counters:
        if counters.shape == PER_CARD and counters.values[card.id] != 0:
            shown = {**shown, counters.name: counters.values[card.id]}
    if table.attached is not None:
        attached = table.attachments(card)
        if len(attached) > 0:
            shown = {**shown, "attached": [each.name for each in attached]}
    return shown


def marks_on(table: Table[Any], zone: Zone[Any]) -> list[int]:
    """Numbers that differ whenever the counters or attachments on a zone's cards do."""
    marks: list[int] = []
    if zone.seen_by == EVERYONE:
        for index, counters in enumerate(table.counters):
            if counters.shape == PER_CARD:
                for card in zone.cards:
                    if counters.values[card.id] != 0:
                        marks += [index, card.id, counters.values[card.id]]
        if table.attached is not None:
            for card in table.attached.cards:
                host = table.hosts[card.id]
                if host >= 0 and zone.place_of(table.box.cards[host]) >= 0:
                    marks += [-1, host, card.id]
    return marks
