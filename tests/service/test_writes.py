"""A write takes time and may be refused. Nobody hears of what is not stored, and nothing stored is lost."""

import asyncio
import random
from contextlib import asynccontextmanager, suppress

import pytest

from bellyful.service.classes import commands as class_commands
from bellyful.service.commands import Caller
from bellyful.service.errors import NotFound, NotNow, Stale, Unavailable
from bellyful.service.tables import commands
from bellyful.service.tables.feed import Hello, following
from bellyful.service.tables.saved import SavedTable

from .playing import Host


def stored_moves(host, code):
    return SavedTable.from_json(host.store.tables[code].stored.data).moves


async def idle():
    for _ in range(200):
        await asyncio.sleep(0)


@asynccontextmanager
async def held_up(store, call, request, failure=None):
    """The request's task, stopped at its first such call to the store until the block ends."""
    reached, gate, pause = asyncio.Event(), asyncio.Event(), store.pause

    async def holding(name):
        if name == call and not reached.is_set():
            reached.set()
            await gate.wait()
            if failure:
                raise failure
        await pause(name)

    store.pause = holding
    task = asyncio.create_task(request)
    await reached.wait()
    yield task
    gate.set()
    await asyncio.wait([task])


@pytest.mark.parametrize("failure", [None, Unavailable("The disk is full.")])
async def test_nobody_is_shown_a_change_until_it_is_stored(host, failure):
    code, token, _ = await host.table("human", "human")
    async with following(host.tables, code, Hello(), Caller()) as feed:
        await feed.next()
        ending = host.send(code, token, "host", action="end")
        async with held_up(host.store, "save_table", ending, failure) as ended:
            feed.watcher().wake()
            pushed, looked = asyncio.create_task(feed.next()), asyncio.create_task(host.look(code))
            await host.service.tick()
            await idle()
            assert not (ended.done() or pushed.done() or looked.done())
        assert ended.exception() is failure
        assert (await looked)["status"] == ("playing" if failure else "over")
        await idle()
        feed.stop()
        news = await pushed
        assert (news and news["status"]) == (None if failure else "over")


async def test_a_slow_write_holds_up_no_other_table(host):
    (slow, token, _), (other, _, players) = [await host.table("human", "human") for _ in range(2)]
    async with held_up(host.store, "save_table", host.send(slow, token, "host", action="lock")):
        await host.send(other, players[0], "moves", **await host.first_option(other, players[0]))
        assert len(stored_moves(host, other)) == 1


async def test_a_move_sent_again_while_it_is_being_stored_is_made_once(host):
    code, _, (ada, ben) = await host.table("human", "human")
    hers, his = await host.first_option(code, ada), await host.first_option(code, ben)
    async with held_up(host.store, "save_table", host.send(code, ada, "moves", **hers)):
        again = asyncio.create_task(host.send(code, ada, "moves", **hers))
        other = asyncio.create_task(host.send(code, ben, "moves", **his))
        await idle()
    await asyncio.wait([again, other])
    assert isinstance(again.exception(), NotNow)
    assert stored_moves(host, code) == [(0, hers["option"]), (1, his["option"])]


async def test_a_move_that_is_overtaken_on_another_service_is_made_after_it(host):
    code, _, (ada, ben) = await host.table("human", "human")
    rival = Host(host.store)
    hers, his = await host.first_option(code, ada), await rival.first_option(code, ben)
    async with held_up(host.store, "save_table", host.send(code, ada, "moves", **hers)) as moved:
        await rival.send(code, ben, "moves", **his)
    assert moved.result()["last_ask"] == hers["ask"] + 1
    assert stored_moves(host, code) == [(1, his["option"]), (0, hers["option"])]
    assert (await rival.look(code, ada))["chosen"] == moved.result()["chosen"] != []


async def test_of_two_answers_to_one_question_on_two_services_the_later_is_refused(host):
    code, _, (ada, _) = await host.table("human", "human")
    ask = (await host.look(code, ada))["ask"]
    first, last = ({"ask": ask["id"], "option": ask["options"][place]["id"]} for place in (0, -1))
    async with held_up(host.store, "save_table", host.send(code, ada, "moves", **last)) as late:
        await Host(host.store).send(code, ada, "moves", **first)
    assert isinstance(late.exception(), NotNow)
    assert stored_moves(host, code) == [(0, first["option"])]


