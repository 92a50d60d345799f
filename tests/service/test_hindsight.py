"""The graph, the coach and another try, at a table that is over."""

import json
import zlib
from itertools import count

import pytest
from pydantic_core import to_json

import bellyful
from bellyful import BellyfulError
from bellyful.bots.review import coach, judging
from bellyful.service import bots
from bellyful.service.commands import Caller
from bellyful.service.errors import NotAllowed, NotNow, Refusal, TooBig, TooFast
from bellyful.service.settings import Limits
from bellyful.service.tables import coaching, links, records
from tests.engine.released_records import released_record
from tests.engine.reviewing import played

from .playing import Host

GAMES = ["gutsy", "gut-check", "guts-of-glory", "grunt-growl-tear", "food-fight"]


@pytest.fixture(autouse=True)
def few_redeals(monkeypatch):
    monkeypatch.setattr(judging, "GLANCE", 4)
    monkeypatch.setattr(judging, "SCRUTINY", 2 * judging.FAIR_HEARING)


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """However busy the machine is, the coach finds the same."""
    monkeypatch.setattr(judging, "monotonic", lambda: 0.0)
    monkeypatch.setattr(coach, "monotonic", count(step=1e-4).__next__)


@pytest.fixture(autouse=True)
def no_stories(monkeypatch):
    monkeypatch.setattr(coaching, "_stories", {})


async def finished(host, game="gutsy", **options):
    """A game of random choices against a bot: its code, and the person's token."""
    code, _, (token,) = await host.table("human", "heuristic", game=game, **options)
    await host.keeping_time(host.play_out(code, token))
    return code, token


async def opened(host, record):
    text = to_json(record)
    return (await records.upload(host.tables, zlib.compress(text), len(text), Caller()))["code"]


async def answer(host, code, token, times):
    for _ in range(times):
        await host.send(code, token, "moves", **await host.first_option(code, token))


async def review(hosts, code, seat=0):
    """Every reply. The hosts take turns to give them."""
    replies = [await hosts[0].send(code, None, "coach", seat=seat)]
    while notes := replies[-1]["notes"]:
        coaching._stories.clear()
        replies.append(
            await hosts[len(replies) % len(hosts)].send(code, None, "coach", seat=seat, notes=notes)
        )
    return replies


async def test_nothing_is_given_out_while_the_game_goes_on(host):
    code, _, (token, _) = await host.table("human", "human")
    for command, fields in {"chances": {}, "coach": {"seat": 1}, "retry": {"seat": 1, "events": 3}}.items():
        with pytest.raises(NotNow, match="only once the game is over"):
            await host.send(code, token, command, **fields)
    assert (host.thinker.jobs, list(host.store.tables)) == ([], [code])


async def test_any_service_carries_a_review_on_to_the_same_end(host, monkeypatch):
    code, _ = await finished(host)
    monkeypatch.setattr(coaching, "JOB_SECONDS", 1e3)
    (at_once,) = await review([host], code)
    monkeypatch.setattr(coaching, "JOB_SECONDS", 1e-3)
    replies = await review([host, Host(host.store)], code)
    assert len(replies) > 3
    assert replies[-1] == at_once
    progress = [reply["progress"] for reply in replies]
    assert progress == sorted(progress) and progress[-1] == 1
    assert (replies[0]["costliest"], replies[0]["shares"]) == (None, None)
    assert {job.purpose for job in host.thinker.jobs} == {"coach"}
    won = 0 in (await host.look(code))["outcome"]["winners"]
    assert sum(at_once["shares"][part] for part in ("luck", "own", "others")) == pytest.approx(
        won - 0.5, abs=0.002
    )


async def test_a_careless_player_is_shown_costly_choices_and_can_try_the_better_move(host):
    game = bellyful.load("gutsy", players=2)
    for seed in range(10):
        code = await opened(host, played(game, ["random", "heuristic"], seed).record())
        if costliest := (await review([host], code))[-1]["costliest"]:
            break
    costs = [choice["better_chance"] - choice["chance"] for choice in costliest]
    assert (
        1 <= len(costs) <= 3 and min(costs) > 0.03 and costs == pytest.approx(sorted(costs)[::-1], abs=0.002)
    )
    again = await host.send(code, None, "retry", seat=0, events=costliest[0]["events"])
    offered = [
        option["label"] for option in (await host.look(again["code"], again["token"]))["ask"]["options"]
    ]
    assert {costliest[0][line][0]["label"] for line in ("played", "better")} <= set(offered)


