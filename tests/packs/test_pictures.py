"""One picture: what is taken, what is stripped from it, and what is refused."""

import io
import random
import re
import struct
import tracemalloc
import zlib
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageOps, PngImagePlugin

from bellyful import PackError
from bellyful.packs import limits, pictures
from bellyful.packs.pictures import all_checked, checked, content_of

from .picturing import BLUE, GREEN, HOME, RED, address, photograph, png, quartered, saved, svg

SQUARE = '<rect width="9" height="9"/>'


def cleaned(content):
    """What is kept must pass again unchanged, also in a process that has not seen it."""
    kept = content_of(*checked("a.png", content))
    pictures._passed.cache_clear()
    assert content_of(*checked("a.png", kept)) == kept
    return kept


def opened(content):
    return Image.open(io.BytesIO(content))


def png_of(width, height, packed, interlaced=0):
    parts = {
        b"IHDR": struct.pack(">IIBBHB", width, height, 8, 0, 0, interlaced),
        b"IDAT": packed,
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in parts.items()
    )


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA", "I;16"])
def test_a_png_keeps_its_pixels_and_loses_its_notes(mode):
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Comment", HOME)
    picture = quartered(13, 7).convert("L" if mode == "I;16" else mode).convert(mode)
    kept = cleaned(saved(picture, "PNG", pnginfo=notes, exif=b"Exif\0\0" + HOME.encode()) + HOME.encode())
    assert HOME.encode() not in kept
    assert opened(kept).convert("RGBA").tobytes() == picture.convert("RGBA").tobytes()


def test_an_interlaced_png_is_taken():
    rows = [1, 1, 2, 1, 1, 3]  # the passes of three pixels by three
    content = png_of(3, 3, zlib.compress(b"".join(b"\0" + b"\x7f" * row for row in rows)), interlaced=1)
    assert opened(cleaned(content)).tobytes() == b"\x7f" * 9


@pytest.mark.parametrize("up", range(1, 9))
@pytest.mark.parametrize("progressive", [False, True])
def test_a_photograph_keeps_which_way_is_up_and_nothing_else(up, progressive):
    original = photograph(up, progressive=progressive)
    kept = cleaned(original)
    assert original.count(HOME.encode()) >= 4 and HOME.encode() not in kept
    assert dict(opened(kept).getexif()) == ({} if up == 1 else {0x112: up})
    assert opened(kept).tobytes() == opened(original).tobytes()
    upright = ImageOps.exif_transpose(opened(kept))
    for place, colour in {(4, 4): RED, (44, 4): GREEN, (4, 28): BLUE}.items():
        assert upright.getpixel(place) == pytest.approx(colour, abs=12)


def test_a_picture_is_known_by_its_content_and_named_as_a_cell_would():
    name, picture = checked(".\\Art\\My Cat.PNG", saved(quartered().convert("CMYK"), "JPEG"))
    assert name == "art/my-cat.png" and picture.startswith("data:image/jpeg;base64,")


def doubling(level, first=SQUARE, top='<use href="#a30"/>'):
    levels = "".join(level.format(this=f"a{n + 1}", last=f"a{n}") for n in range(30))
    return svg(f'<defs><g id="a0">{first}</g>{levels}</defs>{top}')


