"""Each guided game, played by the real rules, and the facts that its sentences state."""

from dataclasses import replace
from functools import cache

import pytest

import bellyful
from bellyful import BellyfulError, art
from bellyful.games.guts_of_glory.rules.cards import CONDIMENT, FOOD, SOFTEN
from bellyful.guiding import LEARNER, Step, guided_moves
from bellyful.packs.own import own_pack
from bellyful.registry import spec

GAMES = ["gutsy", "food-fight", "gut-check", "guts-of-glory", "grunt-growl-tear"]


def guide_of(game):
    return spec(game).guide(own_pack(spec(game)))


class Played:
    def __init__(self, game, guide):
        self.guide = guide
        self.match = bellyful.load(game, guide.players, guide.variants, first=guide.first).start(guide.seed)
        self.before, self.choices = [], 0  # the match as each step begins, and then as the guide ends
        for move in guided_moves(self.match, guide):
            self.choices += move.step is not None
            if move.step == len(self.before):
                self.before.append(self.match.clone())
        self.before.append(self.match)

    def step(self, words):
        """The table while the step with those words shows, the table at the next, and the events between."""
        (place,) = [place for place, step in enumerate(self.guide.steps) if words in step.text]
        now, then = self.before[place : place + 2]
        return now.position.peek(), then.position.peek(), then.log(LEARNER, since=len(now.events))


@cache
def played(game):
    return Played(game, guide_of(game))


def names(zone):
    return [card.name for card in zone.cards]


@pytest.mark.parametrize("game", GAMES)
def test_a_guide_is_short_and_ends_in_a_win_or_a_free_choice(game):
    play = played(game)
    assert 8 <= play.choices <= 15
    assert max(len(step.text) for step in play.guide.steps) <= 105
    if game in ("gut-check", "grunt-growl-tear"):
        assert len(play.match.question(LEARNER).options) > 1
    else:
        assert list(play.match.outcome.winners) == [LEARNER]


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda guide: {"seed": 1}, "for seat 1 at move 1, where the options are"),
        (lambda guide: {"rivals": [guide.rivals[0][:3]]}, "has no answer for seat 1"),
        (
            lambda guide: {"steps": [*guide.steps, Step("More.", "discard")]},
            r"ends before its answers \['discard'\]",
        ),
    ],
)
def test_a_guide_that_the_rules_do_not_bear_out_says_where(change, complaint):
    guide = guide_of("gutsy")
    with pytest.raises(BellyfulError, match=complaint):
        Played("gutsy", replace(guide, **change(guide)))


@pytest.mark.parametrize("game", GAMES)
def test_a_summary_shows_only_cards_and_art_that_exist(game):
    summary, cards = spec(game).summary(own_pack(spec(game))), bellyful.load(game).catalog()["cards"]
    for point in (summary.goal, *summary.turn, summary.end):
        assert 1 <= len(point.cards) + len(point.art) <= 3
        assert set(point.cards) <= set(cards)
        assert all(art.svg(game, name) for name in point.art)


def test_what_gutsy_says():
    step = played("gutsy").step
    _, then, _ = step("pick another colour")
    assert then.diversity[0] == then.rules.opening_gut
    _, then, _ = step("Build this new kind")
    assert (then.diversity[0], len(then.hands[0].cards)) == (3, then.rules.hand_size)
    now, then, _ = step("you drew a Pathogen")
    assert (now.pathogens[0], then.pathogens[0]) == (0, 1)
    now, then, _ = step("It cures you")
    assert (then.pathogens[0], then.diversity[0]) == (0, 3)
    assert "Bacteroidetes: Kiss" in names(then.guts[0])
    for words in ("A star marks", "another rare one"):
        assert step(words)[1].guts[0].cards[-1].face.rare
    common = {card.face.phylum for card in now.box.kinds if card.face.phylum and not card.face.rare}
    assert len(common) < now.rules.microbes_to_win
    assert step("One card from winning")[0].cards_from_winning(0) == 1


