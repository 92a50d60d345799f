"""Print every game's lesson kit to PDF, as a teacher's browser would. It needs the built page and Chromium.

python -m scripts.lesson_kits [--language es] [--paper Letter] [--part worksheet] [-o FOLDER]
"""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import bellyful
from bellyful.language.catalogues import ENGLISH, languages
from bellyful.registry import spec
from bellyful.server.testing import serving
from scripts.chromium import find_chromium

PARTS = ["all", "teacher", "pupils", "worksheet"]
DRAWN = "[...document.querySelectorAll('[data-art]')].every((art) => art.childElementCount)"


def printed(page: Page, language: str, part: str, paper: str) -> bytes:
    """The PDF of the kit that the page is open at."""
    page.check(f"input[value='{part}']")
    if language != page.get_attribute("html", "lang"):
        page.check(f"input[value='{language}']")
    page.wait_for_selector(f"article[lang='{language}']")
    page.wait_for_function(f"() => {DRAWN}")
    page.evaluate("document.fonts.ready")
    return page.pdf(format=paper, tagged=True, outline=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--language", choices=languages(), default=ENGLISH)
    parser.add_argument("--paper", choices=["A4", "Letter"], default="A4")
    parser.add_argument("--part", choices=PARTS, default="all")
    parser.add_argument("-o", "--output", type=Path, default=Path("build/kits"))
    asked = parser.parse_args()
    asked.output.mkdir(parents=True, exist_ok=True)
    chromium = find_chromium()
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder) / "tables.db") as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        ) as browser,
    ):
        page = browser.new_page(locale=ENGLISH)
        for game in (game for game in bellyful.games() if spec(game).lesson_kit):
            page.goto(f"{server.url}/kit/{game}")
            file = asked.output / f"{game}-{asked.part}-{asked.language}-{asked.paper}.pdf"
            file.write_bytes(printed(page, asked.language, asked.part, asked.paper))
            print(file)


if __name__ == "__main__":
    main()
