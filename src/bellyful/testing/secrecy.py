"""The part of the contract that keeps each seat to what it could see at a real table."""

import json
from collections import Counter
from random import Random
from typing import Any

from bellyful.bots.ladder import look_ahead
from bellyful.bots.registry import bot
from bellyful.engine.learning.observation import encoder_of
from bellyful.engine.play.match import Match
from bellyful.engine.table.cards import NOBODY, only
from bellyful.engine.table.chance import seeded


def viewers(match: Match) -> list[int | None]:
    return [None, *range(match.game.players)]


def seen_by(match: Match, viewer: int | None) -> dict[str, Any]:
    """All that a viewer is ever given."""
    return {
        "view": match.view(viewer),
        "log": match.log(viewer),
        "ask": match.ask_json(viewer),
        "back": viewer is not None and match.can_go_back(viewer),
    }


def _observed(match: Match, viewer: int | None) -> bytearray | None:
    """What a learner in that seat is given."""
    return None if viewer is None else encoder_of(match.game).of_match(match, viewer)


def _hidden(match: Match) -> list[list[str]]:
    return [sorted(card.name for card in zone.cards) for zone in match.position.table.zones]


def check_resample(match: Match, viewer: int | None, seed: int) -> Match:
    """A resample looks the same to its viewer, and depends on nothing that the viewer cannot see."""
    twin = match.resample(viewer, seed)
    assert seen_by(twin, viewer) == seen_by(match, viewer), f"a resample changed what seat {viewer} sees"
    assert _observed(twin, viewer) == _observed(match, viewer), (
        f"seat {viewer}'s observation depends on a card that it cannot see"
    )
    first, second = match.resample(viewer, seed + 1), twin.resample(viewer, seed + 1)
    assert _hidden(first) == _hidden(second), "a resample depends on where the hidden cards really are"
    if _could_vary(match, viewer):
        assert any(_hidden(match.resample(viewer, seed + more)) != _hidden(match) for more in range(200)), (
            "resamples do not vary the unknown cards"
        )
    return twin


def _could_vary(match: Match, viewer: int | None) -> bool:
    """Whether two different unseen cards could change places."""
    table = match.position.table
    seat = NOBODY if viewer is None else viewer
    unseen = {
        (zone.index, zone.holds, card.kind, card.group)
        for zone in table.zones
        for card in zone.cards
        if not table.knows(seat, card)
    }
    return any(
        zone != other_zone and kind != other_kind and group & other_holds and other_group & holds
        for zone, holds, kind, group in unseen
        for other_zone, other_holds, other_kind, other_group in unseen
    )


def check_fair_bots(match: Match, seat: int, seed: int) -> None:
    """A seeded bot moves the same in two matches that its seat cannot tell apart."""
    twin = match.resample(seat, seed)
    for name in ("random", "heuristic", "search:8"):
        move = bot(name, seed).choose(match, seat)
        assert move in match.question(seat).options, f"{name} chose an option that is not on offer"
        assert move == bot(name, seed).choose(twin, seat), f"{name} reads a card that its seat cannot see"
    if match.game.spec.senses is not None:
        assert _thoughts(match, seat, seed) == _thoughts(twin, seat, seed), (
            "learned reads a card that its seat cannot see"
        )


def _thoughts(match: Match, seat: int, seed: int) -> list[tuple[int, float, list[float]]]:
    """How the trained player rates every option, and what comes of trying the best two. The levels go by these."""
    lookahead = look_ahead(match, seat, seeded(seed, "bot"))
    for _ in lookahead.try_out(lookahead.prospects[:2]):
        pass
    return [(each.option, each.rating, each.results) for each in lookahead.prospects]


def check_who_is_asked(match: Match, twin: Match, viewer: int | None, chance: Random) -> None:
    """After the same answer in two matches that look alike, hidden cards do not decide who is asked next."""
    seat = match.position.waiting()[0]
    if seat != viewer and match.position.unshown(seat):
        return
    shared = sorted(set(match.question(seat).options) & set(twin.question(seat).options))
    if not shared or match.question(seat).prompt != twin.question(seat).prompt:
        return
    option, since = chance.choice(shared), len(match.events)
    first, second = match.clone(), twin.clone()
    first.play(seat, option)
    second.play(seat, option)
    short, long = sorted([first.log(viewer, since=since), second.log(viewer, since=since)], key=len)
    if short == long:
        assert first.position.waiting() == second.position.waiting(), "who is asked gives a card away"
    elif short:
        assert short != long[: len(short)], (
            f"a question was skipped because of a hidden card, after {short[-1]}"
        )


def check_unshown_answer(before: Match, after: Match, seat: int) -> None:
    """An answer that leads to no event changes nothing for anyone else, but for who is awaited."""
    for viewer in viewers(before):
        if viewer != seat:
            first, second = before.view(viewer), after.view(viewer)
            del first["waiting"], second["waiting"]
            assert first == second, "the table changed with no event to tell of it"
            if before.ask_json(viewer) == after.ask_json(viewer):
                assert _observed(before, viewer) == _observed(after, viewer), (
                    f"seat {viewer}'s observation gives away another seat's answer"
                )


def check_knowledge(match: Match, viewer: int | None) -> None:
    """The view follows from the log: cards have no other identity, and the seed is nowhere."""
    view, log = match.view(viewer), match.log(viewer)
    assert str(match.seed) not in json.dumps([view, log, match.ask_json(viewer)])
    sight = only(NOBODY if viewer is None else viewer)
    zones = match.game.unopened.zones
    ledger = [Counter(card.name for card in zone.cards if zone.seen_by & sight) for zone in zones]
    for event, public in zip(log, match.log(None), strict=True):
        told_to_all = Counter(move["card"] for move in public["moves"])
        before = [names.copy() for names in ledger]
        arrived: list[Counter[str]] = [Counter() for _ in zones]  # counted last, as Hands pass all at once
        for move in event["moves"]:
            name, source, target = move["card"], move["from"], move["to"]
            if name is None:
                continue
            in_sight = (zones[source].seen_by | zones[target].seen_by) & sight
            assert in_sight or source == target or told_to_all[name] or before[source][name], (
                f"seat {viewer} was told of a card that it could not see: {event}"
            )
            if source != target and ledger[source][name] > 0:
                ledger[source][name] -= 1
            arrived[target][name] += 1
        ledger = [kept + new for kept, new in zip(ledger, arrived, strict=True)]
    for zone, names_seen in zip(view["zones"], ledger, strict=True):
        shown = Counter(card["name"] for card in zone["cards"])
        assert not shown - names_seen, f"seat {viewer} knows of {shown - names_seen} without having seen it"
