"""Small games, and games with made-up pieces, which are quick to print."""

import base64
import csv
import io

import pytest
from PIL import Image

import bellyful
from bellyful.drawing.pieces import Materials, Piece
from bellyful.drawing.shapes import Rect
from bellyful.printing import outputs
from bellyful.printing.options import Options


def food_data(*cards, **settings):
    """Each card is a name and a number of copies."""
    data = bellyful.load("food-fight").pack_data()
    data["cards"] = [
        data["cards"][0] | {"name": name, "copies": copies, "art": "ace"} for name, copies in cards
    ]
    data["settings"] |= settings
    return data


def food(*cards, **settings):
    return bellyful.load("food-fight", pack=food_data(*cards, **settings))


def plain(colour, width=63, height=88):
    return (Rect(0, 0, width, height, fill="#{:02x}{:02x}{:02x}".format(*colour)),)


def plain_card(name, front, back=None):
    return Piece(name, 63, 88, plain(front), back and plain(back))


def make_of(*batches, **options):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(outputs, "materials_of", lambda game: Materials(batches, "#17696b"))
        return outputs.make(bellyful.load("food-fight"), Options(**options))


def picture(printed, name):
    return Image.open(io.BytesIO(printed.files[name]))


def listed(printed):
    return list(csv.DictReader(io.StringIO(printed.files["cards.csv"].decode("utf-8-sig"))))


def pictured(front, back):
    """A Pizza with a picture of one colour, on a back of another, and a print-only card."""

    def address(colour):
        Image.new("RGB", (8, 8), colour).save(file := io.BytesIO(), "PNG")
        return "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()

    data = food_data(("Pizza", 2), ("Jelly", 20))
    data["cards"][0]["art"] = "front.png"
    data["cards"].append({"name": "Truce", "copies": 1, "print_only": "Shake hands."})
    data |= {"back_art": "back.png", "pictures": {"front.png": address(front), "back.png": address(back)}}
    return bellyful.load("food-fight", pack=data)
