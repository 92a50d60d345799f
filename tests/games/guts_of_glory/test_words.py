"""What an option says is what then happens."""

import pytest

import bellyful
from tests.games.answered import answers, seat_named, told, words_of
from tests.games.guts_of_glory.scene import FRIDGE, GAME, TIRE, card, pack_with, scene
from tests.games.promises import Promises

EDITS = [
    {"name": "Treads", "type": "food", "copies": 4, "toughness": 4, "glory": 1, "mouth": "pass_chews(2)"},
    {"name": "Crumb", "type": "food", "copies": 4, "glory": 1},
    {"name": "Acid", "copies": 4, "swallow": "attach(toughness=-2)"},
    {"name": "Gold Teeth", "copies": 3, "toughness": 5, "mouth": "chew_when_fed(2); swap_chews"},
    {"name": "Bib", "copies": 4, "toughness": 4, "mouth": "immune_to_spews; gain_glory(when=you_swallow)"},
    {
        "name": "Magpie",
        "copies": 4,
        "toughness": 2,
        "mouth": "steal_glory(when=chewed)",
        "swallow": "gain_glory",
    },
    {"name": "Pepper", "copies": 4, "toughness": 3, "mouth": "lose_glory(who=opponent, when=fed)"},
]
promise = Promises()


def first(answered, *types):
    """The first frame of one of these types."""
    return next((frame for frame in answered.frames if frame["event"]["type"] in types), None)


def needs(view, name):
    """The chews that each card of this name in a mouth still needs."""
    mouths = [zone for zone in view["zones"] if zone["name"] == "mouth"]
    return [
        toughness - each.get("chews", 0)
        for mouth in mouths
        for each, toughness in zip(mouth["cards"], view["toughness"][mouth["seat"]], strict=True)
        if each["name"] == name
    ]


@promise(r"(?:\| |\. )([\w -]+) goes down(?:: (\d+) Glory for (\w+)|, for no Glory)")
def it_goes_down(answered, name, glory, whom):
    swallowed = told(answered, "swallowed")
    for each in swallowed:
        if (each["card"], each["glory"]) == (name, int(glory or 0)):
            assert not whom or each["seat"] == seat_named(whom, answered.seat)
            return True
    # Another card may go down first, and a question may come before it.
    assert swallowed or answered.match.asks[0].prompt.startswith(("Several", TIRE, "Treads"))
    return False


@promise(r"It (?:then |starts chewed, and )?needs (\d+)")
def it_needs_more_chews(answered, chews):
    frame = first(answered, "fed", "chewed", "bonus_chew", "brushed", "swapped", "stuck")
    if answered.ask["kind"] == "bonus_chew":
        frame = first(answered, "bonus_chew")
    elif frame and frame["event"]["type"] == "fed" and answered.frames[answered.frames.index(frame) + 1 :]:
        following = answered.frames[answered.frames.index(frame) + 1]
        frame = following if following["event"]["type"] == "seared" else frame
    if frame:
        assert int(chews) in needs(frame["view"], answered.option["card"])
        return True
    return False


@promise(r"(\w+) must take it, worth (\d+) Glory")
def it_is_caught(answered, who, glory):
    caught = first(answered, "caught", "refused", "choked")["event"]
    receiver = seat_named(who, answered.seat)
    worth = told(answered, "spewed")[0]["worth"]
    assert (caught["type"], caught["fields"]["receiver"], worth) == ("caught", receiver, int(glory))


@promise(r"With no room, (\w+) may refuse it. It is worth (\d+) Glory")
def it_is_offered(answered, who, glory):
    ask = answered.match.ask_json(seat_named(who, answered.seat))
    is_offered = bool(told(answered, "choked")) or (ask is not None and ask["kind"] == "offer")
    assert is_offered and told(answered, "spewed")[0]["worth"] == int(glory)


