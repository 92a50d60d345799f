"""What a move costs PostgreSQL: real games through a real server, on a cluster of this script's own. Linux only.

python -m bench.database 0.1  # a tenth of the tables
"""

import asyncio
import os
import random
import sys
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path

import bellyful
from bellyful.server.testing import ServerProcess
from bench.players import Habits, Table, Tally, leave
from scripts import postgres

TABLES, MOVES = 100, 200  # at each
PAUSE_SECONDS = 0.4  # on average, between a table's moves
LAST_ROUND = 1 / 150
COUNTING = "shared_preload_libraries = 'pg_stat_statements'\n"  # and otherwise PostgreSQL's defaults
SO_FAR = """
    SELECT sum(calls)::float, (pg_current_wal_insert_lsn() - '0/0')::float
    FROM public.pg_stat_statements
"""


def database(games: Sequence[str], rounds: int, scale: float = 1) -> Iterator[str]:
    """PostgreSQL's work for a move, with its share of new tables, rematches, records and vacuuming"""
    if not postgres.find() or sys.platform != "linux":
        yield "  Skipped: it needs Linux and PostgreSQL."
        return
    with postgres.Postgres(COUNTING) as cluster:
        cluster.sql("CREATE EXTENSION pg_stat_statements SCHEMA public")
        with ServerProcess(cluster.url()) as server:

            def so_far() -> list[float]:
                return [*cluster.sql(SO_FAR)[0], _cpu_ms(cluster.process.pid), _cpu_ms(server.process.pid)]

            tally = Tally()
            asyncio.run(_play(server.port, games, len(games), 2, Tally()))  # which loads each game
            before = so_far()
            asyncio.run(_play(server.port, games, max(1, round(TABLES * scale)), MOVES, tally))
            moves = len(tally.acknowledged_ms)
            statements, wal, cpu, own = (
                (now - then) / moves for now, then in zip(so_far(), before, strict=True)
            )
        ((version, row),) = cluster.sql(
            "SELECT current_setting('server_version'), avg(length(sheet)) FROM tables"
        )
    yield f"  {moves:,} moves and {tally.games:,} finished games, on PostgreSQL {version.split()[0]}"
    yield f"  {'statements':22}{statements:.2f}"
    yield f"  {'write-ahead log':22}{wal:,.0f} bytes, for tables of {row:,.0f}"
    yield f"  {'database CPU':22}{cpu:.2f} ms"
    yield f"  {'server CPU':22}{own:.2f} ms"


async def _play(port: int, games: Sequence[str], count: int, moves: int, tally: Tally) -> None:
    async def play(table: Table) -> None:
        for _ in range(moves):
            await asyncio.sleep(random.uniform(0, 2 * PAUSE_SECONDS))
            await table.move()

    habits = (Habits(game, last_round=LAST_ROUND) for game in islice(cycle(games), count))
    tables = [Table(port, each, tally, seed) for seed, each in enumerate(habits)]
    for table in tables:
        await table.seat()
    await asyncio.gather(*map(play, tables))
    await leave(tables)


def _cpu_ms(process: int) -> float:
    """With that of its children, whether they have ended or not."""
    ticks = 0
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            fields = stat.read_text().rpartition(")")[2].split()
        except OSError:
            continue
        if process in (int(stat.parent.name), int(fields[1])):
            ticks += sum(map(int, fields[11:15]))
    return ticks * 1000 / os.sysconf("SC_CLK_TCK")


if __name__ == "__main__":
    print(*database(bellyful.games(), 1, float(sys.argv[1]) if sys.argv[1:] else 1), sep="\n")
