"""How often the coach is right, on games whose players' strength is known. `-s` shows the figures."""

import math
import os
import random
import statistics

import pytest

import bellyful
from bellyful.bots.ladder import look_ahead
from bellyful.engine.table.chance import seeded
from tests.engine.reviewing import coached, played

pytestmark = pytest.mark.soak

GAMES = int(os.environ.get("COACHED_GAMES", 20))  # of each kind, at two seats
SKILFUL = ["gutsy", "gut-check", "guts-of-glory", "grunt-growl-tear"]
BLUNDER, REDEALS = 0.15, 150


class Blunderer:
    """The trained player, but for one move that costs much of its chance."""

    def __init__(self, seed):
        self.bot, self.rng = bellyful.bot("learned", seed=seed), seeded(seed, "blunder")
        self.patience = random.Random(seed).randrange(8)
        self.events = None  # before that move

    def choose(self, match, seat):
        self.patience -= len(match.question(seat).options) > 1
        if self.events is None and self.patience < 0 and len(match.question(seat).options) > 1:
            lookahead = look_ahead(match, seat, self.rng)
            best, worst = lookahead.prospects[0], lookahead.prospects[-1]
            for redeals in range(REDEALS):
                list(lookahead.try_out([best, worst]))
                if redeals >= 15 and best.lead_over(worst)[0] < BLUNDER * (
                    0.5 + 0.5 * redeals / (REDEALS - 1)
                ):
                    break
            else:
                self.events = len(match.events)
                return worst.option
        return self.bot.choose(match, seat)


def mean_and_error(values):
    return statistics.mean(values), statistics.stdev(values) / math.sqrt(len(values))


@pytest.mark.parametrize("name", SKILFUL)
def test_the_top_level_is_seldom_told_of_a_mistake(name):
    game = bellyful.load(name, players=2)
    matches = [played(game, ["level:8"] * 2, seed) for seed in range(GAMES // 2)]
    coaches = [coached(match, seat) for match in matches for seat in range(2)]
    alarms = sum(bool(coach.mistakes()) for coach in coaches)
    print(
        f"\n{name}: {alarms} of {len(coaches)} reviews, of {sum(len(each.own) for each in coaches)} choices"
    )
    assert alarms <= 0.2 * len(coaches)


@pytest.mark.parametrize("name", SKILFUL)
def test_a_planted_blunder_is_caught(name):
    game, caught = bellyful.load(name, players=2), []
    for seed in range(GAMES):
        match = played(game, [blunderer := Blunderer(seed), "learned"], seed)
        if blunderer.events is not None:
            caught.append(blunderer.events in [each.move.events for each in coached(match, 0).mistakes()])
    print(f"\n{name}: caught {sum(caught)} of {len(caught)}")
    assert sum(caught) >= 0.8 * len(caught) > 0


@pytest.mark.parametrize("name", [*SKILFUL, "food-fight"])
def test_luck_averages_nothing_and_play_tells_the_levels_apart(name):
    game = bellyful.load(name, players=2 if name in SKILFUL else 4)
    rivals = ["level:4"] * (game.players - 1)
    shares = [coached(played(game, ["level:1", *rivals], seed), 0).shares() for seed in range(2 * GAMES)]
    luck, luck_error = mean_and_error([each.luck for each in shares])
    play, play_error = mean_and_error([each.own + each.others for each in shares])
    part = statistics.median(abs(each.luck) / sum(map(abs, each[:3])) for each in shares)
    print(
        f"\n{name}: luck {luck:+.3f} ± {luck_error:.3f}, play {play:+.3f} ± {play_error:.3f}, {part:.0%} luck"
    )
    assert abs(luck) < 3 * luck_error
    assert play < -2 * play_error if name in SKILFUL else part > 0.7
