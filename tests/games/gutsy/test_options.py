"""Each option says what will happen, and that is what then happens."""

import pytest

from bellyful.kit import only
from tests.games.gutsy import scene as c
from tests.games.gutsy.scene import pack_with, scene
from tests.games.promises import NAMES, Promises, questions


def test_an_option_names_the_action_that_fires_and_not_the_one_in_the_hand():
    table = scene(
        rest="deck",
        hand={0: [c.F_NARROW, c.B_SOAP, c.B_SALAD], 1: [c.A_SNEEZE]},
        gut={0: [c.F_KISS, c.CHOLERA]},
    )
    assert table.details(0) == {
        "Build Bacteroidetes (Salad Diet)": "Your Gut goes up to 2 of 6.",
        "Build Bacteroidetes (Out of Soap)": "Your Gut goes up to 2 of 6.",
        "Build Firmicutes, or trigger Kiss": "If triggered: You and seat 1 swap a random Hand card.",
    }
    table.play(0, c.F_NARROW)
    assert table.details(0) == {
        "Use it to trigger Kiss": "You and seat 1 swap a random Hand card. Your card then replaces Kiss.",
        "Build Firmicutes": "A spare: it fills a slot, and adds no variety.",
    }


@pytest.mark.parametrize(
    ("host", "warning"),
    [
        (c.B_NARROW, f"Seat 1's Gut loses {c.CHOLERA}."),
        (c.B_SPREAD, f"Your Gut catches {c.CHOLERA} from seat 1."),
    ],
)
def test_a_trigger_names_a_target_that_will_not_be_asked_for(host, warning):
    table = scene(hand={0: [c.B_KISS]}, gut={0: [host], 1: [c.CHOLERA]})
    table.play(0, c.B_KISS)
    assert any(detail.startswith(warning) for detail in table.details(0).values())


def test_looking_at_a_hand_that_is_known_is_said_to_show_nothing():
    def seen(table):
        table.known[table.hands[1].cards[0].id] |= only(0)

    state = {"hand": {0: [c.A_SNEEZE], 1: [c.B_KISS]}, "gut": {0: [c.A_TONGUE]}}
    label = "Build Actinobacteria, or trigger Tongue Depressor"
    assert "nothing new" in scene(**state, arrange=seen).details(0)[label]
    assert "is shown to you" in scene(**state).details(0)[label]


class Trial:
    """An option played on a copy, and on to the end of the play with every rival allowing it."""

    def __init__(self, match, ask, option):
        self.seat, self.ask, self.option = ask["seat"], ask, option
        self.before, self.since = match.position.table, len(match.events)
        self.match = match.clone()
        self.match.play(self.seat, option["id"])
        while not self.match.over and not self.of("drew", "turn"):
            asked = self.match.asks[0]
            self.match.play(asked.seat, asked.options[0].id)

    def of(self, *types):
        return [event.what for event in self.match.events[self.since :] if event.type in types]

    def named(self, name):
        return self.seat if name.lower() in ("you", "your") else NAMES.index(name.removesuffix("'s"))

    def gut_after(self, seat):
        """As the first change to it left it."""
        cards, changed = [card.name for card in self.before.guts[seat].cards], False
        zone = self.before.guts[seat].index
        for event in self.match.log(self.seat, since=self.since):
            for move in event["moves"]:
                if move["from"] != move["to"] and zone in (move["from"], move["to"]):
                    (cards.append if move["to"] == zone else cards.remove)(move["card"])
                    changed = True
            if changed:
                return [self.before.rules.kinds[self.before.box.kind_named[name]] for name in cards]


def variety(cards):
    return len({card.face.phylum for card in cards} - {0})


def pathogens(cards):
    return sum(not card.face.phylum for card in cards)


promise = Promises()
SOMEONE = r"([Yy]our?|[A-Z][a-z]{1,2}(?:'s)?)"


@promise(r"^Build (\w+)[^,|]*\|")
def builds(trial, phylum):
    built = trial.of("built")
    assert (built[0].seat, built[0].microbe.face.phylum_name) == (trial.seat, phylum)


@promise(r"^Use .* to trigger ([^|]*?)(?: in \w+'s Gut)?\|")
def triggers(trial, actions):
    assert any(actions in (each.host.face.title, each.host.name) for each in trial.of("triggered"))


@promise(r"^Borrow ([^|]*)\|")
def borrows(trial, action):
    assert any(action in (each.lender.face.title, each.lender.name) for each in trial.of("borrowed"))


@promise(r"You borrow ([^.]*)\.")
def borrows_one_of(trial, actions):
    assert any(each.lender.face.title in actions for each in trial.of("borrowed"))


@promise(SOMEONE + r" Gut (?:goes up to|drops to|stays at) (\d) of")
def scores(trial, whose, count):
    if trial.ask["kind"] == "remove" and more_to_remove(trial):
        return False
    assert variety(trial.gut_after(trial.named(whose))) == int(count)


def more_to_remove(trial):
    plan = trial.before.plan
    return len(plan.cards) < plan.microbe.face.effect.further


