"""What an option says is what then happens."""

import random
import re
from collections import Counter

import pytest

import bellyful
from tests.games.grunt_growl_tear.arena import EAST, GAME, WEST, field, fight, pack

ATTRIBUTES = ["Health", "Strength", "Smarts", "Speed"]
ODD_PARTS = {
    "Ann Arm": {"ability": "ranged(range=3)"},
    "Ann Leg": {"ability": "ranged(range=2)"},
    "Bob Arm": {"ability": "armour(amount=3)"},
    "Bob Leg": {"ability": "bonus(test=defend, amount=2)"},
    "Cat Arm": {"ability": "scavenge(amount=2)"},
    "Cat Leg": {"ability": "bonus(test=attack, amount=3)"},
    "Dan Tail": {"health": 0, "strength": 0},
}
EDITED = pack(["....", ".r..", "...."], ODD_PARTS, starting_power=6, jack_damage=12, attacker_relief=4)
SETUPS = [
    (2, [], None),
    (4, ["suicide-woods"], None),
    (4, ["cautious"], EDITED),
    (4, ["always-flip"], EDITED),
]


def details(game, seat=0):
    return {option["label"]: option.get("detail") for option in game.match.ask_json(seat)["options"]}


def prompt(game):
    return game.match.ask_json(0)["prompt"]


class Promise:
    """An option, played on a copy until something comes of it."""

    def __init__(self, match, ask, option, chance):
        self.ask, self.option, self.seat = ask, option, ask["seat"]
        self.before = match.view(self.seat)
        self.match = match.clone()
        self.match.play(self.seat, option["id"])
        self.chance, self.start = chance, len(match.events)

    def until(self, *types):
        """The first such event. Everyone allows what they are asked, and otherwise plays at random."""
        while True:
            for event in self.match.log(self.seat, since=self.start):
                if event["type"] in types:
                    return event
            ask = self.match.ask_json(self.match.asks[0].seat)
            allowing = [each for each in ask["options"] if each["label"] == "Allow it"]
            self.match.play(ask["seat"], self.chance.choice(allowing or ask["options"])["id"])

    @property
    def after(self):
        return self.match.view(self.seat)

    def own_side(self):
        tested = self.until("tested")["fields"]
        starts = tested["starter"] == self.seat
        return tested["starters_side" if starts else "rivals_side"], tested["result"] == (
            "won" if starts else "lost"
        )


def check_actions(promise, said):
    done = [
        "advanced",
        "backed",
        "turned",
        "rested",
        "healed",
        "attacked",
        "shot",
        "struggled",
        "heaved",
        "attached",
    ]
    promise.until(*done)
    if promise.after["turn"] == promise.before["turn"]:
        assert promise.after["spent"] - promise.before["spent"] == (1 if "1 action" in said[0] else 0)


def check_total(promise, said):
    assert promise.own_side()[0]["total"] == int(said[1])


def check_damage(promise, said):
    if promise.own_side()[1]:
        assert promise.until("hit", "missed")["fields"]["damage"] == int(said[1])


def check_healing(promise, said):
    if promise.ask["kind"] == "combat_heal":
        event = promise.until("braced")
        if promise.match.log(promise.seat)[-1] != event:  # a Test with no choice in it has followed
            return
    assert [promise.after[each][promise.seat] for each in ("pool", "power")] == [int(said[1]), int(said[2])]


def check_body(promise, said):
    seat = promise.ask["fields"].get("victim", promise.seat)
    promise.until("torn", "attached")
    changes = {name: (int(old), int(new)) for name, old, new in re.findall(r"(\w+) (\d+)→(\d+)", said[0])}
    totals = {
        name: (promise.before[name.lower()][seat], promise.after[name.lower()][seat]) for name in ATTRIBUTES
    }
    assert changes == {name: pair for name, pair in totals.items() if pair[0] != pair[1]}, said
    for word, ability in re.findall(r"(Now|Lost): ([^.]+\.)", said[0]):
        assert (ability in promise.after["abilities"][seat]) == (word == "Now")
    assert (promise.before["abilities"] != promise.after["abilities"]) == bool(re.search("Now|Lost", said[0]))


def check_price(promise, said):
    assert min(spot["cost"] for spot in promise.match.ask_json(promise.seat)["options"]) == int(said[1])


def check_company(promise, said):
    promise.until("advanced", "backed", "pushed", "spared")
    table = promise.match.position.table
    beside = [other for other in range(table.players) if table.is_beside(table.hex[promise.seat], other)]
    if promise.ask["kind"] == "shove":
        assert (promise.ask["fields"]["rival"] in beside) == said[0].startswith("Still")
    else:
        assert beside == [int(seat) for seat in re.findall(r"\d", said[0])]


def check_reach(promise, said):
    promise.until("turned")
    ask = promise.match.ask_json(promise.seat)
    if (
        ask
        and ask["kind"] == "act"
        and promise.after["turn"] == promise.before["turn"]
        and ask["fields"]["actions_left"]
    ):
        prey = {each["target"] for each in ask["options"] if each.get("action") == "attack"}
        assert prey == {int(seat) for seat in re.findall(r"seat (\d)", said[0])}


def check_return_fire(promise, said):
    if not promise.own_side()[1] and promise.until("tested")["fields"]["result"] == "lost":
        assert promise.until("hit", "missed")["type"] == ("missed" if "cannot" in said[0] else "hit")