def test_what_food_fight_says():
    step = played("food-fight").step
    now, then, _ = step("is a shield")
    assert (names(then.shields[0]), then.cover[0], then.hits[0]) == (["Food Cart"], 1, 0)
    now, _, log = step("hits twice")
    assert now.hits[2] < now.hits[1]
    assert log[0]["card"] == "Double Pie"
    assert now.box.kinds[now.box.kind_named["Double Pie"]].face.hits == 2
    now, then, _ = step("A Splat wrecks")
    assert (now.has_shack(1), then.has_shack(1)) == (True, False)
    now, then, _ = step("an extra card")
    assert (now.draws(0), then.draws(0), len(then.hands[0].cards)) == (1, 2, 2)
    now, _, _ = step("nearly out")
    assert now.hits[2] < now.hits[1] == now.rules.hit_limit - 1
    now, then, _ = step("stops one hit")
    assert then.cover[0] == now.cover[0] + 1
    assert step("Finish the fight")[0].players_in() == 2


def test_what_gut_check_says():
    step = played("gut-check").step
    _, then, _ = step("gives you 1 health")
    assert (then.forecast(0), then.microbes_left.value) == (1, 0)
    now, then, _ = step("drink up")
    assert then.health[0] > now.health[0]
    _, then, _ = step("draw back up to 5")
    assert len(then.hands[0].cards) == 5
    now, _, _ = step("Take the plague")
    assert names(now.middle)[2] == "Yersinia pestis"
    assert not now.bad[0].cards  # so Go to work sick is of no use
    now, then, _ = step("will lose 2 health")
    assert then.forecast(1) == now.forecast(1) - 2
    now, then, _ = step("Checkups hide")
    assert (len(now.checkups.cards), len(then.checkups.cards)) == (0, 1)
    assert then.health[0] > then.health[1]
    assert names(then.bad[0]) == ["Salmonella enterica"]
    now, then, _ = step("Destroy the Pathogen")
    assert not then.bad[0].cards
    assert then.health[0] < now.health[0]
    assert [card.name for card in then.attachments(then.good[0].cards[0])] == ["Tetracycline resistance"]


def test_what_guts_of_glory_says():
    step = played("guts-of-glory").step
    _, then, _ = step("makes your Foods softer")
    assert then.ability(0, SOFTEN) > 0
    _, then, _ = step("feed a blue Food")
    assert (then.held(0, FOOD), then.chews_left.value) == (1, then.rules.froth)
    _, then, _ = step("that fills them")
    assert then.held(0, FOOD) == then.rules.teeth_slots
    now, then, _ = step("worth less")
    _, kept, spewed = now.mouths[0].cards
    assert spewed.face.glory < kept.face.glory
    assert then.glory_cards[spewed.id] == 1
    now, then, _ = step("They spewed back")
    (toaster,) = [card for zone in now.offers for card in zone.cards]
    assert (toaster.name, now.chews[toaster.id]) == ("Toaster", toaster.face.toughness - 1)
    assert then.glory[0] == toaster.face.glory + 1
    now, _, _ = step("made your rival spew")
    gift = now.mouths[0].cards[1]
    assert (gift.group, now.glory_cards[gift.id]) == (CONDIMENT, 1)
    now, then, _ = step("go straight down")
    assert (now.held(0, CONDIMENT), then.held(0, FOOD), then.glory[0]) == (2, 0, now.glory[0] + 1)
    now, then, _ = step("One more Glory")
    assert now.glory[0] + 1 == then.glory[0] == now.rules.glory_to_win


def test_what_grunt_says():
    step = played("grunt-growl-tear").step
    assert (
        "cost 2 less to attach" in bellyful.load("grunt-growl-tear").catalog()["cards"]["Ragpicker"]["text"]
    )
    now, then, _ = step("face your rival")
    assert "Ragpicker" in names(now.bodies[0])
    assert then.board.bearing(then.hex[0], then.hex[1]) == then.facing[0]
    now, _, _ = step("right in front")
    assert now.board.neighbour(now.hex[0], now.facing[0]) == now.hex[1]
    now, then, _ = step("your highest number")
    assert {"10", "Jack"} <= set(names(now.hands[0]))
    assert now.pool[1] > now.pool[1] - then.pool[1] > now.rules.big_blow
    _, then, _ = step("under your own feet")
    assert [then.limb_hex[limb.face.limb] for limb in then.ground.cards] == [then.hex[0]]
    now, then, _ = step("Now you are attacked")
    assert (now.active, now.power[0], then.power[0]) == (1, 1, 2)
    assert (then.pool[0] == now.pool[0], then.pool[1] < now.pool[1]) == (True, True)
    now, then, _ = step("on a spare spot")
    assert then.limb_count(0) == now.limb_count(0) + 1 < now.spots_of(0)
    assert then.power[0] < now.power[0] and then.strength[0] > now.strength[0]
