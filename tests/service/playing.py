"""Whole games through the service's own commands, as a host would send them.

Run as a module, it plays a table and a class, and prints what that imported and what it tried to start or open.
"""

import asyncio
import json
import random
import sys
import zlib

from pydantic_core import from_json, to_json

from bellyful.service.classes import commands as class_commands
from bellyful.service.commands import Caller
from bellyful.service.encoding import encode
from bellyful.service.service import Service
from bellyful.service.settings import Settings
from bellyful.service.tables import commands, records
from bellyful.service.tables.feed import Hello, following

from .hosts import InlineThinker, MemoryStore, StillClock


def as_sent(reply):
    return from_json(b"".join(encode(reply)))


class Host:
    def __init__(self, store=None, clock=None, peers=None, **settings):
        self.store = store or MemoryStore(StillClock())
        self.thinker = InlineThinker()
        self.peers = peers
        settings = Settings(**{"seed": 7, "paced": False, **settings})
        self.service = Service(self.store, clock or self.store.clock, self.thinker, settings, peers)
        self.tables, self.classes = self.service.tables, self.service.classes

    async def table(self, *seats, game="gutsy", **options):
        """Its code, its host's token, and the token of each person, who has joined."""
        made = await commands.create(
            self.tables, to_json({"game": game, "seats": seats, **options}), Caller()
        )
        joined = [await self.send(made["code"], None, "join") for _ in range(seats.count("human"))]
        return made["code"], made["host_token"], [each["token"] for each in joined]

    async def send(self, code, token, command, **fields):
        return as_sent(await commands.send(self.tables, code, command, to_json(fields), Caller(token)))

    async def look(self, code, token=None, since=0):
        return as_sent(await commands.look(self.tables, code, Caller(token, since=since)))

    async def first_option(self, code, token):
        ask = (await self.look(code, token))["ask"]
        return {"ask": ask["id"], "option": ask["options"][0]["id"]}

    async def play_out(self, code, token):
        """One person's part in a game. Several can play at once."""
        chance = random.Random(1)
        async with following(self.tables, code, Hello(token=token), Caller()) as feed:
            while (state := await feed.next())["status"] != "over":
                if ask := state["ask"]:
                    await self.send(
                        code, token, "moves", ask=ask["id"], option=chance.choice(ask["options"])["id"]
                    )
        return as_sent(state)

    async def keeping_time(self, *games):
        """Their results, with the clock ticking meanwhile."""
        playing = asyncio.gather(*games)
        while not playing.done():
            await self.service.tick()
            await asyncio.sleep(0)
        return playing.result()

    async def lesson(self, pupils, game="gutsy"):
        """Its code, its teacher's token, and each pupil's."""
        made = await class_commands.create(self.classes, to_json({"game": game, "table_size": 2}), Caller())
        joined = [await self.tell(made["code"], None, "join") for _ in range(pupils)]
        return made["code"], made["teacher_token"], [each["token"] for each in joined]

    async def tell(self, code, token, command, **fields):
        return await class_commands.send(self.classes, code, command, to_json(fields), Caller(token))


async def whole_table():
    host = Host()
    code, _, tokens = await host.table("human", "search:2", "human", game="food-fight")
    ends = await host.keeping_time(*(host.play_out(code, token) for token in tokens))
    await host.service.close()
    later = Host(host.store)
    _, record = await records.save(later.tables, code)
    copy = await records.upload(later.tables, record, len(zlib.decompress(record)), Caller())
    states = [*ends, await later.look(code), await later.look(copy["code"])]
    return {
        "outcomes": [[state["outcome"]["winners"], state["outcome"]["truncated"]] for state in states],
        "thoughts": sum(job.purpose == "other_bot" for job in host.thinker.jobs),
    }


async def whole_class():
    host = Host()
    code, teacher, pupils = await host.lesson(3, game="food-fight")
    await host.tell(code, teacher, "teacher", action="start")
    places = [await class_commands.look_as_pupil(host.classes, code, Caller(token)) for token in pupils]
    games = [
        host.play_out(place["table"]["code"], token) for place, token in zip(places, pupils, strict=True)
    ]
    await host.keeping_time(*games)
    seen = {
        "status": (await class_commands.look_as_teacher(host.classes, code, Caller(teacher)))["status"],
        "debriefed": (await class_commands.debrief(host.classes, code, Caller(teacher)))["games"],
        "finished": (await class_commands.results(host.classes, code, Caller(teacher))).count(b",finished,"),
    }
    await class_commands.delete(host.classes, code, Caller(teacher))
    return seen | {"left": [*host.store.tables, *host.store.rolls, *host.store.records]}


if __name__ == "__main__":
    OUTSIDE = ("subprocess.", "os.fork", "os.posix_spawn", "os.exec", "_thread.start", "socket.", "sqlite3.")
    reached = set()
    with asyncio.Runner() as runner:
        runner.get_loop()  # the loop has a pair of sockets of its own
        sys.addaudithook(lambda event, _: event.startswith(OUTSIDE) and reached.add(event))
        played = {"table": runner.run(whole_table()), "class": runner.run(whole_class())}
    print(json.dumps(played | {"reached": sorted(reached), "modules": sorted(sys.modules)}))
