"""Pictures as cameras and drawing programs save them, and packs that have them."""

import base64
import io
import zipfile

from PIL import Image

import bellyful
from bellyful.packs.model import holds_picture
from bellyful.packs.pictures import checked

RED, GREEN, BLUE, YELLOW = (230, 20, 20), (20, 200, 20), (20, 20, 230), (240, 230, 20)
HOME = "12 Privet Drive"
# What turns an upright picture into the pixels that a camera stores with each EXIF orientation.
_STORED = dict(zip(range(2, 9), map(Image.Transpose, (0, 3, 1, 5, 2, 6, 4)), strict=True))


def quartered(width=48, height=32):
    """Red and green, above blue and yellow."""
    picture = Image.new("RGB", (2, 2))
    picture.putdata([RED, GREEN, BLUE, YELLOW])
    return picture.resize((width, height), Image.Resampling.NEAREST)


def saved(picture, kind, **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def png(colour=RED, size=(8, 8), **options):
    return saved(Image.new("RGB", size, colour), "PNG", **options)


def photograph(up=6, size=(48, 32), **options):
    """With where it was taken, in each of the places that a phone says so."""
    exif = Image.Exif()
    exif[0x112], exif[0x10E] = up, HOME
    exif.get_ifd(0x8825)[28] = HOME
    picture = quartered(*size)
    stored = picture.transpose(_STORED[up]) if up in _STORED else picture
    return saved(stored, "JPEG", exif=exif, xmp=HOME.encode(), comment=HOME, **options) + HOME.encode()


def svg(body='<circle cx="5" cy="5" r="5" fill="#1414e6"/>', root='viewBox="0 0 10 10"', before=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"{before}<svg {spaces} {root}>{body}</svg>".encode()


def address(content, kind="png"):
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def three():
    return {"art/cat.png": png(), "dog.jpg": photograph(), "eel.svg": svg()}


def pictured(game="gutsy", files=None):
    """The game's plain data, in which the rows take turns to name each of these files."""
    pictures = dict(checked(name, content) for name, content in sorted((files or three()).items()))
    data = bellyful.load(game).pack_data()
    for rows in data.values():
        for number, row in enumerate(rows if isinstance(rows, list) else ()):
            for column in filter(holds_picture, row):
                row[column] = list(pictures)[number % len(pictures)]
    return bellyful.load(game, pack=data | {"pictures": pictures}).pack_data()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()
