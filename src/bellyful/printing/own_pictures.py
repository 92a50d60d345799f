"""A pack's own pictures as square drawings, which can go wherever one of the game's can."""

import subprocess
import sys
import tempfile
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from bellyful.engine.errors import PackError
from bellyful.packs.pictures import content_of, rasters
from bellyful.packs.pictures.picture import JPEG, Picture
from bellyful.printing import picture_trial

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
    up = 1
    if address.startswith(f"data:{JPEG}"):
        content, up = rasters.unturned(content_of(name, address))
        address = Picture(JPEG, content, 0).address()
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">'
        f'<image x="-50" y="-50" width="100" height="100" transform="matrix({_UPRIGHT[up]} 0 0)" '
        f'opacity="{_FAINT if thin else 1}" href="{address}"/></svg>'
    )


def require_printable(pictures: Mapping[str, str]) -> None:
    """Raises a PackError that names the first that Typst cannot draw."""
    if pictures:
        _try_out(tuple(pictures.items()))


@lru_cache(maxsize=2)  # a pack, and the one that it is compared with
def _try_out(pictures: tuple[tuple[str, str], ...]) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for number, (name, address) in enumerate(pictures):
            Path(folder, str(number)).write_bytes(content_of(name, address))
            Path(folder, f"{number}.svg").write_text(drawing(name, address, thin=False))
        command = [sys.executable, "-P", picture_trial.__file__, folder, str(len(pictures))]
        try:
            said = subprocess.run(command, capture_output=True, timeout=5 * picture_trial.MOST_SECONDS).stdout
        except subprocess.TimeoutExpired as slow:
            said = slow.stdout or b""
    lines = said.decode("ascii", "replace").splitlines()
    if (passed := lines.count("")) < len(pictures):
        why = "".join(lines) or "something in it is too large or too small to draw"
        raise PackError(
            f"The picture {pictures[passed][0]!r} cannot be printed: {why}. Save it again, as a PNG."
        )
