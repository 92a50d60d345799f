"""A pack's flavour and back at the table."""

import pytest
from playwright.sync_api import expect

import bellyful

FLAVOUR = "It was like that when I got here."


@pytest.mark.parametrize("phone", [pytest.param(False, marks=pytest.mark.soak), True])
def test_flavour_shows_only_on_a_large_card_and_every_back_is_the_packs(new_player, phone):
    pack = bellyful.load("gutsy").pack_data() | {"back_art": "crown", "back_colour": "#226655"}
    pack["cards"] = [row | {"flavour": FLAVOUR} for row in pack["cards"]]
    pack["cards"].insert(0, {"name": "Thief", "print_only": "Steal a card."})
    ada = new_player(phone=phone).start("gutsy", pack=pack)
    card = ada.table.locator(".card:has(.lit) button").last
    expect(card).to_be_visible()
    expect(ada.table.get_by_text(FLAVOUR).locator("visible=true")).to_have_count(0)

    backs = ada.table.locator(".face > .back")
    expect(backs.locator('[data-art="crown"] path').first).to_be_attached()
    expect(backs.locator('[data-art="crown"]')).to_have_count(backs.count())
    expect(backs.first).to_have_css("background-color", "rgb(34, 102, 85)")

    card.dispatch_event("contextmenu")
    close_up = ada.page.get_by_role("dialog")
    expect(close_up.locator(".face").get_by_text(FLAVOUR)).to_be_visible()
    expect(close_up.locator("em").filter(has_text=FLAVOUR)).to_be_visible()
    ada.assert_accessible()