async def test_a_player_who_is_out_has_no_chance(host):
    match = played(bellyful.load("food-fight", players=5), ["heuristic"] * 5, seed=1)
    moments = (await host.send(await opened(host, match.record()), None, "chances"))["moments"]
    still_in = [sum(chance > 0 for chance in moment["chances"]) for moment in moments]
    assert still_in == sorted(still_in, reverse=True) and set(still_in) == {1, 2, 3, 4, 5}


async def test_what_a_bot_or_another_person_chose_in_the_seat_is_not_yours(host):
    async def choices(hand_over):
        code, key, (token,) = await host.table("human", "heuristic", game="guts-of-glory", turn_seconds=5)
        await answer(host, code, token, 4)
        await hand_over(code, key, token)
        await host.send(code, key, "host", action="end")
        await host.service.close()
        return (await Host(host.store).send(code, None, "coach", seat=0))["choices"]

    async def nothing(code, key, token):
        pass

    async def too_slow(code, key, token):
        asked = (await host.look(code, token))["last_ask"]
        while (await host.look(code, token))["last_ask"] < asked + 6:
            host.store.clock.now += 6
            await host.service.tick()

    async def newcomer(code, key, token):
        await host.send(code, key, "host", action="remove", seat=0)
        await host.send(code, None, "join", name="Bo")

    assert await choices(nothing) == await choices(too_slow) > 0
    assert await choices(newcomer) == 0


