"""The site as a visitor gets it: its files, with no network, as an app, and through an update."""

import gzip
import hashlib
import json
import re
import shutil
import struct

import pytest
from playwright.sync_api import expect

import bellyful
from bellyful import art
from bellyful.site import answers, archives, contents, folder
from scripts.chromium import find_chromium
from tests.browser.conftest import FLAGS
from tests.browser.file_server import FileServer

KEPT = "Saved on this device"
WAITING = "A new version is ready"
NEW_TITLE = "Gutsy Returns"


def listing(site_folder):
    return json.loads(re.search(r'id="site">(.*?)</script>', (site_folder / "index.html").read_text())[1])


def unzipped(site_folder, name):
    return gzip.decompress((site_folder / listing(site_folder)["files"][name]["path"]).read_bytes())


def version_of(player):
    return player.page.evaluate("JSON.parse(document.getElementById('site').textContent).version")


def cached(player):
    """The addresses in each of the origin's caches."""
    return player.page.evaluate("""async () => Object.fromEntries(await Promise.all((await caches.keys()).map(
        async (name) => [name, (await (await caches.open(name)).keys()).map((each) => each.url)])))""")


def keep(player):
    expect(player.visit("/").page.get_by_text(KEPT)).to_be_visible()
    return player


def look_for_update(player):
    """Gives how the new service worker ended up, or None if there was none."""
    return player.page.evaluate("""async () => {
        const { installing: worker } = await (await navigator.serviceWorker.ready).update();
        while (worker && !["activated", "redundant"].includes(worker.state))
            await new Promise((changed) => (worker.onstatechange = changed));
        return worker?.state ?? null;
    }""")


def start(player, game="gutsy"):
    expect(player.visit(f"/#/play/{game}").options.first).to_be_visible()
    return player


def question(player):
    expect(player.options.first).to_be_visible()
    return player.page.url, player.prompt.text_content(), player.options.locator("span").all_text_contents()


