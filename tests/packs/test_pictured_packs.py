"""A pack with its own pictures: in a folder, in a zip and as plain data."""

import json
import tracemalloc
import unicodedata
import zipfile
from pathlib import Path

import pytest
from pydantic import Field

import bellyful
from bellyful import BellyfulError, PackError, art
from bellyful.cli.pack import write_pack
from bellyful.packs.files import check_bytes, check_file, pack_bytes
from bellyful.packs.layout import sheets_of
from bellyful.packs.model import CardRow, Pack, pictures_of, without_pictures
from bellyful.packs.pictures import checked

from .editing import GUTSY, KINDS, own
from .picturing import BLUE, address, pictured, png, svg, three, zipped


def pack():
    return bellyful.load("gutsy", pack=pictured()).pack


def naming(*names):
    """A sheet file whose first cards name these pictures."""
    data = own().model_dump()
    for row, name in zip(data["cards"], names, strict=False):
        row["art"] = "HERE" + name
    text = pack_bytes(bellyful.load("gutsy", pack=data).pack, "a.csv").decode()
    return text.replace("here", "").encode()


def in_folder(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return check_file(GUTSY, folder / "a.csv", try_setups=False)


def test_pictures_change_nothing_in_play_and_a_pack_with_none_has_no_key():
    assert pack().values_in_play() == own().values_in_play()
    assert "pictures" not in without_pictures(pack()).model_dump()
    assert "pictures" not in sheets_of(GUTSY.pack)["pack"].names()


def test_a_game_with_its_own_sheet_of_that_name_keeps_it():
    class Gallery(Pack):
        pictures: list[CardRow] = Field(description="The paintings.")

    gallery = Gallery(game="gallery", title="Gallery", pictures=[{"name": "Sunflowers"}])
    assert "pictures" in sheets_of(Gallery) and not pictures_of(gallery)
    assert without_pictures(gallery).model_dump()["pictures"][0]["name"] == "Sunflowers"


@pytest.mark.parametrize("kind", [*KINDS, "zip"])
def test_an_export_of_any_kind_keeps_the_pictures(tmp_path, kind):
    write_pack(pack(), tmp_path / f"mine.{kind}")
    assert bellyful.load("gutsy", pack=tmp_path / f"mine.{kind}").pack_data() == pictured()
    assert len(list(tmp_path.iterdir())) == (1 if kind == "zip" else 4)


def test_a_file_that_cannot_hold_them_is_refused():
    with pytest.raises(PackError, match="cannot hold the pack's pictures"):
        pack_bytes(pack(), "mine.xlsx")


def test_an_export_leaves_a_designers_files_alone(tmp_path):
    (original := tmp_path / "Dog.JPG").write_bytes(three()["dog.jpg"])
    (other := tmp_path / "eel.svg").write_bytes(b"mine")
    with pytest.raises(BellyfulError, match=r"eel\.svg is another"):
        write_pack(pack(), tmp_path / "mine.csv")
    assert set(tmp_path.iterdir()) == {original, other} and other.read_bytes() == b"mine"
    other.unlink()
    write_pack(pack(), tmp_path / "mine.csv")
    assert original.read_bytes() == three()["dog.jpg"] and len(list(tmp_path.iterdir())) == 4


def test_an_export_follows_no_link_out_of_its_folder(tmp_path):
    for name in ("in", "out"):
        (tmp_path / name).mkdir()
    (tmp_path / "in" / "art").symlink_to(tmp_path / "out")
    with pytest.raises(PackError, match="outside the pack's folder"):
        write_pack(pack(), tmp_path / "in" / "mine.csv")
    assert not list((tmp_path / "out").iterdir())


def test_a_file_is_found_however_its_name_is_typed_or_stored(tmp_path):
    files = {"My Art/Big Cat.PNG": png(), unicodedata.normalize("NFD", "café.svg"): svg(), "unnamed.png": b""}
    report = in_folder(tmp_path, files | {"a.csv": naming("my art\\big cat.png", "café.svg")})
    assert list(report.pack.pictures) == ["café.svg", "my-art/big-cat.png"]
    assert [row.art for row in report.pack.cards[:2]] == ["my-art/big-cat.png", "café.svg"]
    assert not report.warnings(art.names("gutsy"))


@pytest.mark.parametrize(
    "name",
    [
        "../out.png",
        "..\\out.png",
        "a/../../out.png",
        "{}/out.png",
        "c:\\out.png",
        "https://a.invalid/out.png",
    ],
)
def test_a_name_outside_the_folder_is_never_read_and_fails_the_check(tmp_path, name):
    (tmp_path / "out.png").write_bytes(png())
    report = in_folder(tmp_path / "in", {"a.csv": naming(name.format(tmp_path)), "a/b.txt": b""})
    (failure,) = report.failures
    assert "(art)" in failure and "outside the pack's folder" in failure and not report.pack.pictures


@pytest.mark.parametrize(
    ("link", "target", "name"), [("cat.png", "out.png", "cat.png"), ("art", "", "art/out.png")]
)
def test_a_link_out_of_the_folder_is_a_mistake(tmp_path, link, target, name):
    (tmp_path / "out.png").write_bytes(png())
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / link).symlink_to(tmp_path / target)
    (line,) = in_folder(tmp_path / "in", {"a.csv": naming(name)}).lines()
    assert "a link to a place outside" in line


