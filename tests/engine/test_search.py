import math

import pytest

import bellyful
from bellyful.bots.search import SearchBot
from bellyful.bots.simulation import Simulation
from bellyful.bots.tree import Edge
from bellyful.engine.play.game import Game
from bellyful.engine.table.chance import seeded
from bellyful.kit import Box, GameSpec, Pack, Table, Wording
from tests.games.gutsy import scene as c
from tests.games.gutsy.scene import scene


class Toy(Table):
    """A game of one step, with no cards and no heuristic."""

    def blank(self):
        return type(self)(self.box)

    def standing(self, seat):
        return 0

    def either(self, seat):
        return self.ask(seat, "either", [self.box.yes, self.box.no]) == self.box.yes


class Pennies(Toy):
    """Seat 0 takes a sure one chance in four, or plays matching pennies, which a rival who peeked would win."""

    def setup(self):
        if self.either(0):
            self.finish([0 if self.roll(4) == 0 else 1], "settled")
            return
        self.tell("dared")
        with self.secretly():
            sides = [self.either(0), self.either(1)]
        self.finish([0 if sides[0] == sides[1] else 1], "matched")


class Kingmaker(Toy):
    """If seat 0 says yes, seat 1 picks the winner between 0 and itself. If no, seat 2 picks a tie with 0, or 1."""

    def setup(self):
        if self.either(0):
            self.tell("passed on")
            self.finish([0] if self.either(1) else [1], "chosen")
        else:
            self.tell("passed on")
            self.finish([0, 2] if self.either(2) else [1], "chosen")


def start(rules, players):
    def table(pack, count, variants):
        return rules(Box(count, [], ["either"]))

    spec = GameSpec("toy", "Toy", "", "", players, players, players, 1, "", Pack, table, Wording)
    return Game(spec, None, players, ()).start(1)


def test_a_rival_in_the_search_cannot_see_a_secret_choice():
    match = start(Pennies, 2)
    match.play(0, match.game.box.no)
    chances = [chance for _, chance in SearchBot(4000, seeded(1)).estimates(match, 0)]
    assert sum(chances) == pytest.approx(1, abs=0.1)


def test_a_secret_choice_already_made_is_not_read():
    moves = set()
    for side in ("yes", "no"):
        match = start(Pennies, 2)
        match.play(0, match.game.box.no)
        match.play(1, getattr(match.game.box, side))
        moves.add(tuple(bellyful.bot("search:60", seed).choose(match, 0) for seed in range(10)))
    assert len(moves) == 1


def test_each_of_three_seats_plays_for_itself():
    match = start(Kingmaker, 3)
    (option, chance), (_, other) = SearchBot(2000, seeded(1)).estimates(match, 0)
    assert option == match.game.box.no and chance == pytest.approx(0.5, abs=0.05) and other < 0.15


def test_search_takes_a_win_and_says_how_likely_it_is():
    table = scene(
        hand={0: [c.B_KISS, c.V_JOURNEY, c.A_WEEKEND, c.F_KISS, c.B_SOAP], 1: [c.P_SNEEZE]}, gut={0: c.FIVE}
    )
    option, chance = SearchBot(300, seeded(1)).estimates(table.match, 0)[0]
    assert table.match.game.box.actions[option] == c.V_JOURNEY and chance > 0.9


def test_search_repeats_itself_for_a_seed():
    match = bellyful.load("gutsy").start(1)
    first, second, other = (SearchBot(60, seeded(seed)).estimates(match, 0) for seed in (1, 1, 2))
    assert first == second != other


def test_a_deal_that_is_laid_out_again_plays_as_a_new_one_would():
    match = bellyful.load("gutsy").start(1)
    question = match.question(0)

    def simulation():
        return Simulation(match.position, question, match.game.spec.heuristic(seeded(0)))

    def ending(simulation, option, world):
        edge = Edge(0, option)
        simulation.nodes.clear()
        assert simulation.run(edge, world)
        return repr(simulation.spare.zones)

    kept, world, results = simulation(), seeded(1), set()
    for _ in range(3):
        world.lane()
        for option in question.options[:3]:
            results.add(result := ending(kept, option, world))
            assert result == ending(simulation(), option, world)
    assert len(results) > 3


def test_a_time_limit_cuts_the_search_short_and_still_moves():
    match = bellyful.load("gutsy").start(1)
    assert SearchBot(10**9, seeded(1), seconds=-math.inf).choose(match, 0) in match.question(0).options


@pytest.mark.parametrize("name", ["search:", "search:0", "search:-5", "search:lots", "search:1.5"])
def test_a_bad_number_of_simulations_is_explained(name):
    with pytest.raises(bellyful.BellyfulError, match="simulations for each decision"):
        bellyful.bot(name)


@pytest.mark.parametrize(("seconds", "tried"), [(0.0, 3), (1e6, 6)])
def test_a_machine_that_is_short_of_time_tries_only_the_likeliest_options(seconds, tried):
    match = next(m for m in map(bellyful.load("gutsy").start, range(99)) if len(m.question(0).options) == 6)
    assert len(SearchBot(240, seeded(1), seconds).estimates(match, 0)) == tried
