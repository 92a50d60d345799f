"""Two services on one store are, to their players, as one."""

import asyncio
import random
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

import bellyful
from bellyful.service.classes import commands as class_commands
from bellyful.service.commands import Caller
from bellyful.service.errors import NotFound, Unavailable, Unsure
from bellyful.service.settings import Limits
from bellyful.service.tables import commands
from bellyful.service.tables.feed import Hello, following
from bellyful.service.tables.play import Play
from bellyful.service.tables.saved import SavedTable

from .hosts import MemoryStore, StillClock
from .peers import MemoryPeers, Network
from .playing import Host


class OwnClock(StillClock):
    """Another machine's, which runs with this one but agrees on nothing."""

    def __init__(self, other, ahead):
        self.other, self.ahead, self.error, self.work = other, ahead, 5 * ahead, 0.0

    @property
    def now(self):
        return self.other.now + self.ahead


class Pair:
    def __init__(self, **settings):
        self.clock = StillClock()
        self.store, self.network, self.settings = MemoryStore(self.clock), Network(self.clock), settings
        self.hosts = []
        self.a, self.b = self.add(300), self.add(70_000)

    def add(self, ahead=9_000):
        host = Host(self.store, OwnClock(self.clock, ahead), MemoryPeers(self.network), **self.settings)
        self.hosts.append(host)
        return host

    def kill(self, host):
        self.hosts.remove(host)
        host.peers.drop()

    async def wait(self, seconds):
        for _ in range(seconds):
            await settle()
            self.clock.now += 1
            for host in self.hosts:
                await host.service.tick()
        await settle()

    def saved(self, code):
        return SavedTable.from_json(self.store.tables[code].stored.data)

    def jitter(self):
        """Each call to the store takes a time of its own, so that they cross in many ways."""
        chance = random.Random(1)

        async def pause(_):
            for _ in range(chance.randrange(20)):
                await asyncio.sleep(0)

        self.store.pause = pause

    def fail(self, error):
        async def pause(_):
            raise error

        self.store.pause = pause

    def mend(self):
        del self.store.pause


async def settle():
    for _ in range(60):
        await asyncio.sleep(0)


@asynccontextmanager
async def sitting(code, *places):
    """A connection for each host and token."""
    async with AsyncExitStack() as stack:
        feeds = [
            await stack.enter_async_context(following(host.tables, code, Hello(token=token), Caller()))
            for host, token in places
        ]
        await settle()
        yield feeds


async def move(host, code, token):
    await host.send(code, token, "moves", **await host.first_option(code, token))


def column(state, key):
    return [seat[key] for seat in state["seats"]]


@pytest.fixture
def pair():
    return Pair()


@pytest.fixture
def replays(monkeypatch):
    """The number of moves in each game that has been set up from its start."""
    made, setting_up = [], Play.setting_up
    monkeypatch.setattr(
        Play, "setting_up", lambda play: made.append(len(play.saved.moves)) or setting_up(play)
    )
    return made


@pytest.mark.parametrize("game", bellyful.games())
async def test_both_show_the_same_through_moves_backs_undos_and_a_last_round(pair, game, replays):
    chance, a, b = random.Random(3), pair.a, pair.b
    made = await commands.create(
        a.tables, b'{"game": "%b", "seats": ["human", "human", "random"]}' % game.encode(), Caller()
    )
    code, sent, seen = made["code"], set(), 0
    await b.look(code)
    tokens = [(await host.send(code, None, "join"))["token"] for host in (b, a)]
    async with sitting(code, *zip((a, b), tokens, strict=True)):
        referees = [host.tables.live[code] for host in (a, b)]
        for step in range(2000):
            await pair.wait(1)
            states = [await a.look(code, token, seen) for token in tokens]
            assert states == [await b.look(code, token, seen) for token in tokens]
            seen = states[0]["log_from"] + len(states[0]["log"])
            if states[0]["status"] == "over":
                break
            if step == 40:
                await b.send(code, made["host_token"], "host", action="last_round")
            elif step == 70:
                await b.send(code, made["host_token"], "host", action="end")
            else:
                seat, host = chance.randrange(2), chance.choice((a, b))
                seat = seat if states[seat]["ask"] else 1 - seat
                state = states[seat]
                command = "back" if state["can_go_back"] else "undo" if state["can_undo"] else None
                if command and chance.random() < 0.3:
                    await host.send(code, tokens[seat], command, ask=state["last_ask"])
                    sent.add(command)
                elif ask := state["ask"]:
                    option = chance.choice(ask["options"])["id"]
                    await host.send(code, tokens[seat], "moves", ask=ask["id"], option=option)
        assert [host.tables.live[code] for host in (a, b)] == referees
    assert states[0]["status"] == "over" and sent and set(replays) == {0}


