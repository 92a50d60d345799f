"""A pack's own picture as a square drawing, which can go wherever one of the game's can."""

import tempfile
from pathlib import Path

import typst

from bellyful.engine.errors import PackError
from bellyful.packs.pictures import content_of, rasters
from bellyful.packs.pictures.picture import JPEG, Picture

_FAINT = 0.35
# For each EXIF orientation, about the middle of the square. Typst does not heed that of a picture inside an SVG.
_UPRIGHT = {
    1: "1 0 0 1",
    2: "-1 0 0 1",
    3: "-1 0 0 -1",
    4: "1 0 0 -1",
    5: "0 1 1 0",
    6: "0 1 -1 0",
    7: "0 -1 -1 0",
    8: "0 -1 1 0",
}


def drawing(name: str, address: str, thin: bool) -> str:
    """Raises PackError if it cannot be drawn. Inside an SVG, Typst would leave a blank and say nothing."""
    content, up = content_of(name, address), 1
    _try_out(name, content)
    if address.startswith(f"data:{JPEG}"):
        content, up = rasters.unturned(content)
        address = Picture(JPEG, content, 0).address()
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">'
        f'<image x="-50" y="-50" width="100" height="100" transform="matrix({_UPRIGHT[up]} 0 0)" '
        f'opacity="{_FAINT if thin else 1}" href="{address}"/></svg>'
    )


def _try_out(name: str, content: bytes) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        Path(folder, "picture").write_bytes(content)
        (page := Path(folder, "page.typ")).write_text('#image(read("picture", encoding: none), height: 5cm)')
        try:
            typst.compile(page, ignore_system_fonts=True)
        except typst.TypstError as error:
            why = str(error).partition("\n")[0][:200]
            raise PackError(f"The picture {name!r} cannot be printed: {why}. Save it again.") from None
