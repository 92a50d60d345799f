"""Hosts, spectators, absentees and a shared device."""

import re

import pytest
from playwright.sync_api import expect

import bellyful


def host_a_table(player, second_seat, timer=None):
    player.visit("/g/gutsy")
    player.page.get_by_role("radio", name="2", exact=True).check()
    player.page.get_by_label("Name for seat 1").fill("Ada")
    player.page.get_by_label("Seat 2", exact=True).select_option(label=second_seat)
    if second_seat == "On this device":
        player.page.get_by_label("Name for seat 2").fill("Bo")
    if timer:
        player.page.get_by_text("Who starts, house rules").click()
        player.page.get_by_role("radio", name=timer).check()
    player.page.get_by_role("button", name=re.compile("Start the game|Open the table")).click()
    player.page.wait_for_url("**/t/*")
    return player.page.url[-6:]


def test_a_shared_device_shows_no_cards_between_players(new_player):
    both = new_player(phone=True)
    host_a_table(both, "On this device")
    cards = both.page.locator("[data-card]")
    both.button("I'm Ada: show my cards").click()
    both.options.first.click()
    expect(both.prompt).to_contain_text("card 2 of 2")
    both.options.first.click()

    both.button("Pass to Bo").click()
    expect(both.page.get_by_role("heading", name="Hand the device to Bo")).to_be_focused()
    expect(cards).to_have_count(0)
    both.page.reload()
    expect(both.page.get_by_role("heading", name="Hand the device to Bo")).to_be_visible()
    expect(cards).to_have_count(0)

    both.button("I'm Bo: show my cards").click()
    expect(both.prompt).to_contain_text("card 1 of 2")
    expect(both.table.get_by_role("group", name="Ada's hand").locator('[data-card=""]')).to_have_count(6)


def test_a_spectator_sees_the_table_and_no_hand(new_player, new_table, new_remote):
    code = new_table("gutsy", ["human", "heuristic"]).code
    ada = new_remote(code, "<b>Ada</b>")
    watcher = new_player().visit(f"/t/{code}")
    expect(watcher.prompt).to_have_text("Waiting for <b>Ada</b>…")
    expect(watcher.table.locator('[data-card]:not([data-card=""])')).to_have_count(0)
    ada.answer()
    assert ada.answer()["spectators"] == 1
    expect(watcher.page.get_by_role("log")).to_contain_text("The Guts were revealed")
    expect(watcher.options).to_have_count(0)


def test_the_host_pauses_locks_removes_and_seats_a_bot(new_player):
    ada = new_player()
    code = host_a_table(ada, "A friend online", timer="3 min")
    bo = new_player(phone=True).join(code, "Bo")
    expect(bo.page.get_by_role("timer")).to_have_text(re.compile(r"[12]:\d\d"))
    ada.button("Players").click()
    seats = ada.page.get_by_role("list", name="Seats")
    expect(seats).to_contain_text("online")
    ada.assert_accessible()

    ada.button("Pause").click()
    expect(bo.prompt).to_have_text("The game is paused.")
    expect(bo.options).to_have_count(0)
    ada.button("Resume").click()
    expect(bo.prompt).to_contain_text("card 1 of 2")

    ada.button("Remove").click()
    ada.button("Yes").click()
    expect(bo.page.get_by_role("alert")).to_contain_text("no longer yours")
    expect(bo.button("Join the game")).to_be_visible()

    ada.button("Lock the table").click()
    expect(ada.button("Unlock the table")).to_be_visible()
    expect(bo.button("Join the game")).to_have_count(0)
    bo.page.evaluate("localStorage.clear()")
    bo.page.reload()
    expect(bo.page.get_by_text("The host has locked this table.")).to_be_visible()

    ada.page.get_by_role("group", name="Level of a new bot").get_by_role("radio", name="Expert").check()
    ada.button("Seat a bot").click()
    expect(seats).to_contain_text("bot: Expert")
    assert ada.state()["seats"][1]["bot"] == "level:6"
    expect(ada.page.locator("dialog :focus")).to_have_count(1)


def test_the_host_replaces_a_player_turns_hints_off_and_ends_the_game(new_player, new_remote):
    ada = new_player()
    new_remote(host_a_table(ada, "A friend online"), "Bo")
    expect(ada.button("Hint")).to_be_visible()
    ada.button("Players").click()
    ada.button("Turn hints off").click()
    expect(ada.page.locator("button", has_text=re.compile("^Hint$"))).to_have_count(0)
    ada.button("Replace with a bot").click()
    ada.button("Yes").click()
    expect(ada.page.get_by_role("list", name="Seats")).to_contain_text("bot: Beginner")
    ada.button("End now").click()
    ada.button("Yes").click()
    expect(ada.ending.get_by_role("listitem")).to_contain_text(["Diversity", "Diversity"])