async def test_a_move_is_pushed_from_the_other_with_no_tick_and_no_request(pair):
    code, _, (ada, _) = await pair.a.table("human", "human")
    async with sitting(code, (pair.b, ada)) as (feed,):
        before = await feed.next()
        await move(pair.a, code, ada)
        assert (await asyncio.wait_for(feed.next(), 5))["last_ask"] == before["last_ask"] + 1


async def test_a_request_sees_its_own_write_though_the_news_of_it_is_lost(pair):
    code, _, (ada, _) = await pair.a.table("human", "human")
    before = await pair.b.look(code, ada)
    pair.a.peers.announce = lambda _: None
    await move(pair.a, code, ada)
    assert (await pair.b.look(code, ada))["last_ask"] == before["last_ask"] + 1


@pytest.mark.parametrize("who", ["the writer dies", "the reader was cut off"])
async def test_lost_news_is_made_good(pair, who):
    code, host, _ = await pair.a.table("human", "human")
    async with sitting(code, (pair.b, None)):
        pair.a.peers.announce = lambda _: None
        await pair.a.send(code, host, "host", action="pause")
        await settle()
        assert not pair.b.tables.live[code].saved.paused
        if who == "the writer dies":
            pair.kill(pair.a)
        else:
            pair.b.peers.drop()
            pair.b.peers.come_back()
        await settle()
        assert pair.b.tables.live[code].saved.paused


async def test_a_service_with_a_table_to_itself_announces_nothing(pair):
    code, _, (ada, _) = await pair.a.table("human", "human")
    await move(pair.a, code, ada)
    assert pair.a.peers.announced == 0


async def test_a_play_that_cannot_be_followed_is_played_again_and_keeps_its_connections(pair, replays):
    code, _, (ada, _) = await pair.a.table("human", "human")
    async with sitting(code, (pair.b, ada)):
        table = pair.b.tables.live[code]
        table.play._fingerprint += 1
        await move(pair.a, code, ada)
        assert await pair.b.look(code, ada) == await pair.a.look(code, ada) | {"frames": []}
        assert (table.closed, replays[-1]) == (False, 1)


async def test_four_who_answer_at_once_through_three_services_meet_no_conflict(pair):
    pair.add()
    code, _, tokens = await pair.a.table(*["human"] * 4)
    pair.jitter()

    async def answer(number, token):
        for made in range(2):
            await move(pair.hosts[(number + made) % 3], code, token)

    await asyncio.gather(*(answer(*each) for each in enumerate(tokens)))
    assert sorted(seat for seat, _ in pair.saved(code).moves) == [0, 0, 1, 1, 2, 2, 3, 3]


async def test_a_write_whose_fate_is_unknown_is_not_made_again(pair):
    code, _, (ada, _) = await pair.a.table("human", "human")
    save = pair.store.save_table

    async def unanswered(*write):
        await save(*write)
        raise Unsure

    async with sitting(code, (pair.a, ada), (pair.b, ada)):
        pair.store.save_table = unanswered
        with pytest.raises(Unsure):
            await move(pair.a, code, ada)
        await pair.wait(1)
        assert [len(host.tables.live[code].saved.moves) for host in pair.hosts] == [1, 1]


async def test_one_thinks_for_the_bots_and_the_other_takes_over_when_it_dies(pair):
    thinking, run = asyncio.Event(), pair.a.thinker.run

    async def slowly(job):
        await thinking.wait()
        return await run(job)

    pair.a.thinker.run = slowly
    code, _, (ada,) = await pair.a.table("human", "search:1")
    async with sitting(code, (pair.b, ada)):
        await pair.wait(2)
        assert (pair.saved(code).moves, pair.b.thinker.jobs) == ([], [])
        pair.kill(pair.a)
        await pair.wait(1)
        thinking.set()  # it was only frozen
        await pair.wait(1)
        assert [seat for seat, _ in pair.saved(code).moves] == [1, 1]


async def test_two_that_both_think_they_lead_play_the_game_that_one_would(pair):
    alone = Host()
    single, _, _ = await alone.table("random", "random", game="food-fight")
    code, _, _ = await pair.a.table("random", "random", game="food-fight")
    await pair.b.look(code)
    pair.jitter()
    while not pair.saved(code).over:
        for host in pair.hosts:
            host.tables.live[code].company._first = True
        await asyncio.gather(*(host.service.tick() for host in (*pair.hosts, alone)))
    while not alone.tables.live[single].saved.over:
        await alone.service.tick()
    assert pair.saved(code).moves == alone.tables.live[single].saved.moves


