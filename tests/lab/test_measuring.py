"""The measurements, on a game so small that the right answers can be worked out by hand."""

from types import SimpleNamespace

import pytest

from bellyful import Game, bot, kit
from bellyful.engine.play.playout import play_out
from bellyful.lab.card_trials import try_cards
from bellyful.lab.watching import Observer

RANKS = {"One": 1, "Two": 2, "Three": 3}


class HighCard(kit.Table):
    """Seat 1 draws, then seat 0. The higher card takes a prize, and wins unless the prize is the Trap."""

    def __init__(self, box):
        super().__init__(box)
        self.deck = self.hidden_zone("deck")
        self.prizes = self.open_zone("prizes")
        self.shown = [self.open_zone("shown", seat) for seat in range(2)]

    def blank(self):
        return HighCard(self.box)

    def home(self, card):
        return self.deck if card.name in RANKS else self.prizes

    def setup(self):
        self.tell("began")

    def standing(self, seat):
        return sum(card.face for card in self.shown[seat].cards)

    def step(self):
        self.turn += 1
        self.active = 2 - self.turn
        self.tell("turn", self.active)
        self.tell("drew", self.active, card=self.draw(self.deck, self.shown[self.active]))
        if self.turn == 2:
            (leader,) = self.leaders()
            prize = self.choose_card(leader, "prize", self.prizes.cards)
            self.finish([1 - leader if prize.name == "Trap" else leader], "high card")


class PrizeMetrics(kit.Metrics):
    tallies = {"drew": "Cards drawn"}  # noqa: RUF012
    taking = ("prize",)


def high_card(*prizes):
    contents = [kit.Copies(name, RANKS.get(name, 0), 1) for name in [*RANKS, *prizes]]
    spec = kit.GameSpec(
        *("high-card", "High Card", "", "", 2, 2, 2, 1, "", SimpleNamespace),
        table=lambda pack, players, variants: HighCard(kit.Box(players, contents, ["prize"])),
        wording=kit.Wording,
        metrics=PrizeMetrics,
    )
    return Game(spec, None, 2, ())


def averages(game, games, *focus):
    found = {}
    for seed in range(games):

        def policies(seed=seed):
            return [bot("random", 2 * seed + seat).policy(game) for seat in range(2)]

        for key, value in try_cards(game, seed, policies, focus, others=not focus).items():
            found.setdefault(key, []).append(value)
    return {key: sum(values) / len(values) for key, values in found.items()}


def test_the_effect_of_a_draw_is_its_true_value():
    # The Three gains 1/2 as the first draw. It is left for the second in 2 games of 3, and then gains 1/4.
    three = (1 / 2 + 2 / 3 * 1 / 4) / (1 + 2 / 3)
    effects = averages(high_card("Crown", "Medal"), 1500)
    assert [effects["drawn", name] for name in RANKS] == pytest.approx([-three, 0, three], abs=0.03)


def test_a_card_in_focus_has_the_same_true_values_and_no_other_is_tried():
    three = (1 / 2 + 2 / 3 * 1 / 4) / (1 + 2 / 3)
    assert averages(high_card("Crown", "Medal"), 1500, "Three") == {
        ("drawn", "Three"): pytest.approx(three, abs=0.03)
    }
    effects = averages(high_card("Crown", "Medal", "Trap"), 400, "Crown", "Trap")
    assert effects == {("chosen", "Crown"): pytest.approx(0.5, abs=0.07), ("chosen", "Trap"): -1}


def test_a_card_that_only_winners_get_is_not_credited_with_their_wins():
    effects = averages(high_card("Crown", "Medal"), 50)
    assert effects["chosen", "Crown"] == effects["chosen", "Medal"] == 0


def test_a_choice_is_measured_against_the_others_on_offer():
    effects = averages(high_card("Crown", "Medal", "Trap"), 50)
    assert [effects["chosen", name] for name in ("Crown", "Medal", "Trap")] == [0.5, 0.5, -1]


@pytest.mark.parametrize("seed", range(6))
def test_a_watched_game_gives_turn_order_comebacks_and_use(seed):
    game = high_card("Crown", "Medal")
    observer = Observer(game)
    played = play_out(game, seed, [bot("random", 1), bot("random", 2)], observer)
    values = observer.values(played, ["random", "random"])
    (winner,) = played.outcome.winners
    assert (values["place", 0], values["place", 1]) == (winner == 1, winner == 0)
    # Seat 1 has the only card at halfway.
    assert values["comeback",] == (winner == 0)
    assert (values["turns",], values["decisions",], values["metric", "Cards drawn"]) == (2, 1, 2)
    assert sorted([values["taken", "Crown"], values["taken", "Medal"]]) == [0, 1]
    assert values.get(("uses", "Crown"), 0) == values["taken", "Crown"]
