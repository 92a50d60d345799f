"""Opening a record: as a live match if the rules still play it the same way, and read-only if not."""

from collections.abc import Mapping
from typing import Any

from bellyful.engine.errors import BellyfulError, IllegalMove, PackError, RecordError
from bellyful.engine.play.match import Match, unbegun
from bellyful.engine.play.replaying import replaying
from bellyful.engine.records import legend
from bellyful.engine.records.writing import LEFT_OUT, checksum
from bellyful.language.messages import tr
from bellyful.records.archive import Archive
from bellyful.records.comparing import happens_as_written
from bellyful.records.reading import read_record
from bellyful.registry import load, spec


def replay(record: Mapping[str, Any] | str | bytes) -> Match | Archive:
    """The match that `Match.record` wrote, from its data or its JSON text."""
    return open_record(read_record(record))


def open_record(data: dict[str, Any]) -> Match | Archive:
    """Of what `read_record` gave. An archive keeps it, uncopied."""
    try:
        current = spec(data["game"]).rules_version
    except BellyfulError as error:
        raise RecordError(tr("The record cannot be opened. {why}", why=error)) from None
    try:
        return _play_again(data)
    except BellyfulError as error:
        if 1 <= data["rules_version"] <= current and data["checksum"] != checksum(data):
            raise RecordError(tr("The record is damaged. {why}", why=error)) from None
        if isinstance(error, PackError):
            notice = tr(
                "This game's cards cannot be played here, so it is shown as it was recorded. {why}", why=error
            )
            return Archive(data, notice)
        notice = tr(
            "This game was played under version {version} of the rules. They have since been "
            "corrected and would play it differently, so it is shown as it was recorded. {why}",
            version=data["rules_version"],
            why=error,
        )
        return Archive(data, notice)


def _play_again(data: dict[str, Any]) -> Match:
    variants = spec(data["game"]).variants_today(data["variants"], data["rules_version"])
    game = load(data["game"], data["players"], variants, data["pack"], first=data.get("first"))
    if data["format"] == 1:
        actions, zones = legend.format_1_actions(game), legend.format_1_zones(game)
    else:
        actions, zones = [(name, size) for name, size in data["actions"]], data["zones"]
    match = unbegun(game, int(data["seed"]))
    match.handovers = sorted((until, names) for until, names in data.get("handovers", []))
    listed = len(data["events"]) + data.get(LEFT_OUT, 0)
    _make(
        match, legend.moves_today(game, actions, [(seat, option) for seat, option in data["moves"]]), listed
    )
    places = legend.places_among(game, zones)
    for number, (event, written) in enumerate(zip(match.events, data["events"], strict=False), start=1):
        if not happens_as_written(game.facts_json(event), written, places):
            raise RecordError(tr("Event {number} does not happen as written.", number=number))
    if len(match.events) != listed:
        raise RecordError(
            tr(
                "Its moves lead to {events} events, and it lists {listed}.",
                events=len(match.events),
                listed=listed,
            )
        )
    winners = list(match.outcome.winners) if match.outcome else None
    if winners != (data["outcome"] and data["outcome"]["winners"]):
        raise RecordError(tr("Its moves do not lead to the winners that it names."))
    return match


def _make(match: Match, moves: list[tuple[int, int]], listed: int) -> None:
    try:
        for _ in replaying(match, moves):
            if match.paused and len(match.events) > listed:
                raise RecordError(
                    tr("Its moves lead to more events than the {listed} that it lists.", listed=listed)
                )
    except IllegalMove as error:
        raise RecordError(
            tr("Move {number} cannot be made. {why}", number=len(match.moves) + 1, why=error)
        ) from None