LAUGHS = "".join(f'<!ENTITY a{n + 1} "&a{n};&a{n};">' for n in range(40))
HUGE_JPEG = re.sub(rb"(?s)(\xff\xc0...)....", b"\\1\xea\x60\xea\x60", saved(quartered(), "JPEG"), count=1)
REFUSED = {
    "empty": (b"", "is empty"),
    "gif": (saved(quartered(), "GIF"), "not a PNG, JPEG or SVG"),
    "heic": (b"\0\0\0\x18ftypheic<", "not a PNG, JPEG or SVG"),
    "page": (b"<html><body>Not found</body></html>", "web page"),
    "bytes": (png() + bytes(limits.PICTURE_BYTES), "limit of 6 MB"),
    "cut png": (png()[:-20], "cut short"),
    "cut jpeg": (saved(quartered(), "JPEG")[:-20], "cut short"),
    "wide png": (png_of(10_001, 1, b""), "10,001 by 1 pixels"),
    "huge png": (png_of(9000, 9000, b""), "9,000 by 9,000 pixels"),
    "huge jpeg": (HUGE_JPEG, "60,000 by 60,000 pixels"),
    "png bomb": (png_of(1, 1, zlib.compress(bytes(30_000_000))), "damaged"),
    "short png": (png_of(9, 9, zlib.compress(bytes(50))), "damaged"),
    "png filter": (png_of(1, 1, zlib.compress(b"\x05\0")), "damaged"),
    "unclosed": (svg("<g>"), "not a sound SVG"),
    "no size": (svg(root='width="100%"'), "how large"),
    "no shapes": (svg("<foreignObject><p>Hello</p></foreignObject>"), "no shapes"),
    "laughs": (svg("<text>&a40;</text>", before=f'<!DOCTYPE svg [<!ENTITY a0 "ha">{LAUGHS}]>'), "entities"),
    "long entity": (svg("&a;" * 9000, before=f'<!DOCTYPE svg [<!ENTITY a "{"a" * 9000}">]>'), "entities"),
    "file entity": (
        svg("<text>&a;</text>", before='<!DOCTYPE svg [<!ENTITY a SYSTEM "a.txt">]>'),
        "entities",
    ),
    "defaults": (svg(before='<!DOCTYPE svg [<!ATTLIST svg onload CDATA "a()">]>'), "DOCTYPE"),
    "linked file": (svg('<image href="../secret.png"/>'), "'../secret.png', which is not in the file"),
    "linked part": (svg('<use xlink:href="https://a.invalid/a.svg#a"/>'), "not in the file"),
    "linked filter": (svg('<filter><feImage href="a.png"/></filter>'), "not in the file"),
    "linked paint": (svg("<rect style=\"fill: URL( '//a.invalid/a' )\"/>"), "not in the file"),
    "linked by class": (svg('<style>.a{mask:url(a.svg)}</style><rect class="a"/>'), "not in the file"),
    "used data": (svg(f'<use href="{address(svg(), "svg+xml")}#a"/>'), "not in the file"),
    "svg in svg": (svg(f'<image href="{address(svg(), "png")}"/>'), "not a PNG or a JPEG"),
    "bomb in svg": (svg(f'<image href="{address(png_of(9000, 9000, b""))}"/>'), "9,000 by 9,000"),
    "uses": (doubling('<g id="{this}"><use href="#{last}"/><use href="#{last}"/></g>'), "too much"),
    "masks": (doubling('<mask id="{this}">' + '<rect mask="url(#{last})"/>' * 2 + "</mask>"), "too much"),
    "markers": (
        doubling('<marker id="{this}"><path d="M0 0h1h1h1" marker-mid="url(#{last})"/></marker>'),
        "too much",
    ),
    "by class": (
        doubling(
            '<style>.{this}{{fill:url(#{last})}}</style><pattern id="{this}">'
            + '<rect class="{this}"/>' * 2
            + "</pattern>"
        ),
        "too much",
    ),
    "inherited": (
        doubling('<g fill="url(#{last})"><pattern id="{this}">' + SQUARE * 2 + "</pattern></g>"),
        "too much",
    ),
    "circle": (svg(f'<g id="a">{SQUARE}<use href="#a"/></g>'), "with itself"),
    "deep": (svg("<g>" * 2000 + SQUARE + "</g>" * 2000), "too much"),
    "chain": (svg(SQUARE + "".join(f'<use id="a{n + 1}" href="#a{n}"/>' for n in range(500))), "too much"),
    "octaves": (svg(f'<filter><feTurbulence numOctaves="1e9"/></filter>{SQUARE}'), "too much"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_what_is_refused_is_named_with_the_cause_and_takes_little_memory(kind):
    content, words = REFUSED[kind]
    tracemalloc.start()
    try:
        with pytest.raises(PackError, match=rf"The picture 'cat\.png' cannot be used\..*{re.escape(words)}"):
            checked("cat.png", content)
        assert tracemalloc.get_traced_memory()[1] < 3_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "body",
    [
        "<script>evil()</script>",
        '<script xlink:href="evil.js"/>',
        '<h:script xmlns:h="http://www.w3.org/1999/xhtml">evil()</h:script>',
        '<g onload="evil()" onClick="evil()" xml:base="//evil.invalid/"/>',
        '<a href="javascript:evil()"><rect/></a>',
        '<foreignObject><iframe xmlns="http://www.w3.org/1999/xhtml" src="evil"/></foreignObject>',
        '<image><set attributeName="href" to="evil.png"/><animate attributeName="href" values="evil"/></image>',
        "<style>@import url(evil.css); @font-face{font-family:a;src:url(evil.woff)}</style>",
        "<style>@media all{*{fill:url(evil)}}</style>",
        "<style>@import 'evil.css'; rect{background:url(evil.png); cursor:url(evil.cur)}</style>",
        r'<rect style="fill:\75rl(evil);mask:image-set(&quot;evil&quot; 1x);filter:u/**/rl(evil)"/>',
        '<rect fill="url(evil" mask="src(\'evil\')"/>',
        '<?xml-stylesheet href="evil.css"?><!-- evil --><metadata>evil</metadata>',
        '<rect x:href="evil" xmlns:x="urn:a" href="evil"/>',
    ],
)
def test_whatever_runs_or_fetches_is_dropped_and_the_rest_is_kept(body):
    kept = cleaned(svg(body + SQUARE))
    assert b"evil" not in kept and b'<rect width="9" height="9">' in kept


def test_text_cannot_become_markup():
    kept = cleaned(svg('<text font-family="&quot;&gt;&lt;script&gt;"><![CDATA[</text><script/>]]></text>'))
    assert [each.tag.rpartition("}")[2] for each in ElementTree.fromstring(kept).iter()] == ["svg", "text"]


def test_a_photograph_inside_an_svg_loses_its_place_too():
    kept = cleaned(svg(f'<image width="9" height="9" xlink:href="{address(photograph(), "jpeg")}"/>'))
    inner = content_of("", re.search('href="([^"]+)"', kept.decode())[1])
    assert HOME.encode() not in inner and opened(inner).size == (32, 48)


def test_a_style_sheet_applies_as_in_a_browser():
    sheet = "#b{fill:red} .a,.c{fill:blue;stroke:blue} g .a{stroke:lime} rect{fill:gray} .a:hover{fill:pink}"
    rects = '<rect class="a"/><g><rect class="a" id="b"/></g><rect class="c" style="fill:tan"/><rect/>'
    assert re.findall('style="([^"]*)"', cleaned(svg(f"<style>{sheet}</style>{rects}")).decode()) == [
        "fill:blue;stroke:blue",
        "fill:red;stroke:lime",
        "fill:tan;stroke:blue",
        "fill:gray",
    ]


@pytest.mark.parametrize(
    "content", [png(), photograph(), svg('<style>*{fill:red}</style><use href="#a"/><path id="a"/>')], ids=len
)
def test_any_damage_gives_a_pack_error_or_a_picture(content):
    chance, refused = random.Random(0), 0
    for _ in range(300):
        at = chance.randrange(len(content))
        try:
            cleaned(
                content[:at] + chance.randbytes(chance.randrange(3)) + content[at + chance.randrange(4) :]
            )
        except PackError:
            refused += 1
    assert 0 < refused < 300


@pytest.mark.parametrize(
    ("limit", "most", "words"),
    [
        ("PICTURES", 2, "2 pictures"),
        ("UNSTRIPPED_BYTES", 2 * len(png()), "as saved"),
        ("ALL_PICTURES_PIXELS", 150, "150 pixels"),
        ("ALL_PICTURES_BYTES", 2 * len(png()), "MB"),
    ],
)
def test_the_pictures_are_bounded_all_together(monkeypatch, limit, most, words):
    monkeypatch.setattr(limits, limit, most)
    two = {"a.png": address(png()), "b.png": address(png())}
    assert list(all_checked(two)) == ["a.png", "b.png"]
    with pytest.raises(PackError, match=f"With 'c.png'.*{words} in all"):
        all_checked(two | {"c.png": address(png())})


@pytest.mark.parametrize(
    "content",
    ["<g/>" * 400, f"<style>{'g{}' * 100}</style>{'<g/>' * 100}", f"<style>{'a,' * 2000}a{{}}</style>"],
    ids=["elements", "rules", "selectors"],
)
def test_small_svgs_cannot_add_up_to_minutes_of_checking(monkeypatch, content):
    monkeypatch.setattr(limits, "ALL_SVG_WORK", 1200)
    given = {f"{name}.svg": address(svg(content + SQUARE)) for name in "abc"}
    with pytest.raises(PackError, match=r"With 'c\.svg'.*1,200 SVG elements in all"):
        all_checked(given)
    del given["c.svg"]
    assert all_checked(kept := all_checked(given)) == kept
