"""A draft as one file: a PDF, or a zip of pictures."""

import io
import zipfile
from functools import partial
from typing import TypedDict

import bellyful
from bellyful.language.catalogues import speaking
from bellyful.long_jobs.desk import Desk
from bellyful.long_jobs.orders import Printing
from bellyful.printing.options import HOME, PRINT_SHOP, Options
from bellyful.printing.outputs import make


class PrintedDraft(TypedDict):
    warnings: list[str]
    notes: list[str]


def print_out(order: Printing, desk: Desk) -> None:
    draft = order.draft
    load = partial(bellyful.load, draft.game, draft.players, draft.variants, language=order.language)
    options = Options(
        kind=order.kind,
        paper=order.paper,
        low_ink=order.low_ink,
        backs=order.backs,
        rules=order.rules,
        bleed=order.bleed,
        image_url=order.image_url,
        most_bytes=desk.most_bytes,
    )
    with speaking(order.language):
        printed = make(load(draft.pack), options, desk.progress, load(None) if order.only_changed else None)
    if not printed.files:
        desk.tell({"file": None})
    elif order.kind in (HOME, PRINT_SHOP):
        desk.save(*printed.files.popitem())
    else:
        desk.save(f"{draft.game}-{order.kind}.zip", _zipped(printed.files))
    desk.tell({"result": PrintedDraft(warnings=printed.warnings, notes=printed.notes)})


def _zipped(files: dict[str, bytes]) -> bytes:
    """Pictures are compressed already."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, each in files.items():
            archive.writestr(name, each)
    return content.getvalue()
