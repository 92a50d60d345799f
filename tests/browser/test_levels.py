"""Choosing how well the bots play, the suggestion of another level, and a hint. web/src/levels tests the rule."""

import json
import re

from playwright.sync_api import expect

from tests.browser.conftest import Remote


def with_history(player, bot, results, game="gutsy"):
    seats = [
        [
            {"name": "Ada", "bot": None, "here": True, "won": result == "W"},
            {"name": "Bot Clove", "bot": bot, "here": False, "won": result != "W"},
        ]
        for result in results
    ]
    past = {"code": "BBBBBB", "series": "a", "game": game, "variants": [], "at": 0, "stopped_early": False}
    history = json.dumps({"format": 1, "games": [past | {"seats": each} for each in seats]})
    player.visit("/").page.evaluate("(text) => localStorage.setItem('bellyful:history', text)", history)
    return player


def level(player, name):
    return player.page.get_by_role("radio", name=name, exact=True)


def started(player):
    player.button("Start the game").click()
    expect(player.table).to_be_visible()
    return [seat["bot"] for seat in player.state()["seats"]]


def test_a_newcomer_meets_beginners_and_one_tap_changes_them_all(new_player):
    ada = new_player(phone=True).visit("/g/gutsy")
    picker = ada.page.get_by_role("group", name="How good are the bots?")
    expect(picker.locator("label")).to_have_text(["Beginner", "Casual", "Expert", "Master"])
    expect(level(ada, "Beginner")).to_be_checked()
    expect(ada.page.get_by_label("Seat 2", exact=True).get_by_role("option", name="Bot")).to_have_count(4)
    ada.assert_fits()
    ada.assert_accessible()
    ada.screenshot("levels")
    level(ada, "Casual").check()
    assert started(ada) == [None, "level:3", "level:3"]
    expect(level(ada.visit("/g/gutsy"), "Casual")).to_be_checked()
    expect(level(ada.visit("/g/gut-check"), "Beginner")).to_be_checked()


def test_every_other_bot_is_folded_away_and_each_seat_can_have_its_own(new_player):
    ada = with_history(new_player(phone=True), "heuristic", "WWW").visit("/g/gutsy")
    expect(level(ada, "Casual")).to_be_checked()
    ada.button("More levels").click()
    ada.page.get_by_label("Every level and bot").select_option(label="Level 2")
    expect(ada.page.get_by_text("Between Beginner and Casual.")).to_be_visible()
    ada.page.get_by_label("Seat 3", exact=True).select_option(label="Bot: Hard")
    ada.screenshot("levels-unfolded")
    ada.button("Fewer levels").click()
    expect(ada.page.get_by_text("The seats have different bots.")).to_be_visible()
    assert started(ada) == [None, "level:2", "search"]


def test_a_losing_player_is_offered_a_step_down(new_player):
    ada = with_history(new_player(phone=True), "level:6", "LLL").visit("/g/gutsy")
    expect(ada.page.get_by_text("Expert won 3 of your last 3 games.")).to_be_visible()
    ada.screenshot("levels-step")
    ada.button("Try Casual").click()
    expect(level(ada, "Casual")).to_be_checked()
    expect(ada.page.locator("[data-level-step]")).to_have_count(0)


def test_a_third_win_offers_a_rematch_at_the_next_level(new_player, new_table):
    """No test may rely on beating a level, so the game is stopped, and the page is told that Ada won it."""
    ada = with_history(new_player(phone=True), "level:1", "WW")
    table = new_table("gutsy", ["human", "level:1"])
    ada.join(table.code, "Ada")

    def won(route):
        state = route.fetch().json()
        if state.get("outcome"):
            state["outcome"] |= {"winners": [0], "truncated": False}
        route.fulfill(json=state)

    ada.block_sockets().page.route(re.compile(rf"/api/tables/{table.code}(\?.*)?$"), won)
    ada.visit("/")
    Remote(ada.url, table.code, token=table.host_token).ask_server("/host", {"action": "end"})
    ada.visit(f"/t/{table.code}")
    expect(ada.ending).to_contain_text("You won 3 of your last 3 games against Beginner.")
    ada.assert_accessible()
    ada.screenshot("levels-ending")
    ada.button("Try Casual").click()
    expect(ada.page).not_to_have_url(re.compile(table.code))
    assert [seat["bot"] for seat in ada.state()["seats"]] == [None, "level:3"]
    ada.page.unroute_all(behavior="wait")
    expect(level(ada.visit("/g/gutsy"), "Casual")).to_be_checked()


def test_a_teacher_chooses_the_level_of_a_class(new_player):
    teacher = new_player().visit("/teach")
    teacher.page.get_by_text("Bots, hints and timer").click()
    expect(level(teacher, "Beginner")).to_be_checked()
    level(teacher, "Expert").check()
    teacher.screenshot("levels-class")
    with teacher.page.expect_response("**/api/classes") as made:
        teacher.button("Open the class").click()
    assert made.value.ok and made.value.request.post_data_json["bot"] == "level:6"


def test_a_hint_shows_its_reason_and_near_ties_and_says_once_that_it_is_untrained(new_player):
    ada = new_player(phone=True).start("gutsy")
    why = "No bot has been trained for this game."

    def tied(route):
        hint = route.fetch().json()
        for option, chance, as_good in zip(
            hint["options"], (0.5, 0.49, 0.3), (False, True, False), strict=True
        ):
            option |= {"chance": chance, "about_as_good": as_good, "reason": "It is a fine move."}
        route.fulfill(json=hint | {"rough": True, "untrained": why})

    ada.page.route("**/hint", tied)
    for told in (1, 0):
        ada.button("Hint").click()
        expect(ada.move.locator(".advice")).to_have_text(["★ 50%", "49% about as good", "30%"])
        expect(ada.options.first).to_contain_text("It is a fine move.")
        expect(ada.move).to_contain_text("only rough chances")
        expect(ada.move.get_by_text(why)).to_have_count(told)
        if told:
            ada.assert_accessible()
            ada.options.first.click()
            expect(ada.prompt).to_contain_text("card 2 of 2")
