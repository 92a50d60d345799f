"""The coach's judging. tests/soak/test_coach.py measures how often it is right."""

import math
from itertools import pairwise

import pytest

import bellyful
from bellyful.bots.review import coach as coaching
from bellyful.bots.review import judging, story
from bellyful.bots.review.judging import Judge
from bellyful.bots.review.story import Pick
from bellyful.stepwise import finish
from tests.engine.reviewing import coached, played, story_of

GAMES = ["gutsy", "gut-check", "guts-of-glory", "grunt-growl-tear", "food-fight"]


@pytest.fixture
def few_redeals(monkeypatch):
    monkeypatch.setattr(judging, "GLANCE", 3)
    monkeypatch.setattr(judging, "SCRUTINY", judging.FAIR_HEARING)


def options(line):
    return [pick.option for pick in line]


def before(match, move):
    """The match as the move began."""
    again = match.game.start(seed=match.seed)
    for seat, option in match.moves:
        if (seat, len(again.events)) == (move.seat, move.events):
            return again
        again.play(seat, option)
    raise AssertionError("the move was never made")


def first_in_step(told):
    """The moves that `before` can find."""
    return list({(move.seat, move.events): move for move in reversed(told.moves)}.values())[::-1]


@pytest.mark.parametrize("name", GAMES)
def test_games_that_a_seat_cannot_tell_apart_get_one_verdict(name, few_redeals):
    game = bellyful.load(name, players=3)
    match = played(game, ["random"] * 3, seed=5, moves=60)

    def judged(move):
        judge = Judge(game)
        rivals = judge.rivals(move)
        gaps = finish(judge.glance(move, rivals, math.inf))
        return [options(line) for line in rivals], gaps, finish(judge.verdict(move, rivals[0], math.inf))

    doubtful = [move for move in first_in_step(story_of(match)) if Judge(game).rivals(move)]
    for move in (doubtful[0], doubtful[len(doubtful) // 2], max(doubtful, key=lambda move: len(move.line))):
        real = before(match, move)
        twin, line = real.resample(move.seat, seed=1), []
        hidden = [[zone.cards for zone in each.position.peek().zones] for each in (real, twin)]
        assert hidden[0] != hidden[1]
        for option in options(move.line):
            line.append(Pick(twin.position, twin.question(move.seat), option))
            twin.play(move.seat, option)
        assert judged(move._replace(line=line)) == judged(move)


@pytest.mark.parametrize("name", GAMES)
def test_a_move_and_its_rivals_are_whole(name):
    game = bellyful.load(name, players=3)
    match = played(game, ["random"] * 3, seed=2, moves=50)
    told, judge, longest = story_of(match), Judge(game), 0
    for seat in range(3):
        answers = [option for move in told.moves if move.seat == seat for option in options(move.line)]
        given = [option for mover, option in match.moves if mover == seat]
        half_made = len(match.position.unshown(seat)) if seat in match.position.waiting() else 0
        assert answers == given[: len(given) - half_made]
    for move in first_in_step(told):
        rivals, start = judge.rivals(move), before(match, move)
        assert options(move.line) not in map(options, rivals)
        for line in (move.line, *rivals):
            trial, longest = start.clone(), max(longest, len(line))
            for option in options(line):
                assert len(trial.events) == move.events
                trial.play(move.seat, option)
            at = trial.position
            shown = len(trial.events) > move.events or at.reveals > start.position.reveals
            assert shown or move.seat not in at.waiting()
    assert longest > 1


@pytest.mark.parametrize("name", GAMES)
def test_the_graph_goes_from_even_to_the_result(name, monkeypatch):
    monkeypatch.setattr(story, "MOST_MOMENTS", 10)
    match = played(bellyful.load(name, players=2), ["heuristic"] * 2, seed=1)
    moments = finish(story_of(match).moments())
    winners = match.outcome.winners
    assert 4 < len(moments) <= 12
    assert moments[0] == (0, 0, [0.5, 0.5])
    assert moments[-1].events == len(match.events)
    assert moments[-1].chances == [(seat in winners) / len(winners) for seat in range(2)]
    assert all(one.events < other.events for one, other in pairwise(moments))
    assert all(sum(moment.chances) == pytest.approx(1) for moment in moments)


def test_the_graph_of_a_game_that_was_stopped_claims_no_result():
    match = played(bellyful.load("gutsy", players=2), ["heuristic"] * 2, seed=1, moves=12)
    unfinished = finish(story_of(match).moments())[-1]
    match.stop()
    assert finish(story_of(match).moments())[-1].chances == pytest.approx(unfinished.chances, abs=0.4)
    assert 0 < story_of(match).ending()[0] < 1


def test_a_player_who_does_as_the_coach_would_has_no_mistakes_and_only_luck():
    game = bellyful.load("gutsy", players=2)

    class Copycat:
        def choose(self, match, seat):
            return Judge(game)._rated(match.clone().position, match.question(seat))[0].option

    match = played(game, [Copycat()] * 2, seed=3)
    coach = coached(match, 0)
    assert coach.notes.own.agreed == len(coach.own) > 3
    assert coach.mistakes() == []
    assert coach.shares() == (0.5 if 0 in match.outcome.winners else -0.5, 0, 0, 0)


def test_a_review_that_runs_out_of_time_ends_and_accuses_nobody():
    match = played(bellyful.load("gut-check", players=2), ["random"] * 2, seed=3)
    coach = coached(match, 0, seconds=(1e-9,) * 3)
    assert coach.notes.stage == coaching.FINISHED
    assert coach.notes.own.seen == 1 < len(coach.own)
    assert coach.mistakes() == []
