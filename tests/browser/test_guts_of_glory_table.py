"""The table of Guts of Glory, played as a person plays it."""

import re

import pytest
from playwright.sync_api import expect

import bellyful
from tests.browser.positions import asked, hidden_on_any_screen, seat_at
from tests.browser.touching import play_to_end_by_touch

GAME = "guts-of-glory"


def pack_of(toughness):
    """Many copies of only these cards, with this Toughness, so that what they do together soon comes up."""
    pack = bellyful.load(GAME).pack_data()
    pack["cards"] = [
        {**row, "copies": 8, "toughness": toughness[row["name"]]}
        for row in pack["cards"]
        if row["name"] in toughness
    ]
    return pack


def group(player, name):
    return player.table.get_by_role("group", name=name)


def test_a_whole_game_by_touching_only_the_table(new_player):
    ada = new_player(phone=True, auto=True).start(GAME, variants=["starter"])
    assert play_to_end_by_touch(ada) == set()


def test_a_spew_is_taken_by_sending_a_card_on_to_the_next_mouth(new_player):
    ada = seat_at(new_player(phone=True), GAME, asked("offer"), players=4)
    ask = ada.state()["ask"]
    expect(group(ada, "Offered to Ada").get_by_role("button", name=ask["card"])).to_be_visible()
    expect(ada.table.locator("path.goo")).to_have_count(1)
    expect(ada.table.get_by_role("button", name="Refuse it")).to_be_visible()
    ada.assert_fits()
    ada.assert_accessible()

    passed_on = ask["options"][-1]
    ada.table.get_by_role("button", name=passed_on["label"]).click()
    own_mouth = group(ada, re.compile("^Your (teeth|tongue)"))
    expect(own_mouth.get_by_role("button", name=re.compile(f"^{ask['card']},.*Glory cards"))).to_be_visible()
    bo = group(ada, re.compile("^(Offered to Bo|Bo's)"))
    expect(bo.get_by_role("button", name=re.compile(f"^{passed_on['card']},.*Glory cards"))).to_be_visible()


def test_a_spew_keeps_its_stream_while_it_waits_for_another(new_player):
    def two_on_offer(match):
        return asked("offer")(match) and match.position.table.offers[0].size() == 2

    pack = pack_of({"Mutant Boot": 1, "Toaster": 20, "Laser Teeth": 20})
    ada = seat_at(new_player(phone=True), GAME, two_on_offer, 3, pack)
    for waiting in (1, 0):
        offered = group(ada, "Offered to Ada")
        expect(offered.get_by_text("Then 1 more")).to_have_count(waiting)
        expect(offered.locator(".splat")).to_have_count(1)
        expect(ada.table.locator("path.goo")).to_have_count(1)
        ada.assert_fits()
        ada.table.get_by_role("button", name="Refuse it").click()


def test_a_player_orders_their_froth_powers(new_player):
    def ordering(match):
        return match.ask_json(0)["prompt"].startswith("Froth")

    pack = pack_of({"Mouthwash": 9, "Side Jaw": 2, "Toaster": 9})
    ada = seat_at(new_player(phone=True), GAME, ordering, 2, pack)
    fewer = ada.expect_question()["options"][1]["label"]
    ada.assert_fits()
    ada.button(fewer).click()
    chews = re.fullmatch(r"The swap first: take (\d) chews", fewer)[1]
    expect(ada.table.get_by_role("img", name=f"Chews to place: {chews}")).to_be_visible()


def test_x_ray_specs_show_their_cards_to_one_player(new_player):
    ada = seat_at(new_player(phone=True), GAME, asked("pick"), players=3)
    expect(group(ada, "Cards from the deck").locator(".lit")).to_have_count(5)
    ada.assert_fits()
    onlooker = new_player().visit(f"/t/{ada.code}")
    expect(group(onlooker, "Cards from the deck").locator("[data-card='']")).to_have_count(5)


def test_a_look_at_a_spewed_card_gives_its_numbers_in_play(new_player):
    def tarred_on_offer(match):
        table = match.position.table
        return asked("offer")(match) and table.attachments(table.offers[0].cards[-1]) != []

    ada = seat_at(new_player(phone=True), GAME, tarred_on_offer, 2, pack_of({"Toaster": 9, "Tar": 1}))
    offered = ada.state()["view"]["offered"][0][-1]
    assert offered["toughness"] > 9 and offered["worth"] > 2
    expect(group(ada, "Offered to Ada")).to_contain_text("Ada: take it?")
    ada.button("Look").click()
    close_up = ada.page.get_by_role("dialog", name="Toaster")
    expect(close_up).to_contain_text(f"It goes down after {offered['toughness']} chews")
    expect(close_up).to_contain_text(f"It scores {offered['worth']} Glory")
    expect(close_up.locator(".toughness, .coin")).to_have_text([str(each) for each in offered.values()])


def test_a_shared_device_says_who_must_answer(new_player):
    both = new_player(phone=True).visit(f"/g/{GAME}")
    both.page.get_by_role("radio", name="2", exact=True).check()
    both.page.get_by_label("Seat 2", exact=True).select_option(label="On this device")
    both.button("Start the game").click()
    both.page.get_by_role("button", name=re.compile("show my cards")).click()
    named = both.move.get_by_text(re.compile(r"Player \d, your move"))
    first = re.search(r"Player (\d)", named.inner_text())[1]
    expect(both.table.locator(".pawn")).to_have_text(["1", "2"])
    both.move.locator("[data-option]").first.click()
    expect(named).to_contain_text(f"Player {3 - int(first)}, your move")


@pytest.mark.soak
@pytest.mark.parametrize("kind", ["feed", "offer", "stick", "pick"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_full_mouths_show_whole_on_every_screen(new_player, players, kind):
    def crowded(match):
        return asked(kind)(match) and min(mouth.size() for mouth in match.position.table.mouths) >= 3

    pack = pack_of({"Toaster": 20, "Dentures": 20, "Tar": 3, "X-Ray Specs": 3})
    ada = seat_at(new_player(phone=True), GAME, crowded, players, pack, most=120)
    assert hidden_on_any_screen(ada) == []


def pack_of_new_powers():
    rows = [
        {"name": "Magpie Pie", "type": "food", "glory": 1, "toughness": 2, "art": "wedding-cake"},
        {"name": "Golden Syrup", "type": "condiment", "toughness": 4, "art": "motor-oil"},
        {"name": "Gas Mask", "type": "condiment", "toughness": 9, "art": "x-ray-specs"},
    ]
    powers = [
        {"swallow": "steal_glory(1); player_spews(who=left, if=behind)"},
        {"mouth": "gain_glory(when=fed)"},
        {"mouth": "immune_to_spews"},
    ]
    cards = [row | cells | {"copies": 12} for row, cells in zip(rows, powers, strict=True)]
    return bellyful.load(GAME).pack_data() | {"cards": cards}


def test_glory_is_stolen_by_touching_a_rival(new_player):
    ada = seat_at(new_player(phone=True, speed="slow"), GAME, asked("which_player"), 3, pack_of_new_powers())
    expect(ada.prompt).to_have_text("Magpie Pie: from whom do you steal 1 Glory?")
    ada.assert_fits()
    ada.table.get_by_role("button", name=re.compile(r"^Cy \(\d Glory\)")).click()
    changes = ada.table.locator('[data-seat-score="2"] .lost, [data-seat-score="0"] .scored')
    expect(changes).to_have_text(["\N{MINUS SIGN}1", "+1"])
