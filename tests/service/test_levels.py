"""The ladder at a table. No test here pins a level's moves, since training changes them."""

import pickle
import warnings

import pytest
from pydantic_core import to_json

import bellyful
from bellyful.bots import trained
from bellyful.bots.ladder import LEVELS
from bellyful.language.catalogues import speaking
from bellyful.service import bots, thinking
from bellyful.service.commands import Caller
from bellyful.service.errors import NotAllowed, Refusal
from bellyful.service.tables import links

from .playing import Host

pytestmark = [pytest.mark.anyio, pytest.mark.filterwarnings("error::bellyful.bots.trained.Untrained")]
GAME = "food-fight"


def seated(state):
    return [seat["bot"] for seat in state["seats"]]


async def a_few_moves(host, code, token, moves=3):
    async def play():
        for _ in range(moves):
            while not (await host.look(code, token))["ask"]:
                pass
            await host.send(code, token, "moves", **await host.first_option(code, token))

    await host.keeping_time(play())


def untrain(monkeypatch):
    monkeypatch.setattr(trained, "weights_of", lambda *_: None)
    trained.usable_weights.cache_clear()


@pytest.fixture(autouse=True)
def forgetting():
    yield
    trained.usable_weights.cache_clear()


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_level_is_on_offer_and_no_two_bots_share_a_title(language):
    with speaking(language):
        offer = bots.on_offer()
    levels = [f"level:{level}" for level in range(1, LEVELS + 1)]
    assert [bot["id"] for bot in offer] == ["random", "heuristic", "search", "learned", *levels]
    assert [bot["level"] for bot in offer if bot["named"]] == [1, 3, 6, 8]
    assert len({bot["title"] for bot in offer}) == len(offer)


@pytest.mark.parametrize("name", ["level", "level:0", "level:9", "learned:2"])
async def test_a_level_that_is_not_there_is_refused(host, name):
    with pytest.raises(bellyful.BellyfulError, match=r"level:1 to level:8|nothing after a colon"):
        await host.table("human", name)


@pytest.mark.parametrize(
    ("bot", "edited", "purposes"),
    [
        ("level:1", False, set()),
        ("learned", False, set()),
        ("level:8", False, {"hard_bot"}),
        ("level:1", True, {"hard_bot"}),
    ],
)
async def test_only_a_bot_that_is_sure_to_be_quick_plays_on_the_loop(
    host, caplog, monkeypatch, bot, edited, purposes
):
    monkeypatch.setattr(thinking, "THINKING_SECONDS", 0)
    pack = bellyful.load("gutsy").pack_data()
    pack["settings"]["opening_hand"] += edited
    code, _, (token,) = await host.table("human", bot, pack=pack)
    await a_few_moves(host, code, token)
    assert {job.purpose for job in host.thinker.jobs} - {"opening"} == purposes
    assert 1 in dict(host.tables.live[code].saved.moves) and not caplog.text


def test_a_level_plays_at_a_table_as_it_does_by_name_and_pauses_as_it_thinks(monkeypatch):
    monkeypatch.setattr("bellyful.bots.ladder.SIMULATIONS", 16)
    monkeypatch.setattr(thinking, "THINKING_SECONDS", 600)
    match = bellyful.load("gutsy", players=2).start(seed=1)
    for name in ("learned", "level:1", "level:8"):
        puzzle = thinking.Puzzle(name, "gutsy", "any", False, 0, 7, pickle.dumps(match))
        with warnings.catch_warnings(action="ignore"):
            assert thinking.solve(puzzle).option == bellyful.bot(name, seed=7).choose(match, 0)
    assert len(list(thinking.IN_STEPS[thinking.solve](puzzle))) > 1


@pytest.mark.parametrize(("bot", "told"), [("level:1", True), ("level:8", True), ("heuristic", False)])
async def test_a_table_says_when_its_levels_or_hints_are_untrained(host, monkeypatch, bot, told):
    untrain(monkeypatch)
    monkeypatch.setattr(thinking, "THINKING_SECONDS", 0)
    with speaking("es"):
        code, _, (token,) = await host.table("human", bot)
        await a_few_moves(host, code, token)
    why = "No bot has been trained for this game, so the bots go by rules of thumb."
    assert (await Host(host.store).look(code))["untrained"] == (why if told else None)
    with speaking("es"):
        assert ((await host.look(code))["untrained"] or "").startswith("No se ha entrenado") == told
    code, _, (token, _) = await host.table("human", "human")
    hint = await host.send(code, token, "hint", ask=1)
    assert (hint["untrained"], hint["rough"]) == (why, True)


async def test_a_rematch_can_be_at_another_level(host):
    code, owner, (token,) = await host.table("human", "level:1", "random", game=GAME)
    await host.send(code, owner, "host", action="end")
    with pytest.raises(Refusal, match="Unknown bot"):
        await host.send(code, token, "rematch_against", bot="human")
    again = await host.send(code, token, "rematch_against", bot="level:3")
    state = await host.look(again["code"], token)
    assert (seated(state), state["you"]) == ([None, "level:3", "level:3"], 0)
    assert await host.send(code, token, "rematch") == again


async def test_among_several_people_only_the_host_changes_the_level(host):
    code, owner, (token, _) = await host.table("human", "human", "level:1", game=GAME)
    await host.send(code, owner, "host", action="end")
    with pytest.raises(NotAllowed):
        await host.send(code, token, "rematch_against", bot="level:3")
    again = await host.send(code, owner, "rematch_against", bot="level:3")
    assert seated(await host.look(again["code"])) == [None, None, "level:3"]


async def test_a_table_says_that_a_seat_has_changed_hands(host):
    code, owner, _ = await host.table("human", "human", game=GAME)
    assert not (await host.look(code))["handed_over"]
    state = await host.send(code, owner, "host", action="bot", seat=1, bot="level:2")
    assert state["handed_over"] and seated(state) == [None, "level:2"]


async def test_a_challenge_keeps_its_level_and_does_not_vouch_for_its_moves(host):
    code, owner, (token,) = await host.table("human", "level:2", game=GAME)
    await a_few_moves(host, code, token, 2)
    await host.send(code, owner, "host", action="end")
    link = to_json({"link": (await host.send(code, token, "links"))["challenge"]["code"]})
    dealt = await links.send(host.tables, "accept", link, Caller())
    end = await host.send(dealt["code"], dealt["host_token"], "host", action="end")
    assert seated(end) == [None, "level:2"]
    assert not end["deal"]["comparison"]["rival"]["same_bots"]
