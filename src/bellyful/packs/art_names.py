"""How a cell names a drawing, an icon or a picture's file."""

import re
import unicodedata


def picture_name(text: str) -> str:
    """Drawings and icons are named like `fried-egg`, and files like `art/my-cat.png`, however they were typed."""
    name = "-".join(unicodedata.normalize("NFKC", text).lower().split())
    return re.sub(r"^(\./)+", "", name.replace("\\", "/")) if is_picture_file(name) else name


def is_picture_file(name: str) -> bool:
    return name.endswith((".png", ".jpg", ".jpeg", ".svg"))