def test_a_player_is_told_when_their_time_has_run_out(new_player):
    ada = new_player().start("gutsy", turn_seconds=2)
    expect(ada.page.get_by_role("alert")).to_contain_text("Time ran out")
    expect(ada.page.get_by_role("log")).to_contain_text("The Guts were revealed")


@pytest.mark.soak
def test_a_bot_stands_in_for_an_absent_player_until_they_return(new_player):
    ada = new_player().start("gutsy", ["human", "human"], stand_in_seconds=1)
    bo = new_player().join(ada.code, "Bo")
    bo.expect_question()
    bo.page.goto("about:blank")
    plate = ada.table.locator('[data-seat="1"]')
    expect(plate).to_contain_text("bot playing")
    bo.visit(f"/t/{ada.code}")
    expect(plate).not_to_contain_text(re.compile("bot playing|away"))


def an_undoable_move(short_game):
    """The moves up to a Quarantine answer or the like, which shows nothing and leaves another seat to act."""
    moves = short_game("gutsy", players=3)
    match = bellyful.load("gutsy", players=3).start(seed=7)
    for count, (seat, option) in enumerate(moves, 1):
        surprises, events = match.surprises, len(match.log(None))
        match.play(seat, option)
        if match.surprises == surprises and len(match.log(None)) > events:
            return moves[:count]
    raise AssertionError("No move of this game can be undone.")


def test_undo_takes_an_action_out_of_the_log(new_player, new_table, new_remote, short_game):
    *earlier, (mover, last) = an_undoable_move(short_game)
    code = new_table("gutsy", ["human"] * 3).code
    ada = new_player()
    remotes = {seat: ada.join(code) if seat == mover else new_remote(code) for seat in range(3)}
    for seat, option in earlier:
        if seat == mover:
            with ada.moving():
                ada.move.locator(f'[data-option="{option}"]').dispatch_event("click")
        else:
            remotes[seat].answer(option)
    ada.expect_question()
    before = ada.state()

    ada.move.locator(f'[data-option="{last}"]').click()
    ada.button("Undo").click()
    expect(ada.options).not_to_have_count(0)
    after = ada.state()
    assert after["undos"] == 1
    assert len(after["log"]) <= len(before["log"])
    ada.expect_question()
    lines = ada.page.get_by_role("region", name="Log").get_by_role("listitem")
    expect(lines).to_have_text([event["text"] for event in after["log"]])


def test_an_unknown_table_or_game_is_explained(new_player):
    ada = new_player().visit("/t/NOSUCH")
    expect(ada.page.get_by_role("main").get_by_role("alert")).to_contain_text("NOSUCH")
    ada.visit("/g/chess")
    expect(ada.page.get_by_role("alert")).to_contain_text(re.compile("no game called “chess”.*Gutsy"))


def test_a_host_chooses_who_starts_and_can_change_it_in_the_lobby(new_player):
    host = new_player(phone=True).visit("/g/food-fight")
    host.page.get_by_role("radio", name="2", exact=True).check()
    host.page.get_by_label("Name for seat 1").fill("Ada")
    host.page.get_by_label("Seat 2", exact=True).select_option(label="A friend online")
    host.page.get_by_text("Who starts, house rules").click()
    host.page.get_by_label("Who starts").select_option(label="Seat 1: Ada")
    host.screenshot("first-player", full_page=True)
    host.button("Open the table").click()
    host.page.wait_for_url("**/t/*")
    expect(host.page.get_by_label("Who starts").locator("option:checked")).to_have_text("Ada")
    with host.page.expect_response("**/host"):
        host.page.get_by_label("Who starts").select_option(label="Seat 2")
    host.assert_fits()
    host.screenshot("first-player-lobby", full_page=True)
    guest = new_player().visit(f"/t/{host.page.url[-6:]}")
    expect(guest.page.get_by_text("Who starts: Seat 2")).to_be_visible()
    guest.join(host.page.url[-6:], "Bo")
    assert guest.expect_question() and host.state()["ask"] is None


@pytest.mark.parametrize(("path", "start"), [("/g/gutsy", "Start the game"), ("/teach", "Open the class")])
def test_a_long_form_starts_from_its_first_screen_and_names_its_house_rules(new_player, path, start):
    host = new_player(phone=True).visit(path)
    expect(host.button(start)).to_be_in_viewport(ratio=1)
    host.page.locator("summary").first.click()
    expect(host.page.get_by_role("group", name="Variants", exact=True)).to_contain_text("Free discard")
    expect(host.page.get_by_role("group", name="House rules", exact=True)).to_contain_text("Strict binge")
