"""Sharing a game, challenging a friend, and the deal of the day."""

import asyncio
import json
import zlib

import pytest
from pydantic_core import to_json

import bellyful
from bellyful.links import LinkError, read_link
from bellyful.service.commands import Caller
from bellyful.service.errors import NotAllowed, NotNow, Refusal
from bellyful.service.tables import links, records
from tests.links.making import forged, linked, played

from .playing import Host, as_sent

GAME = "food-fight"


async def ask(host, command, **fields):
    return as_sent(await links.send(host.tables, command, to_json(fields), Caller()))


async def finish(host, code, token):
    return (await host.keeping_time(host.play_out(code, token)))[0]


async def record_of(host, code):
    return json.loads(zlib.decompress((await records.save(host.tables, code))[1]))


async def shared(host, *seats, game=GAME, **options):
    """The table's code and the first person's links."""
    code, _, tokens = await host.table(*seats, game=game, **options)
    await host.keeping_time(*(host.play_out(code, token) for token in tokens))
    return code, await host.send(code, tokens[0], "links")


def elsewhere():
    host = Host()
    host.tables._new_seed = lambda: "8"
    return host


async def test_no_link_is_given_before_the_end(host):
    code, owner, (token,) = await host.table("human", "heuristic")
    for sender in (None, owner, token):
        with pytest.raises(NotNow, match="only once the game is over"):
            await host.send(code, sender, "links")


async def test_a_shared_game_has_the_same_record_elsewhere_and_can_be_shared_on(host):
    code, owner, (token, _) = await host.table("human", "human", "random", game="gutsy", first=2)
    await host.send(code, owner, "host", action="bot", seat=1)
    await host.send(code, token, "moves", **await host.first_option(code, token))
    await host.send(code, owner, "host", action="end")
    made, other = await host.send(code, None, "links"), elsewhere()
    assert made["challenge"] is None
    assert await ask(other, "read", link=made["game"]) == {
        "game": "gutsy",
        "variants": [],
        "own_cards": False,
        "names": ["Player 1", "Bot Clove", "Bot Dill"],
        "challenge": None,
    }
    copy = (await ask(other, "watch", link=made["game"]))["code"]
    original = await record_of(host, code)
    assert original["handovers"] and await record_of(other, copy) == original
    onward = await other.send(copy, None, "links")
    assert await record_of(host, (await ask(host, "watch", link=onward["game"]))["code"]) == original


@pytest.mark.parametrize("game", [GAME, "gutsy"])
async def test_the_same_play_meets_the_same_bots_and_ends_level(host, game):
    code, made = await shared(host, "random", "human", "heuristic", game=game, hints=False)
    other = elsewhere()
    dealt = await ask(other, "accept", link=made["challenge"]["code"], name="Bo")
    assert (dealt["seat"], dealt["deal"]) == (1, made["challenge"]["deal"])
    end = await finish(other, dealt["code"], dealt["token"])
    assert (await record_of(other, dealt["code"]))["moves"] == (await record_of(host, code))["moves"]
    comparison = end["deal"]["comparison"]
    assert comparison["rival"] == {
        "name": None,
        "score": comparison["yours"],
        "same_bots": True,
        "game": made["game"],
    }
    assert comparison["yours"]["won"] == (1 in end["outcome"]["winners"])
    assert (comparison["verdict"], end["hints"]) == ("level", False)
    await other.service.close()
    assert (await Host(other.store).look(dealt["code"], dealt["token"]))["deal"] == end["deal"]


async def test_a_challenge_shows_nothing_of_its_game_beforehand(host):
    _, made = await shared(host, "human", "heuristic")
    link = made["challenge"]["code"]
    offer = {"name": None, "bots": [None, "heuristic"], "stand_ins": False, "deal": made["challenge"]["deal"]}
    assert (await ask(host, "read", link=link))["challenge"] == offer
    with pytest.raises(LinkError, match="stays hidden"):
        await ask(host, "watch", link=link)
    dealt = await ask(host, "accept", link=link)
    for token in (None, dealt["token"], dealt["host_token"]):
        assert (await host.look(dealt["code"], token))["deal"] == {
            "day": None,
            "comparison": None,
            "assignment": None,
            "retry": None,
        }
    with pytest.raises(LinkError, match="not a challenge"):
        await ask(host, "accept", link=made["game"])


async def test_nobody_else_can_be_seated_at_a_known_deal_and_its_rematch_is_fresh(host):
    _, made = await shared(host, "human", "human", "search:2")
    other, link = elsewhere(), made["challenge"]["code"]
    offer = (await ask(other, "read", link=link))["challenge"]
    assert (offer["bots"], offer["stand_ins"]) == ([None, "heuristic", "heuristic"], True)
    for dealt in (await ask(other, "accept", link=link), await ask(other, "daily", day="2027-01-31")):
        code, owner = dealt["code"], dealt["host_token"]
        with pytest.raises(NotNow, match="Every seat"):
            await other.send(code, None, "join")
        with pytest.raises(NotAllowed, match="may know the cards"):
            await other.send(code, owner, "host", action="remove", seat=1)
        with pytest.raises(NotAllowed, match="may know the cards"):
            await other.send(code, dealt["token"], "leave")
        await other.send(code, owner, "host", action="end")
        again = (await other.send(code, owner, "rematch"))["code"]
        assert (other.tables.live[again].saved.seed, (await other.look(again))["deal"]) == ("8", None)