@promise(r"A spare")
def adds_no_variety(trial):
    assert variety(trial.gut_after(trial.seat)) == trial.before.diversity[trial.seat]


@promise(r"That gives " + SOMEONE + " a winning Gut")
def wins(trial, whom):
    if trial.ask["kind"] == "remove" and more_to_remove(trial):
        return False
    gut = trial.gut_after(trial.named(whom))
    assert variety(gut) >= trial.before.rules.microbes_to_win and not pathogens(gut)


@promise(SOMEONE + r" Gut has one Pathogen fewer")
def cures(trial, whose):
    seat = trial.named(whose)
    assert pathogens(trial.gut_after(seat)) < trial.before.pathogens[seat]


@promise(r"the game ends, and " + SOMEONE + " will lose")
def breaks_out(trial, who):
    assert trial.match.over and trial.named(who) not in trial.match.outcome.winners


@promise(SOMEONE + r" Gut loses ([A-Z]\w+ [a-z]{4,}|a Pathogen)")
def loses(trial, whose, pathogen):
    seat = trial.named(whose)
    before, after = trial.before.guts[seat].cards, trial.gut_after(seat)
    assert pathogens(after) < pathogens(before)
    assert pathogen == "a Pathogen" or pathogen in {card.name for card in before} - {
        card.name for card in after
    }


@promise(SOMEONE + r" Gut catches (.*?) from " + SOMEONE + r"\.")
def catches(trial, whose, pathogen, carrier):
    spread = trial.of("transmitted")[0]
    assert (spread.receiver, spread.carrier) == (trial.named(whose), trial.named(carrier))
    assert pathogen in (spread.pathogen.name, "a Pathogen")
    assert ("It is full" in trial.option["detail"]) == any(
        each.cause.face.phylum for each in trial.of("lost")
    )


@promise(SOMEONE + " and " + SOMEONE + " swap a random")
def kisses(trial, who, whom):
    assert [(each.seat, each.target) for each in trial.of("kissed")] == [
        (trial.named(who), trial.named(whom))
    ]


@promise("goes from " + SOMEONE + " Hand to " + SOMEONE + " Hand")
def sneezes(trial, whose, who):
    assert [(each.seat, each.target) for each in trial.of("sneezed")] == [
        (trial.named(who), trial.named(whose))
    ]


@promise(SOMEONE + " Hand is shown to " + SOMEONE)
def looks(trial, whose, who):
    assert [(each.seat, each.target) for each in trial.of("looked")] == [
        (trial.named(who), trial.named(whose))
    ]


@promise("You take (.*) from " + SOMEONE + " Gut, and discard (.*) from yours")
def transplants(trial, taken, whose, given_up):
    done = trial.of("transplanted")[0]
    assert done.donor == trial.named(whose)
    assert taken in (done.taken.name, "a card") and given_up in (done.given_up.name, "a card")


@promise("You swap (.*) in your Gut for (.*) from the discards")
def eats_salad(trial, common, rare):
    done = trial.of("ate_salad")[0]
    assert common in (done.given_up.name, "a common Microbe") and rare in (done.taken.name, "a rare Microbe")


@promise(SOMEONE + " Gut sends (.*) back to")
def returns(trial, whose, card):
    done = trial.of("returned")[0]
    assert done.seat == trial.named(whose) and card in (done.card.name, "a random card")


@promise("You take (.*) from the discards")
def takes(trial, card):
    assert card in (trial.of("took")[0].card.name, "a card")


@promise("and (.*) is cancelled")
def cancels(trial, action):
    assert trial.of("quarantined")[0].threat.face.title == action
    assert not trial.of("kissed", "sneezed", "looked", "treated", "transmitted", "transplanted", "returned")


def small_pack():
    """Guts fill and games end soon, and two cards share their phylum and the title of their action."""
    pack = pack_with({"gut_slots": 4, "microbes_to_win": 4, "epidemic_pathogens": 2}, **{c.QUARANTINE: 3})
    next(card for card in pack["cards"] if card["name"] == c.F_SOAP)["action"] = "Kiss"
    return pack


SETUPS = [
    (2, [], None),
    (4, ["i-choose-you", "free-discard", "rogue-borrows"], None),
    (3, ["are-you-going-to-eat-that", "strict-binge", "strict-health-check"], None),
    (2, ["epidemic"], small_pack()),
    (3, [], small_pack()),
]


@pytest.mark.parametrize("games", [3, pytest.param(30, marks=pytest.mark.soak)])
def test_what_an_option_says_is_what_then_happens(games):
    for seed in range(games):
        for setup in SETUPS:
            for match, ask in questions("gutsy", *setup, seed=seed, most=120):
                for option in ask["options"]:
                    assert option["detail"]
                    # A card with several uses is followed by another question, whose options are held in turn.
                    if ask["kind"] != "opening" and " or " not in option["label"]:
                        promise.hold(f"{option['label']}|{option['detail']}", Trial(match, ask, option))
    assert promise.never_made() == []
