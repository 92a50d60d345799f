"""How large a pack's file and its pictures may be."""

from bellyful.engine.errors import PackError

MEGABYTE = 1024 * 1024
FILE_BYTES = 1 * MEGABYTE
UNZIPPED_BYTES = 8 * MEGABYTE
WORKBOOK_PARTS = 200
ROWS = 5000
COLUMNS = 200
LANGUAGES = 50
PRINT_ONLY_CARDS = 500  # counting every copy
TRANSLATED_LETTERS = 1_000_000  # in one language, counting a text each time that it stands
PICTURES = 300
PICTURE_BYTES = 6 * MEGABYTE  # a phone's photograph fits
PICTURE_PIXELS = 25_000_000
PICTURE_SIDE = 10_000  # in pixels
ALL_PICTURES_BYTES = 12 * MEGABYTE
UNSTRIPPED_BYTES = 48 * MEGABYTE  # of them all as saved, which a zip may hold very small
ALL_PICTURES_PIXELS = 100_000_000  # a browser takes four bytes for each that it shows
ALL_SVG_WORK = 300_000  # in elements. Reading so many takes a worker about ten seconds
ZIP_BYTES = FILE_BYTES + ALL_PICTURES_BYTES + 3 * MEGABYTE  # with room for what else was in the folder
ZIP_PARTS = 2000


def too_large(what: str, limit: str) -> PackError:
    return PackError(f"{what} is too large for a pack: the limit is {limit}.")


def megabytes(count: int) -> str:
    return f"{count // MEGABYTE} MB"