async def test_a_challenge_that_comes_back_is_compared_with_ones_own(host):
    _, made = await shared(host, "human", "heuristic")
    own = made["challenge"]["code"]
    dealt = await ask(host, "accept", link=own, name="Bo")
    await host.send(dealt["code"], dealt["host_token"], "host", action="end")
    back = (await host.send(dealt["code"], dealt["token"], "links"))["challenge"]["code"]
    comparison = await ask(host, "compare", link=back, yours=own)
    assert (comparison["rival"]["name"], comparison["verdict"]) == ("Bo", None)
    assert (comparison["yours"]["stopped_early"], comparison["rival"]["score"]["stopped_early"]) == (
        False,
        True,
    )
    _, another = await shared(elsewhere(), "human", "heuristic")
    with pytest.raises(Refusal, match="not played on the same deal"):
        await ask(host, "compare", link=back, yours=another["challenge"]["code"])


async def test_bots_that_were_played_by_hand_are_found_out_and_a_win_beats_a_loss(host):
    game, claimed = bellyful.load(GAME, 2), [None, "heuristic"]
    games = {
        match.outcome.winners: match for match in (played(game, 7, "random", bot_seed=n) for n in range(12))
    }
    won, lost = (forged(linked(games[seat,]), bots=claimed, challenger=0) for seat in (0, 1))
    comparison = await ask(host, "compare", link=won, yours=lost)
    assert (comparison["verdict"], comparison["rival"]["same_bots"]) == ("behind", False)
    assert (comparison["yours"]["place"], comparison["rival"]["score"]["place"]) == (2, 1)
    assert (await ask(host, "compare", link=lost, yours=won))["verdict"] == "ahead"


async def test_a_seat_that_changed_hands_has_no_challenge(host):
    code, owner, (token,) = await host.table("human", "heuristic")
    await host.send(code, token, "leave")
    late = await host.send(code, None, "join", name="Late")
    await host.send(code, owner, "host", action="end")
    assert (await host.send(code, late["token"], "links"))["challenge"] is None


async def test_a_challenge_brings_its_own_cards_within_the_limits(host):
    pack = bellyful.load(GAME).pack_data() | {"title": "Ours"}
    _, made = await shared(host, "human", "heuristic", pack=pack)
    other, link = elsewhere(), made["challenge"]["code"]
    assert (await ask(other, "read", link=link))["own_cards"]
    assert other.tables.live[(await ask(other, "accept", link=link))["code"]].pack.data == pack
    huge = read_link(link).heading.changes._replace(sheets={"cards": [(1, {"copies": 200})] * 6})
    with pytest.raises(LinkError, match="at most 1,000"):
        await ask(other, "read", link=forged(read_link(link), changes=huge))


async def test_names_and_bots_from_a_link_are_made_safe(host):
    link = linked(played(bellyful.load(GAME, 3), moves=5))
    odd = {"names": ["\x1b[2J\u202eAda" + "a" * 50, "You", ""], "bots": [None, "search:9999999", "/bin/sh"]}
    offer = await ask(host, "read", link=forged(link, challenger=0, **odd))
    assert offer["names"] == ["[2JAda" + "a" * 18, "You 2", "Player 3"]
    assert offer["challenge"]["bots"] == [None, "heuristic", "heuristic"]
    copy = await ask(host, "watch", link=forged(link, **odd))
    assert [seat["name"] for seat in (await host.look(copy["code"]))["seats"]] == offer["names"]


async def test_the_deal_of_the_day_is_the_same_everywhere_and_goes_round_the_games(host):
    async def opening(host, day):
        dealt = await ask(host, "daily", day=day)
        state = await host.look(dealt["code"], dealt["token"])
        assert state["deal"]["day"] == day
        return state["game"], state["view"], host.tables.live[dealt["code"]].saved.seed

    days = [f"2027-01-0{day}" for day in range(1, 7)]
    here = await asyncio.gather(*(opening(host, day) for day in days))
    assert here == [await opening(elsewhere(), day) for day in days]
    assert {game for game, _, _ in here} == set(bellyful.games())
    assert [(game, seed) for game, _, seed in here[::5]] == [
        ("gut-check", "20270101"),
        ("gut-check", "20270106"),
    ]
    with pytest.raises(Refusal, match="written like 2027-01-31"):
        await ask(host, "daily", day="2027-02-30")
