"""A picture that has been checked."""

import base64
from typing import NamedTuple

PNG, JPEG, SVG = "image/png", "image/jpeg", "image/svg+xml"


class Picture(NamedTuple):
    media_type: str
    content: bytes
    pixels: int
    """For an SVG, those of the PNGs and JPEGs in it."""
    work: int = 0
    """Of checking an SVG, in elements. A small one with many style rules can take long."""

    def address(self) -> str:
        return f"data:{self.media_type};base64,{base64.b64encode(self.content).decode()}"