async def test_who_is_here_and_what_they_signal_is_known_to_both(pair):
    code, _, (ada, ben) = await pair.a.table("human", "human")
    await pair.wait(16)
    async with sitting(code, (pair.a, ada), (pair.b, None)):
        async with sitting(code, (pair.b, ben)):
            await pair.a.send(code, ben, "react", reaction="well_played")
            await settle()
            await pair.b.send(code, ben, "react", reaction="well_played")
            await pair.wait(1)
            for host in (*pair.hosts, pair.add()):
                state = await host.look(code)
                assert (column(state, "online"), state["spectators"]) == ([True, True], 1)
                assert state["reacted"] == [{"seat": 1, "reaction": "well_played", "number": 2}]
        await pair.wait(1)  # though he has lately sent a request to the first
        assert [column(await host.look(code), "online") for host in pair.hosts] == [[True, False]] * 3


async def test_a_stand_in_comes_only_for_someone_who_is_at_neither(pair):
    code, host, (ada, ben) = await pair.a.table("human", "human", stand_in_seconds=20)
    async with sitting(code, (pair.a, ada)):
        async with sitting(code, (pair.b, ben)):
            await pair.wait(60)
            assert pair.saved(code).moves == []
        await pair.b.send(code, host, "host", action="stand_in", seat=1)
        await pair.wait(1)
        assert {seat for seat, _ in pair.saved(code).moves} == {1}
        async with sitting(code, (pair.b, ben)):
            assert [column(await each.look(code), "stand_in") for each in pair.hosts] == [[False, False]] * 2


async def test_a_timer_shows_the_same_everywhere_and_runs_out_once(pair):
    code, _, (ada,) = await pair.a.table("human", "random", turn_seconds=30)
    async with sitting(code, (pair.a, ada)):
        await pair.wait(20)
        assert (await pair.b.look(code, ada))["timer"]["left"] == 10
        await pair.wait(9)
        assert all(seat == 1 for seat, _ in pair.saved(code).moves)
        await pair.wait(1)
        states = [await host.look(code, ada, None) for host in pair.hosts]
        assert states[0] == states[1] and (states[0]["bot_answered"], states[0]["timer"]["left"]) == (
            "late",
            30,
        )


async def test_a_timer_runs_on_when_its_service_leaves_and_starts_again_if_players_went_with_it(pair):
    code, _, (ada,) = await pair.a.table("human", "random", turn_seconds=30)
    third = pair.add()
    async with sitting(code, (pair.b, ada), (third, ada)):
        await pair.wait(20)
        pair.kill(pair.a)
        await pair.wait(1)
        assert (await third.look(code, ada))["timer"]["left"] == 9
        pair.kill(pair.b)
        await settle()
        assert (await third.look(code, ada))["timer"]["left"] == 30
        await pair.wait(30)
        assert pair.saved(code).seats[0].bot_answered == "late"


async def test_nobody_loses_a_turn_while_the_store_is_away(pair):
    code, _, (ada, ben, _) = await pair.a.table(*["human"] * 3, turn_seconds=30, stand_in_seconds=40)
    async with sitting(code, (pair.a, ada), (pair.b, ben)):
        await pair.wait(25)
        pair.fail(Unavailable("The database is away."))
        for host in pair.hosts:
            host.peers.drop()
        await pair.wait(100)
        with pytest.raises(Unavailable):
            await move(pair.b, code, ben)
        pair.mend()
        for host in reversed(pair.hosts):
            host.peers.come_back()
        await pair.wait(28)
        assert pair.saved(code).moves == []
        await pair.wait(3)
        assert {seat for seat, _ in pair.saved(code).moves} == {0, 1, 2}


@pytest.mark.parametrize("trouble", ["stalls", "fails"])
async def test_nor_to_a_store_whose_trouble_begins_as_the_time_runs_out(pair, trouble):
    code, _, (ada,) = await pair.a.table("human", "random", turn_seconds=30)

    async def stall(_):
        pair.mend()
        pair.clock.now += 2

    async with sitting(code, (pair.a, ada)):
        await pair.wait(29)
        pair.fail(Unavailable("The database is away."))
        if trouble == "stalls":
            pair.store.pause = stall
        await pair.wait(1)
        vars(pair.store).pop("pause", None)
        await pair.wait(20)
        assert pair.saved(code).seats[0].bot_answered is None


