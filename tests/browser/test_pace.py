"""The page answers what needs no player, as it does unless they turn that off."""

import json
import re

import pytest
from playwright.sync_api import expect

from bellyful.server.testing import serving
from tests.browser.conftest import SEED, Remote, open_table
from tests.browser.test_food_fight import quick_pack
from tests.browser.test_grunt_growl_tear_table import (
    ADA_LIKES,
    BOB_LIKES,
    GAME,
    liked,
    mismatch,
    next_question,
    press,
)


def test_one_touch_builds_a_card_and_a_long_press_only_reads_it(new_player):
    ada = new_player(phone=True, auto=True).start("gutsy")
    card = ada.table.get_by_role("group", name="Your hand").locator(".lit").last
    card.dispatch_event("pointerdown", {"pointerType": "touch"})
    expect(ada.page.get_by_role("dialog")).to_be_visible()
    ada.page.keyboard.press("Escape")
    assert ada.state()["ask"]["chosen"] == []
    card.tap()
    expect(ada.prompt).to_contain_text("card 2 of 2")
    expect(ada.prompt).to_be_focused()


def test_the_setting_hands_a_forced_question_back(new_player):
    ada = new_player(auto=True, speed="slow").start("food-fight", pack=quick_pack())
    expect(ada.options).to_have_text("Draw and play")
    ada.button("Settings").click()
    ada.page.get_by_text("Ask me").click()
    ada.page.keyboard.press("Escape")
    ada.options.click()
    ada.expect_question()


def test_a_two_seat_food_fight_starts_with_strategic_ticked(new_player):
    ada = new_player().visit("/g/food-fight")
    strategic = ada.page.get_by_label("Strategic")
    expect(strategic).not_to_be_checked()
    ada.page.get_by_role("group", name="Players", exact=True).get_by_text("2", exact=True).click()
    expect(strategic).to_be_checked()
    ada.button("Start the game").click()
    expect(ada.table).to_be_visible()
    assert ada.state()["variants"] == ["strategic"]


@pytest.mark.soak
@pytest.mark.parametrize("speed", ["slow", "instant"])
def test_a_player_who_is_out_skips_to_the_end(new_player, speed, tmp_path):
    """At their own pace, the bots would take minutes."""
    with serving(tmp_path / "tables.db", seed=SEED, paced=True) as server:
        table = open_table(server.url, "food-fight", ["human"] * 7)
        ada = new_player(speed=speed, url=server.url, reduced_motion="reduce").join(table.code)
        seats = [ada.remote(), *(Remote(server.url, table.code) for _ in range(6))]
        ada.page.goto("about:blank")
        while not (view := seats[0].state()["view"])["out"][0]:
            thrower = seats[view["waiting"][0]]
            thrower.answer(
                min(thrower.state()["ask"]["options"], key=lambda each: each.get("seat") or 0)["id"]
            )
        host = Remote(server.url, table.code, token=table.host_token)
        for seat in range(1, 7):
            host.ask_server("/host", {"action": "bot", "seat": seat})
        ada.visit(f"/t/{table.code}")
        if speed != "instant":
            ada.button("Skip to the end").click()
        expect(ada.ending).to_be_visible()


def test_always_answers_this_question_and_the_like_of_it(new_player, new_remote):
    ada = new_player(auto=True).start(GAME, ["human", "human"], pack=mismatch())
    bob = new_remote(ada.code, "Bob")
    while (ask := next_question(ada, bob)["ask"])["kind"] != "act":
        press(ada, liked(ask, ADA_LIKES))
    press(ada, liked(ask, ["End turn"]))
    bob.answer(liked(bob.state()["ask"], ["Ask to move"])["id"])
    ada.button("Always refuse").click()
    expect(ada.page.get_by_role("log")).to_contain_text("You would not let Bob move.")
    bob.answer(liked(bob.state()["ask"], ["Ask to turn"])["id"])
    bob.answer()
    expect(ada.move).to_contain_text("Your standing answer: Refuse")


def test_a_place_with_several_uses_stays_picked_up_through_news_until_escape(new_player, new_remote):
    ada = new_player().start(GAME, ["human", "human"], pack=mismatch())
    bob = new_remote(ada.code, "Bob")
    while (ask := next_question(ada, bob)["ask"])["kind"] != "act":
        press(ada, liked(ask, ADA_LIKES))
    ada.table.locator("[role=button][data-options*=' ']").first.press("Enter")
    bob.ask_server("/react", {"reaction": "wow"})
    expect(ada.page.get_by_text(re.compile("Bob.*Wow"))).to_be_attached()
    expect(ada.button("Put down")).to_be_visible()
    ada.page.keyboard.press("Escape")
    expect(ada.button("Put down")).to_have_count(0)


def on_one_device(player, game, **settings):
    """Both seats, to be played without the page."""
    player.code = open_table(player.url, game, ["human", "human"], **settings).code
    seats = [Remote(player.url, player.code, name) for name in ("Ada", "Bob")]
    tokens = [each.headers["Authorization"].split()[1] for each in seats]
    held = [{"seat": seat, "token": token} for seat, token in enumerate(tokens)]
    tickets = json.dumps({player.code: {"game": game, "seats": held}})
    player.visit("/").page.evaluate("(tickets) => localStorage.setItem('bellyful:tables', tickets)", tickets)
    return seats


@pytest.mark.soak
def test_a_standing_answer_on_a_shared_device_needs_no_curtain(new_player):
    both = new_player(auto=True)
    ada, bob = on_one_device(both, GAME, pack=mismatch())
    while (ask := next_question(ada, bob)["ask"])["kind"] != "act":
        ada.answer(liked(ask, ADA_LIKES)["id"])
    ada.answer(liked(ask, ["Attack"])["id"])
    while (ask := next_question(ada, bob, BOB_LIKES)["ask"])["kind"] != "fight_on":
        ada.answer(liked(ask, ADA_LIKES)["id"])
    assert bob.state()["ask"]["kind"] == "fight_on"
    both.visit(f"/t/{both.code}").button("I'm Ada: show my cards").click()
    expect(both.prompt).to_contain_text("Your turn")


@pytest.mark.soak
def test_a_player_with_no_defence_still_gets_their_curtain_and_is_told(new_player):
    both = new_player(auto=True)
    seats = on_one_device(both, "gutsy")
    while True:
        seat = seats[0].state()["view"]["waiting"][0]
        ask = seats[seat].state()["ask"]
        if ask["kind"] == "respond" and len(ask["options"]) == 1 and seat == 1:
            break
        seats[seat].answer(ask["options"][-1]["id"])
    both.visit(f"/t/{both.code}")
    expect(both.button("I'm Bob: show my cards")).to_be_visible()
    assert seats[1].state()["ask"] == ask
    with both.moving():
        both.button("I'm Bob: show my cards").click()
    expect(both.move).to_contain_text(f"{ask['prompt']} Answered for you: Allow it")


@pytest.mark.soak
def test_a_whole_game_of_grunt_runs_on_its_standing_answers(new_player):
    ada = new_player(auto=True).start(GAME)
    presses = ada.play_to_end(prefer=["^Attack", "^Shoot", "^Move forward"])
    assert presses < ada.state()["last_ask"]