async def test_with_no_peers_a_tick_finds_what_another_service_has_stored(host):
    code, token, _ = await host.table("human", "human")
    async with following(host.tables, code, Hello(), Caller()) as feed:
        await feed.next()
        await Host(host.store).send(code, token, "host", action="pause")
        await host.service.tick()
        assert (await feed.next())["paused"]


async def test_a_write_that_lands_after_its_table_is_deleted_does_not_bring_it_back(host):
    code, token, (ada, _) = await host.table("human", "human")
    move = host.send(code, ada, "moves", **await host.first_option(code, ada))
    async with held_up(host.store, "save_table", move) as moved:
        await commands.delete(host.tables, code, Caller(token))
    assert isinstance(moved.exception(), NotFound)
    assert (host.store.tables, host.tables.live) == ({}, {})


@pytest.mark.parametrize("landed", [False, True])
async def test_a_request_that_is_cancelled_in_its_write_leaves_the_table_as_the_store_has_it(host, landed):
    code, token, _ = await host.table("human", "human")
    save = host.store.save_table

    async def cut_short(*write):
        if landed:
            await save(*write)
        raise asyncio.CancelledError

    host.store.save_table = cut_short
    host.store.is_current = lambda *_: asyncio.sleep(0, True)  # as a store with one writer says
    with pytest.raises(asyncio.CancelledError):
        await host.send(code, token, "host", action="pause")
    assert (await host.look(code))["paused"] == landed


async def test_two_services_asked_for_a_rematch_give_one_table(host):
    code, token, _ = await host.table("human", "human")
    await host.send(code, token, "host", action="end")
    async with held_up(host.store, "save_table", host.send(code, token, "rematch")) as late:
        early = await Host(host.store).send(code, token, "rematch")
    assert late.result() == early
    assert set(host.store.tables) == {code, early["code"]}


async def test_a_pupil_who_joins_on_another_service_during_the_deal_is_dealt_in(host):
    code, teacher, pupils = await host.lesson(3)
    rival = Host(host.store)
    async with held_up(
        host.store, "save_roll", host.tell(code, teacher, "teacher", action="start")
    ) as started:
        pupils.append((await rival.tell(code, None, "join"))["token"])
    assert [table["status"] for table in started.result()["tables"]] == ["playing"] * 2
    places = [
        (await class_commands.look_as_pupil(rival.classes, code, Caller(each)))["table"] for each in pupils
    ]
    assert len({(place["code"], place["seat"]) for place in places}) == 4
    assert set(host.store.tables) == {place["code"] for place in places}


async def test_tables_being_dealt_are_not_lost_to_another_services_tidying(host):
    code, teacher, _ = await host.lesson(4)
    async with held_up(
        host.store, "save_roll", host.tell(code, teacher, "teacher", action="start")
    ) as started:
        await class_commands.look_as_teacher(Host(host.store).classes, code, Caller(teacher))
        assert host.store.tables == {}  # it took them for strays
    assert [table["status"] for table in started.result()["tables"]] == ["playing"] * 2


async def test_a_class_shows_as_locked_only_once_that_is_stored(host):
    code, teacher, _ = await host.lesson(1)
    async with held_up(host.store, "save_roll", host.tell(code, teacher, "teacher", action="lock")):
        assert not (await host.classes.door(code))["locked"]
    assert (await host.classes.door(code))["locked"]


async def test_a_game_whose_players_are_on_different_services_keeps_every_acknowledged_move(host):
    """Each call to the store takes a time of its own, so the writes cross in many ways."""
    chance = random.Random(1)

    async def pause(_):
        for _ in range(chance.randrange(20)):
            await asyncio.sleep(0)

    async def player(seat, token):
        own, made = Host(host.store), []
        while (state := await own.look(code, token))["view"]["turn"] < 4:
            if ask := state["ask"]:
                option = chance.choice(ask["options"])["id"]
                with suppress(Stale):
                    await own.send(code, token, "moves", ask=ask["id"], option=option)
                    made.append((seat, option))
        return made

    code, _, tokens = await host.table(*["human"] * 4)
    host.store.pause = pause
    acknowledged = await asyncio.gather(*(player(*each) for each in enumerate(tokens)))
    assert all(acknowledged)
    assert [
        [move for move in stored_moves(host, code) if move[0] == seat] for seat in range(4)
    ] == acknowledged
