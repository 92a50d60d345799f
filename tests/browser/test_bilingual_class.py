"""One class on a server, in two languages at once, from joining to the marks."""

import csv
import re

import httpx
import pytest
from playwright.sync_api import expect

from .test_languages import PLAY

SECOND = "es"
"""The second pupil's language. Every label that they press comes from its catalogue, and must be there."""


class Pupil:
    """A phone in one language, which is told in English what to press."""

    def __init__(self, player, language, code, teacher):
        self.player, self.page, self.language = player, player.page, language
        with httpx.Client(base_url=player.url, headers={"Accept-Language": language, **teacher}) as http:
            self.messages = http.get("/api/messages").json()["messages"]
            self.key = [
                each["question"] for each in http.get(f"/api/classes/{code}/marks").json()["questions"]
            ]
        player.visit(f"/c/{code}")
        self.press("Join the class")
        self.name = self.page.locator(".nickname").inner_text()
        expect(self.page.locator("html")).to_have_attribute("lang", language)

    def says(self, english, **holes):
        return (english if self.language == "en" else self.messages[english]).format(**holes)

    def press(self, english, **holes):
        self.page.get_by_role("button", name=self.says(english, **holes), exact=True).click()

    def sees(self, english, **holes):
        expect(self.page.get_by_text(self.says(english, **holes), exact=True)).to_be_visible()

    def answer(self, place, choice=None):
        """With the right choice, unless another is given."""
        question = self.key[place]
        texts, explanation = (
            {each["id"]: each["text"] for each in question["choices"]},
            question["key"]["explanation"],
        )
        self.sees("Question {number} of {total}", number=place + 1, total=5)
        expect(self.page.get_by_role("group", name=question["text"])).to_be_visible()
        self.page.get_by_role("radio", name=texts[choice or question["key"]["right"]], exact=True).check()
        assert explanation not in self.page.content()
        self.press("Check my answer")
        self.sees("Not quite." if choice else "That's right!")
        expect(self.page.get_by_text(explanation)).to_be_visible()
        self.player.assert_fits()

    def finish(self, start, wrong):
        for place in range(start, 5):
            self.answer(place, wrong.get(place))
            self.press("Next question" if place < 4 else "See my mark")


def saved(teacher, button):
    with teacher.page.expect_download() as download:
        teacher.button(button).click()
    return list(csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines()))


@pytest.mark.early
def test_a_bilingual_class_from_joining_to_marks(new_player, server):
    address = f"{server.url}/api/classes"
    made = httpx.post(address, json={"game": "gutsy", "table_size": 2}).json()
    code, token = made["code"], made["teacher_token"]
    as_teacher = {"Authorization": f"Bearer {token}"}
    teacher = new_player().visit(f"/c/{code}#{token}")
    ada, sol = (
        Pupil(new_player(phone=True, locale=language), language, code, as_teacher)
        for language in ("en", SECOND)
    )
    assert all(one["text"] != other["text"] for one, other in zip(ada.key, sol.key, strict=True))

    teacher.button("Start the games").click()
    for pupil in (ada, sol):
        expect(pupil.page.get_by_role("region", name=pupil.says("Your move"))).to_be_visible()
        pupil.page.evaluate(f"void ({PLAY})(Infinity)")
    with httpx.Client(base_url=f"{address}/{code}", headers=as_teacher) as http:
        while not re.search(
            r"Round ([5-9]|\d\d)|Finished", http.get("/teacher").json()["tables"][0]["stage"]
        ):
            teacher.page.wait_for_timeout(50)
        assert http.post("/teacher", json={"action": "last_round"}).status_code in (200, 409)

    # One goes on from her own game's end. The other waits for the teacher.
    ada.press("Take the exit ticket")
    ada.page.get_by_role("button", name="12", exact=True).click()
    ada.answer(0, "harmful")
    ada.page.reload()
    ada.sees("Question {number} of {total}", number=2, total=5)
    expect(sol.page.get_by_role("dialog", name=sol.says("Game over"))).to_be_visible()
    teacher.page.get_by_role("link", name="Exit ticket").click()
    teacher.button("Open it on every screen").click()

    sol.page.get_by_role("button", name="12", exact=True).click()
    for pupil in (sol, ada):
        pupil.sees("Someone else picked {number} too. Check your number, or ask your teacher.", number=12)
    expect(teacher.page.get_by_text("More than one pupil picked the register number 12.")).to_be_visible()
    sol.page.get_by_role("button", name="3", exact=True).click()

    ada.finish(1, {})
    sol.finish(0, {0: "harmful", 2: "virus"})
    ada.sees("Your mark: {right} out of {total}", right=4, total=5)
    sol.sees("Your mark: {right} out of {total}", right=3, total=5)
    expect(ada.page.get_by_text("your Gut").filter(has_text=re.compile("[Yy]our Gut")).first).to_be_attached()

    expect(teacher.page.get_by_role("heading", name="Exit ticket: 2 of 2 finished")).to_be_visible()
    projected = teacher.page.get_by_role("main").inner_text()
    assert ada.name not in projected and "trillions" not in projected
    teacher.button("Show answers by question").click()
    expect(teacher.page.get_by_role("heading", name="Question 1: 0 of 2 right")).to_be_visible()
    expect(teacher.page.get_by_role("listitem").filter(has_text="Most common wrong answer")).to_have_text(
        [re.compile(r"Most are harmful.*2$", re.S), re.compile(r"The cold virus, and nothing else.*1$", re.S)]
    )
    teacher.button("Show marks by pupil").click()
    expect(teacher.page.locator("tbody tr")).to_have_text(
        [re.compile(r"^3 .*3/5$", re.S), re.compile(f"^12 {ada.name}.*4/5$", re.S)]
    )

    sheet = saved(teacher, "Save the marks as CSV")
    teacher.page.get_by_role("link", name="Debrief", exact=True).click()
    for rows in (sheet, saved(teacher, "Save the results as CSV")):
        assert {
            row["Register number"]: (row["Ticket mark (out of 5)"], row["Question 3 answer"]) for row in rows
        } == {
            "3": ("3", "The cold virus, and nothing else."),
            "12": ("4", "Some helpful gut bacteria, but not the cold virus."),
        }