@promise(r"(?:you spew|spewed).* at (\w+)\.")
def a_spew_follows(answered, whom):
    if spews := told(answered, "spewed"):
        assert spews[0]["receiver"] == seat_named(whom, answered.seat)
        return True
    assert answered.match.ask_json(answered.match.asks[0].seat)["kind"] in ("make_room", "spew")


@promise(r"It loses (\d+) chew")
def chews_are_lost(answered, chews):
    assert told(answered, "unchewed", "swarmed")[0]["chews"] == int(chews)


@promise(r"It is discarded|Nobody gets its")
def it_is_discarded(answered):
    assert answered.frames[0]["event"]["type"] in ("refused", "bleached")


@promise(r"Next, choose")
def a_question_follows(answered):
    assert not answered.frames and answered.match.asks[0].seat == answered.seat


@promise(r"You get (\w+)'s ([\w -]+) for it")
def its_only_match_is_taken(answered, whose, name):
    swap = told(answered, "swapped")[0]
    assert (swap["rival"], swap["taken"]) == (seat_named(whose, answered.seat), name)


@promise(r"It gets (\d+) chews?, and ([\w -]+) gets (\d+)")
def chews_are_swapped(answered, chews, other, others):
    zones = first(answered, "rinsed")["view"]["zones"]
    mouth = next(zone for zone in zones if (zone["name"], zone["seat"]) == ("mouth", answered.seat))["cards"]
    counts = [(each["name"], each.get("chews", 0)) for each in mouth]
    assert counts[answered.option["index"]][1] == int(chews) and (other, int(others)) in counts


@promise(r"It bounces off")
def it_bounces(answered):
    assert first(answered, "caught", "refused", "choked", "bounced")["event"]["type"] == "bounced"


@promise(r"That sets off ([\w -]+)\.")
def it_is_set_off(answered, name):
    if name in [each["source"] for each in told(answered, "set_off")]:
        return True
    # Two were named, or a question comes first.
    assert " and " in name or not answered.frames or answered.match.position.table.due
    return False


@promise(r"That leaves (\w+) on (\d+) Glory(?:, and you on (\d+))?")
def glory_moves(answered, who, theirs, own):
    glory = answered.frames[0]["view"]["glory"]
    assert glory[seat_named(who, answered.seat)] == int(theirs)
    assert own is None or glory[answered.seat] == int(own)


def play_and_check(seeds):
    variants = [(), ("starter",), ("late-swallows", "most-chews")]
    for seed in seeds:
        pack = pack_with(*EDITS, teeth_slots=1 + seed % 4 // 2) if seed % 2 else None
        game = bellyful.load(GAME, 2 + seed % 3, variants[seed // 3 % 3], pack)
        for answered in answers(game, seed):
            promise.hold(words_of(answered), answered)


def test_options_come_true():
    play_and_check(range(8))
    assert len(promise.never_made()) < len(promise.checks) // 3


@pytest.mark.soak
def test_options_come_true_over_many_games():
    play_and_check(range(200))
    assert promise.never_made() == []


def test_a_spew_says_what_it_hands_the_neighbour():
    game = scene([card(TIRE, 4), FRIDGE], ["Motor Oil"], plate=["Toaster"], first_turn=True)
    assert [option["detail"] for option in game.match.ask_json(0)["options"]] == [
        f"{TIRE} goes down: 3 Glory for seat 1. Its Mouth power ends.",
        "Seat 1 must take it, worth 5 Glory.",
    ]


def test_enough_glory_comes_with_how_to_win():  # GOG-42, GOG-R15
    game = scene([], [], plate=["Toaster", "Tar"], glory=[7, 8], turns=3)
    own_turn = "You will win by ending this turn on 7 Glory or more."
    assert game.match.ask_json(0)["prompt"].endswith(own_turn)
    assert game.match.view(0)["about_to_win"][0] == own_turn
    assert (
        game.match.view(1)["about_to_win"][1] == "You must keep 7 Glory to the end of your own turn to win."
    )
    game.play(0, "Toaster")
    assert game.match.outcome.winners == (0,) and game.match.view(0)["about_to_win"] == []
