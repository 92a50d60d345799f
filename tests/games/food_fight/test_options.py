"""Each option says what will happen, and that is what then happens."""

import pytest

import bellyful
from tests.games.promises import NAMES, Promises, questions


def test_a_throw_says_what_it_does_to_each_rival(fight):
    table = fight(
        "Double Pie", players=5, shields={1: ["Food Tray"], 2: ["Food Cart", "Food Tray"]}, hits={3: 8}
    )
    assert list(table.details(0).values()) == [
        "It ends their protection, and hits: 1 of 10.",
        "Blocked. Their protection drops to 1.",
        "It knocks them out!",
        "It hits: 2 of 10.",
    ]


def test_challenging_says_why_a_rival_cannot_be_hit(fight):
    table = fight("Pizza", variants=["challenging"], food={1: ["Pizza"], 2: ["Jelly"]})
    assert table.match.asks[0].prompt.endswith("It cannot hit anyone twice.")
    assert table.match.view(0)["immune"] == [[], ["Pizza"], ["Jelly"]]
    assert "twice" not in fight("Pizza", food={1: ["Pizza"]}).match.asks[0].prompt


class Trial:
    """An option played on a copy, with the question of how if that has one answer."""

    def __init__(self, match, ask, option):
        self.seat, self.before = ask["seat"], match.position.table
        self.match = match.clone()
        self.match.play(self.seat, option["id"])
        if ask["kind"] == "play" and len(ways := self.match.asks[0].options) == 1:
            self.match.play(self.seat, ways[0].id)
        self.after = self.match.position.table
        self.events = self.match.events[len(match.events) :]
        self.target = next((event.what.target for event in self.events if event.type == "threw"), None)

    def told(self, kind):
        return any(event.type == kind for event in self.events)


promise = Promises()


@promise(r"(?:at|[Ss]kip|[Ww]reck) (" + "|".join(NAMES) + r")\b")
def aims(trial, name):
    assert trial.target == NAMES.index(name)


@promise(r"hits: (\d+) of")
def hits(trial, total):
    assert trial.after.hits[trial.target] == int(total) and not trial.told("out")


@promise("Blocked|cannot hit them again")
def misses(trial):
    assert trial.told("blocked") and not trial.told("hit")


@promise("cannot hit them again")
def is_wasted(trial):
    assert trial.told("wasted")


@promise(r"Their protection drops to (\d+)")
def wears(trial, left):
    assert trial.after.cover[trial.target] == int(left) < trial.before.cover[trial.target]


@promise("ends their protection")
def breaks(trial):
    assert trial.after.cover[trial.target] == 0 < trial.before.cover[trial.target]


@promise("It knocks them out(, and you win)?")
def knocks_out(trial, wins):
    assert trial.after.out[trial.target] and trial.told("out")
    assert not wins or trial.match.outcome.winners == (trial.seat,)


@promise(r"Your protection goes up to (\d+)")
def protects(trial, total):
    assert trial.after.cover[trial.seat] == int(total)


@promise(r"you draw (\d) cards")
def draws(trial, cards):
    assert trial.after.draws(trial.seat) == int(cards)


@promise("back to drawing one card")
def draws_one(trial):
    assert trial.after.draws(trial.target) == 1 < trial.before.draws(trial.target)


@promise("They lose their next turn")
def skips(trial):
    assert trial.told("slipped")


@promise("You go again")
def goes_again(trial):
    assert trial.told("slipped") and trial.after.active == trial.seat


@promise("Nothing happens|does nothing|doing nothing")
def does_nothing(trial):
    assert trial.before.cover == trial.after.cover
    for fact in ("draws", "standing"):
        before, after = getattr(trial.before, fact), getattr(trial.after, fact)
        assert all(before(seat) == after(seat) for seat in range(trial.after.players))


def odd_pack():
    pack = bellyful.load("food-fight").pack_data()
    pack["settings"].update(hit_limit=5, two_player_hit_limit=6)
    effects = {
        "Pizza": "throw(hits=3)",
        "Food Cart": "shield(stops=4)",
        "Food Shack": "shack(draw=3, stops=1)",
    }
    for card in pack["cards"]:
        card["effect"] = effects.get(card["name"], card["effect"])
    idle = {"name": "Empty Shack", "copies": 4, "effect": "shack(draw=1, stops=0)", "colour": "#888888"}
    return {**pack, "cards": [*pack["cards"], idle]}


SETUPS = [
    (2, ["strategic"], None),
    (2, ["challenging", "shield-shack"], None),
    (3, ["challenging", "easy-splat"], None),
    (7, [], odd_pack()),
    (2, ["strategic", "challenging"], odd_pack()),
]


@pytest.mark.parametrize("games", [2, pytest.param(30, marks=pytest.mark.soak)])
def test_what_an_option_says_is_what_then_happens(games):
    for seed in range(games):
        for setup in SETUPS:
            for match, ask in questions("food-fight", *setup, seed=seed, most=120):
                for option in ask["options"]:
                    if ask["kind"] != "discard":
                        promise.hold(f"{option['label']}|{option['detail']}", Trial(match, ask, option))
    assert promise.never_made() == []
