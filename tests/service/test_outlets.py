"""A feed that hands its messages to an outlet, without waking its task."""

import asyncio
from contextlib import asynccontextmanager
from contextvars import copy_context
from functools import partial

import pytest

from bellyful.language.catalogues import speaking, spoken
from bellyful.service.commands import Caller
from bellyful.service.errors import Unavailable, UnknownToken
from bellyful.service.tables.feed import Hello, following
from bellyful.service.work import SLICE_SECONDS, Pacer

from .test_writes import held_up, idle


@asynccontextmanager
async def waiting(host, code, outlet, token=None):
    async with following(host.tables, code, Hello(token=token), Caller()) as feed:
        await feed.next()
        task = asyncio.create_task(feed.next(outlet))
        await idle()
        yield feed, task
        feed.stop()
        await asyncio.wait([task])


async def test_each_change_goes_out_in_the_feeds_own_language(host):
    code, token, _ = await host.table("human", "human")
    sent = []
    with speaking("es"):
        async with waiting(host, code, lambda state: not sent.append((state["paused"], spoken()))) as (
            _,
            task,
        ):
            with speaking("en"):
                for action in ("pause", "resume"):
                    await host.send(code, token, "host", action=action)
                    await idle()
            assert sent == [(True, "es"), (False, "es")] and not task.done()


async def test_a_slow_reader_is_left_one_message_and_then_takes_up_from_it(host):
    code, token, _ = await host.table("human", "human")
    offered = []
    async with waiting(host, code, offered.append) as (feed, task):
        for action in ("pause", "resume", "pause", "resume", "end"):
            await host.send(code, token, "host", action=action)
            await idle()
        assert offered == [await task] and offered[0]["paused"]
        assert (await feed.next(offered.append))["status"] == "over"


async def test_a_change_that_is_not_stored_never_goes_out(host):
    code, token, _ = await host.table("human", "human")
    sent = []
    async with waiting(host, code, sent.append) as (_, task):
        ending = host.send(code, token, "host", action="end")
        async with held_up(host.store, "save_table", ending, Unavailable("The disk is full.")) as ended:
            host.tables.live[code].presence.wake_all()
            await idle()
        await idle()
        assert ended.exception() and not sent and not task.done()


async def test_a_seat_that_is_taken_away_ends_its_feed(host):
    code, _, (ann, _) = await host.table("human", "human")
    async with waiting(host, code, lambda _: True, ann) as (_, task):
        await host.send(code, ann, "leave")
        with pytest.raises(UnknownToken):
            await task


async def test_a_crowd_of_pushes_takes_turns_with_the_loop_and_outlasts_a_fault():
    done = []
    pacer = Pacer(lambda: len(done) * SLICE_SECONDS / 2.5)
    pacer.soon(lambda: 1 / 0, copy_context())
    for number in range(7):
        pacer.soon(partial(done.append, number), copy_context())
    for count in (3, 6, 7):
        await asyncio.sleep(0)
        assert done == list(range(count))
