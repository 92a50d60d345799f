"""Every game can be finished by keyboard alone, and axe finds nothing serious."""

from playwright.sync_api import expect

from tests.matrices import every_game

# Waits for a question, and says where the focus is and which of the buttons the option is.
FIND = """async (id) => {
    const buttons = () => [...document.querySelectorAll("[data-option]")].map((one) => one.dataset.option);
    const until = performance.now() + 30000;
    do await new Promise((resolve) => setTimeout(resolve, 5));
    while (!buttons().includes(`${id}`) && performance.now() < until);
    const onPrompt = document.activeElement.matches('[aria-label="Your move"] h2');
    const mouseOnly = [...document.querySelectorAll('[aria-label="Table"] :is(.lit, [role="button"])')]
        // The hard words of a fact share one Tab stop, and the arrow keys reach the rest.
        .map((target) => target.closest("[data-fact]")?.querySelector('[data-word][tabindex="0"]') ?? target)
        .filter((target) => target.tabIndex < 0 || !(target.ariaLabel || target.textContent.trim()));
    return [onPrompt, buttons().indexOf(`${id}`), buttons().length, mouseOnly.map((one) => one.outerHTML)];
}"""
# Collects what a screen reader would say.
LISTEN = """() => {
    window.heard = [];
    new MutationObserver((changes) => {
        const added = changes.flatMap((change) => [...change.addedNodes]);
        heard.push(...added.filter((line) => line.tagName === "P").map((line) => line.textContent));
    }).observe(document.querySelector('[role="log"][aria-live="polite"]'), { childList: true });
}"""
# What only its colour would tell apart: a target with no outline, a card with no name, a turn with no mark.
COLOUR_ONLY = """() => {
    const all = (selector) => [...document.querySelectorAll(`[aria-label="Table"] ${selector}`)];
    return [
        ...all("button.lit").filter((target) => getComputedStyle(target).outlineStyle === "none"),
        ...all('[data-card]:not([data-card=""])').filter((card) => !card.textContent.trim()),
        ...all("[data-seat].active").filter((plate) => !plate.textContent.includes("▶")),
    ].map((one) => one.outerHTML);
}"""
# With no graphics card, drawing the table takes most of the time, and the keys never go there.
SHOW_TABLE = """(shown) => document.querySelector('[aria-label="Table"]').hidden = !shown"""


def press_option(player, option):
    on_prompt, place, count, mouse_only = player.page.evaluate(FIND, option)
    assert not mouse_only
    assert place >= 0, "The option has no button."
    assert on_prompt, "The focus was lost."
    arrows = ["ArrowDown"] * place if place <= count // 2 else ["ArrowUp"] * (count - place)
    for key in ["Tab", *arrows]:
        player.page.keyboard.press(key)
    with player.moving() as sent:
        player.page.keyboard.press("Enter")
    assert sent["option"] == option


@every_game(in_ci="guts-of-glory")
def test_a_game_is_finished_by_keyboard(game, new_player, new_table, new_remote, short_game):
    moves = short_game(game)
    code = new_table(game, ["human", "human"], stand_in_seconds=None).code
    ada = new_player(phone=True).visit(f"/t/{code}")
    expect(ada.page.get_by_label("Your name")).to_be_visible()
    ada.page.keyboard.press("Tab")
    while not ada.page.evaluate("document.activeElement.matches('input')"):
        ada.page.keyboard.press("Tab")
    ada.page.keyboard.type("Ada\n")
    expect(ada.page.get_by_label("Link to this table")).to_be_visible()
    bo = new_remote(code)
    expect(ada.prompt).to_be_focused()
    ada.page.evaluate(LISTEN)
    ada.page.evaluate(SHOW_TABLE, False)
    opening = len(ada.state()["log"])

    own = [count for count, (seat, _) in enumerate(moves) if seat == 0]
    for count, (seat, option) in enumerate(moves):
        if seat == 1:
            bo.answer(option)
            continue
        if count == own[len(own) // 2]:
            ada.expect_question()
            ada.page.evaluate(SHOW_TABLE, True)
            ada.assert_fits()
            ada.assert_accessible()
            assert ada.page.evaluate(COLOUR_ONLY) == []
            ada.page.evaluate(SHOW_TABLE, False)
        press_option(ada, option)

    expect(ada.ending).to_be_visible()
    heard = ada.page.evaluate("heard")
    questions = [line for line in heard if line.startswith("Your move. ")]
    assert len(questions) >= len(own) - 1
    events = [event["text"] for event in ada.state()["log"][opening:] if event["text"]]
    assert [line for line in heard if line not in questions] == events
    ada.assert_accessible()
    ada.page.keyboard.press("Escape")
    expect(ada.ending).to_have_count(0)
    expect(ada.prompt).to_be_focused()


def test_cards_on_the_table_are_played_by_keyboard_too(new_player):
    ada = new_player().start("gutsy")
    card = ada.table.get_by_role("group", name="Your hand").locator(".lit").last
    card.press("Enter")
    expect(ada.prompt).to_contain_text("card 2 of 2")
    expect(ada.prompt).to_be_focused()


def test_the_credits_are_a_link_from_the_front_page(new_player):
    ada = new_player(phone=True).visit("/")
    ada.page.get_by_role("link", name="Credits").click()
    licence = ada.page.get_by_role("link", name="CC BY 3.0")
    expect(licence).to_have_attribute("href", "https://creativecommons.org/licenses/by/3.0/")
    for name, words in [("Lorc", "acid-blob"), ("svelte", "Permission is hereby"), ("lilita", "Open Font")]:
        entry = ada.page.get_by_role("group").filter(has=ada.page.locator("summary", has_text=name))
        entry.locator("summary").click()
        expect(entry.get_by_text(words)).to_be_visible()
    ada.assert_fits()
    ada.assert_accessible()
    notices = ada.page.get_by_role("link", name="one text file").get_attribute("href")
    assert "Icons made by Lorc" in ada.page.request.get(ada.url + notices).text()


def test_the_chosen_one_of_a_row_of_choices_stands_out(new_player):
    ada = new_player().start("gutsy")
    ada.button("Settings").click()
    on, off = (ada.page.get_by_role("radio", name=name, exact=True) for name in ("On", "Off"))
    for chosen, other in (on, off), (off, on):
        chosen.check()
        expect(chosen.locator("..")).to_have_css("background-color", "rgb(43, 22, 49)")
        expect(other.locator("..")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_the_pages_around_a_game_fit_a_phone_and_pass_axe(new_player):
    ada = new_player(phone=True)
    for path, role, name in [("/", "link", "Play Gutsy"), ("/g/gutsy", "button", "Start the game")]:
        ada.visit(path)
        expect(ada.page.get_by_role(role, name=name)).to_be_visible()
        ada.assert_fits()
        ada.assert_accessible()
    ada.button("How to play").click()
    expect(ada.page.get_by_role("dialog")).to_contain_text("How it ends")
    ada.assert_accessible()
    ada.button("Full rules").click()
    expect(ada.page.get_by_role("dialog")).to_contain_text("Quarantine")
    ada.assert_accessible()
    ada.page.keyboard.press("Escape")
    expect(ada.button("How to play")).to_be_focused()

    ada.page.get_by_label("Seat 2", exact=True).select_option(label="A friend online")
    ada.button("Open the table").press("Enter")
    expect(ada.button("Copy")).to_be_visible()
    expect(ada.page.locator("main :focus")).to_contain_text("Waiting for players")
    ada.assert_fits()
    ada.assert_accessible()