@pytest.fixture(scope="module")
def next_version():
    """A later release, with other words and other Python."""
    words, played = answers.words(), archives.played
    renamed = gzip.decompress(words["words-en.bin"]).replace(
        b'"title":"Gutsy"', f'"title":"{NEW_TITLE}"'.encode()
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(answers, "words", lambda: words | {"words-en.bin": gzip.compress(renamed)})
        patch.setattr(archives, "played", lambda package: played(package) | {"bellyful/later.py": b""})
        return contents.contents()


@pytest.fixture
def host(site_folder, next_version, tmp_path):
    """A host whose site can be changed. `host.upload()` puts up the next version, and takes the old one away."""
    place = shutil.copytree(site_folder, tmp_path / "site")

    def upload():
        shutil.rmtree(place)
        folder.write(place, next_version)

    with FileServer({"/games": place, "/games/other": site_folder}) as running:
        running.upload = upload
        yield running


def test_the_files_suit_any_host(site_folder):
    files = listing(site_folder)["files"].values()
    found = {file.relative_to(site_folder).as_posix() for file in site_folder.rglob("*") if file.is_file()}
    entries = {".nojekyll", "bellyful-site.json", "index.html", "manifest.json", "sw.js"}
    assert found == entries | {file["path"] for file in files}
    for file in files:
        assert re.fullmatch(r"assets/[a-zA-Z][\w-]+\.(bin|css|js|png|svg|txt|woff2?)", file["path"])
        assert hashlib.sha256((site_folder / file["path"]).read_bytes()).hexdigest() == file["sha256"]
    page = (site_folder / "index.html").read_text()
    assert set(re.findall(r'\b(?:href|src)="([^"]*)"', page)) <= found
    (policy,) = re.findall(r'"Content-Security-Policy" content="([^"]*)"', page.partition("<script")[0])
    assert policy.startswith("default-src 'self';")
    allowed = {source for rule in policy.split("; ") for source in rule.split()[1:]}
    assert allowed <= {"'self'", "'none'", "'unsafe-inline'", "'wasm-unsafe-eval'", "blob:", "data:"}


def test_it_has_bytecode_for_all_its_python_and_the_licences_of_all_its_libraries(site_folder):
    files = listing(site_folder)["files"]
    ours, libraries = (
        archives.unpacked((site_folder / files[name]["path"]).read_bytes())
        for name in ("bellyful.bin", "libraries.bin")
    )
    assert "bellyful/offline/host.pyc" in ours
    assert not [name for name in ours if name.endswith((".py", ".so")) or name.startswith("bellyful/server/")]
    credited = json.loads(unzipped(site_folder, "credits.bin"))["code"]
    packages = {re.split(r"[./]", name)[0] for name in libraries} | {"pyodide", "python", "svelte"}
    assert packages <= {notice["name"].lower().replace("-", "_") for notice in credited}
    notices = (site_folder / files["NOTICES.txt"]["path"]).read_text(encoding="utf-8")
    assert all(len(notice["text"]) > 300 and notice["text"] in notices for notice in credited)


def test_the_first_visit_brings_every_picture_of_every_pack(site_folder):
    pictures = json.loads(unzipped(site_folder, "pictures.bin"))
    for game in bellyful.games():
        named = set(
            re.findall(r'^(?:art|icon) = "(.+)"', bellyful.registry.spec(game).text_file("pack.toml"), re.M)
        )
        assert named
        for name in named:
            assert pictures.get(f"{game}/{name}", pictures.get(name)) == art.svg(game, name)


def test_the_front_page_and_the_rules_do_not_wait_for_python(site, new_player):
    site.missing = ["python-", "libraries-", "bellyful-"]
    ada = new_player(url=site.url).visit("/")
    expect(ada.page.get_by_role("link", name=re.compile("^Play "))).to_have_count(5)
    ada.page.get_by_role("link", name="Play Gutsy").click()
    expect(ada.page.locator("[data-art] > svg").first).to_be_attached()
    expect(ada.page.get_by_role("heading", name="A new table of Gutsy")).to_be_visible()


@pytest.mark.soak
def test_after_one_visit_every_game_has_its_table_pictures_and_rules_with_the_host_gone(site, new_player):
    ada = keep(new_player(url=site.url))
    archives_asked = [path for path in site.asked if path.endswith(".bin")]
    assert len(archives_asked) == len(set(archives_asked))
    assert site.sent < 10_000_000
    site.stop()
    ada.page.reload()
    for game in bellyful.games():
        start(ada, game).play(moves=2)
        expect(ada.page.locator("[data-art]:not([data-art='']):not(:has(svg))")).to_have_count(0)
        ada.button("Rules").click()
        ada.button("Full rules").click()
        expect(ada.page.get_by_role("dialog").get_by_role("heading", level=2).nth(2)).to_be_attached()
        ada.page.keyboard.press("Escape")
    expect(ada.visit("/#/credits").page.get_by_text("MPL-2.0").first).to_be_visible()
    assert ada.page.evaluate("[...document.fonts].filter((font) => font.status === 'error').length") == 0


def test_chromium_will_install_it(site, site_folder, browser, tmp_path):
    # Not in the usual context, which is incognito and so installs nothing.
    program = find_chromium()  # a whole one, since the headless shell installs nothing
    launch = browser.browser_type.launch_persistent_context
    with launch(
        tmp_path, executable_path=program, channel=None if program else "chromium", args=FLAGS
    ) as profile:
        page = profile.pages[0]
        page.goto(f"{site.url}/")
        expect(page.get_by_text(KEPT)).to_be_visible()
        tools = profile.new_cdp_session(page)
        assert tools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        assert tools.send("Page.getAppManifest")["manifest"]["id"] == f"{site.url}/"
    for icon in json.loads((site_folder / "manifest.json").read_text())["icons"]:
        assert (
            "{}x{}".format(*struct.unpack(">II", (site_folder / icon["src"]).read_bytes()[16:24]))
            == icon["sizes"]
        )


@pytest.mark.soak
def test_an_update_waits_for_a_game_and_for_other_tabs_and_then_keeps_the_game(
    host, next_version, new_player
):
    ada = start(keep(new_player(url=host.url)))
    old = version_of(ada)
    ada.play(moves=3)
    host.upload()
    host.asked.clear()
    assert look_for_update(ada) == "activated"
    assert not [path for path in host.asked if "python-" in path or "libraries-" in path]
    host.stop()
    ada.play(moves=3)
    asked = question(ada)

    second = new_player(url=host.url, beside=ada).visit("/")
    expect(second.page.get_by_text("close your other Bellyful tabs")).to_be_visible()
    assert version_of(second) == old
    second.page.close()

    # As after closing the browser.
    ada.page.goto("about:blank")
    ada.page.goto(asked[0])
    assert (question(ada), version_of(ada)) == (asked, old)

    expect(ada.visit("/#/").page.get_by_text("It waits for your unfinished games")).to_be_visible()
    ada.assert_accessible()
    ada.button("Update now").click()
    expect(ada.page.get_by_text("Bellyful has been updated.")).to_be_visible()
    ada.page.get_by_role("navigation").get_by_role("link", name=NEW_TITLE).click()
    assert (question(ada), version_of(ada)) == (asked, next_version.version)
    kept = {address.removeprefix(f"{host.url}/") for address in cached(ada)["bellyful:/games/:files"]}
    assert kept <= set(next_version.files)


@pytest.mark.soak
def test_half_an_update_changes_nothing_and_a_whole_one_comes_by_itself(host, next_version, new_player):
    ada = keep(new_player(url=host.url))
    old = version_of(ada)
    host.upload()
    for host.missing, host.cut_short in [(["bellyful-"], []), ([], ["bellyful-"])]:
        assert look_for_update(ada) == "redundant"
    host.stop()
    ada.page.reload()
    expect(ada.page.get_by_text(KEPT)).to_be_visible()
    assert version_of(ada) == old
    expect(ada.page.get_by_text(WAITING)).to_have_count(0)

    host.cut_short = []
    host.start()
    look_for_update(ada)
    expect(ada.page.get_by_text(WAITING)).to_be_visible()
    ada.page.reload()
    expect(ada.page.get_by_text("Bellyful has been updated.")).to_be_visible()
    assert version_of(ada) == next_version.version


@pytest.mark.soak
def test_two_sites_on_one_host_share_nothing(host, next_version, new_player):
    ada = keep(new_player(url=host.url))
    other = start(keep(new_player(url=f"{host.url}/other", beside=ada)))
    before = cached(ada)["bellyful:/games/other/:files"]
    host.upload()
    look_for_update(ada)
    ada.button("Update now").click()
    expect(ada.page.get_by_role("link", name=f"Play {NEW_TITLE}")).to_be_visible()
    expect(ada.page.get_by_text("Carry on")).to_have_count(0)
    assert cached(ada)["bellyful:/games/other/:files"] == before
    assert question(other) and version_of(other) != next_version.version
    names = ada.page.evaluate("""async () => [
        ...(await caches.keys()),
        ...(await indexedDB.databases()).map(({ name }) => name),
        ...(await navigator.locks.query()).held.map(({ name }) => name),
    ]""")
    assert [name for name in names if "/games/" not in name] == []


@pytest.mark.soak
def test_a_cache_that_another_app_emptied_is_filled_again(site, new_player):
    ada = keep(new_player(url=site.url))
    ada.page.evaluate("async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))")
    ada.page.reload()
    expect(ada.page.get_by_text(KEPT)).to_be_visible()
    site.stop()
    ada.page.reload()
    expect(ada.page.get_by_role("link", name="Play Gutsy")).to_be_visible()


@pytest.mark.soak
def test_it_plays_over_plain_http(site, new_player):
    ada = start(new_player(url=site.url, lan=True))
    assert not ada.page.evaluate("'serviceWorker' in navigator")
    assert ada.play(moves=3) == 3
    expect(ada.visit("/#/").page.get_by_text("Carry on")).to_be_visible()
    expect(ada.page.get_by_text(KEPT)).to_have_count(0)
