"""The balance report, opened from its file."""

import bellyful
from bellyful.lab.balance import NamedPack, Request, measure, plan
from bellyful.lab.workers import open_workers

CUT_OFF = """[document.documentElement, ...document.querySelectorAll(".scroll, td")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.innerText.slice(0, 60))"""


def test_a_comparison_shows_both_packs_and_the_change_without_scrolling_sideways(browser, tmp_path):
    pack = bellyful.load("food-fight").pack_data()
    packs = [pack | {"settings": pack["settings"] | {"two_player_hit_limit": hits}} for hits in (2, 4)]
    packs[1]["cards"] = [pack["cards"][0] | {"effect": "throw(hits=3)"}, *pack["cards"][1:]]
    named = list(map(NamedPack, ["the built-in pack", "heavier_pies_second_try.xlsx"], packs))
    planned = plan(Request("food-fight", named, [2, 3], 30, ladder=["random", "heuristic"]))
    report = tmp_path / "report.html"
    with open_workers(1, None) as workers:
        report.write_text(measure(planned, workers).html(), encoding="utf-8")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(report.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        assert page.get_by_role("columnheader", name="Change").count() >= 6
        for width in (360, 1280):
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate(CUT_OFF) == []
