"""A page whose server dies, or freezes, carries on at another."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from playwright.sync_api import expect

from bellyful.server.storage.location import locate
from bellyful.server.storage.postgres.connections import visit
from tests.server.cluster import Cluster

pytestmark = pytest.mark.soak


@pytest.fixture
def cluster(shared_postgres, tmp_path):
    """Its second server is down, so a page begins at the first."""
    with Cluster(shared_postgres, tmp_path).running() as cluster:
        cluster.servers[1].kill()
        yield cluster


def seated(player, cluster):
    """At the first of two questions, with both servers up."""
    player.start("gutsy", ("human", "heuristic"))
    expect(player.prompt).to_contain_text("card 1 of 2")
    cluster.servers[1].start()
    return player


def expect_one_move(player, cluster):
    expect(player.prompt).to_contain_text("card 2 of 2")
    assert [seat for seat, _ in cluster.tables()[player.code].moves].count(0) == 1
    expect(player.page.get_by_text("can't be reached")).to_have_count(0)
    assert player.play(moves=3) == 3


@pytest.mark.parametrize("sockets", [True, False])
def test_a_move_whose_server_died_between_storing_it_and_answering_is_made_once(new_player, cluster, sockets):
    player = new_player(url=cluster.url)
    ada, held = seated(player if sockets else player.block_sockets(), cluster), Event()
    waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted AND locktype = 'transactionid'"
    cluster.freeze(cluster.servers[1])  # or a request might go there

    async def kill_during_the_write(db):
        async with db.transaction(), asyncio.timeout(30):
            await db.execute("SELECT FROM tables FOR UPDATE")
            held.set()
            while not await db.fetchval(waiting):
                await asyncio.sleep(0.01)
            cluster.servers[0].kill()
        cluster.thaw(cluster.servers[1])

    with ThreadPoolExecutor() as threads:
        killing = threads.submit(visit, locate(cluster.db), kill_during_the_write)
        assert held.wait(30)
        ada.options.first.click()
        killing.result()
    expect_one_move(ada, cluster)


def test_a_move_sent_to_a_frozen_server_is_made_at_the_other_and_not_again_when_it_thaws(new_player, cluster):
    ada = seated(new_player(url=cluster.url), cluster)
    cluster.freeze(cluster.servers[0])
    ada.options.first.click()
    expect(ada.prompt).to_contain_text("card 2 of 2")
    cluster.thaw(cluster.servers[0])
    expect_one_move(ada, cluster)