@pytest.mark.parametrize("game", GAMES)
async def test_another_try_is_a_table_like_any_other(host, game):
    code, token = await finished(host, game)
    await records.save(host.tables, code)
    before, old = (host.store.tables[code], host.store.records[code]), await host.look(code, token)
    again = await host.send(code, token, "retry", seat=0, events=len(old["log"]) // 2)
    await host.service.close()

    later = Host(host.store)
    state = await later.look(again["code"], again["token"])
    kept = state["deal"]["retry"]["events"]
    assert state["deal"]["retry"]["of"] == code and 0 < kept < len(old["log"])
    assert (state["status"], state["log"][:kept]) == ("playing", old["log"][:kept])
    assert [seat["bot"] for seat in state["seats"]] == [None, "heuristic"]
    (end,) = await later.keeping_time(later.play_out(again["code"], again["token"]))

    _, record = await records.save(later.tables, again["code"])
    assert list(bellyful.replay(zlib.decompress(record)).outcome.winners) == end["outcome"]["winners"]
    shared = await later.send(again["code"], again["token"], "links")
    assert shared["challenge"] is None
    watched = await links.send(later.tables, "watch", to_json({"link": shared["game"]}), Caller())
    assert (await later.look(watched["code"]))["outcome"]["winners"] == end["outcome"]["winners"]
    assert (host.store.tables[code], host.store.records[code]) == before


async def test_bots_take_peoples_seats_and_the_past_keeps_its_names(host):
    code, key, _ = await host.table("human", "human", "random", hints=False)
    for seat in range(2):
        await host.send(code, key, "host", action="remove", seat=seat)
    tokens = [(await host.send(code, None, "join", name=name))["token"] for name in ("Ada", "Bo")]
    await host.keeping_time(*(host.play_out(code, token) for token in tokens))
    for token, name in ((tokens[1], "Bo"), (tokens[0], "Player 2"), (None, "Player 2")):
        again = await host.send(code, token, "retry", seat=1, events=10**6)
        state = await host.look(again["code"], again["token"])
        assert [seat["name"] for seat in state["seats"]] == ["Bot Basil", name, "Bot Dill"]
        assert [seat["bot"] for seat in state["seats"]] == ["level:4", None, "random"]
        assert (state["status"], state["hints"]) == ("playing", False)
        assert any("Ada" in event["text"] for event in state["log"])
    with pytest.raises(NotAllowed, match="cannot change hands"):
        await host.send(again["code"], again["host_token"], "host", action="remove", seat=0)


async def test_another_try_of_a_classs_game_is_no_part_of_the_class(host):
    room, teacher, pupils = await host.lesson(2, game="food-fight")
    await host.tell(room, teacher, "teacher", action="start")
    (code,) = await host.store.tables_of(room)
    await host.keeping_time(*(host.play_out(code, token) for token in pupils))
    again = await host.send(code, pupils[0], "retry", seat=0, events=0)
    assert await host.store.tables_of(room) == [code]
    assert (await host.look(again["code"], again["token"]))["class_code"] is None


async def test_an_unfinished_record_with_its_own_cards_is_reviewed_and_tried_again(host):
    pack = bellyful.load("food-fight").pack_data()
    pack["cards"][0]["copies"] += 1
    code = await opened(
        host, played(bellyful.load("food-fight", pack=pack), ["random"] * 4, 1, moves=20).record()
    )
    assert max((await host.send(code, None, "chances"))["moments"][-1]["chances"]) < 1
    assert (await review([host], code))[-1]["shares"] is not None
    again = await host.send(code, None, "retry", seat=0, events=20)
    assert host.tables.live[again["code"]].play.match.game.pack_data() == pack


async def test_bad_requests_are_refused_in_words(host, monkeypatch):
    code, token = await finished(host)
    far = json.dumps({"stage": 1, "suspects": [[1, 999, 0]]})
    for notes in ("", "[]", '{"stage": 9}', '{"spent": NaN}', '{"own": {"seen": -1}}', far):
        with pytest.raises(BellyfulError, match="not from this review"):
            await host.send(code, None, "coach", seat=0, notes=notes)
    for command, fields in (("coach", {"seat": 2}), ("retry", {"seat": -1, "events": 0})):
        with pytest.raises(Refusal, match="There is no seat"):
            await host.send(code, token, command, **fields)
    unplayed, key, _ = await host.table("human", "human")
    await host.send(unplayed, key, "host", action="end")
    assert (await review([host], unplayed))[-1]["choices"] == 0
    with pytest.raises(BellyfulError, match="never had a choice"):
        await host.send(unplayed, None, "retry", seat=0, events=0)
    old = await opened(host, {**released_record("gutsy"), "rules_version": 0, "moves": [[0, 9999]]})
    with pytest.raises(BellyfulError, match="cannot replay"):
        await host.send(old, None, "chances")
    monkeypatch.setattr(coaching, "MOST_EVENTS", 10)
    with pytest.raises(TooBig, match="too long"):
        await host.send(code, None, "chances")


async def test_a_client_has_only_so_much_coaching():
    host = Host(limits=Limits(coaching_burst=1))
    code, _ = await finished(host)
    await host.send(code, None, "coach", seat=0)
    with pytest.raises(TooFast):
        await host.send(code, None, "coach", seat=0)


@pytest.mark.parametrize(
    ("limit", "why"),
    [
        ({"pack_cards": 10}, "too many cards"),
        ({"pack_bytes": 100}, "too many cards"),
        ({"longest_game": 50}, "too long"),
    ],
)
async def test_a_saved_game_is_no_way_round_the_limits_on_a_table(limit, why):
    host, pack = Host(limits=Limits(**limit)), bellyful.load("food-fight").pack_data()
    pack["cards"][0]["copies"] += 1
    match = played(bellyful.load("food-fight", pack=pack), ["random"] * 4, 1, moves=20)
    code = await opened(host, match.record())
    for command, fields in {"retry": {"seat": 0, "events": 999}, "chances": {}, "coach": {"seat": 0}}.items():
        with pytest.raises(BellyfulError, match=why):
            await host.send(code, None, command, **fields)
    assert list(host.store.tables) == [code]


async def test_a_worker_remembers_only_so_many_games_however_short(host, monkeypatch):
    monkeypatch.setattr(coaching, "EVENTS_KEPT", 1000)
    for seed in range(4):
        match = played(bellyful.load("food-fight"), ["random"] * 4, seed, moves=1)
        await host.send(await opened(host, match.record()), None, "chances")
    assert len(coaching._stories) == 2


async def test_a_plug_in_that_has_the_levels_name_takes_nobodys_place(host, monkeypatch):
    monkeypatch.setattr(bots, "_ladder", dict)
    code = await opened(host, played(bellyful.load("gutsy", players=2), ["random"] * 2, 1, moves=9).record())
    again = await host.send(code, None, "retry", seat=0, events=0)
    assert [seat["bot"] for seat in (await host.look(again["code"]))["seats"]] == [None, "heuristic"]