CHECKS = [
    ("act", r"^(?!.*unused).*", check_actions),
    ("card buy", r"Total (\d+)", check_total),
    ("card", r"Hits for (\d+)", check_damage),
    ("heal combat_heal", r"Leaves (\d+) Health, (\d+) Power", check_healing),
    ("tear spot", r".+", check_body),
    ("act", r"at least (\d+) Power", check_price),
    ("act free_step shove", r"(Still next|No longer|Next to).*", check_company),
    ("face", r"In reach.*", check_reach),
    ("act", r"They can(not hit| shoot) back", check_return_fire),
]


def questions(seeds, most):
    """Of games that are partly random, and partly played by a bot so that there are fights."""
    for seed in seeds:
        players, variants, data = SETUPS[seed % len(SETUPS)]
        match = bellyful.load(GAME, players, variants, data).start(seed)
        chance, bot = random.Random(seed), bellyful.bot("heuristic", seed=seed)
        while not match.over and len(match.moves) < most:
            ask = match.ask_json(match.asks[0].seat)
            yield match, ask, chance
            wild = chance.choice(ask["options"])["id"]
            match.play(ask["seat"], wild if chance.random() < 0.3 else bot.choose(match, ask["seat"]))


@pytest.mark.parametrize("games", [4, pytest.param(60, marks=pytest.mark.soak)])
def test_what_an_option_says_is_what_happens(games):
    checked = Counter()
    for match, ask, chance in questions(range(games), 260):
        option = chance.choice(ask["options"])
        assert option.get("detail") or ask["kind"] in ("monster", "place", "drop", "shove", "act"), option
        for kinds, pattern, check in CHECKS:
            said = re.search(pattern, option.get("detail", ""))
            if said and ask["kind"] in kinds.split() and option.get("action") != "end":
                check(Promise(match, ask, option, chance), said)
                checked[check] += 1
    assert set(checked) == {check for _, _, check in CHECKS}


def test_an_option_says_only_what_its_seat_knows():
    for match, ask, chance in questions([2], 150):
        assert match.resample(ask["seat"], chance.randrange(1000)).ask_json(ask["seat"]) == ask


@pytest.mark.parametrize("card", ["Ace", "7", "Jack", "King"])
def test_a_cards_odds_are_its_record_against_every_card_that_the_rival_has_left(card):
    spent = ["King", "King", "King", "2", "Jack"]
    left = Counter(dict.fromkeys(["Ace", *map(str, range(2, 11)), "Jack", "Queen", "King"], 4)) - Counter(
        spent
    )
    wins, said = 0, set()
    for theirs, copies in left.items():
        game = fight(
            hand={0: [card, "3"], 1: [theirs]},
            discard={1: spent},
            abilities={"Bob Arm": "bonus(test=defend, amount=2)"},
        )
        game.play(0, "Attack")
        said.add(details(game)[f"Play {card}"].rpartition("Wins ")[2])
        game.play(0, f"Play {card}")
        wins += copies * (game.told("tested")[0]["fields"]["result"] == "won")
    assert said == {f"{round(100 * wins / left.total())}%."}


@pytest.mark.parametrize(
    "labels", [["Attack seat 1"], ["Push seat 1"], ["Push the Rock on D4"], ["Escape", "Smarts"]]
)
def test_the_odds_before_a_test_are_those_of_its_best_card(labels):
    bonuses = {"Ann Arm": "attack", "Ann Leg": "push", "Ann Tail": "escape", "Bob Arm": "defend"}
    abilities = {part: f"bonus(test={test}, amount={len(test) - 3})" for part, test in bonuses.items()}
    game = fight(rows=field(D4="r"), hand={0: ["2", "6"], 1: ["4", "5"]}, abilities=abilities)
    game.play(0, *labels[:-1])
    before = next(detail for label, detail in details(game).items() if labels[-1] in label)
    game.play(0, labels[-1])
    assert before.endswith("Your best card wins " + details(game)["Play 6"].rpartition("Wins ")[2])


def test_an_empty_hand_weighs_a_flip_against_no_card():
    game = fight(hand={0: [], 1: ["4", "5"]})
    assert details(game)["Attack seat 1"] == "1 action. No cards: a flip wins 46%."
    game.play(0, "Attack")
    assert details(game) == {
        "Pay 1 Health to flip a card": "Leaves 19 Health. Wins 46%.",
        "Play no card": "Total 5. Wins 0%.",
    }


def test_the_prompt_says_why_a_rival_cannot_be_attacked():
    gun = {"Ann Arm": "ranged(range=3)"}
    assert "To attack seat 1, turn to face them." in prompt(fight(facing={0: WEST}))
    assert "To attack seat 1, turn" in prompt(fight("E4", "E7", abilities=gun, facing={0: WEST}))
    assert "blocks your shot at seat 1" in prompt(fight("E4", "E7", abilities=gun, rows=field(E5="r")))
    assert "Nobody is within your range of 3." in prompt(fight("E4", "E8", abilities=gun))
    assert prompt(fight("E4", "E7", abilities=gun, facing={0: EAST})) == "Your turn: 3 actions left."


def test_a_body_lists_each_kind_of_ability_once():
    game = fight(parts=ODD_PARTS)
    assert game.match.view(None)["abilities"][0] == "Ranged attack, up to 3 hexes."
    spitwick = bellyful.load(GAME, pack="first-edition").catalog()["cards"]["Spitwick"]
    assert spitwick["abilities"] == "Ranged attack, up to 4 hexes. +1 to Escape."