@pytest.mark.parametrize("call", ["is_current", "save_table"])
async def test_nor_to_a_failure_so_short_that_only_their_own_move_met_it(pair, call):
    code, _, (ada,) = await pair.a.table("human", "random", turn_seconds=30)

    async def fail(name):
        if name == call:
            raise Unavailable("The database is away.")

    async with sitting(code, (pair.a, ada)):
        await pair.wait(28)
        answer = await pair.a.first_option(code, ada)
        pair.store.pause = fail
        with pytest.raises(Unavailable):
            await pair.a.send(code, ada, "moves", **answer)
        pair.mend()
        await pair.wait(20)
        assert pair.saved(code).seats[0].bot_answered is None


async def test_a_skip_to_the_end_hurries_the_bots_of_whichever_leads(pair):
    code, _, _ = await pair.a.table("search:1", "search:1")
    await pair.b.look(code)
    async with pair.b.tables.turn(code) as table:
        table.autoplay.hurried = True
        await table.tick()
    await settle()
    assert pair.a.tables.live[code].autoplay.hurried


async def test_bots_keep_their_pace_for_a_watcher_at_the_other():
    pair, alone = Pair(paced=True), Pair(paced=True)
    lengths = []
    for each, watching in ((pair, pair.b), (alone, alone.a)):
        code, _, _ = await each.a.table("random", "random")
        async with sitting(code, (watching, None)):
            await each.wait(12)
            lengths.append(len(each.saved(code).moves))
    assert lengths[0] == lengths[1]


async def test_a_deleted_table_ends_its_connections_at_the_other(pair):
    code, host, _ = await pair.a.table("human", "human")
    async with sitting(code, (pair.a, None)) as (feed,):
        await feed.next()
        await commands.delete(pair.b.tables, code, Caller(host))
        with pytest.raises(NotFound):
            await asyncio.wait_for(feed.next(), 5)
    assert not pair.network.notes[code]


async def test_a_full_store_keeps_a_table_that_is_open_at_the_other():
    pair = Pair(limits=Limits(shared_tables=1))
    code, _, _ = await pair.a.table("human", "human")
    pair.clock.now += 100 * 24 * 3600
    with pytest.raises(Unavailable, match="full"):
        await pair.b.table("human", "human")
    assert list(pair.store.tables) == [code]


async def test_120_pupils_join_at_once_through_both_and_latecomers_are_all_seated(pair):
    code, teacher, _ = await pair.a.lesson(0)
    pair.jitter()

    async def join(pupils):
        return await asyncio.gather(
            *(pair.hosts[each % 2].tell(code, None, "join") for each in range(pupils))
        )

    joined = await join(4)
    _, late = await asyncio.gather(pair.b.tell(code, teacher, "teacher", action="start"), join(8))
    await pair.a.tell(code, teacher, "teacher", action="pause")
    for number, pupil in enumerate(joined + late):
        host, token = pair.hosts[number % 2], pupil["token"]
        place = (await class_commands.look_as_pupil(host.classes, code, Caller(token)))["table"]
        state = await host.look(place["code"], token)
        assert (state["you"], state["paused"]) == (place["seat"], True)
    assert len(pair.store.tables) == 6

    code, _, _ = await pair.a.lesson(0)
    assert len({pupil["name"] for pupil in await join(120)}) == 120


async def test_the_teacher_sees_pupils_at_either_and_one_bell_on_machines_whose_clocks_differ(pair):
    code, teacher, (ada, _) = await pair.a.lesson(2)

    async def overviews():
        return [
            await class_commands.look_as_teacher(host.classes, code, Caller(teacher)) for host in pair.hosts
        ]

    await pair.wait(16)
    await class_commands.look_as_pupil(pair.b.classes, code, Caller(ada))
    await settle()
    assert [[pupil["online"] for pupil in each["pupils"]] for each in await overviews()] == [
        [True, False]
    ] * 2
    await pair.a.tell(code, teacher, "teacher", action="start")
    await pair.a.tell(code, teacher, "teacher", action="last_round", minutes=1)
    await pair.wait(20)
    version = pair.store.rolls[code].stored.version
    assert [(each["bell"], each["status"]) for each in await overviews()] == [(40, "playing")] * 2
    assert pair.store.rolls[code].stored.version == version
    await pair.wait(40)
    assert [each["status"] for each in await overviews()] == ["finished"] * 2

    await class_commands.delete(pair.b.classes, code, Caller(teacher))
    await pair.wait(1)
    assert [(host.classes.live, host.tables.live) for host in pair.hosts] == [({}, {})] * 2
    assert not any(pair.network.notes.values())