def test_each_broken_picture_is_a_mistake_at_its_cell(tmp_path):
    report = in_folder(tmp_path, {"a.csv": naming("a.png", "b.svg"), "a.png": png()[:40], "b.svg": b"<svg"})
    assert [(each.column, each.name) for each in report.mistakes] == [
        ("art", row.name) for row in own().cards[:2]
    ]
    assert "'a.png' cannot be used" in report.lines()[0] and not report.warnings(art.names("gutsy"))


def test_a_lone_sheet_says_which_pictures_it_came_without_and_opens_no_file(tmp_path):
    (tmp_path / "cat.png").write_bytes(png())
    report = check_bytes(GUTSY, naming("cat.png", "dog.jpg", "cat.png"), str(tmp_path / "a.csv"), False)
    (note,) = report.warnings(art.names("gutsy"))
    assert "'cat.png', 'dog.jpg'." in note and "zip it" in note and not report.pack.pictures


def unmarked(files):
    """With its names in UTF-8, which it does not say."""
    return zipped({name.replace("é", "%%"): content for name, content in files.items()}).replace(
        b"%%", "é".encode()
    )


@pytest.mark.parametrize("name", ["mine.zip", "the file"])
@pytest.mark.parametrize(
    "make",
    [
        lambda sheet: zipped({"a.csv": sheet, "art/café.png": png()}, zipfile.ZIP_STORED),
        lambda sheet: unmarked(
            {"Mine/": b"", "Mine/a.csv": sheet, "Mine/Art/Café.PNG": png(), "Mine/.DS_Store": b"\0"}
            | {"__MACOSX/Mine/._a.csv": b"\0", "__MACOSX/Mine/Art/._Café.PNG": b"\0"}
        ),
        lambda sheet: zipped(
            {"My pack\\a.csv": sheet, "My pack\\art\\café.png": png(), "My pack\\Thumbs.db": b"\0"}
            | {"My pack\\~$a.xlsx": b"\0", "My pack\\a.old1.csv": b"", "My pack\\drafts\\b.csv": b""}
        ),
    ],
    ids=["plain", "macOS", "Windows"],
)
def test_a_zip_as_people_make_it(make, name):
    report = check_bytes(GUTSY, make(naming("art/café.png")), name, False)
    assert report.pack.pictures == dict([checked("art/café.png", png())])


def as_link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = 0o120777 << 16
    return entry


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda sheet: zipped({}), "no .xlsx, .csv or .toml file"),
        (lambda sheet: zipped({"a.csv": sheet, "b.toml": b""}), "both 'a.csv' and 'b.toml'"),
        (lambda sheet: zipped({"a.csv": sheet})[:-30], "damaged or cut short"),
        (lambda sheet: zipped({"a.csv": sheet}, zipfile.ZIP_BZIP2), "Deflate"),
        (lambda sheet: zipped({"a.csv": bytes(40_000_000)}), "the limit is 1 MB"),
        (lambda sheet: zipped({"a.csv": sheet, "cat.png": bytes(40_000_000)}), "limit of 6 MB"),
        (lambda sheet: zipped({"a.csv": sheet, as_link("cat.png"): b"../out.png"}), "only a link"),
        (lambda sheet: zipped({"a.csv": sheet, "cat.png": png(), "Cat.png": png(BLUE)}), "Rename one"),
        (lambda sheet: zipped({"a.csv": sheet} | dict.fromkeys(map(str, range(2000)), b"")), "2,000 files"),
    ],
)
def test_a_bad_zip_is_refused_with_the_cause_and_never_unpacked_whole(tmp_path, make, words):
    (path := tmp_path / "mine.zip").write_bytes(make(naming("cat.png")))
    tracemalloc.start()
    try:
        with pytest.raises(PackError, match=words):
            bellyful.load("gutsy", pack=path)
        assert tracemalloc.get_traced_memory()[1] < 25_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (["cat.png"], "each picture's name"),
        ({"cat.png": 1}, "each picture's name"),
        ({"cat.png": "https://a.invalid/cat.png"}, "data: URI"),
        ({"cat.png": "data:image/png;base64,é"}, "data: URI"),
        ({"cat.png": address(png()[:40])}, "cut short"),
        ({"../cat.png": address(png())}, "outside the pack's folder"),
        ({"nul.png": address(png())}, "Rename it"),
        ({"carrot": address(png())}, "a name that ends so"),
        ({"cat.png": address(png()), "Cat.png": address(png())}, "Two pictures"),
    ],
)
def test_plain_data_is_checked_like_files(given, words):
    with pytest.raises(PackError, match=words):
        bellyful.load("gutsy", pack=own().model_dump() | {"pictures": given})


def test_plain_data_is_stripped_like_files():
    given = {"Cat.png": address(svg('<rect onclick="a()"/>'))}
    kept = bellyful.load("gutsy", pack=own().model_dump() | {"pictures": given}).pack.pictures
    assert kept == {"cat.png": address(svg("<rect></rect>"), "svg+xml")}


def test_a_zip_and_a_record_that_people_already_have_open_with_the_same_pictures():
    """Never write these files again."""
    folder = Path(__file__).parent / "formats" / "pictures"
    text = (folder / "record.json").read_text(encoding="utf-8")
    stored, match = json.loads(text)["pack"]["pictures"], bellyful.replay(text)
    loaded = bellyful.load("food-fight", pack=folder / "food-fight.zip").pack
    assert list(stored) == ["art/cat.png", "dog.jpg", "eel.svg"] and match.over
    assert loaded.pictures == match.game.pack.pictures == stored
    assert (loaded.cards[0].art, loaded.back_art) == ("art/cat.png", "eel.svg")
