"""Measuring and printing a draft from the editor."""

import io
import json
import re
import zipfile
from contextlib import contextmanager

import pypdfium2
import pytest
from playwright.sync_api import expect

from bellyful.server.testing import serving
from bellyful.service.settings import Limits

SLOW_MS = 120_000


class Designer:
    """With a draft of Gutsy in which one card has more copies."""

    def __init__(self, player, path="/workshop/gutsy"):
        self.player, self.page, self.button = player, player.page, player.button
        self.result = self.page.get_by_role("region", name="Result")
        self.status = self.page.get_by_role("dialog").get_by_role("status")
        player.visit(path).button("From the game's cards").click()
        self.page.get_by_role("list", name="Cards").get_by_role("button").first.click()
        self.edit(6)

    def edit(self, copies):
        self.page.get_by_role("spinbutton", name="Copies").fill(str(copies))

    def open(self, outlet):
        self.page.get_by_role("group", name="Use the draft").get_by_role("button", name=outlet).click()

    def close(self):
        self.page.get_by_role("dialog").get_by_role("button", name="Close").click()

    def choose(self, *choices):
        self.page.get_by_text("More choices").click()
        for choice in choices:
            self.page.get_by_role("dialog").get_by_label(choice).check()

    def saved(self, button):
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name=button).click(timeout=SLOW_MS)
        return download.value.path().read_bytes()


@pytest.fixture
def host(tmp_path):
    @contextmanager
    def start(**limits):
        with serving(tmp_path / "tables.db", limits=Limits(**limits)) as server:
            yield server

    return start


def answer_with(page, news, file=b""):
    page.route("**/api/jobs/*", lambda route: route.fulfill(body=json.dumps(news).encode() + b"\n" + file))


def test_a_job_outlasts_its_dialog_and_a_reload_shows_its_place_and_is_cancelled(host, new_player):
    with host(long_jobs=1) as server:
        ada, jobs = Designer(new_player(url=server.url, lan=True)), server.app.state.site.long_jobs
        ada.open("Measure")
        ada.choose("Thorough")
        ada.button("Measure it").dblclick()
        expect(ada.page.get_by_text(re.compile(r"Played \d+ of 10,000 games"))).to_be_visible()
        [measuring] = jobs._jobs.values()
        ada.close()
        ada.open("Print")
        ada.button("Make the PDF").click()
        expect(ada.status).to_have_text("The server is busy. Yours is next.")
        ada.button("Cancel").click()
        expect(ada.button("Make the PDF")).to_be_focused()

        with ada.page.expect_response("**/api/jobs/measure"):  # with no dialog open
            ada.page.reload()
        ada.open("Measure")
        expect(ada.page.get_by_text(re.compile(r"Played \d+ of 10,000 games"))).to_be_visible()
        assert list(jobs._jobs.values()) == [measuring]
        ada.player.assert_accessible()
        with ada.page.expect_response(lambda reply: reply.request.method == "DELETE"):
            ada.button("Cancel").click()
        assert (jobs._jobs, jobs._running) == ({}, {})
        expect(ada.button("Measure it")).to_be_visible()


def test_a_report_runs_nothing_is_kept_through_a_reload_and_goes_out_of_date(new_player):
    """Even a report that had lost its escaping and its own policy."""
    ada = Designer(new_player())
    report = (
        b"<title>Quiet</title><script>document.title = 'Ran'</script><p onclick='document.title = 1'>Hi</p>"
    )
    length = {"kind": "length", "players": 2, "pack": 1, "typical": 20, "short": 10, "long": 30}
    result = {"games": 40, "planned": 2000, "answers": [length], "more_edits": 0}
    file = {"name": "gutsy-balance.html", "bytes": len(report)}
    answer_with(ada.page, {"status": "done", "result": result, "file": file, "no_file": None}, report)
    ada.open("Measure")
    ada.button("Measure it").click()
    expect(ada.result).to_be_focused()
    expect(ada.result).to_contain_text("Time ran out after 40 of 2,000 games.")
    with ada.page.context.expect_page() as opened:
        ada.button("Open the whole report").click()
    opened.value.get_by_text("Hi").click()
    assert opened.value.title() == "Quiet"

    expect(ada.page.get_by_text("Saved", exact=True)).to_be_attached()
    ada.page.reload()
    ada.open("Measure")
    assert ada.saved("Save the report") == report
    expect(ada.result).not_to_contain_text("Out of date")
    ada.close()
    ada.page.get_by_role("list", name="Cards").get_by_role("button").first.click()
    ada.edit(7)
    ada.open("Measure")
    expect(ada.result).to_contain_text("Out of date")

    answer_with(ada.page, {"status": "failed", "error": "It took too long."})
    ada.button("Measure it").click()
    expect(ada.page.get_by_role("dialog").get_by_role("alert")).to_have_text("It took too long.")
    expect(ada.result).to_contain_text("A typical game takes 20 turns.")


@pytest.mark.soak
@pytest.mark.parametrize("phone", [False, True])
def test_a_draft_is_measured_and_printed(host, new_player, phone):
    with host(long_job_games=60) as server:
        ada = Designer(player := new_player(url=server.url, phone=phone))

        def look(name):
            player.assert_fits()
            player.assert_accessible()
            player.screenshot(f"jobs-{name}")

        ada.open("Measure")
        expect(ada.button("Measure it")).to_be_visible()
        look("measure")
        ada.button("Measure it").click()
        expect(ada.page.get_by_text(re.compile("Played"))).to_be_visible()
        player.screenshot("jobs-measuring")
        expect(ada.result.get_by_role("article").first).to_contain_text("copies: 2 → 6", timeout=SLOW_MS)
        look("measured")
        assert b"<svg" in ada.saved("Save the report")
        ada.close()

        ada.open("Print")
        ada.button("Make the PDF").click()
        assert len(pypdfium2.PdfDocument(ada.saved("Save gutsy.pdf"))) > 10
        look("printed")
        ada.choose("Pictures", "Only what changed")
        look("print-choices")
        ada.button("Make the zip").click()
        names = zipfile.ZipFile(io.BytesIO(ada.saved("Save gutsy-cards.zip"))).namelist()
        # Each card of a phylum says how many that has.
        assert {name.split("-")[1] for name in names if name.startswith("front-")} == {"bacteroidetes"}
        look("zipped")


@pytest.mark.soak
def test_with_jobs_off_or_no_server_it_gives_the_command_for_the_downloaded_file(host, new_player, site):
    with host(long_jobs=0) as server:
        for url, path, why in [
            (server.url, "/workshop/gutsy", "turned off on this server"),
            (site.url, "/#/workshop/gutsy", "need Bellyful installed"),
        ]:
            ada = Designer(new_player(url=url, phone=True), path)
            for outlet, command in [("Measure", "balance gutsy --against"), ("Print", "print gutsy --pack")]:
                ada.open(outlet)
                expect(ada.page.get_by_role("dialog")).to_contain_text(why)
                expect(ada.page.get_by_role("dialog")).to_contain_text(
                    re.compile(rf'bellyful {command} ".+\.xlsx"')
                )
                ada.player.assert_accessible()
                ada.player.screenshot("jobs-elsewhere")
                ada.close()
