"""The stack of recent moves shows a seat its log, and nothing else."""

import gc
from collections import Counter

import numpy as np
import pytest

import bellyful
from bellyful import BellyfulError
from bellyful.engine.table.events import Event, UntypedEvent

every_game = pytest.mark.parametrize("game_id", bellyful.games())


def moments(game, most=150):
    match, bot = game.start(1), bellyful.bot("random", 1)
    while not match.over and len(match.moves) < most:
        yield match
        seat = match.asks[0].seat
        match.play(seat, bot.choose(match, seat))


def stack(layout, match, seat):
    """The observation's part that history adds."""
    start = next(field.start for field in layout.fields if field.name.startswith("history."))
    return layout.observe(match, seat)["observation"][start:].tobytes()


@every_game
def test_it_is_the_end_of_the_seats_log_newest_first_after_the_usual_observation(game_id):
    game = bellyful.load(game_id, 3)
    layout, plain = bellyful.rl.layout(game, history=6), bellyful.rl.layout(game)
    for match in moments(game):
        if len(match.moves) % 10:
            continue
        seat = len(match.moves) % 3
        observation = layout.observe(match, seat)["observation"]
        assert np.array_equal(observation[: plain.size], plain.observe(match, seat)["observation"])
        seen, log = layout.split(observation), match.log(seat, since=max(0, len(match.events) - 6))
        assert not seen["history.type"][len(log) :].any()
        for age, event in enumerate(reversed(log)):
            assert np.flatnonzero(seen["history.type"][age]).tolist() == [layout.events.index(event["type"])]
            for place, (who, card) in enumerate([("seat", "card"), ("other", "second")]):
                seats, cards = (
                    np.flatnonzero(seen[f"history.{name}"][age, place]) for name in ("seats", "cards")
                )
                assert [(each + seat) % 3 for each in seats] == list({event[who]} - {None})
                assert [layout.kinds[each] for each in cards] == list({event[card]} - {None})
            moved = Counter(move["card"] for move in event["moves"])
            assert seen["history.moved"][age].tolist() == [moved[kind] for kind in (*layout.kinds, None)]
            numbers = [event["fields"][name] for name in type(match.events[-1 - age].what).shape.numbers]
            assert (
                seen["history.numbers"][age, : len(numbers)].tolist() == np.clip(numbers, -127, 127).tolist()
            )


@every_game
def test_no_seat_can_tell_a_match_from_its_resample_nor_two_futures_that_its_log_tells_alike(game_id):
    """A resample has other hidden cards and other secret answers, and its rivals then draw and discard others."""
    game = bellyful.load(game_id, 3)
    layout, hidden_differences = bellyful.rl.layout(game, history=12), 0
    for match in moments(game):
        if len(match.moves) % 3:
            continue
        viewer, since = (match.asks[0].seat + 1) % 3, len(match.events)
        first, second = match.clone(), match.resample(viewer, len(match.moves))
        assert stack(layout, first, viewer) == stack(layout, second, viewer)
        answers = [[each.option for each in twin.position.answers] for twin in (first, second)]
        hidden_differences += answers[0] != answers[1]
        for _ in range(4):
            seat = first.asks[0].seat
            shared = set(first.question(seat).options) & set(second.question(seat).options)
            for twin in (first, second):
                twin.play(seat, max(shared or twin.question(seat).options))
            if first.over or first.view(viewer) != second.view(viewer):
                break
            if first.log(viewer, since=since) == second.log(viewer, since=since):
                assert stack(layout, first, viewer) == stack(layout, second, viewer)
                hidden_differences += any(
                    first.log(each, since=since) != second.log(each, since=since) for each in range(3)
                )
    assert hidden_differences or game_id == "guts-of-glory", "nothing was hidden, so nothing was proved"


@pytest.mark.parametrize("game_id", ["gutsy", "gut-check", "grunt-growl-tear"])
def test_in_an_environment_an_answer_that_nothing_has_told_of_shows_to_no_rival(game_id):
    """Neither which it was nor that there was one, so nor does a forced answer betray a hand."""
    env, bot = bellyful.rl.env(game_id, 3, history=8), bellyful.bot("random", 1)
    env.reset(seed=1)
    start, untold = bellyful.rl.layout(env.game).size, 0
    while len((match := env.match).moves) < 150 and not match.over:
        before = [env.observe(agent)["observation"][start:].tobytes() for agent in env.agents]
        assert before == [stack(env.layout, match, seat) for seat in range(3)]
        env.step(bot.choose(match, match.asks[0].seat))
        if len(env.match.events) == len(match.events):
            untold += 1
            assert [env.observe(agent)["observation"][start:].tobytes() for agent in env.agents] == before
    assert untold


def test_a_long_game_keeps_no_more_events_than_are_observed():
    def alive():
        gc.collect()
        return sum(isinstance(each, Event) for each in gc.get_objects())

    env, before = bellyful.rl.gym_env("gut-check", 2, opponents="random", history=4), alive()
    env.reset(seed=1)
    for _ in range(15):
        env.step(env.action_masks().argmax())
    assert alive() - before <= 4 < len(env.match.events) // 5


def test_events_that_are_only_names_differ_by_name():
    game = bellyful.load("gutsy")
    layout, match, stacks = bellyful.rl.layout(game, history=1), game.start(1), set()
    for name in ("ate", "drank", "slept"):
        match.events.append(Event(name, UntypedEvent(0, -1, None, None, -300, []), [], 0, False))
        seen = layout.split(layout.observe(match, 0)["observation"])
        assert (
            not seen["history.type"][0, : len(layout.events)].any() and seen["history.numbers"][0, 0] == -127
        )
        stacks.add(stack(layout, match, 0))
    assert len(stacks) == 3


@pytest.mark.parametrize("length", [-1, 257, 2.0, True, None])
def test_a_bad_length_is_explained(length):
    with pytest.raises(BellyfulError, match="from 0 to 256"):
        bellyful.rl.gym_env("gutsy", history=length)
