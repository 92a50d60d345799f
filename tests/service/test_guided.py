"""A guided game at a table."""

from dataclasses import replace

import pytest
from pydantic_core import to_json

from bellyful.registry import spec
from bellyful.service import library
from bellyful.service.commands import Caller
from bellyful.service.errors import NotAllowed, NotFound
from bellyful.service.tables import guidance, links
from tests.test_guides import GAMES, guide_of

from .playing import Host


class Learner:
    def __init__(self, host, dealt):
        self.host, self.code, self.token = host, dealt["code"], dealt["token"]

    @staticmethod
    async def of(host, game):
        return Learner(host, await links.send(host.tables, "guided", to_json({"game": game}), Caller()))

    async def look(self):
        await self.host.service.tick()
        return await self.host.look(self.code, self.token)

    async def send(self, command, **fields):
        await self.host.send(self.code, self.token, command, ask=(await self.look())["last_ask"], **fields)
        return await self.look()

    async def follow(self, until=None):
        """The state once that step shows, and the sentences read on the way."""
        state, read = await self.look(), {}
        while (guide := state["guide"])["status"] == "leading" and guide["step"] != until:
            if (option := guide["option"]) is None:
                (option,) = [each["id"] for each in state["ask"]["options"]]
            else:
                read[guide["step"]] = guide["text"]
            state = await self.send("moves", option=option)
        return state, list(read.values())

    async def stray(self):
        state = await self.look()
        others = [each["id"] for each in state["ask"]["options"] if each["id"] != state["guide"]["option"]]
        return await self.send("moves", option=others[-1])


@pytest.mark.parametrize("game", GAMES)
async def test_a_learner_reads_every_step_and_then_the_closing_words(host, game):
    state, read = await (await Learner.of(host, game)).follow()
    guide = guide_of(game)
    assert read == [step.text for step in guide.steps]
    assert (state["guide"]["status"], state["guide"]["text"]) == ("done", guide.closing)
    assert state["ask"] or state["outcome"]["winners"] == [0]


async def test_a_restart_comes_back_to_the_same_step(host):
    learner = await Learner.of(host, "gutsy")
    before, _ = await learner.follow(until=5)
    await host.service.close()
    learner.host = Host(host.store)
    assert (await learner.look())["guide"] == before["guide"]
    assert (await learner.follow())[0]["outcome"]["winners"] == [0]


async def test_another_move_leaves_the_guide_and_taking_it_back_returns(host):
    learner = await Learner.of(host, "gut-check")
    at_milk, _ = await learner.follow(until=3)
    assert (await learner.stray())["guide"]["status"] == "left"
    assert (await learner.send("back"))["guide"] == at_milk["guide"]


async def test_undo_goes_back_a_step(host):
    learner = await Learner.of(host, "grunt-growl-tear")
    before, _ = await learner.follow(until=3)
    assert (await learner.send("moves", option=before["guide"]["option"]))["guide"] != before["guide"]
    assert (await learner.send("undo"))["guide"] == before["guide"]


@pytest.mark.parametrize("leaves", [True, False])
async def test_the_bot_plays_on_without_the_guide(host, leaves):
    learner = await Learner.of(host, "gut-check")
    await learner.follow(until=3 if leaves else None)
    if leaves:
        await learner.stray()
    (end,) = await host.keeping_time(host.play_out(learner.code, learner.token))
    assert (end["guide"]["status"], end["guide"]["text"]) == ("left" if leaves else "done", "")
    assert not end["outcome"]["truncated"]


async def test_a_table_of_an_earlier_guide_plays_on_without_one(host, monkeypatch):
    learner = await Learner.of(host, "gutsy")
    await learner.follow(until=3)
    old = guidance.course(spec("gutsy"))
    monkeypatch.setattr(guidance, "course", lambda _: replace(old, guide=replace(old.guide, seed=1)))
    state = await learner.look()
    assert state["guide"]["status"] == "left"
    assert len(state["ask"]["options"]) > 1


async def test_its_known_cards_go_to_nobody_else_and_its_rematch_is_a_real_game(host):
    learner = await Learner.of(host, "food-fight")
    with pytest.raises(NotAllowed, match="Others may know the cards"):
        await host.send(learner.code, learner.token, "leave")
    await learner.follow()
    again = await host.send(learner.code, learner.token, "rematch")
    assert (await host.look(again["code"], learner.token))["guide"] is None


async def test_a_game_with_neither_says_so_and_still_has_its_rules(host, monkeypatch):
    plain = replace(spec("gutsy"), guide=None, summary=None)
    monkeypatch.setattr(library, "find", lambda _: plain)
    with pytest.raises(NotFound, match="Gutsy has no guided game"):
        await Learner.of(host, "plain")
    rules = library.rules("plain")
    assert (plain.about()["guided"], rules["summary"]) == (False, None)
    assert "GUT-1" in rules["html"]
